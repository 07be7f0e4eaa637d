use crate::Ending;

/// Declares [`EndReason`] as every [`Ending`] and some more.
macro_rules! end_reasons {
    ($($ending:ident = $id:literal,)+ ; $($more:tt)+) => {
        words! {
            /// Exactly why a game ended: an [`Ending`] of the same name, or a special case of one.
            #[non_exhaustive]
            pub enum EndReason { $($ending = $id,)+ $($more)+ }
        }

        impl From<Ending> for EndReason {
            fn from(ending: Ending) -> EndReason {
                match ending { $(Ending::$ending => EndReason::$ending,)+ }
            }
        }

        impl EndReason {
            /// The reason in broad terms.
            pub fn ending(self) -> Ending {
                match self {
                    $(EndReason::$ending => Ending::$ending,)+
                    EndReason::FullBoard => Ending::Blocked,
                    EndReason::ThreeInARow | EndReason::GoalReached | EndReason::LastSquare => Ending::AllFinished,
                }
            }
        }
    };
}

end_reasons! {
    RowEmpty = "row-empty",
    OutOfSeeds = "out-of-seeds",
    GoatsTaken = "goats-taken",
    TwoPieces = "two-pieces",
    AllTaken = "all-taken",
    Blocked = "blocked",
    Repetition = "repetition",
    Quiet = "quiet",
    AllFinished = "all-finished",
    BothDone = "both-done",
    Resigned = "resigned",
    AgreedDraw = "agreed-draw",
    Counted = "counted",
    ;
    ThreeInARow = "three-in-a-row",
    /// Mills: a turn began with no point empty.
    FullBoard = "full-board",
    /// Races: a side has finished as many pawns as `goal` asks, which is fewer than all.
    GoalReached = "goal-reached",
    /// Paramapadam: a pawn has reached the last square.
    LastSquare = "last-square",
}

impl EndReason {
    /// Whether the players ended the game, not the rules.
    pub fn is_agreed(self) -> bool {
        self.ending().is_agreed()
    }
}
