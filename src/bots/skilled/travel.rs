//! How a skilled bot goes on through a stage while it has nobody to fight.

use super::Skilled;
use super::plan::{Outlook, Plan};
use crate::action::{Input, Scene};
use crate::base::{Length, Ticks};
use crate::bots::body::BodyModel;
use crate::bots::route::Wariness;

/// How far out of its way it goes for a foe.
pub(super) const DETOUR: Length = Length::units(130);
/// A jump is timed like a wait of this long.
const JUMP_WAIT: Ticks = 30;
/// The room that it likes to leave beside ground that hurts.
const BERTH: Length = Length::units(5);
/// After this many steps with no way on, it does without that room, and takes a foe's bump.
const SHYNESS: usize = 90;

impl Skilled {
    /// It stands still if it `is_bracing` for a blow, unless the ground will not let it.
    pub(super) fn travel(
        &mut self,
        scene: &Scene,
        model: &BodyModel,
        outlook: &Outlook<'_>,
        is_bracing: bool,
    ) -> Input {
        (self.plan, self.until_plan) = (Plan::default(), 0);
        if is_bracing && scene.terrain.is_restful(&model.body) {
            self.journey.navigator.forget_plan();
            self.trace.clear();
            return Input::NONE;
        }
        let is_shy = self.journey.navigator.stuck_for() < SHYNESS;
        let is_struck = |step: usize, then: &BodyModel| {
            let body = then.body.area();
            let mut bulks = outlook.bulks.iter().filter(|bulk| !bulk.overlaps(model.body.area()));
            outlook.tracks.iter().any(|track| track.touches(body, step as i32))
                || (is_shy && then.dash_left == 0 && bulks.any(|bulk| bulk.overlaps(body)))
        };
        let is_close = model.terrain.hurts(model.body.area().grown(BERTH), SHYNESS as Ticks);
        let berth = Some(if is_shy && !is_close { BERTH } else { Length::ZERO });
        let wariness = Wariness { berth, is_struck: &is_struck };
        if self.journey.plan(model, &outlook.physique, wariness) {
            let early = self.talent.timing_error(JUMP_WAIT, &mut self.dice);
            self.journey.navigator.mistime(early, self.talent.reaction, model, &outlook.physique);
        }
        let input = self.journey.navigator.next();
        self.trace = self.journey.navigator.trace().collect();
        input
    }
}
