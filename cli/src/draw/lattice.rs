use thinnai_core::engines::hunt::Hunt;
use thinnai_core::engines::lattice::{Lattice, Point, Points};
use thinnai_core::engines::mills::Mills;
use thinnai_core::engines::soldiers::Soldiers;
use thinnai_core::engines::three_in_a_row::ThreeInARow;
use thinnai_core::{Game, Seat};

use super::Picture;

const MARKS: [char; 2] = ['X', 'O'];

pub(super) fn hunt(Game { rules, state, .. }: &Game<Hunt>) -> Picture {
    let goats = format!("goats [G], {} on the board and {} in hand", state.goats.len(), state.in_hand);
    let tigers = format!("tigers [T], {} of {} goats taken", state.taken, rules.options.captures);
    Picture {
        board: plot(rules.lattice, [state.goats, state.tigers], ['G', 'T']),
        seats: vec![goats, tigers],
    }
}

pub(super) fn mills(Game { rules, state, .. }: &Game<Mills>) -> Picture {
    with_hands(rules.lattice(), state.pieces, |seat| state.in_hand(seat))
}

pub(super) fn three_in_a_row(Game { rules, state, .. }: &Game<ThreeInARow>) -> Picture {
    with_hands(rules.lattice(), state.pieces, |seat| state.in_hand(seat))
}

fn with_hands(lattice: &Lattice, pieces: [Points; 2], in_hand: impl Fn(Seat) -> u8) -> Picture {
    let about = |seat: Seat| {
        let (mark, placed) = (MARKS[seat.index()], pieces[seat.index()].len());
        format!("[{mark}], {placed} on the board and {} in hand", in_hand(seat))
    };
    Picture { board: plot(lattice, pieces, MARKS), seats: Seat::all(2).map(about).collect() }
}

pub(super) fn soldiers(Game { rules, state, .. }: &Game<Soldiers>) -> Picture {
    let about = |seat: Seat| format!("[{}], {} on the board", MARKS[seat.index()], state.pieces(seat).len());
    Picture { board: plot(rules.lattice, state.pieces, MARKS), seats: Seat::all(2).map(about).collect() }
}

/// The lines, with each point's name over them: bare where it is empty, and like `[T 12]` under a piece.
fn plot(lattice: &Lattice, pieces: [Points; 2], marks: [char; 2]) -> Vec<String> {
    const MARGIN: usize = 3;
    let (width, height) = lattice.extent();
    // A tiny board is drawn narrower and taller, so that its diagonals look like lines.
    let (stretch, rise) = if width <= 2 { (12, 4) } else { (48usize.div_ceil(width.into()), 2) };
    let place = |point: Point| {
        let (x, y) = lattice.place(point);
        (MARGIN + stretch * usize::from(x), rise * usize::from(y))
    };
    let mut canvas =
        vec![vec![' '; stretch * usize::from(width) + 2 * MARGIN + 1]; rise * usize::from(height) + 1];

    for ends in lattice.lines().iter().flat_map(|line| line.windows(2)) {
        let mut ends = [place(ends[0]), place(ends[1])];
        ends.sort_by_key(|&(x, y)| (y, x));
        let [(x0, y0), (x1, y1)] = ends;
        if y0 == y1 {
            canvas[y0][x0..x1].fill('-');
        }
        let stroke = if x0 == x1 {
            '|'
        } else if x0 < x1 {
            '\\'
        } else {
            '/'
        };
        for (y, row) in canvas.iter_mut().enumerate().take(y1).skip(y0 + 1) {
            row[(x0 * (y1 - y) + x1 * (y - y0)) / (y1 - y0)] = stroke;
        }
    }
    for point in lattice.points() {
        let name = lattice.name(point);
        let label = match pieces.iter().position(|set| set.contains(point)) {
            Some(seat) => format!("[{} {name}]", marks[seat]),
            None => format!(" {name} "),
        };
        let (x, y) = place(point);
        canvas[y][x - label.len() / 2..]
            .iter_mut()
            .zip(label.chars())
            .for_each(|(cell, letter)| *cell = letter);
    }
    canvas.into_iter().map(String::from_iter).collect()
}
