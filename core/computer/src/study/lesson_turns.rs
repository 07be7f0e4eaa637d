//! Finds the plainest turn that shows each deed, by playing seeded games under the rules being taught.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use thinnai_core::{Level, LiveGame, Next, RuleSet, Seat};

use super::deed::{Deed, Sight, SoFar, look_at};
use crate::think::{Options, think};

/// Actions to play in search of plainer turns, and in search of any turn at all.
const ENOUGH: usize = 1500;
const AT_MOST: usize = 30_000;

/// A handful of seeds is easier to follow than a single one.
const BEST_TOUCHES: usize = 8;

/// Deeds that are part of so many turns that they distract from no other.
const PLAIN: [Deed; 6] = [Deed::Sow, Deed::Step, Deed::Place, Deed::Single, Deed::Sum, Deed::Win];

/// A position, and what the seat to move does there.
#[derive(Clone, Debug)]
pub struct Turn {
    pub position: String,
    pub actions: Vec<String>,
}

impl Turn {
    /// Every action that leads to the deed as soon as this turn's own does, once `played` have been.
    /// Up to the last throw there is only the turn's own, since what falls later is fixed.
    #[doc(hidden)]
    pub fn ways_to(&self, deed: Deed, rules: &RuleSet, played: &[String]) -> Vec<String> {
        let (mut game, mut so_far) = (rules.begin(), SoFar::default());
        let (Ok(()), Some(own)) = (game.set_position(&self.position), self.actions.get(played.len())) else {
            return Vec::new();
        };
        for action in played {
            match game.next() {
                Next::Throw(_) => so_far.throws += 1,
                _ => so_far.choices += 1,
            }
            if game.play(action).is_err() {
                return Vec::new();
            }
        }
        let ways = ways_to(deed, &game, so_far, self.actions.len() - played.len());
        if ways.is_empty() { vec![own.clone()] } else { ways }
    }

    /// Whether it plays the same without the game that led to it.
    fn replays(&self, rules: &RuleSet) -> bool {
        let mut game = rules.begin();
        game.set_position(&self.position).is_ok()
            && self.actions.iter().all(|action| game.play(action).is_ok())
    }
}

/// The choices that show a deed at the last of `steps` choices in a row.
fn ways_to(deed: Deed, game: &LiveGame, so_far: SoFar, steps: usize) -> Vec<String> {
    let leads_there = |action: &String| {
        if steps == 1 {
            return look_at(game, action, so_far).is_some_and(|sight| sight.deeds.contains(&deed));
        }
        let (mut after, so_far) = (game.clone(), SoFar { choices: so_far.choices + 1, ..so_far });
        after.play(action).is_ok()
            && after.next() == game.next()
            && !ways_to(deed, &after, so_far, steps - 1).is_empty()
    };
    if matches!(game.next(), Next::Choose(_)) {
        game.legal().into_iter().filter(leads_there).collect()
    } else {
        Vec::new()
    }
}

/// One turn for each deed, or none if these rules never let it happen. Each avoids the deeds after it.
pub fn find_turns(rules: &RuleSet, deeds: &[Deed], stop: &AtomicBool) -> Vec<Option<Turn>> {
    let mut search = Search { deeds, best: vec![None; deeds.len()], played: 0, stop };
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    for number in 0.. {
        if search.is_over() {
            break;
        }
        // Chance alone never corners a tiger, so in every other game the first seat plays with care.
        let careful = number % 2 == 1 && !rules.info().has_throws();
        search.play_game(rules, careful, &mut rng);
    }
    search
        .best
        .into_iter()
        .map(|best| best.map(|(_, turn)| turn).filter(|turn| turn.replays(rules)))
        .collect()
}

struct Search<'a> {
    deeds: &'a [Deed],
    /// For each deed, the lowest cost so far and its turn.
    best: Vec<Option<(usize, Turn)>>,
    played: usize,
    stop: &'a AtomicBool,
}

/// The turn being played.
struct Trail {
    start: LiveGame,
    /// How many turns came before.
    number: usize,
    actions: Vec<String>,
    deeds: Vec<Deed>,
    touches: usize,
    so_far: SoFar,
}

