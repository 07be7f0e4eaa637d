//! What an action did, in a few words, where the next board would not make it plain.

use thinnai_core::engines::{hunt, mills, race, soldiers, sowing};
use thinnai_core::{Game, LiveGame, Rules};

/// What a legal action would do, a phrase for each thing worth telling.
pub fn story(game: &LiveGame, action: &str) -> Vec<String> {
    match game {
        LiveGame::Sowing(game) => tell(game, action, of_sowing),
        LiveGame::Hunt(game) => tell(game, action, |event| match event {
            hunt::Event::Jumped { over, .. } => {
                Some(format!("takes the goat on {}", game.rules.lattice.name(over)))
            }
            _ => None,
        }),
        LiveGame::Mills(game) => tell(game, action, |event| match event {
            mills::Event::Mill { line, .. } => {
                Some(format!("a mill on {}", line.map(|at| game.rules.lattice().name(at)).join(" ")))
            }
            _ => None,
        }),
        LiveGame::Soldiers(game) => tell(game, action, |event| match event {
            soldiers::Event::Jumped { over, .. } => Some(format!("takes {}", game.rules.lattice.name(over))),
            soldiers::Event::MayJumpAgain { .. } => Some("can jump again".into()),
            soldiers::Event::MayRevive { .. } => Some("may put a soldier back".into()),
            _ => None,
        }),
        LiveGame::SquareRace(game) => tell(game, action, of_race),
        LiveGame::CrossRace(game) => tell(game, action, of_race),
        LiveGame::Birds(game) => tell(game, action, of_race),
        LiveGame::Ladders(game) => tell(game, action, of_race),
        _ => Vec::new(),
    }
}

fn tell<R: Rules>(game: &Game<R>, action: &str, phrase: impl Fn(R::Event) -> Option<String>) -> Vec<String> {
    let events = game.parse(action).map(|action| game.preview(action)).unwrap_or_default();
    events.into_iter().filter_map(phrase).collect()
}

fn of_sowing(event: sowing::Event) -> Option<String> {
    use sowing::{Event, Stop};
    Some(match event {
        Event::Pasu { pit, to, .. } => format!("pasu at {pit} for seat {to}"),
        Event::Captured { pit, seeds, .. } => format!("takes {seeds} from {pit}"),
        Event::Stopped { pit, why: Stop::NothingBeyond } => format!("nothing beyond the empty {pit}"),
        Event::Stopped { pit, why: Stop::LastSeedAlone } => format!("the last seed lies alone in {pit}"),
        Event::Stopped { why: Stop::Endless, .. } => format!("stops after {} liftings", sowing::MAX_LIFTINGS),
        Event::Stopped { pit, why: Stop::Kasi } => format!("stops at the Kasi {pit}"),
        Event::Claimed { pit, .. } => format!("claims the Kasi {pit}"),
        Event::KasiShared { pit, seeds, to } => format!("seat {to} gets {seeds} from the Kasi {pit}"),
        Event::Skipped { seat } => format!("seat {seat} has no seeds and is skipped"),
        Event::Again { .. } => "plays again".into(),
        Event::RoundBegan { round } => format!("round {round} begins"),
        _ => return None,
    })
}

fn of_race(event: race::Event) -> Option<String> {
    use race::Event;
    Some(match event {
        Event::ThrowAgain { .. } => "throws again".into(),
        Event::Passed { why, .. } => format!("no move ({})", why.id().replace('-', " ")),
        Event::Cut { seat, .. } => format!("cuts seat {seat}"),
        Event::FirstCut { .. } => "may now turn inward".into(),
        Event::Finished { .. } => "home".into(),
        Event::Bonded { .. } => "a gatti".into(),
        Event::Struck { number, .. } => format!("three {number}s are struck"),
        Event::TurnLost { number, .. } => format!("three {number}s lose the turn"),
        Event::Climbed { to, .. } => format!("up a ladder to {to}"),
        Event::Slid { to, .. } => format!("down a snake to {to}"),
        Event::Juda { .. } => "gains juda".into(),
        Event::Locked { .. } => "locked".into(),
        Event::Skipped { seat } => format!("seat {seat} is done, so the other throws"),
        _ => return None,
    })
}
