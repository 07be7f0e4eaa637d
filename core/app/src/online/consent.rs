//! An adult's word, before the phone uses the network or a relay that it does not know.

use thinnai_link::RelayUrl;
use thinnai_view::ShellRequest;

use super::PHONES;
use super::settings::{Online, own_relays};
use crate::prelude::*;

/// Replies with [`Reply::Allowed`], once online play is on and the relays have been answered for.
pub struct Consent {
    unfamiliar: Vec<RelayUrl>,
    is_adult: bool,
}

impl Consent {
    pub fn new(unfamiliar: Vec<RelayUrl>) -> Consent {
        Consent { unfamiliar, is_adult: false }
    }

    fn ask_for_an_adult(&self, page: &Page<Self>, is_on: bool) {
        let words = page.words;
        page.plate(page.badge(PHONES), say!(words, msg::LINK_TITLE), 96.0);
        page.text(say!(words, if is_on { msg::LINK_NEEDS_ADULT_RELAY } else { msg::LINK_NEEDS_ADULT }));
        if is_on {
            page.footer(page.button("without", msg::LINK_WITHOUT_RELAY, |_, cx| cx.reply(Reply::Allowed)));
        }
        let gate = page.button("grown-up", msg::GATE_TITLE, |_, cx| {
            cx.ask(Route::Gate, |consent: &mut Consent, _, _| consent.is_adult = true)
        });
        page.footer(gate.primary());
    }
}

pub fn what_relays_see<S: Screen>(page: &Page<S>) {
    for line in say!(page.words, msg::LINK_WHAT_RELAYS_SEE).lines() {
        page.text(line);
    }
}

pub fn listed(relays: &[RelayUrl]) -> String {
    relays.iter().map(RelayUrl::short).collect::<Vec<_>>().join("\n")
}

pub fn allow(cx: &mut Context, relays: Vec<RelayUrl>) {
    let (phone_id, was_on) = (cx.new_id().to_string(), cx.read::<Online>().is_on);
    cx.edit(|online: &mut Online| {
        online.is_on = true;
        online.allowed.extend(relays);
        if online.phone_id.is_empty() {
            online.phone_id = phone_id;
        }
    });
    cx.shell.requests.extend((!was_on).then(ShellRequest::ask_to_notify));
    cx.links.is_due = true;
}

impl Screen for Consent {
    fn key(&self) -> String {
        if self.is_adult { "online-consent" } else { "online-off" }.into()
    }

    fn page(&self, page: &Page<Self>) {
        let (words, is_on) = (page.words, page.state.read::<Online>().is_on);
        page.title(say!(words, msg::LINK_TITLE));
        if !self.is_adult {
            return self.ask_for_an_adult(page, is_on);
        }
        what_relays_see(page);
        if !is_on && !own_relays(page.state).is_empty() {
            page.heading(say!(words, msg::LINK_RELAYS));
            page.text(listed(&own_relays(page.state)));
        }
        if !self.unfamiliar.is_empty() {
            page.heading(say!(words, msg::LINK_UNFAMILIAR));
            page.paragraph(Tone::Warning, listed(&self.unfamiliar));
        }
        let agree = |with_relays: bool| {
            move |consent: &mut Consent, cx: &mut Context| {
                allow(cx, if with_relays { consent.unfamiliar.clone() } else { Vec::new() });
                cx.reply(Reply::Allowed);
            }
        };
        if !self.unfamiliar.is_empty() {
            page.footer(page.button("without", msg::LINK_WITHOUT_RELAY, agree(false)));
        }
        let label = if is_on { msg::LINK_ALLOW } else { msg::LINK_SWITCH_ON };
        page.footer(page.button("allow", label, agree(true)).primary());
    }
}
