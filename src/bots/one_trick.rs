//! Bots with one idea each. They are there to show that no single trick earns a good rank.

use super::perception::{button_for, nearest_foe, striking_distance};
use crate::action::{Button, Input, Scene};
use crate::base::{Dice, Facing, Ticks};
use crate::combat::Side;

/// How old the scene that it sees is.
pub(super) const REACTION: Ticks = 20;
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
    dice: Dice,
    clock: Ticks,
}

impl OneTrick {
    pub fn new(trick: Trick, dice: Dice) -> Self {
        Self { trick, dice, clock: 0 }
    }

    pub fn play(&mut self, scene: &Scene) -> Input {
        self.clock += 1;
        let (hero, foe) = (&scene.hero.fighter, nearest_foe(scene, scene.hero.fighter.feet.x));
        let way = Facing::toward(hero.feet.x, foe.fighter.feet.x).unwrap_or(hero.facing);
        let forward = Input::NONE.with(button_for(way));
        let attack = |input: Input| match self.clock % MASH_PERIOD {
            0 => input.with(Button::Attack),
            _ => input,
        };
        let is_near = (foe.fighter.feet.x - hero.feet.x).abs() < striking_distance(scene, foe);
        let mash = match (is_near, hero.facing == way) {
            (false, _) => forward,
            (true, false) => attack(forward),
            (true, true) => attack(Input::NONE),
        };
        let is_warned = !scene.warnings.is_empty()
            || scene.hazards.iter().any(|hazard| hazard.side == Side::Foes);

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
