//! The prompt, and under it whatever the mover may press.

use kurbo::{Rect, Size, Vec2};
use thinnai_core::engines::race::Action;
use thinnai_core::{Next, Seat};
use thinnai_text::{msg, say};

use crate::boards::race::board::{BOTH, FINISH, RaceBoard};
use crate::boards::race::course::Move;
use crate::boards::race::layout::{Layout, tiles};
use crate::boards::race::tag::Tag;
use crate::chrome::{self, Button, Slot};
use crate::drawing::{BLACK, Colour, WHITE, faded, linear, mixed};
use crate::theme::{self, INK, IVORY, VERMILION, layer};
use crate::{Canvas, Drawing, Lettering, Motion, View, icons};

/// A raised key, drawn about the origin.
pub fn key(size: Size, unit: f64, colour: Colour, rim: Colour) -> Drawing {
    let rect = Rect::from_center_size((0.0, -unit), size).inflate(-3.0 * unit, -4.0 * unit).abs();
    let shape = rect.to_rounded_rect((0.24 * rect.size().min_side()).min(22.0 * unit));
    let sheen = [(0.0, mixed(colour, WHITE, 0.08)), (1.0, mixed(colour, BLACK, 0.06))];
    let mut key = Drawing::new();
    key.shadow(shape + Vec2::new(0.0, 3.0 * unit), 2.0, 0.3);
    key.fill(shape + Vec2::new(0.0, 2.5 * unit), mixed(colour, BLACK, 0.5));
    key.fill(shape, linear((0.0, rect.y0), (0.0, rect.y1), &sheen)).stroke(shape, 1.8 * unit, rim);
    key
}

pub const KEY: Colour = 0xFF3B_1E12;

impl RaceBoard {
    pub(super) fn draw_prompt(&self, view: &View, canvas: &mut Canvas, layout: &Layout) {
        let ((about, text), unit) = (self.prompt(view, canvas.look), layout.unit);
        // With nothing to press, it takes the buttons' room.
        let is_large =
            self.moves_on_the_board(view) && self.entering(view).is_none() && self.other_pick(view).is_none();
        let rect = if is_large { Rect { y1: layout.buttons.y1, ..layout.prompt } } else { layout.prompt };
        let is_refusal = view.is_refusal;
        let dark = canvas.look.dark;
        let (paper, ink) = if dark { (0xFF2A_1810, IVORY) } else { (IVORY, INK) };
        let art = canvas.art(("prompt", is_refusal, is_large), || {
            let shape = Rect::from_center_size((0.0, 0.0), rect.size()).inset(-2.5 * unit).abs();
            let shape = shape.to_rounded_rect(12.0 * unit);
            let (width, rim) = if is_refusal { (2.5 * unit, VERMILION) } else { (1.0, faded(ink, 0.3)) };
            let mut strip = Drawing::new();
            strip.fill(shape, paper).stroke(shape, width, rim);
            strip
        });
        canvas.put("prompt-strip", art, rect.center(), layer::CHROME).moving(Motion::Snap);
        let degrees = about.map_or(0.0, |seat| self.reading_angle(view, seat));
        let room = Slot { degrees, ..Slot::upright(rect.inflate(-9.0 * unit, -3.5 * unit)) };
        let lettering = Lettering::plain(if is_large { 20.0 } else { 15.0 } * unit, ink);
        canvas.label("prompt", &text, room, lettering, layer::CHROME + 1);
        canvas.spot("prompt", rect, text, None);
    }

