//! What a step reports, for effects, sounds and the timeline. Nothing in the rules reads it.

use std::sync::Arc;

use super::{HazardView, Role, Side};
use crate::base::{Facing, Point};
use crate::combat::{Resource, Tier};
use crate::content::{Skill, Threat};

#[derive(Clone, Debug)]
pub struct Event {
    pub what: Happening,
    pub at: Point,
    /// The way that whoever did it faces, or that a blow travels.
    pub facing: Facing,
}

#[derive(Clone, Debug)]
pub enum Happening {
    Jumped,
    TouchedDown(Side),
    Dashed,
    Bounced,
    Bumped,
    MoveBegan(Arc<Skill>, Role),
    /// A skill was asked for without enough of this.
    Denied(Resource),
    Warned(Threat),
    HazardBegan(HazardView),
    Hit(Landed),
    /// A blow met the barrier of a fighter on this side, and did not get through.
    Glanced(Side),
    BarrierBroken,
    Blocked,
    GuardBroken,
    FlashGuarded,
    Shielded(Side),
    Reflected,
    Staggered,
    /// Counted from 0.
    PhaseBegan(usize),
    SpecialReady,
    Fell(Side),
    Revived,
}

/// A hit that got through.
#[derive(Clone, Debug)]
pub struct Landed {
    pub side: Side,
    pub skill: Arc<Skill>,
    pub threat: Threat,
    pub tier: Tier,
    /// What the tier multiplied by.
    pub tier_percent: i32,
    /// What the hit was worth, which is more than the HP lost if that stopped at a phase or at 0.
    pub damage: i64,
    pub hp_lost: i32,
    pub weak_point: bool,
}
