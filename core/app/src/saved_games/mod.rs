//! Keeping games: the list, sharing and backups.

mod backup;
mod bin;
mod game;
mod intake;
mod left_out;
mod list;
mod postcard;
mod receive;
mod upkeep;
mod warnings;

pub use backup::BackupScreen;
pub use list::GameList;
pub use postcard::{share_card, share_picture};
use thinnai_table::icons::Icon;
use thinnai_view::{Control, ShellRequest};
pub use upkeep::Upkeep;
pub use warnings::warn_of_unreadable_files;

use crate::frame::OnPress;
use crate::prelude::*;

#[derive(Clone, Copy)]
enum Destination {
    OtherApps,
    ThisPhone,
}

/// A button that keeps a file, on a phone whose share sheet cannot.
fn save_button<S: Screen>(page: &Page<S>, on: impl OnPress<S>) -> Option<Control> {
    const SAVE: Icon = Icon("M12 4V15M7.5 10.5L12 15L16.5 10.5M5 16V19.5H19V16");
    page.state.facts().saves_files.then(|| page.icon_button("save-file", msg::FILE_SAVE, SAVE, on))
}

/// Hands a file to the shell, or says why it could not be made.
fn send_written(cx: &mut Context, written: std::io::Result<String>, to: Destination) {
    match (written, to) {
        (Ok(path), Destination::ThisPhone) => cx.shell.requests.push(ShellRequest::save_file(path)),
        (Ok(path), _) => cx.effect(Effect::ShareFile { path, mime_type: "application/json".into() }),
        (Err(error), _) => {
            tracing::error!(%error, "cannot write a file to share");
            cx.notice(say!(cx.words(), msg::SHELF_CANNOT_SHARE));
        }
    }
}
