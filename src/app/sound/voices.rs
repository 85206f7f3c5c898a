//! Keeps count of what is ringing, so that a flurry of sounds stays clear and cheap.

use std::ops::Range;

use derive_where::derive_where;

use crate::content::Id;
use crate::content::presentation::sound::Sound;

const MOST_VOICES: usize = 24;
/// In seconds. Two copies of a sound this close are heard as one, only louder and hollow.
const SAME_MOMENT: f64 = 0.025;

struct Ringing<V> {
    id: Id<Sound>,
    voice: V,
    /// In seconds on the wall clock.
    during: Range<f64>,
}

/// The voices that are ringing, oldest first.
#[derive_where(Default)]
pub(super) struct Voices<V>(Vec<Ringing<V>>);

impl<V> Voices<V> {
    pub(super) fn has_just_started(&self, id: &str, now: f64) -> bool {
        self.0.iter().any(|ringing| &*ringing.id == id && now < ringing.during.start + SAME_MOMENT)
    }

    /// Gives up the voice that must stop, if any, before one more `id` starts: its oldest once it
    /// has `most` ringing, or else the oldest of all once there are too many.
    pub(super) fn make_room(&mut self, id: &str, most: usize, now: f64) -> Option<V> {
        self.0.retain(|ringing| now < ringing.during.end);
        let is_same = |ringing: &Ringing<V>| &*ringing.id == id;
        let place = if self.0.iter().filter(|ringing| is_same(ringing)).count() >= most {
            self.0.iter().position(is_same)
        } else {
            (self.0.len() >= MOST_VOICES).then_some(0)
        };
        place.map(|place| self.0.remove(place).voice)
    }

    pub(super) fn add(&mut self, id: Id<Sound>, voice: V, during: Range<f64>) {
        self.0.push(Ringing { id, voice, during });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Voices numbered from 0 that all ring from second 0 to second 1.
    fn ringing(ids: &[&str]) -> Voices<usize> {
        let mut voices = Voices::default();
        ids.iter().enumerate().for_each(|(voice, &id)| voices.add(id.into(), voice, 0.0..1.0));
        voices
    }

    #[test]
    fn a_sound_at_its_limit_gives_up_its_own_oldest_voice() {
        assert_eq!(ringing(&["roar", "step", "step"]).make_room("step", 3, 0.5), None);
        assert_eq!(ringing(&["roar", "step", "step"]).make_room("step", 2, 0.5), Some(1));
    }

    #[test]
    fn a_full_mix_gives_up_the_oldest_voice_of_all() {
        assert_eq!(ringing(&["step"; 23]).make_room("roar", 1, 0.5), None);
        assert_eq!(ringing(&["step"; 24]).make_room("roar", 1, 0.5), Some(0));
    }

    #[test]
    fn a_finished_voice_takes_no_room() {
        assert_eq!(ringing(&["step"]).make_room("step", 1, 1.0), None);
    }

    #[test]
    fn only_the_same_sound_in_the_same_moment_is_a_double() {
        assert!(ringing(&["step"]).has_just_started("step", 0.02));
        assert!(!ringing(&["step"]).has_just_started("step", 0.03));
        assert!(!ringing(&["step"]).has_just_started("roar", 0.0));
    }
}
