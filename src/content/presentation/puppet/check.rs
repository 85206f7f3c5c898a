//! Whether a puppet fits its art and makes sense.
//!
//! Invariant: a puppet with no problems can be solved at any tick without a missing name, a
//! division by zero or a number that is not finite.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use super::skeleton::SHORTEST_BONE;
use super::{Clip, ClipCue, Ease, LimbKind, Pose, Puppet, ROOT, Skeleton, Trail};
use crate::content::{Content, Id, Item, Report, choices, limits, suggestion};

const DISTANCE: RangeInclusive<f32> = -2000.0..=2000.0;
const DEGREES: RangeInclusive<f32> = -7200.0..=7200.0;
const SCALE: RangeInclusive<f32> = -10.0..=10.0;
const SHAKE: RangeInclusive<f32> = 0.0..=20.0;
const STRETCH: RangeInclusive<f32> = 0.1..=10.0;

impl Item for Puppet {
    const LIST: &'static str = "puppets";
    const NOUN: &'static str = "puppet";

    fn id(&self) -> &Id<Self> {
        &self.id
    }

    fn check(&self, content: &Content, report: &mut Report<'_>) {
        let keys: usize = self.clips.values().map(|clip| clip.keys.len()).sum();
        if keys > limits::KEYS {
            let most = limits::KEYS;
            let message = format!("the clips have {keys} keys");
            return report.field("clips").problem(message, format!("keep them to {most}"));
        }
        let file = content.require_art(&self.art, &mut report.field("art"));
        let skeleton = file.and_then(|file| {
            let refuse = |mistakes: Vec<_>| {
                mistakes.into_iter().for_each(|mistake| report.mistake(file, mistake))
            };
            Skeleton::parse(&file.text).map_err(refuse).ok()
        });
        Fitting { puppet: self, skeleton }.check(report);
    }
}

impl Puppet {
    /// Reports, at the value that asks for it, a clip that this puppet lacks.
    pub fn require_clip(&self, name: &str, report: &mut Report<'_>) {
        if !self.clips.contains_key(name) && !report.is_deaf() {
            let help = suggestion(name, self.clips.keys());
            let help = help.as_deref().unwrap_or("add it to the puppet's `clips`");
            report.problem(format!("the puppet `{}` has no clip `{name}`", self.id), help);
        }
    }
}

/// A puppet and the art that it must fit.
struct Fitting<'a> {
    puppet: &'a Puppet,
    /// With none, the art is at fault, and all that names no part is still checked.
    skeleton: Option<Skeleton>,
}

