//! Sound through WebAudio. Browsers keep it silent until the first key, click or touch.

use crate::platform::page;

pub(crate) struct Speaker(());
/// A sound that is ready to play.
pub(crate) struct AudioClip(u32);
/// One playing of a clip. Dropping it lets the clip play to its end.
pub(crate) struct Voice(u32);
/// Sound that plays as it is pushed. If it runs dry it fades, and comes back with the next push.
pub(crate) struct Stream(u32);

/// The browser follows the devices by itself.
pub(crate) struct Finder;

impl Finder {
    pub(crate) fn new() -> Self {
        Self
    }

    pub(crate) fn tend(&mut self, _speaker: &mut Option<Speaker>, _seconds: f64) -> bool {
        false
    }
}

impl Speaker {
    pub(crate) fn open() -> Option<Self> {
        page::flashguard_audio_open().then_some(Self(()))
    }

    /// Sets the factors for all clips and for all streams.
    pub(crate) fn set_gains(&mut self, clips: f32, streams: f32) {
        page::flashguard_audio_gains(clips, streams);
    }

    /// There is none before the first gesture, or while the page is hidden. The page's own rate is
    /// the only one that it can join blocks at.
    pub(crate) fn stream(&mut self, _rate: u32) -> Option<Stream> {
        let stream = page::flashguard_stream_open();
        (stream != 0).then_some(Stream(stream))
    }

    /// Takes in left and right samples at `rate` frames a second.
    pub(crate) fn load(&mut self, frames: &[[f32; 2]], rate: u32) -> AudioClip {
        AudioClip(page::load_clip(frames, rate))
    }

    /// Starts `clip`, with `pan` from -1 (left) to 1, and `speed` as a factor.
    pub(crate) fn play(&mut self, clip: &AudioClip, pan: f32, speed: f32) -> Option<Voice> {
        let voice = page::flashguard_audio_play(clip.0, pan, speed);
        (voice != 0).then_some(Voice(voice))
    }
}

impl Stream {
    /// The frames that have been pushed and not yet played.
    pub(crate) fn queued(&self) -> usize {
        page::flashguard_stream_queued(self.0)
    }

    pub(crate) fn push(&mut self, frames: &[[f32; 2]]) {
        page::push_to_stream(self.0, frames);
    }

    pub(crate) fn stop(self, fade_seconds: f32) {
        page::flashguard_stream_stop(self.0, fade_seconds);
    }
}

impl Voice {
    pub(crate) fn stop(self, fade_seconds: f32) {
        page::flashguard_audio_stop(self.0, fade_seconds);
    }
}

impl Drop for AudioClip {
    fn drop(&mut self) {
        page::flashguard_audio_forget(self.0);
    }
}
