//! Thinnai in a terminal. `docs/reference/command-line.md` is the manual.

mod bench;
mod draw;
mod engine;
mod files;
mod games;
mod lines;
mod linked;
mod play;
mod record;
mod replay;
mod rules;
mod terminal;

use std::io;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// South India's board games in a terminal.
#[derive(Parser)]
#[command(name = "thinnai", version, after_help = "To begin: thinnai play pallanguzhi")]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play a game, from the keyboard or from a record
    #[command(after_help = games::summary(), after_long_help = games::manual())]
    Play(play::Arguments),
    /// Take a seat at a board on another phone or terminal
    Join(linked::Join),
    /// Check that a relay will serve for linked games
    CheckRelay(linked::CheckRelay),
    /// Show a saved game
    Replay(replay::Arguments),
    /// List the games, or one game's rules
    Games(games::Arguments),
    /// Write and read house-rule codes
    #[command(subcommand)]
    Rules(rules::Command),
    /// Answer JSON requests for other programs, one a line
    #[command(after_help = engine::HELP)]
    Engine,
    /// Measure the computer's strength and speed, and how long games take
    Bench(bench::Bench),
}

fn main() -> ExitCode {
    let out = &mut io::stdout().lock();
    let done = match Arguments::parse().command {
        Command::Play(arguments) => play::run(arguments, out),
        Command::Join(arguments) => linked::join(arguments, out),
        Command::CheckRelay(arguments) => linked::check_relay(arguments, out),
        Command::Replay(arguments) => replay::run(&arguments, out),
        Command::Games(arguments) => games::run(&arguments, out),
        Command::Rules(command) => rules::run(command, out),
        Command::Engine => engine::run(out),
        Command::Bench(arguments) => bench::run(arguments, out),
    };
    match done {
        // Whoever was reading, `head` perhaps, has seen enough.
        Err(error) if error.downcast_ref().map(io::Error::kind) != Some(io::ErrorKind::BrokenPipe) => {
            terminal::complain(format_args!("thinnai: {error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
