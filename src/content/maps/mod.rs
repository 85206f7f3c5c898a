//! Reads a Tiled map as an arena. `docs/arenas.md` says what goes in one.
//!
//! Invariant: a map becomes plain [`Arena`] data as it loads, so a replay carries no map.

mod classes;
mod files;
mod objects;
#[cfg(test)]
mod tests;
mod tiles;

use tiled::{Layer, LayerType, Orientation, PropertyValue};

use super::reader::Mistake;
use super::{Area, Arena, Offset, Piece, PieceKind, SourceFile, Span, Units, limits};
use crate::base::Complaint;
pub use classes::object_types;
use objects::{Bounds, MapObject, MapPlace};

/// The view reaches this far under height 0, so that is where a stage's `walls` end.
const VIEW_DEPTH: i32 = 62;
/// The heights of the pit that lies under the whole of a stage, just out of view.
const ABYSS: Span = Span(Units(-400), Units(-110));

/// An arena, and for each of its pieces the place in the map that it came from.
pub(super) struct ReadMap {
    pub arena: Arena,
    pub places: Vec<MapPlace>,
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
    let exit = found.objects.iter().find(|object| object.class == "exit").map(|exit| exit.bounds);
    let hero = found.take_only("hero");
    let (boss, walls) = (exit.or_else(|| found.take_only("boss")), found.take_only("walls"));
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

    let ground = if exit.is_some() { walls.bottom - VIEW_DEPTH } else { hero.bottom };
    let (mut pieces, mut places) = (Vec::new(), Vec::new());
    for object in objects {
        match object.piece(ground) {
            Ok(piece) => pieces.push(piece),
            Err(complaint) => mistakes.push(object.at.mistake(complaint)),
        }
        places.push(object.at);
    }
    let walls = Span(Units(walls.left), Units(walls.right));
    pieces.extend(exit.map(|_| abyss(walls)));
    let (Offset(hero_start, hero_height), Offset(boss_start, boss_height)) =
        (hero.feet(ground), boss.feet(ground));
    let arena = Arena {
        id: file.stem().into(),
        scenery: scenery.as_str().into(),
        walls,
        platforms: Vec::new(),
        blocks: Vec::new(),
        pieces,
        no_floor: no_floor || exit.is_some(),
        hero_start,
        hero_height: exit.map(|_| hero_height),
        boss_start,
        boss_height: (boss_height.0 != 0).then_some(boss_height),
    };
    if mistakes.is_empty() { Ok(ReadMap { arena, places }) } else { Err(mistakes) }
}

fn abyss(walls: Span) -> Piece {
    let (name, moves, crumbles, pulses, belt, off, tile) = Default::default();
    let (kind, area) = (PieceKind::Pit(objects::FALL.into()), Area { x: walls, y: ABYSS });
    Piece { kind, area, name, moves, crumbles, pulses, belt, off, tile }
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
                    let name = match &*object.name {
                        "" => String::new(),
                        name => format!(" `{name}`"),
                    };
                    let label =
                        format!("object {}{name} in the layer `{}`", object.id(), layer.name);
                    let at = MapPlace { bytes: self.places.of_object(object.id()), label };
                    self.add(MapObject::of(&object, offset, at.clone()), at);
                }
            }
            LayerType::Tiles(grid) => {
                let label = format!("tiles in the layer `{}`", layer.name);
                let at = MapPlace { bytes: self.places.of_layer(layer.id()), label };
                for object in tiles::merged(&layer, &grid, offset, &at) {
                    self.add(object.map(MapObject::parted), at.clone());
                }
            }
        }
    }

    fn add(&mut self, object: Result<Vec<MapObject>, Complaint>, at: MapPlace) {
        match object {
            // The arena's check refuses so many.
            Ok(_) if self.objects.len() > 2 * limits::STAGE_PIECES => {}
            Ok(object) => self.objects.extend(object),
            Err(_) if self.mistakes.len() >= limits::PROBLEMS => {}
            Err(complaint) => self.mistakes.push(at.mistake(complaint)),
        }
    }

    /// The one object of a class that a map has just one of.
    fn take_only(&mut self, class: &str) -> Option<Bounds> {
        let mut all = self.objects.extract_if(.., |object| object.class == class);
        let (first, others) = (all.next(), Vec::from_iter(all));
        self.mistakes.extend(others.into_iter().map(|other| {
            other.at.mistake(Complaint::new(format!("this is a second `{class}`"), "keep only one"))
        }));
        self.mistakes.extend(first.is_none().then(|| {
            let shape = if class == "walls" { "rectangle from wall to wall" } else { "point" };
            let help = format!("add a {shape}, and give it that class");
            Mistake::new(0..0, format!("the map has no object of the class `{class}`"), help)
        }));
        first.map(|object| object.bounds)
    }
}
