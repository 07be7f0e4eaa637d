//! Counting mode: its door, its scene, and what it remembers. Every way out of it is through the gate.

mod games;
mod grown_ups;
mod practised;
mod weeks;

use thinnai_counting::{Child, Clip, CountingMode, Event, Face, door_picture};
use thinnai_table::Scene;
use thinnai_text::Language;
use thinnai_view::Tile;

use crate::people::{People, Person};
use crate::prelude::*;
use crate::voice::Listener;
use crate::{pictures, voice};
use games::Games;
pub use grown_ups::GrownUps;
use practised::Practised;

pub const DOCUMENTS: &[BackedUp] = &[BackedUp::of::<Practised>()];

/// The seeds of the full game, which one child might win and count.
const MOST_COUNTED: u32 = 70;

/// The child who is counting. One with no profile shares the phone's counting language.
const LISTENER: Listener = Listener {
    language: |state| own_language(state).unwrap_or_else(|| voice::language(state)),
    chosen: |state| own_language(state).or((Listener::EVERYONE.chosen)(state)),
    choose: |cx, language| match child(cx.snapshot()) {
        None => (Listener::EVERYONE.choose)(cx, language),
        Some(child) => {
            let language = language.unwrap_or(cx.words().language);
            cx.edit(|practised: &mut Practised| practised.of_mut(Some(&child)).language = Some(language));
        }
    },
};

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

fn own_language(state: Snapshot) -> Option<Language> {
    let child = child(state)?;
    state.read::<Practised>().of(Some(&child)).and_then(|practice| practice.language).or(child.language)
}

/// Everybody who counts on this phone. Whoever has no profile is among them once they have practised.
fn family(state: Snapshot) -> Vec<Option<Person>> {
    let (people, practised) = (state.read::<People>(), state.read::<Practised>());
    let own = child(state);
    let counts = |person: &&Person| practised.of(Some(person)).is_some() || own.as_ref() == Some(person);
    let mut family: Vec<_> = people.all().iter().filter(counts).cloned().map(Some).collect();
    if !family.is_empty()
        && (own.is_none() || practised.of(None).is_some_and(|anyone| !anyone.record.is_empty()))
    {
        family.push(None);
    }
    family
}

/// Where the child sits down.
pub struct CountingScreen {
    scene: CountingMode,
    child: Option<Person>,
    family: Vec<Option<Person>>,
    games: Games,
    /// What the voice was last made ready for: the language, and whether the phone could speak it.
    prepared: Option<(Language, Option<bool>)>,
    /// A page has been in front, on which the child or the recordings may have changed.
    was_away: bool,
}

impl CountingScreen {
    pub fn new(cx: &mut Context) -> CountingScreen {
        let mut screen = CountingScreen::for_the_chosen_child(cx);
        screen.scene.ask_who();
        screen
    }

    fn for_the_chosen_child(cx: &mut Context) -> CountingScreen {
        let (state, practised) = (cx.snapshot(), cx.read::<Practised>());
        let (child, family) = (child(state), family(state));
        let games = Games::open(practised.of(child.as_ref()), cx);
        let mut counter = Child::new(practised.record(child.as_ref()));
        counter.player = child.as_ref().map(Person::player).unwrap_or_default();
        counter.games = games.sessions();

        let face = |person: &Option<Person>| match person {
            Some(person) => {
                Face::new(person.seat_look(state).portrait.unwrap_or_default(), person.name.clone())
            }
            None => Face::anyone(say!(state.words(), msg::COUNTING_ANYONE)),
        };
        let mut scene = CountingMode::new(counter, state.calendar_seconds(), cx.random());
        scene.show_family(
            family.iter().map(face).collect(),
            family.iter().position(|person| *person == child),
        );
        scene.speak_with(voice::voice_for(state, (LISTENER.language)(state)));
        CountingScreen { scene, child, family, games, prepared: None, was_away: false }
    }

    /// Takes up another child, or what was changed on the parent's page.
    fn renew(&mut self, cx: &mut Context) {
        *self = CountingScreen { prepared: self.prepared, ..CountingScreen::for_the_chosen_child(cx) };
    }

    fn open_grown_ups(&mut self, _: Reply, cx: &mut Context) {
        self.was_away = true;
        cx.ask(Route::CountingGrownUps, |screen: &mut Self, reply, cx| {
            screen.renew(cx);
            if let Reply::Activity(activity) = reply {
                screen.scene.begin(activity);
            }
        });
    }

    fn serve(&mut self, event: Event, cx: &mut Context) {
        let (child, now) = (self.child.as_ref(), cx.snapshot().calendar_seconds());
        match event {
            Event::Leave => cx.ask(Route::Gate, |_: &mut Self, _, cx| cx.dismiss()),
            Event::GrownUps => cx.ask(Route::Gate, Self::open_grown_ups),
            Event::Picked(face) => {
                let id = self.family.get(face).cloned().flatten().map(|person| person.id);
                cx.edit(|practised: &mut Practised| practised.choose(id));
                self.renew(cx);
            }
            Event::Tried(mut attempt) => {
                // The scene's clock may have stood still while the phone slept.
                attempt.at = now;
                cx.edit(|practised: &mut Practised| practised.of_mut(child).record.add(attempt));
            }
            Event::Spent(seconds) => {
                cx.edit(|practised: &mut Practised| practised.of_mut(child).record.add_time(now, seconds));
            }
            Event::Played(activity, session) => self.games.keep(activity, *session, child, cx),
            Event::Say(said) => voice::say(cx, (LISTENER.language)(cx.snapshot()), &said),
            _ => {}
        }
    }

    fn prepare_voice(&mut self, cx: &mut Context) {
        let language = (LISTENER.language)(cx.snapshot());
        let now = (language, cx.snapshot().speaks(language));
        if self.prepared.replace(now) == Some(now) {
            return;
        }
        self.scene.speak_with(voice::voice_for(cx.snapshot(), language));
        voice::synthesise(cx, language, MOST_COUNTED);
        let needed = Clip::numbers().chain(Clip::prompts());
        if voice::should_offer(cx.snapshot(), language, needed) && self.scene.activity().is_none() {
            self.was_away = true;
            cx.sheet(|_: &CountingScreen, page| voice::offer_sheet(page, LISTENER));
        }
    }
}

impl Screen for CountingScreen {
    const KEY: &'static str = "counting";

    fn scene(&mut self) -> Option<&mut dyn Scene> {
        Some(&mut self.scene)
    }

    fn settle(&mut self, cx: &mut Context) {
        // A notice's button would be a way round the gate.
        cx.shell.notice.take_if(|notice| notice.offer.is_some());
        if self.was_away && !cx.is_covered() {
            self.renew(cx);
        }
        for event in self.scene.take_events() {
            self.serve(event, cx);
        }
        self.prepare_voice(cx);
    }

    fn back(&mut self, cx: &mut Context) {
        cx.act(|moment| self.scene.back(moment));
    }
}
