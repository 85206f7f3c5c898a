//! A mod as it is being edited, with no window: its text, undo, saving, and the checks that run
//! in the background.
//!
//! Invariant: the designer's text is all the state there is. An edit replaces the few bytes of one
//! value, and whatever is shown, proved or played is read back from that text.

mod attacks;
mod background;
mod documents;
mod draft;
pub mod forms;
mod keys;
mod project;
mod splice;
mod stored;
#[cfg(test)]
mod tests;
mod trials;
mod value;

pub use attacks::{Boss, MovePhase, verb_ticks};
pub use documents::{Documents, Place};
pub use keys::{ClipPlace, counterpart};
pub use project::{OpenError, Project};
pub use trials::{BotFigures, ProofScope, Trials};
pub use value::{Value, number, quoted};
