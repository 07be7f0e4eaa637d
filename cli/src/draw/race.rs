use std::collections::HashMap;

use thinnai_core::engines::birds::Birds;
use thinnai_core::engines::cross_race::CrossRace;
use thinnai_core::engines::ladders::Ladders;
use thinnai_core::engines::race::{Pawn, Race, Side, Square};
use thinnai_core::engines::square_race::SquareRace;
use thinnai_core::{Game, Seat};

use super::Picture;

pub(super) fn square(game: &Game<SquareRace>) -> Picture {
    picture(game, |seat| {
        let remark = if game.state.have_cut.contains(seat) { "; has cut" } else { "; has not cut" };
        if game.rules.first_inner().is_some() { remark.into() } else { String::new() }
    })
}

pub(super) fn ladders(game: &Game<Ladders>) -> Picture {
    picture(game, |_| String::new())
}

pub(super) fn cross(game: &Game<CrossRace>) -> Picture {
    picture(game, |seat| if game.state.juda.contains(seat) { "; has juda" } else { "" }.into())
}

pub(super) fn birds(game: &Game<Birds>) -> Picture {
    let Game { state, .. } = game;
    picture(game, |seat| {
        let (locked, unmoved) = (state.birds[seat.index()].locked(), state.unmoved[seat.index()]);
        format!("; {} locked, {} yet to move", locked.len(), unmoved.len())
    })
}

fn letter(seat: Seat) -> char {
    char::from(b'A' + seat.0)
}

/// Pawns as letters. Empty squares show the mover's steps, which are what actions are written in.
fn picture<R: Race>(Game { rules, state, .. }: &Game<R>, remark: impl Fn(Seat) -> String) -> Picture {
    let seats = Seat::all(rules.seats());
    let guide = rules.playing_for(state).unwrap_or(Seat(0));
    let mut labels: HashMap<Square, String> = HashMap::new();
    let (rows, columns) = rules.grid();
    for square in lanes(rules) {
        labels.insert(square, ".".into());
    }
    // Backwards, so that a square that is passed twice shows its first step.
    for (along, square) in rules.path(guide).into_iter().enumerate().rev() {
        let safe = if rules.is_safe(square) { "x" } else { "" };
        labels.insert(square, format!("{}{safe}", rules.ends().0.index() + along));
    }
    for &(from, to) in rules.jumps() {
        labels.insert(rules.square(guide, from), format!("{from}{}{to}", if to > from { '^' } else { 'v' }));
    }
    let mut standing: HashMap<Square, Vec<Seat>> = HashMap::new();
    for seat in seats.clone() {
        for step in rules.pawns(state, seat).iter().filter_map(|pawn| pawn.step) {
            standing.entry(rules.square(seat, step)).or_default().push(seat);
        }
    }
    labels.extend(standing.into_iter().map(|(square, pawns)| (square, stack(&pawns))));

    let width = labels.values().map(String::len).max().unwrap_or(0).max(4);
    let cell =
        |row, column| format!("{:^width$}", labels.get(&Square::new(row, column)).map_or("", String::as_str));
    let gap = if columns > 12 { "" } else { " " };
    let line = |row| (0..columns).map(|column| cell(row, column)).collect::<Vec<_>>().join(gap);
    let mut board: Vec<String> = (0..rows).map(line).collect();
    let safe = if labels.keys().any(|&square| rules.is_safe(square)) { ", and x is safe" } else { "" };
    let key = match rules.jumps() {
        [] => format!("Numbers are {}'s steps{safe}.", letter(guide)),
        _ => "^ is a ladder and v is a snake, with the square that it leads to.".to_owned(),
    };
    board.extend([String::new(), key]);
    board.extend(
        rules.goal().map(|goal| format!("Pawns to finish: {}", usize::from(goal) * rules.side(guide).len())),
    );
    let unspent: Vec<_> = rules.unspent(state).iter().map(u8::to_string).collect();
    board.extend((!unspent.is_empty()).then(|| format!("Unspent: {}", unspent.join(" "))));

    let about = |seat| {
        let places: Vec<_> = rules.pawns(state, seat).into_iter().map(place).collect();
        let places = if places.is_empty() { "none left".to_owned() } else { places.join(" ") };
        format!("[{}] {places}{}", letter(seat), remark(seat))
    };
    Picture { board, seats: seats.map(about).collect() }
}

/// The squares of every side's path, whether or not anybody sits there.
fn lanes<R: Race>(rules: &R) -> impl Iterator<Item = Square> {
    let (rows, columns) = rules.grid();
    let sides = if rows == columns { &Side::ALL[..] } else { &[] };
    let path = rules.path(Seat(0));
    sides
        .iter()
        .flat_map(move |&side| path.clone().into_iter().map(move |square| square.turned_to(side, rows)))
}

/// The pawns on one square, in order of seat: `[A]`, `[A2B]`.
fn stack(pawns: &[Seat]) -> String {
    let heap = |alike: &[Seat]| match alike.len() {
        1 => letter(alike[0]).to_string(),
        count => format!("{}{count}", letter(alike[0])),
    };
    format!("[{}]", pawns.chunk_by(PartialEq::eq).map(heap).collect::<String>())
}

fn place(pawn: Pawn) -> String {
    match pawn.step {
        None => "waiting".into(),
        Some(step) if pawn.bonded => format!("{step}(gatti)"),
        Some(step) => step.to_string(),
    }
}
