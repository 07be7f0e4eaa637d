//! Each game's rules, one at a time. The how-to-play page tells them all; a lesson has the learner play
//! those that have a deed.

use thinnai_computer::study::Deed::*;
use thinnai_core::{Family, RuleSet};
use thinnai_text::{Words, msg};

use super::rule::{Rule, in_force, played, read, told};

/// The rules in force, in the order to learn them. The first is the aim of the game.
pub fn syllabus(rules: &RuleSet) -> Vec<Rule> {
    let parts: &[&[Rule]] = match rules.info().family() {
        Family::Sowing => &[SOWING],
        Family::Hunt => &[HUNT],
        Family::Mills => &[MILLS],
        Family::ThreeInARow => &[THREE_IN_A_ROW],
        Family::Soldiers => &[SOLDIERS],
        Family::ChowkaBara { cowries: 4 } => &[SQUARE_AIM, GOAL, SETTING_OUT, AGAIN_OF_FOUR, SQUARE, ORDER],
        Family::Thayam | Family::ChowkaBara { .. } => {
            &[SQUARE_AIM, GOAL, SETTING_OUT, AGAIN_OF_SIX, SQUARE, ORDER]
        }
        Family::Dayakattai => &[CROSS_AIM, GOAL, SETTING_OUT, AGAIN_OF_SIX, SQUARE, ORDER],
        Family::Pagade => &[CROSS_AIM, GOAL, PAGADE, ORDER],
        Family::Chausar => &[CROSS_AIM, GOAL, CHAUSAR, ORDER, PARTNER_RESTS],
        Family::Birds => &[BIRDS],
        Family::Ladders => &[LADDERS, ORDER],
    };
    in_force(parts, rules)
}

/// The rule in force that an option decides, in a sentence.
pub fn rule_for(rules: &RuleSet, key: &str, words: Words) -> Option<String> {
    let rule = syllabus(rules).into_iter().find(|rule| rule.turns_on(key))?;
    Some(rule.text(rules, words))
}

const SOWING: &[Rule] = &[
    told(msg::LEARN_SOWING_AIM),
    told(msg::LEARN_MIDDLE).unless("middle", "same"),
    played(msg::LEARN_SOW_ANTICLOCKWISE, Sow).when("direction", "anticlockwise"),
    played(msg::LEARN_SOW_CLOCKWISE, Sow).when("direction", "clockwise"),
    played(msg::LEARN_RELAY_NEXT, Relay).when("relay", "next"),
    played(msg::LEARN_RELAY_LAST, Relay).when("relay", "last"),
    told(msg::LEARN_RELAY_NONE).when("relay", "none"),
    read(msg::LEARN_KASI).when("kasi", "on"),
    played(msg::LEARN_CAPTURE_BEYOND, Capture).when("capture", "beyond").unless("relay", "last"),
    played(msg::LEARN_CAPTURE_BOTH, CaptureTwice).when("capture", "both"),
    played(msg::LEARN_CAPTURE_BOTH_ALWAYS, CaptureTwice).when("capture", "both-always"),
    played(msg::LEARN_KASI_CLAIM, Claim).when("kasi", "on"),
    played(msg::LEARN_CAPTURE_OPPOSITE, Capture).when("relay", "last"),
    played(msg::LEARN_PASU_OWNER, Pasu).when("pasu-to", "owner").unless("pasu", "off"),
    played(msg::LEARN_PASU_SOWER, Pasu).when("pasu-to", "sower").unless("pasu", "off"),
    played(msg::LEARN_AGAIN_ONCE, GoOn).when("again", "once"),
    played(msg::LEARN_AGAIN_ALWAYS, GoOn).when("again", "always"),
    played(msg::LEARN_AGAIN_SOW_ON, SowOn).when("again", "sow-on"),
    played(msg::LEARN_END_MOVER, Gather).when("end", "mover-empty"),
    played(msg::LEARN_END_EITHER, Gather).when("end", "either-empty"),
    told(msg::LEARN_END_ALL_TAKEN).when("end", "all-taken"),
    read(msg::LEARN_KASI_SHARE).when("kasi", "on"),
    told(msg::LEARN_QUIET),
    told(msg::LEARN_ROUNDS).unless("rounds", "1").unless("rounds", "99"),
    told(msg::LEARN_ROUNDS_TO_THE_END).when("rounds", "99"),
    told(msg::LEARN_REFILL_RIGHT).when("refill", "from-right").unless("rounds", "1"),
    told(msg::LEARN_REFILL_EQUAL).when("refill", "equal").unless("rounds", "1"),
    told(msg::LEARN_STARTER_WINNER).when("starter", "winner").unless("rounds", "1"),
];

