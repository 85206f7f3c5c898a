//! A hazard meets a fighter: Flash Guard, then barrier, then Block, then the hit itself.
//!
//! Invariant: what visibly connects is never dodged by a roll, and one swing meets one target once.

use hecs::World;

use super::context::Context;
use super::fighter::Fighter;
use super::foe::FoeRow;
use super::hazard::{self, Hazard};
use super::hero::HeroRow;
use super::{Activity, Form, Happening, Landed, Role, Side};
use crate::base::{Facing, Point};
use crate::combat::{self, FULL_SP, Facts, Tier, TierRule};
use crate::content::{Effect, Stat, Threat};

pub(super) fn resolve(world: &mut World, context: &mut Context) {
    let mut used_up = Vec::new();
    let mut phase_ended = false;
    for entity in hazard::in_order(world) {
        let (mut heroes, mut foes) = (world.query::<HeroRow>(), world.query::<FoeRow>());
        let Ok(mut hazard) = world.get::<&mut Hazard>(entity) else { continue };
        let Some((hero, foe)) = heroes.iter().next().zip(foes.iter().next()) else { continue };
        let (victim, feet) = match hazard.side {
            Side::Party => (&*foe.fighter, foe.body.feet),
            Side::Foes => (&*hero.fighter, hero.body.feet),
        };
        let (danger, hurt_area) = (hazard.danger, victim.hurt_box.shifted(feet));
        if danger.delay > 0
            || !danger.area.overlaps(hurt_area)
            || !victim.is_present()
            || hazard.struck.contains(&victim.serial)
        {
            continue;
        }
        if danger.form != Form::Flames {
            hazard.struck.push(victim.serial);
        }
        let (at, phase) = (danger.area.meeting_point(hurt_area), foe.foe.phase);
        let mut clash = Clash { hero, foe, hazard: &mut hazard, at, context };
        let is_stopped = match clash.hazard.side {
            Side::Party => clash.strike_foe(),
            Side::Foes => clash.strike_hero(),
        };
        phase_ended |= clash.foe.foe.phase != phase;
        if is_stopped && danger.form == Form::Shot {
            used_up.push(hazard.serial);
        }
    }
    if phase_ended || !used_up.is_empty() {
        hazard::clear(world, |hazard| {
            used_up.contains(&hazard.serial) || (phase_ended && hazard.side == Side::Foes)
        });
    }
}

struct Clash<'a> {
    hero: HeroRow<'a>,
    foe: FoeRow<'a>,
    hazard: &'a mut Hazard,
    at: Point,
    context: &'a mut Context,
}

