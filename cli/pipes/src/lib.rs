//! The link's byte pipes as real sockets, for the terminal and the tests. Each has a thread that writes
//! and one that reads.

mod tls;

use std::collections::HashMap;
use std::io::{self, ErrorKind, Read, Write};
use std::net::{Ipv4Addr, Shutdown, SocketAddr, TcpListener, TcpStream, ToSocketAddrs};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread;
use std::time::Duration;

use thinnai_link::{FIRST_ACCEPTED, News, Order};
use tls::Tls;

const PATIENCE: Duration = Duration::from_secs(10);

/// Dropping it closes every socket.
pub struct Sockets {
    shared: Arc<Shared>,
    listening: Option<(SocketAddr, Arc<()>)>,
}

struct Shared {
    tell: Box<dyn Fn(News) + Send + Sync>,
    writers: Mutex<HashMap<u32, Sender<Vec<u8>>>>,
    next_accepted: AtomicU32,
}

impl Sockets {
    /// `tell` is called on other threads. While it blocks, nothing more is read.
    pub fn new(tell: impl Fn(News) + Send + Sync + 'static) -> Sockets {
        let shared =
            Shared { tell: Box::new(tell), writers: Mutex::default(), next_accepted: FIRST_ACCEPTED.into() };
        Sockets { shared: Arc::new(shared), listening: None }
    }

    /// It listens on loopback only, and discovers nothing.
    pub fn carry_out(&mut self, order: Order) {
        match order {
            Order::Open { pipe, host, port, has_tls } => {
                self.shared.start(News::Opened { pipe }, pipe, move || {
                    let mut stream = connect((host.as_str(), port))?;
                    let tls = has_tls.then(|| Tls::shake_hands(&host, &mut stream)).transpose()?;
                    Ok((stream, tls))
                });
            }
            Order::OpenNearby { pipe, address } => {
                self.shared.start(News::Opened { pipe }, pipe, move || Ok((connect(address)?, None)));
            }
            Order::Write { pipe, bytes } => {
                // A pipe that has ended has told of that.
                let _ = self.shared.writers().get(&pipe).map(|writer| writer.send(bytes));
            }
            Order::Close { pipe } => drop(self.shared.writers().remove(&pipe)),
            Order::Listen => self.listening = self.listening.take().or_else(|| self.listen().ok()),
            Order::StopListening => self.stop_listening(),
            Order::Browse | Order::StopBrowsing => {}
        }
    }

    fn listen(&self) -> io::Result<(SocketAddr, Arc<()>)> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        let (address, wanted) = (listener.local_addr()?, Arc::new(()));
        let (shared, is_wanted): (_, Weak<()>) = (self.shared.clone(), Arc::downgrade(&wanted));
        thread::spawn(move || {
            (shared.tell)(News::Listening(address));
            for stream in
                listener.incoming().map_while(Result::ok).take_while(|_| is_wanted.strong_count() > 0)
            {
                let pipe = shared.next_accepted.fetch_add(1, Relaxed);
                shared.start(News::Accepted { pipe }, pipe, move || Ok((stream, None)));
            }
        });
        Ok((address, wanted))
    }

    fn stop_listening(&mut self) {
        if let Some(address) = self.listening.take().map(|(address, _)| address) {
            // Only a connection wakes the thread that accepts.
            let _ = TcpStream::connect(address);
        }
    }
}

impl Drop for Sockets {
    fn drop(&mut self) {
        self.stop_listening();
        self.shared.writers().clear();
    }
}

fn connect(address: impl ToSocketAddrs) -> io::Result<TcpStream> {
    let mut failure = ErrorKind::NotFound.into();
    for address in address.to_socket_addrs()? {
        match TcpStream::connect_timeout(&address, PATIENCE) {
            Ok(stream) => return Ok(stream),
            Err(error) => failure = error,
        }
    }
    Err(failure)
}

impl Shared {
    fn writers(&self) -> MutexGuard<'_, HashMap<u32, Sender<Vec<u8>>>> {
        self.writers.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn start(
        self: &Arc<Self>,
        opened: News,
        pipe: u32,
        open: impl FnOnce() -> io::Result<(TcpStream, Option<Tls>)> + Send + 'static,
    ) {
        let ((writer, writes), shared) = (channel(), self.clone());
        self.writers().insert(pipe, writer);
        thread::spawn(move || {
            let written = open().and_then(|(stream, tls)| {
                (shared.tell)(opened);
                let written = shared.write_on(pipe, &stream, tls, writes);
                written.and(stream.shutdown(Shutdown::Both))
            });
            if let Err(error) = written {
                shared.end(pipe, &error);
            }
        });
    }

    fn write_on(
        self: &Arc<Self>,
        pipe: u32,
        mut stream: &TcpStream,
        tls: Option<Tls>,
        writes: Receiver<Vec<u8>>,
    ) -> io::Result<()> {
        stream.set_nodelay(true)?;
        stream.set_write_timeout(Some(PATIENCE))?;
        let (shared, reading, reading_tls) = (self.clone(), stream.try_clone()?, tls.clone());
        thread::spawn(move || shared.end(pipe, &shared.read_on(pipe, reading, reading_tls)));
        writes.into_iter().try_for_each(|bytes| match &tls {
            Some(tls) => tls.write(stream, &bytes),
            None => stream.write_all(&bytes),
        })
    }

    fn read_on(&self, pipe: u32, mut stream: TcpStream, tls: Option<Tls>) -> io::Error {
        let mut buffer = [0; 16 * 1024];
        loop {
            let bytes = match (stream.read(&mut buffer), &tls) {
                (Ok(0), _) => Err(io::Error::other("it closed the connection")),
                (Ok(count), Some(tls)) => tls.decrypt(&buffer[..count]),
                (read, _) => read.map(|count| buffer[..count].to_vec()),
            };
            match bytes {
                Ok(bytes) => (self.tell)(News::Read { pipe, bytes }),
                Err(error) => return error,
            }
        }
    }

    fn end(&self, pipe: u32, error: &io::Error) {
        let (was_open, why) = (self.writers().remove(&pipe).is_some(), error.to_string());
        if was_open {
            (self.tell)(if tls::is_distrust(error) {
                News::Distrusted { pipe, why }
            } else {
                News::Closed { pipe, why }
            });
        }
    }
}
