//! Flashes that cover a large part of the picture, and the glare of bright effects.
//!
//! Invariant: however many are asked for, no more than three start in any 60 ticks. The limit in
//! real time is held by `gfx`; these rules keep ordinary play from often needing it.

use crate::base::{TICKS_PER_SECOND, Ticks, count_down};

/// One tick more than a third of a second, so that a fourth never starts within the second.
const REST: Ticks = TICKS_PER_SECOND / 3 + 1;
const FADE_TICKS: f32 = 9.0;
/// A dazzle of 1 or more dims fully.
const DAZZLE_PER_BURST: f32 = 0.6;
const MOST_DAZZLE: f32 = 1.5;
/// For each tick.
const EBB: f32 = 0.012;
const DIMMING_RATE: f32 = 0.2;
/// The least opacity, with flashes set to full.
const DIMMEST: f32 = 0.35;
/// The least size of a hit's burst.
const SMALLEST: f32 = 0.7;

/// How bright a flash is, from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Brightness {
    /// Of the wash over the whole view.
    pub view: f32,
    /// Of the boss's body, which is large enough to count.
    pub boss: f32,
}

#[derive(Debug, Default)]
pub(super) struct Flash {
    peak: Brightness,
    /// Ticks until another may start.
    resting: Ticks,
}

impl Flash {
    /// Starts a flash unless one started too lately. Those of a single tick merge.
    pub fn ask(&mut self, peak: Brightness) {
        if self.resting == 0 {
            *self = Self { peak, resting: REST };
        } else if self.resting == REST {
            let (view, boss) = (peak.view.max(self.peak.view), peak.boss.max(self.peak.boss));
            self.peak = Brightness { view, boss };
        }
    }

    pub fn tick(&mut self) {
        count_down(&mut self.resting);
    }

    /// `strength`, from 0 to 1, scales every flash.
    pub fn brightness(&self, blend: f32, strength: f32) -> Brightness {
        let age = (REST - self.resting) as f32 + blend;
        let left = (1.0 - age / FADE_TICKS).max(0.0) * strength.clamp(0.0, 1.0);
        Brightness { view: self.peak.view * left, boss: self.peak.boss * left }
    }
}

/// Dims sparks and smears while bright ones come thick and fast, since together they would strobe.
/// One that comes alone begins at full strength.
#[derive(Debug, Default)]
pub(super) struct Glare {
    /// It rises with each burst, and ebbs between them.
    dazzle: f32,
    /// From 0 to 1. It trails the dazzle, so that no effect is cut short.
    dimming: f32,
    is_special: bool,
}

impl Glare {
    pub fn note_burst(&mut self) {
        self.dazzle = (self.dazzle + DAZZLE_PER_BURST).min(MOST_DAZZLE);
    }

    /// A Special is one long burst.
    pub fn tick(&mut self, is_special: bool) {
        self.is_special = is_special;
        self.dazzle = if is_special { MOST_DAZZLE } else { (self.dazzle - EBB).max(0.0) };
        self.dimming += (self.dazzle.min(1.0) - self.dimming) * DIMMING_RATE;
    }

    /// `strength`, from 0 to 1, is the setting for flashes.
    pub fn opacity(&self, strength: f32) -> f32 {
        1.0 - self.dimming * (1.0 - DIMMEST * (0.5 + 0.5 * strength))
    }

    /// The burst of a hit shrinks rather than fades, since a faint one reads as a weak one. That is
    /// not enough for a Special, or for a player who has turned flashes down.
    pub fn impact_opacity(&self, strength: f32) -> f32 {
        self.opacity(strength).max(if self.is_special { 0.0 } else { strength })
    }

    pub fn impact_size(&self) -> f32 {
        1.0 - self.dimming * (1.0 - SMALLEST)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FULL: Brightness = Brightness { view: 1.0, boss: 1.0 };

    #[test]
    fn asking_on_every_tick_gives_three_flashes_a_second() {
        let mut flash = Flash::default();
        let peaks = (0..=70).filter(|_| {
            flash.tick();
            flash.ask(FULL);
            flash.brightness(0.0, 1.0) == FULL
        });
        assert_eq!(Vec::from_iter(peaks), [0, 21, 42, 63]);
    }

    #[test]
    fn a_flurry_dims_effects_and_a_lull_brings_them_back() {
        let mut glare = Glare::default();
        glare.note_burst();
        assert_eq!(glare.opacity(1.0), 1.0);
        for _ in 0..3 {
            glare.note_burst();
            (0..20).for_each(|_| glare.tick(false));
        }
        assert!(glare.opacity(1.0) < 0.36 && glare.opacity(0.0) < 0.18);
        (0..150).for_each(|_| glare.tick(false));
        assert!(glare.opacity(1.0) > 0.99);
    }

    #[test]
    fn flashes_of_one_tick_merge_and_obey_the_strength() {
        let mut flash = Flash::default();
        flash.ask(Brightness { view: 0.5, boss: 0.0 });
        flash.ask(Brightness { view: 0.25, boss: 1.0 });
        assert_eq!(flash.brightness(0.0, 0.5), Brightness { view: 0.25, boss: 0.5 });
    }
}
