//! Untextured shapes, for whatever changes form from frame to frame: smears, gauges, graphs.
//!
//! Invariant: edges fade over one pixel, half inside and half outside, at any scale.

use std::f32::consts::TAU;

use macroquad::prelude::{Color, Rect, Vec2};

use super::Gfx;
use super::batch::{MaterialPass, QUAD, fan, flat};
use super::sprite::corners;

/// How far a sharp corner may reach, in half widths.
const MITRE_LIMIT: f32 = 2.5;
/// A wash over more than this share of the view is worth a draw call of its own, which reads no texture.
const LARGE_WASH: f32 = 0.12;

/// One cross-section of a strip: a point and a colour on each of its two edges.
#[derive(Clone, Copy, Debug)]
pub struct Rib {
    pub inner: (Vec2, Color),
    pub outer: (Vec2, Color),
}

impl Gfx {
    /// Fills a convex polygon, or any other whose first point can see all the rest.
    pub fn polygon(&mut self, points: &[Vec2], colour: Color) {
        self.feathered(points.iter().map(|&point| (point, colour)), fan(points.len()));
    }

    /// Like [`Self::polygon`], blending between the colours of its corners.
    pub fn shaded_polygon(&mut self, points: &[(Vec2, Color)]) {
        self.feathered(points.iter().copied(), fan(points.len()));
    }

    /// Fills an area with hard edges, from `top` colour to `bottom`: for veils and washes.
    pub fn wash(&mut self, area: Rect, top: Color, bottom: Color) {
        let [a, b, c, d] = corners(area);
        let vertices = [(a, top), (b, top), (c, bottom), (d, bottom)]
            .map(|(point, colour)| flat(self.pixel(point), self.scope.shade(colour).multiply));
        let share = area.w * area.h * self.pixels_per_unit().powi(2)
            / self.view.shown().size().element_product();
        let pass = if share > LARGE_WASH { MaterialPass::Flat } else { MaterialPass::General };
        self.batch.push(pass, None, &vertices, &QUAD);
    }

    /// Fills the band between successive ribs, which may curve and taper to nothing.
    pub fn strip(&mut self, ribs: &[Rib]) {
        let outline =
            ribs.iter().map(|rib| rib.outer).chain(ribs.iter().rev().map(|rib| rib.inner));
        let count = ribs.len() as u16;
        let across = |rib: u16| 2 * count - 1 - rib;
        let triangles =
            (1..count).flat_map(|b| [b - 1, b, across(b), b - 1, across(b), across(b - 1)]);
        self.feathered(outline, triangles);
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Color) {
        self.polygon(&self.circle(centre, radius), colour);
    }

