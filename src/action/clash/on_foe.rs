//! A blow on a foe: the bounce, the weak point, the empowered strike, and SP.

use super::{Clash, FighterRow};
use crate::action::{Activity, Happening};
use crate::base::Point;
use crate::combat::{Facts, Tier, TierRule};

impl Clash<'_> {
    /// Returns whether the blow stops here.
    pub(super) fn strike_foe(&mut self) -> bool {
        if self.hazard.blow().bounces {
            self.bounce();
        }
        if self.context.progress.objective.drill_left() > 0 {
            let victim = &*self.victim.fighter;
            self.announce(Happening::Glanced(victim.serial, victim.side), self.away());
            return true;
        }
        let (is_empowered, is_reflected) = (self.hazard.empowered, self.hazard.reflected);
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
        let Some(hit) = self.deal(Facts { weak_point, tier, ..Facts::default() }) else {
            return true;
        };
        let Some(mut foe) = self.victim.as_foe() else { return true };
        let shared = i64::from(hit.hp_lost) * i64::from(foe.foe.kit.shares_wounds) / 100;
        foe.foe.shared_wounds += shared;
        if foe.foe.kit.flinches && !matches!(foe.fighter.activity, Activity::Staggered) {
            foe.recoil(self.context);
        }
        if !is_special {
            let per_boss = i64::from(self.context.rules.tuning.action.sp_per_boss) * 100;
            let share =
                i64::from(hit.hp_lost) * per_boss / i64::from(self.context.progress.boss_hp);
            self.dealer.gain_sp(share.min(per_boss) as i32, self.context);
        }
        true
    }

    fn bounce(&mut self) {
        let Some(mut hero) = self.dealer.as_hero() else { return };
        let speed = hero.hero.kit.movement.bounce.per_tick();
        hero.launch(Point::new(hero.body.velocity.x, speed));
        if hero.fighter.act == self.hazard.id.act {
            hero.fighter.go_free();
        }
        self.announce(Happening::Bounced, self.hazard.facing);
    }
}
