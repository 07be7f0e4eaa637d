//! Each page holds all six languages, and fetches nothing.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use thinnai_text::{Language, Words, msg, say};

pub fn store(typed: &str) -> Result<String, String> {
    let address = typed.trim();
    if address.starts_with("https://") {
        Ok(address.to_owned())
    } else {
        Err("it must begin with https://".into())
    }
}

/// Each file's path and text.
pub fn all(stores: &[String]) -> Vec<(&'static str, String)> {
    vec![
        ("index.html", page(|words| html! { p { (say!(words, msg::SITE_ABOUT)) } (links(words, stores)) })),
        ("rules/index.html", page(|words| html! { (rules(words)) (links(words, stores)) })),
        ("join/index.html", page(|words| html! { (invitation(words)) (links(words, stores)) })),
        ("privacy/index.html", page(policy)),
    ]
}

fn page(body: impl Fn(Words) -> Markup) -> String {
    let markup = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                link rel="icon" href="data:,";
                title { "Thinnai" }
                style { (PreEscaped(include_str!("site.css"))) }
            }
            body {
                nav hidden {
                    @for language in Language::ALL { button lang=(language.tag()) { (language.own_name()) } }
                }
                @for language in Language::ALL {
                    section lang=(language.tag()) {
                        h1 { (say!(Words::new(language), msg::APP_NAME)) }
                        (body(Words::new(language)))
                    }
                }
                script { (PreEscaped(include_str!("site.js"))) }
            }
        }
    };
    markup.into_string()
}

fn rules(words: Words) -> Markup {
    html! {
        p { (say!(words, msg::SITE_SENT)) }
        p { a.open href="thinnai://rules/" { (say!(words, msg::SITE_OPEN)) } }
        p { (say!(words, msg::SITE_PASTE)) }
        code {}
    }
}

fn invitation(words: Words) -> Markup {
    html! {
        p { (say!(words, msg::SITE_INVITED)) }
        p { a.open href="thinnai://join/" { (say!(words, msg::SITE_OPEN)) } }
        p { (say!(words, msg::SITE_TYPE_CODE)) }
        code {}
    }
}

fn links(words: Words, stores: &[String]) -> Markup {
    html! {
        @for store in stores {
            p { a href=(store) { (say!(words, msg::SITE_GET)) ": " (store.split('/').nth(2).unwrap_or_default()) } }
        }
        p { a href="/privacy/" { (say!(words, msg::PRIVACY_TITLE)) } }
    }
}

fn policy(words: Words) -> Markup {
    html! {
        h2 { (say!(words, msg::PRIVACY_TITLE)) }
        @for line in say!(words, msg::PRIVACY_POLICY).lines() {
            @if let Some(heading) = line.strip_prefix("## ") { h3 { (heading) } } @else { p { (line) } }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manual_gives_the_policy_that_the_app_and_the_site_show() {
        let manual: Vec<&str> = include_str!("../../docs/guide/privacy.md")
            .lines()
            .skip(1)
            .filter(|line| !line.is_empty())
            .collect();
        assert_eq!(manual, say!(Words::default(), msg::PRIVACY_POLICY).lines().collect::<Vec<_>>());
    }

    #[test]
    fn every_translation_of_the_policy_has_the_same_headings_and_paragraphs() {
        let shape = |language| {
            let policy = say!(Words::new(language), msg::PRIVACY_POLICY);
            policy.lines().map(|line| line.starts_with("## ")).collect::<Vec<_>>()
        };
        assert!(Language::ALL.into_iter().all(|language| shape(language) == shape(Language::English)));
    }

    #[test]
    fn no_page_names_another_host_than_the_publishers_stores() {
        for (path, text) in all(&["https://store.example/app?id=1&hl=ta".into()]) {
            let others = text.replace("href=\"https://store.example/app?id=1&amp;hl=ta\"", "");
            assert!(!others.contains("http") && !others.contains("src="), "{path}");
        }
    }
}
