//! Being grabbed: held for a moment, and then thrown.
//!
//! Invariant: a hold ends when its time is up or its holder is thrown off, and nothing hurts her in it.

use super::HeroRow;
use crate::action::context::Context;
use crate::action::world::Cast;
use crate::action::{Activity, Serial};
use crate::base::Point;

/// How far a hold may draw her in a tick, as a share of the way.
const DRAW_DIVISOR: i32 = 3;

/// Both points run forward and up from the holder.
#[derive(Clone, Copy, Debug)]
pub(in crate::action) struct Hold {
    pub by: Serial,
    pub at: Point,
    /// The velocity that she leaves with.
    pub throw: Point,
}

pub(in crate::action) fn hold(cast: &mut Cast<'_>, context: &mut Context) {
    for player in 0..context.progress.playing {
        let Some(hold) = cast.hero(player).hero.held else { continue };
        let holder =
            cast.foes().find(|foe| foe.fighter.serial == hold.by && foe.fighter.is_on_its_feet());
        let holder = holder.map(|foe| (foe.body.feet, foe.body.facing));
        let mut row = cast.hero(player);
        let Some((feet, facing)) = holder else {
            row.let_go(Point::ZERO, context);
            continue;
        };
        let ahead = |point: Point| Point::new(facing.forward(point.x), point.y);
        if matches!(row.fighter.activity, Activity::Hurt)
            && row.fighter.lasts > Some(row.fighter.elapsed + 1)
        {
            let way = feet + ahead(hold.at) - row.body.feet;
            row.body.velocity = Point::new(way.x / DRAW_DIVISOR, way.y / DRAW_DIVISOR);
            row.fighter.raise_barrier(context.rules.tuning.feel.hurt.ticks);
        } else {
            row.let_go(ahead(hold.throw), context);
        }
    }
}

impl HeroRow<'_> {
    fn let_go(&mut self, velocity: Point, context: &Context) {
        let feel = &context.rules.tuning.feel;
        if matches!(self.fighter.activity, Activity::Hurt) {
            self.fighter.begin(Activity::Hurt, Some(feel.hurt_stun));
        }
        self.launch(velocity);
        (self.hero.held, self.hero.agility.knocked) = (None, feel.hurt.ticks);
    }
}
