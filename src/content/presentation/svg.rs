//! What the game takes from an SVG file, wherever an editor has put it.
//!
//! Inkscape wraps groups in layers, moves attributes into `style` and rewrites transforms.
//! Invariant: reading never touches another file.

use resvg::usvg::{self, Transform};
use roxmltree::{Document, Node, ParsingOptions};

use crate::base::Complaint;
use crate::content::{Mistake, limits};

const INKSCAPE: &str = "http://www.inkscape.org/namespaces/inkscape";

pub fn parse(text: &str) -> Result<Document<'_>, Mistake> {
    // An entity can repeat a megabyte a million times.
    if let Some(at) = text.find("<!ENTITY") {
        let help = "save the picture again as plain SVG";
        return Err(Mistake::new(at..at + "<!ENTITY".len(), "XML entities are not read", help));
    }
    let nodes_limit = limits::SVG_NODES;
    let options = ParsingOptions { allow_dtd: true, nodes_limit, ..Default::default() };
    Document::parse_with_options(text, options).map_err(|error| {
        let at = match error {
            roxmltree::Error::UnclosedRootNode | roxmltree::Error::UnexpectedEndOfStream => {
                text.trim_end().rfind('<').unwrap_or(0)
            }
            _ => offset(text, error.pos().row as usize, error.pos().col as usize),
        };
        let complaint = match error {
            roxmltree::Error::NodesLimitReached => Complaint::new(
                format!(
                    "the picture has more than {nodes_limit} elements, \
                    comments and spaces between them"
                ),
                "simplify it",
            ),
            _ => Complaint::new(
                format!("this is not valid SVG: {error}"),
                "look for a tag or a quote that is not closed",
            ),
        };
        Mistake { at: at..at + text[at..].find('>').map_or(1, |end| end + 1), complaint }
    })
}

/// A mistake in an element: at this attribute if it has it, and else at its id or its tag.
pub fn mistake(
    node: Node<'_, '_>,
    attribute: &str,
    message: impl Into<String>,
    help: impl Into<String>,
) -> Mistake {
    let named = node.attribute_node(attribute).or(node.attribute_node("id"));
    Mistake::new(named.map_or(node.range(), |attribute| attribute.range()), message, help)
}

pub fn id<'a>(node: Node<'a, '_>) -> &'a str {
    node.attribute("id").unwrap_or_default()
}

/// Inkscape numbers its layers, and a plain SVG keeps no other sign of them.
fn is_numbered_layer(node: Node<'_, '_>) -> bool {
    id(node).strip_prefix("layer").is_some_and(|rest| rest.parse::<u32>().is_ok())
}

/// The sprites of a sheet: the groups with an id, at the top or directly in an editor's layer.
pub fn sprites<'a, 'text>(parent: Node<'a, 'text>) -> Vec<Node<'a, 'text>> {
    let mut found = Vec::new();
    for group in parent.children().filter(|child| child.has_tag_name("g")) {
        if !is_numbered_layer(group) && group.has_attribute("id") {
            found.push(group);
        }
        if is_numbered_layer(group) || group.attribute((INKSCAPE, "groupmode")) == Some("layer") {
            found.extend(sprites(group));
        }
    }
    found
}

/// Whether it is a part of a puppet, or an alternate.
pub fn is_drawing(node: Node<'_, '_>) -> bool {
    node.has_attribute("data-parent") || node.has_attribute("data-replaces")
}

/// From `style` if it is there, which outranks an attribute.
fn property<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    let rules = node.attribute("style").unwrap_or_default().rsplit(';');
    let styled = rules.filter_map(|rule| rule.split_once(':')).find(|(key, _)| key.trim() == name);
    styled.map(|(_, value)| value).or(node.attribute(name)).map(str::trim)
}

pub fn is_hidden(node: Node<'_, '_>) -> bool {
    property(node, "display") == Some("none")
        || property(node, "opacity").is_some_and(|opacity| opacity.parse() == Ok(0.0))
}

/// From an element's own coordinates to the file's.
pub fn placement(node: Node<'_, '_>) -> Transform {
    let own = |node: Node<'_, '_>| {
        let svgtypes::Transform { a, b, c, d, e, f } = node.attribute("transform")?.parse().ok()?;
        Some(Transform::from_row(a as f32, b as f32, c as f32, d as f32, e as f32, f as f32))
    };
    node.ancestors().filter_map(own).fold(Transform::identity(), |all, next| all.post_concat(next))
}

/// The numbers of a list; none at all if any is malformed.
pub fn numbers(list: &str) -> Vec<f32> {
    let words = list.split([' ', ',']).filter(|word| !word.is_empty());
    let parsed = words.map(|word| word.parse().ok().filter(|number: &f32| number.is_finite()));
    parsed.collect::<Option<_>>().unwrap_or_default()
}

/// The shapes, with every sprite, part and silhouette shown, and no images.
pub fn shapes(xml: &Document<'_>) -> Result<usvg::Tree, usvg::Error> {
    // Alternates are hidden in the file so that it shows a sensible rest pose.
    let named = xml.descendants().filter(|&node| is_drawing(node) || id(node).ends_with("-ink"));
    let owners = named.chain(sprites(xml.root_element())).flat_map(|node| node.ancestors());
    let hidden = owners.filter(|&node| is_hidden(node) && !id(node).contains(['"', '\\'])).map(id);
    let shown = std::collections::BTreeSet::from_iter(hidden).into_iter().take(limits::ENTRIES);
    let rules = shown.map(|id| {
        format!("[id=\"{id}\"] {{ opacity: 1 !important; display: inline !important }}\n")
    });
    let options = usvg::Options { style_sheet: Some(rules.collect()), ..Default::default() };
    let image_href = usvg::ImageHrefResolver {
        resolve_data: Box::new(|_, _, _, _| None),
        resolve_string: Box::new(|_, _, _| None),
    };
    usvg::Tree::from_xmltree(xml, &options, &usvg::Resolvers { image_href })
}

/// The byte at a line and a column, both counted from 1.
fn offset(text: &str, line: usize, column: usize) -> usize {
    let start: usize = text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
    let within = text[start..].char_indices().nth(column.saturating_sub(1));
    within.map_or(text.len(), |(at, _)| start + at)
}
