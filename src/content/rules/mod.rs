//! Schemas that the rules read. A replay carries these, and nothing here says how a thing is drawn.

pub mod attribute;
pub mod bond;
pub mod delivery;
pub mod effect;
pub mod encounter;
pub mod equipment;
pub mod foe;
pub mod hero;
mod label;
pub mod loadout;
pub mod map;
pub mod moves;
pub mod number;
mod roster;
pub mod scenario;
pub mod skill;
pub mod status;
pub mod tactics_tuning;
pub mod tuning;
pub mod unit;
