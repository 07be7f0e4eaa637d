//! Looking back over a game: who was ahead, and where it turned.

use std::sync::atomic::{AtomicBool, Ordering};

use thinnai_core::{Game, LiveGame, Next, PlayError, Seat, Seats, with_live_game};
use thiserror::Error;

use crate::duel::{PIECE, is_decided};
use crate::engines::{Found, Mind, analyse};
use crate::hint::{Explain, Hint, hint_from};
use crate::think::value;

/// Shared among a game's decisions, so that a long game takes no longer than a short one.
const NODES_A_GAME: u64 = 4_000_000;
const MOST_TURNING_POINTS: usize = 3;
/// How many of the largest falls are looked at again, with more care.
const SUSPECTS: usize = 6;
/// About how much of the work comes before that second look.
const FIRST_PASS: f32 = 0.75;
/// A smaller fall in outlook is within the search's own doubt.
const LEAST_FALL: f32 = 0.05;

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// The opening position, then the one after each action.
    pub moments: Vec<Moment>,
    /// At most three, in the order they were played.
    pub turning_points: Vec<TurningPoint>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    /// By seat, from -1 (lost) through 0 (level) to 1 (won).
    pub outlook: Vec<f32>,
    /// The action that led here was a real choice, and is proved to be as good as any.
    pub perfect: bool,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TurningPoint {
    /// How many actions came before the one that could be bettered.
    pub at: usize,
    pub seat: Seat,
    pub better: Hint,
    /// How much outlook the move gave up.
    pub fall: f32,
    /// In sowing, where both moves were searched to the end: how much final margin it gave up.
    pub seeds_lost: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum ReviewError {
    #[error("the review was stopped")]
    Stopped,
    #[error(transparent)]
    Action(#[from] PlayError),
}

/// Reviews `actions`, played from `opening`. The turning points of `learners` come before any others.
/// `progress` is told how far it has got, from 0 to 1.
pub fn review(
    opening: &LiveGame,
    actions: &[String],
    learners: Seats,
    stop: &AtomicBool,
    progress: &dyn Fn(f32),
) -> Result<Review, ReviewError> {
    with_live_game!(opening, game => review_in(game, actions, learners, stop, progress))
}

fn review_in<R: Mind + Explain>(
    opening: &Game<R>,
    actions: &[String],
    learners: Seats,
    stop: &AtomicBool,
    progress: &dyn Fn(f32),
) -> Result<Review, ReviewError> {
    let go_on = || if stop.load(Ordering::Relaxed) { Err(ReviewError::Stopped) } else { Ok(()) };
    let share =
        (NODES_A_GAME / (actions.len() as u64 + 1)).min(opening.rules.expert_budget(&opening.state) / 5);
    // Sowing is mostly solved in less than its share, so it may overdraw until that stops paying.
    let mut credit = if R::COUNTS_SEEDS { 2 * NODES_A_GAME } else { 0 };
    let mut glance = |game: &Game<R>, choices: &[R::Action]| {
        let found = matches!(game.next(), Next::Choose(_))
            .then(|| analyse(game, choices, share.max(credit / 6), stop));
        if found.is_some_and(|found| !found.exact) {
            credit -= credit / 3;
        }
        found
    };
    let mut game = opening.clone();
    let mut best = glance(&game, &game.legal());
    let mut moments = vec![Moment { outlook: outlooks(&game, best), perfect: false }];
    let mut suspects = Vec::new();
    for (at, text) in actions.iter().enumerate() {
        go_on()?;
        progress(FIRST_PASS * at as f32 / actions.len() as f32);
        let (action, next) = (game.parse(text)?, game.next());
        let choice = best.zip(next.seat()).filter(|_| game.legal().len() > 1);
        let played = choice
            .and_then(|(best, _)| if best.action == action { Some(best) } else { glance(&game, &[action]) });
        let mut perfect = false;
        if let (Some((best, seat)), Some(played)) = (choice, played) {
            // When every move loses, none deserves praise.
            let is_lost = is_decided(best.score) && best.score < 0;
            perfect = best.exact && played.exact && value::<R>(best) == value::<R>(played) && !is_lost;
            let fall = outlook(&game, best.score) - outlook(&game, played.score);
            suspects.extend((fall > LEAST_FALL / 2.0).then_some((learners.contains(seat), fall, at)));
        }
        game.apply(action, &mut ());
        best = glance(&game, &game.legal());
        moments.push(Moment { outlook: outlooks(&game, best), perfect });
    }

    suspects.sort_by(|one, other| other.0.cmp(&one.0).then(other.1.total_cmp(&one.1)));
    let mut turning_points = Vec::new();
    for (place, &(_, _, at)) in suspects.iter().take(SUSPECTS).enumerate() {
        progress(FIRST_PASS + (1.0 - FIRST_PASS) * place as f32 / SUSPECTS as f32);
        if turning_points.len() < MOST_TURNING_POINTS {
            let mut game = opening.clone();
            actions[..at].iter().try_for_each(|action| game.play(action))?;
            turning_points.extend(turning_point(&game, game.parse(&actions[at])?, at, stop));
        }
    }
    go_on()?;
    turning_points.sort_by_key(|point| point.at);
    Ok(Review { moments, turning_points })
}

fn turning_point<R: Mind + Explain>(
    game: &Game<R>,
    action: R::Action,
    at: usize,
    stop: &AtomicBool,
) -> Option<TurningPoint> {
    let nodes = game.rules.expert_budget(&game.state);
    let best = analyse(game, &game.legal(), nodes, stop);
    let played = (best.action != action).then(|| analyse(game, &[action], nodes, stop))?;
    let fall = outlook(game, best.score) - outlook(game, played.score);
    let is_counted = R::COUNTS_SEEDS && best.exact && played.exact;
    (fall >= LEAST_FALL).then_some(TurningPoint {
        at,
        seat: game.next().seat()?,
        better: hint_from(game, best),
        fall,
        seeds_lost: is_counted.then_some(((best.score - played.score) / PIECE) as u32),
    })
}

fn outlook<R: Mind>(game: &Game<R>, score: i32) -> f32 {
    if is_decided(score) {
        score.signum() as f32
    } else {
        0.95 * (score as f32 / game.rules.lead() as f32).tanh()
    }
}

fn outlooks<R: Mind>(game: &Game<R>, best: Option<Found<R::Action>>) -> Vec<f32> {
    let leads = R::leads(game);
    let for_seat = |seat: Seat| match (game.next(), leads, best) {
        (_, Some(leads), _) => outlook(game, leads[seat.index()]),
        (Next::Choose(mover), _, Some(best)) => {
            outlook(game, if seat == mover { best.score } else { -best.score })
        }
        (Next::Over(end), ..) if end.winners.contains(seat) => 1.0,
        (Next::Over(end), ..) if !end.winners.is_empty() => -1.0,
        _ => 0.0,
    };
    Seat::all(game.rules.seats()).map(for_seat).collect()
}
