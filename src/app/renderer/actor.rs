//! A fighter on screen, shown smoothly between ticks.

use std::collections::VecDeque;
use std::ops::Range;
use std::rc::Rc;

use macroquad::prelude::{FloatExt, Rect, Vec2};

use super::clip_choice::ClipChoice;
use super::coordinates::{FLOOR, Underfoot, sign, spot};
use crate::action::{Activity, FighterView, FoeView};
use crate::app::puppet::{Animator, Figure, LoadedPuppet, Motion};
use crate::base::{Ticks, count_down};
use crate::combat::Tier;
use crate::content::Status;
use crate::content::presentation::puppet::ATTACK_CLIP;
use crate::content::presentation::puppet::ClipCue;

/// Units in one tick beyond which it has not travelled, but has been put there.
const TELEPORT: f32 = 60.0;
/// After-images are left every few ticks, and last this many.
const GHOST_EVERY: Ticks = 3;
pub(super) const GHOST_TICKS: f32 = 12.0;

/// The furthest that a foe draws back from a wall, and the share of the way that it moves in a
/// tick: going, and coming back.
const MOST_NUDGE: f32 = 70.0;
const NUDGE_RATES: (f32, f32) = (0.3, 0.06);
/// How far a snout or a beak may stick out of a face, as a share of its width.
const MUZZLE: f32 = 0.25;
/// The ticks for which a parried limb is seen against her shield.
const CLASH_TICKS: Ticks = 5;
/// The overlays for a change of pace, which any move or jump cuts short.
const FOOTWORK: [&str; 3] = ["start", "stop", "about-turn"];

pub(super) struct Actor {
    pub puppet: Rc<LoadedPuppet>,
    animator: Animator,
    part: ClipChoice,
    /// On the tick before last, and on the last.
    feet: [Vec2; 2],
    tick: [f32; 2],
    /// How far to the right of its place it is drawn, to keep its face out of a wall.
    nudge: f32,
    facing: f32,
    pub is_grounded: bool,
    pub ground: Option<Underfoot>,
    /// How far right the ground has carried it in all, by the tick before last and by the last.
    pub ridden: [f32; 2],
    /// The same on the last frame.
    ridden_shown: f32,
    /// With the ticks that it has left.
    flourish: Option<(&'static str, f32)>,
    /// Stopped, or stone: it holds the pose that it had.
    is_still: bool,
    /// The ticks since it was hit, and since a blow glanced off it.
    pub struck: f32,
    pub glanced: f32,
    /// Whether it has no overlay for the last hit, and so must be shaken whole.
    pub rings: bool,
    /// The ticks left of the swing that it is making.
    pub swinging: f32,
    /// The overlay for a blow that was Flash Guarded, and the ticks until it is played.
    parried: Option<(String, Ticks)>,
    /// With their ages.
    pub ghosts: VecDeque<(Figure, f32)>,
}

impl Actor {
    pub fn new(puppet: &Rc<LoadedPuppet>, view: &FighterView) -> Self {
        let mut animator = puppet.animator();
        animator.place(spot(view.feet), sign(view.facing));
        Self {
            puppet: Rc::clone(puppet),
            animator,
            part: ClipChoice::named("idle"),
            feet: [spot(view.feet); 2],
            tick: [0.0; 2],
            facing: sign(view.facing),
            is_grounded: view.grounded,
            nudge: 0.0,
            ground: None,
            ridden: [0.0; 2],
            ridden_shown: 0.0,
            rings: false,
            swinging: 0.0,
            parried: None,
            flourish: None,
            is_still: false,
            struck: super::LONG_AGO,
            glanced: super::LONG_AGO,
            ghosts: VecDeque::new(),
        }
    }

    pub fn react(&mut self, clip: &'static str) {
        self.flourish = Some((clip, self.puppet.clip_length(clip)));
    }

    /// A windup halves the flinch, so that its shape can still be read.
    pub fn flinch(&mut self, tier: Tier, is_winding_up: bool) {
        let weight = if is_winding_up { 0.5 } else { 1.0 };
        (self.struck, self.rings) = (0.0, !self.animator.flinch(tier, weight));
    }

