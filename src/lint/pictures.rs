//! What a mod's pictures hold that the game will not draw.

use roxmltree::Node;

use crate::content::presentation::svg;
use crate::content::{Content, Findings, builtin_text};

const SHAPES: [&str; 8] =
    ["path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "use"];
/// What is in these is drawn only where something refers to it.
const STORES: [&str; 7] = ["defs", "clipPath", "mask", "symbol", "marker", "pattern", "metadata"];

/// Each kind of thing is told once for a file, at the first of them.
pub(super) fn check(content: &Content, findings: &mut Findings) {
    let is_changed = |file: &&std::sync::Arc<crate::content::SourceFile>| {
        !file.is_builtin && builtin_text(&file.path) != Some(&file.text)
    };
    for file in content.all_art().filter(is_changed) {
        let Ok(xml) = svg::parse(&file.text) else { continue };
        let is_a_puppet = xml.descendants().any(svg::is_drawing);
        let sprites = svg::sprites(xml.root_element());
        let is_taken = |node: Node<'_, '_>| match is_a_puppet {
            true => svg::is_drawing(node) || svg::id(node).ends_with("-ink"),
            false => sprites.contains(&node),
        };
        let mut told = Vec::new();
        for node in xml.descendants().filter(|&node| !is_put_away(node)) {
            let (message, help) = match node.tag_name().name() {
                "text" | "flowRoot" => {
                    ("text is not drawn", "turn it into paths (in Inkscape: Path, Object to Path)")
                }
                "image" => ("an image is not drawn", "trace it into paths, or remove it"),
                "foreignObject" => ("embedded HTML is not drawn", "draw it with paths"),
                "meshgradient" => ("a mesh gradient is not drawn", "use a linear or a radial one"),
                "animate" | "animateTransform" | "animateMotion" | "set" => {
                    ("an SVG animation is not played", "animate it with a puppet's clip")
                }
                name if !SHAPES.contains(&name) || node.ancestors().any(is_taken) => continue,
                _ if is_a_puppet => (
                    "this shape is in no part, so it is not drawn",
                    "move it into a group that has a `data-parent`",
                ),
                _ => {
                    ("this shape is in no group with an id, so it is not drawn", "move it into one")
                }
            };
            if !told.contains(&message) {
                told.push(message);
                findings.mistake(file, svg::mistake(node, "", message, help));
            }
        }
    }
}

/// Whether the file itself would not show it: a definition, or a sketch on a hidden layer.
fn is_put_away(node: Node<'_, '_>) -> bool {
    let is_a_sketch =
        !node.ancestors().any(svg::is_drawing) && node.ancestors().any(svg::is_hidden);
    is_a_sketch
        || (!node.has_tag_name("meshgradient")
            && node.ancestors().any(|above| STORES.contains(&above.tag_name().name())))
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use crate::lint::tests::starter;

    fn warnings(added: &str) -> Vec<String> {
        let mut files = starter();
        for text in files.iter_mut().flat_map(|file| &mut file.text) {
            *text = text.replace("</svg>", &format!("{added}</svg>"));
        }
        let content = Arc::new(crate::lint::load_folder(files).unwrap());
        crate::lint::warnings(&content).into_iter().map(|warning| warning.message).collect()
    }

    #[test]
    fn each_kind_of_thing_that_is_not_drawn_is_told_once_and_what_is_put_away_is_not() {
        let added = r#"<text>a</text><text>b</text><image href="a.png"/><g id="layer2"><circle r="4"/></g>"#;
        let told = [
            "text is not drawn",
            "an image is not drawn",
            "this shape is in no part, so it is not drawn",
        ];
        assert_eq!(warnings(added), told);
        assert_eq!(
            warnings(&format!(
                r#"<g style="display:none">{added}</g><defs><circle r="4"/></defs>"#
            )),
            [""; 0]
        );
    }
}
