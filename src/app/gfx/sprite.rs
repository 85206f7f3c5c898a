//! Sprites: groups of an SVG file, drawn about their own origin.
//!
//! Invariant: a sprite is measured in view units, whatever it was rasterised at.

use std::collections::BTreeMap;
use std::rc::Rc;

use macroquad::prelude::{Affine2, Rect, Vec2, vec2};

use super::batch::{MaterialPass, QUAD, TextureSource, fan};
use super::governor::Governor;
use super::paint::Shade;
use super::raster::{Detail, Kind, Picture, Pixels};
use super::svg::positive;
use super::{ArtError, Gfx, Paint, Svg};

/// A handle to one picture in the atlas.
#[derive(Clone)]
pub struct Sprite(Rc<Picture>);

impl Sprite {
    /// What it covers about its origin; known before it is rasterised.
    pub fn bounds(&self) -> Rect {
        self.0.bounds()
    }

    /// Whether any of its pixels in or near `area` has colour.
    pub fn has_colour_in(&self, area: Rect) -> bool {
        self.0.pixels.borrow().as_ref().is_some_and(|Pixels { grid, coverage, .. }| {
            let (corner, size) = (area.point() * grid.scale - grid.first, area.size() * grid.scale);
            coverage.touches(Rect::new(corner.x - 1.0, corner.y - 1.0, size.x + 2.0, size.y + 2.0))
        })
    }

    /// Whether it has been rasterised yet.
    pub fn is_ready(&self) -> bool {
        self.0.is_ready()
    }
}

/// The top-level groups of a file, by id.
#[derive(Clone)]
pub struct Sheet(BTreeMap<String, Sprite>);

impl Sheet {
    pub fn add(&mut self, mut other: Self) {
        self.0.append(&mut other.0);
    }

    /// The sprite called `id`.
    pub fn get(&self, id: &str) -> Result<&Sprite, ArtError> {
        self.0.get(id).ok_or_else(|| ArtError::MissingGroup(id.to_owned()))
    }
}

impl Gfx {
    /// Runs `load`, whose sprites are staples: like the lettering, they are drawn on every screen.
    pub fn load_staples<R>(&mut self, load: impl FnOnce(&mut Self) -> R) -> R {
        self.queue.begin_staples();
        let loaded = load(self);
        self.queue.begin_group();
        loaded
    }

    /// Runs `load`, and moves the staples to the page of its sprites: all then share a draw call.
    /// Until then they cannot be drawn, so it is for behind a loading bar.
    pub fn load_with_staples<R>(&mut self, load: impl FnOnce(&mut Self) -> R) -> R {
        self.savings.governor.iter_mut().for_each(Governor::start_again);
        self.queue.begin_group_with_staples();
        let loaded = load(self);
        self.queue.begin_group();
        loaded
    }

    /// Runs `load`, whose pictures are scenery or effects. In a very large window they are kept at a
    /// lower resolution than it has.
    pub fn load_soft<R>(&mut self, load: impl FnOnce(&mut Self) -> R) -> R {
        let outer = std::mem::replace(&mut self.queue.detail, Detail::Soft);
        let loaded = load(self);
        self.queue.detail = outer;
        loaded
    }

    /// Queues the group `id`, at any depth and even if hidden, without its own or its ancestors'
    /// transforms. It is sharpest when drawn `zoom` times its size, and fine from half that.
    pub fn load_sprite(&mut self, svg: &Svg, id: &str, zoom: f32) -> Result<Sprite, ArtError> {
        Ok(Sprite(self.queue.add(svg.local_drawing(id)?, Kind::Sprite { zoom })))
    }

    /// Queues a part of a puppet, which `frame` takes from the file's coordinates to its own. It is
    /// painted once at each of the offsets in `copies`.
    pub fn load_part(
        &mut self,
        svg: &Svg,
        id: &str,
        frame: resvg::usvg::Transform,
        (zoom, copies): (f32, &[Vec2]),
    ) -> Result<Sprite, ArtError> {
        let drawing = svg.framed_drawing(id, frame)?.repeated(copies);
        Ok(Sprite(self.queue.add(drawing, Kind::Sprite { zoom })))
    }

    /// Queues every top-level group. A group's `data-zoom` (1 by default) is its `zoom`.
    pub fn load_sheet(&mut self, svg: &Svg) -> Result<Sheet, ArtError> {
        self.load_sheet_without(svg, &[])
    }

    pub fn load_sheet_without(&mut self, svg: &Svg, left_out: &[&str]) -> Result<Sheet, ArtError> {
        self.load_zoomed_sheet(svg, left_out, 1.0)
    }

