//! The hit-stop that a bot expects of its own strike, before it can have seen the strike land.

use crate::action::{Activity, Scene};
use crate::base::{Ticks, count_down};

#[derive(Default)]
pub(super) struct UnseenStops {
    /// How long each is, and how many have yet to be seen.
    each: Ticks,
    count: Ticks,
    /// After this many more steps, it would have seen them all.
    patience: Ticks,
    was_stopped: bool,
}

impl UnseenStops {
    pub fn expect(&mut self, each: Ticks, count: Ticks, patience: Ticks) {
        (self.each, self.count, self.patience) = (each, count, patience);
    }

    pub fn update(&mut self, scene: &Scene) {
        let is_stopped =
            scene.hit_stop > 0 && matches!(scene.hero.fighter.activity, Activity::Performing(_));
        if is_stopped && !self.was_stopped {
            count_down(&mut self.count);
        }
        self.was_stopped = is_stopped;
        count_down(&mut self.patience);
        if self.patience == 0 {
            self.count = 0;
        }
    }

    pub fn ticks(&self) -> Ticks {
        self.each * self.count
    }

    /// Whether a strike of its own may yet stop the clock.
    pub fn is_in_doubt(&self) -> bool {
        self.patience > 0
    }
}
