//! A file or pipe that an environment variable names, for other programs to follow.
//!
//! A page has no variables, and so has no such log.

use std::fs::File;
use std::io::Write;

pub(crate) struct LineLog(Option<File>);

impl LineLog {
    pub(crate) fn named_by(variable: &str) -> Self {
        let path = std::env::var_os(variable).filter(|path| !path.is_empty());
        Self(path.and_then(|path| {
            let file = File::options().create(true).append(true).open(&path);
            let warn = |error: &_| eprintln!("warning: {variable}={}: {error}", path.display());
            file.inspect_err(warn).ok()
        }))
    }

    /// `line` is called only if there is a log.
    pub(crate) fn append(&mut self, line: impl Fn() -> String) {
        // A reader that has gone away is no reason to stop the game.
        self.0.take_if(|file| file.write_all((line() + "\n").as_bytes()).is_err());
    }
}
