//! A skill takes effect: Block, then the roll to dodge, then the stat engine, knockback and reactions.
//!
//! Invariant: the facts of a hit come from [`Battle::facts`] alone, which the forecast reads too.

use std::sync::Arc;

use super::dice::Roll;
use super::soldier::delivery;
use super::{Battle, BattleEvent, Side, Soldier, Who};
use crate::base::{Chance, Tile};
use crate::combat::{self, Draws, Facts, Forecast, Height, Tier, TierRule};
use crate::content::{Decimal, Faculty, Flank, Release, Skill, Stat, Touches, TroopRole};

impl Battle {
    /// Those who would join a normal attack by `user` from `at`.
    pub fn helpers(&self, user: &Soldier, at: Tile, skill: &Skill) -> Vec<Who> {
        let is_able = |soldier: &Soldier| {
            soldier.is_on_the_map()
                && !soldier.is_aloft()
                && soldier.combatant.can(Faculty::TeamAttacks)
        };
        let Some(turn) =
            self.turn.as_ref().filter(|turn| skill.normal && turn.who == user.who && is_able(user))
        else {
            return Vec::new();
        };
        let joins = |&who: &Who| {
            let ally = &self.soldiers[who];
            let range_of = |soldier: &Soldier| soldier.combatant.get(Stat::CombinationRange);
            let range = 1 + range_of(ally).max(range_of(user));
            is_able(ally) && ally.tiles().any(|tile| user.distance_from(at, tile) as i32 <= range)
        };
        turn.willing.iter().copied().filter(joins).collect()
    }

