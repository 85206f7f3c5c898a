//! What a bot has made of the blows on screen: which it has noticed, and when it thinks each lands.

use super::Talent;
use crate::action::{BlowId, Danger, HazardKind, Scene};
use crate::base::{Dice, Point, Rect, Ticks};
use crate::content::Threat;

/// A shot is followed by eye, so however long it flies it is timed like a wait of this long.
const TRACKING: Ticks = 40;
/// A ring closes on every sign, so no wait for a blow is in effect longer than this.
const LONGEST_WAIT: Ticks = 72;
/// Nobody steps into a blow on the tick that it ends, so one that stays put is given this long more.
const LINGERING: usize = 12;
/// How many attacks it remembers having seen begin.
const MEMORY: usize = 8;

struct Reading {
    blow: BlowId,
    early_by: i32,
    /// Guarded already, never noticed, or seen to be a feint.
    is_settled: bool,
}

#[derive(Default)]
pub(super) struct Readings {
    blows: Vec<Reading>,
    /// Each attack that it has seen begin, with the tick from which it knows which one it is.
    attacks: Vec<(BlowId, Ticks)>,
    clock: Ticks,
}

/// Where a bot expects one blow to be on each of the coming steps.
pub(super) struct Track {
    pub blow: BlowId,
    /// The step of its first frame. The step that the next input is for is 0.
    first: i32,
    frames: Vec<Danger>,
}

impl Track {
    pub fn touches(&self, body: Rect, step: i32) -> bool {
        let frame =
            usize::try_from(step - self.first).ok().and_then(|index| self.frames.get(index));
        frame.is_some_and(|danger| danger.touch(body).is_some())
    }

    pub fn moves(&self) -> bool {
        self.frames.first().map(|danger| danger.area)
            != self.frames.last().map(|danger| danger.area)
    }

    pub fn is_to_come(&self) -> bool {
        self.first > 0
    }

    /// The step after its last.
    pub fn end(&self) -> i32 {
        self.first + self.frames.len() as i32
    }
}

impl Readings {
    /// Returns whether there is something new to think about.
    pub fn update(&mut self, scene: &Scene, talent: Talent, dice: &mut Dice) -> bool {
        self.clock += 1;
        let warned = scene.warnings.iter().map(|warning| warning.blow);
        for blow in warned.chain(scene.dangers().map(|(blow, _)| blow)) {
            if !self.attacks.iter().any(|(known, _)| known.is_with(blow)) {
                self.attacks.insert(0, (blow, self.clock + talent.recognition - talent.reaction));
                self.attacks.truncate(MEMORY);
            }
        }
        self.blows.retain(|reading| scene.dangers().any(|(blow, _)| blow == reading.blow));
        let before = self.blows.len();
        for (blow, danger) in scene.dangers() {
            let is_told =
                self.attacks.iter().any(|&(known, from)| known.is_with(blow) && from <= self.clock);
            if !is_told || self.blows.iter().any(|reading| reading.blow == blow) {
                continue;
            }
            let warning = scene.warnings.iter().find(|warning| warning.blow == blow);
            let wait = match danger.form {
                HazardKind::Shot => TRACKING,
                _ => (danger.delay + warning.map_or(0, |warning| warning.age)).min(LONGEST_WAIT),
            };
            let is_feint = warning.is_some_and(|warning| warning.is_feint);
            let misses = if is_feint { 100 - talent.gullibility } else { talent.lapses };
            // Nobody overlooks a body that is on fire.
            let is_settled = dice.below(100) < misses && danger.form != HazardKind::Flames;
            self.blows.push(Reading {
                blow,
                early_by: talent.timing_error(wait, dice),
                is_settled,
            });
        }
        self.blows.len() > before
    }

    /// Whether it has seen an attack begin, and cannot yet tell which.
    pub fn is_unsure(&self) -> bool {
        self.attacks.iter().any(|&(_, from)| from > self.clock)
    }

    pub fn settle(&mut self, blow: BlowId) {
        self.blows
            .iter_mut()
            .filter(|seen| seen.blow == blow)
            .for_each(|seen| seen.is_settled = true);
    }

    /// The blows that a guard stops, or those that it does not, over the next `steps`. The next step
    /// comes `lag` ticks of the rules after the scene.
    pub fn tracks(
        &self,
        scene: &Scene,
        guardable: bool,
        (lag, steps): (i32, i32),
        hero: Point,
    ) -> Vec<Track> {
        let wanted = scene
            .dangers()
            .filter(|(_, danger)| (danger.threat != Threat::Unblockable) == guardable);
        let track = |(blow, danger): (BlowId, &Danger)| {
            let reading = self.blows.iter().find(|seen| seen.blow == blow && !seen.is_settled)?;
            let first = danger.delay as i32 - lag - reading.early_by;
            let count = usize::try_from(steps - first).ok()?;
            let mut frames = Vec::from_iter(danger.forecast(&scene.terrain, hero).take(count));
            if !guardable && danger.velocity == Point::ZERO && danger.ray().is_none() {
                frames.extend([*danger; LINGERING]);
            }
            Some(Track { blow, first, frames })
        };
        wanted.filter_map(track).collect()
    }
}
