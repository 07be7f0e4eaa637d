use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use clap::Args;
use serde_json::{Map, Value, json};
use thinnai_computer::live::think;
use thinnai_computer::{Options, Strength, Verdict};
use thinnai_core::{Level, Session};

use super::peer::{Peer, processor_time};

/// How long another program thinks, unless told.
const USUAL_MS: u64 = 100;

#[derive(Args, Default)]
pub struct Terms {
    /// Milliseconds an action, in place of each level's own budget
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..=60_000))]
    ms: Option<u64>,
    /// Milliseconds an action for other programs, if not the same
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..=60_000))]
    peer_ms: Option<u64>,
    /// An option to set in a UCI engine
    #[arg(long = "uci", value_name = "NAME=VALUE")]
    uci_options: Vec<String>,
}

enum Brain {
    Random,
    Computer(Level, Options),
    /// With its opponent's results so far in each role, and the present role.
    Following([Vec<Verdict>; 2], usize),
    Uci(Peer, u64),
    Engine(Peer, u64),
}

pub struct Contestant {
    pub name: String,
    brain: Brain,
    decisions: u32,
    waited: Duration,
}

impl Contestant {
    fn new(name: &str, brain: Brain) -> Contestant {
        Contestant { name: name.to_owned(), brain, decisions: 0, waited: Duration::ZERO }
    }

    pub fn computer(level: Level, options: Options) -> Contestant {
        Contestant::new(level.id(), Brain::Computer(level, options))
    }

    pub fn named(name: &str, terms: &Terms) -> Result<Contestant> {
        let peer_ms = terms.peer_ms.or(terms.ms).unwrap_or(USUAL_MS);
        let brain = match name.split_once(':') {
            None if name == "random" => Brain::Random,
            None if name == "following" => Brain::Following(Default::default(), 0),
            None => Brain::Computer(name.parse()?, Options { ms: terms.ms, ..Options::default() }),
            Some(("engine", command)) => Brain::Engine(Peer::start(command)?, peer_ms),
            Some(("uci", command)) => {
                let mut peer = Peer::start(command)?;
                peer.say("uci")?;
                peer.wait_for("uciok")?;
                for option in &terms.uci_options {
                    let (name, value) =
                        option.split_once('=').with_context(|| format!("'{option}' is not NAME=VALUE"))?;
                    peer.say(&format!("setoption name {name} value {value}"))?;
                }
                Brain::Uci(peer, peer_ms)
            }
            Some((protocol, _)) => bail!("'{protocol}' is not a protocol: use uci or engine"),
        };
        Ok(Contestant::new(name, brain))
    }

    pub fn begin_game(&mut self, new_role: usize) -> Result<()> {
        match &mut self.brain {
            Brain::Uci(peer, _) => {
                peer.say("ucinewgame\nisready")?;
                peer.wait_for("readyok")?;
            }
            Brain::Following(_, role) => *role = new_role,
            _ => {}
        }
        Ok(())
    }

    pub fn end_game(&mut self, for_opponent: Verdict) {
        if let Brain::Following(results, role) = &mut self.brain {
            results[*role].push(for_opponent);
        }
    }

    /// `legal` has at least two actions.
    pub fn choose(&mut self, session: &Session, legal: &[String], seed: u64) -> Result<String> {
        let (started, never) = (Instant::now(), AtomicBool::new(false));
        let action = match &mut self.brain {
            Brain::Random => legal[seed as usize % legal.len()].clone(),
            Brain::Computer(level, options) => {
                options.seed = seed;
                think(session.live(), *level, options, &never)?.best
            }
            Brain::Following(results, role) => {
                let strength = Strength::following(results[*role].iter().copied());
                think(session.live(), strength, &Options::seeded(seed), &never)?.best
            }
            Brain::Uci(peer, ms) => {
                let moves = if session.actions().is_empty() { "" } else { " moves " };
                peer.say(&format!(
                    "position startpos{moves}{}\ngo movetime {ms}",
                    session.actions().join(" ")
                ))?;
                peer.wait_for("bestmove")?
            }
            Brain::Engine(peer, ms) => {
                let rules = &session.set_up().rules;
                let changes =
                    rules.changes().into_iter().map(|(key, value)| (key.to_owned(), Value::from(value)));
                let reply = peer.ask(&json!({
                    "game": rules.game(),
                    "rules": changes.collect::<Map<_, _>>(),
                    "actions": session.actions(),
                    "think": {"level": "expert", "ms": ms, "seed": seed >> 33},
                }))?;
                reply["best"].as_str().context("the engine's reply has no best")?.to_owned()
            }
        };
        self.decisions += 1;
        self.waited += started.elapsed();
        Ok(action)
    }

    /// The process that does its thinking, if not this one.
    pub fn process(&self) -> Option<u32> {
        match &self.brain {
            Brain::Uci(peer, _) | Brain::Engine(peer, _) => Some(peer.id()),
            _ => None,
        }
    }

    /// The time it really took. Processor time is told only where it is this contestant's alone.
    pub fn time_taken(&self, opponent: &Contestant) -> String {
        let each = |total: Duration| 1000.0 * total.as_secs_f64() / f64::from(self.decisions.max(1));
        let process = self.process().or(opponent.process().map(|_| std::process::id()));
        let processor =
            process.and_then(processor_time).map(|time| format!(", {:.1} of processor", each(time)));
        let (name, decisions, waited) = (&self.name, self.decisions, each(self.waited));
        format!(
            "{name}: {decisions} decisions, each {waited:.1} ms of clock{}",
            processor.unwrap_or_default()
        )
    }
}
