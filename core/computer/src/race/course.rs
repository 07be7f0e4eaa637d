use thinnai_core::engines::race::{Step, Throw};
use thinnai_core::{Next, Seat, Seats};

use super::Racer;

/// Room for the longest path.
const STEPS: usize = 96;
/// Room for the largest grid.
const SQUARES: usize = 19 * 19;
/// The furthest that one throw goes.
const REACH: u8 = 12;
const NOWHERE: u8 = u8::MAX;
/// The odds of a certainty.
const CERTAIN: i32 = 256;
/// A pawn that `goal` does not need has its worth divided by this. It can still cut, or take the lead.
const SPARES: i32 = 4;

/// Where the seats' paths cross, and the odds of being hit there.
pub struct Course {
    seats: usize,
    sides: [Seats; 4],
    prize: f32,
    /// By seat, step and another seat: that seat's own step on the same square, if it can cut there.
    crossings: [[[u8; 4]; STEPS]; 4],
    /// By distance, the odds that a throw gives it.
    odds: [i32; REACH as usize + 1],
}

impl Course {
    pub fn new<R: Racer>(rules: &R) -> Course {
        let seats = Seat::all(rules.seats());
        let (Step(first), Step(last)) = rules.ends();
        let square = |seat, step| {
            let square = rules.square(seat, Step(step));
            usize::from(square.row) * 19 + usize::from(square.column)
        };
        let mut steps_on = [[NOWHERE; 4]; SQUARES];
        for step in (first..=last).rev().filter(|&step| !rules.is_safe(rules.square(Seat(0), Step(step)))) {
            seats.clone().for_each(|seat| steps_on[square(seat, step)][seat.index()] = step);
        }
        let mut course = Course {
            seats: rules.seats(),
            sides: [Seats::NONE; 4],
            prize: rules.prize() as f32,
            crossings: [[[NOWHERE; 4]; STEPS]; 4],
            odds: [0; REACH as usize + 1],
        };
        for seat in seats {
            course.sides[seat.index()] = rules.side(seat);
            for step in first..=last {
                let crossing = &mut course.crossings[seat.index()][usize::from(step)];
                *crossing = steps_on[square(seat, step)];
                rules.side(seat).iter().for_each(|friend| crossing[friend.index()] = NOWHERE);
            }
        }
        let falls = rules.dice().falls();
        let all: u32 = falls.iter().map(|&(_, weight)| weight).sum();
        for distance in 1..=REACH {
            let gives = |throw: Throw| throw.total() == distance || throw.without(distance).is_some();
            let share: u32 = falls.iter().filter(|fall| gives(fall.0)).map(|fall| fall.1).sum();
            course.odds[usize::from(distance)] = share as i32 * CERTAIN / all as i32;
        }
        course
    }

    /// For each seat, one bit for each step that it has a pawn on. A circling seat's are given for two laps.
    #[inline]
    fn hunters<R: Racer>(&self, rules: &R, state: &R::State) -> [u128; 4] {
        let mut hunters = [0; 4];
        for seat in Seat::all(self.seats) {
            let steps = rules.steps(state, seat).fold(0u128, |steps, step| steps | 1 << step.0);
            hunters[seat.index()] = steps | steps << rules.lap(state, seat).unwrap_or(0);
        }
        hunters
    }

    /// Roughly the odds that the next throws reach a pawn.
    #[inline]
    fn odds_of_cut<R: Racer>(
        &self,
        rules: &R,
        state: &R::State,
        hunters: &[u128; 4],
        seat: Seat,
        step: Step,
    ) -> i32 {
        let mut odds = 0;
        for (other, &target) in Seat::all(self.seats).zip(&self.crossings[seat.index()][step.index()]) {
            let target = match rules.lap(state, other) {
                Some(lap) if Some(Step(target)) < rules.first_inner() => target + lap,
                None if target != NOWHERE => target,
                _ => continue,
            };
            let near = hunters[other.index()] >> target.saturating_sub(REACH) << REACH.saturating_sub(target);
            let mut behind = near as u32 & ((1 << REACH) - 1);
            while behind != 0 {
                odds += self.odds[usize::from(REACH) - behind.trailing_zeros() as usize];
                behind &= behind - 1;
            }
        }
        if odds == 0 || rules.is_guarded(state, seat, step) { 0 } else { odds.min(CERTAIN) }
    }

