//! Pictures that are drawn to in place of the window.

use macroquad::camera::Camera;
use macroquad::prelude::{
    FilterMode, Mat4, Rect, RenderTarget, Texture2D, UVec2, Vec4, clear_background, render_target,
    set_camera, vec3,
};
use macroquad::texture::RenderPass;

use super::batch::{Batch, MaterialPass, QUAD, TextureSource};
use super::sprite::corners;
use super::{INK, View, opengl};

/// Draws what a view shows upside down, so that its top row is the texture's first.
struct OffscreenCamera<'a> {
    view: &'a View,
    target: &'a RenderTarget,
}

impl Camera for OffscreenCamera<'_> {
    fn matrix(&self) -> Mat4 {
        Mat4::from_scale(vec3(1.0, -1.0, 1.0)) * self.view.matrix()
    }

    fn depth_enabled(&self) -> bool {
        false
    }

    fn render_pass(&self) -> Option<RenderPass> {
        Some(self.target.render_pass.clone())
    }

    fn viewport(&self) -> Option<(i32, i32, i32, i32)> {
        None
    }
}

/// It holds no memory until it is drawn to.
#[derive(Default)]
pub struct Offscreen(Option<RenderTarget>);

impl Offscreen {
    /// Draws what `view` shows of the batch at this `size` in pixels, and leaves the view as the camera.
    pub fn draw(&mut self, batch: &Batch, view: &View, size: UVec2) -> &Texture2D {
        let size = size.max(UVec2::ONE);
        self.0.take_if(|target| target.texture.size() != size.as_vec2());
        let target = self.0.get_or_insert_with(|| render_target(size.x, size.y));
        set_camera(&OffscreenCamera { view, target });
        opengl::finish();
        clear_background(INK);
        batch.submit();
        // macroquad holds its draw calls back until the camera changes.
        set_camera(view);
        opengl::finish();
        &target.texture
    }

    /// Adds what was last drawn to the batch, over all that `view` shows. Returns whether there is any.
    pub fn paste(&self, batch: &mut Batch, view: &View) -> bool {
        let Some(RenderTarget { texture, .. }) = &self.0 else { return false };
        let area = view.shown();
        let is_exact = texture.size() == area.size();
        texture.set_filter(if is_exact { FilterMode::Nearest } else { FilterMode::Linear });
        let vertices = corners(Rect::new(0.0, 0.0, 1.0, 1.0)).map(|uv| {
            let at = area.point() + uv * area.size();
            TextureSource::Picture.vertex(at, uv, [u8::MAX; 4], Vec4::ZERO)
        });
        batch.push(MaterialPass::OpaqueBackdrop, Some(texture), &vertices, &QUAD);
        true
    }
}
