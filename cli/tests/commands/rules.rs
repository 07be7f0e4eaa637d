use serde_json::json;

use crate::thinnai;

#[test]
fn a_code_decodes_to_every_rule_with_the_defaults() {
    let code = thinnai("rules encode navakankari --rule flying=off", "").out;
    let decoded = thinnai(&format!("rules decode - try {} tonight", code.trim().to_lowercase()), "").json();
    let rules = json!({ "flying": "off", "blocked": "loses", "quiet": "100", "first": "0" });
    assert_eq!(decoded, json!({ "game": "navakankari", "rules": rules }));
    thinnai(&format!("rules decode {}", &code[..code.len() - 2]), "").fails(1, "mistyped");
}

#[test]
fn a_link_keeps_its_name() {
    let link = thinnai("rules encode taabla --name பாட்டி", "").out;
    assert!(link.starts_with("thinnai://rules/") && link.is_ascii());
    assert_eq!(thinnai(&format!("rules decode {link}"), "").json()["name"], "பாட்டி");
}

#[test]
fn the_help_lists_every_games_rules() {
    let help = thinnai("play --help", "").out;
    for game in thinnai_core::all_games() {
        let page = thinnai(&format!("games {}", game.id), "").out;
        assert!(page.contains('=') && help.contains(page.trim_end()), "{page}");
    }
}

#[test]
fn a_games_page_lists_values_that_its_defaults_rule_out() {
    let page = thinnai("games vamana-guntalu", "").out;
    assert!(page.contains("sow-on") && page.contains("both-always") && page.contains("Usual length: about"));
    assert!(page.lines().any(|line| line.contains("kasi=off") && line.ends_with("off, on")), "{page}");
}
