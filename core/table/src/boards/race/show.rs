//! Showing an action beat by beat: dice tumble, pawns walk square by square, and the cut fly home.

use std::collections::VecDeque;

use thinnai_core::engines::race::{Action, Step};
use thinnai_core::{Next, Seat};
use thinnai_view::CueKind;

use super::board::{Effects, RaceBoard};
use super::dice::{FLIPS, TUMBLE_MS};
use super::engines::Posture;
use super::sheet::Jump;
use crate::board::BoardContext;

const HOP_MS: u64 = 170;
const FLIGHT_MS: u64 = 420;
/// Up a ladder, or down a snake.
const RIDE_MS: u64 = 1100;
/// The throw button is deaf for this long after the turn passes.
const DEAF_MS: u64 = 400;
/// How long people have to call on the computer's three top throws.
const CALL_MS: u64 = 2500;

enum Beat {
    /// The dice turn over.
    Flip(usize),
    Land,
    /// The walkers hop to a step, and it may be counted aloud.
    Hop(Step, Option<u32>),
    /// The walker goes from one end of a ladder or snake to the other.
    Ride(Step, Step),
    Cut(Vec<usize>),
    /// What the action came to is shown, with any news.
    Settle(Option<String>),
}

#[derive(Default)]
pub struct Show {
    /// Each with how long it lasts.
    beats: VecDeque<(Beat, u64)>,
    /// When the beat under way ends.
    until: Option<u64>,
    /// How long that beat lasts.
    pub ms: u64,
    pub tumble_ms: u64,
    pub walkers: Vec<usize>,
    /// The ladder or snake that the walker is on.
    pub riding: Option<Jump>,
    /// The pieces that have just been cut.
    pub fliers: Vec<usize>,
}

impl Show {
    pub fn is_over(&self) -> bool {
        self.until.is_none()
    }
}

impl RaceBoard {
    pub(super) fn begin_show(&mut self, action: Action, cx: &mut BoardContext) {
        let Some(seat) = self.position.next.seat() else { return };
        let (view, look) = (cx.view, cx.moment.look);
        let pace = |ms: u64| if view.game.is_handed_over() { ms / 8 } else { look.pace(ms) };
        let counts = view.player(seat).count_aloud && !view.game.is_handed_over();
        let was_carried = self.hand.dropped && !counts;
        let effects = self.advance(action);
        let report = self.report(&effects, seat, &view, view.words(seat, look));

        let mut show = Show { until: Some(cx.moment.now), tumble_ms: pace(TUMBLE_MS), ..Show::default() };
        let Effects { made, movers, cut, .. } = effects;
        if let Action::Throw(_) = action {
            let flip = |flip| if look.reduced_motion { FLIPS } else { flip };
            let each = show.tumble_ms / (FLIPS as u64 + 1);
            show.beats.extend((0..=FLIPS).map(|cx| (Beat::Flip(flip(cx)), each)));
            show.beats.push_back((Beat::Land, 0));
        } else if let Some(made) = made {
            let hop = if counts { FLIGHT_MS } else { pace(HOP_MS) };
            let route = if was_carried { &made.route[made.route.len() - 1..] } else { &made.route[..] };
            let ms = if made.from.is_none() && !was_carried { pace(FLIGHT_MS) } else { hop };
            let count = |number: u32| (counts && made.from.is_some()).then_some(number);
            show.beats.extend(route.iter().zip(1..).map(|(&step, n)| (Beat::Hop(step, count(n)), ms)));
            show.beats.extend(made.jumps_to.map(|end| (Beat::Ride(made.to(), end), pace(RIDE_MS))));
            show.walkers = movers;
        }
        if !cut.is_empty() {
            show.beats.push_back((Beat::Cut(cut), pace(FLIGHT_MS)));
        }
        let awaits_people = view.game.awaits_call() && !view.is_person(seat) && !view.catching_up;
        show.beats.push_back((Beat::Settle(report.news), if awaits_people { CALL_MS } else { 0 }));

        if !view.game.is_handed_over() {
            cx.moment.announce(report.summary);
        }
        if matches!(action, Action::Throw(_)) {
            cx.moment.cue(CueKind::Throw);
        }
        cx.moment.let_go();
        (self.show, self.news) = (show, None);
        self.run_show(cx);
    }

    /// Starts every beat that is due, and says when the next is. None once the show is over.
    pub(super) fn run_show(&mut self, cx: &mut BoardContext) -> Option<u64> {
        while self.show.until? <= cx.moment.now {
            let (beat, ms) = self.show.beats.pop_front().unzip();
            self.show.until = ms.map(|ms| cx.moment.now + ms);
            self.show.ms = ms.unwrap_or(0);
            self.start_beat(beat?, cx);
        }
        self.show.until
    }

    fn start_beat(&mut self, beat: Beat, cx: &mut BoardContext) {
        match beat {
            Beat::Flip(flips) => self.fall.flips = Some(flips),
            Beat::Land => {
                self.fall.flips = None;
                cx.moment.cue(CueKind::Drop);
            }
            Beat::Hop(step, count) => {
                for &index in &self.show.walkers {
                    let piece = &mut self.shown.0[index];
                    piece.stack.step = Some(step);
                    if piece.posture == Posture::Nesting {
                        piece.posture = Posture::Standing;
                    }
                }
                self.show.ms = self.show.ms.min(FLIGHT_MS);
                cx.moment.cue_after(self.show.ms, CueKind::Drop);
                // A counted hop waits for its word, however slowly that was recorded.
                if let Some(count) = count {
                    self.show.until =
                        self.show.until.max(Some(cx.moment.now + cx.moment.count(count, cx.recorded_ms)));
                }
            }
            Beat::Ride(from, to) => {
                self.show.walkers.iter().for_each(|&index| self.shown.0[index].stack.step = Some(to));
                self.show.riding = Some((from.0, to.0));
                cx.moment.cue(if to > from { CueKind::Lift } else { CueKind::Capture });
                cx.moment.cue_after(self.show.ms, CueKind::Drop);
            }
            Beat::Cut(cut) => {
                cut.iter().for_each(|&index| self.shown.0[index].stack = self.pieces.0[index].stack);
                self.show.fliers = cut;
                cx.moment.cue(CueKind::Capture);
            }
            Beat::Settle(news) => {
                let mover: Option<Seat> = self.position.next.seat();
                self.show.riding = None;
                self.show.walkers.clear();
                self.show.fliers.clear();
                self.catch_up();
                self.news = mover.zip(news);
                if matches!(self.position.next, Next::Throw(seat) if Some(seat) != mover) {
                    self.deaf_until = cx.view.acting_person().map(|_| cx.moment.now + DEAF_MS);
                }
            }
        }
    }
}
