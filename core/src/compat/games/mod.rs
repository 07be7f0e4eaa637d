//! The engines of the first release. Each converts its options, states and events, and leaves every rule
//! to its successor in [`engines`](crate::engines).

/// Implements [`Released`] for an enum with a successor, which has the same values and more.
macro_rules! same_values {
    ($old:ident, $live:ty: $($value:ident $({ $($field:ident),+ })?),+ $(,)?) => {
        impl Released<$live> for $old {
            #[inline]
            fn released(live: $live) -> Option<$old> {
                type Live = $live;
                match live {
                    $(Live::$value $({ $($field),+ })? => Some($old::$value $({ $($field: Released::released($field)?),+ })?),)+
                    _ => None,
                }
            }
        }
    };
}

/// Implements [`Rules`] for a [`Wraps`].
macro_rules! delegate_rules {
    ($old:ty, $action:ty, $event:ty) => {
        impl $crate::Rules for $old {
            type State = State;
            type Action = $action;
            type Event = $event;

            fn seats(&self) -> usize {
                self.live().seats()
            }

            fn start(&self) -> State {
                Self::released_state(self.live().start())
            }

            #[inline]
            fn next(&self, state: &State) -> $crate::Next {
                self.live().next(&Self::live_state(state))
            }

            #[inline]
            fn actions(&self, state: &State, out: &mut Vec<$action>) {
                self.live().actions(&Self::live_state(state), out);
            }

            #[inline]
            fn any_choice(&self, state: &State, roll: u32, buffer: &mut Vec<$action>) -> $action {
                self.live().any_choice(&Self::live_state(state), roll, buffer)
            }

            #[inline]
            fn weight(&self, action: $action) -> u32 {
                self.live().weight(action)
            }

            #[inline]
            fn apply(
                &self,
                state: &mut State,
                action: $action,
                history: &mut $crate::History,
                events: &mut impl $crate::Events<$event>,
            ) {
                let mut live = Self::live_state(state);
                self.live().apply(
                    &mut live,
                    action,
                    history,
                    &mut super::Retold(events, std::marker::PhantomData::<$event>),
                );
                *state = Self::released_state(live);
            }

            fn score(&self, state: &State) -> Vec<u32> {
                self.live().score(&Self::live_state(state))
            }

            fn standing(&self, state: &State) -> Vec<u32> {
                self.live().standing(&Self::live_state(state))
            }

            fn side(&self, seat: $crate::Seat) -> $crate::Seats {
                self.live().side(seat)
            }

            fn position_text(&self, state: &State) -> String {
                self.live().position_text(&Self::live_state(state))
            }

            fn parse_position(&self, text: &str) -> Result<State, $crate::PositionError> {
                self.live().parse_position(text).map(Self::released_state)
            }
        }
    };
}

pub mod birds;
pub mod cross_race;
pub mod mills;
pub mod race;
pub mod sowing;
pub mod square_race;

use std::marker::PhantomData;

pub use crate::engines::{hunt, lattice, soldiers};
use crate::{Events, Game, Rules};

/// A released engine, and the way to and from its successor.
pub(super) trait Wraps: Rules {
    type Live: Rules;

    /// `None` if the options use anything new.
    fn wrapping(live: &Self::Live) -> Option<Self>;

    /// It is made afresh for each call, since callers may change the public options at any time.
    fn live(&self) -> Self::Live;

    fn live_state(state: &Self::State) -> <Self::Live as Rules>::State;

    fn released_state(state: <Self::Live as Rules>::State) -> Self::State;
}

pub(super) fn to_live<R: Wraps>(game: &Game<R>) -> Game<R::Live> {
    Game { rules: game.rules.live(), state: R::live_state(&game.state), history: game.history.clone() }
}

pub(super) fn to_released<R: Wraps>(game: &Game<R::Live>) -> Option<Game<R>> {
    let rules = R::wrapping(&game.rules)?;
    Some(Game { rules, state: R::released_state(game.state), history: game.history.clone() })
}

/// The released form of a value. Released options never lead to one that has none.
trait Released<Live>: Sized {
    fn released(live: Live) -> Option<Self>;
}

impl<T> Released<T> for T {
    #[inline]
    fn released(live: T) -> Option<T> {
        Some(live)
    }
}

/// Passes events on in their released form.
struct Retold<'a, E, Old>(&'a mut E, PhantomData<Old>);

impl<Live, Old: Released<Live>, E: Events<Old>> Events<Live> for Retold<'_, E, Old> {
    #[inline]
    fn emit(&mut self, event: Live) {
        if let Some(event) = Old::released(event) {
            self.0.emit(event);
        }
    }

    #[inline]
    fn is_heard(&self) -> bool {
        self.0.is_heard()
    }
}
