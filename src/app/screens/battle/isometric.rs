//! The isometric view of a board: where each tile is drawn, and which one is under a point.
//!
//! Its units are those of the tiles' sheet. The camera takes them to the screen.

use std::sync::Arc;

use macroquad::prelude::{Rect, Vec2, vec2};

use crate::base::{Heading, Tile};
use crate::tactics::BattleRules;

/// Half a tile's width and height, and one level, as the sheet draws them.
pub const HALF: Vec2 = vec2(26.0, 13.0);
pub const LEVEL: f32 = 10.0;

/// A place on or above the board: column, row and level, each with its fraction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub ground: Vec2,
    pub level: f32,
}

#[derive(Clone)]
pub struct IsometricView {
    pub rules: Arc<BattleRules>,
    /// Quarter turns clockwise.
    turns: usize,
}

impl IsometricView {
    pub fn new(rules: &Arc<BattleRules>, turns: usize) -> Self {
        Self { rules: Arc::clone(rules), turns: turns % 4 }
    }

    /// What the top of a tile covers.
    pub fn area(&self, tile: Tile) -> Rect {
        Rect::new(-HALF.x, -HALF.y, 2.0 * HALF.x, 2.0 * HALF.y).offset(self.centre(tile))
    }

    pub fn bounds(&self) -> Rect {
        self.rules
            .board
            .tiles()
            .map(|tile| self.area(tile))
            .reduce(Rect::combine_with)
            .unwrap_or_default()
    }

    pub fn turned(&self) -> Self {
        Self::new(&self.rules, self.turns + 1)
    }

    /// The middle of a unit that is `size` tiles each way.
    pub fn spot(&self, tile: Tile, size: i16) -> Spot {
        let ground = vec2(tile.0.into(), tile.1.into()) + f32::from(size - 1) / 2.0;
        Spot { ground, level: self.rules.board.level(tile, size).into() }
    }

    fn rotated(&self, ground: Vec2) -> Vec2 {
        (0..self.turns).fold(ground, |point, _| point.perp())
    }

    /// A step on the ground, as a step in the view.
    pub fn along(&self, ground: Vec2) -> Vec2 {
        let Vec2 { x, y } = self.rotated(ground);
        vec2(x - y, x + y) * HALF
    }

    pub fn project(&self, spot: Spot) -> Vec2 {
        self.along(spot.ground) - vec2(0.0, spot.level * LEVEL)
    }

    pub fn centre(&self, tile: Tile) -> Vec2 {
        self.project(self.spot(tile, 1))
    }

    /// The draw order: a greater depth is nearer the camera, and is drawn later.
    pub fn depth(&self, ground: Vec2) -> f32 {
        self.rotated(ground).element_sum()
    }

    pub fn way(&self, heading: Heading) -> Vec2 {
        let (east, south) = heading.offset();
        self.along(vec2(east.into(), south.into()))
    }

    /// Converts a direction on screen, named as on an unturned board, to a heading on this one.
    pub fn heading(&self, seen: Heading) -> Heading {
        seen.turned(4 - self.turns)
    }

    /// The corners of a diamond that is `tiles` wide.
    pub fn diamond(&self, centre: Vec2, tiles: f32) -> [Vec2; 4] {
        [Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X].map(|corner| centre + corner * HALF * tiles)
    }

    /// The nearest tile whose top is under `point`, or else whose wall is.
    pub fn tile_at(&self, point: Vec2) -> Option<Tile> {
        let nearest = |with_walls: bool| {
            let is_under = |&tile: &Tile| {
                let offset = point - self.centre(tile);
                let wall = if with_walls { self.spot(tile, 1).level * LEVEL } else { 0.0 };
                ((offset - Vec2::Y * offset.y.clamp(0.0, wall)).abs() / HALF).element_sum() <= 1.0
            };
            self.rules
                .board
                .tiles()
                .filter(is_under)
                .max_by_key(|&tile| self.depth(self.spot(tile, 1).ground) as i32)
        };
        nearest(false).or_else(|| nearest(true))
    }

    /// Whether a nearer tile covers more than the feet of someone who stands at `spot`.
    pub fn is_hidden(&self, spot: Spot) -> bool {
        self.rules.board.tiles().any(|tile| self.covers(tile, HALF.y, spot))
    }

    /// The same, for what rises `height` above the middle of `tile`.
    pub fn covers(&self, tile: Tile, height: f32, spot: Spot) -> bool {
        let foot = self.centre(tile) - self.project(spot);
        self.depth(self.spot(tile, 1).ground) > self.depth(spot.ground) + 0.5
            && foot.x.abs() < HALF.x * 1.2
            && foot.y - height < -1.5 * LEVEL
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Content;
    use crate::tactics::{Battle, Deployment};

    #[test]
    fn every_tile_of_every_battle_can_be_pointed_at_from_some_side() {
        let content = Content::shipped();
        for scenario in content.battles.iter() {
            let battle =
                Battle::new(&content, Deployment::new(&content, &scenario.id, 1).unwrap()).unwrap();
            let fields = [0, 1, 2, 3].map(|turns| IsometricView::new(&battle.rules, turns));
            for tile in battle.rules.board.tiles() {
                assert!(
                    fields.iter().any(|field| field.tile_at(field.centre(tile)) == Some(tile)),
                    "{} {tile}",
                    scenario.id
                );
            }
            assert!(
                fields
                    .iter()
                    .all(|field| field.way(field.heading(Heading::East)).min_element() > 0.0)
            );
        }
    }

    #[test]
    fn a_wall_picks_the_tile_above_it() {
        let content = Content::shipped();
        let battle =
            Battle::new(&content, Deployment::new(&content, "yard-drill", 1).unwrap()).unwrap();
        let (field, edge) = (IsometricView::new(&battle.rules, 0), Tile(7, 3));
        let wall = field.centre(edge) + vec2(HALF.x / 2.0, (HALF.y + LEVEL) / 2.0);
        assert_eq!(field.tile_at(wall), Some(edge));
    }
}
