use super::Sowing;
use crate::options::{Reader, USUALLY_OFF};
use crate::{RuleError, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// Pits a side.
    pub pits: u8,
    /// Seeds a pit.
    pub seeds: u8,
    /// The seeds in each row's middle pit, if they differ from the others'.
    pub middle: Option<u8>,
    pub direction: Direction,
    pub relay: Relay,
    /// The middle pits are *Kasis*: never lifted or captured, but claimed, and shared when the round ends.
    pub kasi: bool,
    pub capture: Capture,
    /// A drop that makes a pit hold exactly this many seeds stores them.
    pub pasu: Option<u8>,
    pub pasu_to: PasuTo,
    pub again: Again,
    pub end: End,
    /// Moves without a capture that end a round.
    pub quiet: u8,
    /// The most rounds in a match.
    pub rounds: u8,
    pub refill: Refill,
    pub starter: Starter,
    pub first: Seat,
}

words! {
    pub enum Direction {
        Anticlockwise = "anticlockwise",
        Clockwise = "clockwise",
    }
}

words! {
    /// Which pit is lifted when the hand is empty.
    pub enum Relay {
        Next = "next",
        Last = "last",
        None = "none",
    }
}

words! {
    /// What patting an empty pit takes.
    #[non_exhaustive]
    pub enum Capture {
        Beyond = "beyond",
        /// The pit beyond, and the one opposite that.
        Both = "both",
        /// The opposite pit even if the pit beyond is empty.
        BothAlways = "both-always",
    }
}

words! {
    pub enum PasuTo {
        Owner = "owner",
        Sower = "sower",
    }
}

words! {
    /// Whether a capture earns another move.
    #[non_exhaustive]
    pub enum Again {
        Off = "off",
        Once = "once",
        Always = "always",
        /// The same move goes on, from the first pit with seeds after the one beyond.
        SowOn = "sow-on",
    }
}

words! {
    /// Whose empty row ends a round.
    #[non_exhaustive]
    pub enum End {
        MoverEmpty = "mover-empty",
        EitherEmpty = "either-empty",
        /// Both rows: until then a seat with an empty row is skipped.
        AllTaken = "all-taken",
    }
}

words! {
    /// The end from which each seat fills its pits for a new round.
    #[non_exhaustive]
    pub enum Refill {
        FromLeft = "from-left",
        FromRight = "from-right",
        /// Both fill as many as the poorer can, facing each other.
        Equal = "equal",
    }
}

words! {
    /// Who starts each round after the first.
    #[non_exhaustive]
    pub enum Starter {
        Alternate = "alternate",
        Winner = "winner",
    }
}

const MIDDLES: &[(&str, Option<u8>)] = &[("same", None), ("1", Some(1)), ("2", Some(2))];
const PASUS: &[(&str, Option<u8>)] = &[("4", Some(4)), ("6", Some(6)), ("3", Some(3)), ("off", None)];

impl Sowing {
    pub(crate) fn read(options: &mut Reader) -> Result<Sowing, RuleError> {
        let pits: u8 = options.number("pits", 3..=7, 7)?;
        let seeds = options.number("seeds", 1..=13, 5)?;
        let middle = options.needs(&["1", "2"], "pits", pits % 2 == 1).choice("middle", MIDDLES)?;
        let direction = options.word("direction")?;
        let relay = options.word("relay")?;
        options.needs(&["on"], "middle", middle == Some(1)).needs(&["on"], "relay", relay == Relay::Next);
        let kasi = options.choice("kasi", USUALLY_OFF)?;
        let capture = match relay {
            Relay::Last => options.limited_by("relay").choice("capture", &[("beyond", Capture::Beyond)])?,
            _ => options.word("capture")?,
        };
        let (pasu, pasu_to) = (options.choice("pasu", PASUS)?, options.word("pasu-to")?);
        options.needs(&["sow-on"], "relay", relay == Relay::Next).needs(&["sow-on"], "kasi", !kasi);
        Ok(Sowing::new(Options {
            pits,
            seeds,
            middle,
            direction,
            relay,
            kasi,
            capture,
            pasu,
            pasu_to,
            again: options.word("again")?,
            end: options.word("end")?,
            quiet: options.number("quiet", 2..=200, 30)?,
            rounds: options.number("rounds", 1..=99, 1)?,
            refill: options.word("refill")?,
            starter: options.word("starter")?,
            first: options.first(2)?,
        }))
    }
}
