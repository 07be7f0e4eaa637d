//! Controls for a game's declared options. They offer only what can be played.

use thinnai_core::{OptionSpec, RuleSet, Values};

use crate::names;
use crate::prelude::*;

/// A range with no more values than this is shown whole.
const MOST_CHIPS: u32 = 4;

/// One option, tagged `rule-KEY` if it is a switch, and else `rule-KEY-VALUE` or `rule-KEY-less` and `-more`.
/// A last number that has a name is a switch, `rule-KEY-NUMBER`. An option with a single possible value shows nothing.
pub fn control<S: Screen>(
    page: &Page<S>,
    rules: &RuleSet,
    option: &OptionSpec,
    chosen: fn(&mut S, RuleSet, &mut Context),
) {
    let (key, words) = (option.key, page.words);
    let (tag, label, help) = (
        format!("rule-{key}"),
        names::option(words, rules.info(), key),
        names::option_help(words, rules.info(), key),
    );
    let rules = rules.clone();
    let set = move |screen: &mut S, value: &str, cx: &mut Context| {
        if let Ok(changed) = rules.changing(key, value) {
            chosen(screen, changed, cx);
        }
    };
    let all = option.values.all();
    match option.values {
        _ if all.len() < 2 => {}
        Values::Range { min, max } if max - min >= MOST_CHIPS => {
            let value = option.value.parse().unwrap_or(min);
            let has_named_end = names::has_own_name(words, key, max);
            let is_at_named_end = has_named_end && value == max;
            if !is_at_named_end {
                let set = set.clone();
                page.counter(&tag, &label, help.clone(), value, min..=max, move |screen, n, cx| {
                    set(screen, &n.to_string(), cx)
                });
            }
            if has_named_end {
                let name = say!(
                    words,
                    msg::HOUSE_CHANGE,
                    rule = label,
                    value = names::value(words, key, &max.to_string())
                );
                let help = if is_at_named_end { help } else { None };
                page.switch(format!("{tag}-{max}"), name, help, is_at_named_end, move |screen, on, cx| {
                    set(screen, &if on { max } else { min }.to_string(), cx);
                });
            }
        }
        _ if all.iter().all(|value| value == "on" || value == "off") => {
            page.switch(tag, label, help, option.value == "on", move |screen, on, cx| {
                set(screen, if on { "on" } else { "off" }, cx);
            });
        }
        _ => {
            let chip = |value: String| {
                let (set, name) = (set.clone(), names::value(words, key, &value));
                page.chip(format!("{tag}-{value}"), name, value == option.value, move |screen, cx| {
                    set(screen, &value, cx);
                })
            };
            page.choice(label, help, with_numbers_rising(all).into_iter().map(chip));
        }
    }
}

/// Values are declared with the default first. Words keep their places.
fn with_numbers_rising(values: Vec<String>) -> Vec<String> {
    let mut numbers: Vec<u32> = values.iter().filter_map(|value| value.parse().ok()).collect();
    numbers.sort_unstable_by(|one, other| other.cmp(one));
    let in_order = |value: String| match value.parse::<u32>().ok().and_then(|_| numbers.pop()) {
        Some(least) => least.to_string(),
        None => value,
    };
    values.into_iter().map(in_order).collect()
}
