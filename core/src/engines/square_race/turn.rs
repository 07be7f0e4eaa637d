//! What an action does.

use super::moves::bonded;
use super::{Again, Enter, Options, Phase, Run, Spend, SquareRace, State, Triple, Unspent};
use crate::Events;
use crate::engines::race::{self, Action, Event, Pawn, Step};

impl SquareRace {
    /// The two top throws, which always earn another.
    #[inline]
    pub fn top_throws(&self) -> [u8; 2] {
        if self.board.size == 5 { [4, 8] } else { [6, 12] }
    }

    #[inline]
    pub fn earns_throw(&self, number: u8) -> bool {
        match number {
            1 => self.options.again != Again::Top,
            5 => self.options.again == Again::OneFiveAndTop,
            _ => self.top_throws().contains(&number),
        }
    }

    /// The top throw that has come three times, while the call on it is due.
    pub fn called_number(&self, state: &State) -> Option<u8> {
        (state.phase == Phase::Call).then(|| self.last_top_throw(state))
    }

    fn last_top_throw(&self, state: &State) -> u8 {
        self.top_throws()[usize::from(state.run.last_is_higher())]
    }

    #[inline]
    pub(super) fn play(&self, state: &mut State, action: Action, events: &mut impl Events<Event>) {
        let seat = state.mover;
        let (spent, cut) = match action {
            Action::Throw(throw) => {
                events.emit(Event::Thrown { seat, throw });
                return self.take_throw(state, throw.total(), events);
            }
            Action::Keep => {
                events.emit(Event::Kept { seat, number: self.last_top_throw(state) });
                state.run = Run::default();
                return self.throw_again(state, events);
            }
            Action::Void => return self.strike_triple(state, events),
            Action::Pass => {
                race::tell_of_pass(self, state, seat, events);
                let given_up = std::mem::take(&mut state.unspent).distinct().next().unwrap_or(0);
                return self.after_number(state, given_up, false, events);
            }
            Action::Enter => (self.enter(state, events), false),
            Action::Move { from, by } => (by, self.advance(state, from, by, false, events)),
            Action::Pair { from, by } => (by, self.advance(state, from, by / 2, true, events)),
            Action::Bond { from } => {
                self.replace(state, Pawn::at(from), bonded(from), 2);
                events.emit(Event::Bonded { seat, at: from });
                (2, self.advance(state, from, 1, true, events))
            }
        };
        state.unspent.spend(spent, 1);
        if self.has_finished(state, seat) {
            events.emit(Event::AllFinished { seat });
        }
        if state.outcome.is_some() || self.has_finished(state, seat) {
            self.end_turn(state);
        } else {
            self.after_number(state, spent, cut, events);
        }
    }

    /// Brings pawns in, and says which number that takes.
    #[inline]
    fn enter(&self, state: &mut State, events: &mut impl Events<Event>) -> u8 {
        let (seat, number) = (state.mover, self.entering_number(state).unwrap_or(1));
        let most = match self.options.enter {
            Enter::Top if number == self.top_throws()[0] => 2,
            Enter::Top => 4,
            _ => 1,
        };
        let pawns = self.count(state, seat, Pawn::WAITING).min(most);
        self.replace(state, Pawn::WAITING, Pawn::at(self.board.entry()), pawns as u8);
        (0..pawns).for_each(|_| events.emit(Event::Entered { seat }));
        if self.options.enter == Enter::FirstOne {
            state.have_entered = state.have_entered.with(seat);
        }
        number
    }

    #[inline]
    fn take_throw(&self, state: &mut State, number: u8, events: &mut impl Events<Event>) {
        state.unspent.add(number);
        if self.options.spend == Spend::Each || !self.earns_throw(number) {
            return (state.phase, state.run) = (Phase::Move, Run::default());
        }
        let (seat, tops) = (state.mover, self.top_throws());
        if self.options.triple != Triple::Keep && tops.contains(&number) {
            state.run.push(number == tops[1]);
        } else {
            state.run = Run::default();
        }
        if !state.run.ends_in_triple() {
            return self.throw_again(state, events);
        }
        match self.options.triple {
            Triple::Keep | Triple::Call => {
                state.phase = Phase::Call;
                events.emit(Event::CallDue { seat, number });
            }
            Triple::Void => self.strike_triple(state, events),
            Triple::LoseTurn => {
                events.emit(Event::TurnLost { seat, number });
                self.end_turn(state);
            }
        }
    }