const HUNT: &[Rule] = &[
    told(msg::LEARN_HUNT_AIM),
    played(msg::LEARN_GOAT_PLACE, Place),
    played(msg::LEARN_TIGER_STEP, TigerStep),
    played(msg::LEARN_TIGER_JUMP, Capture),
    played(msg::LEARN_TIGERS_WIN, Win),
    played(msg::LEARN_GOAT_STEP, Step),
    played(msg::LEARN_GOATS_WIN, Corner),
    told(msg::LEARN_REPEAT_DRAW).when("repeat", "draw"),
    told(msg::LEARN_REPEAT_LIMIT).when("repeat", "limit"),
    told(msg::LEARN_QUIET_DRAW),
];

const MILLS: &[Rule] = &[
    told(msg::LEARN_MILLS_AIM),
    played(msg::LEARN_MILLS_PLACE, Place),
    played(msg::LEARN_MILLS_MILL, Capture),
    played(msg::LEARN_MILLS_SLIDE, Step),
    told(msg::LEARN_DIAGONALS).when("diagonals", "on"),
    played(msg::LEARN_MILLS_FLY, Fly).when("flying", "on"),
    played(msg::LEARN_MILLS_WIN, Win),
    told(msg::LEARN_BLOCKED_LOSES).when("blocked", "loses"),
    told(msg::LEARN_BLOCKED_DRAWS).when("blocked", "draws"),
    told(msg::LEARN_FULL_BOARD).when("pieces", "12"),
    told(msg::LEARN_REPEAT_DRAW),
    told(msg::LEARN_QUIET_DRAW),
];

const THREE_IN_A_ROW: &[Rule] = &[
    told(msg::LEARN_THREE_AIM),
    played(msg::LEARN_MILLS_PLACE, Place),
    read(msg::LEARN_THREE_CENTRE).when("centre", "not-first"),
    played(msg::LEARN_MILLS_SLIDE, Step).when("flying", "off"),
    played(msg::LEARN_THREE_FLY, Fly).when("flying", "on"),
    read(msg::LEARN_DIAGONALS).when("diagonals", "on"),
    played(msg::LEARN_THREE_WIN, Win),
    told(msg::LEARN_BLOCKED_LOSES).when("blocked", "loses"),
    told(msg::LEARN_BLOCKED_DRAWS).when("blocked", "draws"),
    told(msg::LEARN_REPEAT_DRAW),
    told(msg::LEARN_QUIET_DRAW),
];

const SOLDIERS: &[Rule] = &[
    told(msg::LEARN_SOLDIERS_AIM),
    played(msg::LEARN_SOLDIER_FORWARD, Step).unless("backward", "all"),
    played(msg::LEARN_SOLDIER_ANYWAY, Step).when("backward", "all"),
    played(msg::LEARN_SOLDIER_JUMP, Capture),
    played(msg::LEARN_JUMP_BACKWARD, JumpBack).unless("backward", "none"),
    told(msg::LEARN_JUMP_FORWARD).when("backward", "none"),
    played(msg::LEARN_FORCED, Capture).when("forced", "on"),
    played(msg::LEARN_CHAIN, JumpOn).when("chain", "on"),
    played(msg::LEARN_REVIVE, Revive).when("revive", "on"),
    played(msg::LEARN_SOLDIERS_WIN, Win),
    told(msg::LEARN_QUIET),
];

const SQUARE_AIM: &[Rule] = &[told(msg::LEARN_SQUARE_AIM)];
const CROSS_AIM: &[Rule] = &[told(msg::LEARN_CROSS_AIM)];

const GOAL: &[Rule] = &[
    told(msg::LEARN_GOAL).unless("goal", "all").unless("teams", "on"),
    told(msg::LEARN_GOAL_TEAMS).unless("goal", "all").when("teams", "on"),
];

const SETTING_OUT: &[Rule] = &[
    played(msg::LEARN_ENTER_1, Enter).when("enter", "1"),
    played(msg::LEARN_ENTER_1_OR_5, Enter).when("enter", "1-or-5"),
    played(msg::LEARN_ENTER_FIRST_1, Enter).when("enter", "first-1"),
    played(msg::LEARN_ENTER_TOP, Enter).when("enter", "top"),
    told(msg::LEARN_ENTER_HOME).when("enter", "home"),
    played(msg::LEARN_MOVE, Step),
];

/// Four cowries never show a 5.
const AGAIN_OF_FOUR: &[Rule] = &[
    played(msg::LEARN_TOP_FOUR, ThrowAgain).when("again", "top"),
    played(msg::LEARN_AGAIN_ONE_OR_TOP, ThrowAgain).unless("again", "top"),
];

