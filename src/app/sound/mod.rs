//! Sound effects, made from their recipes in the background and played by id; and the music.
//!
//! Playing an effect never synthesises. One that is not ready is skipped and moved to the front of
//! the queue, since a late sound is worse than none. With no sound device nothing is made at all.

mod music;
mod note;
mod oscillator;
mod reverb;
mod synthesis;
mod voices;

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::content::presentation::needs;
use crate::content::presentation::sound::Sound;
use crate::content::{Content, Document, Id};
use crate::platform::audio::{AudioClip, Finder, Speaker, Voice};
use crate::platform::clock;
use music::Jukebox;
pub(crate) use music::Music;
use oscillator::Noise;
use synthesis::Synthesis;
use voices::Voices;

/// Frames a second in every sound that is made. Little in them is above 16 kHz, and a fight's sounds
/// take a quarter less memory than at the usual rate. `web/audio.js` has the same number.
const SAMPLE_RATE: f32 = 32_000.0;
/// How far to one side a sound at the edge of the view is put. Further is tiring in headphones.
const WIDEST_PAN: f32 = 0.55;
/// Every effect but a warning is played at this share of its recipe's level. A fight piles up so many
/// that they would otherwise drown the music and the warnings, and distort.
const EFFECTS_LEVEL: f32 = 0.45;
/// Seconds over which a voice fades when it is cut for a newer one.
const CUT_FADE: f32 = 0.03;

/// The sound effects that are needed now, the music, and the device that plays them.
pub(crate) struct Sounds {
    speaker: Option<Speaker>,
    finder: Option<Finder>,
    /// For the effects and for the music.
    gains: (f32, f32),
    /// The last is next.
    waiting: Vec<Arc<Sound>>,
    making: Option<Synthesis>,
    ready: BTreeMap<Id<Sound>, (Arc<Sound>, AudioClip)>,
    voices: Voices<Voice>,
    variation: Noise,
    jukebox: Jukebox,
    is_hushed: bool,
}

impl Sounds {
    /// Opens the sound device, if there is one. Nothing is ready until [`Self::prepare`] has run.
    pub(crate) fn open(content: &Arc<Content>) -> Self {
        Self { finder: Some(Finder::new()), ..Self::on(Speaker::open(), content) }
    }

    pub(crate) fn on(speaker: Option<Speaker>, content: &Arc<Content>) -> Self {
        let mut sounds = Self {
            speaker,
            finder: None,
            gains: (1.0, 1.0),
            waiting: Vec::new(),
            making: None,
            ready: BTreeMap::new(),
            voices: Voices::default(),
            variation: Noise::new(0),
            jukebox: Jukebox::new(content),
            is_hushed: false,
        };
        sounds.keep_only(&needs::sounds(content, &Document::default()));
        sounds
    }

    /// Forgets all that was made from other content.
    pub(crate) fn take_up(&mut self, content: &Arc<Content>) {
        self.ready.clear();
        self.jukebox.content = Arc::clone(content);
        self.keep_only(&needs::sounds(content, &Document::default()));
    }

    /// Queues those of `wanted` that it lacks, and lets go of all others.
    pub(crate) fn keep_only(&mut self, wanted: &[Arc<Sound>]) {
        self.ready.retain(|id, _| wanted.iter().any(|sound| sound.id == *id));
        self.making = None;
        self.waiting =
            wanted.iter().filter(|sound| !self.ready.contains_key(&sound.id)).cloned().collect();
        // Shortest first, so that the menu's sounds are ready within a frame or two.
        self.waiting.sort_by_key(|sound| std::cmp::Reverse(synthesis::length(sound)));
    }

    /// Whether every effect that is wanted can be played, or there is nothing to play them on.
    pub(crate) fn is_ready(&self) -> bool {
        self.speaker.is_none() || (self.waiting.is_empty() && self.making.is_none())
    }

    pub(crate) fn has_a_device(&self) -> bool {
        self.speaker.is_some()
    }

