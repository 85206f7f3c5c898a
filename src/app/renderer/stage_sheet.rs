//! A whole stage as one picture, drawn with no window. A long one is folded into rows.

use std::collections::BTreeMap;

use macroquad::prelude::{Affine2, Color, Rect, Vec2, vec2};
use resvg::tiny_skia::{self, Pixmap, PixmapPaint, Transform};

use super::backdrop::{Air, Backdrop};
use super::camera::Shot;
use super::coordinates::{area, spot, units};
use super::pieces::PieceDepth;
use super::scenery_shelf::SceneryShelf;
use crate::action::ArenaTerrain;
use crate::app::LETTERING;
use crate::app::gfx::{ArtError, Gfx, INK, VIEW};
use crate::app::puppet::Painter;
use crate::base::{Length, Point};
use crate::content::{Content, PieceKind, Stage};

/// In units: the length of a row, and the room left above and below what is in it.
const ROW: f32 = 3_200.0;
const ROOM: f32 = 110.0;
/// The picture is drawn smaller than a pixel to a unit, if it would have more pixels than this.
const MOST_PIXELS: f32 = 32e6;

/// The bytes of a PNG file.
pub fn stage_sheet(content: &Content, stage: &Stage) -> Result<Vec<u8>, ArtError> {
    let arena = &content.arenas[&stage.arena];
    let (left, right) = (units(arena.walls.0.length()), units(arena.walls.1.length()));
    let rows = Vec::from_iter((0..((right - left) / ROW).ceil() as u32).map(|row| {
        let across = Rect::new(left + ROW * row as f32, -1e5, ROW.min(right - left), 2e5);
        // Ground may go down, and a ceiling up, as far as it likes.
        let things = arena.pieces.iter().filter(|piece| {
            !piece.is_solid()
                && !matches!(piece.kind, PieceKind::Pit(_) | PieceKind::Water | PieceKind::Mark)
        });
        let shown = things
            .filter_map(|piece| area(piece.extent()).intersect(across))
            .reduce(Rect::combine_with);
        let shown = shown.unwrap_or(VIEW);
        Rect { y: shown.y - ROOM, h: shown.h + 2.0 * ROOM, ..across }
    }));
    let whole = vec2(rows[0].w, rows.iter().map(|row| row.h + 8.0).sum());
    let scale = (MOST_PIXELS / whole.element_product()).sqrt().min(1.0);
    let blank = |size: Vec2, colour: Color| {
        let size = (size * scale).max(Vec2::ONE).as_uvec2();
        let mut pixmap = Pixmap::new(size.x, size.y).expect("its size is limited");
        let [red, green, blue, _] = colour.into();
        pixmap.fill(tiny_skia::Color::from_rgba8(red, green, blue, u8::MAX));
        pixmap
    };
    let (mut page, mut top, mut painters) = (blank(whole, INK), 0.0, BTreeMap::new());
    let lettering = content.art(LETTERING).unwrap_or_default();
    let mut loader = Gfx::on_paper(blank(Vec2::ONE, INK), lettering)?;
    let backdrop = Backdrop::load(
        &mut loader,
        &mut SceneryShelf::new(content),
        &content.sceneries[&arena.scenery],
        Some(arena),
    )?;
    for row in rows {
        let mut gfx = Gfx::on_paper(blank(row.size(), backdrop.haze()), lettering)?;
        let to_pixels =
            Affine2::from_scale(Vec2::splat(scale)) * Affine2::from_translation(-row.point());
        let middle = Point::new(Length::units(row.center().x as i32), Length::ZERO);
        let terrain = ArenaTerrain::of_stage(
            arena,
            middle,
            Point::new(Length::units(ROW as i32), Length::units(20_000)),
        );
        let mut pieces = backdrop.piece_painter(&Shot::default(), Air::default(), 0.0);
        pieces.plain.seen = row;
        gfx.transformed(to_pixels, |gfx| {
            for depth in [PieceDepth::Behind, PieceDepth::Back, PieceDepth::Front] {
                pieces.draw(gfx, &terrain, None, depth);
            }
            for (piece, state) in terrain.pieces() {
                // Whatever is away for now shows faintly, and whatever moves shows at both ends.
                let far = area(
                    piece
                        .area
                        .rect()
                        .shifted(piece.moves.map_or(Point::ZERO, |own| own.by.point())),
                );
                if piece.moves.is_some() || (!state.is_on && piece.kind != PieceKind::Platform) {
                    gfx.faded(0.4, |gfx| pieces.draw_piece(gfx, piece, far));
                }
                if matches!(piece.kind, PieceKind::Secret(_)) {
                    pieces.draw_chest(gfx, spot(state.area.feet()), false);
                }
            }
        });
        let Some(mut picture) = gfx.into_picture() else { continue };
        for (piece, state) in terrain.pieces() {
            let PieceKind::Foe { foe, .. } = &piece.kind else { continue };
            let foe = &content.foes[foe];
            let Some(puppet) = &content.units[&foe.unit].puppet else { continue };
            if !painters.contains_key(puppet) {
                painters.insert(puppet, Painter::new(content, &content.puppets[puppet], scale)?);
            }
            let (painter, up) =
                (&painters[puppet], Point::new(Length::ZERO, foe.phases[0].hovers.length()));
            let at = Affine2::from_translation(spot(state.area.feet() + up));
            painter.paint(&painter.frame("idle", 0.0, None), to_pixels * at, &mut picture);
        }
        page.draw_pixmap(
            0,
            (top * scale) as i32,
            picture.as_ref(),
            &PixmapPaint::default(),
            Transform::identity(),
            None,
        );
        top += row.h + 8.0;
    }
    Ok(page.encode_png().expect("a picture in memory can be encoded"))
}
