//! The one stat engine: attributes, statuses, the CT clock, what a hit does, and scoring.
//!
//! A mode decides whether something connects, then passes facts and draws to [`resolve`]. Nothing
//! here knows which mode is asking, and only this module can change a combatant's HP.

mod advice;
mod assists;
mod attributes;
mod buffs;
mod clock;
mod combatant;
mod damage;
mod forecast;
mod hit;
mod outcome;
mod outfit;
mod score;
mod skills;
mod statuses;
#[cfg(test)]
mod tests;
mod tier;
mod timer;

pub use crate::content::Flank;
pub use advice::NextRank;
pub use assists::Assists;
pub use attributes::{AttributeLayer, Breakdown, Standing, Term, TermSource, grown};
pub use buffs::ActiveBuff;
pub use clock::{FULL_TURN, next_turn};
pub use combatant::{CombatNote, Combatant, CombatantId, FULL_SP};
pub use damage::Steps;
pub use forecast::{Forecast, Lethality};
pub use hit::{Draws, Facts, Height, Hit, Landed, TierRule, resolve};
pub use outcome::{Mode, Outcome, Side, Victory};
pub use outfit::Enlistment;
pub use score::{Bonuses, Rank, Tally, TierCounts};
pub use skills::Refusal;
pub use statuses::Condition;
#[cfg(test)]
pub use tests::wiring::GRID_ATTRIBUTES;
pub use tier::Tier;
pub use timer::Timer;
