//! The little that a board must know of each engine beyond [`Race`].

use thinnai_core::Seat;
use thinnai_core::engines::birds::Birds;
use thinnai_core::engines::cross_race::{self, CrossRace};
use thinnai_core::engines::ladders::Ladders;
use thinnai_core::engines::race::{Race, Step};
use thinnai_core::engines::square_race::{SquareRace, Variant};

/// Which object the game is played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Style {
    /// Thayam: rice flour on a red-oxide floor.
    Floor,
    /// Chowka Bara 5: chalk on a slab of Kadapa stone.
    Slate,
    /// Chowka Bara 7: inlaid rosewood.
    Inlay,
    /// Pagade: a maroon cloth cross.
    Velvet,
    /// Chausar: an indigo one.
    Indigo,
    /// Dayakattai: a cross of pale cotton.
    Cotton,
    /// Taabla: a carved plank.
    Plank,
    /// Paramapadam: a printed sheet.
    Sheet,
}

impl Style {
    pub fn is_cross(self) -> bool {
        matches!(self, Style::Velvet | Style::Indigo | Style::Cotton)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Posture {
    #[default]
    Standing,
    /// Homeward on a cross.
    Lying,
    /// A bird that has yet to move.
    Nesting,
    Locked,
}

/// What a seat has earned for the rest of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Badge {
    HasCut,
    Juda,
}

pub trait Engine: Race {
    fn style(&self) -> Style;

    fn posture(&self, _: &Self::State, _: Seat, _: Step) -> Posture {
        Posture::Standing
    }

    fn badge(&self, _: &Self::State, _: Seat) -> Option<Badge> {
        None
    }

    /// Whether two pawns on a step could become a gatti, and so are a tollu until they do.
    fn can_bond_on(&self, _: Step) -> bool {
        false
    }
}

impl Engine for SquareRace {
    fn style(&self) -> Style {
        match (self.options.variant, self.board.size) {
            (Variant::Thayam, _) => Style::Floor,
            (Variant::Dayakattai, _) => Style::Cotton,
            (_, 5) => Style::Slate,
            _ => Style::Inlay,
        }
    }

    fn badge(&self, state: &Self::State, seat: Seat) -> Option<Badge> {
        state.have_cut.contains(seat).then_some(Badge::HasCut)
    }

    fn posture(&self, _: &Self::State, _: Seat, step: Step) -> Posture {
        let is_homeward =
            self.style().is_cross() && (self.board.first_inner()..self.board.centre()).contains(&step);
        if is_homeward { Posture::Lying } else { Posture::Standing }
    }

    fn can_bond_on(&self, step: Step) -> bool {
        self.options.gatti && (self.board.first_inner()..self.board.centre()).contains(&step)
    }
}

impl Engine for CrossRace {
    fn style(&self) -> Style {
        if self.is_pagade() { Style::Velvet } else { Style::Indigo }
    }

    fn posture(&self, _: &Self::State, _: Seat, step: Step) -> Posture {
        if step >= cross_race::HOMEWARD { Posture::Lying } else { Posture::Standing }
    }

    fn badge(&self, state: &Self::State, seat: Seat) -> Option<Badge> {
        state.juda.contains(seat).then_some(Badge::Juda)
    }
}

impl Engine for Birds {
    fn style(&self) -> Style {
        Style::Plank
    }

    fn posture(&self, state: &Self::State, seat: Seat, step: Step) -> Posture {
        if state.unmoved[seat.index()].contains(step) {
            Posture::Nesting
        } else if state.birds[seat.index()].locked().contains(step) {
            Posture::Locked
        } else {
            Posture::Standing
        }
    }
}

impl Engine for Ladders {
    fn style(&self) -> Style {
        Style::Sheet
    }
}
