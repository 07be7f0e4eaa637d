//! How to draw a game's board on paper or the floor, as a picture to share.

use thinnai_core::{RuleSet, Session};
use thinnai_table::{sketch, sketch_steps, sketch_with_steps};

use crate::prelude::*;
use crate::{names, pictures};

/// It holds the game before its first move.
pub struct DrawTheBoard(Session);

impl DrawTheBoard {
    pub fn new(rules: RuleSet) -> DrawTheBoard {
        DrawTheBoard(pictures::begun(rules))
    }

    fn share(&mut self, cx: &mut Context) {
        let game = self.0.set_up().rules.game();
        let illustration = sketch_with_steps(&self.0, &cx.look(), &names::game(cx.words(), game));
        cx.effect(Effect::SharePicture { name: format!("{game}-board"), illustration });
    }
}

impl Screen for DrawTheBoard {
    const KEY: &'static str = "draw-board";

    fn page(&self, page: &Page<Self>) {
        let words = page.words;
        page.title(say!(words, msg::DRAW_TITLE));
        let picture =
            page.picture(("sketch", &self.0.set_up().rules), || sketch(&self.0, &page.state.look()));
        page.plate(picture, say!(words, msg::DRAW_PICTURE), 420.0);
        page.paragraph(Tone::Quiet, say!(words, msg::DRAW_ABOUT));
        sketch_steps(&self.0, words).into_iter().for_each(|step| page.text(step));
        page.footer(page.main_button(
            "share-picture",
            msg::SHELF_SHARE_PICTURE,
            icons::SHARE,
            DrawTheBoard::share,
        ));
    }
}
