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
}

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
        let page = page_shift(&groups, &pivots);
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
        let mut drawings = Vec::new();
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
                    .any(|it| svg::is_drawing(it) || it.has_tag_name("defs"))
            {
                let message = format!("`{own}` must be a group beside the other parts");
                mistakes.push(mistake(group, "id", message, "group it, outside any other part"));
            }
            let replaced = (index >= groups.len())
                .then(|| named(group, "data-replaces", &groups, &mut mistakes));
            drawings.push(Drawing {
                id: own.to_owned(),
                part: replaced.map_or(index, Option::unwrap_or_default),
                blank: group.first_element_child().is_none(),
                ink: Some(format!("{own}-ink")).filter(|ink| all_ids.contains(ink.as_str())),
            });
        }

        let (skeleton, count) = (Self { mirrored, parts, drawings }, groups.len());
        let is_own_ancestor =
            |&part: &usize| skeleton.lineage(part).skip(1).take(count).any(|it| it == part);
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

    /// A part, its parent, and so on up to a child of the root.
    pub fn lineage(&self, part: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(part), |&part| self.parts[part].parent)
    }
}

/// The SVG units to a view unit, and whether the art faces left.
fn measure(root: Node<'_, '_>, mistakes: &mut Vec<Mistake>) -> (f32, bool) {
    let scale =
        numbers(root.attribute("data-scale").unwrap_or_default()).pop().filter(|&it| it > 0.0);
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
        let others = parts.iter().filter(|&&it| it != node).map(|&it| id(it));
        let known = others.chain((attribute == "data-parent").then_some(ROOT));
        let message = format!("there is no part `{name}`");
        mistakes.push(mistake(node, attribute, message, choices(name, known)));
    }
    found
}

/// How far the whole drawing has moved from its pivots: the offset that most parts share.
///
/// Inkscape moves everything when it resizes the page, and knows nothing of `data-pivot`.
fn page_shift(groups: &[Node<'_, '_>], pivots: &[(f32, f32)]) -> (f32, f32) {
    let origins = groups.iter().map(|&group| svg::placement(group));
    let offsets = Vec::from_iter(origins.zip(pivots).map(|(it, (x, y))| (it.tx - x, it.ty - y)));
    let is_shared = |&(x, y): &(f32, f32)| {
        let alike = offsets.iter().zip(groups).filter(|&(it, &group)| {
            (it.0 - x).hypot(it.1 - y) < 0.01 && !svg::placement(group).is_identity()
        });
        2 * alike.count() > offsets.len().max(2)
    };
    offsets.iter().copied().find(is_shared).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(groups: &str) -> Result<Skeleton, Vec<Mistake>> {
        Skeleton::parse(&format!(r#"<svg data-scale="2" data-faces="left">{groups}</svg>"#))
    }

    fn part(id: &str, parent: &str) -> String {
        format!(r#"<g id="{id}" data-parent="{parent}" data-pivot="0 0"/>"#)
    }

    #[test]
    fn art_that_faces_left_is_measured_forward_and_up() {
        let group = r#"<g id="a" data-parent="root" data-pivot="-10 -40" transform="matrix(0,1,-1,0,5,5)"/>"#;
        let part = &parse(group).unwrap().parts[0];
        assert_eq!((part.pivot, part.angle), ((5.0, 20.0), -90.0));
    }

    #[test]
    fn a_part_is_hidden_by_an_attribute_or_by_its_style() {
        let is_hidden = |how: &str| {
            parse(&part("a", "root").replace("/>", &format!(" {how}/>"))).unwrap().parts[0].hidden
        };
        let ways = [
            r#"opacity="0""#,
            r#"style="fill:red; display:none""#,
            r#"opacity="0" style="opacity:1""#,
        ];
        assert_eq!(ways.map(is_hidden), [true, true, false]);
    }

    #[test]
    fn an_alternate_is_a_drawing_of_the_part_it_replaces() {
        let skeleton = parse(
            r#"<g id="ink"><g id="wink-ink"/></g>
               <g id="wink" data-replaces="face"><path/></g>
               <g id="face" data-parent="root" data-pivot="0 0"/>"#,
        )
        .unwrap();
        let wink = &skeleton.drawings[1];
        assert_eq!((wink.part, wink.blank, wink.ink.as_deref()), (0, false, Some("wink-ink")));
        assert_eq!((skeleton.part("wink"), skeleton.drawing("wink")), (None, Some(1)));
    }

    #[test]
    fn every_fault_of_a_broken_tree_is_named_with_its_part() {
        let no_pivot = part("d", "root").replace("0 0", "NaN 0");
        let groups = [part("a", "a"), part("b", "root").repeat(2), part("c", "rot"), no_pivot];
        let mistakes = parse(&groups.concat()).unwrap_err();
        assert_eq!(
            Vec::from_iter(mistakes.iter().map(|mistake| &*mistake.complaint.message)),
            [
                "`d` has no `data-pivot` of two numbers",
                "there is no part `rot`",
                "the id `b` is empty, reserved or taken",
                "`a` ends up hanging from itself"
            ]
        );
        assert!(
            parse("").unwrap_err()[0].complaint.message.starts_with("a puppet has 1 to 256 parts")
        );
    }
}
