//! The part of the build commands that tests use too.

pub mod apt;
pub mod cache;
pub mod project;
pub mod relay;
