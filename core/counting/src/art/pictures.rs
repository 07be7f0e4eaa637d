//! Pictures for pages.

use kurbo::{Affine, Circle, Point, Size};
use thinnai_table::theme::{self, layer};
use thinnai_table::{Look, illustrate};
use thinnai_view::Illustration;

use super::emblems::{self, pit};
use super::friends::{self, Mood};
use crate::{Activity, art};

/// An activity's picture, for a page.
pub fn activity_picture(activity: Activity, look: &Look) -> Illustration {
    illustrate(look, Size::new(96.0, 96.0), |canvas| {
        canvas.paint("step", Point::new(48.0, 48.0), 0, || {
            let mut card = art::card(Size::new(86.0, 86.0), emblems::ground(activity as usize), false);
            card.place(&emblems::activity(activity), Affine::scale(36.0));
            card
        });
    })
}

/// The parrot and the calf over pits of one, two and three, for the way in.
pub fn door_picture(look: &Look, size: Size) -> Illustration {
    illustrate(look, size, |canvas| {
        theme::mat(canvas);
        let (centre, step) = (canvas.area.center(), (size.width / 3.5).min(size.height / 2.6));
        let along = |steps: f64, down: f64| Point::new(centre.x + steps * step, centre.y + down * step);
        canvas.paint("parrot", along(-0.7, -0.6), layer::PIECES, || {
            friends::parrot(1.25 * step, Mood::Watching)
        });
        canvas.paint("calf", along(0.7, -0.6), layer::PIECES, || friends::calf(1.12 * step));
        for count in 1..=3 {
            let x = 1.06 * (f64::from(count) - 2.0);
            canvas.paint(count, along(x, 0.58), layer::BOARD, || pit(count.into(), 0.42 * step));
            art::medal(canvas, count, count, Circle::new(along(x + 0.28, 0.98), 0.24 * step), layer::PIECES);
        }
    })
}

/// A number as seeds and as a numeral, beside the grandmother who is to say it.
pub fn number_picture(number: u8, look: &Look) -> Illustration {
    illustrate(look, Size::new(320.0, 130.0), |canvas| {
        canvas.paint("voice", Point::new(50.0, 65.0), layer::PIECES, || friends::grandmother(108.0));
        art::medal(canvas, "number", number, Circle::new((144.0, 65.0), 40.0), layer::PIECES);
        canvas.paint("pit", Point::new(254.0, 63.0), layer::BOARD, || pit(number.into(), 49.0));
    })
}
