//! Pallanguzhi, Vamana Guntalu, Ali Guli Mane and Kasi: lift a pit's seeds and sow them round the board.
//!
//! ```
//! use thinnai_core::engines::sowing::Event;
//! use thinnai_core::{LiveGame, RuleSet};
//!
//! let rules = RuleSet::of("pallanguzhi", [("pasu", "off")])?;
//! let LiveGame::Sowing(mut game) = rules.begin() else { unreachable!() };
//! let mut events = Vec::new();
//! game.apply(game.parse("a1")?, &mut events);
//!
//! assert!(matches!(events[0], Event::Lifted { seeds: 5, .. }));
//! assert!(matches!(events.last(), Some(Event::Captured { seeds: 7, .. })));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A position lists each row from its owner's left, with `x` for a closed pit:
//! `pits=1,0,3,0,0,2,x/0,4,0,0,1,0,0 stores=30,29 turn=0`, and optionally `round`, `quiet`, `extra`,
//! `starter` (who began the round) and `claims` (the seats that have claimed each row's Kasi: `0,1/1`).

mod options;
mod pit;
mod position;
mod round;
mod sow;

pub use options::{Again, Capture, Direction, End, Options, PasuTo, Refill, Relay, Starter};
pub use pit::{Action, Pit};

use std::hash::{Hash, Hasher};

use crate::{Ending, Events, History, Next, Outcome, PositionError, Rules, Seat, Seats};

/// Some relays never end, so a move stops where one more lifting than this would be due.
pub const MAX_LIFTINGS: u32 = 1000;

/// Room for the largest board's 14 pits, rounded up so that an index can be masked instead of checked.
pub(crate) const SLOTS: usize = 16;

#[derive(Clone, Debug)]
pub struct Sowing {
    pub options: Options,
    /// The index that follows each pit's in the direction of sowing.
    following: [u8; SLOTS],
    /// One bit for each Kasi.
    kasis: u16,
    /// By seat, all the bits of [`State::pits`] that it could lift.
    liftable: [u128; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct State {
    /// Seeds by [`Pit::index`]; zero past the last pit.
    pub pits: [u8; SLOTS],
    pub stores: [u8; 2],
    /// One bit for each pit that could not be filled this round.
    pub closed: u16,
    pub mover: Seat,
    /// Counted from 1.
    pub round: u8,
    /// Moves in a row that sent no seed to a store.
    pub quiet: u8,
    /// With `again=once`: the move that is due is the extra one.
    pub extra: bool,
    pub outcome: Option<Outcome>,
    /// By row, the seats that have claimed its Kasi this round.
    pub claims: [Seats; 2],
    /// With `starter=winner`: this round was begun by the seat that alternating would not have chosen.
    pub(crate) out_of_turn: bool,
}

/// The computer seeds its play from this, and numbered puzzles come from its play. So a field that an
/// option adds is hashed only while it is in use.
impl Hash for State {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.pits, self.stores, self.closed, self.mover).hash(hasher);
        (self.round, self.quiet, self.extra, self.outcome).hash(hasher);
        if (self.claims, self.out_of_turn) != Default::default() {
            (self.claims, self.out_of_turn).hash(hasher);
        }
    }
}

/// One step of a move, in the order a hand would make them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    Lifted {
        pit: Pit,
        seeds: u8,
    },
    Dropped {
        pit: Pit,
    },
    /// The seed just dropped made a *pasu* ("cow"): a pit of exactly four or six, stored at once.
    Pasu {
        pit: Pit,
        seeds: u8,
        to: Seat,
    },
    /// One for each pit taken. `patted` is the empty pit before it; with `relay=last` there is none.
    Captured {
        pit: Pit,
        seeds: u8,
        by: Seat,
        patted: Option<Pit>,
    },
    /// The pit beyond the patted one is a Kasi, so the move ends with a claim on it. No seed moves.
    Claimed {
        pit: Pit,
        by: Seat,
        patted: Pit,
        /// The seat did not hold this claim already.
        is_new: bool,
    },
    /// The move ended with no capture. [`Stop`] says which pit this is.
    Stopped {
        pit: Pit,
        why: Stop,
    },
    /// The capture earned another move.
    Again {
        seat: Seat,
    },
    /// With `end=all-taken`: the seat's row is empty, so the other moves instead.
    Skipped {
        seat: Seat,
    },
    RoundEnded {
        why: Ending,
    },
    /// At the end of a round, a seat stores what lies in its own row.
    Swept {
        pit: Pit,
        seeds: u8,
        to: Seat,
    },
    /// After the sweeping, a claimant's share leaves a Kasi. The rest stay, and all claims lapse.
    KasiShared {
        pit: Pit,
        seeds: u8,
        to: Seat,
    },
    /// For the next round. Pits that are not filled are closed.
    Filled {
        pit: Pit,
        seeds: u8,
        from: Seat,
    },
    RoundBegan {
        round: u8,
    },
}

