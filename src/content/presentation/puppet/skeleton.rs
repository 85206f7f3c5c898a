//! The part tree of a puppet's SVG file, read without rasterising it.
//!
//! Invariant: a [`Skeleton`] is a tree. Every parent exists, no part is its own ancestor, and no
//! two drawings share an id.

use std::collections::BTreeSet;

use resvg::usvg::Transform;
use roxmltree::Node;

use crate::content::presentation::svg::{self, id, mistake, numbers};
use crate::content::{Mistake, choices, limits};

/// The parent of the topmost parts. In a pose it stands for the whole figure.
pub const ROOT: &str = "root";

/// The parts of one character in their rest pose.
#[derive(Clone, Debug)]
pub struct Skeleton {
    /// Whether the art faces left, and must be mirrored to face forward.
    pub mirrored: bool,
    /// From back to front.
    pub parts: Vec<SkeletonPart>,
    /// Every part's own drawing, at the part's index, followed by the alternates.
    pub drawings: Vec<Drawing>,
}

/// One jointed piece, or a bare marker if its drawing is blank.
#[derive(Clone, Debug)]
pub struct SkeletonPart {
    /// An index into [`Skeleton::parts`]; none for a child of the root.
    pub parent: Option<usize>,
    /// View units from the feet: forward, then up.
    pub pivot: (f32, f32),
    /// Degrees that the rest pose tips the drawing forward.
    pub angle: f32,
    /// Whether it is drawn only in poses that show it.
    pub hidden: bool,
    /// From the file's coordinates to the part's own, which have its pivot at their origin.
    pub frame: Transform,
}

/// One way a part can look.
#[derive(Clone, Debug)]
pub struct Drawing {
    /// The id of its group.
    pub id: String,
    /// An index into [`Skeleton::parts`].
    pub part: usize,
    /// Whether its group is empty.
    pub blank: bool,
    /// The id of its silhouette's group, if it has one.
    pub ink: Option<String>,
    /// With none, it moves with its part as one stiff piece.
    pub bones: Option<MeshBones>,
}

/// The line that a drawing bends along.
#[derive(Clone, Debug)]
pub struct MeshBones {
    /// The parts whose pivots it runs through: two or more, with no two neighbours in one place.
    pub joints: Vec<usize>,
    /// From sharp corners near 0 to one smooth curve at 1.
    pub round: f32,
    /// Whether it was drawn with the line straightened out along its first bone.
    pub is_drawn_straight: bool,
}

/// In view units. The solver divides by a bone's length.
pub(super) const SHORTEST_BONE: f32 = 0.1;

/// In SVG units from the origin.
const FARTHEST_PIVOT: f32 = 100_000.0;

impl Skeleton {
    /// Reads the groups that carry `data-parent` or `data-replaces`, in whatever layers they are.
    pub fn parse(text: &str) -> Result<Self, Vec<Mistake>> {
        let document = svg::parse(text).map_err(|mistake| vec![mistake])?;
        let (root, mut mistakes) = (document.root_element(), Vec::new());
        let (alternates, groups): (Vec<_>, Vec<_>) = (root.descendants())
            .filter(|&node| svg::is_drawing(node))
            .partition(|node| node.has_attribute("data-replaces"));
        if groups.is_empty() || groups.len() + alternates.len() > limits::DRAWINGS {
            let most = limits::DRAWINGS;
            let message = format!("a puppet has 1 to {most} parts and alternates");
            return Err(vec![mistake(root, "", message, "a part is a group with a `data-parent`")]);
        }
        let (scale, mirrored) = measure(root, &mut mistakes);
        let forward = if mirrored { -1.0 } else { 1.0 };
        let pivots = Vec::from_iter(groups.iter().map(|&group| pivot(group, &mut mistakes)));
        let (pivots, page) = follow_layers(&groups, &pivots);
        let mut parts = Vec::new();
        for (&group, &(x, y)) in groups.iter().zip(&pivots) {
            let has_parent = group.attribute("data-parent") != Some(ROOT);
            let placed = svg::placement(group);
            // Taken from the y axis, which a flip from left to right leaves alone.
            let degrees = (-placed.kx).atan2(placed.sy).to_degrees();
            let degrees = if degrees.is_finite() { degrees } else { 0.0 };
            parts.push(SkeletonPart {
                parent: has_parent
                    .then(|| named(group, "data-parent", &groups, &mut mistakes))
                    .flatten(),
                pivot: (forward * x / scale, -y / scale),
                angle: forward * degrees,
                hidden: svg::is_hidden(group),
                frame: Transform::from_translate(-x - page.0, -y - page.1).post_rotate(-degrees),
            });
        }

        let all_groups = document.descendants().filter(|node| node.has_tag_name("g"));
        let all_ids = BTreeSet::from_iter(all_groups.map(id));
        let mut taken = BTreeSet::from(["", ROOT]);
        let mut drawings: Vec<Drawing> = Vec::new();
        for (index, &group) in groups.iter().chain(&alternates).enumerate() {
            let own = id(group);
            if !taken.insert(own) {
                let message = format!("the id `{own}` is empty, reserved or taken");
                mistakes.push(mistake(group, "id", message, "give each part its own"));
            }
            if !group.has_tag_name("g")
                || group
                    .ancestors()
                    .skip(1)
                    .any(|child| svg::is_drawing(child) || child.has_tag_name("defs"))
            {
                let message = format!("`{own}` must be a group beside the other parts");
                mistakes.push(mistake(group, "id", message, "group it, outside any other part"));
            }
            let replaced = (index >= groups.len())
                .then(|| named(group, "data-replaces", &groups, &mut mistakes));
            let part = replaced.map_or(index, Option::unwrap_or_default);
            let bones = match group.attribute("data-bones") {
                Some(_) => mesh_bones(group, &groups, &parts, &mut mistakes),
                None => drawings.get(part).and_then(|replaced| replaced.bones.clone()),
            };
            drawings.push(Drawing {
                id: own.to_owned(),
                part,
                bones,
                blank: group.first_element_child().is_none(),
                ink: Some(format!("{own}-ink")).filter(|ink| all_ids.contains(ink.as_str())),
            });
        }

        let (skeleton, count) = (Self { mirrored, parts, drawings }, groups.len());
        let is_own_ancestor =
            |&part: &usize| skeleton.lineage(part).skip(1).take(count).any(|above| above == part);
        mistakes.extend((0..count).filter(is_own_ancestor).map(|part| {
            let message = format!("`{}` ends up hanging from itself", id(groups[part]));
            mistake(groups[part], "data-parent", message, "hang it from `root`")
        }));
        if mistakes.is_empty() { Ok(skeleton) } else { Err(mistakes) }
    }

