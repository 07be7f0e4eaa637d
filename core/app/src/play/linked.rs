//! What a game across phones adds to the table: its state, its questions, and its own sheet.

use thinnai_core::{Command, Driver, Seat};
use thinnai_link::{Board, Reaction};
use thinnai_table::{Guide, StatusLine};

use super::Play;
use super::sheets::cancel;
use crate::names;
use crate::online::{self, status};
use crate::prelude::*;

impl Play {
    pub(super) fn board<'a>(&self, state: Snapshot<'a>) -> Option<&'a Board> {
        state.links().board(self.id)
    }

    /// A question from another phone opens its sheet once, and closes it if it lapses.
    pub(super) fn follow_link(&mut self, cx: &mut Context) {
        let Some(board) = self.board(cx.snapshot()) else { return };
        let (state, question) = (status::at_table(cx.snapshot(), board, self.game()), board.question_here());
        let is_locked = !board.is_playable() && !board.is_over();
        self.table.set_status(Some(StatusLine::new(state.text, state.is_warning)));
        self.table.set_guide(Guide { locked: is_locked, ..Guide::default() });
        if std::mem::replace(&mut self.asked, question) != question {
            match question {
                Some(_) => cx.sheet(Play::linked),
                None => cx.close_sheet(),
            }
        }
        cx.links.bring_to_front(Some(self.id));
        let is_watched = !self.table.is_paused() && !cx.is_covered();
        cx.links.watched = is_watched.then_some(self.id);
        cx.links.is_due |= std::mem::replace(&mut self.was_watched, is_watched) != is_watched;
    }

    pub(super) fn linked(&self, page: &Page<Self>) {
        let (words, id) = (page.words, self.id);
        let Some(board) = self.board(page.state) else { return self.menu(page) };
        page.title(say!(words, msg::LINK_TITLE));
        if let Some(question) = board.question_here() {
            page.paragraph(Tone::Loud, status::asking(words, board, question));
            let seat = self.game().people_here().iter().next().unwrap_or_default();
            let answer = |agrees| {
                move |play: &mut Play, cx: &mut Context| play.command(seat, Command::Answer(agrees), cx)
            };
            page.footer(page.button("refuse", msg::PLAY_REFUSE, answer(false)));
            return page.footer(page.button("allow", msg::PLAY_ALLOW, answer(true)).primary());
        }
        status::show(page, id, board);
        if board.trouble().is_none() {
            page.controls(Reaction::ALL.into_iter().enumerate().map(|(place, reaction)| {
                page.control(format!("react-{place}"), status::reaction(words, reaction), move |_, cx| {
                    cx.change_board(id, |board| board.react(reaction));
                    cx.close_sheet();
                    cx.notice(status::reaction(cx.words(), reaction));
                })
            }));
        }
        for seat in self.game().seats().filter(|&seat| self.game().player(seat).real_dice) {
            let name = names::seated(words, self.session(), seat);
            page.paragraph(Tone::Quiet, format!("{name}: {}", say!(words, msg::LINK_ON_TRUST)));
        }
        let finish = page.button("finish-here", msg::LINK_FINISH_HERE, |_, cx| cx.sheet(Play::finish_here));
        page.controls(self.nudge(page, board).into_iter().chain((!board.is_over()).then_some(finish)));
        page.footer(cancel(page).primary());
    }

    fn nudge(&self, page: &Page<Self>, board: &Board) -> Option<thinnai_view::Control> {
        let is_remote =
            |seat: &Seat| self.game().driver(*seat) == Driver::Remote && board.trouble().is_none();
        let seat = board.answers_for(self.session().next().seat().filter(is_remote)?)?;
        let (words, game) = (page.words, self.session().set_up().rules.game());
        let text = say!(
            words,
            msg::LINK_NUDGE_TEXT,
            name = status::name(words, board, seat),
            game = names::game(words, game)
        );
        Some(page.icon_button("nudge", msg::LINK_NUDGE, icons::SHARE, |_, cx| {
            cx.effect(Effect::ShareText { text })
        }))
    }

    fn finish_here(&self, page: &Page<Self>) {
        page.title(say!(page.words, msg::LINK_FINISH_HERE));
        page.text(say!(page.words, msg::LINK_FINISH_HERE_ABOUT));
        // In the body and beyond the words, so that a double tap cannot reach it.
        page.controls([page.button("confirm", msg::LINK_FINISH_HERE_YES, |play, cx| {
            cx.leave_board(play.id);
            cx.play_game(play.id, Opening::Resumed);
        })]);
        page.footer(page.button("cancel", msg::PLAY_REFUSE, |_, cx| cx.close_sheet()).primary());
    }

    /// Names freeze when a linked game begins, so only habits can change.
    pub(super) fn own_habits(&self, page: &Page<Self>) {
        for seat in self.game().people_here().iter() {
            page.heading(names::seated(page.words, self.session(), seat));
            crate::set_up::seats::habits(self, page, seat);
        }
    }

    /// The result's way on. There is none if the others have gone.
    pub(super) fn linked_rematch(&self, page: &Page<Self>, board: &Board) {
        if board.rematch_asker().is_some() && !board.wants_rematch() || !board.is_sent() {
            page.text(status::of_board(page.state, board).text);
        }
        if board.trouble().is_none() {
            let again = |play: &mut Play, cx: &mut Context| online::rematch(cx, play.id);
            page.footer(page.main_button("rematch", msg::PLAY_REMATCH, icons::AGAIN, again));
        }
    }
}
