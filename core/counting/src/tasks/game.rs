//! A whole game, on the small board or the full one, with a grown-up or the parrot.

use kurbo::{Circle, Rect, Size, Vec2};
use rand::seq::IndexedRandom;
use thinnai_core::engines::sowing::{Action, Pit, Sowing};
use thinnai_core::{Command, Game, Match, Playback, RuleSet, Seat, Session, SetUp};
use thinnai_table::chrome::TAKE_BACK;
use thinnai_table::theme::layer;
use thinnai_table::{Canvas, icons};
use thinnai_text::{Words, msg, say};
use thinnai_view::CueKind;

use super::partner::Partner;
use super::tally::StoreCount;
use super::{Deal, Stage, Target, Task};
use crate::gesture::Hold;
use crate::host::Host;
use crate::line::Line;
use crate::sower::{self, CHILD, Sower};
use crate::{Activity, art};

const FINISH: &str = "finish";

pub struct WholeGame {
    game: Match,
    /// It trails the match while a move is being sown.
    sower: Sower,
    /// None until the child has chosen.
    partner: Option<Partner>,
    /// The hand shows one move, and no more.
    one_move: bool,
    /// The full game's relays are long, so the parrot sows briskly and a person may have a move finished.
    long: bool,
    finishing: bool,
    /// Of the move under way, or the one to come.
    mover: Seat,
    tally: Option<StoreCount>,
    /// How many moves had been played, and how far they had been shown, when the game was last saved.
    saved: (usize, Playback),
}

/// The board as far as a game has been shown.
fn sower_at(session: &Session) -> Sower {
    let playback = session.playback();
    let (moves, is_sowing) =
        (session.actions(), playback.progress.is_some() && !session.actions().is_empty());
    let mut sower = Sower::new(sower::typed(session.live_at(moves.len() - usize::from(is_sowing))));
    let (action, steps) = match playback.progress {
        Some(steps) => (moves.last(), steps),
        None => (playback.held.as_ref(), 1),
    };
    if let Some(action) = action.and_then(|action| sower.stepper.game.parse(action).ok()) {
        sower.stepper.begin(action);
        std::iter::from_fn(|| sower.advance()).take(steps.max(1) as usize).for_each(drop);
        if let Some(walk) = &mut sower.stepper.walk {
            walk.logged = is_sowing;
        }
    }
    sower
}

impl WholeGame {
    fn new(activity: Activity, rules: RuleSet, deal: &mut Deal) -> WholeGame {
        let from = |position: Option<String>| {
            let mut set_up = SetUp { position, ..SetUp::new(rules.clone(), 0) };
            set_up.players[CHILD.index()] = deal.child.player.clone();
            Session::new(set_up).ok()
        };
        let is_big = activity == Activity::Game;
        let left = deal.child.games.get(&activity).filter(|left| left.set_up().rules == rules).cloned();
        // A position that cannot be read leaves a new game.
        let carried_over =
            || from(deal.child.record.unfinished.clone().filter(|_| is_big)).or_else(|| from(None));
        let for_guests = || Session::new(SetUp::new(rules.clone(), 0)).expect("guests fit any rules");
        let session = left.or_else(carried_over).unwrap_or_else(for_guests);
        let sower = sower_at(&session);
        WholeGame {
            saved: (session.cursor(), session.playback().clone()),
            game: Match::new(session),
            mover: sower.stepper.game.state.mover,
            sower,
            partner: deal.demonstrating.then_some(Partner::Parrot),
            one_move: deal.demonstrating,
            long: is_big,
            finishing: false,
            tally: None,
        }
    }

    pub fn small(deal: &mut Deal) -> WholeGame {
        WholeGame::new(Activity::Sow, sower::small_rules(&[]), deal)
    }

    pub fn full(deal: &mut Deal) -> WholeGame {
        WholeGame::new(Activity::Game, sower::rules(deal.demonstrating.then_some(("relay", "none"))), deal)
    }

    fn may_lift(&self, pit: Pit) -> bool {
        self.game.can(self.mover, &Command::Play(Action::from(pit).to_string())).is_ok()
    }

    /// Lets the sower act, and gives the match the move as soon as its first seed has fallen.
    fn sow<T>(&mut self, act: impl FnOnce(&mut Sower) -> T) -> T {
        let lifted = self.sower.stepper.lifted().map(|walk| walk.action);
        let result = act(&mut self.sower);
        if let Some(action) = lifted.filter(|_| self.sower.stepper.lifted().is_none()) {
            self.game
                .apply(self.mover, Command::Play(action.to_string()))
                .expect("only a legal pit is lifted");
        }
        result
    }

