//! Finds a few moves that show what an option does, by playing seeded games until its values part ways.

use std::hash::{DefaultHasher, Hash, Hasher};

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use thinnai_core::{LiveGame, Next, OptionSpec, RuleSet, Seat, Session, SetUp, Values, with_live_game};

/// Actions to play before settling for the opening.
const PATIENCE: usize = 6000;

/// Partings to compare, for the one that tells most values apart in the fewest steps.
const CANDIDATES: usize = 40;

/// A move of about this many events is long enough to see, and short enough to follow.
const BEST_EVENTS: usize = 8;

/// What a film plays.
#[derive(Clone, Debug)]
pub struct Example {
    pub session: Session,
    pub actions: Vec<String>,
}

impl Example {
    /// The first moves of a game.
    pub fn opening(rules: &RuleSet) -> Example {
        let mut game = rules.begin();
        let (mut actions, mut events) = (Vec::new(), 0);
        while events < 2 * BEST_EVENTS && actions.len() < 8 {
            let Some(action) = brisk_action(&game, actions.len()) else { break };
            events += event_count(&game, &action);
            actions.extend(game.play(&action).is_ok().then_some(action));
        }
        let session = Session::new(SetUp::new(rules.clone(), 0)).expect("every game can be opened");
        Example { session, actions }
    }

    /// An option at its present value. Where one position tells all its values apart, they share it.
    pub fn of(rules: &RuleSet, option: &OptionSpec) -> Example {
        // These act between rounds.
        let needs_rounds = matches!(option.key, "refill" | "starter") && rules.get("rounds") == Some("1");
        let rules =
            &rules.changing("rounds", "2").ok().filter(|_| needs_rounds).unwrap_or_else(|| rules.clone());
        let found = if option.key == "repeat" { to_and_fro(rules) } else { parting(rules, option) };
        let example = found.and_then(|(position, actions)| {
            let set_up = SetUp { position: Some(position), ..SetUp::new(rules.clone(), 0) };
            Some(Example { session: Session::new(set_up).ok()?, actions })
        });
        example.unwrap_or_else(|| Example::opening(rules))
    }
}

fn event_count(game: &LiveGame, action: &str) -> usize {
    with_live_game!(game, game => action.parse().map_or(0, |action| game.preview(action).len()))
}

/// A throw that lets something move, or a move that is quick to watch. `turn` varies the choice.
fn brisk_action(game: &LiveGame, turn: usize) -> Option<String> {
    let mut legal = game.legal();
    let shift = (turn * 5 + legal.len() / 2).checked_rem(legal.len())?;
    legal.rotate_left(shift);
    legal.into_iter().min_by_key(|action| match game.next() {
        Next::Throw(_) => after(game, action).map_or(usize::MAX, |thrown| throws_to_a_move(&thrown)),
        _ if action == "pass" => usize::MAX,
        _ => event_count(game, action) / BEST_EVENTS,
    })
}

/// How many more throws it takes before something can move: none, one, or 2 for any more.
fn throws_to_a_move(game: &LiveGame) -> usize {
    let can_move = |game: &LiveGame| matches!(game.next(), Next::Choose(_)) && game.legal() != ["pass"];
    let mut thrown_again = game.legal().into_iter().filter_map(|throw| after(game, &throw));
    match game.next() {
        _ if can_move(game) => 0,
        Next::Throw(_) if thrown_again.any(|thrown| can_move(&thrown)) => 1,
        _ => 2,
    }
}

fn after(game: &LiveGame, action: &str) -> Option<LiveGame> {
    let mut game = game.clone();
    game.play(action).is_ok().then_some(game)
}

/// The same rules under each value to compare: every word, or a number and its neighbour.
fn rivals(rules: &RuleSet, option: &OptionSpec) -> Vec<RuleSet> {
    let values = match (&option.values, option.value.parse::<u32>()) {
        (Values::Range { max, .. }, Ok(number)) => {
            vec![option.value.clone(), if number < *max { number + 1 } else { number - 1 }.to_string()]
        }
        _ => option.values.all(),
    };
    let opening = |rules: &RuleSet| {
        (rules.begin().position_text(), rules.begin().weights(), rules.get("squares").map(str::to_owned))
    };
    let all = values.iter().filter_map(|value| rules.changing(option.key, value).ok());
    // A value that changes the board, the pieces or the dice shows from the first move.
    all.filter(|rival| opening(rival) == opening(rules)).collect()
}

