//! Every build, run and test command, as `cargo xtask …`. See docs/develop/building.md.

mod android;
mod bindings;
mod compatibility;
mod conda;
mod ios;
mod licences;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand, ValueEnum};
use xshell::{Shell, cmd};
use xtask::relay::{self, Relay};
use xtask::{apt, cache, project};

/// Builds, runs and tests Thinnai, setting up whatever this machine lacks.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Command {
    /// Opens the app in a window
    Run {
        /// Install and start it on the phone that adb sees instead
        #[arg(long)]
        phone: bool,
        /// Open this many windows, joined through a relay on loopback
        #[arg(long, value_name = "COUNT", conflicts_with = "phone", value_parser = clap::value_parser!(u8).range(2..=4))]
        phones: Option<u8>,
    },
    /// Runs a Nostr relay on loopback, until it is interrupted
    Relay(relay::Options),
    /// Runs all the tests, or one part
    Test { part: Option<Part> },
    /// Runs the formatters' checks, the linters and the checks of compatibility, or one part
    Lint { part: Option<Part> },
    /// Builds and checks the shrunk, signed release as target/thinnai.apk
    Apk,
    /// Builds and checks the app bundle that a store asks for, as target/thinnai.aab
    Bundle,
    /// On a Mac, builds the XCFramework and generates the Xcode project
    Ios,
    /// Writes every screen to target/screenshots/
    Screenshots,
    /// Writes the web site that shared links lead to; see `cargo xtask site --help`
    #[command(disable_help_flag = true)]
    Site {
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
    /// Rewrites the licences that the app shows, after a change of dependencies
    Licences,
    /// Runs all the benchmarks, or one part
    Bench { part: Option<Part> },
    /// Runs Gradle in android/ with the JDK and SDK that the other commands use
    Gradle {
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
    /// What Gradle calls back for
    #[command(subcommand, hide = true)]
    Step(Step),
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    Rust,
    Android,
    Ios,
}

#[derive(Subcommand)]
enum Step {
    /// Builds the library for this machine and generates its Kotlin
    Kotlin,
    /// Prints the ABIs that this machine can build for
    Abis,
    /// Builds the library for each of those ABIs
    Libraries,
    /// Builds the terminal
    Terminal,
}

fn main() -> ExitCode {
    match project::shell().and_then(|sh| run(&sh, Command::parse())) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(sh: &Shell, command: Command) -> Result<()> {
    match command {
        Command::Run { phone: true, .. } => android::start_on_phone(sh),
        Command::Run { phones: Some(count), .. } => android::open_linked_windows(sh, count),
        Command::Run { .. } => android::open_window(sh),
        Command::Relay(options) => {
            let relay = Relay::start(options)?;
            println!("{}", relay.url);
            if !relay.secure_url.is_empty() {
                println!("{}\n{}", relay.secure_url, relay.authority().display());
            }
            relay.wait()
        }
        Command::Test { part } => each_part(sh, part, [test_rust, android::test, ios::test]),
        Command::Lint { part } => each_part(sh, part, [lint_rust, android::lint, ios::lint]),
        Command::Bench { part } => each_part(sh, part, [bench_rust, android::bench, ios::bench]),
        Command::Apk => android::apk(sh).map(drop),
        Command::Bundle => android::bundle(sh),
        Command::Ios => ios::build(sh),
        Command::Screenshots => {
            apt::provide(sh, &[apt::FONTS])?;
            cmd!(sh, "cargo run --package thinnai-tests --bin screenshots").run()?;
            android::screenshots(sh)
        }
        Command::Site { arguments } => {
            Ok(cmd!(sh, "cargo run --package thinnai-site -- {arguments...}").run()?)
        }
        Command::Licences => licences::write(sh),
        Command::Gradle { arguments } => android::Gradle::find(sh)?.run(sh, &arguments),
        Command::Step(Step::Kotlin) => android::generate_kotlin(sh),
        Command::Step(Step::Abis) => {
            println!("{}", android::Compiler::find(sh).abis().join(","));
            Ok(())
        }
        Command::Step(Step::Terminal) => bindings::terminal(sh).map(drop),
        Command::Step(Step::Libraries) => android::Compiler::find(sh).build(sh),
    }
}

type Task = fn(&Shell) -> Result<()>;

fn each_part(sh: &Shell, only: Option<Part>, tasks: [Task; 3]) -> Result<()> {
    [Part::Rust, Part::Android, Part::Ios]
        .into_iter()
        .zip(tasks)
        .filter(|(part, _)| only.is_none_or(|only| only == *part))
        .try_for_each(|(_, task)| task(sh))
}

// The generator has no tests and takes minutes to compile, so it is left out of both of these.
fn test_rust(sh: &Shell) -> Result<()> {
    apt::provide(sh, &[apt::FONTS])?;
    Ok(cmd!(sh, "cargo test --workspace --exclude thinnai-bindgen").run()?)
}

fn lint_rust(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo fmt --all --check").run()?;
    cmd!(sh, "cargo clippy --workspace --exclude thinnai-bindgen --all-targets -- -D warnings").run()?;
    licences::check(sh)?;
    compatibility::check(sh)
}

fn bench_rust(sh: &Shell) -> Result<()> {
    Ok(cmd!(sh, "cargo bench --package thinnai-core --package thinnai-bindings --package thinnai-tests")
        .run()?)
}
