//! Being grabbed: held for a moment, and then thrown.
//!
//! Invariant: a hold ends when its time is up or its holder is thrown off, and nothing hurts her in it.

use hecs::World;

use super::{HeroRow, active};
use crate::action::context::Context;
use crate::action::{Activity, Serial, foe};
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

pub(in crate::action) fn hold(world: &mut World, context: &mut Context) {
    for player in 0..context.progress.playing {
        let Some(hold) = active(world, player).hero.held else { continue };
        let mut foes = foe::in_order(world).into_iter();
        let holder = foes.find(|foe| foe.fighter.serial == hold.by && foe.fighter.is_on_its_feet());
        let holder = holder.map(|foe| (foe.body.feet, foe.body.facing));
        let mut row = active(world, player);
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
