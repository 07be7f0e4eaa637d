use thinnai_core::engines::sowing::{Direction, Pit, Sowing};
use thinnai_core::{Game, Seat};

use super::Picture;

pub(super) fn picture(Game { rules, state, .. }: &Game<Sowing>) -> Picture {
    let south: Vec<Pit> = rules.row(Seat(0)).collect();
    let north: Vec<Pit> = rules.row(Seat(1)).rev().collect();
    let names = |row: &[Pit]| row.iter().map(|pit| format!("  {pit}  ")).collect::<String>();
    let hollow = |&pit: &Pit| match state.seeds(pit) {
        _ if state.is_closed(pit) => "(###) ".to_owned(),
        seeds if rules.is_kasi(pit) => format!("[{seeds:>2} ] "),
        0 => "(   ) ".to_owned(),
        seeds => format!("({seeds:>2} ) "),
    };
    let seeds = |row: &[Pit]| row.iter().map(hollow).collect::<String>();
    let (top, bottom) = match rules.options.direction {
        Direction::Anticlockwise => ("<--", "-->"),
        Direction::Clockwise => ("-->", "<--"),
    };
    let mut board = vec![names(&north), seeds(&north) + top, seeds(&south) + bottom, names(&south)];
    for kasi in rules.kasis() {
        let claimants: Vec<_> =
            rules.claimants(state, kasi).iter().map(|seat| format!("seat {seat}")).collect();
        let claimants = if claimants.is_empty() { "nobody".to_owned() } else { claimants.join(" and ") };
        board.push(format!("Kasi {kasi} is claimed by {claimants}"));
    }
    if rules.options.rounds > 1 {
        board.push(format!("Round {} of at most {}", state.round, rules.options.rounds));
    }
    let about = |(seat, row)| format!("row {row}, {} in store", state.store(seat));
    Picture { board, seats: Seat::all(2).zip(['a', 'b']).map(about).collect() }
}
