//! How an arena is dressed: scrolling layers, and the props that move on them.
//!
//! Places are view units with y down, as seen with the camera at the left wall. The scenery heats
//! up in the boss's last phase.

use serde::Deserialize;

use super::effect::Repeat;
use super::sprites::{Tint, check_pair, check_sprite_count};
use crate::base::Ticks;
use crate::content::{Area, Content, Id, Item, Report, Span, Units, limits};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scenery {
    pub id: Id<Self>,
    pub sheet: String,
    /// From back to front, all behind the fighters. The first must cover the view.
    pub layers: Vec<Layer>,
    /// Props before the fighters.
    #[serde(default)]
    pub front: Vec<Prop>,
    /// Played at the middle of the view.
    #[serde(default)]
    pub weather: Option<Repeat>,
    /// Played as well, once the scenery is hot.
    #[serde(default)]
    pub hot_weather: Option<Repeat>,
    /// What its art shows, so that it can be fitted to an arena that differs.
    #[serde(default)]
    pub terrain: Option<PaintedTerrain>,
    /// How an arena's pieces are drawn, and the sheet that those sprites are on if it is not `sheet`.
    #[serde(default)]
    pub tiles: Vec<TerrainTile>,
    #[serde(default)]
    pub tile_sheet: Option<String>,
    #[serde(default)]
    pub grounds: Vec<Ground>,
    /// In a stage, what the foot of the layers fades into.
    #[serde(default)]
    pub haze: Option<Tint>,
}

/// The art for a mass of any shape. Pieces of one ground join, and are edged only where they end.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ground {
    pub id: String,
    /// The cell in which the sprites repeat.
    pub size: (f32, f32),
    pub fill: String,
    /// One is picked for each cell along a top.
    #[serde(default)]
    pub top: Vec<String>,
    /// For a right side and a top right corner. They are mirrored on the left.
    #[serde(default)]
    pub side: Option<String>,
    #[serde(default)]
    pub corner: Option<String>,
    #[serde(default)]
    pub under: Option<String>,
    /// Scattered over the fill, and along the tops.
    #[serde(default)]
    pub specks: Vec<String>,
    #[serde(default)]
    pub props: Vec<String>,
}

impl Ground {
    pub fn sprites(&self) -> impl Iterator<Item = &String> {
        let edges = self.top.iter().chain(&self.side).chain(&self.corner).chain(&self.under);
        edges.chain([&self.fill]).chain(&self.specks).chain(&self.props)
    }
}

/// The art for a piece of terrain of any size. Each sprite's anchor is the middle of its top edge.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TerrainTile {
    pub id: String,
    /// The width at which the sprites repeat, and the height at which `fill` does.
    pub size: (f32, f32),
    /// Frames, in a loop, laid along the top edge.
    #[serde(default)]
    pub top: Vec<String>,
    #[serde(default = "usual_frame")]
    pub every: Ticks,
    /// Laid over the whole piece, under `top`.
    #[serde(default)]
    pub fill: Option<String>,
    /// Drawn at the top right corner, and mirrored at the top left.
    #[serde(default)]
    pub end: Option<String>,
}

fn usual_frame() -> Ticks {
    8
}

impl Scenery {
    /// All that a piece's `tile` may name.
    pub fn tile_ids(&self) -> impl Iterator<Item = &str> {
        self.tiles.iter().map(|tile| &*tile.id).chain(self.grounds.iter().map(|ground| &*ground.id))
    }

    pub fn tile_sheet(&self) -> &str {
        self.tile_sheet.as_ref().unwrap_or(&self.sheet)
    }
}

impl TerrainTile {
    pub fn sprites(&self) -> impl Iterator<Item = &String> {
        self.top.iter().chain(&self.fill).chain(&self.end)
    }
}

