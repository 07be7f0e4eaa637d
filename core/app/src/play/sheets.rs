//! The sheets over a game: its menu, the questions put to the table, and its result.

use thinnai_core::{Command, Ending, Family, GameInfo, Player, Seat, SetUp, check_name};
use thinnai_table::icons::Icon;
use thinnai_view::Control;

use super::Play;
use crate::people::{self, People};
use crate::prelude::*;
use crate::set_up::{LastPlans, Seating, name_too_long, seats, sharing};
use crate::{dice, names, online, review, saved_games, tournament, voice};

const FLAG: Icon = Icon("M6 21V4M6 5H18L15 9L18 13H6");

impl Seating for Play {
    fn info(&self) -> &'static GameInfo {
        self.session().set_up().rules.info()
    }

    fn players(&self) -> &[Player] {
        &self.session().set_up().players
    }

    fn seat(&mut self, seat: Seat, player: Player, cx: &mut Context) {
        if check_name(&player.name).is_err() {
            return cx.notice(name_too_long(cx.words()));
        }
        if player.count_aloud && !self.players()[seat.index()].count_aloud {
            voice::prepare(cx);
        }
        let mut players = self.players().to_vec();
        players[seat.index()] = player.clone();
        if self.board(cx.snapshot()).is_none() {
            cx.edit(|last: &mut LastPlans| last.reseat(self.info(), players));
        }
        self.command(seat, Command::Reseat(player), cx);
    }
}

pub(super) fn cancel(page: &Page<Play>) -> Control {
    page.button("cancel", msg::PLAY_ON, |_, cx| cx.close_sheet())
}

impl Play {
    fn name(&self, words: Words, seat: Seat) -> String {
        names::seated(words, self.session(), seat)
    }

    pub(super) fn menu(&self, page: &Page<Self>) {
        if self.table.is_over() {
            return self.result(page);
        }
        let words = page.words;
        page.title(names::game(words, self.info().id));
        // The table may still be showing the last move of a game that has ended.
        let goes_on =
            !self.session().next().is_over() && self.board(page.state).is_none_or(|own| own.is_playable());
        self.ways_to_sit(page);
        page.paragraph(Tone::Quiet, say!(words, msg::PLAY_KEPT));
        page.end_lead();
        page.controls([
            page.icon_button("how-to-play", msg::SET_UP_HOW_TO_PLAY, icons::BOOK, |play, cx| {
                cx.go(Route::HowToPlay(play.session().set_up().rules.clone()));
            }),
            (page.icon_button("seats", msg::PLAY_SEATS, icons::PERSON, |play, cx| {
                play.open_seats(seats::OPPONENT, cx)
            }))
            .enabled(self.board(page.state).is_none() || self.info().is_sown() || self.info().has_counting()),
            page.icon_button("settings", msg::SETTINGS_TITLE, icons::SETTINGS, |_, cx| {
                cx.go(Route::Settings)
            }),
            page.icon_button("end", msg::PLAY_END, FLAG, |play, cx| {
                play.open_sheet_for(play.readers, Play::endings, cx)
            })
            .enabled(goes_on),
            match self.board(page.state) {
                Some(_) => {
                    page.icon_button("link", msg::LINK_TITLE, online::PHONES, |_, cx| cx.sheet(Play::linked))
                }
                None => page.icon_button("restart", msg::PLAY_RESTART, icons::AGAIN, |play, cx| {
                    play.start_again(cx, false)
                }),
            },
        ]);
        page.footer(page.icon_button("home", msg::PLAY_HOME, icons::HOME, Play::leave));
        page.footer(cancel(page).primary());
    }

    fn open_seats(&mut self, chosen: Seat, cx: &mut Context) {
        cx.sheet(move |play: &Play, page| play.seats(page, chosen));
    }

    fn seats(&self, page: &Page<Self>, chosen: Seat) {
        page.title(say!(page.words, msg::PLAY_SEATS));
        match self.board(page.state) {
            Some(_) => self.own_habits(page),
            None => seats::table(self, page, &self.session().set_up().rules, chosen, Play::open_seats),
        }
        page.footer(cancel(page).primary());
    }

    pub(super) fn tally(&self, page: &Page<Self>) {
        dice::tally(page, self.session());
        page.footer(cancel(page).primary());
    }

    fn endings(&self, page: &Page<Self>) {
        let (words, people) = (page.words, self.game().people_here());
        page.title(say!(words, msg::PLAY_END));
        let ending = |tag: String, label: String, seat: Seat, command: Command| {
            let enabled = self.game().can(seat, &command).is_ok();
            let end = move |play: &mut Play, cx: &mut Context| {
                cx.close_sheet();
                play.command(seat, command, cx);
            };
            page.control(tag, label, end).enabled(enabled)
        };
        let host = people.iter().next().unwrap_or_default();
        let mut endings = Vec::new();
        // It has nothing to count, but computers on their own have no other way to stop.
        if self.info().family() != Family::ThreeInARow || people.is_empty() {
            endings.push(ending("stop-and-count".into(), say!(words, msg::PLAY_COUNT), host, Command::Count));
        }
        if people.len() > 1 || self.board(page.state).is_some() {
            endings.push(ending("agree-draw".into(), say!(words, msg::PLAY_DRAW), host, Command::OfferDraw));
        }
        endings.extend(people.iter().map(|seat| {
            let label = say!(words, msg::PLAY_RESIGN, name = self.name(words, seat));
            ending(format!("resign-{seat}"), label, seat, Command::Resign)
        }));
        page.controls(endings);
        page.footer(cancel(page).primary());
    }