    /// Throws aside the limb that dealt the last blow, once it has been seen to land.
    pub fn be_parried(&mut self) {
        let limb = self.puppet.tell(&self.part.clip, self.blows_dealt(1).saturating_sub(1));
        self.parried = Some((format!("parried-{limb}"), CLASH_TICKS));
    }

    /// Draws back from the `walls` far enough that its face shows. A large foe's face is well
    /// outside the box that the walls stop.
    pub fn keep_face_within(&mut self, walls: Range<f32>) {
        let Some(face) = self.face().filter(|_| walls.contains(&self.feet[1].x)) else {
            return self.nudge = self.nudge.lerp(0.0, NUDGE_RATES.1);
        };
        let [left, right] = [face.left() - MUZZLE * face.w, face.right() + MUZZLE * face.w];
        let needed =
            (walls.start - left + self.nudge).max(0.0) + (walls.end - right + self.nudge).min(0.0);
        let rate = if needed.abs() > self.nudge.abs() { NUDGE_RATES.0 } else { NUDGE_RATES.1 };
        self.nudge = self.nudge.lerp(needed.clamp(-MOST_NUDGE, MOST_NUDGE), rate);
    }

    /// Call it before [`Self::tick`].
    pub fn stand_on(&mut self, ground: Option<Underfoot>) {
        self.ground = ground;
    }

    /// Puts it somewhere else, with no frame on the way.
    pub fn jump_to(&mut self, feet: Vec2) {
        self.feet = [feet; 2];
        self.animator.place(feet, self.facing);
    }

    pub fn touch_down(&mut self) {
        self.animator.overlay("touch-down", 1.0);
    }

    /// Lays a start, a stop or a turn over the change from the present clip to `next`.
    fn change_pace(&mut self, next: &str, turns: bool) {
        let moves = |clip: &str| matches!(clip, "walk" | "run");
        let overlay = match (self.part.clip.as_str(), next) {
            (_, "idle" | "run") if turns && self.part.clip != "turn" => Some("about-turn"),
            ("idle", next) if moves(next) => Some("start"),
            (last, "idle") if moves(last) => Some("stop"),
            (last, next) if last == next || moves(next) || next == "idle" => return,
            _ => None,
        };
        FOOTWORK.iter().for_each(|clip| self.animator.stop_overlay(clip));
        if let Some(clip) = overlay {
            self.animator.overlay(clip, 1.0);
        }
    }

    pub fn dress_for(&mut self, foe: &FoeView) {
        let entrance = foe.kit.phases[foe.phase].entrance.as_ref();
        let is_entering = matches!(&foe.fighter.activity, Activity::Performing(active) if Some(&active.skill.id) == entrance);
        self.animator.is_in_last_phase = foe.is_in_last_phase() && !is_entering;
    }

    /// Whether it has just stopped lying in wait, and has more of its clip for that to play.
    pub fn is_waking(&self) -> bool {
        match &*self.part.clip {
            "lurk" => self.puppet.has_clip("wake"),
            clip => clip == "wake" && self.tick[1] < self.puppet.clip_length("wake"),
        }
    }

    pub fn flourish(&self) -> Option<&'static str> {
        self.flourish.map(|(clip, _)| clip)
    }

