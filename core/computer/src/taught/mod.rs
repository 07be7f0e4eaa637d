//! What the expert has learnt from the solution of Aadu Puli Attam. `thinnai bench train` and
//! `thinnai bench book` write the two files here.

pub mod book;
pub mod network;

use thinnai_core::engines::hunt::{Action, Board, Hunt, State, TIGERS};
use thinnai_core::engines::lattice::Points;
use thinnai_core::{Game, Rules};

use self::book::Book;
use self::network::{LIKELY_WIN, Network};
use crate::duel::{self, Duel, Leaning};
use crate::engines::{Found, Task};
use crate::meter::Meter;

pub const NETWORK: Network = Network(include_bytes!("network.bin"));
pub const BOOK: Book = Book(include_bytes!("book.bin"));

const POINTS: usize = 23;
const GOATS: u8 = 15;
const CAPTURES: u8 = 5;

/// A score that is not this far behind is taken to be safe.
const SAFE: i32 = 2 * LIKELY_WIN / 5;
/// What it is worth, in a safe draw, if every reply loses.
const BEST_TRAP: i32 = SAFE / 3;

pub fn applies_to(rules: &Hunt) -> bool {
    rules.board == Board::TwentyThree && rules.options.goats == GOATS && rules.options.captures == CAPTURES
}

/// Nearly all the expert's mistakes are made by tigers that have taken one goat or none.
pub(crate) fn budget(state: &State) -> u64 {
    if state.mover == TIGERS && state.taken <= 1 { 400_000 } else { 50_000 }
}

pub(crate) fn search(game: &Game<Hunt>, choices: &[Action], task: &Task, meter: &mut Meter) -> Found<Action> {
    let choices = BOOK.narrow(&game.rules, &game.state, choices);
    let choices = choices.into_iter().map(|choice| (choice, leaning(game, choice))).collect();
    duel::search_by(game, choices, task, meter, |state| {
        let (rules, sign) = (&game.rules, if state.mover == game.state.mover { 1 } else { -1 });
        sign * blend(sign * NETWORK.for_mover(rules, state), || sign * rules.evaluate(state, task.weights))
    })
}

/// For the side that searches. To the network one safe draw is like another, so it would give goats away,
/// and never win. So the weights have their say, but never make what is safe look worse than what is not.
#[inline]
fn blend(by_network: i32, by_weights: impl FnOnce() -> i32) -> i32 {
    if by_network <= -SAFE {
        return by_network;
    }
    match by_network - 2 * by_network.min(SAFE) / 3 + by_weights() {
        ahead @ 0.. => ahead,
        behind => SAFE * behind / (SAFE - behind),
    }
}

/// In a safe draw, a move appeals by the share of the replies that seem to lose.
fn leaning(game: &Game<Hunt>, choice: Action) -> Leaning {
    let (rules, mut after) = (&game.rules, game.clone());
    after.apply(choice, &mut ());
    let (replies, length) = (after.legal(), after.history.len());
    let loses = |&&reply: &&Action| {
        let mut state = after.state;
        after.history.truncate(length);
        rules.apply(&mut state, reply, &mut after.history, &mut ());
        match state.outcome {
            Some(outcome) => outcome.winners.contains(game.state.mover),
            None => NETWORK.for_mover(rules, &state) >= LIKELY_WIN,
        }
    };
    let bonus = BEST_TRAP * replies.iter().filter(loses).count() as i32 / replies.len().max(1) as i32;
    Leaning { bonus, within: -SAFE / 2..LIKELY_WIN }
}

/// The board's points are numbered row by row, so its mirror image has each row backwards.
#[inline]
fn mirror(points: Points) -> Points {
    const ROWS: [(u32, u32); 5] = [(0, 1), (1, 7), (7, 13), (13, 19), (19, 23)];
    let backwards = points.0.reverse_bits();
    Points(
        ROWS.iter()
            .map(|(start, end)| backwards >> (u64::BITS - start - end) & ((1 << end) - (1 << start)))
            .sum(),
    )
}

/// The same one of a position and its mirror image, whichever is given, and whether it is the image.
#[inline]
fn upright(state: &State) -> (State, bool) {
    let (tigers, goats) = (mirror(state.tigers), mirror(state.goats));
    let is_mirrored = (tigers.0, goats.0) < (state.tigers.0, state.goats.0);
    (if is_mirrored { State { tigers, goats, ..*state } } else { *state }, is_mirrored)
}
