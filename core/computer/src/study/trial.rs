//! Playing a set of rules against itself, to see whom it favours.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rand::Rng;
use rand::seq::IndexedRandom;
use thinnai_core::engines::sowing::{Sowing, State};
use thinnai_core::{History, Level, LiveGame, MAX_ACTIONS, Next, RuleSet, Rules, Seat, Seats};

use crate::think::{Options, think};

pub const GAMES: usize = 200;

/// One move in this many is an easy player's, or a game without dice would go the same way each time.
const SLIP: u32 = 5;

/// The level of one move.
pub(super) fn family_level(rng: &mut impl Rng) -> Level {
    if rng.random_ratio(1, SLIP) { Level::Easy } else { Level::Normal }
}

/// The games played so far.
#[derive(Clone, Debug)]
pub struct Results {
    /// Each side in the order of play, with its wins.
    pub sides: Vec<(Seats, usize)>,
    /// In turns.
    lengths: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Even,
    Favours(Seats),
    Drawn,
}

impl Results {
    pub fn new(rules: &RuleSet) -> Results {
        let game = rules.begin();
        let first = game.next().seat().unwrap_or_default().index();
        let mut sides = Vec::new();
        for place in 0..game.seats() {
            let side = (game.side(Seat(((first + place) % game.seats()) as u8)), 0);
            if !sides.contains(&side) {
                sides.push(side);
            }
        }
        Results { sides, lengths: Vec::new() }
    }

    pub fn add(&mut self, (winners, turns): (Seats, usize)) {
        self.sides.iter_mut().filter(|(side, _)| *side == winners).for_each(|(_, wins)| *wins += 1);
        self.lengths.push(turns);
    }

    pub fn games(&self) -> usize {
        self.lengths.len()
    }

    pub fn draws(&self) -> usize {
        self.games() - self.sides.iter().map(|(_, wins)| wins).sum::<usize>()
    }

    /// The median, in turns.
    pub fn usual_length(&self) -> Option<usize> {
        let mut lengths = self.lengths.clone();
        lengths.sort_unstable();
        lengths.get(lengths.len() / 2).copied()
    }

    /// A side is favoured if it wins a quarter of the games, and over twice as many as another side.
    /// Under 30 games say too little.
    pub fn verdict(&self) -> Option<Verdict> {
        let (best, most) = self.sides.iter().copied().max_by_key(|&(_, wins)| wins)?;
        let fewest = self.sides.iter().map(|&(_, wins)| wins).min()?;
        match self.games() {
            0..30 => None,
            games if most > 2 * fewest && 4 * most >= games => Some(Verdict::Favours(best)),
            games if 2 * self.draws() > games => Some(Verdict::Drawn),
            _ => Some(Verdict::Even),
        }
    }
}

/// The winners of one game and its length in turns, unless it was stopped.
pub fn play_one(rules: &RuleSet, rng: &mut impl Rng, stop: &AtomicBool) -> Option<(Seats, usize)> {
    let (mut game, mut turns) = (rules.begin(), 0);
    for _ in 0..MAX_ACTIONS {
        let next = game.next();
        let action = match next {
            _ if stop.load(Relaxed) => return None,
            Next::Over(outcome) => return Some((outcome.winners, turns)),
            Next::Throw(_) => game.weights().choose_weighted(rng, |(_, weight)| *weight).ok()?.0.clone(),
            Next::Choose(_) => {
                think(&game, family_level(rng), &Options::seeded(rng.random()), stop).ok()?.best
            }
        };
        game.play(&action).ok()?;
        turns += usize::from(game.next().seat() != next.seat());
    }
    Some((Seats::NONE, turns))
}

/// Whether the starter can store over half the seeds before the other seat has moved. Only sowing lets one
/// seat choose its way to a win.
pub fn starter_wins_unanswered(rules: &RuleSet) -> bool {
    let LiveGame::Sowing(game) = rules.begin() else { return false };
    runs_away(&game.rules, &game.state, &mut 20_000)
}

fn runs_away(sowing: &Sowing, state: &State, budget: &mut u32) -> bool {
    let starter = state.mover;
    let half = sowing.row(starter).map(|pit| sowing.seeds_to_fill(pit)).sum::<u8>();
    let mut actions = Vec::new();
    sowing.actions(state, &mut actions);
    actions.into_iter().any(|action| {
        let Some(left) = budget.checked_sub(1) else { return false };
        *budget = left;
        let mut after = *state;
        sowing.apply(&mut after, action, &mut History::new(), &mut ());
        if after.round > 1 {
            return sowing.standing(&after)[starter.index()] > u32::from(half);
        }
        after.store(starter) > half
            || sowing.next(&after) == Next::Choose(starter) && runs_away(sowing, &after, budget)
    })
}
