use thinnai_core::{RuleSet, Values, any_rules, named_sets};

use crate::support::{house_rules, rules};

fn refusal(game: &str, options: &[(&str, &str)]) -> String {
    RuleSet::of(game, options.iter().copied()).unwrap_err().to_string()
}

#[test]
fn a_refusal_names_what_is_wrong() {
    for (game, options, named) in [
        ("chess", &[][..], "unknown game 'chess'"),
        ("pallanguzhi", &[("colour", "red")], "no rule 'colour'"),
        ("pallanguzhi", &[("seeds", "14")], "seeds cannot be '14' (allowed: 1 to 13)"),
        ("pallanguzhi", &[("seeds", "ஐந்து")], "'ஐந்து'"),
        ("pallanguzhi", &[("seeds", "5"), ("seeds", "6")], "'seeds' is given twice"),
        ("vamana-guntalu", &[("capture", "both")], "capture=both cannot be played with relay=last"),
        ("aadu-puli", &[("first", "1")], "no rule 'first'"),
        ("aadu-puli", &[("goats", "20")], "(allowed: 6 to 19)"),
        ("aadu-puli", &[("goats", "6"), ("captures", "7")], "captures=7 cannot be played with goats=6"),
        ("thayam", &[("teams", "on")], "teams=on cannot be played with players=2"),
        ("thayam", &[("gatti", "on")], "gatti=on cannot be played with stack=safe"),
        ("chowka-bara-5", &[("stack", "safe")], "gatti=on cannot be played with stack=safe"),
        ("dayakattai", &[("gatti", "on")], "no rule 'gatti'"),
        ("thayam", &[("triple", "void")], "triple=void cannot be played with spend=each"),
        ("thayam", &[("pawns", "7")], "(allowed: 1 to 6)"),
        ("thayam", &[("places", "on")], "places=on cannot be played with players=2"),
        ("chausar", &[("places", "on")], "places=on cannot be played with teams=on"),
        ("pagade", &[("players", "3"), ("pawns", "2"), ("goal", "3"), ("places", "on")], "with goal=3"),
        ("pagade", &[("pawns", "3")], "pawns cannot be '3' (allowed: 4, 2)"),
        ("paramapadam", &[("teams", "off")], "no rule 'teams'"),
        ("kasi", &[("pits", "6")], "middle=1 cannot be played with pits=6"),
        ("kasi", &[("relay", "last")], "kasi=on cannot be played with relay=last"),
        ("kasi", &[("again", "sow-on")], "again=sow-on cannot be played with kasi=on"),
        ("pallanguzhi", &[("kasi", "on")], "kasi=on cannot be played with middle=same"),
        ("vamana-guntalu", &[("again", "sow-on")], "again=sow-on cannot be played with relay=last"),
        (
            "vamana-guntalu",
            &[("capture", "both-always")],
            "capture=both-always cannot be played with relay=last",
        ),
        ("pagade", &[("first", "2")], "first=2 cannot be played with players=2"),
    ] {
        assert!(refusal(game, options).contains(named), "{}", refusal(game, options));
    }
}

#[test]
fn options_that_depend_on_a_changed_one_follow_it() {
    let with = |text, key, value| rules(text).changing(key, value).unwrap().to_string();
    assert_eq!(with("ali-guli-mane", "relay", "last"), "ali-guli-mane relay=last");
    assert_eq!(with("aadu-puli captures=9", "goats", "7"), "aadu-puli goats=7 captures=7");
    assert_eq!(with("chausar first=3", "players", "3"), "chausar players=3 first=2");
    assert_eq!(with("kasi", "pits", "6"), "kasi pits=6 middle=same kasi=off");
    assert_eq!(with("chowka-bara-5", "stack", "safe"), "chowka-bara-5 stack=safe gatti=off");
    assert_eq!(with("thayam players=3 places=on", "players", "2"), "thayam");
    assert_eq!(rules("chausar players=2").changing("players", "4").unwrap().get("teams"), Some("on"));
    assert!(rules("chausar players=3").changing("teams", "on").is_err());
}

#[test]
fn an_option_offers_only_the_values_that_fit() {
    let values = |text, key| rules(text).specs().into_iter().find(|option| option.key == key).unwrap().values;
    assert_eq!(values("vamana-guntalu", "capture"), Values::Words(vec!["beyond"]));
    assert_eq!(values("tigers-1", "captures"), Values::Range { min: 1, max: 5 });
}

#[test]
fn a_rule_set_is_rebuilt_from_its_changes_or_its_json() {
    for (rules, _) in house_rules(5) {
        assert_eq!(RuleSet::of(rules.game(), rules.changes()).as_ref(), Ok(&rules));
        assert_eq!(any_rules::deserialize(serde_json::to_value(&rules).unwrap()).unwrap(), rules);
    }
}

#[test]
fn a_named_set_lists_exactly_its_changes_in_order() {
    for set in named_sets() {
        assert_eq!(set.rules().changes(), set.changes, "{} {}", set.game, set.id);
    }
}
