use super::{Board, MAX_PAWNS, SquareRace};
use crate::engines::race::{Aim, Dice, Table};
use crate::options::{Reader, USUALLY_OFF, USUALLY_ON};
use crate::{RuleError, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    pub variant: Variant,
    pub table: Table,
    /// For each seat.
    pub pawns: u8,
    pub aim: Aim,
    pub safe: Safe,
    pub dice: Dice,
    pub enter: Enter,
    pub again: Again,
    pub spend: Spend,
    /// A cut earns another throw.
    pub cut_again: bool,
    pub stack: Stack,
    pub inside: Inside,
    pub triple: Triple,
    /// Two pawns may bond.
    pub gatti: bool,
    pub first: Seat,
}

/// Which board, dice and turn order. The rules are the same for all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Variant {
    Thayam,
    ChowkaBara,
    Dayakattai,
}

words! {
    /// Which squares are safe, besides the centre. Each includes the ones before.
    pub enum Safe {
        Homes = "homes",
        InnerCorners = "inner-corners",
        AllCorners = "all-corners",
    }
}

words! {
    /// What brings a waiting pawn in.
    #[non_exhaustive]
    pub enum Enter {
        One = "1",
        OneOrFive = "1-or-5",
        /// A 1 for a seat's first pawn of the game, and after that a 1 or a 5.
        FirstOne = "first-1",
        /// The lower top throw brings in two pawns, and the higher four.
        Top = "top",
        /// No pawn ever waits: they start on the first step, and return there when cut.
        Home = "home",
    }
}

words! {
    /// The throws that earn another.
    #[non_exhaustive]
    pub enum Again {
        Top = "top",
        OneAndTop = "1-top",
        OneFiveAndTop = "1-5-top",
    }
}

words! {
    #[non_exhaustive]
    pub enum Spend {
        /// A throw is played before the next.
        Each = "each",
        /// The seat throws until a throw earns no other, then spends its numbers in any order.
        Pooled = "pooled",
    }
}

words! {
    /// Where a seat's own pawns may share a square, besides the safe ones.
    #[non_exhaustive]
    pub enum Stack {
        Safe = "safe",
        Inside = "inside",
        Anywhere = "anywhere",
    }
}

words! {
    /// When a seat's pawns may turn inward.
    #[non_exhaustive]
    pub enum Inside {
        AfterCut = "after-cut",
        Free = "free",
    }
}

words! {
    /// What becomes of three equal top throws in a row.
    #[non_exhaustive]
    pub enum Triple {
        Keep = "keep",
        Void = "void",
        Call = "call",
        /// Every unspent number is struck, and the turn ends.
        LoseTurn = "lose-turn",
    }
}

impl SquareRace {
    /// `size` is the board's: 5, 7, or 15 for the cross.
    pub(crate) fn read(options: &mut Reader, variant: Variant, size: u8) -> Result<SquareRace, RuleError> {
        let is_cross = variant == Variant::Dayakattai;
        let table = Table::read(options, 2)?;
        let pawns = options.number("pawns", 1..=if is_cross { MAX_PAWNS as u8 } else { 6 }, 4)?;
        let aim = Aim::read(options, table, pawns)?;
        let safe = if is_cross { Safe::Homes } else { options.word("safe")? };
        let dice = match (variant, size) {
            (Variant::ChowkaBara, 5) => Dice::FourCowries,
            (Variant::ChowkaBara, _) => Dice::SixCowries,
            _ => options.choice("dice", &[("long", Dice::ThayamLong), ("cowries", Dice::SixCowries)])?,
        };
        let (enter, again, spend) = (options.word("enter")?, options.word("again")?, options.word("spend")?);
        let cut_again = options.choice("cut-again", USUALLY_OFF)?;
        let stack = if is_cross { Stack::Anywhere } else { options.word("stack")? };
        let inside = options.word("inside")?;
        let triple =
            options.needs(&["void", "call", "lose-turn"], "spend", spend == Spend::Pooled).word("triple")?;
        let gatti =
            !is_cross && options.needs(&["on"], "stack", stack != Stack::Safe).choice("gatti", USUALLY_ON)?;
        let first = options.limited_by("players").first(table.players)?;

        let sides = [0, 1, 2, 3].map(|seat| table.side_of(Seat(seat), variant == Variant::Thayam));
        let board = if is_cross { Board::cross(sides) } else { Board::square_of(size, sides, safe) };
        let options = Options {
            variant,
            table,
            pawns,
            aim,
            safe,
            dice,
            enter,
            again,
            spend,
            cut_again,
            stack,
            inside,
            triple,
            gatti,
            first,
        };
        Ok(SquareRace { options, board, sides })
    }
}
