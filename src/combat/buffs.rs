//! Buffs and debuffs: changes to attributes that run out.
//!
//! Invariant: the same buff cast again replaces its earlier copy, and different ones all count.

use std::sync::Arc;

use super::attributes::{Standing, Term, TermSource};
use super::timer::Timer;
use super::{CombatNote, Combatant};
use crate::base::Chance;
use crate::content::{Attribute, Buff, Change, Stat, Status};

#[derive(Clone, Debug)]
pub struct ActiveBuff {
    /// Which effect of which skill or piece of gear it is.
    pub(super) origin: Arc<str>,
    /// That skill's or gear's id.
    pub source: Arc<str>,
    /// Its name, which is only ever shown.
    pub name: Arc<str>,
    pub is_debuff: bool,
    pub changes: Vec<Change>,
    pub timer: Timer,
    /// It changes nothing, and does not count down, until the next turn starts.
    pub is_pending: bool,
}

impl ActiveBuff {
    pub(super) fn new(
        buff: &Buff,
        is_debuff: bool,
        caster: &Combatant,
        origin: Arc<str>,
        (source, name): (&str, &str),
    ) -> Self {
        let extra_turns = caster.get(if is_debuff { Stat::DebuffTurn } else { Stat::BuffTurn });
        Self {
            origin,
            source: source.into(),
            name: name.into(),
            is_debuff,
            changes: buff.changes.clone(),
            timer: Timer::new(buff.lasts, extra_turns),
            is_pending: buff.starts_next_turn,
        }
    }
}

impl Combatant {
    pub fn buffs(&self) -> &[ActiveBuff] {
        &self.buffs
    }

    /// As it would be with no buff, debuff or status that runs out.
    pub fn unaffected(&self) -> Self {
        let mut bare = self.clone();
        bare.buffs.clear();
        bare.cure_all();
        bare
    }

    pub(super) fn receive(&mut self, caster: &Self, buff: &Buff, active: ActiveBuff, roll: Chance) {
        let ward = if active.is_debuff { Status::DisableDebuff } else { Status::DisableBuff };
        if self.has(ward) || !self.odds_from(caster, buff.chance, ward).is_met_by(roll) {
            return;
        }
        let note = if active.is_debuff { CombatNote::Debuffed } else { CombatNote::Buffed };
        self.notes.push(note(active.name.clone()));
        self.buffs.retain(|old| old.origin != active.origin);
        self.buffs.push(active);
        self.hold_to_maximums();
    }

    pub(super) fn start_pending_buffs(&mut self) {
        self.buffs.iter_mut().for_each(|buff| buff.is_pending = false);
        self.hold_to_maximums();
    }

    pub(super) fn add_buff_terms(&self, attribute: Attribute, terms: &mut Vec<Term>) {
        for buff in &self.buffs {
            let standing = if buff.is_pending { Standing::Pending } else { Standing::Counts };
            for &change @ (Change::Add(changed, _) | Change::Scale(changed, _)) in &buff.changes {
                if changed == attribute {
                    let (_, term) = Term::of_change(change, TermSource::Buff(buff.name.clone()));
                    terms.push(Term { standing, ..term });
                }
            }
        }
    }
}
