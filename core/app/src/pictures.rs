//! Boards as pictures on pages.

use kurbo::Size;
use thinnai_core::{GameInfo, RuleSet, Session, SetUp};
use thinnai_table::{film, illustrate, picture};
use thinnai_view::Illustration;

use crate::prelude::*;
use crate::store::Summary;

/// One shape for every tile, so that a grid lines up.
pub const TILE: Size = Size::new(320.0, 240.0);

/// A sowing board is long, and fills a banner.
const LONG: Size = Size::new(480.0, 220.0);

pub fn natural_size(rules: &RuleSet) -> Size {
    if rules.info().is_sown() { LONG } else { Size::new(400.0, 320.0) }
}

/// A board before its first move, in the shape that suits it.
pub fn opening<S: Screen>(page: &Page<S>, rules: &RuleSet) -> u32 {
    page.picture(("opening", rules), || {
        picture(&begun(rules.clone()), &page.state.look(), natural_size(rules))
    })
}

/// A game for the catalogue. One that opens on an empty board is shown a little way in.
pub fn emblematic<S: Screen>(page: &Page<S>, game: &'static GameInfo) -> u32 {
    page.picture(("emblematic", game.id), || {
        let mut session = begun(game.usual_rules());
        game.typical_opening().iter().for_each(|action| session.play(action).expect("the action is legal"));
        picture(&session, &page.state.look(), TILE)
    })
}

/// Actions played over and over. With reduced motion, a still picture of where they lead.
pub fn moves(state: Snapshot, session: &Session, actions: &[String]) -> Illustration {
    let (look, size) = (state.look(), natural_size(&session.set_up().rules));
    if !look.reduced_motion {
        return film(session, actions, &look, size);
    }
    let mut after = session.clone();
    let _ = actions.iter().try_for_each(|action| after.play(action));
    picture(&after, &look, size)
}

pub fn begun(rules: RuleSet) -> Session {
    Session::new(SetUp::new(rules, 0)).expect("guests fit any rules")
}

/// A saved game's board as it stands, once its screen has opened it.
pub fn saved<S: Screen>(page: &Page<S>, game: &Summary) -> u32 {
    match page.state.session(game.id) {
        Some(session) => page.picture(("saved", game.id, game.updated, game.actions), || {
            picture(session, &page.state.look(), TILE)
        }),
        None => page.picture("unopened", || illustrate(&page.state.look(), TILE, thinnai_table::theme::mat)),
    }
}
