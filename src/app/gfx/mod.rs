//! The drawing layer: SVG art, shapes and text in a 640x360 view, crisp at any window size.
//!
//! ```text
//! let mut gfx = Gfx::new(lettering_svg)?;
//! let svg = Svg::parse(text)?;
//! let sheet = gfx.load_sheet(&svg)?;                   // every top-level group, by id
//! let head = gfx.load_sprite(&svg, "head", 4.0)?;      // one group, sharp up to 4x
//! let sky = gfx.load_layer(&svg, &["sky"], VIEW)?;     // a backdrop
//! loop {
//!     gfx.begin_frame();
//!     gfx.rasterise(0.008);                            // seconds; see `progress`
//!     gfx.layer(&sky, Vec2::ZERO, WHITE);
//!     gfx.transformed(placed(at, angle, 4.0), |gfx| gfx.sprite(&head, Affine2::IDENTITY, WHITE));
//!     gfx.text("Hello", at, &TextStyle::bold(12.0).outlined());
//!     gfx.end_frame();
//!     next_frame().await;
//! }
//! ```
//!
//! Loading only queues work. Art draws as nothing until [`Gfx::rasterise`] reaches it, in the
//! order it was asked for, and is redone when the window settles at a new scale. Handles are
//! cheap to clone, stay valid throughout, and free their pixels when the last one is dropped.
//!
//! Invariant: callers work in view units (y down) with straight-alpha colours; only this module
//! knows about pixels and premultiplication. Shapes join any draw call. Text and sprites share one
//! while they are on one page (see [`Gfx::load_with_staples`]), and each backdrop layer takes its own.
//! No frame reaches the screen without passing the flash limit in [`Gfx::end_frame`].

mod atlas;
mod batch;
mod coverage;
mod flash_filter;
mod flash_limit;
mod governor;
mod layer;
mod lettering;
mod offscreen;
mod opengl;
mod pack_fonts;
mod paint;
#[cfg(not(target_arch = "wasm32"))]
mod paper;
#[cfg(test)]
mod proofreading;
mod queue;
mod raster;
mod savings;
mod shapes;
mod sprite;
mod svg;
mod text;
mod transcript;
mod view;

use macroquad::prelude::{Affine2, Rect, Vec2, get_time, set_default_camera};

use crate::platform::clock;
pub use layer::BackdropLayer;
#[cfg(not(target_arch = "wasm32"))]
pub use lettering::{BOLD, CAP_HEIGHT, Lettering};
pub use paint::{INK, Paint, mix, rgb};
#[cfg(not(target_arch = "wasm32"))]
pub use paper::skia;
#[cfg(test)]
pub use proofreading::Line;
pub use shapes::Rib;
pub use sprite::{Sheet, Sprite};
pub use svg::{ArtError, Svg};
pub use text::TextStyle;
pub use transcript::{Entry, Handle, Phrase, Role};
pub use view::{VIEW, View};

/// Scales about the origin, then turns clockwise by `angle` radians, then moves to `at`.
pub fn placed(at: Vec2, angle: f32, scale: f32) -> Affine2 {
    Affine2::from_scale_angle_translation(Vec2::splat(scale), angle, at)
}

/// What the enclosing scopes apply to everything drawn.
#[derive(Clone, Copy)]
struct Scope {
    /// From the caller's coordinates to pixels of the view.
    to_pixels: Affine2,
    alpha: f32,
    additive: bool,
    /// The row of pixels below which layers are left out.
    horizon: f32,
}

impl Scope {
    fn of(to_pixels: Affine2) -> Self {
        Self { to_pixels, alpha: 1.0, additive: false, horizon: f32::INFINITY }
    }
}

/// The one place that draws. It needs an open window, unless it is on paper.
pub struct Gfx {
    view: View,
    scope: Scope,
    /// A clockwise convex outline, in pixels, that sprites are cut to; empty for none.
    clip: Vec<Vec2>,
    batch: batch::Batch,
    queue: queue::Queue,
    font: text::Font,
    flash_filter: flash_filter::FlashFilter,
    /// Whether that dimmed the last frame.
    was_dimmed: bool,
    savings: savings::Savings,
    /// Whether this frame has drawn outside the view.
    fills_window: bool,
    transcript: transcript::Transcript,
    /// The pictures worked on in this frame.
    painted: usize,
    /// What it draws on, if not the window.
    #[cfg(not(target_arch = "wasm32"))]
    paper: Option<paper::Paper>,
}

