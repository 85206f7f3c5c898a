//! What each desktop system needs that miniquad does not do. In a page, none of it does anything.

mod visibility;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

pub(crate) use visibility::Visibility;
#[cfg(target_os = "linux")]
pub(crate) use x11::{Keyboard, set_icon};

/// What the window is called to a window manager.
pub(crate) const WINDOW_CLASS: &str = "flashguard";

/// Lets the command line print to the terminal that the program was started from.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn join_the_terminal() {
    #[cfg(windows)]
    windows::join_the_terminal();
}

/// Call it once the window is open, on its thread.
#[cfg(not(target_arch = "wasm32"))]
pub(super) fn adopt_the_window() {
    #[cfg(windows)]
    windows::adopt_the_window();
}

/// Puts back whatever of the system's was changed for the window.
#[cfg(not(target_arch = "wasm32"))]
pub(super) fn restore_the_system() {
    #[cfg(windows)]
    windows::hold_off_sticky_keys(false);
}

/// Shows why the game cannot start, if there is no terminal to print that to.
#[cfg(not(target_arch = "wasm32"))]
pub(super) fn alert(_words: &str) {
    #[cfg(windows)]
    windows::alert(_words);
}

/// What was last dropped on the window, where miniquad does not deliver that.
#[cfg(not(target_arch = "wasm32"))]
pub(super) fn dropped() -> Option<std::path::PathBuf> {
    #[cfg(windows)]
    return windows::dropped();
    #[cfg(not(windows))]
    None
}

/// Whether the window has the focus though miniquad has said that it lost it. On macOS it says so
/// whenever the window moves, and never takes it back.
pub(crate) fn keeps_the_focus() -> bool {
    #[cfg(target_os = "macos")]
    #[expect(unsafe_code, reason = "AppKit is reached only by messages")]
    // SAFETY: both messages take nothing and return an object or nil, and the window's thread is the
    // main one.
    return unsafe {
        use objc2::runtime::AnyObject;
        let app: *mut AnyObject = objc2::msg_send![objc2::class!(NSApplication), sharedApplication];
        let window: *mut AnyObject = objc2::msg_send![app, keyWindow];
        !window.is_null()
    };
    #[cfg(not(target_os = "macos"))]
    false
}
