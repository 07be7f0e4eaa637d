//! Every game, and any game or set of rules by a name that it has in any language.

use thinnai_core::{GameInfo, Kind, RuleSet, all_games};
use thinnai_text::Language;

use super::game_tile;
use crate::prelude::*;
use crate::{house_rules, names, pictures};

pub struct Find {
    typed: String,
    games: Vec<(&'static GameInfo, Names)>,
    sets: Vec<(Set, Names)>,
}

struct Set {
    name: String,
    rules: RuleSet,
}

/// Each as it [`sounds`].
struct Names(Vec<String>);

impl Names {
    fn have(&self, sound: &str) -> bool {
        self.0.iter().any(|name| name.contains(sound))
    }
}

/// Evens out the ways of writing one name in English letters: Thayam and Daayam, Pallanguzhi and Pallankuli.
fn sounds(name: &str) -> String {
    let plain =
        name.to_lowercase().replace("zh", "l").replace("ee", "i").replace("oo", "u").replace("ow", "au");
    let even = |letter| match letter {
        'g' => 'k',
        'd' => 't',
        'b' => 'p',
        'w' => 'v',
        other => other,
    };
    let mut letters: Vec<char> =
        plain.chars().filter(|&c| c.is_alphanumeric() && c != 'h').map(even).collect();
    letters.dedup();
    letters.into_iter().collect()
}

impl Find {
    pub fn new(cx: &Context) -> Find {
        let (state, languages) = (cx.snapshot(), Language::ALL.map(Words::new));
        let game = |game: &'static GameInfo| {
            let in_language = |words| [names::game(words, game.id), names::other_names(words, game.id)];
            (game, Names(languages.into_iter().flat_map(in_language).map(|name| sounds(&name)).collect()))
        };
        let translated = languages.map(|words| house_rules::every_set(state, words));
        let set = |(place, (name, rules)): (usize, (String, RuleSet))| {
            (Set { name, rules }, Names(translated.iter().map(|sets| sounds(&sets[place].0)).collect()))
        };
        Find {
            typed: String::new(),
            games: all_games().iter().map(game).collect(),
            sets: house_rules::every_set(state, state.words()).into_iter().enumerate().map(set).collect(),
        }
    }

    /// Whether anything has the name.
    fn show_found(&self, page: &Page<Self>, sound: &str) -> bool {
        let games = self.games.iter().filter(|(_, names)| names.have(sound));
        let sets = self.sets.iter().enumerate().filter(|(_, (_, names))| names.have(sound));
        let sets = sets.map(|(place, (set, _))| {
            let rules = set.rules.clone();
            page.tile(format!("set-{place}"), &set.name, |_, cx| cx.go(Route::SetUpWithRules(rules)))
                .picture(pictures::emblematic(page, set.rules.info()))
                .detail(names::game(page.words, set.rules.game()))
        });
        let found: Vec<_> = games.map(|(game, _)| game_tile(page, game)).chain(sets).collect();
        let is_found = !found.is_empty();
        page.tiles(TileLayout::Rows, found);
        is_found
    }
}

impl Screen for Find {
    const KEY: &'static str = "find";

    fn page(&self, page: &Page<Self>) {
        let (words, sound) = (page.words, sounds(&self.typed));
        page.title(say!(words, msg::FIND_TITLE));
        let field =
            Field { label: say!(words, msg::FIND_NAME), value: self.typed.clone(), ..Field::default() };
        page.field("name", field, |find, typed, _| find.typed = typed);
        if !sound.is_empty() {
            if self.show_found(page, &sound) {
                return;
            }
            page.text(say!(words, msg::FIND_NONE));
        }
        for kind in Kind::ALL {
            page.heading(names::kind(words, kind));
            let games = all_games().iter().filter(|game| game.kind == kind);
            page.tiles(TileLayout::Grid, games.map(|game| game_tile(page, game)));
        }
    }
}
