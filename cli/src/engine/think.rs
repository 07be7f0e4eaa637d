use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result};
use serde_json::Value;
use thinnai_computer::{LONGEST_THOUGHT, Options};
use thinnai_core::{Level, LiveGame};

use super::fields::Fields;
use crate::files;

/// A request's `think` field.
pub struct Think {
    level: Level,
    options: Options,
}

impl Think {
    pub fn read(field: &Value) -> Result<Think> {
        let fields = Fields::new("think", field, &["level", "ms", "nodes", "seed"])?;
        Think::from_fields(&fields).context("think")
    }

    fn from_fields(fields: &Fields) -> Result<Think> {
        let level = fields.text("level")?.context("level is missing")?.parse().context("level")?;
        let mut options = Options::seeded(files::seed(fields.number("seed", 0..=u64::MAX)?)?);
        options.ms = fields.number("ms", 0..=LONGEST_THOUGHT.as_millis() as u64)?;
        options.nodes = fields.number("nodes", 0..=u64::MAX)?;
        Ok(Think { level, options })
    }

    pub fn answer(&self, game: &LiveGame, reply: &mut Value) -> Result<()> {
        let thought = thinnai_computer::live::think(game, self.level, &self.options, &AtomicBool::new(false));
        let thought = thought.context("think")?;
        reply["best"] = thought.best.into();
        reply["nodes"] = thought.nodes.into();
        if thought.exact {
            reply["value"] = thought.value.into();
            reply["exact"] = true.into();
        }
        Ok(())
    }
}
