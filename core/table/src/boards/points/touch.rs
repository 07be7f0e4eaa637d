//! What taps and drags mean.

use kurbo::Point as Dot;
use thinnai_core::engines::lattice::{Point, Points};
use thinnai_text::{msg, say};
use thinnai_view::CueKind;

use super::adapters::{Move, Task, Try};
use super::layout::Layout;
use super::{HAND, PointBoard};
use crate::Release;
use crate::board::{BoardContext, Intent};

/// The finger that is making a move.
#[derive(Clone, Copy)]
pub struct Hold {
    /// Where it came down; none on the tray.
    pub began: Option<Point>,
    /// Coming down picked the piece up, so a tap has nothing more to do.
    pub lifted_it: bool,
    /// Where it is, once it drags.
    pub finger: Option<Dot>,
    /// The point that letting go would choose.
    pub aim: Option<Point>,
}

impl PointBoard {
    pub(super) fn take_hold(&mut self, tag: &str, at: Dot, cx: &mut BoardContext) -> Option<Intent> {
        let hold = Hold { began: None, lifted_it: false, finger: None, aim: None };
        if tag == HAND {
            self.put_down();
            cx.moment.cue(CueKind::Lift);
            self.hold = Some(hold);
            return None;
        }
        let movable = self.open_moves(&cx.view).filter_map(|open| open.from).collect();
        let point = self.aim(at, self.goals(cx) | movable, cx)?;
        let hold = Hold { began: Some(point), ..hold };
        if self.lifted == Some(point) || self.move_to(point).is_some() {
            self.hold = Some(hold);
            return None;
        }
        // Anything else is answered at once, so that a finger which can do nothing blocks nobody.
        let intent = self.tap(point, cx);
        self.hold = (self.lifted == Some(point)).then_some(Hold { lifted_it: true, ..hold });
        intent
    }

    pub(super) fn let_go(
        &mut self,
        hold: Hold,
        at: Dot,
        how: Release,
        cx: &mut BoardContext,
    ) -> Option<Intent> {
        match (how, self.drop_point(hold, at, cx)) {
            (Release::Tap, _) if !hold.lifted_it => return self.tap(hold.began?, cx),
            (Release::Drop, None) => self.put_down(),
            (Release::Drop, Some(point)) if self.lifted != Some(point) => {
                return match self.move_to(point) {
                    Some(chosen) => self.attempt(chosen, true),
                    None => self.object(self.arrival(point), point, cx),
                };
            }
            _ => {}
        }
        None
    }

    /// The piece that the finger is dragging.
    pub(super) fn carried(&self) -> Option<usize> {
        let hold = self.hold.filter(|hold| hold.finger.is_some())?;
        match self.position.task() {
            Task::Take => self.position.piece_on(hold.began?),
            Task::Place | Task::Revive => self.position.spare(self.position.mover()?),
            _ => self.position.piece_on(self.lifted?),
        }
    }

    pub(super) fn tap(&mut self, point: Point, cx: &mut BoardContext) -> Option<Intent> {
        let can_lift = |open: Move| open.from == Some(point);
        if let Some(chosen) = self.move_to(point) {
            return self.attempt(chosen, false);
        } else if self.lifted == Some(point) {
            self.put_down();
            cx.moment.cue(CueKind::Drop);
        } else if self.open_moves(&cx.view).any(can_lift) {
            self.put_down();
            self.lifted = Some(point);
            cx.moment.cue(CueKind::Lift);
            self.read_out_goals(cx);
        } else {
            let owner = self.position.owner(point);
            let to_move = matches!(self.position.task(), Task::Move | Task::Fly) && self.lifted.is_none();
            let meant_to_lift = owner == self.position.mover() || owner.is_some() && to_move;
            let tried = if meant_to_lift { Try::Lift(point) } else { self.arrival(point) };
            return self.object(tried, point, cx);
        }
        None
    }

    pub(super) fn attempt(&mut self, chosen: Move, dragged: bool) -> Option<Intent> {
        self.tried = chosen.goal().map(|goal| (goal, dragged));
        let choice = self.position.choices.iter().find(|choice| choice.does == chosen)?;
        Some(Intent::Choose(choice.action.clone()))
    }

    /// The legal move that a tap on this point would complete.
    pub(super) fn move_to(&self, point: Point) -> Option<Move> {
        let mut moves = self.position.choices.iter().map(|choice| choice.does);
        moves.find(|legal| legal.from == self.lifted && legal.goal() == Some(point))
    }

    /// The points that would complete a move now.
    pub(super) fn goals(&self, cx: &BoardContext) -> Points {
        self.open_moves(&cx.view).filter(|open| open.from == self.lifted).filter_map(Move::goal).collect()
    }

    fn aim(&self, finger: Dot, wanted: Points, cx: &BoardContext) -> Option<Point> {
        Layout::new(&self.position.plan, cx.moment.area, cx.moment.look, &cx.view).ground.aim(finger, wanted)
    }

    pub(super) fn drop_point(&self, hold: Hold, at: Dot, cx: &BoardContext) -> Option<Point> {
        if self.position.task() == Task::Take {
            // Dragging a piece anywhere lifts it off the board.
            return hold.began;
        }
        self.aim(at, self.goals(cx) | self.lifted.into_iter().collect(), cx)
    }

    fn arrival(&self, to: Point) -> Try {
        self.lifted.map_or(Try::Put(to), |from| Try::Go { from, to })
    }

    fn object(&mut self, tried: Try, at: Point, cx: &BoardContext) -> Option<Intent> {
        self.tried = Some((at, false));
        // If the rules have no objection, it is the lesson's.
        let why = self.position.referee.objection(tried).unwrap_or(msg::TABLE_NOT_THAT_ONE);
        Some(Intent::Refuse(say!(cx.view.words(self.position.mover()?, cx.moment.look), why)))
    }

    fn read_out_goals(&self, cx: &mut BoardContext) {
        let look = cx.moment.look;
        if look.device.screen_reader {
            let names: Vec<&str> =
                self.goals(cx).iter().map(|goal| self.position.plan.lattice.name(goal)).collect();
            cx.moment.announce(say!(look.words, msg::POINTS_CAN_GO, points = names.join(", ")));
        }
    }
}
