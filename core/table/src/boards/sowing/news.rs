//! What the last move did, for the marks on the board and the line on each name plate.

use thinnai_core::Seat;
use thinnai_core::engines::sowing::{Event, Pit, Stop};
use thinnai_text::{Words, msg, say};

/// Seeds that left a pit for a store.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Taking {
    pub pit: Pit,
    pub seeds: u8,
    pub to: Seat,
    pub pasu: bool,
}

#[derive(Clone, Debug, Default)]
pub struct News {
    /// The pit that the move began from.
    pub from: Option<Pit>,
    pub takings: Vec<Taking>,
    pub drops_since_taking: u32,
    pub stopped: Option<(Pit, Stop)>,
    /// The Kasi that the move claimed.
    pub claimed: Option<Pit>,
    pub again: bool,
    /// The other row was empty, so the same seat moves.
    pub skipped: bool,
    pub sharing_kasis: bool,
    pub round_ended: bool,
    /// The round's seeds are all in the stores, and another round follows.
    pub round_counted: bool,
    pub new_round: Option<u8>,
}

impl News {
    pub fn follow(&mut self, event: Event) {
        match event {
            Event::Dropped { .. } => self.drops_since_taking += 1,
            Event::Pasu { pit, seeds, to } | Event::Captured { pit, seeds, by: to, .. } => {
                self.takings.push(Taking { pit, seeds, to, pasu: matches!(event, Event::Pasu { .. }) });
                self.drops_since_taking = 0;
            }
            Event::Stopped { pit, why } => self.stopped = Some((pit, why)),
            Event::Claimed { pit, .. } => self.claimed = Some(pit),
            Event::KasiShared { .. } => self.sharing_kasis = true,
            Event::Skipped { .. } => self.skipped = true,
            Event::Again { .. } => self.again = true,
            Event::RoundEnded { .. } => self.round_ended = true,
            // The marks would lie on freshly filled pits.
            Event::RoundBegan { round } => *self = News { new_round: Some(round), ..News::default() },
            _ => {}
        }
    }

    pub fn taken_by(&self, seat: Seat) -> u32 {
        self.takings.iter().filter(|taking| taking.to == seat).map(|taking| u32::from(taking.seeds)).sum()
    }

    /// What a seat that is not to move should know: what it took, and why its move ended.
    pub fn line(&self, seat: Seat, words: Words) -> String {
        let was_mover = self.from.map(Pit::owner) == Some(seat);
        let stopped = if was_mover { self.stopped } else { None };
        let claimed = (was_mover && self.claimed.is_some()).then(|| say!(words, msg::SOWING_CLAIMED));
        let why = stopped.map(|(_, why)| say!(words, &format!("sowing-stop-{}", why.id())));
        let taken = self.taken_by(seat);
        let took = (taken > 0).then(|| say!(words, msg::SOWING_TOOK, count = taken));
        [why, claimed, took].into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}
