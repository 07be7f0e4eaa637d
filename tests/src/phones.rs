//! Several phones with real sockets. Their time passes faster than the relay's.

use std::net::SocketAddr;
use std::ops::{Index, IndexMut};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use thinnai_view::{Device, Effect, SocketNews};

use crate::Phone;
use crate::sockets::{ShellSockets, found};

/// A phone's time that passes in each round in which nothing arrives.
const ROUND_MS: u64 = 40;

/// Only a test that has failed takes this long.
const GIVE_UP: Duration = Duration::from_secs(120);

pub struct Phones {
    phones: Vec<Connected>,
    relays: String,
    /// Whether phones can reach and discover one another.
    share_a_room: bool,
}

struct Connected {
    phone: Phone,
    sockets: ShellSockets,
    news: Receiver<SocketNews>,
    is_on: bool,
    listens_at: Option<SocketAddr>,
    has_found: Vec<SocketAddr>,
    nearby_pipes: Vec<u32>,
}

impl Connected {
    fn new(mut phone: Phone, relays: &str) -> Connected {
        let (sender, news) = channel();
        phone.describe(|facts| facts.relays = Some(relays.to_owned()));
        let sockets = ShellSockets::new(sender);
        Connected {
            phone,
            sockets,
            news,
            is_on: true,
            listens_at: None,
            has_found: Vec::new(),
            nearby_pipes: Vec::new(),
        }
    }

    fn tell(&mut self, news: SocketNews) {
        self.phone.answer(|input| input.sockets.push(news));
    }

    fn cut(&mut self, pipe: u32) {
        self.tell(SocketNews::new("closed", pipe, "out of reach".into(), 0, None));
    }

    /// True if something arrived.
    fn exchange(&mut self, room: Option<&[SocketAddr]>) -> bool {
        self.phone.run_jobs();
        for order in std::mem::take(&mut self.phone.sockets) {
            match order.kind.as_str() {
                "open-nearby" if room.is_none() => self.cut(order.pipe),
                kind => {
                    self.nearby_pipes.extend((kind == "open-nearby").then_some(order.pipe));
                    self.has_found.retain(|_| kind != "browse");
                    self.sockets.carry_out(order);
                }
            }
        }
        for &address in room.into_iter().flatten().filter(|_| self.sockets.is_browsing) {
            if !self.has_found.contains(&address) {
                self.has_found.push(address);
                self.phone.answer(|input| input.sockets.push(found(address)));
            }
        }
        let arrived: Vec<SocketNews> = self.news.try_iter().collect();
        for news in arrived.iter().cloned() {
            if news.kind == "listening" {
                self.listens_at = Some(SocketAddr::from(([127, 0, 0, 1], news.port)));
            }
            self.tell(news);
        }
        !arrived.is_empty()
    }
}

impl Phones {
    /// Each is at home, in English, with one person in its family and online play still off.
    pub fn new(names: &[&str], relays: &str) -> Phones {
        let mut phones = Phones { phones: Vec::new(), relays: relays.to_owned(), share_a_room: false };
        for name in names {
            let index = phones.add(Device::default());
            phones[index].add_person(name);
        }
        phones
    }

