//! See [`engines::birds`](crate::engines::birds).

use super::Wraps;
use super::race::{Action, Step, delegate_race};
use crate::Seat;
use crate::engines::birds as live;
pub use crate::engines::birds::{BIRDS, FIRST_LOCKED, Flock, LAST, State, TABL, Track};

#[derive(Clone, Debug)]
#[deprecated = "use `engines::birds::Birds`"]
pub struct Birds {
    pub options: Options,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[deprecated = "use `engines::birds::Options`"]
pub struct Options {
    pub track: Track,
    pub dogam: bool,
    pub first: Seat,
}

impl Wraps for Birds {
    type Live = live::Birds;

    fn wrapping(live: &live::Birds) -> Option<Birds> {
        let live::Options { track, dogam, first, cowries } = live.options;
        (!cowries).then_some(Birds { options: Options { track, dogam, first } })
    }

    #[inline]
    fn live(&self) -> live::Birds {
        let Options { track, dogam, first } = self.options;
        live::Birds { options: live::Options { track, dogam, first, cowries: false } }
    }

    #[inline]
    fn live_state(state: &State) -> State {
        *state
    }

    #[inline]
    fn released_state(state: State) -> State {
        state
    }
}

delegate_race!(Birds);

impl Birds {
    pub fn facing(&self, step: Step) -> Step {
        self.live().facing(step)
    }

    pub fn is_done(&self, state: &State, seat: Seat) -> bool {
        self.live().is_done(state, seat)
    }
}
