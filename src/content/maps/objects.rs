//! One object of a map, and the piece of terrain that its class and properties make of it.

use std::ops::Range;

use tiled::{Object, ObjectShape, Properties, PropertyValue};

use crate::base::Complaint;
use crate::content::reader::suggestion;
use crate::content::{Area, FARTHEST, Offset, Piece, PieceKind, Shuttle, Span, Speed, Units};

const CLASSES: &str = "solid platform slope slope-up slope-down water wind spring hurt pit mirror mark hero boss walls";
const PROPERTIES: &str = "skill speed_x speed_y stagger move_x move_y move_ticks head_start \
    crumbles_after gone_for belt off tile";

/// In whole pixels of the map, with y down. A pixel is one unit of the arena.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub left: i32,
    pub right: i32,
    top: i32,
    pub bottom: i32,
}

impl Bounds {
    /// Each edge goes to the nearest whole pixel, so that edges which meet in Tiled meet here.
    pub fn around(points: &[(f32, f32)]) -> Result<Self, Complaint> {
        if !points.iter().all(|&(x, y)| [x, y].iter().all(|at| at.abs() <= FARTHEST as f32)) {
            let message = format!("this is more than {FARTHEST} pixels from the map's corner");
            return Err(Complaint::new(message, "move it nearer"));
        }
        let xs = || points.iter().map(|point| point.0.round() as i32);
        let ys = || points.iter().map(|point| point.1.round() as i32);
        let [left, right, top, bottom] =
            [xs().min(), xs().max(), ys().min(), ys().max()].map(Option::unwrap_or_default);
        Ok(Self { left, right, top, bottom })
    }

    /// The middle of its bottom edge, where `ground` is the map's y at height 0.
    pub fn feet(self, ground: i32) -> Offset {
        Offset(Units(self.left.midpoint(self.right)), Units(ground - self.bottom))
    }
}

pub(super) struct MapObject {
    pub class: String,
    pub name: String,
    pub bounds: Bounds,
    pub properties: Properties,
    /// Its bytes in the map.
    pub at: Range<usize>,
}

impl MapObject {
    /// A text is a designer's note, and gives nothing.
    pub fn of(
        object: &Object<'_>,
        offset: (f32, f32),
        at: Range<usize>,
    ) -> Result<Option<Self>, Complaint> {
        let tile = object.get_tile().and_then(|tile| tile.get_tile());
        let mut class = object.user_type.trim().to_lowercase();
        if let Some(of_tile) = tile.as_ref().map(|tile| &tile.user_type) {
            class = if class.is_empty() { of_tile.clone() } else { class };
        }
        let corners = match &object.shape {
            ObjectShape::Text { .. } => return Ok(None),
            ObjectShape::Point(..) => vec![(0.0, 0.0)],
            _ if object.rotation != 0.0 => {
                let help = "set its Rotation to 0; for a slope, draw a triangle";
                return Err(Complaint::new("this object is rotated", help));
            }
            // A tile hangs above its place, and a rectangle below.
            &ObjectShape::Rect { width, height } if object.tile_data().is_some() => {
                vec![(0.0, 0.0), (width, -height)]
            }
            &ObjectShape::Rect { width, height } => vec![(0.0, 0.0), (width, height)],
            ObjectShape::Polygon { points } if class == "slope" => {
                class = slope_class(points)?.to_owned();
                points.clone()
            }
            _ => {
                let help = "draw a rectangle, a point, or a triangle of the class `slope`";
                return Err(Complaint::new("terrain cannot have this shape", help));
            }
        };
        let placed = |&(x, y): &(f32, f32)| (offset.0 + object.x + x, offset.1 + object.y + y);
        let bounds = Bounds::around(&Vec::from_iter(corners.iter().map(placed)))?;
        let mut properties = tile.map(|tile| tile.properties.clone()).unwrap_or_default();
        properties.extend(object.properties.clone());
        Ok(Some(Self { class, name: object.name.clone(), bounds, properties, at }))
    }