    pub(super) fn draw_buttons(&self, view: &View, canvas: &mut Canvas, layout: &Layout) {
        let (room, words) = (layout.buttons, self.words(view, canvas.look));
        if let Some(outcome) = self.outcome(view) {
            let text = view.result(outcome, words);
            chrome::sign(canvas, "result", room, true, &text, 24.0);
            return canvas.spot("result", room, text, None);
        }
        if view.is_replay {
            return chrome::replay_button(canvas, Slot::upright(room));
        }
        let choices: &[(Action, &str)] = match (self.position.next, self.actor(view)) {
            (Next::Throw(seat), Some(_)) if self.position.plays_alone && view.guide.banner.is_none() => {
                let halves = tiles(room, 2);
                let offer = Button::new(FINISH, say!(words, msg::RACE_FINISH_FOR_ME), Some(icons::SKIP));
                offer.draw(canvas, self.facing_slot(view, halves[1]));
                return self.draw_throwing(view, canvas, layout.unit, seat, halves[0]);
            }
            (Next::Throw(seat), _) => return self.draw_throwing(view, canvas, layout.unit, seat, room),
            (Next::Choose(seat), None) => return self.draw_waiting(view, canvas, layout, seat),
            (_, None) => &[],
            _ if self.position.must_pass.is_some() => &[(Action::Pass, msg::RACE_PASS)],
            _ if self.moves_on_the_board(view) => return self.draw_move_buttons(view, canvas, layout),
            (Next::Choose(seat), _) if view.session.set_up().table_calls => {
                return self.draw_waiting(view, canvas, layout, seat);
            }
            _ => &[(Action::Keep, msg::RACE_KEEP), (Action::Void, msg::RACE_VOID)],
        };
        for (&(action, message), tile) in choices.iter().zip(tiles(room, choices.len())) {
            let tag = Tag::Move(action).to_string();
            let lit = view.hint.is_none_or(|hint| hint == action.to_string());
            Button { lit, ..Button::new(&tag, say!(words, message), None) }
                .draw(canvas, self.facing_slot(view, tile));
        }
    }

    /// Holds the buttons' place while there is nothing here to press.
    fn draw_waiting(&self, view: &View, canvas: &mut Canvas, layout: &Layout, seat: Seat) {
        let room = layout.buttons;
        if self.position.called.is_some() && view.session.set_up().table_calls {
            let text = say!(self.words(view, canvas.look), msg::RACE_CALL_NOW);
            return chrome::sign(canvas, "waiting", room, false, &text, 22.0);
        }
        chrome::panel(canvas, "waiting", Slot::upright(room), false, layer::CHROME);
        let token = || theme::seat_token(seat, 14.0 * layout.unit);
        canvas.paint(("waiting", seat), room.center(), layer::CHROME + 1, token).abrupt();
    }

    fn moves_on_the_board(&self, view: &View) -> bool {
        self.chooser(view).is_some() && self.position.must_pass.is_none() && self.position.called.is_none()
    }

    /// The move that brings a pawn in. Those that wait are too small to be easily picked.
    fn entering(&self, view: &View) -> Option<&Move> {
        self.on_offer(view).into_iter().find(|legal| legal.from.is_none())
    }

    fn draw_move_buttons(&self, view: &View, canvas: &mut Canvas, layout: &Layout) {
        let (words, entering) = (self.words(view, canvas.look), self.entering(view));
        let enter = Tag::Move(Action::Enter).to_string();
        let mut buttons = Vec::new();
        if let Some(legal) = entering {
            let lit = view.hint.is_none_or(|hint| hint == legal.text);
            buttons.push(Button { lit, ..Button::new(&enter, say!(words, msg::RACE_BRING_IN), None) });
        }
        if let Some(other) = self.other_pick(view) {
            let label = if other.pawns == 2 { msg::RACE_MOVE_BOTH } else { msg::RACE_MOVE_ONE };
            buttons.push(Button::new(BOTH, say!(words, label), None));
        }
        let room =
            Rect { y1: layout.buttons.y1.min(layout.buttons.y0 + 128.0 * layout.unit), ..layout.buttons };
        for (tile, button) in tiles(room, buttons.len()).into_iter().zip(buttons) {
            button.draw(canvas, self.facing_slot(view, tile));
        }
        self.name_moves(view, canvas, layout, entering);
    }
}
