//! A kolam of one line that winds round a grid of dots. It gains a stroke for each task, and never loses one.

use std::ops::Range;

use kurbo::{Affine, BezPath, Circle, Point, Rect, Size, Vec2};
use thinnai_table::Drawing;
use thinnai_table::drawing::{Colour, linear};
use thinnai_table::theme::BRASS;

/// Dots across and down. With no common factor between them, the line passes round every dot before it
/// closes. After the last, they begin again.
const GRIDS: [(i32, i32); 8] = [(3, 2), (4, 3), (5, 3), (5, 4), (7, 3), (7, 4), (7, 5), (8, 5)];

const RICE_FLOUR: Colour = 0xFFFF_F8E8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kolam {
    /// How many came before it.
    number: usize,
    pub drawn: usize,
}

impl Kolam {
    pub fn after(tasks: usize) -> Kolam {
        let mut kolam = Kolam { number: 0, drawn: tasks };
        while kolam.drawn > kolam.length() {
            kolam = Kolam { number: kolam.number + 1, drawn: kolam.drawn - kolam.length() };
        }
        kolam
    }

    /// If the last few tasks finished a kolam, that one is shown whole.
    pub fn after_practice(tasks: usize, new: usize) -> Kolam {
        let (before, now) = (Kolam::after(tasks.saturating_sub(new) + 1), Kolam::after(tasks));
        if before.number < now.number { Kolam { drawn: before.length(), ..before } } else { now }
    }

    fn grid(self) -> (i32, i32) {
        GRIDS[self.number % GRIDS.len()]
    }

    /// In strokes. Each passes two sides of a dot.
    pub fn length(self) -> usize {
        let (across, down) = self.grid();
        (2 * across * down) as usize
    }

    pub fn finished(self) -> usize {
        self.number + usize::from(self.drawn == self.length())
    }

    /// From a grid whose dots are two apart, to a floor of this size about the origin.
    fn place(self, size: Size) -> Affine {
        let (across, down) = (f64::from(self.grid().0), f64::from(self.grid().1));
        let scale = (size.width / (2.0 * across + 0.9)).min(size.height / (2.0 * down + 0.9));
        Affine::scale(scale) * Affine::translate((-across, -down))
    }

    /// The line is a ball's path that bounces off the grid's edges, with its corners rounded.
    fn corner(self, step: i32) -> Point {
        let bounced =
            |along: i32, dots: i32| f64::from(2 * dots - (along.rem_euclid(4 * dots) - 2 * dots).abs());
        Point::new(bounced(step + 1, self.grid().0), bounced(step, self.grid().1))
    }

    pub fn strokes(self, strokes: Range<usize>, size: Size) -> Drawing {
        let between = |step: i32| self.corner(step - 1).midpoint(self.corner(step));
        let steps = 2 * strokes.start as i32..2 * strokes.end as i32;
        let mut line = BezPath::new();
        line.move_to(between(steps.start));
        for step in steps {
            let (from, corner, to) = (between(step), self.corner(step), between(step + 1));
            line.curve_to(from.lerp(corner, 0.6), to.lerp(corner, 0.6), to);
        }
        let mut flour = Drawing::new();
        if !strokes.is_empty() {
            flour.stroke(line, 0.15, RICE_FLOUR);
        }
        let mut placed = Drawing::new();
        placed.place(&flour, self.place(size));
        placed
    }

    /// Swept red earth, and the dots.
    pub fn ground(self, size: Size) -> Drawing {
        let floor = Rect::from_center_size(Point::ZERO, size).to_rounded_rect(0.08 * size.min_side());
        let reach = Vec2::new(0.2 * size.width, 0.5 * size.height).to_point();
        let earth = linear((-reach.x, -reach.y), reach, &[(0.0, 0xFF8E_3B22), (1.0, 0xFF6B_2715)]);
        let mut dots = Drawing::new();
        for (x, y) in (0..self.grid().0).flat_map(|x| (0..self.grid().1).map(move |y| (x, y))) {
            dots.fill(Circle::new((f64::from(2 * x + 1), f64::from(2 * y + 1)), 0.15), 0xFFFF_D873);
        }
        let mut ground = Drawing::new();
        ground
            .fill(floor, earth)
            .stroke(floor, 0.012 * size.min_side(), BRASS)
            .place(&dots, self.place(size));
        ground
    }

    /// About a radius of 1.
    pub fn emblem(self) -> Drawing {
        let size = Size::new(240.0, 180.0);
        let mut emblem = self.ground(size);
        emblem.place(&self.strokes(0..self.drawn, size), Affine::IDENTITY).scaled(0.01)
    }
}
