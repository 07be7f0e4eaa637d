//! Draws up the expert's book: the positions that games pass through most, among those in which the
//! network or a short search cannot tell a mistake from a sound move.

use std::collections::{BTreeSet, HashMap};

use anyhow::Result;
use indicatif::ProgressBar;
use itertools::Itertools;
use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};
use rayon::prelude::*;
use thinnai_computer::Options;
use thinnai_computer::taught::NETWORK;
use thinnai_computer::taught::book::Book;
use thinnai_computer::taught::network::LIKELY_WIN;
use thinnai_core::engines::hunt::{State, TIGERS};
use thinnai_core::{Game, Level};

use crate::sparring::{Move, Partner, choice_of};
use crate::wander::{opened, wander};
use crate::{Tables, Value};

/// A losing move that looks this much worse than a sound one is still in doubt.
const NEAR: i32 = LIKELY_WIN / 3;
/// The nearness beyond which doubt grows no more.
const SURE: i32 = 3 * NEAR / 2;

/// Enough for the expert to play in its own style, and few enough for it to err often.
const SPARRING_NODES: u64 = 400;
const MOST_SPARRING_TURNS: usize = 60;

/// Positions in which the expert has gone wrong at full strength, one a line, as the exam prints them.
const MISTAKES: &str = include_str!("mistakes.txt");

/// For each entry, how much doubt it has met in all games.
type Doubts = HashMap<[u8; 8], u64>;

/// The bytes of `book.bin`, with at most so many entries besides the known mistakes. `bar` counts the games.
pub fn book(tables: &Tables, games: u32, entries: usize, seed: u64, bar: &ProgressBar) -> Result<Vec<u8>> {
    tables.require_network()?;
    let play = |mut doubts: Doubts, number: u32| {
        let mut rng = SmallRng::seed_from_u64(seed.wrapping_add(number.into()));
        let mut note = |state: &State, moves: &[Move], doubt: Option<u64>| {
            if let Some(doubt) = doubt
                && let Some(entry) = entry(tables, state, moves)
            {
                *doubts.entry(entry).or_default() += doubt;
            }
        };
        let judge = |state: &State| NETWORK.for_mover(&tables.rules, state);
        if number.is_multiple_of(2) {
            wander(tables, &mut rng, judge, |state, moves, _| note(state, moves, doubt(moves, judge)));
        } else {
            spar(tables, &mut rng, |state, moves, has_erred| {
                note(state, moves, if has_erred { Some(SURE.pow(2) as u64) } else { doubt(moves, judge) });
            });
        }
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
    let mut kept: BTreeSet<[u8; 8]> = most_doubted.map(|(entry, _)| entry).collect();
    for line in MISTAKES.lines() {
        let mut game = Game::new(tables.rules.clone());
        game.set_position(line)?;
        kept.extend(entry(tables, &game.state, &tables.moves(&game.state)));
    }
    Ok(kept.into_iter().flatten().collect())
}

fn entry(tables: &Tables, state: &State, moves: &[Move]) -> Option<[u8; 8]> {
    let is_sound = |action| moves.iter().any(|one| one.action == action && one.value == Value::Drawn);
    Book::entry(&tables.rules, state, is_sound)
}

/// Plays the expert's tigers against the exam's opponent, until they have two goats and are out of danger.
/// `visit` is given each of their positions, its moves, and whether they chose one that loses.
fn spar(tables: &Tables, rng: &mut SmallRng, mut visit: impl FnMut(&State, &[Move], bool)) {
    let (mut game, mut partner) = (opened(&tables.rules, rng), Partner::default());
    for _ in 0..MOST_SPARRING_TURNS {
        if game.next().is_over() || game.state.taken > 1 || tables.value(&game.state, TIGERS) != Value::Drawn
        {
            return;
        }
        let mut action = partner.choose(tables, &game.state, rng).action;
        if game.state.mover == TIGERS {
            let options = Options { nodes: Some(SPARRING_NODES), ..Options::seeded(rng.random()) };
            let (own, moves) = (choice_of(Level::Expert, &game, &options), tables.moves(&game.state));
            let has_erred = moves.iter().any(|one| one.action == own && one.value == Value::Lost);
            visit(&game.state, &moves, has_erred);
            action = if has_erred { action } else { own };
        }
        game.apply(action, &mut ());
    }
}

/// In a drawn position, how near a losing move comes to looking best, if it is near at all.
fn doubt(moves: &[Move], judge: impl Fn(&State) -> i32) -> Option<u64> {
    let best = |value| moves.iter().filter(|one| one.value == value).map(|one| -judge(&one.after)).max();
    let losing = best(Value::Lost).filter(|_| moves.iter().all(|one| one.value < Value::Won))?;
    let nearness = u64::try_from((NEAR + losing - best(Value::Drawn)?).min(SURE)).ok()?;
    Some(nearness * nearness)
}