    fn parrot_moves(&self) -> bool {
        self.mover != CHILD && self.partner == Some(Partner::Parrot)
    }

    fn is_choosing(&self) -> bool {
        let game = &self.sower.stepper.game;
        self.sower.stepper.walk.is_none() && !game.next().is_over() && self.mover == game.state.mover
    }

    fn may_finish(&self) -> bool {
        self.long && !self.finishing && !self.parrot_moves() && self.sower.stepper.walk.is_some()
    }

    fn may_take_back(&self) -> bool {
        !self.finishing && !self.parrot_moves() && self.game.can(self.mover, &Command::AskTakeBack).is_ok()
    }

    /// Nobody refuses a child a take-back.
    fn take_back(&mut self, host: &mut Host) {
        if self.game.apply(self.mover, Command::AskTakeBack).is_ok() {
            // It is refused if nobody had to be asked.
            let _ = self.game.apply(self.mover.other(), Command::Answer(true));
            self.game.set_playback(Playback::default());
            self.sower = sower_at(self.game.session());
            self.mover = self.sower.stepper.game.state.mover;
            host.moment.cue(CueKind::Lift);
            host.move_on();
        }
    }

    /// Any move while it is behind, and otherwise the one that wins it least.
    fn gentle_move(&self, host: &mut Host) -> Option<Action> {
        let game = &self.sower.stepper.game;
        let lead = |game: &Game<Sowing>| {
            i32::from(game.state.store(CHILD.other())) - i32::from(game.state.store(CHILD))
        };
        let lead_after = |&action: &Action| {
            let mut after = game.clone();
            after.apply(action, &mut ());
            lead(&after)
        };
        let mut moves = game.legal();
        let least = moves.iter().map(lead_after).min()?;
        moves.retain(|action| lead(game) < 0 || lead_after(action) == least);
        moves.choose(host.random).copied()
    }

    /// Off the board's corners: finishing beside the near row, and taking back beside the far one.
    fn buttons(&self, room: Rect) -> impl Iterator<Item = (&'static str, &'static str, Circle)> + use<> {
        let layout = self.sower.layout(room);
        let radius = (0.36 * layout.cell).min(0.11 * room.height());
        let reach = Vec2::new(
            (layout.size().width / 2.0).min(room.width() / 2.0 - 1.15 * radius),
            (layout.size().height / 2.0).min(room.height() / 2.0 - 1.15 * radius),
        );
        let finish = Circle::new(layout.centre + (-reach.x, reach.y), radius);
        let back = Circle::new(layout.centre + (reach.x, -reach.y), radius);
        let finish = self.may_finish().then_some((FINISH, msg::SOWING_FINISH, finish));
        finish.into_iter().chain(self.may_take_back().then_some((TAKE_BACK, msg::TABLE_UNDO, back)))
    }

    fn playback(&self) -> Playback {
        match &self.sower.stepper.walk {
            Some(walk) if walk.logged => Playback::new(0, Some(walk.shown() as u32), None),
            lifted => Playback::new(0, None, lifted.as_ref().map(|walk| walk.action.to_string())),
        }
    }
}

impl Task for WholeGame {
    fn prompt(&self) -> Line {
        match (&self.tally, self.partner) {
            (Some(tally), _) => tally.prompt(),
            (_, None) => Partner::prompt(),
            _ if self.parrot_moves() => Line::new(msg::COUNTING_MY_TURN),
            _ if self.finishing => Line::reminder(msg::SOWING_SOWING),
            _ if !self.is_choosing() => self.sower.prompt(),
            _ if self.mover == CHILD => Line::new(msg::COUNTING_YOUR_TURN).or(msg::COUNTING_NOW_YOU),
            _ => Line::new(msg::COUNTING_GROWN_UPS_TURN),
        }
    }

    fn wanted(&self) -> Option<String> {
        match (&self.tally, self.partner) {
            (Some(tally), _) => tally.wanted(),
            (_, None) => Some(Partner::Parrot.tag().to_owned()),
            _ if self.parrot_moves() || self.finishing => None,
            _ if self.is_choosing() => {
                let game = &self.sower.stepper.game;
                game.legal().first().map(|&action| sower::tag(game.rules.pit_of(action)))
            }
            _ => self.sower.wanted(),
        }
    }

    fn is_question(&self) -> bool {
        self.tally.as_ref().is_some_and(|tally| tally.asked().is_some())
    }

    /// Taps wait while the other side's pasu is taken in the middle of a move.
    fn is_watched(&self) -> bool {
        self.wanted().is_none()
            && (self.parrot_moves() || self.finishing || self.sower.stepper.sowing().is_none())
    }

