//! The system's monotonic clock.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

/// Seconds since some fixed moment. It never runs backwards.
pub(crate) fn seconds() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64()
}

pub(super) fn rest_until(moment: f64) {
    if let Ok(rest) = Duration::try_from_secs_f64(moment - seconds()) {
        std::thread::sleep(rest);
    }
}

/// Puts off the next frame by this many seconds.
pub(crate) fn rest(seconds: f64) {
    std::thread::sleep(Duration::from_secs_f64(seconds));
}
