//! Finds a sound device that is plugged in late, or again.
//!
//! kira follows a change of device, but gives up for good if for a moment there is none. So a speaker
//! that has stopped mixing is let go, and another is looked for.

use std::thread::JoinHandle;

use kira::DefaultBackend;
use kira::backend::Backend;

use super::Speaker;

/// The seconds from one look to the next. kira's own change of device takes less.
const PERIOD: f64 = 2.0;

pub(crate) struct Finder<B: Backend = DefaultBackend> {
    open: fn() -> Option<Speaker<B>>,
    /// Opening a device can take many frames.
    search: Option<JoinHandle<Option<Speaker<B>>>>,
    next_look: f64,
}

impl Finder {
    pub(crate) fn new() -> Self {
        Self::by(Speaker::open)
    }
}

impl<B: Backend + Send + 'static> Finder<B> {
    pub(super) fn by(open: fn() -> Option<Speaker<B>>) -> Self {
        Self { open, search: None, next_look: 0.0 }
    }

    /// Returns whether `speaker` is now a new one. Clips outlast a speaker; voices and streams do not.
    pub(crate) fn tend(&mut self, speaker: &mut Option<Speaker<B>>, seconds: f64) -> bool {
        // The wall clock can be set back.
        let is_due = !(self.next_look - PERIOD..self.next_look).contains(&seconds);
        if let Some(search) = self.search.take_if(|search| search.is_finished()) {
            (*speaker, self.next_look) = (search.join().ok().flatten(), seconds + PERIOD);
            return speaker.is_some();
        }
        if is_due && self.search.is_none() {
            self.next_look = seconds + PERIOD;
            if !speaker.as_ref().is_some_and(Speaker::has_mixed) {
                *speaker = None;
                self.search = std::thread::Builder::new().spawn(self.open).ok();
            }
        }
        false
    }
}

#[cfg(test)]
impl<B: Backend> Finder<B> {
    pub(super) fn wait(&self) {
        while self.search.as_ref().is_some_and(|search| !search.is_finished()) {
            std::thread::yield_now();
        }
    }
}
