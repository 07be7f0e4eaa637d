//! A whole game, on the small board or the full one, with a grown-up or the parrot.

use kurbo::{Affine, Circle, Rect, Size};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use thinnai_core::engines::sowing::{Action, Sowing};
use thinnai_core::{Command, Game, Match, RuleSet, Rules, Seat, Session, SetUp};
use thinnai_table::theme::layer;
use thinnai_table::{Canvas, Drawing, icons};
use thinnai_text::{Words, msg, say};
use thinnai_view::CueKind;

use super::tally::StoreCount;
use super::{Deal, Target, Task, bowl_in, column};
use crate::Step;
use crate::art::friends::{self, Mood};
use crate::art::{self, pictures};
use crate::host::Host;
use crate::line::Line;
use crate::sower::{self, CHILD, Sower};

const FINISH: &str = "finish";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Partner {
    Parrot,
    GrownUp,
}

impl Partner {
    const BOTH: [Partner; 2] = [Partner::Parrot, Partner::GrownUp];

    fn tag(self) -> &'static str {
        ["with-parrot", "with-grown-up"][self as usize]
    }

    fn name(self) -> &'static str {
        [msg::COUNTING_WITH_PARROT, msg::COUNTING_WITH_GROWN_UP][self as usize]
    }

    pub fn picture(self, height: f64) -> Drawing {
        match self {
            Partner::Parrot => friends::parrot(height, Mood::Watching),
            Partner::GrownUp => friends::grandmother(height),
        }
    }
}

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
    random: ChaCha8Rng,
}

impl WholeGame {
    fn new(rules: RuleSet, position: Option<&str>, long: bool, deal: &mut Deal) -> WholeGame {
        let from = |position: Option<&str>| {
            Session::new(SetUp { position: position.map(str::to_owned), ..SetUp::new(rules.clone(), 0) })
        };
        // A position that cannot be read leaves a new game.
        let session = from(position).or_else(|_| from(None)).expect("guests fit any rules");
        let start = sower::typed(session.live().clone());
        WholeGame {
            game: Match::new(session),
            mover: start.state.mover,
            sower: Sower::new(start),
            partner: deal.demonstrating.then_some(Partner::Parrot),
            one_move: deal.demonstrating,
            long,
            finishing: false,
            tally: None,
            random: ChaCha8Rng::seed_from_u64(deal.random.random()),
        }
    }

    pub fn small(deal: &mut Deal) -> WholeGame {
        WholeGame::new(sower::small_rules(&[]), None, false, deal)
    }

    pub fn full(deal: &mut Deal) -> WholeGame {
        let rules = sower::rules(deal.demonstrating.then_some(("relay", "none")));
        WholeGame::new(rules, deal.unfinished, true, deal)
    }