words! {
    /// Why a move ended with no capture.
    #[non_exhaustive]
    pub enum Stop {
        /// The pit is the empty one that is patted, and the pit beyond it is empty too.
        NothingBeyond = "nothing-beyond",
        /// The pit is the next one. It has seeds, but `relay=none` does not lift them.
        NoRelay = "no-relay",
        /// The last seed lies alone in this pit, in the other row or with nothing opposite.
        LastSeedAlone = "last-seed-alone",
        /// The last seed made a pasu in this pit.
        LastSeedPasu = "last-seed-pasu",
        /// Lifting this pit would go past [`MAX_LIFTINGS`].
        Endless = "endless",
        /// The pit is the next one, and a Kasi.
        Kasi = "kasi",
    }
}

words! {
    /// Why a pit cannot be lifted.
    #[non_exhaustive]
    pub enum WhyNot {
        NotYours = "not-yours",
        Closed = "closed",
        Empty = "empty",
        Kasi = "kasi",
    }
}

impl State {
    #[inline]
    pub fn seeds(&self, pit: Pit) -> u8 {
        self.pits[pit.index()]
    }

    #[inline]
    pub fn store(&self, seat: Seat) -> u8 {
        self.stores[seat.index() & 1]
    }

    #[inline]
    pub fn is_closed(&self, pit: Pit) -> bool {
        self.closed >> pit.index() & 1 == 1
    }

    /// Empties a pit into a seat's store, and says how many seeds that was.
    #[inline]
    fn bank(&mut self, pit: Pit, seat: Seat) -> u8 {
        let seeds = std::mem::take(&mut self.pits[pit.index()]);
        self.stores[seat.index() & 1] += seeds;
        seeds
    }
}

impl Sowing {
    pub(crate) fn new(options: Options) -> Sowing {
        let count = 2 * options.pits;
        let step = if options.direction == Direction::Anticlockwise { 1 } else { count - 1 };
        let following = std::array::from_fn(|index| (index as u8 + step) % count);
        let kasi_in_row = u16::from(options.kasi) << (options.pits / 2);
        let liftable = (0..options.pits).filter(|index| kasi_in_row >> index & 1 == 0);
        let row = liftable.fold(0, |row, index| row | 0xFF << (8 * index));
        let kasis = kasi_in_row | kasi_in_row << options.pits;
        Sowing { options, following, kasis, liftable: [row, row << (8 * options.pits)] }
    }

    #[inline]
    pub fn is_kasi(&self, pit: Pit) -> bool {
        self.kasis >> pit.index() & 1 == 1
    }

    /// The seats that have claimed a pit this round: none unless it is a Kasi.
    #[inline]
    pub fn claimants(&self, state: &State, pit: Pit) -> Seats {
        if self.is_kasi(pit) { state.claims[pit.owner().index()] } else { Seats::NONE }
    }

    /// The seeds that a pit begins a round with.
    pub fn seeds_to_fill(&self, pit: Pit) -> u8 {
        let is_middle = pit.number() == self.options.pits / 2 + 1;
        self.options.middle.filter(|_| is_middle).unwrap_or(self.options.seeds)
    }

    /// The pit at an index in anticlockwise order, where a1 is 0.
    #[inline]
    pub fn pit(&self, index: usize) -> Pit {
        Pit::new(index as u8, self.options.pits)
    }

    /// The pit that an action lifts.
    #[inline]
    pub fn pit_of(&self, action: Action) -> Pit {
        Pit::new(action.owner.0 * self.options.pits + action.number - 1, self.options.pits)
    }

