//! Draws the board from back to front: columns, the overlays on them, props and soldiers.

use std::collections::{BTreeMap, BTreeSet};

use macroquad::prelude::{Color, Vec2, WHITE, vec2};

use super::isometric::{HALF, IsometricView, LEVEL, Spot};
use super::token::Token;
use crate::app::gfx::{ArtError, Gfx, INK, Sheet, Svg, mix, placed, rgb};
use crate::app::ui::palette::GOLD;
use crate::base::Tile;
use crate::content::{Content, Document, Objective, Terrain};
use crate::tactics::Cell;

/// The height assumed for a prop. A prop that would cover someone is drawn translucent.
const PROP_HEIGHT: f32 = 44.0;

/// The zoom at which the board and those on it are sharpest.
pub const SHARPEST: f32 = 1.8;
/// The opacity of whatever would hide something that matters.
pub const VEILED: f32 = 0.35;

/// Each differs in pattern as well as colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    Reach,
    /// In reach, but where a foe could strike.
    RiskyReach,
    Danger,
    Range,
    Area,
    Support,
    /// In the area of a harmful spell that is still being cast.
    PendingSpell,
    /// Where a member may be placed before the battle.
    Start,
}

pub type Overlays = BTreeMap<Tile, Overlay>;

/// By path.
pub struct Tiles(BTreeMap<String, Sheet>);

