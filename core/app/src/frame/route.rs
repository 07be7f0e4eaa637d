//! Every screen that another feature can open, and what one can hand back.

use thinnai_core::{GameInfo, Player, RuleSet, Session, Uuid};
use thinnai_counting::Activity;

pub enum Route {
    About,
    Backup,
    ChooseLanguage,
    Counting,
    /// Replies with [`Reply::Activity`].
    CountingGrownUps,
    Dice,
    /// Replies with [`Reply::GatePassed`], and only to a grown-up.
    Gate,
    HouseRules,
    HowToPlay(RuleSet),
    /// Replies with [`Reply::ReadyToPlay`].
    Lesson(RuleSet),
    /// Replies with [`Reply::Person`].
    NewPerson,
    People,
    PhoneCheck,
    Play(Uuid, Opening),
    Puzzles,
    Review(Box<Session>),
    /// Replies with [`Reply::Rules`].
    RuleQuestions(RuleSet),
    SavedGames,
    Scoreboard,
    /// As the game was last set up, or with these players in its first seats.
    SetUp(&'static GameInfo, Option<Vec<Player>>),
    SetUpWithRules(RuleSet),
    Settings,
    Stats,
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
    GatePassed,
    Person(Player),
    ReadyToPlay,
    Rules(RuleSet),
}