/// The walls, platforms and blocks in the art of the layers whose parallax is 1. Unlike the rest of
/// a scenery they are measured as an arena is, with y up from the floor.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PaintedTerrain {
    pub walls: Span,
    #[serde(default)]
    pub platforms: Vec<PaintedPlatform>,
    #[serde(default)]
    pub blocks: Vec<PaintedBlock>,
    /// Shapes that lie wholly in one of these boxes are never the art of a platform or a block.
    #[serde(default)]
    pub except: Vec<Area>,
    /// The colour of the platforms and blocks that the game draws itself.
    #[serde(default = "usual_stone")]
    pub stone: Tint,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PaintedPlatform {
    pub x: Span,
    pub top: Units,
    /// The shapes and props that lie wholly in this box are left out of an arena that lacks it.
    #[serde(default)]
    pub art: Option<Area>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PaintedBlock {
    pub x: Span,
    pub y: Span,
    /// As for a platform.
    #[serde(default)]
    pub art: Option<Area>,
}

fn usual_stone() -> Tint {
    Tint([0x57, 0x50, 0x98, 0xff])
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Layer {
    /// A top-level group of the sheet.
    pub group: String,
    /// How far it scrolls for each unit that the camera moves.
    pub parallax: f32,
    /// The group that replaces it when hot.
    #[serde(default)]
    pub hot: Option<String>,
    /// Multiplies it and its props.
    #[serde(default)]
    pub tint: Option<Tint>,
    /// Its tint when hot, if it has no replacement, and that of its props.
    #[serde(default)]
    pub hot_tint: Option<Tint>,
    /// Drawn over it.
    #[serde(default)]
    pub props: Vec<Prop>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Prop {
    /// Frames, in a loop.
    pub sprites: Vec<String>,
    /// The ticks that each frame lasts.
    pub every: Ticks,
    /// It is drawn once at each of these places, out of step with itself.
    pub at: Vec<(f32, f32)>,
    /// Below zero, it mirrors.
    pub scale: (f32, f32),
    /// Degrees that it swings either way about its anchor. A shake of the camera adds to them.
    pub sway: f32,
    /// Units a tick to the right. It comes round again once it has left the view.
    pub drift: f32,
    /// The share of its size that it loses and regains.
    pub twinkle: f32,
}

impl Default for Prop {
    fn default() -> Self {
        Self {
            sprites: Vec::new(),
            every: 8,
            at: Vec::new(),
            scale: (1.0, 1.0),
            sway: 0.0,
            drift: 0.0,
            twinkle: 0.0,
        }
    }
}

impl Item for Scenery {
    const LIST: &'static str = "sceneries";
    const NOUN: &'static str = "scenery";

    fn id(&self) -> &Id<Self> {
        &self.id
    }

    fn check(&self, content: &Content, report: &mut Report<'_>) {
        if !(1..=8).contains(&self.layers.len()) {
            let message = "a scenery has from 1 to 8 layers";
            report.field("layers").problem(message, "add one, or merge some");
        }
        report.each("layers", &self.layers, |layer, report| {
            report.range("parallax", layer.parallax, 0.0..=2.0);
            report.up_to(limits::OBSTACLES, "props", &layer.props, Prop::check);
        });
        report.up_to(limits::OBSTACLES, "front", &self.front, Prop::check);
        for (name, weather) in [("weather", &self.weather), ("hot_weather", &self.hot_weather)] {
            if let Some(weather) = weather {
                weather.check(content, &mut report.field(name));
            }
        }
        report.up_to(limits::OBSTACLES, "tiles", &self.tiles, |tile, report| {
            check_pair(report, "size", tile.size, 8.0..=1000.0);
            report.range("every", tile.every, 1..=600);
        });
        report.up_to(limits::OBSTACLES, "grounds", &self.grounds, |ground, report| {
            check_pair(report, "size", ground.size, 16.0..=1000.0);
        });
        if let Some(terrain) = &self.terrain {
            terrain.check(&mut report.field("terrain"));
        }
    }
}

impl PaintedTerrain {
    /// A floor between two walls, and nothing else.
    pub fn bare(walls: Span) -> Self {
        let (platforms, blocks, except) = Default::default();
        Self { walls, platforms, blocks, except, stone: usual_stone() }
    }

    fn check(&self, report: &mut Report<'_>) {
        self.walls.check(&mut report.field("walls"));
        if self.walls.0.0 < 0 {
            let message = "a scenery's art starts at x = 0";
            report.field("walls").problem(message, "move its walls right");
        }
        report.up_to(limits::OBSTACLES, "platforms", &self.platforms, |platform, report| {
            platform.x.check(&mut report.field("x"));
            platform.top.check_positive(&mut report.field("top"));
            platform.art.inspect(|art| art.check(&mut report.field("art")));
        });
        report.up_to(limits::OBSTACLES, "blocks", &self.blocks, |block, report| {
            Area { x: block.x, y: block.y }.check(report);
            block.art.inspect(|art| art.check(&mut report.field("art")));
        });
        report.up_to(limits::OBSTACLES, "except", &self.except, |area, report| area.check(report));
    }
}

impl Prop {
    fn check(&self, report: &mut Report<'_>) {
        check_sprite_count(&self.sprites, report);
        report.range("every", self.every, 1..=600);
        report.up_to(limits::OBSTACLES, "at", &self.at, |&(x, y), report| {
            report.index(0).within(x, -1000.0..=10_000.0);
            report.index(1).within(y, -1000.0..=1000.0);
        });
        check_pair(report, "scale", self.scale, -8.0..=8.0);
        report.range("sway", self.sway, 0.0..=45.0);
        report.range("drift", self.drift, -10.0..=10.0);
        report.range("twinkle", self.twinkle, 0.0..=1.0);
    }
}