/// A position where the values lead to different things, and what this value plays there.
fn parting(rules: &RuleSet, option: &OptionSpec) -> Option<(String, Vec<String>)> {
    let rivals = rivals(rules, option);
    let own = rivals.iter().position(|rival| rival == rules)?;
    let rivals: Vec<_> = rivals.iter().map(RuleSet::begin).collect();
    let changes_only_the_look = option.key == "dice";
    if option.key == "quiet" || changes_only_the_look || rivals.len() < 2 {
        return None;
    }
    // A word's effect may be rare, but a large number's is out of reach.
    let patience = if matches!(option.values, Values::Words(_)) { 4 * PATIENCE } else { PATIENCE };
    let best_events = if rules.info().is_sown() { BEST_EVENTS } else { 0 };
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let (mut games, mut found) = (rivals.clone(), Vec::new());
    // The film begins with the turn, so that it shows the throws too.
    let (mut turn_start, mut turn) = (games[own].clone(), Vec::new());
    for played in 0..patience {
        if found.len() == CANDIDATES || played >= PATIENCE && !found.is_empty() {
            break;
        }
        let seat = games[own].next().seat();
        if turn.is_empty() || seat != turn_start.next().seat() {
            (turn_start, turn) = (games[own].clone(), Vec::new());
        }
        let game = games.choose(&mut rng)?;
        let cramp = played >= PATIENCE && seat == Some(Seat(0)) && !rules.info().has_throws();
        let Some(action) = (if cramp { cramping(game) } else { game.legal().choose(&mut rng).cloned() })
        else {
            (games, turn) = (rivals.clone(), Vec::new());
            continue;
        };
        let results: Vec<_> = games.iter().map(|game| after(game, &action)).collect();
        let state =
            |result: &Option<LiveGame>| result.as_ref().map(|game| (game.next(), game.position_text()));
        let first = state(&results[0]);
        // Effects are slow to compare, and mostly there is no need.
        let parted = results[1..].iter().any(|result| state(result) != first);
        let compared = if parted { &games[..] } else { &[] };
        let effects: Vec<_> = compared.iter().map(|game| effect(game, &action)).collect();
        let kinds = (0..effects.len()).filter(|&place| !effects[..place].contains(&effects[place])).count();
        if kinds <= 1 {
            games = results.into_iter().flatten().collect();
            turn.push(action);
            continue;
        }
        let allowing = games.iter().zip(&results).filter(|(_, result)| result.is_some());
        let events = allowing.map(|(game, _)| event_count(game, &action)).max()?;
        let alike = effects.iter().filter(|&effect| *effect == effects[own]).count();
        let cost = BEST_EVENTS * (rivals.len() - kinds) + events.abs_diff(best_events) + 2 * turn.len();
        // The near side's moves are the easiest to follow.
        let cost = cost + if seat == Some(Seat(0)) { 0 } else { 4 };
        turn.extend(play_on(games[own].clone(), action));
        found.push(((alike, cost), turn_start.position_text(), std::mem::take(&mut turn)));

        // All go on from the end of the turn that one of them played, or else begin again.
        let mut game = results.into_iter().flatten().next()?;
        while game.next().seat() == seat {
            game = after(&game, game.legal().choose(&mut rng)?)?;
        }
        let position = (!game.next().is_over()).then(|| game.position_text());
        if !position.is_some_and(|position| games.iter_mut().all(|game| game.set_position(&position).is_ok()))
        {
            games.clone_from(&rivals);
        }
    }
    found.into_iter().min_by_key(|(cost, ..)| *cost).map(|(_, position, actions)| (position, actions))
}

/// All that a watcher could tell of an action, or none if it is illegal.
fn effect(game: &LiveGame, action: &str) -> Option<(Next, Vec<String>, u64)> {
    let result = after(game, action)?;
    let mut events = DefaultHasher::new();
    with_live_game!(game, game => game.preview(action.parse().ok()?).hash(&mut events));
    Some((result.next(), result.legal(), events.finish()))
}

/// The action that leaves the other side the fewest replies. Chance alone seldom blocks anybody.
fn cramping(game: &LiveGame) -> Option<String> {
    game.legal().into_iter().min_by_key(|action| {
        let handed_over = after(game, action).filter(|result| result.next().seat() != game.next().seat());
        handed_over.map_or(usize::MAX, |result| result.legal().len())
    })
}

