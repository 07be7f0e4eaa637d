use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;
use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::{Context, Result, anyhow};
use atomic_write_file::{AtomicWriteFile, OpenOptions};
use thinnai_core::{MAX_SAVE_BYTES, Save};

pub fn open(path: &Path) -> Result<Save> {
    parse(path, &read(path)?)
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    // One byte past the limit is enough to refuse a file of any size.
    File::open(path)
        .and_then(|file| file.take(MAX_SAVE_BYTES as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", path.display()))?;
    Ok(bytes)
}

pub fn parse(path: &Path, bytes: &[u8]) -> Result<Save> {
    Save::open(bytes).with_context(|| path.display().to_string())
}

/// Replaces the file in one step, so that a crash leaves either the old save or the new.
pub fn write(path: &Path, json: &str) -> Result<()> {
    replace(&AtomicWriteFile::options(), path, json.as_bytes())
}

/// The same for a file with keys in it, which only its owner may read.
pub fn write_privately(path: &Path, bytes: &[u8]) -> Result<()> {
    let mut options = AtomicWriteFile::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    replace(&options, path, bytes)
}

fn replace(options: &OpenOptions, path: &Path, bytes: &[u8]) -> Result<()> {
    // Replacing a link would leave the file that it names behind.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    (options.open(target))
        .and_then(|mut file| file.write_all(bytes).and_then(|()| file.commit()))
        .with_context(|| format!("cannot save to {}", path.display()))
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_millis() as u64)
}

pub fn random<const BYTES: usize>() -> Result<[u8; BYTES]> {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes).map_err(|error| anyhow!("the system gave no random numbers: {error}"))?;
    Ok(bytes)
}

/// The seed that was asked for, or else a new one.
pub fn seed(given: Option<u64>) -> Result<u64> {
    given.map_or_else(|| random().map(u64::from_le_bytes), Ok)
}
