//! Games between two contestants, in pairs that share an opening and the dice, with the seats swapped.

use std::collections::{BTreeMap, HashSet};

use anyhow::{Context, Result};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use thinnai_computer::Verdict;
use thinnai_core::{EndReason, Kind, Next, RuleSet, Seat, Session, SetUp};

use super::contestant::Contestant;
use super::progress;
use super::tally::Tally;

/// Random decisions that begin each pair of games. In the shortest games a second one would often
/// settle the result before either side had played.
pub fn usual_opening(rules: &RuleSet) -> u32 {
    if rules.info().kind == Kind::Sowing { 1 } else { 2 }
}

/// How a match went for the first contestant.
#[derive(Default)]
pub struct Report {
    pub tally: Tally,
    /// From the even seats, and from the odd.
    pub by_seat: [FromSeat; 2],
    pub endings: BTreeMap<EndReason, u32>,
    pub different_games: HashSet<Vec<String>>,
}

/// Sums over the games from one seat.
#[derive(Default)]
pub struct FromSeat {
    pub tally: Tally,
    pub actions: u64,
    /// In a hunt, the goats taken.
    pub second_seats_score: u64,
}

pub struct Contest<'a> {
    pub rules: &'a RuleSet,
    pub opening: u32,
    pub sides: [Contestant; 2],
}

impl Contest<'_> {
    /// An odd number of games is rounded up. Pair number `n` depends only on `seed + n`.
    pub fn play_match(&mut self, games: u32, seed: u64) -> Result<Report> {
        let pairs = u64::from(games.div_ceil(2));
        let [first, second] = self.sides.each_ref().map(|side| &side.name);
        let bar = progress(2 * pairs, format!("{}: {first} against {second}", self.rules.game()));
        let mut report = Report::default();
        for (pair, seat) in (0..pairs).flat_map(|pair| [(pair, 0), (pair, 1)]) {
            let (verdict, ending, session) = self.play_game(seed.wrapping_add(pair), seat)?;
            report.tally.add(verdict);
            let own = &mut report.by_seat[seat];
            own.tally.add(verdict);
            own.actions += session.actions().len() as u64;
            own.second_seats_score += u64::from(session.live().score()[1]);
            *report.endings.entry(ending).or_default() += 1;
            report.different_games.insert(session.actions().to_vec());
            bar.set_message(report.tally.to_string());
            bar.inc(1);
        }
        bar.finish_and_clear();
        Ok(report)
    }

    /// The first contestant takes every second seat, from `first_seat`.
    pub fn play_game(&mut self, seed: u64, first_seat: usize) -> Result<(Verdict, EndReason, Session)> {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut session = Session::new(SetUp::new(self.rules.clone(), rng.random()))?;
        // Playing the goats and playing the tigers are different skills.
        let role = if self.rules.info().kind == Kind::Hunt { first_seat } else { 0 };
        self.sides.iter_mut().try_for_each(|side| side.begin_game(role))?;
        let mut opening = self.opening;
        let outcome = loop {
            let side = match session.next() {
                Next::Over(outcome) => break outcome,
                Next::Throw(_) => {
                    session.play(&session.due_throw().context("a throw is due")?)?;
                    continue;
                }
                Next::Choose(seat) => &mut self.sides[(seat.index() + first_seat) % 2],
            };
            let legal = session.legal();
            let action = if legal.len() == 1 {
                legal[0].clone()
            } else if opening > 0 {
                opening -= 1;
                legal.choose(&mut rng).context("no action is legal")?.clone()
            } else {
                side.choose(&session, &legal, rng.random::<u64>().rotate_left(32 * first_seat as u32))?
            };
            session
                .play(&action)
                .with_context(|| format!("{} after {}", side.name, session.actions().join(" ")))?;
        };
        let verdict =
            |parity| match Seat::all(4).skip(parity).step_by(2).any(|seat| outcome.winners.contains(seat)) {
                true => Verdict::Won,
                false if outcome.winners.is_empty() => Verdict::Drew,
                false => Verdict::Lost,
            };
        self.sides[0].end_game(verdict(1 - first_seat));
        self.sides[1].end_game(verdict(first_seat));
        Ok((verdict(first_seat), session.end_reason().context("the game is over")?, session))
    }
}
