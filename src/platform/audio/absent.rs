//! No sound: the build left out the `audio` feature, so no speaker, clip, voice or stream has a value.

pub(crate) enum Speaker {}
pub(crate) enum AudioClip {}
pub(crate) enum Voice {}
pub(crate) enum Stream {}

/// It never finds a device.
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
        None
    }

    pub(crate) fn set_gains(&mut self, _clips: f32, _streams: f32) {
        match *self {}
    }

    pub(crate) fn stream(&mut self, _rate: u32) -> Option<Stream> {
        match *self {}
    }

    pub(crate) fn load(&mut self, _frames: &[[f32; 2]], _rate: u32) -> AudioClip {
        match *self {}
    }

    pub(crate) fn play(&mut self, _clip: &AudioClip, _pan: f32, _speed: f32) -> Option<Voice> {
        match *self {}
    }
}

impl Stream {
    pub(crate) fn queued(&self) -> usize {
        match *self {}
    }

    pub(crate) fn push(&mut self, _frames: &[[f32; 2]]) {
        match *self {}
    }

    pub(crate) fn stop(self, _fade_seconds: f32) {
        match self {}
    }
}

impl Voice {
    pub(crate) fn stop(self, _fade_seconds: f32) {
        match self {}
    }
}
