//! What an action does, in the terms that lessons teach.

use thinnai_core::engines::race::{self, Race};
use thinnai_core::engines::{hunt, mills, soldiers, sowing};
use thinnai_core::{Ending, Game, LiveGame, Next, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Sow,
    Relay,
    Capture,
    CaptureTwice,
    Pasu,
    /// A new claim on a Kasi.
    Claim,
    /// A lifting after a capture.
    SowOn,
    Gather,
    Place,
    Step,
    TigerStep,
    Fly,
    JumpBack,
    JumpOn,
    Revive,
    /// A second choice in one turn.
    GoOn,
    /// A move after two throws in one turn.
    ThrowAgain,
    Enter,
    Safe,
    Inward,
    Bond,
    Pair,
    Juda,
    Finish,
    /// Up a ladder.
    Climb,
    /// Down a snake.
    Slide,
    /// A move with the sum of two dice.
    Sum,
    /// A move with a throw of one number.
    Single,
    /// A move after a throw of two large halves.
    Halves,
    Win,
    Corner,
}

/// One action, looked at before it is played.
pub struct Sight {
    pub deeds: Vec<Deed>,
    /// How many touches it takes.
    pub touches: usize,
    pub next: Next,
}

/// What the mover has already done this turn.
#[derive(Clone, Copy, Default)]
pub struct SoFar {
    pub choices: usize,
    pub throws: usize,
}

/// Looks at a legal choice.
pub fn look_at(game: &LiveGame, action: &str, so_far: SoFar) -> Option<Sight> {
    let mut sight = match game {
        LiveGame::Sowing(game) => watch(game, action, |_, events| sown(events)),
        LiveGame::Hunt(game) => watch(game, action, |_, events| events.iter().map(hunted).collect()),
        LiveGame::Mills(game) => watch(game, action, |_, events| events.iter().filter_map(milled).collect()),
        LiveGame::Soldiers(game) => watch(game, action, |_, events| {
            let mut deeds: Vec<_> = events.iter().flat_map(fought).collect();
            deeds.extend((so_far.choices > 0 && deeds.contains(&Deed::Capture)).then_some(Deed::JumpOn));
            deeds
        }),
        LiveGame::SquareRace(game) => watch(game, action, |action, events| {
            let first_inner = game.rules.board.first_inner();
            let turns_in = |event: &race::Event| match event {
                race::Event::Moved { from, to, .. } => *from < first_inner && *to >= first_inner,
                _ => false,
            };
            let mut deeds = raced(game, action, events);
            deeds.extend(events.iter().any(turns_in).then_some(Deed::Inward));
            deeds
        }),
        LiveGame::CrossRace(game) => watch(game, action, |action, events| raced(game, action, events)),
        LiveGame::Birds(game) => watch(game, action, |action, events| raced(game, action, events)),
        LiveGame::Ladders(game) => watch(game, action, |action, events| raced(game, action, events)),
        LiveGame::ThreeInARow(game) => {
            watch(game, action, |_, events| events.iter().filter_map(milled).collect())
        }
        _ => None,
    }?;
    if !matches!(game, LiveGame::Sowing(_)) {
        sight.touches = 2;
    }
    let acts = !sight.deeds.is_empty();
    sight.deeds.extend((acts && so_far.choices > 0).then_some(Deed::GoOn));
    sight.deeds.extend((acts && so_far.throws > 1).then_some(Deed::ThrowAgain));
    if let (Some(outcome), Some(mover)) = (sight.next.outcome(), game.next().seat()) {
        match outcome.reason {
            _ if !outcome.winners.contains(mover) => {}
            // These depend on the moves before, which a lesson's position leaves out.
            Ending::Repetition | Ending::Quiet => {}
            Ending::Blocked if mover == hunt::GOATS => sight.deeds.push(Deed::Corner),
            Ending::Blocked => {}
            _ => sight.deeds.push(Deed::Win),
        }
    }
    Some(sight)
}

