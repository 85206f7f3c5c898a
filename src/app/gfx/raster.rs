//! Turns drawings into pixels a piece at a time, since the web has no threads to hide the work on.
//!
//! Invariant: a picture's pixels are replaced only by a finished set, so whatever has been drawn
//! once can always be drawn, unless a browser takes the textures away.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use macroquad::prelude::{IVec2, Image, Rect, Vec2};
use resvg::tiny_skia::{Pixmap, Transform};

use super::atlas::{AtlasRegion, MAX_SIDE};
use super::coverage::Coverage;
use super::svg::VectorDrawing;

/// Clear pixels round a sprite, so that filtering never reaches its neighbour in the atlas.
const SPRITE_MARGIN: f32 = 1.0;
/// The window's scales past which art gains nothing for its zoom, and soft art nothing at all. The
/// first leaves a fighter pixel for pixel at 3840x2160, and the second is that of 1920x1080.
const FULLY_ZOOMED_UP_TO: f32 = 4.62;
const SOFT_UP_TO: f32 = 3.0;

/// `zoom` is the magnification at which it is sharpest.
#[derive(Clone, Copy)]
pub enum Kind {
    Sprite { zoom: f32 },
    Layer { zoom: f32 },
}

/// How sharp a picture is kept in a very large window.
#[derive(Clone, Copy, Default)]
pub enum Detail {
    /// Characters and the interface.
    #[default]
    Fine,
    /// Scenery and effects.
    Soft,
}

impl Detail {
    /// Pixels to a unit.
    fn scale(self, window_scale: f32, zoom: f32) -> f32 {
        match self {
            Self::Fine => {
                (window_scale.min(FULLY_ZOOMED_UP_TO) * zoom).max(window_scale * zoom.min(1.0))
            }
            Self::Soft => window_scale.min(SOFT_UP_TO) * zoom,
        }
    }
}

/// A drawing and its latest pixels.
pub struct Picture {
    pub drawing: VectorDrawing,
    pub kind: Kind,
    pub detail: Detail,
    pub pixels: RefCell<Option<Pixels>>,
}

impl Picture {
    pub fn bounds(&self) -> Rect {
        self.drawing.bounds.unwrap_or_default()
    }

    /// The room that it needs on a shared page at this scale, which is none for a layer.
    pub fn room(&self, scale: f32) -> Option<IVec2> {
        let bounds = self.drawing.bounds.filter(|_| matches!(self.kind, Kind::Sprite { .. }))?;
        Some(Grid::covering(bounds, (self.kind, self.detail), scale).size.as_ivec2())
    }

    pub fn is_ready(&self) -> bool {
        self.drawing.bounds.is_none() || self.pixels.borrow().is_some()
    }
}

/// A rasterised picture. A sprite is always on the GPU. A layer is large and most are out of sight, so
/// it is kept compressed, and has a texture only while it is being drawn.
pub struct Pixels {
    region: OnceCell<AtlasRegion>,
    compressed: Option<Vec<u8>>,
    is_in_use: Cell<bool>,
    pub grid: Grid,
    pub coverage: Coverage,
}

impl Pixels {
    pub fn region(&self) -> &AtlasRegion {
        self.is_in_use.set(true);
        self.region.get_or_init(|| {
            let (compressed, size) =
                (self.compressed.as_deref().unwrap_or_default(), self.grid.size);
            let bytes =
                lz4_flex::block::decompress(compressed, 4 * size.x as usize * size.y as usize);
            let bytes = bytes.expect("it was compressed from that many");
            AtlasRegion::of(&Image { bytes, width: size.x as u16, height: size.y as u16 })
        })
    }

    /// Lets go of a layer's texture, unless it has been drawn since the last call.
    pub fn free_if_unused(&mut self) {
        if !self.is_in_use.take() && self.compressed.is_some() {
            self.region.take();
        }
    }

    /// The texture coordinates of a point given in the drawing's units.
    pub fn uv(&self, point: Vec2) -> Vec2 {
        self.region().uv(point * self.grid.scale - self.grid.first)
    }

    /// What a sprite is drawn over, in its own units. It ends in the middle of the clear margin, as
    /// filtering would otherwise reach whatever was last beside it on the page.
    pub fn sprite_area(&self) -> Rect {
        let (area, inset) = (self.grid.area(), SPRITE_MARGIN / 2.0 / self.grid.scale);
        Rect::new(area.x + inset, area.y + inset, area.w - 2.0 * inset, area.h - 2.0 * inset)
    }
}

/// The pixels that cover a drawing. The drawing's origin is always on a pixel's corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    /// Pixels to a unit.
    pub scale: f32,
    /// The top left pixel, counted from the origin.
    pub first: Vec2,
    size: Vec2,
}

impl Grid {
    fn covering(bounds: Rect, (kind, detail): (Kind, Detail), window_scale: f32) -> Self {
        let (zoom, margin) = match kind {
            Kind::Sprite { zoom } => (zoom, SPRITE_MARGIN),
            Kind::Layer { zoom } => (zoom, 0.0),
        };
        let wanted = detail.scale(window_scale, zoom);
        // Rounding outwards adds up to a pixel on each side, as does the margin.
        let scale = wanted.min((MAX_SIDE - 4) as f32 / bounds.size().max_element());
        let first = (bounds.point() * scale).floor() - margin;
        let last = ((bounds.point() + bounds.size()) * scale).ceil() + margin;
        Self { scale, first, size: (last - first).clamp(Vec2::ONE, Vec2::splat(MAX_SIDE as f32)) }
    }

