//! Which frames to save as pictures, from `FLASHGUARD_FILM`: a folder, then frames such as `90` or
//! `300-420/6`, all separated by commas. A page has no such variable, and so films nothing.

use std::collections::BTreeSet;
use std::path::PathBuf;

const VARIABLE: &str = "FLASHGUARD_FILM";

pub struct Film {
    folder: PathBuf,
    frames: BTreeSet<u32>,
    /// Frames are counted without those spent loading.
    now: u32,
}

impl Film {
    pub fn asked_for() -> Result<Option<Self>, String> {
        let Ok(text) = std::env::var(VARIABLE) else { return Ok(None) };
        let film =
            Self::parse(&text).ok_or(format!("{VARIABLE} must look like `DIR,90,300-420/6`"))?;
        std::fs::create_dir_all(&film.folder).map_err(|error| format!("{VARIABLE}: {error}"))?;
        #[cfg(not(target_arch = "wasm32"))]
        for frame in &film.frames {
            let is_a_picture = |bytes: &[u8]| bytes.starts_with(b"\x89PNG");
            super::files::check_writable(&film.file(*frame), "a PNG picture", is_a_picture)
                .map_err(|error| format!("{VARIABLE}: {error}"))?;
        }
        Ok(Some(film))
    }

    fn parse(text: &str) -> Option<Self> {
        let (folder, spans) = text.split_once(',')?;
        let mut frames = BTreeSet::new();
        for span in spans.split(',') {
            let (span, step) = span.split_once('/').unwrap_or((span, "1"));
            let (first, last) = span.split_once('-').unwrap_or((span, span));
            let [first, last, step] = [first, last, step].map(|digits| digits.parse::<u16>().ok());
            frames.extend((first?..=last?).step_by(step?.max(1).into()).map(u32::from));
        }
        Some(Self { folder: folder.into(), frames, now: 0 })
    }

    fn file(&self, frame: u32) -> PathBuf {
        self.folder.join(format!("{frame:05}.png"))
    }

    /// Counts one frame, and gives the file for it if it is wanted.
    pub fn advance(&mut self) -> Option<PathBuf> {
        self.now += 1;
        self.frames.contains(&self.now).then(|| self.file(self.now))
    }

    pub fn is_done(&self) -> bool {
        self.frames.last().is_none_or(|&last| last <= self.now)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn frames_are_single_or_in_spans_with_a_step() {
        assert_eq!(Film::parse("out,9,1-2,20-30/5").unwrap().frames, [1, 2, 9, 20, 25, 30].into());
        assert!(["out", "out,", "out,1-x"].iter().all(|text| Film::parse(text).is_none()));
    }
}
