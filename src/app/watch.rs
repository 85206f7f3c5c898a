//! Watches a content folder, and loads it again, off the frame's thread, whenever a file changes.
//!
//! It polls instead of using file notifications, so it works alike with every editor and on shared
//! drives.

use std::path::Path;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use crate::content::Content;
use crate::lint;
use crate::platform::files::{read_content_folder, stamps};

/// From one poll to the next.
const PERIOD: Duration = Duration::from_millis(120);

pub struct Watch(Receiver<Result<Content, String>>);

fn load(folder: &Path) -> Result<Content, String> {
    let files = read_content_folder(folder).map_err(|error| error.to_string())?;
    lint::load_folder(files).map_err(|problems| problems.summary())
}

impl Watch {
    pub fn new(folder: &Path) -> Self {
        let ((sender, receiver), folder) = (channel(), folder.to_owned());
        let mut known = stamps(&folder);
        std::thread::spawn(move || {
            loop {
                std::thread::sleep(PERIOD);
                let now = stamps(&folder);
                // A file that changed again as it was read may have been half written.
                let loaded =
                    (now != known).then(|| load(&folder)).filter(|_| stamps(&folder) == now);
                if let Some(loaded) = loaded {
                    known = now;
                    if sender.send(loaded).is_err() {
                        return;
                    }
                }
            }
        });
        Self(receiver)
    }

    /// What the folder has become since the last call, or in one line what is wrong with it.
    pub fn news(&self) -> Option<Result<Content, String>> {
        self.0.try_iter().last()
    }
}
