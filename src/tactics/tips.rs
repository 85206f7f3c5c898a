//! Which of a battle's tips is due.
//!
//! Invariant: it follows from the battle's history alone, so undoing, rewinding and resuming all
//! come back to the same tip.

use super::{Battle, Soldier, Turn};
use crate::base::Tile;
use crate::content::{Flank, Skill, Stat, TipCue};

/// For the last of `history`. Each order that the player has given used up the tip that was due then.
pub fn tip_after<'a>(history: impl Iterator<Item = &'a Battle>) -> Option<&'a str> {
    let mut history = history.peekable();
    let scenario = &history.peek()?.rules.scenario;
    let timed = scenario.timed_tips.iter().map(|(cue, text)| (*cue, text));
    let mut left =
        Vec::from_iter(timed.chain(scenario.tips.iter().map(|text| (TipCue::TurnBegins, text))));
    let due = history.map(|battle| {
        let (turn, user) =
            battle.turn().zip(battle.actor()).filter(|_| battle.awaits_the_player())?;
        let index = left.iter().position(|&(cue, _)| battle.meets(cue, turn, user))?;
        Some(left.remove(index).1.as_str())
    });
    due.fold(None, |_, tip| tip)
}

impl Battle {
    fn meets(&self, cue: TipCue, turn: &Turn, user: &Soldier) -> bool {
        let attack = &user.skills[0];
        let in_range = |at: Tile| {
            let (span, can_attack) =
                (self.span(user, attack), self.check_skill(&attack.id).is_ok());
            self.opponents(user)
                .filter(move |foe| can_attack && foe.tiles().any(|tile| span.admits(at, tile)))
        };
        let can_attack = || in_range(user.tile).next().is_some();
        let can_use = |is_meant: fn(&Skill) -> bool| {
            self.repertoire(user)
                .any(|skill| is_meant(skill) && self.check_skill(&skill.id).is_ok())
        };
        match cue {
            TipCue::TurnBegins => !turn.has_moved && !turn.has_acted,
            TipCue::CanAttack => can_attack(),
            TipCue::CanFlank => {
                let flanks = |at| in_range(at).any(|foe| foe.flank(at) != Flank::Front);
                !turn.has_moved && self.reach(user).into_iter().any(flanks)
            }
            TipCue::CanTeamAttack => {
                can_attack() && !self.helpers(user, user.tile, attack).is_empty()
            }
            TipCue::CanUseSkill => can_use(|skill| skill.cost.ap > 0),
            TipCue::CanUseSpecial => can_use(|skill| skill.cost.sp > 0),
            TipCue::ShouldGuard => {
                turn.has_moved
                    && !turn.has_acted
                    && !can_attack()
                    && !self.menaces(user.who, user.tile).is_empty()
            }
            TipCue::MustFace => turn.has_moved && turn.has_acted,
            TipCue::UnderASpell => {
                !turn.has_moved
                    && self.opponents(user).any(|foe| self.spell_over(foe, user).is_some())
            }
            TipCue::FoeGuards => !turn.has_acted && self.opponents(user).any(|foe| foe.is_guarding),
            TipCue::AllyIsHurt => {
                let mut party = self.on_the_map().filter(|ally| ally.side == user.side);
                !turn.has_acted
                    && party.any(|ally| ally.combatant.hp() * 2 <= ally.combatant.get(Stat::Hp))
            }
        }
    }
}
