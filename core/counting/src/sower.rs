//! The table's sowing stepper, as a child meets it: one tap at a time, counted aloud.

use kurbo::{Circle, Point, Rect, Vec2};
use rand::Rng;
use thinnai_core::engines::sowing::{Event, Pit, Sowing};
use thinnai_core::{Game, LiveGame, RuleSet, Seat};
use thinnai_table::boards::sowing::layout::{Layout, side};
pub use thinnai_table::boards::sowing::pit_tag as tag;
use thinnai_table::boards::sowing::seeds::{Palm, Seeds};
use thinnai_table::boards::sowing::stepper::Stepper;
use thinnai_table::boards::sowing::{art as board, walk::Walk};
use thinnai_table::theme::{self, GLOW, IVORY, layer};
use thinnai_table::{Canvas, Motion};
use thinnai_text::{Words, msg, say};
use thinnai_view::CueKind;

use crate::SlipKind;
use crate::art::{self, friends};
use crate::host::Host;
use crate::line::Line;
use crate::tasks::Target;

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

pub struct Sower {
    pub stepper: Stepper,
    /// The number last counted, and where.
    pub counted: Option<(Pit, u8)>,
    /// Where a pasu has just been claimed.
    calf: Option<Pit>,
}

impl Sower {
    pub fn new(game: Game<Sowing>) -> Sower {
        Sower { stepper: Stepper::new(game), counted: None, calf: None }
    }

    /// Scatters up to `most` seeds in each pit, until the engine finds that lifting `handful` from one of
    /// the child's pits does what `fits` asks. That move is begun.
    pub fn dealt(
        mut game: Game<Sowing>,
        (handful, most): (u8, u8),
        random: &mut impl Rng,
        fits: impl Fn(&[Event]) -> bool,
    ) -> Sower {
        loop {
            for pit in game.rules.pits() {
                game.state.pits[pit.index()] = random.random_range(0..=most);
            }
            let from = game.rules.pit(random.random_range(0..game.rules.options.pits).into());
            game.state.pits[from.index()] = handful;
            let events = game.preview(from.into());
            if fits(&events) && !events.iter().any(|event| matches!(event, Event::RoundEnded { .. })) {
                let mut sower = Sower::new(game);
                sower.stepper.begin(from.into());
                return sower;
            }
        }
    }

    pub fn tagged(&self, tapped: &str) -> Option<Pit> {
        self.stepper.game.rules.pits().find(|&pit| tag(pit) == tapped)
    }

