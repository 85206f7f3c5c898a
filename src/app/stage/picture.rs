//! The order in which the stage is drawn.
//!
//! Invariant: nothing on the stage, darkness included, is drawn over a warning's sign.

use macroquad::prelude::{Vec2, WHITE, vec2};

use super::art::Stock;
use super::backdrop::Air;
use super::coordinates::area;
use super::{CUT_IN_LIFE, PASSING_LIFE, Stage, figures, signs};
use crate::action::{HazardKind, HazardView};
use crate::app::easing::{ease_out, share};
use crate::app::gfx::{Gfx, TextStyle, VIEW, placed, rgb};
use crate::app::ui::Theme;
use crate::base::Ticks;
use crate::combat::Side;

impl Stage {
    pub fn draw(&self, gfx: &mut Gfx, theme: &Theme, blend: f32) {
        let (shot, flash) =
            (self.camera.shot(blend, theme.shake), self.flash.brightness(blend, theme.flash));
        let glare = self.glare.opacity(theme.flash);
        let air = Air { clock: self.clock + blend, ..self.air };
        self.backdrop().draw(gfx, &shot, air);
        if let Some((arena, age)) = &self.passing {
            gfx.faded(share(age + blend, PASSING_LIFE, 0.0), |gfx| {
                self.art.backdrops[arena].draw_passing(gfx, &shot, air)
            });
        }
        gfx.transformed(shot.plane(1.0), |gfx| self.draw_fight(gfx, blend, (flash.boss, glare)));
        self.backdrop().draw_front(gfx, &shot, air);
        gfx.transformed(shot.plane(1.0), |gfx| {
            if self.is_dark() {
                self.draw_darkness(gfx);
                self.draw_warned_ground(gfx, blend);
                self.draw_eruption_marks(gfx, blend);
            }
            self.popups.draw(gfx, &self.art.sheets, blend);
            self.draw_signs(gfx, blend);
        });
        if flash.view > 0.0 {
            gfx.wash(VIEW, WHITE.with_alpha(flash.view), WHITE.with_alpha(flash.view));
        }
        self.draw_cut_in(gfx, blend);
    }

    /// An age in ticks, as it is on a frame `blend` of the way to the last tick.
    fn aged(&self, ticks: Ticks, blend: f32) -> f32 {
        (ticks as f32 - if self.is_frozen { 0.0 } else { 1.0 - blend }).max(0.0)
    }

    fn hostile(&self) -> impl Iterator<Item = &HazardView> {
        self.scene.hazards.iter().filter(|hazard| {
            hazard.side == Side::Foes && hazard.blow.owner != self.scene.hero.fighter.serial
        })
    }

    fn draw_fight(&self, gfx: &mut Gfx, blend: f32, (flash, glare): (f32, f32)) {
        let sheets = &self.art.sheets;
        self.draw_shadow(gfx, &self.scene.hero.fighter, self.hero.figure().feet, true);
        gfx.faded(glare, |gfx| self.particles.draw(gfx, sheets, true, blend));
        for (actor, foe) in self.foes.iter().zip(self.scene.foes()) {
            if let Some(warning) = self.scene.warning_of(&foe.fighter) {
                signs::flare(
                    gfx,
                    sheets,
                    warning,
                    actor.tell(),
                    area(foe.fighter.hurt_area).h,
                    self.aged(warning.age, blend),
                );
            }
        }
        self.draw_warned_ground(gfx, blend);
        self.draw_foes(gfx, flash * glare);
        self.draw_eruption_marks(gfx, blend);
        self.blows.draw(gfx, sheets, blend, glare);
        self.ghost.iter().for_each(|ghost| ghost.draw(gfx));
        self.draw_hero(gfx, glare);
        gfx.faded(glare, |gfx| self.particles.draw(gfx, sheets, false, blend));
    }

    fn draw_warned_ground(&self, gfx: &mut Gfx, blend: f32) {
        for warning in self.scene.warnings.iter().filter(|it| it.is_placed) {
            signs::ground(gfx, &self.art.sheets, &warning.danger, self.aged(warning.age, blend));
        }
    }

    /// These go over the foes, since nothing else warns of an eruption behind one.
    fn draw_eruption_marks(&self, gfx: &mut Gfx, blend: f32) {
        for hazard in self.hostile().filter(|it| it.danger.delay > 0) {
            signs::ground(gfx, &self.art.sheets, &hazard.danger, self.aged(hazard.age, blend));
        }
    }

    fn draw_signs(&self, gfx: &mut Gfx, blend: f32) {
        let sheets = &self.art.sheets;
        for shot in self.hostile().filter(|hazard| hazard.danger.form == HazardKind::Shot) {
            let hitbox = self.blows.hitbox(shot.serial, blend).unwrap_or(area(shot.danger.area));
            signs::badge(gfx, sheets, shot.danger.threat, hitbox, self.clock + blend);
        }
        for (actor, foe) in self.foes.iter().zip(self.scene.foes()) {
            if let Some(warning) = self.scene.warning_of(&foe.fighter) {
                let at = figures::sign_place(actor, &foe.fighter);
                signs::sign(gfx, sheets, warning, at, self.aged(warning.age, blend));
            }
        }
    }

    /// A band with the hero's face and the Special's name, which sweeps in and out.
    fn draw_cut_in(&self, gfx: &mut Gfx, blend: f32) {
        let Some((name, age)) = &self.cut_in else { return };
        let age = age + blend;
        let leaving = share(age, CUT_IN_LIFE - 8.0, CUT_IN_LIFE).powi(2);
        let x =
            320.0 - 560.0 * (1.0 - ease_out(share(age, 0.0, 8.0))) + 560.0 * leaving + age * 0.3;
        gfx.transformed(placed(vec2(x, 98.0), 0.0, 1.2), |gfx| {
            self.art.sheets.stock(gfx, Stock::CutIn, placed(Vec2::ZERO, 0.0, 1.0), WHITE);
            let window =
                [(-165.0, -40.0), (-60.0, -40.0), (-60.0, 18.0), (-165.0, 21.0)].map(Vec2::from);
            gfx.clipped(&window, |gfx| {
                gfx.moved(vec2(-116.0, -3.0), |gfx| {
                    self.hero.puppet.draw_portrait(gfx, "fierce", 22.0, 1.0)
                });
            });
            let style = TextStyle::heavy(14.0)
                .outlined()
                .centred()
                .fit(220.0)
                .gradient(WHITE, rgb(0xffd04a));
            gfx.transformed(placed(vec2(36.0, -1.0), -0.03, 1.0), |gfx| {
                gfx.text(&name.to_uppercase(), Vec2::ZERO, &style)
            });
        });
    }
}
