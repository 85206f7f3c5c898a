//! A clip ready to play: its stance at any fractional tick, and the cues between two ticks.
//!
//! Invariant: warping keeps phase boundaries and blows, so the key authored for a blow is shown on
//! the tick that it really lands, however the move is retuned.

use std::cell::OnceCell;
use std::f32::consts::PI;

use super::rig::Rig;
use super::stance::Stance;
use crate::base::Ticks;
use crate::content::Move;
use crate::content::presentation::puppet::{Clip, ClipCue, Ease};

/// The ticks of a move that its clip must keep in step with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClipTiming {
    /// The lengths of windup, active and recovery.
    phases: [Ticks; 3],
    /// Each tick on which a blow is let loose, once.
    pub blows: Vec<Ticks>,
}

impl ClipTiming {
    pub fn new(phases: [Ticks; 3], mut blows: Vec<Ticks>) -> Self {
        blows.dedup();
        Self { phases, blows }
    }

    /// `lasts` is its real length, which haste changes.
    pub fn of(action: &Move, lasts: Ticks) -> Self {
        let phases = [action.windup, action.active, lasts.saturating_sub(action.recovery_start())];
        Self::new(phases, action.blows().map(|(at, ..)| at).collect())
    }

    /// The tick of `other` that answers to this `tick` of its own.
    pub fn carry(&self, tick: f32, other: &Self) -> f32 {
        let with_blows = other.blows.len() == self.blows.len();
        let mut last = (0.0, 0.0);
        for mark in self.marks(with_blows).into_iter().zip(other.marks(with_blows)) {
            if tick < mark.0 {
                return last.1 + (mark.1 - last.1) * (tick - last.0) / (mark.0 - last.0);
            }
            last = mark;
        }
        last.1 + tick - last.0
    }

    /// For something that is all one phase.
    pub fn lasting(ticks: Ticks) -> Self {
        Self { phases: [0, ticks, 0], blows: Vec::new() }
    }

    fn marks(&self, with_blows: bool) -> Vec<f32> {
        let [windup, active, recovery] = self.phases;
        let blows = self.blows.iter().copied().filter(|_| with_blows);
        let ends = [windup + active, windup + active + recovery];
        [windup].into_iter().chain(blows).chain(ends).map(|tick| tick as f32).collect()
    }
}

/// A clip with a stance for each key. Those are large, so they are made when it is first played.
#[derive(Debug)]
pub(super) struct ClipTimeline {
    pub clip: Clip,
    /// Laid over each key's own.
    last_poses: Vec<String>,
    stances: OnceCell<Vec<Stance>>,
}

impl ClipTimeline {
    /// `clip` must have a key, and its keys must be in order.
    pub fn new(clip: &Clip, last_poses: &[String]) -> Self {
        Self { clip: clip.clone(), last_poses: last_poses.into(), stances: OnceCell::new() }
    }

    pub fn stances(&self, rig: &Rig) -> &[Stance] {
        let stance = |poses: Vec<String>| rig.stance(&[poses, self.last_poses.clone()].concat());
        self.stances.get_or_init(|| self.clip.poses().map(stance).collect())
    }

    /// The stance `tick` authored ticks after the clip began. `rig` is the one that has the clip.
    pub fn sample(&self, tick: f32, rig: &Rig) -> Stance {
        let (tick, keys, stances) = (self.folded(tick), &self.clip.keys, self.stances(rig));
        let next = keys.partition_point(|key| f32::from(key.0) <= tick);
        if next == 0 || next == keys.len() {
            return stances[next.saturating_sub(1)].clone();
        }
        let (start, end) = (f32::from(keys[next - 1].0), f32::from(keys[next].0));
        let passed = match keys[next].1 {
            Ease::Step(ticks) => tick - start - (tick - start) % f32::from(ticks),
            _ => tick - start,
        };
        let share = eased(keys[next].1, passed / (end - start));
        stances[next - 1].blend(&stances[next], share)
    }

    pub fn last_stance(&self, rig: &Rig) -> &Stance {
        self.stances(rig).last().expect("a clip has a key")
    }

    /// The cues later than one authored tick and no later than another, each at most once.
    pub fn cues(&self, after: f32, until: f32) -> impl Iterator<Item = &ClipCue> {
        let length = f32::from(self.clip.length());
        let due = move |tick: f32| match self.clip.loop_from.map(f32::from) {
            Some(from) if tick >= from && tick <= after => {
                let period = length - from;
                tick + period * (((after - tick) / period).floor() + 1.0) <= until
            }
            _ => after < tick && tick <= until,
        };
        self.clip.cues.iter().filter(move |(tick, _)| due(f32::from(*tick))).map(|(_, cue)| cue)
    }

    /// The authored tick to show at a tick of a move with the timing `real`.
    pub fn warped(&self, tick: f32, real: &ClipTiming) -> f32 {
        let Some(phases) = self.clip.phases else { return tick };
        let blows = self.clip.blows.iter().map(|&blow| blow.into()).collect();
        real.carry(tick, &ClipTiming::new(phases.lengths().map(Into::into), blows))
    }

    fn folded(&self, tick: f32) -> f32 {
        let length = f32::from(self.clip.length());
        match self.clip.loop_from.map(f32::from) {
            Some(from) if tick >= length => from + (tick - from) % (length - from),
            _ => tick,
        }
    }
}

/// How far the motion has come when `time`, from 0 to 1, of it has passed.
pub(super) fn eased(ease: Ease, time: f32) -> f32 {
    let left = 1.0 - time;
    match ease {
        Ease::Linear | Ease::Step(_) => time,
        Ease::In => time * time,
        Ease::Out | Ease::Hold => 1.0 - left * left,
        Ease::Smooth => time * time * (3.0 - 2.0 * time),
        Ease::Snap => 1.0 - left.powi(4),
        Ease::Overshoot => 1.0 + left * left * (2.0 - 3.0 * left),
        Ease::Spring => 1.0 - left.powi(3) * (3.5 * PI * time).cos(),
        Ease::Cut => time.floor(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_ease_starts_on_one_key_and_ends_on_the_next() {
        use Ease::*;
        for ease in [Linear, In, Out, Smooth, Snap, Overshoot, Spring, Cut, Hold, Step(2)] {
            assert_eq!((eased(ease, 0.0), eased(ease, 1.0)), (0.0, 1.0), "{ease:?}");
        }
    }

    #[test]
    fn each_blow_is_shown_on_its_real_tick() {
        let clip = crate::content::written("(phases: (10, 20, 10), blows: [10, 20], keys: [])");
        let timeline = ClipTimeline::new(&clip, &[]);
        let real = ClipTiming { phases: [40, 60, 5], blows: vec![40, 90] };
        let shown = [20.0, 40.0, 65.0, 90.0, 100.0, 107.0].map(|tick| timeline.warped(tick, &real));
        assert_eq!(shown, [5.0, 10.0, 15.0, 20.0, 30.0, 42.0]);
    }

    #[test]
    fn an_overshoot_passes_its_key_by_an_eighth_halfway() {
        assert_eq!(eased(Ease::Overshoot, 0.5), 1.125);
    }
}
