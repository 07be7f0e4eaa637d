use std::ops::Range;

use thinnai_core::{Game, History};

use super::table::{Bound, Entry, TO_THE_END, Table};
use super::{CODES, Duel, Leaning, MAX_PLY, WIN, Worth, is_decided, mix};
use crate::engines::{Found, Task};
use crate::meter::{Meter, Spent};

/// More actions than any position has.
const MOST_ACTIONS: usize = 160;
const NO_CODE: u16 = u16::MAX;

// The order in which actions are tried. Below these come the rest, by their merit so far.
const REMEMBERED: i32 = i32::MAX;
const TAKING: i32 = 1 << 28;
const KILLER: i32 = 1 << 27;
const MOST_MERIT: i32 = 1 << 14;

/// The best of `choices`, which must not be empty. Of equals, the earliest is chosen.
pub(crate) fn search<R: Duel>(
    game: &Game<R>,
    choices: &[R::Action],
    task: &Task,
    meter: &mut Meter,
) -> Found<R::Action> {
    let choices = choices.iter().map(|&choice| (choice, Leaning::default())).collect();
    search_by(game, choices, task, meter, |state| game.rules.evaluate(state, task.weights))
}

/// The same, with another evaluation than the engine's own, and with leanings.
pub(crate) fn search_by<R: Duel>(
    game: &Game<R>,
    mut choices: Vec<(R::Action, Leaning)>,
    task: &Task,
    meter: &mut Meter,
    evaluate: impl Fn(&R::State) -> i32,
) -> Found<R::Action> {
    let mut best = Worth::guess(evaluate(&game.state));
    let mut history = game.history.clone();
    history.reserve(MAX_PLY + 1);
    let mut search = Search {
        rules: &game.rules,
        root: game.state,
        task,
        evaluate,
        table: Table::for_nodes(meter.room()),
        meter,
        history,
        listed: Vec::with_capacity(MOST_ACTIONS),
        waiting: Vec::with_capacity(MOST_ACTIONS * (MAX_PLY + 1)),
        killers: [[NO_CODE; 2]; MAX_PLY],
        merit: [[0; CODES]; 2],
    };
    let (mut depth, mut last_cost) = (1, 0);
    loop {
        let before = search.meter.nodes();
        if search.deepen(&mut choices, depth, &mut best).is_err() {
            // Half an iteration can show a win, but not that every choice loses.
            let exact = is_decided(best.value) && best.sure;
            return Found { action: choices[0].0, score: best.value, exact };
        }
        let is_quickest = is_decided(best.value) && WIN - best.value.abs() <= depth;
        let deepest = i32::from(task.depth).min(MAX_PLY as i32);
        if is_quickest || best.sure && !is_decided(best.value) || depth >= deepest {
            return Found { action: choices[0].0, score: best.value, exact: best.sure };
        }
        // A tree that has stopped growing is near its end, and is better taken in strides.
        let cost = search.meter.nodes() - before;
        let stride = if !R::REDUCES && depth >= 8 && cost < 3 * last_cost { depth / 2 } else { 1 };
        (depth, last_cost) = (deepest.min(depth + stride), cost);
    }
}

struct Search<'a, 'stop, R: Duel, Evaluate> {
    rules: &'a R,
    root: R::State,
    task: &'a Task<'a>,
    evaluate: Evaluate,
    meter: &'a mut Meter<'stop>,
    table: Table,
    history: History,
    listed: Vec<R::Action>,
    /// The actions of every position on the current line, each with its rank.
    waiting: Vec<(i32, R::Action)>,
    /// By ply: the last two quiet actions that refuted a line.
    killers: [[u16; 2]; MAX_PLY],
    /// By seat and code: how often an action has refuted a line.
    merit: [[i32; CODES]; 2],
}

