//! Which faces show a throw, and how they tumble to it.

use kurbo::{Affine, Point, Rect, Vec2};
use thinnai_core::LiveGame;
use thinnai_core::engines::race::{Dice, Throw};
use thinnai_view::Pose;

use super::faces::Face;
use crate::theme::scatter;
use crate::{Canvas, Drawing, Motion};

/// At normal speed.
pub const TUMBLE_MS: u64 = 600;

/// How many other faces show on the way.
pub const FLIPS: usize = 4;

/// What is thrown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Kit {
    pub(crate) dice: Dice,
    /// Four cowries stand in for the sticks, a mouth for each flat side.
    pub(crate) shells_for_sticks: bool,
}

impl From<Dice> for Kit {
    fn from(dice: Dice) -> Kit {
        Kit { dice, shells_for_sticks: false }
    }
}

impl Kit {
    /// What a game throws, if it is a race.
    pub fn of(game: &LiveGame) -> Option<Kit> {
        Some(Kit { dice: game.dice()?, shells_for_sticks: game.shells_for_sticks() })
    }

    /// The dice that it looks like.
    pub fn looks(self) -> Dice {
        if self.shells_for_sticks { Dice::FourCowries } else { self.dice }
    }

    /// A throw laid out neatly about the origin, 2 wide and 1 high.
    pub fn drawing(self, throw: Throw) -> Drawing {
        let mut drawing = Drawing::new();
        for (index, face) in faces(self, throw, 0).into_iter().enumerate() {
            let (at, size, degrees, _) = lie(self.looks(), index);
            let place = Affine::translate(at) * Affine::rotate(degrees.to_radians()) * Affine::scale(size);
            drawing.place(&face.drawing(), place);
        }
        drawing
    }
}

/// Dice on the table, or on their way to it.
#[derive(Clone, Copy, Debug)]
pub struct Fall {
    pub kit: Kit,
    pub throw: Throw,
    /// Which throw of the game this is. It settles the lie of the dice, and never what they show.
    pub number: usize,
    /// While they tumble, how often they have turned over.
    pub flips: Option<usize>,
}

/// The faces that make a throw, those that count first. `way` picks among equal ways to make it.
fn faces(kit: Kit, throw: Throw, way: usize) -> Vec<Face> {
    let total = throw.total();
    let cowries = |count: u8| {
        let up = if total > count { 0 } else { total };
        (0..count).map(|index| Face::Cowrie { mouth_up: index < up }).collect()
    };
    match (kit.dice, throw) {
        (Dice::FourCowries, _) => cowries(4),
        (Dice::SixCowries, _) => cowries(6),
        (Dice::PagadeLong, _) => throw.numbers().into_iter().map(|pips| Face::Long { pips }).collect(),
        (Dice::ThayamLong, _) => {
            let sum = total % 12;
            let (least, most) = (sum.saturating_sub(3), sum.min(3));
            let first = most - (way % usize::from(most - least + 1)) as u8;
            vec![Face::Long { pips: first }, Face::Long { pips: sum - first }]
        }
        (Dice::Sticks | Dice::SticksWithBlank, throw) => {
            let flat = match throw {
                Throw::Two(6, _) => 0,
                Throw::One(0) => 2 + (way % 2) as u8,
                Throw::Two(count, _) | Throw::One(count) => count,
            };
            let face = |up| {
                if kit.shells_for_sticks {
                    Face::Cowrie { mouth_up: up }
                } else {
                    Face::Stick { flat_up: up }
                }
            };
            (0..4).map(|index| face(index < flat)).collect()
        }
    }
}

/// A die's centre, half its length, its angle and how far that may stray, in a room 2 wide and 1 high.
fn lie(dice: Dice, index: usize) -> (Vec2, f64, f64, f64) {
    let n = index as f64;
    match dice {
        Dice::FourCowries => (Vec2::new(0.49 * (n - 1.5), 0.0), 0.31, 90.0, 44.0),
        Dice::SixCowries => {
            let (column, row) = ((index % 3) as f64, (index / 3) as f64);
            (Vec2::new(0.64 * (column - 1.0), 0.48 * (row - 0.5)), 0.29, 0.0, 50.0)
        }
        Dice::ThayamLong | Dice::PagadeLong => (Vec2::new(0.0, 0.5 * (n - 0.5)), 0.9, 0.0, 7.0),
        Dice::Sticks | Dice::SticksWithBlank => (Vec2::new(0.0, 0.245 * (n - 1.5)), 0.88, 0.0, 4.0),
    }
}

