//! The boxes that the rules really use, drawn over the picture.
//!
//! Invariant: each kind differs in its marking as well as its colour. What can be hurt is a plain
//! box, what hurts is crossed, what is about to hurt has only corners, and a weak point is ringed.

use macroquad::prelude::{Color, Rect, Vec2, vec2};

use super::Renderer;
use super::coordinates::{area, spot, units};
use crate::app::gfx::{Gfx, INK};
use crate::app::ui::palette::{BLUE, GOLD, GREEN, PINK, RED};
use crate::combat::Side;

const CORNER: f32 = 7.0;

fn corners(rect: Rect) -> [Vec2; 4] {
    [
        rect.point(),
        vec2(rect.right(), rect.y),
        rect.point() + rect.size(),
        vec2(rect.x, rect.bottom()),
    ]
}

fn boxed(gfx: &mut Gfx, rect: Rect, colour: Color) {
    gfx.wash(rect, colour.with_alpha(0.22), colour.with_alpha(0.22));
    gfx.outline(&corners(rect), 2.6, INK);
    gfx.outline(&corners(rect), 1.3, colour);
}

impl Renderer {
    pub fn draw_hitboxes(&self, gfx: &mut Gfx, blend: f32) {
        let scene = &self.scene;
        gfx.transformed(self.camera.shot(blend, 0.0).plane(1.0), |gfx| {
            for fighter in scene.fighters().filter(|fighter| fighter.is_present) {
                let is_hero = fighter.serial == scene.hero.fighter.serial;
                boxed(gfx, area(fighter.hurt_area), if is_hero { GREEN.base } else { BLUE.base });
            }
            for weak in scene.foes().filter_map(|foe| foe.weak_point).map(area) {
                boxed(gfx, weak, PINK.base);
                gfx.ring(weak.center(), weak.size().min_element() * 0.3, 1.3, PINK.base);
            }
            for (_, danger) in
                scene.dangers().filter(|(_, danger)| danger.delay > 0 && danger.ray().is_none())
            {
                let rect = area(danger.area);
                for corner in corners(rect) {
                    let inward = (rect.center() - corner).signum() * CORNER;
                    let bracket = [corner + inward * Vec2::X, corner, corner + inward * Vec2::Y];
                    gfx.polyline(&bracket, 3.0, INK);
                    gfx.polyline(&bracket, 1.6, RED.light);
                }
            }
            for hazard in scene.hazards.iter().filter(|hazard| hazard.danger.delay == 0) {
                let rect = area(hazard.danger.area);
                let colour = if hazard.side == Side::Foes { RED.base } else { GOLD };
                if let Some(ray) = hazard.danger.ray() {
                    gfx.polyline(
                        &[ray.from, ray.to].map(spot),
                        units(ray.width),
                        colour.with_alpha(0.5),
                    );
                    continue;
                }
                let [a, b, c, d] = corners(rect);
                boxed(gfx, rect, colour);
                [[a, c], [b, d]].iter().for_each(|diagonal| gfx.polyline(diagonal, 1.0, colour));
            }
        });
    }
}