fn watch<R: Rules>(
    game: &Game<R>,
    action: &str,
    name: impl FnOnce(R::Action, &[R::Event]) -> Vec<Deed>,
) -> Option<Sight> {
    let action = action.parse().ok()?;
    let (mut after, mut events) = (game.clone(), Vec::new());
    after.apply(action, &mut events);
    Some(Sight { deeds: name(action, &events), touches: events.len(), next: after.next() })
}

fn sown(events: &[sowing::Event]) -> Vec<Deed> {
    let mut deeds = Vec::new();
    for (place, event) in events.iter().enumerate() {
        let follows_capture = matches!(events[..place], [.., sowing::Event::Captured { .. }]);
        let deed = match event {
            sowing::Event::Lifted { .. } if deeds.is_empty() => Deed::Sow,
            sowing::Event::Lifted { .. } if follows_capture => Deed::SowOn,
            sowing::Event::Lifted { .. } => Deed::Relay,
            sowing::Event::Claimed { is_new: true, .. } => Deed::Claim,
            sowing::Event::Captured { .. } if follows_capture => Deed::CaptureTwice,
            sowing::Event::Captured { .. } => Deed::Capture,
            sowing::Event::Pasu { .. } => Deed::Pasu,
            sowing::Event::RoundEnded { why } if *why != Ending::Quiet => Deed::Gather,
            _ => continue,
        };
        if !deeds.contains(&deed) {
            deeds.push(deed);
        }
    }
    deeds
}

fn hunted(event: &hunt::Event) -> Deed {
    match event {
        hunt::Event::Placed { .. } => Deed::Place,
        hunt::Event::Stepped { seat: hunt::GOATS, .. } => Deed::Step,
        hunt::Event::Stepped { .. } => Deed::TigerStep,
        hunt::Event::Jumped { .. } => Deed::Capture,
    }
}

fn milled(event: &mills::Event) -> Option<Deed> {
    match event {
        mills::Event::Placed { .. } => Some(Deed::Place),
        mills::Event::Moved { flew, .. } => Some(if *flew { Deed::Fly } else { Deed::Step }),
        mills::Event::Mill { .. } => None,
        mills::Event::Removed { .. } => Some(Deed::Capture),
    }
}

fn fought(event: &soldiers::Event) -> Vec<Deed> {
    match *event {
        soldiers::Event::Stepped { .. } => vec![Deed::Step],
        soldiers::Event::Jumped { seat, from, to, .. } if soldiers::behind(seat, from).contains(to) => {
            vec![Deed::Capture, Deed::JumpBack]
        }
        soldiers::Event::Jumped { .. } => vec![Deed::Capture],
        soldiers::Event::Revived { .. } => vec![Deed::Revive],
        _ => Vec::new(),
    }
}

fn raced<R: Race>(game: &Game<R>, action: race::Action, events: &[race::Event]) -> Vec<Deed> {
    let mut deeds = Vec::new();
    for event in events {
        match *event {
            race::Event::Moved { seat, to, .. } => {
                deeds.push(Deed::Step);
                let sheltered = game.rules.is_safe(game.rules.square(seat, to)) && to < game.rules.ends().1;
                deeds.extend(sheltered.then_some(Deed::Safe));
            }
            race::Event::Entered { .. } => deeds.push(Deed::Enter),
            race::Event::Cut { .. } => deeds.push(Deed::Capture),
            race::Event::Bonded { .. } => deeds.push(Deed::Bond),
            race::Event::Climbed { .. } => deeds.push(Deed::Climb),
            race::Event::Slid { .. } => deeds.push(Deed::Slide),
            race::Event::Juda { .. } => deeds.push(Deed::Juda),
            race::Event::Finished { .. } | race::Event::Locked { .. } => deeds.push(Deed::Finish),
            _ => {}
        }
    }
    match (action, &game.rules.unspent(&game.state)[..]) {
        (race::Action::Pair { .. }, _) => deeds.push(Deed::Pair),
        (race::Action::Move { .. }, &[first, second]) if first == second && first > 1 => {
            deeds.push(Deed::Halves);
        }
        (race::Action::Move { by, .. }, &[first, second]) if by == first + second => deeds.push(Deed::Sum),
        (race::Action::Move { .. }, [_]) => deeds.push(Deed::Single),
        _ => {}
    }
    deeds
}
