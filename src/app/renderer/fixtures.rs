//! Draws what all stages share: ladders, spikes, doors, switches, checkpoints, loot and secrets.

use macroquad::prelude::{Affine2, Rect, Vec2, WHITE, vec2};

use super::Renderer;
use super::coordinates::{area, units};
use super::pieces::{PiecePainter, outline_of};
use super::plain_terrain::{bays, grid};
use crate::action::{Loot, Pickup, PieceState};
use crate::app::easing::{share, stretched, wave};
use crate::app::gfx::{Gfx, INK, placed};
use crate::app::ui::palette::GOLD;
use crate::content::{Arena, Piece, PieceKind};

const COINS: [&str; 4] = ["coin-1", "coin-2", "coin-3", "coin-4"];
/// The ticks to each frame of a coin, and those over which loot fades before it goes.
const COIN_FRAME: f32 = 7.0;
const FADING: f32 = 90.0;
/// How strongly cracks show on a breakable wall that is drawn as other ground.
const HAIRLINE: f32 = 0.4;

/// Whether any piece of it is drawn from the fixtures' sheet.
pub(super) fn are_in(arena: &Arena) -> bool {
    arena.pieces.iter().any(|piece| piece.is_for_stages() || repeated(&piece.kind).is_some())
}

/// The sprite that is repeated over a piece of this kind, and its size.
fn repeated(kind: &PieceKind) -> Option<(&'static str, Vec2)> {
    Some(match kind {
        PieceKind::Ladder => ("ladder", vec2(20.0, 16.0)),
        PieceKind::Rope => ("rope", vec2(20.0, 16.0)),
        PieceKind::Door => ("door", vec2(16.0, 16.0)),
        PieceKind::Breakable => ("cracked", vec2(32.0, 32.0)),
        PieceKind::Spikes(_) => ("spikes", vec2(16.0, 14.0)),
        PieceKind::Spring(_) => ("spring", vec2(32.0, 14.0)),
        _ => return None,
    })
}

impl PiecePainter<'_> {
    fn fixture(&self, gfx: &mut Gfx, id: &str, at: Affine2) {
        if let Some(sprite) = self.fixtures.and_then(|sheet| sheet.get(id).ok()) {
            gfx.sprite(sprite, at, WHITE);
        }
    }

    pub(super) fn draw_tiled_fixture(&self, gfx: &mut Gfx, piece: &Piece, place: Rect) {
        let Some((id, size)) = repeated(&piece.kind) else { return };
        let shown = bays(place, size.x).filter(|&bay| self.plain.sees(bay));
        if matches!(piece.kind, PieceKind::Spikes(_) | PieceKind::Spring(_)) {
            for bay in shown {
                let foot = vec2(bay.center().x, bay.bottom());
                self.fixture(gfx, id, stretched(foot, bay.size() / size));
            }
            return;
        }
        // What is climbed keeps its width, and may stick out.
        let wide = Rect { x: place.x - size.x, w: place.w + 2.0 * size.x, ..place };
        let (top, bottom) =
            (place.top().max(self.plain.seen.top()), place.bottom().min(self.plain.seen.bottom()));
        gfx.clipped(&outline_of(piece, if piece.is_climbed() { wide } else { place }), |gfx| {
            for bay in shown {
                let scale = vec2(if piece.is_climbed() { 1.0 } else { bay.w / size.x }, 1.0);
                for (_, y) in grid(place.y, size.y, top..bottom) {
                    self.fixture(gfx, id, stretched(vec2(bay.center().x, y), scale));
                }
            }
        });
    }

    /// Returns whether it is one of the things that show even once they are used.
    pub(super) fn draw_fixture(&self, gfx: &mut Gfx, piece: &Piece, state: &PieceState) -> bool {
        let place = area(state.area);
        let foot = vec2(place.center().x, place.bottom());
        let either = |unused, used| if state.is_on { unused } else { used };
        let id = match piece.kind {
            PieceKind::Coin | PieceKind::Heart if state.is_on => {
                let loot =
                    if piece.kind == PieceKind::Heart { Loot::Heart } else { Loot::Coins(1) };
                self.loot(gfx, loot, place.center(), place.x / 5.0);
                return true;
            }
            PieceKind::Breakable if state.is_on && self.ground_of(piece).is_some() => {
                gfx.faded(HAIRLINE, |gfx| self.draw_tiled_fixture(gfx, piece, place));
                return true;
            }
            PieceKind::Switch { lasts, .. } => {
                if let Some((left, lasts)) = state.flips_in.zip(lasts) {
                    let start = foot - vec2(14.0, 42.0);
                    let bar = |share: f32| [start, start + vec2(28.0 * share, 0.0)];
                    gfx.polyline(&[start - Vec2::X, start + vec2(29.0, 0.0)], 6.0, INK);
                    gfx.polyline(&bar(left as f32 / lasts as f32), 3.5, GOLD);
                }
                either("lever", "lever-thrown")
            }
            PieceKind::Checkpoint => either("checkpoint", "checkpoint-lit"),
            PieceKind::Exit => "exit",
            PieceKind::Sign { .. } => "sign",
            _ => return false,
        };
        self.fixture(gfx, id, Affine2::from_translation(foot));
        true
    }

    /// `head_start` puts it out of step with its neighbours.
    fn loot(&self, gfx: &mut Gfx, loot: Loot, at: Vec2, head_start: f32) {
        let clock = self.clock + head_start;
        let (id, size) = match loot {
            Loot::Coins(_) => (COINS[(clock / COIN_FRAME).rem_euclid(4.0) as usize % 4], 1.0),
            Loot::Heart => ("heart", 1.1 + 0.1 * wave(clock, 40.0)),
        };
        self.fixture(gfx, id, placed(at + vec2(0.0, 1.2 * wave(clock, 90.0)), 0.0, size));
    }

    pub(super) fn draw_chest(&self, gfx: &mut Gfx, foot: Vec2, is_open: bool) {
        self.fixture(
            gfx,
            if is_open { "chest-open" } else { "chest" },
            Affine2::from_translation(foot),
        );
        if !is_open {
            let size = 0.6 + 0.5 * wave(self.clock, 70.0);
            self.fixture(gfx, "sparkle", placed(foot + vec2(10.0, -24.0), self.clock / 30.0, size));
        }
    }
}

impl Renderer {
    /// The secrets, and the loot that has burst from foes.
    pub(super) fn draw_finds(&self, gfx: &mut Gfx, pieces: &PiecePainter<'_>) {
        for (piece, state) in self.scene.terrain.pieces() {
            let (PieceKind::Secret(id), place) = (&piece.kind, area(state.area)) else { continue };
            let foot = vec2(place.center().x, place.bottom());
            match self.people.get(id) {
                _ if !pieces.plain.sees(place) => {}
                Some(person) => person.draw(gfx, foot),
                None => pieces.draw_chest(gfx, foot, !state.is_on || self.found.contains(id)),
            }
        }
        for Pickup { loot, body, age } in self.scene.stage.iter().flat_map(|stage| &stage.pickups) {
            let behind = vec2(-units(body.velocity.x), units(body.velocity.y)) * pieces.lag;
            gfx.faded(share((Pickup::LIFE - age) as f32, 0.0, FADING), |gfx| {
                pieces.loot(gfx, *loot, area(body.area()).center() + behind, 0.0)
            });
        }
    }
}
