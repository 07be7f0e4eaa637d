//! Several people on one side, as in Taabla.

use thiserror::Error;

use super::{Session, SetUpError};
use crate::{Next, Player, Seat};

/// The most people who may share a seat with its player.
pub const MAX_SHARERS: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ShareError {
    #[error("the seats of this game cannot be shared")]
    NotInThisGame,
    #[error("seats are shared before the first action")]
    Begun,
    #[error("only people can share a seat")]
    NotPeople,
    #[error("at most {MAX_SHARERS} more people can share a seat")]
    TooMany,
    #[error(transparent)]
    Seat(#[from] SetUpError),
}

impl Session {
    /// Seats others beside a seat's player. They take its turns in rotation, and share its result.
    pub fn share_seat(&mut self, seat: Seat, others: Vec<Player>) -> Result<(), ShareError> {
        if seat.index() >= self.set_up.players.len() {
            return Err(SetUpError::NoSuchSeat(seat).into());
        } else if !self.log.is_empty() {
            return Err(ShareError::Begun);
        } else if others.is_empty() {
            self.sharers.remove(&seat);
            return Ok(());
        } else if !self.set_up.rules.info().seats_can_be_shared() {
            return Err(ShareError::NotInThisGame);
        } else if others.iter().any(|other| other.computer.is_some()) {
            return Err(ShareError::NotPeople);
        } else if others.len() > MAX_SHARERS {
            return Err(ShareError::TooMany);
        }
        others.iter().try_for_each(Player::check).map_err(SetUpError::from)?;
        self.sharers.insert(seat, others);
        Ok(())
    }

    /// The people who share a seat with its player. They sit out while the computer has it.
    pub fn sharers(&self, seat: Seat) -> &[Player] {
        let is_person = self.set_up.players.get(seat.index()).is_some_and(|player| player.computer.is_none());
        self.sharers.get(&seat).filter(|_| is_person).map_or(&[], Vec::as_slice)
    }

    /// Who is taking a seat's turn, or else takes its next one.
    ///
    /// # Panics
    /// If there is no such seat.
    pub fn player_at_turn(&self, seat: Seat) -> &Player {
        let movers = self.movers[..self.cursor].iter().copied().chain([self.next()]).map(Next::seat);
        let ends_turn = |&(mover, next): &(_, _)| mover == Some(seat) && next != mover;
        let turns_taken = movers.clone().zip(movers.skip(1)).filter(ends_turn).count();
        let sharers = self.sharers(seat);
        match turns_taken % (sharers.len() + 1) {
            0 => &self.set_up.players[seat.index()],
            place => &sharers[place - 1],
        }
    }
}