    fn hold(&self, tag: &str, room: Rect) -> Hold {
        self.sower.hold(tag, room)
    }

    fn tap(&mut self, tag: &str, host: &mut Host) {
        self.land(tag, host);
        self.leave(host);
    }

    fn land(&mut self, tag: &str, host: &mut Host) {
        if let Some(tally) = &mut self.tally {
            return tally.tap(tag, host);
        }
        if self.partner.is_none() {
            self.partner = Partner::pick(tag, &mut self.game, host);
            return;
        }
        let Some(pit) = self.sower.tagged(tag) else {
            self.finishing = tag == FINISH && self.may_finish();
            if tag == TAKE_BACK {
                self.take_back(host);
            }
            return;
        };
        if self.is_choosing() {
            if !self.may_lift(pit) {
                return host.show(Line::new(msg::COUNTING_LIFT).or(msg::COUNTING_THIS_ONE));
            }
            self.sower.stepper.begin(pit.into());
        }
        if let Some((kind, number)) = self.sow(|sower| sower.land(pit, host)).filter(|_| self.mover == CHILD)
        {
            host.note(kind, number);
        }
    }

    fn leave(&mut self, host: &mut Host) {
        if self.sower.leave(host) {
            self.sower.stepper.put_back();
        }
    }

    fn taps_of_slide(&self, from: usize, into: usize) -> Vec<String> {
        self.sower.taps_of_slide(from, into)
    }

    fn pit_tag(&self, index: usize) -> Option<String> {
        Some(self.sower.tag_at(index))
    }

    fn go_on(&mut self, host: &mut Host) {
        if let Some(tally) = &mut self.tally {
            tally.conclude(host);
        } else if self.sower.stepper.walk.is_some() {
            let aloud = !(self.finishing || self.long && self.parrot_moves());
            self.sow(|sower| sower.step(aloud, host));
            host.wait(if aloud { 200 } else { 0 });
        } else if self.one_move {
            host.end();
        } else if self.sower.stepper.game.next().is_over() {
            let stores = self.sower.stepper.seeds.stores.clone();
            self.tally = Some(StoreCount::new(stores, self.partner.unwrap_or(Partner::Parrot), host));
            host.talk.fade = 0;
            host.wait(900);
        } else if !self.is_choosing() || self.finishing {
            (self.mover, self.finishing) = (self.sower.stepper.game.state.mover, false);
        } else if let Some(action) = self.gentle_move(host) {
            self.sower.stepper.begin(action);
        }
    }

    fn targets(&self, room: Rect, words: Words) -> Vec<Target> {
        if let Some(tally) = &self.tally {
            return tally.targets(room, words);
        }
        if self.partner.is_none() {
            return Partner::targets(room, words);
        }
        let mut targets = self.sower.targets(room, words, |pit| match self.wanted() {
            None => None,
            Some(_) if self.is_choosing() => self.may_lift(pit).then_some(msg::SOWING_DO_LIFT),
            Some(_) => self.sower.action(pit),
        });
        targets.extend(self.buttons(room).map(|(tag, label, focus)| Target {
            tag: tag.to_owned(),
            rect: Rect::from_center_size(focus.center, Size::new(2.3, 2.3) * focus.radius),
            focus,
            label: say!(words, label),
            action: Some(msg::TABLE_PRESS),
        }));
        targets
    }

    fn draw(&self, canvas: &mut Canvas, stage: &Stage) {
        let room = stage.room;
        if let Some(tally) = &self.tally {
            return tally.draw(canvas, room);
        }
        if self.partner.is_none() {
            return Partner::draw(canvas, room);
        }
        self.sower.draw(canvas, room);
        if self.wanted().is_some() && self.is_choosing() {
            for pit in self.sower.stepper.game.rules.pits().filter(|&pit| self.may_lift(pit)) {
                art::glow(canvas, pit, self.sower.round(pit, room), 1.14);
            }
        } else if self.wanted().is_some() {
            self.sower.draw_glow(canvas, room);
        }
        for (tag, _, Circle { center, radius }) in self.buttons(room) {
            canvas.paint((tag, radius.to_bits()), center, layer::CHROME, || match tag {
                FINISH => art::disc(icons::SKIP, radius),
                _ => art::wooden_disc(icons::TAKE_BACK, radius),
            });
        }
    }

    fn take_game(&mut self) -> Option<Session> {
        let now = (self.game.session().cursor(), self.playback());
        if std::mem::replace(&mut self.saved, now.clone()) == now {
            return None;
        }
        self.game.set_playback(now.1);
        Some(self.game.session().clone())
    }
}
