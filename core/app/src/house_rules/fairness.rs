//! "Is it fair?": the page that follows a trial.

use std::sync::{Arc, Mutex, PoisonError};

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use thinnai_computer::study::trial::{GAMES, Results, Verdict, play_one, starter_wins_unanswered};
use thinnai_core::RuleSet;
use thinnai_core::engines::hunt::GOATS;

use super::sets::differences;
use crate::names;
use crate::prelude::*;

pub fn open(cx: &mut Context, rules: RuleSet) {
    let results = Arc::new(Mutex::new(Results::new(&rules)));
    cx.open(Fairness {
        unanswered: starter_wins_unanswered(&rules),
        rules,
        results,
        begun: false,
        job: None,
    });
}

struct Fairness {
    rules: RuleSet,
    unanswered: bool,
    /// Shared with the job, so that stopping keeps the games played so far.
    results: Arc<Mutex<Results>>,
    begun: bool,
    job: Option<Job>,
}

impl Fairness {
    fn figures(&self, page: &Page<Self>, results: &Results) {
        let (words, games) = (page.words, results.games());
        let meter = |side: String, wins: usize| {
            let share = wins as f32 / games as f32;
            let percent = (100.0 * wins as f64 / games as f64).round_ties_even() as u32;
            page.meter(say!(words, msg::HOUSE_FAIR_SHARE, side = side, percent = percent), share);
        };
        for (place, (side, wins)) in results.sides.iter().enumerate() {
            let own_name = side.iter().find_map(|seat| names::side(words, self.rules.info(), seat));
            meter(own_name.unwrap_or_else(|| say!(words, msg::HOUSE_SIDE_PLACE, place = place + 1)), *wins);
        }
        if results.draws() > 0 {
            meter(say!(words, msg::HOUSE_SIDE_DRAWS), results.draws());
        }
    }

    fn verdict(&self, page: &Page<Self>, verdict: Verdict) {
        let line = match verdict {
            Verdict::Even if self.unanswered => return,
            Verdict::Even => msg::HOUSE_FAIR_EVEN,
            Verdict::Drawn => msg::HOUSE_FAIR_DRAWN,
            Verdict::Favours(_) => msg::HOUSE_FAIR_UNEVEN,
        };
        page.paragraph(Tone::Loud, say!(page.words, line));
        if let Verdict::Favours(side) = verdict
            && self.rules.info().sides_differ()
        {
            let advice =
                if side.contains(GOATS) { msg::HOUSE_FAIR_HELP_TIGERS } else { msg::HOUSE_FAIR_HELP_GOATS };
            page.text(say!(page.words, advice));
        }
    }
}

impl Screen for Fairness {
    const KEY: &'static str = "fairness";

    fn settle(&mut self, cx: &mut Context) {
        if std::mem::replace(&mut self.begun, true) {
            return;
        }
        let (rules, results) = (self.rules.clone(), self.results.clone());
        let mut rng = ChaCha8Rng::seed_from_u64(cx.random());
        self.job = Some(cx.job(
            move |progress| {
                for played in 1..=GAMES {
                    let Some(game) = play_one(&rules, &mut rng, progress.stop_flag()) else { return };
                    results.lock().unwrap_or_else(PoisonError::into_inner).add(game);
                    progress.report(played as f32 / GAMES as f32);
                }
            },
            |screen: &mut Fairness, (), _| screen.job = None,
        ));
    }

    fn page(&self, page: &Page<Self>) {
        let words = page.words;
        let results = self.results.lock().unwrap_or_else(PoisonError::into_inner).clone();
        page.title(say!(words, msg::HOUSE_FAIR));
        let rules = shown_tile(names::game(words, self.rules.game())).detail(differences(words, &self.rules));
        page.tiles(TileLayout::Rows, [rules]);
        if self.unanswered {
            page.paragraph(Tone::Warning, say!(words, msg::HOUSE_UNANSWERED));
        }
        if let Some(job) = &self.job {
            page.progress(say!(words, msg::HOUSE_FAIR_PLAYING), job);
            page.footer(page.button("stop", msg::HOUSE_FAIR_STOP, |screen, _| screen.job = None));
        } else {
            if let Some(verdict) = results.verdict() {
                self.verdict(page, verdict);
            }
            page.footer(page.button("done", msg::HOUSE_DONE, |_, cx| cx.close()).primary());
        }
        if let Some(length) = results.usual_length() {
            self.figures(page, &results);
            page.text(say!(words, msg::HOUSE_FAIR_LENGTH, count = length));
        }
        page.paragraph(Tone::Quiet, say!(words, msg::HOUSE_FAIR_PLAYED, count = results.games()));
    }
}
