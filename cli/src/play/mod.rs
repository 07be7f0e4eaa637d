//! `thinnai play`: the arguments, and the game that they start or resume.

pub mod save_file;
mod sitting;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Result, bail, ensure};
use thinnai_core::{Command, Level, Match, Player, RuleSet, Seat, Session, SetUp, SetUpError, UnknownWord};

use self::save_file::SaveFile;
use self::sitting::Sitting;
use crate::rules::Choice;
use crate::{files, linked};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    choice: Choice,
    /// Save here after every action; a game already there is resumed
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Give a seat to the computer: beginner, easy, normal, hard or expert (off gives it back)
    #[arg(long = "computer", value_name = "SEAT=LEVEL", value_parser = seat_and::<Sitter>)]
    computers: Vec<(Seat, Sitter)>,
    /// Name a seat's player; seats are numbered from 0
    #[arg(long = "name", value_name = "SEAT=NAME", value_parser = seat_and::<String>)]
    names: Vec<(Seat, String)>,
    /// Let one more person share a seat, in Taabla; may be repeated
    #[arg(long = "share", value_name = "SEAT=NAME", value_parser = seat_and::<String>)]
    sharers: Vec<(Seat, String)>,
    /// Start from this position instead of the opening one
    #[arg(long, value_name = "TEXT")]
    position: Option<String>,
    /// Make the throws repeatable
    #[arg(long, value_name = "NUMBER")]
    seed: Option<u64>,
    /// Leave a seat to another phone or terminal, and print a code for it; may be repeated
    #[arg(long = "remote", value_name = "SEAT", requires = "save", conflicts_with_all = ["seed", "sharers"])]
    remotes: Vec<u8>,
    #[command(flatten)]
    relays: linked::Relays,
}

/// The computer at a level, or else a person.
#[derive(Clone)]
struct Sitter(Option<Level>);

impl FromStr for Sitter {
    type Err = UnknownWord;

    fn from_str(text: &str) -> Result<Sitter, UnknownWord> {
        if text == "off" { Ok(Sitter(None)) } else { text.parse().map(Some).map(Sitter) }
    }
}

fn seat_and<T: FromStr<Err: ToString>>(text: &str) -> Result<(Seat, T), String> {
    let (seat, value) = text.split_once('=').ok_or("begin with the seat's number and =, as in 1=")?;
    let seat = seat.parse().map_err(|_| format!("'{seat}' is not a seat's number"))?;
    Ok((Seat(seat), value.parse().map_err(|error: T::Err| error.to_string())?))
}

pub fn run(arguments: Arguments, out: &mut impl Write) -> Result<()> {
    if let Some(path) = &arguments.save
        && (!arguments.remotes.is_empty() || linked::is_linked(path))
    {
        return arguments.play_linked(path, out);
    }
    ensure!(!arguments.relays.are_given(), "--relay is for a linked game: add --remote SEAT and --save FILE");
    let (mut file, resumed) = arguments.save.as_deref().map(SaveFile::open).transpose()?.unzip();
    let resumed = resumed.flatten();
    let seated = resumed.as_ref().map(|session| session.set_up().clone());
    let mut game = Match::new(match resumed {
        Some(session) => arguments.check_resumes(&session).map(|()| session)?,
        None => arguments.begin()?,
    });
    arguments.take_seats(&mut game)?;
    // Find out now, not after the first move, that the game cannot be saved.
    if let Some(file) = &mut file
        && seated.as_ref() != Some(game.session().set_up())
    {
        file.write(game.session())?;
    }
    Sitting::new(game, file, out).run()
}

impl Arguments {
    fn play_linked(&self, path: &Path, out: &mut impl Write) -> Result<()> {
        let open: Vec<Seat> = self.remotes.iter().copied().map(Seat).collect();
        if linked::is_linked(path) {
            return linked::resume(path, &self.relays, |session| self.check_resumes(session), out);
        }
        let mut game = Match::new(self.begin()?);
        self.take_seats(&mut game)?;
        if let Some((seat, _)) = self.computers.iter().find(|(seat, _)| open.contains(seat)) {
            bail!("seat {seat} cannot be both the computer's and on another phone");
        }
        linked::host(path, game.session().set_up().clone(), &open, &self.relays, out)
    }

    fn begin(&self) -> Result<Session> {
        let set_up = SetUp::new(self.choice.settle()?, files::seed(self.seed)?);
        let mut session = Session::new(SetUp { position: self.position.clone(), ..set_up })?;
        for &(seat, _) in &self.sharers {
            let others = self.sharers.iter().filter(|sharer| sharer.0 == seat);
            session.share_seat(seat, others.map(|(_, name)| Player::named(name)).collect())?;
        }
        Ok(session)
    }

    /// A saved game keeps its rules, so asking for others is a mistake to point out.
    fn check_resumes(&self, session: &Session) -> Result<()> {
        const ADVICE: &str = "name another file to start a new game";
        let saved = session.set_up();
        let game = RuleSet::usual(&self.choice.game)?.game();
        ensure!(
            game == saved.rules.game(),
            "the save is a game of {}, not {game}: {ADVICE}",
            saved.rules.game()
        );
        for (key, value) in &self.choice.rules {
            saved.rules.changing(key, value)?;
            if let Some(kept) = saved.rules.get(key).filter(|kept| kept != value) {
                bail!("the saved game has {key}={kept}, not {key}={value}: {ADVICE}");
            }
        }
        ensure!(
            self.position.is_none() || self.position == saved.position,
            "the saved game began from another position: {ADVICE}"
        );
        ensure!(self.seed.is_none_or(|seed| seed == saved.seed), "the saved game has another seed: {ADVICE}");
        for (seat, name) in &self.sharers {
            let shares = session.sharers(*seat).iter().any(|sharer| sharer.name == *name);
            ensure!(shares, "{name} does not share seat {seat} in the saved game: {ADVICE}");
        }
        Ok(())
    }

    fn take_seats(&self, game: &mut Match) -> Result<()> {
        let sitting = |game: &Match, seat: Seat| {
            game.session().set_up().players.get(seat.index()).cloned().ok_or(SetUpError::NoSuchSeat(seat))
        };
        for (seat, name) in &self.names {
            if sitting(game, *seat)?.name != *name {
                game.apply(*seat, Command::Reseat(Player::named(name)))?;
            }
        }
        for &(seat, Sitter(computer)) in &self.computers {
            if sitting(game, seat)?.computer != computer {
                game.apply(seat, Command::Reseat(computer.map(Player::computer).unwrap_or_default()))?;
            }
        }
        Ok(())
    }
}
