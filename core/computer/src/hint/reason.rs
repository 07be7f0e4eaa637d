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
    /// No tiger can jump the goat next turn.
    GoatIsSafe,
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
    /// A bird makes its first move, after which any throw moves it.
    LeavesNest,
    ReachesSafety,
    /// Makes a gatti or a jodi, or gains juda.
    Pairs,
    /// One throw could have cut the pawn, and now none can.
    Escapes,
    OnlyMove,
    /// Proved: with best play the game is a draw.
    HoldsDraw,
    /// Proved: the other side can win, and no move puts that off for longer.
    HoldsOut,
    /// Proved: with best play the game ends so many seeds behind, and no move does better.
    LosesLeast {
        seeds: u32,
    },
    /// Whatever the reply, the next move can take at least so many.
    SetsUp {
        seeds: u32,
    },
    /// No move leaves more seeds in the mover's row.
    KeepsSeeds,
    /// Proved: a goat is caught, or a mill made, within two more moves.
    ForcesCatch,
    ForcesMill,
    /// A tiger that had no move has one.
    FreesTiger,
    /// A goat that could be jumped still can.
    KeepsThreat,
    /// The tiger stands beside more goats than it did.
    Stalks,
    /// No move leaves the mover more room.
    KeepsRoom,
    /// The other side can make no line next turn, as it could after some other move.
    AllowsNoLine,
    /// The other side cannot force a line within two or three moves, as it could after some other move.
    AvoidsTrap,
    /// No move leaves the goats fewer moves after which none can be jumped.
    Squeezes,
    /// The tigers have as many steps as they had.
    Waits,
    /// No move ends where more lines meet.
    Crossroads,
    /// Every move leaves a goat that can be jumped.
    NoneSafe,
    /// Each soldier that can be jumped next turn can be answered by a jump.
    Trades,
    /// One throw could now cut a pawn that was out of reach.
    Chases,
    /// No move leaves fewer pawns within reach of a throw.
    LeastRisk,
    /// The pawn that moves is furthest on, or furthest back.
    LeadsOn,
    BringsUp,
    /// Nothing happens at once; the search likes what follows.
    LooksBest,
}

impl Reason {
    /// Whether a proof of what follows says more.
    pub(super) fn is_slight(self) -> bool {
        use Reason::*;
        matches!(
            self,
            LeavesOnly { .. } | HemsIn | GainsRoom | OutOfReach | GoatIsSafe | OnlyMove | LooksBest
        )
    }
}
