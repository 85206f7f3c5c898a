//! Turns drawings into pixels a piece at a time, since the web has no threads to hide the work on.
//!
//! Invariant: a picture's pixels are replaced only by a finished set, so whatever has been drawn
//! once can always be drawn, unless a browser takes the textures away.

use std::cell::RefCell;
use std::rc::Rc;

use macroquad::prelude::{IVec2, Image, Rect, Vec2};
use resvg::tiny_skia::{Pixmap, Transform};

use super::atlas::{AtlasRegion, MAX_SIDE};
use super::layer::Coverage;
use super::svg::VectorDrawing;

/// Clear pixels round a sprite, so that filtering never reaches its neighbour in the atlas.
const SPRITE_MARGIN: f32 = 1.0;

/// `zoom` is the magnification at which it is sharpest.
#[derive(Clone, Copy)]
pub enum Kind {
    Sprite { zoom: f32 },
    Layer { zoom: f32 },
}

/// A drawing and its latest pixels.
pub struct Picture {
    pub drawing: VectorDrawing,
    pub kind: Kind,
    pub pixels: RefCell<Option<Pixels>>,
}

impl Picture {
    pub fn bounds(&self) -> Rect {
        self.drawing.bounds.unwrap_or_default()
    }

    /// The room that it needs on a shared page at this scale, which is none for a layer.
    pub fn room(&self, scale: f32) -> Option<IVec2> {
        let bounds = self.drawing.bounds.filter(|_| matches!(self.kind, Kind::Sprite { .. }))?;
        Some(Grid::covering(bounds, self.kind, scale).size.as_ivec2())
    }

    pub fn is_ready(&self) -> bool {
        self.drawing.bounds.is_none() || self.pixels.borrow().is_some()
    }
}

/// A rasterised picture on the GPU.
pub struct Pixels {
    pub region: AtlasRegion,
    pub grid: Grid,
    pub coverage: Coverage,
}

impl Pixels {
    /// The texture coordinates of a point given in the drawing's units.
    pub fn uv(&self, point: Vec2) -> Vec2 {
        self.region.uv(point * self.grid.scale - self.grid.first)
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
    fn covering(bounds: Rect, kind: Kind, window_scale: f32) -> Self {
        let (wanted, margin) = match kind {
            Kind::Sprite { zoom } => (window_scale * zoom, SPRITE_MARGIN),
            Kind::Layer { zoom } => (window_scale * zoom, 0.0),
        };
        // Rounding outwards adds up to a pixel on each side, as does the margin.
        let scale = wanted.min((MAX_SIDE - 4) as f32 / bounds.size().max_element());
        let first = (bounds.point() * scale).floor() - margin;
        let last = ((bounds.point() + bounds.size()) * scale).ceil() + margin;
        Self { scale, first, size: (last - first).clamp(Vec2::ONE, Vec2::splat(MAX_SIDE as f32)) }
    }

    /// What the pixels cover, in the drawing's units.
    fn area(&self) -> Rect {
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
        let grid = Grid::covering(picture.drawing.bounds?, picture.kind, scale);
        let pixmap = Pixmap::new((grid.size.x as u32).max(1), (grid.size.y as u32).max(1))?;
        Some(Self { picture, canvas: Canvas { grid, pixmap, next_piece: 0 }, region })
    }

    pub fn upload(self) {
        let Self { picture, canvas: Canvas { grid, pixmap, .. }, region } = self;
        let (width, height) = (pixmap.width() as u16, pixmap.height() as u16);
        let image = Image { bytes: pixmap.take(), width, height };
        let region =
            region.inspect(|region| region.fill(&image)).unwrap_or_else(|| AtlasRegion::of(&image));
        let coverage = Coverage::of(&image);
        picture.pixels.replace(Some(Pixels { region, grid, coverage }));
    }
}

/// The part of a job that another thread may hold.
pub struct Canvas {
    grid: Grid,
    pixmap: Pixmap,
    pub next_piece: usize,
}

impl Canvas {
    pub fn area(&self) -> f32 {
        self.grid.size.element_product()
    }

    pub fn has_all_of(&self, drawing: &VectorDrawing) -> bool {
        self.next_piece == drawing.piece_count()
    }

    pub fn paint_next(&mut self, drawing: &VectorDrawing) {
        let Grid { scale, first, .. } = self.grid;
        let to_pixels = Transform::from_row(scale, 0.0, 0.0, scale, -first.x, -first.y);
        drawing.paint(self.next_piece, to_pixels, &mut self.pixmap);
        self.next_piece += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use macroquad::prelude::vec2;

    #[test]
    fn a_sprite_gets_whole_pixels_and_a_margin() {
        let grid = Grid::covering(Rect::new(-1.1, 0.0, 3.0, 2.0), Kind::Sprite { zoom: 2.0 }, 2.0);
        assert_eq!(grid, Grid { scale: 4.0, first: vec2(-6.0, -1.0), size: vec2(15.0, 10.0) });
    }

    #[test]
    fn art_too_large_for_a_texture_is_drawn_coarser() {
        let grid =
            Grid::covering(Rect::new(0.0, 0.0, 1023.0, 10.0), Kind::Layer { zoom: 1.0 }, 6.0);
        assert_eq!((grid.scale, grid.size), (4.0, vec2(4092.0, 40.0)));
    }
}
