//! Who goes when, for the strip: the real clock, run on a copy in which nobody does anything.

use std::sync::Arc;

use super::soldier::delivery;
use super::{Battle, Command, Who};
use crate::content::Skill;

/// A turn, or a spell, that is ready.
#[derive(Clone, Debug)]
pub struct Upcoming {
    pub who: Who,
    pub spell: Option<Arc<Skill>>,
}

impl Battle {
    /// The next `count` turns and spells, were this turn to end after `intent` and all others to be full ones.
    pub fn order(&self, intent: Option<&Command>, count: usize) -> Vec<Upcoming> {
        let (mut ghost, mut order) = (self.clone(), Vec::new());
        if let Some(intent) = intent.filter(|command| self.check(command).is_ok()) {
            ghost.pretend(intent);
        }
        ghost.end_turn();
        while order.len() < count && ghost.clock < self.rules.scenario.clock_limit {
            ghost.events.clear();
            let Some(next) = ghost.next_ready() else {
                ghost.advance_clock();
                continue;
            };
            if next.spell.is_some() {
                ghost.soldiers[next.who].cast = None;
            } else {
                ghost.begin_turn(next.who);
                let Some(turn) = &mut ghost.turn else { continue };
                // To act would be to give up the cast.
                (turn.has_moved, turn.has_acted) = (true, ghost.soldiers[next.who].cast.is_none());
                ghost.end_turn();
            }
            order.push(next);
        }
        order
    }

    /// Takes on a command's cost and its cast, and rolls nothing.
    fn pretend(&mut self, command: &Command) {
        let Some(who) = self.turn.as_ref().map(|turn| turn.who) else { return };
        if matches!(command, Command::Use(..) | Command::Guard) {
            self.drop_cast(who);
        }
        if let Command::Use(id, aim) = command
            && let Some(skill) =
                self.check_skill(id).ok().filter(|skill| delivery(skill).timing.speed().is_some())
        {
            self.start(&Arc::clone(skill), *aim);
        }
        if let Some(turn) = &mut self.turn {
            turn.has_moved |= matches!(command, Command::Move(_));
            turn.has_acted |= matches!(command, Command::Use(..) | Command::Guard);
        }
    }
}
