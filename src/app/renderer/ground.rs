//! Draws ground of any shape from a scenery's fills, edges, corners and scattered props.
//!
//! Invariant: every sprite lies on one grid for the whole arena, and an edge is drawn only where no
//! other ground lies against it. So however the map's rectangles are cut, no seam shows.

use std::ops::Range;

use macroquad::prelude::{Affine2, Rect, Vec2, vec2};

use super::coordinates::area;
use super::pieces::{PiecePainter, outline_of};
use super::plain_terrain::{grid, grown};
use crate::action::{ArenaTerrain, PieceState};
use crate::app::easing::stretched;
use crate::app::gfx::Gfx;
use crate::content::presentation::scenery::Ground;
use crate::content::{Piece, PieceKind};

/// There is room for one speck in each cell of this side, and for one prop in each such length.
const SPECK_CELL: f32 = 72.0;
const PROP_CELL: f32 = 88.0;
/// Half the side of the largest speck or prop.
const SCATTER_REACH: f32 = 19.0;
/// No edge's art reaches further than this from its edge.
const EDGE_REACH: f32 = 48.0;

/// One piece of ground, as it lies on this frame.
struct Mass<'a> {
    ground: &'a Ground,
    piece: &'a Piece,
    place: Rect,
    /// How far it has moved, which moves its grid.
    origin: Vec2,
}

/// From 0 to 1, and always the same for a cell.
fn noise(column: i32, row: i32, salt: u32) -> f32 {
    let mixed = [column.cast_unsigned(), row.cast_unsigned(), salt].into_iter().fold(
        0x9e37_79b9u32,
        |sum, part| {
            let stirred = (sum ^ part).wrapping_mul(0x85eb_ca6b);
            stirred ^ (stirred >> 15)
        },
    );
    f32::from((mixed.wrapping_mul(0xc2b2_ae35) >> 16) as u16) / 65_536.0
}

fn pick(sprites: &[String], roll: f32) -> Option<&String> {
    sprites.get((roll * sprites.len() as f32) as usize)
}

/// The parts of `span` that none of `covers` lies over.
fn exposed(span: Range<f32>, covers: impl Iterator<Item = Range<f32>>) -> Vec<Range<f32>> {
    covers.fold(vec![span], |parts, cover| {
        let sides = |part: Range<f32>| {
            [part.start..part.end.min(cover.start), part.start.max(cover.end)..part.end]
        };
        parts.into_iter().flat_map(sides).filter(|part| part.end - part.start > 0.5).collect()
    })
}

fn corners(area: Rect) -> [Vec2; 4] {
    [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|corner| area.point() + corner * area.size())
}

impl Mass<'_> {
    fn is_slope(&self) -> bool {
        matches!(self.piece.kind, PieceKind::SlopeUp | PieceKind::SlopeDown)
    }

    /// The heights that it fills at this x.
    fn column(&self, x: f32) -> Range<f32> {
        let [left, right, ..] = outline_of(self.piece, self.place);
        let is_in = (left.x..right.x).contains(&x);
        let top = left.lerp(right, (x - left.x) / self.place.w).y.round();
        if is_in { top..self.place.bottom() } else { 0.0..0.0 }
    }
}

