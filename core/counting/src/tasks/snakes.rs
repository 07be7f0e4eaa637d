//! The small Paramapadam. The child taps each square that the pawn passes, and hears that square's number.

use kurbo::{Circle, Point, Rect, Vec2};
use rand::Rng;
use thinnai_core::engines::ladders::Ladders;
use thinnai_core::engines::race::{Dice, Event, Race, Throw};
use thinnai_core::{Command, Game, LiveGame, Match, Next, RuleSet, Seat, Session, SetUp};
use thinnai_table::boards::race::{Jump, Sheet, pawn_drawing, throw_drawing};
use thinnai_table::theme::layer;
use thinnai_table::{Canvas, Motion};
use thinnai_text::{Words, msg, say};
use thinnai_view::CueKind;

use super::partner::Partner;
use super::{Deal, Stage, Target, Task, column};
use crate::host::Host;
use crate::line::Line;
use crate::sower::CHILD;
use crate::{Activity, art};

const THROW: &str = "throw";
const SQUARES: u8 = 30;
const FOR_SMALL_CHILDREN: [(&str, &str); 4] =
    [("squares", "30"), ("dice", "cowries"), ("enter", "any"), ("finish", "past")];

pub struct Snakes {
    game: Match,
    partner: Option<Partner>,
    /// Each pawn's square, which trails the match while a pawn is walking.
    squares: [u8; 2],
    /// Where the pawn that is walking will stop.
    walking_to: Option<u8>,
    /// The snake or ladder that it has come to, and whether it has gone along it yet.
    jump: Option<(Jump, bool)>,
    mover: Seat,
    /// How many actions had been played when the game was last saved.
    saved: usize,
}

fn tag(square: u8) -> String {
    format!("square:{square}")
}

fn ladders(game: &Match) -> &Game<Ladders> {
    let LiveGame::Ladders(game) = game.session().live() else { unreachable!("it was set up as Paramapadam") };
    game
}

fn sheet(room: Rect) -> Sheet {
    Sheet::within(column(room, 0.04, 0.7), 5, 6)
}

fn shells(room: Rect) -> Circle {
    let place = column(room, 0.7, 1.0);
    Circle::new(place.center(), 0.38 * place.size().min_side())
}

impl Snakes {
    pub fn new(deal: &mut Deal) -> Snakes {
        let rules =
            RuleSet::of("paramapadam", FOR_SMALL_CHILDREN).expect("the small board's rules are valid");
        let left =
            deal.child.games.get(&Activity::Snakes).filter(|left| left.set_up().rules == rules).cloned();
        let session = left.unwrap_or_else(|| {
            let guests = SetUp::new(rules, deal.random.random());
            let mut set_up = guests.clone();
            set_up.players[CHILD.index()] = deal.child.player.clone();
            Session::new(set_up).or_else(|_| Session::new(guests)).expect("guests fit any rules")
        });
        let (saved, mut game) = (session.cursor(), Match::new(session));
        game.mark_seen();
        let state = ladders(&game).state;
        let squares = [CHILD, CHILD.other()].map(|seat| state.step(seat).0);
        let mut snakes =
            Snakes { game, partner: None, squares, walking_to: None, jump: None, mover: state.mover, saved };
        snakes.plan_walk();
        snakes
    }

    /// The engine says where the one move that a throw allows will end.
    fn plan_walk(&mut self) {
        let game = ladders(&self.game);
        let Next::Choose(_) = game.next() else { return };
        for event in game.legal().into_iter().take(1).flat_map(|action| game.preview(action)) {
            match event {
                Event::Moved { to, .. } => self.walking_to = Some(to.0),
                Event::Climbed { from, to, .. } | Event::Slid { from, to, .. } => {
                    self.jump = Some(((from.0, to.0), false))
                }
                _ => {}
            }
        }
    }

    fn parrot_moves(&self) -> bool {
        self.mover != CHILD && self.partner == Some(Partner::Parrot)
    }

