//! The few things that the game asks of OpenGL which macroquad has no call for.
#![expect(unsafe_code, reason = "macroquad lends its context only through an unsafe function")]

use macroquad::miniquad::{PassAction, gl};
use macroquad::prelude::Color;
use macroquad::window::get_internal_gl;

/// The longest side that a texture may have, in pixels. The window must be open.
pub fn largest_texture() -> i32 {
    let mut side = 0;
    // SAFETY: this query writes one integer.
    unsafe { gl::glGetIntegerv(gl::GL_MAX_TEXTURE_SIZE, &raw mut side) };
    side
}

/// Fills the window. macroquad's own call clears the depth buffer too, which the game never uses, and
/// which under software GL takes longer than the colours.
pub fn clear(colour: Color) {
    let color = Some((colour.r, colour.g, colour.b, colour.a));
    // SAFETY: the context is given back before anything else of macroquad's is called.
    let context = unsafe { get_internal_gl() }.quad_context;
    context.begin_default_pass(PassAction::Clear { color, depth: None, stencil: None });
    context.end_render_pass();
}

/// Waits until all that has been sent is drawn. Mesa's software driver takes another buffer for each
/// pass that overlaps the last, and one that is seldom needed keeps its textures alive meanwhile:
/// that can be a fight's whole page, for as long as the game runs.
pub fn finish() {
    #[cfg(target_os = "linux")]
    // SAFETY: the call has no arguments, and changes no state.
    unsafe {
        gl::glFinish();
    }
}