    /// Whether one throw could cut a seat's pawn on `step`.
    pub fn is_in_danger<R: Racer>(&self, rules: &R, state: &R::State, seat: Seat, step: Step) -> bool {
        self.odds_of_cut(rules, state, &self.hunters(rules, state), seat, step) > 0
    }

    /// How far each seat's side is ahead of the others. Only a wary player allows for danger.
    #[inline]
    pub fn evaluate<R: Racer>(&self, rules: &R, state: &R::State, weights: &[i32], wary: bool) -> [f32; 4] {
        let placed = rules.places(state);
        let mover = match rules.next(state) {
            Next::Over(_) if !placed.is_empty() => return self.for_places([0; 4], &placed[..self.seats - 1]),
            Next::Over(outcome) => {
                return [0, 1, 2, 3].map(|seat| match outcome.winners {
                    winners if winners.is_empty() => 0.0,
                    winners if winners.contains(Seat(seat)) => self.prize,
                    _ => -self.prize,
                });
            }
            Next::Choose(seat) | Next::Throw(seat) => seat,
        };
        let hunters = if wary { self.hunters(rules, state) } else { [0; 4] };
        let mut totals = [0; 4];
        for seat in Seat::all(self.seats) {
            let (mut total, mut at_risk) = (rules.rights(state, seat, weights), 0);
            let spare =
                rules.goal().map_or(0, |goal| rules.steps(state, seat).count().saturating_sub(goal.into()));
            for (place, step) in rules.steps(state, seat).enumerate() {
                let worth = rules.worth(state, seat, step, weights);
                let worth = if place < spare { worth / SPARES } else { worth };
                total += worth;
                if wary {
                    at_risk += worth * self.odds_of_cut(rules, state, &hunters, seat, step);
                }
            }
            totals[seat.index()] = total - at_risk / CERTAIN * weights[usize::from(seat == mover)] / 100;
        }
        if !placed.is_empty() {
            return self.for_places(totals, placed);
        }
        let all: i32 = totals.iter().sum();
        let mut leads = [0.0; 4];
        for seat in 0..self.seats {
            let has_partner = self.sides[seat] != Seats::only(Seat(seat as u8));
            let ours = totals[seat] + if has_partner { totals[seat ^ 2] } else { 0 };
            let rivals = if has_partner { 1 } else { self.seats - 1 };
            leads[seat] = ours as f32 - (all - ours) as f32 / rivals as f32;
        }
        leads
    }

    /// The leads once some seats have finished. Each place is a prize above the next, and those still
    /// playing are half way between the best two places left, give or take their lead over each other.
    fn for_places(&self, totals: [i32; 4], placed: &[Seat]) -> [f32; 4] {
        let playing = Seat::all(self.seats).filter(|seat| !placed.contains(seat));
        let (all, rivals) =
            (playing.map(|seat| totals[seat.index()]).sum::<i32>(), self.seats - placed.len() - 1);
        let worth = |place: f32| self.prize * (1.0 - place);
        [0, 1, 2, 3].map(|seat| match placed.iter().position(|first| first.index() == seat) {
            Some(place) => worth(place as f32),
            None if rivals == 0 => worth(placed.len() as f32),
            None => {
                let lead = totals[seat] as f32 - (all - totals[seat]) as f32 / rivals as f32;
                worth(placed.len() as f32 + 0.5) + lead / 2.0
            }
        })
    }
}
