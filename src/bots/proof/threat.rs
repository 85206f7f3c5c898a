//! Whether an attack's blows ever pass through a place where the hero could be.

use std::sync::Arc;

use super::case::play_until;
use super::search::Struck;
use super::stances::StandingRoom;
use crate::action::{Fight, HazardView, MoveRole, Setup};
use crate::bots::gesture::InputPlan;
use crate::combat::Side;
use crate::content::Content;

/// `setup` is staged with a script of the attack.
pub(super) fn threatens(content: &Arc<Content>, setup: Setup, ground: &StandingRoom) -> bool {
    let mut fight = Fight::new(content, setup).expect("a case is made from its content");
    let (room, mut is_threat) = (ground.reachable(), false);
    play_until(&mut fight, &InputPlan::default(), |fight| {
        let is_in_reach = |hazard: &HazardView| {
            hazard.side == Side::Foes
                && hazard.role != MoveRole::Contact
                && hazard.danger.delay == 0
                && hazard.danger.area.overlaps(room)
        };
        is_threat = Struck::in_last_step(fight).is_some_and(|blow| !blow.is_touch)
            || fight.scene().hazards.iter().any(is_in_reach);
        is_threat || fight.is_quiet()
    });
    is_threat
}
