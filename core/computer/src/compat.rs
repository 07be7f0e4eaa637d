//! What was released and has been superseded. It wraps [`live`], and nothing of ours calls it.
#![expect(deprecated, reason = "these are the deprecated items")]

use std::sync::atomic::AtomicBool;

use thinnai_core::{AnyGame, RuleSet, Seat, Seats};

use crate::{Grade, Moment, Options, ReviewError, Strength, ThinkError, Thought, Weight, live};

/// Declares [`Reason`] as those of its successor's values that the released games can have.
macro_rules! reasons {
    ($($reason:ident $({ $count:ident })?),+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[deprecated = "use `live::Reason`"]
        pub enum Reason { $($reason $({ $count: u32 })?),+ }

        fn released_reason(reason: live::Reason) -> Reason {
            match reason {
                $(live::Reason::$reason $({ $count })? => Reason::$reason $({ $count })?,)+
                _ => Reason::LooksBest,
            }
        }
    };
}

reasons! {
    WinsNow, ForcesWin, EndsAhead { seeds }, TakesBeyond { seeds }, TakesOpposite { seeds },
    MakesPasu { seeds }, LeavesOnly { seeds }, Takes, TakesGoat, GoatFlees, SoldierFlees, ShieldsGoat,
    ShieldsSoldier, Threatens, CornersTiger, HemsIn, GainsRoom, OutOfReach, MakesMill, BlocksMill,
    PreparesMill { ways }, Revives, Cuts, FirstCut, Finishes, Enters, ReachesSafety, Pairs, Escapes,
    OnlyMove, LooksBest
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[deprecated = "use `live::Hint`"]
pub struct Hint {
    pub action: String,
    pub reason: Reason,
    pub perfect: bool,
}

#[derive(Clone, Debug, PartialEq)]
#[deprecated = "use `live::Review`"]
pub struct Review {
    pub moments: Vec<Moment>,
    pub turning_points: Vec<TurningPoint>,
}

#[derive(Clone, Debug, PartialEq)]
#[deprecated = "use `live::TurningPoint`"]
pub struct TurningPoint {
    pub at: usize,
    pub seat: Seat,
    pub better: Hint,
    pub fall: f32,
    pub seeds_lost: Option<u32>,
}

fn released_hint(live::Hint { action, reason, perfect }: live::Hint) -> Hint {
    Hint { action, reason: released_reason(reason), perfect }
}

#[deprecated = "use `live::think`"]
pub fn think(
    game: &AnyGame,
    strength: impl Into<Strength>,
    options: &Options,
    stop: &AtomicBool,
) -> Result<Thought, ThinkError> {
    live::think(&game.into(), strength, options, stop)
}

#[deprecated = "use `live::weights`"]
pub fn weights(game: &AnyGame) -> &'static [Weight] {
    live::weights(&game.into())
}

#[deprecated = "use `live::hint`"]
pub fn hint(game: &AnyGame, stop: &AtomicBool) -> Result<Hint, ThinkError> {
    live::hint(&game.into(), stop).map(released_hint)
}

#[deprecated = "use `live::review`"]
pub fn review(
    opening: &AnyGame,
    actions: &[String],
    learners: Seats,
    stop: &AtomicBool,
    progress: &dyn Fn(f32),
) -> Result<Review, ReviewError> {
    let live::Review { moments, turning_points } =
        live::review(&opening.into(), actions, learners, stop, progress)?;
    let released = |live::TurningPoint { at, seat, better, fall, seeds_lost }| TurningPoint {
        at,
        seat,
        better: released_hint(better),
        fall,
        seeds_lost,
    };
    Ok(Review { moments, turning_points: turning_points.into_iter().map(released).collect() })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[deprecated = "use `live::Theme`"]
pub enum Theme {
    Seeds,
    Tigers,
    Mill,
}

impl Theme {
    pub const ALL: [Theme; 3] = [Theme::Seeds, Theme::Tigers, Theme::Mill];

    pub fn rules(self) -> RuleSet {
        self.live().rules()
    }

    fn live(self) -> live::Theme {
        match self {
            Theme::Seeds => live::Theme::Seeds,
            Theme::Tigers => live::Theme::Tigers,
            Theme::Mill => live::Theme::Mill,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[deprecated = "use `live::Puzzle`"]
pub struct Puzzle {
    pub theme: Theme,
    pub grade: Grade,
    pub position: String,
    pub moves: u8,
}

impl Puzzle {
    pub const SOLVER: Seat = Seat(0);

    pub fn generate(theme: Theme, grade: Grade, number: u64, stop: &AtomicBool) -> Option<Puzzle> {
        let live::Puzzle { position, moves, .. } = live::Puzzle::generate(theme.live(), grade, number, stop)?;
        Some(Puzzle { theme, grade, position, moves })
    }

    pub fn start(&self) -> AnyGame {
        (&self.live().begin()).try_into().expect("puzzles are set in the games of the first release")
    }

    pub fn answers(&self, game: &AnyGame, moves: u8) -> Vec<String> {
        self.live().solutions(&game.into(), moves)
    }

    pub fn defence(&self, game: &AnyGame, moves: u8) -> Option<String> {
        self.live().best_defence(&game.into(), moves)
    }

    fn live(&self) -> live::Puzzle {
        let Puzzle { theme, grade, position, moves } = self.clone();
        live::Puzzle { theme: theme.live(), grade, position, moves }
    }
}
