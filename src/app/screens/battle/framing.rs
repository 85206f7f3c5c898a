//! What the camera is to show of a battle, and what fades so that it can be seen.

use macroquad::prelude::{Rect, Vec2};

use super::event_player::BattleView;
use super::isometric::{HALF, IsometricView};
use super::panels;
use super::token::Token;
use crate::app::easing::approach;
use crate::base::Tile;
use crate::content::Objective;
use crate::tactics::{Battle, Who};

/// A unit hides another if it covers this share of the other's body.
const HIDING_SHARE: f32 = 0.12;

fn heart_of(field: &IsometricView, tile: Tile) -> Rect {
    Rect::new(-HALF.x / 2.0, -HALF.y / 2.0, HALF.x, HALF.y).offset(field.centre(tile))
}

/// Everyone who is on the map, any flags, and these other `tiles`.
pub fn subjects(battle: &Battle, field: &IsometricView, tiles: &[Tile]) -> Vec<Rect> {
    let flags = match &battle.rules.scenario.objective {
        Objective::Reach(flags) => &flags[..],
        _ => &[],
    };
    let soldiers = battle.soldiers().iter().filter(|soldier| soldier.is_on_the_map());
    let tiles = tiles.iter().chain(flags).map(|&tile| heart_of(field, tile));
    soldiers.map(|soldier| Token::room(soldier, field)).chain(tiles).collect()
}

impl BattleView {
    /// Frames the battle with these `tiles`, clear of these panels and of the usual ones.
    pub fn frame(&mut self, battle: &Battle, tiles: &[Tile], panels: &[Rect]) {
        let chief = match self.focus.first() {
            Some(&tile) if battle.occupant(tile).is_none() => Some(heart_of(&self.field, tile)),
            first => {
                let soldier = first.and_then(|&tile| battle.occupant(tile)).or(battle.actor());
                soldier.map(|soldier| Token::room(soldier, &self.field))
            }
        };
        let all = subjects(battle, &self.field, tiles);
        self.camera.frame((&all, chief.as_slice()), &[panels, &panels::ALWAYS].concat());
    }

    pub(super) fn frame_action(&mut self, who: Who, area: &[Tile]) {
        let soldiers = self.tokens.iter().map(|token| &token.soldier).filter(|soldier| {
            soldier.who == who
                || (soldier.is_on_the_map() && area.iter().any(|&tile| soldier.covers(tile)))
        });
        let rooms = soldiers.map(|soldier| Token::room(soldier, &self.field));
        let all = Vec::from_iter(rooms.chain(area.iter().map(|&tile| self.field.area(tile))));
        self.camera.show_action(&all, &panels::ALWAYS, self.moves_in);
    }

    /// What the player is looking at, or else the action that is being shown.
    pub fn tiles_of_interest(&self) -> Vec<Tile> {
        let Some(action) = &self.skill_use else { return self.focus.clone() };
        let is_taken = |&tile: &Tile| self.token_on(tile).is_some();
        action
            .area
            .iter()
            .copied()
            .filter(is_taken)
            .chain([self.tokens[action.who].soldier.tile])
            .collect()
    }

    pub fn token_on(&self, tile: Tile) -> Option<&Token> {
        self.tokens.iter().find(|token| token.soldier.is_on_the_map() && token.soldier.covers(tile))
    }

    pub(super) fn veil_what_hides_the_focus(&mut self, ticks: f32) {
        let (field, tiles) = (&self.field, self.tiles_of_interest());
        let seen = Vec::from_iter(tiles.iter().map(|&tile| match self.token_on(tile) {
            Some(token) => (token.body(field), field.depth(token.place().ground)),
            None => (heart_of(field, tile), field.depth(field.spot(tile, 1).ground)),
        }));
        for token in &mut self.tokens {
            let (body, depth) = (token.body(field), field.depth(token.place().ground));
            let hides = |(area, behind): &(Rect, f32)| {
                let covered = area.intersect(body).map_or(0.0, |both| both.w * both.h);
                depth > behind + 0.5 && covered > HIDING_SHARE * area.w * area.h
            };
            let is_wanted = tiles.iter().any(|&tile| token.soldier.covers(tile));
            token.veil =
                approach(token.veil, f32::from(!is_wanted && seen.iter().any(hides)), 0.25, ticks);
        }
    }

    /// The tile under a point of the board. A unit wins over the ground behind it, unless that `is_wanted`.
    pub fn pointed(&self, at: Vec2, is_wanted: impl Fn(&Tile) -> bool) -> Option<Tile> {
        let (field, ground) = (&self.field, self.field.tile_at(at));
        let bodies = self
            .tokens
            .iter()
            .filter(|token| token.soldier.is_on_the_map() && token.body(field).contains(at));
        let body = bodies.min_by_key(|token| token.chest(field).distance_squared(at) as i32);
        let from = self.actor.map_or(Tile::default(), |who| self.tokens[who].soldier.tile);
        let nearest =
            body.and_then(|token| token.soldier.tiles().min_by_key(|tile| tile.distance(from)));
        ground.filter(is_wanted).or(nearest).or(ground)
    }

    /// The middle of what the player is looking at.
    pub fn middle(&self) -> Vec2 {
        let actor = self.actor.map(|who| self.tokens[who].soldier.tile);
        let tile = self.focus.first().copied().or(actor);
        tile.map_or(self.field.bounds().center(), |tile| self.field.centre(tile))
    }

    pub fn turn(&mut self) {
        self.field = self.field.turned();
        self.effects.clear();
        self.camera.cut(self.middle());
    }
}