    pub fn tick(&mut self, view: &FighterView, mut part: ClipChoice, is_frozen: bool) {
        if let Some(skill) = &part.skill {
            let own = Some(self.puppet.clip_of(skill)).filter(|clip| self.puppet.has_clip(clip));
            part.clip = own.unwrap_or(ATTACK_CLIP).to_owned();
        }
        (self.struck, self.glanced) = (self.struck + 1.0, self.glanced + 1.0);
        let (mut feet, ground) =
            (spot(view.feet) + Vec2::X * self.nudge, self.ground.filter(|_| view.grounded));
        feet.y = ground.map_or(feet.y, |ground| FLOOR - ground.height);
        if feet.distance(self.feet[1]) > TELEPORT {
            self.jump_to(feet);
        }
        self.feet = [self.feet[1], feet];
        let carried = ground.filter(|_| !is_frozen).map_or(0.0, |ground| ground.moved);
        self.ridden = [self.ridden[1], self.ridden[1] + carried];
        self.is_still = view.combatant.has(Status::Stop) || view.combatant.has(Status::Petrify);
        if self.is_still {
            self.ghosts.clear();
            return self.tick = [self.tick[1]; 2];
        }
        let step = f32::from(!is_frozen);
        let is_new = part.clip != self.part.clip;
        let now = match &part.timed {
            Some((elapsed, _)) => *elapsed as f32,
            None if is_new => 0.0,
            None => self.tick[1] + step * part.pace,
        };
        self.tick = [if is_new { now } else { self.tick[1].min(now) }, now];
        let facing = sign(if part.is_turned { view.facing.opposite() } else { view.facing });
        self.change_pace(&part.clip, self.facing != facing);
        (self.facing, self.is_grounded) = (facing, view.grounded);
        self.swinging -= step;
        self.parried.iter_mut().for_each(|(_, wait)| count_down(wait));
        if let Some((clip, _)) = self.parried.take_if(|(_, wait)| *wait == 0)
            && !self.animator.overlay(&clip, 1.0)
        {
            self.animator.overlay("parried", 1.0);
        }
        self.flourish.take_if(|(clip, left)| {
            *left -= step;
            *left <= 0.0 || *clip != part.clip
        });
        self.part = part;

        self.ghosts.retain_mut(|(_, age)| {
            *age += 1.0;
            *age < GHOST_TICKS
        });
        if matches!(view.activity, Activity::Dashing)
            && view.elapsed % GHOST_EVERY == 1
            && !is_frozen
        {
            self.ghosts.push_back((self.figure().clone(), 0.0));
        }
    }

    /// Poses it for a frame that is `ticks` after the last, and returns the cues passed.
    pub fn animate(&mut self, ticks: f32, blend: f32) -> Vec<ClipCue> {
        let ridden = self.ridden[0].lerp(self.ridden[1], blend);
        self.animator.carry(ridden - std::mem::replace(&mut self.ridden_shown, ridden));
        let motion = Motion {
            clip: &self.part.clip,
            tick: self.tick[0].lerp(self.tick[1], blend),
            timing: self.part.timed.as_ref().map(|(_, timing)| timing),
            feet: self.feet[0].lerp(self.feet[1], blend),
            facing: self.facing,
            slope: self.is_grounded.then(|| self.ground.map_or(0.0, |ground| ground.slope)),
        };
        self.animator.advance(motion, if self.is_still { 0.0 } else { ticks })
    }

    /// The ticks since a death's last key; below zero before that, and while it lives.
    pub fn dead_for(&self) -> f32 {
        if self.part.clip == "death" {
            self.tick[1] - self.puppet.clip_length("death")
        } else {
            -1.0
        }
    }

    pub fn figure(&self) -> &Figure {
        self.animator.figure()
    }

    #[cfg(test)]
    pub fn clip(&self) -> &str {
        &self.part.clip
    }

    /// What its drawing covers.
    pub fn bounds(&self) -> Rect {
        self.puppet.bounds(self.figure())
    }

    pub fn face(&self) -> Option<Rect> {
        self.puppet.face(self.figure())
    }

    /// How many blows of its move it will have dealt in so many `ticks`.
    fn blows_dealt(&self, ticks: Ticks) -> usize {
        let Some((now, timing)) = &self.part.timed else { return 0 };
        timing.blows.partition_point(|&at| at <= now + ticks)
    }

    /// Where the part is that will deal the next blow.
    pub fn tell(&self) -> Vec2 {
        let part = self.puppet.tell(&self.part.clip, self.blows_dealt(0));
        self.figure().locate(part).unwrap_or(self.feet[1])
    }
}
