//! A finger on the board. Squares are smaller than a fingertip, so it gets whatever is nearest.

use kurbo::Point;
use thinnai_core::engines::race::{Square, WhyNot};
use thinnai_view::CueKind;

use super::board::RaceBoard;
use super::course::Move;
use super::hand::Contact;
use super::layout::Layout;
use crate::board::{BoardContext, Intent};
use crate::{Release, View};

/// How far from its mark a finger may land, before the layout's unit.
const REACH: f64 = 26.0;

fn nearest<T>(at: Point, reach: f64, marks: impl Iterator<Item = (T, Point)>) -> Option<(T, f64)> {
    let near = marks.map(|(mark, place)| (mark, place.distance(at))).filter(|&(_, away)| away <= reach);
    near.min_by(|one, other| one.1.total_cmp(&other.1))
}

fn reach(layout: &Layout) -> f64 {
    (REACH * layout.unit).max(0.72 * layout.grid.pitch())
}

impl RaceBoard {
    fn layout(&self, cx: &BoardContext) -> Layout {
        Layout::new(&self.plan, cx.moment.area, cx.moment.look, cx.view.is_face_to_face())
    }

    /// The marked move that ends nearest a point, within `reaches` of a finger.
    pub(super) fn aim(&self, view: &View, layout: &Layout, at: Point, reaches: f64) -> Option<(&Move, f64)> {
        let landings = self.landings(view, layout);
        if let Some(under) =
            landings.iter().find(|mark| mark.is_beside() && mark.at.distance(at) <= mark.radius)
        {
            return Some((under.of, 0.0));
        }
        let ends =
            landings.iter().flat_map(|landing| [(landing.of, landing.square), (landing.of, landing.at)]);
        nearest(at, reaches * reach(layout), ends)
    }

    /// Where carried pawns would land if they were let go.
    pub(super) fn snap(&self, view: &View, layout: &Layout, at: Point) -> Option<&Move> {
        let (stack, (legal, away)) = (self.hand.pick?.stack, self.aim(view, layout, at, 1.8)?);
        let home = stack.step.map(|step| self.point(&layout.grid, stack.seat, step));
        home.is_none_or(|home| away < home.distance(at)).then_some(legal)
    }

    fn square_at(&self, layout: &Layout, at: Point) -> Option<Square> {
        let path = self.plan.path(self.position.owner?);
        path.iter().copied().find(|&square| layout.grid.cell(square).contains(at))
    }

    pub(super) fn finger_down(&mut self, at: Point, cx: &mut BoardContext) {
        let (view, layout) = (cx.view, self.layout(cx));
        let places = self.places(&layout.grid, &self.yards(&view, &layout));
        let pieces = || places.iter().map(|place| place.at).enumerate();
        let is_own =
            |&(index, _): &(usize, Point)| Some(self.shown.0[index].stack.seat) == self.position.owner;
        let own = nearest(at, reach(&layout), pieces().filter(is_own));
        let aim =
            self.aim(&view, &layout, at, 1.0).filter(|&(legal, away)| {
                let lands_on = |index: usize| self.shown.0[index].stack.step == Some(legal.to());
                // Until something is picked, a tap on a pawn that can move picks it.
                let is_picking = |index: usize| {
                    self.hand.pick.is_none()
                        && self.hand.chip.is_none()
                        && self
                            .on_offer(&view)
                            .iter()
                            .any(|other| self.pieces.source(other) == self.shown.0[index].stack)
                };
                own.is_none_or(|(index, nearer)| {
                    if lands_on(index) { away < nearer || !is_picking(index) } else { away <= nearer }
                })
            });
        let piece = own.or_else(|| nearest(at, 0.5 * reach(&layout), pieces())).map(|(index, _)| index);
        let aim = aim.map(|(legal, _)| legal.text.clone());
        let is_wanted = piece.is_some() || aim.is_some() || self.hand.pick.is_some();
        self.hand.finger = is_wanted.then_some(Contact { piece, aim, carried_to: None });
    }

    pub(super) fn finger_moved(&mut self, to: Point, cx: &mut BoardContext) -> Option<Intent> {
        match &mut self.hand.finger {
            Some(Contact { carried_to: Some(at), .. }) => *at = to,
            &mut Some(Contact { piece: Some(index), ref aim, .. }) => {
                let stack = self.shown.0[index].stack;
                if aim.is_some() && Some(stack.seat) != self.position.owner {
                    return None;
                }
                let is_lifted = self.hand.pick.is_some_and(|pick| pick.stack == stack);
                if !is_lifted && let Some(refusal) = self.lift(stack, cx) {
                    self.hand.finger = None;
                    cx.moment.let_go();
                    return Some(refusal);
                }
                self.hand.finger = Some(Contact { piece: Some(index), aim: None, carried_to: Some(to) });
            }
            _ => {}
        }
        None
    }

    pub(super) fn finger_up(&mut self, at: Point, how: Release, cx: &mut BoardContext) -> Option<Intent> {
        let intent = match &self.hand.finger {
            _ if how == Release::Cancel || self.actor(&cx.view).is_none() => None,
            Some(Contact { carried_to: Some(_), .. }) => self.let_fall(at, cx),
            Some(Contact { aim: Some(action), .. }) => Some(self.choose(&action.clone())),
            &Some(Contact { piece, .. }) if how == Release::Tap => self.tap_board(piece, at, cx),
            _ => None,
        };
        self.hand.finger = None;
        intent
    }

    fn objection(&self, at: Point, cx: &BoardContext) -> Option<String> {
        let square = self.square_at(&self.layout(cx), at)?;
        self.why_not_there(self.hand.pick?, square, self.words(&cx.view, cx.moment.look))
    }

    fn tap_board(&mut self, piece: Option<usize>, at: Point, cx: &mut BoardContext) -> Option<Intent> {
        let can_move = |&index: &usize| self.moves_from(self.shown.0[index].stack).next().is_some();
        match (piece.filter(can_move), self.objection(at, cx), piece) {
            (None, Some(why), _) => Some(Intent::Refuse(why)),
            (_, _, Some(index)) => self.tap_piece(index, cx),
            _ => {
                // Putting the pawn down brings back the other pawns' moves.
                self.hand.pick = None;
                self.miss(self.square_at(&self.layout(cx), at).is_some(), cx)
            }
        }
    }

    fn let_fall(&mut self, at: Point, cx: &mut BoardContext) -> Option<Intent> {
        let layout = self.layout(cx);
        let square = self.square_at(&layout, at);
        let snapped = self.snap(&cx.view, &layout, at);
        let is_exact = snapped.is_some_and(|legal| Some(self.plan.square(legal.seat, legal.to())) == square);
        let stack = self.hand.pick.map(|pick| pick.stack);
        let start = stack.and_then(|stack| Some(self.plan.square(stack.seat, stack.step?)));
        match (snapped.map(|legal| legal.text.clone()), self.objection(at, cx)) {
            (_, Some(why)) if !is_exact => Some(Intent::Refuse(why)),
            (Some(action), _) => Some(self.choose(&action)),
            _ => self.miss(square.is_some() && square != start, cx),
        }
    }

    /// The pawn is put down where no move ends: on some other square, or nowhere that matters.
    fn miss(&self, on_a_square: bool, cx: &mut BoardContext) -> Option<Intent> {
        if on_a_square {
            return Some(Intent::Refuse(self.why(WhyNot::NoNumber, self.words(&cx.view, cx.moment.look))));
        }
        cx.moment.cue(CueKind::Drop);
        None
    }
}
