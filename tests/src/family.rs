//! Short cuts to a phone that a family has been using.

use thinnai_app::{Host, Storage, new_save};
use thinnai_core::{Player, RuleSet, Save, Seat, Session, SetUp};

use crate::Phone;

/// A game of seeded random actions, played to its end or for so many actions.
pub fn played(game: &str, players: &[Player], seed: u64, actions: usize) -> Session {
    let mut set_up = SetUp::new(RuleSet::usual(game).expect("there is such a game"), seed);
    set_up.players.splice(..players.len(), players.iter().cloned());
    let mut session = Session::new(set_up).expect("the players fit");
    let chance = crate::Calendar::new(seed);
    while session.cursor() < actions && !session.next().is_over() {
        let legal = session.legal();
        let action =
            session.due_throw().unwrap_or_else(|| legal[chance.random() as usize % legal.len()].clone());
        session.play(&action).expect("the action is legal");
    }
    session
}

impl Phone {
    /// Puts a game on the disk and lets a minute pass. The app finds it at its next launch.
    pub fn plant(&mut self, session: Session) -> Save {
        let save = new_save(&*self.calendar, session);
        self.calendar.advance(60_000);
        self.disk.write(&format!("games/{}.json", save.id), save.to_json().into_bytes());
        save
    }

    /// How many of somebody's games count towards their rating, which shows at the fifth. It plants
    /// wins for them until it does, and relaunches the app.
    pub fn rated_games(&mut self, name: &str) -> usize {
        for planted in 0..=5 {
            self.kill();
            self.press("people");
            let text = self.text();
            let rows: Vec<_> = text.lines().collect();
            let is_rated =
                |row: &[&str]| row[0] == name && row[1].starts_with("Won") && row[3].starts_with("Rating");
            if rows.windows(4).any(is_rated) {
                return 5 - planted;
            }
            let mut won = played("pallanguzhi", &[Player::named(name), Player::named("Anybody")], 1, 2);
            won.resign(Seat(1));
            self.plant(won);
        }
        panic!("five wins gave {name} no rating")
    }

    /// From home to a game's set-up page: by its card if it has one, and else from the list of all games.
    #[track_caller]
    pub fn open_game(&mut self, game: &str) {
        let tag = format!("game-{game}");
        if !self.offers(&tag) {
            self.press("find");
        }
        self.press(&tag);
    }

    /// Taps a seat, and then one of its choices, such as `computer` or `person-0`.
    #[track_caller]
    pub fn seat(&mut self, seat: usize, choice: &str) {
        self.press_all(&[&format!("seat-{seat}"), &format!("seat-{seat}-{choice}")]);
    }

    /// From home and back, makes a profile, and gives the player that it seats.
    pub fn add_person(&mut self, name: &str) -> Player {
        self.press_all(&["people", "add-person"]);
        self.type_in("name", name);
        self.press("save");
        self.back();
        let stored = self.disk.file("documents/people.json").expect("people are stored");
        let stored: serde_json::Value = serde_json::from_slice(&stored).expect("as JSON");
        let id = stored["data"]["people"].as_array().and_then(|people| people.last()?["id"].as_str());
        Player { person: id.map(str::to_owned), ..Player::named(name) }
    }
}