    fn strike_triple(&self, state: &mut State, events: &mut impl Events<Event>) {
        let number = self.last_top_throw(state);
        state.unspent.spend(number, 3);
        state.run.strike_triple();
        events.emit(Event::Struck { seat: state.mover, number });
        self.throw_again(state, events);
    }

    #[inline]
    fn throw_again(&self, state: &mut State, events: &mut impl Events<Event>) {
        state.phase = Phase::Throw;
        events.emit(Event::ThrowAgain { seat: state.mover });
    }

    /// What follows once a number has been played, or given up.
    #[inline]
    fn after_number(&self, state: &mut State, number: u8, cut: bool, events: &mut impl Events<Event>) {
        if cut && self.options.cut_again || self.options.spend == Spend::Each && self.earns_throw(number) {
            self.throw_again(state, events);
        } else if state.unspent.is_empty() {
            self.end_turn(state);
        }
    }

    #[inline]
    fn end_turn(&self, state: &mut State) {
        (state.phase, state.unspent, state.run) = (Phase::Throw, Unspent::default(), Run::default());
        if state.outcome.is_none() {
            state.mover =
                self.options.table.next_playing(state.mover, |seat| !self.has_finished(state, seat));
        }
    }

    /// Moves a pawn or a gatti, and says whether it cut.
    #[inline]
    fn advance(
        &self,
        state: &mut State,
        from: Step,
        by: u8,
        pair: bool,
        events: &mut impl Events<Event>,
    ) -> bool {
        let (seat, pawns) = (state.mover, 1 + u8::from(pair));
        let to = self.ahead(state, seat, from, by).expect("a legal move stays on the path");
        let finished = to == self.board.centre();
        let arrived = Pawn { step: Some(to), bonded: pair && !finished };
        self.replace(state, Pawn { step: Some(from), bonded: pair }, arrived, pawns);
        events.emit(Event::Moved { seat, from, to, pawns });
        if finished {
            events.emit(Event::Finished { seat, pawns });
            let (before, Options { aim, table, .. }) = (*state, self.options);
            state.outcome =
                aim.judge(table, seat, &mut state.finishers, |seat| self.finished_pawns(&before, seat));
        }
        let cut = !self.board.is_safe_step(seat, to) && self.cut(state, self.board.cell(seat, to), events);
        if cut && !self.may_turn_in(state, seat) {
            state.have_cut = state.have_cut.with(seat);
            events.emit(Event::FirstCut { seat });
        }
        cut
    }

    /// Sends back every opposing pawn on a square, and says whether there was any.
    #[inline]
    fn cut(&self, state: &mut State, cell: u8, events: &mut impl Events<Event>) -> bool {
        let (by, fresh, mut any) = (state.mover, self.fresh_pawn(), false);
        for seat in self.options.table.opponents(by) {
            let pawns = self.pawns_mut(state, seat);
            for pawn in pawns.iter_mut() {
                if let Some(at) = pawn.step.filter(|&step| self.board.cell(seat, step) == cell) {
                    (*pawn, any) = (fresh, true);
                    events.emit(Event::Cut { seat, at, back_to: fresh.step, by });
                }
            }
            if any {
                pawns.sort_unstable();
            }
        }
        any
    }

    /// Turns `count` of the mover's pawns that are `old` into `new`.
    #[inline]
    fn replace(&self, state: &mut State, old: Pawn, new: Pawn, count: u8) {
        let pawns = self.pawns_mut(state, state.mover);
        pawns.iter_mut().filter(|pawn| **pawn == old).take(count.into()).for_each(|pawn| *pawn = new);
        pawns.sort_unstable();
    }
}