    /// The index of the part with this id.
    pub fn part(&self, id: &str) -> Option<usize> {
        self.drawing(id).filter(|&index| index < self.parts.len())
    }

    /// The index of the part or alternate with this id.
    pub fn drawing(&self, id: &str) -> Option<usize> {
        self.drawings.iter().position(|drawing| drawing.id == id)
    }

    /// The end, lower bone and upper bone of the limb that would end in this part.
    pub fn limb(&self, id: &str) -> Option<[usize; 3]> {
        let mut chain = self.lineage(self.part(id)?);
        Some([chain.next()?, chain.next()?, chain.next()?])
    }

    /// The parts from `first` down to `last`, if `last` hangs from it.
    pub fn chain(&self, first: usize, last: usize) -> Option<Vec<usize>> {
        let mut chain = Vec::from_iter(self.lineage(last));
        chain.truncate(chain.iter().position(|&part| part == first)? + 1);
        chain.reverse();
        Some(chain)
    }

    /// A part, its parent, and so on up to a child of the root.
    pub fn lineage(&self, part: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(part), |&part| self.parts[part].parent)
    }
}

impl SkeletonPart {
    pub(super) fn distance_to(&self, other: &Self) -> f32 {
        (self.pivot.0 - other.pivot.0).hypot(self.pivot.1 - other.pivot.1)
    }
}

/// An empty `data-bones` keeps an alternate stiff where its part bends.
fn mesh_bones(
    group: Node<'_, '_>,
    groups: &[Node<'_, '_>],
    parts: &[SkeletonPart],
    mistakes: &mut Vec<Mistake>,
) -> Option<MeshBones> {
    let names = Vec::from_iter(group.attribute("data-bones")?.split_whitespace());
    let mut refuse = |attribute, message: String, help: &str| {
        mistakes.push(mistake(group, attribute, message, help));
        None
    };
    if names.is_empty() {
        return None;
    } else if !(2..=limits::MESH_BONES).contains(&names.len()) {
        let message = format!("a drawing bends along 2 to {} parts", limits::MESH_BONES);
        return refuse("data-bones", message, "list them in order, as in \"thigh shin foot\"");
    }
    let mut joints: Vec<usize> = Vec::new();
    for name in names {
        let Some(joint) = groups.iter().position(|&part| id(part) == name) else {
            let help = choices(name, groups.iter().map(|&part| id(part)));
            return refuse("data-bones", format!("there is no part `{name}`"), &help);
        };
        if joints.last().is_some_and(|&last| parts[last].distance_to(&parts[joint]) < SHORTEST_BONE)
        {
            let message = format!("`{name}` has the same pivot as the part before it");
            return refuse("data-bones", message, "leave one of the two out");
        }
        joints.push(joint);
    }
    let round = match numbers(group.attribute("data-round").unwrap_or("1"))[..] {
        [round] if (0.1..=1.0).contains(&round) => round,
        _ => {
            let message = "`data-round` must be a number from 0.1 to 1".to_owned();
            return refuse("data-round", message, "write 0.5 for an elbow, or 1 for a tail");
        }
    };
    match group.attribute("data-drawn") {
        drawn @ (None | Some("straight")) => {
            Some(MeshBones { joints, round, is_drawn_straight: drawn.is_some() })
        }
        Some(other) => {
            let message = format!("a part cannot be drawn `{other}`");
            refuse("data-drawn", message, "write `straight`, or leave `data-drawn` out")
        }
    }
}

