//! A game whose other seats are on other phones or terminals.

mod board_file;
mod check;
mod commands;
mod connection;
mod input;
mod narrator;
mod sitting;
mod status;

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use board_file::BoardFile;
pub use board_file::is_linked;
pub use check::{CheckRelay, check_relay};
use sitting::Sitting;
use thinnai_core::{Match, Player, Seat, Session, SetUp, check_name};
use thinnai_link::{Board, BoardSecret, Code, Invitation, MAX_RELAYS, PhoneSecret, RelayUrl};

use crate::{files, terminal};

/// A terminal has no profiles, so a player's lasting id comes from their name alone.
const PHONE_ID: &str = "terminal";

#[derive(clap::Args)]
pub struct Relays {
    /// A relay for a linked game, such as wss://relay.example.org; may be repeated
    #[arg(long = "relay", value_name = "URL")]
    relays: Vec<RelayUrl>,
}

impl Relays {
    pub fn are_given(&self) -> bool {
        !self.relays.is_empty()
    }

    /// Those that were given, or else `THINNAI_RELAYS`, or else the usual ones.
    fn or(&self, usual: impl FnOnce() -> Vec<RelayUrl>) -> Result<Vec<RelayUrl>> {
        ensure!(self.relays.len() <= MAX_RELAYS, thinnai_link::BadRelay::TooMany);
        if self.are_given() {
            return Ok(self.relays.clone());
        }
        let listed =
            RelayUrl::list(&std::env::var("THINNAI_RELAYS").unwrap_or_default()).context("THINNAI_RELAYS")?;
        Ok(if listed.is_empty() { usual() } else { listed })
    }
}

#[derive(clap::Args)]
pub struct Join {
    /// The host's sixteen digits, or a message or link that has them
    #[arg(required = true)]
    code: Vec<String>,
    /// Save here, with the keys in FILE.link
    #[arg(long, value_name = "FILE")]
    save: PathBuf,
    /// The name that the others see
    #[arg(long, default_value = "")]
    name: String,
    #[command(flatten)]
    relays: Relays,
}

fn new_key() -> Result<PhoneSecret> {
    files::random().map(PhoneSecret::from_random)
}

pub fn host(path: &Path, set_up: SetUp, open: &[Seat], relays: &Relays, out: &mut impl Write) -> Result<()> {
    let (relays, file) = (relays.or(RelayUrl::defaults)?, BoardFile::create(path)?);
    let code = Code::from_random(u128::from_le_bytes(files::random()?));
    let board = Board::host(BoardSecret::stretch(code), new_key()?, PHONE_ID, set_up, open, relays.clone())?;
    Sitting::new(board, file, relays, Player::default(), out)?.run()
}

pub fn resume(
    path: &Path,
    relays: &Relays,
    check: impl FnOnce(&Session) -> Result<()>,
    out: &mut impl Write,
) -> Result<()> {
    let (file, board) = BoardFile::open(path)?;
    board.game().map(Match::session).or(file.session()).map(check).transpose()?;
    let relays = relays.or(|| board.relays().to_vec())?;
    let player = board.own_players().values().next().cloned().unwrap_or_default();
    Sitting::new(board, file, relays, player, out)?.run()
}

pub fn join(arguments: Join, out: &mut impl Write) -> Result<()> {
    let Join { code, save, name, relays } = arguments;
    let invitation = Invitation::find(&code.join(" "))?;
    check_name(&name)?;
    if is_linked(&save) {
        if BoardFile::open(&save)?.1.code() != invitation.code {
            bail!("{} holds another board: name another file", save.display());
        }
        return resume(&save, &relays, |_| Ok(()), out);
    }
    let (relays, file) = (relays.or(RelayUrl::defaults)?, BoardFile::create(&save)?);
    for relay in invitation.relays.iter().filter(|relay| !relays.contains(relay)) {
        terminal::complain(format_args!("The link names {relay}, which is not used without --relay {relay}"));
    }
    let secret = BoardSecret::stretch(invitation.code);
    let board =
        Board::join(secret, new_key()?, PHONE_ID, Invitation { relays: relays.clone(), ..invitation });
    Sitting::new(board, file, relays, Player::named(name), out)?.run()
}
