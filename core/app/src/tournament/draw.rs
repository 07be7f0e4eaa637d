//! Who plays whom. Only the entrants and their games are kept, and all else follows from those, so
//! anybody can come or go at any time.

use serde::{Deserialize, Serialize};
use thinnai_core::{Player, RuleSet, Uuid};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tournament {
    pub id: Uuid,
    #[serde(with = "thinnai_core::any_rules")]
    pub rules: RuleSet,
    pub format: Format,
    /// In the order of the draw, and then of coming late.
    pub entrants: Vec<Entrant>,
    /// Only the last can be unfinished.
    pub games: Vec<Game>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    Knockout,
    League,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entrant {
    pub player: Player,
    #[serde(default)]
    pub has_left: bool,
}

/// Two places in [`Tournament::entrants`], by seat.
pub type Pair = [usize; 2];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub save: Uuid,
    pub pair: Pair,
    pub result: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Won(usize),
    Drawn,
}

/// What is still to come.
#[derive(Debug, Default, PartialEq)]
pub struct Ahead {
    /// The games that can be named already, the next first.
    pub pairs: Vec<Pair>,
    /// Who waits to play a winner.
    pub bye: Option<usize>,
    pub is_play_off: bool,
    pub champion: Option<usize>,
}

#[derive(Clone, Copy, Default)]
pub struct Standing {
    pub played: u32,
    pub won: u32,
    /// Two for a win, and one for a draw.
    pub points: u32,
}

fn is_same(one: Pair, [first, second]: Pair) -> bool {
    one == [first, second] || one == [second, first]
}

impl Tournament {
    /// False only of a file that was changed by hand.
    pub fn is_sound(&self) -> bool {
        let is_sound = |game: &Game| {
            let has_own_winner = !matches!(game.result, Some(Outcome::Won(own)) if !game.pair.contains(&own));
            has_own_winner && game.pair.iter().all(|&own| own < self.entrants.len())
        };
        self.rules.seats() == 2 && self.games.iter().all(is_sound)
    }

    pub fn finished(&self) -> impl DoubleEndedIterator<Item = &Game> {
        self.games.iter().filter(|game| game.result.is_some())
    }

    /// The game that is on the table, unless one of its players has left.
    pub fn unfinished(&self) -> Option<&Game> {
        let is_here = |&own: &usize| !self.entrants[own].has_left;
        self.games.last().filter(|game| game.result.is_none() && game.pair.iter().all(is_here))
    }

    /// Whether this is the same tournament, further on.
    pub fn extends(&self, earlier: &Tournament) -> bool {
        let mut entrants = self.entrants.iter().zip(&earlier.entrants);
        let mut games = self.games.iter().zip(&earlier.games);
        self.id == earlier.id
            && self.entrants.len() >= earlier.entrants.len()
            && self.games.len() >= earlier.games.len()
            && self.finished().count() > earlier.finished().count()
            && entrants.all(|(own, other)| own.player == other.player)
            && games.all(|(own, other)| own.save == other.save && (other.result.is_none() || own == other))
    }

    fn present(&self) -> Vec<usize> {
        (0..self.entrants.len()).filter(|&own| !self.entrants[own].has_left).collect()
    }

    /// A league's games without its play-offs, which are always second meetings.
    fn first_meetings(&self) -> Vec<(usize, &Game)> {
        let mut meetings: Vec<(usize, &Game)> = Vec::new();
        for (place, game) in self.finished().enumerate() {
            if !meetings.iter().any(|(_, earlier)| is_same(earlier.pair, game.pair)) {
                meetings.push((place, game));
            }
        }
        meetings
    }

    /// A league's table, by entrant.
    pub fn standings(&self) -> Vec<Standing> {
        let mut standings = vec![Standing::default(); self.entrants.len()];
        for (_, game) in self.first_meetings() {
            for own in game.pair {
                let won = u32::from(game.result == Some(Outcome::Won(own)));
                standings[own].played += 1;
                standings[own].won += won;
                standings[own].points += 2 * won + u32::from(game.result == Some(Outcome::Drawn));
            }
        }
        standings
    }

    pub fn ahead(&self) -> Ahead {
        match self.format {
            Format::Knockout => self.knockout(self.present(), 0),
            Format::League => self.league(),
        }
    }

    /// The first two in a queue play, and the winner goes to its back. That gives the byes of a bracket,
    /// and a latecomer has to play before anybody who has won. A draw is played again.
    fn knockout(&self, mut queue: Vec<usize>, from_game: usize) -> Ahead {
        for game in self.finished().skip(from_game) {
            if let Some(Outcome::Won(winner)) = game.result {
                let goes_on = queue.contains(&winner);
                queue.retain(|own| !game.pair.contains(own));
                queue.extend(goes_on.then_some(winner));
            }
        }
        if let Some(game) = self.unfinished().filter(|game| game.pair.iter().all(|own| queue.contains(own))) {
            queue.retain(|own| !game.pair.contains(own));
            queue.splice(..0, game.pair);
        }
        let (pairs, odd_one) = queue.as_chunks::<2>();
        match pairs {
            [] => Ahead { champion: odd_one.first().copied(), ..Ahead::default() },
            _ => Ahead { pairs: pairs.to_vec(), bye: odd_one.first().copied(), ..Ahead::default() },
        }
    }

