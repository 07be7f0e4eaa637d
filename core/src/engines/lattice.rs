//! Boards of points joined by straight lines, which the hunt, mills and soldiers engines share.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use arrayvec::ArrayVec;

use crate::position::{Fields, Parsed, by_seat, commas, require};

/// A point, by its index on its board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(pub u8);

impl Point {
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A set of points, one bit each. Iterating takes them in order.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Points(pub u64);

impl Points {
    pub const NONE: Points = Points(0);

    #[inline]
    pub const fn only(point: Point) -> Points {
        Points(1 << point.0)
    }

    #[inline]
    pub const fn contains(self, point: Point) -> bool {
        self.0 >> point.0 & 1 == 1
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub fn insert(&mut self, point: Point) {
        self.0 |= 1 << point.0;
    }

    #[inline]
    pub fn remove(&mut self, point: Point) {
        self.0 &= !(1 << point.0);
    }

    /// Moves a member to a point that is not one.
    #[inline]
    pub fn shift(&mut self, from: Point, to: Point) {
        self.0 ^= 1 << from.0 | 1 << to.0;
    }

    #[inline]
    pub fn iter(self) -> PointsIter {
        PointsIter(self.0)
    }
}

#[derive(Clone, Debug)]
pub struct PointsIter(u64);

impl Iterator for PointsIter {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        let lowest = (self.0 != 0).then(|| Point(self.0.trailing_zeros() as u8));
        self.0 &= self.0.wrapping_sub(1);
        lowest
    }
}

impl IntoIterator for Points {
    type Item = Point;
    type IntoIter = PointsIter;

    #[inline]
    fn into_iter(self) -> PointsIter {
        self.iter()
    }
}

impl FromIterator<Point> for Points {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Points {
        points.into_iter().fold(Points::NONE, |set, point| set | Points::only(point))
    }
}

impl BitOr for Points {
    type Output = Points;

    #[inline]
    fn bitor(self, other: Points) -> Points {
        Points(self.0 | other.0)
    }
}

impl BitAnd for Points {
    type Output = Points;

    #[inline]
    fn bitand(self, other: Points) -> Points {
        Points(self.0 & other.0)
    }
}

impl Sub for Points {
    type Output = Points;

    #[inline]
    fn sub(self, other: Points) -> Points {
        Points(self.0 & !other.0)
    }
}

impl fmt::Debug for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(|point| point.0)).finish()
    }
}

/// Three consecutive points of one line, seen from the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leap {
    pub over: Point,
    pub to: Point,
}

/// A board of points and lines.
#[derive(Debug)]
pub struct Lattice {
    nodes: Vec<Node>,
    lines: Vec<Vec<Point>>,
}

#[derive(Debug)]
struct Node {
    name: String,
    place: (u8, u8),
    neighbours: Points,
    leaps: ArrayVec<Leap, 8>,
}

impl Lattice {
    /// From each point's name and place, and each line as its points' names with hyphens between.
    pub(super) fn new<L: AsRef<str>>(
        points: impl IntoIterator<Item = (String, (u8, u8))>,
        lines: impl IntoIterator<Item = L>,
    ) -> Lattice {
        let node = |(name, place)| Node { name, place, neighbours: Points::NONE, leaps: ArrayVec::new() };
        let mut lattice = Lattice { nodes: points.into_iter().map(node).collect(), lines: Vec::new() };
        for line in lines {
            let point = |name| lattice.point(name).expect("a board's lines name its own points");
            let mut line: Vec<Point> = line.as_ref().split('-').map(point).collect();
            for _each_way in 0..2 {
                for (place, point) in line.iter().enumerate() {
                    let node = &mut lattice.nodes[point.index()];
                    line.get(place + 1).into_iter().for_each(|&next| node.neighbours.insert(next));
                    if let [over, to, ..] = line[place + 1..] {
                        node.leaps.push(Leap { over, to });
                    }
                }
                line.reverse();
            }
            lattice.lines.push(line);
        }
        lattice
    }

    /// From points named as on a chess board, with row 1 nearest South.
    pub(super) fn lettered(points: &str, rows: u8, lines: &str) -> Lattice {
        let place = |name: &str| (name.as_bytes()[0] - b'a', rows - (name.as_bytes()[1] - b'0'));
        let points = points.split_whitespace().map(|name| (name.to_owned(), place(name)));
        Lattice::new(points, lines.split_whitespace())
    }

    /// Every point.
    #[inline]
    pub fn points(&self) -> Points {
        Points((1 << self.nodes.len()) - 1)
    }

    /// Each line, from end to end.
    pub fn lines(&self) -> &[Vec<Point>] {
        &self.lines
    }

    /// A point's `(x, y)` from the top left, as South sees it, on a grid where every line is straight.
    /// Stretch the grid to fit: on the triangular boards its cells are far from square.
    pub fn place(&self, point: Point) -> (u8, u8) {
        self.nodes[point.index()].place
    }

    /// The largest `x` and `y` of any point. The smallest are 0.
    pub fn extent(&self) -> (u8, u8) {
        self.nodes.iter().fold((0, 0), |(x, y), node| (x.max(node.place.0), y.max(node.place.1)))
    }

    /// A point's name in action text.
    pub fn name(&self, point: Point) -> &str {
        &self.nodes[point.index()].name
    }

    pub fn point(&self, name: &str) -> Option<Point> {
        self.nodes.iter().position(|node| node.name == name).map(|index| Point(index as u8))
    }

    #[inline]
    pub fn neighbours(&self, point: Point) -> Points {
        self.nodes[point.index()].neighbours
    }

    /// The jumps that the lines allow from a point.
    #[inline]
    pub fn leaps(&self, from: Point) -> &[Leap] {
        &self.nodes[from.index()].leaps
    }

    /// The point that a jump would pass over, if the lines allow that jump.
    #[inline]
    pub fn between(&self, from: Point, to: Point) -> Option<Point> {
        self.leaps(from).iter().find(|leap| leap.to == to).map(|leap| leap.over)
    }

    /// Two seats' pieces, as a position's `pieces` field.
    pub(super) fn write_pieces(&self, pieces: [Points; 2]) -> String {
        by_seat(2, |seat| commas(pieces[seat.index()].iter().map(|point| self.name(point))))
    }

    pub(super) fn read_pieces(&self, fields: &Fields) -> Parsed<Option<[Points; 2]>> {
        let Some(rows) = fields.rows("pieces", 2, |name| self.point(name))? else { return Ok(None) };
        let pieces: [Points; 2] = [0, 1].map(|seat| rows[seat].iter().copied().collect());
        require((pieces[0] | pieces[1]).len() == rows[0].len() + rows[1].len(), "a point is named twice")?;
        Ok(Some(pieces))
    }
}
