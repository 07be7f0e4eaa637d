use std::cmp::Reverse;

use thinnai_core::engines::hunt::{self, GOATS, Hunt, TIGERS};
use thinnai_core::engines::lattice::{Lattice, Point, Points};
use thinnai_core::engines::mills::{self, Mills};
use thinnai_core::engines::soldiers::{self, Soldiers};
use thinnai_core::engines::three_in_a_row::{self, ThreeInARow};
use thinnai_core::{Game, Seat};

use super::{Choice, Explain, Reason, first, following};
use crate::engines::{Reach, winning_points};
use crate::puzzle::is_forced;

/// What a move did for the mover's pieces that could be jumped.
fn rescue(
    from: Option<Point>,
    [before, after]: [Points; 2],
    [flees, shields]: [Reason; 2],
) -> Option<Reason> {
    let has_fled = from.is_some_and(|from| before.contains(from));
    (after.len() < before.len()).then_some(if has_fled { flees } else { shields })
}

fn lines_through(lattice: &Lattice, points: Points) -> usize {
    lattice.lines().iter().filter(|line| line.iter().any(|&point| points.contains(point))).count()
}

impl Explain for Hunt {
    fn explain(before: &Game<Self>, action: hunt::Action, after: &Game<Self>) -> Option<Reason> {
        let (rules, states) = (&before.rules, [before.state, after.state]);
        let (from, to) = match action {
            hunt::Action::Place(to) => (None, to),
            hunt::Action::Step { from, to } => (Some(from), to),
            hunt::Action::Jump { .. } => return Some(Reason::TakesGoat),
        };
        let in_danger = states.map(|state| rules.threatened(&state));
        let free =
            states.map(|state| state.tigers.iter().filter(|&tiger| rules.has_room(&state, tiger)).count());
        let moves = states.map(|state| {
            let state = hunt::State { mover: TIGERS, outcome: None, shuffles: Default::default(), ..state };
            Game { state, ..before.clone() }.legal().len()
        });
        if before.state.mover == GOATS {
            rescue(from, in_danger, [Reason::GoatFlees, Reason::ShieldsGoat]).or(first([
                (free[1] < free[0], Reason::CornersTiger),
                (moves[1] < moves[0], Reason::HemsIn),
                (!in_danger[1].contains(to), Reason::GoatIsSafe),
            ]))
        } else {
            first([
                (!(in_danger[1] - in_danger[0]).is_empty(), Reason::Threatens),
                (moves[1] > moves[0], Reason::GainsRoom),
            ])
        }
    }

    fn explain_quiet(choice @ Choice { before, after, .. }: &Choice<Self>) -> Option<Reason> {
        let is_safe = |game: &Game<Self>| game.rules.threatened(&game.state).is_empty();
        let (hunt::Action::Step { from, to }, TIGERS) = (choice.action, before.state.mover) else {
            return (!following(before).any(|game| is_safe(&game))).then_some(Reason::NoneSafe);
        };
        let tiger_moved_to = |game: &Game<Self>| game.state.tigers - before.state.tigers;
        let reach = |game: &Game<Self>| Reach::of(&game.rules, &game.state);
        let goats_beside = |point| (before.rules.lattice.neighbours(point) & before.state.goats).len();
        first([
            (is_forced(after, TIGERS, 2), Reason::ForcesCatch),
            (reach(after).cornered < reach(before).cornered, Reason::FreesTiger),
            (!reach(after).in_danger.is_empty(), Reason::KeepsThreat),
            (choice.excels(|game| reach(game).steps), Reason::KeepsRoom),
            (choice.excels(|game| Reverse(following(game).filter(is_safe).count())), Reason::Squeezes),
            (goats_beside(to) > goats_beside(from), Reason::Stalks),
            (
                choice.excels(|game| lines_through(game.rules.lattice, tiger_moved_to(game))),
                Reason::Crossroads,
            ),
            (reach(after).steps == reach(before).steps, Reason::Waits),
        ])
    }
}

/// How many moves a seat would have if it were to move, and the points on which it could make a mill.
fn prospects(game: &Game<Mills>, seat: Seat) -> (usize, Points) {
    let state = mills::State { mover: seat, removing: false, outcome: None, ..game.state };
    let game = Game { state, ..game.clone() };
    let mills = game.legal().into_iter().filter_map(|action| {
        let (mills::Action::Place(to) | mills::Action::Move { to, .. } | mills::Action::Remove(to)) = action;
        game.preview(action).iter().any(|event| matches!(event, mills::Event::Mill { .. })).then_some(to)
    });
    let slides =
        state.pieces(seat).iter().map(|from| (game.rules.lattice().neighbours(from) & state.empty()).len());
    (slides.sum(), mills.collect())
}

