//! What a step reports, for effects, sounds and the timeline. Nothing in the rules reads it.

use std::sync::Arc;

use super::{HazardView, MoveRole, Serial, Side};
use crate::base::{Facing, Point};
use crate::combat::{CombatNote, Refusal, Tier};
use crate::content::{Skill, Threat};

#[derive(Clone, Debug)]
pub struct FightEvent {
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
    MoveBegan(Arc<Skill>, MoveRole),
    Denied(Refusal),
    Warned(Threat),
    HazardBegan(HazardView),
    Hit(Landed),
    /// A blow got past guard and barrier to someone of this side, whatever then came of it.
    Reached(Side, Arc<Skill>, Threat),
    /// A blow met this fighter's barrier, and did not get through.
    Glanced(Serial, Side),
    BarrierBroken,
    Blocked,
    GuardBroken,
    FlashGuarded,
    Shielded(Side),
    Reflected,
    BondAnswered(Arc<Skill>),
    Staggered(Serial),
    Summoned(Serial),
    /// Counted from 0.
    PhaseBegan(Serial, usize),
    SpecialReady,
    Befell(CombatNote),
    Fell(Serial, Side),
    TaggedIn,
    Revived,
}

/// A hit that got through.
#[derive(Clone, Debug)]
pub struct Landed {
    pub victim: Serial,
    pub side: Side,
    pub skill: Arc<Skill>,
    pub threat: Threat,
    pub tier: Tier,
    /// What the tier multiplied by.
    pub tier_percent: i64,
    /// What the hit was worth, which is more than the HP lost if that stopped at a phase or at 0.
    pub damage: i64,
    pub hp_lost: i32,
    pub weak_point: bool,
}
