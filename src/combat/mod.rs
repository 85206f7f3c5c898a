//! The one stat engine: attributes, what a hit does, and scoring.
//!
//! A mode decides whether something connects, then passes facts and draws to [`resolve`]. Nothing
//! here knows which mode is asking, and only this module can change a combatant's HP.

mod advice;
mod attributes;
mod combatant;
mod hit;
mod outcome;
mod score;
mod tier;

pub use advice::NextRank;
pub use attributes::Source;
pub use combatant::{Combatant, FULL_SP, Resource};
pub use hit::{Draws, Facts, TierRule, resolve};
pub use outcome::Outcome;
pub use score::{Bonuses, Rank, Tally, TierCounts};
pub use tier::Tier;
