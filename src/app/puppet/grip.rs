//! Taking hold of a part: what is under a point, and the pose that moves it as a hand does.
//!
//! Invariant: a part that is moved by some distance, or turned by some angle, is seen to be.

use std::rc::Rc;
use std::sync::Arc;

use macroquad::math::{Mat2, Rect, Vec2};

use super::rig::Rig;
use super::{Figure, LoadedPuppet};
use crate::app::gfx::{Gfx, Paint};
use crate::content::presentation::puppet::{Puppet, ROOT};

/// A part as it was posed when it was taken hold of.
#[derive(Clone)]
pub struct Grip {
    pub part: String,
    /// In the figure.
    pub pivot: Vec2,
    turn: f32,
    shift: Vec2,
    /// From a distance in the figure to one in the frame that the part is shifted in.
    to_parent: Mat2,
    /// It is -1 where a flip makes a turn go the other way.
    handedness: f32,
    limb: Option<LimbGrip>,
}

/// The limb that a part is a bone of, or the end of.
#[derive(Clone)]
struct LimbGrip {
    end: String,
    /// Where it hangs from and where it ends, before the root is moved.
    top: Vec2,
    goal: Vec2,
    to_root: Mat2,
    is_upper: bool,
}

/// A designer's point, with y up.
fn written(point: Vec2) -> (f32, f32) {
    (point.x, -point.y)
}

/// A part that is scaled to nothing is moved as if it were not.
fn inverse(matrix: Mat2) -> Mat2 {
    Some(matrix.inverse()).filter(Mat2::is_finite).unwrap_or(Mat2::IDENTITY)
}

impl Grip {
    /// The degrees of its `turn`, once it has been turned clockwise by these radians.
    pub fn turned(&self, by: f32) -> f32 {
        (self.turn + by * self.handedness).to_degrees()
    }

    /// Its `shift`, once it has been moved this far in the figure.
    pub fn shifted(&self, by: Vec2) -> (f32, f32) {
        written(self.shift + self.to_parent * by)
    }

    /// Whether a drag, of its pivot or of its drawing, is one of its limb. A limb's end can still be
    /// turned, and its top moved.
    pub fn reaches(&self, is_pivot: bool) -> bool {
        self.limb
            .as_ref()
            .is_some_and(|limb| if is_pivot { !limb.is_upper } else { limb.end != self.part })
    }

    /// Its limb, and that limb's `reach` once it has been moved this far.
    pub fn reached(&self, by: Vec2) -> Option<(&str, (f32, f32))> {
        self.limb.as_ref().map(|limb| (&*limb.end, written(limb.goal + limb.to_root * by)))
    }

    /// The same, for it to reach as the `other`'s limb does.
    pub fn reached_like(&self, other: &Self) -> Option<(&str, (f32, f32))> {
        let (own, other) = self.limb.as_ref().zip(other.limb.as_ref())?;
        Some((&own.end, written(other.goal + Vec2::X * (own.top.x - other.top.x))))
    }
}

impl LoadedPuppet {
    /// With other poses and clips over the same `picture`, whose art it shares. `data` has been checked.
    pub fn reposed(&self, data: Arc<Puppet>, picture: &str) -> Rc<Self> {
        let rig =
            Rc::new(Rig::new(&data, picture).expect("the picture is the one that was loaded"));
        Rc::new(Self {
            data,
            rig,
            sprites: Rc::clone(&self.sprites),
            has_rim: self.has_rim,
            face: self.face,
        })
    }

    /// Its parts, and then its alternates.
    pub fn drawings(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.rig.skeleton.drawings.iter().map(|drawing| drawing.id.as_str())
    }

    pub fn parts(&self) -> impl Iterator<Item = &str> {
        self.drawings().take(self.rig.skeleton.parts.len())
    }

    pub fn limb_ends(&self) -> impl Iterator<Item = &str> {
        self.rig.limbs.iter().map(|limb| self.rig.skeleton.drawings[limb.end].id.as_str())
    }

    /// The poses that a key of a clip shows.
    pub fn poses_of(&self, clip: &str, key: usize) -> Option<Vec<String>> {
        self.data.clips.get(clip)?.poses().nth(key)
    }

    /// An onion skin: its silhouette, or if it has none, its drawings.
    pub fn draw_skin(&self, gfx: &mut Gfx, figure: &Figure, paint: Paint) {
        let has_silhouette = self.sprites.iter().any(|[_, ink, _]| ink.is_some());
        self.draw_layer(gfx, figure, has_silhouette.into(), paint);
    }

    /// Only the drawings that move with this part, and not those of the parts that hang from it.
    pub fn draw_part(&self, gfx: &mut Gfx, figure: &Figure, part: &str, paint: Paint) {
        let Some(part) = self.rig.skeleton.part(part) else { return };
        for piece in figure.pieces() {
            let drawing = &self.rig.skeleton.drawings[piece.drawing];
            if drawing.part == part
                || drawing.bones.iter().any(|bones| bones.joints.contains(&part))
            {
                self.draw_piece(gfx, figure, &piece, 0, paint);
            }
        }
    }

