use thinnai_core::engines::ladders::Ladders;
use thinnai_core::engines::race::Action;
use thinnai_core::{Game, Rules, Seat};

use super::{Found, Mind, Task, Weight};
use crate::levels::Ladder;
use crate::meter::Meter;

/// There is never more than one action, so every level plays alike. Only a review has anything to judge.
impl Mind for Ladders {
    const LADDER: Ladder = Ladder { attention: [1.0; 2], sight: 0.0, blur: 0, nodes: [1; 3] };
    const HAS_DICE: bool = true;

    fn weights(&self) -> &'static [Weight] {
        &[]
    }

    fn lead(&self) -> i32 {
        i32::from(self.options.squares) / 2
    }

    fn leads(game: &Game<Self>) -> Option<[i32; 4]> {
        let square = |seat| i32::from(game.state.step(seat).0);
        let best_rival =
            |seat| Seat::all(game.rules.seats()).filter(|&other| other != seat).map(square).max();
        let lead = |seat| square(seat) - best_rival(seat).unwrap_or(0);
        (!game.next().is_over()).then(|| [0, 1, 2, 3].map(Seat).map(lead))
    }

    fn search(_: &Game<Self>, choices: &[Action], _: &Task, _: &mut Meter) -> Found<Action> {
        Found { action: choices[0], score: 0, exact: false }
    }
}
