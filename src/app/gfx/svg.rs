//! Reads an SVG file and cuts its groups into drawings that can be rasterised a piece at a time.
//!
//! Invariant: reading never touches the disk or the GPU, and bad text is an error value.

use std::collections::BTreeMap;
use std::sync::Arc;

use macroquad::prelude::{Rect, Vec2};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, Group, Node};

use crate::content::presentation::svg;

/// Why art cannot be drawn.
#[derive(Debug, thiserror::Error)]
pub enum ArtError {
    #[error("not a valid SVG file: {0}")]
    Syntax(String),
    #[error("`{attribute}` must be a number above zero, not `{found}`")]
    Number { attribute: &'static str, found: String },
    #[error("there is no group with the id `{0}`")]
    MissingGroup(String),
    #[error("the graphics driver rejected a shader: {0}")]
    Shader(String),
}

/// A parsed SVG file. It can be dropped once its sprites and layers have been asked for.
pub struct Svg {
    tree: usvg::Tree,
    /// View units to an SVG unit: the inverse of the root's `data-scale`.
    unit: f32,
    top_level: Vec<String>,
    /// By id: from a group's own coordinates to the file's.
    placements: BTreeMap<String, Transform>,
    /// The `data-*` attributes of elements that have an id, as (id, name, value).
    data: Vec<(String, String, String)>,
}

impl Svg {
    /// Parses `text`. Images, whether linked or embedded, are left out.
    pub fn parse(text: &str) -> Result<Self, ArtError> {
        let xml =
            svg::parse(text).map_err(|mistake| ArtError::Syntax(mistake.complaint.to_string()))?;
        let tree = svg::shapes(&xml).map_err(|error| ArtError::Syntax(error.to_string()))?;
        let root = xml.root_element();
        let scale = positive("data-scale", root.attribute("data-scale").unwrap_or("1"))?;
        let top_level =
            svg::sprites(root).into_iter().map(|sprite| svg::id(sprite).to_owned()).collect();
        let groups =
            root.descendants().filter(|node| node.has_tag_name("g") && node.has_attribute("id"));
        // In reverse, so that of two groups with one id the first is kept, as drawing does.
        let placed = |group| (svg::id(group).to_owned(), svg::placement(group));
        let placements = groups.rev().map(placed).collect();
        let mut data = Vec::new();
        for (id, node) in root.descendants().filter_map(|node| Some((node.attribute("id")?, node)))
        {
            data.extend(node.attributes().filter_map(|attribute| {
                let name = attribute.name().strip_prefix("data-")?;
                Some((id.to_owned(), name.to_owned(), attribute.value().to_owned()))
            }));
        }
        Ok(Self { tree, unit: scale.recip(), top_level, placements, data })
    }

    /// The ids of the top-level groups, in drawing order.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.top_level.iter().map(String::as_str)
    }

    /// An element's `data-NAME` attribute: `data("far", "parallax")`.
    pub fn data(&self, id: &str, name: &str) -> Option<&str> {
        let found = self.data.iter().find(|(owner, key, _)| owner == id && key == name);
        found.map(|(_, _, value)| value.as_str())
    }

    /// What a top-level group covers where the file puts it, in view units.
    pub fn bounds(&self, id: &str) -> Option<Rect> {
        self.placed_drawing(&[id]).ok()?.bounds
    }

    pub(super) fn node(&self, id: &str) -> Option<&Node> {
        self.tree.node_by_id(id)
    }

    /// One group about its own origin: turned and scaled as the file shows it, wherever that is.
    pub(super) fn local_drawing(&self, id: &str) -> Result<VectorDrawing, ArtError> {
        let Transform { tx, ty, .. } = self.placements.get(id).copied().unwrap_or_default();
        self.framed_drawing(id, Transform::from_translate(-tx, -ty))
    }

    /// One group as the file shows it, taken by `frame` from the file's coordinates to its own.
    pub fn framed_drawing(&self, id: &str, frame: Transform) -> Result<VectorDrawing, ArtError> {
        self.drawing_of(&[id], frame)
    }

    /// Top-level groups, one over another, each where the file puts it.
    pub(super) fn placed_drawing(&self, ids: &[&str]) -> Result<VectorDrawing, ArtError> {
        self.drawing_of(ids, Transform::identity())
    }