    /// The frontmost part that has colour at a point. Of a drawing that bends, it is the nearest bone.
    pub fn part_at(&self, figure: &Figure, at: Vec2) -> Option<&str> {
        let skeleton = &self.rig.skeleton;
        let piece = Vec::from_iter(figure.pieces()).into_iter().rfind(|piece| {
            let Some(art) = self.sprites[piece.drawing][0].as_ref().filter(|_| piece.opacity > 0.0)
            else {
                return false;
            };
            let has_colour = |at: Vec2| {
                art.bounds.contains(at)
                    && art.picture.has_colour_in(Rect::new(at.x, at.y, 0.0, 0.0))
            };
            let Some(mesh) = &art.mesh else {
                return has_colour(piece.place.inverse().transform_point2(at));
            };
            let places = figure.bend(piece, mesh);
            mesh.triangles.chunks(3).any(|triangle| {
                let frame = |points: &[Vec2]| {
                    let [a, b, c] = [0, 1, 2].map(|corner| points[usize::from(triangle[corner])]);
                    macroquad::math::Affine2::from_cols(b - a, c - a, a)
                };
                let within = frame(&places).inverse().transform_point2(at);
                within.min_element() >= 0.0
                    && within.x + within.y <= 1.0
                    && has_colour(frame(&mesh.vertices).transform_point2(within))
            })
        })?;
        let drawing = &skeleton.drawings[piece.drawing];
        let pivot = |part: usize| figure.locate(&skeleton.drawings[part].id).unwrap_or_default();
        let bones = drawing.bones.iter().flat_map(|bones| bones.joints.windows(2));
        let nearest =
            bones.min_by_key(|bone| pivot(bone[0]).midpoint(pivot(bone[1])).distance(at) as u32);
        Some(&skeleton.drawings[nearest.map_or(drawing.part, |bone| bone[0])].id)
    }

    /// Takes hold of a part, or of the root, of a `figure` that is in these `poses`.
    pub fn grip(&self, figure: &Figure, poses: &[String], part: &str) -> Option<Grip> {
        let (rig, stance) = (&self.rig, self.rig.stance(poses));
        let (name, pivot) = (part.to_owned(), figure.locate(part)?);
        if part == ROOT {
            let (turn, shift) = (stance.root.turn, stance.root.shift);
            return Some(Grip {
                part: name,
                pivot,
                turn,
                shift,
                to_parent: Mat2::IDENTITY,
                handedness: 1.0,
                limb: None,
            });
        }
        let (index, root, placed) =
            (rig.skeleton.part(part)?, rig.root_matrix(&stance).matrix2, rig.place(&stance));
        let bone = rig.bones.iter().find(|bone| bone.part == index)?;
        let parent =
            root * bone.parent.map_or(Mat2::IDENTITY, |parent| placed[parent].matrix().matrix2);
        let mut limbs = rig.limbs.iter();
        let limb =
            limbs.find(|limb| [limb.upper, limb.lower, limb.end].contains(&index)).map(|limb| {
                LimbGrip {
                    end: rig.skeleton.drawings[limb.end].id.clone(),
                    top: placed[limb.upper].at,
                    goal: placed[limb.end].at,
                    to_root: inverse(root),
                    is_upper: limb.upper == index,
                }
            });
        let handedness = if bone.angle.is_some() { parent } else { root }.determinant().signum();
        let joint = stance.joints[index];
        Some(Grip {
            part: name,
            pivot,
            turn: joint.turn,
            shift: joint.shift,
            to_parent: inverse(parent),
            handedness,
            limb,
        })
    }
}

#[cfg(test)]
mod tests {
    use macroquad::math::vec2;

    use super::*;
    use crate::app::LETTERING;
    use crate::app::puppet::Costume;
    use crate::content::{Content, written};

    #[test]
    fn a_part_goes_where_it_is_dragged_however_the_figure_is_turned_and_scaled() {
        let content = Content::shipped();
        let mut gfx = Gfx::without_window(content.art(LETTERING).unwrap()).unwrap();
        let nadira =
            LoadedPuppet::load(&mut gfx, &content, &Costume::plain(&"nadira".into()), 1.0).unwrap();
        let (art, poses) = (&nadira.data.art, ["bent", "dragged"].map(String::from));
        let posed = |dragged: &str| {
            let text = format!(
                r#"(id: "a", art: "", clips: {{}}, limbs: {{"sword": Arm}}, poses: {{"dragged": ({dragged}),
                "bent": (turn: {{"root": 30, "torso": 20}}, scale: {{"root": (-1.5, 1.5)}}, reach: {{"sword": (6, 26)}})}})"#
            );
            let puppet = nadira.reposed(Arc::new(written(&text)), content.art(art).unwrap());
            (puppet.posed(&poses), puppet)
        };
        let ((before, puppet), by) = (posed(""), vec2(2.0, -1.0));
        let [head, hand] =
            ["head", "sword"].map(|part| puppet.grip(&before, &poses, part).unwrap());
        let moved = |pose: String, part| {
            posed(&pose).0.locate(part).unwrap() - before.locate(part).unwrap()
        };
        assert!(
            moved(format!(r#"shift: {{"head": {:?}}}"#, head.shifted(by)), "head")
                .abs_diff_eq(by, 0.01)
        );
        let goal = hand.reached(by).unwrap().1;
        // Her bones' angles are written to a tenth of a degree, so a limb ends that near its goal.
        assert!(moved(format!(r#"reach: {{"sword": {goal:?}}}"#), "sword").abs_diff_eq(by, 0.05));
        let turned = posed(&format!(r#"turn: {{"head": {}}}"#, head.turned(0.5))).0;
        let [was, is] =
            [&before, &turned].map(|figure| figure.frame_of("head").unwrap().matrix2.x_axis);
        assert!((was.angle_between(is) - 0.5).abs() < 0.01);
    }
}
