//! What the system knows of the player: a wish for less motion on screen, and a touch screen.

/// The browser's `prefers-reduced-motion`, which the page passes on as one of its options.
#[cfg(target_arch = "wasm32")]
pub(crate) fn prefers_reduced_motion() -> bool {
    super::page::option("reduced-motion").is_some()
}

/// The desktop's window library does not report the preference.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn prefers_reduced_motion() -> bool {
    false
}

/// Whether a finger is the main pointer. The desktop's window library reports no touches.
pub(crate) fn has_a_touch_screen() -> bool {
    #[cfg(target_arch = "wasm32")]
    return super::page::option("touch-screen").is_some();
    #[cfg(not(target_arch = "wasm32"))]
    false
}
