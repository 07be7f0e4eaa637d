//! Every screen that another feature can open, and what one can hand back.

use thinnai_core::{GameInfo, Player, RuleSet, Seat, Session, SetUp, Uuid};
use thinnai_counting::Activity;
use thinnai_link::RelayUrl;

pub enum Route {
    About,
    Backup,
    ChooseLanguage,
    /// An adult switches online play on, or allows these relays. Replies with [`Reply::Allowed`].
    Consent(Vec<RelayUrl>),
    Counting,
    /// Replies with [`Reply::Activity`].
    CountingGrownUps,
    Dice,
    Family,
    /// Replies with [`Reply::GatePassed`], and only to a grown-up.
    Gate,
    /// A board with these seats on other phones.
    Host(Box<SetUp>, Vec<Seat>),
    HouseRules,
    HowToPlay(RuleSet),
    Join,
    /// Replies with [`Reply::ReadyToPlay`].
    Lesson(RuleSet),
    Lobby(Uuid),
    /// Replies with [`Reply::Person`].
    NewPerson,
    /// Only past the gate.
    OnlineSettings,
    PhoneCheck,
    Play(Uuid, Opening),
    Puzzles,
    Review(Box<Session>),
    /// Replies with [`Reply::Rules`].
    RuleQuestions(RuleSet),
    SavedGames,
    /// By the rules that the game last had, with these players or else whoever played last.
    SetUp(&'static GameInfo, Option<Vec<Player>>),
    SetUpWithRules(RuleSet),
    Settings,
    Tournament,
}

/// How a game comes to the table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Opening {
    New,
    /// Its last move is shown again.
    Resumed,
    /// It was there when the process ended, and comes back paused.
    Recovered,
}

pub enum Reply {
    Activity(Activity),
    Allowed,
    GatePassed,
    Person(Player),
    ReadyToPlay,
    Rules(RuleSet),
}