enum BoardPiece<'a> {
    Column(Tile, &'a Cell),
    Token(&'a Token, Option<Color>),
}

impl Overlay {
    fn draw(self, gfx: &mut Gfx, field: &IsometricView, at: Vec2) {
        let (fill, edge, opacity) = match self {
            Self::Reach | Self::RiskyReach | Self::Start => (0x5c8cf0, 0xd8ecff, 0.85),
            Self::Danger => (0xd8508a, 0xffc4d4, 0.72),
            Self::Range => (0xf0586e, 0xffd8d0, 0.85),
            Self::Area => (0xffb030, 0xffffff, 0.95),
            Self::Support => (0x48d878, 0xe8ffe0, 0.85),
            Self::PendingSpell => (0x8a40d8, 0xf0d0ff, 0.8),
        };
        let (diamond, edge) = (field.diamond(at, 0.88), rgb(edge));
        gfx.polygon(&diamond, rgb(fill).with_alpha(opacity));
        gfx.outline(&diamond, 1.0, edge);
        let half = HALF * 0.8;
        match self {
            Self::Range | Self::Danger => {
                for x in [-0.5f32, 0.0, 0.5] {
                    let ends = [-1.0, 1.0].map(|side| at + half * vec2(x, side * (1.0 - x.abs())));
                    gfx.polyline(&ends, 1.6, edge.with_alpha(0.5));
                }
            }
            Self::RiskyReach => gfx.polygon(&field.diamond(at, 0.3), rgb(0xff2e4d)),
            Self::PendingSpell | Self::Area | Self::Start => {
                gfx.outline(&field.diamond(at, 0.45), 1.2, edge)
            }
            Self::Support => [Vec2::X, Vec2::Y].into_iter().for_each(|way| {
                gfx.polyline(&[at - way * half * 0.35, at + way * half * 0.35], 1.8, edge)
            }),
            Self::Reach => {}
        }
    }
}

impl Tiles {
    pub fn load(gfx: &mut Gfx, content: &Content, reached: &Document) -> Result<Self, ArtError> {
        let mut sheets = BTreeMap::new();
        for path in reached.terrains.iter().map(|terrain| &*terrain.sheet).chain([Terrain::SHEET]) {
            if !sheets.contains_key(path) {
                let svg = Svg::parse(content.art(path).unwrap_or_default())?;
                sheets.insert(path.to_owned(), gfx.load_zoomed_sheet(&svg, &[], SHARPEST)?);
            }
        }
        Ok(Self(sheets))
    }

    /// Returns whether the sheet has it.
    fn put(&self, gfx: &mut Gfx, (sheet, id): (&str, &str), at: Vec2, tint: Color) -> bool {
        let sprite = self.0.get(sheet).and_then(|sheet| sheet.get(id).ok());
        sprite.inspect(|sprite| gfx.sprite(sprite, placed(at, 0.0, 1.0), tint)).is_some()
    }

    fn draw_column(
        &self,
        gfx: &mut Gfx,
        field: &IsometricView,
        (tile, cell): (Tile, &Cell),
        (overlay, hides): (Option<Overlay>, bool),
        veiled: &BTreeSet<Tile>,
        age: f32,
    ) {
        let (Terrain { sheet, ground, prop, .. }, top) = (&*cell.terrain, field.centre(tile));
        let below = |levels: u8| top + vec2(0.0, f32::from(levels) * LEVEL);
        // Only what the two nearer neighbours leave in sight is drawn.
        let nearer = [crate::base::Heading::East, crate::base::Heading::South].map(|way| {
            let next = tile.stepped(field.heading(way), 1);
            field.rules.board.get(next).map(|cell| cell.height * u8::from(!veiled.contains(&next)))
        });
        let lowest = nearer.into_iter().min().flatten();
        if lowest.is_none() {
            self.put(gfx, (Terrain::SHEET, "base"), below(cell.height), WHITE);
        }
        for depth in (0..cell.height.saturating_sub(lowest.unwrap_or(0))).rev() {
            self.put(gfx, (sheet, &format!("{ground}-side")), below(depth), WHITE);
        }
        // Low ground is a little darker, so that a step shows between tiles of one kind.
        let light = mix(rgb(0xd4c8e8), WHITE, (f32::from(cell.height) / 4.0).min(1.0));
        let variant = ["-top", "-top-2", "-top", "-top-3", "-top-2"]
            [(tile.0 * 7 + tile.1 * 3 + tile.0 * tile.1).rem_euclid(5) as usize];
        if !self.put(gfx, (sheet, &format!("{ground}{variant}")), top, light) {
            self.put(gfx, (sheet, &format!("{ground}-top")), top, light);
        }
        overlay.inspect(|overlay| overlay.draw(gfx, field, top));
        let frame = (age * 8.0) as usize;
        if !prop.is_empty() {
            let tint = WHITE.with_alpha(if hides { VEILED } else { 1.0 });
            self.put(gfx, (sheet, &prop[frame % prop.len()]), top, tint);
        }
        if matches!(&field.rules.scenario.objective, Objective::Reach(flags) if flags.contains(&tile))
        {
            let flag = ["flag", "flag-2", "flag-3"][frame % 3];
            self.put(gfx, (Terrain::SHEET, flag), top, WHITE);
        }
    }

    /// Each token comes with the colour of its rim, if it has one. Ground that hides the `focus` fades.
    pub fn draw<'a>(
        &self,
        gfx: &mut Gfx,
        field: &'a IsometricView,
        (overlays, focus): (&Overlays, &[Tile]),
        tokens: impl Iterator<Item = (&'a Token, Option<Color>)>,
        age: f32,
    ) {
        let columns = field.rules.board.iter().map(|(tile, cell)| {
            (field.depth(field.spot(tile, 1).ground), BoardPiece::Column(tile, cell))
        });
        let tokens = Vec::from_iter(tokens);
        let focus = Vec::from_iter(focus.iter().map(|&tile| field.spot(tile, 1)));
        let present = tokens.iter().filter(|(token, _)| token.soldier.is_on_the_map());
        let watched =
            Vec::from_iter(present.map(|(token, _)| token.place()).chain(focus.iter().copied()));
        let hides = |tile| watched.iter().any(|&spot| field.covers(tile, PROP_HEIGHT, spot));
        let is_in_the_way =
            |&tile: &Tile| focus.iter().any(|&spot| field.covers(tile, HALF.y, spot));
        let veiled = BTreeSet::from_iter(field.rules.board.tiles().filter(is_in_the_way));
        let standing = tokens.iter().map(|&(token, rim)| {
            // After the nearest tile that it touches, even in the middle of a step.
            let depth = field.depth(token.place().ground) + f32::from(token.soldier.size() - 1);
            ((depth - 0.05).ceil() + 0.5, BoardPiece::Token(token, rim))
        });
        let mut pieces: Vec<_> = columns.chain(standing).collect();
        pieces.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (_, piece) in pieces {
            match piece {
                BoardPiece::Column(tile, cell) => {
                    let overlay = overlays.get(&tile).copied();
                    gfx.faded(if veiled.contains(&tile) { VEILED } else { 1.0 }, |gfx| {
                        self.draw_column(
                            gfx,
                            field,
                            (tile, cell),
                            (overlay, hides(tile)),
                            &veiled,
                            age,
                        )
                    });
                }
                BoardPiece::Token(token, rim) => token.draw(gfx, field, rim),
            }
        }
    }
}

/// An arrow along `spots`, over everything.
pub fn draw_path(gfx: &mut Gfx, field: &IsometricView, spots: impl Iterator<Item = Spot>) {
    let mut points: Vec<_> = spots.map(|spot| field.project(spot)).collect();
    let [.., before, tip] = points[..] else { return };
    let way = (tip - before).normalize_or_zero();
    points[0] = points[0].lerp(points[1], 0.45);
    points.pop();
    points.push(tip - way * 6.0);
    let head =
        [tip + way * 3.0, tip - way * 7.0 + way.perp() * 5.5, tip - way * 7.0 - way.perp() * 5.5];
    gfx.polyline(&points, 5.4, INK);
    gfx.outline(&head, 2.6, INK);
    gfx.polyline(&points, 2.8, WHITE);
    gfx.polygon(&head, WHITE);
}

pub fn draw_cursor(gfx: &mut Gfx, field: &IsometricView, tile: Tile, beat: f32) {
    let diamond = field.diamond(field.centre(tile), 0.96 + 0.06 * beat);
    gfx.outline(&diamond, 3.2, INK);
    gfx.outline(&diamond, 1.6, GOLD);
}
