//! One move, from the first lifting to the capture.

use super::{Again, Capture, Event, MAX_LIFTINGS, PasuTo, Pit, Relay, SLOTS, Sowing, State, Stop};
use crate::Events;

/// What happens once the hand is empty.
enum AfterSowing {
    Lift(Pit),
    Capture { pit: Pit, patted: Option<Pit> },
    Claim { pit: Pit, patted: Pit },
    Stop(Pit, Stop),
}

impl Sowing {
    /// Plays a move from `pit`, and says whether it ended in a capture.
    #[inline]
    pub(super) fn sow(&self, state: &mut State, mut pit: Pit, events: &mut impl Events<Event>) -> bool {
        for _ in 0..MAX_LIFTINGS {
            let last = self.sow_handful(state, pit, events);
            match self.after_last_seed(state, last) {
                AfterSowing::Lift(next) => pit = next,
                AfterSowing::Capture { pit: beyond, patted } => {
                    self.capture(state, beyond, patted, events);
                    match self.pit_to_sow_on_from(state, beyond) {
                        Some(next) => pit = next,
                        None => return true,
                    }
                }
                AfterSowing::Claim { pit, patted } => {
                    let (by, claims) = (state.mover, &mut state.claims[pit.owner().index()]);
                    events.emit(Event::Claimed { pit, by, patted, is_new: !claims.contains(by) });
                    *claims = claims.with(by);
                    return false;
                }
                AfterSowing::Stop(pit, why) => {
                    events.emit(Event::Stopped { pit, why });
                    return false;
                }
            }
        }
        events.emit(Event::Stopped { pit, why: Stop::Endless });
        false
    }

    /// Lifts a pit and drops its seeds. Returns where the last one fell.
    #[inline]
    fn sow_handful(&self, state: &mut State, mut pit: Pit, events: &mut impl Events<Event>) -> Pit {
        let seeds = std::mem::take(&mut state.pits[pit.index()]);
        events.emit(Event::Lifted { pit, seeds });
        // No drop leaves a pit empty, so 0 stands for no pasu.
        let pasu = self.options.pasu.unwrap_or(0);
        for _ in 0..seeds {
            pit = self.pit_after(state, pit);
            state.pits[pit.index()] += 1;
            events.emit(Event::Dropped { pit });
            if state.seeds(pit) == pasu && !self.is_kasi(pit) {
                let to = if self.options.pasu_to == PasuTo::Owner { pit.owner() } else { state.mover };
                events.emit(Event::Pasu { pit, seeds: state.bank(pit, to), to });
            }
        }
        pit
    }

    #[inline]
    fn after_last_seed(&self, state: &State, last: Pit) -> AfterSowing {
        if self.options.relay == Relay::Last {
            return match state.seeds(last) {
                0 => AfterSowing::Stop(last, Stop::LastSeedPasu),
                1 if last.owner() == state.mover && state.seeds(last.opposite()) > 0 => {
                    AfterSowing::Capture { pit: last.opposite(), patted: None }
                }
                1 => AfterSowing::Stop(last, Stop::LastSeedAlone),
                _ => AfterSowing::Lift(last),
            };
        }
        let next = self.pit_after(state, last);
        if state.seeds(next) > 0 {
            return match self.options.relay {
                _ if self.is_kasi(next) => AfterSowing::Stop(next, Stop::Kasi),
                Relay::None => AfterSowing::Stop(next, Stop::NoRelay),
                _ => AfterSowing::Lift(next),
            };
        }
        let beyond = self.pit_after(state, next);
        let takes_opposite =
            self.options.capture == Capture::BothAlways && state.seeds(beyond.opposite()) > 0;
        if self.is_kasi(beyond) {
            AfterSowing::Claim { pit: beyond, patted: next }
        } else if state.seeds(beyond) > 0 || takes_opposite {
            AfterSowing::Capture { pit: beyond, patted: Some(next) }
        } else {
            AfterSowing::Stop(next, Stop::NothingBeyond)
        }
    }

    #[inline]
    fn capture(&self, state: &mut State, pit: Pit, patted: Option<Pit>, events: &mut impl Events<Event>) {
        let by = state.mover;
        let count = if self.options.capture == Capture::Beyond { 1 } else { 2 };
        for pit in [pit, pit.opposite()].into_iter().take(count) {
            if state.seeds(pit) > 0 {
                events.emit(Event::Captured { pit, seeds: state.bank(pit, by), by, patted });
            }
        }
    }

    /// With `again=sow-on`, the first pit with seeds after the one beyond.
    #[inline]
    fn pit_to_sow_on_from(&self, state: &State, beyond: Pit) -> Option<Pit> {
        if self.options.again != Again::SowOn || state.pits == [0; SLOTS] {
            return None;
        }
        let lap = std::iter::successors(Some(beyond), |&pit| Some(self.pit_after(state, pit)));
        lap.skip(1).find(|&pit| state.seeds(pit) > 0)
    }
}
