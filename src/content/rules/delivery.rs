//! A skill's delivery on the grid: where it reaches, whom it touches, and when.

use serde::{Deserialize, Serialize};

use crate::content::presentation::effect::ParticleEffect;
use crate::content::{Decimal, Id, Report};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Delivery {
    /// `(least, most)` tiles to where it is aimed. `(0, 0)` is the user's own.
    pub range: (u32, u32),
    /// The most levels between the user and its aim, and between its aim and any tile of its area.
    pub height: u32,
    pub shape: Shape,
    pub touches: Touches,
    pub timing: Release,
    /// Tiles, and the chance.
    pub knockback: Option<(i16, Decimal)>,
    /// In place of its `Damage`'s own, for a skill that hits many times in real time.
    pub power: Option<i32>,
    /// What is seen at each target.
    pub effect: Option<Id<ParticleEffect>>,
    /// The puppet's clip. Default: `attack` for a physical blow, and `cast` for all else.
    pub clip: Option<String>,
}

/// The tiles round the aim, with a size in tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shape {
    Single,
    Diamond(i16),
    /// The aim, and this many beyond it.
    Line(i16),
    /// The aim, and this many to each side.
    Sweep(i16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Touches {
    Foes,
    /// The user among them.
    Allies,
    /// All but the user.
    Others,
}

/// When a skill takes effect. A number is the AGI of its spell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Release {
    AtOnce,
    /// Charges, and follows the unit that it was aimed at.
    CastAtUnit(i32),
    CastAtTile(i32),
    /// A cast at a tile, with the user in the air meanwhile.
    Jump(i32),
    /// By itself, at this chance, when the user is attacked from within its range.
    Reaction(Decimal),
}

impl Default for Delivery {
    fn default() -> Self {
        Self {
            range: (1, 1),
            height: 2,
            shape: Shape::Single,
            touches: Touches::Foes,
            timing: Release::AtOnce,
            knockback: None,
            power: None,
            effect: None,
            clip: None,
        }
    }
}

impl Shape {
    /// The tiles by which it reaches beyond its aim.
    pub fn size(self) -> u32 {
        match self {
            Self::Single => 0,
            Self::Diamond(size) | Self::Line(size) | Self::Sweep(size) => {
                size.unsigned_abs().into()
            }
        }
    }
}

impl Release {
    pub fn speed(self) -> Option<i32> {
        match self {
            Self::CastAtUnit(speed) | Self::CastAtTile(speed) | Self::Jump(speed) => Some(speed),
            Self::AtOnce | Self::Reaction(_) => None,
        }
    }
}

impl Delivery {
    pub(super) fn check(&self, report: &mut Report<'_>) {
        let percent = Decimal::whole(0)..=Decimal::whole(100);
        report.field("range").index(0).within(self.range.0, 0..=20);
        report.field("range").index(1).within(self.range.1, self.range.0..=20);
        report.range("height", self.height, 0..=9);
        report.range("power", self.power.unwrap_or(0), 0..=99_999);
        if let Shape::Diamond(size) | Shape::Line(size) | Shape::Sweep(size) = self.shape {
            report.range("shape", size, 1..=9);
        }
        match self.timing {
            Release::Reaction(chance) => report.range("timing", chance, percent.clone()),
            timing => report.range("timing", timing.speed().unwrap_or(1), 1..=9_999),
        }
        if let Some((tiles, chance)) = self.knockback {
            report.field("knockback").index(0).within(tiles, 1..=9);
            report.field("knockback").index(1).within(chance, percent);
        }
    }
}
