//! The phone as just the dice, and the tally of a game's throws.

use kurbo::{Point, Size};
use thinnai_core::engines::race::{Dice, Throw};
use thinnai_core::{Next, Seat, Session};
use thinnai_table::boards::race::{DICE, DiceTray, Kit, dice_name, throw_name};
use thinnai_table::{Request, Scene, illustrate, theme};

use crate::names;
use crate::prelude::*;

fn throw_picture<S: Screen>(page: &Page<S>, kit: Kit, throw: Throw) -> u32 {
    page.picture(("throw", kit, throw), || {
        illustrate(&page.state.look(), Size::new(160.0, 110.0), |canvas| {
            theme::mat(canvas);
            canvas.paint("throw", Point::new(80.0, 55.0), theme::layer::PIECES, || {
                kit.drawing(throw).scaled(70.0)
            });
        })
    })
}

pub struct ChooseDice;

impl Screen for ChooseDice {
    const KEY: &'static str = "choose-dice";

    fn page(&self, page: &Page<Self>) {
        page.title(say!(page.words, msg::DICE_TITLE));
        page.paragraph(Tone::Quiet, say!(page.words, msg::DICE_ABOUT));
        let tile = |(index, dice): (usize, Dice)| {
            let open =
                move |_: &mut Self, cx: &mut Context| cx.open(JustTheDice(DiceTray::new(dice, cx.random())));
            let tile = page.tile(format!("dice-{index}"), dice_name(dice, page.words), open);
            tile.picture(throw_picture(page, dice.into(), dice.falls()[1].0))
        };
        page.tiles(TileLayout::Grid, DICE.into_iter().enumerate().map(tile));
    }
}

struct JustTheDice(DiceTray);

impl Screen for JustTheDice {
    const KEY: &'static str = "dice";

    fn scene(&mut self) -> Option<&mut dyn Scene> {
        Some(&mut self.0)
    }

    fn settle(&mut self, cx: &mut Context) {
        if self.0.take_requests().contains(&Request::Menu) {
            cx.close();
        }
    }
}

/// How often each throw has fallen for each seat, beside the fair odds.
pub fn tally<S: Screen>(page: &Page<S>, session: &Session) {
    let words = page.words;
    page.title(say!(words, msg::TALLY_TITLE));
    let Some((dice, kit)) = session.live().dice().zip(Kit::of(session.live())) else { return };
    let thrown_by = |seat: Seat| {
        let actions = session.actions().iter().enumerate();
        actions
            .filter(|&(index, _)| session.mover_of(index) == Next::Throw(seat))
            .map(|(_, throw)| throw)
            .collect()
    };
    let seats: Vec<(String, Vec<&String>)> = Seat::all(session.live().seats())
        .map(|seat| (names::seated(words, session, seat), thrown_by(seat)))
        .collect();
    let percent = |part: usize, whole: usize| (100 * part + whole / 2) / whole.max(1);
    let all_falls = dice.falls().iter().map(|&(_, weight)| weight as usize).sum();
    let tile = |&(throw, weight): &(Throw, u32)| {
        let (text, fair) =
            (throw.to_string(), say!(words, msg::TALLY_FAIR, percent = percent(weight as usize, all_falls)));
        let counts = seats.iter().map(|(name, throws)| {
            let count = throws.iter().filter(|thrown| ***thrown == text).count();
            let share = percent(count, throws.len());
            say!(words, msg::TALLY_SEAT, name = name.as_str(), count = count, percent = share)
        });
        let lines: Vec<_> = [fair].into_iter().chain(counts).collect();
        shown_tile(throw_name(dice, throw, words))
            .picture(throw_picture(page, kit, throw))
            .detail(lines.join("\n"))
    };
    page.tiles(TileLayout::Rows, dice.falls().iter().map(tile));
}
