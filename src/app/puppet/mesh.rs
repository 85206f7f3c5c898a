//! Drawings that bend: a grid of triangles bound to a smooth line through a chain of joints.
//!
//! Each vertex keeps its place along the line and its distance to the side of it, so a limb stays
//! as thick at a bend as where it is straight.
//!
//! Invariant: with the line as it was drawn, every vertex is exactly where it was drawn.

use macroquad::math::{Affine2, FloatExt, Rect, Vec2, vec2};

use super::rig::point;
use crate::content::presentation::puppet::{MeshBones, Skeleton};

/// Cells along the shortest bone, unless that would make them too small or too many. With no GPU,
/// a triangle costs as much as a hundred pixels.
const CELLS_PER_BONE: f32 = 3.0;
/// In view units.
const SMALLEST_CELL: f32 = 4.0;
const MOST_CELLS: f32 = 80.0;
/// Cells across a line that was drawn straight along one axis, where nothing curves.
const CELLS_ACROSS: f32 = 2.0;
const MOST_CELLS_ON_A_SIDE: f32 = 32.0;
/// The points of each bone that are tried as the nearest to a vertex.
const SAMPLES_PER_BONE: usize = 8;

/// The joints that one drawing bends along.
#[derive(Debug)]
pub(super) struct Chain {
    joints: Vec<usize>,
    /// For each joint but the last: the way to the next one, in the joint's own frame.
    directions: Vec<Vec2>,
    /// The line as it was drawn.
    drawn: Curve,
    /// From the drawing's own coordinates to those of `drawn`.
    from_drawing: Affine2,
}

/// A line through joints, with its corners rounded off.
#[derive(Debug)]
struct Curve {
    points: Vec<Vec2>,
    /// For each bone: how many times as thick as it was drawn it is. A negative one is flipped.
    widths: Vec<f32>,
    /// The share of a bone, at each of its ends, that a corner takes up.
    corner: f32,
}

/// The triangles of one drawing.
#[derive(Debug)]
pub(super) struct Mesh {
    /// In the drawing's own coordinates.
    pub vertices: Vec<Vec2>,
    /// In order along the chain, so that where it crosses itself its end is in front.
    pub triangles: Vec<u16>,
    /// For each vertex: the bones along the line that it is, and its offset along and across.
    bindings: Vec<(f32, Vec2)>,
}

impl Chain {
    /// For a drawing of `part`.
    pub fn new(skeleton: &Skeleton, part: usize, bones: &MeshBones) -> Self {
        let pivot = |part: usize| point(skeleton.parts[part].pivot);
        let angle = |part: usize| skeleton.parts[part].angle.to_radians();
        let spans =
            Vec::from_iter(bones.joints.windows(2).map(|bone| pivot(bone[1]) - pivot(bone[0])));
        let mut points = vec![pivot(bones.joints[0])];
        for &span in &spans {
            let straight = spans[0].normalize() * span.length();
            points.push(
                points[points.len() - 1] + if bones.is_drawn_straight { straight } else { span },
            );
        }
        let directions = (bones.joints.iter().zip(&spans))
            .map(|(&joint, span)| Vec2::from_angle(-angle(joint)).rotate(span.normalize()));
        let forward = vec2(if skeleton.mirrored { -1.0 } else { 1.0 }, 1.0);
        Self {
            joints: bones.joints.clone(),
            directions: directions.collect(),
            drawn: Curve { points, widths: vec![1.0; spans.len()], corner: bones.round / 2.0 },
            from_drawing: Affine2::from_scale_angle_translation(forward, angle(part), pivot(part)),
        }
    }

