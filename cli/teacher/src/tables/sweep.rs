//! One move, made in every position of a plane at once.

use thinnai_core::Seat;
use thinnai_core::engines::hunt::TIGERS;
use thinnai_core::engines::lattice::{Lattice, Point, Points};

use super::layout::{Layout, WITH_GOAT};

/// A point that a move touches, and whether a goat stands there before and after.
type Touch = (Point, [bool; 2]);

const NO_GOAT: [bool; 2] = [false, false];
const GOAT_COMES: [bool; 2] = [false, true];
const GOAT_GOES: [bool; 2] = [true, false];

pub struct Sweep {
    /// Where they stand afterwards.
    pub tigers: Points,
    /// Before and after: the part of a word's number that the move settles, and the part it leaves alone.
    settled: [usize; 2],
    untouched: [usize; 2],
    /// The bits of a word in which the move is legal, and how much further on each ends up.
    legal: u64,
    shift: i32,
}

impl Sweep {
    /// Every move that `mover` has in some position with these tigers.
    pub fn all(
        layout: &Layout,
        lattice: &Lattice,
        tigers: Points,
        mover: Seat,
        is_placing: bool,
    ) -> Vec<Sweep> {
        let free = lattice.points() - tigers;
        let steps = |pieces: Points| {
            pieces
                .iter()
                .flat_map(move |from| (lattice.neighbours(from) & free).iter().map(move |to| (from, to)))
        };
        let by_goat = |touches: &[Touch]| Sweep::new(layout, [tigers; 2], touches);
        let by_tiger = |from, to, over: Option<Point>| {
            let mut after = tigers;
            after.shift(from, to);
            let mut touches = vec![(from, NO_GOAT), (to, NO_GOAT)];
            touches.extend(over.map(|over| (over, GOAT_GOES)));
            Sweep::new(layout, [tigers, after], &touches)
        };
        if mover == TIGERS {
            let leaps =
                tigers.iter().flat_map(|from| lattice.leaps(from).iter().map(move |leap| (from, leap)));
            let jumps = leaps.filter(|(_, leap)| free.contains(leap.over) && free.contains(leap.to));
            (steps(tigers).map(|(from, to)| by_tiger(from, to, None)))
                .chain(jumps.map(|(from, leap)| by_tiger(from, leap.to, Some(leap.over))))
                .collect()
        } else if is_placing {
            free.iter().map(|at| by_goat(&[(at, GOAT_COMES)])).collect()
        } else {
            steps(free).map(|(from, to)| by_goat(&[(from, GOAT_GOES), (to, GOAT_COMES)])).collect()
        }
    }

    fn new(layout: &Layout, tigers: [Points; 2], touches: &[Touch]) -> Sweep {
        let untouched = tigers.map(|tigers| layout.words(tigers) - 1);
        let mut sweep = Sweep { tigers: tigers[1], settled: [0; 2], untouched, legal: u64::MAX, shift: 0 };
        for &(point, goat) in touches {
            if let Some(place) = layout.place_in_word(point) {
                sweep.legal &= if goat[0] { WITH_GOAT[place] } else { !WITH_GOAT[place] };
                sweep.shift += (i32::from(goat[1]) - i32::from(goat[0])) << place;
            }
            for when in 0..2 {
                let stride = layout.stride(tigers[when], point);
                sweep.untouched[when] &= !stride;
                sweep.settled[when] |= stride * usize::from(goat[when]);
            }
        }
        sweep
    }

    /// Marks in `found` the positions from which the move leads to one that `after` does not mark.
    pub fn mark_escapes(&self, found: &mut [u64], after: &[u64]) {
        // Both planes list the untouched points in one order, so their words can be counted through in step.
        let run = 1 << (self.untouched[0] & self.untouched[1]).trailing_ones();
        let counters = self.untouched.map(|untouched| untouched & !(run - 1));
        let (mut starts, shift) = ([0; 2], self.shift.rem_euclid(64) as u32);
        loop {
            let found = &mut found[starts[0] | self.settled[0]..][..run];
            for (found, after) in found.iter_mut().zip(&after[starts[1] | self.settled[1]..][..run]) {
                *found |= !after.rotate_right(shift) & self.legal;
            }
            starts = [0, 1].map(|when| starts[when].wrapping_sub(counters[when]) & counters[when]);
            if starts[0] == 0 {
                return;
            }
        }
    }
}
