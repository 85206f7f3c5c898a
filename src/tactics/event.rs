//! What a command reports, for the screen and the timeline. Nothing in the rules reads it.

use std::sync::Arc;

use super::{Soldier, Who};
use crate::base::Tile;
use crate::combat::{CombatNote, Landed};
use crate::content::Skill;

#[derive(Clone, Debug)]
pub enum BattleEvent {
    TurnBegan(Who),
    TurnSkipped(Who),
    /// With every tile of the way, from the first.
    Walked(Who, Vec<Tile>),
    KnockedBack(Who, Tile),
    Guarded(Who),
    CastBegan(Who, Arc<Skill>),
    CastLost(Who),
    /// A skill takes effect. What it does to each target follows.
    Used {
        who: Who,
        skill: Arc<Skill>,
        area: Vec<Tile>,
        helpers: Vec<Who>,
        is_reaction: bool,
    },
    Hit(Landed<Who>),
    Dodged(Who),
    Blocked(Who),
    Shielded(Who),
    Befell(Who, CombatNote),
    Fell(Who),
    Arrived(Who),
    /// How a soldier is now, after the events before this one.
    Became(Box<Soldier>),
}
