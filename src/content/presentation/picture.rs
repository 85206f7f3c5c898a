//! Whether an SVG file can be drawn in bounded time and memory.
//!
//! Invariant: a picture with no mistakes parses, nests shallowly, and covers a bounded area. What
//! would multiply the work (a clone of clones, a pattern, a filter) is refused before it is unfolded.

use std::collections::BTreeMap;

use resvg::usvg;
use roxmltree::{Document, Node};

use super::svg::{self, mistake};
use crate::content::{Mistake, limits};

/// The square view units of the view.
const VIEW_AREA: f32 = 640.0 * 360.0;
/// What an element is taken to cost, besides its attributes.
const ELEMENT_BYTES: usize = 64;
/// A style sheet is matched against every element.
const STYLE_BYTES: usize = 16 << 10;
const SCALES: std::ops::RangeInclusive<f32> = 0.01..=1_000.0;
const ZOOMS: std::ops::RangeInclusive<f32> = 0.1..=16.0;

/// `room` is the views that the folder's pictures may still cover; this one's are taken from it.
pub fn mistakes(text: &str, room: &mut f32) -> Vec<Mistake> {
    let xml = match svg::parse(text) {
        Ok(xml) => xml,
        Err(mistake) => return vec![mistake],
    };
    let root = xml.root_element();
    let ids = xml.descendants().filter_map(|node| Some((node.attribute("id")?, node)));
    // Of two elements with one id, a reference may find either.
    let mut unfolding = Unfolding { by_id: BTreeMap::new(), bytes: 0, style_bytes: 0 };
    ids.for_each(|(id, node)| unfolding.by_id.entry(id).or_default().push(node));
    if let Err(mistake) = unfolding.visit(root, 0) {
        return vec![mistake];
    }
    let mut mistakes = Vec::new();
    for node in xml.descendants().filter(Node::is_element) {
        for (name, allowed) in [("data-scale", SCALES), ("data-zoom", ZOOMS)] {
            if node.has_attribute(name)
                && number(node, name).is_none_or(|value| !allowed.contains(&value))
            {
                let (least, most) = allowed.into_inner();
                let message = format!("`{name}` is not a number from {least} to {most}");
                mistakes.push(mistake(node, name, message, "write one such as \"2\""));
            }
        }
        let transform = node.attribute("transform");
        if transform.is_some_and(|text| text.parse::<svgtypes::Transform>().is_err()) {
            let message = "this is not a transform";
            let help = "write one such as \"translate(10 -40) rotate(15)\"";
            mistakes.push(mistake(node, "transform", message, help));
        }
    }
    if mistakes.is_empty() {
        mistakes.extend(check_shapes(&xml, room).err());
    }
    mistakes
}

fn number(node: Node<'_, '_>, name: &str) -> Option<f32> {
    node.attribute(name)?.trim().parse().ok()
}

/// Walks a file as drawing will: into each clone and clip, wherever it is used.
struct Unfolding<'a, 'text> {
    by_id: BTreeMap<&'a str, Vec<Node<'a, 'text>>>,
    bytes: usize,
    style_bytes: usize,
}

impl<'a, 'text> Unfolding<'a, 'text> {
    fn visit(&mut self, node: Node<'a, 'text>, depth: usize) -> Result<(), Mistake> {
        self.bytes += ELEMENT_BYTES
            + node.attributes().map(|attribute| attribute.value().len()).sum::<usize>();
        if depth > limits::ELEMENT_NESTING {
            let most = limits::ELEMENT_NESTING;
            let message =
                format!("groups, clones and clips nest more than {most} deep, or in a loop");
            return Err(mistake(node, "", message, "ungroup some"));
        }
        if self.bytes > limits::UNFOLDED_BYTES {
            let most = limits::UNFOLDED_BYTES >> 20;
            let message =
                format!("with each clone written out, the picture is larger than {most} MB");
            return Err(mistake(node, "", message, "use fewer"));
        }
        if node.has_tag_name("style") {
            return self.check_style(node);
        }
        for attribute in node.attributes() {
            let linked =
                attribute.value().trim().strip_prefix('#').filter(|_| attribute.name() == "href");
            for id in linked.into_iter().chain(urls(attribute.value())) {
                for target in self.by_id.get(id).cloned().unwrap_or_default() {
                    if let kind @ ("filter" | "pattern" | "marker") = target.tag_name().name() {
                        return Err(not_drawn(node, attribute.name(), kind));
                    }
                    self.visit(target, depth + 1)?;
                }
            }
        }
        node.children().filter(Node::is_element).try_for_each(|child| self.visit(child, depth + 1))
    }

    /// Which elements a rule reaches is not known here, so it may lead only to what has no cost.
    fn check_style(&mut self, style: Node<'_, '_>) -> Result<(), Mistake> {
        let rules = style.text().unwrap_or_default();
        self.style_bytes += rules.len();
        let mut targets = urls(rules).filter_map(|id| self.by_id.get(id)).flatten();
        if self.style_bytes > STYLE_BYTES
            || targets.any(|target| !target.tag_name().name().ends_with("Gradient"))
        {
            let message = "a style sheet may be 16 kB, and refer only to gradients";
            return Err(mistake(style, "", message, "save with presentation attributes"));
        }
        Ok(())
    }
}

/// The ids in each `url(#id)`.
fn urls(text: &str) -> impl Iterator<Item = &str> {
    let insides = text.split("url(").skip(1).filter_map(|rest| rest.split(')').next());
    insides.filter_map(|url| url.trim_matches([' ', '\t', '\n', '"', '\'']).strip_prefix('#'))
}

