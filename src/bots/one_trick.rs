//! Bots with one idea each. They are there to show that no single trick earns a good rank.

use super::Guides;
use super::perception::{button_for, nearest_foe, striking_distance};
use super::skilled::{Progress, Traveller};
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
    traveller: Traveller,
}

impl OneTrick {
    pub fn new(trick: Trick, dice: Dice, guides: Guides) -> Self {
        Self { trick, dice, clock: 0, traveller: Traveller::new(REACTION, guides) }
    }

    pub fn play(&mut self, scene: &Scene) -> Input {
        self.clock += 1;
        let input = if self.trick == Trick::Nothing { Input::NONE } else { self.decide(scene) };
        self.traveller.note(input);
        input
    }

    fn decide(&mut self, scene: &Scene) -> Input {
        let hero = &scene.hero.fighter;
        let progress = scene.terrain.has_pieces().then(|| self.traveller.travel(scene));
        let foe = match progress {
            Some(Progress::Arrived { target, .. }) => {
                scene.foes().nth(target).or(scene.boss.as_ref())
            }
            _ => nearest_foe(scene, hero.feet.x),
        };
        let Some(foe) = foe else {
            return if let Some(Progress::UnderWay(input)) = progress {
                input
            } else {
                Input::NONE
            };
        };
        let way = Facing::toward(hero.feet.x, foe.fighter.feet.x).unwrap_or(hero.facing);
        let forward = Input::NONE.with(button_for(way));
        let is_near = (foe.fighter.feet.x - hero.feet.x).abs() < striking_distance(scene, foe);
        let (approach, must_jump) = match progress {
            Some(Progress::UnderWay(input)) => (Some(input), false),
            Some(Progress::Arrived { must_jump, .. }) => (None, must_jump),
            None => ((!is_near).then_some(forward), false),
        };
        let attack = |input: Input| match self.clock % MASH_PERIOD {
            0 => input.with(Button::Attack),
            _ => input,
        };
        let hop = |input: Input| match self.clock % JUMP_PERIOD {
            0 => input,
            _ => input.with(Button::Jump),
        };
        let stance = if hero.facing == way { Input::NONE } else { forward };
        let mash = approach.unwrap_or(attack(if must_jump { hop(stance) } else { stance }));
        let is_warned = !scene.warnings.is_empty()
            || scene.hazards.iter().any(|hazard| hazard.side == Side::Foes);
        let is_in_mid_jump = progress.is_some() && approach.is_some() && !hero.grounded;

        match self.trick {
            Trick::HoldGuard if is_warned && !is_in_mid_jump => forward.with(Button::Guard),
            Trick::TapGuard if self.dice.below(TAP_ODDS) == 0 => mash.with(Button::Guard),
            Trick::Bounce if hero.grounded => approach.unwrap_or(hop(forward)),
            Trick::Bounce => approach.unwrap_or(attack(forward.with(Button::Down))),
            _ => mash,
        }
    }
}
