//! The hazards on screen, each wearing its look.
//!
//! A swing is live for two or three ticks, too brief to see, so its smear lingers after it.

use std::collections::BTreeMap;
use std::sync::Arc;

use macroquad::prelude::{Rect, Vec2, vec2};

use super::art::LoadedSheets;
use super::coordinates::{area, sign, spot, units};
use super::looks::{self, Sighting};
use crate::action::{HazardKind, HazardView, Serial};
use crate::app::gfx::Gfx;
use crate::combat::Side;
use crate::content::presentation::effect::ParticleEffect;
use crate::content::presentation::look::{Fit, Look};
use crate::content::{Content, Id};

/// In ticks.
const LEAST_SMEAR: f32 = 9.0;

struct DrawnBlow {
    look: Arc<Look>,
    is_the_partys: bool,
    /// Where it was on the tick before last.
    before: Vec2,
    seen: Sighting,
    life: f32,
}

/// An effect that a look asks for: its id, place and facing.
pub(super) type WantedEffect = (Id<ParticleEffect>, Vec2, f32);

#[derive(Default)]
pub(super) struct Blows(BTreeMap<Serial, DrawnBlow>);

impl Blows {
    pub fn tick(
        &mut self,
        hazards: &[HazardView],
        content: &Content,
        is_frozen: bool,
    ) -> Vec<WantedEffect> {
        let mut wanted = Vec::new();
        let live = hazards.iter().filter(|hazard| hazard.danger.delay == 0);
        let mut unseen = BTreeMap::from_iter(live.map(|hazard| (hazard.serial, hazard)));
        self.0.retain(|serial, blow| {
            blow.before = blow.seen.hitbox.point();
            blow.seen.age += f32::from(!is_frozen);
            let hazard = unseen.remove(serial);
            if let Some(hazard) = hazard {
                blow.seen = sighting(hazard, blow.seen.age);
                let trail = blow.look.trail.as_ref().filter(|_| !is_frozen);
                wanted.extend(blow.wants(trail.and_then(|trail| trail.due(hazard.age))));
            }
            let stays =
                hazard.is_some() || (blow.look.fit == Fit::Smear && blow.seen.age < LEAST_SMEAR);
            if !stays {
                wanted.extend(blow.wants(blow.look.gone.as_ref()));
            }
            stays
        });
        for (serial, hazard) in unseen {
            let (look, seen) = (Arc::clone(&content.looks[&hazard.look]), sighting(hazard, 0.0));
            let life = (hazard.danger.ticks as f32).max(LEAST_SMEAR);
            let blow = DrawnBlow {
                look,
                is_the_partys: hazard.side == Side::Party,
                before: seen.hitbox.point(),
                seen,
                life,
            };
            wanted.extend(blow.wants(blow.look.born.as_ref()));
            self.0.insert(serial, blow);
        }
        wanted
    }

    /// `glare` is the opacity of all but what the player must see coming: the foes' lasting blows.
    pub fn draw(&self, gfx: &mut Gfx, sheets: &LoadedSheets, blend: f32, glare: f32) {
        for blow in self.0.values() {
            let seen = Sighting {
                hitbox: blow.hitbox(blend),
                lived: blow.seen.age / blow.life,
                ..blow.seen
            };
            let opacity =
                if blow.is_the_partys || (blow.look.fit == Fit::Smear && seen.beam.is_none()) {
                    glare
                } else {
                    1.0
                };
            gfx.faded(opacity, |gfx| looks::draw(gfx, sheets, &blow.look, &seen));
        }
    }

    pub fn hitbox(&self, serial: Serial, blend: f32) -> Option<Rect> {
        self.0.get(&serial).map(|blow| blow.hitbox(blend))
    }
}

impl DrawnBlow {
    fn hitbox(&self, blend: f32) -> Rect {
        self.seen.hitbox.offset((self.before - self.seen.hitbox.point()) * (1.0 - blend))
    }

    fn wants(&self, effect: Option<&Id<ParticleEffect>>) -> Option<WantedEffect> {
        Some((effect?.clone(), self.seen.anchor(self.look.fit), self.seen.facing()))
    }
}

fn sighting(hazard: &HazardView, age: f32) -> Sighting {
    let velocity = hazard.danger.velocity;
    let heading = match hazard.danger.form {
        HazardKind::Shot => vec2(units(velocity.x), -units(velocity.y)),
        _ => vec2(sign(hazard.facing), 0.0),
    };
    let beam = hazard.danger.ray().map(|ray| ([ray.from, ray.to].map(spot), units(ray.width)));
    Sighting {
        hitbox: area(hazard.danger.area),
        heading,
        beam,
        age,
        lived: 0.0,
        charged: hazard.charged,
    }
}
