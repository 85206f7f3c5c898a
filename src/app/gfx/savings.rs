//! Two ways for a frame to cost less: scenery at a lower resolution, and a picture that is shown again.

use macroquad::prelude::set_default_camera;

use super::governor::Governor;
use super::offscreen::Offscreen;
use super::{Effort, Gfx, View};

/// Lowered scenery has a pixel for each square of this side.
const COARSENESS: u32 = 2;

#[derive(Default)]
pub(super) struct Savings {
    /// With none, the scenery is never lowered.
    pub governor: Option<Governor>,
    scenery: Offscreen,
    /// Whether this frame has scenery that could be lowered, and whether it is.
    has_scenery: bool,
    pub is_lowered: bool,
    /// The draw calls that this frame has made to its scenery.
    pub draw_calls: usize,
    held: Offscreen,
}

impl Savings {
    pub fn begin_frame(&mut self) {
        if !self.is_lowered {
            self.scenery = Offscreen::default();
        }
        (self.has_scenery, self.is_lowered, self.draw_calls) = (false, false, 0);
        self.held = Offscreen::default();
    }

    #[cfg(target_arch = "wasm32")]
    pub fn forget_textures(&mut self) {
        (self.scenery, self.held) = Default::default();
    }
}

impl Gfx {
    /// Whether the scenery's resolution may be lowered when frames run late.
    pub fn allow_lowering(&mut self, is_allowed: bool) {
        self.savings.governor =
            is_allowed.then(|| self.savings.governor.take().unwrap_or_default());
    }

    /// Takes in how long the last frame took.
    pub fn note_frame(&mut self, seconds: f32) {
        let is_telling = std::mem::take(&mut self.savings.has_scenery) && self.painted == 0;
        if let Some(governor) = self.savings.governor.as_mut().filter(|_| is_telling) {
            governor.note(seconds);
        }
    }

    /// Draws what may be shown at a lower resolution. It can be only if it is the first of its frame.
    pub fn scenery(&mut self, draw: impl FnOnce(&mut Self)) {
        let Savings { governor, has_scenery, is_lowered, .. } = &mut self.savings;
        *has_scenery = self.batch.is_empty();
        let lowers = *has_scenery && governor.as_ref().is_some_and(Governor::is_lowered);
        *is_lowered |= lowers;
        draw(self);
        if lowers {
            let size = self.view.shown().size().as_uvec2() / COARSENESS;
            self.savings.scenery.draw(&self.batch, &self.view, size);
            self.savings.draw_calls = self.batch.end();
            self.savings.scenery.paste(&mut self.batch, &self.view);
        }
    }

    /// Whether the next frame would be drawn just as the last was, given the same things to draw.
    pub fn is_settled(&self) -> bool {
        self.view == View::of_window() && self.painted == 0 && !self.was_dimmed
    }

    /// Keeps all that this frame has drawn, for [`Self::repeat_frame`]. Call it just before the frame's end.
    pub fn hold_frame(&mut self) {
        let window = self.view.with_surroundings();
        if !self.fills_window {
            self.cover_the_bars();
        }
        self.savings.held.draw(&self.batch, &window, window.shown().size().as_uvec2());
    }

    /// Shows the frame that was held, in place of a whole frame. With none, it does nothing.
    pub fn repeat_frame(&mut self) -> Option<Effort> {
        let window = self.view.with_surroundings();
        self.savings.held.paste(&mut self.batch, &window).then(|| {
            macroquad::prelude::set_camera(&window);
            self.batch.submit();
            set_default_camera();
            Effort { draw_calls: self.batch.end(), ..Effort::default() }
        })
    }
}