    /// A grid over `bounds`, which are in the drawing's own coordinates.
    pub fn mesh(&self, bounds: Rect) -> Mesh {
        let to_drawing = self.from_drawing.inverse();
        let bones = self.drawn.points.windows(2);
        let bones =
            Vec::from_iter(bones.map(|bone| to_drawing.transform_vector2(bone[1] - bone[0])));
        let shortest = bones.iter().map(|bone| bone.length()).fold(f32::MAX, f32::min);
        let cell = (shortest / CELLS_PER_BONE).max(SMALLEST_CELL);
        let run: Vec2 = bones.iter().map(|bone| bone.abs()).sum();
        let is_across = run.cmplt(Vec2::splat(run.max_element() / 4.0));
        let cells = if is_across.any() {
            Vec2::select(is_across, Vec2::splat(CELLS_ACROSS), bounds.size() / cell)
        } else {
            bounds.size() / cell.max((bounds.w * bounds.h / MOST_CELLS).sqrt())
        };
        let cells = cells.ceil().clamp(Vec2::ONE, Vec2::splat(MOST_CELLS_ON_A_SIDE));
        let (columns, rows) = (cells.x as u16, cells.y as u16);
        let grid = (0..=rows).flat_map(|y| (0..=columns).map(move |x| vec2(x.into(), y.into())));
        let vertices = Vec::from_iter(grid.map(|at| bounds.point() + bounds.size() * at / cells));
        let bind = |&vertex| self.drawn.bind(self.from_drawing.transform_point2(vertex));
        let bindings = Vec::from_iter(vertices.iter().map(bind));

        let row = columns + 1;
        let mut corners =
            Vec::from_iter((0..rows).flat_map(|y| (0..columns).map(move |x| y * row + x)));
        corners.sort_by(|&a, &b| bindings[usize::from(a)].0.total_cmp(&bindings[usize::from(b)].0));
        let triangles = (corners.into_iter())
            .flat_map(|corner| [0, 1, row + 1, 0, row + 1, row].map(|step| corner + step));
        Mesh { vertices, triangles: triangles.collect(), bindings }
    }

    /// Where each vertex of `mesh` is when the parts are at `frames`.
    pub fn bend<'a>(
        &self,
        mesh: &'a Mesh,
        frames: &[Affine2],
    ) -> impl Iterator<Item = Vec2> + use<'a> {
        let width = |(&joint, &along): (&usize, &Vec2)| {
            let matrix = frames[joint].matrix2;
            matrix.determinant() / (matrix * along).length().max(f32::EPSILON)
        };
        let posed = Curve {
            points: self.joints.iter().map(|&joint| frames[joint].translation).collect(),
            widths: self.joints.iter().zip(&self.directions).map(width).collect(),
            corner: self.drawn.corner,
        };
        mesh.bindings.iter().map(move |&(along, offset)| {
            let (at, direction, width) = posed.at(along);
            at + direction.rotate(offset * vec2(width.abs(), width))
        })
    }
}

impl Mesh {
    /// The triangles of the cells that are wanted, each cell given in the drawing's own coordinates.
    pub fn triangles_where(&self, is_wanted: impl Fn(Rect) -> bool) -> Vec<u16> {
        let cells = self.triangles.chunks(6).filter(|cell| {
            let [from, to] = [cell[0], cell[2]].map(|corner| self.vertices[usize::from(corner)]);
            is_wanted(Rect::new(from.x, from.y, to.x - from.x, to.y - from.y))
        });
        cells.flatten().copied().collect()
    }
}

impl Curve {
    /// The point, the direction and the width `along` bones from the start.
    fn at(&self, along: f32) -> (Vec2, Vec2, f32) {
        let (points, bones) = (&self.points, self.widths.len());
        let span = |bone: usize| points[bone + 1] - points[bone];
        let direction = |bone: usize| span(bone).normalize_or(Vec2::Y);
        let joint = along.round() as usize;
        let past = along - joint as f32;
        if joint == 0 || joint == bones || past.abs() >= self.corner {
            let bone = (along as usize).min(bones - 1);
            return (
                points[bone] + span(bone) * (along - bone as f32),
                direction(bone),
                self.widths[bone],
            );
        }
        // A quadratic Bézier curve, with the joint as its control point.
        let share = 0.5 + past / (2.0 * self.corner);
        let pull = span(joint) * share.powi(2) - span(joint - 1) * (1.0 - share).powi(2);
        let turn = direction(joint - 1).angle_between(direction(joint));
        (
            points[joint] + pull * self.corner,
            Vec2::from_angle(turn * share).rotate(direction(joint - 1)),
            self.widths[joint - 1].lerp(self.widths[joint], share),
        )
    }

