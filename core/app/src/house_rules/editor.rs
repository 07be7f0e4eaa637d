//! "How does your family play?": a few questions, one to a page, and then the whole set to name and keep.

use thinnai_computer::study::{Example, trial};
use thinnai_core::{Kind, OptionSpec, RuleSet};
use thinnai_view::Tile;

use super::fairness;
use super::sets::{Named, settled, without_seating};
use crate::prelude::*;
use crate::{lessons, names, option_controls, pictures};

/// What families differ on most comes first; any option not here follows in its declared order.
const ASKED_FIRST: [(Kind, &[&str]); 2] = [
    (Kind::Sowing, &["seeds", "relay", "pasu", "again"]),
    (Kind::Race, &["pawns", "safe", "squares", "enter", "cut-again"]),
];

/// Options that wait under "More rules" even in a game that has few.
const SELDOM_CHANGED: [&str; 1] = ["quiet"];

/// An option, and another's value under which it changes nothing.
const IDLE: [(&str, &str, &str); 3] =
    [("pasu-to", "pasu", "off"), ("refill", "rounds", "1"), ("starter", "rounds", "1")];

const QUESTIONS: usize = 4;

pub struct Editor {
    set: Named,
    /// The stored set that this one replaces.
    old: Option<Named>,
    showing: Showing,
    /// Whether the questions came first, so that Back returns to them.
    asked: bool,
    shows_more: bool,
    /// Whether the starter can win before the other seat has moved.
    unanswered: bool,
    search: Option<(Subject, Job)>,
    example: Option<(Subject, Example)>,
}

