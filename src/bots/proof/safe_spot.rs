//! Looks for a place from which the hero can wear a boss down while nothing ever reaches her.

use std::sync::Arc;

use super::search::Struck;
use crate::action::{Button, Fight, Happening, Input, Setup};
use crate::base::{Facing, TICKS_PER_SECOND, Ticks};
use crate::bots::perception::button_for;
use crate::combat::Side;
use crate::content::Content;

/// How long she must go unthreatened in each phase: long enough for a rare pick to come up.
pub(super) const WATCH: Ticks = 180 * TICKS_PER_SECOND;
/// If she goes this long with no hit on the boss, she is hiding and not winning.
const LONGEST_LULL: Ticks = 20 * TICKS_PER_SECOND;
/// The ticks from one press of Attack to the next.
const TEMPO: Ticks = 12;

/// Staying put, turning to the boss, and attacking.
#[derive(Clone, Copy, Debug)]
pub(super) struct Camping {
    aim: Option<Button>,
}

impl Camping {
    pub const ALL: [Self; 3] =
        [Self { aim: None }, Self { aim: Some(Button::Down) }, Self { aim: Some(Button::Up) }];

    pub fn input(self, fight: &Fight) -> Input {
        let press = match fight.ticks() % TEMPO {
            0 => {
                let scene = fight.scene();
                let (hero, boss) = (&scene.hero.fighter, &scene.the_boss().fighter);
                let way = Facing::toward(hero.feet.x, boss.feet.x);
                way.filter(|&way| way != hero.facing).map(button_for)
            }
            1 => Some(Button::Attack),
            _ => None,
        };
        self.aim.into_iter().chain(press).collect()
    }

    /// `setup` is an endless fight in which the foes choose their own moves.
    pub fn is_safe(self, content: &Arc<Content>, setup: Setup) -> bool {
        let Ok(mut fight) = Fight::new(content, setup) else { return false };
        let (boss, mut last_hit) = (fight.scene().the_boss().fighter.serial, 0);
        (0..WATCH).all(|tick| {
            fight.step(self.input(&fight));
            let mut is_threatened = Struck::in_last_step(&fight).is_some();
            for event in fight.events() {
                match &event.what {
                    Happening::Hit(hit, _) if hit.victim == boss => last_hit = tick,
                    Happening::Glanced(_, Side::Party) => is_threatened = true,
                    _ => {}
                }
            }
            !is_threatened && tick - last_hit < LONGEST_LULL
        })
    }
}
