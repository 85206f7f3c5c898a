//! A hazard meets a fighter: Flash Guard, then barrier, then Block, then the hit itself.
//!
//! Invariant: what visibly connects is never dodged by a roll, and one swing meets one target once.

mod ground;
mod on_foe;
mod on_hero;

use std::sync::Arc;

use super::context::Context;
use super::fighter::FighterRow;
use super::hazard::Hazard;
use super::{Happening, HazardKind, Side};
use crate::action::world::Cast;
use crate::base::{Chance, Facing, Point};
use crate::combat::{self, FULL_SP, Facts, Flank, Height, Hit};
use crate::content::Stat;
pub(super) use ground::{hurt_heroes, meet_mirrors};

pub(super) fn resolve(cast: &mut Cast<'_>, context: &mut Context) {
    cast.hazards.retain_mut(|hazard| {
        for Meeting { dealer, victim, at, fallen_allies } in meetings(&cast.rows, hazard) {
            let Ok(pair) = cast.rows.get_disjoint_mut([dealer, victim]) else { continue };
            let [dealer, victim] = pair.map(FighterRow::reborrow);
            if hazard.danger.form != HazardKind::Flames {
                hazard.struck.push(victim.fighter.serial);
            }
            let mut clash = Clash { dealer, victim, hazard, at, fallen_allies, context };
            let is_stopped =
                if clash.victim.hero.is_some() { clash.strike_hero() } else { clash.strike_foe() };
            if hazard.danger.form == HazardKind::Shot && (is_stopped || hazard.reflected) {
                return !is_stopped;
            }
        }
        true
    });
}

/// The `dealer` and the `victim` are places among the cast's rows.
struct Meeting {
    dealer: usize,
    victim: usize,
    at: Point,
    fallen_allies: u8,
}

/// Whom `hazard` touches on this tick and can hurt, in order of serial.
fn meetings(rows: &[FighterRow<'_>], hazard: &Hazard) -> Vec<Meeting> {
    let mut meetings = Vec::new();
    let dealer = rows.iter().position(|row| row.fighter.serial == hazard.dealer);
    let Some(dealer) = dealer.filter(|_| hazard.danger.delay == 0) else { return meetings };
    let own = &*rows[dealer].fighter;
    for (victim, FighterRow { body, fighter, .. }) in rows.iter().enumerate() {
        if own.can_hurt(fighter)
            && let Some(at) = hazard.danger.touch(fighter.hurt_box.shifted(body.feet))
            && !hazard.struck.contains(&fighter.serial)
            && fighter.is_present()
        {
            let allies = rows.iter().filter(|ally| ally.fighter.side == own.side);
            let fallen_allies = allies.filter(|ally| ally.fighter.combatant.is_fallen()).count();
            meetings.push(Meeting { dealer, victim, at, fallen_allies: fallen_allies as u8 });
        }
    }
    meetings
}

struct Clash<'a> {
    dealer: FighterRow<'a>,
    victim: FighterRow<'a>,
    hazard: &'a mut Hazard,
    at: Point,
    fallen_allies: u8,
    context: &'a mut Context,
}

