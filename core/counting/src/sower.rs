//! The table's sowing stepper, as a child meets it: by taps or a sliding finger, counted aloud.

use kurbo::{Circle, Point, Rect, Vec2};
use rand::Rng;
use thinnai_core::engines::sowing::{Event, Pit, Sowing};
use thinnai_core::{Game, LiveGame, RuleSet, Seat};
use thinnai_table::boards::sowing::layout::{Layout, side};
pub use thinnai_table::boards::sowing::pit_tag as tag;
use thinnai_table::boards::sowing::seeds::Palm;
use thinnai_table::boards::sowing::stepper::Stepper;
use thinnai_table::boards::sowing::{art as wood, stroke, walk::Walk};
use thinnai_table::theme::{GLOW, IVORY, layer};
use thinnai_table::{Canvas, Motion};
use thinnai_text::{Words, msg, say};
use thinnai_view::CueKind;

use crate::art::{self, friends};
use crate::gesture::Hold;
use crate::host::Host;
use crate::line::Line;
use crate::tasks::Target;
use crate::{MistakeKind, board};

/// The child has the near row.
pub const CHILD: Seat = Seat(0);

/// Four pits a side and two seeds, with no relay and no pasu. A round soon ends if nothing is captured.
const SMALL: [(&str, &str); 5] =
    [("pits", "4"), ("seeds", "2"), ("relay", "none"), ("pasu", "off"), ("quiet", "6")];

/// Pallanguzhi, with these changes to its rules.
pub fn rules<'a>(changes: impl IntoIterator<Item = (&'a str, &'a str)>) -> RuleSet {
    RuleSet::of("pallanguzhi", changes).expect("the ladder's rules are valid")
}

/// The small board, with these changes.
pub fn small_rules(changes: &[(&str, &str)]) -> RuleSet {
    let kept = SMALL.into_iter().filter(|(key, _)| changes.iter().all(|(changed, _)| changed != key));
    rules(kept.chain(changes.iter().copied()))
}

pub fn small_game(changes: &[(&str, &str)]) -> Game<Sowing> {
    typed(small_rules(changes).begin())
}

pub fn typed(game: LiveGame) -> Game<Sowing> {
    let LiveGame::Sowing(game) = game else { unreachable!("the ladder has only sowing games") };
    game
}

/// Scatters up to `most` seeds in each pit, until the engine finds that lifting `handful` from one of the
/// child's pits does what `fits` asks. Gives that pit too.
pub fn dealt(
    mut game: Game<Sowing>,
    (handful, most): (u8, u8),
    random: &mut impl Rng,
    fits: impl Fn(&[Event]) -> bool,
) -> (Game<Sowing>, Pit) {
    let from = game.rules.pit(random.random_range(0..game.rules.options.pits).into());
    loop {
        for pit in game.rules.pits() {
            game.state.pits[pit.index()] = random.random_range(0..=most);
        }
        game.state.pits[from.index()] = handful;
        let events = game.preview(from.into());
        if fits(&events) && !events.iter().any(|event| matches!(event, Event::RoundEnded { .. })) {
            return (game, from);
        }
    }
}

pub struct Sower {
    pub stepper: Stepper,
    /// The child is to say how many are in their store, so neither its plaque nor the parrot tells.
    pub hides_store: bool,
    /// Claiming a pit that is no pasu is a slip.
    pub pasu_is_a_test: bool,
    /// The number last counted aloud, and where.
    counted: Option<(Pit, u8)>,
    /// Where a pasu has just been claimed.
    calf: Option<Pit>,
    /// A finger has come down where the hand is, perhaps to slide on from there.
    is_resting: bool,
}

impl Sower {
    pub fn new(game: Game<Sowing>) -> Sower {
        let stepper = Stepper::new(game);
        Sower {
            stepper,
            hides_store: false,
            pasu_is_a_test: false,
            counted: None,
            calf: None,
            is_resting: false,
        }
    }

    pub fn tagged(&self, tapped: &str) -> Option<Pit> {
        self.stepper.game.rules.pits().find(|&pit| tag(pit) == tapped)
    }

    pub fn tag_at(&self, index: usize) -> String {
        tag(self.stepper.game.rules.pit(index))
    }

