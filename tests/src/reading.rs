//! What a person could read and press.

use thinnai_app::Storage;
use thinnai_core::{MAX_SAVE_BYTES, Save};
use thinnai_view::{Block, Control, Effect, Page};

use crate::Phone;

#[derive(Default)]
struct Reading {
    tags: Vec<String>,
    chosen: Vec<String>,
    lines: Vec<String>,
}

impl Reading {
    fn control(&mut self, control: &Control) {
        self.lines.push(control.label.clone());
        self.tags.extend(control.enabled.then(|| control.tag.clone()));
    }

    fn option(&mut self, tag: &str, chosen: bool) {
        self.tags.push(tag.to_owned());
        self.chosen.extend(chosen.then(|| tag.to_owned()));
    }

    fn lines<'a>(&mut self, first: &'a String, more: impl IntoIterator<Item = &'a String>) {
        self.lines.extend([first].into_iter().chain(more).cloned());
    }

    fn page(&mut self, page: &Page) {
        self.lines.push(page.title.clone());
        page.blocks.iter().for_each(|block| self.block(block));
        page.tools.iter().chain(&page.footer).for_each(|control| self.control(control));
    }

    fn block(&mut self, block: &Block) {
        match block {
            Block::Heading { text }
            | Block::Paragraph { text, .. }
            | Block::Plate { description: text, .. }
            | Block::Meter { label: text, .. } => self.lines.push(text.clone()),
            Block::Controls { controls } => controls.iter().for_each(|control| self.control(control)),
            Block::Tiles { tiles, .. } => {
                for tile in tiles {
                    self.lines(&tile.title, &tile.detail);
                    tile.tag.iter().for_each(|tag| self.option(tag, tile.selected));
                    tile.tools.iter().for_each(|tool| self.control(tool));
                }
            }
            Block::Choice { label, help, chips } => {
                self.lines(label, help.iter().chain(chips.iter().map(|chip| &chip.label)));
                chips.iter().for_each(|chip| self.option(&chip.tag, chip.selected));
            }
            Block::Switch { tag, label, help, on } => {
                self.lines(label, help);
                self.option(tag, *on);
            }
            Block::Counter { label, help, value, less, more } => {
                self.lines(label, help.iter().chain([value]));
                self.control(less);
                self.control(more);
            }
            Block::Field { tag, label, value, error, .. } => {
                self.lines(label, error.iter().chain([value]));
                self.tags.push(tag.clone());
            }
            Block::Figures { header, rows } => {
                self.lines.extend([header].into_iter().chain(rows).map(|row| row.join(" | ")))
            }
        }
    }
}

impl Phone {
    /// The sheet, or else the page, or else the table; and the notice.
    fn reading(&self) -> Reading {
        let (screen, mut reading) = (self.screen(), Reading::default());
        if let Some(page) = screen.sheet.as_ref().or(screen.page.as_ref()) {
            reading.page(page);
        } else {
            reading.tags.extend(self.glass.spots.iter().map(|spot| spot.tag.clone()));
            reading.lines.extend(self.glass.spots.iter().map(|spot| spot.label.clone()));
            reading.lines.extend(self.glass.captions().into_iter().map(str::to_owned));
        }
        if let Some(notice) = &screen.notice {
            reading.lines.push(notice.text.clone());
            notice.action.iter().for_each(|action| reading.control(action));
        }
        reading
    }

    /// Everything that can be pressed, in order.
    pub fn tags(&self) -> Vec<String> {
        self.reading().tags
    }

    pub fn tags_starting(&self, start: &str) -> Vec<String> {
        self.tags().into_iter().filter(|tag| tag.starts_with(start)).collect()
    }

    pub fn offers(&self, tag: &str) -> bool {
        self.tags().iter().any(|own| own == tag)
    }

    /// Whether a chip or tile is selected, or a switch on.
    pub fn is_chosen(&self, tag: &str) -> bool {
        self.reading().chosen.iter().any(|own| own == tag)
    }

    /// All the text in front, a line for each piece. A row of figures has ` | ` between its cells.
    pub fn text(&self) -> String {
        self.reading().lines.join("\n")
    }

    pub fn shows(&self, text: &str) -> bool {
        self.text().contains(text)
    }

    #[track_caller]
    pub fn assert_shows(&self, text: &str) {
        assert!(self.shows(text), "{} does not show {text:?}:\n{}", self.key(), self.text());
    }

    /// Every save that opens, the last played first.
    pub fn saves(&self) -> Vec<Save> {
        let read = |name: &str| self.disk.read(&format!("games/{name}"), MAX_SAVE_BYTES).ok();
        let files = self.disk.list("games").into_iter().filter_map(|file| read(&file.name));
        let mut saves: Vec<_> = files.filter_map(|bytes| Save::open(&bytes).ok()).collect();
        saves.sort_by_key(|save| std::cmp::Reverse(save.updated));
        saves
    }

    /// The game that was played last.
    pub fn save(&self) -> Save {
        self.saves().into_iter().next().expect("no game is saved")
    }

    /// The file that was last offered for sharing.
    pub fn shared_file(&self) -> Vec<u8> {
        let shared = self.effects.iter().rev().find_map(|effect| match effect {
            Effect::ShareFile { path, .. } => self.disk.file(path),
            _ => None,
        });
        shared.expect("no file was shared")
    }
}
