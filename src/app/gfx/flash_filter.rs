//! The last step of every frame: draws it small, reads that back, and then draws it on the screen,
//! dimmed where [`FlashLimiter`] says to.
//!
//! Copying the window and shrinking the copy would take fewer draw calls, but costs software GL a
//! quarter of its frame rate.
//!
//! Invariant: the small frame has the very triangles that the screen gets, so the limit covers
//! every screen, whatever drew it. Nothing here needs more than WebGL 1.

use macroquad::prelude::{Rect, uvec2, vec2};

use super::batch::{Batch, MaterialPass, QUAD, flat};
use super::flash_limit::{COLUMNS, FINEST_CELL, FlashLimiter, ROWS};
use super::offscreen::Offscreen;
use super::sprite::corners;
use super::{INK, View, opengl};

/// The limit of the view, and that of the whole window. The window's squares are too large to stand
/// in for those of the view.
pub struct FlashFilter([AreaFilter; 2]);

struct AreaFilter {
    sample: Offscreen,
    limiter: FlashLimiter,
}

impl FlashFilter {
    pub fn new() -> Self {
        Self(
            [(); 2].map(|()| AreaFilter {
                sample: Offscreen::default(),
                limiter: FlashLimiter::new(),
            }),
        )
    }

    #[cfg(target_arch = "wasm32")]
    pub fn forget_sample(&mut self) {
        self.0.iter_mut().for_each(|filter| filter.sample = Offscreen::default());
    }

    /// Draws the frame in `batch`, which is to be seen at `now` seconds. Returns whether any of it
    /// is dimmed.
    pub fn present(
        &mut self,
        batch: &mut Batch,
        view: &View,
        fills_window: bool,
        now: f64,
    ) -> bool {
        let mut is_dimmed = self.0[0].limit(batch, view, now);
        if fills_window {
            is_dimmed |= self.0[1].limit(batch, &view.with_surroundings(), now);
        }
        opengl::clear(INK);
        batch.submit();
        is_dimmed
    }
}

impl AreaFilter {
    /// Dims what `view` shows of the frame, and leaves it as the camera.
    fn limit(&mut self, batch: &mut Batch, view: &View, now: f64) -> bool {
        let cell = (view.shown().w as usize / COLUMNS).clamp(1, FINEST_CELL);
        let [width, height] = [COLUMNS, ROWS].map(|cells| (cells * cell) as u32);
        let sample = self.sample.draw(batch, view, uvec2(width, height));
        self.limiter.limit(sample.get_texture_data().get_image_data(), now);
        self.add_dimming(batch, view.shown())
    }

    /// Adds a shadow over each cell that is dimmed, and returns whether there are any.
    fn add_dimming(&self, batch: &mut Batch, area: Rect) -> bool {
        let (cell, mut is_dimmed) = (area.size() / vec2(COLUMNS as f32, ROWS as f32), false);
        for row in 0..ROWS {
            for column in 0..COLUMNS {
                let gains = self.limiter.corner_gains(row, column);
                if gains == [1.0; 4] {
                    continue;
                }
                let places = corners(Rect::new(column as f32, row as f32, 1.0, 1.0));
                let vertices = [0, 1, 2, 3].map(|corner| {
                    let opacity = ((1.0 - gains[corner]) * 255.0).round() as u8;
                    flat(area.point() + places[corner] * cell, [0, 0, 0, opacity])
                });
                batch.push(MaterialPass::General, None, &vertices, &QUAD);
                is_dimmed = true;
            }
        }
        is_dimmed
    }
}
