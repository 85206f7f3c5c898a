//! How a character moves: poses over the parts of an SVG file, and clips of keys over poses.
//!
//! Distances are view units from the feet, forward and then up, as hitboxes are. Angles are
//! degrees, and a positive one tips a part forward. `docs/modding-reference.md` has every field.

mod check;
#[cfg(not(target_arch = "wasm32"))]
pub mod sheet;
mod skeleton;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use crate::content::Id;
use crate::content::presentation::effect::ParticleEffect;
use crate::content::presentation::sound::Sound;
use crate::content::presentation::sprites::Tint;
pub use skeleton::{MeshBones, ROOT, Skeleton, SkeletonPart};

/// The clips that a hero's puppet needs, besides one for each of her own skills.
pub const HERO_CLIPS: &[&str] = &["idle", "run", "jump", "guard", "hurt"];
/// The other clips that she plays, each with the one that stands in for it. That is one that she
/// needs, or one that is listed earlier.
pub const STAND_IN_CLIPS: &[(&str, &str)] = &[
    ("skid", "idle"),
    ("land", "idle"),
    ("revive", "idle"),
    ("victory", "idle"),
    ("title", "idle"),
    ("fall", "jump"),
    ("dash", "run"),
    ("crouch", "guard"),
    ("air-guard", "guard"),
    ("block", "guard"),
    ("flash-guard", "guard"),
    ("guard-break", "hurt"),
    ("knockback", "hurt"),
    ("stunned", "hurt"),
    ("down", "hurt"),
    ("defeat", "down"),
];
/// It stands in for the clip of any of the game's own skills.
pub const ATTACK_CLIP: &str = "attack";
/// The clips that a foe's puppet needs, besides one for each of its skills.
pub const FOE_CLIPS: &[&str] =
    &["idle", "walk", "turn", "recoil", "stagger", "stunned", "entrance", "death", "gloat"];

/// One character's rig and animation.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Puppet {
    pub id: Id<Self>,
    /// The path of its SVG file.
    pub art: String,
    /// The height that the whole figure turns about.
    #[serde(default)]
    pub centre: f32,
    /// Parts that a pose can `reach` with. The two parts above each one bend to follow it.
    #[serde(default)]
    pub limbs: BTreeMap<String, LimbKind>,
    /// Legs whose feet stay where they touch the ground, and step when the body has moved on.
    #[serde(default)]
    pub planted: Vec<String>,
    /// For a planted leg: how high its end is when it stands, if that is not as it was drawn.
    #[serde(default)]
    pub ankles: BTreeMap<String, f32>,
    /// Parts and alternates that the art may lack, so that a reskin need not draw them.
    #[serde(default)]
    pub optional: BTreeSet<String>,
    /// Parts whose `turn` is measured from upright, whatever their parent does.
    #[serde(default)]
    pub level: Vec<String>,
    #[serde(default)]
    pub trails: BTreeMap<String, Trail>,
    /// Drawings with open eyes, and the alternate that each shows for a blink.
    #[serde(default)]
    pub blinks: BTreeMap<String, String>,
    #[serde(default)]
    pub portraits: BTreeMap<String, Portrait>,
    /// A light and a dark colour, for the band that announces its Special.
    #[serde(default)]
    pub colours: Option<(Tint, Tint)>,
    /// The clip for each of the grid's `walk`, `attack`, `cast`, `channel`, `guard`, `hurt` and `down`, where it has none of that name.
    #[serde(default)]
    pub on_grid: BTreeMap<String, String>,
    /// By a skill's id: the clip to play for it in a fight, in place of the one that it names.
    #[serde(default)]
    pub plays: BTreeMap<String, String>,
    /// Poses laid over every key in a boss's last phase, from the end of that phase's entrance until it falls.
    #[serde(default)]
    pub last_phase: Vec<String>,
    /// By the name of an event's stock effect or sound: this character's own, of either kind or both.
    #[serde(default)]
    pub restyles: BTreeMap<String, String>,
    #[serde(default)]
    pub poses: BTreeMap<String, Pose>,
    pub clips: BTreeMap<String, Clip>,
}

/// How a limb bends, and how its end travels between keys.
#[derive(Clone, Copy, Debug, Deserialize)]
pub enum LimbKind {
    /// Bends backward; the end swings the short way round the shoulder.
    Arm,
    /// Bends forward; the end moves in straight lines and stays put when the body moves.
    Leg,
}

/// Departures from the rest pose, by part. `root` can be turned, shifted and scaled like a part.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Pose {
    /// Poses to start from, each laid over the one before.
    pub like: Vec<String>,
    pub turn: BTreeMap<String, f32>,
    pub shift: BTreeMap<String, (f32, f32)>,
    /// Across and along the drawing; a negative one flips it.
    pub scale: BTreeMap<String, (f32, f32)>,
    /// How many times as long a part is. It thins to keep its volume, and its children keep their shape.
    pub stretch: BTreeMap<String, f32>,
    pub opacity: BTreeMap<String, f32>,
    /// Where a limb ends, before the root is turned, shifted or scaled.
    pub reach: BTreeMap<String, (f32, f32)>,
    /// 1 bends a limb like a knee, -1 like an elbow, and less foreshortens it.
    pub bend: BTreeMap<String, f32>,
    /// Alternates and hidden parts to draw.
    pub show: Vec<String>,
    pub hide: Vec<String>,
    /// Draws a part, and all that hangs from it, just behind another.
    pub behind: BTreeMap<String, String>,
    pub in_front: BTreeMap<String, String>,
    /// How far the whole figure shivers.
    pub tremble: Option<f32>,
    /// Whether planted feet slide along the ground, as in a skid.
    pub skids: Option<bool>,
}

