//! `thinnai games`, and the help that comes from the declared options.

use std::io::Write;

use anyhow::Result;
use thinnai_core::{Family, Kind, OptionSpec, RuleSet, Values, all_games, named_sets};

#[derive(clap::Args)]
pub struct Arguments {
    /// Show this game's rules and how to write its actions
    game: Option<String>,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    let text = match &arguments.game {
        Some(game) => page(&RuleSet::usual(game)?),
        None => summary(),
    };
    Ok(writeln!(out, "{text}")?)
}

pub fn summary() -> String {
    let row = |kind: Kind| {
        let ids: Vec<_> = all_games().iter().filter(|game| game.kind == kind).map(|game| game.id).collect();
        format!("  {kind:<10}{}\n", ids.join(", "))
    };
    format!("Games:\n{}\n`thinnai games GAME` lists a game's rules.", Kind::ALL.map(row).concat())
}

/// Every game's page.
pub fn manual() -> String {
    let pages = all_games().iter().filter_map(|game| RuleSet::usual(game.id).ok()).map(|rules| page(&rules));
    pages.collect::<Vec<_>>().join("\n\n")
}

fn page(rules: &RuleSet) -> String {
    let mut lines = vec![rules.game().to_owned(), format!("  {:<26}Values", "Rule and default")];
    for ((key, default), option) in rules.values().zip(widest(rules).specs()) {
        lines.push(format!("  {:<26}{}", format!("{key}={default}"), option.values));
    }
    lines.extend(minutes(rules).map(|minutes| format!("  Usual length: {minutes}")));
    for set in named_sets().iter().filter(|set| set.game == rules.game()) {
        let flags: String = set.changes.iter().map(|(key, value)| format!(" --rule {key}={value}")).collect();
        lines.push(format!("  Well-known set, {}:{flags}", set.id));
        lines.extend(minutes(&set.rules()).map(|minutes| format!("    {minutes}")));
    }
    lines.push(format!("  Actions: {}", notation(rules)));
    lines.join("\n")
}

/// The rules under which each option has the most values, since one option can rule out another's.
fn widest(rules: &RuleSet) -> RuleSet {
    let words = |option: &OptionSpec| {
        if let Values::Words(words) = &option.values { words.clone() } else { Vec::new() }
    };
    let breadth = |rules: &RuleSet| rules.specs().iter().flat_map(words).count();
    let mut widest = rules.changing("players", "4").unwrap_or_else(|_| rules.clone());
    loop {
        let changes = widest
            .specs()
            .into_iter()
            .flat_map(|option| words(&option).into_iter().map(move |word| (option.key, word)));
        let mut changed = changes.filter_map(|(key, word)| widest.changing(key, word).ok());
        match changed.find(|changed| breadth(changed) > breadth(&widest)) {
            Some(wider) => widest = wider,
            None => return widest,
        }
    }
}

fn minutes(rules: &RuleSet) -> Option<String> {
    let at_table = |players| rules.changing("players", players).ok()?.usual_minutes();
    match at_table("2").zip(at_table("4")) {
        Some((two, four)) => Some(format!("about {two} min for two, {four} for four")),
        None => rules.usual_minutes().map(|minutes| format!("about {minutes} min")),
    }
}

/// How a game's actions are written.
pub fn notation(rules: &RuleSet) -> &'static str {
    match rules.info().family() {
        Family::Sowing => "a3 lifts and sows that pit",
        Family::Hunt => "7 places a goat, 7-6 steps, 1x6 jumps",
        Family::Mills => "d2 places, d2-d3 moves, xd2 removes; d2xb6 places and removes",
        Family::ThreeInARow => "a1 places, a1-b2 moves",
        Family::Soldiers => "c4-c5 steps, c4xc6 jumps, +c5 puts a soldier back, pass declines",
        Family::Thayam | Family::ChowkaBara { .. } | Family::Dayakattai => {
            match (rules.get("enter") == Some("home"), rules.get("gatti") == Some("on")) {
                (true, true) => {
                    "t3 is a throw, 12+3 moves from step 12, 18&2 bonds a pair, 18++4 moves it; keep, void, pass"
                }
                (true, false) => "t3 is a throw, 12+3 moves from step 12; keep, void, pass",
                (false, true) => {
                    "t3 is a throw, in brings a pawn in, 12+3 moves, 18&2 bonds a pair, 18++4 moves it; pass"
                }
                (false, false) => "t3 is a throw, in brings a pawn in, 12+3 moves from step 12; pass",
            }
        }
        Family::Pagade | Family::Chausar => {
            "t3 or t3-6 is a throw, 12+3 moves from step 12, 12++4 moves a pair; pass"
        }
        Family::Birds => "t2 or t1-1 is a throw, 13+2 moves the bird on step 13; pass",
        Family::Ladders => "t3 is a throw, 12+3 moves from square 12, 0+1 starts; pass",
    }
}