impl Trail {
    fn new(start: &LiveGame, number: usize) -> Trail {
        let so_far = SoFar::default();
        Trail { start: start.clone(), number, actions: Vec::new(), deeds: Vec::new(), touches: 0, so_far }
    }
}

impl Search<'_> {
    fn is_over(&self) -> bool {
        let limit = if self.best.iter().all(Option::is_some) { ENOUGH } else { AT_MOST };
        self.played >= limit || self.stop.load(Relaxed)
    }

    fn play_game(&mut self, rules: &RuleSet, careful: bool, rng: &mut ChaCha8Rng) {
        let mut game = rules.begin();
        let mut trail = Trail::new(&game, 0);
        while !self.is_over()
            && let Some(seat) = game.next().seat()
        {
            // The learner sits nearest, except that a hunt has two different sides to learn.
            let learner = seat == Seat(0) || rules.info().sides_differ();
            let choosing = matches!(game.next(), Next::Choose(_));
            let legal = game.legal();
            let novel = if learner && choosing { self.look_round(&game, &legal, &trail) } else { None };
            let considered = || {
                let options = Options { nodes: Some(300), ..Options::seeded(self.played as u64) };
                let thought =
                    (careful && seat == Seat(0)).then(|| think(&game, Level::Normal, &options, self.stop));
                thought?.ok().map(|thought| thought.best)
            };
            // Throws fall evenly here, so that the rare ones turn up.
            let Some(action) = novel.or_else(considered).or_else(|| legal.choose(rng).cloned()) else {
                return;
            };
            if !choosing {
                trail.so_far.throws += 1;
                trail.touches += 1;
            } else if let Some(sight) = learner.then(|| look_at(&game, &action, trail.so_far)).flatten() {
                trail.so_far.choices += 1;
                // A pass teaches nothing.
                trail.touches += if sight.deeds.is_empty() { 50 } else { sight.touches };
                trail.deeds.extend(sight.deeds);
            }
            self.played += 1;
            if game.play(&action).is_err() {
                return;
            }
            trail.actions.push(action);
            if game.next().seat() != Some(seat) {
                trail = Trail::new(&game, trail.number + 1);
            }
        }
    }

    /// Weighs every legal choice. Returns one that shows a deed for the first time, since it may lead to more.
    fn look_round(&mut self, game: &LiveGame, legal: &[String], trail: &Trail) -> Option<String> {
        let (seat, mut novel) = (game.next().seat()?, None);
        for action in legal {
            let sight = look_at(game, action, trail.so_far)?;
            for (place, _) in self.deeds.iter().enumerate().filter(|(_, deed)| sight.deeds.contains(deed)) {
                let cost = self.cost(place, seat, trail, &sight);
                if self.best[place].is_none() {
                    novel = Some(action.clone());
                }
                if self.best[place].as_ref().is_none_or(|(lowest, _)| cost < *lowest) {
                    let actions = trail.actions.iter().chain([action]).cloned().collect();
                    let turn = Turn { position: trail.start.position_text(), actions };
                    self.best[place] = Some((cost, turn));
                }
            }
        }
        novel
    }

    fn cost(&self, place: usize, seat: Seat, trail: &Trail, sight: &Sight) -> usize {
        let wanted = self.deeds[place];
        let others = trail.deeds.iter().chain(&sight.deeds).filter(|&deed| *deed != wanted);
        let distraction = |deed: &Deed| match self.deeds.iter().position(|taught| taught == deed) {
            _ if PLAIN.contains(deed) => 0,
            Some(taught) if taught > place => 30,
            _ => 3,
        };
        let touches = trail.touches + sight.touches;
        let effort =
            if matches!(trail.start, LiveGame::Sowing(_)) { touches.abs_diff(BEST_TOUCHES) } else { touches };
        let ending = match sight.next {
            Next::Over(outcome) if !outcome.winners.contains(seat) => 40,
            Next::Over(_) if !matches!(wanted, Deed::Win | Deed::Corner | Deed::Gather) => 20,
            Next::Choose(mover) if mover == seat => 4,
            _ => 0,
        };
        // An early position looks like the one that the learner's first game will start from.
        let lateness = (trail.number + 1).ilog2() as usize;
        others.map(distraction).sum::<usize>() + effort + ending + lateness
    }
}
