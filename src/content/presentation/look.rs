//! How something that can hit is drawn: a shot, a wave, the smear of a sword or a fist.
//!
//! The rules name a look and give a hitbox. A look never changes what is hit.

use serde::Deserialize;

use super::effect::Repeat;
use super::sprites::{Tint, check_pair, check_sprite_count, default_sheet};
use crate::base::Ticks;
use crate::content::presentation::effect::ParticleEffect;
use crate::content::{Content, Id, Item, Report, limits};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Look {
    pub id: Id<Self>,
    #[serde(default = "default_sheet")]
    pub sheet: String,
    #[serde(default)]
    pub fit: Fit,
    /// Drawn in this order.
    pub parts: Vec<FlipBook>,
    /// The effect played where it appears.
    #[serde(default)]
    pub born: Option<Id<ParticleEffect>>,
    #[serde(default)]
    pub trail: Option<Repeat>,
    /// The effect played where it ends.
    #[serde(default)]
    pub gone: Option<Id<ParticleEffect>>,
}

/// How a look is laid on its hitbox.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
pub enum Fit {
    /// At its own size on the middle, pointing the way it travels.
    #[default]
    Flying,
    /// Standing on the bottom edge, scaled from a box of this width and height.
    Standing(f32, f32),
    /// Stretched from a square of [`SMEAR_BOX`] to the hitbox.
    Smear,
}

/// The side of the square in which a smear's sprites are drawn, in view units.
pub const SMEAR_BOX: f32 = 80.0;

/// One flip-book of a look.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct FlipBook {
    pub sprites: Vec<String>,
    /// The frames to show instead for an empowered strike or a reflected shot.
    pub charged: Vec<String>,
    /// The ticks that each frame lasts, in a loop. Without it they play once over a smear's life.
    pub every: Option<Ticks>,
    /// Below zero, it mirrors.
    pub scale: (f32, f32),
    /// Degrees anticlockwise.
    pub angle: f32,
    /// Degrees a tick.
    pub spin: f32,
    /// The share by which its size wavers.
    pub flicker: f32,
    pub tint: Tint,
}

impl Default for FlipBook {
    fn default() -> Self {
        Self {
            sprites: Vec::new(),
            charged: Vec::new(),
            every: None,
            scale: (1.0, 1.0),
            angle: 0.0,
            spin: 0.0,
            flicker: 0.0,
            tint: Tint::NONE,
        }
    }
}

impl Item for Look {
    const LIST: &'static str = "looks";
    const NOUN: &'static str = "look";

    fn id(&self) -> &Id<Self> {
        &self.id
    }

    fn check(&self, content: &Content, report: &mut Report<'_>) {
        if let Fit::Standing(width, height) = self.fit {
            check_pair(report, "fit", (width, height), 1.0..=1000.0);
        }
        report.up_to(limits::INGREDIENTS, "parts", &self.parts, |part, report| {
            check_sprite_count(&part.sprites, report);
            report.range("every", part.every.unwrap_or(1), 1..=600);
            check_pair(report, "scale", part.scale, -8.0..=8.0);
            report.range("angle", part.angle, -360.0..=360.0);
            report.range("spin", part.spin, -90.0..=90.0);
            report.range("flicker", part.flicker, 0.0..=1.0);
        });
        for (name, effect) in [("born", &self.born), ("gone", &self.gone)] {
            if let Some(effect) = effect {
                report.field(name).refers(effect, &content.effects);
            }
        }
        if let Some(trail) = &self.trail {
            trail.check(content, &mut report.field("trail"));
        }
    }
}
