//! The seats in the corners: who sits there, what they have earned, and their pieces off the board.

use kurbo::{Affine, Circle, Point, Rect, Size};
use thinnai_core::{Call, Seat};
use thinnai_text::{Words, msg, say};

use crate::boards::race::art::marks;
use crate::boards::race::board::RaceBoard;
use crate::boards::race::engines::Badge;
use crate::boards::race::layout::{Layout, corner};
use crate::boards::race::places::Yard;
use crate::boards::race::tag::Tag;
use crate::chrome::{self, Slot, TOUCH};
use crate::drawing::{Colour, faded};
use crate::theme::{self, GLOW, INK, IVORY, layer};
use crate::{Canvas, Drawing, Grip, Lettering, Motion, View};

/// Where a plate's name and pieces begin, after its token.
const INDENT: f64 = 47.0;

/// Stars smaller than this, before the layout's unit, are counted in figures instead.
const SMALLEST_STAR: f64 = 4.5;

/// A hollow for each piece, with a star in place of each one that has come home. Where fewer than all are
/// needed, those still to come are outlined.
fn sockets(yard: Yard, [count, home, goal]: [usize; 3], degrees: f64, ink: Colour) -> Drawing {
    let mut sockets = Drawing::new();
    for index in 0..count {
        let socket = yard.socket(index, count);
        let place = Affine::translate(socket.at.to_vec2()) * Affine::rotate(degrees.to_radians());
        if index + home >= count {
            sockets.place(&marks::star(0.85 * socket.radius), place);
        } else if index + goal >= count {
            sockets.place(&marks::STAR.drawing(2.2 * socket.radius, faded(ink, 0.7)), place);
        } else {
            sockets.fill(Circle::new(socket.at, 0.42 * socket.radius), faded(ink, 0.3));
        }
    }
    sockets
}

impl RaceBoard {
    /// What is written for a far seat faces its person, unless they have the phone to themselves.
    pub(in crate::boards::race) fn reading_angle(&self, view: &View, seat: Seat) -> f64 {
        let is_far = corner(self.plan.sides[seat.index()]).1 && view.is_person(seat);
        if is_far && view.is_face_to_face() { 180.0 } else { 0.0 }
    }

    /// The angle of everything that is written for the seat to move.
    pub(super) fn facing(&self, view: &View) -> f64 {
        let (Some(seat), None) = (self.position.next.seat(), self.outcome(view)) else { return 0.0 };
        self.reading_angle(view, seat)
    }

    pub(super) fn facing_slot(&self, view: &View, rect: Rect) -> Slot {
        Slot { degrees: self.facing(view), ..Slot::upright(rect) }
    }

    fn plate(&self, view: &View, layout: &Layout, seat: Seat) -> Slot {
        Slot { degrees: self.reading_angle(view, seat), ..Slot::upright(layout.plates[seat.index()]) }
    }

    /// Whether a plate has room for a call button beside the token. Otherwise they share a place.
    fn calls_apart(&self, view: &View, layout: &Layout, seat: Seat) -> bool {
        self.has_call_button(view, seat) && layout.plates[seat.index()].width() > 180.0 * layout.unit
    }

    /// The part of a plate that holds the name, and under it the pieces.
    fn inscription(&self, view: &View, layout: &Layout, seat: Seat) -> Slot {
        let plate = self.plate(view, layout, seat);
        let end = if self.calls_apart(view, layout, seat) { TOUCH } else { 11.0 };
        plate.part(INDENT * layout.unit, plate.size.width - end * layout.unit)
    }

    fn row_of_sockets(&self, view: &View, layout: &Layout, seat: Seat) -> Yard {
        let room = self.inscription(view, layout, seat);
        let (half, y) = (room.size.width / 2.0, 0.18 * room.size.height);
        Yard::Row { from: room.at(-half, y), to: room.at(half, y), radius: 0.17 * room.size.height }
    }

    pub(in crate::boards::race) fn yards(&self, view: &View, layout: &Layout) -> Vec<Yard> {
        let yard = |seat: Seat| {
            let beside = Yard::beside_the_cross(&layout.grid, self.plan.sides[seat.index()]);
            beside.unwrap_or_else(|| self.row_of_sockets(view, layout, seat))
        };
        self.plan.seats().map(yard).collect()
    }