    fn next_square(&self) -> Option<u8> {
        let square = self.squares[self.mover.index()];
        self.walking_to.filter(|&to| square < to).map(|_| square + 1)
    }

    fn may_throw(&self) -> bool {
        self.game.can(self.mover, &Command::Throw).is_ok()
    }

    fn last_throw(&self) -> Option<(usize, Throw)> {
        self.game
            .session()
            .actions()
            .iter()
            .enumerate()
            .rev()
            .find_map(|(index, action)| Some((index, action.parse().ok()?)))
    }

    fn throw(&mut self, host: &mut Host) {
        if self.game.apply(self.mover, Command::Throw).is_ok() {
            self.jump = None;
            self.plan_walk();
            host.moment.cue(CueKind::Throw);
            host.move_on();
            host.wait(700);
        }
    }

    fn walk(&mut self, square: u8, host: &mut Host) {
        self.squares[self.mover.index()] = square;
        host.drop_seed(0);
        host.count(square);
    }

    fn end_move(&mut self, host: &mut Host) {
        for action in self.game.session().legal().into_iter().take(1) {
            self.game.apply(self.mover, Command::Play(action)).expect("the engine offered it");
        }
        if let Some(((from, to), has_gone)) = &mut self.jump {
            (self.squares[self.mover.index()], *has_gone) = (*to, true);
            host.moment.cue(if to > from { CueKind::Capture } else { CueKind::Lift });
            host.say(
                Line::new(if to > from { msg::COUNTING_LADDER } else { msg::COUNTING_SNAKE })
                    .telling("number", *to),
            );
        }
        self.walking_to = None;
        host.move_on();
        host.wait(400);
    }

    fn draw_pawn(&self, canvas: &mut Canvas, sheet: &Sheet, seat: Seat) {
        let (square, side) = (self.squares[seat.index()], sheet.square(1).width());
        let waiting =
            Point::new(sheet.outer().x0 - 0.4 * side, sheet.stand(1).y - 0.8 * side * f64::from(seat.0));
        let apart =
            if self.squares[0] == self.squares[1] { 0.36 * side * (f64::from(seat.0) - 0.5) } else { 0.0 };
        let at = if square == 0 { waiting } else { sheet.stand(square) + Vec2::new(apart, 0.0) };
        let motion = match self.jump {
            Some((jump, true)) if jump.1 == square => Motion::Walk { through: sheet.way(jump), ms_each: 90 },
            _ => Motion::Fly(260),
        };
        let pawn = || pawn_drawing(seat).scaled(0.3 * side);
        canvas.paint(("pawn", seat), at, layer::PIECES + i32::from(seat == self.mover), pawn).moving(motion);
    }
}

impl Task for Snakes {
    fn prompt(&self) -> Line {
        match (self.partner, self.walking_to.and(self.last_throw())) {
            (None, _) => Partner::prompt(),
            _ if self.parrot_moves() => Line::new(msg::COUNTING_MY_TURN),
            (_, Some((_, throw))) => {
                Line::asking_for(msg::COUNTING_GO_ON_BY, msg::COUNTING_NOW_YOU, throw.total())
            }
            _ if self.game.session().next().is_over() => Line::reminder(msg::COUNTING_STEP_SNAKES),
            _ if self.mover == CHILD => Line::new(msg::COUNTING_THROW).or(msg::COUNTING_NOW_YOU),
            _ => Line::new(msg::COUNTING_GROWN_UPS_TURN),
        }
    }

    fn wanted(&self) -> Option<String> {
        match self.next_square() {
            _ if self.partner.is_none() => Some(Partner::Parrot.tag().into()),
            _ if self.parrot_moves() => None,
            Some(square) => Some(tag(square)),
            None => self.may_throw().then(|| THROW.into()),
        }
    }

    fn is_question(&self) -> bool {
        false
    }

