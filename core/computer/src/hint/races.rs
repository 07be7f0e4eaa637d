use thinnai_core::Game;
use thinnai_core::engines::ladders::Ladders;
use thinnai_core::engines::race::{Action, Event};

use super::{Explain, Reason, first};
use crate::race::{Course, Racer};

impl<R: Racer> Explain for R {
    fn explain(before: &Game<R>, action: Action, after: &Game<R>) -> Option<Reason> {
        let (rules, events) = (&before.rules, before.preview(action));
        let any = |is: fn(&Event) -> bool| events.iter().any(is);
        let told = first([
            (any(|event| matches!(event, Event::FirstCut { .. })), Reason::FirstCut),
            (
                any(|event| matches!(event, Event::Cut { .. })),
                if R::CUT_FOR_GOOD { Reason::Takes } else { Reason::Cuts },
            ),
            (any(|event| matches!(event, Event::Finished { .. } | Event::Locked { .. })), Reason::Finishes),
            (any(|event| matches!(event, Event::Entered { .. })), Reason::Enters),
            (any(|event| matches!(event, Event::Bonded { .. } | Event::Juda { .. })), Reason::Pairs),
        ]);
        let moved = events.iter().find_map(|event| match *event {
            Event::Moved { seat, from, to, pawns } => Some((seat, from, to, pawns)),
            _ => None,
        });
        told.or_else(|| {
            let (seat, from, to, pawns) = moved?;
            let course = Course::new(rules);
            let was_in_danger = course.is_in_danger(rules, &before.state, seat, from);
            let is_in_danger = course.is_in_danger(rules, &after.state, seat, to);
            first([
                (rules.is_safe(rules.square(seat, to)), Reason::ReachesSafety),
                (pawns == 1 && rules.is_guarded(&after.state, seat, to), Reason::Pairs),
                (was_in_danger && !is_in_danger, Reason::Escapes),
                (!is_in_danger, Reason::OutOfReach),
            ])
        })
    }
}

impl Explain for Ladders {
    fn explain(_: &Game<Self>, _: Action, _: &Game<Self>) -> Option<Reason> {
        None
    }
}
