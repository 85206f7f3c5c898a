//! Bots with one idea each. They are there to show that no single trick earns a good rank.

use super::sight::{Knowledge, button_for};
use crate::action::{Button, Input, Scene, Side};
use crate::base::{Dice, Facing, Ticks};

/// Ticks from one press of attack to the next: ten a second.
const MASH_PERIOD: Ticks = 6;
/// On average, one tick in this many starts a tap of guard.
const TAP_ODDS: u32 = 16;
const JUMP_PERIOD: Ticks = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Trick {
    Mash,
    HoldGuard,
    TapGuard,
    Bounce,
    Nothing,
}

pub(super) struct OneTrick {
    trick: Trick,
    knowledge: Knowledge,
    dice: Dice,
    clock: Ticks,
}

impl OneTrick {
    pub fn new(trick: Trick, knowledge: Knowledge, dice: Dice) -> Self {
        Self { trick, knowledge, dice, clock: 0 }
    }

    pub fn play(&mut self, scene: &Scene) -> Input {
        self.clock += 1;
        let (hero, boss) = (&scene.hero.fighter, &scene.boss.fighter);
        let way = Facing::toward(hero.feet.x, boss.feet.x).unwrap_or(hero.facing);
        let forward = Input::NONE.with(button_for(way));
        let attack = |input: Input| match self.clock % MASH_PERIOD {
            0 => input.with(Button::Attack),
            _ => input,
        };
        let is_near = (boss.feet.x - hero.feet.x).abs() < self.knowledge.striking_distance(scene);
        let mash = match (is_near, hero.facing == way) {
            (false, _) => forward,
            (true, false) => attack(forward),
            (true, true) => attack(Input::NONE),
        };
        let is_warned =
            !scene.warnings.is_empty() || scene.hazards.iter().any(|it| it.side == Side::Foes);

        match self.trick {
            Trick::HoldGuard if is_warned => forward.with(Button::Guard),
            Trick::TapGuard if self.dice.below(TAP_ODDS) == 0 => mash.with(Button::Guard),
            Trick::Mash | Trick::HoldGuard | Trick::TapGuard => mash,
            Trick::Bounce if !is_near => forward,
            Trick::Bounce if !hero.grounded => attack(forward.with(Button::Down)),
            Trick::Bounce if self.clock.is_multiple_of(JUMP_PERIOD) => forward,
            Trick::Bounce => forward.with(Button::Jump),
            Trick::Nothing => Input::NONE,
        }
    }
}
