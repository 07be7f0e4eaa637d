//! What a child did, week by week, and one thing to try on a real board.

use thinnai_counting::{Record, activity_picture};
use thinnai_view::Chip;

use crate::prelude::*;

/// How far back a parent can look.
const WEEKS: u64 = 4;

/// The commonest.
const SLIPS_SHOWN: usize = 5;

fn name(words: Words, weeks_ago: u64) -> String {
    match weeks_ago {
        0 => say!(words, msg::COUNTING_THIS_WEEK),
        1 => say!(words, msg::COUNTING_LAST_WEEK),
        count => say!(words, msg::COUNTING_WEEKS_AGO, count = count),
    }
}

pub fn show<S: Screen>(page: &Page<S>, record: &Record, weeks_ago: u64, turn_to: fn(&mut S, u64)) {
    let (words, now) = (page.words, page.state.calendar_seconds());
    let chip = |other: u64| -> Chip {
        page.chip(format!("week-{other}"), name(words, other), other == weeks_ago, move |screen, _| {
            turn_to(screen, other)
        })
    };
    page.heading(say!(words, msg::COUNTING_BY_WEEK));
    page.choice("", None, (0..WEEKS).map(chip));

    let week = record.week(now, weeks_ago);
    if week.tasks == 0 && week.seconds == 0 {
        page.paragraph(Tone::Quiet, say!(words, msg::COUNTING_NO_PRACTICE));
    } else {
        let row = |id, value: u64| vec![say!(words, id), words.number(value)];
        page.figures(
            Vec::new(),
            vec![
                row(msg::COUNTING_MINUTES, week.seconds.div_ceil(60)),
                row(msg::COUNTING_TASKS, week.tasks as u64),
                row(msg::COUNTING_WENT_WELL, week.went_well as u64),
            ],
        );
    }
    if !week.secured.is_empty() {
        let steps: Vec<String> = week.secured.iter().map(|step| say!(words, step.name())).collect();
        page.text(say!(words, msg::COUNTING_BECAME_SECURE, steps = steps.join(" · ")));
    }
    if !week.mistakes.is_empty() {
        let rows = week.mistakes.iter().take(SLIPS_SHOWN).map(|(step, mistake, times)| {
            vec![format!("{} ({})", mistake.describe(words), say!(words, step.name())), words.number(times)]
        });
        page.figures(
            vec![say!(words, msg::COUNTING_SLIPS), say!(words, msg::COUNTING_TIMES)],
            rows.collect(),
        );
    }

    let step = record.worth_trying(now);
    let picture = page.picture(step, || activity_picture(step, &page.state.look()));
    let tip =
        shown_tile(say!(words, msg::COUNTING_ON_A_REAL_BOARD)).detail(say!(words, step.on_a_real_board()));
    page.tiles(TileLayout::Rows, [tip.picture(picture)]);
}
