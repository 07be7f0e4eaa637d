//! The parent's page: who is counting, how each week went, the voice, and any step.

use thinnai_counting::{Activity, Ladder, Record, activity_picture};
use thinnai_view::{Chip, Tile};

use super::{LISTENER, Practised, child, weeks};
use crate::people::{self, People};
use crate::prelude::*;
use crate::voice;

#[derive(Default)]
pub struct GrownUps {
    weeks_ago: u64,
}

impl Screen for GrownUps {
    const KEY: &'static str = "counting-grown-ups";

    fn page(&self, page: &Page<Self>) {
        let (words, own, practised) = (page.words, child(page.state), page.state.read::<Practised>());
        let record = practised.record(own.as_ref());
        page.title(say!(words, msg::COUNTING_GROWN_UPS));
        who(page);
        weeks::show(page, &record, self.weeks_ago, |screen, weeks_ago| screen.weeks_ago = weeks_ago);
        page.paragraph(Tone::Quiet, say!(words, msg::COUNTING_NO_CLAIM));
        voice::settings_for(page, LISTENER);

        for &ladder in Ladder::ALL {
            let offered = record.offered(ladder);
            page.heading(say!(words, ladder.name()));
            page.tiles(
                TileLayout::Rows,
                ladder.steps().iter().map(|&step| step_tile(page, step, offered, &record)),
            );
        }
        let has_a_game =
            practised.of(own.as_ref()).is_some_and(|practice| practice.games.contains_key(&Activity::Game));
        if has_a_game || record.unfinished.is_some() {
            page.controls([page.button("new-game", msg::COUNTING_NEW_GAME, move |_, cx| {
                cx.edit(|practised: &mut Practised| {
                    let practice = practised.of_mut(own.as_ref());
                    practice.games.remove(&Activity::Game);
                    practice.record.unfinished = None;
                });
                cx.reply(Reply::Activity(Activity::Game));
            })]);
        }
    }
}

fn choose_child(cx: &mut Context, id: Option<String>) {
    cx.edit(|practised: &mut Practised| practised.choose(id));
}

fn who(page: &Page<GrownUps>) {
    let (words, chosen, people) = (page.words, child(page.state), page.state.read::<People>());
    let anyone = page
        .chip("anyone", say!(words, msg::COUNTING_ANYONE), chosen.is_none(), |_, cx| choose_child(cx, None));
    let children = people.all().iter().map(|person| {
        let (id, is_chosen) = (person.id.clone(), chosen.as_ref() == Some(person));
        let chip =
            page.chip(format!("child-{id}"), &person.name, is_chosen, |_, cx| choose_child(cx, Some(id)));
        Chip { icon: Some(people::picture(page, person)), ..chip }
    });
    let add = page.chip("add-child", say!(words, msg::COUNTING_ADD_CHILD), false, |_, cx| {
        cx.ask(Route::NewPerson, |_: &mut GrownUps, reply, cx| {
            if let Reply::Person(child) = reply {
                choose_child(cx, child.person);
            }
        });
    });
    let add = Chip { icon: Some(page.icon(icons::PLUS)), ..add };
    page.choice(say!(words, msg::COUNTING_WHO), None, [anyone].into_iter().chain(children).chain([add]));
}

fn step_tile(page: &Page<GrownUps>, step: Activity, offered: Activity, record: &Record) -> Tile {
    let words = page.words;
    let well = record.of(step).filter(|attempt| attempt.went_well()).count();
    let practised = match record.of(step).count() {
        0 => say!(words, msg::COUNTING_NOT_YET),
        count => say!(words, msg::COUNTING_ROUNDS, count = count, well = well),
    };
    let marks = [(record.is_secure(step), msg::COUNTING_SECURE), (step == offered, msg::COUNTING_OFFERED)];
    let marks = marks.into_iter().filter(|&(applies, _)| applies).map(|(_, id)| say!(words, id));
    let tile = page.tile(format!("step-{}", step.key()), say!(words, step.name()), move |_, cx| {
        cx.reply(Reply::Activity(step))
    });
    tile.picture(page.picture(step, || activity_picture(step, &page.state.look())))
        .detail(marks.chain([practised]).collect::<Vec<_>>().join(" · "))
        .selected(step == offered)
}