    /// What the pixels cover, in the drawing's units.
    pub fn area(&self) -> Rect {
        let (corner, size) = (self.first / self.scale, self.size / self.scale);
        Rect::new(corner.x, corner.y, size.x, size.y)
    }
}

/// A picture that is partly painted.
pub struct RasterJob {
    pub picture: Rc<Picture>,
    pub canvas: Canvas,
    /// With none, it gets a texture to itself.
    region: Option<AtlasRegion>,
}

impl RasterJob {
    pub fn start(picture: Rc<Picture>, region: Option<AtlasRegion>, scale: f32) -> Option<Self> {
        let grid = Grid::covering(picture.drawing.bounds?, (picture.kind, picture.detail), scale);
        let pixmap = Some(Pixmap::new((grid.size.x as u32).max(1), (grid.size.y as u32).max(1))?);
        let is_layer = matches!(picture.kind, Kind::Layer { .. });
        let canvas = Canvas { grid, pixmap, next_piece: 0, is_layer, finished: None };
        Some(Self { picture, canvas, region })
    }

    /// Gives the picture its pixels, or if they are not finished, gives the job back.
    pub fn upload(mut self) -> Option<Self> {
        let Some((coverage, finished)) = self.canvas.finished.take() else { return Some(self) };
        let (region, compressed) = match finished {
            Finished::Compressed(bytes) => (OnceCell::new(), Some(bytes)),
            Finished::Whole(image) => {
                let shared = self.region.inspect(|region| region.fill(&image));
                (shared.unwrap_or_else(|| AtlasRegion::of(&image)).into(), None)
            }
        };
        let (grid, is_in_use) = (self.canvas.grid, Cell::new(false));
        self.picture.pixels.replace(Some(Pixels { region, compressed, is_in_use, grid, coverage }));
        None
    }
}

enum Finished {
    Whole(Image),
    Compressed(Vec<u8>),
}

/// The part of a job that another thread may hold.
pub struct Canvas {
    grid: Grid,
    /// Until it is finished.
    pixmap: Option<Pixmap>,
    pub next_piece: usize,
    is_layer: bool,
    finished: Option<(Coverage, Finished)>,
}

impl Canvas {
    pub fn area(&self) -> f32 {
        self.grid.size.element_product()
    }

    pub fn is_finished(&self) -> bool {
        self.pixmap.is_none()
    }

    /// Paints a piece, or after the last, finishes the picture.
    pub fn step(&mut self, drawing: &VectorDrawing) {
        if let Some(pixmap) = self.pixmap.take_if(|_| self.next_piece == drawing.piece_count()) {
            let (width, height) = (pixmap.width() as u16, pixmap.height() as u16);
            let image = Image { bytes: pixmap.take(), width, height };
            let coverage = Coverage::of(&image);
            let finished = match self.is_layer {
                true => {
                    Finished::Compressed(lz4_flex::block::compress(&image.bytes).as_slice().into())
                }
                false => Finished::Whole(image),
            };
            self.finished = Some((coverage, finished));
        } else if let Some(pixmap) = &mut self.pixmap {
            let Grid { scale, first, .. } = self.grid;
            let to_pixels = Transform::from_row(scale, 0.0, 0.0, scale, -first.x, -first.y);
            drawing.paint(self.next_piece, to_pixels, pixmap);
            self.next_piece += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use macroquad::prelude::vec2;

    #[test]
    fn a_sprite_gets_whole_pixels_and_a_margin() {
        let grid = Grid::covering(
            Rect::new(-1.1, 0.0, 3.0, 2.0),
            (Kind::Sprite { zoom: 2.0 }, Detail::Fine),
            2.0,
        );
        assert_eq!(grid, Grid { scale: 4.0, first: vec2(-6.0, -1.0), size: vec2(15.0, 10.0) });
    }

    #[test]
    fn in_a_large_window_characters_stay_pixel_for_pixel_and_scenery_does_not() {
        let scales = |detail: Detail, zoom| [2.0, 3.0, 6.0].map(|own| detail.scale(own, zoom));
        assert_eq!(scales(Detail::Fine, 1.0), [2.0, 3.0, 6.0]);
        assert_eq!(scales(Detail::Fine, 1.25), [2.5, 3.75, 6.0]);
        assert_eq!(scales(Detail::Soft, 1.25), [2.5, 3.75, 3.75]);
    }

    #[test]
    fn art_too_large_for_a_texture_is_drawn_coarser() {
        let grid = Grid::covering(
            Rect::new(0.0, 0.0, 1023.0, 10.0),
            (Kind::Layer { zoom: 1.0 }, Detail::Fine),
            6.0,
        );
        assert_eq!((grid.scale, grid.size), (4.0, vec2(4092.0, 40.0)));
    }
}
