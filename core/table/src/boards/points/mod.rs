//! Boards of points and lines: hunt, mills, three in a row and soldiers.
//!
//! One board serves them all. An [adapter](adapters::Adapter) retells each engine's events and refusals
//! in common terms, and names the [set](art::Set) that the game is played with.

mod adapters;
mod art;
mod ground;
mod layout;
mod marks;
mod pieces;
mod position;
mod sketch;
#[cfg(test)]
mod tests;
mod touch;
mod trays;
mod wording;

use kurbo::Point as Dot;
use thinnai_core::engines::lattice::Point;
use thinnai_core::{Game, Seat};
use thinnai_text::{Words, msg, say};
use thinnai_view::CueKind;

use self::adapters::{Adapter, Move, Task};
use self::ground::Ground;
use self::layout::Layout;
use self::position::Position;
use self::touch::Hold;
use crate::board::{BoardContext, Finger, GameBoard, Intent, Origin};
use crate::{Canvas, Look, Release, Speech, View, chrome};

/// The tags of the two handles, and of the button that ends a chain or declines to revive.
const BOARD: &str = "board";
const HAND: &str = "hand";
const PASS: &str = "pass";

fn point_tag(name: &str) -> String {
    format!("point:{name}")
}

/// How long a piece takes to reach its point.
const TRAVEL_MS: u64 = 320;

pub(super) struct PointBoard {
    position: Position,
    /// The piece that has been picked up.
    lifted: Option<Point>,
    hold: Option<Hold>,
    /// Where the last try was aimed, and whether its piece was dragged there.
    tried: Option<(Point, bool)>,
    /// Whose last move played itself.
    was_forced: Option<Seat>,
    travel: Option<Travel>,
}

/// The move that is under way.
#[derive(Clone, Copy)]
struct Travel {
    /// How long the piece takes to land.
    ms: u64,
    /// When whatever it took has left the board too.
    ends_at: u64,
}

impl PointBoard {
    pub fn open<R: Adapter>(start: Game<R>, shown: &[String]) -> PointBoard {
        let mut position = Position::new(start);
        position.replay(shown);
        let mut board =
            PointBoard { position, lifted: None, hold: None, tried: None, was_forced: None, travel: None };
        board.put_down();
        board
    }

    /// What a legal action does.
    fn move_of(&self, action: Option<&str>) -> Option<Move> {
        self.position
            .choices
            .iter()
            .find(|choice| Some(choice.action.as_str()) == action)
            .map(|choice| choice.does)
    }

    /// The moves that a person may make now.
    fn open_moves<'a>(&'a self, view: &'a View) -> impl Iterator<Item = Move> + 'a {
        let acting = view.acting_person().is_some();
        let open = self.position.choices.iter().filter(move |choice| acting && view.allows(&choice.action));
        open.map(|choice| choice.does)
    }

    /// Forgets a half-made move. In a chain the soldier stays in hand.
    fn put_down(&mut self) {
        let chained = self.position.task() == Task::JumpAgain;
        self.lifted =
            if chained { self.position.choices.iter().find_map(|choice| choice.does.from) } else { None };
    }
}

impl GameBoard for PointBoard {
    fn draw(&self, view: &View, canvas: &mut Canvas) {
        let layout = Layout::new(&self.position.plan, canvas.area, canvas.look, view);
        self.draw_set(&layout.ground, canvas);
        self.draw_tray_counts(view, &layout, canvas);
        self.mark_choices(view, &layout.ground, canvas);
        self.draw_pieces(&layout.ground, Some((view, &layout)), canvas);
        self.draw_seats(view, &layout, canvas);
        self.offer_points(view, &layout, canvas);
        for (tool, slot) in layout.tools {
            tool.draw(canvas, view, slot);
        }
        if let Some(slot) = layout.far_menu {
            chrome::far_menu(canvas, slot);
        }
    }

    fn draw_bare(&self, canvas: &mut Canvas) {
        let ground = Ground::bare(&self.position.plan, canvas.area);
        self.draw_set(&ground, canvas);
        self.draw_pieces(&ground, None, canvas);
    }

