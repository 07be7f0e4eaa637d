//! How to draw a board on paper or the floor: the board in plain lines, and the steps in words.

use kurbo::{Point, Rect, Size};
use thinnai_core::{Family, Session};
use thinnai_text::{Words, msg, say};
use thinnai_view::Illustration;

use crate::drawing::Colour;
use crate::theme::layer;
use crate::{Canvas, Drawing, Lettering, Look, Table, illustrate};

pub(crate) const PAPER: Colour = 0xFFFF_FDF6;
pub(crate) const PEN: Colour = 0xFF2E_2420;
pub(crate) const RED_PEN: Colour = 0xFFC2_2E1C;
pub(crate) const GREEN_PEN: Colour = 0xFF5F_B07A;
/// The width of the pen's line.
pub(crate) const LINE: f64 = 2.0;

const WIDTH: f64 = 420.0;
const MARGIN: f64 = 18.0;

/// The steps, each with its number.
pub fn sketch_steps(session: &Session, words: Words) -> Vec<String> {
    let steps = Table::new(session.clone()).board().sketch_steps(words);
    (1_u8..).zip(steps.lines()).map(|(number, step)| format!("{}. {step}", words.number(number))).collect()
}

/// The board alone.
pub fn sketch(session: &Session, look: &Look) -> Illustration {
    let height = height_of(session);
    illustrate(look, Size::new(WIDTH, height), |canvas| on_paper(canvas, session, 0.0, height))
}

/// The board under a title and over its steps, to be sent to somebody who has no app.
pub fn sketch_with_steps(session: &Session, look: &Look, title: &str) -> Illustration {
    const TITLE: f64 = 72.0;
    const STEP: f64 = 52.0;
    let (steps, foot) = (sketch_steps(session, look.words), TITLE + height_of(session));
    illustrate(look, Size::new(WIDTH, foot + STEP * steps.len() as f64 + MARGIN), |canvas| {
        on_paper(canvas, session, TITLE, foot);
        let mut write = |text: String, top: f64, height: f64, lettering: Lettering| {
            let room = Rect::new(MARGIN, top, WIDTH - MARGIN, top + height);
            canvas.write(top.to_bits(), text, (room.center(), room.size()), lettering, layer::CHROME);
        };
        write(title.to_owned(), 12.0, 34.0, Lettering::bold(24.0, RED_PEN));
        write(say!(look.words, msg::DRAW_ABOUT), 46.0, 32.0, Lettering::plain(13.0, PEN));
        for (index, step) in steps.into_iter().enumerate() {
            write(step, foot + STEP * index as f64, STEP - 2.0, Lettering::plain(15.0, PEN));
        }
    })
}

fn height_of(session: &Session) -> f64 {
    match session.set_up().rules.info().family() {
        Family::Sowing | Family::Birds => 0.55 * WIDTH,
        Family::Ladders | Family::Soldiers => 1.2 * WIDTH,
        _ => WIDTH,
    }
}

fn on_paper(canvas: &mut Canvas, session: &Session, top: f64, bottom: f64) {
    let mut paper = Drawing::new();
    paper.fill(canvas.window, PAPER);
    canvas.paint("paper", Point::ZERO, layer::FLOOR, || paper);
    canvas.area = Rect::new(0.0, top, WIDTH, bottom).inset(-MARGIN);
    Table::new(session.clone()).board().sketch(canvas);
}
