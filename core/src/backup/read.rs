use std::io::{Read, Seek, SeekFrom};

use data_encoding::BASE64;

use super::scanner::{Scanner, Text};
use super::{FORMAT, KIND, MAX_BYTES, MAX_RECORDING_BYTES, ReadError, Source};
use crate::{MAX_SAVE_BYTES, Save, SaveError, document};

const MAX_HEADER_VALUE_BYTES: usize = 100;

pub enum Record {
    /// With the length of its text.
    Game(Box<Save>, usize),
    Document {
        name: String,
        json: Vec<u8>,
    },
    Recording {
        path: String,
        wav: Vec<u8>,
    },
    /// One that cannot be opened. Those after it still can.
    Bad(SaveError),
}

/// The records of a backup, or the one game of a shared save.
pub struct Reader {
    /// None for a shared save, and once a backup has ended.
    scanner: Option<Scanner>,
    shared: Option<Record>,
    is_backup: bool,
    section: Option<Section>,
    games_read: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Documents,
    Recordings,
    Games,
}

/// What tells a backup from a save, in every format.
#[derive(Default)]
struct Header {
    kind: Option<String>,
    format: Option<u64>,
}

impl Header {
    fn read(&mut self, scanner: &mut Scanner) -> Result<(), ReadError> {
        scanner.expect(b'{')?;
        while (self.kind.is_none() || self.format.is_none()) && scanner.has_member(b'}')? {
            let key = scanner.key()?;
            let value = scanner.value(MAX_HEADER_VALUE_BYTES)?.unwrap_or_default();
            match key.as_str() {
                "kind" => self.kind = serde_json::from_slice(&value).ok(),
                "format" => self.format = serde_json::from_slice(&value).ok(),
                _ => {}
            }
        }
        Ok(())
    }
}

impl Reader {
    /// Fails if nothing in the file can be used.
    pub fn open(mut file: Box<dyn Source>) -> Result<Reader, ReadError> {
        let length = file.seek(SeekFrom::End(0))?;
        if length > MAX_BYTES as u64 {
            return Err(SaveError::TooLarge.into());
        }
        let (mut scanner, mut header) = (Scanner::from_start(file, length)?, Header::default());
        let scanned = header.read(&mut scanner);
        let mut file = scanner.into_file();
        let is_backup = header.kind.as_deref() == Some(KIND);
        // A save explains its own faults better.
        if is_backup || length > MAX_SAVE_BYTES as u64 || matches!(scanned, Err(ReadError::Io(_))) {
            scanned?;
        }
        let mut reader = Reader { scanner: None, shared: None, is_backup, section: None, games_read: 0 };
        if is_backup {
            let format = header.format.ok_or_else(|| SaveError::Damaged("it has no `format`".into()))?;
            if format > FORMAT {
                return Err(SaveError::Newer(format!("it is a backup of format {format}")).into());
            }
            reader.scanner.insert(Scanner::from_start(file, length)?).expect(b'{')?;
        } else {
            let mut bytes = Vec::new();
            file.rewind()?;
            file.take(MAX_SAVE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
            reader.shared = Some(Record::Game(Box::new(Save::open(&bytes)?), bytes.len()));
        }
        Ok(reader)
    }

    pub fn is_backup(&self) -> bool {
        self.is_backup
    }

    /// From 0 to 1.
    pub fn share_read(&self) -> f32 {
        self.scanner.as_ref().map_or(1.0, Scanner::share_read)
    }

    fn next_record(&mut self) -> Result<Option<Record>, ReadError> {
        let Some(scanner) = &mut self.scanner else { return Ok(self.shared.take()) };
        loop {
            let close = if self.section == Some(Section::Games) { b']' } else { b'}' };
            let (name, record) = match (self.section, scanner.has_member(close)?) {
                (None, false) => return Ok(None),
                (None, true) => {
                    self.section = enter_section(scanner)?;
                    continue;
                }
                (Some(_), false) => {
                    self.section = None;
                    continue;
                }
                (Some(Section::Games), true) => {
                    self.games_read += 1;
                    (format!("game {}", self.games_read), game(scanner.save()?))
                }
                (Some(Section::Documents), true) => {
                    let name = scanner.key()?;
                    let json = scanner.value(document::MAX_BYTES)?;
                    (name.clone(), json.map(|json| Record::Document { name, json }))
                }
                (Some(Section::Recordings), true) => {
                    let path = scanner.key()?;
                    (
                        path.clone(),
                        recording(path, scanner.value(BASE64.encode_len(MAX_RECORDING_BYTES) + 2)?),
                    )
                }
            };
            return Ok(Some(record.unwrap_or_else(|error| match error {
                SaveError::Damaged(why) => Record::Bad(SaveError::Damaged(format!("{name}: {why}"))),
                other => Record::Bad(other),
            })));
        }
    }
}

/// An error is the last item: the rest of the file is lost with it.
impl Iterator for Reader {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = self.next_record().transpose();
        if !matches!(next, Some(Ok(_))) {
            self.scanner = None;
        }
        next
    }
}

/// Steps into the next member of the backup, or over it if it holds no records.
fn enter_section(scanner: &mut Scanner) -> Result<Option<Section>, ReadError> {
    let (section, open) = match scanner.key()?.as_str() {
        "documents" => (Section::Documents, b'{'),
        "recordings" => (Section::Recordings, b'{'),
        "games" => (Section::Games, b'['),
        _ => return scanner.value(0).map(|_| None),
    };
    scanner.expect(open)?;
    Ok(Some(section))
}

fn game(text: Text) -> Result<Record, SaveError> {
    let text = text?;
    if !text.starts_with(b"{") {
        return Err(SaveError::Damaged("it is not a saved game".into()));
    }
    Ok(Record::Game(Box::new(Save::open(&text)?), text.len()))
}

fn recording(path: String, text: Text) -> Result<Record, SaveError> {
    let base64 = serde_json::from_slice::<String>(&text?).ok();
    let wav = base64.and_then(|base64| BASE64.decode(base64.as_bytes()).ok());
    Ok(Record::Recording { path, wav: wav.ok_or_else(|| SaveError::Damaged("it is not base64".into()))? })
}
