//! `thinnai check-relay`: a few moves of a real board through one relay, with both sides here.

use std::io::Write;

use anyhow::{Context, Result, bail};
use thinnai_core::{Command, Player, Seat, SetUp, all_games};
use thinnai_link::{Board, BoardSecret, Code, RelayUrl, Room};

use super::connection::{Connection, PATIENCE_MS};
use super::{PHONE_ID, new_key, status};
use crate::files;

/// Each side waits for news this long before the other has its turn.
const GLANCE_MS: u64 = 5;

#[derive(clap::Args)]
pub struct CheckRelay {
    /// Such as wss://relay.example.org
    #[arg(value_name = "URL")]
    relay: RelayUrl,
}

struct Side {
    board: Board,
    connection: Connection,
}

struct Trial<'a, W> {
    relay: RelayUrl,
    sides: [Side; 2],
    out: &'a mut W,
}

impl<W: Write> Trial<'_, W> {
    /// Runs both sides until the host's board and the guest's are as they should be.
    fn expect(&mut self, step: &str, is_done: impl Fn(&Board, &Board) -> bool) -> Result<()> {
        let start = std::time::Instant::now();
        while !is_done(&self.sides[0].board, &self.sides[1].board) {
            let is_late = start.elapsed().as_millis() > PATIENCE_MS.into();
            for Side { board, connection } in &mut self.sides {
                if let Some(event) = board.seal(files::now() / 1000) {
                    board.release(event);
                }
                connection.poll(&[board.feed(vec![self.relay.clone()], Room::Off)]);
                connection.wait(&mut [board], Some(connection.now() + GLANCE_MS));
                if let Some(why) = status::blockage(&connection.network.route(board.topic())) {
                    bail!("failed: {step}: {why}");
                }
            }
            if is_late {
                bail!("failed: {step}: not within 20 seconds");
            }
        }
        Ok(writeln!(self.out, "ok  {step} ({} ms)", start.elapsed().as_millis())?)
    }
}

pub fn check_relay(CheckRelay { relay }: CheckRelay, out: &mut impl Write) -> Result<()> {
    let code = Code::from_random(u128::from_le_bytes(files::random()?));
    let (secret, set_up) = (BoardSecret::stretch(code), SetUp::new(all_games()[0].usual_rules(), 0));
    let host = Board::host(secret.clone(), new_key()?, PHONE_ID, set_up, &[Seat(1)], Vec::new())?;
    let guest = || Ok::<_, anyhow::Error>(Board::join(secret.clone(), new_key()?, PHONE_ID, code.into()));
    let side = |board: Board| Connection::new().map(|connection| Side { board, connection });
    let mut trial = Trial { relay, sides: [side(host)?, side(guest()?)?], out };
    let actions = |board: &Board| board.game().map(|game| game.session().cursor());

    trial.expect("takes a note, and gives it back", |host, _| host.is_sent())?;
    trial.sides[1] = side(guest()?)?;
    trial.expect("keeps it for a phone that comes later", |_, guest| guest.set_up().is_some())?;
    trial.sides[1].board.claim([(Seat(1), Player::default())].into())?;
    trial.expect("passes a note on as it arrives", |host, _| !host.claimants().is_empty())?;

    let host = &mut trial.sides[0].board;
    host.approve(&host.claimants()[0])?;
    trial.expect("replaces a note", |_, guest| guest.game().is_some())?;
    let before = trial.sides[1].board.clone();
    let host = &mut trial.sides[0].board;
    let first = host.game().and_then(|game| game.session().legal().pop()).context("the game has no move")?;
    host.apply(Seat(0), Command::Play(first))?;
    trial.expect("replaces it again at once", |_, guest| actions(guest) == Some(1))?;
    trial.sides[1] = side(before)?;
    trial.expect("gives the newest to a phone that asks by author", |_, guest| actions(guest) == Some(1))?;
    Ok(writeln!(trial.out, "{} will serve.", trial.relay)?)
}