    /// The pit to tap now, and what that does. Here a sower's own pasu has to be claimed.
    fn next_touch(&self) -> Option<(Pit, Event)> {
        let walk = self.stepper.walk.as_ref()?;
        match walk.upcoming()? {
            event @ Event::Pasu { pit, to, .. } if to == walk.mover() => Some((pit, event)),
            _ if walk.awaits_touch() => walk.touches().next(),
            _ => None,
        }
    }

    pub fn wanted(&self) -> Option<String> {
        self.next_touch().map(|(pit, _)| tag(pit))
    }

    pub fn has_begun(&self) -> bool {
        self.stepper.walk.as_ref().is_none_or(|walk| walk.shown() > 0)
    }

    pub fn waits_for_pat(&self) -> bool {
        matches!(self.next_touch(), Some((_, Event::Captured { .. })))
    }

    pub fn prompt(&self) -> Line {
        match self.next_touch() {
            Some((_, Event::Lifted { .. })) if self.has_begun() => {
                Line::reminder(msg::COUNTING_RELAY).or(msg::COUNTING_SOW)
            }
            Some((_, Event::Lifted { .. })) => Line::new(msg::COUNTING_LIFT).or(msg::COUNTING_SOW),
            Some((_, Event::Captured { .. })) => Line::reminder(msg::COUNTING_PAT).or(msg::COUNTING_THIS_ONE),
            _ => Line::reminder(msg::COUNTING_SOW),
        }
    }

    pub fn hold(&self, tapped: &str, room: Rect) -> Hold {
        self.tagged(tapped).map_or(Hold::Press, |pit| Hold::Pit(pit.index(), self.layout(room)))
    }

    /// Takes the next step if this is its pit. Otherwise it shows which is, and tells what the slip was.
    pub fn land(&mut self, touched: Pit, host: &mut Host) -> Option<(MistakeKind, u8)> {
        let ((pit, event), walk) = (self.next_touch()?, self.stepper.walk.as_ref()?);
        // As on the ordinary table, reaching for the seeds that are won does as well as the pat.
        let is_step = pit == touched || matches!(event, Event::Captured { pit, .. } if pit == touched);
        self.is_resting = !is_step && touched == walk.anchor;
        if is_step {
            self.step(true, host);
            return None;
        }
        if self.is_resting {
            return None;
        }
        let counted = walk.counted as u8;
        host.show(match event {
            Event::Pasu { .. } => Line::new(msg::COUNTING_LOOK_PASU).or(msg::COUNTING_THIS_ONE),
            _ => Line::new(msg::COUNTING_THIS_ONE),
        });
        match event {
            Event::Pasu { seeds, .. } => Some((MistakeKind::Pasu, seeds)),
            Event::Dropped { .. } => Some((MistakeKind::WrongPit, counted + 1)),
            _ => (counted > 0).then_some((MistakeKind::AfterHandful, counted)),
        }
    }

    /// A tap on the pit that was just lifted puts its seeds back, to be lifted again. Tells whether it did.
    pub fn leave(&mut self, host: &mut Host) -> bool {
        let was_resting = std::mem::take(&mut self.is_resting);
        match self.stepper.lifted().map(|walk| walk.action) {
            Some(action) if was_resting => {
                self.stepper.begin(action);
                host.drop_seed(0);
                return true;
            }
            None if was_resting && self.pasu_is_a_test => {
                let pit = self.stepper.walk.as_ref().map(|walk| walk.anchor);
                let seeds = pit.map_or(0, |pit| self.stepper.seeds.in_pit(pit) as u8);
                host.note(MistakeKind::Numeral, seeds);
                host.say(Line::new(msg::COUNTING_NO_PASU).telling_seeds("count", seeds));
            }
            _ => {}
        }
        false
    }

    /// The table's own reading of a slide. One that passes over a pasu has missed it.
    pub fn taps_of_slide(&self, from: usize, into: usize) -> Vec<String> {
        let Some(walk) = &self.stepper.walk else { return Vec::new() };
        // Only the number of pits matters.
        let layout = self.layout(Rect::ZERO);
        let steps =
            stroke::steps_taken(walk, (from, into), &layout, self.stepper.game.rules.options.direction);
        walk.touches().take(steps).map(|(pit, _)| tag(pit)).collect()
    }