    /// Every pit, anticlockwise from a1.
    pub fn pits(&self) -> impl Iterator<Item = Pit> + Clone + use<> {
        self.row(Seat(0)).chain(self.row(Seat(1)))
    }

    /// A seat's pits, from its left.
    #[inline]
    pub fn row(&self, seat: Seat) -> impl DoubleEndedIterator<Item = Pit> + Clone + use<> {
        let pits = self.options.pits;
        (seat.0 * pits..(seat.0 + 1) * pits).map(move |index| Pit::new(index, pits))
    }

    /// The next open pit in the direction of sowing.
    #[inline]
    pub fn pit_after(&self, state: &State, mut pit: Pit) -> Pit {
        loop {
            pit = self.pit(self.following[pit.index()].into());
            if !state.is_closed(pit) {
                return pit;
            }
        }
    }

    /// The seeds in a seat's row, leaving out its Kasi.
    #[inline]
    pub fn seeds_in_row(&self, state: &State, seat: Seat) -> u8 {
        (u128::from_le_bytes(state.pits) & self.liftable[seat.index() & 1]).to_le_bytes().iter().sum()
    }

    #[inline]
    fn row_is_empty(&self, state: &State, seat: Seat) -> bool {
        u128::from_le_bytes(state.pits) & self.liftable[seat.index() & 1] == 0
    }

    /// Why the mover cannot lift a pit, or `None` if it can.
    pub fn why_not(&self, state: &State, pit: Pit) -> Option<WhyNot> {
        if self.is_kasi(pit) {
            Some(WhyNot::Kasi)
        } else if pit.owner() != state.mover {
            Some(WhyNot::NotYours)
        } else if state.is_closed(pit) {
            Some(WhyNot::Closed)
        } else {
            (state.seeds(pit) == 0).then_some(WhyNot::Empty)
        }
    }
}

impl Rules for Sowing {
    type State = State;
    type Action = Action;
    type Event = Event;

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> State {
        let mut pits = [0; SLOTS];
        for pit in self.pits() {
            pits[pit.index()] = self.seeds_to_fill(pit);
        }
        State {
            pits,
            stores: [0; 2],
            closed: 0,
            mover: self.options.first,
            round: 1,
            quiet: 0,
            extra: false,
            outcome: None,
            claims: [Seats::NONE; 2],
            out_of_turn: false,
        }
    }

    #[inline]
    fn next(&self, state: &State) -> Next {
        state.outcome.map_or(Next::Choose(state.mover), Next::Over)
    }

    #[inline]
    fn actions(&self, state: &State, out: &mut Vec<Action>) {
        out.clear();
        // A finished game has been swept bare, so it needs no test of its own.
        let can_lift = |&pit: &Pit| state.seeds(pit) > 0 && !self.is_kasi(pit);
        out.extend(self.row(state.mover).filter(can_lift).map(Action::from));
    }

    #[inline]
    fn apply(&self, state: &mut State, action: Action, _: &mut History, events: &mut impl Events<Event>) {
        let before = (state.stores, state.claims);
        let captured = self.sow(state, self.pit_of(action), events);
        state.quiet = if (state.stores, state.claims) == before { state.quiet + 1 } else { 0 };

        let again = captured
            && (self.options.again == Again::Always || self.options.again == Again::Once && !state.extra);
        state.extra = again && self.options.again == Again::Once;
        if !again {
            state.mover = state.mover.other();
        }
        match self.round_ending(state) {
            Some(why) => self.end_round(state, why, events),
            None if self.options.end == End::AllTaken && self.row_is_empty(state, state.mover) => {
                events.emit(Event::Skipped { seat: state.mover });
                (state.mover, state.extra) = (state.mover.other(), false);
            }
            None if again => events.emit(Event::Again { seat: state.mover }),
            None => {}
        }
    }

    fn score(&self, state: &State) -> Vec<u32> {
        state.stores.map(u32::from).to_vec()
    }

    fn standing(&self, state: &State) -> Vec<u32> {
        let seeds =
            |seat| state.store(seat) + self.seeds_in_row(state, seat) + self.seeds_claimed(state, seat);
        Seat::all(2).map(seeds).map(u32::from).collect()
    }

    fn position_text(&self, state: &State) -> String {
        self.write_position(state)
    }

    fn parse_position(&self, text: &str) -> Result<State, PositionError> {
        self.read_position(text)
    }
}
