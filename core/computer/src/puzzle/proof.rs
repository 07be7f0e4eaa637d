//! Proofs by trying everything: nothing here is estimated or pruned on a guess.

use thinnai_core::engines::hunt::{self, GOATS, Hunt};
use thinnai_core::engines::mills::{self, Mills};
use thinnai_core::engines::three_in_a_row::{self, ThreeInARow};
use thinnai_core::{Game, History, Next, Rules, Seat};

/// An engine with something that one side can force.
pub trait Forcing: Rules {
    /// Whether the action just played has reached the puzzle's aim for `seat`.
    fn is_reached(state: &Self::State, seat: Seat) -> bool;
}

impl Forcing for Hunt {
    fn is_reached(state: &hunt::State, seat: Seat) -> bool {
        match seat {
            GOATS => state.outcome.is_some_and(|outcome| outcome.winners.contains(GOATS)),
            // Only a jump leaves the goats to move with no quiet turn counted.
            _ => state.mover == GOATS && state.quiet == 0,
        }
    }
}

impl Forcing for Mills {
    fn is_reached(state: &mills::State, seat: Seat) -> bool {
        state.removing && state.mover == seat
    }
}

impl Forcing for ThreeInARow {
    fn is_reached(state: &three_in_a_row::State, seat: Seat) -> bool {
        state.outcome.is_some_and(|outcome| outcome.winners.contains(seat))
    }
}

/// Whether `seat` reaches the aim within `moves` more moves of its own, whatever the other side does.
pub fn is_forced<R: Forcing>(game: &Game<R>, seat: Seat, moves: u8) -> bool {
    // Each of the solver's moves may be answered by a move and a removal.
    let mut lists = vec![Vec::with_capacity(64); 3 * usize::from(moves) + 3];
    forces(&game.rules, &game.state, &mut game.history.clone(), seat, moves, &mut lists)
}

fn forces<R: Forcing>(
    rules: &R,
    state: &R::State,
    history: &mut History,
    seat: Seat,
    moves: u8,
    lists: &mut [Vec<R::Action>],
) -> bool {
    if R::is_reached(state, seat) {
        return true;
    }
    let (Next::Choose(mover), 1.., [actions, deeper @ ..]) = (rules.next(state), moves, lists) else {
        return false;
    };
    rules.actions(state, actions);
    let (length, is_ours) = (history.len(), mover == seat);
    let holds = |&action: &R::Action| {
        let mut next = *state;
        history.truncate(length);
        rules.apply(&mut next, action, history, &mut ());
        forces(rules, &next, history, seat, moves - u8::from(is_ours), deeper)
    };
    if is_ours { actions.iter().any(holds) } else { actions.iter().all(holds) }
}

fn after<R: Rules>(game: &Game<R>, action: R::Action) -> Game<R> {
    let mut game = game.clone();
    game.apply(action, &mut ());
    game
}

/// The mover's actions that force the aim within `moves`, this one included.
pub fn answers<R: Forcing>(game: &Game<R>, moves: u8) -> Vec<String> {
    let Some(seat) = game.next().seat().filter(|_| moves > 0) else { return Vec::new() };
    let works = |&action: &R::Action| is_forced(&after(game, action), seat, moves - 1);
    game.legal().into_iter().filter(works).map(|action| action.to_string()).collect()
}

/// The mover's action that holds off the other side's aim the longest, looking `moves` ahead.
pub fn defence<R: Forcing>(game: &Game<R>, moves: u8) -> Option<String> {
    let solver = game.next().seat()?.other();
    let lasts = |&action: &R::Action| {
        let game = after(game, action);
        (0..=moves).take_while(|&moves| !is_forced(&game, solver, moves)).count()
    };
    game.legal().into_iter().max_by_key(lasts).map(|action| action.to_string())
}
