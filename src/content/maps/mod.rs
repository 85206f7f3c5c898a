//! Reads a Tiled map as an arena. `docs/arenas.md` says what goes in one.
//!
//! Invariant: a map becomes plain [`Arena`] data as it loads, so a replay carries no map.

mod files;
mod objects;
#[cfg(test)]
mod tests;
mod tiles;

use std::ops::Range;

use tiled::{Layer, LayerType, Orientation, PropertyValue};

use super::reader::Mistake;
use super::{Arena, Offset, SourceFile, Span, Units, limits};
use crate::base::Complaint;
use objects::{Bounds, MapObject};

/// An arena, and for each of its pieces the bytes of the map that it came from.
pub(super) struct ReadMap {
    pub arena: Arena,
    pub places: Vec<Range<usize>>,
}

/// The arena's id is the file's name. `beside` are the tilesets and templates that it may use.
pub(super) fn read(file: &SourceFile, beside: &[&SourceFile]) -> Result<ReadMap, Vec<Mistake>> {
    let whole = |complaint| vec![Mistake { at: 0..0, complaint }];
    let (map, places) = files::load(file, beside).map_err(|mistake| vec![mistake])?;
    if map.orientation != Orientation::Orthogonal {
        return Err(whole(Complaint::new("this map is not orthogonal", "change its Orientation")));
    }
    let mut found = Found { places, objects: Vec::new(), mistakes: Vec::new() };
    map.layers().for_each(|layer| found.add_layer(layer, (0.0, 0.0)));
    let [hero, boss, walls] = ["hero", "boss", "walls"].map(|class| found.take_only(class));
    let Found { objects, mut mistakes, .. } = found;
    let scenery = match map.properties.get("scenery") {
        Some(PropertyValue::StringValue(id)) => Some(id),
        _ => None,
    };
    mistakes.extend(scenery.is_none().then(|| {
        let help = "add the text property `scenery` in Map Properties, such as `terrace`";
        Mistake::new(0..0, "the map names no scenery", help)
    }));
    let no_floor = objects::flag(&map.properties, "no_floor")
        .map_err(|complaint| mistakes.extend(whole(complaint)))
        .unwrap_or_default();
    let (Some(hero), Some(boss), Some(walls), Some(scenery)) = (hero, boss, walls, scenery) else {
        return Err(mistakes);
    };

    let ground = hero.bottom;
    let (mut pieces, mut places) = (Vec::new(), Vec::new());
    for object in objects {
        match object.piece(ground) {
            Ok(piece) => pieces.push(piece),
            Err(complaint) => mistakes.push(Mistake { at: object.at.clone(), complaint }),
        }
        places.push(object.at);
    }
    let Offset(boss_start, boss_height) = boss.feet(ground);
    let arena = Arena {
        id: file.stem().into(),
        scenery: scenery.as_str().into(),
        walls: Span(Units(walls.left), Units(walls.right)),
        platforms: Vec::new(),
        blocks: Vec::new(),
        pieces,
        no_floor,
        hero_start: hero.feet(ground).0,
        boss_start,
        boss_height: (boss_height.0 != 0).then_some(boss_height),
    };
    if mistakes.is_empty() { Ok(ReadMap { arena, places }) } else { Err(mistakes) }
}

/// What the layers hold, in the map's own order.
struct Found {
    places: files::Places,
    objects: Vec<MapObject>,
    mistakes: Vec<Mistake>,
}

impl Found {
    /// A layer that is hidden in Tiled counts too, since hiding is an aid to editing.
    fn add_layer(&mut self, layer: Layer<'_>, (x, y): (f32, f32)) {
        let offset = (x + layer.offset_x, y + layer.offset_y);
        match layer.layer_type() {
            LayerType::Group(group) => group.layers().for_each(|own| self.add_layer(own, offset)),
            LayerType::Image(_) => {}
            LayerType::Objects(group) => {
                for object in group.objects() {
                    let at = self.places.of_object(object.id());
                    self.add(MapObject::of(&object, offset, at.clone()), at);
                }
            }
            LayerType::Tiles(grid) => {
                let at = self.places.of_layer(layer.id());
                for object in tiles::merged(&layer, &grid, offset, &at) {
                    self.add(object.map(Some), at.clone());
                }
            }
        }
    }

    fn add(&mut self, object: Result<Option<MapObject>, Complaint>, at: Range<usize>) {
        match object {
            Ok(object) => self.objects.extend(object),
            Err(_) if self.mistakes.len() >= limits::PROBLEMS => {}
            Err(complaint) => self.mistakes.push(Mistake { at, complaint }),
        }
    }

    /// The one object of a class that a map has just one of.
    fn take_only(&mut self, class: &str) -> Option<Bounds> {
        let mut all = self.objects.extract_if(.., |object| object.class == class);
        let (first, others) = (all.next(), Vec::from_iter(all));
        self.mistakes.extend(others.into_iter().map(|other| {
            Mistake::new(other.at, format!("this is a second `{class}`"), "keep only one")
        }));
        self.mistakes.extend(first.is_none().then(|| {
            let shape = if class == "walls" { "rectangle from wall to wall" } else { "point" };
            let help = format!("add a {shape}, and give it that class");
            Mistake::new(0..0, format!("the map has no object of the class `{class}`"), help)
        }));
        first.map(|object| object.bounds)
    }
}