    fn drawing_of(&self, ids: &[&str], frame: Transform) -> Result<VectorDrawing, ArtError> {
        let mut drawing = VectorDrawing::default();
        for &id in ids {
            if let Some((node, group)) = self.group(id)? {
                let undo = group.transform().invert().unwrap_or_default();
                let to_file =
                    undo.post_concat(self.placements.get(id).copied().unwrap_or_default());
                drawing.add(
                    node,
                    group,
                    to_file.post_concat(frame).post_scale(self.unit, self.unit),
                );
            }
        }
        Ok(drawing)
    }

    /// `None` is a group with nothing in it, which the parser may drop.
    fn group(&self, id: &str) -> Result<Option<(&Node, &Group)>, ArtError> {
        match self.node(id) {
            Some(node @ Node::Group(group)) => Ok(Some((node, group))),
            _ if self.placements.contains_key(id) => Ok(None),
            _ => Err(ArtError::MissingGroup(id.to_owned())),
        }
    }
}

/// Reads the value of `attribute` as a finite number above zero.
pub(super) fn positive(attribute: &'static str, text: &str) -> Result<f32, ArtError> {
    let number = text.trim().parse().ok().filter(|value: &f32| value.is_normal() && *value > 0.0);
    number.ok_or_else(|| ArtError::Number { attribute, found: text.to_owned() })
}

/// Vector art in view units, as pieces to paint in order.
#[derive(Default)]
pub struct VectorDrawing {
    /// Each with the transform from its parent's coordinates to view units.
    pieces: Vec<(Arc<Node>, Transform)>,
    /// `None` when there is nothing to see.
    pub bounds: Option<Rect>,
}

impl VectorDrawing {
    pub fn piece_count(&self) -> usize {
        self.pieces.len()
    }

    /// The same, painted once at each of these offsets in view units.
    pub fn repeated(self, offsets: &[Vec2]) -> Self {
        let shifted = |by: &Vec2| {
            let pieces = self.pieces.iter();
            Vec::from_iter(
                pieces
                    .map(|(node, to_view)| (Arc::clone(node), to_view.post_translate(by.x, by.y))),
            )
        };
        let bounds = offsets.iter().filter_map(|&by| Some(self.bounds?.offset(by)));
        Self {
            pieces: offsets.iter().flat_map(shifted).collect(),
            bounds: bounds.reduce(Rect::combine_with),
        }
    }

    /// Drops each piece whose bounds, in view units, are `unwanted`.
    pub fn remove_pieces(&mut self, unwanted: impl Fn(Rect) -> bool) {
        self.pieces.retain(|(node, to_view)| {
            let bounds = match &**node {
                Node::Group(group) => {
                    let inside = to_view.pre_concat(group.transform());
                    group.layer_bounding_box().and_then(|own| own.to_rect().transform(inside))
                }
                shape => shape.stroke_bounding_box().and_then(|own| own.transform(*to_view)),
            };
            !bounds.is_some_and(|at| unwanted(Rect::new(at.x(), at.y(), at.width(), at.height())))
        });
    }

    /// Paints one piece; `to_pixels` takes view units to the pixmap.
    pub fn paint(&self, piece: usize, to_pixels: Transform, pixmap: &mut Pixmap) {
        let Some((node, to_view)) = self.pieces.get(piece) else { return };
        let Some(corner) = node.abs_layer_bounding_box() else { return };
        // resvg moves the node's box in the whole file to the origin; move it back.
        let transform = to_pixels.pre_concat(*to_view).pre_translate(corner.x(), corner.y());
        resvg::render_node(node, transform, &mut pixmap.as_mut());
    }

    fn add(&mut self, node: &Node, group: &Group, to_view: Transform) {
        let inside = to_view.pre_concat(group.transform());
        let Some(found) = group.layer_bounding_box().and_then(|own| own.transform(inside)) else {
            return;
        };
        let found = Rect::new(found.x(), found.y(), found.width(), found.height());
        self.bounds = Some(self.bounds.map_or(found, |so_far| so_far.combine_with(found)));
        self.split(node, to_view);
    }