    pub(super) fn count_up(&self, page: &Page<Self>) {
        page.title(say!(page.words, msg::PLAY_COUNT));
        page.text(say!(page.words, msg::PLAY_FEW_LEFT));
        page.paragraph(Tone::Quiet, say!(page.words, msg::PLAY_COUNTED_SEEDS));
        let seat = self.session().next().seat().unwrap_or_default();
        let count = page.button("stop-and-count", msg::PLAY_COUNT, move |play, cx| {
            cx.close_sheet();
            play.command(seat, Command::Count, cx);
        });
        page.footer(cancel(page));
        page.footer(count.enabled(self.game().can(seat, &Command::Count).is_ok()).primary());
    }

    /// A take-back is put to the other side, in that person's language.
    pub(super) fn question(&self, page: &Page<Self>) {
        let Some((question, other)) =
            self.game().question().and_then(|open| Some((open, open.asked.iter().next()?)))
        else {
            return;
        };
        self.turn_to(other, page);
        let language = self.language_of(other, page.state);
        let words = language.map_or(page.words, |language| Words { language, ..page.words });
        page.title(say!(words, msg::TABLE_UNDO));
        let (asker, name) = (self.name(words, question.asker), self.name(words, other));
        page.paragraph(Tone::Loud, say!(words, msg::PLAY_MAY_TAKE_BACK, asker = asker, other = name));
        let answer = |tag: &str, label: &str, agrees: bool| {
            page.control(tag, say!(words, label), move |play, cx| {
                cx.close_sheet();
                play.command(other, Command::Answer(agrees), cx);
            })
        };
        page.footer(answer("refuse", msg::PLAY_REFUSE, false));
        page.footer(answer("allow", msg::PLAY_ALLOW, true).primary());
    }

    pub(super) fn result(&self, page: &Page<Self>) {
        let (words, session) = (page.words, self.session());
        let (Some(outcome), Some(summary)) = (session.next().outcome(), page.state.summary(self.id)) else {
            return;
        };
        let people = page.state.read::<People>();
        let winner = if outcome.winners.len() == 1 { outcome.winners.iter().next() } else { None };
        let is_yours = winner.is_some_and(|seat| self.table.is_you(seat));
        let verdict =
            if is_yours { say!(words, msg::TABLE_WINS_YOU) } else { names::winners(words, summary) };
        let was_given_up = outcome.reason == Ending::Resigned;
        page.title(names::game(words, self.info().id));
        // First, since a sideways phone shows little more than one block.
        let score = thinnai_table::final_score(session, words);
        page.paragraph(Tone::Loud, score.map_or(verdict.clone(), |score| format!("{verdict}\n{score}")));
        if let Some(person) = winner.and_then(|seat| people.of(&self.players()[seat.index()])) {
            page.plate(people::picture(page, person), &person.name, 80.0);
        }
        page.text(names::ending(words, session.end_reason().unwrap_or(outcome.reason.into())));
        if outcome.reason.is_agreed() && !was_given_up && self.info().is_sown() {
            page.paragraph(Tone::Quiet, say!(words, msg::PLAY_COUNTED_SEEDS));
        }
        let scores =
            if outcome.reason.is_agreed() { session.live().standing() } else { session.live().score() };
        let row = |(seat, score): (Seat, u32)| vec![self.name(words, seat), words.number(score)];
        let places = super::places(words, session);
        if places.len() > 1 {
            page.figures(Vec::new(), places);
        } else if !was_given_up && !self.info().sides_differ() && self.info().family() != Family::ThreeInARow
        {
            page.figures(Vec::new(), Seat::all(scores.len()).zip(scores).map(row).collect());
        }
        let board = self.board(page.state);
        let reopen = (outcome.reason.is_agreed() && board.is_none())
            .then(|| page.button("play-on", msg::PLAY_ON, Play::take_back));
        let is_gathering = self.game().people_here().len() > 1 && !people.all().is_empty();
        let scores = is_gathering
            .then(|| page.button("scoreboard", msg::GATHERING_TITLE, |_, cx| cx.go(Route::Family)));
        let share = page.icon_button("share-picture", msg::SHELF_SHARE_PICTURE, icons::SHARE, |play, cx| {
            saved_games::share_picture(cx, play.id);
        });
        page.controls(self.play_for_places(page));
        page.controls(
            [review::review_button(page, session), scores, Some(share), reopen].into_iter().flatten(),
        );
        page.footer(page.icon_button("home", msg::PLAY_HOME, icons::HOME, Play::leave));
        if let Some(board) = board {
            return self.linked_rematch(page, board);
        }
        if tournament::is_its_game(page.state, self.id) {
            return page.footer(page.main_button(
                "tournament",
                msg::TOURNAMENT_TITLE,
                tournament::CUP,
                |play, cx| {
                    play.leave(cx);
                    super::set_on_table(cx, None);
                    cx.go(Route::Tournament);
                },
            ));
        }
        let rematch = |play: &mut Play, cx: &mut Context| play.start_again(cx, true);
        page.footer(page.main_button("rematch", msg::PLAY_REMATCH, icons::AGAIN, rematch));
    }

    /// A new game with the same rules and players. In a rematch the next seat starts.
    fn start_again(&mut self, cx: &mut Context, rematch: bool) {
        let set_up = SetUp { seed: cx.random(), ..self.session().set_up().clone() };
        let set_up = if rematch { set_up.for_rematch(self.game().people_here().len() > 1) } else { set_up };
        let again = sharing::again(self.session(), set_up);
        self.leave(cx);
        cx.start_game(again);
    }
}
