//! The page checks for WebGL before it loads the game, so only crashes are left to report.

use super::NoWindow;
use crate::platform::page::{self, Topic};

/// Calls `run_window`, which returns at once: the browser drives the frames from then on.
pub(crate) fn open(run_window: impl FnOnce()) -> Result<(), NoWindow> {
    run_window();
    Ok(())
}

/// Replaces the panic hook that miniquad sets as it starts, which loses the message.
pub(crate) fn opened() {
    std::panic::set_hook(Box::new(|info| page::send(Topic::Crash, &info.to_string())));
}
