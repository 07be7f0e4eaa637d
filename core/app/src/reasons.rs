use thinnai_computer::live::Reason;

use crate::prelude::*;

/// Why a hint's move is good, in a line.
pub fn reason(words: Words, reason: Reason) -> String {
    let id = match reason {
        Reason::EndsAhead { seeds } => return say!(words, msg::TEACH_ENDS_AHEAD, seeds = seeds),
        Reason::TakesBeyond { seeds } => return say!(words, msg::TEACH_TAKES_BEYOND, seeds = seeds),
        Reason::TakesOpposite { seeds } => return say!(words, msg::TEACH_TAKES_OPPOSITE, seeds = seeds),
        Reason::MakesPasu { seeds } => return say!(words, msg::TEACH_MAKES_PASU, seeds = seeds),
        Reason::LeavesOnly { seeds: 0 } => msg::TEACH_LEAVES_NOTHING,
        Reason::LeavesOnly { seeds } => return say!(words, msg::TEACH_LEAVES_ONLY, seeds = seeds),
        Reason::PreparesMill { ways } | Reason::PreparesLine { ways } => {
            return say!(words, msg::TEACH_PREPARES_MILL, ways = ways);
        }
        Reason::LosesLeast { seeds } => return say!(words, msg::TEACH_LOSES_LEAST, seeds = seeds),
        Reason::SetsUp { seeds } => return say!(words, msg::TEACH_SETS_UP, seeds = seeds),
        Reason::WinsNow => msg::TEACH_WINS_NOW,
        Reason::ForcesWin => msg::TEACH_FORCES_WIN,
        Reason::Takes => msg::TEACH_TAKES,
        Reason::TakesGoat => msg::TEACH_TAKES_GOAT,
        Reason::SoldierFlees => msg::TEACH_SOLDIER_FLEES,
        Reason::GoatFlees => msg::TEACH_GOAT_FLEES,
        Reason::ShieldsSoldier => msg::TEACH_SHIELDS_SOLDIER,
        Reason::ShieldsGoat => msg::TEACH_SHIELDS_GOAT,
        Reason::Threatens => msg::TEACH_THREATENS,
        Reason::CornersTiger => msg::TEACH_CORNERS_TIGER,
        Reason::HemsIn => msg::TEACH_HEMS_IN,
        Reason::GainsRoom => msg::TEACH_GAINS_ROOM,
        Reason::OutOfReach => msg::TEACH_OUT_OF_REACH,
        Reason::GoatIsSafe => msg::TEACH_GOAT_IS_SAFE,
        Reason::MakesMill => msg::TEACH_MAKES_MILL,
        Reason::BlocksMill | Reason::BlocksLine => msg::TEACH_BLOCKS_MILL,
        Reason::Revives => msg::TEACH_REVIVES,
        Reason::Cuts => msg::TEACH_CUTS,
        Reason::FirstCut => msg::TEACH_FIRST_CUT,
        Reason::Finishes => msg::TEACH_FINISHES,
        Reason::Enters => msg::TEACH_ENTERS,
        Reason::LeavesNest => msg::TEACH_LEAVES_NEST,
        Reason::ReachesSafety => msg::TEACH_REACHES_SAFETY,
        Reason::Pairs => msg::TEACH_PAIRS,
        Reason::Escapes => msg::TEACH_ESCAPES,
        Reason::OnlyMove => msg::TEACH_ONLY_MOVE,
        Reason::ClaimsKasi => msg::TEACH_CLAIMS_KASI,
        Reason::HoldsDraw => msg::TEACH_HOLDS_DRAW,
        Reason::HoldsOut => msg::TEACH_HOLDS_OUT,
        Reason::KeepsSeeds => msg::TEACH_KEEPS_SEEDS,
        Reason::ForcesCatch => msg::TEACH_FORCES_CATCH,
        Reason::ForcesMill => msg::TEACH_FORCES_MILL,
        Reason::FreesTiger => msg::TEACH_FREES_TIGER,
        Reason::KeepsThreat => msg::TEACH_KEEPS_THREAT,
        Reason::Stalks => msg::TEACH_STALKS,
        Reason::KeepsRoom => msg::TEACH_KEEPS_ROOM,
        Reason::AllowsNoLine => msg::TEACH_ALLOWS_NO_LINE,
        Reason::AvoidsTrap => msg::TEACH_AVOIDS_TRAP,
        Reason::Squeezes => msg::TEACH_SQUEEZES,
        Reason::Waits => msg::TEACH_WAITS,
        Reason::Crossroads => msg::TEACH_CROSSROADS,
        Reason::NoneSafe => msg::TEACH_NONE_SAFE,
        Reason::Trades => msg::TEACH_TRADES,
        Reason::Chases => msg::TEACH_CHASES,
        Reason::LeastRisk => msg::TEACH_LEAST_RISK,
        Reason::LeadsOn => msg::TEACH_LEADS_ON,
        Reason::BringsUp => msg::TEACH_BRINGS_UP,
        _ => msg::TEACH_LOOKS_BEST,
    };
    say!(words, id)
}
