//! One puzzle on the table.

use thinnai_computer::live::Puzzle;
use thinnai_core::{Level, Next, Player, Seat, Session, SetUp};
use thinnai_table::{Guide, Request, Scene, Table};
use thinnai_view::CueKind;

use super::record::{Pick, PuzzlesDone};
use crate::prelude::*;

const SHOW: &str = "show";
const AGAIN: &str = "again";
const NEXT: &str = "next";
const MORE: &str = "more";

pub struct Solving {
    pick: Pick,
    finding: Option<Job>,
    attempt: Option<Attempt>,
}

impl Solving {
    pub fn new(pick: Pick) -> Solving {
        Solving { pick, finding: None, attempt: None }
    }
}

impl Screen for Solving {
    const KEY: &'static str = "puzzle";

    fn page(&self, page: &Page<Self>) {
        page.title(say!(page.words, msg::TEACH_PUZZLES));
        page.paragraph(Tone::Quiet, say!(page.words, msg::TEACH_PUZZLE_WORKING));
    }

    fn scene(&mut self) -> Option<&mut dyn Scene> {
        Some(&mut self.attempt.as_mut()?.table)
    }

    fn settle(&mut self, cx: &mut Context) {
        if self.finding.is_none() {
            let (theme, grade, number) = cx.read::<PuzzlesDone>().puzzle(self.pick);
            self.finding = Some(cx.job(
                move |progress| Puzzle::generate(theme, grade, number, progress.stop_flag()),
                |screen: &mut Solving, puzzle, cx| match puzzle {
                    Some(puzzle) => screen.attempt = Some(Attempt::new(screen.pick, puzzle)),
                    None => screen.job_failed(cx),
                },
            ));
        }
        let Some(attempt) = &mut self.attempt else { return };
        for request in attempt.table.take_requests() {
            match request {
                Request::Pressed(tag) if tag == NEXT => cx.replace(Solving::new(self.pick)),
                Request::Pressed(tag) if tag == MORE => cx.close(),
                Request::Pressed(tag) => attempt.go_back(cx, tag == SHOW),
                Request::Menu => cx.close(),
                _ => {}
            }
        }
        attempt.judge(cx);
        attempt.defend();
        attempt.table.set_guide(attempt.guide(cx.words()));
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Trying,
    /// The answer is marked on the board.
    Shown,
    Missed,
    Solved,
}

struct Attempt {
    pick: Pick,
    puzzle: Puzzle,
    table: Table,
    stage: Stage,
    /// How many logged actions are known to keep to the solution.
    sound: usize,
    moves_left: u8,
    was_shown: bool,
}

impl Attempt {
    fn new(pick: Pick, puzzle: Puzzle) -> Attempt {
        let player = |seat| match seat == puzzle.theme.solver() {
            true => Player { sow_for_me: true, ..Player::default() },
            false => Player::computer(Level::Expert),
        };
        let set_up = SetUp {
            players: Seat::all(2).map(player).collect(),
            position: Some(puzzle.position.clone()),
            ..SetUp::new(puzzle.theme.rules(), 0)
        };
        let table = Table::new(Session::new(set_up).expect("a puzzle's position is legal"));
        Attempt {
            moves_left: puzzle.moves,
            pick,
            puzzle,
            table,
            stage: Stage::Trying,
            sound: 0,
            was_shown: false,
        }
    }

    fn answers(&self) -> Vec<String> {
        self.puzzle.solutions(&self.table.session().live_at(self.sound), self.moves_left)
    }

    /// Looks at the solver's move, once it has been shown to its end.
    fn judge(&mut self, cx: &mut Context) {
        let (session, solver) = (self.table.session(), self.puzzle.theme.solver());
        while self.sound < session.cursor() && session.mover_of(self.sound) != Next::Choose(solver) {
            self.sound += 1;
        }
        let is_open = matches!(self.stage, Stage::Trying | Stage::Shown) && self.table.is_settled();
        let (Some(action), true) = (session.actions().get(self.sound), is_open) else { return };
        if !self.answers().contains(action) {
            self.stage = Stage::Missed;
            return cx.act(|moment| moment.announce(say!(moment.look.words, msg::TEACH_PUZZLE_MISSED)));
        }
        (self.stage, self.sound, self.moves_left) = (Stage::Trying, self.sound + 1, self.moves_left - 1);
        // A mill that is made early leaves the solver to move again.
        if self.moves_left == 0 || session.next().seat() != Some(solver.other()) {
            self.stage = Stage::Solved;
            cx.edit(|record: &mut PuzzlesDone| record.finish(self.pick, self.was_shown));
            cx.act(|moment| {
                moment.announce(say!(moment.look.words, msg::TEACH_PUZZLE_SOLVED));
                // The table cheers a finished game by itself.
                if !session.next().is_over() {
                    moment.cue(CueKind::Win);
                }
            });
        }
    }

    fn defend(&mut self) {
        let is_judged = self.stage == Stage::Trying && self.sound == self.table.session().cursor();
        if is_judged
            && self.table.wants_computer().is_some()
            && let Some(defence) = self.puzzle.best_defence(self.table.session().live(), self.moves_left)
        {
            self.table.play(defence);
        }
    }

    /// Takes back a wrong move, and perhaps marks the right one.
    fn go_back(&mut self, cx: &mut Context, show: bool) {
        if self.table.session().mover_of(self.sound) == Next::Choose(self.puzzle.theme.solver()) {
            cx.act(|moment| self.table.rewind_to(self.sound, moment));
            self.stage = if show { Stage::Shown } else { Stage::Trying };
            self.was_shown |= show;
        }
    }

    fn guide(&self, words: Words) -> Guide {
        let goal = say!(words, &format!("teach-goal-{}", self.puzzle.theme.id()), moves = self.moves_left);
        let onward = match self.pick {
            Pick::Next(..) => (NEXT.to_owned(), say!(words, msg::TEACH_PUZZLE_NEXT)),
            Pick::OfDay(_) => (MORE.to_owned(), say!(words, msg::TEACH_PUZZLE_MORE)),
        };
        let show = (SHOW.to_owned(), say!(words, msg::TEACH_PUZZLE_SHOW));
        let (banner, buttons) = match self.stage {
            Stage::Trying | Stage::Shown => (goal, vec![show]),
            Stage::Missed => (
                say!(words, msg::TEACH_PUZZLE_MISSED),
                vec![show, (AGAIN.into(), say!(words, msg::TEACH_PUZZLE_AGAIN))],
            ),
            Stage::Solved => (say!(words, msg::TEACH_PUZZLE_SOLVED), vec![onward]),
        };
        let is_marked = self.stage == Stage::Shown && self.sound == self.table.session().cursor();
        Guide {
            banner: Some(banner),
            buttons,
            only: if is_marked { self.answers().into_iter().take(1).collect() } else { Vec::new() },
            points_it_out: true,
            locked: matches!(self.stage, Stage::Missed | Stage::Solved),
            plain: true,
            ..Guide::default()
        }
    }
}