    /// Under a seat's name: its place, its square, or its pawns that are home.
    fn draw_progress(&self, view: &View, canvas: &mut Canvas, layout: &Layout, seat: Seat, ink: Colour) {
        let (room, row) = (self.inscription(view, layout, seat), self.row_of_sockets(view, layout, seat));
        let (count, home) = (self.count_of(seat), self.position.score[seat.index()] as usize);
        let (goal, words) = (self.plan.goal.map(usize::from), view.words(seat, canvas.look));
        let is_crowded =
            self.plan.style.is_cross() && row.socket(0, count).radius < SMALLEST_STAR * layout.unit;
        let figures = is_crowded.then(|| words.number(format_args!("{home} / {}", goal.unwrap_or(count))));
        // The last to finish may still have pawns waiting in its row.
        let has_room = self.plan.style.is_cross() || !self.has_pawns_off(seat);
        let place = if has_room { self.place_of(seat, words) } else { None };
        if let Some(line) = place.or_else(|| self.square_of(seat, words)).or(figures) {
            let Size { width, height } = room.size;
            let room = Slot::new(room.at(0.0, 0.18 * height), (width, 0.36 * height), room.degrees);
            canvas.label(
                ("progress", seat),
                line,
                room,
                Lettering::plain(14.0 * layout.unit, ink),
                layer::CHROME + 1,
            );
        } else {
            let key = ("sockets", seat, ink, home, room.degrees > 0.0, room.size.width as u32);
            let art = canvas.art(key, || sockets(row, [count, home, goal.unwrap_or(0)], room.degrees, ink));
            canvas.put(("sockets", seat), art, Point::ZERO, layer::CHROME + 1);
        }
    }

    fn has_pawns_off(&self, seat: Seat) -> bool {
        self.shown.0.iter().any(|piece| piece.stack.seat == seat && piece.stack.step.is_none())
    }

    pub(super) fn draw_seats(&self, view: &View, canvas: &mut Canvas, layout: &Layout) {
        let (unit, outcome) = (layout.unit, self.outcome(view));
        for seat in self.plan.seats() {
            let (plate, tag) = (self.plate(view, layout, seat), format!("seat:{seat}"));
            let is_lit =
                outcome.map_or(self.position.next.seat() == Some(seat), |it| it.winners.contains(seat));
            let ink = chrome::panel(canvas, &tag, plate, is_lit, layer::CHROME);
            let name = chrome::short_name(&view.title(seat, view.words(seat, canvas.look)));
            let text = self.inscription(view, layout, seat);
            let Size { width, height } = text.size;
            let room = Slot::new(text.at(0.0, -0.2 * height), (width, 0.38 * height), plate.degrees);
            canvas.label((&tag, "name"), name, room, Lettering::bold(14.0 * unit, ink), layer::CHROME + 1);

            self.draw_progress(view, canvas, layout, seat, ink);
            if self.actor(view) == Some(seat) && self.shown.0.iter().any(|piece| piece.stack.step.is_none()) {
                canvas.target("yard", plate.rect(), Grip::Handle);
            }
            canvas.spot(tag, text.rect(), self.seat_label(view, seat, canvas.look.words), None);
            self.draw_token(view, canvas, layout, seat);
            if self.has_call_button(view, seat) {
                self.draw_call_button(view, canvas, layout, seat);
            }
        }
    }

    fn seat_label(&self, view: &View, seat: Seat, words: Words) -> String {
        let (name, score) = (view.name(seat, words), self.position.score[seat.index()]);
        let progress = match (self.square_of(seat, words), self.plan.goal) {
            (Some(square), _) => format!("{name}: {square}."),
            (_, Some(goal)) if self.plan.partners[seat.index()].is_none() => {
                say!(words, msg::RACE_SEAT_OF_GOAL, name = name.as_str(), count = score, goal = goal)
            }
            _ => say!(words, msg::RACE_SEAT, name = name.as_str(), count = score),
        };
        let mut sentences = vec![progress];
        sentences.extend(self.place_of(seat, words).map(|place| place + "."));
        sentences.extend(self.position.badges[seat.index()].map(|badge| match badge {
            Badge::HasCut => say!(
                words,
                view.about(seat, msg::RACE_FIRST_CUT, msg::RACE_FIRST_CUT_YOU),
                name = name.as_str()
            ),
            Badge::Juda => {
                say!(words, view.about(seat, msg::RACE_JUDA, msg::RACE_JUDA_YOU), name = name.as_str())
            }
        }));
        let partner = self.plan.partners[seat.index()];
        sentences
            .extend(partner.map(|partner| say!(words, msg::RACE_PARTNER, name = view.name(partner, words))));
        sentences.join(" ")
    }

