//! Positions such as good games pass through, and such as a search meets beside them.

use rand::Rng;
use rand::seq::IndexedRandom;
use thinnai_core::engines::hunt::{GOATS, Hunt, State};
use thinnai_core::{Game, Rules};

use crate::sparring::{Move, Partner};
use crate::{Tables, Value};

const MOST_TURNS: usize = 70;
/// How long a game is followed once it is won.
const MOST_WON_TURNS: usize = 10;

/// The share of games in which careful goats press the tigers, until one is taken. Tigers lose such games
/// to mistakes far too deep to search, so they matter most.
const SIEGES: f64 = 0.9;
/// The share of sieges in which the goats set traps, as the exam's opponent does. They can spare a goat.
const WITH_TRAPS: f64 = 0.5;
const MOST_SIEGE_TURNS: usize = 40;
/// A game begins with up to so many random moves.
const LONGEST_OPENING: usize = 6;

/// How one side plays one game.
struct Habits {
    /// How often it plays any move at all, and not a sound one.
    slips: f64,
    /// How often it takes what it can, or leaves nothing to take.
    greed: f64,
    /// How many moves it compares, to play the one that looks best.
    care: usize,
}

impl Habits {
    fn new(is_siege: bool, rng: &mut impl Rng) -> Habits {
        let slips = [0.0, 0.01, 0.05][rng.random_range(0..3)];
        match is_siege {
            true => Habits { slips, greed: 1.0, care: [3, 6, 12][rng.random_range(0..3)] },
            false => Habits {
                slips,
                greed: [0.5, 0.9, 1.0, 1.0][rng.random_range(0..4)],
                care: [1, 2, 6][rng.random_range(0..3)],
            },
        }
    }
}

/// Plays one game. `visit` is given each position and its moves. `judge` scores a position for its mover.
pub fn wander<R: Rng>(
    tables: &Tables,
    rng: &mut R,
    judge: impl Fn(&State) -> i32,
    mut visit: impl FnMut(&State, &[Move], &mut R),
) {
    let (is_siege, opening) = (rng.random_bool(SIEGES), rng.random_range(0..=LONGEST_OPENING));
    let (rules, habits) = (&tables.rules, [(); 2].map(|()| Habits::new(is_siege, rng)));
    let (mut state, mut won_turns) = (rules.start(), 0);
    let mut trapper = (is_siege && rng.random_bool(WITH_TRAPS)).then(Partner::default);
    for turn in 0..if is_siege { MOST_SIEGE_TURNS } else { MOST_TURNS } {
        let mut moves = tables.moves(&state);
        let Some(best) = moves.iter().map(|one| one.value).max() else { return };
        won_turns += usize::from(best != Value::Drawn);
        if won_turns > MOST_WON_TURNS || is_siege && state.taken > u8::from(trapper.is_some()) {
            return;
        } else if turn < opening {
            state = moves.choose(rng).expect("there is a move").after;
            continue;
        }
        visit(&state, &moves, rng);
        if let Some(trapper) = trapper.as_mut().filter(|_| state.mover == GOATS) {
            state = trapper.choose(tables, &state, rng).after;
            continue;
        }
        let habits = &habits[state.mover.index()];
        if !rng.random_bool(habits.slips) {
            moves.retain(|one| one.value == best);
        }
        let is_greedy = |one: &Move| one.is_greedy(rules);
        if rng.random_bool(habits.greed) && moves.iter().any(is_greedy) {
            moves.retain(is_greedy);
        }
        let compared = moves.choose_multiple(rng, habits.care);
        let chosen = compared.min_by_key(|one| if habits.care > 1 { judge(&one.after) } else { 0 });
        state = chosen.expect("some move is left").after;
    }
}

/// A game after a few random moves.
pub fn opened(rules: &Hunt, rng: &mut impl Rng) -> Game<Hunt> {
    let mut game = Game::new(rules.clone());
    for _ in 0..rng.random_range(0..=LONGEST_OPENING) {
        if let Some(&action) = game.legal().choose(rng) {
            game.apply(action, &mut ());
        }
    }
    game
}
