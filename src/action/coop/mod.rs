//! What a second player adds: joining and leaving, whom a foe is after, and freezes that would get
//! in the way.
//!
//! Invariant: while she is not there, nothing here changes the fight or rolls a die.

mod spirit;
mod teamwork;
mod tether;

use super::context::{Context, Progress};
use super::fighter::FighterRow;
use super::hero::{self};
use super::{HazardKind, Side};
use crate::action::world::{Cast, World};
pub(super) use spirit::{revive_spirits, spirit_wait};
pub(super) use teamwork::Teamwork;
pub(super) use tether::hold_together;

/// Begins a tick. `is_wanted` says whether the second player is at her controls.
pub(super) fn attend(is_wanted: bool, world: &mut World, context: &mut Context) {
    let Progress { playing, ending, .. } = context.progress;
    if context.rules.setup.partner.is_none() || ending.is_some() {
        return;
    }
    match (playing > 1, is_wanted) {
        (false, true) => hero::join(world, context),
        (true, false) => hero::leave(world, context),
        _ => {}
    }
}

pub(super) fn count_standing(cast: &mut Cast<'_>, context: &mut Context) {
    if context.rules.setup.partner.is_some() && context.progress.ending.is_none() {
        let standing = cast.heroes().filter(|row| !row.fighter.combatant.is_fallen());
        context.progress.standing = standing.count();
    }
}

/// A freeze would put off a blow that the other player is timing her guard by, so there is none
/// while one is on its way.
pub(super) fn spare_guard_timing(cast: &mut Cast<'_>, context: &mut Context) {
    if context.progress.standing < 2 || context.progress.hit_stop == 0 {
        return;
    }
    let is_winding_up = cast.fighters().any(|FighterRow { fighter: foe, .. }| {
        let action =
            foe.performance().filter(|_| foe.side == Side::Foes).map(|own| &own.skill.action);
        action.is_some_and(|action| action.blows().any(|(at, ..)| at > foe.elapsed))
    });
    let is_in_the_air = cast.hazards.iter().any(|hazard| {
        hazard.side == Side::Foes && hazard.danger.form != HazardKind::Flames && {
            let travels = hazard.danger.form != HazardKind::Swing;
            travels || hazard.danger.velocity.x != crate::base::Length::ZERO
        }
    });
    if is_winding_up || is_in_the_air {
        context.progress.hit_stop = 0;
    }
}

impl Context {
    /// Foes are tougher only while two heroes stand against them.
    pub(super) fn is_two_on_one(&self) -> bool {
        self.progress.standing > 1
    }

    /// The percent taken off a hero's hit, which is how a foe's HP is scaled.
    pub(super) fn toughness(&self) -> i32 {
        let percent =
            if self.is_two_on_one() { self.rules.tuning.coop.foe_hp_percent } else { 100 };
        100 - 10_000 / percent
    }

    /// The percent taken off a hit on a player's hero.
    pub(super) fn softening(&self, player: usize) -> i32 {
        let (setup, tuning) = (&self.rules.setup, &self.rules.tuning);
        let together = if self.progress.playing > 1 { tuning.coop.damage_percent } else { 100 };
        setup.assists_of(player).softening(tuning.at(setup.difficulty).damage * together / 100)
    }

    /// Whom a boss that was after this player turns to, as it rests.
    pub(super) fn next_quarry(&mut self, player: usize) -> usize {
        let switches = self.is_two_on_one()
            && self.progress.rolls.foe_choice.below(100) < self.rules.tuning.coop.switch_percent;
        if switches { 1 - player } else { player }
    }
}
