use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use crate::{draw, engine, files, record, terminal};

#[derive(clap::Args)]
pub struct Arguments {
    /// A save from the phone, or from `thinnai play --save`
    file: PathBuf,
    /// Print the engine's reply for the position, with the actions played
    #[arg(long)]
    json: bool,
    /// Print only the record, with numbered moves, which `thinnai play` reads back
    #[arg(long, conflicts_with = "json")]
    record: bool,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    let session = files::open(&arguments.file)?.session;
    if arguments.json {
        let mut reply = engine::describe(session.live(), session.next());
        reply["actions"] = session.actions().into();
        return Ok(writeln!(out, "{reply}")?);
    }
    let comment = if arguments.record { "# " } else { "" };
    writeln!(out, "{comment}{}", session.set_up().rules)?;
    if let Some(position) = &session.set_up().position {
        writeln!(out, "{comment}From: {}", terminal::plain(position))?;
    }
    if arguments.record {
        let result = session.next().is_over().then(|| format!("# {}", draw::status(&session)));
        return Ok(record::write(&session)
            .into_iter()
            .chain(result)
            .try_for_each(|line| writeln!(out, "{line}"))?);
    }
    writeln!(out, "Actions played: {}", session.cursor())?;
    if session.cursor() > 0 {
        writeln!(out, "{}", terminal::wrapped("  ", session.actions()))?;
    }
    Ok(writeln!(out, "\n{}\n{}", draw::board(&session), draw::status(&session))?)
}
