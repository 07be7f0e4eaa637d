use thinnai_core::Game;
use thinnai_core::engines::sowing::{Action, Event, Sowing};

use super::{Choice, Explain, Reason, first, following};
use crate::engines::seeds_gained;

impl Explain for Sowing {
    fn explain(before: &Game<Self>, action: Action, _: &Game<Self>) -> Option<Reason> {
        let mover = before.state.mover;
        let (mut beyond, mut opposite, mut pasu) = (0, 0, 0);
        let mut claims = false;
        for event in before.preview(action) {
            match event {
                Event::Captured { seeds, patted: Some(_), .. } => beyond += u32::from(seeds),
                Event::Captured { seeds, patted: None, .. } => opposite += u32::from(seeds),
                Event::Pasu { seeds, to, .. } if to == mover => pasu += u32::from(seeds),
                Event::Claimed { is_new, .. } => claims = is_new,
                _ => {}
            }
        }
        let left_by = |action| {
            let mut game = before.clone();
            game.apply(action, &mut ());
            let replies = game.legal().into_iter().filter(|_| game.state.mover != mover);
            replies.map(|reply| seeds_gained(&game, reply)).max()
        };
        let most_left = before.legal().into_iter().filter_map(left_by).max();
        let left = left_by(action).filter(|&left| Some(left) < most_left);
        first([
            (claims, Reason::ClaimsKasi),
            (pasu > beyond + opposite, Reason::MakesPasu { seeds: pasu }),
            (beyond > 0, Reason::TakesBeyond { seeds: beyond }),
            (opposite > 0, Reason::TakesOpposite { seeds: opposite }),
            (left.is_some(), Reason::LeavesOnly { seeds: left.unwrap_or(0) }),
        ])
    }

    fn explain_quiet(choice: &Choice<Self>) -> Option<Reason> {
        let mover = choice.before.state.mover;
        let most_for_mover = |game: &Game<Self>| {
            let moves = game.legal().into_iter().filter(|_| game.state.mover == mover);
            moves.map(|action| seeds_gained(game, action)).max().unwrap_or(0)
        };
        let seeds = match choice.after.state.mover == mover {
            true => most_for_mover(choice.after),
            false => following(choice.after).map(|game| most_for_mover(&game)).min().unwrap_or(0),
        };
        first([
            (seeds > 0, Reason::SetsUp { seeds }),
            (choice.excels(|game| game.rules.seeds_in_row(&game.state, mover)), Reason::KeepsSeeds),
        ])
    }
}