/// A throw laid out neatly about the origin, 2 wide and 1 high.
pub fn throw_drawing(dice: Dice, throw: Throw) -> Drawing {
    Kit::from(dice).drawing(throw)
}

impl Fall {
    /// Dice that nobody has thrown yet.
    pub fn at_rest(kit: Kit) -> Fall {
        Fall { kit, throw: kit.dice.falls()[1].0, number: 0, flips: None }
    }

    fn faces(&self) -> Vec<Face> {
        let chance = |salt: usize, choices: usize| (scatter(self.number, salt) * choices as f64) as usize;
        let flip = self.flips.filter(|&flips| flips < FLIPS);
        let falls = self.kit.dice.falls();
        let throw = flip.map_or(self.throw, |flip| falls[chance(50 + flip, falls.len())].0);
        let mut faces = faces(self.kit, throw, chance(40, 12));
        for index in 1..faces.len() {
            faces.swap(index, chance(60 + index + 7 * flip.unwrap_or(FLIPS), index + 1));
        }
        faces
    }

    /// Draws the dice in a room. They take `ms` to tumble there from the thrower's `hand`.
    pub fn draw(&self, canvas: &mut Canvas, room: Rect, (hand, ms): (Point, u64), layer: i32) {
        let scale = (room.width() / 2.0).min(room.height());
        for (index, face) in self.faces().into_iter().enumerate() {
            let stray = |salt: usize| scatter(self.number, 6 * salt + index) - 0.5;
            let (offset, size, degrees, play) = lie(self.kit.looks(), index);
            let lift = if self.kit.looks() == Dice::FourCowries { 0.3 } else { 0.03 };
            let at = room.center() + (offset + Vec2::new(0.07 * stray(0), lift * stray(1))) * scale;
            let degrees = degrees + play * stray(2);
            let pose = |at: Point, scale: f32, spin: f64| Pose {
                x: at.x as f32,
                y: at.y as f32,
                scale,
                degrees: (degrees + spin * stray(3).signum()) as f32,
                alpha: 1.0,
            };
            let bounce = Vec2::new(stray(4), stray(5)) * scale * 0.5;
            let through = vec![
                (1, pose(hand, 0.7, 400.0)),
                (ms * 3 / 10, pose(hand.lerp(at, 0.6) + 2.0 * bounce, 1.6, 220.0)),
                (ms * 55 / 100, pose(at + bounce, 1.0, 70.0)),
                (ms * 3 / 4, pose(at + bounce * 0.4, 1.18, 20.0)),
            ];
            let tumbles = self.flips.is_some() && ms >= 10;
            let art = canvas.art((face, scale as u32), || face.drawing().scaled(size * scale));
            let item = canvas.put(("die", index), art, at, layer).turned(degrees).take(self.number as u64);
            item.moving(if tumbles { Motion::Tumble { through, ms } } else { Motion::Snap });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Reads the faces as a player would.
    fn read(dice: Dice, faces: &[Face]) -> Throw {
        let worth = |face: &Face| match *face {
            Face::Cowrie { mouth_up: counts } | Face::Stick { flat_up: counts } => u8::from(counts),
            Face::Long { pips } => pips,
        };
        let (sum, least) = (faces.iter().map(worth).sum(), faces.iter().map(worth).min().unwrap());
        match (dice, sum) {
            (Dice::PagadeLong, _) => Throw::Two(least, sum - least),
            (Dice::FourCowries, 0) => Throw::One(8),
            (Dice::SixCowries | Dice::ThayamLong, 0) => Throw::One(12),
            (Dice::Sticks | Dice::SticksWithBlank, 0) => Throw::Two(6, 6),
            (Dice::Sticks | Dice::SticksWithBlank, 1 | 4) => Throw::Two(sum, sum),
            (Dice::SticksWithBlank, _) => Throw::One(0),
            _ => Throw::One(sum),
        }
    }

    #[test]
    fn the_dice_land_showing_the_real_fall() {
        let shells = [Dice::Sticks, Dice::SticksWithBlank].map(|dice| Kit { dice, shells_for_sticks: true });
        for kit @ Kit { dice, .. } in Dice::ALL.map(Kit::from).into_iter().chain(shells) {
            for &(throw, _) in dice.falls() {
                for number in 0..30 {
                    assert_eq!(read(dice, &Fall { kit, throw, number, flips: None }.faces()), throw);
                }
            }
        }
    }
}
