//! A good move, and a reason for it that is true of the board.

mod points;
mod races;
mod reason;
mod sowing;

use std::sync::atomic::AtomicBool;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use thinnai_core::{Game, LiveGame, Rules, with_live_game};

pub use self::reason::Reason;
use crate::duel::{PIECE, is_decided};
use crate::engines::{Found, Mind, analyse};
use crate::think::{ThinkError, require_choice};

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    pub action: String,
    pub reason: Reason,
    /// The game was searched to its end, so no move is better.
    pub perfect: bool,
}

pub(crate) trait Explain: Rules {
    /// What is good in an action, going by the board before and after it.
    fn explain(before: &Game<Self>, action: Self::Action, after: &Game<Self>) -> Option<Reason>;

    /// What is good in an action that changes nothing at once, mostly by comparing it with the others.
    fn explain_quiet(_choice: &Choice<Self>) -> Option<Reason> {
        None
    }
}

/// An action, and the game before and after it.
pub(crate) struct Choice<'a, R: Rules> {
    before: &'a Game<R>,
    action: R::Action,
    after: &'a Game<R>,
}

impl<R: Rules> Choice<'_, R> {
    /// Whether no other action does better by this measure of the game that follows, and some does worse.
    fn excels<M: Ord>(&self, measure: impl Fn(&Game<R>) -> M) -> bool {
        let own = measure(self.after);
        let others: Vec<M> = following(self.before).map(|game| measure(&game)).collect();
        others.iter().all(|other| *other <= own) && others.iter().any(|other| *other < own)
    }
}

/// The game after each legal action.
fn following<R: Rules>(game: &Game<R>) -> impl Iterator<Item = Game<R>> {
    game.legal().into_iter().map(|action| {
        let mut after = game.clone();
        after.apply(action, &mut ());
        after
    })
}

/// The expert's move. Asking twice gives the same one.
pub fn hint(game: &LiveGame, stop: &AtomicBool) -> Result<Hint, ThinkError> {
    require_choice(game.next())?;
    Ok(with_live_game!(game, game => hint_in(game, stop)))
}

fn hint_in<R: Mind + Explain>(game: &Game<R>, stop: &AtomicBool) -> Hint {
    let mut choices = game.legal();
    // Of equal moves the first is chosen, which would always be in one corner.
    choices.shuffle(&mut ChaCha8Rng::seed_from_u64(0));
    let nodes = game.rules.expert_budget(&game.state);
    hint_from(game, analyse(game, &choices, nodes, stop))
}

pub(crate) fn hint_from<R: Mind + Explain>(game: &Game<R>, found: Found<R::Action>) -> Hint {
    let mut after = game.clone();
    after.apply(found.action, &mut ());
    let has_won =
        game.next().seat().zip(after.next().outcome()).is_some_and(|(seat, end)| end.winners.contains(seat));
    let otherwise = if game.legal().len() == 1 { Reason::OnlyMove } else { Reason::LooksBest };
    let reason = match R::explain(game, found.action, &after).unwrap_or(otherwise) {
        _ if has_won => Reason::WinsNow,
        Reason::LooksBest if !found.exact || found.score <= 0 => {
            let quiet = R::explain_quiet(&Choice { before: game, action: found.action, after: &after });
            quiet.or(found.exact.then(|| best_of_a_bad_lot(found.score))).unwrap_or(Reason::LooksBest)
        }
        reason if !reason.is_slight() || !found.exact || found.score <= 0 => reason,
        _ if is_decided(found.score) => Reason::ForcesWin,
        _ => Reason::EndsAhead { seeds: (found.score / PIECE) as u32 },
    };
    Hint { action: found.action.to_string(), reason, perfect: found.exact }
}

/// For a proved score that is no win.
fn best_of_a_bad_lot(score: i32) -> Reason {
    match (score / PIECE).unsigned_abs() {
        _ if is_decided(score) => Reason::HoldsOut,
        0 => Reason::HoldsDraw,
        seeds => Reason::LosesLeast { seeds },
    }
}

/// The first reason that holds.
fn first<const N: usize>(reasons: [(bool, Reason); N]) -> Option<Reason> {
    reasons.into_iter().find_map(|(holds, reason)| holds.then_some(reason))
}
