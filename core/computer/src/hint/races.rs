use std::cmp::Reverse;

use thinnai_core::engines::ladders::Ladders;
use thinnai_core::engines::race::{Action, Event};
use thinnai_core::{Game, Seat};

use super::{Choice, Explain, Reason, first};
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
                (rules.is_nesting(&before.state, seat, from), Reason::LeavesNest),
                (!is_in_danger, Reason::OutOfReach),
            ])
        })
    }

    fn explain_quiet(choice @ Choice { before, after, .. }: &Choice<R>) -> Option<Reason> {
        let (rules, seat, course) = (&before.rules, before.next().seat()?, Course::new(&before.rules));
        let in_danger = |game: &Game<R>, seat| {
            rules
                .steps(&game.state, seat)
                .filter(|&step| course.is_in_danger(rules, &game.state, seat, step))
                .count()
        };
        let mut rivals = Seat::all(rules.seats()).filter(|&other| !rules.side(seat).contains(other));
        let from = match choice.action {
            Action::Move { from, .. } | Action::Pair { from, .. } => Some(from),
            _ => None,
        };
        let (last, leader) =
            (rules.steps(&before.state, seat).next()?, rules.steps(&before.state, seat).last()?);
        first([
            (rivals.any(|rival| in_danger(after, rival) > in_danger(before, rival)), Reason::Chases),
            (choice.excels(|game| Reverse(in_danger(game, seat))), Reason::LeastRisk),
            (from == Some(leader) && last < leader, Reason::LeadsOn),
            (from == Some(last) && last < leader, Reason::BringsUp),
        ])
    }
}

impl Explain for Ladders {
    fn explain(_: &Game<Self>, _: Action, _: &Game<Self>) -> Option<Reason> {
        None
    }
}
