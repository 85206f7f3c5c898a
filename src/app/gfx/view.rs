//! Where the 640x360 view sits in the window.
//!
//! Invariant: the view keeps its shape, and starts on a whole pixel. It is centred, or at the top of
//! an upright window.

use macroquad::camera::Camera;
use macroquad::miniquad::window;
use macroquad::prelude::{Affine2, Mat4, Rect, Vec2};
use macroquad::texture::RenderPass;

/// Everything that is drawn, in view units.
pub const VIEW: Rect = Rect { x: 0.0, y: 0.0, w: 640.0, h: 360.0 };

/// A minimised window reports no size; this keeps divisions by the scale finite.
const MIN_SCALE: f32 = 0.05;
/// A window is upright from this many times as tall as it is wide.
const UPRIGHT: f32 = 1.15;

/// The view's place in a window of some size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// In physical pixels, as is `corner`.
    window: Vec2,
    corner: Vec2,
    scale: f32,
    /// What is drawn as a camera, in pixels from the view's corner.
    shown: Rect,
}

impl View {
    /// Under an upright picture there is room for a square of this many points.
    pub const POINTS: f32 = 360.0;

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

    /// The view in a window of this many pixels.
    pub fn fit(window: Vec2) -> Self {
        let view = Self::centred(window, (window / VIEW.size()).min_element());
        Self { corner: if view.is_upright() { Vec2::ZERO } else { view.corner }, ..view }
    }

    fn centred(window: Vec2, scale: f32) -> Self {
        let scale = scale.max(MIN_SCALE);
        let size = (VIEW.size() * scale).round();
        let corner = ((window - size) / 2.0).floor();
        Self { window, corner, scale, shown: Rect::new(0.0, 0.0, size.x, size.y) }
    }

    pub fn is_upright(&self) -> bool {
        self.scale > MIN_SCALE && self.window.y >= self.window.x * UPRIGHT
    }

    /// All of the window, in view units.
    pub fn window(&self) -> Rect {
        let (corner, size) = (self.locate(Vec2::ZERO), self.window.max(Vec2::ONE) / self.scale);
        Rect::new(corner.x, corner.y, size.x, size.y)
    }

    /// The view units to a point, the measure of what is under an upright picture. On a phone a
    /// point is a CSS pixel, or a little more.
    pub fn point(&self) -> f32 {
        VIEW.w.min(self.window().bottom() - VIEW.h) / Self::POINTS
    }

    /// The same, as a camera that is not cut off at the view's edges.
    pub(super) fn with_surroundings(self) -> Self {
        let size = self.window.max(Vec2::ONE);
        Self { shown: Rect::new(-self.corner.x, -self.corner.y, size.x, size.y), ..self }
    }

    /// The physical pixel of the window at a point of the view.
    pub fn pixel(&self, at: Vec2) -> Vec2 {
        self.corner + at * self.scale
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

    /// In physical pixels, from the view's corner.
    pub(super) fn shown(&self) -> Rect {
        self.shown
    }
}

impl Camera for View {
    fn matrix(&self) -> Mat4 {
        let shown = self.shown;
        Mat4::orthographic_rh_gl(shown.x, shown.right(), shown.bottom(), shown.y, -1.0, 1.0)
    }

    fn depth_enabled(&self) -> bool {
        false
    }

    fn render_pass(&self) -> Option<RenderPass> {
        None
    }

    fn viewport(&self) -> Option<(i32, i32, i32, i32)> {
        let area = self.shown.offset(self.corner);
        Some((area.x as i32, (self.window.y - area.bottom()) as i32, area.w as i32, area.h as i32))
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
    fn an_upright_window_has_the_picture_at_its_top() {
        let view = View::fit(vec2(320.0, 700.0));
        assert_eq!(view.viewport(), Some((0, 520, 320, 180)));
        assert_eq!(view.with_surroundings().viewport(), Some((0, 0, 320, 700)));
        assert_eq!(view.window(), Rect::new(0.0, 0.0, 640.0, 1400.0));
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