    /// Moves on by one event, with no sound.
    pub fn advance(&mut self) -> Option<Event> {
        let walk = self.stepper.walk.as_mut()?;
        // Once a seed has fallen, the rest cannot be put back.
        walk.logged |= walk.shown() > 0;
        let event = self.stepper.advance()?;
        (self.counted, self.calf) =
            (None, if let Event::Pasu { pit, .. } = event { Some(pit) } else { None });
        Some(event)
    }

    /// Shows one event: counted `aloud`, or briskly with ticks alone.
    pub fn step(&mut self, aloud: bool, host: &mut Host) {
        while self.stepper.walk.as_ref().is_some_and(Walk::goes_on_for_ever) {
            self.stepper.advance();
        }
        let number = self.stepper.walk.as_ref().map_or(0, |walk| walk.counted as u8 + 1);
        let among = self.next_touch().map_or(0, |(pit, _)| self.stepper.seeds.in_pit(pit));
        let Some(event) = self.advance() else { return };
        host.talk.number = None;
        match event {
            Event::Lifted { seeds, .. } if aloud => {
                host.moment.cue(CueKind::Lift);
                host.talk.counts = 0;
                host.say(Line::total(seeds));
            }
            Event::Dropped { pit } if aloud => {
                host.drop_seed(among);
                self.counted = host.count(number).then_some((pit, number));
            }
            Event::Pasu { .. } if aloud => {
                host.cheer(Line::new(msg::SOWING_PASU).or(msg::COUNTING_PRAISE_YES))
            }
            Event::Captured { seeds, .. } if aloud && !self.hides_store => {
                host.cheer(Line::new(msg::COUNTING_WON).telling_seeds("count", seeds));
            }
            Event::Pasu { .. } | Event::Captured { .. } => {
                host.moment.cue(CueKind::Capture);
                host.wait(700);
            }
            Event::RoundEnded { .. } => host.say(Line::new(msg::SOWING_ROUND_OVER)),
            Event::Lifted { .. } | Event::Dropped { .. } | Event::Swept { .. } => {
                host.drop_seed(among);
                host.wait(260);
            }
            _ => host.wait(300),
        }
        if self.stepper.walk.is_none() {
            host.move_on();
        }
    }

    pub fn layout(&self, room: Rect) -> Layout {
        Layout::new(room, self.stepper.game.rules.options.pits)
    }

    pub fn round(&self, pit: Pit, room: Rect) -> Circle {
        let layout = self.layout(room);
        Circle::new(layout.pit(pit), layout.pit_radius())
    }

    /// Every pit. `action` says what tapping one would do.
    pub fn targets(
        &self,
        room: Rect,
        words: Words,
        action: impl Fn(Pit) -> Option<&'static str>,
    ) -> Vec<Target> {
        let target = |pit: Pit| {
            let label = board::label(pit, self.stepper.seeds.in_pit(pit), words);
            let (rect, focus) = (self.layout(room).target(pit), self.round(pit, room));
            Target { tag: tag(pit), rect, focus, label, action: action(pit) }
        };
        self.stepper.game.rules.pits().map(target).collect()
    }

    pub fn store_target(&self, room: Rect, words: Words) -> Target {
        let rect = self.layout(room).store(CHILD);
        let label = say!(words, msg::COUNTING_STORE, count = self.stepper.seeds.stores[CHILD.index()].len());
        Target {
            tag: "store".into(),
            rect,
            focus: Circle::new(rect.center(), rect.width() / 2.0),
            label,
            action: None,
        }
    }

