//! The last step of every frame: draws it small, reads that back, and then draws it on the screen,
//! dimmed where [`FlashLimiter`] says to.
//!
//! Copying the window and shrinking the copy would take fewer draw calls, but costs software GL a
//! quarter of its frame rate.
//!
//! Invariant: the small frame has the very triangles that the screen gets, so the limit covers
//! every screen, whatever drew it. Nothing here needs more than WebGL 1.

use macroquad::camera::Camera;
use macroquad::prelude::{
    Mat4, Rect, RenderTarget, clear_background, render_target, set_camera, vec2, vec3,
};
use macroquad::texture::RenderPass;

use super::batch::{Batch, MaterialPass, QUAD, flat};
use super::flash_limit::{COLUMNS, FINEST_CELL, FlashLimiter, ROWS};
use super::sprite::corners;
use super::{INK, View};

/// Draws the view to the sample, upside down, so that its top row is the first to be read back.
struct SampleCamera<'a> {
    view: &'a View,
    sample: &'a RenderTarget,
}

impl Camera for SampleCamera<'_> {
    fn matrix(&self) -> Mat4 {
        Mat4::from_scale(vec3(1.0, -1.0, 1.0)) * self.view.matrix()
    }

    fn depth_enabled(&self) -> bool {
        false
    }

    fn render_pass(&self) -> Option<RenderPass> {
        Some(self.sample.render_pass.clone())
    }

    fn viewport(&self) -> Option<(i32, i32, i32, i32)> {
        None
    }
}

pub struct FlashFilter {
    /// Made on the first frame.
    sample: Option<RenderTarget>,
    limiter: FlashLimiter,
}

impl FlashFilter {
    pub fn new() -> Self {
        Self { sample: None, limiter: FlashLimiter::new() }
    }

    #[cfg(target_arch = "wasm32")]
    pub fn forget_sample(&mut self) {
        self.sample = None;
    }

    /// Draws the frame in `batch`, which is to be seen at `now` seconds. Returns whether any of it
    /// is dimmed.
    pub fn present(&mut self, batch: &mut Batch, view: &View, now: f64) -> bool {
        let cell = (view.size().x as usize / COLUMNS).clamp(1, FINEST_CELL);
        let [width, height] = [COLUMNS, ROWS].map(|cells| (cells * cell) as u32);
        self.sample.take_if(|sample| sample.texture.width() as u32 != width);
        let sample = self.sample.get_or_insert_with(|| render_target(width, height));
        set_camera(&SampleCamera { view, sample });
        clear_background(INK);
        batch.submit();
        // macroquad holds its draw calls back until the camera changes.
        set_camera(view);
        self.limiter.limit(sample.texture.get_texture_data().get_image_data(), now);
        let is_dimmed = self.add_dimming(batch, view);
        clear_background(INK);
        batch.submit();
        is_dimmed
    }

    /// Adds a shadow over each cell that is dimmed, and returns whether there are any.
    fn add_dimming(&self, batch: &mut Batch, view: &View) -> bool {
        let (cell, mut is_dimmed) = (view.size() / vec2(COLUMNS as f32, ROWS as f32), false);
        for row in 0..ROWS {
            for column in 0..COLUMNS {
                let gains = self.limiter.corner_gains(row, column);
                if gains == [1.0; 4] {
                    continue;
                }
                let places = corners(Rect::new(column as f32, row as f32, 1.0, 1.0));
                let vertices = [0, 1, 2, 3].map(|corner| {
                    let opacity = ((1.0 - gains[corner]) * 255.0).round() as u8;
                    flat(places[corner] * cell, [0, 0, 0, opacity])
                });
                batch.push(MaterialPass::General, None, &vertices, &QUAD);
                is_dimmed = true;
            }
        }
        is_dimmed
    }
}
