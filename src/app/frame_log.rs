//! What each frame cost, as JSON lines in the file that `FLASHGUARD_FRAMES` names, if it is set.

use serde_json::json;

use super::gfx::Effort;
use crate::platform::clock;
use crate::platform::line_log::LineLog;
use crate::platform::status::ScreenStatus;

pub struct FrameLog(LineLog);

impl FrameLog {
    pub fn open() -> Self {
        Self(LineLog::named_by("FLASHGUARD_FRAMES"))
    }

    pub fn note(&mut self, status: &ScreenStatus, effort: &Effort, lacks_sounds: bool) {
        self.0.append(|| {
            let frame = json!({
                "at": clock::seconds(),
                "screen": status.screen,
                "tick": status.tick,
                "summary": status.summary,
                "draw_calls": effort.draw_calls,
                "rasterised": effort.rasterised,
                "dimmed": effort.is_dimmed,
                "lowered": effort.is_lowered,
                "lacks_sounds": lacks_sounds,
            });
            frame.to_string()
        });
    }
}
