//! The page's `performance.now()`, which is finer than macroquad's clock and monotonic.

use crate::platform::page;

/// Seconds since some fixed moment. It never runs backwards.
pub(crate) fn seconds() -> f64 {
    page::flashguard_seconds()
}

/// A page cannot sleep, and need not: the browser paces its frames.
pub(super) fn rest_until(_moment: f64) {}

/// Puts off the next frame by this many seconds, or until the player touches something.
pub(crate) fn rest(seconds: f64) {
    page::flashguard_rest(seconds);
}
