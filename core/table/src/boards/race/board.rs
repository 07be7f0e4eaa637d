//! The state of a race board, and what its buttons do.

use kurbo::Point;
use thinnai_core::engines::race::{Action, Event};
use thinnai_core::{Command, Match, Next, Outcome, Seat};
use thinnai_text::Words;

use super::course::{Course, Move, Plan, Position};
use super::dice::Fall;
use super::hand::Hand;
use super::pieces::Pieces;
use super::show::Show;
use super::tag::Tag;
use crate::board::{BoardContext, Finger, GameBoard, Intent, Origin};
use crate::{Canvas, Look, Release, Request, View};

pub const THROW: &str = "throw";
pub const TALLY: &str = "tally";
pub const BOTH: &str = "both";
pub const FINISH: &str = "finish-for-me";

/// What one action did.
pub struct Effects {
    pub events: Vec<Event>,
    pub made: Option<Move>,
    pub movers: Vec<usize>,
    pub cut: Vec<usize>,
}

pub struct RaceBoard {
    pub(super) plan: Plan,
    pub(super) course: Box<dyn Course>,
    pub(super) pieces: Pieces,
    /// How many of the session's actions the course has been through.
    pub(super) applied: usize,
    /// This and `shown` trail the course while an action is being shown.
    pub(super) position: Position,
    pub(super) shown: Pieces,
    pub(super) fall: Fall,
    pub(super) thrower: Option<Seat>,
    /// With the number of actions there had been once it was made.
    pub(super) last_move: Option<(Move, usize)>,
    pub(super) throws_again: bool,
    /// A line about what a seat has just done, in place of the usual prompt.
    pub(super) news: Option<(Seat, String)>,
    pub(super) show: Show,
    pub(super) hand: Hand,
    /// The throw button ignores touches until then, so that an eager hand cannot throw for the next seat.
    pub(super) deaf_until: Option<u64>,
}

impl RaceBoard {
    pub fn open(start: impl Course + 'static, shown: &[String], game: &Match) -> RaceBoard {
        let course = Box::new(start);
        let plan = course.plan().for_people_of(game);
        let pieces = Pieces::new(course.as_ref(), &plan);
        let mut board = RaceBoard {
            position: course.position(),
            shown: pieces.clone(),
            fall: Fall::at_rest(plan.kit),
            plan,
            course,
            pieces,
            applied: 0,
            thrower: None,
            last_move: None,
            throws_again: false,
            news: None,
            show: Show::default(),
            hand: Hand::default(),
            deaf_until: None,
        };
        // Replaying gives each piece the index that it had before a take-back.
        for action in shown.iter().filter_map(|action| action.parse().ok()) {
            board.advance(action);
        }
        board.catch_up();
        board
    }

    /// Takes the course and the pieces through a legal action.
    pub(super) fn advance(&mut self, action: Action) -> Effects {
        let made = self.course.as_move(action);
        let events = self.course.apply(action);
        let (movers, cut) = made.as_ref().map(|made| self.pieces.follow(made, &events)).unwrap_or_default();
        self.applied += 1;
        self.throws_again = events.iter().any(|event| matches!(event, Event::ThrowAgain { .. }));
        if let Some(&Event::Thrown { seat, throw }) = events.first() {
            self.fall = Fall { throw, number: self.applied, ..self.fall };
            self.thrower = Some(seat);
        }
        if let Some(made) = &made {
            self.last_move = Some((made.clone(), self.applied));
        }
        (self.hand, self.deaf_until) = (Hand::default(), None);
        Effects { events, made, movers, cut }
    }

    /// Shows things as the course has them.
    pub(super) fn catch_up(&mut self) {
        self.pieces.strike_postures(self.course.as_ref());
        self.shown.clone_from(&self.pieces);
        self.position = self.course.position();
    }

    /// The seat whose person may act on what is shown.
    pub(super) fn actor(&self, view: &View) -> Option<Seat> {
        if self.is_settled() { view.acting_person() } else { None }
    }

    pub(super) fn chooser(&self, view: &View) -> Option<Seat> {
        self.actor(view).filter(|&seat| self.position.next == Next::Choose(seat))
    }

    /// How the game ended, once that has been shown.
    pub(super) fn outcome(&self, view: &View) -> Option<Outcome> {
        if self.is_settled() { view.outcome() } else { None }
    }

    /// The language of the seat to move.
    pub(super) fn words(&self, view: &View, look: &crate::Look) -> Words {
        self.position.next.seat().map_or(look.words, |seat| view.words(seat, look))
    }

    pub(super) fn enters_real_throws(&self, view: &View, seat: Seat) -> bool {
        view.player(seat).real_dice && view.is_person(seat) && view.guide.throw.is_none()
    }
}

impl GameBoard for RaceBoard {
    fn draw(&self, view: &View, canvas: &mut Canvas) {
        self.draw_table(view, canvas);
    }

    fn draw_bare(&self, canvas: &mut Canvas) {
        self.draw_picture(canvas);
    }

    fn angle_for(&self, view: &View, seat: Seat, _: &Look) -> f64 {
        self.reading_angle(view, seat)
    }

    fn sketch(&self, canvas: &mut Canvas) {
        self.draw_sketch(canvas);
    }

    fn sketch_steps(&self, words: Words) -> String {
        self.steps_to_draw(words)
    }

    fn press(&mut self, tag: &str, cx: &mut BoardContext) -> Option<Intent> {
        let actor = self.actor(&cx.view);
        match (tag, self.tagged(tag)) {
            (TALLY, _) => Some(Intent::Request(Request::Tally)),
            (_, Some(Tag::Call(seat))) => self.call(seat, cx),
            _ if actor.is_none() => None,
            (THROW, _) | (_, Some(Tag::Fall(_))) if self.deaf_until.is_some() => None,
            (THROW, _) => Some(Intent::Command(actor?, Command::Throw)),
            (_, Some(Tag::Fall(throw))) => Some(Intent::Command(actor?, Command::Play(throw.to_string()))),
            (_, Some(Tag::Move(action))) => Some(self.choose(&action.to_string())),
            (_, Some(Tag::Pawn(index))) => self.tap_piece(index, cx),
            (_, Some(Tag::Chip(chip))) => self.tap_chip(chip, cx),
            (FINISH, _) => Some(Intent::Command(actor?, Command::HandOver)),
            (BOTH, _) => self.pick_one_or_both(cx),
            _ => None,
        }
    }

    fn grab(&mut self, _: &str, at: Point, cx: &mut BoardContext) -> Option<Intent> {
        self.actor(&cx.view)?;
        self.finger_down(at, cx);
        None
    }

    fn drag(&mut self, _: Point, to: Point, cx: &mut BoardContext) -> Option<Intent> {
        self.finger_moved(to, cx)
    }

    fn release(&mut self, at: Point, how: Release, cx: &mut BoardContext) -> Option<Intent> {
        self.finger_up(at, how, cx)
    }

    fn finger(&self) -> Option<Finger> {
        let is_idle = self.hand.finger.as_ref()?.carried_to.is_none();
        Some(if is_idle { Finger::Idle } else { Finger::Holding })
    }

    fn show(&mut self, action: &str, _: Origin, cx: &mut BoardContext) {
        if let Ok(action) = action.parse() {
            self.begin_show(action, cx);
        }
    }

    fn tick(&mut self, cx: &mut BoardContext) -> Option<u64> {
        let due = self.run_show(cx);
        self.deaf_until.take_if(|until| *until <= cx.moment.now);
        due.or(self.deaf_until)
    }

    fn is_settled(&self) -> bool {
        self.show.is_over()
    }
}
