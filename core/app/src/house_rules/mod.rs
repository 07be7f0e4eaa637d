//! House rules: a family's own named rule sets, and how they are made, tried, shared and received.

mod editor;
mod fairness;
mod list;
mod sets;
mod sharing;

use thinnai_core::{RuleSet, WellKnown, named_sets};
use thinnai_view::Tile;

pub use self::editor::Editor;
pub use self::list::RuleSetList;
pub use self::sets::differences;
use self::sets::{Named, RuleSets, play_alike, seated_as};
pub use self::sharing::received;
use crate::prelude::*;

pub const DOCUMENTS: &[BackedUp] = &[BackedUp::of::<RuleSets>()];

/// Set-up warns of a game that usually takes this many minutes.
const LONG_MINUTES: u32 = 45;

fn named(words: Words, known: &WellKnown) -> Named {
    Named { name: say!(words, &format!("house-known-{}", known.id)), rules: known.rules() }
}

/// A game's sets with their tags: the one for a newcomer, the usual rules, the other named sets, and then
/// the family's own.
fn offered(state: Snapshot, rules: &RuleSet) -> Vec<(String, Named)> {
    let (words, game) = (state.words(), rules.info());
    let mut offered = vec![(
        "set-usual".to_owned(),
        Named { name: say!(words, msg::HOUSE_USUAL), rules: game.usual_rules() },
    )];
    for known in named_sets().iter().filter(|known| known.game == game.id) {
        let place = if game.newcomers_set() == Some(known) { 0 } else { offered.len() };
        offered.insert(place, (format!("set-{}", known.id), named(words, known)));
    }
    let kept = state.read::<RuleSets>();
    let own = kept.all().iter().filter(|set| set.rules.game() == rules.game()).cloned();
    offered.extend(own.enumerate().map(|(place, set)| (format!("set-{place}"), set)));
    offered
}

/// The sets that come with the app, and then the family's own, by name.
pub fn every_set(state: Snapshot, words: Words) -> Vec<(String, RuleSet)> {
    let (known, own) = (named_sets().iter().map(|known| named(words, known)), state.read::<RuleSets>());
    known.chain(own.all().iter().cloned()).map(|set| (set.name, set.rules)).collect()
}

/// The name of the set that plays like these rules. The family's own name comes first.
pub fn name_of(state: Snapshot, rules: &RuleSet) -> Option<String> {
    offered(state, rules).into_iter().rfind(|(_, set)| play_alike(&set.rules, rules)).map(|(_, set)| set.name)
}

/// The named sets for a game, on its set-up page, each with its usual length for those at the table.
pub fn picker<S: Screen>(page: &Page<S>, rules: &RuleSet, choose: fn(&mut S, RuleSet)) {
    let words = page.words;
    let chips = offered(page.state, rules).into_iter().map(|(tag, set)| {
        let seated = seated_as(&set.rules, rules);
        let minutes =
            seated.usual_minutes().map(|minutes| say!(words, msg::HOUSE_MINUTES, minutes = minutes));
        let label = [set.name].into_iter().chain(minutes).collect::<Vec<_>>().join(" · ");
        page.chip(tag, label, play_alike(&set.rules, rules), move |screen, _| choose(screen, seated))
    });
    page.choice(say!(words, msg::HOUSE_TITLE), None, chips);
    if let Some(minutes @ LONG_MINUTES..) = rules.usual_minutes() {
        page.paragraph(Tone::Quiet, say!(words, msg::HOUSE_LONG, minutes = minutes));
    }
}

/// The buttons that make a set of these rules, try it and share it.
pub fn tools<S: Screen>(page: &Page<S>, rules: &RuleSet, choose: fn(&mut S, RuleSet)) {
    let words = page.words;
    let (to_ask, to_try) = (rules.clone(), rules.clone());
    let name = name_of(page.state, rules).unwrap_or_else(|| sets::plain_name(words, rules));
    let to_share = Named { name, rules: sets::without_seating(rules) };
    let ask = page.icon_button("family-rules", msg::HOUSE_ASK, icons::HOME, move |_, cx| {
        cx.ask(Route::RuleQuestions(to_ask.clone()), move |screen, reply, _| {
            if let Reply::Rules(kept) = reply {
                choose(screen, seated_as(&kept, &to_ask));
            }
        });
    });
    let fair = page.icon_button("fair", msg::HOUSE_FAIR, icons::CHART, |_, cx| fairness::open(cx, to_try));
    let share =
        page.icon_button("share-rules", msg::HOUSE_SHARE, icons::SHARE, |_, cx| sharing::open(cx, to_share));
    page.controls([ask, fair, share]);
}

/// The house rules' door on the home screen.
pub fn door<S: Screen>(page: &Page<S>) -> Tile {
    let door = page.tile("house-rules", say!(page.words, msg::HOUSE_TITLE), |_, cx| cx.go(Route::HouseRules));
    door.detail(say!(page.words, msg::HOUSE_ASK)).picture(page.badge(icons::HOME))
}
