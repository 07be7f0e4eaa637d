use crate::options::{Reader, USUALLY_OFF, USUALLY_ON};
use crate::{RuleError, Seat, Seats};

words! {
    /// A side of the board, in anticlockwise order.
    pub enum Side {
        South = "south",
        East = "east",
        North = "north",
        West = "west",
    }
}

/// A square of a board's grid, from the top left as South sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    pub row: u8,
    pub column: u8,
}

impl Square {
    pub const fn new(row: u8, column: u8) -> Square {
        Square { row, column }
    }

    /// The square that is to `side` what this one is to South, on a grid `size` squares wide.
    pub fn turned_to(self, side: Side, size: u8) -> Square {
        (0..side as u8).fold(self, |square, _| Square::new(size - 1 - square.column, square.row))
    }
}

/// Who plays a race for two to four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Table {
    pub players: u8,
    /// Seats 0 and 2 play against 1 and 3.
    pub teams: bool,
}

impl Table {
    /// Reads `players` and `teams`. A game usually played by four is usually played in teams.
    pub(in crate::engines) fn read(options: &mut Reader, usual_players: u8) -> Result<Table, RuleError> {
        let players = options.number("players", 2..=4, usual_players)?;
        let teams = match (players, usual_players) {
            (4, 4) => options.choice("teams", USUALLY_ON)?,
            (4, _) => options.choice("teams", USUALLY_OFF)?,
            _ => options.limited_by("players").choice("teams", &USUALLY_OFF[..1])?,
        };
        Ok(Table { players, teams })
    }

    #[inline]
    pub fn seats(self) -> impl Iterator<Item = Seat> + Clone {
        Seat::all(self.players.into())
    }

    #[inline]
    pub fn partner(self, seat: Seat) -> Option<Seat> {
        self.teams.then_some(Seat(seat.0 ^ 2))
    }

    /// A seat and its partner, if it has one.
    #[inline]
    pub fn team(self, seat: Seat) -> Seats {
        Seats::only(seat).with(self.partner(seat).unwrap_or(seat))
    }

    #[inline]
    pub fn opponents(self, seat: Seat) -> impl Iterator<Item = Seat> + Clone {
        let team = self.team(seat);
        self.seats().filter(move |&other| !team.contains(other))
    }

    #[inline]
    pub fn after(self, seat: Seat) -> Seat {
        Seat(if seat.0 + 1 == self.players { 0 } else { seat.0 + 1 })
    }

    /// The next seat that is still playing, of which there must be one.
    #[inline]
    pub(in crate::engines) fn next_playing(self, mut seat: Seat, is_playing: impl Fn(Seat) -> bool) -> Seat {
        loop {
            seat = self.after(seat);
            if is_playing(seat) {
                return seat;
            }
        }
    }

    /// Two sit opposite each other; more take the sides in turn order.
    pub(in crate::engines) fn side_of(self, seat: Seat, clockwise: bool) -> Side {
        let quarters = if self.players == 2 { 2 * seat.index() } else { seat.index() } % 4;
        Side::ALL[if clockwise { (4 - quarters) % 4 } else { quarters }]
    }
}
