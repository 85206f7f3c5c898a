//! Which move the attack, skill and Special buttons ask for, and when they may.

use std::sync::Arc;

use super::HeroRow;
use crate::action::buttons::Buttons;
use crate::action::context::Context;
use crate::action::{Activity, Button, Happening, MoveRole};
use crate::content::{Faculty, Habit, Id, Skill};

impl HeroRow<'_> {
    pub(super) fn attack(&mut self, context: &mut Context) {
        if self.is_swimming(context) {
            return;
        }
        let Some((skill, role)) = self.asked_for(context) else { return };
        let skill = Arc::clone(&context.rules.content.skills[&skill]);
        let empowered = role.is_normal_strike() && self.hero.guard.empowered > 0;
        if let Err(refusal) =
            self.fighter.perform(&skill, role, empowered, &context.rules.tuning.action)
        {
            return self.announce(Happening::Denied(refusal), context);
        }
        self.face_as_steered(context);
        context.note_habit(self.hero, Habit::Attacking);
        context.player(self.hero).tally.specials += u32::from(role.is_special());
        let bond =
            self.fighter.combatant.loadout.bond.iter().filter(|_| role == MoveRole::BondSpecial);
        context.progress.bonds_called.extend(bond.map(|(id, _)| id.clone()));
        self.announce(Happening::MoveBegan(skill, role), context);
        if role.is_special() && context.note_special(self.hero.player) {
            self.announce(Happening::Duet, context);
        }
    }

    fn asked_for(&self, context: &mut Context) -> Option<(Id<Skill>, MoveRole)> {
        let (moves, buttons) =
            (&self.hero.kit.moves, &mut context.progress.players[self.hero.player].buttons);
        let is_ready = self.is_unoccupied() || matches!(self.fighter.activity, Activity::Dashing);
        let link = context.rules.tuning.feel.string_link;
        let links_from = (self.fighter.performance().map(|performance| performance.role))
            .filter(|role| role.is_normal_strike() && self.fighter.recovering_for() >= Some(link));

        if is_ready || links_from.is_some() {
            if buttons.take(Button::Special) {
                let combatant = &self.fighter.combatant;
                let bond = combatant.loadout.bond_in(combatant.content());
                return Some(
                    match bond.filter(|_| buttons.is_aimed(Button::Special, Button::Up)) {
                        Some((bond, _)) => (bond.special.clone(), MoveRole::BondSpecial),
                        None => (moves.special.clone(), MoveRole::Special),
                    },
                );
            }
            if buttons.take(Button::Skill) {
                let skill =
                    aimed(buttons, Button::Skill, &moves.skill, &moves.skill_up, &moves.skill_down);
                return Some((skill, MoveRole::Skill));
            }
        }
        let step = match links_from {
            Some(MoveRole::String(step)) if step + 1 < moves.string.len() => step + 1,
            _ if is_ready => 0,
            _ => return None,
        };
        let is_compelled = self.fighter.combatant.is_frenzied() && self.can(Faculty::Attacks);
        (buttons.take(Button::Attack) || is_compelled).then(|| {
            if !self.body.grounded {
                let (forward, up, down) = (&moves.air_forward, &moves.air_up, &moves.air_down);
                (aimed(buttons, Button::Attack, forward, up, down), MoveRole::AirStrike)
            } else if buttons.is_aimed(Button::Attack, Button::Down) {
                (moves.crouch.clone(), MoveRole::CrouchStrike)
            } else {
                (moves.string[step].clone(), MoveRole::String(step))
            }
        })
    }
}

fn aimed(
    buttons: &Buttons,
    button: Button,
    level: &Id<Skill>,
    up: &Id<Skill>,
    down: &Id<Skill>,
) -> Id<Skill> {
    match (buttons.is_aimed(button, Button::Up), buttons.is_aimed(button, Button::Down)) {
        (true, false) => up,
        (false, true) => down,
        _ => level,
    }
    .clone()
}