impl Explain for Mills {
    fn explain(before: &Game<Self>, _: mills::Action, after: &Game<Self>) -> Option<Reason> {
        let seat = before.state.mover;
        let [ours, theirs] =
            [seat, seat.other()].map(|seat| [before, after].map(|game| prospects(game, seat)));
        let (ways, is_new) = (ours[1].1.len() as u32, !(ours[1].1 - ours[0].1).is_empty());
        first([
            (after.state.removing, Reason::MakesMill),
            (theirs[1].1.len() < theirs[0].1.len(), Reason::BlocksMill),
            (is_new, Reason::PreparesMill { ways }),
            (theirs[1].0 + 1 < theirs[0].0, Reason::HemsIn),
            (ours[1].0 > ours[0].0, Reason::GainsRoom),
            (theirs[1].0 < theirs[0].0, Reason::HemsIn),
        ])
    }

    fn explain_quiet(choice @ Choice { before, after, .. }: &Choice<Self>) -> Option<Reason> {
        let seat = before.state.mover;
        first([
            (before.state.removing, Reason::Takes),
            (is_forced(after, seat, 2), Reason::ForcesMill),
            (choice.excels(|game| !is_forced(game, seat.other(), 1)), Reason::AllowsNoLine),
            (choice.excels(|game| !is_forced(game, seat.other(), 2)), Reason::AvoidsTrap),
            (choice.excels(|game| prospects(game, seat).0), Reason::KeepsRoom),
        ])
    }
}

impl Explain for ThreeInARow {
    fn explain(before: &Game<Self>, _: three_in_a_row::Action, after: &Game<Self>) -> Option<Reason> {
        let seat = before.state.mover;
        let [ours, theirs] = [seat, seat.other()]
            .map(|seat| [before, after].map(|game| winning_points(&game.rules, &game.state, seat)));
        first([
            (theirs[1].len() < theirs[0].len(), Reason::BlocksLine),
            (!(ours[1] - ours[0]).is_empty(), Reason::PreparesLine { ways: ours[1].len() as u32 }),
        ])
    }

    fn explain_quiet(choice: &Choice<Self>) -> Option<Reason> {
        let (seat, rival) = (choice.before.state.mover, choice.before.state.mover.other());
        let moved_to = |game: &Game<Self>| game.state.pieces(seat) - choice.before.state.pieces(seat);
        first([
            (choice.excels(|game| !is_forced(game, rival, 1)), Reason::AllowsNoLine),
            (choice.excels(|game| !is_forced(game, rival, 3)), Reason::AvoidsTrap),
            (choice.excels(|game| lines_through(game.rules.lattice(), moved_to(game))), Reason::Crossroads),
        ])
    }
}

impl Explain for Soldiers {
    fn explain(before: &Game<Self>, action: soldiers::Action, after: &Game<Self>) -> Option<Reason> {
        let (from, to) = match action {
            soldiers::Action::Step { from, to } => (from, to),
            soldiers::Action::Jump { .. } => return Some(Reason::Takes),
            soldiers::Action::Revive(_) => return Some(Reason::Revives),
            soldiers::Action::Pass => return None,
        };
        let seat = before.state.mover;
        let prey_of = |seat| {
            [before, after].map(|Game { rules, state, .. }| {
                let jumps = state.pieces(seat).iter().flat_map(|from| rules.jumps(state, seat, from));
                jumps.map(|leap| leap.over).collect::<Points>()
            })
        };
        let (prey, in_danger) = (prey_of(seat), prey_of(seat.other()));
        let revives = (after.state.phase == soldiers::Phase::Revive).then_some(Reason::Revives);
        revives.or(rescue(Some(from), in_danger, [Reason::SoldierFlees, Reason::ShieldsSoldier])).or(first([
            (!(prey[1] - prey[0]).is_empty(), Reason::Threatens),
            (!in_danger[1].contains(to), Reason::OutOfReach),
        ]))
    }

    fn explain_quiet(Choice { before, after, .. }: &Choice<Self>) -> Option<Reason> {
        let seat = before.state.mover;
        let has_lost_one = |game: &Game<Self>| game.state.pieces(seat).len() < after.state.pieces(seat).len();
        let can_answer = |game: Game<Self>| {
            game.state.mover == seat
                && game.legal().iter().any(|action| matches!(action, soldiers::Action::Jump { .. }))
        };
        let mut losses = following(after).filter(has_lost_one).peekable();
        (losses.peek().is_some() && losses.all(can_answer)).then_some(Reason::Trades)
    }
}
