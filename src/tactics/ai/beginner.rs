//! A beginner's turn: straight at the nearest foe, with the normal attack, and no thought for
//! flanks, spells, the ground, a guard or which way it is left facing.

use super::ground::TileScorer;
use crate::base::{Checksum, Dice, DiceStream};
use crate::tactics::{Battle, Command, Soldier, Turn};

impl Battle {
    /// It rolls none of the battle's dice, and gives one answer all through a turn.
    pub(super) fn is_a_blunder_due(&self) -> bool {
        let mut sum = Checksum::default();
        sum.bits(self.rules.deployment.seed).number(self.turns);
        let mut dice = Dice::new(sum.finish(), DiceStream::Bot);
        dice.below(100) < self.tuning().blunder_percent
    }

    pub(super) fn blunder(&self, turn: &Turn, user: &Soldier) -> Command {
        let mut aims = Vec::from_iter(self.opponents(user).flat_map(Soldier::tiles));
        aims.sort_by_key(|&aim| user.distance_from(user.tile, aim));
        let attacks = aims.iter().map(|&aim| Command::Use(user.skills[0].id.clone(), aim));
        let (span, ground) = (self.span(user, &user.skills[0]), TileScorer::new(self, user, false));
        let nearest = self.places(turn, user).into_iter().min_by_key(|&at| {
            let is_in_range = aims.iter().any(|&aim| span.admits(at, aim));
            (if is_in_range { 0 } else { ground.steps_to_a_foe(at) }, at.distance(user.tile))
        });
        let wishes = attacks.chain(nearest.filter(|_| !turn.has_acted).map(Command::Move));
        // Another action would throw away a spell that is on its way.
        let mut wishes = wishes.filter(|_| user.cast.is_none());
        wishes.find(|command| self.check(command).is_ok()).unwrap_or(Command::Face(user.facing))
    }
}
