use thinnai_core::{CodeError, RuleSet, SharedRules, all_games, named_sets};

use crate::support::{house_rules, rules};

fn found(message: &str) -> Result<RuleSet, CodeError> {
    SharedRules::search(message).map(|shared| shared.rules)
}

#[test]
fn every_value_of_every_option_has_a_code() {
    for game in all_games() {
        let standard = RuleSet::usual(game.id).unwrap();
        let standard = standard.changing("players", "4").unwrap_or(standard);
        for option in standard.specs() {
            for value in option.values.all() {
                let rules = standard.changing(option.key, &value).unwrap();
                assert_eq!(found(&rules.code()), Ok(rules));
            }
        }
    }
    for rules in house_rules(10).map(|(rules, _)| rules).chain(named_sets().iter().map(|set| set.rules())) {
        assert_eq!(found(&rules.code()), Ok(rules));
    }
}

/// Each line of the fixture spells out every option, so a changed default fails here too.
#[test]
fn codes_already_shared_mean_the_same_for_ever() {
    let fixtures = [include_str!("../fixtures/codes.txt"), include_str!("../fixtures/codes-2.txt")];
    for line in fixtures.into_iter().flat_map(str::lines) {
        let (code, meaning) = line.split_once(' ').unwrap();
        assert_eq!(found(code), Ok(rules(meaning)));
        assert_eq!(rules(meaning).code(), code);
    }
}

#[test]
fn a_code_survives_chat_apps_and_thumbs() {
    let paatis = rules("pallanguzhi seeds=6 pasu=6 direction=clockwise");
    let code = paatis.code();
    let spread: String = code.chars().flat_map(|symbol| [symbol, ' ']).collect();
    for message in [
        code.to_lowercase(),
        code.replace('-', ""),
        code.replace('-', "\r\n"),
        code.replace('-', "\u{2011}\u{200b}"),
        code.replace('0', "O").replace('1', "l"),
        spread,
        format!("Thinnai rules with no fuss: *{code}*. See you at 5 then!"),
        format!("பாட்டியின் விதிகள்{code}ஐ முயற்சி செய் 🙏"),
        format!("<{}>", paatis.link(None).to_uppercase()),
    ] {
        assert_eq!(found(&message).as_ref(), Ok(&paatis), "{message}");
    }
}

#[test]
fn a_mistyped_code_is_never_read_as_other_rules() {
    for (rules, _) in house_rules(2) {
        let code = rules.code().replace('-', "");
        for place in "THN".len()..code.len() {
            let (before, symbol, after) = (&code[..place], &code[place..=place], &code[place + 1..]);
            let mut slips = vec![format!("{before}{after}"), before.to_owned()];
            for other in "0123456789ABCDEFGHJKMNPQRSTUVWXYZ".chars() {
                slips.extend([format!("{before}{other}{after}"), format!("{before}{other}{symbol}{after}")]);
            }
            slips.extend(
                after.split_at_checked(1).map(|(next, rest)| format!("{before}{next}{symbol}{rest}")),
            );
            for slip in slips.iter().filter(|slip| !slip.starts_with(&code)) {
                assert_eq!(found(slip), Err(CodeError::Mistyped), "{slip}");
            }
        }
    }
}

#[test]
fn a_link_carries_its_name_in_any_script() {
    let rules = rules("thayam players=3");
    for name in ["Paati's Pallanguzhi!", "பாட்டி & {தாத்தா} #1 👵🏽", "100% ?name=x"]
    {
        let shared = SharedRules::search(&format!("Ours ({}).", rules.link(Some(name))));
        assert_eq!(shared, Ok(SharedRules { rules: rules.clone(), name: Some(name.into()) }));
    }
    for spoiled in ["%FF%FE", &"a".repeat(41), ""] {
        let shared = SharedRules::search(&format!("{}?name={spoiled}", rules.link(None)));
        assert_eq!(shared, Ok(SharedRules { rules: rules.clone(), name: None }));
    }
}

#[test]
fn a_message_with_no_code_or_no_end_is_refused() {
    assert_eq!(found("Come with no shoes, and bring the Thinnai phone"), Err(CodeError::NotFound));
    assert_eq!(found(""), Err(CodeError::NotFound));
    assert_eq!(found(&"THN ".repeat(50_000)), Err(CodeError::TooLong));
}
