//! Hands each status to the page, which keeps it as `flashguard.status` and speaks its summary.

use crate::platform::page::{self, Topic};

pub(super) struct StatusSink;

impl StatusSink {
    pub(super) fn open() -> Self {
        Self
    }

    pub(super) fn send(&mut self, json: &str) {
        page::send(Topic::Status, json);
    }
}
