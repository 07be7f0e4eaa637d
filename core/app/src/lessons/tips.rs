//! The tactics that go with the rules in force. They follow a game's `learn-tips-` lines.

use thinnai_core::{Family, RuleSet};
use thinnai_text::msg;

use super::rule::{Rule, in_force, told};

pub fn for_rules(rules: &RuleSet) -> Vec<Rule> {
    let tips = match rules.info().family() {
        Family::Sowing => SOWING,
        Family::Hunt => HUNT,
        Family::Mills | Family::ThreeInARow => MILLS,
        Family::Soldiers => SOLDIERS,
        Family::Thayam | Family::ChowkaBara { .. } | Family::Dayakattai => SQUARE,
        Family::Pagade => PAGADE,
        Family::Chausar => CHAUSAR,
        Family::Birds | Family::Ladders => &[],
    };
    in_force(&[tips], rules)
}

const SOWING: &[Rule] = &[
    told(msg::TIP_PASU_OWNER).when("pasu-to", "owner").unless("pasu", "off"),
    told(msg::TIP_PASU_SOWER).when("pasu-to", "sower").unless("pasu", "off"),
    told(msg::TIP_BEYOND).unless("relay", "last"),
    told(msg::TIP_OPPOSITE).when("relay", "last"),
    told(msg::TIP_KASI).when("kasi", "on"),
    told(msg::TIP_KEEP_SEEDS).unless("end", "all-taken"),
];

const HUNT: &[Rule] = &[told(msg::TIP_BEHIND_A_GOAT), told(msg::TIP_TWO_GOATS)];

const MILLS: &[Rule] = &[told(msg::TIP_TWO_LINES)];

const SOLDIERS: &[Rule] =
    &[told(msg::TIP_CHAIN).when("chain", "on"), told(msg::TIP_REVIVE).when("revive", "on")];

const SQUARE: &[Rule] = &[
    told(msg::TIP_CUT_EARLY).when("inside", "after-cut"),
    told(msg::TIP_WAIT_IN_SAFETY).unless("pawns", "1"),
    told(msg::TIP_ORDER).when("spend", "pooled"),
    told(msg::TIP_GATTI).when("gatti", "on").unless("pawns", "1"),
];

const PAGADE: &[Rule] = &[told(msg::TIP_WAIT_IN_SAFETY), told(msg::TIP_JODI)];

const CHAUSAR: &[Rule] = &[told(msg::TIP_JUDA)];
