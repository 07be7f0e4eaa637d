//! How a page or a sheet shares out a window that is wider than it is tall.

use thinnai_view::{Block, Device, Panes, TileLayout, Tone};

use crate::frame::Draft;

/// In dp. A narrower window has no room for two panes.
const WIDE: f32 = 600.0;

/// A sheet in a taller window is seen whole as it is.
const SHORT: f32 = 480.0;

/// Larger type needs the whole width.
const LARGE_FONT: f32 = 1.3;

/// A picture that comes later than this is not what its page is about.
const LATEST_PICTURE: usize = 4;

pub fn of(device: &Device, page: Option<&Draft>, sheet: Option<&Draft>) -> Panes {
    let sheet_degrees = sheet.filter(|_| !device.screen_reader).map_or(0, |sheet| sheet.degrees);
    let is_wide = |width: f32, height: f32| width >= WIDE.max(height) && device.font_scale <= LARGE_FONT;
    let (across, down) = match sheet_degrees % 180 {
        0 => (device.width, device.height),
        _ => (device.height, device.width),
    };
    let page = page.filter(|_| is_wide(device.width, device.height));
    let sheet = sheet.filter(|_| is_wide(across, down) && down < SHORT);
    Panes::new(page.map_or(0, lead), sheet.map_or(0, lead), sheet_degrees)
}

/// Unless a page has said: as far as its first picture, and then a loud line with whatever explains it.
fn lead(Draft { page, lead, .. }: &Draft) -> u32 {
    if let Some(count) = *lead {
        return count as u32;
    }
    let is_picture = |block: &Block| {
        matches!(block, Block::Plate { .. } | Block::Tiles { layout: TileLayout::Banner, .. })
    };
    let tone_at = |place: usize| match page.blocks.get(place) {
        Some(Block::Paragraph { tone, .. }) => Some(*tone),
        _ => None,
    };
    let mut count = page.blocks.iter().take(LATEST_PICTURE).position(is_picture).map_or(0, |place| place + 1);
    if tone_at(count) == Some(Tone::Loud) {
        count += 1 + usize::from(tone_at(count + 1) == Some(Tone::Plain));
    }
    let has_field = page.blocks[..count].iter().any(|block| matches!(block, Block::Field { .. }));
    if has_field || count == page.blocks.len() { 0 } else { count as u32 }
}
