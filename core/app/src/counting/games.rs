//! A child's games are ordinary saves. The practice record only remembers which of them are unfinished.

use std::collections::BTreeMap;

use thinnai_core::{Playback, Save, Session};
use thinnai_counting::Activity;

use super::practised::{Practice, Practised};
use crate::people::Person;
use crate::prelude::*;

pub struct Games(BTreeMap<Activity, Save>);

fn is_unfinished(session: &Session) -> bool {
    !session.next().is_over() || *session.playback() != Playback::default()
}

impl Games {
    /// One that has been deleted, finished elsewhere or cannot be read is left alone, and a new one begins.
    pub fn open(practice: Option<&Practice>, cx: &Context) -> Games {
        let ids = practice.into_iter().flat_map(|practice| &practice.games);
        let saves = ids.filter_map(|(&activity, &id)| Some((activity, cx.library.load(id).ok()?)));
        Games(saves.filter(|(_, save)| is_unfinished(&save.session)).collect())
    }

    pub fn sessions(&self) -> BTreeMap<Activity, Session> {
        self.0.iter().map(|(&activity, save)| (activity, save.session.clone())).collect()
    }

    pub fn keep(&mut self, activity: Activity, session: Session, child: Option<&Person>, cx: &mut Context) {
        let is_the_same = |save: &Save| {
            let (old, new) = (save.session.set_up(), session.set_up());
            (&old.rules, &old.position, old.seed) == (&new.rules, &new.position, new.seed)
        };
        let save = match self.0.remove(&activity).filter(is_the_same) {
            Some(save) => {
                let save = Save { updated: cx.calendar_ms(), session, ..save };
                cx.library.keep(&save);
                save
            }
            None => {
                let save = cx.new_save(session);
                cx.library.keep_new(&save);
                cx.edit(|practised: &mut Practised| {
                    let practice = practised.of_mut(child);
                    practice.games.insert(activity, save.id);
                    practice.record.unfinished.take_if(|_| activity == Activity::Game);
                });
                save
            }
        };
        if is_unfinished(&save.session) {
            self.0.insert(activity, save);
        } else {
            cx.edit(|practised: &mut Practised| practised.of_mut(child).games.remove(&activity));
        }
    }
}