    /// Begins to sow a move, if the match allows it.
    fn play(&mut self, action: Action) -> bool {
        let is_allowed = self.game.apply(self.mover, Command::Play(action.to_string())).is_ok();
        if is_allowed {
            self.sower.stepper.begin(action);
        }
        is_allowed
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

    /// Any move while it is behind, and otherwise the one that wins it least.
    fn gentle_move(&mut self) -> Option<Action> {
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
        moves.choose(&mut self.random).copied()
    }

    /// Off the board's corner, beside the child's row.
    fn finish_button(&self, room: Rect) -> Circle {
        let layout = self.sower.layout(room);
        let store = layout.store(CHILD.other());
        Circle::new((store.center().x, store.y1 + 0.42 * layout.cell), 0.36 * layout.cell)
    }
}

fn choices(room: Rect) -> impl Iterator<Item = (Partner, Rect)> {
    Partner::BOTH.into_iter().zip([column(room, 0.0, 0.5), column(room, 0.5, 1.0)])
}

impl Task for WholeGame {
    fn prompt(&self) -> Line {
        match (&self.tally, self.partner) {
            (Some(tally), _) => tally.prompt(),
            (_, None) => Line::new(msg::COUNTING_WHO_WITH),
            _ if self.parrot_moves() => Line::new(msg::COUNTING_MY_TURN),
            _ if self.finishing => Line::quiet(msg::SOWING_SOWING),
            _ if !self.is_choosing() => self.sower.prompt(),
            _ if self.mover == CHILD => Line::new(msg::COUNTING_YOUR_TURN),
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

    fn takes_at_once(&self, tag: &str) -> bool {
        tag == FINISH
    }

    fn tap(&mut self, tag: &str, host: &mut Host) {
        if let Some(tally) = &mut self.tally {
            return tally.tap(tag, host);
        }
        if self.partner.is_none() {
            self.partner = Partner::BOTH.into_iter().find(|partner| partner.tag() == tag);
            host.moment.cue(CueKind::Lift);
            return host.say(Line::new(self.partner.unwrap_or(Partner::Parrot).name()));
        }
        if tag == FINISH {
            self.finishing = true;
            return;
        }
        if self.is_choosing() && !self.sower.tagged(tag).is_some_and(|pit| self.play(pit.into())) {
            return host.show(Line::new(msg::COUNTING_LIFT));
        }
        let slips = host.talk.slips.len();
        self.sower.tap(tag, host);
        if self.mover != CHILD {
            host.talk.slips.truncate(slips);
        }
    }

    fn go_on(&mut self, host: &mut Host) {
        if let Some(tally) = &mut self.tally {
            tally.conclude(host);
        } else if self.sower.stepper.walk.is_some() {
            self.sower.step(!(self.finishing || self.long && self.parrot_moves()), host);
        } else if self.one_move {
            host.talk.finished = true;
        } else if self.sower.stepper.game.next().is_over() {
            self.tally = Some(StoreCount::new(
                self.sower.stepper.seeds.stores.clone(),
                self.partner.unwrap_or(Partner::Parrot),
            ));
            host.wait(900);
        } else if !self.is_choosing() || self.finishing {
            (self.mover, self.finishing) = (self.sower.stepper.game.state.mover, false);
        } else if let Some(action) = self.gentle_move() {
            self.play(action);
        }
    }

    fn places(&self, room: Rect, words: Words) -> Vec<Target> {
        if let Some(tally) = &self.tally {
            return tally.places(room, words);
        }
        if self.partner.is_none() {
            let place = |(partner, rect): (Partner, Rect)| Target {
                tag: partner.tag().to_owned(),
                rect,
                focus: bowl_in(rect),
                label: say!(words, partner.name()),
                action: Some(msg::COUNTING_DO_CHOOSE),
            };
            return choices(room).map(place).collect();
        }
        let mut places = self.sower.places(room, words, |pit| match self.wanted() {
            None => None,
            Some(_) if self.is_choosing() => self
                .game
                .can(self.mover, &Command::Play(Action::from(pit).to_string()))
                .is_ok()
                .then_some(msg::SOWING_DO_LIFT),
            Some(_) => self.sower.action(pit),
        });
        if self.may_finish() {
            let focus = self.finish_button(room);
            let rect = Rect::from_center_size(focus.center, Size::new(2.4, 2.4) * focus.radius);
            let (label, action) = (say!(words, msg::SOWING_FINISH), Some(msg::TABLE_PRESS));
            places.push(Target { tag: FINISH.to_owned(), rect, focus, label, action });
        }
        places
    }

    fn draw(&self, canvas: &mut Canvas, room: Rect) {
        if let Some(tally) = &self.tally {
            return tally.draw(canvas, room);
        }
        if self.partner.is_none() {
            for (partner, rect) in choices(room) {
                let side = 0.84 * rect.size().min_side();
                canvas.paint(partner, rect.center(), layer::BOARD, || {
                    let mut card = art::card(
                        Size::new(side, side),
                        pictures::ground(Step::ALL[partner as usize]),
                        false,
                    );
                    card.place(&partner.picture(0.8 * side), Affine::IDENTITY);
                    card
                });
            }
            return;
        }
        self.sower.draw(canvas, room);
        if self.wanted().is_some() && self.is_choosing() {
            for pit in self
                .sower
                .stepper
                .game
                .legal()
                .into_iter()
                .map(|action| self.sower.stepper.game.rules.pit_of(action))
            {
                art::glow(canvas, pit, self.sower.round(pit, room), 1.14);
            }
        } else if self.wanted().is_some() {
            self.sower.draw_glow(canvas, room);
        }
        if self.may_finish() {
            let Circle { center, radius } = self.finish_button(room);
            canvas.paint(FINISH, center, layer::CHROME, || art::disc(icons::SKIP, radius));
        }
    }

    fn unfinished(&self) -> Option<String> {
        let Game { rules, state, .. } = &self.sower.stepper.game;
        (*state != rules.start() && state.outcome.is_none()).then(|| rules.position_text(state))
    }
}
