//! Menus, as blocks that a shell renders with its own controls.
//!
//! Whatever can be pressed has a `tag`, unique on its screen. It goes back in `Input::Press`, and is
//! the control's test tag.

/// Everything in the window but the table's sprites.
#[derive(Clone, Debug, PartialEq, uniffi::Record)]
pub struct Screen {
    /// Stays the same while a screen is only refreshed, so scrolling and typing are kept.
    pub key: String,
    /// 0 for home. A new key at a greater depth slides in; at a lesser one the old screen slides out.
    pub depth: u32,
    /// With none, the table fills the window: hide the system bars, keep the display on and lock its
    /// rotation.
    pub page: Option<Page>,
    /// Shown modally over the page or table. Dismissing it is `Input::Back`.
    pub sheet: Option<Page>,
    /// A passing line at the foot of a page, or the top of a scene. Rust takes it away again.
    pub notice: Option<Notice>,
    /// Whether the system's Back is ours to handle.
    pub handles_back: bool,
    pub palette: Palette,
    /// BCP 47, for shaping text and for screen readers.
    pub language: String,
    /// Every illustration this screen uses. Those not in the same update came with the screen before;
    /// all others can be forgotten.
    pub illustrations: Vec<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, uniffi::Record)]
pub struct Page {
    pub title: String,
    /// The spoken name of the back arrow, which sends `Input::Back`. None for no arrow.
    pub back: Option<String>,
    /// Icon buttons beside the title; their labels are spoken only.
    pub tools: Vec<Control>,
    /// These scroll.
    pub blocks: Vec<Block>,
    /// These stay in view at the foot.
    pub footer: Vec<Control>,
}

#[derive(Clone, Debug, PartialEq, uniffi::Enum)]
pub enum Block {
    Heading {
        text: String,
    },
    Paragraph {
        text: String,
        tone: Tone,
    },
    /// Centred, as wide as the page allows but no taller than `max_height`.
    Plate {
        illustration: u32,
        description: String,
        max_height: f32,
    },
    /// Side by side, wrapping when they do not fit.
    Controls {
        controls: Vec<Control>,
    },
    Tiles {
        layout: TileLayout,
        tiles: Vec<Tile>,
    },
    /// One of a few, as wrapping chips. The label may be empty.
    Choice {
        label: String,
        help: Option<String>,
        chips: Vec<Chip>,
    },
    Switch {
        tag: String,
        label: String,
        help: Option<String>,
        on: bool,
    },
    /// A value between a minus and a plus button, whose labels are spoken only.
    Counter {
        label: String,
        help: Option<String>,
        value: String,
        less: Control,
        more: Control,
    },
    /// Every edit is sent as `Input::Typed`. While it has focus the shell keeps its own text.
    Field {
        tag: String,
        label: String,
        value: String,
        placeholder: String,
        error: Option<String>,
    },
    /// A bar from 0 to 1.
    Meter {
        label: String,
        share: f32,
    },
    /// Rows of figures. The first column is names; `header` may be empty.
    Figures {
        header: Vec<String>,
        rows: Vec<Vec<String>>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, uniffi::Enum)]
pub enum Tone {
    Plain,
    Quiet,
    /// Large and centred.
    Loud,
    /// On a tinted panel.
    Warning,
    /// Monospaced, centred and selectable.
    Code,
}

#[derive(Clone, Debug, PartialEq, uniffi::Record)]
pub struct Control {
    pub tag: String,
    pub label: String,
    /// An illustration, shown at 24 dp.
    pub icon: Option<u32>,
    pub emphasis: Emphasis,
    pub enabled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, uniffi::Enum)]
pub enum Emphasis {
    /// Filled with the accent.
    Primary,
    /// Outlined.
    Secondary,
    /// Text alone.
    Quiet,
}

#[derive(Clone, Debug, PartialEq, uniffi::Record)]
pub struct Chip {
    pub tag: String,
    pub label: String,
    /// An illustration, shown at 28 dp.
    pub icon: Option<u32>,
    pub selected: bool,
}

#[derive(Clone, Debug, PartialEq, uniffi::Record)]
pub struct Tile {
    /// None for a tile that is only shown.
    pub tag: Option<String>,
    pub illustration: Option<u32>,
    pub title: String,
    pub detail: Option<String>,
    pub selected: bool,
    /// Icon buttons at the tile's end; their labels are spoken only.
    pub tools: Vec<Control>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, uniffi::Enum)]
pub enum TileLayout {
    /// One to a row on a phone, with the picture across the top.
    Banner,
    /// Two to a row on a phone and more on a tablet, with the picture on top.
    Grid,
    /// Full-width rows with a small picture at the start.
    Rows,
    /// Small pictures of about 64 dp with the title beneath, wrapping.
    Badges,
}

#[derive(Clone, Debug, PartialEq, uniffi::Record)]
pub struct Notice {
    pub text: String,
    pub action: Option<Control>,
}

/// The colours of pages. `ink`, `quiet_ink` and `accent` are readable on `background`, `surface` and
/// `tint`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, uniffi::Record)]
pub struct Palette {
    pub dark: bool,
    pub background: u32,
    pub surface: u32,
    /// Behind what is selected or warned of.
    pub tint: u32,
    pub outline: u32,
    pub ink: u32,
    pub quiet_ink: u32,
    pub accent: u32,
    pub on_accent: u32,
}

impl Palette {
    pub const LIGHT: Palette = Palette {
        dark: false,
        background: 0xFFFA_F1E0,
        surface: 0xFFFF_FBF3,
        tint: 0xFFF6_DFB4,
        outline: 0xFFCD_B48E,
        ink: 0xFF33_1B10,
        quiet_ink: 0xFF6B_4F3B,
        accent: 0xFF96_2F1B,
        on_accent: 0xFFFF_F8EC,
    };

    pub const DARK: Palette = Palette {
        dark: true,
        background: 0xFF1C_120D,
        surface: 0xFF2B_1D15,
        tint: 0xFF48_301B,
        outline: 0xFF6A_503A,
        ink: 0xFFF8_EBD6,
        quiet_ink: 0xFFCD_B79D,
        accent: 0xFFF0_B452,
        on_accent: 0xFF2A_1607,
    };
}
