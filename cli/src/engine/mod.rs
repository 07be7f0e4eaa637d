//! `thinnai engine`: one JSON request a line in, one reply a line out, and no game kept between them.

mod fields;
mod perft;
mod playouts;
mod think;

use std::io::{self, Write};

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde_json::{Value, json};
use thinnai_core::{LiveGame, MAX_ACTIONS, Next, RuleSet, with_live_game};

use self::fields::{Fields, quoted, word};
use self::think::Think;
use crate::lines::Lines;

pub const HELP: &str = r#"A request has `game`, and may have `rules`, `position`, `actions`, `perft`, `think` and `playouts`:

  {"game":"pallanguzhi","rules":{"pasu":"off"},"actions":["a1"]}
  {"next":"choose","seat":1,"legal":["b1","b2","b3","b4","b6","b7"],"score":[7,0]}

A bad line gets {"error":"..."}, and the next line is served as usual."#;

const FIELDS: &[&str] = &["game", "rules", "position", "actions", "perft", "think", "playouts"];

/// The most actions that a count, or a batch of playouts, may play.
const BUDGET: u64 = 1_000_000_000;

pub fn run(out: &mut impl Write) -> Result<()> {
    let mut lines = Lines::new(io::stdin().lock());
    while let Some(line) = lines.next().context("cannot read standard input")? {
        let reply = line.map_err(|bad| anyhow!("{bad}")).and_then(|line| answer(&line));
        let reply = reply.unwrap_or_else(|error| json!({ "error": format!("{error:#}") }));
        out.write_all(format!("{reply}\n").as_bytes())?;
        out.flush()?;
    }
    Ok(())
}

/// The part of a reply that every position has. `next` is the session's, where there is one.
pub fn describe(game: &LiveGame, next: Next) -> Value {
    let score = game.score();
    let mut reply = match next {
        Next::Choose(seat) => {
            json!({ "next": "choose", "seat": seat, "legal": game.legal(), "score": score })
        }
        Next::Throw(seat) => {
            let weights: Value = game.weights().into_iter().collect();
            json!({ "next": "throw", "seat": seat, "legal": game.legal(), "weights": weights, "score": score })
        }
        Next::Over(outcome) => {
            let winners: Vec<_> = outcome.winners.iter().collect();
            let reason = game.end_reason().unwrap_or(outcome.reason.into());
            json!({ "next": "over", "legal": [], "score": score, "winners": winners, "reason": reason })
        }
    };
    if !game.places().is_empty() {
        reply["places"] = json!(game.places());
    }
    reply
}

fn answer(line: &str) -> Result<Value> {
    ensure!(!line.is_empty(), "the line is empty: a request is a JSON object with a game");
    let request: Value = serde_json::from_str(line).context("the line is not JSON")?;
    let request = Fields::new("a request", &request, FIELDS)?;
    let game = position(&request)?;
    let depth = request.number("perft", 0..=perft::MAX_DEPTH)?;
    let playouts = request.number("playouts", 0..=playouts::MAX_GAMES)?;
    let think = request.get("think").map(Think::read).transpose()?;

    let mut reply = describe(&game, game.next());
    if let Some(depth) = depth {
        reply["perft"] = with_live_game!(&game, game => perft::count(game, depth as usize))?.into();
    }
    if let Some(think) = think {
        think.answer(&game, &mut reply)?;
    }
    if let Some(games) = playouts {
        with_live_game!(&game, game => playouts::answer(game, games, &mut reply))?;
    }
    Ok(reply)
}

/// The game that a request describes, with its actions played.
fn position(request: &Fields) -> Result<LiveGame> {
    let id = request.text("game")?.context("game is missing")?;
    let rules = match request.get("rules") {
        None => Vec::new(),
        Some(Value::Object(rules)) => {
            let rule = |(key, value)| Ok((key, word(value).with_context(|| format!("rule {key}"))?));
            rules.iter().map(rule).collect::<Result<_>>()?
        }
        Some(other) => bail!("rules must be an object, not {}", quoted(other)),
    };
    let mut game = RuleSet::of(id, rules)?.begin();
    if let Some(position) = request.text("position")? {
        game.set_position(position)?;
    }
    let actions = match request.get("actions") {
        None => &[][..],
        Some(Value::Array(actions)) => actions,
        Some(other) => bail!("actions must be a list of strings, not {}", quoted(other)),
    };
    ensure!(actions.len() <= MAX_ACTIONS, "too many actions: the limit is {MAX_ACTIONS}");
    for (number, action) in (1..).zip(actions) {
        word(action)
            .and_then(|action| Ok(game.play(&action)?))
            .with_context(|| format!("action {number}"))?;
    }
    Ok(game)
}
