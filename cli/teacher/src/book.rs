//! Draws up the expert's book: the positions that games pass through most, among those in which the
//! network cannot tell a mistake from a sound move.

use std::collections::HashMap;

use anyhow::Result;
use indicatif::ProgressBar;
use itertools::Itertools;
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rayon::prelude::*;
use thinnai_computer::taught::NETWORK;
use thinnai_computer::taught::book::Book;
use thinnai_computer::taught::network::LIKELY_WIN;
use thinnai_core::engines::hunt::State;

use crate::sparring::Move;
use crate::wander::wander;
use crate::{Tables, Value};

/// For each entry, how much doubt it has met in all games.
type Doubts = HashMap<[u8; 8], u64>;

/// The bytes of `book.bin`, with at most so many entries. `bar` counts the games.
pub fn book(tables: &Tables, games: u32, entries: usize, seed: u64, bar: &ProgressBar) -> Result<Vec<u8>> {
    tables.require_network()?;
    let rules = &tables.rules;
    let play = |mut doubts: Doubts, number: u32| {
        let mut rng = SmallRng::seed_from_u64(seed.wrapping_add(number.into()));
        let judge = |state: &State| NETWORK.for_mover(rules, state);
        wander(tables, &mut rng, judge, |state, moves, _| {
            let Some(doubt) = doubt(moves, judge) else { return };
            let is_sound = |action| moves.iter().any(|one| one.action == action && one.value == Value::Drawn);
            Book::entry(rules, state, is_sound)
                .into_iter()
                .for_each(|entry| *doubts.entry(entry).or_default() += doubt);
        });
        bar.inc(1);
        doubts
    };
    let join = |mut all: Doubts, more: Doubts| {
        more.into_iter().for_each(|(entry, doubt)| *all.entry(entry).or_default() += doubt);
        all
    };
    bar.set_length(games.into());
    let doubts = (0..games).into_par_iter().fold(Doubts::new, play).reduce(Doubts::new, join);
    let most_doubted = doubts.into_iter().k_largest_by_key(entries, |&(entry, doubt)| (doubt, entry));
    Ok(most_doubted.map(|(entry, _)| entry).sorted().flatten().collect())
}

/// In a drawn position, how near a losing move comes to looking best, if it is near at all.
fn doubt(moves: &[Move], judge: impl Fn(&State) -> i32) -> Option<u64> {
    const NEAR: i32 = LIKELY_WIN / 3;
    let best = |value| moves.iter().filter(|one| one.value == value).map(|one| -judge(&one.after)).max();
    let losing = best(Value::Lost).filter(|_| moves.iter().all(|one| one.value < Value::Won))?;
    let nearness = u64::try_from((NEAR + losing - best(Value::Drawn)?).min(3 * NEAR / 2)).ok()?;
    Some(nearness * nearness)
}