    fn split(&mut self, node: &Node, to_view: Transform) {
        // resvg skips a lone node whose box has no area, such as a level stroke.
        let stands_alone = |child: &Node| child.abs_layer_bounding_box().is_some();
        match node {
            Node::Group(group)
                if !group.should_isolate() && group.children().iter().all(stands_alone) =>
            {
                for child in group.children() {
                    self.split(child, to_view.pre_concat(group.transform()));
                }
            }
            _ => self.pieces.push((Arc::new(node.clone()), to_view)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn file(body: &str) -> Result<Svg, ArtError> {
        Svg::parse(&format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -70 200 200" data-scale="2">{body}</svg>"#
        ))
    }

    /// Which of the 4x4 view units right of and below the origin are fully covered.
    fn covered(drawing: &VectorDrawing) -> Vec<usize> {
        let mut pixmap = Pixmap::new(4, 4).unwrap();
        for piece in 0..drawing.piece_count() {
            drawing.paint(piece, Transform::identity(), &mut pixmap);
        }
        (0..16).filter(|&pixel| pixmap.pixels()[pixel].alpha() == 255).collect()
    }

    #[test]
    fn a_hidden_sprite_is_drawn_about_its_own_origin_as_its_layer_and_its_group_turn_and_scale_it()
    {
        let svg = file(
            r#"<g id="layer1" style="display:none" transform="scale(2)"><g id="wink" style="opacity:0" transform="translate(40 9) rotate(90)">
            <rect y="-3" width="1" height="2"/></g></g>"#,
        );
        assert_eq!(covered(&svg.unwrap().local_drawing("wink").unwrap()), [1, 2]);
    }

    #[test]
    fn scenery_goes_where_its_layer_has_been_moved() {
        let svg = file(
            r#"<g id="layer1" transform="translate(2 4)"><g id="a"><rect width="2" height="2"/></g></g>"#,
        );
        assert_eq!(covered(&svg.unwrap().placed_drawing(&["a"]).unwrap()), [9]);
    }

    #[test]
    fn a_level_stroke_is_not_lost() {
        let svg = file(r#"<g id="a"><path d="M0 3H4" stroke="red" stroke-width="2"/></g>"#);
        assert_eq!(covered(&svg.unwrap().local_drawing("a").unwrap()), [4, 5]);
    }

    #[test]
    fn a_layer_stays_where_the_file_puts_it() {
        let svg = file(r#"<g id="a" transform="translate(2 4)"><rect width="2" height="2"/></g>"#);
        let drawing = svg.unwrap().placed_drawing(&["a"]).unwrap();
        assert_eq!(drawing.bounds, Some(Rect::new(1.0, 2.0, 1.0, 1.0)));
        assert_eq!(covered(&drawing), [9]);
    }

    #[test]
    fn pieces_are_removed_by_where_they_are_drawn() {
        let svg = file(
            r#"<g id="a"><rect width="2" height="2"/><g transform="translate(4 0)"><rect width="2" height="2"/></g>
            <g opacity="0.5" transform="translate(4 2)"><rect width="2" height="2"/></g></g>"#,
        );
        let mut drawing = svg.unwrap().placed_drawing(&["a"]).unwrap();
        drawing.remove_pieces(|bounds| bounds.x == 2.0);
        assert_eq!((drawing.piece_count(), covered(&drawing)), (1, vec![0]));
    }

    #[test]
    fn data_attributes_are_read_by_id() {
        let svg = file(r#"<g id="far" data-parallax="0.15"/>"#).unwrap();
        assert_eq!(
            (svg.data("far", "parallax"), svg.data("near", "parallax")),
            (Some("0.15"), None)
        );
    }

    #[test]
    fn bad_art_is_an_error_that_names_the_cause() {
        assert!(matches!(file("<g>"), Err(ArtError::Syntax(_))));
        let missing = file("").unwrap().local_drawing("head").err().unwrap();
        assert_eq!(missing.to_string(), "there is no group with the id `head`");
        let scale = positive("data-scale", "NaN").unwrap_err();
        assert_eq!(scale.to_string(), "`data-scale` must be a number above zero, not `NaN`");
    }
}
