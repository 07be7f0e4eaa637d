//! The questions whose answer is a numeral.
//!
//! The number that a question starts from is drawn to suit all four choices, so that none can be ruled out
//! without counting. At the top level, leaves hide what a surer child can work out.

use rand::Rng;
use rand::seq::SliceRandom;
use thinnai_text::msg;

use super::Deal;
use super::choices::Choices;
use super::loose_seeds::LooseSeeds;
use super::pit_count::{PitCount, Way};
use super::quiz::Quiz;
use crate::MistakeKind;
use crate::line::Line;

const HIDDEN: usize = 2;

/// The answer is a plain number of seeds.
fn how_many<E>(evidence: E, choices: Choices, question: Line) -> Quiz<E> {
    let (finding, mistake) = (Line::seeds(choices.answer), (MistakeKind::Numeral, choices.answer));
    Quiz { evidence, choices, question, finding, mistake, is_counting: false }
}

fn sum(had: u8, won: u8) -> Line {
    Line::new(msg::COUNTING_SUM).with("had", had).with("won", won).telling_seeds("total", had + won)
}

pub fn touch(deal: &mut Deal) -> Quiz<PitCount> {
    let choices = Choices::new(deal, [1..=4, 3..=7, 5..=10]);
    let board = PitCount::new(5, Way::Mark);
    let pits = &board.reading_order()[..choices.answer.into()];
    let question = Line::new(msg::COUNTING_ALTOGETHER);
    Quiz { is_counting: true, ..how_many(board.laying(pits, 1).counting(pits), choices, question) }
}

pub fn glimpse(deal: &mut Deal) -> Quiz<LooseSeeds> {
    let choices = Choices::new(deal, [1..=4, 2..=6, 5..=10]);
    how_many(LooseSeeds::glimpsed(choices.answer), choices, Line::new(msg::COUNTING_HOW_MANY))
}

pub fn scattered(deal: &mut Deal) -> Quiz<LooseSeeds> {
    let choices = Choices::new(deal, [2..=6, 5..=10, 9..=15]);
    let seeds = LooseSeeds::scattered(choices.answer, deal.random);
    let quiz = how_many(seeds, choices, Line::new(msg::COUNTING_ALTOGETHER));
    Quiz { is_counting: deal.level == 0, ..quiz }
}

pub fn count_on(deal: &mut Deal) -> Quiz<PitCount> {
    let choices = Choices::new(deal, [3..=7, 6..=12, 11..=20]);
    let had = choices.least() - 1 - u8::from(deal.level > 0);
    let won = choices.answer - had;
    let pits = Vec::from_iter(0..won.into());
    Quiz {
        evidence: PitCount::new(5, Way::Gather).starting_from(had).laying(&pits, 1).counting(&pits),
        question: Line::new(msg::COUNTING_COUNT_ON).telling_seeds("count", had).or(msg::COUNTING_ALTOGETHER),
        finding: sum(had, won),
        mistake: (MistakeKind::CountOn, had),
        choices,
        is_counting: false,
    }
}

/// Pairs that make five or ten, on a board whose two rows of five are a ten-frame.
pub fn make(whole: u8, deal: &mut Deal) -> Quiz<PitCount> {
    let choices = Choices::new(deal, if whole == 5 { [1..=4, 1..=4, 1..=4] } else { [1..=5, 1..=9, 1..=9] });
    let had = whole - choices.answer;
    let board = PitCount::new(5, Way::FillIn).storing(12);
    let mut frame = board.reading_order()[..whole.into()].to_vec();
    if deal.level == 1 {
        frame.shuffle(deal.random);
    }
    let (full, empty) = frame.split_at(had.into());
    let question = Line::new(msg::COUNTING_MAKE).telling_seeds("had", had).or(msg::COUNTING_WORD_MAKE);
    Quiz {
        evidence: board.laying(full, 1).counting(empty).covering(if deal.level == HIDDEN {
            &frame
        } else {
            &[]
        }),
        question: question.telling("whole", whole),
        finding: Line::new(msg::COUNTING_SUM)
            .with("had", had)
            .telling_seeds("won", choices.answer)
            .with("total", whole),
        mistake: (MistakeKind::Pair, whole),
        choices,
        is_counting: false,
    }
}

