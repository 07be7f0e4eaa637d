//! Looking back over a game, a move at a time.

mod better_move;
mod graph;

use kurbo::Size;
use thinnai_computer::live::{Review, TurningPoint, review};
use thinnai_core::{Next, Note, Seat, Session, SetUp};
use thinnai_table::icons::Icon;
use thinnai_table::illustrate;
use thinnai_view::{Control, Tile};

use self::better_move::BetterMove;
use self::graph::Graph;
use crate::prelude::*;
use crate::reasons::reason;
use crate::set_up::sharing;
use crate::{names, pictures};

const SKIP_BACK: Icon = Icon("M18.5 6L12.5 12L18.5 18M11.5 6L5.5 12L11.5 18");
const LEAP: usize = 10;

/// An outlook below this is called level.
const SLIGHT: f32 = 0.1;

/// The button that opens the review of a finished game.
pub fn review_button<S: Screen>(page: &Page<S>, session: &Session) -> Option<Control> {
    let mut decided = session.clone();
    // What was played for places afterwards is no part of the result.
    if let Some(count) = session.played_on() {
        decided.rewind_to(count);
    }
    let has_moves = (0..decided.cursor()).any(|index| is_move(&decided, index));
    if !has_moves || !session.set_up().rules.info().has_choices() {
        return None;
    }
    let route = Route::Review(Box::new(decided));
    Some(page.icon_button("review", msg::TEACH_REVIEW, icons::CHART, |_, cx| cx.go(route)))
}

fn is_move(session: &Session, index: usize) -> bool {
    matches!(session.mover_of(index), Next::Choose(_)) && session.actions()[index] != "pass"
}

/// The game as it stood after `count` actions, with throws still to come that nobody has seen.
fn rewound(session: &Session, count: usize, seed: u64) -> Session {
    let mut earlier = sharing::again(session, SetUp { seed, ..session.set_up().clone() });
    for action in &session.actions()[..count] {
        earlier.play(action).expect("it was legal before");
    }
    earlier
}

/// Starts a new game from a moment of an old one, which is kept as it is.
fn try_again(cx: &mut Context, session: &Session, count: usize) {
    let mut again = rewound(session, count, cx.random());
    again.note(Note::TakeBack);
    for seat in Seat::all(session.live().seats()).filter(|&seat| session.has_changed_hands(seat)) {
        again.note(Note::SeatChange(seat));
    }
    cx.start_game(again);
}

pub struct LookBack {
    /// Keeps one review's pictures apart from another's.
    id: u64,
    session: Session,
    /// Which actions are stepped through: not throws, nor passes.
    moves: Vec<usize>,
    /// An index into `moves`.
    shown: usize,
    review: Option<Review>,
    job: Option<Job>,
}

impl Screen for LookBack {
    const KEY: &'static str = "review";

    fn settle(&mut self, cx: &mut Context) {
        if self.job.is_some() {
            return;
        }
        let (opening, actions) = (self.session.live_at(0), self.session.actions().to_vec());
        let players = &self.session.set_up().players;
        let people =
            Seat::all(players.len()).filter(|seat| players[seat.index()].computer.is_none()).collect();
        self.job = Some(cx.job(
            move |progress| {
                review(&opening, &actions, people, progress.stop_flag(), &|share| progress.report(share))
            },
            |screen: &mut LookBack, review, cx| match review {
                Ok(review) => screen.review = Some(review),
                Err(_) => screen.job_failed(cx),
            },
        ));
    }

    fn page(&self, page: &Page<Self>) {
        let (words, at) = (page.words, self.moves[self.shown]);
        page.title(say!(words, msg::TEACH_REVIEW));
        self.board(page);
        match (&self.review, &self.job) {
            (Some(review), _) => self.findings(page, review),
            (None, Some(job)) => page.progress(say!(words, msg::TEACH_REVIEW_WORKING), job),
            (None, None) => {}
        }
        let again = move |screen: &mut LookBack, cx: &mut Context| try_again(cx, &screen.session, at);
        let again = page.icon_button("try-again", msg::TEACH_REVIEW_TRY_AGAIN, icons::AGAIN, again);
        page.controls([again]);
        if let Some(review) = &self.review {
            self.turning_points(page, review);
        }

        let step = |tag: &str, label: &str, icon: Icon, to: usize| {
            let to = to.min(self.moves.len() - 1);
            let go = move |screen: &mut LookBack, _: &mut Context| screen.shown = to;
            page.icon_button(tag, label, icon, go).enabled(to != self.shown)
        };
        let before = |moves: usize| self.shown.saturating_sub(moves);
        if self.moves.len() > 2 * LEAP {
            page.tool(step("much-earlier", msg::TEACH_REVIEW_MUCH_EARLIER, SKIP_BACK, before(LEAP)));
            page.tool(step("much-later", msg::TEACH_REVIEW_MUCH_LATER, icons::SKIP, self.shown + LEAP));
        }
        page.footer(step("earlier", msg::TEACH_REVIEW_EARLIER, icons::PREVIOUS, before(1)));
        page.footer(step("later", msg::TEACH_REVIEW_LATER, icons::NEXT, self.shown + 1));
    }
}

