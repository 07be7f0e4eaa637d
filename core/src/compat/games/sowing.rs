//! See [`engines::sowing`](crate::engines::sowing).

use super::{Released, Wraps};
use crate::engines::sowing::{self as live, SLOTS};
pub use crate::engines::sowing::{Action, Direction, MAX_LIFTINGS, PasuTo, Pit, Relay};
use crate::{Ending, Outcome, Seat};

#[derive(Clone, Debug)]
#[deprecated = "use `engines::sowing::Sowing`"]
pub struct Sowing {
    pub options: Options,
    live: live::Sowing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[deprecated = "use `engines::sowing::Options`"]
pub struct Options {
    pub pits: u8,
    pub seeds: u8,
    pub direction: Direction,
    pub relay: Relay,
    pub capture: Capture,
    pub pasu: Option<u8>,
    pub pasu_to: PasuTo,
    pub again: Again,
    pub end: End,
    pub quiet: u8,
    pub rounds: u8,
    pub first: Seat,
}

words! {
    #[deprecated = "use `engines::sowing::Capture`"]
    pub enum Capture {
        Beyond = "beyond",
        Both = "both",
    }
}

words! {
    #[deprecated = "use `engines::sowing::Again`"]
    pub enum Again {
        Off = "off",
        Once = "once",
        Always = "always",
    }
}

words! {
    #[deprecated = "use `engines::sowing::End`"]
    pub enum End {
        MoverEmpty = "mover-empty",
        EitherEmpty = "either-empty",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[deprecated = "use `engines::sowing::State`"]
pub struct State {
    pub pits: [u8; SLOTS],
    pub stores: [u8; 2],
    pub closed: u16,
    pub mover: Seat,
    pub round: u8,
    pub quiet: u8,
    pub extra: bool,
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[deprecated = "use `engines::sowing::Event`"]
pub enum Event {
    Lifted { pit: Pit, seeds: u8 },
    Dropped { pit: Pit },
    Pasu { pit: Pit, seeds: u8, to: Seat },
    Captured { pit: Pit, seeds: u8, by: Seat, patted: Option<Pit> },
    Stopped { pit: Pit, why: Stop },
    Again { seat: Seat },
    RoundEnded { why: Ending },
    Swept { pit: Pit, seeds: u8, to: Seat },
    Filled { pit: Pit, seeds: u8, from: Seat },
    RoundBegan { round: u8 },
}

words! {
    #[deprecated = "use `engines::sowing::Stop`"]
    pub enum Stop {
        NothingBeyond = "nothing-beyond",
        NoRelay = "no-relay",
        LastSeedAlone = "last-seed-alone",
        LastSeedPasu = "last-seed-pasu",
        Endless = "endless",
    }
}

words! {
    #[deprecated = "use `engines::sowing::WhyNot`"]
    pub enum WhyNot {
        NotYours = "not-yours",
        Closed = "closed",
        Empty = "empty",
    }
}

same_values! { Capture, live::Capture:
    Beyond, Both
}

same_values! { Again, live::Again:
    Off, Once, Always
}

same_values! { End, live::End:
    MoverEmpty, EitherEmpty
}

same_values! { Event, live::Event:
    Lifted { pit, seeds }, Dropped { pit }, Pasu { pit, seeds, to },
    Captured { pit, seeds, by, patted }, Stopped { pit, why }, Again { seat }, RoundEnded { why },
    Swept { pit, seeds, to }, Filled { pit, seeds, from }, RoundBegan { round }
}

same_values! { Stop, live::Stop:
    NothingBeyond, NoRelay, LastSeedAlone, LastSeedPasu, Endless
}

same_values! { WhyNot, live::WhyNot:
    NotYours, Closed, Empty
}

impl Wraps for Sowing {
    type Live = live::Sowing;

    fn wrapping(live: &live::Sowing) -> Option<Sowing> {
        let live::Options { pits, seeds, direction, relay, pasu, pasu_to, quiet, rounds, first, .. } =
            live.options;
        let (capture, again, end) = (
            Capture::released(live.options.capture)?,
            Again::released(live.options.again)?,
            End::released(live.options.end)?,
        );
        let options = Options {
            pits,
            seeds,
            direction,
            relay,
            capture,
            pasu,
            pasu_to,
            again,
            end,
            quiet,
            rounds,
            first,
        };
        (options.live() == live.options).then(|| Sowing { options, live: live.clone() })
    }

    #[inline]
    fn live(&self) -> live::Sowing {
        let mut live = self.live.clone();
        live.options = self.options.live();
        live
    }

    #[inline]
    fn live_state(state: &State) -> live::State {
        let State { pits, stores, closed, mover, round, quiet, extra, outcome } = *state;
        let (claims, out_of_turn) = Default::default();
        live::State { pits, stores, closed, mover, round, quiet, extra, outcome, claims, out_of_turn }
    }

    #[inline]
    fn released_state(state: live::State) -> State {
        let live::State { pits, stores, closed, mover, round, quiet, extra, outcome, .. } = state;
        State { pits, stores, closed, mover, round, quiet, extra, outcome }
    }
}

delegate_rules!(Sowing, Action, Event);

impl Options {
    #[inline]
    fn live(self) -> live::Options {
        let Options { pits, seeds, direction, relay, pasu, pasu_to, quiet, rounds, first, .. } = self;
        live::Options {
            capture: live::Capture::ALL[self.capture as usize],
            again: live::Again::ALL[self.again as usize],
            end: live::End::ALL[self.end as usize],
            middle: None,
            kasi: false,
            refill: live::Refill::FromLeft,
            starter: live::Starter::Alternate,
            pits,
            seeds,
            direction,
            relay,
            pasu,
            pasu_to,
            quiet,
            rounds,
            first,
        }
    }
}

impl State {
    pub fn seeds(&self, pit: Pit) -> u8 {
        Sowing::live_state(self).seeds(pit)
    }

    pub fn store(&self, seat: Seat) -> u8 {
        Sowing::live_state(self).store(seat)
    }

    pub fn is_closed(&self, pit: Pit) -> bool {
        Sowing::live_state(self).is_closed(pit)
    }
}

impl Sowing {
    pub fn pit(&self, index: usize) -> Pit {
        self.live().pit(index)
    }

    pub fn pit_of(&self, action: Action) -> Pit {
        self.live().pit_of(action)
    }

    pub fn pits(&self) -> impl Iterator<Item = Pit> + Clone + use<> {
        self.live().pits()
    }

    pub fn row(&self, seat: Seat) -> impl DoubleEndedIterator<Item = Pit> + Clone + use<> {
        self.live().row(seat)
    }

    pub fn pit_after(&self, state: &State, pit: Pit) -> Pit {
        self.live().pit_after(&Self::live_state(state), pit)
    }

    pub fn seeds_in_row(&self, state: &State, seat: Seat) -> u8 {
        self.live().seeds_in_row(&Self::live_state(state), seat)
    }

    pub fn why_not(&self, state: &State, pit: Pit) -> Option<WhyNot> {
        WhyNot::released(self.live().why_not(&Self::live_state(state), pit)?)
    }
}