impl PiecePainter<'_> {
    pub(super) fn ground_of(&self, piece: &Piece) -> Option<&Ground> {
        let id = self.tile_of(piece)?;
        self.scenery.grounds.iter().find(|ground| ground.id == id)
    }

    /// Draws those of `pieces` that are there, and are ground.
    pub(super) fn draw_grounds(
        &self,
        gfx: &mut Gfx,
        pieces: &[(&Piece, &PieceState)],
        terrain: &ArenaTerrain,
    ) {
        let masses =
            pieces.iter().filter(|(_, state)| state.is_on).filter_map(|&(piece, state)| {
                let place = self.place_of(state);
                let origin = place.point() - area(piece.area.rect()).point();
                Some(Mass { ground: self.ground_of(piece)?, piece, place, origin })
            });
        let masses = Vec::from_iter(masses);
        masses.iter().for_each(|mass| self.fill(gfx, mass));
        masses.iter().for_each(|mass| self.sides(gfx, mass, &masses));
        masses.iter().for_each(|mass| self.top_and_under(gfx, mass, &masses, terrain));
    }

    fn lay(&self, gfx: &mut Gfx, sprite: Option<&String>, at: Affine2) {
        sprite.inspect(|&sprite| gfx.sprite(&self.sprites[sprite], at, self.plain.light));
    }

    fn fill(&self, gfx: &mut Gfx, mass: &Mass<'_>) {
        let Some(seen) = mass.place.intersect(grown(self.plain.seen, SCATTER_REACH)) else {
            return;
        };
        let (ground, size) = (mass.ground, Vec2::from(mass.ground.size));
        let cells = |size: Vec2| {
            let rows = move || grid(mass.origin.y, size.y, seen.top()..seen.bottom());
            let columns = grid(mass.origin.x, size.x, seen.left()..seen.right());
            columns
                .flat_map(move |(column, x)| rows().map(move |(row, y)| (column, row, vec2(x, y))))
        };
        gfx.clipped(&outline_of(mass.piece, mass.place), |gfx| {
            for (.., corner) in cells(size) {
                self.lay(
                    gfx,
                    Some(&ground.fill),
                    Affine2::from_translation(corner + vec2(size.x / 2.0, 0.0)),
                );
            }
        });
        let room = grown(mass.place, -SCATTER_REACH);
        for (column, row, corner) in cells(Vec2::splat(SPECK_CELL)).filter(|_| !mass.is_slope()) {
            let roll = |salt| noise(column, row, salt);
            let at = corner
                + SCATTER_REACH
                + vec2(roll(0), roll(1)) * (SPECK_CELL - 2.0 * SCATTER_REACH);
            if room.contains(at) && at.y > room.y + SCATTER_REACH / 2.0 {
                self.lay(gfx, pick(&ground.specks, roll(2) * 2.2), Affine2::from_translation(at));
            }
        }
    }

    fn sides(&self, gfx: &mut Gfx, mass: &Mass<'_>, all: &[Mass<'_>]) {
        let seen = self.plain.seen;
        for (x, outward) in [(mass.place.left(), -1.0), (mass.place.right(), 1.0)] {
            let beside = all.iter().map(|other| other.column(x + outward / 4.0));
            for part in exposed(mass.column(x - outward / 4.0), beside) {
                let strip =
                    Rect::new(x - EDGE_REACH, part.start, 2.0 * EDGE_REACH, part.end - part.start);
                let Some(strip) = strip.intersect(grown(seen, 1.0)) else { continue };
                gfx.clipped(&corners(strip), |gfx| {
                    for (_, y) in
                        grid(mass.origin.y, mass.ground.size.1, strip.top()..strip.bottom())
                    {
                        self.lay(
                            gfx,
                            mass.ground.side.as_ref(),
                            stretched(vec2(x, y), vec2(outward, 1.0)),
                        );
                    }
                });
            }
        }
    }

    /// Whether a prop with its foot here would be in the way of anything else.
    fn is_taken(&self, foot: Vec2, terrain: &ArenaTerrain) -> bool {
        let prop = Rect::new(foot.x - SCATTER_REACH, foot.y - 24.0, 2.0 * SCATTER_REACH, 23.0);
        terrain.pieces().any(|(piece, _)| {
            let is_backing = piece.kind == PieceKind::Mark && self.ground_of(piece).is_some();
            let is_clear =
                matches!(piece.kind, PieceKind::Room | PieceKind::Water | PieceKind::Wind(..));
            !is_backing && !is_clear && area(piece.extent()).overlaps(&prop)
        })
    }

    fn top_and_under(
        &self,
        gfx: &mut Gfx,
        mass: &Mass<'_>,
        all: &[Mass<'_>],
        terrain: &ArenaTerrain,
    ) {
        let (Mass { ground, place, .. }, seen) = (mass, self.plain.seen);
        let open_at = |y: f32| {
            let covers =
                all.iter().filter(|other| (other.place.top()..other.place.bottom()).contains(&y));
            exposed(
                place.left()..place.right(),
                covers.map(|other| other.place.left()..other.place.right()),
            )
        };
        // Sprites along a line, cut to a part of it.
        let run = |gfx: &mut Gfx, part: &Range<f32>, sprites: &[String], (y, slope): (f32, f32)| {
            let strip =
                Rect { x: part.start, w: part.end - part.start, ..grown(*place, EDGE_REACH) };
            let Some(strip) = strip.intersect(grown(seen, 1.0)) else { return };
            gfx.clipped(&corners(strip), |gfx| {
                for (column, x) in grid(mass.origin.x, ground.size.0, strip.left()..strip.right()) {
                    let x = x + ground.size.0 / 2.0;
                    let laid = Affine2::from_cols(
                        vec2(1.0, slope),
                        Vec2::Y,
                        vec2(x, y + slope * (x - place.x)),
                    );
                    self.lay(gfx, pick(sprites, noise(column, 0, 3)), laid);
                }
            });
        };
        for part in open_at(place.bottom() + 0.5) {
            run(gfx, &part, ground.under.as_slice(), (place.bottom(), 0.0));
        }
        let [left, right, ..] = outline_of(mass.piece, *place);
        if mass.is_slope() {
            return run(
                gfx,
                &(left.x..right.x),
                &ground.top,
                (left.y, (right.y - left.y) / place.w),
            );
        }
        for part in open_at(place.top() - 0.5) {
            let shown =
                part.start.max(seen.left() - PROP_CELL)..part.end.min(seen.right() + PROP_CELL);
            for (column, x) in grid(mass.origin.x, PROP_CELL, shown) {
                let roll = |salt| noise(column, mass.piece.area.y.1.0, salt);
                let x = x + roll(4) * (PROP_CELL - 2.0 * SCATTER_REACH);
                if (part.start + SCATTER_REACH..part.end - SCATTER_REACH).contains(&x)
                    && !self.is_taken(vec2(x, place.y), terrain)
                {
                    self.lay(
                        gfx,
                        pick(&ground.props, roll(5) * 2.0),
                        Affine2::from_translation(vec2(x, place.y)),
                    );
                }
            }
            run(gfx, &part, &ground.top, (place.y, 0.0));
            for (x, outward) in [(part.start, -1.0), (part.end, 1.0)] {
                let is_against =
                    |other: &Mass<'_>| other.column(x + outward / 4.0).contains(&(place.y + 1.5));
                if !all.iter().any(is_against) {
                    self.lay(
                        gfx,
                        ground.corner.as_ref(),
                        stretched(vec2(x, place.y), vec2(outward, 1.0)),
                    );
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edge_is_exposed_only_between_what_lies_against_it() {
        let covers = [-10.0..20.0, 50.0..60.0, 55.0..70.0, 0.0..0.0];
        assert_eq!(exposed(0.0..100.0, covers.into_iter()), [20.0..50.0, 70.0..100.0]);
    }
}
