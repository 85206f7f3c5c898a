//! A battle told turn by turn, with what would have blunted each blow that the party took.

use std::ops::Range;

use super::Journal;
use crate::combat::{Flank, Landed, Side};
use crate::content::Faculty;
use crate::language::Message;
use crate::tactics::{Battle, BattleEvent, Command, Soldier};

/// One unit's turn, with any spells that land before the next.
pub struct TurnAccount {
    pub commands: Range<usize>,
    pub clock: u32,
    /// Who it was, and the chief thing that they did.
    pub heading: Message,
    /// By the party.
    pub hp_lost: i32,
    pub account: Message,
}

fn name(soldier: &Soldier) -> Message {
    Message::content(&soldier.combatant.unit.name)
}

/// `victim` is as she was before the blow, which came from `attacker`.
fn advice(victim: &Soldier, attacker: &Soldier, is_her_turn: bool) -> Option<Message> {
    Some(match victim.flank(attacker.tile) {
        _ if victim.who == attacker.who || !victim.takes_orders => return None,
        _ if is_her_turn => msg!("turn-own"),
        _ if !victim.combatant.can(Faculty::Guard) => msg!("turn-restrained"),
        Flank::Front if victim.is_guarding => msg!("turn-guard-spent"),
        Flank::Front => msg!("turn-front"),
        Flank::Side => msg!("turn-side"),
        Flank::Back => msg!("turn-back"),
    })
}

impl Journal {
    pub fn turns(&self) -> Vec<TurnAccount> {
        let mut first = 0;
        let turns =
            self.log().commands.split_inclusive(|command| matches!(command, Command::Face(_)));
        let tell = |turn: &[Command]| {
            first += turn.len();
            self.tell(first - turn.len()..first)
        };
        turns.map(tell).collect()
    }

    fn tell(&self, commands: Range<usize>) -> TurnAccount {
        let start = self.after(commands.start);
        let deed = |command: &Command| match command {
            Command::Use(skill, _) => {
                (2, Message::content(&start.rules.content.skills[skill].name))
            }
            Command::Guard => (2, msg!("turn-guard")),
            Command::Move(_) => (1, msg!("turn-move")),
            Command::Face(_) => (0, msg!("turn-wait")),
        };
        let deeds = self.log().commands[commands.clone()].iter().map(deed);
        let deed =
            deeds.max_by_key(|(weight, _)| *weight).map_or(msg!("turn-wait"), |(_, deed)| deed);
        let blows: Vec<_> = commands
            .clone()
            .flat_map(|index| {
                blows(self.after(index), &self.log().commands[index], self.after(index + 1))
            })
            .collect();
        // The party's worst wound is told if it took any, and else its best blow.
        let worst = blows.iter().max_by_key(|(is_ours, hp_lost, _)| (*is_ours, *hp_lost));
        let taken = blows.iter().filter(|(is_ours, ..)| *is_ours);
        TurnAccount {
            clock: start.clock(),
            heading: msg!(
                "turn-heading",
                unit = start.actor().map_or("".into(), name),
                deed = deed
            ),
            hp_lost: taken.fold(0, |sum: i32, (_, hp_lost, _)| sum.saturating_add(*hp_lost)),
            account: worst.map_or(msg!("turn-no-hits"), |(.., words)| words.clone()),
            commands,
        }
    }
}

/// Each hit of one command: whether the party took it, the HP lost, and a sentence.
fn blows(before: &Battle, command: &Command, after: &Battle) -> Vec<(bool, i32, Message)> {
    // A facing ends the turn, so the spells that land after it are in nobody's.
    let acts = !matches!(command, Command::Face(_));
    let (mut attacker, mut blows) = (None, Vec::new());
    for event in after.events() {
        match event {
            BattleEvent::Used { who, .. } => attacker = Some(&after.soldiers()[*who]),
            BattleEvent::Hit(Landed { victim, skill, hp_lost, .. }) => {
                let victim = &before.soldiers()[*victim];
                let is_ours = victim.side == Side::Party;
                let is_her_turn =
                    acts && before.actor().is_some_and(|actor| actor.who == victim.who);
                let advice = attacker
                    .filter(|_| is_ours)
                    .and_then(|attacker| advice(victim, attacker, is_her_turn));
                let skill = Message::content(&skill.name);
                let hit = msg!("turn-hit", skill = skill, unit = name(victim), damage = *hp_lost);
                let words = Message::sentences([hit].into_iter().chain(advice));
                blows.push((is_ours, *hp_lost, words));
            }
            _ => {}
        }
    }
    blows
}

#[cfg(test)]
mod tests {
    use crate::bots::General;
    use crate::content::Content;
    use crate::tactics::Battle;

    #[test]
    fn guard_is_never_advised_against_a_counter_in_the_victims_own_turn() {
        let (content, mut counters) = (Content::shipped(), 0);
        for (battle, seed) in
            content.battles.iter().flat_map(|battle| (0..4).map(move |seed| (battle, seed)))
        {
            for turn in General::Auto.play_out(Battle::of(&content, &battle.id, seed)).turns() {
                let (heading, account) = (turn.heading.to_string(), turn.account.to_string());
                let (actor, _) = heading.split_once(':').unwrap();
                let is_a_counter = account.contains("own turn");
                assert!(!is_a_counter || account.contains(&format!("hit {actor} ")), "{account}");
                counters += usize::from(is_a_counter);
            }
        }
        assert!(counters > 0);
    }
}
