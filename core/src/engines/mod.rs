//! The engines. Each implements [`Rules`](crate::Rules) once, for every game of its family.

mod bits;

pub mod birds;
pub mod cross_race;
pub mod hunt;
pub mod ladders;
pub mod lattice;
pub mod mills;
pub mod race;
pub mod soldiers;
pub mod sowing;
pub mod square_race;
pub mod three_in_a_row;
