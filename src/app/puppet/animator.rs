//! One character's motion from frame to frame: fades, overlays, trails, footing, blinks and cues.
//!
//! Invariant: the clip follows the tick it is handed and never the reverse. Only decoration (fades,
//! overlays, trails, steps, blinks, trembling) runs on the animator's own clock.

use std::rc::Rc;

use macroquad::math::{Vec2, vec2};

use super::clip::{ClipTiming, eased};
use super::figure::Figure;
use super::footing::{Footing, Support};
use super::rig::Rig;
use super::solve::Placement;
use super::stance::Stance;
use super::trail::TrailSpring;
use crate::combat::Tier;
use crate::content::presentation::puppet::{ClipCue, Ease};

/// Ticks into each round of [`BLINK_ROUND`] at which the eyes shut; uneven, or it looks mechanical.
const BLINKS: [f32; 4] = [100.0, 310.0, 328.0, 560.0];
const BLINK_ROUND: f32 = 660.0;
const BLINK_TICKS: f32 = 6.0;
/// Radians a tick, across and up; unrelated, so that the shiver traces no figure.
const TREMBLE_RATES: Vec2 = vec2(2.3, 1.7);
/// A stall counts as no more than this many ticks.
const LONGEST_FRAME: f32 = 6.0;
/// Units a tick. A part that moves faster has been cut or teleported, and raises no more wind.
const FASTEST_PART: f32 = 12.0;

/// What a character is doing on one drawn frame.
#[derive(Clone, Copy, Debug)]
pub struct Motion<'a> {
    /// A clip's name. One that the puppet lacks shows the rest pose.
    pub clip: &'a str,
    /// Ticks since it began, with the fraction between two ticks. Going back restarts the clip.
    pub tick: f32,
    /// The real timing of the move, for the clip to be warped to.
    pub timing: Option<&'a ClipTiming>,
    /// In view units with y down. Leave the camera out, or scrolling would blow on the trails.
    pub feet: Vec2,
    /// 1 to face right, -1 to face left.
    pub facing: f32,
    /// How far the ground under it rises for each unit to the right. With none, no foot is planted.
    pub slope: Option<f32>,
}

impl<'a> Motion<'a> {
    /// At the origin and facing right, on level ground.
    pub fn in_place(clip: &'a str, tick: f32) -> Self {
        Self { clip, tick, timing: None, feet: Vec2::ZERO, facing: 1.0, slope: Some(0.0) }
    }
}

/// Plays the clips of one character.
#[derive(Debug)]
pub struct Animator {
    rig: Rc<Rig>,
    playing: Option<PlayingClip>,
    /// The last frame's stance before decoration, for the next clip to fade from.
    stance: Stance,
    overlays: Vec<Overlay>,
    footing: Footing,
    /// By trail, with where its pivot was last, from the feet.
    swings: Vec<(TrailSpring, Option<Vec2>)>,
    /// Ticks into the round of blinks.
    clock: f32,
    figure: Figure,
    pub is_in_last_phase: bool,
}

#[derive(Debug)]
struct PlayingClip {
    clip: String,
    /// The last [`Motion::tick`].
    tick: f32,
    /// The authored tick last shown; negative before the first, so that a cue on tick 0 is due.
    shown: f32,
    /// Ticks since the clip was first shown.
    age: f32,
    fades_from: Option<Stance>,
}

/// A clip that is laid over whatever is playing, by how it differs from its own last key.
#[derive(Debug)]
struct Overlay {
    clip: String,
    weight: f32,
    /// The tick last shown; none before the first.
    shown: Option<f32>,
}

impl Animator {
    /// Starts in the rest pose.
    pub fn new(rig: &Rc<Rig>) -> Self {
        Self {
            rig: Rc::clone(rig),
            playing: None,
            stance: rig.rest.clone(),
            overlays: Vec::new(),
            footing: Footing::default(),
            swings: vec![Default::default(); rig.trails.len()],
            clock: 0.0,
            is_in_last_phase: false,
            figure: Figure::new(rig, rig.rest.clone()),
        }
    }

    /// The posture that the last [`Self::advance`] left.
    pub fn figure(&self) -> &Figure {
        &self.figure
    }

    /// Lays a clip over the motion from the next frame on. Returns whether the puppet has it.
    pub fn overlay(&mut self, clip: &str, weight: f32) -> bool {
        let exists = self.rig.clips.contains_key(clip);
        if exists {
            self.stop_overlay(clip);
            self.overlays.push(Overlay { clip: clip.to_owned(), weight, shown: None });
        }
        exists
    }

    /// Lays on the flinch for a hit of this `tier`. Returns whether the puppet has one.
    pub fn flinch(&mut self, tier: Tier, weight: f32) -> bool {
        let (clip, strength) = match tier {
            Tier::Normal => ("flinch", 0.6),
            Tier::Critical => ("flinch", 1.0),
            Tier::Magical => ("flinch-heavy", 0.7),
            Tier::Lucky => ("flinch-heavy", 0.85),
            Tier::Perfect => ("flinch-heavy", 1.0),
        };
        self.overlay(clip, strength * weight) || self.overlay("flinch", weight)
    }

    /// Says where it stands before its first frame.
    pub fn place(&mut self, feet: Vec2, facing: f32) {
        (self.figure.feet, self.figure.facing) = (feet, facing);
    }

    /// The ground has moved this far to the right, and taken it along with no step.
    pub fn carry(&mut self, by: f32) {
        self.figure.feet.x += by;
    }

