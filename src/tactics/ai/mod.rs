//! The scripts: each weighs every place that it can walk to, with the best thing to do from there.
//!
//! Invariant: a script knows no more than the forecast shows, keeps nothing between commands, and
//! gives only commands that [`Battle::check`] allows.

mod ground;
mod scoring;

use super::{Battle, Command, Soldier, Turn};
use crate::base::Heading;
use crate::content::Script;
use ground::TileScorer;
use scoring::Appraiser;

impl Battle {
    /// The next command of the one whose turn it is, by its script.
    pub fn advice(&self) -> Option<Command> {
        let (turn, user) = (self.turn()?, self.actor()?);
        let command = self.best(turn, user).filter(|command| self.check(command).is_ok());
        Some(command.unwrap_or_else(|| Command::Face(self.best_facing(user))))
    }

    fn best(&self, turn: &Turn, user: &Soldier) -> Option<Command> {
        if turn.has_moved && turn.has_acted {
            return None;
        }
        let places = if turn.has_moved { vec![user.tile] } else { self.reach(user) };
        let (ground, mut appraiser) =
            (TileScorer::new(self, user, turn.has_acted), Appraiser::new(self, user));
        let options = places.into_iter().map(|at| {
            let action = appraiser.best_from(at);
            let worth =
                action.as_ref().map_or(0, |(worth, _)| *worth) + ground.worth(at, action.is_some());
            (worth + i64::from(at == user.tile), at, action)
        });
        let (_, at, action) = options.max_by_key(|(worth, ..)| *worth)?;
        let guards =
            user.cast.is_none() && (user.script == Script::Guard || ground.is_near_a_foe(at));
        match action {
            _ if at != user.tile => Some(Command::Move(at)),
            Some((_, command)) => Some(command),
            None => guards.then_some(Command::Guard),
        }
    }

    /// Toward the foes, the nearest counting most.
    fn best_facing(&self, user: &Soldier) -> Heading {
        let threat = |heading: &Heading| -> u32 {
            let before = self
                .opponents(user)
                .filter(|foe| user.heading_from(user.tile, foe.tile) == *heading);
            before.map(|foe| 10_000 / user.distance_from(user.tile, foe.tile).max(1).pow(2)).sum()
        };
        Heading::ALL
            .into_iter()
            .max_by_key(|way| (threat(way), *way == user.facing))
            .unwrap_or(user.facing)
    }
}