impl Clash<'_> {
    /// The way that the blow pushes its victim.
    fn away(&self) -> Facing {
        let (danger, x) = (self.hazard.danger, self.victim.body.feet.x);
        let away = match danger.form {
            HazardKind::Shot => Some(self.hazard.facing),
            HazardKind::Ground => None,
            HazardKind::Beam => danger.ray().and_then(|ray| Facing::toward(ray.from.x, x)),
            HazardKind::Eruption => Facing::toward(danger.area.centre().x, x),
            HazardKind::Swing | HazardKind::Flames => Facing::toward(self.dealer.body.feet.x, x),
        };
        away.unwrap_or(self.victim.body.facing.opposite())
    }

    fn gets_through_barrier(&mut self) -> bool {
        let victim = &mut *self.victim.fighter;
        if victim.barrier == 0 {
            return true;
        }
        let extra = self.dealer.fighter.combatant.get(Stat::BarrierBreak).cast_unsigned();
        victim.barrier = victim.barrier.saturating_sub(self.hazard.blow().barrier_break + extra);
        let (is_broken, glanced) =
            (victim.barrier == 0, Happening::Glanced(victim.serial, victim.side));
        if is_broken {
            self.announce(Happening::BarrierBroken, self.away());
        } else if !matches!(self.hazard.danger.form, HazardKind::Flames | HazardKind::Ground) {
            self.announce(glanced, self.away());
        }
        is_broken
    }

    /// Applies the skill's effects, with `facts` and all that the two bodies show. Returns nothing
    /// if Shield cancelled the hit.
    fn deal(&mut self, facts: Facts<'_>) -> Option<Hit> {
        let (skill, tuning, away) =
            (Arc::clone(&self.hazard.skill), Arc::clone(&self.context.rules.tuning), self.away());
        let (side, threat) = (self.victim.fighter.side, self.hazard.danger.threat);
        self.announce(Happening::Reached(side, Arc::clone(&skill), threat), away);
        let bench = self.dealer.hero.iter().flat_map(|_| &self.context.progress.bench.waiting);
        let fallen_on_bench = bench.filter(|(ally, _)| ally.combatant.is_fallen()).count() as u8;
        let (dealer, victim) = (&mut *self.dealer.fighter, &mut *self.victim.fighter);
        let facts = Facts {
            flank: if self.victim.body.facing == away { Flank::Back } else { Flank::Front },
            height: Height::between(self.dealer.body.feet.y, self.victim.body.feet.y),
            fallen_allies: self.fallen_allies + fallen_on_bench,
            is_reaction: self.hazard.reflected || self.hazard.empowered,
            is_own_side: dealer.side == victim.side,
            doses: Some(&skill.action.doses),
            spares_restraint: victim.freedom > 0,
            ..facts
        };
        let is_harsh = self.context.rules.is_harsh();
        let rolls = &mut self.context.progress.rolls;
        let draws = rolls.for_a_hit(dealer.side, victim.side);
        let hit = combat::resolve(
            &dealer.combatant,
            &mut victim.combatant,
            &skill,
            &facts,
            draws,
            &mut || if is_harsh { Chance::NEVER } else { rolls.effects.roll() },
        );
        let serial = victim.serial;
        if hit.is_shielded {
            victim.raise_barrier(tuning.guard.magic_shield_barrier);
            self.victim.hero.iter_mut().for_each(|hero| hero.has_raised_shield = true);
            self.context.stop_for(tuning.feel.block_stop);
            self.announce(Happening::Shielded(side), away.opposite());
            return None;
        }
        victim.barrier = victim.combatant.get(Stat::Barrier).cast_unsigned();
        if skill.normal && !self.hazard.reflected {
            dealer.combatant.earn_ap(tuning.action.ap_per_hit);
        }

        let Some(mut landed) = hit.landed_on(serial, side, &skill, &facts) else {
            return Some(hit);
        };
        if side == Side::Foes && facts.softening > 0 {
            // The number over a foe is what it was dealt, however two players have toughened it.
            landed.damage = landed.damage.saturating_mul((100 - facts.softening).into()) / 100;
        }
        match (&self.dealer.hero, &self.victim.hero) {
            (_, Some(hero)) => {
                self.context.player(hero).tally.count_hit_taken(hit.hp_lost.cast_unsigned())
            }
            (Some(hero), None) => self.context.player(hero).tally.count_hit_landed(landed.tier),
            (None, None) => {}
        }
        self.context.stop_for(tuning.feel.hit_stop[landed.tier as usize]);
        self.announce(Happening::Hit(landed, threat), away);
        Some(hit)
    }

    fn announce(&mut self, what: Happening, facing: Facing) {
        let hero = self.victim.hero.as_deref().or(self.dealer.hero.as_deref());
        self.context.announce_of(hero, what, self.at, facing);
    }
}

impl FighterRow<'_> {
    fn gain_sp(&mut self, hundredths: i32, context: &mut Context) {
        let combatant = &mut self.fighter.combatant;
        let was_full = combatant.sp() == FULL_SP;
        combatant.gain_sp_hundredths(hundredths);
        if !was_full && combatant.sp() == FULL_SP && self.hero.is_some() {
            context.announce_of(
                self.hero.as_deref(),
                Happening::SpecialReady,
                self.body.feet,
                self.body.facing,
            );
        }
    }
}
