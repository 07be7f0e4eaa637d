//! The core's tests, as one program so that they link once.

mod backups;
mod codes;
mod events;
mod every_game;
mod matches;
mod options;
mod places;
mod refusals;
mod released;
mod saves;
mod sessions;
mod stories;
mod support;
mod vectors;
