//! A good move, and a reason for it that is true of the board.

mod points;
mod races;
mod sowing;

use std::sync::atomic::AtomicBool;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use thinnai_core::{Game, LiveGame, Rules, with_live_game};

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

/// Why a move is good. All but [`Reason::LooksBest`] are read off the move itself, or proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    WinsNow,
    /// Proved, whatever the other side does.
    ForcesWin,
    /// Proved: with best play the game ends so many seeds ahead.
    EndsAhead {
        seeds: u32,
    },
    /// The sowing ends before an empty pit, and takes these from beyond it.
    TakesBeyond {
        seeds: u32,
    },
    /// The last seed falls in an empty pit, and takes these from the one opposite.
    TakesOpposite {
        seeds: u32,
    },
    MakesPasu {
        seeds: u32,
    },
    /// The sowing ends with a new claim on a Kasi.
    ClaimsKasi,
    /// The most that the reply can gain, where another move would leave it more.
    LeavesOnly {
        seeds: u32,
    },
    /// Takes a soldier or a bird.
    Takes,
    TakesGoat,
    /// The piece that moves could have been jumped, and now cannot.
    GoatFlees,
    SoldierFlees,
    /// Another piece could have been jumped, and now cannot.
    ShieldsGoat,
    ShieldsSoldier,
    /// There will be something new to jump next turn.
    Threatens,
    CornersTiger,
    /// The other side is left with fewer moves.
    HemsIn,
    /// The mover will have more moves.
    GainsRoom,
    /// Nothing can jump or cut the piece next turn.
    OutOfReach,
    MakesMill,
    BlocksMill,
    /// There will be so many points on which to make a mill next turn.
    PreparesMill {
        ways: u32,
    },
    /// Three-in-a-row: the other side has fewer points on which to win next turn.
    BlocksLine,
    /// Three-in-a-row: there will be so many points on which to win next turn.
    PreparesLine {
        ways: u32,
    },
    Revives,
    /// Sends a pawn back.
    Cuts,
    /// A first cut, which opens the way inward.
    FirstCut,
    /// A pawn finishes, or a bird locks.
    Finishes,
    Enters,
    ReachesSafety,
    /// Makes a gatti or a jodi, or gains juda.
    Pairs,
    /// One throw could have cut the pawn, and now none can.
    Escapes,
    OnlyMove,
    /// Nothing happens at once; the search likes what follows.
    LooksBest,
}

impl Reason {
    /// Whether a proof of what follows says more.
    fn is_slight(self) -> bool {
        use Reason::*;
        matches!(self, LeavesOnly { .. } | HemsIn | GainsRoom | OutOfReach | OnlyMove | LooksBest)
    }
}

pub(crate) trait Explain: Rules {
    /// What is good in an action, going by the board before and after it.
    fn explain(before: &Game<Self>, action: Self::Action, after: &Game<Self>) -> Option<Reason>;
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
    let nodes = game.rules.expert_budget();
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
        reason if !reason.is_slight() || !found.exact || found.score <= 0 => reason,
        _ if is_decided(found.score) => Reason::ForcesWin,
        _ => Reason::EndsAhead { seeds: (found.score / PIECE) as u32 },
    };
    Hint { action: found.action.to_string(), reason, perfect: found.exact }
}

/// The first reason that holds.
fn first<const N: usize>(reasons: [(bool, Reason); N]) -> Option<Reason> {
    reasons.into_iter().find_map(|(holds, reason)| holds.then_some(reason))
}
