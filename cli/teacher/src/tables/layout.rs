//! Where a position's bit lies. Each placing of the tigers has a plane, with one bit for each set of goats.
//!
//! Six points choose the bit within a word, so one operation moves a goat in 64 positions. The other
//! points, less those that hold tigers, choose the word. Of two mirrored placings only one is kept.

use std::collections::HashMap;

use itertools::Itertools;
use thinnai_computer::twins;
use thinnai_core::engines::hunt::Board;
use thinnai_core::engines::lattice::{Point, Points};

/// For each point within a word, the bits of the positions that have a goat on it.
pub const WITH_GOAT: [u64; 6] = [
    0xAAAA_AAAA_AAAA_AAAA,
    0xCCCC_CCCC_CCCC_CCCC,
    0xF0F0_F0F0_F0F0_F0F0,
    0xFF00_FF00_FF00_FF00,
    0xFFFF_0000_FFFF_0000,
    0xFFFF_FFFF_0000_0000,
];

pub struct Layout {
    /// Three pairs of mirrored points, so that mirroring keeps a word together.
    in_word: Vec<Point>,
    among_words: Points,
    /// By point, its mirror image.
    twins: Vec<Point>,
    /// The placings that have a plane.
    pub placings: Vec<Points>,
    planes: HashMap<Points, Plane>,
}

/// The plane that stands for a placing of the tigers.
#[derive(Clone, Copy)]
pub struct Plane {
    pub id: usize,
    pub is_mirrored: bool,
}

impl Layout {
    pub fn of(board: Board) -> Layout {
        let (lattice, twins) = (board.lattice(), twins(board));
        let points = || lattice.points().iter();
        let pairs =
            points().map(|point| [point, twins[point.index()]]).filter(|[one, other]| one.0 < other.0);
        let in_word: Vec<Point> = pairs.flatten().take(WITH_GOAT.len()).collect();
        let among_words = lattice.points() - in_word.iter().copied().collect();
        let mut layout = Layout { in_word, among_words, twins, placings: Vec::new(), planes: HashMap::new() };
        for tigers in points().combinations(board.lairs().len()).map(Points::from_iter) {
            let plane = match layout.planes.get(&layout.mirror(tigers)) {
                Some(&twin) => Plane { is_mirrored: true, ..twin },
                None => {
                    layout.placings.push(tigers);
                    Plane { id: layout.placings.len() - 1, is_mirrored: false }
                }
            };
            layout.planes.insert(tigers, plane);
        }
        layout
    }

    pub fn mirror(&self, points: Points) -> Points {
        points.iter().map(|point| self.twins[point.index()]).collect()
    }

    pub fn plane(&self, tigers: Points) -> Plane {
        self.planes[&tigers]
    }

    pub fn words(&self, tigers: Points) -> usize {
        1 << (self.among_words - tigers).len()
    }

    /// Which of a word's six points this is, if it is one.
    pub fn place_in_word(&self, point: Point) -> Option<usize> {
        self.in_word.iter().position(|&own| own == point)
    }

    /// What a goat on `point` adds to the number of a word.
    pub fn stride(&self, tigers: Points, point: Point) -> usize {
        let free = self.among_words - tigers;
        usize::from(free.contains(point)) << (free.0 & (Points::only(point).0 - 1)).count_ones()
    }

    /// A position's plane, word and bit.
    pub fn locate(&self, tigers: Points, goats: Points) -> (usize, usize, u32) {
        let plane = self.plane(tigers);
        let goats = if plane.is_mirrored { self.mirror(goats) } else { goats };
        let number = |number: usize, (place, point)| number | usize::from(goats.contains(point)) << place;
        let word = (self.among_words - self.placings[plane.id]).iter().enumerate().fold(0, number);
        (plane.id, word, self.in_word.iter().copied().enumerate().fold(0, number) as u32)
    }

    /// By the goats that a word's number holds: its bits that are positions with so many goats in all.
    pub fn bits_with(&self, tigers: Points, goats: impl Fn(u32) -> bool) -> Vec<u64> {
        let places = tigers.iter().filter_map(|tiger| self.place_in_word(tiger));
        let clear_of_tigers = places.fold(u64::MAX, |bits, place| bits & !WITH_GOAT[place]);
        let bits =
            |outer: u32| (0..u64::BITS).map(|bit| u64::from(goats(outer + bit.count_ones())) << bit).sum();
        (0..=self.among_words.len() as u32).map(bits).map(|bits: u64| bits & clear_of_tigers).collect()
    }

    /// The plane of `tigers`, from that of their mirror image.
    pub fn reflect(&self, tigers: Points, plane: &[u64]) -> Vec<u64> {
        let (image, mut sources) = (self.mirror(tigers), vec![0]);
        for point in self.among_words - tigers {
            let (stride, known) = (self.stride(image, self.twins[point.index()]), sources.len());
            sources.extend_from_within(..);
            sources[known..].iter_mut().for_each(|source| *source += stride);
        }
        let swap_pair = |word: u64, place: usize| {
            let differing = (word ^ word >> (1 << place)) & WITH_GOAT[place] & !WITH_GOAT[place + 1];
            word ^ differing ^ differing << (1 << place)
        };
        sources.iter().map(|&source| [0, 2, 4].into_iter().fold(plane[source], swap_pair)).collect()
    }
}
