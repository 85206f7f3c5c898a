//! Turns drawings into pixels a piece at a time, since the web has no threads to hide the work on.
//!
//! Invariant: a picture's pixels are replaced only by a finished set, so whatever has been drawn
//! once can always be drawn.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::mem::take;
use std::rc::{Rc, Weak};

use macroquad::prelude::{Image, Rect, Texture2D, Vec2};
use resvg::tiny_skia::{Pixmap, Transform};

use super::atlas::{Atlas, Berth, MAX_SIDE};
use super::layer::Coverage;
use super::svg::Drawing;
use crate::platform::{clock, cores};

/// Seconds that the window must keep a new scale before art is redone: a drag passes through many.
const SETTLE_SECONDS: f64 = 0.3;
/// Clear pixels round a sprite, so that filtering never reaches its neighbour in the atlas.
const SPRITE_MARGIN: f32 = 1.0;
/// A batch is full at either: enough to keep the cores busy, and little to hold or to upload.
const BATCH_PICTURES: usize = 48;
const BATCH_PIXELS: f32 = 2e6;

#[derive(Clone, Copy)]
pub enum Kind {
    /// `zoom` is the magnification at which it is sharpest.
    Sprite {
        zoom: f32,
    },
    Layer,
}

/// A drawing and its latest pixels.
pub struct Picture {
    drawing: Drawing,
    kind: Kind,
    pub pixels: RefCell<Option<Pixels>>,
}

impl Picture {
    pub fn bounds(&self) -> Rect {
        self.drawing.bounds.unwrap_or_default()
    }

    pub fn is_ready(&self) -> bool {
        self.drawing.bounds.is_none() || self.pixels.borrow().is_some()
    }
}

/// A rasterised picture on the GPU.
pub struct Pixels {
    pub texture: Texture2D,
    pub grid: Grid,
    texture_size: Vec2,
    /// With none, it has the texture to itself.
    pub berth: Option<Berth>,
    /// Empty for a sprite.
    pub coverage: Coverage,
}

