//! Whether the player has asked their system for less motion on screen.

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