/// The SVG units to a view unit, and whether the art faces left.
fn measure(root: Node<'_, '_>, mistakes: &mut Vec<Mistake>) -> (f32, bool) {
    let scale = numbers(root.attribute("data-scale").unwrap_or_default())
        .pop()
        .filter(|&scale| scale > 0.0);
    if scale.is_none() {
        let help = "add the SVG units to a view unit, as in data-scale=\"2\"";
        mistakes.push(mistake(root, "data-scale", "the root has no `data-scale`", help));
    }
    let faces = root.attribute("data-faces").unwrap_or("right");
    if !matches!(faces, "left" | "right") {
        let message = format!("art cannot face `{faces}`");
        mistakes.push(mistake(root, "data-faces", message, "write `left` or `right`"));
    }
    (scale.unwrap_or(1.0), faces == "left")
}

fn pivot(group: Node<'_, '_>, mistakes: &mut Vec<Mistake>) -> (f32, f32) {
    match numbers(group.attribute("data-pivot").unwrap_or_default())[..] {
        [x, y] if x.abs().max(y.abs()) <= FARTHEST_PIVOT => (x, y),
        _ => {
            let message = format!("`{}` has no `data-pivot` of two numbers", id(group));
            mistakes.push(mistake(
                group,
                "data-pivot",
                message,
                "write its joint's place, as in data-pivot=\"0 -40\"",
            ));
            (0.0, 0.0)
        }
    }
}

/// The index of the part that this attribute names.
fn named(
    node: Node<'_, '_>,
    attribute: &str,
    parts: &[Node<'_, '_>],
    mistakes: &mut Vec<Mistake>,
) -> Option<usize> {
    let name = node.attribute(attribute).unwrap_or_default();
    let found = parts.iter().position(|&part| id(part) == name);
    if found.is_none() {
        let others = parts.iter().filter(|&&part| part != node).map(|&part| id(part));
        let known = others.chain((attribute == "data-parent").then_some(ROOT));
        let message = format!("there is no part `{name}`");
        mistakes.push(mistake(node, attribute, message, choices(name, known)));
    }
    found
}

/// The pivots as the layers and groups round the parts have moved, turned and scaled them, and the
/// [`page_shift`]. A pivot goes with them if it is written in their coordinates, as its part's
/// `transform` is.
fn follow_layers(groups: &[Node<'_, '_>], pivots: &[(f32, f32)]) -> (Vec<(f32, f32)>, (f32, f32)) {
    let moved =
        |(x, y), by: Transform| (by.sx * x + by.kx * y + by.tx, by.ky * x + by.sy * y + by.ty);
    let layers = Vec::from_iter(groups.iter().zip(pivots).map(|(&group, &pivot)| {
        let (layer, placed) =
            (group.parent().map(svg::placement).unwrap_or_default(), svg::placement(group));
        let (x, y) = moved(pivot, layer);
        (!layer.is_identity() && (x - placed.tx).hypot(y - placed.ty) < 0.1).then_some(layer)
    }));
    let shifted_by = |shift: &dyn Fn(Transform) -> (f32, f32)| {
        Vec::from_iter(layers.iter().zip(pivots).map(|(layer, &pivot)| {
            layer.map_or(pivot, |layer| {
                let (tx, ty) = shift(layer);
                moved(pivot, Transform { tx, ty, ..layer })
            })
        }))
    };
    let page = page_shift(groups, &shifted_by(&|_| (0.0, 0.0)));
    (shifted_by(&|layer| (layer.tx - page.0, layer.ty - page.1)), page)
}

/// How far the whole drawing has moved from its pivots: the offset that most parts share.
///
/// Inkscape moves everything when it resizes the page, and knows nothing of `data-pivot`.
fn page_shift(groups: &[Node<'_, '_>], pivots: &[(f32, f32)]) -> (f32, f32) {
    let origins = groups.iter().map(|&group| svg::placement(group));
    let offsets =
        Vec::from_iter(origins.zip(pivots).map(|(origin, (x, y))| (origin.tx - x, origin.ty - y)));
    let is_shared = |&(x, y): &(f32, f32)| {
        let alike = offsets.iter().zip(groups).filter(|&(offset, &group)| {
            (offset.0 - x).hypot(offset.1 - y) < 0.01 && !svg::placement(group).is_identity()
        });
        2 * alike.count() > offsets.len().max(2)
    };
    offsets.iter().copied().find(is_shared).unwrap_or_default()
}
