//! Making up for the players' delays: whose count, and what is recorded once no press can change it.

use super::FightScreen;
use crate::app::screens::Shared;
use crate::bots::Seat;
use crate::replay::Delays;

impl FightScreen {
    /// A bot has none.
    pub(super) fn delays(&self, shared: &Shared) -> Delays {
        let delays = shared.settings.delays(&shared.partners_settings);
        let are_people = [self.bot.is_none(), matches!(self.partner, Some((Seat::Person, _)))];
        let presses =
            [0, 1].map(|player| if are_people[player] { delays.presses[player] } else { 0 });
        Delays { presses, ..delays }
    }

    pub(super) fn record_the_settled(&mut self, shared: &mut Shared) {
        while let Some(inputs) = self.backdater.settle() {
            let before = self.recording.fight().ticks();
            self.recording.step(inputs);
            if self.recording.fight().ticks() > before {
                self.tell_finds(shared);
                shared.playthrough.follow_fight(&mut self.attempt, &self.recording);
            }
        }
    }

    /// How far to draw from the tick before last to the last one.
    pub(super) fn blend(&self) -> f32 {
        if self.backdater.is_waiting() { 1.0 } else { self.pacer.blend() }
    }
}