/// What a frame took.
#[derive(Default)]
pub struct Effort {
    /// To the screen, and to lowered scenery. The flash limit makes each once before, to a small picture.
    pub draw_calls: usize,
    /// Pictures, and glyphs.
    pub rasterised: usize,
    /// Whether the flash limit dimmed any of it.
    pub is_dimmed: bool,
    /// Whether its scenery was drawn at a lower resolution.
    pub is_lowered: bool,
}

impl Gfx {
    /// Starts drawing, with the text of `lettering.svg` as the font.
    pub fn new(lettering: &str) -> Result<Self, ArtError> {
        let view = View::of_window();
        let side = opengl::largest_texture().clamp(atlas::MAX_SIDE, atlas::LARGEST_PAGE);
        let queue = queue::Queue::new(view.scale(), side);
        Ok(Self { queue, ..Self::with(view, batch::Batch::new()?, lettering)? })
    }

    /// It needs no window. It can load art and measure it, but not show it.
    #[cfg(test)]
    pub fn without_window(lettering: &str) -> Result<Self, ArtError> {
        Self::with(View::fit(VIEW.size()), batch::Batch::default(), lettering)
    }

    /// The same, in a window of this many pixels.
    #[cfg(test)]
    pub fn as_if_in_window(size: Vec2, lettering: &str) -> Result<Self, ArtError> {
        Self::with(View::fit(size), batch::Batch::default(), lettering)
    }

    fn with(view: View, batch: batch::Batch, lettering: &str) -> Result<Self, ArtError> {
        let font = text::Font::new(lettering::Lettering::parse(lettering)?);
        Ok(Self {
            view,
            scope: Scope::of(view.to_pixels()),
            clip: Vec::new(),
            batch,
            queue: queue::Queue::new(view.scale(), atlas::MAX_SIDE),
            font,
            flash_filter: flash_filter::FlashFilter::new(),
            was_dimmed: false,
            savings: savings::Savings::default(),
            fills_window: false,
            transcript: transcript::Transcript::default(),
            painted: 0,
            #[cfg(not(target_arch = "wasm32"))]
            paper: None,
        })
    }

    /// Fits the view to the window. The frame starts as plain ink.
    pub fn begin_frame(&mut self) {
        self.begin_frame_in(View::of_window());
    }

    /// The same with a view that covers the window, and so may be cut off at its edges.
    #[cfg(all(feature = "workshop", not(target_arch = "wasm32")))]
    pub fn begin_frame_covering(&mut self) {
        self.begin_frame_in(View::covering_window());
    }

    fn begin_frame_in(&mut self, view: View) {
        if view != self.view {
            self.savings.governor.iter_mut().for_each(|own| *own = Default::default());
        }
        self.savings.begin_frame();
        (self.view, self.fills_window) = (view, false);
        self.transcript.entries.clear();
        self.scope.to_pixels = self.view.to_pixels();
        self.queue.follow_scale(self.view.scale(), get_time());
        self.queue.free_unused_layers(get_time());
        self.queue.make_pages(&mut self.font);
        (self.painted, self.font.fields_made) = (0, 0);
    }

    /// As it was when the frame began.
    pub fn view(&self) -> View {
        self.view
    }

    /// Lets the rest of the frame draw anywhere in the window. What has spilt out of the view so
    /// far is painted over.
    pub fn fill_window(&mut self) {
        self.fills_window = true;
        self.cover_the_bars();
    }

    fn cover_the_bars(&mut self) {
        let (all, size) = (self.view.window(), self.view.shown().size() / self.view.scale());
        for bar in [
            Rect { w: -all.x, ..all },
            Rect { x: size.x, w: all.right() - size.x, ..all },
            Rect { h: -all.y, ..all },
            Rect { y: size.y, h: all.bottom() - size.y, ..all },
        ] {
            self.wash(bar, INK, INK);
        }
    }

    /// Sends the frame to the GPU, dimmed wherever it would flash too often.
    pub fn end_frame(&mut self) -> Effort {
        self.end_frame_at(clock::seconds())
    }

