//! Choosing a puzzle.

mod record;
mod solving;

use thinnai_computer::Grade;
use thinnai_computer::live::Theme;
use thinnai_core::{Session, SetUp};
use thinnai_table::picture;
use thinnai_view::Tile;

use self::record::{Pick, PuzzlesDone};
use self::solving::Solving;
use crate::prelude::*;
use crate::{names, pictures};

pub const DOCUMENTS: &[BackedUp] = &[BackedUp::of::<PuzzlesDone>()];

/// A board in the middle of a game, to tell a puzzle from the game itself.
fn emblem<S: Screen>(page: &Page<S>, theme: Theme) -> u32 {
    page.picture(("puzzles", theme), || {
        let session =
            Session::new(SetUp { position: Some(theme.emblem().into()), ..SetUp::new(theme.rules(), 0) });
        picture(&session.expect("the emblems are legal positions"), &page.state.look(), pictures::TILE)
    })
}

/// The puzzles' door on the home screen.
pub fn door<S: Screen>(page: &Page<S>) -> Tile {
    let open = |_: &mut S, cx: &mut Context| cx.go(Route::Puzzles);
    let tile = page.tile("puzzles", say!(page.words, msg::TEACH_PUZZLES), open);
    tile.picture(emblem(page, Theme::Tigers)).detail(say!(page.words, msg::TEACH_PUZZLES_ABOUT))
}

pub struct Puzzles {
    grade: Grade,
}

impl Puzzles {
    pub fn new() -> Puzzles {
        Puzzles { grade: Grade::Easy }
    }
}

impl Screen for Puzzles {
    const KEY: &'static str = "puzzles";

    fn page(&self, page: &Page<Self>) {
        let (words, grade, record) = (page.words, self.grade, page.state.read::<PuzzlesDone>());
        page.title(say!(words, msg::TEACH_PUZZLES));
        let tile = |tag: String, title: String, pick: Pick, about: String| {
            let open = move |_: &mut Puzzles, cx: &mut Context| cx.open(Solving::new(pick));
            let (mut detail, solved) = (vec![about], record.solved(pick));
            detail.extend((solved > 0).then(|| say!(words, msg::TEACH_SOLVED_COUNT, count = solved)));
            page.tile(tag, title, open).picture(emblem(page, record.puzzle(pick).0)).detail(detail.join("\n"))
        };
        let name = |theme: Theme| say!(words, &format!("teach-theme-{}", theme.id()));
        let today = Pick::today(page.state);
        let about = match record.is_done(today) {
            true => say!(words, msg::TEACH_DAILY_DONE),
            false => name(record.puzzle(today).0),
        };
        page.tiles(
            TileLayout::Rows,
            [tile("puzzle-daily".into(), say!(words, msg::TEACH_DAILY), today, about)],
        );

        page.heading(say!(words, msg::TEACH_PUZZLE_MORE));
        let chip = |own: Grade| {
            let (tag, label) =
                (format!("grade-{}", own as u8), say!(words, &format!("teach-grade-{}", own as u8)));
            page.chip(tag, label, own == grade, move |screen, _| screen.grade = own)
        };
        page.choice("", None, Grade::ALL.map(chip));
        let kind = |&theme: &Theme| {
            let game = names::game(words, theme.rules().game());
            tile(format!("puzzle-{}", theme.id()), name(theme), Pick::Next(theme, grade), game)
        };
        page.tiles(TileLayout::Grid, Theme::ALL.iter().map(kind));
    }
}
