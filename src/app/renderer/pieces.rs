//! Draws an arena's pieces where the rules have them: with the scenery's tiles, or else plainly.
//!
//! Invariant: a piece that is about to come or go shows it for the whole of its countdown, and
//! never by blinking.

use std::collections::BTreeMap;

use macroquad::prelude::{Affine2, Color, Rect, Vec2, WHITE, vec2};

use super::coordinates::{area, units};
use super::plain_terrain::{PlainTerrain, bays};
use crate::action::{ArenaTerrain, FoeView, PieceState};
use crate::app::easing::{share, stretched, wave};
use crate::app::gfx::{Gfx, INK, Rib, Sheet, Sprite, mix, rgb};
use crate::content::presentation::scenery::{Scenery, TerrainTile};
use crate::content::{Piece, PieceKind};

/// The last ticks of a countdown, over which its warning grows to its strongest.
const URGENT: f32 = 70.0;
/// The furthest that a piece which is about to go shakes.
const TREMBLE: f32 = 1.6;
/// The width of one tongue of plain flame, and of one wave.
const TONGUE: f32 = 18.0;
const WAVE: f32 = 16.0;
/// The area of wind that has one streak.
const STREAK_ROOM: f32 = 1_300.0;
/// From one arrow on a belt to the next.
const ARROW: f32 = 12.0;
/// The opacity of a ledge that is away.
const TRACE: f32 = 0.16;
const BRASS: Color = rgb(0xf2b846);
const DANGER: Color = rgb(0xff2e4d);
const SEA: Color = rgb(0x1a9fc4);

pub(super) struct PiecePainter<'a> {
    pub plain: PlainTerrain,
    pub scenery: &'a Scenery,
    pub sprites: &'a BTreeMap<String, Sprite>,
    /// Of an arena that has any.
    pub fixtures: Option<&'a Sheet>,
    /// In a stage, a piece that names no tile has the one for its kind.
    pub is_stage: bool,
    /// In ticks.
    pub clock: f32,
    /// The share of the last tick's movement that is yet to be shown.
    pub lag: f32,
}

/// Where a piece is drawn among the fighters.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum PieceDepth {
    /// A stage's decoration and doors, which its ground overlaps.
    Behind,
    Back,
    /// Over the foes, and under the hero.
    Middle,
    Front,
}

impl PieceDepth {
    fn of(piece: &Piece, boss: Option<&FoeView>) -> Self {
        let keeps_to_the_ground =
            boss.is_some_and(|boss| !boss.kit.perches && boss.kit.phases[boss.phase].hovers.0 == 0);
        match piece.kind {
            PieceKind::Mark | PieceKind::Door | PieceKind::Exit if boss.is_none() => Self::Behind,
            PieceKind::Water => Self::Front,
            // A boss that walks through a platform would otherwise hide her footing.
            PieceKind::Platform if keeps_to_the_ground => Self::Middle,
            _ => Self::Back,
        }
    }
}

/// From 0 to 1: how near a piece is to coming or going.
fn urgency(state: &PieceState) -> Option<f32> {
    state.flips_in.map(|left| share(left as f32, URGENT, 0.0))
}