    /// Like [`Self::end_frame`], for a film, whose frame will be seen at `seconds` into it.
    pub fn end_frame_at(&mut self, seconds: f64) -> Effort {
        self.was_dimmed =
            self.flash_filter.present(&mut self.batch, &self.view, self.fills_window, seconds);
        let draw_calls = self.batch.end() + self.savings.draw_calls;
        set_default_camera();
        let (is_dimmed, is_lowered) = (self.was_dimmed, self.savings.is_lowered);
        Effort {
            draw_calls,
            rasterised: self.painted + self.font.fields_made,
            is_dimmed,
            is_lowered,
        }
    }

    /// Queues all art again, once a browser has lost the textures. Call it between frames.
    #[cfg(target_arch = "wasm32")]
    pub fn forget_textures(&mut self) {
        self.queue.forget_pixels();
        self.font.forget_borrowed_fields();
        self.flash_filter.forget_sample();
        self.savings.forget_textures();
    }

    /// Draws nothing, in every way that it can. Drivers compile each way at its first use.
    pub fn rehearse(&mut self) {
        self.batch.rehearse();
    }

    /// Works on queued art for about `seconds`, always making some progress.
    pub fn rasterise(&mut self, seconds: f64) {
        self.rasterise_until(seconds, |_| false);
    }

    /// Like [`Self::rasterise`], but stops early once there is `enough`.
    pub fn rasterise_until(&mut self, seconds: f64, enough: impl Fn(&Self) -> bool) {
        let deadline = clock::seconds() + seconds;
        loop {
            let painted = self.queue.work(deadline);
            self.painted += painted;
            if !(painted > 0 || self.font.step()) || clock::seconds() >= deadline || enough(self) {
                return;
            }
        }
    }

    /// How much of the art asked for can be drawn, from 0 to exactly 1. Redoing art at a new
    /// scale does not lower it, since the old pixels still draw.
    pub fn progress(&self) -> f32 {
        self.queue.progress().min(if self.font.is_ready() { 1.0 } else { 0.99 })
    }

    /// Draws with `transform` applied first, inside any enclosing transform.
    pub fn transformed<R>(&mut self, transform: Affine2, draw: impl FnOnce(&mut Self) -> R) -> R {
        self.scoped(Scope { to_pixels: self.scope.to_pixels * transform, ..self.scope }, draw)
    }

    /// Draws shifted by `offset`.
    pub fn moved<R>(&mut self, offset: Vec2, draw: impl FnOnce(&mut Self) -> R) -> R {
        self.transformed(Affine2::from_translation(offset), draw)
    }

    /// Draws with every opacity multiplied by `alpha`.
    pub fn faded<R>(&mut self, alpha: f32, draw: impl FnOnce(&mut Self) -> R) -> R {
        self.scoped(Scope { alpha: self.scope.alpha * alpha.clamp(0.0, 1.0), ..self.scope }, draw)
    }

    /// Draws as light, which adds to what is behind it.
    pub fn additive<R>(&mut self, draw: impl FnOnce(&mut Self) -> R) -> R {
        self.scoped(Scope { additive: true, ..self.scope }, draw)
    }

    /// Draws with sprites (only) cut to a convex `outline`, in place of any enclosing one. The cut
    /// is not anti-aliased: hide it under a frame.
    pub fn clipped<R>(&mut self, outline: &[Vec2], draw: impl FnOnce(&mut Self) -> R) -> R {
        let mut clip: Vec<Vec2> = outline.iter().map(|&point| self.pixel(point)).collect();
        if shapes::winding(clip.iter().copied()) < 0.0 {
            clip.reverse();
        }
        let outer = std::mem::replace(&mut self.clip, clip);
        let result = draw(self);
        self.clip = outer;
        result
    }

    fn scoped<R>(&mut self, scope: Scope, draw: impl FnOnce(&mut Self) -> R) -> R {
        let outer = std::mem::replace(&mut self.scope, scope);
        let result = draw(self);
        self.scope = outer;
        result
    }

    fn pixel(&self, point: Vec2) -> Vec2 {
        self.scope.to_pixels.transform_point2(point)
    }

    /// Pixels to a unit of the current scope, averaged over both axes.
    fn pixels_per_unit(&self) -> f32 {
        self.scope.to_pixels.matrix2.determinant().abs().sqrt()
    }
}