fn not_drawn(node: Node<'_, '_>, attribute: &str, kind: &str) -> Mistake {
    let help = "use paths, shapes, gradients, opacity and clips";
    mistake(node, attribute, format!("the game draws no {kind}s"), help)
}

fn check_shapes(xml: &Document<'_>, room: &mut f32) -> Result<(), Mistake> {
    let root = xml.root_element();
    let tree = svg::shapes(xml).map_err(|error| {
        let advice =
            "the root needs xmlns=\"http://www.w3.org/2000/svg\" and a `viewBox` with an area";
        mistake(root, "viewBox", format!("this cannot be drawn: {error}"), advice)
    })?;
    if !tree.filters().is_empty() {
        return Err(not_drawn(root, "", "filter"));
    }
    let mut groups = BTreeMap::new();
    index(tree.root(), &mut groups);
    let sprites = svg::sprites(root);
    if sprites.len() > limits::SPRITES {
        let message = format!("the sheet has more than {} groups", limits::SPRITES);
        return Err(mistake(root, "", message, "split it"));
    }
    let parts =
        xml.descendants().filter(|&node| svg::is_drawing(node) || svg::id(node).ends_with("-ink"));
    let as_puppet = views(parts.collect(), limits::PUPPET_VIEWS, &groups)?;
    let covered = views(sprites, limits::SHEET_VIEWS, &groups)?.max(as_puppet);
    if covered > *room {
        let most = limits::FOLDER_VIEWS;
        let message = format!("the folder's pictures cover more than {most} views in all");
        return Err(mistake(root, "", message, "leave some out"));
    }
    *room -= covered;
    Ok(())
}

/// The views that `pieces` cover together, if that is no more than `most`.
fn views(
    pieces: Vec<Node<'_, '_>>,
    most: f32,
    groups: &BTreeMap<&str, &usvg::Group>,
) -> Result<f32, Mistake> {
    let mut area = 0.0;
    for piece in pieces {
        let Some(own) = groups.get(svg::id(piece)).and_then(|group| group.layer_bounding_box())
        else {
            continue;
        };
        // A sprite is drawn without its transform, and a layer or a part with it.
        let placed = own.transform(svg::placement(piece)).unwrap_or(own);
        let scale = number(piece.document().root_element(), "data-scale").unwrap_or(1.0);
        let zoom = number(piece, "data-zoom").unwrap_or(1.0);
        let [width, height] = [own.width().max(placed.width()), own.height().max(placed.height())]
            .map(|side| side * zoom / scale);
        area += width * height;
        if width.max(height) > limits::PICTURE_SIDE || area > most * VIEW_AREA {
            let (id, side) = (svg::id(piece), limits::PICTURE_SIDE);
            let message = format!(
                "`{id}` is {width:.0} by {height:.0} view units, but a group may be {side} each way, \
                and all together {most} views"
            );
            return Err(mistake(piece, "", message, "draw it smaller, or raise `data-scale`"));
        }
    }
    Ok(area / VIEW_AREA)
}

fn index<'a>(group: &'a usvg::Group, groups: &mut BTreeMap<&'a str, &'a usvg::Group>) {
    groups.entry(group.id()).or_insert(group);
    for child in group.children() {
        if let usvg::Node::Group(inner) = child {
            index(inner, groups);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::builtin_files;

    fn refusal(body: &str) -> String {
        let text =
            format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{body}</svg>"#);
        mistakes(&text, &mut 9.0).into_iter().map(|mistake| mistake.complaint.to_string()).collect()
    }

    #[test]
    fn the_games_own_pictures_have_no_mistakes() {
        // A folder could change every one of them, and have as many again of its own.
        let mut room = limits::FOLDER_VIEWS / 2.0;
        for file in builtin_files().iter().filter(|file| file.path.ends_with(".svg")) {
            assert_eq!(mistakes(&file.text, &mut room), [], "{}", file.path);
        }
    }

    #[test]
    fn what_would_multiply_the_work_is_refused() {
        let clones = (0..30)
            .map(|n| format!(r##"<g id="g{}"><use href="#g{n}"/><use href="#g{n}"/></g>"##, n + 1));
        let cases = [
            (format!(r#"<path id="g0"/>{}"#, String::from_iter(clones)), "each clone written out"),
            (r##"<g id="a"><use href="#a"/></g>"##.into(), "or in a loop"),
            ("<g>".repeat(65) + &"</g>".repeat(65), "nest more than 64"),
            ("<g/>".repeat(200_001), "more than 200000 elements"),
            (r#"<filter id="f"/><g style="filter:url(#f)"/>"#.into(), "draws no filters"),
            (r#"<rect width="5" height="5" filter="blur(9px)"/>"#.into(), "draws no filters"),
            (
                r#"<marker id="m"/><style>path { marker: url(#m) }</style>"#.into(),
                "only to gradients",
            ),
            (r#"<g id="a"><rect width="8001" height="1"/></g>"#.into(), "`a` is 8001 by 1"),
            (r#"<g id="a" data-zoom="4"><rect width="999" height="999"/></g>"#.into(), "64 views"),
            (r#"<g id="a"><rect width="2000" height="2000"/></g>"#.into(), "views in all"),
            (r#"<g id="a"/>"#.repeat(1_001), "more than 1000 groups"),
            (r#"<g data-zoom="NaN"/>"#.into(), "`data-zoom` is not a number"),
        ];
        for (body, cause) in cases {
            assert!(refusal(&body).contains(cause), "{cause}: {}", refusal(&body));
        }
        assert_eq!(refusal(&("<g>".repeat(64) + &"</g>".repeat(64))), "");
    }
}
