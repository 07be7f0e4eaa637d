//! The graph of who was ahead.

use kurbo::{Affine, Circle, Line, Point, Rect, Size};
use thinnai_computer::live::Review;
use thinnai_core::{RuleSet, Seat};
use thinnai_table::boards::piece;
use thinnai_table::drawing::{faded, polygon, polyline};
use thinnai_table::theme::seat_colour;
use thinnai_table::{Canvas, Drawing, Lettering};
use thinnai_view::Palette;

pub const SIZE: Size = Size::new(328.0, 116.0);

/// A longer game is thinned to about this many points: for one line, and for lines that cross.
const MOST_POINTS: [usize; 2] = [120, 30];

pub struct Graph<'a> {
    pub review: &'a Review,
    pub rules: &'a RuleSet,
    /// One seat for each side.
    pub sides: Vec<Seat>,
    /// The moment being shown.
    pub at: usize,
    pub palette: Palette,
}

impl Graph<'_> {
    const PLOT: Rect = Rect::new(40.0, 12.0, SIZE.width - 14.0, SIZE.height - 12.0);

    fn point(&self, moment: usize, seat: Seat) -> Point {
        let along = moment as f64 / (self.review.moments.len() - 1).max(1) as f64;
        let outlook = f64::from(self.review.moments[moment].outlook[seat.index()]);
        let plot = Self::PLOT;
        Point::new(plot.x0 + along * plot.width(), plot.center().y - outlook * plot.height() / 2.0)
    }

    fn line(&self, seat: Seat) -> Vec<Point> {
        let (count, most) = (self.review.moments.len(), MOST_POINTS[usize::from(self.sides.len() > 2)]);
        let is_marked = |moment| {
            self.review.turning_points.iter().any(|point| (point.at..=point.at + 1).contains(&moment))
        };
        let is_kept =
            |&moment: &usize| moment % count.div_ceil(most) == 0 || moment + 1 == count || is_marked(moment);
        (0..count).filter(is_kept).map(|moment| self.point(moment, seat)).collect()
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (plot, palette) = (Self::PLOT, self.palette);
        let mut art = Drawing::new();
        let frame = SIZE.to_rect().inset(-1.0).to_rounded_rect(14.0);
        art.fill(frame, palette.surface).stroke(frame, 1.0, palette.outline);
        let level = plot.center().y;
        art.stroke(Line::new((plot.x0, level), (plot.x1, level)), 1.0, palette.outline);
        match self.sides[..] {
            [first, second] => self.tug_of_war(&mut art, first, second),
            _ => self.field(&mut art),
        }
        let now = self.point(self.at, Seat(0)).x;
        art.stroke(Line::new((now, plot.y0 - 6.0), (now, plot.y1 + 6.0)), 2.0, palette.accent);
        for (index, point) in self.review.turning_points.iter().enumerate() {
            let on_line = if self.sides.len() == 2 { self.sides[0] } else { point.seat };
            let at = self.point(point.at + 1, on_line);
            art.fill(Circle::new(at, 9.5), palette.surface).fill(Circle::new(at, 8.0), palette.accent);
            let number = canvas.look.words.number(index + 1);
            let lettering = Lettering::bold(11.0, palette.on_accent);
            canvas.write(index, number, (at, Size::new(14.0, 14.0)), lettering, 1);
        }
        canvas.paint("graph", Point::ZERO, 0, || art);
    }

    /// Two sides share one line, which each pulls towards its own piece.
    fn tug_of_war(&self, art: &mut Drawing, first: Seat, second: Seat) {
        let (plot, line) = (Self::PLOT, self.line(first));
        let level = plot.center().y;
        let mut points = Vec::new();
        for pair in line.windows(2) {
            let (from, to) = (pair[0].y - level, pair[1].y - level);
            points.push(pair[0]);
            points.extend((from * to < 0.0).then(|| pair[0].lerp(pair[1], from / (from - to))));
        }
        points.extend(line.last());
        for (seat, edge) in [(first, plot.y0), (second, plot.y1)] {
            let own_half = points
                .iter()
                .map(|point| Point::new(point.x, point.y.clamp(edge.min(level), edge.max(level))));
            let area = own_half.chain([Point::new(plot.x1, level), Point::new(plot.x0, level)]);
            art.fill(polygon(area), faded(seat_colour(seat), 0.6));
            art.place(
                &piece(self.rules, seat).scaled(13.0),
                Affine::translate((21.0, (3.0 * edge + level) / 4.0)),
            );
        }
        art.stroke(polyline(line), 1.8, self.palette.ink);
    }

    /// More sides have a line each, in the colour of its piece.
    fn field(&self, art: &mut Drawing) {
        for &seat in &self.sides {
            let line = polyline(self.line(seat));
            art.stroke(&line, 3.2, faded(self.palette.ink, 0.55)).stroke(&line, 2.0, seat_colour(seat));
        }
        for (place, &seat) in self.sides.iter().enumerate() {
            let down = (place as f64 + 0.5) / self.sides.len() as f64;
            art.place(
                &piece(self.rules, seat).scaled(9.0),
                Affine::translate((21.0, Self::PLOT.y0 + down * Self::PLOT.height())),
            );
        }
    }
}

/// A turning point's number, as the graph marks it but larger, with the piece of the seat that moved.
pub fn badge(canvas: &mut Canvas, number: usize, piece: &Drawing, palette: Palette) {
    let (centre, number) = (canvas.window.center(), canvas.look.words.number(number));
    canvas.paint("badge", centre, 0, || {
        let mut badge = Drawing::new();
        badge.fill(Circle::new(Point::ZERO, 16.0), palette.accent);
        badge.place(&piece.scaled(9.0), Affine::translate((13.0, 13.0)));
        badge
    });
    let lettering = Lettering::bold(21.0, palette.on_accent);
    canvas.write("number", number, (centre, Size::new(24.0, 24.0)), lettering, 1);
}
