//! Players of a battle: one that follows each unit's script, one that plans, and one that does anything legal.

use crate::base::{Dice, DiceStream, Heading};
use crate::replay::Journal;
use crate::tactics::{Battle, Command, Commander};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum General {
    Auto,
    Planner,
    Random,
}

/// One of the legal kinds of command, each as likely, and then any legal one of that kind.
fn random_command(battle: &Battle, dice: &mut Dice) -> Option<Command> {
    let user = battle.actor()?;
    let usable = battle.repertoire(user).filter(|skill| battle.check_skill(&skill.id).is_ok());
    let uses = usable.map(|skill| {
        let span = battle.span(user, skill);
        let aims = battle.rules.board.tiles().filter(|&aim| span.admits(user.tile, aim));
        aims.map(|aim| Command::Use(skill.id.clone(), aim))
            .filter(|command| battle.check(command).is_ok())
            .collect()
    });
    let can_move = battle.turn().is_some_and(|turn| !turn.has_moved);
    let places = battle.reach(user).into_iter().filter(|&tile| can_move && tile != user.tile);
    let guard = Vec::from_iter(battle.check(&Command::Guard).ok().map(|()| Command::Guard));
    let mut kinds: Vec<Vec<_>> = uses
        .chain([places.map(Command::Move).collect(), guard, Heading::ALL.map(Command::Face).into()])
        .collect();
    kinds.retain(|kind| !kind.is_empty());
    let mut kind = kinds.swap_remove(dice.below(kinds.len() as u32) as usize);
    Some(kind.swap_remove(dice.below(kind.len() as u32) as usize))
}

impl General {
    /// Plays the party's turns to the end. Everyone else follows a script.
    pub fn play_out(self, battle: Battle) -> Journal {
        let mut dice = Dice::new(battle.rules.deployment.seed, DiceStream::Bot);
        let (mut journal, mut commander) =
            (Journal::new(battle), Commander::new(self == Self::Planner));
        loop {
            let battle = journal.battle();
            let command = match self {
                Self::Random if battle.awaits_the_player() => random_command(battle, &mut dice),
                _ => commander.command(battle),
            };
            let Some(command) = command else { return journal };
            journal.apply(&command).expect("a general gives only legal commands");
        }
    }
}
