use thinnai_core::{Player, check_name};
use thinnai_text::Language;
use thinnai_view::Tile;

use super::{People, Person, portraits};
use crate::prelude::*;
use crate::set_up::name_too_long;

/// A face that adds somebody to the family, and hands them to `added`.
pub fn add_tile<S: Screen>(
    page: &Page<S>,
    tag: impl Into<String>,
    added: impl FnOnce(&mut S, Player, &mut Context) + Send + 'static,
) -> Tile {
    let add = |_: &mut S, cx: &mut Context| {
        cx.ask(Route::NewPerson, |screen, reply, cx| {
            if let Reply::Person(player) = reply {
                added(screen, player, cx);
            }
        });
    };
    page.tile(tag, say!(page.words, msg::PEOPLE_ADD), add).picture(page.badge(icons::PLUS))
}

pub struct EditPerson {
    person: Person,
    is_new: bool,
}

impl EditPerson {
    /// Somebody new, with a picture that nobody has yet.
    pub fn new(cx: &Context) -> EditPerson {
        let people = cx.read::<People>();
        let users = |id: &str| people.all().iter().filter(|person| person.picture == id).count();
        let picture = portraits::ALL.iter().map(|portrait| portrait.id).min_by_key(|id| users(id));
        let person = Person {
            id: cx.new_id().to_string(),
            picture: picture.unwrap_or_default().into(),
            ..Person::default()
        };
        EditPerson { person, is_new: true }
    }

    pub fn of(person: Person) -> EditPerson {
        EditPerson { person, is_new: false }
    }

    fn is_complete(&self) -> bool {
        !self.person.name.trim().is_empty() && check_name(&self.person.name).is_ok()
    }

    fn save(&mut self, cx: &mut Context) {
        self.person.name = self.person.name.trim().to_owned();
        cx.edit(|people: &mut People| people.put(self.person.clone()));
        cx.reply(Reply::Person(self.person.player()));
    }

    fn remove(&mut self, cx: &mut Context) {
        let removed = cx.edit(|people: &mut People| people.remove(&self.person.id));
        cx.close();
        if let Some(person) = removed {
            let text = say!(cx.words(), msg::PEOPLE_REMOVED, name = person.name.as_str());
            cx.offer(text, say!(cx.words(), msg::APP_UNDO), |cx| {
                cx.edit(|people: &mut People| people.put(person))
            });
        }
    }
}

impl Screen for EditPerson {
    const KEY: &'static str = "person";

    /// Changes to somebody who exists are kept, as settings are.
    fn back(&mut self, cx: &mut Context) {
        if self.is_complete() && !self.is_new { self.save(cx) } else { cx.close() }
    }

    fn page(&self, page: &Page<Self>) {
        let (words, person) = (page.words, &self.person);
        page.title(if self.is_new { say!(words, msg::PEOPLE_ADD) } else { say!(words, msg::PEOPLE_EDIT) });
        let name = Field {
            label: say!(words, msg::SEAT_NAME),
            value: person.name.clone(),
            error: check_name(&person.name).is_err().then(|| name_too_long(words)),
            ..Field::default()
        };
        page.field("name", name, |editor, name, _| editor.person.name = name);

        let tile = |portrait: &'static portraits::Portrait| {
            let choose = |editor: &mut Self, _: &mut Context| editor.person.picture = portrait.id.into();
            page.tile(format!("picture-{}", portrait.id), portrait.name(words), choose)
                .picture(portrait.on(page))
                .selected(portrait.id == person.picture)
        };
        page.tiles(TileLayout::Badges, portraits::ALL.iter().map(tile));

        let chip = |language: Option<Language>| {
            let tag = format!("language-{}", language.map_or("app", Language::tag));
            let name =
                language.map_or_else(|| say!(words, msg::PEOPLE_APP_LANGUAGE), |own| own.own_name().into());
            page.chip(tag, name, language == person.language, move |editor, _| {
                editor.person.language = language
            })
        };
        let languages = [None].into_iter().chain(Language::ALL.map(Some));
        page.choice(say!(words, msg::SETTINGS_LANGUAGE), None, languages.map(chip));
        let label = say!(words, msg::SEAT_SOW_FOR_ME);
        page.switch("sow-for-me", label, None, person.sow_for_me, |editor, on, _| {
            editor.person.sow_for_me = on
        });
        let (label, counts) = (say!(words, msg::SEAT_COUNT_ALOUD), person.count_aloud == Some(true));
        page.switch("count-aloud", label, None, counts, |editor, on, _| editor.person.count_aloud = Some(on));

        if !self.is_new {
            page.tool(page.icon_button("delete", msg::APP_DELETE, icons::DELETE, Self::remove));
        }
        page.footer(page.button("save", msg::PEOPLE_SAVE, Self::save).primary().enabled(self.is_complete()));
    }
}
