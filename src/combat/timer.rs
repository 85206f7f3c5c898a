//! How long a status or a buff has left, and the events that count it down.
//!
//! Invariant: the turn or the skill in which something is applied never counts against it.

use super::Combatant;
use crate::content::{Lasts, Status, Timing};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timer {
    /// What is left.
    pub lasts: Lasts,
    /// The count that it started from, for drawing a share.
    pub whole: u32,
    /// Whether it was there when the turn or the skill that is under way began.
    is_armed: bool,
}

impl Timer {
    /// `extra_turns` lengthens or shortens only a count of turns, and never to nothing.
    pub(super) fn new(lasts: Lasts, extra_turns: i32) -> Self {
        let lasts = match lasts {
            Lasts::For(count, timing) if timing.counts_turns() => {
                Lasts::For(count.saturating_add_signed(extra_turns).max(1), timing)
            }
            _ => lasts,
        };
        let timer = Self { lasts, whole: 0, is_armed: false };
        Self { whole: timer.left(), ..timer }
    }

    pub fn left(&self) -> u32 {
        match self.lasts {
            Lasts::Eternal => u32::MAX,
            Lasts::For(count, _) => count,
        }
    }

    pub fn timing(&self) -> Option<Timing> {
        match self.lasts {
            Lasts::Eternal => None,
            Lasts::For(_, timing) => Some(timing),
        }
    }

    /// Returns whether it has run out.
    fn count(&mut self, beat: Timing) -> bool {
        let needs_arming = matches!(beat, Timing::TurnEnd | Timing::SkillEnd | Timing::AttackEnd);
        match &mut self.lasts {
            Lasts::For(count, timing) if *timing == beat && (self.is_armed || !needs_arming) => {
                *count -= 1;
                *count == 0
            }
            _ => false,
        }
    }
}

impl Combatant {
    /// Notes that a turn or a skill begins, so that its end counts for all that is here now.
    pub(super) fn arm(&mut self, ends: &[Timing]) {
        let statuses = self.conditions.iter_mut().map(|status| &mut status.timer);
        let buffs =
            self.buffs.iter_mut().filter(|buff| !buff.is_pending).map(|buff| &mut buff.timer);
        for timer in statuses.chain(buffs) {
            timer.is_armed |= timer.timing().is_some_and(|timing| ends.contains(&timing));
        }
    }

    /// Takes one off everything that is counted in `beat`.
    pub(super) fn count(&mut self, beat: Timing) {
        if self.conditions.is_empty() && self.buffs.is_empty() {
            return;
        }
        let (is_stone, mut is_doomed) = (self.has(Status::Petrify), false);
        self.buffs.retain_mut(|buff| buff.is_pending || !buff.timer.count(beat));
        self.end_conditions(|condition| {
            let is_sentence = condition.status == Status::DeathSentence;
            let is_over = !(is_sentence && is_stone) && condition.timer.count(beat);
            is_doomed |= is_sentence && is_over;
            is_over
        });
        if is_doomed {
            self.lose_hp(i64::MAX);
        }
    }

    /// It has moved, or been moved.
    pub fn note_movement(&mut self) {
        self.count(Timing::Movement);
    }
}
