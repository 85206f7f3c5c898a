//! Backdrop layers: large pictures drawn so as to touch as few pixels as possible, as cheaply as
//! possible, because fill rate is what limits software GL.
//!
//! Invariant: every tile that holds any colour is drawn, once, unless it is said to be hidden.

use std::ops::Range;
use std::rc::Rc;

use macroquad::prelude::{Affine2, Color, FilterMode, Mat2, Rect, Vec2, Vec4, vec2};

use super::batch::{MaterialPass, QUAD, TextureSource};
use super::raster::{Kind, Picture, Pixels};
use super::sprite::corners;
use super::{ArtError, Gfx, Scope, Svg};

/// A handle to a backdrop picture with a texture of its own.
#[derive(Clone)]
pub struct BackdropLayer(Rc<Picture>);

impl BackdropLayer {
    /// Whether it has been rasterised yet.
    pub fn is_ready(&self) -> bool {
        self.0.is_ready()
    }

    /// The band at its foot that hides all behind it, if it has one.
    pub fn solid_part(&self) -> Option<Rect> {
        let pixels = self.0.pixels.borrow();
        let Pixels { grid, coverage, .. } = pixels.as_ref()?;
        let (area, clear) = (grid.area(), (coverage.solid_from? + 1) as f32 / grid.scale);
        Some(Rect { y: area.y + clear, h: area.h - clear - grid.scale.recip(), ..area })
    }
}

impl Gfx {
    /// Queues the top-level groups `ids`, merged back to front, where the file puts them. Only
    /// what lies in `area` (view units) is kept: leave out what is always hidden or off screen.
    pub fn load_layer(
        &mut self,
        svg: &Svg,
        ids: &[&str],
        area: Rect,
    ) -> Result<BackdropLayer, ArtError> {
        self.load_layer_without(svg, ids, area, 1.0, |_| false)
    }

    /// Like [`Self::load_layer`], but sharp up to `zoom`, and without the shapes whose bounds are `unwanted`.
    pub fn load_layer_without(
        &mut self,
        svg: &Svg,
        ids: &[&str],
        area: Rect,
        zoom: f32,
        unwanted: impl Fn(Rect) -> bool,
    ) -> Result<BackdropLayer, ArtError> {
        let mut drawing = svg.placed_drawing(ids)?;
        drawing.remove_pieces(unwanted);
        drawing.bounds = drawing.bounds.and_then(|bounds| bounds.intersect(area));
        Ok(BackdropLayer(self.queue.add(drawing, Kind::Layer { zoom })))
    }

    /// Has a layer rasterised before all else that is queued.
    pub fn hurry_layer(&mut self, layer: &BackdropLayer) {
        self.queue.hurry(&layer.0);
    }

    /// Draws with layers (only) cut off below the height `y`, where something else will hide them.
    pub fn hidden_below(&mut self, y: f32, draw: impl FnOnce(&mut Self)) {
        let horizon = self.scope.horizon.min(self.pixel(vec2(0.0, y)).y.ceil() + 1.0);
        self.scoped(Scope { horizon, ..self.scope }, draw);
    }

    /// Draws a layer shifted by `offset`, in one draw call. It is cheapest when neither zoomed
    /// nor turned, as it is then copied pixel for pixel.
    pub fn layer(&mut self, layer: &BackdropLayer, offset: Vec2, tint: Color) {
        self.layer_strip(layer, Affine2::from_translation(offset), None, tint);
    }

    /// Draws a layer where `placement` puts it, which may mirror it but not turn it. With a `span`,
    /// it is cut off left and right of that. Strips of one layer share a draw call.
    pub fn layer_strip(
        &mut self,
        layer: &BackdropLayer,
        placement: Affine2,
        span: Option<&Range<f32>>,
        tint: Color,
    ) {
        let Some(pixels) = &*layer.0.pixels.borrow() else { return };
        let grid = pixels.grid;
        let from_texels = Affine2::from_scale(Vec2::splat(grid.scale.recip()))
            * Affine2::from_translation(grid.first);
        let mut to_pixels = self.scope.to_pixels * placement * from_texels;
        let unscaled = Mat2::from_diagonal(vec2(to_pixels.x_axis.x.signum(), 1.0));
        let is_exact = to_pixels.matrix2.abs_diff_eq(unscaled, 1e-4);
        if is_exact {
            to_pixels = Affine2::from_mat2_translation(unscaled, to_pixels.translation.round());
        }
        let (page, is_copied) = (&pixels.region().page, is_exact && !self.savings.is_lowered);
        page.set_filter(if is_copied { FilterMode::Nearest } else { FilterMode::Linear });
        let multiply = self.scope.shade(tint).multiply;
        let hides_all = pixels.coverage.solid_from == Some(0) && multiply[3] == u8::MAX;
        let pass = if hides_all { MaterialPass::OpaqueBackdrop } else { MaterialPass::Backdrop };
        // The cuts are on whole pixels, so that neighbouring strips leave no crack between them.
        let column = |x: f32| {
            (self.pixel(vec2(x, 0.0)).x.round() - to_pixels.translation.x) / to_pixels.x_axis.x
        };
        let [one, other] =
            span.map_or([f32::MIN, f32::MAX], |span| [span.start, span.end].map(column));
        let horizon = match to_pixels.y_axis.y > 0.0 {
            true => (self.scope.horizon - to_pixels.translation.y) / to_pixels.y_axis.y,
            false => f32::INFINITY,
        };
        for &run in &pixels.coverage.runs {
            let (left, right) = (run.left().max(one.min(other)), run.right().min(one.max(other)));
            if left >= right || run.y >= horizon {
                continue;
            }
            let run = Rect { x: left, w: right - left, h: run.h.min(horizon - run.y), ..run };
            let vertices = corners(run).map(|texel| {
                let uv = pixels.uv(from_texels.transform_point2(texel));
                TextureSource::Picture.vertex(
                    to_pixels.transform_point2(texel),
                    uv,
                    multiply,
                    Vec4::ZERO,
                )
            });
            self.batch.push(pass, Some(page), &vertices, &QUAD);
        }
    }
}
