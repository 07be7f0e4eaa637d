//! Games with dice: expectimax over every throw by its weight. No throw is ever drawn, so none is foreseen.

mod course;
mod search;

pub(crate) use course::Course;
pub(crate) use search::search;
use thinnai_core::Seat;
use thinnai_core::engines::race::{Race, Step};

/// Values are in tenths of a step.
pub(crate) const STEP: i32 = 10;

/// The usual [`Racer::prize`].
pub(crate) const PRIZE: i32 = crate::duel::WIN / 4;

/// What the search needs to know of an engine. The first two weights are the share, in hundredths, of a
/// pawn's worth that its danger costs: when another seat throws next, and when its own does.
pub(crate) trait Racer: Race {
    /// Whether a pawn that is cut never comes back.
    const CUT_FOR_GOOD: bool = false;

    /// Where each of a seat's pawns on the board is, rearmost first.
    fn steps(&self, state: &Self::State, seat: Seat) -> impl Iterator<Item = Step>;

    /// What a seat would lose if its pawn on `step` were cut.
    fn worth(&self, state: &Self::State, seat: Seat, step: Step, weights: &[i32]) -> i32;

    /// What a seat has gained that no cut takes away.
    fn rights(&self, _state: &Self::State, _seat: Seat, _weights: &[i32]) -> i32 {
        0
    }

    /// What a win is worth: more than any lead, or the computer would put it off.
    fn prize(&self) -> i32 {
        PRIZE
    }

    /// Whether a pawn is out of a single pawn's reach, though its square is not safe.
    fn is_guarded(&self, state: &Self::State, seat: Seat, step: Step) -> bool;

    /// Whether a piece has yet to make its first move, for which it needs a certain throw.
    fn is_nesting(&self, _state: &Self::State, _seat: Seat, _step: Step) -> bool {
        false
    }

    /// The length of the ring, while a seat's pawns must circle it.
    fn lap(&self, _state: &Self::State, _seat: Seat) -> Option<u8> {
        None
    }
}