    /// For a hit on `target` by `user`, standing `at`.
    pub(super) fn facts(
        &self,
        (user, at): (&Soldier, Tile),
        target: &Soldier,
        skill: &Skill,
        helpers: usize,
    ) -> Facts<'static> {
        let (board, grid) = (&self.rules.board, delivery(skill));
        let flank = target.flank(user.nearest_from(at, target.tile));
        let fallen = self
            .soldiers
            .iter()
            .filter(|ally| ally.side == user.side && ally.combatant.is_fallen());
        let (deployment, level) = (&self.rules.deployment, board.level(at, user.size()));
        let percent_dealt = self.rules.content.tuning().at(deployment.difficulty).damage;
        let softening = deployment.assists().softening(percent_dealt);
        Facts {
            tier: match user.has_riposte {
                _ if skill.cost.sp > 0 => TierRule::Exactly(Tier::Normal),
                true => TierRule::AtLeast(Tier::Critical),
                false => TierRule::default(),
            },
            weak_point: matches!(target.part, TroopRole::Boss { weak, .. } if weak == flank),
            power: grid.power,
            flank,
            height: match grid.timing {
                Release::Jump(_) => Height::Above,
                _ => Height::between(level, board.level(target.tile, target.size())),
            },
            helpers: helpers as u8,
            fallen_allies: fallen.count() as u8,
            is_reaction: matches!(grid.timing, Release::Reaction(_)),
            is_own_side: user.side == target.side,
            knockback: grid.knockback.filter(|_| target.size() == 1).map(|(_, chance)| chance),
            softening: if target.side == Side::Party { softening } else { 0 },
            ..Facts::default()
        }
    }

    pub(super) fn release(&mut self, who: Who, skill: &Arc<Skill>, aim: Tile) {
        let user = &self.soldiers[who];
        let (span, helpers) = (self.span(user, skill), self.helpers(user, user.tile, skill));
        let area = span.area(user.tile, aim);
        let targets: Vec<_> =
            span.targets(user.tile, &area).iter().map(|target| target.who).collect();
        let is_reaction = matches!(delivery(skill).timing, Release::Reaction(_));
        if skill.cost.sp > 0 && user.side == Side::Party {
            let bond = user.combatant.loadout.bond_in(&self.rules.content);
            let bond = bond.filter(|(bond, _)| bond.special == skill.id);
            self.bonds_called.extend(bond.map(|(bond, _)| bond.id.clone()));
            self.tally.specials += 1;
        }
        self.soldiers[who].combatant.pay_for(skill);
        self.report(who);
        self.events.push(BattleEvent::Used {
            who,
            skill: Arc::clone(skill),
            area,
            helpers: helpers.clone(),
            is_reaction,
        });

        // Every hit uses the user's stats from just after it paid the cost.
        let user = self.soldiers[who].clone();
        let facts: Vec<_> = targets
            .iter()
            .map(|&target| {
                self.facts((&user, user.tile), &self.soldiers[target], skill, helpers.len())
            })
            .collect();
        let mut shielded = Vec::new();
        for (&target, facts) in targets.iter().zip(&facts) {
            if self.strike(&user, target, skill, facts) {
                shielded.push(target);
            }
        }
        let soldier = &mut self.soldiers[who];
        soldier.has_riposte &= skill.damage().is_none();
        soldier.combatant.affect_self(skill, None, &mut || self.rolls.roll(Roll::Effect));
        soldier.combatant.finish_skill(skill);
        self.report(who);
        for target in targets.into_iter().filter(|_| !is_reaction) {
            if shielded.contains(&target) {
                self.answer_shield(target, who);
            }
            if skill.damage().is_some() {
                self.react(target, who);
            }
        }
    }

    /// Returns whether a magic shield rose, by itself or by a block.
    fn strike(&mut self, user: &Soldier, who: Who, skill: &Arc<Skill>, facts: &Facts<'_>) -> bool {
        let (tuning, target) = (self.tuning().clone(), &mut self.soldiers[who]);
        if target.blocks(skill, facts) {
            (target.is_guarding, target.has_riposte) = (false, true);
            target.combatant.gain_sp_hundredths(tuning.sp_per_block * 100);
            self.tally.flash_guards += u32::from(target.side == Side::Party);
            self.events.push(BattleEvent::Blocked(who));
            self.report(who);
            return true;
        }
        let rolls = &mut self.rolls;
        let percent = skill.damage().map_or(100, |damage| {
            Forecast::of(&user.combatant, &target.combatant, damage, facts).hit_percent
        });
        if !Chance::hundredths(percent * 100).is_met_by(rolls.roll(Roll::Dodge)) {
            self.events.push(BattleEvent::Dodged(who));
            return false;
        }
        let draws = Draws {
            spread: rolls.roll(Roll::Luck),
            luck: rolls.roll(Roll::Luck),
            tier: rolls.roll(Roll::Tier),
            shield: rolls.roll(Roll::Shield),
        };
        let roll = &mut || rolls.roll(Roll::Effect);
        let hit =
            combat::resolve(&user.combatant, &mut target.combatant, skill, facts, draws, roll);
        if hit.is_shielded {
            self.events.push(BattleEvent::Shielded(who));
            return true;
        }
        if let Some(landed) = hit.landed_on(who, target.side, skill, facts) {
            target.combatant.gain_sp_hundredths(tuning.sp_per_wound * 100);
            match (user.side, target.side) {
                (_, Side::Party) => self.tally.count_hit_taken(hit.hp_lost.cast_unsigned()),
                (Side::Party, _) => self.tally.count_hit_landed(landed.tier),
                (Side::Foes, Side::Foes) => {}
            }
            let earned = if skill.cost.sp > 0 { 0 } else { tuning.sp_per_hit * 100 };
            self.soldiers[user.who].combatant.gain_sp_hundredths(earned);
            self.events.push(BattleEvent::Hit(landed));
        }
        if skill.normal {
            self.soldiers[user.who].combatant.earn_ap(tuning.ap_per_hit[facts.flank as usize]);
        }
        if let Some((tiles, _)) = delivery(skill).knockback.filter(|_| hit.knocks_back) {
            self.knock_back(user, who, tiles);
        }
        self.report(who);
        false
    }

    /// It stops at an edge, a unit, or a high step.
    fn knock_back(&mut self, user: &Soldier, who: Who, tiles: i16) {
        let (target, board) = (&self.soldiers[who], &self.rules.board);
        let (away, highest) =
            (user.heading_from(user.tile, target.tile), self.tuning().highest_knockback_step);
        let is_open = |&next: &Tile| {
            self.has_room(target, next)
                && board.level(next, 1).abs_diff(board.level(next.stepped(away, -1), 1)) <= highest
        };
        let end =
            (1..=tiles).map(|steps| target.tile.stepped(away, steps)).take_while(is_open).last();
        if let Some(tile) = end.filter(|_| target.combatant.is_alive()) {
            self.soldiers[who].tile = tile;
            self.soldiers[who].combatant.note_movement();
            self.events.push(BattleEvent::KnockedBack(who, tile));
        }
    }

    /// A Bond Ability's answer: its effects on the holder, and any blow on the attacker wherever it is.
    fn answer_shield(&mut self, who: Who, attacker: Who) {
        let rules = Arc::clone(&self.rules);
        let Some(skill) = self.soldiers[who].combatant.shield_answer(&rules.content) else {
            return;
        };
        self.soldiers[who]
            .combatant
            .affect_self(skill, None, &mut || self.rolls.roll(Roll::Effect));
        self.report(who);
        let (user, target) = (self.soldiers[who].clone(), &self.soldiers[attacker]);
        if skill.grid.is_some() && !target.combatant.is_fallen() && user.opposes(target) {
            let facts = self.facts((&user, user.tile), target, skill, 0);
            self.events.push(BattleEvent::Used {
                who,
                skill: Arc::clone(skill),
                area: vec![target.tile],
                helpers: Vec::new(),
                is_reaction: true,
            });
            self.strike(&user, attacker, skill, &facts);
            self.report(who);
        }
    }

    /// The first reaction that `defender` could make on `attacker` standing `at`, with its chance and its aim.
    pub(super) fn reaction<'a>(
        &self,
        defender: &'a Soldier,
        (attacker, at): (&Soldier, Tile),
    ) -> Option<(&'a Arc<Skill>, Decimal, Tile)> {
        let is_able = !defender.combatant.is_fallen()
            && defender.combatant.can(Faculty::Reactions)
            && defender.opposes(attacker);
        defender.skills.iter().filter(|_| is_able && !attacker.combatant.is_fallen()).find_map(
            |skill| {
                let Release::Reaction(chance) = delivery(skill).timing else { return None };
                let span = self.span(defender, skill);
                let aim =
                    at.square(attacker.size()).find(|&tile| span.admits(defender.tile, tile))?;
                let aim =
                    if delivery(skill).touches == Touches::Allies { defender.tile } else { aim };
                defender.combatant.lack(skill).is_none().then_some((skill, chance, aim))
            },
        )
    }

    fn react(&mut self, who: Who, attacker: Who) {
        let attacker = &self.soldiers[attacker];
        let Some((skill, chance, aim)) =
            self.reaction(&self.soldiers[who], (attacker, attacker.tile))
        else {
            return;
        };
        let skill = Arc::clone(skill);
        if chance.chance().is_met_by(self.rolls.roll(Roll::Impulse)) {
            self.release(who, &skill, aim);
        }
    }
}

impl Soldier {
    pub(super) fn blocks(&self, skill: &Skill, facts: &Facts<'_>) -> bool {
        self.is_guarding
            && facts.flank == Flank::Front
            && skill.damage().is_some()
            && self.combatant.can(Faculty::Guard)
    }
}
