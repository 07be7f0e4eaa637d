//! Backward analysis. A mover wins if some move leaves the other side unable to hold the draw, and holds
//! it if some move leaves the other side without a win. So one step serves for both.

use std::borrow::Cow;

use anyhow::Result;
use indicatif::ProgressBar;
use rayon::prelude::*;
use thinnai_core::Seat;
use thinnai_core::engines::hunt::{GOATS, Hunt, TIGERS};

use super::sweep::Sweep;
use super::{Claim, Tables};

impl Tables {
    /// `bar` counts the goats in hand, from none, and tells how far each ending has been traced back.
    pub fn solve(rules: &Hunt, bar: &ProgressBar) -> Result<Tables> {
        let mut tables = Tables::blank(rules)?;
        let every_plane = vec![true; tables.layout.placings.len()];
        bar.set_length(u64::from(rules.options.goats) + 1);
        for (winner, name) in [(GOATS, "goats"), (TIGERS, "tigers")] {
            let (mut changed, mut moves) = (every_plane.clone(), 0);
            loop {
                let lost = tables.look_back(0, winner.other(), Claim::Holds, &changed);
                changed =
                    tables.look_back(0, winner, Claim::Wins, if moves == 0 { &every_plane } else { &lost });
                if !changed.contains(&true) {
                    break;
                }
                moves += 1;
                bar.set_message(format!("the {name}' wins in {moves}"));
            }
            tables.longest_wins[winner.index()] = moves;
        }
        bar.inc(1);
        bar.set_message("placing");
        // A placement cannot be undone, so each number in hand rests only on the one below.
        for in_hand in 1..=rules.options.goats {
            for mover in [GOATS, TIGERS] {
                for claim in [Claim::Wins, Claim::Holds] {
                    tables.look_back(in_hand, mover, claim, &every_plane);
                }
            }
            bar.inc(1);
        }
        Ok(tables)
    }

    /// Works one claim out afresh wherever it rests on a plane that has `changed`. Says which planes now have.
    fn look_back(&mut self, in_hand: u8, mover: Seat, claim: Claim, changed: &[bool]) -> Vec<bool> {
        let is_placing = mover == GOATS && in_hand > 0;
        let own = self.number(in_hand, mover, claim);
        let mut planes = std::mem::take(&mut self.tables[own]);
        let theirs =
            &self.tables[self.number(in_hand - u8::from(is_placing), mover.other(), claim.opposite())];
        let (layout, options) = (&self.layout, self.rules.options);
        let is_in_play = |goats: u32| {
            let taken = u32::from(options.goats - in_hand).checked_sub(goats);
            taken.is_some_and(|taken| taken < options.captures.into())
        };
        let redo = |(plane, &tigers): (&mut Vec<u64>, _)| {
            let sweeps = Sweep::all(layout, self.rules.lattice, tigers, mover, is_placing);
            if !sweeps.iter().any(|sweep| changed[layout.plane(sweep.tigers).id]) {
                return false;
            }
            let mut found = vec![0; plane.len()];
            for sweep in sweeps {
                let after = layout.plane(sweep.tigers);
                let after = match after.is_mirrored {
                    true => Cow::Owned(layout.reflect(sweep.tigers, &theirs[after.id])),
                    false => Cow::Borrowed(&theirs[after.id]),
                };
                sweep.mark_escapes(&mut found, &after);
            }
            let (in_play, mut differences) = (layout.bits_with(tigers, is_in_play), 0);
            for (number, (word, found)) in plane.iter_mut().zip(found).enumerate() {
                let difference = (*word ^ found) & in_play[number.count_ones() as usize];
                *word ^= difference;
                differences |= difference;
            }
            differences != 0
        };
        let changed = planes.par_iter_mut().zip(&layout.placings).map(redo).collect();
        self.tables[own] = planes;
        changed
    }
}