    fn angle_for(&self, view: &View, seat: Seat, _: &Look) -> f64 {
        if view.is_face_to_face() && seat != view.near_seat() { 180.0 } else { 0.0 }
    }

    fn sketch(&self, canvas: &mut Canvas) {
        self.draw_sketch(canvas);
    }

    fn sketch_steps(&self, words: Words) -> String {
        self.steps_to_draw(words)
    }

    fn press(&mut self, tag: &str, cx: &mut BoardContext) -> Option<Intent> {
        cx.view.acting_person()?;
        self.hold = None;
        cx.moment.let_go();
        if tag == PASS {
            return self.attempt(Move::PASS, false);
        }
        let lattice = self.position.plan.lattice;
        self.tap(lattice.points().iter().find(|&point| point_tag(lattice.name(point)) == tag)?, cx)
    }

    fn grab(&mut self, tag: &str, at: Dot, cx: &mut BoardContext) -> Option<Intent> {
        cx.view.acting_person()?;
        self.take_hold(tag, at, cx)
    }

    fn drag(&mut self, _from: Dot, to: Dot, cx: &mut BoardContext) -> Option<Intent> {
        let hold = self.hold?;
        let aim = self.drop_point(hold, to, cx).filter(|&point| self.goals(cx).contains(point));
        self.hold = Some(Hold { finger: Some(to), aim, ..hold });
        None
    }

    fn release(&mut self, at: Dot, how: Release, cx: &mut BoardContext) -> Option<Intent> {
        let hold = self.hold.take()?;
        cx.view.acting_person()?;
        self.let_go(hold, at, how, cx)
    }

    fn finger(&self) -> Option<Finger> {
        let holds = |hold: Hold| hold.finger.is_some() || hold.began.is_some() && hold.began == self.lifted;
        self.hold.map(|hold| if holds(hold) { Finger::Holding } else { Finger::Idle })
    }

    fn describe(&self, action: &str, words: Words) -> Option<String> {
        let (hinted, lattice) = (self.move_of(Some(action))?, self.position.plan.lattice);
        let to = lattice.name(hinted.goal()?);
        Some(match hinted.from {
            Some(from) => say!(words, msg::POINTS_HINT_MOVE, from = lattice.name(from), to = to),
            None => say!(words, msg::POINTS_HINT_AT, point = to),
        })
    }

    fn show(&mut self, action: &str, origin: Origin, cx: &mut BoardContext) {
        let Some((seat, done)) = self.position.play(action) else { return };
        if origin == Origin::Log {
            cx.moment.cue(CueKind::Lift);
        }
        // A piece that was dragged has hardly any way left to go.
        let carried = origin == Origin::Touch && self.tried.take().is_some_and(|(_, dragged)| dragged);
        let look = cx.moment.look;
        let ms = if carried || done.to.is_none() { 90 } else { look.pace(TRAVEL_MS) };
        let clearing = if done.takes.is_some() { look.pace(TRAVEL_MS) } else { 0 };
        self.travel = Some(Travel { ms, ends_at: cx.moment.now + ms + clearing });
        self.hold = None;
        self.was_forced = (origin == Origin::Forced).then_some(seat);
        self.put_down();

        let kind = if done.takes.is_some() { CueKind::Capture } else { CueKind::Drop };
        cx.moment.cue_after(if carried || look.reduced_motion { 0 } else { ms }, kind);
        cx.moment.announce(self.summary(seat, done, &cx.view, look.words));
        if done.takes.is_some() && cx.view.player(seat).count_aloud {
            cx.moment.speak(Speech::Number(self.position.lost(seat.other()) as u32));
        }
    }

    fn tick(&mut self, cx: &mut BoardContext) -> Option<u64> {
        if cx.view.acting_person().is_none() {
            self.put_down();
            if self.hold.take().is_some() {
                cx.moment.let_go();
            }
        }
        self.travel.take_if(|travel| travel.ends_at <= cx.moment.now);
        self.travel.map(|travel| travel.ends_at)
    }

    fn is_settled(&self) -> bool {
        self.travel.is_none()
    }
}
