//! Solves the hunts by backward analysis, and uses the solution to examine and to train the computer.
//! None of this runs on a phone: it is what `thinnai bench solve`, `exam`, `train`, `book` and `lull` do.

mod book;
mod check;
mod clock;
mod exam;
mod lull;
mod model;
mod sparring;
mod tables;
mod train;
mod wander;

pub use book::book;
pub use exam::{Exam, Marks};
pub use lull::lull;
pub use tables::{Tables, Value};
pub use train::{Trained, train};
