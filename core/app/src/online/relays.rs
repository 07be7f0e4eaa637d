//! The adult's page: the switch, and the list of relays.

use thinnai_link::{BadRelay, MAX_RELAYS, RelayUrl};

use super::consent::{allow, listed, what_relays_see};
use super::settings::{Online, own_relays};
use crate::prelude::*;

/// Open it only past the grown-up's gate.
#[derive(Default)]
pub struct OnlineSettings {
    typed: String,
    error: Option<BadRelay>,
}

fn change(cx: &mut Context, change: impl FnOnce(&mut Online)) {
    cx.edit(change);
    cx.links.is_due = true;
}

impl OnlineSettings {
    fn add(&mut self, cx: &mut Context) {
        match RelayUrl::list(&format!("{} {}", listed(&own_relays(cx.snapshot())), self.typed)) {
            Ok(relays) => {
                change(cx, |online| online.relays = Some(relays));
                self.typed.clear();
            }
            Err(error) => self.error = Some(error),
        }
    }

    fn explain(&self, words: Words) -> Option<String> {
        Some(match self.error.as_ref()? {
            BadRelay::NotAnAddress(_) => say!(words, msg::LINK_RELAY_BAD),
            BadRelay::NoTls(_) => say!(words, msg::LINK_RELAY_NO_TLS),
            BadRelay::TooMany => say!(words, msg::LINK_RELAY_TOO_MANY, most = MAX_RELAYS),
        })
    }

    fn edit_list(&self, page: &Page<Self>, own: Vec<RelayUrl>) {
        rows(page, "relay", own, |online, relays| online.relays = Some(relays));
        let (label, placeholder) = (say!(page.words, msg::LINK_RELAY_ADDRESS), "wss://".into());
        let field = Field { label, value: self.typed.clone(), placeholder, error: self.explain(page.words) };
        page.field("relay", field, |screen, typed, _| *screen = OnlineSettings { typed, error: None });
        let add = page.icon_button("add-relay", msg::LINK_RELAY_ADD, icons::PLUS, Self::add);
        let usual = page.state.read::<Online>().relays.is_some().then(|| {
            page.button("usual-relays", msg::LINK_RELAY_USUAL, |_, cx| {
                change(cx, |online| online.relays = None)
            })
        });
        page.controls([add.enabled(!self.typed.trim().is_empty())].into_iter().chain(usual));
    }
}

fn rows(page: &Page<OnlineSettings>, tag: &str, relays: Vec<RelayUrl>, set: fn(&mut Online, Vec<RelayUrl>)) {
    let row = |(place, relay): (usize, &RelayUrl)| {
        let mut rest = relays.clone();
        rest.remove(place);
        let remove = move |_: &mut OnlineSettings, cx: &mut Context| change(cx, |online| set(online, rest));
        shown_tile(relay.short()).tool(page.icon_button(
            &format!("remove-{tag}-{place}"),
            msg::APP_DELETE,
            icons::DELETE,
            remove,
        ))
    };
    page.tiles(TileLayout::Rows, relays.iter().enumerate().map(row));
}

impl Screen for OnlineSettings {
    const KEY: &'static str = "online";

    fn page(&self, page: &Page<Self>) {
        let (words, online) = (page.words, page.state.read::<Online>());
        page.title(say!(words, msg::LINK_TITLE));
        what_relays_see(page);
        page.switch("online", say!(words, msg::LINK_TITLE), None, online.is_on, |_, on, cx| match on {
            true => allow(cx, Vec::new()),
            false => change(cx, |online| online.is_on = false),
        });
        page.heading(say!(words, msg::LINK_RELAYS));
        let own = own_relays(page.state);
        if own.is_empty() {
            page.paragraph(Tone::Warning, say!(words, msg::LINK_NO_RELAYS));
        }
        match page.state.facts().relays {
            Some(_) => page.text(listed(&own)),
            None => self.edit_list(page, own),
        }
        if !online.allowed.is_empty() {
            page.heading(say!(words, msg::LINK_ALLOWED));
            rows(page, "allowed", online.allowed.clone(), |online, relays| online.allowed = relays);
        }
    }
}