    /// `ground` is the map's y at height 0.
    pub fn piece(&self, ground: i32) -> Result<Piece, Complaint> {
        let is_known = |name: &&String| PROPERTIES.split(' ').any(|known| known == *name);
        if let Some(name) = self.properties.keys().filter(|name| !is_known(name)).min() {
            let help = suggestion(name, PROPERTIES.split(' '));
            return Err(Complaint { message: format!("there is no property `{name}`"), help });
        }
        let kind = self.kind()?;
        let Bounds { mut left, mut right, top, bottom } = self.bounds;
        if kind == PieceKind::Mark && left == right {
            (left, right) = (left - 1, right + 1);
        }
        let is_flat = top == bottom && matches!(kind, PieceKind::Mark | PieceKind::Platform);
        let y = Span(Units(ground - bottom - i32::from(is_flat)), Units(ground - top));
        let by = Offset(Units(self.number("move_x", 0)?), Units(self.number("move_y", 0)?));
        let moves = (by != Offset(Units(0), Units(0))).then(|| {
            let (ticks, head_start) = (self.needed("move_ticks")?, self.number("head_start", 0)?);
            Ok::<_, Complaint>(Shuttle { by, ticks, head_start })
        });
        let crumbles = ["crumbles_after", "gone_for"];
        let crumbles = (crumbles.iter().any(|name| self.properties.contains_key(*name)))
            .then(|| Ok::<_, Complaint>((self.needed(crumbles[0])?, self.needed(crumbles[1])?)));
        Ok(Piece {
            kind,
            area: Area { x: Span(Units(left), Units(right)), y },
            name: (!self.name.is_empty()).then(|| self.name.as_str().into()),
            moves: moves.transpose()?,
            crumbles: crumbles.transpose()?,
            belt: Speed(self.number("belt", 0)?),
            off: flag(&self.properties, "off")?,
            tile: text(&self.properties, "tile"),
        })
    }

    fn kind(&self) -> Result<PieceKind, Complaint> {
        let skill = || text(&self.properties, "skill").ok_or_else(|| missing("skill"));
        let speed = |name| self.number(name, 0).map(Speed);
        Ok(match &*self.class {
            "solid" => PieceKind::Solid,
            "platform" => PieceKind::Platform,
            "slope-up" => PieceKind::SlopeUp,
            "slope-down" => PieceKind::SlopeDown,
            "water" => PieceKind::Water,
            "wind" => PieceKind::Wind(speed("speed_x")?, speed("speed_y")?),
            "spring" => PieceKind::Spring(Speed(self.needed("speed_y")?)),
            "hurt" => PieceKind::Hurt(skill()?.as_str().into()),
            "pit" => PieceKind::Pit(skill()?.as_str().into()),
            "mirror" => PieceKind::Mirror(self.number("stagger", 0)?),
            "mark" => PieceKind::Mark,
            "slope" => return Err(Complaint::new("this slope is no triangle", SLOPE_HELP)),
            "" => {
                let help = "give it one, such as `solid` or `platform`; older Tiled calls it Type";
                return Err(Complaint::new("this has no class", help));
            }
            class => {
                let help = suggestion(class, CLASSES.split(' '));
                return Err(Complaint { message: format!("there is no class `{class}`"), help });
            }
        })
    }

    fn needed<T: std::str::FromStr>(&self, name: &str) -> Result<T, Complaint> {
        let written = text(&self.properties, name).ok_or_else(|| missing(name))?;
        written.parse().map_err(|_| {
            let help = "write a whole number, and for a time one above zero";
            Complaint::new(format!("`{name}` cannot be {written}"), help)
        })
    }

    fn number<T: std::str::FromStr>(&self, name: &str, usual: T) -> Result<T, Complaint> {
        text(&self.properties, name).map_or(Ok(usual), |_| self.needed(name))
    }
}

const SLOPE_HELP: &str = "draw three corners: a level base, and one above either end of it";

fn slope_class(points: &[(f32, f32)]) -> Result<&'static str, Complaint> {
    let Bounds { left, right, top, bottom } = Bounds::around(points)?;
    let has = |x, y| points.iter().any(|at| (at.0.round() as i32, at.1.round() as i32) == (x, y));
    match (points.len(), has(left, bottom) && has(right, bottom)) {
        (3, true) if has(right, top) => Ok("slope-up"),
        (3, true) if has(left, top) => Ok("slope-down"),
        _ => Err(Complaint::new("a slope cannot have this shape", SLOPE_HELP)),
    }
}

fn missing(name: &str) -> Complaint {
    Complaint::new(format!("this needs the property `{name}`"), "add it under Custom Properties")
}

/// A property as it is written, whichever type it was given in Tiled.
fn text(properties: &Properties, name: &str) -> Option<String> {
    Some(match properties.get(name)? {
        PropertyValue::StringValue(text) => text.trim().to_owned(),
        PropertyValue::IntValue(number) => number.to_string(),
        PropertyValue::FloatValue(number) => number.to_string(),
        PropertyValue::BoolValue(flag) => flag.to_string(),
        _ => "a colour, a file, an object or a class".to_owned(),
    })
}

pub(super) fn flag(properties: &Properties, name: &str) -> Result<bool, Complaint> {
    text(properties, name).map_or(Ok(false), |written| {
        let refuse = |_| Complaint::new(format!("`{name}` cannot be {written}"), "make it a bool");
        written.parse().map_err(refuse)
    })
}
