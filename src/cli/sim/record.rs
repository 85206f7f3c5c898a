//! The file that `--record` names, for `sim` and `prove`.

use std::path::Path;

use crate::cli::Failure;
use crate::platform::files;
use crate::replay::{Replay, ReplayFault};

const KIND: &str = "a replay";

/// A path where a replay may be written.
pub(in crate::cli) struct ReplayFile<'a>(&'a Path);

impl<'a> ReplayFile<'a> {
    /// Call it before any long work, so that a wrong name costs no time.
    pub fn checked(path: &'a Path) -> Result<Self, Failure> {
        files::check_writable(path, KIND, is_replay).map_err(Failure::unusable)?;
        Ok(Self(path))
    }

    pub fn write(&self, replay: &Replay) -> Result<(), Failure> {
        files::replace(self.0, &replay.to_bytes(), KIND, is_replay).map_err(Failure::unusable)
    }
}

/// One that is damaged, or from a later release, is a replay too.
fn is_replay(bytes: &[u8]) -> bool {
    !matches!(Replay::from_bytes(bytes), Err(ReplayFault::NotAReplay))
}
