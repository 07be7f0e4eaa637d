//! The two Kasis: middle pits that are never lifted, and whose seeds go to those who claim them.

use std::f64::consts::TAU;

use kurbo::{BezPath, Circle, Point, Shape, Vec2};
use thinnai_core::engines::sowing::Pit;
use thinnai_core::{Seat, Seats};
use thinnai_text::{Words, msg, say};

use super::SowingBoard;
use super::layout::{Layout, side};
use crate::drawing::{faded, linear, polygon};
use crate::theme::{self, INK, layer};
use crate::{Canvas, Drawing, Motion, View};

/// A collar of petals, for a pit of radius 1. It is silver, since gold marks what may be touched.
fn collar() -> Drawing {
    const PETALS: u32 = 16;
    let tip = |index: u32| {
        let reach = if index.is_multiple_of(2) { 1.08 } else { 1.2 };
        (Vec2::from_angle(TAU * f64::from(index) / f64::from(2 * PETALS)) * reach).to_point()
    };
    let mut petals: BezPath = polygon((0..2 * PETALS).map(tip));
    petals.extend(Circle::new(Point::ZERO, 0.98).into_path(0.002).reverse_subpaths());
    let mut collar = Drawing::new();
    collar
        .stroke(&petals, 0.05, faded(INK, 0.8))
        .fill(&petals, linear((0.0, -1.2), (0.0, 1.2), &[(0.0, 0xFFF2_F4F6), (1.0, 0xFF9A_A4B0)]));
    collar
}

impl SowingBoard {
    /// Who has claimed a Kasi, as far as the move under way has been shown.
    fn claimants(&self, kasi: Pit) -> Seats {
        let before = self.stepper.game.rules.claimants(&self.stepper.game.state, kasi);
        match (&self.stepper.walk, self.news.claimed) {
            (Some(walk), Some(claimed)) if walk.logged && claimed == kasi => before.with(walk.mover()),
            _ => before,
        }
    }

    /// Each claim is its seat's token, set on the Kasi's rim at that seat's right hand.
    pub(super) fn draw_kasis(&self, canvas: &mut Canvas, layout: &Layout) {
        let (cell, flight) = (layout.cell, canvas.look.pace(480));
        for kasi in self.stepper.game.rules.kasis() {
            let art = canvas.art("collar", || collar().scaled(layout.pit_radius()));
            canvas.put(("collar", kasi), art, layout.pit(kasi), layer::BOARD + 1).fixed();
            for seat in self.claimants(kasi).iter() {
                let at = layout.pit(kasi) + Vec2::new(0.35 * side(seat), 0.39 * side(kasi.owner())) * cell;
                let token = canvas.art(("claim", seat), || theme::seat_token(seat, 0.15 * cell));
                let item = canvas.put(("claim", kasi, seat), token, at, layer::PIECES + 2);
                item.entering(layout.store_numeral(seat), 1.6).moving(Motion::Fly(flight));
            }
        }
    }

    /// For a screen reader.
    pub(super) fn kasi_label(&self, kasi: Pit, view: &View, words: Words) -> String {
        let seeds = say!(words, msg::SOWING_SEEDS, count = self.stepper.seeds.in_pit(kasi));
        let pit = say!(words, msg::SOWING_KASI_PIT, name = view.name(kasi.owner(), words), seeds = seeds);
        let claim = |seat: Seat| say!(words, msg::SOWING_CLAIMED_BY, name = view.name(seat, words));
        [pit + "."].into_iter().chain(self.claimants(kasi).iter().map(claim)).collect::<Vec<_>>().join(" ")
    }
}
