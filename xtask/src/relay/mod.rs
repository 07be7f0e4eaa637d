//! rust-nostr's relay on loopback, for tests and for trying linked games out.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;
use xshell::{Shell, cmd};

use crate::{apt, cache};

const PACKAGE: &str = "nostr-sdk==0.45.1";

#[derive(Clone, Debug, Default, clap::Args)]
pub struct Options {
    /// The port on 127.0.0.1 [default: any that is free]
    #[arg(long)]
    pub port: Option<u16>,
    /// Keep the notes here, so that they outlast a restart
    #[arg(long)]
    pub folder: Option<PathBuf>,
    /// Limit each connection, as a public relay may
    #[arg(long)]
    pub writes_a_minute: Option<u32>,
    /// Serve wss://localhost too, with a certificate that is made for the occasion
    #[arg(long)]
    pub tls: bool,
}

/// It stops when it is dropped, or when this process ends.
pub struct Relay {
    pub url: String,
    /// Empty without [`Options::tls`].
    pub secure_url: String,
    options: Options,
    process: Child,
    scratch: TempDir,
}

impl Relay {
    pub fn start(options: Options) -> Result<Relay> {
        let (sh, scratch) = (Shell::new()?, tempfile::tempdir()?);
        if options.tls {
            make_certificates(&sh, scratch.path())?;
        }
        let (process, url, secure_url) = serve(&sh, &options, scratch.path())?;
        let port = url.rsplit(':').next().and_then(|port| port.parse().ok());
        Ok(Relay { url, secure_url, options: Options { port, ..options }, process, scratch })
    }

    /// The authority that a client must trust, as a PEM file.
    pub fn authority(&self) -> PathBuf {
        self.scratch.path().join("authority.pem")
    }

    pub fn stop(&mut self) {
        // Both fail only if it has ended already.
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }

    /// At the same address, with the notes that it had.
    pub fn restart(&mut self) -> Result<()> {
        self.stop();
        (self.process, self.url, self.secure_url) =
            serve(&Shell::new()?, &self.options, self.scratch.path())?;
        Ok(())
    }

    /// Restarts it with no notes.
    pub fn wipe(&mut self) -> Result<()> {
        self.stop();
        std::fs::remove_dir_all(notes_folder(&self.options, self.scratch.path()))?;
        self.restart()
    }

    /// Until it is interrupted.
    pub fn wait(mut self) -> Result<()> {
        let _keeps_it_running = self.process.stdin.take();
        let status = self.process.wait()?;
        ensure!(status.success(), "the relay ended with {status}");
        Ok(())
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.stop();
    }
}

fn notes_folder(options: &Options, scratch: &Path) -> PathBuf {
    options.folder.clone().unwrap_or_else(|| scratch.join("notes"))
}

fn serve(sh: &Shell, options: &Options, scratch: &Path) -> Result<(Child, String, String)> {
    let mut process = Command::new("python3")
        .args(["-c", include_str!("serve.py")])
        .arg(notes_folder(options, scratch))
        .arg(options.port.unwrap_or(0).to_string())
        .arg(options.writes_a_minute.unwrap_or(1_000_000).to_string())
        .arg(if options.tls { scratch } else { Path::new("") })
        .env("PYTHONPATH", packages(sh)?)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .context("the relay needs python3")?;
    let mut line = String::new();
    BufReader::new(process.stdout.take().context("the relay has no output")?).read_line(&mut line)?;
    let (url, secure_url) = line.split_once(' ').context("the relay did not start: is its port in use?")?;
    Ok((process, url.to_owned(), secure_url.trim().to_owned()))
}

fn packages(sh: &Shell) -> Result<PathBuf> {
    cache::entry("relay", PACKAGE, |folder| {
        if cmd!(sh, "python3 -m pip --version").quiet().ignore_stderr().read().is_err() {
            apt::provide(sh, &["python3-pip"])?;
        }
        let install =
            cmd!(sh, "python3 -m pip install --quiet --disable-pip-version-check --target {folder}");
        Ok(install.arg(PACKAGE).run()?)
    })
}

/// An authority, and its certificate for the name `localhost` alone.
fn make_certificates(sh: &Shell, folder: &Path) -> Result<()> {
    apt::provide(sh, &["openssl"])?;
    let _inside = sh.push_dir(folder);
    let new = |name: &str| {
        cmd!(sh, "openssl req -x509 -days 2 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1")
            .args([
                "-keyout",
                &format!("{name}.key"),
                "-out",
                &format!("{name}.pem"),
                "-subj",
                &format!("/CN={name}"),
            ])
            .quiet()
            .ignore_stderr()
    };
    new("authority").run()?;
    let signed = new("relay").args(["-CA", "authority.pem", "-CAkey", "authority.key"]);
    Ok(signed
        .args(["-addext", "subjectAltName=DNS:localhost", "-addext", "basicConstraints=CA:FALSE"])
        .run()?)
}
