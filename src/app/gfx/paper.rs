//! Draws on a picture in memory, in place of the window. It does sprites and shapes, but no text.

use std::collections::BTreeMap;
use std::rc::Rc;

use macroquad::prelude::{Affine2, Vec2, Vertex, vec2};
use resvg::tiny_skia::{
    self, FillRule, FilterQuality, Paint, PathBuilder, Pattern, Pixmap, Shader, SpreadMode,
    Transform,
};

use super::raster::Picture;
use super::sprite::{corners, cut};
use super::{ArtError, Gfx, VIEW, View, batch};

pub(super) struct Paper {
    pixmap: Pixmap,
    /// By the address of its picture: each sprite that has been drawn, at [`SHARPNESS`].
    sprites: BTreeMap<usize, Pixmap>,
}

/// The pixels to a unit at which sprites are kept.
const SHARPNESS: f32 = 1.5;

impl Gfx {
    /// One unit is one pixel of `pixmap`.
    pub fn on_paper(pixmap: Pixmap, lettering: &str) -> Result<Self, ArtError> {
        let gfx = Self::with(View::fit(VIEW.size()), batch::Batch::default(), lettering)?;
        Ok(Self { paper: Some(Paper { pixmap, sprites: BTreeMap::new() }), ..gfx })
    }

    /// All that has been drawn, if it was on paper.
    pub fn into_picture(mut self) -> Option<Pixmap> {
        self.ink_shapes();
        self.paper.map(|paper| paper.pixmap)
    }

    /// Shapes gather in the batch as usual. Each triangle is filled with the mean of its corners.
    fn ink_shapes(&mut self) {
        let Some(paper) = &mut self.paper else { return };
        for mesh in self.batch.take() {
            for triangle in mesh.indices.chunks(3) {
                let corners = Vec::from_iter(
                    triangle.iter().map(|&corner| mesh.vertices[usize::from(corner)]),
                );
                let sum = |channel: usize| {
                    corners.iter().map(|own: &Vertex| f32::from(own.color[channel])).sum::<f32>()
                };
                let [red, green, blue] =
                    [0, 1, 2].map(|channel| (sum(channel) / sum(3).max(1.0)).min(1.0));
                let colour = tiny_skia::Color::from_rgba(red, green, blue, sum(3) / 765.0);
                let outline = corners.iter().map(|corner| corner.position.truncate());
                colour.inspect(|&colour| {
                    fill(&mut paper.pixmap, outline, Shader::SolidColor(colour))
                });
            }
        }
    }

    pub(super) fn ink_sprite(&mut self, picture: &Rc<Picture>, transform: Affine2) {
        self.ink_shapes();
        let Some((paper, bounds)) = self.paper.as_mut().zip(picture.drawing.bounds) else { return };
        let to_kept = Affine2::from_translation(Vec2::ONE)
            * Affine2::from_scale(Vec2::splat(SHARPNESS))
            * Affine2::from_translation(-bounds.point());
        let kept = paper.sprites.entry(Rc::as_ptr(picture).addr()).or_insert_with(|| {
            let size = (bounds.size() * SHARPNESS + vec2(3.0, 3.0)).as_uvec2();
            let mut kept = Pixmap::new(size.x, size.y).expect("a sprite's size is limited");
            let pieces = 0..picture.drawing.piece_count();
            pieces.for_each(|piece| picture.drawing.paint(piece, skia(to_kept), &mut kept));
            kept
        });
        let to_pixels = self.scope.to_pixels * transform;
        let quad = corners(bounds).map(|corner| (to_pixels.transform_point2(corner), corner));
        let (placing, quality) = (skia(to_pixels * to_kept.inverse()), FilterQuality::Bilinear);
        let shader =
            Pattern::new(kept.as_ref(), SpreadMode::Pad, quality, self.scope.alpha, placing);
        fill(&mut paper.pixmap, cut(quad.into(), &self.clip).into_iter().map(|(at, _)| at), shader);
    }
}

pub fn skia(matrix: Affine2) -> Transform {
    let [a, b, c, d, e, f] = matrix.to_cols_array();
    Transform::from_row(a, b, c, d, e, f)
}

fn fill(pixmap: &mut Pixmap, outline: impl Iterator<Item = Vec2>, shader: Shader<'_>) {
    let mut path = PathBuilder::new();
    outline.for_each(|at| {
        if path.is_empty() { path.move_to(at.x, at.y) } else { path.line_to(at.x, at.y) }
    });
    path.close();
    if let Some(path) = path.finish() {
        let paint = Paint { shader, anti_alias: false, ..Paint::default() };
        pixmap.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), None);
    }
}
