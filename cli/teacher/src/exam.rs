//! Marks the computer's moves against the tables.

use std::fmt;

use indicatif::ProgressBar;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;
use thinnai_computer::Options;
use thinnai_core::engines::hunt::{Action, Hunt};
use thinnai_core::{Game, Level, Rules, Seat};

use crate::sparring::{Partner, choice_matters, choice_of};
use crate::wander::{opened, wander};
use crate::{Tables, Value};

const MISTAKES_SHOWN: usize = 5;

pub struct Exam<'a> {
    pub tables: &'a Tables,
    pub level: Level,
    pub seed: u64,
}

#[derive(Clone, Default)]
pub struct Marks {
    /// The games' results, by [`Value`].
    pub results: [u32; 3],
    /// By the position's value: choices in which some move threw that value away, and how often one was made.
    pub choices: [u32; 3],
    pub thrown: [u32; 3],
    /// Each of those moves, with its position.
    mistakes: Vec<String>,
    /// Summed over draws that several moves held: the share of the replies that lose after the move made,
    /// after the average of those moves, and after the most testing.
    traps: [f32; 3],
    trap_choices: u32,
}

impl Exam<'_> {
    /// Plays games as `seat` against perfect play, from openings that are not lost. A game counts as lost
    /// as soon as its position is, but goes on from a sound move, so that later choices are marked too.
    pub fn games(&self, seat: Seat, games: u32, bar: &ProgressBar) -> Marks {
        self.each(seat, games, bar, |rng, marks| {
            let openings = std::iter::repeat_with(|| opened(&self.tables.rules, rng)).take(1000);
            let mut openings = openings.filter(|game| self.tables.value(&game.state, seat) > Value::Lost);
            let Some(mut game) = openings.next() else { return };
            let mut partner = Partner::default();
            let mut is_lost = false;
            while let Some(mover) = game.next().seat() {
                let mut action = match mover == seat {
                    true => self.mark(&game, rng, marks),
                    false => partner.choose(self.tables, &game.state, rng).action,
                };
                if mover == seat && self.tables.value_in_play(&game, action) == Value::Lost {
                    (is_lost, action) = (true, partner.choose(self.tables, &game.state, rng).action);
                }
                game.apply(action, &mut ());
            }
            let result = if is_lost { Value::Lost } else { self.tables.value(&game.state, seat) };
            marks.results[result as usize] += 1;
        })
    }

    /// Sets `seat` one position from each of so many wandering games, in which some move is a mistake.
    pub fn positions(&self, seat: Seat, positions: u32, bar: &ProgressBar) -> Marks {
        self.each(seat, positions, bar, |rng, marks| {
            let mut testing = Vec::new();
            for _ in 0..1000 {
                wander(
                    self.tables,
                    rng,
                    |_| 0,
                    |state, moves, _| {
                        testing.extend((choice_matters(moves) && state.mover == seat).then_some(*state));
                    },
                );
                if let Some(&state) = testing.choose(rng) {
                    self.mark(&Game { state, ..Game::new(self.tables.rules.clone()) }, rng, marks);
                    return;
                }
            }
        })
    }

    /// Trial `n` depends only on the seat and on `seed + n`.
    fn each(
        &self,
        seat: Seat,
        trials: u32,
        bar: &ProgressBar,
        trial: impl Fn(&mut ChaCha8Rng, &mut Marks) + Sync,
    ) -> Marks {
        let run = |number: u32| {
            let (mut rng, mut marks) =
                (ChaCha8Rng::seed_from_u64(self.seed.wrapping_add(number.into())), Marks::default());
            rng.set_stream(seat.0.into());
            trial(&mut rng, &mut marks);
            bar.inc(1);
            marks
        };
        let marks = (0..trials).into_par_iter().map(run).reduce(Marks::default, Marks::and);
        bar.finish_and_clear();
        marks
    }

    /// Asks the computer for its move, and marks it.
    fn mark(&self, game: &Game<Hunt>, rng: &mut impl Rng, marks: &mut Marks) -> Action {
        let action = choice_of(self.level, game, &Options::seeded(rng.random()));
        let sound = self.tables.sound_moves(&game.state);
        let (value, played) = (sound[0].value, sound.iter().find(|one| one.action == action));
        let is_thrown = || {
            let in_play = |action| self.tables.value_in_play(game, action);
            sound.iter().map(|one| in_play(one.action)).max() > Some(in_play(action))
        };
        marks.choices[value as usize] += u32::from(sound.len() < game.legal().len());
        match played {
            None if is_thrown() => {
                marks.mistakes.push(format!("{action} at {}", game.rules.position_text(&game.state)));
                marks.thrown[value as usize] += 1;
            }
            Some(played) if value == Value::Drawn && sound.len() > 1 => {
                let traps: Vec<f32> = sound.iter().map(|one| self.tables.trap(&one.after)).collect();
                marks.traps[0] += self.tables.trap(&played.after);
                marks.traps[1] += traps.iter().sum::<f32>() / traps.len() as f32;
                marks.traps[2] += traps.into_iter().fold(0.0, f32::max);
                marks.trap_choices += 1;
            }
            _ => {}
        }
        action
    }
}

impl Marks {
    fn and(mut self, other: Marks) -> Marks {
        for place in 0..3 {
            self.results[place] += other.results[place];
            self.choices[place] += other.choices[place];
            self.thrown[place] += other.thrown[place];
            self.traps[place] += other.traps[place];
        }
        self.trap_choices += other.trap_choices;
        self.mistakes.extend(other.mistakes);
        self
    }
}

impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([lost, drawn, won], [_, draws, wins], [_, draws_thrown, wins_thrown]) =
            (self.results, self.choices, self.thrown);
        if self.results != [0; 3] {
            write!(f, "+{won} ={drawn} -{lost}; ")?;
        }
        let [made, average, most] = self.traps.map(|sum| 100.0 * sum / self.trap_choices.max(1) as f32);
        write!(
            f,
            "threw away {draws_thrown} of {draws} draws and {wins_thrown} of {wins} wins; \
             {made:.0}% of replies lose, against {average:.0}% on average and {most:.0}% at most"
        )?;
        self.mistakes.iter().take(MISTAKES_SHOWN).try_for_each(|mistake| write!(f, "\n  {mistake}"))
    }
}
