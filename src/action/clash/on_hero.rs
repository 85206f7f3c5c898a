//! A blow on the hero: Flash Guard, Reflect, Block, and being hurt.

use std::sync::Arc;

use super::Clash;
use crate::action::hero::{HeroRow, Hold};
use crate::action::{Activity, Happening, HazardKind};
use crate::base::{Facing, Length, Point};
use crate::combat::{Facts, Tally};
use crate::content::{Decimal, Defence, Status, Threat, Trigger, Verb};

impl Clash<'_> {
    fn hero(&mut self) -> HeroRow<'_> {
        self.victim.as_hero().expect("only a hero guards")
    }

    fn tally(&mut self) -> &mut Tally {
        let player = self.hero().hero.player;
        &mut self.context.progress.players[player].tally
    }

    /// Tells the dealer's move what came of it.
    fn report(&mut self, trigger: Trigger) {
        self.dealer.fighter.note(trigger, self.hazard.id.act);
    }

    /// Returns whether the blow stops here.
    pub(super) fn strike_hero(&mut self) -> bool {
        let (away, can_be_guarded) =
            (self.away(), self.hazard.danger.threat != Threat::Unblockable);
        if can_be_guarded && self.hero().is_in_flash_guard_window() {
            self.report(Trigger::FlashGuard);
            self.flash_guard(away);
            return !self.hazard.reflected;
        }
        let is_guarded =
            can_be_guarded && self.hero().is_guarding() && self.victim.body.facing != away;
        if is_guarded {
            self.halt_dealer();
        }
        if !self.gets_through_barrier() {
            return false;
        }
        if is_guarded {
            self.report(Trigger::Block);
            self.block(away);
        } else {
            self.report(Trigger::Hit);
            self.hurt(away);
        }
        true
    }

    fn flash_guard(&mut self, away: Facing) {
        let tuning = Arc::clone(&self.context.rules.tuning);
        let is_in_stage = self.context.progress.stage.is_some();
        let mut hero = self.hero();
        if is_in_stage && !hero.body.grounded && hero.hero.agility.support.is_none() {
            hero.launch(Point::new(hero.body.velocity.x, hero.hero.kit.movement.bounce.per_tick()));
        }
        hero.body.facing = away.opposite();
        hero.hero.guard.reward_flash_guard(&tuning.guard);
        hero.hero.has_raised_shield = true;
        hero.fighter.raise_barrier(tuning.guard.magic_shield_barrier);
        hero.fighter.combatant.calm(tuning.action.calm_per_flash_guard);
        self.tally().flash_guards += 1;
        self.context.progress.objective.count(Defence::Block);
        self.context.progress.objective.count(Defence::FlashGuard);
        self.context.stop_for(tuning.feel.flash_guard_stop);
        self.announce(Happening::FlashGuarded, away.opposite());
        let player = self.hero().hero.player;
        if self.context.note_flash_guard(player, self.hazard.id) {
            self.announce(Happening::GuardedTogether, away.opposite());
        }
        self.victim.gain_sp(tuning.action.sp_per_flash_guard * 100, self.context);
        self.halt_dealer();

        let is_reflectable = self.hazard.danger.threat == Threat::Reflectable;
        let is_shot = self.hazard.danger.form == HazardKind::Shot;
        if is_reflectable {
            self.tally().reflects += 1;
            self.context.progress.objective.count(Defence::Reflect);
            self.announce(Happening::Reflected, away.opposite());
        }
        if is_reflectable && is_shot {
            self.hazard.send_back(self.victim.fighter);
        }
        let Some(mut foe) = self.dealer.as_foe() else { return };
        if is_reflectable && !is_shot && foe.fighter.act == self.hazard.id.act {
            foe.recoil(self.context);
        }
        let extra = tuning.guard.reflect_stagger * i32::from(is_reflectable);
        foe.shake(tuning.guard.flash_guard_stagger + extra, self.context);
    }

    fn block(&mut self, away: Facing) {
        let tuning = Arc::clone(&self.context.rules.tuning);
        if !self.victim.fighter.combatant.has(Status::DisableKnockback) {
            self.hero().knock(away, tuning.feel.block, 100);
        }
        self.context.stop_for(tuning.feel.block_stop);
        self.announce(Happening::Blocked, away.opposite());
        self.context.progress.objective.count(Defence::Block);
        if self.hero().hero.guard.pay_for_block(&tuning.guard) {
            self.victim.fighter.go_free();
            self.announce(Happening::GuardBroken, away.opposite());
        }
    }

    /// A charge that is guarded goes no further, even if a barrier would have taken it.
    fn halt_dealer(&mut self) {
        if let Activity::Performing(performance) = &mut self.dealer.fighter.activity {
            performance.halted |= self.hazard.danger.form == HazardKind::Swing;
        }
    }

    /// A blow that only carries a status, or that takes AP, does not make her flinch.
    fn hurt(&mut self, away: Facing) {
        let (rules, percent) = (Arc::clone(&self.context.rules), self.hazard.blow().knockback);
        let player = self.hero().hero.player;
        let softening = self.context.softening(player);
        let facts = Facts { softening, knockback: Some(Decimal::whole(100)), ..Facts::default() };
        let Some(hit) = self.deal(facts).filter(|hit| hit.damage.is_some()) else { return };
        let (by, is_ground) = (self.hazard.dealer, self.hazard.danger.form == HazardKind::Ground);
        let grab = match *self.hazard.verb() {
            Verb::Grab { at, holds, throw: (forward, up), .. } => {
                let throw = Point::new(forward.per_tick(), up.per_tick());
                Some((Hold { by, at: at.point(), throw }, holds))
            }
            _ => None,
        };
        let mut hero = self.hero();
        hero.body.facing = away.opposite();
        hero.hero.guard.empowered = 0;
        hero.fighter.begin(Activity::Hurt, Some(rules.tuning.feel.hurt_stun));
        if let Some((hold, ticks)) = grab {
            (hero.hero.held, hero.fighter.lasts) = (Some(hold), Some(ticks + 1));
            hero.body.velocity = Point::ZERO;
            self.announce(Happening::Grabbed, away);
        } else if is_ground {
            // Straight up and still steerable, so that she can make for other ground.
            hero.launch(Point::new(
                Length::ZERO,
                rules.tuning.feel.hurt.up.per_tick() * percent / 100,
            ));
        } else if hit.knocks_back {
            hero.knock(away, rules.tuning.feel.hurt, percent);
        }
    }
}