/// Poses in time.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clip {
    /// The lengths of the move that the keys were timed for.
    pub phases: Option<Phases>,
    /// The ticks that the move's blows were timed for. Each is then shown on the real one.
    #[serde(default)]
    pub blows: Vec<u16>,
    /// The part that wears the warning for each blow; the last goes for any that are left.
    #[serde(default)]
    pub tells: Vec<String>,
    /// The tick to go back to after the last key. Without one the last key holds.
    pub loop_from: Option<u16>,
    /// Units a tick that a gait was drawn for. It then plays by distance, so the feet never slide.
    pub speed: Option<f32>,
    /// Ticks to blend in from the clip before.
    #[serde(default = "Clip::usual_fade")]
    pub fade: u16,
    pub keys: Vec<Key>,
    #[serde(default)]
    pub cues: Vec<(u16, ClipCue)>,
}

/// A move's windup, active and recovery ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct Phases(pub u16, pub u16, pub u16);

/// A tick, how the motion arrives there, and the poses to show, each laid over the one before.
#[derive(Clone, Debug, Deserialize)]
pub struct Key(pub u16, pub Ease, pub Vec<String>);

/// The pace of the motion from one key to the next.
#[derive(Clone, Copy, Debug, Deserialize)]
pub enum Ease {
    Linear,
    /// Gathers speed, as a blow does.
    In,
    /// Loses speed.
    Out,
    /// Gathers speed, then loses it.
    Smooth,
    /// Covers most of the way at once.
    Snap,
    /// Passes the key and comes back.
    Overshoot,
    /// Wobbles about the key.
    Spring,
    /// Holds the key before, then jumps.
    Cut,
    /// Keeps the poses of the key before, and creeps into any that this key adds.
    Hold,
    /// Moves evenly, but only once in this many ticks.
    Step(u16),
}

/// Something to hear or see on a tick of a clip. It never touches the rules.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub enum ClipCue {
    Sound(Id<Sound>),
    /// An effect, and the part that it appears at; `root` is the point between the feet.
    Effect(Id<ParticleEffect>, String),
    /// Shakes the view by this many units.
    Shake(f32),
}

/// How a loose part moves by itself, on top of its pose.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Trail {
    /// The end of a chain that hangs from the part. Every link of it then swings.
    pub to: Option<String>,
    /// The way the drawing runs from its pivot: 0 up, 90 forward, 180 down, -90 back.
    pub points: f32,
    /// Degrees that it is blown aside for each unit a tick that its pivot moves.
    pub drag: f32,
    /// The most degrees that it is blown aside.
    pub limit: f32,
    /// Ticks for one swing there and back.
    pub spring: f32,
    /// The share of a turn that it is left behind by, before its spring brings it along.
    pub lag: f32,
    /// At 1 it comes to rest without swinging back.
    pub damping: f32,
    /// Degrees that it waves in still air.
    pub flutter: f32,
    /// The share of its length that it flickers by, twice in each wave.
    pub pulse: f32,
    /// Ticks for one wave.
    pub period: f32,
    /// The share of a wave that it lags by; growing delays send a wave down a chain.
    pub delay: f32,
}

/// A round crop of a pose, for a medallion.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Portrait {
    #[serde(default)]
    pub poses: Vec<String>,
    pub centre: (f32, f32),
    pub radius: f32,
}

impl Puppet {
    /// The named poses and those that they are like, each once, in the order they are laid on.
    ///
    /// It stops one past the limit, which is enough for the check to refuse them.
    pub fn layers<'a>(&'a self, names: &'a [String]) -> Vec<&'a Pose> {
        let mut layers = Vec::new();
        let mut seen = BTreeSet::new();
        // A name is visited twice: to queue the poses under it, and then to be laid on them.
        let mut pending: Vec<_> = names.iter().rev().map(|name| (name, false)).collect();
        while let Some((name, ready)) = pending.pop() {
            let Some(pose) = self.poses.get(name) else { continue };
            if ready {
                layers.push(pose);
            } else if seen.len() <= crate::content::limits::POSE_LAYERS && seen.insert(name) {
                pending.push((name, true));
                pending.extend(pose.like.iter().rev().map(|name| (name, false)));
            }
        }
        layers
    }
}

impl Clip {
    fn usual_fade() -> u16 {
        4
    }

    /// The poses that each key shows, with those that a `Hold` keeps from the key before.
    pub fn poses(&self) -> impl Iterator<Item = Vec<String>> {
        self.keys.iter().scan(Vec::new(), |shown: &mut Vec<String>, Key(_, ease, poses)| {
            shown.retain(|kept| matches!(ease, Ease::Hold) && !poses.contains(kept));
            shown.truncate(crate::content::limits::POSE_LAYERS + 1);
            shown.extend_from_slice(poses);
            Some(shown.clone())
        })
    }

    /// The tick of the last key.
    pub fn length(&self) -> u16 {
        self.keys.last().map_or(0, |key| key.0)
    }
}

impl Phases {
    pub fn lengths(self) -> [u16; 3] {
        [self.0, self.1, self.2]
    }
}

impl Default for Trail {
    fn default() -> Self {
        Self {
            to: None,
            lag: 0.0,
            damping: 0.3,
            points: 0.0,
            drag: 0.0,
            limit: 45.0,
            spring: 24.0,
            flutter: 0.0,
            pulse: 0.0,
            period: 60.0,
            delay: 0.0,
        }
    }
}