    pub fn stop_overlay(&mut self, clip: &str) {
        self.overlays.retain(|overlay| overlay.clip != clip);
    }

    /// Shows `motion`, `ticks` after the last frame (0 in hit-stop), and returns the cues passed.
    pub fn advance(&mut self, motion: Motion, ticks: f32) -> Vec<ClipCue> {
        let ticks = ticks.clamp(0.0, LONGEST_FRAME);
        let moved = match self.playing {
            Some(_) => (motion.feet - self.figure.feet) * vec2(motion.facing, 1.0),
            None => Vec2::ZERO,
        };
        let mut cues = self.follow(motion, moved.x, ticks);
        self.clock = (self.clock + ticks) % BLINK_ROUND;

        let mut stance = self.stance.clone();
        self.add_overlays(&mut stance, ticks, &mut cues);
        let placed = self.rig.place(&stance);
        self.trail(&mut stance, &placed, moved, ticks);
        let shiver = TREMBLE_RATES * self.clock;
        stance.root.shift += vec2(shiver.x.sin(), shiver.y.sin() / 3.0) * stance.tremble;
        if motion.facing != self.figure.facing {
            self.footing = Footing::default();
        }
        let slope = motion.slope.map(|slope| slope * motion.facing);
        self.footing.plant(
            &self.rig,
            &mut stance,
            &placed,
            Support { slope, moved: moved.x, ticks },
        );
        if BLINKS.iter().any(|&start| (start..start + BLINK_TICKS).contains(&self.clock)) {
            for drawing in stance.outfit.shown.iter_mut().flatten() {
                *drawing = self.rig.blinks.get(drawing).copied().unwrap_or(*drawing);
            }
        }
        self.figure = Figure::new(&self.rig, stance);
        self.place(motion.feet, motion.facing);
        cues
    }

    /// Moves the playhead, and sets the undecorated stance.
    fn follow(&mut self, motion: Motion, stepped: f32, ticks: f32) -> Vec<ClipCue> {
        let fades = self.playing.is_some();
        // Interpolation can wobble the fraction, so only a whole tick backward is a restart.
        self.playing.take_if(|last| last.clip != motion.clip || motion.tick <= last.tick - 1.0);
        let playing = self.playing.get_or_insert_with(|| PlayingClip {
            clip: motion.clip.to_owned(),
            tick: 0.0,
            shown: -1.0,
            age: 0.0,
            fades_from: fades.then(|| self.stance.clone()),
        });
        playing.tick = motion.tick;
        playing.age += ticks;
        let later = self.rig.last_phase_clips.get(motion.clip).filter(|_| self.is_in_last_phase);
        let Some(timeline) = later.or(self.rig.clips.get(motion.clip)) else {
            self.stance = self.rig.rest.clone();
            return Vec::new();
        };
        let tick = match (timeline.clip.speed, motion.timing) {
            (Some(speed), _) => playing.shown.max(0.0) + stepped.abs() / speed,
            (None, Some(real)) => timeline.warped(motion.tick.max(0.0), real),
            (None, None) => motion.tick.max(0.0),
        };
        let cues = timeline.cues(playing.shown, tick).cloned().collect();
        playing.shown = playing.shown.max(tick);

        self.stance = timeline.sample(tick, &self.rig);
        let fade = f32::from(timeline.clip.fade);
        if let Some(from) = playing.fades_from.as_mut().filter(|_| playing.age < fade) {
            from.unwind_toward(&self.stance);
            from.outfit.clone_from(&self.stance.outfit);
            self.stance = from.blend(&self.stance, eased(Ease::Out, playing.age / fade));
        }
        cues
    }

    /// An overlay starts on its first key, which therefore holds through a hit-stop.
    fn add_overlays(&mut self, stance: &mut Stance, ticks: f32, cues: &mut Vec<ClipCue>) {
        self.overlays.retain_mut(|overlay| {
            let timeline = &self.rig.clips[&overlay.clip];
            let tick = overlay.shown.map_or(0.0, |shown| shown + ticks);
            cues.extend(timeline.cues(overlay.shown.replace(tick).unwrap_or(-1.0), tick).cloned());
            let goes_on = tick < timeline.clip.length().into();
            if goes_on {
                stance.add(
                    &timeline.sample(tick, &self.rig),
                    timeline.last_stance(&self.rig),
                    overlay.weight,
                );
            }
            goes_on
        });
    }

    /// Swings each trailing part by how it moved and turned, with the body and within it.
    fn trail(&mut self, stance: &mut Stance, placed: &[Placement], moved: Vec2, ticks: f32) {
        let (root, mut swung_above) = (self.rig.root_matrix(stance), 0.0);
        let mut above = TrailSpring::default();
        for (link, (swing, was)) in self.rig.trails.iter().zip(&mut self.swings) {
            swung_above *= f32::from(link.continues);
            let pivot = root.transform_point2(placed[link.part].at);
            if ticks > 0.0 {
                let velocity = (moved + pivot - was.unwrap_or(pivot)) / ticks;
                let angle = placed[link.part].angle + stance.root.turn + swung_above;
                swing.advance(&link.trail, angle, velocity.clamp_length_max(FASTEST_PART), ticks);
                *was = Some(pivot);
            }
            if link.continues {
                swing.follow(&above);
            }
            (swung_above, above) = (swung_above + swing.swing(), *swing);
            let parent = self.rig.skeleton.parts[link.part].parent;
            let handedness = parent.map_or(1.0, |parent| placed[parent].handedness());
            swing.apply(&link.trail, &mut stance.joints[link.part], handedness);
        }
    }
}
