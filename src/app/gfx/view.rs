//! Where the 640x360 view sits in the window.
//!
//! Invariant: the view keeps its shape, is centred, and starts on a whole pixel.

use macroquad::camera::Camera;
use macroquad::miniquad::window;
use macroquad::prelude::{Affine2, Mat4, Rect, Vec2};
use macroquad::texture::RenderPass;

/// Everything that is drawn, in view units.
pub const VIEW: Rect = Rect { x: 0.0, y: 0.0, w: 640.0, h: 360.0 };

/// A minimised window reports no size; this keeps divisions by the scale finite.
const MIN_SCALE: f32 = 0.05;

/// The view's place in a window of some size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// In physical pixels, as is `corner`.
    window: Vec2,
    corner: Vec2,
    scale: f32,
}

impl View {
    /// The view in the open window as it is now.
    pub fn of_window() -> Self {
        Self::fit(window::screen_size().into())
    }

    /// The smallest that leaves no bars.
    #[cfg(all(feature = "workshop", not(target_arch = "wasm32")))]
    pub fn covering_window() -> Self {
        let window = Vec2::from(window::screen_size());
        Self::centred(window, (window / VIEW.size()).max_element())
    }

    pub(super) fn fit(window: Vec2) -> Self {
        Self::centred(window, (window / VIEW.size()).min_element())
    }

    fn centred(window: Vec2, scale: f32) -> Self {
        let scale = scale.max(MIN_SCALE);
        let corner = ((window - (VIEW.size() * scale).round()) / 2.0).floor();
        Self { window, corner, scale }
    }

    /// The point of the view under a position in physical pixels, as the window's events give them.
    pub fn locate(&self, pixel: Vec2) -> Vec2 {
        (pixel - self.corner) / self.scale
    }

    /// Physical pixels to a view unit.
    pub(super) fn scale(&self) -> f32 {
        self.scale
    }

    pub(super) fn to_pixels(self) -> Affine2 {
        Affine2::from_scale(Vec2::splat(self.scale))
    }

    /// In physical pixels.
    pub(super) fn size(&self) -> Vec2 {
        (VIEW.size() * self.scale).round()
    }
}

impl Camera for View {
    fn matrix(&self) -> Mat4 {
        Mat4::orthographic_rh_gl(0.0, self.size().x, self.size().y, 0.0, -1.0, 1.0)
    }

    fn depth_enabled(&self) -> bool {
        false
    }

    fn render_pass(&self) -> Option<RenderPass> {
        None
    }

    fn viewport(&self) -> Option<(i32, i32, i32, i32)> {
        let size = self.size();
        let from_bottom = self.window.y - self.corner.y - size.y;
        Some((self.corner.x as i32, from_bottom as i32, size.x as i32, size.y as i32))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use macroquad::prelude::vec2;

    #[test]
    fn a_tall_window_gets_bars_above_and_below() {
        let view = View::fit(vec2(1280.0, 1001.0));
        assert_eq!(view.viewport(), Some((0, 141, 1280, 720)));
        assert_eq!(view.locate(vec2(640.0, 140.0)), vec2(320.0, 0.0));
    }

    #[test]
    fn the_pointer_is_located_past_the_bars() {
        let view = View::fit(vec2(3000.0, 1440.0));
        assert_eq!(view.locate(vec2(220.0, 1440.0)), vec2(0.0, 360.0));
    }

    #[test]
    fn a_window_of_no_size_still_locates_points() {
        assert!(View::fit(Vec2::ZERO).locate(Vec2::ONE).is_finite());
    }
}
