//! miniquad panics when it cannot reach a display or get OpenGL, and offers no way to ask first.
//! So a panic before the window is open is caught and explained; any later one is left alone.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};

use super::NoWindow;
use crate::platform::desktop;

static OPENED: AtomicBool = AtomicBool::new(false);

/// Calls `run_window`, which opens the window and returns when it is closed.
pub(crate) fn open(run_window: impl FnOnce()) -> Result<(), NoWindow> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if OPENED.load(Ordering::Relaxed) {
            desktop::restore_the_system();
            usual_hook(info);
        }
    }));
    let ending = panic::catch_unwind(AssertUnwindSafe(run_window));
    desktop::restore_the_system();
    let Err(payload) = ending else { return Ok(()) };
    if OPENED.load(Ordering::Relaxed) {
        panic::resume_unwind(payload);
    }
    let formatted = payload.downcast_ref::<String>().map(String::as_str);
    let message = formatted.or(payload.downcast_ref::<&str>().copied()).unwrap_or_default();
    let failure = NoWindow(explain(message, &std::env::var("DISPLAY").unwrap_or_default()));
    desktop::alert(&failure.to_string());
    Err(failure)
}

/// Marks the window as open: from here on a panic is a bug, and is reported as one.
pub(crate) fn opened() {
    OPENED.store(true, Ordering::Relaxed);
    desktop::adopt_the_window();
}

/// Puts miniquad's `panic_message` in a player's words.
fn explain(panic_message: &str, x_display: &str) -> String {
    let cause = panic_message.lines().next().unwrap_or_default();
    if !cause.contains("XOpenDisplay") {
        format!("the window system or OpenGL is missing or too old ({cause})")
    } else if x_display.is_empty() {
        "there is no display (DISPLAY is not set)".to_owned()
    } else {
        format!("no X server answers at DISPLAY={x_display}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_cause_is_named_in_one_line() {
        assert!(explain("XOpenDisplay() failed!", "").contains("DISPLAY is not set"));
        assert!(explain("XOpenDisplay() failed!", ":7").ends_with("DISPLAY=:7"));
        assert!(explain("no libXi.so\nbacktrace", ":0").ends_with("too old (no libXi.so)"));
    }
}