    fn league(&self) -> Ahead {
        let (present, meetings) = (self.present(), self.first_meetings());
        let mut order: Vec<Pair> = meetings.iter().map(|(_, game)| game.pair).collect();
        let mut open: Vec<Pair> = Vec::new();
        for (place, &one) in present.iter().enumerate() {
            // Each has the first seat about as often as the second.
            let pair = |&other: &usize| if (one + other) % 2 == 1 { [one, other] } else { [other, one] };
            open.extend(present[place + 1..].iter().map(pair));
        }
        open.retain(|&pair| !order.iter().any(|&met| is_same(met, pair)));
        if open.is_empty() {
            let standings = self.standings();
            let most = present.iter().map(|&own| standings[own].points).max();
            let leaders = present.into_iter().filter(|&own| Some(standings[own].points) == most).collect();
            let play_off = self.knockout(leaders, meetings.last().map_or(0, |(place, _)| place + 1));
            return Ahead { is_play_off: play_off.champion.is_none(), ..play_off };
        }

        let (played, on_table) = (order.len(), self.unfinished().map(|game| game.pair));
        while !open.is_empty() && order.len() < played + NAMED_AHEAD {
            let last_game = |own: usize| order.iter().rposition(|pair| pair.contains(&own));
            // Whoever has waited longest plays next, so nobody plays twice running if it can be helped.
            open.sort_by_cached_key(|&pair| {
                let [one, other] = pair.map(last_game);
                (Some(pair) != on_table, one.max(other), one.min(other))
            });
            order.push(open.remove(0));
        }
        Ahead { pairs: order.split_off(played), ..Ahead::default() }
    }
}

/// A league names only its next few games.
const NAMED_AHEAD: usize = 4;

impl Format {
    /// With no draws and no play-off.
    pub fn games_for(self, entrants: usize) -> usize {
        match self {
            Format::Knockout => entrants.saturating_sub(1),
            Format::League => entrants * entrants.saturating_sub(1) / 2,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entrant() -> Entrant {
        Entrant { player: Player::default(), has_left: false }
    }

    fn of(format: Format, entrants: usize) -> Tournament {
        let rules = RuleSet::usual("pallanguzhi").unwrap();
        Tournament { id: Uuid::nil(), rules, format, entrants: vec![entrant(); entrants], games: Vec::new() }
    }

    fn play(tournament: &mut Tournament, result: impl Fn(Pair) -> Outcome) -> Pair {
        let pair = tournament.ahead().pairs[0];
        tournament.games.push(Game { save: Uuid::nil(), pair, result: Some(result(pair)) });
        pair
    }

    fn later_entrant_wins([one, other]: Pair) -> Outcome {
        Outcome::Won(one.max(other))
    }

    #[test]
    fn the_best_of_any_number_is_champion_after_the_promised_games() {
        for format in [Format::Knockout, Format::League] {
            for entrants in 2..=13 {
                let mut tournament = of(format, entrants);
                for _ in 0..format.games_for(entrants) {
                    assert_eq!(tournament.ahead().champion, None);
                    play(&mut tournament, later_entrant_wins);
                }
                assert_eq!(tournament.ahead(), Ahead { champion: Some(entrants - 1), ..Ahead::default() });
            }
        }
    }

    #[test]
    fn nobody_needs_two_wins_more_than_another_to_win_a_knockout() {
        for entrants in 2..=17 {
            let wins_needed = |best: usize| {
                let mut tournament = of(Format::Knockout, entrants);
                let result = |pair: Pair| Outcome::Won(if pair.contains(&best) { best } else { pair[0] });
                (1..entrants).filter(|_| play(&mut tournament, result).contains(&best)).count()
            };
            let needed: Vec<_> = (0..entrants).map(wins_needed).collect();
            assert!(needed.iter().max().unwrap() - needed.iter().min().unwrap() <= 1, "{needed:?}");
        }
    }

    #[test]
    fn a_drawn_knockout_game_is_played_again() {
        let mut tournament = of(Format::Knockout, 4);
        assert_eq!(play(&mut tournament, |_| Outcome::Drawn), tournament.ahead().pairs[0]);
    }

    #[test]
    fn a_latecomer_plays_before_the_final() {
        let mut tournament = of(Format::Knockout, 4);
        play(&mut tournament, later_entrant_wins);
        play(&mut tournament, later_entrant_wins);
        tournament.entrants.push(entrant());
        assert_eq!(tournament.ahead(), Ahead { pairs: vec![[4, 1]], bye: Some(3), ..Ahead::default() });
    }

    #[test]
    fn a_league_goes_on_without_whoever_has_left() {
        let mut tournament = of(Format::League, 3);
        assert_eq!(play(&mut tournament, later_entrant_wins), [0, 1]);
        tournament.entrants[2].has_left = true;
        assert_eq!(tournament.ahead().champion, Some(1));
    }

    #[test]
    fn leaders_with_the_same_points_play_off() {
        let mut tournament = of(Format::League, 3);
        for _ in 0..3 {
            play(&mut tournament, |_| Outcome::Drawn);
        }
        assert!(tournament.ahead().is_play_off);
        play(&mut tournament, later_entrant_wins);
        play(&mut tournament, later_entrant_wins);
        assert_eq!(tournament.ahead().champion, Some(2));
        assert!(tournament.standings().iter().all(|own| own.points == 2));
    }

    #[test]
    fn in_a_league_of_twelve_everybody_plays_before_anybody_plays_again() {
        let mut tournament = of(Format::League, 12);
        let mut first_round: Vec<_> =
            (0..6).flat_map(|_| play(&mut tournament, later_entrant_wins)).collect();
        first_round.sort_unstable();
        assert_eq!(first_round, Vec::from_iter(0..12));
    }
}