impl Clash<'_> {
    /// Returns whether the blow stops here.
    fn strike_foe(&mut self) -> bool {
        let way = self.hazard.facing;
        if self.hazard.blow().bounces {
            self.bounce();
        }
        let pierces = self.hazard.empowered || self.hazard.reflected;
        if !pierces && !self.gets_through_barrier(way) {
            return true;
        }
        let weak_point = (self.foe.foe.weak_point(self.foe.body, self.foe.fighter))
            .is_some_and(|area| area.overlaps(self.hazard.danger.area) && !self.hazard.reflected);
        let tier = match (self.hazard.role, self.hazard.empowered) {
            _ if self.hazard.reflected => TierRule::Exactly(Tier::Magical),
            (Role::Special, _) => TierRule::Exactly(Tier::Normal),
            (_, true) if weak_point => TierRule::Exactly(Tier::Perfect),
            (_, true) => TierRule::AtLeast(Tier::Magical),
            (_, false) => TierRule::AtLeast(Tier::Normal),
        };
        if self.hazard.empowered {
            self.hero.hero.guard.empowered = 0;
        }
        let hp_floor = self.foe.foe.hp_floor(&self.foe.fighter.combatant);
        let Some(hp_lost) = self.deal(Facts { weak_point, tier, hp_floor, percent: 100 }, way)
        else {
            return true;
        };
        self.reward_hit(hp_lost);

        if !self.foe.fighter.combatant.is_alive() {
            self.foe.fighter.begin(Activity::Down, None);
            self.foe.body.velocity = Point::ZERO;
            self.announce(Happening::Fell(Side::Foes), way);
            // The blast throws her clear, so that her victory is not lost against the wreck.
            let away = Facing::toward(self.foe.body.feet.x, self.hero.body.feet.x);
            self.hero.knock(away.unwrap_or(way), self.context.rules.tuning.feel.hurt, 160);
        } else if self.foe.fighter.combatant.hp() <= hp_floor {
            let phase = self.foe.foe.phase + 1;
            let middle = self.foe.body.area().centre();
            self.context.announce(Happening::PhaseBegan(phase), middle, self.foe.body.facing);
            self.foe.begin_phase(phase, self.context);
        }
        true
    }

    fn bounce(&mut self) {
        let speed = self.hero.hero.kit.movement.bounce.per_tick();
        self.hero.launch(Point::new(self.hero.body.velocity.x, speed));
        if self.hero.fighter.act == self.hazard.id.act {
            self.hero.fighter.go_free();
        }
        self.announce(Happening::Bounced, self.hazard.facing);
    }

    fn reward_hit(&mut self, hp_lost: i32) {
        let tuning = &self.context.rules.tuning.action;
        let combatant = &mut self.hero.fighter.combatant;
        if self.hazard.role.is_normal_strike() {
            combatant.gain_ap(tuning.ap_per_hit + combatant.get(Stat::GainAp));
        }
        if self.hazard.role != Role::Special {
            let whole = i64::from(self.foe.fighter.combatant.get(Stat::Hp));
            self.gain_sp((i64::from(hp_lost) * i64::from(tuning.sp_per_boss) * 100 / whole) as i32);
        }
    }

    fn gain_sp(&mut self, hundredths: i32) {
        let combatant = &mut self.hero.fighter.combatant;
        let was_full = combatant.sp() == FULL_SP;
        combatant.gain_sp_hundredths(hundredths);
        if !was_full && combatant.sp() == FULL_SP {
            self.context.announce(
                Happening::SpecialReady,
                self.hero.body.feet,
                self.hero.body.facing,
            );
        }
    }

    /// Returns whether the blow stops here.
    fn strike_hero(&mut self) -> bool {
        let (danger, feet) = (self.hazard.danger, self.hero.body.feet);
        let away = match danger.form {
            Form::Shot => Some(self.hazard.facing),
            Form::Eruption => Facing::toward(danger.area.centre().x, feet.x),
            Form::Swing | Form::Flames => Facing::toward(self.foe.body.feet.x, feet.x),
        };
        let away = away.unwrap_or(self.hero.body.facing.opposite());
        let can_be_guarded = danger.threat != Threat::Unblockable;

        if can_be_guarded && self.hero.is_in_flash_guard_window() {
            self.flash_guard(away);
            return !self.hazard.reflected;
        }
        if !self.gets_through_barrier(away) {
            return false;
        }
        if can_be_guarded && self.hero.is_guarding() && self.hero.body.facing != away {
            self.block(away);
        } else {
            self.hurt_hero(away);
        }
        true
    }

    fn flash_guard(&mut self, away: Facing) {
        let tuning = std::sync::Arc::clone(&self.context.rules.tuning);
        self.hero.body.facing = away.opposite();
        self.hero.hero.guard.reward_flash_guard(&tuning.guard);
        self.hero.fighter.raise_barrier(tuning.guard.magic_shield_barrier);
        self.context.progress.tally.flash_guards += 1;
        self.context.stop_for(tuning.feel.flash_guard_stop);
        self.announce(Happening::FlashGuarded, away.opposite());
        self.gain_sp(tuning.action.sp_per_flash_guard * 100);
        self.halt_owner();

        let mut shake = tuning.guard.flash_guard_stagger;
        if self.hazard.danger.threat == Threat::Reflectable {
            shake += tuning.guard.reflect_stagger;
            self.announce(Happening::Reflected, away.opposite());
            if self.hazard.danger.form == Form::Shot {
                self.hazard.send_back();
            } else if self.foe.fighter.act == self.hazard.id.act {
                self.foe.recoil(self.context);
            }
        }
        self.foe.shake(shake, self.context);
    }

    fn block(&mut self, away: Facing) {
        let tuning = std::sync::Arc::clone(&self.context.rules.tuning);
        self.hero.knock(away, tuning.feel.block, 100);
        self.context.stop_for(tuning.feel.block_stop);
        self.announce(Happening::Blocked, away.opposite());
        self.halt_owner();
        if self.hero.hero.guard.pay_for_block(&tuning.guard) {
            self.hero.fighter.go_free();
            self.announce(Happening::GuardBroken, away.opposite());
        }
    }

    /// A charge that is guarded goes no further.
    fn halt_owner(&mut self) {
        if let Activity::Performing(performance) = &mut self.foe.fighter.activity {
            performance.halted |= self.hazard.danger.form == Form::Swing;
        }
    }

    fn hurt_hero(&mut self, away: Facing) {
        let percent = 100 - self.context.rules.setup.assists.less_damage;
        if self.deal(Facts { percent, ..Facts::default() }, away).is_none() {
            return;
        }
        let feel = &self.context.rules.tuning.feel;
        self.hero.body.facing = away.opposite();
        self.hero.knock(away, feel.hurt, self.hazard.blow().knockback);
        self.hero.hero.guard.empowered = 0;
        if self.hero.fighter.combatant.is_alive() {
            self.hero.fighter.begin(Activity::Hurt, Some(feel.hurt_stun));
        } else {
            self.hero.fall_down(self.context);
            self.announce(Happening::Fell(Side::Party), away);
        }
    }

    /// The attacker and the victim.
    fn opponents(&mut self) -> (&mut Fighter, &mut Fighter) {
        match self.hazard.side {
            Side::Party => (self.hero.fighter, self.foe.fighter),
            Side::Foes => (self.foe.fighter, self.hero.fighter),
        }
    }

    fn gets_through_barrier(&mut self, way: Facing) -> bool {
        let own_break = self.hazard.blow().barrier_break;
        let (attacker, victim) = self.opponents();
        if victim.barrier == 0 {
            return true;
        }
        let taken = own_break + attacker.combatant.get(Stat::BarrierBreak).cast_unsigned();
        victim.barrier = victim.barrier.saturating_sub(taken);
        let (is_broken, side) = (victim.barrier == 0, victim.side);
        if is_broken {
            self.announce(Happening::BarrierBroken, way);
        } else if self.hazard.danger.form != Form::Flames {
            self.announce(Happening::Glanced(side), way);
        }
        is_broken
    }

    /// Applies the skill's effects. Returns the HP lost, or nothing if Shield cancelled the hit.
    fn deal(&mut self, facts: Facts, way: Facing) -> Option<i32> {
        let (skill, tuning) = (self.hazard.skill.clone(), self.context.rules.tuning.clone());
        let (attacker, victim) = self.opponents();
        let (attacking, side) = (attacker.side, victim.side);
        let draws = self.context.progress.rolls.for_a_hit(attacking, side);
        let (attacker, victim) = self.opponents();

        let (mut tier, mut damage, mut hp_lost) = (Tier::Normal, 0, 0);
        for Effect::Damage(effect) in &skill.effects {
            let hit =
                combat::resolve(&attacker.combatant, &mut victim.combatant, effect, facts, draws);
            if hit.shielded {
                victim.raise_barrier(tuning.guard.magic_shield_barrier);
                self.context.stop_for(tuning.feel.block_stop);
                self.announce(Happening::Shielded(side), way.opposite());
                return None;
            }
            (tier, hp_lost) = (hit.tier, hp_lost + hit.hp_lost);
            damage = hit.steps.after_tier.saturating_add(damage);
        }
        let tier_percent = tier.percent(&attacker.combatant);
        victim.barrier = victim.combatant.get(Stat::Barrier).cast_unsigned();

        match side {
            Side::Party => self.context.progress.tally.count_hit_taken(hp_lost.cast_unsigned()),
            Side::Foes => self.context.progress.tally.count_hit_landed(tier),
        }
        self.context.stop_for(tuning.feel.hit_stop[tier as usize]);
        let (threat, weak_point) = (self.hazard.danger.threat, facts.weak_point);
        let landed =
            Landed { side, skill, threat, tier, tier_percent, damage, hp_lost, weak_point };
        self.announce(Happening::Hit(landed), way);
        Some(hp_lost)
    }

    fn announce(&mut self, what: Happening, facing: Facing) {
        self.context.announce(what, self.at, facing);
    }
}