impl<R: Duel, Evaluate: Fn(&R::State) -> i32> Search<'_, '_, R, Evaluate> {
    /// One iteration. The best choice so far is kept first, and its worth in `best`.
    fn deepen(
        &mut self,
        choices: &mut [(R::Action, Leaning)],
        depth: i32,
        best: &mut Worth,
    ) -> Result<(), Spent> {
        let root = self.root;
        let (mut appeal, mut sure) = (-WIN, true);
        for place in 0..choices.len() {
            let (action, leaning) = choices[place].clone();
            let alpha = leaning.value_to_beat(appeal);
            let mut worth = Worth::guess(WIN);
            if place > 0 {
                worth = self.after(&root, action, depth, 0, alpha, alpha + 1)?;
            }
            if worth.value > alpha {
                worth = self.after(&root, action, depth, 0, alpha, WIN)?;
            }
            sure &= worth.sure;
            if worth.value > alpha {
                appeal = leaning.appeal(worth.value);
                choices[..=place].rotate_right(1);
                *best = Worth { value: worth.value, sure: worth.value > 0 && is_decided(worth.value) };
            }
        }
        best.sure = sure || is_decided(appeal);
        Ok(())
    }

    /// The worth of an action to the seat that makes it.
    #[inline]
    fn after(
        &mut self,
        state: &R::State,
        action: R::Action,
        depth: i32,
        ply: usize,
        alpha: i32,
        beta: i32,
    ) -> Result<Worth, Spent> {
        self.meter.visit()?;
        let (mut next, length) = (*state, self.history.len());
        self.rules.apply(&mut next, action, &mut self.history, &mut ());
        let depth = depth - i32::from(!R::is_mid_turn(&next));
        let worth = if R::mover(&next) == R::mover(state) {
            self.position(&next, depth, ply + 1, alpha, beta)?
        } else {
            let theirs = self.position(&next, depth, ply + 1, -beta, -alpha)?;
            Worth { value: -theirs.value, ..theirs }
        };
        self.history.truncate(length);
        Ok(worth)
    }

    #[inline]
    fn position(
        &mut self,
        state: &R::State,
        depth: i32,
        ply: usize,
        alpha: i32,
        beta: i32,
    ) -> Result<Worth, Spent> {
        if let Some(worth) = self.rules.ended(state, &self.root, ply, self.task.weights) {
            return Ok(worth);
        }
        let (banked, at_stake) = (R::banked(state), R::at_stake(state).min(WIN - ply as i32));
        if banked + at_stake <= alpha {
            Ok(Worth::sure(banked + at_stake))
        } else if banked - at_stake >= beta {
            Ok(Worth::sure(banked - at_stake))
        } else if ply >= MAX_PLY {
            Ok(self.judge(state))
        } else if depth > 0 {
            self.branch(state, depth, ply, alpha, beta)
        } else {
            self.settle(state, ply, alpha, beta)
        }
    }

    #[inline]
    fn judge(&self, state: &R::State) -> Worth {
        let mut value = (self.evaluate)(state);
        if self.task.blur > 0 {
            value += self.task.misjudgement(mix(self.rules.key(state), self.task.seed));
        }
        Worth::guess(value)
    }

    /// Past the depth: follows captures until the position is calm.
    fn settle(&mut self, state: &R::State, ply: usize, alpha: i32, beta: i32) -> Result<Worth, Spent> {
        let must_act = R::is_mid_turn(state);
        let mut best = if must_act { -WIN } else { self.judge(state).value };
        if !must_act && (best >= beta || !self.task.wary || self.rules.is_calm(state)) {
            return Ok(Worth::guess(best));
        }
        let start = self.waiting.len();
        self.rules.actions(state, &mut self.listed);
        for &action in &self.listed {
            let promise = self.rules.promise(state, action);
            if promise > 0 || must_act {
                self.waiting.push((promise, action));
            }
        }
        for place in start..self.waiting.len() {
            let (_, action) = self.pick(place);
            best = best.max(self.after(state, action, 0, ply, alpha.max(best), beta)?.value);
            if best >= beta {
                break;
            }
        }
        self.waiting.truncate(start);
        Ok(Worth::guess(best))
    }

