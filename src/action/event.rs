//! What a step reports, for effects, sounds and the timeline. Nothing in the rules reads it.

use std::sync::Arc;

use super::{AirJump, HazardView, Loot, MoveRole, Serial, Side};
use crate::base::{Facing, Point};
use crate::combat::{CombatNote, Landed, Refusal};
use crate::content::{Id, Secret, Skill, Threat};

#[derive(Clone, Debug)]
pub struct FightEvent {
    pub what: Happening,
    pub at: Point,
    /// The way that whoever did it faces, or that a blow travels.
    pub facing: Facing,
    /// Whose hero did it, or had it done to her.
    pub player: Option<usize>,
}

#[derive(Clone, Debug)]
pub enum Happening {
    Jumped,
    JumpedInAir(AirJump),
    Dived,
    TouchedDown(Side),
    Dashed,
    Bounced,
    Bumped,
    MoveBegan(Arc<Skill>, MoveRole),
    Denied(Refusal),
    Warned(Threat),
    HazardBegan(HazardView),
    Hit(Landed<Serial>, Threat),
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
    /// A mirror turned a blow.
    Mirrored,
    /// The blow that was warned of did not come.
    Feinted,
    /// A strike met a foe's counter stance.
    Countered,
    Grabbed,
    /// Someone of this side was put back on the ground, after a fall or being crushed.
    Rescued(Side),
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
    SpiritRevived,
    /// The second player came or went.
    Joined,
    Left,
    /// A hero was brought up to the other.
    Carried,
    /// Both Flash Guarded one blow.
    GuardedTogether,
    TeamAttack,
    Duet,
    Gathered(Loot),
    SwitchThrown,
    WallBroken,
    /// With its place among the arena's pieces.
    CheckpointReached(usize),
    SecretFound(Id<Secret>),
    RoomLocked,
    RoomCleared,
}
