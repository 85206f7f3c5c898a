//! The story of a fight in a few hundred moments, for the result screen.

use serde::{Deserialize, Serialize};

use crate::action::{Fight, Happening, Scene, Serial};
use crate::base::{TICKS_PER_SECOND, Ticks};
use crate::combat::{CombatNote, Combatant, Landed, Side, Tier};
use crate::content::{Id, Skill, Stat};
use crate::tactics::{self, Battle};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timeline {
    /// Of the whole party.
    pub hero_max_hp: i32,
    /// In a battle, of all the foes. In a stage, this and each moment's are units across to the exit.
    pub boss_max_hp: i32,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_stage: bool,
    pub moments: Vec<Moment>,
}

/// Something that happened, and the HP on both sides after its tick.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    pub tick: Ticks,
    pub hero_hp: i32,
    pub boss_hp: i32,
    pub beat: MomentKind,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MomentKind {
    HitLanded {
        skill: Id<Skill>,
        tier: Tier,
        damage: i32,
    },
    HitTaken {
        skill: Id<Skill>,
        damage: i32,
    },
    /// By healing, poison or a Death Sentence.
    HpChanged,
    FlashGuard,
    /// Counted from 0.
    Phase(usize),
    Revived,
    /// With its place among the arena's pieces.
    Checkpoint(usize),
    /// She has only gone on through a stage.
    Travelled,
}

/// The hits of one source or tier, and the HP that they took.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Share<T> {
    pub of: T,
    pub hits: u32,
    pub damage: i64,
}

/// The greatest damage first.
fn shares<T: Ord>(hits: impl Iterator<Item = (T, i32)>) -> Vec<Share<T>> {
    let mut sums = std::collections::BTreeMap::new();
    for (of, damage) in hits {
        let (hits, sum) = sums.entry(of).or_insert((0, 0));
        (*hits, *sum) = (*hits + 1, *sum + i64::from(damage));
    }
    let mut shares: Vec<_> =
        sums.into_iter().map(|(of, (hits, damage))| Share { of, hits, damage }).collect();
    shares.sort_by_key(|share| std::cmp::Reverse(share.damage));
    shares
}

impl MomentKind {
    fn of_hit<Who>(hit: &Landed<Who>) -> Self {
        let (skill, damage) = (hit.skill.id.clone(), hit.hp_lost);
        match hit.side {
            Side::Foes => Self::HitLanded { skill, tier: hit.tier, damage },
            Side::Party => Self::HitTaken { skill, damage },
        }
    }

    fn of(happening: &Happening, boss: Option<Serial>) -> Option<Self> {
        Some(match happening {
            Happening::Hit(hit, _) => Self::of_hit(hit),
            Happening::Befell(
                CombatNote::Healed(_) | CombatNote::Poisoned(_) | CombatNote::Burned(_),
            )
            | Happening::Fell(..) => Self::HpChanged,
            Happening::FlashGuarded => Self::FlashGuard,
            Happening::PhaseBegan(serial, phase) if Some(*serial) == boss => Self::Phase(*phase),
            Happening::Revived | Happening::SpiritRevived => Self::Revived,
            Happening::CheckpointReached(piece) => Self::Checkpoint(*piece),
            _ => return None,
        })
    }
}

impl Timeline {
    pub fn damage_taken(&self) -> Vec<Share<Id<Skill>>> {
        shares(self.moments.iter().filter_map(|moment| match &moment.beat {
            MomentKind::HitTaken { skill, damage } => Some((skill.clone(), *damage)),
            _ => None,
        }))
    }

    /// When she reached the checkpoint of this piece.
    pub fn split(&self, piece: usize) -> Option<Ticks> {
        let mut moments = self.moments.iter();
        moments.find(|moment| moment.beat == MomentKind::Checkpoint(piece)).map(|own| own.tick)
    }

    /// By whatever `source` makes of each hit's skill and tier.
    pub fn damage_dealt<T: Ord>(&self, source: impl Fn(&Id<Skill>, Tier) -> T) -> Vec<Share<T>> {
        shares(self.moments.iter().filter_map(|moment| match &moment.beat {
            MomentKind::HitLanded { skill, tier, damage } => Some((source(skill, *tier), *damage)),
            _ => None,
        }))
    }

    pub(super) fn new(start: &Scene) -> Self {
        let (hero_max_hp, boss_max_hp) = (
            start.party().map(|hero| hero.get(Stat::Hp)).sum(),
            start.boss.as_ref().map_or(start.remaining().max(1), |boss| boss.fighter.max_hp),
        );
        Self { hero_max_hp, boss_max_hp, is_stage: start.stage.is_some(), moments: Vec::new() }
    }

    /// From how a battle stood at the start and after each command. A tick of its clock counts as a second.
    pub(super) fn of_battle(history: &[&Battle]) -> Self {
        use tactics::BattleEvent;
        let sum = |battle: &Battle, side, amount: fn(&Combatant) -> i32| {
            let soldiers = battle.soldiers().iter().filter(|soldier| soldier.side == side);
            soldiers.fold(0, |sum: i32, soldier| sum.saturating_add(amount(&soldier.combatant)))
        };
        let [hero_max_hp, boss_max_hp] =
            [Side::Party, Side::Foes].map(|side| sum(history[0], side, |unit| unit.get(Stat::Hp)));
        let moments = history.iter().flat_map(|battle| {
            let is_ours = |who: usize| battle.soldiers()[who].side == Side::Party;
            let beats = battle.events().iter().filter_map(move |event| match event {
                BattleEvent::Hit(hit) => Some(MomentKind::of_hit(hit)),
                BattleEvent::Blocked(who) if is_ours(*who) => Some(MomentKind::FlashGuard),
                BattleEvent::Befell(
                    _,
                    CombatNote::Healed(_) | CombatNote::Poisoned(_) | CombatNote::Burned(_),
                )
                | BattleEvent::Fell(_) => Some(MomentKind::HpChanged),
                _ => None,
            });
            let [hero_hp, boss_hp] =
                [Side::Party, Side::Foes].map(|side| sum(battle, side, Combatant::hp));
            let tick = battle.clock() * TICKS_PER_SECOND;
            beats.map(move |beat| Moment { tick, hero_hp, boss_hp, beat })
        });
        Self { hero_max_hp, boss_max_hp, is_stage: false, moments: moments.collect() }
    }

    /// Takes down what happened in the fight's last step.
    pub(super) fn note(&mut self, fight: &Fight, boss: Option<Serial>) {
        let mut scene = None;
        let is_due = fight.ticks().is_multiple_of(TICKS_PER_SECOND) || fight.is_over();
        let beats = fight.events().iter().filter_map(|event| MomentKind::of(&event.what, boss));
        for beat in beats.chain((self.is_stage && is_due).then_some(MomentKind::Travelled)) {
            let scene = scene.get_or_insert_with(|| fight.scene());
            let (hero_hp, boss_hp) = (
                scene.party().map(|hero| hero.hp()).sum(),
                if self.is_stage {
                    scene.remaining().min(self.boss_max_hp)
                } else {
                    scene.remaining()
                },
            );
            // A guest who comes late brings HP that the start did not count.
            let hero_hp =
                if scene.partner.is_some() { self.hero_max_hp.min(hero_hp) } else { hero_hp };
            self.moments.push(Moment { tick: scene.tally.ticks, hero_hp, boss_hp, beat });
        }
    }
}
