//! Who is counting.

use std::collections::BTreeMap;

use thinnai_core::{Player, Session};
use thinnai_table::Drawing;

use crate::{Activity, Record};

#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Child {
    pub record: Record,
    /// Sits in the near seat of each new game.
    pub player: Player,
    /// The games that were left unfinished, with how far each has been shown.
    pub games: BTreeMap<Activity, Session>,
}

impl Child {
    pub fn new(record: Record) -> Child {
        Child { record, ..Child::default() }
    }
}

/// How one of the family's children finds their own practice.
#[derive(Clone, Debug)]
pub struct Face {
    pub(crate) portrait: Drawing,
    pub(crate) name: String,
}

impl Face {
    /// The portrait is about a radius of 1.
    pub fn new(portrait: Drawing, name: String) -> Face {
        Face { portrait, name }
    }

    /// For whoever counts with no profile.
    pub fn anyone(name: String) -> Face {
        Face::new(crate::art::friends::child(1.7), name)
    }
}