impl Fitting<'_> {
    fn check(&self, report: &mut Report<'_>) {
        let puppet = self.puppet;
        report.range("centre", puppet.centre, DISTANCE);
        let mut in_limbs = BTreeSet::new();
        entries(report, "limbs", &puppet.limbs, |id, _, at| self.limb(id, &mut in_limbs, at));
        report.each("planted", &puppet.planted, |id, report| {
            let legs = puppet.limbs.iter().filter(|(_, kind)| matches!(kind, LimbKind::Leg));
            known("leg", id, legs.map(|(id, _)| id), report);
        });
        entries(report, "ankles", &puppet.ankles, |id, &height, report| {
            known("planted leg", id, puppet.planted.iter(), report);
            report.within(height, DISTANCE);
        });
        report.each("level", &puppet.level, |id, report| self.part(id, report));
        entries(report, "trails", &puppet.trails, |id, trail, report| {
            self.part(id, report);
            trail.to.iter().for_each(|last| self.chain(id, last, &mut report.field("to")));
            check_trail(trail, report);
        });
        entries(report, "blinks", &puppet.blinks, |open, shut, report| {
            self.drawing(open, report);
            self.drawing(shut, report);
        });
        entries(report, "portraits", &puppet.portraits, |_, portrait, report| {
            self.pose_names(&portrait.poses, &mut report.field("poses"));
            pair(portrait.centre, DISTANCE, &mut report.field("centre"));
            report.range("radius", portrait.radius, 1.0..=*DISTANCE.end());
        });
        self.pose_names(&puppet.last_phase, &mut report.field("last_phase"));
        for (field, clips) in [("on_grid", &puppet.on_grid), ("plays", &puppet.plays)] {
            entries(report, field, clips, |_, clip, report| puppet.require_clip(clip, report));
        }
        entries(report, "poses", &puppet.poses, |_, pose, report| self.pose(pose, report));
        entries(report, "clips", &puppet.clips, |_, clip, report| self.clip(clip, report));
    }

    fn limb(&self, id: &str, in_limbs: &mut BTreeSet<usize>, report: &mut Report<'_>) {
        let Some(skeleton) = self.skeleton.as_ref().filter(|art| art.part(id).is_some()) else {
            return self.part(id, report);
        };
        let Some(chain) = skeleton.limb(id) else {
            let help = "give it a parent and a grandparent, or turn it without `reach`";
            return report.problem(format!("`{id}` must hang from two parts to end a limb"), help);
        };
        let [end, lower, upper] = chain.map(|part| &skeleton.parts[part]);
        if end.distance_to(lower).min(lower.distance_to(upper)) < SHORTEST_BONE {
            let message = format!("two joints of the limb `{id}` have the same pivot");
            report.problem(message, "move one `data-pivot`");
        }
        if !chain[1..].iter().all(|&bone| in_limbs.insert(bone)) {
            let message = format!("the limb `{id}` shares a bone with another");
            report.problem(message, "keep one of them in `limbs`");
        }
    }

    fn chain(&self, first: &str, last: &str, report: &mut Report<'_>) {
        self.part(last, report);
        if let Some(skeleton) = &self.skeleton
            && let Some((top, end)) = skeleton.part(first).zip(skeleton.part(last))
            && skeleton.chain(top, end).is_none()
        {
            let message = format!("`{last}` does not hang from `{first}`");
            report.problem(message, "name the last link of the chain");
        }
    }

    fn pose(&self, pose: &Pose, report: &mut Report<'_>) {
        self.pose_names(&pose.like, &mut report.field("like"));
        if self.puppet.layers(&pose.like).into_iter().any(|under| std::ptr::eq(under, pose)) {
            let message = "this pose ends up like itself";
            report.field("like").problem(message, "take one pose of the loop out of `like`");
        }
        entries(report, "turn", &pose.turn, |id, &degrees, report| {
            self.part_or_root(id, report);
            report.within(degrees, DEGREES);
        });
        for (field, map, allowed) in
            [("shift", &pose.shift, DISTANCE), ("scale", &pose.scale, SCALE)]
        {
            entries(report, field, map, |id, &value, report| {
                self.part_or_root(id, report);
                pair(value, allowed.clone(), report);
            });
        }
        entries(report, "stretch", &pose.stretch, |id, &times, report| {
            self.part_or_root(id, report);
            report.within(times, STRETCH);
        });
        entries(report, "opacity", &pose.opacity, |id, &opacity, report| {
            self.part(id, report);
            report.within(opacity, 0.0..=1.0);
        });
        entries(report, "reach", &pose.reach, |id, &goal, report| {
            known("limb", id, self.puppet.limbs.keys(), report);
            pair(goal, DISTANCE, report);
        });
        entries(report, "bend", &pose.bend, |id, &bend, report| {
            known("limb", id, self.puppet.limbs.keys(), report);
            report.within(bend, -1.0..=1.0);
        });
        report.each("show", &pose.show, |id, report| self.drawing(id, report));
        report.each("hide", &pose.hide, |id, report| self.part(id, report));
        for (field, moves) in [("behind", &pose.behind), ("in_front", &pose.in_front)] {
            entries(report, field, moves, |id, other, report| self.reorder(id, other, report));
        }
        report.range("tremble", pose.tremble.unwrap_or_default(), SHAKE);
    }

    fn reorder(&self, id: &str, other: &str, report: &mut Report<'_>) {
        self.part(id, report);
        self.part(other, report);
        if let Some(skeleton) = &self.skeleton
            && let Some((moved, fixed)) = skeleton.part(id).zip(skeleton.part(other))
            && skeleton.lineage(fixed).any(|above| above == moved)
        {
            let message = format!("`{other}` moves along with `{id}`, so it cannot be passed");
            report.problem(message, "name a part that does not hang from it");
        }
    }

    fn clip(&self, clip: &Clip, report: &mut Report<'_>) {
        if clip.keys.is_empty() {
            let message = "a clip needs a key";
            return report.field("keys").problem(message, "add one such as `(0, Linear, [])`");
        }
        let (mut before, mut shown) = (None, clip.poses());
        report.each("keys", &clip.keys, |key, report| {
            if let Some(tick) = before.replace(key.0).filter(|&tick| tick >= key.0) {
                let message = format!("a key must come later than the one before, at {tick}");
                report.problem(message, "give it a later tick");
            }
            if let Ease::Step(ticks) = key.1 {
                report.index(1).within(ticks, 1..=u16::MAX);
            }
            if self.is_within_layers(&shown.next().unwrap_or_default(), &mut report.index(2)) {
                self.pose_names(&key.2, &mut report.index(2));
            }
        });
        let length = clip.length();
        if clip.loop_from.is_some_and(|from| from >= length) {
            let message = format!("it must be before the last key, at {length}");
            report.field("loop_from").problem(message, "lower it, or add a later key");
        }
        let is_sorted = clip.blows.is_sorted_by(|earlier, later| earlier < later);
        if !is_sorted {
            report.field("blows").problem("these ticks do not rise", "list each once, in order");
        }
        report.each("tells", &clip.tells, |part, report| self.part_or_root(part, report));
        if let Some(speed) = clip.speed {
            report.range("speed", speed, 0.01..=100.0);
        }
        report.each("cues", &clip.cues, |(tick, cue), report| {
            report.index(0).within(*tick, 0..=length);
            match cue {
                ClipCue::Sound(_) => {}
                ClipCue::Effect(_, part) => self.part_or_root(part, &mut report.index(1)),
                ClipCue::Shake(units) => report.index(1).within(*units, SHAKE),
            }
        });
    }

    fn is_within_layers(&self, names: &[String], report: &mut Report<'_>) -> bool {
        let most = limits::POSE_LAYERS;
        let is_within = names.len() <= most && self.puppet.layers(names).len() <= most;
        if !is_within {
            report.problem(format!("this is made of more than {most} poses"), "merge some");
        }
        is_within
    }

    fn pose_names(&self, names: &[String], report: &mut Report<'_>) {
        if !self.is_within_layers(names, report) {
            return;
        }
        for (index, name) in names.iter().enumerate() {
            known("pose", name, self.puppet.poses.keys(), &mut report.index(index));
        }
    }

    fn part_or_root(&self, id: &str, report: &mut Report<'_>) {
        if id != ROOT {
            self.part(id, report);
        }
    }

    fn art_that_needs(&self, id: &str) -> Option<&Skeleton> {
        self.skeleton.as_ref().filter(|_| !self.puppet.optional.contains(id))
    }

    fn part(&self, id: &str, report: &mut Report<'_>) {
        let Some(skeleton) = self.art_that_needs(id) else { return };
        let own_drawings = &skeleton.drawings[..skeleton.parts.len()];
        known("part", id, own_drawings.iter().map(|drawing| &drawing.id), report);
    }

    fn drawing(&self, id: &str, report: &mut Report<'_>) {
        let Some(skeleton) = self.art_that_needs(id) else { return };
        let ids = skeleton.drawings.iter().map(|drawing| &drawing.id);
        known("part or alternate", id, ids, report);
    }
}

