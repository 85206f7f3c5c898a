//! Sound through kira, which mixes on a thread of its own.

mod finder;
mod playout;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use kira::backend::Backend;
use kira::effect::Effect;
use kira::info::Info;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle, StaticSoundSettings};
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, DefaultBackend, Frame, Tween};

pub(crate) use finder::Finder;
pub(crate) use playout::Stream;

/// The level up to which the mix is left untouched. `web/audio.js` has the same curve.
const KNEE: f32 = 0.7;

pub(crate) struct Speaker<B: Backend = DefaultBackend> {
    /// Held because the sound stops when it is dropped.
    _manager: AudioManager<B>,
    clips: TrackHandle,
    streams: TrackHandle,
    pulse: Arc<AtomicBool>,
}

/// A sound that is ready to play.
pub(crate) struct AudioClip(StaticSoundData);
/// One playing of a clip. Dropping it lets the clip play to its end.
pub(crate) struct Voice(StaticSoundHandle);

impl Speaker {
    pub(crate) fn open() -> Option<Self> {
        // With no sound card ALSA writes eight lines to the terminal, unless it has somewhere else.
        #[cfg(target_os = "linux")]
        let _diverted = alsa::Output::local_error_handler();
        Self::with_backend()
    }
}

impl<B: Backend<Settings: Default>> Speaker<B> {
    fn with_backend() -> Option<Self> {
        let mut main_track_builder = MainTrackBuilder::new();
        let pulse = Arc::new(AtomicBool::new(true));
        main_track_builder.add_built_effect(Box::new(SoftCeiling));
        main_track_builder.add_built_effect(Box::new(Pulse(Arc::clone(&pulse))));
        let settings = AudioManagerSettings { main_track_builder, ..Default::default() };
        let mut manager = AudioManager::new(settings).ok()?;
        let clips = manager.add_sub_track(TrackBuilder::new()).ok()?;
        let streams = manager.add_sub_track(TrackBuilder::new()).ok()?;
        Some(Self { _manager: manager, clips, streams, pulse })
    }
}

impl<B: Backend> Speaker<B> {
    /// Whether the device has taken any sound since this was last asked.
    fn has_mixed(&self) -> bool {
        self.pulse.swap(false, Ordering::Relaxed)
    }

    /// Sets the factors for all clips and for all streams.
    pub(crate) fn set_gains(&mut self, clips: f32, streams: f32) {
        for (track, gain) in [(&mut self.clips, clips), (&mut self.streams, streams)] {
            let decibels = (20.0 * gain.log10()).max(Decibels::SILENCE.0);
            track.set_volume(Decibels(decibels), Tween::default());
        }
    }

    /// Starts an empty stream of `rate` frames a second.
    pub(crate) fn stream(&mut self, rate: u32) -> Option<Stream> {
        let (stream, playout) = playout::open(rate);
        self.streams.play(playout).ok().map(|()| stream)
    }

    /// Takes in left and right samples at `rate` frames a second.
    pub(crate) fn load(&mut self, frames: &[[f32; 2]], rate: u32) -> AudioClip {
        AudioClip(StaticSoundData {
            sample_rate: rate,
            frames: frames.iter().map(|&[left, right]| Frame::new(left, right)).collect(),
            settings: StaticSoundSettings::new(),
            slice: None,
        })
    }

    /// Starts `clip`, with `pan` from -1 (left) to 1, and `speed` as a factor.
    pub(crate) fn play(&mut self, clip: &AudioClip, pan: f32, speed: f32) -> Option<Voice> {
        let sound = clip.0.panning(pan).playback_rate(f64::from(speed));
        self.clips.play(sound).ok().map(Voice)
    }
}

impl Voice {
    pub(crate) fn stop(mut self, fade_seconds: f32) {
        self.0.stop(Tween { duration: Duration::from_secs_f32(fade_seconds), ..Tween::default() });
    }
}

/// Shows that the mixing goes on.
struct Pulse(Arc<AtomicBool>);

