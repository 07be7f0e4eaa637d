//! The first ten steps, as they were released.

use serde::{Deserialize, Serialize};

use crate::{Activity, standing};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[deprecated = "use `Activity`"]
pub enum Step {
    Fill,
    Give,
    HowMany,
    More,
    Sow,
    Predict,
    CountOn,
    Pasu,
    Relay,
    Game,
}

impl Step {
    /// From the easiest.
    pub const ALL: [Step; 10] = [
        Step::Fill,
        Step::Give,
        Step::HowMany,
        Step::More,
        Step::Sow,
        Step::Predict,
        Step::CountOn,
        Step::Pasu,
        Step::Relay,
        Step::Game,
    ];

    pub(super) fn activity(self) -> Activity {
        use Activity::*;
        [Fill, Give, HowMany, More, Sow, Predict, CountOn, Pasu, Relay, Game][self as usize]
    }

    pub(super) fn of(activity: Activity) -> Option<Step> {
        Step::ALL.into_iter().find(|step| step.activity() == activity)
    }

    /// As it is stored and tagged.
    pub fn key(self) -> &'static str {
        self.activity().key()
    }

    /// The id of the message that names it.
    pub fn name(self) -> &'static str {
        self.activity().name()
    }

    /// How many tasks make one practice.
    pub(super) fn rounds(self) -> usize {
        standing::first_format_practice(self.activity())
    }
}
