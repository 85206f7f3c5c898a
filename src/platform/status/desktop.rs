//! Appends each status as a line to the file or pipe that `FLASHGUARD_STATUS` names, if it is set.

use std::fs::File;
use std::io::Write;

const VARIABLE: &str = "FLASHGUARD_STATUS";

pub(super) struct Driver(Option<File>);

impl Driver {
    pub(super) fn open() -> Self {
        let path = std::env::var_os(VARIABLE).filter(|path| !path.is_empty());
        Self(path.and_then(|path| {
            let file = File::options().create(true).append(true).open(&path);
            let warn = |error: &_| eprintln!("warning: {VARIABLE}={}: {error}", path.display());
            file.inspect_err(warn).ok()
        }))
    }

    pub(super) fn send(&mut self, json: &str) {
        // A reader that has gone away is no reason to stop the game.
        self.0.take_if(|file| file.write_all(format!("{json}\n").as_bytes()).is_err());
    }
}