impl LookBack {
    pub fn new(session: Session, cx: &Context) -> LookBack {
        let moves = (0..session.cursor()).filter(|&index| is_move(&session, index)).collect();
        LookBack { id: cx.random(), session, moves, shown: 0, review: None, job: None }
    }

    /// Names the move that is the action at `at`, or the first one after it.
    fn caption(&self, words: Words, at: usize) -> String {
        let number = (self.moves.partition_point(|&index| index < at) + 1).min(self.moves.len());
        let name = names::seated(words, &self.session, self.session.mover_of(at).seat().unwrap_or_default());
        say!(words, msg::TEACH_REVIEW_MOVE, number = number, count = self.moves.len(), name = name)
    }

    /// The move being shown, played over and over.
    fn board(&self, page: &Page<Self>) {
        let at = self.moves[self.shown];
        let board = page.picture(("review", self.id, at), || {
            pictures::moves(page.state, &rewound(&self.session, at, 0), &self.session.actions()[at..=at])
        });
        page.plate(board, say!(page.words, msg::TEACH_REVIEW_BOARD), 230.0);
        page.heading(self.caption(page.words, at));
    }

    fn findings(&self, page: &Page<Self>, review: &Review) {
        let (words, game, after) = (page.words, self.session.live(), self.moves[self.shown] + 1);
        let sides: Vec<Seat> =
            Seat::all(game.seats()).filter(|&seat| game.side(seat).iter().next() == Some(seat)).collect();
        let moment = &review.moments[after];
        let outlook = |seat: &Seat| moment.outlook[seat.index()];
        let leader = sides.iter().copied().max_by(|one, other| outlook(one).total_cmp(&outlook(other)));
        let standing = match leader.filter(|seat| outlook(seat) >= SLIGHT) {
            Some(seat) => {
                say!(words, msg::TEACH_REVIEW_AHEAD, name = names::seated(words, &self.session, seat))
            }
            None => say!(words, msg::TEACH_REVIEW_LEVEL),
        };
        let graph = page.picture(("graph", self.id, after), || {
            let graph = Graph { review, sides, at: after, palette: page.state.palette() };
            illustrate(&page.state.look(), graph::SIZE, |canvas| graph.draw(canvas))
        });
        page.plate(graph, say!(words, msg::TEACH_REVIEW_GRAPH), 130.0);
        page.text(standing);
        if moment.perfect {
            page.text(say!(words, msg::TEACH_REVIEW_PERFECT));
        }
    }

    fn turning_points(&self, page: &Page<Self>, review: &Review) {
        page.heading(say!(page.words, msg::TEACH_REVIEW_TURNING_POINTS));
        if review.turning_points.is_empty() {
            page.paragraph(Tone::Quiet, say!(page.words, msg::TEACH_REVIEW_NO_TURNING_POINTS));
        }
        let tiles =
            review.turning_points.iter().enumerate().map(|(index, point)| self.tile(page, index + 1, point));
        page.tiles(TileLayout::Rows, tiles);
    }

    fn tile(&self, page: &Page<Self>, number: usize, point: &TurningPoint) -> Tile {
        let (words, seat) = (page.words, point.seat);
        let detail = match point.seeds_lost {
            Some(seeds) => say!(words, msg::TEACH_REVIEW_SEEDS_LOST, seeds = seeds),
            None => say!(words, msg::TEACH_REVIEW_COULD_BE_BETTER),
        };
        let badge = page.picture(("turning point", number, seat), || {
            illustrate(&page.state.look(), Size::new(48.0, 48.0), |canvas| {
                graph::badge(canvas, number, seat, page.state.palette())
            })
        });
        let (at, better) = (point.at, point.better.clone());
        let open = move |screen: &mut LookBack, cx: &mut Context| {
            screen.shown = screen.moves.partition_point(|&index| index < at).min(screen.moves.len() - 1);
            let title = if better.perfect { msg::TEACH_REVIEW_BEST } else { msg::TEACH_REVIEW_BETTER };
            let banner = say!(cx.words(), title, reason = reason(cx.words(), better.reason));
            cx.open(BetterMove::new(&screen.session, at, better.action, banner, cx.words()));
        };
        page.tile(format!("turning-point-{number}"), self.caption(words, at), open)
            .picture(badge)
            .detail(detail)
    }
}
