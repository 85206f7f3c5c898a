//! Schemas that the rules read. A replay carries these, and nothing here says how a thing is drawn.

/// Requires each listed field of `$owner` to lie in `$allowed`, and reports it under its own name.
/// Write `field.0` for the number inside a newtype or a tuple.
macro_rules! check_ranges {
    ($report:expr, $owner:expr, $allowed:expr, [$($field:ident $(.$index:tt)?),+ $(,)?]) => {
        $($report.range(stringify!($field), $owner.$field$(.$index)?, $allowed);)+
    };
}

pub mod arena;
pub mod attribute;
mod attribute_label;
pub mod bond;
pub mod challenge;
pub mod coop_tuning;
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
pub mod piece;
pub mod reaction;
mod roster;
pub mod scenario;
pub mod shot;
pub mod skill;
pub mod skirmish_recipe;
pub mod stage;
pub mod status;
pub mod tactics_tuning;
pub mod tuning;
pub mod unit;
pub mod verb;