    /// For a sheet that is all drawn up to `larger` times its size.
    pub fn load_zoomed_sheet(
        &mut self,
        svg: &Svg,
        left_out: &[&str],
        larger: f32,
    ) -> Result<Sheet, ArtError> {
        let sprites = svg.ids().filter(|id| !left_out.contains(id)).map(|id| {
            let zoom = positive("data-zoom", svg.data(id, "zoom").unwrap_or("1"))?;
            Ok((id.to_owned(), self.load_sprite(svg, id, zoom * larger)?))
        });
        sprites.collect::<Result<_, _>>().map(Sheet)
    }

    /// Has a sprite rasterised before all else that is queued.
    pub fn hurry(&mut self, sprite: &Sprite) {
        self.queue.hurry(&sprite.0);
    }

    /// Draws a sprite with its origin and axes where `transform` puts them.
    pub fn sprite(&mut self, sprite: &Sprite, transform: Affine2, paint: impl Into<Paint>) {
        #[cfg(not(target_arch = "wasm32"))]
        if self.paper.is_some() {
            return self.ink_sprite(&sprite.0, transform);
        }
        let Some(pixels) = &*sprite.0.pixels.borrow() else { return };
        let to_pixels = self.scope.to_pixels * transform;
        let (Pixels { grid, coverage, .. }, area) = (pixels, pixels.sprite_area());
        let place = |corner| (to_pixels.transform_point2(corner), pixels.uv(corner));
        if coverage.outline.is_empty() {
            return self.textured(
                pixels,
                &corners(area).map(place),
                &QUAD,
                self.scope.shade(paint),
            );
        }
        let outline = coverage.outline.iter().map(|&pixel| (pixel + grid.first) / grid.scale);
        let inside = |corner: Vec2| corner.clamp(area.point(), area.point() + area.size());
        let outline = Vec::from_iter(outline.map(inside).map(place));
        self.textured(
            pixels,
            &outline,
            &Vec::from_iter(coverage.triangles()),
            self.scope.shade(paint),
        );
    }

    /// Draws a sprite as `triangles`. Each vertex is (where it is drawn, where it is in the sprite).
    pub fn mesh<'a>(
        &mut self,
        sprite: &Sprite,
        vertices: impl Iterator<Item = (Vec2, &'a Vec2)>,
        triangles: &[u16],
        paint: impl Into<Paint>,
    ) {
        let Some(pixels) = &*sprite.0.pixels.borrow() else { return };
        let vertices = Vec::from_iter(vertices.map(|(at, &own)| (self.pixel(at), pixels.uv(own))));
        self.textured(pixels, &vertices, triangles, self.scope.shade(paint));
    }

    /// Draws a sprite with its origin on the pixel nearest to `at`, where it is sharpest.
    pub fn sprite_at(&mut self, sprite: &Sprite, at: Vec2, paint: impl Into<Paint>) {
        self.stretched(sprite, at, Vec2::ZERO, paint);
    }

    /// Draws a sprite grown to cover `area`: it is cut along its own axes, the corners keep their
    /// size and the cuts fill the gaps (a nine-slice, or a three-slice if one side already fits).
    pub fn sliced(&mut self, sprite: &Sprite, area: Rect, paint: impl Into<Paint>) {
        let bounds = sprite.bounds();
        let gap = (area.size() - bounds.size()).max(Vec2::ZERO);
        #[cfg(test)]
        self.proof_panel(area.center(), bounds.size() + gap);
        self.stretched(sprite, area.center() - bounds.center() - gap / 2.0, gap, paint);
    }

    /// `at` is where the origin of the top left part goes.
    fn stretched(&mut self, sprite: &Sprite, at: Vec2, gap: Vec2, paint: impl Into<Paint>) {
        let Some(pixels) = &*sprite.0.pixels.borrow() else { return };
        let (area, shade) = (pixels.sprite_area(), self.scope.shade(paint));
        let gap = (gap * self.view.scale()).round() / self.view.scale();
        let to_pixels = Affine2 { translation: self.pixel(at).round(), ..self.scope.to_pixels };
        // Each stop along an axis is (where it is in the sprite, where it is drawn).
        let stops = |low: f32, high: f32, gap: f32| match gap > 0.0 {
            true => ([(low, low), (0.0, 0.0), (0.0, gap), (high, high + gap)], 4),
            false => ([(low, low), (high, high), (0.0, 0.0), (0.0, 0.0)], 2),
        };
        let (xs, columns) = stops(area.left(), area.right(), gap.x);
        let (ys, rows) = stops(area.top(), area.bottom(), gap.y);
        for y in ys[..rows].windows(2) {
            for x in xs[..columns].windows(2) {
                let corners =
                    [(x[0], y[0]), (x[1], y[0]), (x[1], y[1]), (x[0], y[1])].map(|(x, y)| {
                        (to_pixels.transform_point2(vec2(x.1, y.1)), pixels.uv(vec2(x.0, y.0)))
                    });
                self.textured(pixels, &corners, &QUAD, shade);
            }
        }
    }