    /// Takes up a sound device that has been plugged in.
    fn follow_the_device(&mut self) {
        let Some(finder) = &mut self.finder else { return };
        if finder.tend(&mut self.speaker, clock::seconds())
            && let Some(speaker) = &mut self.speaker
        {
            speaker.set_gains(self.gains.0, self.gains.1);
            (self.voices, self.jukebox) = (Voices::default(), Jukebox::new(&self.jukebox.content));
        }
    }

    /// Synthesises for about `seconds`, if anything is left to make. Call it every frame.
    pub(crate) fn prepare(&mut self, seconds: f64) {
        self.follow_the_device();
        let Some(speaker) = &mut self.speaker else { return };
        let deadline = clock::seconds() + seconds;
        while clock::seconds() < deadline {
            let next = || self.waiting.pop().map(Synthesis::new);
            let Some(mut synthesis) = self.making.take().or_else(next) else { return };
            let sound = Arc::clone(synthesis.sound());
            match synthesis.step() {
                Some(frames) => {
                    let clip = speaker.load(&as_played(&sound, frames), SAMPLE_RATE as u32);
                    self.ready.insert(sound.id.clone(), (sound, clip));
                }
                None => self.making = Some(synthesis),
            }
        }
    }

    /// Keeps the piece for `cue` playing, after a cross-fade if it is another. Call it every frame.
    pub(crate) fn music(&mut self, cue: Music) {
        if let Some(speaker) = &mut self.speaker {
            self.jukebox.play(if self.gains.1 > 0.0 { &cue } else { &Music::Silence }, speaker);
        }
    }

    /// Each is from 0 to 1, and takes effect at once. No music is made at a volume of 0.
    pub(crate) fn set_volumes(&mut self, effects: f32, music: f32) {
        self.gains = (gain(effects), gain(music));
        if let Some(speaker) = &mut self.speaker {
            speaker.set_gains(self.gains.0, self.gains.1);
        }
    }

    /// Runs `skip` with sound effects muted.
    pub(crate) fn hushed<R>(&mut self, skip: impl FnOnce(&mut Self) -> R) -> R {
        let was_hushed = std::mem::replace(&mut self.is_hushed, true);
        let result = skip(self);
        self.is_hushed = was_hushed;
        result
    }

    /// Plays a sound in the centre.
    pub(crate) fn play(&mut self, id: &str) {
        self.play_at(id, 0.0);
    }

    /// Plays a sound that comes from `side`: -1 is the view's left edge and 1 its right.
    pub(crate) fn play_at(&mut self, id: &str, side: f32) {
        let Some(speaker) = self.speaker.as_mut().filter(|_| !self.is_hushed) else { return };
        let Some((sound, clip)) = self.ready.get(id) else {
            self.waiting.sort_by_key(|sound| &*sound.id == id);
            return;
        };
        let now = clock::seconds();
        if self.voices.has_just_started(id, now) {
            return;
        }
        if let Some(oldest) = self.voices.make_room(id, sound.voices, now) {
            oldest.stop(CUT_FADE);
        }
        let speed = (sound.vary * self.variation.sample() / 12.0).exp2();
        if let Some(voice) = speaker.play(clip, side.clamp(-1.0, 1.0) * WIDEST_PAN, speed) {
            let seconds = synthesis::length(sound) as f32 / SAMPLE_RATE / speed;
            self.voices.add(sound.id.clone(), voice, now..now + f64::from(seconds));
        }
    }
}

fn as_played(sound: &Sound, frames: &[[f32; 2]]) -> Vec<[f32; 2]> {
    let level = if sound.id.starts_with("warn-") { 1.0 } else { EFFECTS_LEVEL };
    frames.iter().map(|frame| frame.map(|sample| sample * level)).collect()
}

/// Squared, so that equal steps of a slider sound about equal.
fn gain(volume: f32) -> f32 {
    if volume > 0.0 { volume.min(1.0).powi(2) } else { 0.0 }
}

#[cfg(test)]
mod tests {
    #[test]
    fn any_volume_gives_a_gain_from_0_to_1() {
        assert_eq!([-1.0, f32::NAN, 0.5, 1.0, 7.0].map(super::gain), [0.0, 0.0, 0.25, 1.0, 1.0]);
    }
}