    pub fn add(&mut self, device: Device) -> usize {
        let mut phone = Phone::launch(device, Arc::default(), self.phones.len() as u64 + 1);
        // A relay refuses a note that has expired by its own clock.
        phone
            .calendar
            .set(SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_millis() as u64));
        phone.press("language-en");
        self.phones.push(Connected::new(phone, &self.relays));
        self.phones.len() - 1
    }

    pub fn share_a_room(&mut self, shares: bool) {
        self.share_a_room = shares;
        for own in self.phones.iter_mut().filter(|_| !shares) {
            for pipe in std::mem::take(&mut own.nearby_pipes) {
                own.cut(pipe);
            }
        }
    }

    /// With no warning, and its sockets go with it.
    pub fn switch_off(&mut self, index: usize) {
        let own = &mut self.phones[index];
        (own.is_on, own.sockets, own.listens_at) =
            (false, ShellSockets::new(channel::<SocketNews>().0), None);
    }

    pub fn switch_on(&mut self, index: usize) {
        let mut phone = self.phones.remove(index).phone;
        phone.kill();
        self.phones.insert(index, Connected::new(phone, &self.relays));
    }

    pub fn bytes_written(&self, index: usize) -> usize {
        self.phones[index].sockets.bytes_written
    }

    /// Lets the phones that are on run until this holds.
    #[track_caller]
    pub fn until(&mut self, what: &str, holds: impl Fn(&Phones) -> bool) {
        let start = Instant::now();
        while !holds(self) {
            let texts =
                || self.phones.iter().map(|own| own.phone.text()).collect::<Vec<_>>().join("\n-----\n");
            assert!(start.elapsed() < GIVE_UP, "this never came about: {what}\n{}", texts());
            self.round();
        }
    }

    #[track_caller]
    pub fn until_shown(&mut self, index: usize, text: &str) {
        self.until(&format!("phone {index} shows {text:?}"), |phones| phones[index].shows(text));
    }

    /// Waits for a control, and presses it.
    #[track_caller]
    pub fn press(&mut self, index: usize, tag: &str) {
        self.until(&format!("phone {index} offers {tag}"), |phones| phones[index].offers(tag));
        self[index].press(tag);
    }

    pub fn wait(&mut self, ms: u64) {
        (0..ms / ROUND_MS).for_each(|_| self.round());
    }

    fn round(&mut self) {
        let hosts: Vec<SocketAddr> = self.phones.iter().filter_map(|own| own.listens_at).collect();
        let room = self.share_a_room.then_some(&hosts[..]);
        let mut on: Vec<&mut Connected> = self.phones.iter_mut().filter(|own| own.is_on).collect();
        let arrivals: Vec<bool> = on.iter_mut().map(|own| own.exchange(room)).collect();
        let ms = if arrivals.contains(&true) { 1 } else { ROUND_MS };
        std::thread::sleep(Duration::from_millis(2));
        on.iter_mut().for_each(|own| own.phone.wait(ms));
    }

    /// From home. The host has seat 0 and leaves the rest open. Gives the message that it shares.
    pub fn invite(&mut self, host: usize, game: &str, choices: &[&str]) -> String {
        self[host].open_game(game);
        self[host].press_all(choices);
        self[host].seat(0, "person-0");
        for seat in (1..4).map(|seat| format!("seat-{seat}")) {
            if !self[host].offers(&seat) {
                break;
            }
            self[host].press(&seat);
            if !self[host].is_chosen(&format!("{seat}-computer")) {
                self[host].press(&format!("{seat}-remote"));
            }
        }
        self[host].press("start");
        self[host].allow_online();
        self.press(host, "send");
        self[host].shared_text()
    }

    /// A guest opens the message and asks for the first free seat, and the host says yes.
    pub fn join(&mut self, host: usize, guest: usize, message: &str) {
        self[guest].open_invitation(message);
        self.press(guest, "sit");
        self.press(host, "approve");
        self.until("the guest is seated", |phones| {
            phones[guest].key() == "play" || phones[guest].shows("the others")
        });
    }

    /// Phone 0 hosts, and each of the others takes a seat.
    pub fn begin(&mut self, game: &str, choices: &[&str]) {
        let message = self.invite(0, game, choices);
        (1..self.phones.len()).for_each(|guest| self.join(0, guest, &message));
        self.until("the game begins", |phones| phones.phones.iter().all(|own| own.phone.key() == "play"));
    }
}

impl Index<usize> for Phones {
    type Output = Phone;

    fn index(&self, index: usize) -> &Phone {
        &self.phones[index].phone
    }
}

impl IndexMut<usize> for Phones {
    fn index_mut(&mut self, index: usize) -> &mut Phone {
        &mut self.phones[index].phone
    }
}

impl Phone {
    /// An adult says yes, if the app is asking for one.
    pub fn allow_online(&mut self) {
        if self.key() == "online-off" {
            self.press("grown-up");
            self.pass_gate();
            self.press("allow");
        }
    }

    /// As from a chat, with an adult at hand.
    pub fn open_invitation(&mut self, message: &str) {
        self.send(thinnai_view::Input::ReceivedText { text: message.to_owned() });
        self.allow_online();
    }

    /// The text that was last offered for sharing.
    pub fn shared_text(&self) -> String {
        let text =
            |effect: &Effect| if let Effect::ShareText { text } = effect { Some(text.clone()) } else { None };
        self.effects.iter().rev().find_map(text).expect("no text was shared")
    }
}
