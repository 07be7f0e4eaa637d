use thinnai_core::engines::race::Action;
use thinnai_core::{Game, History, Next, Seat};

use super::{Course, Racer};
use crate::duel::mix;
use crate::engines::{Found, Task};
use crate::meter::{Meter, Spent};

/// More actions than any position has.
const MOST_ACTIONS: usize = 64;
const MOST_THROWS: u8 = 8;
/// How many actions of one turn are planned together. Chowka Bara's turns have no bound.
const PLANNED: u8 = 3;

/// By seat, how far its side is ahead.
type Leads = [f32; 4];

/// The best of `choices`, which must not be empty, looking one more throw ahead each time round.
pub(crate) fn search<R: Racer>(
    game: &Game<R>,
    choices: &[Action],
    task: &Task,
    meter: &mut Meter,
) -> Found<Action> {
    let mut search = Search {
        rules: &game.rules,
        course: Course::new(&game.rules),
        task,
        meter,
        listed: Vec::with_capacity(MOST_ACTIONS),
        waiting: Vec::with_capacity(MOST_ACTIONS * usize::from(PLANNED)),
    };
    let seat = game.next().seat().map_or(0, Seat::index);
    let mut ranked: Vec<_> = choices.iter().map(|&action| (0.0, action, game.state)).collect();
    let mut found = Found { action: choices[0], score: 0, exact: false };
    // A turn of many numbers can use up the budget before it is planned, so each choice gets a glance first.
    let mut best = f32::MIN;
    for (_, action, state) in &mut ranked {
        let Ok(after) = search.after(state, *action) else { return found };
        let lead = search.judge(&after)[seat];
        if lead > best {
            (best, found.action) = (lead, *action);
        }
        *state = after;
    }
    for throws in 0..=task.depth.min(MOST_THROWS) {
        let rated = ranked.iter_mut().enumerate().try_for_each(|(place, (lead, _, state))| {
            if throws == 0 {
                search.finish_turn(state)?;
            }
            *lead = search.expect(state, throws)?[seat];
            *lead += task.misjudgement(mix(place as u64, task.seed)) as f32;
            Ok::<_, Spent>(())
        });
        if rated.is_err() {
            break;
        }
        ranked.sort_unstable_by(|one, other| other.0.total_cmp(&one.0));
        found = Found { action: ranked[0].1, score: ranked[0].0 as i32, exact: false };
        // Only the likelier choices earn a deeper look.
        ranked.truncate(if throws == 0 { 6 } else { 3 });
    }
    found
}

struct Search<'a, 'stop, R: Racer> {
    rules: &'a R,
    course: Course,
    task: &'a Task<'a>,
    meter: &'a mut Meter<'stop>,
    listed: Vec<Action>,
    /// The actions of every position in the turn being planned.
    waiting: Vec<Action>,
}

impl<R: Racer> Search<'_, '_, R> {
    #[inline]
    fn after(&mut self, state: &R::State, action: Action) -> Result<R::State, Spent> {
        self.meter.visit()?;
        let mut next = *state;
        self.rules.apply(&mut next, action, &mut History::new(), &mut ());
        Ok(next)
    }

    #[inline]
    fn judge(&self, state: &R::State) -> Leads {
        self.course.evaluate(self.rules, state, self.task.weights, self.task.wary)
    }

    /// The average over the next `throws` throws, each played in the way that looks best to its seat.
    fn expect(&mut self, state: &R::State, throws: u8) -> Result<Leads, Spent> {
        if throws == 0 || self.rules.next(state).is_over() {
            return Ok(self.judge(state));
        }
        let (mut sums, mut all) = ([0.0; 4], 0.0);
        for &(throw, weight) in self.rules.dice().falls() {
            let mut next = self.after(state, Action::Throw(throw))?;
            let leads = match self.finish_turn(&mut next)? {
                Some(leads) if throws == 1 => leads,
                _ => self.expect(&next, throws - 1)?,
            };
            sums.iter_mut().zip(leads).for_each(|(sum, lead)| *sum += lead * weight as f32);
            all += weight as f32;
        }
        Ok(sums.map(|sum| sum / all))
    }

    /// Plays on until a throw is due. Returns how things then stand, if there was anything to play.
    fn finish_turn(&mut self, state: &mut R::State) -> Result<Option<Leads>, Spent> {
        let mut leads = None;
        while let Next::Choose(seat) = self.rules.next(state) {
            let (planned, end) = self.plan(state, seat, PLANNED)?;
            (leads, *state) = (Some(planned), end);
        }
        Ok(leads)
    }

    /// The best position that a seat can reach in so many actions.
    fn plan(&mut self, state: &R::State, seat: Seat, actions: u8) -> Result<(Leads, R::State), Spent> {
        let start = self.waiting.len();
        self.rules.actions(state, &mut self.listed);
        self.waiting.extend_from_slice(&self.listed);
        let mut best = ([f32::MIN; 4], *state);
        for place in start..self.waiting.len() {
            let next = self.after(state, self.waiting[place])?;
            let end = if actions > 1 && self.rules.next(&next) == Next::Choose(seat) {
                self.plan(&next, seat, actions - 1)?
            } else {
                (self.judge(&next), next)
            };
            if end.0[seat.index()] > best.0[seat.index()] {
                best = end;
            }
        }
        self.waiting.truncate(start);
        Ok(best)
    }
}
