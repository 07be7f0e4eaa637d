//! Looking back over a game, a move at a time or as it was played.

mod better_move;
mod graph;
mod watching;

use kurbo::Size;
use thinnai_computer::live::{Review, TurningPoint, review};
use thinnai_core::{Next, Note, Seat, Session, SetUp};
use thinnai_table::icons::Icon;
use thinnai_table::{Scene, boards, illustrate};
use thinnai_view::{Control, Tile};

use self::better_move::BetterMove;
use self::graph::Graph;
use self::watching::Watching;
use crate::prelude::*;
use crate::reasons::reason;
use crate::set_up::sharing;
use crate::{names, pictures};

const SKIP_BACK: Icon = Icon("M18.5 6L12.5 12L18.5 18M11.5 6L5.5 12L11.5 18");
const LEAP: usize = 10;

/// An outlook below this is called level.
const SLIGHT: f32 = 0.1;

/// The button that looks back over a game, once anything has happened in it.
pub fn review_button<S: Screen>(page: &Page<S>, session: &Session) -> Option<Control> {
    let route = (session.cursor() > 0).then(|| Route::Review(Box::new(session.clone())))?;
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
    whole: Session,
    /// Up to the result. What was played for places afterwards is only watched.
    session: Session,
    /// Which actions are stepped through: not throws, nor passes, unless there is nothing else.
    moves: Vec<usize>,
    /// An index into `moves`.
    shown: usize,
    /// Advice on an unfinished game would be a hint that nobody knows of.
    is_judged: bool,
    review: Option<Review>,
    job: Option<Job>,
    watching: Option<Watching>,
    /// How often a turning point has been opened from the foot of the page.
    jumps: u32,
}

impl Screen for LookBack {
    /// A new key scrolls back up to the board.
    fn key(&self) -> String {
        match (&self.watching, self.jumps) {
            (Some(_), _) => "replay".into(),
            (None, 0) => "review".into(),
            (None, jumps) => format!("review-{jumps}"),
        }
    }

    fn scene(&mut self) -> Option<&mut dyn Scene> {
        Some(&mut self.watching.as_mut()?.table)
    }

    fn back(&mut self, cx: &mut Context) {
        if self.watching.take().is_none() {
            cx.close();
        }
    }

    fn settle(&mut self, cx: &mut Context) {
        self.watch(cx);
        if self.job.is_some() || !self.is_judged {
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
        if self.is_judged {
            page.controls([page.icon_button("try-again", msg::TEACH_REVIEW_TRY_AGAIN, icons::AGAIN, again)]);
        }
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
        page.tool(page.icon_button("replay", msg::REPLAY_RUN, icons::PLAY, move |screen, _| {
            // From the first move or the last, it is the whole game that is wanted.
            let is_midway = (1..screen.moves.len() - 1).contains(&screen.shown);
            screen.watching = Some(Watching::new(&screen.whole, if is_midway { at } else { 0 }));
        }));
        page.footer(step("earlier", msg::TEACH_REVIEW_EARLIER, icons::PREVIOUS, before(1)));
        page.footer(step("later", msg::TEACH_REVIEW_LATER, icons::NEXT, self.shown + 1));
    }
}

impl LookBack {
    pub fn new(whole: Session, cx: &Context) -> LookBack {
        let mut session = whole.clone();
        if let Some(count) = whole.played_on() {
            session.rewind_to(count);
        }
        let mut moves: Vec<_> = (0..session.cursor()).filter(|&index| is_move(&session, index)).collect();
        let is_judged = !moves.is_empty()
            && session.set_up().rules.info().has_choices()
            && (whole.next().is_over() || whole.played_on().is_some());
        if moves.is_empty() {
            moves.extend(0..session.cursor());
        }
        let (review, job, watching) = (None, None, None);
        LookBack {
            id: cx.random(),
            whole,
            session,
            moves,
            shown: 0,
            is_judged,
            review,
            job,
            watching,
            jumps: 0,
        }
    }

    /// The page keeps up with the table, so that pausing shows the same move.
    fn watch(&mut self, cx: &mut Context) {
        let Some(mut watching) = self.watching.take() else { return };
        if !watching.is_paused() {
            watching.go_on(cx);
            self.shown = self.moves.partition_point(|&index| index <= watching.at()).saturating_sub(1);
            watching.caption(cx.words(), self.caption(cx.words(), self.moves[self.shown]));
            self.watching = Some(watching);
        }
    }

    /// Names the move that is the action at `at`, or the first one after it.
    fn caption(&self, words: Words, at: usize) -> String {
        let number = (self.moves.partition_point(|&index| index < at) + 1).min(self.moves.len());
        let name = names::seated(words, &self.session, self.session.mover_of(at).seat().unwrap_or_default());
        say!(words, msg::TEACH_REVIEW_MOVE, number = number, count = self.moves.len(), name = name)
    }

    /// The move being shown, played over and over. At a turning point, the better one is beside it.
    fn board(&self, page: &Page<Self>) {
        let (words, at) = (page.words, self.moves[self.shown]);
        let film = |action: &String| {
            page.picture(("review", self.id, at, action), || {
                pictures::moves(page.state, &rewound(&self.session, at, 0), std::slice::from_ref(action))
            })
        };
        let played = film(&self.session.actions()[at]);
        page.heading(self.caption(words, at));
        let mut points = self.review.iter().flat_map(|review| &review.turning_points);
        let Some(point) = points.find(|point| point.at == at) else {
            return page.plate(played, say!(words, msg::TEACH_REVIEW_BOARD), 230.0);
        };
        let mut played = shown_tile(say!(words, msg::TEACH_REVIEW_PLAYED)).picture(played);
        played.detail =
            point.seeds_lost.map(|seeds| say!(words, msg::TEACH_REVIEW_SEEDS_LOST, seeds = seeds));
        let title = if point.better.perfect { msg::TEACH_REVIEW_BEST } else { msg::TEACH_REVIEW_BETTER };
        let why = say!(words, title, reason = reason(words, point.better.reason));
        let (action, banner) = (point.better.action.clone(), why.clone());
        let better = page.tile("better-move", why, move |screen, cx| {
            cx.open(BetterMove::new(&screen.session, at, action, banner, cx.words()));
        });
        // A long board is too small to read at half a phone's width.
        let layout =
            if self.session.set_up().rules.info().is_sown() { TileLayout::Banner } else { TileLayout::Grid };
        page.tiles(layout, [played, better.picture(film(&point.better.action))]);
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
            let rules = &self.session.set_up().rules;
            let graph = Graph { review, rules, sides, at: after, palette: page.state.palette() };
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
        let badge = page.picture(("turning point", self.id, number), || {
            illustrate(&page.state.look(), Size::new(48.0, 48.0), |canvas| {
                graph::badge(
                    canvas,
                    number,
                    &boards::piece(&self.session.set_up().rules, seat),
                    page.state.palette(),
                )
            })
        });
        let at = point.at;
        let open = move |screen: &mut LookBack, _: &mut Context| {
            screen.shown = screen.moves.partition_point(|&index| index < at).min(screen.moves.len() - 1);
            screen.jumps += 1;
        };
        page.tile(format!("turning-point-{number}"), self.caption(words, at), open)
            .picture(badge)
            .detail(detail)
    }
}
