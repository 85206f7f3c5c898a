//! One object of a map, and the piece of terrain that its class and properties make of it.

use std::ops::Range;

use strum::VariantNames;
use tiled::{Object, ObjectShape, Properties, PropertyValue};

use super::classes::{classes, properties};
use crate::base::Complaint;
use crate::content::limits::STAGE_WIDTH;
use crate::content::reader::{Mistake, choices, suggestion};
use crate::content::{
    Area, Offset, Piece, PieceKind, Pulse, Shuttle, SignButton, Span, Speed, Units,
};

/// What a pit and spikes hurt with, unless they name a `skill`.
pub(super) const FALL: &str = "terrain-fall";
const SPIKES: &str = "terrain-spikes";
/// From one coin of a row to the next.
const COIN_PITCH: f32 = 24.0;

/// Where in a map something is: its bytes, and the words by which a designer can find it in Tiled.
#[derive(Clone, Default)]
pub struct MapPlace {
    pub bytes: Range<usize>,
    pub label: String,
}

impl MapPlace {
    pub(super) fn mistake(&self, complaint: Complaint) -> Mistake {
        Mistake { at: self.bytes.clone(), complaint: complaint.about(&self.label) }
    }
}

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
        if !points.iter().all(|&(x, y)| [x, y].iter().all(|at| at.abs() <= STAGE_WIDTH as f32)) {
            let message = format!("this is more than {STAGE_WIDTH} pixels from the map's corner");
            return Err(Complaint::new(message, "move it nearer"));
        }
        let xs = || points.iter().map(|point| point.0.round() as i32);
        let ys = || points.iter().map(|point| point.1.round() as i32);
        let [left, right, top, bottom] =
            [xs().min(), xs().max(), ys().min(), ys().max()].map(Option::unwrap_or_default);
        Ok(Self { left, right, top, bottom })
    }

    /// A point is given the usual size of its kind: coins and hearts about it, and the rest above it.
    fn sized_for(self, kind: &PieceKind) -> Self {
        let (half, up, down) = match kind {
            _ if self.left != self.right => return self,
            PieceKind::Mark => (1, 0, 0),
            PieceKind::Coin | PieceKind::Heart => (8, 8, 8),
            PieceKind::Checkpoint => (16, 160, 0),
            PieceKind::Exit => (20, 112, 0),
            PieceKind::Sign { .. } => (44, 64, 0),
            PieceKind::Switch { .. } | PieceKind::Secret(_) | PieceKind::Foe { .. } => (12, 32, 0),
            _ => return self,
        };
        let Self { left, right, top, bottom } = self;
        Self { left: left - half, right: right + half, top: top - up, bottom: bottom + down }
    }

    /// The middle of its bottom edge, where `ground` is the map's y at height 0.
    pub fn feet(self, ground: i32) -> Offset {
        Offset(Units(self.left.midpoint(self.right)), Units(ground - self.bottom))
    }
}

#[derive(Clone)]
pub(super) struct MapObject {
    pub class: String,
    pub name: String,
    pub bounds: Bounds,
    pub properties: Properties,
    pub at: MapPlace,
}

