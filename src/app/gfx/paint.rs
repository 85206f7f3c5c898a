//! Colours, and how a sprite's own colours are changed as it is drawn.
//!
//! Invariant: every `Color` here has straight alpha; `Shade` alone is premultiplied.

use macroquad::prelude::{Color, Vec4};

use super::Scope;

/// The colour of outlines and of the bars around the view. The game never uses black.
pub const INK: Color = rgb(0x24123a);

/// An opaque colour from `0xRRGGBB`.
pub const fn rgb(hex: u32) -> Color {
    Color::from_hex(hex)
}

/// The colour `amount` (0 to 1) of the way from `from` to `to`.
pub fn mix(from: Color, to: Color, amount: f32) -> Color {
    Color::from_vec(from.to_vec().lerp(to.to_vec(), amount.clamp(0.0, 1.0)))
}

/// How to colour a sprite. A plain `Color` converts to a tint, so `WHITE` draws it as it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    /// Multiplies the sprite's colour and opacity.
    pub tint: Color,
    /// Replaces the tinted colour, as far as its alpha says: 1 gives a flat silhouette.
    pub flash: Color,
}

impl Paint {
    /// The sprite turned `amount` (0 to 1) of the way to a flat `colour`.
    pub fn flash(colour: Color, amount: f32) -> Self {
        Self { tint: rgb(0xffffff), flash: colour.with_alpha(amount) }
    }
}

impl From<Color> for Paint {
    fn from(tint: Color) -> Self {
        Self { tint, flash: INK.with_alpha(0.0) }
    }
}

/// A paint as the shader takes it: `texel * multiply + texel.a * add`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Shade {
    pub multiply: [u8; 4],
    pub add: Vec4,
}

impl Scope {
    pub(super) fn shade(&self, paint: impl Into<Paint>) -> Shade {
        let Paint { tint, flash } = paint.into();
        let alpha = tint.a.clamp(0.0, 1.0) * self.alpha;
        let flashed = flash.a.clamp(0.0, 1.0);
        // Under premultiplied blending, colour that hides nothing behind it is added light.
        let cover = if self.additive { 0.0 } else { alpha };
        let multiply = (tint.to_vec().truncate() * alpha * (1.0 - flashed)).extend(cover);
        Shade {
            multiply: multiply.to_array().map(|channel| (channel * 255.0).round() as u8),
            add: (flash.to_vec().truncate() * alpha * flashed).extend(0.0),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use macroquad::prelude::{Affine2, vec4};

    fn scope(alpha: f32, additive: bool) -> Scope {
        Scope { alpha, additive, ..Scope::of(Affine2::IDENTITY) }
    }

    #[test]
    fn a_full_flash_keeps_only_the_sprites_opacity() {
        let shade = scope(0.5, false).shade(Paint::flash(rgb(0xff0000), 1.0));
        assert_eq!(shade, Shade { multiply: [0, 0, 0, 128], add: vec4(0.5, 0.0, 0.0, 0.0) });
    }

    #[test]
    fn additive_paint_hides_nothing() {
        assert_eq!(scope(1.0, true).shade(rgb(0xff8000)).multiply, [255, 128, 0, 0]);
    }
}
