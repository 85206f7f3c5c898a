//! A blow on a foe: the bounce, the weak point, the empowered strike, and SP.

use super::{Clash, FighterRow};
use crate::action::{Activity, Happening};
use crate::combat::{Facts, Tier, TierRule};
use crate::content::{Stat, Trigger, Verb};

impl Clash<'_> {
    /// Returns whether the blow stops here.
    pub(super) fn strike_foe(&mut self) -> bool {
        if self.hazard.blow().bounces {
            self.bounce();
        }
        let (is_empowered, is_reflected) = (self.hazard.empowered, self.hazard.reflected);
        let is_shielded =
            self.victim.foe.as_ref().is_some_and(|foe| foe.is_shielded) && !is_reflected;
        if is_shielded || self.context.progress.objective.drill_left() > 0 {
            let victim = &*self.victim.fighter;
            self.announce(Happening::Glanced(victim.serial, victim.side), self.away());
            return true;
        }
        if self.meets_counter() {
            return true;
        }
        if !(is_empowered || is_reflected || self.gets_through_barrier()) {
            return true;
        }
        let FighterRow { body, fighter, foe, .. } = &self.victim;
        let weak_area = foe.as_ref().and_then(|foe| foe.weak_point(body, fighter));
        let weak_point =
            !is_reflected && weak_area.is_some_and(|area| area.overlaps(self.hazard.danger.area));
        let is_special = self.hazard.role.is_special();
        let tier = match is_empowered {
            _ if is_reflected => TierRule::Exactly(Tier::Magical),
            _ if is_special => TierRule::Exactly(Tier::Normal),
            true if weak_point => TierRule::Exactly(Tier::Perfect),
            true => TierRule::AtLeast(Tier::Magical),
            false => TierRule::AtLeast(Tier::Normal),
        };
        if let Some(hero) = self.dealer.hero.as_mut().filter(|_| is_empowered) {
            hero.guard.empowered = 0;
        }
        let (mut facts, victim) =
            (Facts { weak_point, tier, ..Facts::default() }, self.victim.fighter.serial);
        if let Some(player) = self.dealer.hero.as_ref().map(|hero| hero.player) {
            let (helpers, is_news) = self.context.note_hit(player, self.hazard, victim);
            (facts.helpers, facts.softening) = (helpers, self.context.toughness());
            is_news.then(|| self.announce(Happening::TeamAttack, self.away()));
        }
        let Some(hit) = self.deal(facts) else {
            return true;
        };
        let Some(mut foe) = self.victim.as_foe() else { return true };
        if foe.fighter.recovering_for().is_some() {
            foe.fighter.note(Trigger::Struck, foe.fighter.act);
        }
        let shared = i64::from(hit.hp_lost) * i64::from(foe.foe.kit.shares_wounds) / 100;
        foe.foe.shared_wounds += shared;
        // In a stage it could otherwise be struck down before it had once attacked.
        let is_open = foe.foe.post.is_none() || foe.fighter.recovering_for().is_some();
        if foe.foe.kit.flinches && is_open && !matches!(foe.fighter.activity, Activity::Staggered) {
            foe.recoil(self.context);
        }
        if !is_special {
            let per_boss = i64::from(self.context.rules.tuning.action.sp_per_boss) * 100;
            let whole = match self.context.rules.challenge.stage() {
                Some(stage) => {
                    i64::from(foe.fighter.combatant.get(Stat::Hp).max(1))
                        * i64::from(stage.loot.foes_per_boss)
                }
                None => self.context.progress.boss_hp.into(),
            };
            let share = i64::from(hit.hp_lost) * per_boss / whole;
            self.dealer.gain_sp(share.min(per_boss) as i32, self.context);
        }
        true
    }

    /// A counter stance stops all that comes from the front, except a Special or a reflected blow.
    fn meets_counter(&mut self) -> bool {
        let (away, victim) = (self.away(), &mut *self.victim.fighter);
        let is_met = victim.is_under(|verb| matches!(verb, Verb::Counter { .. }))
            && self.victim.body.facing != away
            && !(self.hazard.reflected || self.hazard.role.is_special());
        if is_met {
            victim.note(Trigger::Struck, victim.act);
            self.context.stop_for(self.context.rules.tuning.feel.flash_guard_stop);
            self.announce(Happening::Countered, away.opposite());
        }
        is_met
    }

    fn bounce(&mut self) {
        let Some(mut hero) = self.dealer.as_hero() else { return };
        hero.bounce(self.hazard.id.act);
        self.announce(Happening::Bounced, self.hazard.facing);
    }
}
