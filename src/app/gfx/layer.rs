//! Backdrop layers: large pictures drawn so as to touch as few pixels as possible, as cheaply as
//! possible, because fill rate is what limits software GL.
//!
//! Invariant: every tile that holds any colour is drawn, once.

use std::ops::Range;
use std::rc::Rc;

use macroquad::prelude::{Affine2, Color, FilterMode, Image, Mat2, Rect, Vec2, Vec4, vec2};

use super::batch::{MaterialPass, QUAD, TextureSource};
use super::raster::{Kind, Picture};
use super::sprite::corners;
use super::{ArtError, Gfx, Svg};

/// A tile's side in pixels.
const TILE: usize = 16;

/// A handle to a backdrop picture with a texture of its own.
#[derive(Clone)]
pub struct BackdropLayer(Rc<Picture>);

impl BackdropLayer {
    /// Whether it has been rasterised yet.
    pub fn is_ready(&self) -> bool {
        self.0.is_ready()
    }
}

/// Which parts of a picture are worth drawing.
#[derive(Debug, Default, PartialEq)]
pub struct Coverage {
    /// Rectangles of tiles that are not empty, in pixels.
    runs: Vec<Rect>,
    /// Whether the layer hides all that is behind it, so that blending can be skipped.
    opaque: bool,
}

impl Coverage {
    /// `area` is in pixels.
    pub fn touches(&self, area: Rect) -> bool {
        self.runs.iter().any(|run| run.overlaps(&area))
    }

    pub fn of(image: &Image) -> Self {
        let (width, height) = (usize::from(image.width), usize::from(image.height));
        let pixels = image.get_image_data();
        let mut runs: Vec<Rect> = Vec::new();
        for top in (0..height).step_by(TILE) {
            let rows = top..(top + TILE).min(height);
            for left in (0..width).step_by(TILE) {
                let right = (left + TILE).min(width);
                let mut tile = rows.clone().flat_map(|y| &pixels[y * width..][left..right]);
                if tile.all(|pixel| pixel[3] == 0) {
                    continue;
                }
                let tile =
                    Rect::new(left as f32, top as f32, (right - left) as f32, rows.len() as f32);
                match runs.last_mut() {
                    Some(run) if run.y == tile.y && run.right() == tile.x => run.w += tile.w,
                    _ => runs.push(tile),
                }
            }
        }
        // Long thin triangles are slow to set up, so equal runs are stacked into one.
        runs.dedup_by(|below, above| {
            let stacks = (below.x, below.w, below.y) == (above.x, above.w, above.bottom());
            above.h += if stacks { below.h } else { 0.0 };
            stacks
        });
        // The outermost pixels are only partly covered unless the scale is a whole number.
        let mut inner = pixels.chunks(width).take(height - 1).skip(1);
        let opaque = width.min(height) > 2
            && inner.all(|row| row[1..width - 1].iter().all(|pixel| pixel[3] == u8::MAX));
        Self { runs, opaque }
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
        if to_pixels.matrix2.abs_diff_eq(unscaled, 1e-4) {
            to_pixels = Affine2::from_mat2_translation(unscaled, to_pixels.translation.round());
            pixels.region.page.set_filter(FilterMode::Nearest);
        } else {
            pixels.region.page.set_filter(FilterMode::Linear);
        }
        let multiply = self.scope.shade(tint).multiply;
        let hides_all = pixels.coverage.opaque && multiply[3] == u8::MAX;
        let pass = if hides_all { MaterialPass::OpaqueBackdrop } else { MaterialPass::Backdrop };
        // The cuts are on whole pixels, so that neighbouring strips leave no crack between them.
        let column = |x: f32| {
            (self.pixel(vec2(x, 0.0)).x.round() - to_pixels.translation.x) / to_pixels.x_axis.x
        };
        let [one, other] =
            span.map_or([f32::MIN, f32::MAX], |span| [span.start, span.end].map(column));
        for &run in &pixels.coverage.runs {
            let (left, right) = (run.left().max(one.min(other)), run.right().min(one.max(other)));
            if left >= right {
                continue;
            }
            let run = Rect { x: left, w: right - left, ..run };
            let vertices = corners(run).map(|texel| {
                let uv = pixels.uv(from_texels.transform_point2(texel));
                TextureSource::Picture.vertex(
                    to_pixels.transform_point2(texel),
                    uv,
                    multiply,
                    Vec4::ZERO,
                )
            });
            self.batch.push(pass, Some(&pixels.region.page), &vertices, &QUAD);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use macroquad::prelude::{BLANK, WHITE};

    #[test]
    fn empty_tiles_are_skipped_and_neighbours_joined() {
        let mut image = Image::gen_image_color(70, 20, BLANK);
        for (x, y) in [(0, 0), (31, 15), (69, 19)] {
            image.set_pixel(x, y, WHITE);
        }
        let runs = vec![Rect::new(0.0, 0.0, 32.0, 16.0), Rect::new(64.0, 16.0, 6.0, 4.0)];
        assert_eq!(Coverage::of(&image), Coverage { runs, opaque: false });
    }

    #[test]
    fn a_solid_layer_is_one_opaque_rectangle() {
        let runs = vec![Rect::new(0.0, 0.0, 40.0, 40.0)];
        let image = Image::gen_image_color(40, 40, WHITE);
        assert_eq!(Coverage::of(&image), Coverage { runs, opaque: true });
    }
}