    /// Each corner is (pixel, texture coordinates).
    fn textured(
        &mut self,
        pixels: &Pixels,
        corners: &[(Vec2, Vec2)],
        triangles: &[u16],
        shade: Shade,
    ) {
        if self.scope.alpha <= 0.0 {
            return;
        }
        let vertex = |(at, uv)| TextureSource::Picture.vertex(at, uv, shade.multiply, shade.add);
        let clipped = (!self.clip.is_empty()).then(|| clip(corners, triangles, &self.clip));
        let (corners, triangles) =
            clipped.as_ref().map_or((corners, triangles), |own| (&own.0, &own.1));
        let vertices = Vec::from_iter(corners.iter().copied().map(vertex));
        self.batch.push(MaterialPass::General, Some(&pixels.region().page), &vertices, triangles);
    }
}

/// The part of a textured mesh inside a clockwise convex `outline`. Only the triangles that cross it are cut.
fn clip(
    corners: &[(Vec2, Vec2)],
    triangles: &[u16],
    outline: &[Vec2],
) -> (Vec<(Vec2, Vec2)>, Vec<u16>) {
    let edges = || outline.iter().zip(outline.iter().cycle().skip(1));
    let is_beyond = |(&from, &to): (&Vec2, &Vec2), at: Vec2| (to - from).perp_dot(at - from) < 0.0;
    let first_beyond =
        Vec::from_iter(corners.iter().map(|&(at, _)| edges().find(|&edge| is_beyond(edge, at))));
    let (mut kept, mut indices) = (corners.to_vec(), Vec::new());
    for triangle in triangles.as_chunks::<3>().0 {
        let whole = triangle.map(|corner| corners[usize::from(corner)]);
        let mut beyond =
            triangle.iter().filter_map(|&corner| first_beyond[usize::from(corner)]).peekable();
        if beyond.peek().is_none() {
            indices.extend(triangle);
        } else if !beyond.any(|edge| whole.iter().all(|&(at, _)| is_beyond(edge, at))) {
            let (first, part) = (kept.len() as u16, cut(whole.into(), outline));
            indices.extend(fan(part.len()).map(|corner| first + corner));
            kept.extend(part);
        }
    }
    (kept, indices)
}

/// Clockwise from the top left.
pub(super) fn corners(area: Rect) -> [Vec2; 4] {
    let (left, top, right, bottom) = (area.left(), area.top(), area.right(), area.bottom());
    [vec2(left, top), vec2(right, top), vec2(right, bottom), vec2(left, bottom)]
}

/// The part of a convex textured `shape` inside a clockwise convex `outline` (Sutherland-Hodgman).
pub(super) fn cut(mut shape: Vec<(Vec2, Vec2)>, outline: &[Vec2]) -> Vec<(Vec2, Vec2)> {
    for (&from, &to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
        let depth = |point: Vec2| (to - from).perp_dot(point - from);
        if shape.iter().all(|corner| depth(corner.0) >= 0.0) {
            continue;
        }
        let mut kept = Vec::with_capacity(shape.len() + 1);
        for (&a, &b) in shape.iter().zip(shape.iter().cycle().skip(1)) {
            let (depth_a, depth_b) = (depth(a.0), depth(b.0));
            if depth_a >= 0.0 {
                kept.push(a);
            }
            if (depth_a >= 0.0) != (depth_b >= 0.0) {
                let share = depth_a / (depth_a - depth_b);
                kept.push((a.0.lerp(b.0, share), a.1.lerp(b.1, share)));
            }
        }
        shape = kept;
    }
    shape
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clipped_sprite_keeps_its_texture_in_place() {
        let sprite = corners(Rect::new(0.0, 0.0, 8.0, 8.0)).map(|corner| (corner, corner / 8.0));
        let kept = cut(sprite.into(), &corners(Rect::new(-5.0, -5.0, 7.0, 20.0)));
        assert_eq!(kept.len(), 4);
        assert_eq!(kept[2], (vec2(2.0, 8.0), vec2(0.25, 1.0)));
    }

    #[test]
    fn of_a_mesh_only_the_triangles_that_cross_the_clip_are_cut() {
        let triangle = |x: f32| [vec2(x, 1.0), vec2(x + 2.0, 1.0), vec2(x, 3.0)].map(|at| (at, at));
        let mesh = [1.0, 9.0, 20.0].map(triangle).concat();
        let outline = corners(Rect::new(0.0, 0.0, 10.0, 10.0));
        let (kept, triangles) = clip(&mesh, &Vec::from_iter(0..9), &outline);
        assert_eq!(triangles, [0, 1, 2, 9, 10, 11, 9, 11, 12]);
        assert_eq!(kept[10].0, vec2(10.0, 1.0));
    }

    #[test]
    fn a_sprite_outside_the_clip_vanishes() {
        let sprite = corners(Rect::new(0.0, 0.0, 8.0, 8.0)).map(|corner| (corner, corner));
        assert!(cut(sprite.into(), &corners(Rect::new(9.0, 0.0, 5.0, 5.0))).is_empty());
    }
}