/// What a film shows: one option of some rules.
type Subject = (RuleSet, &'static str);

#[derive(Clone, Copy)]
enum Showing {
    Question(usize),
    Whole,
    /// One option, opened from the whole set.
    Option(&'static str),
}

impl Editor {
    /// A new set, starting from these rules.
    pub fn asking(rules: RuleSet) -> Editor {
        let set = Named { name: String::new(), rules };
        Editor { old: None, showing: Showing::Question(0), asked: true, ..Editor::changing(set) }
    }

    pub fn changing(set: Named) -> Editor {
        let (old, unanswered) = (Some(set.clone()), trial::starter_wins_unanswered(&set.rules));
        Editor {
            set,
            old,
            showing: Showing::Whole,
            asked: false,
            shows_more: false,
            unanswered,
            search: None,
            example: None,
        }
    }

    /// The options to ask about, and the rest.
    fn questions(&self) -> (Vec<OptionSpec>, Vec<OptionSpec>) {
        let mut all = settled(&self.set.rules);
        let idle = |option: &OptionSpec| {
            IDLE.iter()
                .any(|&(key, other, value)| key == option.key && self.set.rules.get(other) == Some(value))
        };
        all.retain(|option| option.values.all().len() > 1 && !idle(option));
        let seldom = |option: &OptionSpec| SELDOM_CHANGED.contains(&option.key);
        let kind = self.set.rules.info().kind;
        let is_first = |key| ASKED_FIRST.iter().any(|(of, keys)| *of == kind && keys.contains(&key));
        all.sort_by_key(|option| (seldom(option), !is_first(option.key)));
        let rest = all.split_off(all.iter().filter(|option| !seldom(option)).count().min(QUESTIONS));
        (all, rest)
    }

    fn option(&self) -> Option<OptionSpec> {
        match self.showing {
            Showing::Question(number) => self.questions().0.get(number).cloned(),
            Showing::Option(key) => self.set.rules.specs().into_iter().find(|option| option.key == key),
            Showing::Whole => None,
        }
    }

    fn question(&self, page: &Page<Self>, option: &OptionSpec) {
        let (words, rules) = (page.words, &self.set.rules);
        let (label, next) = match self.showing {
            Showing::Question(number) => {
                let count = self.questions().0.len();
                let label = say!(words, msg::HOUSE_QUESTION, number = number + 1, count = count);
                page.meter(label, (number + 1) as f32 / count as f32);
                (say!(words, msg::LEARN_NEXT), Showing::Question(number + 1))
            }
            _ => (say!(words, msg::HOUSE_DONE), Showing::Whole),
        };
        // The last answer's film stays until the new one is found.
        let film = match self.example.as_ref().filter(|((_, key), _)| *key == option.key) {
            Some((subject, found)) => {
                page.picture(subject, || pictures::moves(page.state, &found.session, &found.actions))
            }
            None => pictures::opening(page, rules),
        };
        page.plate(film, say!(words, msg::HOUSE_FILM), 240.0);
        option_controls::control(page, rules, option, |editor, rules, _| {
            editor.unanswered = trial::starter_wins_unanswered(&rules);
            editor.set.rules = rules;
        });
        if let Some(rule) = lessons::rule_for(rules, option.key, words) {
            page.paragraph(Tone::Quiet, rule);
        }
        page.footer(page.control("next", label, move |editor, _| editor.showing = next).primary());
    }

    fn whole(&self, page: &Page<Self>) {
        let words = page.words;
        page.field("name", self.set.name_field(words), |editor, name, _| editor.set.name = name);
        let row = |option: &OptionSpec| -> Tile {
            let key = option.key;
            let open = move |editor: &mut Editor, _: &mut Context| editor.showing = Showing::Option(key);
            let tile =
                page.tile(format!("ask-{key}"), names::option(words, self.set.rules.info(), key), open);
            tile.detail(names::value(words, key, &option.value))
        };
        let (asked, mut rest) = self.questions();
        let count = rest.len();
        rest.retain(|option| self.shows_more || option.value != option.default);
        page.tiles(TileLayout::Rows, asked.iter().chain(&rest).map(row));

        if self.unanswered {
            page.paragraph(Tone::Warning, say!(words, msg::HOUSE_UNANSWERED));
        }
        let more = (rest.len() < count).then(|| {
            page.icon_button("more", msg::HOUSE_MORE, icons::PLUS, |editor, _| editor.shows_more = true)
        });
        let fair = page.icon_button("fair", msg::HOUSE_FAIR, icons::CHART, |editor, cx| {
            fairness::open(cx, editor.set.rules.clone());
        });
        page.controls(more.into_iter().chain([fair]));
        if let Some(old) = self.old.clone() {
            page.tool(page.icon_button("delete", msg::HOUSE_DELETE, icons::DELETE, |_, cx| {
                old.delete(cx);
                cx.close();
            }));
            page.paragraph(Tone::Quiet, say!(words, msg::HOUSE_BEGUN));
        }
        let keep = page.button("keep", msg::HOUSE_KEEP, Editor::keep);
        page.footer(keep.primary().enabled(self.set.name_fits()));
    }

    fn keep(&mut self, cx: &mut Context) {
        let rules =
            if self.old.is_some() { self.set.rules.clone() } else { without_seating(&self.set.rules) };
        Named { rules: rules.clone(), name: self.set.name.clone() }.keep(self.old.as_ref(), cx);
        cx.reply(Reply::Rules(rules));
    }
}

impl Screen for Editor {
    fn key(&self) -> String {
        self.option().map_or("rule-set".into(), |option| format!("question-{}", option.key))
    }

    fn page(&self, page: &Page<Self>) {
        match self.option() {
            Some(option) => {
                page.title(say!(page.words, msg::HOUSE_ASK));
                self.question(page, &option);
            }
            None => {
                page.title(names::game(page.words, self.set.rules.game()));
                self.whole(page);
            }
        }
    }

    fn settle(&mut self, cx: &mut Context) {
        let Some(option) = self.option() else { return };
        let (rules, subject) = (self.set.rules.clone(), (self.set.rules.clone(), option.key));
        if self.search.as_ref().is_none_or(|(sought, _)| *sought != subject) {
            let job = cx.job(
                move |_| (Example::of(&rules, &option), (rules, option.key)),
                |editor: &mut Editor, (example, subject), _| editor.example = Some((subject, example)),
            );
            self.search = Some((subject, job));
        }
    }

    /// The answers matter more than their film.
    fn job_failed(&mut self, _: &mut Context) {}

    fn back(&mut self, cx: &mut Context) {
        match self.showing {
            Showing::Option(_) => self.showing = Showing::Whole,
            Showing::Question(number) if number > 0 => self.showing = Showing::Question(number - 1),
            Showing::Whole if self.asked => self.showing = Showing::Question(self.questions().0.len() - 1),
            _ => cx.close(),
        }
    }
}
