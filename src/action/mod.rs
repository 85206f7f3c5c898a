//! The real-time fight.

mod input;

pub use input::{Button, Input};