impl Effect for Pulse {
    fn process(&mut self, _frames: &mut [Frame], _seconds_a_frame: f64, _info: &Info) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// Rounds off whatever passes the knee, so that a pile of sounds does not crackle.
struct SoftCeiling;

impl Effect for SoftCeiling {
    fn process(&mut self, frames: &mut [Frame], _seconds_a_frame: f64, _info: &Info) {
        for sample in frames.iter_mut().flat_map(|frame| [&mut frame.left, &mut frame.right]) {
            let excess = (sample.abs() - KNEE) / (1.0 - KNEE);
            if excess > 0.0 {
                *sample = (KNEE + (1.0 - KNEE) * excess / (1.0 + excess)).copysign(*sample);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use kira::backend::Renderer;

    use super::*;

    const RATE: u32 = 1000;

    /// A sound card that mixes only when asked.
    struct Recorder(Option<Renderer>);

    impl Backend for Recorder {
        type Settings = ();
        type Error = ();

        fn setup((): (), _buffer_size: usize) -> Result<(Self, u32), ()> {
            Ok((Self(None), RATE))
        }

        fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
            self.0 = Some(renderer);
            Ok(())
        }
    }

    /// A speaker, and a second of steady 0.5 to play on it.
    fn speaker() -> (Speaker<Recorder>, AudioClip) {
        let mut speaker = Speaker::with_backend().unwrap();
        let clip = speaker.load(&[[0.5; 2]; RATE as usize], RATE);
        (speaker, clip)
    }

    /// The next fifth of a second, left and right in turn.
    fn record(speaker: &mut Speaker<Recorder>) -> [f32; 400] {
        let renderer = speaker._manager.backend_mut().0.as_mut().unwrap();
        let mut samples = [0.0; 400];
        renderer.on_start_processing();
        renderer.process(&mut samples, 2);
        samples
    }

    /// Left and right, a fifth of a second further on.
    fn listen(speaker: &mut Speaker<Recorder>) -> [f32; 2] {
        let [.., left, right] = record(speaker);
        [left, right]
    }

    #[test]
    fn a_stream_joins_its_pushes_and_fades_when_it_runs_dry_or_is_stopped() {
        let (mut speaker, _) = speaker();
        // At another rate than the device's, as in the game.
        let mut stream = speaker.stream(800).unwrap();
        (0..4).for_each(|_| stream.push(&[[0.5; 2]; 60]));
        let mut heard = record(&mut speaker).to_vec();
        assert!(heard[60..].iter().all(|level| (level - 0.5).abs() < 1e-4));
        assert!((79..=81).contains(&stream.queued()));
        heard.extend(record(&mut speaker));
        assert_eq!((heard[799], stream.queued()), (0.0, 0));
        stream.push(&[[0.5; 2]; 800]);
        heard.extend(record(&mut speaker));
        stream.stop(0.1);
        heard.extend(record(&mut speaker));
        assert_eq!([heard[1199], heard[1599]], [0.5, 0.0]);
        assert!(heard.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 0.03));
        listen(&mut speaker);
        assert_eq!(speaker.streams.num_sounds(), 0);
    }

    #[test]
    fn clips_and_streams_have_separate_gains() {
        let (mut speaker, clip) = speaker();
        speaker.play(&clip, 0.0, 1.0);
        let mut stream = speaker.stream(RATE).unwrap();
        stream.push(&[[0.1; 2]; RATE as usize]);
        for (clips, streams, expected) in [(0.5, 1.0, 0.35), (0.0, 0.5, 0.05), (1.0, 0.0, 0.5)] {
            speaker.set_gains(clips, streams);
            assert!((listen(&mut speaker)[0] - expected).abs() < 1e-3, "{clips}, {streams}");
        }
    }

    #[test]
    fn a_clip_plays_at_its_level_until_it_is_stopped() {
        let (mut speaker, clip) = speaker();
        let voice = speaker.play(&clip, 0.0, 1.0).unwrap();
        assert!(listen(&mut speaker).iter().all(|level| (level - 0.5).abs() < 1e-3));
        voice.stop(0.02);
        assert_eq!(listen(&mut speaker), [0.0; 2]);
    }

    #[test]
    fn a_device_is_found_when_it_is_plugged_in_late_and_again_after_it_was_pulled_out() {
        static IS_PLUGGED_IN: AtomicBool = AtomicBool::new(false);
        let open = || IS_PLUGGED_IN.load(Ordering::Relaxed).then(Speaker::with_backend)?;
        let (mut finder, mut own, mut seconds) = (Finder::by(open), None, 0.0);
        let (_, clip) = speaker();
        // For ten seconds. Returns how many speakers were found.
        let mut wait = |own: &mut Option<Speaker<Recorder>>, is_plugged_in| {
            IS_PLUGGED_IN.store(is_plugged_in, Ordering::Relaxed);
            let finds = |_: &u32| {
                own.iter_mut().filter(|_| is_plugged_in).for_each(|own| _ = record(own));
                seconds += 0.5;
                let is_new = finder.tend(own, seconds);
                finder.wait();
                is_new
            };
            (0..20).filter(finds).count()
        };
        for _ in 0..2 {
            assert_eq!((wait(&mut own, false), own.is_some()), (0, false));
            assert_eq!(wait(&mut own, true), 1);
            let own = own.as_mut().unwrap();
            own.play(&clip, 0.0, 1.0);
            assert!((listen(own)[0] - 0.5).abs() < 1e-3);
        }
    }

    #[test]
    fn a_negative_pan_leans_left() {
        let (mut speaker, clip) = speaker();
        speaker.play(&clip, -0.5, 1.0);
        let [left, right] = listen(&mut speaker);
        assert!(left > 1.5 * right && right > 0.0, "{left} and {right}");
    }

    #[test]
    fn five_loud_clips_at_once_stay_under_full_scale() {
        let (mut speaker, clip) = speaker();
        for _ in 0..5 {
            speaker.play(&clip, 0.0, 1.0);
        }
        // 2.5 is six headrooms past the knee, which leaves 0.7 + 0.3 * 6 / 7.
        assert!((listen(&mut speaker)[0] - 0.957).abs() < 1e-3);
    }
}
