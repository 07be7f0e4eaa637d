use super::moves::bonded;
use super::{Enter, Phase, Spend, SquareRace, State, Triple};
use crate::engines::race::{Pawn, Step, Throw};
use crate::position::{Fields, Parsed, by_seat, commas, field_if, list, require, require_unfinished};
use crate::word::number;
use crate::{Rules, Seat};

impl SquareRace {
    pub(super) fn write_position(&self, state: &State) -> String {
        let pawn = |pawn: &Pawn| match pawn.step {
            None => "w".to_owned(),
            Some(step) => format!("{step}{}", if pawn.bonded { "b" } else { "" }),
        };
        let pawns = by_seat(self.seats(), |seat| commas(self.pawns_of(state, seat).iter().map(pawn)));
        let run = commas(state.run.iter().map(|higher| self.top_throws()[usize::from(higher)]));
        format!("pawns={pawns} cut={} turn={}", commas(state.have_cut.iter()), state.mover)
            + &field_if(!state.unspent.is_empty(), "unspent", commas(state.unspent.iter()))
            + &field_if(!state.unspent.is_empty() && state.phase != Phase::Move, "phase", state.phase)
            + &field_if(!run.is_empty(), "run", &run)
            + &field_if(!state.have_entered.is_empty(), "entered", commas(state.have_entered.iter()))
            + &state.finishers.field()
    }

    pub(super) fn read_position(&self, text: &str) -> Parsed<State> {
        let mut keys = self.options.aim.keys(&["pawns", "cut", "turn", "unspent", "phase", "run"]);
        keys.extend((self.options.enter == Enter::FirstOne).then_some("entered"));
        let fields = Fields::new(text, &keys)?;
        let mut state = self.start();
        state.have_entered = fields.seats("entered", self.seats())?;
        state.have_cut = fields.seats("cut", self.seats())?;
        state.mover = fields.turn(self.seats(), state.mover)?;
        let rows = fields.rows("pawns", self.seats(), |text| self.read_pawn(text))?;
        for (seat, pawns) in self.options.table.seats().zip(rows.unwrap_or_default()) {
            self.place(&mut state, seat, pawns)?;
        }
        self.read_turn(&mut state, &fields)?;
        let finished = |seat| self.finished_pawns(&state, seat);
        (state.finishers, state.outcome) =
            self.options.aim.read_position(&fields, self.options.table, finished)?;
        require_unfinished(self.next(&state))?;
        require(!self.has_finished(&state, state.mover), "the seat to move has finished")?;
        Ok(state)
    }

    fn read_pawn(&self, text: &str) -> Option<Pawn> {
        let path = self.board.entry()..=self.board.centre();
        match text.strip_suffix('b') {
            Some(step) => number(step).map(Step).filter(|&step| self.bonds_at(step)).map(bonded),
            None if text == "w" => (self.options.enter != Enter::Home).then_some(Pawn::WAITING),
            None => number(text).map(Step).filter(|step| path.contains(step)).map(Pawn::at),
        }
    }

    fn place(&self, state: &mut State, seat: Seat, mut pawns: Vec<Pawn>) -> Parsed<()> {
        let count = self.options.pawns;
        require(pawns.len() == usize::from(count), format_args!("a seat has {count} pawns"))?;
        pawns.sort_unstable();
        let paired = pawns.chunk_by(PartialEq::eq).all(|alike| !alike[0].bonded || alike.len() % 2 == 0);
        require(paired, "bonded pawns come in twos")?;
        let inside = pawns.iter().any(|pawn| pawn.step >= Some(self.board.first_inner()));
        require(
            !inside || self.may_turn_in(state, seat),
            format_args!("seat {seat} is inside, but has not cut"),
        )?;
        if self.options.enter == Enter::FirstOne && pawns.iter().any(|pawn| pawn.step.is_some()) {
            state.have_entered = state.have_entered.with(seat);
        }
        self.pawns_mut(state, seat).copy_from_slice(&pawns);
        Ok(())
    }

    fn read_turn(&self, state: &mut State, fields: &Fields) -> Parsed<()> {
        let thrown =
            |text: &str| number(text).filter(|&number| self.options.dice.can_fall(Throw::One(number)));
        let unspent = fields.get("unspent", |text| list(text, thrown))?.unwrap_or_default();
        unspent.iter().for_each(|&number| state.unspent.add(number));
        let usual = if unspent.is_empty() { Phase::Throw } else { Phase::Move };
        state.phase = fields.get("phase", |text| text.parse().ok())?.unwrap_or(usual);

        let tops = self.top_throws();
        let top = |text: &str| number(text).filter(|number| tops.contains(number));
        let run = fields.get("run", |text| list(text, top))?.unwrap_or_default();
        run.iter().for_each(|&number| state.run.push(number == tops[1]));
        let in_run = |number| run.iter().filter(|&&other| other == number).count();
        let run_is_unspent = tops.iter().all(|&top| in_run(top) <= state.unspent.count(top).into());

        // After a cut, a seat may be throwing with any numbers in hand.
        let may_throw = self.options.cut_again || unspent.iter().all(|&number| self.earns_throw(number));
        let triple = self.options.triple;
        let possible = match (self.options.spend, state.phase) {
            (Spend::Each, phase) => phase == usual && unspent.len() <= 1 && run.is_empty(),
            (Spend::Pooled, Phase::Move) => !unspent.is_empty() && run.is_empty(),
            (Spend::Pooled, Phase::Throw) => {
                may_throw && !state.run.ends_in_triple() && (run.is_empty() || triple != Triple::Keep)
            }
            (Spend::Pooled, Phase::Call) => may_throw && state.run.ends_in_triple() && triple == Triple::Call,
        };
        require(possible && run_is_unspent, "no turn could have come to those throws")
    }
}