pub fn how_many_more(deal: &mut Deal) -> Quiz<PitCount> {
    let choices = Choices::new(deal, [1..=4, 0..=4, 1..=5]);
    let theirs = deal.random.random_range(2..=7 - choices.most());
    let own = theirs + choices.answer;
    let board = PitCount::new(7, Way::Mark);
    let order = board.reading_order();
    let (near, far) = (&order[..own.into()], &order[7..7 + usize::from(theirs)]);
    let board = board.laying(near, 1).laying(far, 1).counting(&near[theirs.into()..]);
    let question =
        Line::new(msg::COUNTING_TWO_ROWS).telling_seeds("own", own).telling_seeds("theirs", theirs);
    Quiz {
        evidence: board.covering(if deal.level == HIDDEN { &order } else { &[] }),
        question: question.or(msg::COUNTING_HOW_MANY_MORE),
        finding: Line::new(msg::COUNTING_MORE_BY).telling_seeds("count", choices.answer),
        mistake: (MistakeKind::Difference, choices.answer),
        choices,
        is_counting: false,
    }
}

pub fn how_many_left(deal: &mut Deal) -> Quiz<PitCount> {
    let choices = Choices::new(deal, [1..=4, 2..=8, 1..=8]);
    let had = deal.random.random_range(choices.most() + 1..=(choices.most() + 2).min(10));
    taking_away(had, choices, deal.level == HIDDEN)
}

/// Zero is one of the answers.
pub fn perhaps_none_left(deal: &mut Deal) -> Quiz<PitCount> {
    let choices = Choices::new(deal, [0..=3, 0..=3, 0..=3]);
    let quiz = taking_away(deal.number([4..=4, 4..=5, 5..=7]), choices, false);
    Quiz { question: Line::new(msg::COUNTING_WORD_LEFT), ..quiz }
}

fn taking_away(had: u8, choices: Choices, is_hidden: bool) -> Quiz<PitCount> {
    let board = PitCount::new(5, Way::Mark);
    let order = board.reading_order();
    let (left, taken) = order[..had.into()].split_at(choices.answer.into());
    let board = board.laying(&order[..had.into()], 1).counting(left).taking(taken);
    let question =
        Line::new(msg::COUNTING_LEFT).telling_seeds("had", had).telling_seeds("taken", taken.len() as u8);
    Quiz {
        evidence: board.covering(if is_hidden { &order } else { &[] }),
        question: question.or(msg::COUNTING_WORD_LEFT),
        finding: if left.is_empty() {
            Line::new(msg::COUNTING_NONE).telling_seeds("count", 0)
        } else {
            Line::seeds(choices.answer)
        },
        mistake: (MistakeKind::Left, had),
        choices,
        is_counting: false,
    }
}

pub fn count_back(deal: &mut Deal) -> Quiz<PitCount> {
    let choices = Choices::new(deal, [1..=5, 4..=11, 9..=18]);
    let had = choices.most() + 1 + u8::from(deal.level > 0);
    let pits = Vec::from_iter(0..(had - choices.answer).into());
    let question = Line::new(msg::COUNTING_COUNT_BACK)
        .telling_seeds("had", had)
        .telling_seeds("taken", pits.len() as u8);
    Quiz {
        evidence: PitCount::new(5, Way::TakeOut).starting_from(had).counting(&pits),
        question: question.or(msg::COUNTING_WORD_LEFT),
        finding: Line::seeds(choices.answer),
        mistake: (MistakeKind::CountBack, had),
        choices,
        is_counting: false,
    }
}

/// Counting in twos, fives or tens.
pub fn in_groups(size: u8, deal: &mut Deal) -> Quiz<PitCount> {
    let groups = Choices::new(deal, [2..=5, 3..=8, 5..=10]);
    let board = PitCount::new(5, Way::Mark);
    let pits = &board.reading_order()[..groups.answer.into()];
    let question = Line::new(msg::COUNTING_GROUPS).with("count", size).or(msg::COUNTING_ALTOGETHER);
    let quiz = how_many(board.laying(pits, size).counting(pits), groups.times(size), question);
    Quiz { mistake: (MistakeKind::Groups, size), is_counting: deal.level == 0, ..quiz }
}
