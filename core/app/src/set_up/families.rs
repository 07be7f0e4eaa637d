//! The games that share a card on the home screen.

use thinnai_core::GameInfo;

use super::LastPlans;
use crate::prelude::*;

/// In the home screen's order, each with its best-known game first.
pub const ALL: &[&[&str]] = &[
    &["pallanguzhi", "vamana-guntalu", "ali-guli-mane", "kasi"],
    &["thayam", "dayakattai"],
    &["aadu-puli", "tigers-1", "tigers-2", "tigers-3", "tigers-4"],
    &["chowka-bara-5", "chowka-bara-7"],
    &["paramapadam"],
    &["pagade", "chausar"],
    &["navakankari", "three-in-a-row"],
    &["sholo-gutti"],
    &["taabla"],
];

/// A game and those that share its card.
pub fn of(game: &GameInfo) -> Vec<&'static GameInfo> {
    let family = ALL.iter().filter(|family| family.contains(&game.id));
    family.flat_map(|family| family.iter()).filter_map(|id| GameInfo::by_id(id)).collect()
}

/// Whichever of a family's games was set up last.
pub fn favourite(state: Snapshot, family: &[&str]) -> &'static GameInfo {
    let last = state.read::<LastPlans>().games().rfind(|game| family.contains(&game.id));
    last.or(GameInfo::by_id(family[0])).expect("a family is of games in the catalogue")
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_game_is_on_one_card() {
        let mut on_cards = super::ALL.concat();
        let mut games: Vec<_> = thinnai_core::all_games().iter().map(|game| game.id).collect();
        on_cards.sort_unstable();
        games.sort_unstable();
        assert_eq!(on_cards, games);
    }
}