impl Pixels {
    /// The texture coordinates of a point given in the drawing's units.
    pub fn uv(&self, point: Vec2) -> Vec2 {
        let corner = self.berth.as_ref().map_or(Vec2::ZERO, |berth| berth.corner);
        (point * self.grid.scale - self.grid.first + corner) / self.texture_size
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
            Kind::Layer => (window_scale, 0.0),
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
struct Job {
    picture: Rc<Picture>,
    canvas: Canvas,
}

impl Job {
    fn start(picture: &Weak<Picture>, scale: f32) -> Option<Self> {
        let picture = picture.upgrade()?;
        let grid = Grid::covering(picture.drawing.bounds?, picture.kind, scale);
        let pixmap = Pixmap::new((grid.size.x as u32).max(1), (grid.size.y as u32).max(1))?;
        Some(Self { picture, canvas: Canvas { grid, pixmap, next_piece: 0 } })
    }
}

/// The part of a job that another thread may hold.
struct Canvas {
    grid: Grid,
    pixmap: Pixmap,
    next_piece: usize,
}

impl Canvas {
    fn area(&self) -> f32 {
        self.grid.size.element_product()
    }

    fn has_all_of(&self, drawing: &Drawing) -> bool {
        self.next_piece == drawing.piece_count()
    }

    fn paint_next(&mut self, drawing: &Drawing) {
        let Grid { scale, first, .. } = self.grid;
        let to_pixels = Transform::from_row(scale, 0.0, 0.0, scale, -first.x, -first.y);
        drawing.paint(self.next_piece, to_pixels, &mut self.pixmap);
        self.next_piece += 1;
    }
}

/// Every picture in use, and those still to be painted at the current scale.
pub struct Queue {
    scale: f32,
    /// A different scale that the window has had, and since when.
    candidate: Option<(f32, f64)>,
    atlas: Atlas,
    pictures: Vec<Weak<Picture>>,
    waiting: VecDeque<Weak<Picture>>,
    jobs: Vec<Job>,
}

impl Queue {
    pub fn new(scale: f32) -> Self {
        Self {
            scale,
            candidate: None,
            atlas: Atlas::new(scale),
            pictures: Vec::new(),
            waiting: VecDeque::new(),
            jobs: Vec::new(),
        }
    }

    pub fn add(&mut self, drawing: Drawing, kind: Kind) -> Rc<Picture> {
        let picture = Rc::new(Picture { drawing, kind, pixels: RefCell::new(None) });
        self.pictures.retain(|known| known.strong_count() > 0);
        self.pictures.push(Rc::downgrade(&picture));
        self.waiting.push_back(Rc::downgrade(&picture));
        picture
    }

    /// Starts again once the window has kept a new `scale` for long enough. `now` is in seconds.
    pub fn follow_scale(&mut self, scale: f32, now: f64) {
        match self.candidate {
            _ if scale == self.scale => self.candidate = None,
            Some((candidate, since)) if candidate == scale => {
                if now - since >= SETTLE_SECONDS {
                    let pictures = take(&mut self.pictures);
                    *self = Self { waiting: pictures.clone().into(), pictures, ..Self::new(scale) };
                }
            }
            _ => self.candidate = Some((scale, now)),
        }
    }

    /// The share of all pieces that belong to drawable pictures or are already painted.
    pub fn progress(&self) -> f32 {
        let (mut done, mut total) = (0, 0);
        for picture in self.pictures.iter().filter_map(Weak::upgrade) {
            // The upload counts as one more piece.
            let steps = picture.drawing.piece_count() + 1;
            total += steps;
            let job = || self.jobs.iter().find(|job| Rc::ptr_eq(&job.picture, &picture));
            let begun = || job().map_or(0, |job| job.canvas.next_piece);
            done += if picture.is_ready() { steps } else { begun() };
        }
        if done == total { 1.0 } else { done as f32 / total as f32 }
    }

    /// Moves `picture` to the head of the queue.
    pub fn hurry(&mut self, picture: &Rc<Picture>) {
        let place = self.waiting.iter().position(|it| it.as_ptr() == Rc::as_ptr(picture));
        if let Some(picture) = place.and_then(|place| self.waiting.remove(place)) {
            self.waiting.push_front(picture);
        }
    }

    /// Paints a batch of pictures side by side, until they are done or the clock passes `deadline`,
    /// though at least a piece. Returns how many it took up: none once there is no work left.
    pub fn work(&mut self, deadline: f64) -> usize {
        while self.jobs.len() < BATCH_PICTURES
            && self.jobs.iter().map(|job| job.canvas.area()).sum::<f32>() < BATCH_PIXELS
            && let Some(picture) = self.waiting.pop_front()
        {
            self.jobs.extend(Job::start(&picture, self.scale));
        }
        let work = self.jobs.iter_mut().map(|job| (&job.picture.drawing, &mut job.canvas));
        cores::for_each(work.enumerate().collect(), |(place, (drawing, canvas))| {
            let mut is_owed = place == 0;
            while !canvas.has_all_of(drawing) && (take(&mut is_owed) || clock::seconds() < deadline)
            {
                canvas.paint_next(drawing);
            }
        });
        let count = self.jobs.len();
        for job in take(&mut self.jobs) {
            match job.canvas.has_all_of(&job.picture.drawing) {
                true => self.upload(job),
                false => self.jobs.push(job),
            }
        }
        count
    }

    fn upload(&mut self, Job { picture, canvas: Canvas { grid, pixmap, .. } }: Job) {
        let (width, height) = (pixmap.width() as u16, pixmap.height() as u16);
        let image = Image { bytes: pixmap.take(), width, height };
        let (berth, coverage) = match picture.kind {
            Kind::Sprite { .. } => (self.atlas.insert(&image), Coverage::default()),
            Kind::Layer => (None, Coverage::of(&image)),
        };
        let (texture, texture_size) = match &berth {
            Some(Berth { page, .. }) => (page.texture.clone(), page.size()),
            None => (Texture2D::from_image(&image), grid.size),
        };
        picture.pixels.replace(Some(Pixels { texture, grid, texture_size, berth, coverage }));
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
        let grid = Grid::covering(Rect::new(0.0, 0.0, 1023.0, 10.0), Kind::Layer, 6.0);
        assert_eq!((grid.scale, grid.size), (4.0, vec2(4092.0, 40.0)));
    }

    #[test]
    fn art_is_redone_only_once_the_window_keeps_its_size() {
        let mut queue = Queue::new(2.0);
        let _kept = queue.add(Drawing::default(), Kind::Layer);
        queue.work(0.0);
        for (scale, now) in [(2.5, 0.0), (3.0, 0.25), (3.0, 0.5)] {
            queue.follow_scale(scale, now);
            assert!(queue.waiting.is_empty());
        }
        queue.follow_scale(3.0, 0.6);
        assert_eq!(queue.waiting.len(), 1);
    }

    #[test]
    fn a_hurried_picture_goes_first_and_only_once() {
        let mut queue = Queue::new(2.0);
        let pictures = [(); 3].map(|()| queue.add(Drawing::default(), Kind::Layer));
        queue.hurry(&pictures[2]);
        let order = Vec::from_iter(queue.waiting.iter().map(Weak::as_ptr));
        assert_eq!(order, [2, 0, 1].map(|place| Rc::as_ptr(&pictures[place])));
    }
}
