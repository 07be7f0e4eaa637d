//! Drawing a race table.

mod controls;
mod dice;
mod marks;
mod moves;
mod pieces;
mod seats;
mod throwing;

use kurbo::{Point, Rect, Size};
use thinnai_text::{msg, say};

use super::art;
use super::board::{RaceBoard, TALLY};
use super::grid::Grid;
use super::layout::{Layout, corner};
use super::places::Yard;
use crate::chrome::{self, Button, Slot, Tool};
use crate::theme::layer;
use crate::{Canvas, Grip, View, icons};

impl RaceBoard {
    pub(super) fn draw_table(&self, view: &View, canvas: &mut Canvas) {
        let layout = Layout::new(&self.plan, canvas.area, canvas.look, view.is_face_to_face());
        let places = self.places(&layout.grid, &self.yards(view, &layout));
        art::lay_out(canvas, &self.plan, &layout.grid);
        self.draw_arrows(canvas, &layout.grid);
        self.draw_route(view, canvas, &layout.grid);
        self.draw_last_move(canvas, &layout.grid);
        self.draw_choices(view, canvas, &layout, &places);
        self.draw_pieces(canvas, &layout.grid, &places, true);
        if self.actor(view).is_some() {
            canvas.target("board", layout.grid.outer, Grip::Handle);
        }

        // In the order that a screen reader should meet them.
        self.draw_prompt(view, canvas, &layout);
        self.draw_buttons(view, canvas, &layout);
        self.draw_dice(view, canvas, &layout);
        self.name_pieces(view, canvas, &places);
        self.draw_seats(view, canvas, &layout);
        for (tool, rect) in
            [Tool::Menu, Tool::ShowAgain, Tool::TakeBack, Tool::Hint].into_iter().zip(layout.tools)
        {
            tool.draw(canvas, view, Slot::upright(rect));
        }
        let is_across = |seat| self.reading_angle(view, seat) != 0.0;
        if let Some(rect) = layout.far_menu.filter(|_| self.plan.seats().any(is_across)) {
            chrome::far_menu(canvas, Slot::upright(rect));
        }
        if !view.guide.plain {
            let tally = Button::new(TALLY, say!(canvas.look.words, msg::RACE_TALLY), Some(icons::CHART));
            tally.draw(canvas, Slot::upright(layout.tools[4]));
        }
        self.name_jumps(canvas, &layout.grid);
    }

    pub(super) fn draw_picture(&self, canvas: &mut Canvas) {
        let area = canvas.area;
        let has_yards = self.plan.pawns_wait && !self.plan.style.is_cross();
        let (edge, yard) = (0.03 * area.size().min_side(), 0.09 * area.size().min_side());
        let grid = Grid::new(&self.plan, area.inflate(-if has_yards { yard + edge } else { edge }, -edge));
        let yard_of = |&side| {
            let (left, top) = corner(side);
            let x = if left { grid.outer.x0 - yard * 0.6 } else { grid.outer.x1 + yard * 0.6 };
            let from = Point::new(x, if top { grid.rect.y0 } else { grid.rect.y1 });
            let row = Yard::Row { from, to: Point::new(x, grid.rect.center().y), radius: 0.42 * yard };
            Yard::beside_the_cross(&grid, side).unwrap_or(row)
        };
        let yards: Vec<Yard> = self.plan.sides.iter().map(yard_of).collect();
        art::lay_out(canvas, &self.plan, &grid);
        self.draw_arrows(canvas, &grid);
        self.draw_last_move(canvas, &grid);
        self.draw_pieces(canvas, &grid, &self.places(&grid, &yards), self.plan.pawns_wait);
        // In a film, a throw lies over the board until a pawn moves.
        let moved_at = self.last_move.as_ref().map_or(0, |&(_, applied)| applied);
        if self.show.tumble_ms > 0 && self.fall.number > moved_at {
            let size = Size::new(0.44, 0.24) * grid.outer.width();
            let room = Rect::from_center_size(grid.outer.center(), size);
            canvas
                .paint("cloth", Point::ZERO, layer::CHROME, || art::dice_cloth(room.inset(edge), edge / 4.0));
            let hand = Point::new(area.center().x, area.y1);
            self.fall.draw(canvas, room, (hand, self.show.tumble_ms), layer::HAND);
        }
    }
}
