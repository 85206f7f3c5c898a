//! Appends each status as a line to the file or pipe that `FLASHGUARD_STATUS` names, if it is set.

use crate::platform::line_log::LineLog;

pub(super) struct StatusSink(LineLog);

impl StatusSink {
    pub(super) fn open() -> Self {
        Self(LineLog::named_by("FLASHGUARD_STATUS"))
    }

    pub(super) fn send(&mut self, json: &str) {
        self.0.append(|| json.to_owned());
    }
}
