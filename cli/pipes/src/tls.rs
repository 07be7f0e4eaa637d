//! TLS with the system's authorities, shared by a pipe's two threads.

use std::io::{self, ErrorKind, Read, Write};
use std::net::TcpStream;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use rustls::{ClientConfig, ClientConnection, RootCertStore};

static CONFIG: LazyLock<Arc<ClientConfig>> = LazyLock::new(|| {
    let mut authorities = RootCertStore::empty();
    authorities.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    let config = ClientConfig::builder_with_provider(Arc::new(rustls::crypto::aws_lc_rs::default_provider()));
    let config = config.with_safe_default_protocol_versions().expect("it has the default versions");
    Arc::new(config.with_root_certificates(authorities).with_no_client_auth())
});

#[derive(Clone)]
pub struct Tls(Arc<Mutex<ClientConnection>>);

pub fn is_distrust(error: &io::Error) -> bool {
    matches!(
        error.get_ref().and_then(|cause| cause.downcast_ref()),
        Some(rustls::Error::InvalidCertificate(_))
    )
}

impl Tls {
    pub fn shake_hands(host: &str, stream: &mut TcpStream) -> io::Result<Tls> {
        let name = host.to_owned().try_into().map_err(io::Error::other)?;
        let mut connection = ClientConnection::new(CONFIG.clone(), name).map_err(io::Error::other)?;
        connection.set_buffer_limit(None);
        stream.set_read_timeout(Some(super::PATIENCE))?;
        while connection.is_handshaking() {
            connection.complete_io(stream)?;
        }
        stream.set_read_timeout(None)?;
        Ok(Tls(Arc::new(Mutex::new(connection))))
    }

    fn connection(&self) -> MutexGuard<'_, ClientConnection> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn write(&self, mut stream: &TcpStream, bytes: &[u8]) -> io::Result<()> {
        let mut connection = self.connection();
        connection.writer().write_all(bytes)?;
        while connection.wants_write() {
            connection.write_tls(&mut stream)?;
        }
        Ok(())
    }

    pub fn decrypt(&self, mut bytes: &[u8]) -> io::Result<Vec<u8>> {
        let (mut connection, mut plain) = (self.connection(), Vec::new());
        while !bytes.is_empty() && connection.read_tls(&mut bytes)? > 0 {
            connection.process_new_packets().map_err(io::Error::other)?;
            match connection.reader().read_to_end(&mut plain) {
                Err(error) if error.kind() != ErrorKind::WouldBlock => return Err(error),
                _ => {}
            }
        }
        Ok(plain)
    }
}
