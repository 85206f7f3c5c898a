//! The part tree of a puppet's SVG file, read without rasterising it.
//!
//! Invariant: a [`Skeleton`] is a tree. Every parent exists, no part is its own ancestor, and no
//! two drawings share an id.

use std::collections::BTreeSet;

use roxmltree::{Document, Node};

/// The parent of the topmost parts. In a pose it stands for the whole figure.
pub const ROOT: &str = "root";

/// The parts of one character in their rest pose.
#[derive(Clone, Debug)]
pub struct Skeleton {
    /// Whether the art faces left, and must be mirrored to face forward.
    pub mirrored: bool,
    /// From back to front.
    pub parts: Vec<Part>,
    /// Every part's own drawing, at the part's index, followed by the alternates.
    pub drawings: Vec<Drawing>,
}

/// One jointed piece, or a bare marker if its drawing is blank.
#[derive(Clone, Debug)]
pub struct Part {
    /// An index into [`Skeleton::parts`]; none for a child of the root.
    pub parent: Option<usize>,
    /// View units from the feet: forward, then up.
    pub pivot: (f32, f32),
    /// Degrees that the rest pose tips the drawing forward.
    pub angle: f32,
    /// Whether it is drawn only in poses that show it.
    pub hidden: bool,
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

/// Why an SVG file is not a puppet.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum SkeletonError {
    #[error("not well-formed XML: {0}")]
    Xml(String),
    #[error("the root needs a positive `data-scale`")]
    Scale,
    #[error("`data-faces` must be `left` or `right`, not `{0}`")]
    Faces(String),
    #[error("no top-level group has a `data-parent`, so there are no parts")]
    NoParts,
    #[error("a part or alternate needs an id of its own, but `{0}` is empty, reserved or taken")]
    Id(String),
    #[error("`{0}` needs a `data-pivot` of two numbers")]
    Pivot(String),
    #[error("`{id}` names `{target}`, which is not a part")]
    Unknown { id: String, target: String },
    #[error("`{0}` hangs from a loop of parents that never reaches the root")]
    Cycle(String),
}

impl Skeleton {
    /// Reads the top-level groups that carry `data-parent` or `data-replaces`.
    pub fn parse(svg: &str) -> Result<Self, SkeletonError> {
        let document = Document::parse(svg).map_err(|why| SkeletonError::Xml(why.to_string()))?;
        let root = document.root_element();
        let scale = match numbers(root.attribute("data-scale").unwrap_or_default())[..] {
            [scale] if scale > 0.0 => scale,
            _ => return Err(SkeletonError::Scale),
        };
        let mirrored = match root.attribute("data-faces") {
            None | Some("right") => false,
            Some("left") => true,
            Some(other) => return Err(SkeletonError::Faces(other.to_owned())),
        };
        let (alternates, groups): (Vec<_>, Vec<_>) = root
            .children()
            .filter(|node| node.has_attribute("data-parent") || node.has_attribute("data-replaces"))
            .partition(|node| node.has_attribute("data-replaces"));
        if groups.is_empty() {
            return Err(SkeletonError::NoParts);
        }
        let part_named = |node: &Node, target: &str| {
            groups.iter().position(|group| id_of(group) == target).ok_or_else(|| {
                SkeletonError::Unknown { id: id_of(node).to_owned(), target: target.to_owned() }
            })
        };

        let forward = if mirrored { -1.0 } else { 1.0 };
        let mut parts = Vec::new();
        for group in &groups {
            let [x, y] = numbers(group.attribute("data-pivot").unwrap_or_default())[..] else {
                return Err(SkeletonError::Pivot(id_of(group).to_owned()));
            };
            let parent = group.attribute("data-parent").filter(|&parent| parent != ROOT);
            parts.push(Part {
                parent: parent.map(|parent| part_named(group, parent)).transpose()?,
                pivot: (forward * x / scale, -y / scale),
                angle: forward * rotation(group.attribute("transform").unwrap_or_default()),
                hidden: group.attribute("opacity").is_some_and(|value| numbers(value) == [0.0]),
            });
        }

        let all_ids: BTreeSet<_> = document.descendants().map(|node| id_of(&node)).collect();
        let mut taken = BTreeSet::from(["", ROOT]);
        let mut drawings = Vec::new();
        for group in groups.iter().chain(&alternates) {
            let id = id_of(group);
            if !taken.insert(id) {
                return Err(SkeletonError::Id(id.to_owned()));
            }
            drawings.push(Drawing {
                id: id.to_owned(),
                part: part_named(group, group.attribute("data-replaces").unwrap_or(id))?,
                blank: group.first_element_child().is_none(),
                ink: Some(format!("{id}-ink")).filter(|ink| all_ids.contains(ink.as_str())),
            });
        }

        let skeleton = Self { mirrored, parts, drawings };
        let count = skeleton.parts.len();
        match (0..count).find(|&part| skeleton.lineage(part).nth(count).is_some()) {
            Some(part) => Err(SkeletonError::Cycle(skeleton.drawings[part].id.clone())),
            None => Ok(skeleton),
        }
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

fn id_of<'a>(node: &Node<'a, '_>) -> &'a str {
    node.attribute("id").unwrap_or_default()
}

/// The numbers of an SVG list; none at all if any is malformed.
fn numbers(list: &str) -> Vec<f32> {
    let words = list.split([' ', ',']).filter(|word| !word.is_empty());
    let parsed = words.map(|word| word.parse().ok().filter(|number: &f32| number.is_finite()));
    parsed.collect::<Option<_>>().unwrap_or_default()
}

/// The clockwise degrees in a `transform`. Editors rewrite `rotate` as `matrix`, so both count.
fn rotation(transform: &str) -> f32 {
    let arguments = |function: &str| {
        let after = transform.split_once(function).and_then(|(_, rest)| rest.split_once(')'));
        numbers(after.map_or("", |(inside, _)| inside))
    };
    match (&arguments("rotate(")[..], &arguments("matrix(")[..]) {
        ([degrees, ..], _) => *degrees,
        (_, [cosine, sine, ..]) => sine.atan2(*cosine).to_degrees(),
        _ => 0.0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(groups: &str) -> Result<Skeleton, SkeletonError> {
        Skeleton::parse(&format!(r#"<svg data-scale="2" data-faces="left">{groups}</svg>"#))
    }

    #[test]
    fn art_that_faces_left_is_measured_forward_and_up() {
        let group = r#"<g id="a" data-parent="root" data-pivot="-10 -40" transform="rotate(30)"/>"#;
        let part = &parse(group).unwrap().parts[0];
        assert_eq!((part.pivot, part.angle), ((5.0, 20.0), -30.0));
    }

    #[test]
    fn a_matrix_gives_the_same_angle_as_a_rotation() {
        assert!((rotation("matrix(0,1,-1,0,5,5)") - 90.0).abs() < 1e-4);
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
    fn a_broken_tree_is_refused_with_the_part_at_fault() {
        let part =
            |id, parent| format!(r#"<g id="{id}" data-parent="{parent}" data-pivot="0 0"/>"#);
        let error = |groups: String| parse(&groups).unwrap_err();
        assert_eq!(error(part("a", "b") + &part("b", "a")), SkeletonError::Cycle("a".into()));
        assert_eq!(error(part("a", "root").repeat(2)), SkeletonError::Id("a".into()));
        assert_eq!(error(part("a", "b")).to_string(), "`a` names `b`, which is not a part");
        assert_eq!(
            error(part("a", "root").replace("0 0", "NaN 0")),
            SkeletonError::Pivot("a".into())
        );
        assert_eq!(error(String::new()), SkeletonError::NoParts);
    }
}