const AGAIN_OF_SIX: &[Rule] = &[
    played(msg::LEARN_TOP_SIX, ThrowAgain).when("again", "top"),
    played(msg::LEARN_AGAIN_ONE_OR_TOP, ThrowAgain).when("again", "1-top"),
    played(msg::LEARN_THAYAM_AGAIN, ThrowAgain).when("again", "1-5-top"),
];

const SQUARE: &[Rule] = &[
    read(msg::LEARN_SPEND_POOLED).when("spend", "pooled"),
    told(msg::LEARN_TRIPLE_VOID).when("triple", "void"),
    told(msg::LEARN_TRIPLE_CALL).when("triple", "call"),
    told(msg::LEARN_TRIPLE_LOSE_TURN).when("triple", "lose-turn"),
    played(msg::LEARN_CUT, Capture),
    read(msg::LEARN_CUT_AGAIN).when("cut-again", "on"),
    played(msg::LEARN_SAFE, Safe),
    told(msg::LEARN_THAYAM_SHARE).when("stack", "safe").unless("pawns", "1"),
    told(msg::LEARN_OUTER_SHARE).when("stack", "inside").unless("pawns", "1"),
    told(msg::LEARN_SHARE_ANYWHERE).unless("stack", "safe").unless("stack", "inside").unless("pawns", "1"),
    played(msg::LEARN_INWARD, Inward).when("inside", "after-cut"),
    played(msg::LEARN_INSIDE_FREE, Inward).when("inside", "free"),
    played(msg::LEARN_GATTI, Bond).when("gatti", "on").unless("pawns", "1"),
    read(msg::LEARN_TOLLU).when("gatti", "on").unless("pawns", "1"),
    played(msg::LEARN_GATTI_MOVES, Pair).when("gatti", "on").unless("pawns", "1"),
    played(msg::LEARN_FINISH, Finish),
];

const PAGADE: &[Rule] = &[
    played(msg::LEARN_PAGADE_SUM, Sum),
    played(msg::LEARN_PAGADE_SPLIT, GoOn),
    played(msg::LEARN_CUT, Capture),
    played(msg::LEARN_SAFE, Safe),
    played(msg::LEARN_JODI, Pair),
    told(msg::LEARN_PAGADE_TWO),
    played(msg::LEARN_FINISH, Finish),
];

const CHAUSAR: &[Rule] = &[
    played(msg::LEARN_MOVE, Step),
    played(msg::LEARN_CUT, Capture),
    told(msg::LEARN_BRING_OUT),
    played(msg::LEARN_JUDA, Juda),
    played(msg::LEARN_JUDA_PAIR, Pair),
    played(msg::LEARN_JUDA_AGAIN, ThrowAgain),
    played(msg::LEARN_FINISH, Finish),
];

const PARTNER_RESTS: &[Rule] = &[told(msg::LEARN_PARTNER_RESTS).when("teams", "on")];

/// Who wins, where more than two play.
const ORDER: &[Rule] = &[
    told(msg::LEARN_TEAMS).when("teams", "on").when("goal", "all"),
    told(msg::LEARN_PLACES).when("places", "on"),
];

const BIRDS: &[Rule] = &[
    told(msg::LEARN_BIRDS_AIM),
    told(msg::LEARN_BIRDS_COWRIES).when("dice", "cowries"),
    played(msg::LEARN_TABL, Sum),
    played(msg::LEARN_DOGAM_ON, Single).when("dogam", "on"),
    told(msg::LEARN_DOGAM_OFF).when("dogam", "off"),
    played(msg::LEARN_BIRDS_AGAIN, Halves),
    played(msg::LEARN_HEAD_ON, Capture).when("track", "head-on"),
    played(msg::LEARN_PARALLEL, Capture).when("track", "parallel"),
    played(msg::LEARN_LOCK, Finish),
    told(msg::LEARN_BIRDS_END),
];

const LADDERS: &[Rule] = &[
    told(msg::LEARN_LADDERS_AIM),
    read(msg::LEARN_LADDERS_ENTER).when("enter", "1"),
    played(msg::LEARN_LADDERS_MOVE, Step),
    read(msg::LEARN_THAYAM_AGAIN).when("dice", "long"),
    read(msg::LEARN_TOP_FOUR).when("dice", "cowries"),
    played(msg::LEARN_LADDER, Climb),
    played(msg::LEARN_SNAKE, Slide),
    played(msg::LEARN_LADDERS_EXACT, Finish).when("finish", "exact"),
    played(msg::LEARN_LADDERS_PAST, Finish).when("finish", "past"),
];
