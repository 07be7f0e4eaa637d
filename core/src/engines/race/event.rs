use super::{Step, Throw};
use crate::Seat;

/// One thing that an action did. Where pawns are concerned, `seat` is their owner and steps are its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    Thrown {
        seat: Seat,
        throw: Throw,
    },
    /// The same seat throws next, keeping any numbers that are unspent.
    ThrowAgain {
        seat: Seat,
    },
    Passed {
        seat: Seat,
        why: WhyNot,
    },
    /// One for each waiting pawn that came to the first step.
    Entered {
        seat: Seat,
    },
    /// One pawn, or two together. [`Race::route`](super::Race::route) gives the steps between.
    Moved {
        seat: Seat,
        from: Step,
        to: Step,
        pawns: u8,
    },
    /// One for each pawn cut. It goes `back_to` a step, or else off the board: to wait in a square race, and
    /// for good in Taabla.
    Cut {
        seat: Seat,
        at: Step,
        back_to: Option<Step>,
        by: Seat,
    },
    /// Square races: a seat's first cut lets its pawns turn inward.
    FirstCut {
        seat: Seat,
    },
    /// The pawns that just moved have reached the last step.
    Finished {
        seat: Seat,
        pawns: u8,
    },
    /// That was the seat's last pawn.
    AllFinished {
        seat: Seat,
    },
    /// Square races: two pawns became a gatti. Their move follows.
    Bonded {
        seat: Seat,
        at: Step,
    },
    /// Square races: three top throws in a row await `keep` or `void`.
    CallDue {
        seat: Seat,
        number: u8,
    },
    Kept {
        seat: Seat,
        number: u8,
    },
    /// Three top throws were struck out.
    Struck {
        seat: Seat,
        number: u8,
    },
    /// Three top throws ended the turn, and every unspent number was struck out.
    TurnLost {
        seat: Seat,
        number: u8,
    },
    /// Paramapadam: the pawn that just moved went on up a ladder.
    Climbed {
        seat: Seat,
        from: Step,
        to: Step,
    },
    /// Paramapadam: the pawn that just moved went down a snake.
    Slid {
        seat: Seat,
        from: Step,
        to: Step,
    },
    /// Chausar: two pawns on step 17 gained the seat *juda*: guarded pairs, pair moves and extra throws.
    Juda {
        seat: Seat,
    },
    /// Taabla: the bird that just moved has reached the far row.
    Locked {
        seat: Seat,
        at: Step,
    },
    /// Taabla: the seat was due to throw, but no throw could move any of its birds.
    Skipped {
        seat: Seat,
    },
}

words! {
    /// Why a move is illegal, or a seat must pass. An earlier value explains a pass better than a later.
    #[non_exhaustive]
    pub enum WhyNot {
        /// Chausar: a finished partner sits out four turns.
        Resting = "resting",
        /// Taabla: the throw was a blank.
        Blank = "blank",
        /// Square races: a single pawn cannot pass, or cut, an opposing gatti.
        Gatti = "gatti",
        /// Cross races: a single pawn cannot land on a guarded pair.
        Guarded = "guarded",
        /// The seat's own pawn is on that square.
        OwnPawn = "own-pawn",
        /// Pagade: a square holds at most two of a seat's pawns.
        SquareFull = "square-full",
        /// Taabla: a locked bird is on that square.
        LockedBird = "locked-bird",
        /// A pawn comes in only with a 1.
        NeedsOne = "needs-one",
        NeedsOneOrFive = "needs-one-or-five",
        /// Pawns come in only with one of the two top throws.
        NeedsTop = "needs-top",
        /// Taabla: a bird's first move needs a Tabl.
        NeedsTabl = "needs-tabl",
        /// The last step must be reached exactly.
        Overshoots = "overshoots",
        /// A pair moves half of an even number.
        NeedsEven = "needs-even",
        /// Pagade: the second number must move a different pawn.
        SamePawn = "same-pawn",
        /// Chausar: a pawn in the centre must come out first.
        BringOut = "bring-out",
        /// Taabla: this half would leave the other unplayable, and the whole throw can be used.
        WholeThrow = "whole-throw",
        /// Pagade: a pair moves only on a double.
        NeedsDouble = "needs-double",
        /// Chausar: a pair moves together only with juda.
        NeedsJuda = "needs-juda",
        /// Chausar: a pair leaves step 17 only while another pawn is beyond it.
        NeedsLeader = "needs-leader",
        /// Square races: pawns bond only on an inner step, and only with `gatti=on`.
        CannotBond = "cannot-bond",
        /// Square races: a gatti moves only together.
        Bonded = "bonded",
        /// The pawn has finished, or the bird is locked.
        Finished = "finished",
        /// The mover has no such pair there.
        NoPair = "no-pair",
        /// The mover has no pawn there.
        NoPawn = "no-pawn",
        /// That number has not been thrown, or is spent.
        NoNumber = "no-number",
        /// A throw or a call comes before any move.
        ThrowFirst = "throw-first",
    }
}
