//! The beginner's tigers. Tigers that merely move at random eat a child's goats long before they can be
//! cornered. These doze in a corner, where even aimless goats may shut them in, and hunt when they wake.

pub mod sense;

use rand::Rng;
use thinnai_core::engines::hunt::{Action, GOATS, Hunt, State, TIGERS};
use thinnai_core::{Game, History, Rules};

use self::sense::Sense;

/// By the goats that they have taken: for how many quiet turns they doze.
const NAPS: [u16; 3] = [80, 60, 30];
/// How often they snap at a first goat even so.
const SNAP: f64 = 0.008;

pub fn is_awake(state: &State) -> bool {
    NAPS.get(usize::from(state.taken)).is_none_or(|&nap| state.quiet >= nap)
}

/// The tigers' move, or `None` for the goats. Tigers that give way never wake.
pub(crate) fn choose(
    game: &Game<Hunt>,
    choices: &[Action],
    gives_way: bool,
    rng: &mut impl Rng,
) -> Option<Action> {
    if game.state.mover != TIGERS {
        return None;
    }
    let hunts = !gives_way && (is_awake(&game.state) || game.state.taken == 0 && rng.random_bool(SNAP));
    let mut outlook = Outlook::new(&game.rules, Sense::of(game.rules.board), game.history.clone());
    outlook.best(&game.state, choices, hunts, 2).map(|(action, _)| action)
}

/// Tells how likely goats that move at random are to corner tigers that do their best to let them.
pub struct Outlook<'a> {
    rules: &'a Hunt,
    sense: &'a Sense,
    history: History,
}

impl<'a> Outlook<'a> {
    pub fn new(rules: &'a Hunt, sense: &'a Sense, history: History) -> Outlook<'a> {
        Outlook { rules, sense, history }
    }

    /// The tigers' kindest choice, looking so many more turns ahead, and its chance. If they hunt, it is a jump.
    pub fn best(
        &mut self,
        state: &State,
        choices: &[Action],
        hunts: bool,
        turns: u8,
    ) -> Option<(Action, f32)> {
        let is_jump = |action: &Action| matches!(action, Action::Jump { .. });
        let must_jump = hunts && choices.iter().any(is_jump);
        let allowed = choices.iter().filter(|action| !must_jump || is_jump(action));
        allowed
            .map(|&action| (action, self.after(state, action, turns)))
            .max_by(|one, other| one.1.total_cmp(&other.1))
    }

    /// Looks an even number of turns ahead if the goats are to move, and otherwise an odd number.
    pub fn chance(&mut self, state: &State, turns: u8) -> f32 {
        if let Some(outcome) = state.outcome {
            return outcome.winners.contains(GOATS).into();
        } else if turns == 0 {
            return self.sense.chance(self.rules, state);
        }
        let mut actions = Vec::with_capacity(32);
        self.rules.actions(state, &mut actions);
        if state.mover == TIGERS {
            let is_last_goat = state.taken + 1 == self.rules.options.captures;
            self.best(state, &actions, is_last_goat || is_awake(state), turns - 1)
                .map_or(0.0, |(_, chance)| chance)
        } else {
            actions.iter().map(|&action| self.after(state, action, turns - 1)).sum::<f32>()
                / actions.len() as f32
        }
    }

    fn after(&mut self, state: &State, action: Action, turns: u8) -> f32 {
        let (mut next, length) = (*state, self.history.len());
        self.rules.apply(&mut next, action, &mut self.history, &mut ());
        let chance = self.chance(&next, turns);
        self.history.truncate(length);
        chance
    }
}
