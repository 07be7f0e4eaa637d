//! A stand-in for a phone, so that the whole app can be driven and looked at with no device.

mod family;
mod gate;
mod memory;
mod moves;
mod phone;
mod phones;
mod reading;
mod sketch;
mod sockets;
mod touches;

pub use family::played;
pub use memory::{Calendar, Memory};
pub use phone::Phone;
pub use phones::Phones;
pub use sockets::{ShellSockets, found};
pub use touches::TouchStream;