    fn branch(
        &mut self,
        state: &R::State,
        depth: i32,
        ply: usize,
        alpha: i32,
        beta: i32,
    ) -> Result<Worth, Spent> {
        let (key, banked, nodes) = (self.rules.key(state), R::banked(state), self.meter.nodes());
        let entry = self.table.get(key);
        if let Some(entry) = entry.filter(|entry| i32::from(entry.depth) >= depth) {
            let value = later_by(entry.value, ply as i32) + banked;
            let is_enough = match entry.bound {
                Bound::AtLeast => value >= beta,
                Bound::AtMost => value <= alpha,
                Bound::Exactly => true,
            };
            if is_enough {
                return Ok(Worth { value, sure: entry.depth == TO_THE_END });
            }
        }

        let start = self.waiting.len();
        let remembered = entry.map_or(NO_CODE, |entry| entry.best);
        self.list(state, remembered, ply);
        let (mut best, mut best_code) = (Worth::sure(-WIN), remembered);
        for place in start..self.waiting.len() {
            let (rank, action) = self.pick(place);
            let (tried, floor) = (place - start, alpha.max(best.value));
            let mut worth = Worth::guess(WIN);
            if R::REDUCES && depth >= 3 && tried >= 2 && rank < KILLER && !R::is_mid_turn(state) {
                let less = 1 + i32::from(tried >= 5 && depth >= 5) + i32::from(tried >= 10 && depth >= 8);
                worth = self.after(state, action, depth - less, ply, floor, floor + 1)?;
            }
            if worth.value > floor && tried > 0 && floor + 1 < beta {
                worth = self.after(state, action, depth, ply, floor, floor + 1)?;
            }
            if worth.value > floor {
                worth = self.after(state, action, depth, ply, floor, beta)?;
            }
            best = Worth { value: best.value.max(worth.value), sure: best.sure && worth.sure };
            if worth.value > floor {
                best_code = R::code(action);
            }
            if worth.value >= beta {
                best.sure = worth.sure;
                self.reward(state, start..place, depth, ply);
                break;
            }
        }
        self.waiting.truncate(start);

        let bound = match best.value {
            value if value >= beta => Bound::AtLeast,
            value if value <= alpha => Bound::AtMost,
            _ => Bound::Exactly,
        };
        let entry = Entry {
            value: later_by(best.value - banked, -(ply as i32)),
            bound,
            depth: if best.sure { TO_THE_END } else { depth as u8 },
            best: best_code,
        };
        self.table.put(key, entry, self.meter.nodes() - nodes);
        Ok(best)
    }

    /// Adds a position's actions to those waiting.
    #[inline]
    fn list(&mut self, state: &R::State, remembered: u16, ply: usize) {
        self.rules.actions(state, &mut self.listed);
        let (killers, merit) = (self.killers[ply], &self.merit[R::mover(state).index() & 1]);
        self.waiting.extend(self.listed.iter().map(|&action| {
            let code = R::code(action);
            let rank = if code == remembered {
                REMEMBERED
            } else {
                let merit = merit[usize::from(code) % CODES];
                match self.rules.promise(state, action) {
                    promise @ 1.. => TAKING + promise * 2 * MOST_MERIT + merit,
                    _ if killers.contains(&code) => KILLER + i32::from(killers[0] == code),
                    promise => merit + promise * MOST_MERIT,
                }
            };
            (rank, action)
        }));
    }

    /// Brings the highest-ranked action that is left to `place`.
    #[inline]
    fn pick(&mut self, place: usize) -> (i32, R::Action) {
        let left = &mut self.waiting[place..];
        let mut highest = (0, left[0].0);
        for (other, &(rank, _)) in left.iter().enumerate() {
            if rank > highest.1 {
                highest = (other, rank);
            }
        }
        left.swap(0, highest.0);
        left[0]
    }

    /// The action just past `failed` refuted the line, after those had not.
    #[inline]
    fn reward(&mut self, state: &R::State, failed: Range<usize>, depth: i32, ply: usize) {
        let (rank, action) = self.waiting[failed.end];
        let code = R::code(action);
        if !(TAKING..REMEMBERED).contains(&rank) && self.killers[ply][0] != code {
            self.killers[ply] = [code, self.killers[ply][0]];
        }
        let size = (16 * depth * depth).min(MOST_MERIT / 8);
        let merits = &mut self.merit[R::mover(state).index() & 1];
        let mut nudge = |action, by: i32| {
            let merit = &mut merits[usize::from(R::code(action)) % CODES];
            *merit += by - *merit * size / MOST_MERIT;
        };
        nudge(action, size);
        self.waiting[failed].iter().for_each(|&(_, action)| nudge(action, -size));
    }
}

/// A value whose win or loss, if it has one, comes `plies` later. The table counts from its own position.
#[inline]
fn later_by(value: i32, plies: i32) -> i32 {
    if is_decided(value) { value - value.signum() * plies } else { value }
}
