//! The one place that knows which screen answers each route.

use crate::frame::{AnyScreen, Context, Route};
use crate::{
    about, check, counting, dice, gate, house_rules, lessons, online, people, play, puzzles, review,
    saved_games, set_up, settings, stats, tournament,
};

pub fn screen_for(route: Route, cx: &mut Context) -> Option<Box<dyn AnyScreen>> {
    let state = cx.snapshot();
    Some(match route {
        Route::About => Box::new(about::About),
        Route::Backup => Box::new(saved_games::BackupScreen::default()),
        Route::ChooseLanguage => Box::new(settings::ChooseLanguage),
        Route::Consent(relays) => Box::new(online::Consent::new(relays)),
        Route::Counting => Box::new(counting::CountingScreen::new(cx)),
        Route::CountingGrownUps => Box::new(counting::GrownUps::default()),
        Route::Dice => Box::new(dice::ChooseDice),
        Route::Family => Box::new(stats::Family),
        Route::Gate => Box::new(gate::Gate::new(cx)),
        Route::Host(set_up, open) => Box::new(online::Starting::hosting(*set_up, open)),
        Route::HouseRules => Box::new(house_rules::RuleSetList::default()),
        Route::HowToPlay(rules) => Box::new(lessons::HowToPlay(rules)),
        Route::Join => Box::new(online::Join::default()),
        Route::Lesson(rules) => Box::new(lessons::Lesson::new(&rules)),
        Route::Lobby(id) => Box::new(online::Lobby::new(id)),
        Route::NewPerson => Box::new(people::EditPerson::new(cx)),
        Route::OnlineSettings => Box::new(online::OnlineSettings::default()),
        Route::PhoneCheck => Box::new(check::PhoneCheck::default()),
        Route::Play(id, opening) => Box::new(play::Play::open(id, opening, cx)?),
        Route::Puzzles => Box::new(puzzles::Puzzles::new()),
        Route::Review(session) => Box::new(review::LookBack::new(*session, cx)),
        Route::RuleQuestions(rules) => Box::new(house_rules::Editor::asking(rules)),
        Route::SavedGames => Box::new(saved_games::GameList::new(state)),
        Route::SetUp(game, players) => Box::new(set_up::SetUpScreen::new(state, game, players)),
        Route::SetUpWithRules(rules) => Box::new(set_up::SetUpScreen::with_rules(state, rules)),
        Route::Settings => Box::new(settings::SettingsScreen),
        Route::Tournament => tournament::screen(state),
    })
}