impl MapObject {
    /// A text is a designer's note, and gives nothing. A line or a row of coins gives several.
    pub fn of(
        object: &Object<'_>,
        offset: (f32, f32),
        at: MapPlace,
    ) -> Result<Vec<Self>, Complaint> {
        let tile = object.get_tile().and_then(|tile| tile.get_tile());
        let mut class = object.user_type.trim().to_lowercase();
        if let Some(of_tile) = tile.as_ref().map(|tile| &tile.user_type) {
            class = if class.is_empty() { of_tile.clone() } else { class };
        }
        let corners = match &object.shape {
            ObjectShape::Text { .. } => return Ok(Vec::new()),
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
            ObjectShape::Polyline { points } if class == "coin" => points.clone(),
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
        let corners = Vec::from_iter(corners.iter().map(placed));
        let bounds = Bounds::around(&corners)?;
        let mut properties = tile.map(|tile| tile.properties.clone()).unwrap_or_default();
        properties.extend(object.properties.clone());
        let whole = Self { class, name: object.name.clone(), bounds, properties, at };
        match object.shape {
            ObjectShape::Polyline { .. } => {
                let coin = |&at| Ok(Self { bounds: Bounds::around(&[at])?, ..whole.clone() });
                corners.iter().map(coin).collect()
            }
            _ => Ok(whole.parted()),
        }
    }

    /// Itself, or for a rectangle of coins, a row of them along its middle.
    pub fn parted(self) -> Vec<Self> {
        if self.class != "coin" {
            return vec![self];
        }
        let Bounds { left, right, top, bottom } = self.bounds;
        let count = ((right - left) as f32 / COIN_PITCH).round().clamp(1.0, 64.0) as i32;
        let coin = |nth| {
            let (x, y) =
                (left + (right - left) * (2 * nth + 1) / (2 * count), top.midpoint(bottom));
            Self { bounds: Bounds { left: x, right: x, top: y, bottom: y }, ..self.clone() }
        };
        (0..count).map(coin).collect()
    }

    /// `ground` is the map's y at height 0.
    pub fn piece(&self, ground: i32) -> Result<Piece, Complaint> {
        let is_known = |name: &&String| properties().any(|known| known == *name);
        if let Some(name) = self.properties.keys().filter(|name| !is_known(name)).min() {
            let help = suggestion(name, properties());
            return Err(Complaint { message: format!("there is no property `{name}`"), help });
        }
        let kind = self.kind()?;
        let Bounds { left, right, top, bottom } = self.bounds.sized_for(&kind);
        let is_flat = top == bottom && matches!(kind, PieceKind::Mark | PieceKind::Platform);
        let y = Span(Units(ground - bottom - i32::from(is_flat)), Units(ground - top));
        let by = Offset(Units(self.number("move_x", 0)?), Units(self.number("move_y", 0)?));
        let moves = (by != Offset(Units(0), Units(0))).then(|| {
            let (ticks, head_start) = (self.needed("move_ticks")?, self.number("head_start", 0)?);
            Ok::<_, Complaint>(Shuttle { by, ticks, head_start })
        });
        let head_start = self.number("head_start", 0)?;
        let pulses =
            self.pair(["on_for", "off_for"])?.map(|(on, off)| Pulse { on, off, head_start });
        Ok(Piece {
            kind,
            area: Area { x: Span(Units(left), Units(right)), y },
            name: (!self.name.is_empty()).then(|| self.name.as_str().into()),
            moves: moves.transpose()?,
            crumbles: self.pair(["crumbles_after", "gone_for"])?,
            pulses,
            belt: Speed(self.number("belt", 0)?),
            off: flag(&self.properties, "off")?,
            tile: text(&self.properties, "tile"),
        })
    }

    fn kind(&self) -> Result<PieceKind, Complaint> {
        let word = |name| text(&self.properties, name).ok_or_else(|| missing(name));
        let skill_or = |usual: &str| word("skill").as_deref().unwrap_or(usual).into();
        let speed = |name| self.number(name, 0).map(Speed);
        Ok(match &*self.class {
            "solid" => PieceKind::Solid,
            "platform" => PieceKind::Platform,
            "slope-up" => PieceKind::SlopeUp,
            "slope-down" => PieceKind::SlopeDown,
            "water" => PieceKind::Water,
            "wind" => PieceKind::Wind(speed("speed_x")?, speed("speed_y")?),
            "spring" => PieceKind::Spring(Speed(self.needed("speed_y")?)),
            "hurt" => PieceKind::Hurt(word("skill")?.as_str().into()),
            "pit" => PieceKind::Pit(skill_or(FALL)),
            "spikes" => PieceKind::Spikes(skill_or(SPIKES)),
            "ladder" => PieceKind::Ladder,
            "rope" => PieceKind::Rope,
            "door" => PieceKind::Door,
            "breakable" => PieceKind::Breakable,
            "switch" => PieceKind::Switch {
                pieces: word("flips")?.as_str().into(),
                lasts: Some(self.number("lasts", 0)?).filter(|&lasts| lasts > 0),
            },
            "room" => PieceKind::Room,
            "foe" => {
                PieceKind::Foe { foe: word("foe")?.as_str().into(), wave: self.number("wave", 0)? }
            }
            "checkpoint" => PieceKind::Checkpoint,
            "exit" => PieceKind::Exit,
            "coin" => PieceKind::Coin,
            "heart" => PieceKind::Heart,
            "secret" => PieceKind::Secret(word("secret")?.as_str().into()),
            "sign" => PieceKind::Sign {
                text: word("text")?,
                button: word("button").ok().map(|name| sign_button(&name)).transpose()?,
            },
            "mirror" => PieceKind::Mirror(self.number("stagger", 0)?),
            "mark" => PieceKind::Mark,
            "boss" => {
                return Err(Complaint::new("a stage has no `boss`", "remove it, or the exit"));
            }
            "slope" => return Err(Complaint::new("this slope is no triangle", SLOPE_HELP)),
            "" => {
                let help = "give it one, such as `solid` or `platform`; older Tiled calls it Type";
                return Err(Complaint::new("this has no class", help));
            }
            class => {
                let help = suggestion(class, classes());
                return Err(Complaint { message: format!("there is no class `{class}`"), help });
            }
        })
    }

    /// Two times that are given together or not at all.
    fn pair(&self, names: [&str; 2]) -> Result<Option<(u32, u32)>, Complaint> {
        let is_given = names.iter().any(|name| text(&self.properties, name).is_some());
        is_given.then(|| Ok((self.needed(names[0])?, self.needed(names[1])?))).transpose()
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

fn sign_button(name: &str) -> Result<SignButton, Complaint> {
    let help = choices(name, SignButton::VARIANTS);
    name.parse().map_err(|_| Complaint::new(format!("there is no button `{name}`"), help))
}

fn missing(name: &str) -> Complaint {
    Complaint::new(format!("this needs the property `{name}`"), "add it under Custom Properties")
}

/// A property as it is written, whichever type it was given in Tiled. An empty one is not given.
fn text(properties: &Properties, name: &str) -> Option<String> {
    Some(match properties.get(name)? {
        PropertyValue::StringValue(text) if text.trim().is_empty() => return None,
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