    /// The bones along the line that are nearest to `vertex`, and its offset along and across there.
    fn bind(&self, vertex: Vec2) -> (f32, Vec2) {
        let offset = |along: f32| {
            let (at, direction, _) = self.at(along);
            vec2(direction.dot(vertex - at), direction.perp_dot(vertex - at))
        };
        let (bones, step) = (self.widths.len(), 1.0 / SAMPLES_PER_BONE as f32);
        let samples = (0..=bones * SAMPLES_PER_BONE).map(|sample| sample as f32 * step);
        let distances = samples.map(|along| (along, offset(along).length_squared()));
        let nearest = distances.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0.0, |(along, _)| along);
        let bone = (nearest as usize).min(bones - 1);
        let nudge = offset(nearest).x / self.points[bone].distance(self.points[bone + 1]);
        let along = (nearest + nudge.clamp(-step, step)).clamp(0.0, bones as f32);
        (along, offset(along))
    }
}

#[cfg(test)]
mod tests {
    use std::f32::consts::FRAC_PI_2;

    use super::*;

    const SLEEVE: Rect = Rect { x: -2.0, y: 0.0, w: 4.0, h: 24.0 };

    /// An arm of two bones, each 12 long, that hangs from the origin to `hand` at rest.
    fn arm(hand: &str, attributes: &str) -> Chain {
        let skeleton = Skeleton::parse(&format!(
            r#"<svg data-scale="1"><g id="a" data-parent="root" data-pivot="0 0" data-bones="a b c" {attributes}/>
            <g id="b" data-parent="a" data-pivot="0 12"/><g id="c" data-parent="b" data-pivot="{hand}"/></svg>"#
        ));
        let skeleton = skeleton.unwrap();
        Chain::new(&skeleton, 0, skeleton.drawings[0].bones.as_ref().unwrap())
    }

    fn frames(elbow: f32, hand: Vec2) -> [Affine2; 3] {
        [(0.0, Vec2::ZERO), (elbow, vec2(0.0, 12.0)), (elbow, hand)]
            .map(|(angle, at)| Affine2::from_angle_translation(angle, at))
    }

    #[test]
    fn a_drawing_is_unchanged_in_the_pose_that_it_was_drawn_in() {
        let (bent, straight) = (vec2(12.0, 12.0), vec2(0.0, 24.0));
        for (attributes, hand) in [("", bent), (r#"data-drawn="straight""#, straight)] {
            let chain = arm("12 12", attributes);
            let mesh = chain.mesh(Rect::new(-5.0, -5.0, 25.0, 35.0));
            let mut pairs = chain.bend(&mesh, &frames(0.0, hand)).zip(&mesh.vertices);
            assert!(pairs.all(|(posed, drawn)| posed.abs_diff_eq(*drawn, 1e-3)), "{attributes}");
        }
    }

    #[test]
    fn a_bent_limb_keeps_its_thickness_and_ends_at_its_hand() {
        let chain = arm("0 24", "");
        let posed =
            Vec::from_iter(chain.bend(&chain.mesh(SLEEVE), &frames(-FRAC_PI_2, vec2(12.0, 12.0))));
        assert_eq!(posed.len(), 21);
        assert!(posed.chunks(3).all(|row| (row[0].distance(row[2]) - 4.0).abs() < 1e-3));
        assert!(posed[18].abs_diff_eq(vec2(12.0, 14.0), 1e-3), "{}", posed[18]);
        // The elbow is rounded off, inside the joint.
        assert!(posed[10].abs_diff_eq(vec2(1.5, 10.5), 1e-3));
    }
}