    /// The pit to tap now, and what that does. Here a sower's own pasu has to be claimed.
    pub fn next_touch(&self) -> Option<(Pit, Event)> {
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

    pub fn pasu_waits(&self) -> bool {
        matches!(self.next_touch(), Some((_, Event::Pasu { .. })))
    }

    pub fn prompt(&self) -> Line {
        let begun = self.stepper.walk.as_ref().is_some_and(|walk| walk.shown() > 0);
        match self.next_touch() {
            Some((_, Event::Lifted { .. })) if begun => Line::new(msg::COUNTING_RELAY),
            Some((_, Event::Lifted { .. })) => Line::new(msg::COUNTING_LIFT),
            Some((_, Event::Captured { .. })) => Line::new(msg::COUNTING_PAT),
            _ => Line::quiet(msg::COUNTING_SOW),
        }
    }

    /// Takes the next step if this is its pit, and otherwise shows which is.
    pub fn tap(&mut self, tapped: &str, host: &mut Host) {
        let (Some((pit, event)), Some(walk)) = (self.next_touch(), &self.stepper.walk) else { return };
        if tag(pit) == tapped {
            return self.step(true, host);
        }
        let counted = walk.counted as u8;
        match event {
            Event::Pasu { seeds, .. } => {
                host.note(SlipKind::Pasu, seeds);
                return host.show(Line::new(msg::COUNTING_LOOK_PASU));
            }
            Event::Dropped { .. } => host.note(SlipKind::WrongPit, counted + 1),
            _ if counted > 0 => host.note(SlipKind::AfterHandful, counted),
            _ => {}
        }
        host.show(Line::new(msg::COUNTING_THIS_ONE));
    }

    /// Moves on by one event, and marks what it counted or claimed.
    pub fn advance(&mut self) -> Option<Event> {
        let counted = self.stepper.walk.as_ref()?.counted as u8;
        let event = self.stepper.advance()?;
        (self.counted, self.calf) = match event {
            Event::Dropped { pit } => (Some((pit, counted + 1)), None),
            Event::Pasu { pit, .. } => (None, Some(pit)),
            _ => (None, None),
        };
        Some(event)
    }

    /// Shows one event: counted `aloud`, or briskly with ticks alone.
    pub fn step(&mut self, aloud: bool, host: &mut Host) {
        while self.stepper.walk.as_ref().is_some_and(Walk::goes_on_for_ever) {
            self.stepper.advance();
        }
        let Some(event) = self.advance() else { return };
        host.talk.number = None;
        match (event, self.counted) {
            (Event::Lifted { seeds, .. }, _) if aloud => {
                host.moment.cue(CueKind::Lift);
                host.say(Line::seeds(seeds));
            }
            (_, Some((_, number))) if aloud => host.count(number),
            (Event::Pasu { .. }, _) if aloud => host.cheer(Line::new(msg::SOWING_PASU)),
            (Event::Captured { seeds, .. }, _) if aloud => {
                host.cheer(Line::new(msg::COUNTING_WON).with("count", seeds))
            }
            (Event::Pasu { .. } | Event::Captured { .. }, _) => {
                host.moment.cue(CueKind::Capture);
                host.wait(700);
            }
            (Event::RoundEnded { .. }, _) => host.say(Line::new(msg::SOWING_ROUND_OVER)),
            (Event::Lifted { .. } | Event::Dropped { .. } | Event::Swept { .. }, _) => {
                host.moment.cue(CueKind::Drop);
                host.wait(260);
            }
            _ => host.wait(300),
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
    pub fn places(
        &self,
        room: Rect,
        words: Words,
        action: impl Fn(Pit) -> Option<&'static str>,
    ) -> Vec<Target> {
        let place = |pit: Pit| {
            let id = if pit.owner() == CHILD { msg::COUNTING_NEAR_PIT } else { msg::COUNTING_FAR_PIT };
            let label = say!(words, id, number = pit.number(), count = self.stepper.seeds.in_pit(pit));
            let (rect, focus) = (self.layout(room).target(pit), self.round(pit, room));
            Target { tag: tag(pit), rect, focus, label, action: action(pit) }
        };
        self.stepper.game.rules.pits().map(place).collect()
    }

    /// What tapping a pit does for the move under way.
    pub fn action(&self, pit: Pit) -> Option<&'static str> {
        self.next_touch().filter(|&(next, _)| next == pit).map(|(_, event)| match event {
            Event::Lifted { .. } => msg::SOWING_DO_LIFT,
            Event::Dropped { .. } => msg::SOWING_DO_DROP,
            _ => msg::SOWING_DO_PAT,
        })
    }

    /// Lights the pit to tap next. A pasu is for the child to spot.
    pub fn draw_glow(&self, canvas: &mut Canvas, room: Rect) {
        if !self.pasu_waits()
            && let Some((pit, _)) = self.next_touch()
        {
            art::glow(canvas, pit, self.round(pit, room), 1.6);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, room: Rect) {
        self.draw_with(&self.stepper.seeds, canvas, room);
    }

    /// Draws only these of the seeds, for a task that lays the others out itself.
    pub fn draw_with(&self, seeds: &Seeds, canvas: &mut Canvas, room: Rect) {
        let layout = self.layout(room);
        let (cell, size) = (layout.cell, (layout.per_side, layout.cell.to_bits()));
        canvas
            .paint(("board", size), layout.centre, layer::BOARD, || board::board(&layout))
            .moving(Motion::Snap);
        for pit in self.stepper.game.rules.pits() {
            let count = self.stepper.seeds.in_pit(pit) as u8;
            art::numeral(canvas, pit, count, (layout.numeral(pit), 0.3 * cell), IVORY, layer::MARKS + 5);
        }
        for seat in Seat::all(2) {
            let (at, count) =
                (layout.store_numeral(seat), self.stepper.seeds.stores[seat.index()].len() as u8);
            canvas.paint(("plaque", seat, size), at, layer::MARKS, || board::store_plaque(seat, cell));
            art::numeral(
                canvas,
                seat,
                count,
                (at, 0.38 * cell),
                theme::on_seat_colour(seat),
                layer::MARKS + 5,
            );
        }
        let holding = if self.stepper.seeds.hand.is_empty() { None } else { self.stepper.walk.as_ref() };
        let palm = holding.map(|walk| draw_palm(canvas, &layout, walk.anchor));
        seeds.draw(canvas, &layout, palm.as_ref());

        if let Some((pit, number)) = self.counted {
            // Between the rows, so as not to be taken for the number of seeds in the pit.
            let at = Point::new(layout.pit(pit).x, layout.centre.y + side(pit.owner()) * 0.07 * cell);
            art::medal(canvas, "counted", number, Circle::new(at, 0.23 * cell), layer::HAND + 5);
        }
        if let Some(at) = self.calf.map(|pit| layout.pit(pit)) {
            let calf = canvas.paint(("calf", size), at, layer::HAND + 6, || friends::calf(1.05 * cell));
            calf.entering(at, 0.1).moving(Motion::Fly(450));
        }
    }

    /// Shows which way seeds go, between the rows.
    pub fn draw_arrows(&self, canvas: &mut Canvas, room: Rect) {
        let layout = self.layout(room);
        let arrow = canvas.art(("way", layout.cell.to_bits()), || board::arrow(0.36 * layout.cell, GLOW));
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
    let hand = canvas.paint(("palm", layout.cell.to_bits()), at, layer::HAND, || board::hand(palm.radius));
    hand.turned(90.0 * side(reached.owner())).moving(palm.motion.clone());
    palm
}