    /// A seat's picture, with its partner's shape and its badge.
    fn draw_token(&self, view: &View, canvas: &mut Canvas, layout: &Layout, seat: Seat) {
        let unit = layout.unit;
        let slot = self.plate(view, layout, seat).part(2.0 * unit, (2.0 + TOUCH) * unit);
        let (partner, badge) = (self.plan.partners[seat.index()], self.position.badges[seat.index()]);
        let calls = self.has_call_button(view, seat) && !self.calls_apart(view, layout, seat);
        let portrait = if calls { None } else { view.portrait(seat) };
        let key = ("token", seat, badge, calls, portrait.and(view.player(seat).person.as_ref()));
        let art = canvas.art(key, || {
            let at = |x: f64, y: f64| Affine::translate((x, y));
            let mut token = Drawing::new();
            if let Some(portrait) = portrait {
                token.fill(Circle::new(Point::ZERO, 16.0), IVORY).place(portrait, Affine::scale(15.0));
            }
            let is_small = portrait.is_some() || calls;
            let (radius, place) = if is_small {
                (5.5, if calls { at(-16.0, -15.0) } else { at(-12.0, 12.0) })
            } else {
                (11.0, at(0.0, 0.0))
            };
            token.place(&theme::seat_token(seat, radius), place);
            if let Some(partner) = partner {
                token.place(
                    &theme::seat_token(partner, 4.5),
                    if calls { at(-20.0, -5.0) } else { at(12.0, 12.0) },
                );
            }
            if let Some(badge) = badge {
                let icon = if badge == Badge::HasCut { marks::CUT } else { marks::RINGS };
                token.place(&marks::coin(7.5, Some(icon)), at(13.0, -12.0));
            }
            token.scaled(unit)
        });
        let item = canvas.put(("token", seat), art, slot.centre, layer::CHROME + 3);
        item.turned(slot.degrees).moving(Motion::Snap);
    }

    fn draw_call_button(&self, view: &View, canvas: &mut Canvas, layout: &Layout, seat: Seat) {
        let (plate, unit, words) = (self.plate(view, layout, seat), layout.unit, canvas.look.words);
        let far_end = plate.size.width - (2.0 + TOUCH) * unit;
        let from = if self.calls_apart(view, layout, seat) { far_end } else { 2.0 * unit };
        let (slot, call) = (plate.part(from, from + TOUCH * unit), self.open_call(view, seat));
        let is_scramble = call == Some(Call::Triple);
        let art = canvas.art(("call", call.is_some()), || {
            let mut button = Drawing::new();
            let key =
                Rect::from_center_size(Point::ZERO, (44.0 * unit, 40.0 * unit)).to_rounded_rect(14.0 * unit);
            let (colour, rim) = if call.is_some() { (0xFFC2_2E1C, GLOW) } else { (0xFF6B_4A36, INK) };
            button.fill(key, colour).stroke(key, 2.0 * unit, rim);
            button.place(&marks::CALL.drawing(18.0 * unit, IVORY), Affine::translate((0.0, -8.0 * unit)));
            button
        });
        let item = canvas.put(("call", seat), art, slot.centre, layer::CHROME + 2);
        item.turned(slot.degrees).scaled(if is_scramble { 1.3 } else { 1.0 });
        let under = Slot::new(slot.at(0.0, 9.0 * unit), (38.0 * unit, 16.0 * unit), slot.degrees);
        let name = say!(view.words(seat, canvas.look), msg::RACE_CALL_BUTTON);
        canvas.label(
            ("call-name", seat),
            name,
            under,
            Lettering::bold(12.0 * unit, IVORY),
            layer::CHROME + 4,
        );
        let tag = Tag::Call(seat).to_string();
        // On three top throws the whole plate takes the call.
        canvas.target(&tag, if is_scramble { plate } else { slot }.rect(), Grip::Instant);
        let label = say!(words, msg::RACE_CALL, name = view.name(seat, words));
        canvas.spot(&tag, slot.rect(), label, call.map(|_| say!(words, msg::TABLE_PRESS)));
    }
}
