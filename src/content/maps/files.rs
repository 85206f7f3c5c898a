//! Hands a map, its tilesets and its templates to the `tiled` crate, within our limits.
//!
//! Invariant: only files of the content are read, and each is looked over first, since the crate
//! sets no bounds on what it unpacks or on how deep it goes, and trusts a layer to be full.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Error, Read};
use std::ops::Range;
use std::path::{Component, Path};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::read::{GzDecoder, ZlibDecoder};
use roxmltree::{Document, Node};

use crate::content::reader::Mistake;
use crate::content::{SourceFile, limits};

/// Where in a map's text each object and layer starts, by the id that Tiled gave it.
#[derive(Default)]
pub(super) struct Places(BTreeMap<(bool, u32), Range<usize>>);

impl Places {
    pub fn of_object(&self, id: u32) -> Range<usize> {
        self.0.get(&(true, id)).cloned().unwrap_or_default()
    }

    pub fn of_layer(&self, id: u32) -> Range<usize> {
        self.0.get(&(false, id)).cloned().unwrap_or_default()
    }
}

pub(super) fn load(
    file: &SourceFile,
    beside: &[&SourceFile],
) -> Result<(tiled::Map, Places), Mistake> {
    let xml = looked_over(file)?;
    let tags = xml.descendants().filter(|node| matches!(tag(node), "object" | "layer"));
    let places = tags.filter_map(|node| {
        Some(((tag(&node) == "object", node.attribute("id")?.parse().ok()?), node.range()))
    });
    let read = |path: &Path| {
        let path = within_folder(path).unwrap_or_default();
        let found = [&file].into_iter().chain(beside.iter().rev()).find(|file| file.path == path);
        let found = found.ok_or_else(|| Error::other("it is not in the content folder"))?;
        looked_over(found).map_err(|mistake| Error::other(mistake.complaint.message))?;
        Ok::<_, Error>(Cursor::new(found.text.as_bytes()))
    };
    let map = tiled::Loader::with_reader(read).load_tmx_map(&file.path).map_err(|error| {
        let help = "keep its tilesets and templates in the folder, and save it again from Tiled";
        Mistake::new(0..0, format!("this map cannot be read: {error}"), help)
    })?;
    Ok((map, Places(places.collect())))
}

fn tag<'a>(node: &Node<'a, '_>) -> &'a str {
    node.tag_name().name()
}

/// With its `..` steps taken. A path that leaves the folder gives nothing.
fn within_folder(path: &Path) -> Option<String> {
    let mut steps = Vec::new();
    for step in path.components() {
        match step {
            Component::Normal(name) => steps.push(name.to_str()?),
            Component::ParentDir => _ = steps.pop()?,
            Component::CurDir => {}
            Component::RootDir | Component::Prefix(_) => return None,
        }
    }
    Some(steps.join("/"))
}

fn looked_over(file: &SourceFile) -> Result<Document<'_>, Mistake> {
    file.mistake().map_or(Ok(()), Err)?;
    if file.text.len() > limits::DOCUMENT_BYTES {
        return Err(Mistake::new(0..0, "this file is larger than 1 MB", "make the map smaller"));
    }
    let xml = Document::parse(&file.text).map_err(|error| {
        Mistake::new(0..0, format!("this is not valid XML: {error}"), "save it again from Tiled")
    })?;
    let mut cells = 0;
    for node in xml.descendants() {
        let refuse = |message: &str, help| Err(Mistake::new(node.range(), message, help));
        let number = |name| node.attribute(name).and_then(|text| text.parse::<i64>().ok());
        match tag(&node) {
            _ if node.ancestors().nth(limits::ELEMENT_NESTING).is_some() => {
                return refuse("the groups nest too deep", "ungroup some");
            }
            "layer" | "chunk" => {
                let sides = ["width", "height"].map(|name| number(name).unwrap_or(0));
                let corner = ["x", "y"].map(|name| number(name).unwrap_or(0));
                let is_near = |at: &i64| at.unsigned_abs() <= limits::MAP_TILES;
                if !sides.iter().chain(&corner).all(is_near) {
                    return refuse("these tiles lie too far out", "make the map smaller");
                }
                let own = (sides[0] * sides[1]).unsigned_abs();
                cells += own;
                if cells > limits::MAP_TILES {
                    return refuse(
                        "the map has too many tiles",
                        "make it smaller, or use fewer layers",
                    );
                }
                let holder = node.children().find(|child| tag(child) == "data").unwrap_or(node);
                let data = holder.ancestors().find(|above| tag(above) == "data").unwrap_or(node);
                if data.attribute("compression") == Some("zstd") {
                    let help =
                        "choose CSV, gzip or zlib as the Tile Layer Format in Map Properties";
                    return refuse("Zstandard compression is not read", help);
                }
                let is_infinite = xml.root_element().attribute("infinite") == Some("1");
                if (tag(&node) == "chunk" || !is_infinite)
                    && tiles_in(holder, data, own) != Some(own)
                {
                    return refuse(
                        "these tiles do not fill their layer",
                        "save the map again from Tiled",
                    );
                }
            }
            "object" if node.has_attribute("template") && tag(&xml.root_element()) != "map" => {
                return refuse("only a map may use a template", "detach this object from it");
            }
            _ => {}
        }
    }
    Ok(xml)
}

/// How many tiles a layer's `data`, or one chunk of it, holds. It unpacks no more than one past `most`.
fn tiles_in(holder: Node<'_, '_>, data: Node<'_, '_>, most: u64) -> Option<u64> {
    let text = holder.text().unwrap_or_default().trim();
    let count = match data.attribute("encoding") {
        Some("csv") => text.split(',').count() as u64,
        Some(_) => {
            let bytes = STANDARD.decode(text).ok()?;
            let unpacked: Box<dyn Read> = match data.attribute("compression") {
                Some("gzip") => Box::new(GzDecoder::new(&bytes[..])),
                Some(_) => Box::new(ZlibDecoder::new(&bytes[..])),
                None => Box::new(&bytes[..]),
            };
            io::copy(&mut unpacked.take(4 * most + 4), &mut io::sink()).ok()? / 4
        }
        None => holder.children().filter(Node::is_element).count() as u64,
    };
    Some(count)
}
