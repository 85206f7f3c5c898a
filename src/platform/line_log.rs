//! A file or pipe that an environment variable names, for other programs to follow.
//!
//! A page has no variables, and so has no such log.

use std::fs::File;
use std::io::Write;

pub(crate) struct LineLog(Option<File>);

impl LineLog {
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn named_by(_variable: &str) -> Self {
        Self(None)
    }

    /// A file that holds anything but a log is left alone, and the game runs on after a warning.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn named_by(variable: &str) -> Self {
        let path = std::env::var_os(variable).filter(|path| !path.is_empty());
        Self(path.and_then(|path| {
            let file = super::files::open_to_append(path.as_ref(), "a log of the game's", is_log);
            let warn = |error: &_| eprintln!("warning: {variable}: {error}");
            file.inspect_err(warn).ok()
        }))
    }

    /// `line` is called only if there is a log.
    pub(crate) fn append(&mut self, line: impl Fn() -> String) {
        // A reader that has gone away is no reason to stop the game.
        self.0.take_if(|file| file.write_all((line() + "\n").as_bytes()).is_err());
    }
}

/// Every line of a log is a JSON object that names a screen.
#[cfg(not(target_arch = "wasm32"))]
fn is_log(bytes: &[u8]) -> bool {
    let first_line = bytes.split(|&byte| byte == b'\n').next().unwrap_or_default();
    serde_json::from_slice::<serde_json::Value>(first_line)
        .is_ok_and(|line| line["screen"].is_string())
}
