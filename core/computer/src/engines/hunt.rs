use rand::Rng;
use thinnai_core::engines::hunt::{Action, Board, GOATS, Hunt, MAX_SHUFFLE, Shuffle, State};
use thinnai_core::engines::lattice::{Point, Points};
use thinnai_core::{Game, Seat};

use super::{ENOUGH_TO_SOLVE, Found, Mind, Task, Weight};
use crate::duel::{self, DISTANT_WIN, Duel, PIECE, mix, quiet_in_sight};
use crate::levels::Ladder;
use crate::meter::Meter;
use crate::small_hunt::{self, Fate};
use crate::{drowsy, taught};

impl Mind for Hunt {
    const LADDER: Ladder =
        Ladder { attention: [0.2, 0.95], sight: 4.3, blur: PIECE / 2, nodes: [2_500, 20_000, 500_000] };

    fn weights(&self) -> &'static [Weight] {
        match self.board {
            Board::TwentyFive => &[
                ("tiger's step", 7),
                ("goat in danger", 20),
                ("tiger cornered", 9),
                ("point open to tigers", 18),
                ("point shut off", 38),
                ("goat that could be attacked", 26),
                ("playing the tigers", -2),
            ],
            _ => &[
                ("tiger's step", 22),
                ("goat in danger", 29),
                ("tiger cornered", 16),
                ("point open to tigers", 12),
                ("point shut off", 38),
                ("goat that could be attacked", 12),
                ("playing the tigers", 2),
            ],
        }
    }

    fn is_solvable(&self) -> bool {
        small_hunt::applies_to(self)
    }

    fn expert_budget(&self, state: &State) -> u64 {
        let [.., expert] = Self::LADDER.nodes;
        match self {
            _ if self.is_solvable() => ENOUGH_TO_SOLVE,
            _ if taught::applies_to(self) => taught::budget(state),
            _ => expert,
        }
    }

    fn gentle_move(
        game: &Game<Self>,
        choices: &[Action],
        gives_way: bool,
        rng: &mut impl Rng,
    ) -> Option<Action> {
        drowsy::choose(game, choices, gives_way, rng)
    }

    fn search(game: &Game<Self>, choices: &[Action], task: &Task, meter: &mut Meter) -> Found<Action> {
        if task.is_taught && taught::applies_to(&game.rules) {
            return taught::search(game, choices, task, meter);
        }
        if !small_hunt::is_within_reach(&game.rules, meter) {
            return duel::search(game, choices, task, meter);
        }
        let in_reserve = duel::search(game, choices, &Task { depth: task.depth.min(8), ..*task }, meter);
        let Some(fates) = small_hunt::solve(game, choices, meter) else { return in_reserve };
        // Among perfect moves, the search finds a quick win, or the draw that is hardest to hold.
        let best = fates.iter().copied().max().unwrap_or(Fate::Draw);
        let perfect: Vec<Action> =
            choices.iter().zip(fates).filter(|pair| pair.1 == best).map(|pair| *pair.0).collect();
        let found = duel::search(game, &perfect, &Task { depth: task.depth.min(14), ..*task }, meter);
        let score = match best {
            Fate::Win(_) => found.score.max(DISTANT_WIN),
            Fate::Draw => 0,
            Fate::Loss(_) => found.score.min(-DISTANT_WIN),
        };
        Found { score, exact: true, ..found }
    }
}

/// By point, its image in the board's upright axis.
pub fn twins(board: Board) -> Vec<Point> {
    let lattice = board.lattice();
    let twin = |point| {
        let (x, y) = lattice.place(point);
        lattice.points().iter().find(|&other| lattice.place(other) == (lattice.extent().0 - x, y))
    };
    lattice.points().iter().map(|point| twin(point).expect("the boards are symmetrical")).collect()
}

/// Where the tigers can go, and what they can take there.
#[derive(Default)]
pub(crate) struct Reach {
    pub steps: i32,
    /// Tigers with no move.
    pub cornered: i32,
    /// The goats that they could jump now.
    pub in_danger: Points,
    /// The empty points that they can walk to, and the goats they could jump from there.
    pub open: Points,
    pub exposed: Points,
}

impl Reach {
    #[inline]
    pub fn of(rules: &Hunt, state: &State) -> Reach {
        let (lattice, empty, mut reach) = (rules.lattice, rules.empty(state), Reach::default());
        for tiger in state.tigers {
            let mut room = lattice.neighbours(tiger) & empty;
            reach.steps += room.len() as i32;
            for leap in rules.jumps(state, tiger) {
                reach.in_danger.insert(leap.over);
                room.insert(leap.to);
            }
            reach.cornered += i32::from(room.is_empty());
            reach.open = reach.open | room;
        }
        let mut edge = reach.open;
        while let Some(point) = edge.iter().next() {
            let further = (lattice.neighbours(point) & empty) - reach.open;
            (reach.open, edge) = (reach.open | further, (edge | further) - Points::only(point));
            for leap in lattice.leaps(point) {
                reach.exposed.0 |= (empty.0 >> leap.to.0 & 1) << leap.over.0;
            }
        }
        Reach { exposed: reach.exposed & state.goats, ..reach }
    }
}

impl Duel for Hunt {
    #[inline]
    fn mover(state: &State) -> Seat {
        state.mover
    }

    #[inline]
    fn evaluate(&self, state: &State, weights: &[i32]) -> i32 {
        let (empty, reach) = (self.empty(state), Reach::of(self, state));
        let count = |points: Points| points.len() as i32;
        // Measured from a typical position, so that a draw is not better or worse than all play.
        let usual_room = 2 * count(state.tigers) * weights[0];
        let to_fill = i32::from(state.in_hand);
        let for_tigers =
            PIECE * i32::from(state.taken) + reach.steps * weights[0] + count(reach.in_danger) * weights[1]
                - reach.cornered * weights[2]
                + (count(reach.open) - to_fill - 3) * weights[3]
                - count(empty - reach.open).min(3) * weights[4]
                + count(reach.exposed) * weights[5]
                - usual_room
                + weights[6];
        if state.mover == GOATS { -for_tigers } else { for_tigers }
    }

    #[inline]
    fn key(&self, state: &State) -> u64 {
        // Telling short shuffles apart would hide most transpositions.
        let shuffle = |Shuffle { from, to, steps }: Shuffle| {
            let code = u64::from(steps) << 10 | u64::from(from.0) << 5 | u64::from(to.0);
            if steps >= MAX_SHUFFLE / 2 { code } else { 0 }
        };
        let rest = u64::from(state.mover.0)
            | u64::from(state.in_hand) << 1
            | u64::from(state.taken) << 6
            | shuffle(state.shuffles[0]) << 11
            | shuffle(state.shuffles[1]) << 24
            | quiet_in_sight(state.quiet, self.options.quiet) << 37;
        mix(state.goats.0 | state.tigers.0 << 32, rest)
    }

    #[inline]
    fn code(action: Action) -> u16 {
        let (from, to) = match action {
            Action::Place(at) => (25, at),
            Action::Step { from, to } | Action::Jump { from, to } => (from.0, to),
        };
        u16::from(from) << 5 | u16::from(to.0)
    }

    #[inline]
    fn promise(&self, _: &State, action: Action) -> i32 {
        matches!(action, Action::Jump { .. }).into()
    }

    #[inline]
    fn is_calm(&self, state: &State) -> bool {
        state.mover == GOATS || self.threatened(state).is_empty()
    }
}
