//! The boxes that the rules really use, drawn over the picture.
//!
//! Invariant: each kind differs in its marking as well as its colour. What can be hurt is a plain
//! box, what hurts is crossed, what is about to hurt has only corners, and a weak point is ringed.

use macroquad::prelude::{Color, Rect, Vec2, vec2};

use super::Stage;
use super::coordinates::area;
use crate::app::gfx::{Gfx, INK};
use crate::app::ui::palette::{BLUE, GOLD, GREEN, PINK, RED};
use crate::combat::Side;

const CORNER: f32 = 7.0;

fn corners(it: Rect) -> [Vec2; 4] {
    [it.point(), vec2(it.right(), it.y), it.point() + it.size(), vec2(it.x, it.bottom())]
}

fn boxed(gfx: &mut Gfx, it: Rect, colour: Color) {
    gfx.wash(it, colour.with_alpha(0.22), colour.with_alpha(0.22));
    gfx.outline(&corners(it), 2.6, INK);
    gfx.outline(&corners(it), 1.3, colour);
}

impl Stage {
    pub fn draw_hitboxes(&self, gfx: &mut Gfx, blend: f32) {
        let scene = &self.scene;
        gfx.transformed(self.camera.shot(blend, 0.0).plane(1.0), |gfx| {
            for fighter in scene.fighters().filter(|it| it.is_present) {
                boxed(
                    gfx,
                    area(fighter.hurt_area),
                    if fighter.serial == scene.hero.fighter.serial {
                        GREEN.base
                    } else {
                        BLUE.base
                    },
                );
            }
            for weak in scene.foes().filter_map(|it| it.weak_point).map(area) {
                boxed(gfx, weak, PINK.base);
                gfx.ring(weak.center(), weak.size().min_element() * 0.3, 1.3, PINK.base);
            }
            for it in scene.dangers().filter(|(_, it)| it.delay > 0).map(|(_, it)| area(it.area)) {
                for corner in corners(it) {
                    let inward = (it.center() - corner).signum() * CORNER;
                    let bracket = [corner + inward * Vec2::X, corner, corner + inward * Vec2::Y];
                    gfx.polyline(&bracket, 3.0, INK);
                    gfx.polyline(&bracket, 1.6, RED.light);
                }
            }
            for hazard in scene.hazards.iter().filter(|it| it.danger.delay == 0) {
                let (it, colour) = (
                    area(hazard.danger.area),
                    if hazard.side == Side::Foes { RED.base } else { GOLD },
                );
                let [a, b, c, d] = corners(it);
                boxed(gfx, it, colour);
                [[a, c], [b, d]].iter().for_each(|diagonal| gfx.polyline(diagonal, 1.0, colour));
            }
        });
    }
}