/// The action, or another if this value forbids it, and then what the same seat goes on to do.
fn play_on(mut game: LiveGame, action: String) -> Vec<String> {
    let seat = game.next().seat();
    let mut wanted = Some(action).filter(|action| game.legal().contains(action));
    let mut actions = Vec::new();
    while game.next().seat() == seat && actions.len() < 3 {
        let Some(action) = wanted.take().or_else(|| brisk_action(&game, 0)) else { break };
        if game.play(&action).is_err() {
            break;
        }
        actions.push(action);
    }
    actions
}

/// Two pieces stepping back and forth until the rules put a stop to it. Chance alone never plays that.
fn to_and_fro(rules: &RuleSet) -> Option<(String, Vec<String>)> {
    let back = |step: &str| step.split_once('-').map(|(from, to)| format!("{to}-{from}"));
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let mut game = rules.begin();
    for _ in 0..PATIENCE {
        // Neither side wins if it can help it, so that every goat gets placed.
        let mut legal = game.legal();
        legal.retain(|action| after(&game, action).is_some_and(|game| !game.next().is_over()));
        let Some(step) = legal.choose(&mut rng) else {
            game = rules.begin();
            continue;
        };
        let (position, stepped) = (game.position_text(), after(&game, step)?);
        let reply = stepped.legal().into_iter().find_map(|reply| Some((back(&reply)?, reply)));
        if let (Some(step_back), Some((reply_back, reply))) = (back(step), reply) {
            let mut trial = rules.begin();
            trial.set_position(&position).ok()?;
            let round = [step.clone(), reply, step_back, reply_back].into_iter().cycle().take(16);
            let mut actions: Vec<_> = round.take_while(|action| trial.play(action).is_ok()).collect();
            if actions.len() >= 8 {
                actions.extend(brisk_action(&trial, 0));
                return Some((position, actions));
            }
        }
        game = stepped;
    }
    None
}

#[cfg(test)]
mod tests {
    use thinnai_core::all_games;

    use super::*;

    fn example(game: &str, key: &str, value: &str) -> Example {
        let rules = RuleSet::of(game, [(key, value)]).unwrap();
        Example::of(&rules, rules.specs().iter().find(|option| option.key == key).unwrap())
    }

    #[test]
    fn every_worded_rule_is_shown_where_it_matters() {
        let mut unshown = Vec::new();
        for game in all_games() {
            let rules = RuleSet::usual(game.id).unwrap();
            // These show from the first throw, or do nothing under the usual rules.
            let plain = |key| {
                ["dice", "dogam", "middle", "pawns", "squares"].contains(&key)
                    || key == "pasu-to" && rules.get("pasu") == Some("off")
                    || (game.id, key) == ("three-in-a-row", "blocked")
                    || key == "enter" && rules.get("enter") == Some("home")
            };
            for option in rules.specs() {
                if matches!(&option.values, Values::Words(words) if words.len() > 1) && !plain(option.key) {
                    let Example { mut session, actions } = Example::of(&rules, &option);
                    unshown.extend(session.set_up().position.is_none().then_some((game.id, option.key)));
                    actions.iter().for_each(|action| session.play(action).unwrap());
                }
            }
        }
        assert_eq!(unshown, []);
    }

    #[test]
    fn a_chain_is_one_jump_or_two_from_the_same_position() {
        let [off, on] = ["off", "on"].map(|value| example("sholo-gutti", "chain", value));
        assert_eq!(off.session.set_up().position, on.session.set_up().position);
        assert_eq!(off.actions, on.actions[..1]);
        assert!(on.actions[1].contains('x'), "{on:?}");
    }

    #[test]
    fn three_top_throws_are_seen_falling() {
        let thrown = example("chowka-bara-5", "triple", "void").actions;
        assert!(thrown[..3] == ["t4"; 3] || thrown[..3] == ["t8"; 3], "{thrown:?}");
    }

    #[test]
    fn something_moves_in_every_games_opening() {
        for game in thinnai_core::all_games() {
            let actions = Example::opening(&game.usual_rules()).actions;
            assert!(actions.iter().any(|action| !action.starts_with(['t', 'p'])), "{}: {actions:?}", game.id);
        }
    }
}
