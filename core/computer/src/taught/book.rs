//! Positions in which the search has been seen to go wrong, each with the moves that keep its value.

use thinnai_core::Rules;
use thinnai_core::engines::hunt::{Action, Hunt, State};
use thinnai_core::engines::lattice::{Point, Points};

use super::{POINTS, mirror, upright};

/// An entry's low bits say which of the position's actions are sound. The rest are the position.
const MOST_ACTIONS: usize = 21;

/// Entries of eight bytes, with the high byte first, in rising order.
#[derive(Clone, Copy)]
pub struct Book<'a>(pub &'a [u8]);

impl Book<'_> {
    /// `None` if the position has more actions than an entry can hold.
    pub fn entry(rules: &Hunt, state: &State, is_sound: impl Fn(Action) -> bool) -> Option<[u8; 8]> {
        let (key, actions) = index(rules, state);
        let sound =
            || actions.iter().enumerate().map(|(place, &action)| u64::from(is_sound(action)) << place);
        (actions.len() <= MOST_ACTIONS).then(|| (key << MOST_ACTIONS | sound().sum::<u64>()).to_be_bytes())
    }

    /// Those of `choices` that are sound. All of them, if none is or the book does not say.
    pub fn narrow(self, rules: &Hunt, state: &State, choices: &[Action]) -> Vec<Action> {
        let (entries, (key, actions)) = (self.0.as_chunks::<8>().0, index(rules, state));
        let found = entries.binary_search_by_key(&key, |&entry| u64::from_be_bytes(entry) >> MOST_ACTIONS);
        let entry = found.map_or(0, |place| u64::from_be_bytes(entries[place]));
        let is_sound = |choice: &Action| {
            actions.iter().position(|action| action == choice).is_some_and(|place| entry >> place & 1 == 1)
        };
        let (mut narrowed, is_covered) = (choices.to_vec(), choices.iter().any(is_sound));
        narrowed.retain(|choice| !is_covered || is_sound(choice));
        narrowed
    }
}

/// The key that a position shares with its mirror image, and its actions in the order that both use.
fn index(rules: &Hunt, state: &State) -> (u64, Vec<Action>) {
    let (state, is_mirrored) = upright(&State { shuffles: Default::default(), ..*state });
    let tigers = state.tigers.iter().fold(0, |code, tiger| code << 5 | u64::from(tiger.0));
    let key =
        ((tigers << POINTS | state.goats.0) << 4 | u64::from(state.in_hand)) << 1 | u64::from(state.mover.0);
    let mut actions = Vec::with_capacity(u64::BITS as usize);
    rules.actions(&state, &mut actions);
    if is_mirrored {
        let twin = |point| Point(mirror(Points::only(point)).0.trailing_zeros() as u8);
        for action in &mut actions {
            *action = match *action {
                Action::Place(at) => Action::Place(twin(at)),
                Action::Step { from, to } => Action::Step { from: twin(from), to: twin(to) },
                Action::Jump { from, to } => Action::Jump { from: twin(from), to: twin(to) },
            };
        }
    }
    (key, actions)
}