fn check_trail(trail: &Trail, report: &mut Report<'_>) {
    report.range("points", trail.points, -180.0..=180.0);
    report.range("drag", trail.drag, 0.0..=180.0);
    report.range("limit", trail.limit, 0.0..=180.0);
    report.range("spring", trail.spring, 4.0..=600.0);
    report.range("lag", trail.lag, 0.0..=1.0);
    report.range("damping", trail.damping, 0.1..=1.0);
    report.range("flutter", trail.flutter, 0.0..=180.0);
    report.range("pulse", trail.pulse, 0.0..=1.0);
    report.range("period", trail.period, 2.0..=600.0);
    report.range("delay", trail.delay, 0.0..=1.0);
}

fn known<'a>(
    noun: &str,
    name: &str,
    names: impl Iterator<Item = &'a String> + Clone,
    report: &mut Report<'_>,
) {
    if !names.clone().any(|known| known == name) && !report.is_deaf() {
        report.problem(format!("there is no {noun} `{name}`"), choices(name, names));
    }
}

fn pair((first, second): (f32, f32), allowed: RangeInclusive<f32>, report: &mut Report<'_>) {
    report.index(0).within(first, allowed.clone());
    report.index(1).within(second, allowed);
}

/// Checks each entry of the map in `field`.
fn entries<T>(
    report: &mut Report<'_>,
    field: &str,
    map: &BTreeMap<String, T>,
    mut check: impl FnMut(&str, &T, &mut Report<'_>),
) {
    for (key, value) in map {
        check(key, value, &mut report.field(field).field(key));
    }
}