    /// What tapping a pit does for the move under way.
    pub fn action(&self, pit: Pit) -> Option<&'static str> {
        self.next_touch().filter(|&(next, _)| next == pit).map(|(_, event)| match event {
            Event::Lifted { .. } => msg::SOWING_DO_LIFT,
            Event::Dropped { .. } => msg::SOWING_DO_DROP,
            _ => msg::SOWING_DO_PAT,
        })
    }

    /// Lights the pit to go on to. A pasu is for the child to spot, so the light passes over it.
    pub fn draw_glow(&self, canvas: &mut Canvas, room: Rect) {
        let next = self.stepper.walk.as_ref().and_then(|walk| walk.touches().next());
        if let Some((pit, _)) = next {
            art::glow(canvas, pit, self.round(pit, room), 1.6);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, room: Rect) {
        let layout = self.layout(room);
        let (cell, mut seeds) = (layout.cell, self.stepper.seeds.clone());
        board::draw_wood(canvas, &layout);
        for pit in self.stepper.game.rules.pits() {
            let count = seeds.in_pit(pit) as u8;
            art::numeral(canvas, pit, count, (layout.numeral(pit), 0.3 * cell), IVORY, layer::MARKS + 5);
        }
        if self.hides_store {
            let stored = std::mem::take(&mut seeds.stores[CHILD.index()]);
            for (index, name) in stored.into_iter().enumerate() {
                let lie = in_store(index, &layout);
                art::seed(canvas, name, lie.center, 2.0 * lie.radius).moving(Motion::Fly(480));
            }
        } else {
            Seat::all(2).for_each(|seat| {
                board::draw_plaque(canvas, &layout, seat, seeds.stores[seat.index()].len() as u8)
            });
        }
        let holding = if seeds.hand.is_empty() { None } else { self.stepper.walk.as_ref() };
        let palm = holding.map(|walk| draw_palm(canvas, &layout, walk.anchor));
        seeds.draw(canvas, &layout, palm.as_ref());

        if let Some((pit, number)) = self.counted {
            // Between the rows, so as not to be taken for the number of seeds in the pit.
            let at = Point::new(layout.pit(pit).x, layout.centre.y + side(pit.owner()) * 0.07 * cell);
            art::medal(canvas, "counted", number, Circle::new(at, 0.23 * cell), layer::HAND + 5);
        }
        if let Some(at) = self.calf.map(|pit| layout.pit(pit)) {
            let calf =
                canvas.paint(("calf", cell.to_bits()), at, layer::HAND + 6, || friends::calf(1.05 * cell));
            calf.entering(at, 0.1).moving(Motion::Fly(450));
        }
    }

    /// Lights the store that is asked about, and rings the seed that the parrot has counted up to.
    pub fn draw_store_to_count(&self, canvas: &mut Canvas, room: Rect, counted: u8) {
        let layout = self.layout(room);
        art::store_glow(canvas, layout.store(CHILD));
        if let Some(index) = counted.checked_sub(1) {
            art::ring(canvas, "recount", in_store(index.into(), &layout));
        }
    }

    /// Shows which way seeds go, between the rows.
    pub fn draw_arrows(&self, canvas: &mut Canvas, room: Rect) {
        let layout = self.layout(room);
        let arrow = canvas.art(("way", layout.cell.to_bits()), || wood::arrow(0.36 * layout.cell, GLOW));
        let reach = f64::from(layout.per_side) / 2.0 - 0.5;
        for (index, (x, y, degrees)) in
            [(0.0, 0.2, 0.0), (reach, 0.0, -90.0), (0.0, -0.2, 180.0), (-reach, 0.0, 90.0)]
                .into_iter()
                .enumerate()
        {
            let at = layout.centre + Vec2::new(x, y) * layout.cell;
            canvas.put(("way", index), arrow, at, layer::MARKS + 6).turned(degrees);
        }
    }
}

/// The hand lies between the rows, where it hides no seeds, just behind the pit that it has reached.
fn draw_palm(canvas: &mut Canvas, layout: &Layout, reached: Pit) -> Palm {
    let at = Point::new(layout.pit(reached).x - side(reached.owner()) * 0.72 * layout.cell, layout.centre.y);
    let palm = Palm { at, radius: 0.3 * layout.cell, motion: Motion::Glide(220) };
    let hand = canvas.paint(("palm", layout.cell.to_bits()), at, layer::HAND, || wood::hand(palm.radius));
    hand.turned(90.0 * side(reached.owner())).moving(palm.motion.clone());
    palm
}

/// In twos from the top, where up to twelve can be counted.
fn in_store(index: usize, layout: &Layout) -> Circle {
    let store = layout.store(CHILD);
    let offset = Vec2::new(0.34 * ((index % 2) as f64 - 0.5), 0.29 * ((index / 2) as f64 - 2.5));
    Circle::new(store.center() + offset * store.width(), 0.14 * store.width())
}