    /// Strokes a circle, with `radius` along the middle of the stroke.
    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, colour: Color) {
        self.outline(&self.circle(centre, radius), width, colour);
    }

    fn circle(&self, centre: Vec2, radius: f32) -> Vec<Vec2> {
        let steps = (6.0 * (radius.abs() * self.pixels_per_unit()).sqrt()).ceil().clamp(6.0, 256.0);
        let corner = |step: u16| centre + Vec2::from_angle(TAU * f32::from(step) / steps) * radius;
        (0..steps as u16).map(corner).collect()
    }

    /// Strokes an open path, with mitred joints and square ends.
    pub fn polyline(&mut self, points: &[Vec2], width: f32, colour: Color) {
        self.stroke(points, false, width, colour);
    }

    /// Strokes a closed path.
    pub fn outline(&mut self, points: &[Vec2], width: f32, colour: Color) {
        self.stroke(points, true, width, colour);
    }

    /// Both ends included, and close enough together to look round at the current scale.
    fn stroke(&mut self, points: &[Vec2], closed: bool, width: f32, colour: Color) {
        let mut path: Vec<Vec2> = points.iter().map(|&point| self.pixel(point)).collect();
        path.dedup();
        let count = path.len();
        if count < 2 {
            return;
        }
        // A line thinner than a pixel is drawn a pixel wide and fainter.
        let width = width * self.pixels_per_unit();
        let solid = self.scope.shade(colour.with_alpha(colour.a * width.min(1.0))).multiply;
        let core = (width - 1.0).max(0.0) / 2.0;
        let lanes = [(-core - 1.0, [0; 4]), (-core, solid), (core, solid), (core + 1.0, [0; 4])];
        let mut vertices = Vec::with_capacity(count * 4);
        for (index, &point) in path.iter().enumerate() {
            let before =
                if closed || index > 0 { path[(index + count - 1) % count] } else { point };
            let after = if closed || index + 1 < count { path[(index + 1) % count] } else { point };
            let side = mitre(before, point, after);
            vertices.extend(lanes.map(|(offset, colour)| flat(point + side * offset, colour)));
        }
        let mut indices = Vec::with_capacity(count * 18);
        for from in 0..count - usize::from(!closed) {
            let (a, b) = (from as u16 * 4, ((from + 1) % count) as u16 * 4);
            indices.extend(
                (0..3).flat_map(|n| [a + n, b + n, b + n + 1, a + n, b + n + 1, a + n + 1]),
            );
        }
        self.batch.push(MaterialPass::General, None, &vertices, &indices);
    }

    /// Fills `triangles`, which index `outline`, and adds the fading fringe round it.
    fn feathered(
        &mut self,
        outline: impl Iterator<Item = (Vec2, Color)>,
        triangles: impl Iterator<Item = u16>,
    ) {
        let outline: Vec<_> = outline
            .map(|(point, colour)| (self.pixel(point), self.scope.shade(colour).multiply))
            .collect();
        let (count, turn) = (outline.len(), winding(outline.iter().map(|corner| corner.0)));
        if turn == 0.0 {
            return;
        }
        let mut vertices = vec![flat(Vec2::ZERO, [0; 4]); count * 2];
        let mut indices: Vec<u16> = triangles.collect();
        for (index, &(point, colour)) in outline.iter().enumerate() {
            let next = (index + 1) % count;
            let before = outline[(index + count - 1) % count].0;
            let inward = mitre(before, point, outline[next].0) * 0.5 * turn.signum();
            vertices[index] = flat(point + inward, colour);
            vertices[count + index] = flat(point - inward, [0; 4]);
            indices.extend(
                [index, next, count + next, index, count + next, count + index].map(|n| n as u16),
            );
        }
        self.batch.push(MaterialPass::General, None, &vertices, &indices);
    }
}

/// Twice the area of an outline: positive if it runs clockwise on the screen.
pub(super) fn winding(outline: impl Iterator<Item = Vec2> + Clone) -> f32 {
    outline.clone().zip(outline.cycle().skip(1)).map(|(a, b)| a.perp_dot(b)).sum()
}

/// The step from `point` that lies one unit to the right of both edges that meet there.
fn mitre(before: Vec2, point: Vec2, after: Vec2) -> Vec2 {
    let (arriving, leaving) = ((point - before).try_normalize(), (after - point).try_normalize());
    let (Some(arriving), Some(leaving)) = (arriving.or(leaving), leaving.or(arriving)) else {
        return Vec2::ZERO;
    };
    let middle = (arriving + leaving).perp() / 2.0;
    (middle / middle.length_squared().max(1e-4)).clamp_length_max(MITRE_LIMIT)
}

#[cfg(test)]
mod tests {
    use super::*;
    use macroquad::prelude::vec2;

    #[test]
    fn a_right_angle_is_mitred_on_its_diagonal() {
        assert_eq!(mitre(vec2(0.0, 0.0), vec2(4.0, 0.0), vec2(4.0, 4.0)), vec2(-1.0, 1.0));
    }

    #[test]
    fn the_end_of_a_line_is_square() {
        assert_eq!(mitre(Vec2::ZERO, Vec2::ZERO, vec2(4.0, 0.0)), vec2(0.0, 1.0));
    }

    #[test]
    fn a_hairpin_does_not_spike() {
        assert!(mitre(Vec2::ZERO, vec2(100.0, 0.0), vec2(0.0, 5.0)).length() < 2.51);
    }
}
