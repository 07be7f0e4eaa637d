//! See [`engines::square_race`](crate::engines::square_race).

use super::race::{Action, Dice, Pawn, Side, Step, Table, delegate_race};
use super::{Released, Wraps};
use crate::engines::race::{Aim, Finishers};
use crate::engines::square_race::{self as live, Again, Enter, Inside, Run, Spend, Stack};
pub use crate::engines::square_race::{Board, Phase, Safe, Unspent};
use crate::{Outcome, Seat, Seats};

#[deprecated = "use `engines::square_race::MAX_PAWNS`"]
pub const MAX_PAWNS: usize = 6;

#[derive(Clone, Debug)]
#[deprecated = "use `engines::square_race::SquareRace`"]
pub struct SquareRace {
    pub options: Options,
    pub board: Board,
    sides: [Side; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[deprecated = "use `engines::square_race::State`"]
pub struct State {
    pawns: [[Pawn; MAX_PAWNS]; 4],
    pub have_cut: Seats,
    pub mover: Seat,
    pub phase: Phase,
    pub unspent: Unspent,
    run: Run,
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[deprecated = "use `engines::square_race::Options`"]
pub struct Options {
    pub table: Table,
    pub pawns: u8,
    pub safe: Safe,
    pub dice: Dice,
    pub variant: Variant,
    pub first: Seat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[deprecated = "use `engines::square_race::Variant`"]
pub enum Variant {
    Thayam { five_enters: bool, cut_again: bool },
    ChowkaBara { triple: Triple, gatti: bool },
}

words! {
    #[deprecated = "use `engines::square_race::Triple`"]
    pub enum Triple {
        Keep = "keep",
        Void = "void",
        Call = "call",
    }
}

same_values! { Triple, live::Triple:
    Keep, Void, Call
}

impl Wraps for SquareRace {
    type Live = live::SquareRace;

    fn wrapping(live: &live::SquareRace) -> Option<SquareRace> {
        let live::Options { table, pawns, safe, dice, first, enter, cut_again, triple, gatti, .. } =
            live.options;
        let variant = match live.is_thayam() {
            true => Variant::Thayam { five_enters: enter == Enter::OneOrFive, cut_again },
            false => Variant::ChowkaBara { triple: Triple::released(triple)?, gatti },
        };
        let options = Options { table, pawns, safe, dice, variant, first };
        (options.live() == live.options).then(|| SquareRace {
            options,
            board: live.board.clone(),
            sides: live.sides,
        })
    }

    #[inline]
    fn live(&self) -> live::SquareRace {
        live::SquareRace { options: self.options.live(), board: self.board.clone(), sides: self.sides }
    }

    #[inline]
    fn live_state(state: &State) -> live::State {
        let State { pawns, have_cut, mover, phase, unspent, run, outcome } = *state;
        let pawns =
            pawns.map(|own| std::array::from_fn(|place| own.get(place).copied().unwrap_or(Pawn::WAITING)));
        let (have_entered, finishers) = (Seats::NONE, Finishers::default());
        live::State { pawns, have_cut, mover, phase, unspent, run, outcome, have_entered, finishers }
    }

    #[inline]
    fn released_state(state: live::State) -> State {
        let live::State { pawns, have_cut, mover, phase, unspent, run, outcome, .. } = state;
        let pawns = pawns.map(|own| std::array::from_fn(|place| own[place]));
        State { pawns, have_cut, mover, phase, unspent, run, outcome }
    }
}

delegate_race!(SquareRace);

impl Options {
    #[inline]
    fn live(self) -> live::Options {
        let Options { table, pawns, safe, dice, variant, first } = self;
        let thayam = live::Options {
            variant: live::Variant::Thayam,
            aim: Aim { goal: pawns, places: false },
            enter: Enter::One,
            again: Again::OneFiveAndTop,
            spend: Spend::Each,
            cut_again: false,
            stack: Stack::Safe,
            inside: Inside::AfterCut,
            triple: live::Triple::Keep,
            gatti: false,
            table,
            pawns,
            safe,
            dice,
            first,
        };
        match variant {
            Variant::Thayam { five_enters, cut_again } => live::Options {
                enter: if five_enters { Enter::OneOrFive } else { Enter::One },
                cut_again,
                ..thayam
            },
            Variant::ChowkaBara { triple, gatti } => live::Options {
                variant: live::Variant::ChowkaBara,
                enter: Enter::Home,
                again: Again::Top,
                spend: Spend::Pooled,
                stack: Stack::Inside,
                triple: live::Triple::ALL[triple as usize],
                gatti,
                ..thayam
            },
        }
    }
}

impl SquareRace {
    pub fn pawns_of<'a>(&self, state: &'a State, seat: Seat) -> &'a [Pawn] {
        &state.pawns[seat.index()][..self.options.pawns.into()]
    }

    pub fn is_thayam(&self) -> bool {
        self.live().is_thayam()
    }

    pub fn has_finished(&self, state: &State, seat: Seat) -> bool {
        self.live().has_finished(&Self::live_state(state), seat)
    }

    pub fn ahead(&self, state: &State, seat: Seat, from: Step, distance: u8) -> Option<Step> {
        self.live().ahead(&Self::live_state(state), seat, from, distance)
    }

    pub fn top_throws(&self) -> [u8; 2] {
        self.live().top_throws()
    }

    pub fn called_number(&self, state: &State) -> Option<u8> {
        self.live().called_number(&Self::live_state(state))
    }
}
