//! Which clip fits what a fighter is doing.

use std::sync::Arc;

use super::actor::Actor;
use super::coordinates::units;
use crate::action::{Activity, FighterView, FoeView, HeroView, Scene, Support};
use crate::app::puppet::ClipTiming;
use crate::base::{Length, Ticks};
use crate::content::Skill;

/// Units a tick below which a fighter counts as standing.
const STILL: f32 = 0.4;
/// The units that she climbs for each tick of her clip.
const CLIMBED_PER_TICK: f32 = 1.2;

/// A clip, and where in it the rules are if they time it.
pub(super) struct ClipChoice {
    pub clip: String,
    /// The skill that it is for, since a puppet may have a clip of its own for that.
    pub skill: Option<Arc<Skill>>,
    pub timed: Option<(Ticks, ClipTiming)>,
    /// The ticks of the clip to each of the fight's, if the rules do not time it.
    pub pace: f32,
    /// It is shown facing the other way, as on a wall.
    pub is_turned: bool,
}

impl ClipChoice {
    pub fn named(clip: &str) -> Self {
        Self { clip: clip.to_owned(), skill: None, timed: None, pace: 1.0, is_turned: false }
    }

    fn timed(clip: &str, view: &FighterView, timing: ClipTiming) -> Self {
        Self { timed: Some((view.elapsed, timing)), ..Self::named(clip) }
    }

    fn performed(view: &FighterView) -> Option<Self> {
        let Activity::Performing(performance) = &view.activity else { return None };
        let (skill, lasts) = (Arc::clone(&performance.skill), view.lasts?);
        let choice = Self::timed(skill.clip(), view, ClipTiming::of(&skill.action, lasts));
        Some(Self { skill: Some(skill), ..choice })
    }

    /// For climbing, swimming and the like, if she is, and her puppet has the clip.
    fn of_traversal(view: &HeroView, scene: &Scene, actor: &Actor) -> Option<Self> {
        let (hero, agility) = (&view.fighter, &view.agility);
        let choice = match (agility.support, actor.flourish()) {
            _ if !matches!(hero.activity, Activity::Free) => return None,
            (Some(Support::Ladder), _) => Self {
                pace: units(hero.velocity.y).abs() / CLIMBED_PER_TICK,
                ..Self::named("climb")
            },
            (Some(Support::Water), _) => Self::named("dive"),
            _ if agility.is_sliding() => Self { is_turned: true, ..Self::named("wall-slide") },
            (_, Some(clip @ ("second-jump" | "wall-jump"))) if !hero.grounded => Self::named(clip),
            _ if hero.grounded && scene.terrain.is_in_water(hero.hurt_area) => Self::named("swim"),
            _ => return None,
        };
        actor.puppet.has_clip(&choice.clip).then_some(choice)
    }

    pub fn of_hero(view: &HeroView, scene: &Scene, actor: &Actor) -> Self {
        // She shows a flourish for as long as she has nothing else to do.
        let (hero, flourish) = (&view.fighter, actor.flourish());
        let forward = units(hero.facing.forward(hero.velocity.x));
        let clip = match hero.activity {
            Activity::Down => "down",
            Activity::Stunned => "stunned",
            Activity::Hurt if hero.grounded => "hurt",
            Activity::Hurt => "knockback",
            Activity::Dashing => "dash",
            Activity::Crouching => "crouch",
            Activity::Guarding if hero.grounded => {
                flourish.filter(|clip| matches!(*clip, "block" | "flash-guard")).unwrap_or("guard")
            }
            Activity::Guarding => "air-guard",
            _ if hero.velocity.y > Length::ZERO => "jump",
            _ if !hero.grounded => "fall",
            _ if forward > STILL => "run",
            _ if forward < -STILL => flourish.unwrap_or("skid"),
            _ => flourish.unwrap_or("idle"),
        };
        Self::performed(hero)
            .or_else(|| Self::of_traversal(view, scene, actor))
            .unwrap_or_else(|| Self::named(clip))
    }

    pub fn of_foe(foe: &FoeView, actor: &Actor, has_won: bool) -> Self {
        let view = &foe.fighter;
        Self::performed(view).unwrap_or_else(|| match view.activity {
            Activity::Down => Self::named("death"),
            Activity::Stunned => Self::named("stunned"),
            Activity::Turning => Self::named("turn"),
            Activity::Recoiling => Self::timed("recoil", view, ClipTiming::lasting(foe.kit.recoil)),
            Activity::Staggered => {
                Self::timed("stagger", view, ClipTiming::lasting(foe.kit.stagger.ticks))
            }
            _ if foe.is_lurking && actor.puppet.has_clip("lurk") => Self::named("lurk"),
            _ if actor.is_waking() => Self::named("wake"),
            _ if has_won => Self::named("gloat"),
            _ if units(view.velocity.x).abs() > STILL / 2.0 => Self::named("walk"),
            _ => Self::named("idle"),
        })
    }
}