    fn tap(&mut self, tapped: &str, host: &mut Host) {
        match self.next_square() {
            _ if self.partner.is_none() => self.partner = Partner::pick(tapped, &mut self.game, host),
            Some(square) if tapped == tag(square) => self.walk(square, host),
            None if tapped == THROW => self.throw(host),
            _ => host.show(Line::new(msg::COUNTING_THIS_ONE)),
        }
    }

    fn go_on(&mut self, host: &mut Host) {
        match (self.next_square(), self.game.session().next()) {
            (Some(square), _) => self.walk(square, host),
            (_, Next::Choose(_)) => self.end_move(host),
            (_, Next::Throw(seat)) if seat != self.mover => self.mover = seat,
            (_, Next::Throw(_)) => self.throw(host),
            _ => {
                let has_won = self.squares[CHILD.index()] == SQUARES;
                let told = if has_won { msg::COUNTING_YOU_ARRIVED } else { msg::COUNTING_OTHER_ARRIVED };
                host.cheer(Line::new(told).or(msg::COUNTING_PRAISE_WELL_DONE));
                host.end();
            }
        }
    }

    fn targets(&self, room: Rect, words: Words) -> Vec<Target> {
        if self.partner.is_none() {
            return Partner::targets(room, words);
        }
        let (sheet, wanted) = (sheet(room), self.wanted());
        let target = |tag: String, rect: Rect, focus, label| {
            let action = (Some(&tag) == wanted.as_ref()).then_some(msg::TABLE_PRESS);
            Target { tag, rect, focus, label, action }
        };
        let square = |number: u8| {
            let rect = sheet.square(number);
            let focus = Circle::new(rect.center(), 0.46 * rect.width());
            // The next square takes a tap that only just misses it.
            let reach = if Some(number) == self.next_square() { 0.15 * rect.width() } else { 0.0 };
            target(tag(number), rect.inset(reach), focus, say!(words, msg::COUNTING_SQUARE, number = number))
        };
        let others = (1..=SQUARES).filter(|&number| Some(number) != self.next_square());
        let throw =
            target(THROW.into(), column(room, 0.7, 1.0), shells(room), say!(words, msg::COUNTING_SHELLS));
        others.chain(self.next_square()).map(square).chain([throw]).collect()
    }

    fn draw(&self, canvas: &mut Canvas, stage: &Stage) {
        if self.partner.is_none() {
            return Partner::draw(canvas, stage.room);
        }
        let (sheet, plate) = (sheet(stage.room), shells(stage.room));
        let jumps: Vec<Jump> =
            ladders(&self.game).rules.jumps().iter().map(|(from, to)| (from.0, to.0)).collect();
        sheet.draw(canvas, &jumps);
        Seat::all(2).for_each(|seat| self.draw_pawn(canvas, &sheet, seat));

        canvas.paint("shells-plate", plate.center, layer::BOARD, || art::leaf_plate(plate.radius));
        let (number, throw) = self.last_throw().unwrap_or((usize::MAX, Throw::One(2)));
        let fallen = || throw_drawing(Dice::FourCowries, throw).scaled(0.85 * plate.radius);
        let art = canvas.art(("shells", throw.total()), fallen);
        canvas.put("shells", art, plate.center, layer::PIECES).take(number as u64).moving(Motion::Fly(450));
        match self.next_square() {
            _ if self.wanted().is_none() => {}
            Some(square) => {
                let rect = sheet.square(square);
                art::glow(canvas, square, Circle::new(rect.center(), 0.46 * rect.width()), 1.3);
            }
            None => art::glow(canvas, THROW, Circle::new(plate.center, 1.14 * plate.radius), 1.14),
        }
    }

    fn take_game(&mut self) -> Option<Session> {
        let played = self.game.session().cursor();
        (std::mem::replace(&mut self.saved, played) != played).then(|| {
            self.game.mark_seen();
            self.game.session().clone()
        })
    }
}
