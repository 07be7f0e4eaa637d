use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use thinnai_core::{Game, LiveGame, RuleSet, Rules, Save, Session, SetUp, Uuid, all_games};

/// Rules from text such as `"pallanguzhi pits=3 seeds=2"`.
pub fn rules(text: &str) -> RuleSet {
    let mut words = text.split_whitespace();
    RuleSet::of(words.next().unwrap(), words.map(|word| word.split_once('=').unwrap())).unwrap()
}

/// A session with the seed 7, after some actions.
pub fn session(rules_text: &str, actions: &str) -> Session {
    let mut session = Session::new(SetUp::new(rules(rules_text), 7)).unwrap();
    actions.split_whitespace().for_each(|action| session.play(action).unwrap());
    session
}

/// A game from a position, or from the opening if that is empty, after some actions.
pub fn game(rules_text: &str, position: &str, actions: &str) -> LiveGame {
    let mut game = rules(rules_text).begin();
    game.set_position(position).unwrap();
    actions.split_whitespace().for_each(|action| game.play(action).unwrap());
    game
}

pub fn save(session: &Session) -> String {
    Save { id: Uuid::nil(), created: 1, updated: 2, session: session.clone() }.to_json()
}

pub fn reopened(session: &Session) -> Session {
    Save::open(save(session).as_bytes()).unwrap().session
}

/// Plays one action: the seed's throw, or a random choice. Returns whether the game was still on.
pub fn play_any(session: &mut Session, rng: &mut impl Rng) -> bool {
    let action = session.due_throw().or_else(|| session.legal().choose(rng).cloned());
    action.map(|action| session.play(&action).unwrap()).is_some()
}

/// Every game of the catalogue under its defaults and then random options, `count` times in all.
pub fn house_rules(count: u64) -> impl Iterator<Item = (RuleSet, ChaCha8Rng)> {
    all_games().iter().flat_map(move |game| {
        (0..count).map(|seed| {
            let mut rng = ChaCha8Rng::seed_from_u64(seed);
            let mut rules = RuleSet::usual(game.id).unwrap();
            for place in (0..rules.specs().len()).filter(|_| seed > 0) {
                let option = &rules.specs()[place];
                // Long matches only repeat what short ones show.
                let most = if option.key == "rounds" { 4 } else { usize::MAX };
                let values: Vec<_> = option.values.all().into_iter().take(most).collect();
                rules = rules.changing(option.key, values.choose(&mut rng).unwrap()).unwrap();
            }
            (rules, rng)
        })
    })
}

/// Plays a random game to its end, showing `check` each position with the action chosen there.
pub fn walk<R: Rules>(mut game: Game<R>, rng: &mut impl Rng, mut check: impl FnMut(&Game<R>, R::Action)) {
    let mut buffer = Vec::new();
    while let Some(action) = game.random_action(rng, &mut buffer) {
        check(&game, action);
        game.apply(action, &mut ());
    }
    assert!(game.legal().is_empty());
}

pub fn after<R: Rules>(game: &Game<R>, action: R::Action) -> (R::State, Vec<R::Event>) {
    let (mut game, mut events) = (game.clone(), Vec::new());
    game.apply(action, &mut events);
    (game.state, events)
}
