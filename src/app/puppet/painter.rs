//! Draws a puppet into a picture in memory, with no window or GPU.

use std::rc::Rc;
use std::sync::Arc;

use macroquad::math::{Affine2, Rect, Vec2};
use resvg::tiny_skia::{
    FillRule, FilterQuality, Paint, PathBuilder, Pattern, Pixmap, PixmapPaint, SpreadMode,
    Transform,
};

use super::figure::{PartArt, Piece};
use super::rig::Rig;
use super::{Animator, ClipTiming, Figure};
use crate::app::gfx::{ArtError, Svg, skia};
use crate::content::Content;
use crate::content::presentation::puppet::Puppet;

/// In pixels. A larger drawing is kept at a coarser scale.
const LONGEST_SIDE: f32 = 2048.0;

/// One character's rig, with its drawings as pixels.
pub struct Painter {
    rig: Rc<Rig>,
    /// By drawing: its picture and its silhouette.
    art: Vec<[Option<PartArt<Bitmap>>; 2]>,
}

struct Bitmap {
    pixmap: Pixmap,
    /// From the drawing's own coordinates.
    to_pixels: Affine2,
}

impl Painter {
    /// Rasterises the drawings at `scale` pixels to a unit.
    pub fn new(content: &Content, puppet: &Arc<Puppet>, scale: f32) -> Result<Self, ArtError> {
        let text = content.art(&puppet.art).unwrap_or_default();
        let rig = Rig::new(puppet, text).expect("loading has checked the skeleton");
        let (svg, mut art) = (Svg::parse(text)?, Vec::new());
        for (index, drawing) in rig.skeleton.drawings.iter().enumerate() {
            let load = |id: Option<&String>| {
                let frame = rig.skeleton.parts[drawing.part].frame;
                let shapes = id.map(|id| svg.framed_drawing(id, frame)).transpose()?;
                Ok::<_, ArtError>(shapes.and_then(|shapes| {
                    let bounds = shapes.bounds?;
                    let scale = scale.min(LONGEST_SIDE / bounds.size().max_element());
                    let size = (bounds.size() * scale).ceil().as_uvec2() + 2;
                    let corner = Vec2::ONE - bounds.point() * scale;
                    let to_pixels =
                        Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, corner);
                    let mut pixmap = Pixmap::new(size.x, size.y)?;
                    (0..shapes.piece_count())
                        .for_each(|piece| shapes.paint(piece, skia(to_pixels), &mut pixmap));
                    Some(PartArt::new(&rig, index, Bitmap { pixmap, to_pixels }, bounds))
                }))
            };
            art.push([load(Some(&drawing.id))?, load(drawing.ink.as_ref())?]);
        }
        Ok(Self { rig: Rc::new(rig), art })
    }

    pub fn animator(&self) -> Animator {
        Animator::new(&self.rig)
    }

    /// A clip at a tick, with no fades, trails or blinks.
    pub fn frame(&self, clip: &str, tick: f32, timing: Option<&ClipTiming>) -> Figure {
        Figure::of_clip(&self.rig, clip, tick, timing)
    }

    /// The tick of a clip that is shown on a tick of a move with this `timing`.
    pub fn clip_tick(&self, clip: &str, tick: f32, timing: Option<&ClipTiming>) -> f32 {
        self.rig.clips.get(clip).zip(timing).map_or(tick, |(clip, real)| clip.warped(tick, real))
    }

    /// Silhouettes first, as on the screen.
    fn layers<'a>(
        &'a self,
        figure: &'a Figure,
    ) -> impl Iterator<Item = (Piece, &'a PartArt<Bitmap>)> {
        let layer = move |layer: usize| {
            figure.pieces().filter_map(move |piece| {
                self.art[piece.drawing][layer].as_ref().map(|art| (piece, art))
            })
        };
        layer(1).chain(layer(0))
    }

    /// A box that holds all of a figure, and the origin.
    pub fn bounds(&self, figure: &Figure) -> Rect {
        let corners = self.layers(figure).flat_map(|(piece, art)| match &art.mesh {
            Some(mesh) => figure.bend(&piece, mesh),
            None => [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE]
                .map(|corner| {
                    piece.place.transform_point2(art.bounds.point() + art.bounds.size() * corner)
                })
                .into(),
        });
        corners.fold(Rect::default(), |all, at| all.combine_with(Rect::new(at.x, at.y, 0.0, 0.0)))
    }

    /// `to_canvas` takes the figure's view units to pixels.
    pub fn paint(&self, figure: &Figure, to_canvas: Affine2, canvas: &mut Pixmap) {
        let quality = FilterQuality::Bilinear;
        for (piece, art) in self.layers(figure) {
            let (Bitmap { pixmap, to_pixels }, opacity) = (&art.picture, piece.opacity);
            let Some(mesh) = &art.mesh else {
                let place = skia(to_canvas * piece.place * to_pixels.inverse());
                let paint = PixmapPaint { opacity, quality, ..PixmapPaint::default() };
                canvas.draw_pixmap(0, 0, pixmap.as_ref(), &paint, place, None);
                continue;
            };
            let places = figure.bend(&piece, mesh);
            for triangle in mesh.triangles.chunks(3) {
                let corners = |points: &[Vec2], matrix: Affine2| {
                    [0, 1, 2].map(|corner| {
                        matrix.transform_point2(points[usize::from(triangle[corner])])
                    })
                };
                let (own, shown) =
                    (corners(&mesh.vertices, *to_pixels), corners(&places, to_canvas));
                let frame = |[a, b, c]: [Vec2; 3]| Affine2::from_cols(b - a, c - a, a);
                let place = skia(frame(shown) * frame(own).inverse());
                let shader =
                    Pattern::new(pixmap.as_ref(), SpreadMode::Pad, quality, opacity, place);
                // Smoothed edges would let the background through between triangles.
                let paint = Paint { shader, anti_alias: false, ..Paint::default() };
                let mut path = PathBuilder::new();
                path.move_to(shown[0].x, shown[0].y);
                shown[1..].iter().for_each(|corner| path.line_to(corner.x, corner.y));
                if let Some(path) = path.finish() {
                    canvas.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), None);
                }
            }
        }
    }
}