impl PiecePainter<'_> {
    /// Where a piece is on this frame.
    pub fn place_of(&self, state: &PieceState) -> Rect {
        area(state.area).offset(vec2(-units(state.moved.x), units(state.moved.y)) * self.lag)
    }

    /// The id of its tile or its ground, whether or not the scenery has that.
    pub fn tile_of<'p>(&self, piece: &'p Piece) -> Option<&'p str> {
        let usual = match piece.kind {
            _ if !self.is_stage => None,
            PieceKind::Platform if piece.crumbles.is_some() => Some("crumbling"),
            PieceKind::Platform if piece.moves.is_some() => Some("moving"),
            PieceKind::Platform => Some("platform"),
            PieceKind::Solid | PieceKind::SlopeUp | PieceKind::SlopeDown => Some("solid"),
            PieceKind::Hurt(_) => Some("hurt"),
            PieceKind::Mirror(_) => Some("mirror"),
            _ => None,
        };
        piece.tile.as_deref().or(usual)
    }

    pub fn draw(
        &self,
        gfx: &mut Gfx,
        terrain: &ArenaTerrain,
        boss: Option<&FoeView>,
        depth: PieceDepth,
    ) {
        let shown = terrain.pieces().filter(|(piece, state)| {
            PieceDepth::of(piece, boss) == depth && self.plain.sees(self.place_of(state))
        });
        let shown = Vec::from_iter(shown);
        self.draw_grounds(gfx, &shown, terrain);
        for (piece, state) in shown {
            let place = self.place_of(state);
            match (state.is_on, urgency(state)) {
                _ if self.draw_fixture(gfx, piece, state) => {}
                // A ledge that will come leaves a trace, so that she can plan for it.
                (false, None) if self.is_stage && piece.kind == PieceKind::Platform => {
                    gfx.faded(TRACE, |gfx| self.draw_piece(gfx, piece, place))
                }
                (false, None) => {}
                (false, Some(due)) => self.draw_coming(gfx, piece, place, due),
                (true, Some(due)) if piece.bears_weight() => {
                    let shake = vec2(wave(self.clock, 4.3), wave(self.clock, 5.9) / 2.0)
                        * TREMBLE
                        * (0.4 + due);
                    gfx.faded(1.0 - 0.3 * due, |gfx| {
                        self.draw_piece(gfx, piece, place.offset(shake))
                    });
                    self.draw_grit(gfx, place);
                }
                (true, due) => {
                    let left = 1.0 - 0.5 * share(due.unwrap_or(0.0), 0.6, 1.0);
                    gfx.faded(left, |gfx| self.draw_piece(gfx, piece, place))
                }
            }
        }
    }

    fn draw_coming(&self, gfx: &mut Gfx, piece: &Piece, place: Rect, due: f32) {
        let risen = |by: f32| Rect { y: place.bottom() - place.h * by, h: place.h * by, ..place };
        match piece.kind {
            PieceKind::Hurt(_) => {
                let glow = Rect { y: place.y - 22.0, h: place.h + 22.0, ..place };
                gfx.wash(glow, DANGER.with_alpha(0.0), DANGER.with_alpha(0.45 + 0.4 * due));
                gfx.faded(0.4 + 0.5 * due, |gfx| self.flames(gfx, risen(0.25 + 0.4 * due)));
            }
            PieceKind::Water => gfx
                .faded(0.3 + 0.4 * due, |gfx| self.draw_piece(gfx, piece, risen(0.5 + due / 2.0))),
            _ => gfx.faded(0.15 + 0.35 * due, |gfx| self.draw_piece(gfx, piece, place)),
        }
    }

    pub fn draw_piece(&self, gfx: &mut Gfx, piece: &Piece, place: Rect) {
        let (outline, id) = (outline_of(piece, place), self.tile_of(piece));
        let tile = self.scenery.tiles.iter().find(|tile| Some(&*tile.id) == id);
        let is_ground = self.ground_of(piece).is_some();
        match (tile, &piece.kind) {
            (Some(tile), _) => self.draw_tiled(gfx, tile, place, outline),
            _ if is_ground => {}
            (_, PieceKind::Solid) => self.plain.mass(gfx, place),
            (_, PieceKind::SlopeUp | PieceKind::SlopeDown) => self.plain.ramp(gfx, outline),
            (_, PieceKind::Platform) => self.plain.platform(gfx, place),
            (_, PieceKind::Water) => self.water(gfx, place),
            (_, PieceKind::Wind(across, up)) => {
                self.wind(gfx, place, vec2(across.0 as f32, -up.0 as f32) / 60.0)
            }
            (_, PieceKind::Hurt(_)) => self.flames(gfx, place),
            (_, PieceKind::Mirror(_)) => mirror(gfx, place),
            _ => self.draw_tiled_fixture(gfx, piece, place),
        }
        if piece.belt.0 != 0 {
            self.belt(gfx, outline[0], outline[1], piece.belt.0 as f32 / 60.0);
        }
        if piece.crumbles.is_some() && tile.is_none() {
            for bay in bays(place, 26.0) {
                let crack = [(0.4, 0.0), (0.55, 3.0), (0.45, 6.0), (0.6, 10.0)];
                gfx.polyline(&crack.map(|(x, y)| vec2(bay.x + x * bay.w, bay.y + y)), 1.1, INK);
            }
        }
    }

    /// `outline` starts with the two ends of its top edge.
    fn draw_tiled(&self, gfx: &mut Gfx, tile: &TerrainTile, place: Rect, outline: [Vec2; 4]) {
        let (size, light) = (Vec2::from(tile.size), self.plain.light);
        let shown = || bays(place, size.x).enumerate().filter(|&(_, bay)| self.plain.sees(bay));
        if let Some(fill) = &tile.fill {
            gfx.clipped(&outline, |gfx| {
                for (_, bay) in shown() {
                    let rows = (0..(place.h / size.y).ceil() as u32)
                        .map(|row| place.y + size.y * row as f32);
                    for y in rows.filter(|&y| self.plain.sees(Rect { y, h: size.y, ..bay })) {
                        let at = stretched(vec2(bay.center().x, y), vec2(bay.w / size.x, 1.0));
                        gfx.sprite(&self.sprites[fill], at, light);
                    }
                }
            });
        }
        let slope = (outline[1].y - outline[0].y) / place.w;
        for (nth, bay) in shown().filter(|_| !tile.top.is_empty()) {
            let frame = (self.clock as usize / tile.every as usize + nth) % tile.top.len();
            let at = vec2(bay.center().x, outline[0].y + slope * (bay.center().x - place.x));
            let laid = Affine2::from_cols(vec2(1.0, slope) * bay.w / size.x, Vec2::Y, at);
            gfx.sprite(&self.sprites[&tile.top[frame]], laid, light);
        }
        if let Some(end) = &tile.end {
            for (at, mirror) in [(outline[0], -1.0), (outline[1], 1.0)] {
                gfx.sprite(&self.sprites[end], stretched(at, vec2(mirror, 1.0)), light);
            }
        }
    }

    /// Arrows under the top edge, which run at the belt's `speed` in units a tick.
    fn belt(&self, gfx: &mut Gfx, left: Vec2, right: Vec2, speed: f32) {
        let (width, tread) = (right.x - left.x, vec2(0.0, 4.0));
        gfx.polyline(&[left + tread, right + tread], 8.0, INK);
        let arrows = (width / ARROW).round().max(1.0);
        for nth in 0..arrows as u32 {
            let along = (nth as f32 / arrows + self.clock * speed / width).rem_euclid(1.0);
            let at = left.lerp(right, along) + tread;
            let fade = share(along.min(1.0 - along) * width, 2.0, 8.0);
            if self.plain.sees(Rect::new(at.x, at.y, 1.0, 1.0)) {
                let arrow = [(-1.5, -2.4), (1.5, 0.0), (-1.5, 2.4)];
                let arrow = arrow.map(|(x, y)| at + vec2(x * speed.signum(), y));
                gfx.polyline(&arrow, 1.4, BRASS.with_alpha(fade));
            }
        }
    }

    /// What trickles from under a piece that is about to go.
    fn draw_grit(&self, gfx: &mut Gfx, place: Rect) {
        for (nth, bay) in bays(place, 20.0).enumerate().filter(|&(_, bay)| self.plain.sees(bay)) {
            let fallen = (self.clock / 22.0 + nth as f32 * 0.37).fract();
            let at = vec2(bay.center().x, place.y + 8.0 + 34.0 * fallen * fallen);
            gfx.disc(at, 1.7, rgb(0xfff4dc).with_alpha(1.0 - fallen));
        }
    }

    fn flames(&self, gfx: &mut Gfx, place: Rect) {
        for (colour, height) in [(DANGER, 1.25), (rgb(0xff9a2a), 0.9), (rgb(0xfff3a8), 0.45)] {
            for (nth, bay) in
                bays(place, TONGUE).enumerate().filter(|&(_, bay)| self.plain.sees(bay))
            {
                let beat = self.clock + nth as f32 * 13.0;
                let tall = place.h * height * (0.85 + 0.15 * wave(beat, 31.0));
                let (foot, half) =
                    (vec2(bay.center().x, place.bottom()), bay.w * (0.25 + 0.3 * height));
                let tip = foot + vec2(2.5 * wave(beat, 23.0), -tall);
                let sides = [(half, -0.35), (half * 0.8, 0.0), (-half * 0.8, 0.0), (-half, -0.35)];
                let [a, b, c, d] = sides.map(|(x, y)| foot + vec2(x, y * tall));
                gfx.polygon(&[tip, a, b, c, d], colour);
            }
        }
    }

    fn water(&self, gfx: &mut Gfx, place: Rect) {
        let Some(seen) = place.intersect(self.plain.seen) else { return };
        let steps = (seen.w / WAVE).ceil().max(1.0);
        let crest = |step: u32| {
            let x = seen.x + seen.w * step as f32 / steps;
            vec2(
                x,
                place.y + 1.2 * wave(x + self.clock * 0.7, 90.0) + 0.8 * wave(x - self.clock, 53.0),
            )
        };
        let crests = Vec::from_iter((0..=steps as u32).map(crest));
        let (shallow, deep) = (SEA.with_alpha(0.5), mix(SEA, INK, 0.45).with_alpha(0.9));
        let rib =
            |&at: &Vec2| Rib { outer: (at, shallow), inner: (vec2(at.x, place.bottom()), deep) };
        gfx.strip(&Vec::from_iter(crests.iter().map(rib)));
        gfx.polyline(&crests, 1.8, WHITE.with_alpha(0.85));
    }

    fn wind(&self, gfx: &mut Gfx, place: Rect, velocity: Vec2) {
        let count = (place.w * place.h / STREAK_ROOM).clamp(4.0, 64.0) as u32;
        for nth in 0..count {
            // Steps of two unrelated sizes scatter them evenly.
            let start = vec2(0.754_877_7, 0.569_840_3) * nth as f32;
            let within = (start + velocity * 1.5 * self.clock / place.size()).rem_euclid(Vec2::ONE);
            let (at, fade) =
                (place.point() + within * place.size(), within.min(1.0 - within).min_element());
            let tail = at - velocity.normalize_or_zero() * 22.0;
            let strength = (fade * 5.0).min(0.8);
            // The dark line under it keeps it clear against a pale sky.
            gfx.polyline(
                &[tail, at].map(|end| end + Vec2::ONE),
                1.3,
                INK.with_alpha(strength / 3.0),
            );
            gfx.polyline(&[tail, at], 1.5, WHITE.with_alpha(strength));
        }
    }
}

/// From its top left, clockwise.
pub(super) fn outline_of(piece: &Piece, place: Rect) -> [Vec2; 4] {
    let (near, far) = match piece.kind {
        PieceKind::SlopeUp => (place.bottom(), place.y),
        PieceKind::SlopeDown => (place.y, place.bottom()),
        _ => (place.y, place.y),
    };
    let (left, right, bottom) = (place.x, place.right(), place.bottom());
    [vec2(left, near), vec2(right, far), vec2(right, bottom), vec2(left, bottom)]
}

fn mirror(gfx: &mut Gfx, place: Rect) {
    let (middle, half) = (place.center(), place.size() / 2.0);
    let corners = [(0.0, -1.0), (1.0, -0.6), (1.0, 0.6), (0.0, 1.0), (-1.0, 0.6), (-1.0, -0.6)];
    let glass = corners.map(|corner| middle + half * Vec2::from(corner));
    gfx.outline(&glass, 5.0, INK);
    gfx.polygon(&glass, rgb(0xbff6ff));
    gfx.outline(&glass, 2.4, BRASS);
    gfx.polyline(&[middle + half * vec2(-0.4, 0.3), middle + half * vec2(0.4, -0.4)], 2.0, WHITE);
}
