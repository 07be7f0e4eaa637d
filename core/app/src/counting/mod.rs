//! Counting mode: its door, its scene, and what it remembers.

mod grown_ups;
mod practised;

use thinnai_counting::{Counting, Request, Round, door_picture};
use thinnai_table::Scene;
use thinnai_text::Language;
use thinnai_view::Tile;

use crate::people::{People, Person};
use crate::prelude::*;
use crate::{pictures, voice};
pub use grown_ups::GrownUps;
use practised::Practised;

pub const DOCUMENTS: &[BackedUp] = &[BackedUp::of::<Practised>()];

/// The seeds of the full game, which one child might win and count.
const MOST_COUNTED: u32 = 70;

/// Counting mode's door on the home screen.
pub fn door<S: Screen>(page: &Page<S>) -> Tile {
    let picture = page.picture("counting-door", || door_picture(&page.state.look(), pictures::TILE));
    let tile = page.tile("counting", say!(page.words, msg::COUNTING_TITLE), |_, cx| cx.go(Route::Counting));
    tile.picture(picture).detail(say!(page.words, msg::COUNTING_ABOUT))
}

/// Whose practice this is, if they have a profile.
fn child(state: Snapshot) -> Option<Person> {
    state.read::<People>().find(state.read::<Practised>().child.as_deref()?).cloned()
}

/// Where the child sits down.
pub struct CountingScreen {
    scene: Counting,
    child: Option<Person>,
    /// What the voice was last made ready for: the language, and whether the phone could speak it.
    prepared: Option<(Language, Option<bool>)>,
    /// A page has been in front, on which the child or the recordings may have changed.
    was_away: bool,
}

impl CountingScreen {
    pub fn new(cx: &mut Context) -> CountingScreen {
        let child = child(cx.snapshot());
        let mut scene = Counting::new(cx.read::<Practised>().of(child.as_ref()), cx.random());
        if let Some(child) = &child {
            scene = scene
                .for_child(child.seat_look(cx.snapshot()).portrait.unwrap_or_default(), child.name.clone());
        }
        scene.allow_for_recordings(voice::recorded_ms(cx));
        CountingScreen { scene, child, prepared: None, was_away: false }
    }

    /// Takes up what was changed on the parent's page.
    fn renew(&mut self, cx: &mut Context) {
        *self = CountingScreen { prepared: self.prepared, ..CountingScreen::new(cx) };
    }

    fn begin(&mut self, reply: Reply, cx: &mut Context) {
        self.renew(cx);
        if let Reply::Step(step) = reply {
            self.scene.begin(step);
        }
    }

    fn serve(&mut self, cx: &mut Context) {
        let (child, at) = (self.child.as_ref(), cx.calendar_ms() / 1000);
        for request in self.scene.take_requests() {
            match request {
                Request::Leave => cx.ask(Route::Gate, |_: &mut Self, _, cx| cx.dismiss()),
                Request::GrownUps => {
                    self.was_away = true;
                    cx.ask(Route::CountingGrownUps, Self::begin);
                }
                Request::Practised(round) => {
                    cx.edit(|practised: &mut Practised| practised.of_mut(child).add(Round { at, ..round }));
                }
                Request::KeepGame(game) => {
                    cx.edit(|practised: &mut Practised| practised.of_mut(child).unfinished = game);
                }
            }
        }
    }
}

impl Screen for CountingScreen {
    const KEY: &'static str = "counting";

    fn scene(&mut self) -> Option<&mut dyn Scene> {
        Some(&mut self.scene)
    }

    fn settle(&mut self, cx: &mut Context) {
        if self.was_away && !cx.is_covered() {
            self.renew(cx);
        }
        self.serve(cx);
        let now = (voice::language(cx.snapshot()), voice::phone_speaks(cx.snapshot()));
        if self.prepared.replace(now) != Some(now) {
            voice::synthesise(cx, MOST_COUNTED);
            if voice::should_offer(cx.snapshot()) && self.scene.step().is_none() {
                self.was_away = true;
                cx.sheet(|_: &CountingScreen, page| voice::offer_sheet(page));
            }
        }
    }

    fn back(&mut self, cx: &mut Context) {
        cx.act(|moment| self.scene.back(moment));
    }
}
