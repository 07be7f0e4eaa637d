//! `thinnai rules`, and the choice of a game and its rules that `play` shares with it.

use std::io::Write;

use anyhow::Result;
use thinnai_core::{RuleError, RuleSet, SharedRules, check_name};

use crate::games;

#[derive(clap::Args)]
pub struct Choice {
    /// The game, such as pallanguzhi
    pub game: String,
    /// A house rule, such as seeds=6; may be repeated
    #[arg(long = "rule", value_name = "KEY=VALUE", value_parser = key_and_value)]
    pub rules: Vec<(String, String)>,
}

impl Choice {
    pub fn settle(&self) -> Result<RuleSet, RuleError> {
        RuleSet::of(&self.game, self.rules.iter().map(|(key, value)| (key, value)))
    }
}

fn key_and_value(text: &str) -> Result<(String, String), &'static str> {
    let (key, value) = text.split_once('=').ok_or("write it as KEY=VALUE, such as seeds=6")?;
    Ok((key.trim().to_owned(), value.trim().to_owned()))
}

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the code for a game and its house rules
    #[command(after_help = games::summary())]
    Encode {
        #[command(flatten)]
        choice: Choice,
        /// Print a thinnai:// link instead
        #[arg(long)]
        link: bool,
        /// Print a link that carries this name for the rules
        #[arg(long)]
        name: Option<String>,
    },
    /// Print the game and all the rules of a code, as JSON
    Decode {
        /// A code or a link, or a whole message with one in it
        #[arg(required = true, allow_hyphen_values = true)]
        text: Vec<String>,
    },
}

pub fn run(command: Command, out: &mut impl Write) -> Result<()> {
    let line = match command {
        Command::Encode { choice, link: false, name: None } => choice.settle()?.code(),
        Command::Encode { choice, name, .. } => {
            name.as_deref().map(check_name).transpose()?;
            choice.settle()?.link(name.as_deref())
        }
        Command::Decode { text } => {
            let shared = SharedRules::search(&text.join(" "))?;
            let mut json = serde_json::to_value(shared.rules)?;
            if let Some(name) = shared.name {
                json["name"] = name.into();
            }
            json.to_string()
        }
    };
    Ok(writeln!(out, "{line}")?)
}
