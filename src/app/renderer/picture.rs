//! The order in which the renderer is drawn.
//!
//! Invariant: nothing on screen, darkness included, is drawn over a warning's sign. No fighter
//! and no effect is drawn over the hero, though water that she is in is.

use macroquad::prelude::WHITE;

use super::backdrop::Air;
use super::camera::Shot;
use super::coordinates::area;
use super::particles::ParticleRole;
use super::pieces::{PieceDepth, PiecePainter};
use super::{Comfort, PASSING_LIFE, Renderer, signs};
use crate::action::{HazardKind, HazardView};
use crate::app::easing::share;
use crate::app::gfx::{Gfx, VIEW};
use crate::app::ui::Theme;
use crate::base::Ticks;
use crate::combat::Side;

/// While a foe winds up, the effect of a hit stays in front of it for only this many ticks.
const IMPACT_TICKS: f32 = 10.0;

impl Renderer {
    pub fn draw(&self, gfx: &mut Gfx, theme: &Theme, blend: f32) {
        self.comfort.set(Comfort { motion: theme.shake, flash: theme.flash });
        let (shot, flash) =
            (self.camera.shot(blend, theme.shake), self.flash.brightness(blend, theme.flash));
        let glare = self.glare.opacity(theme.flash);
        let air = Air { clock: self.clock + blend, ..self.air };
        let lag = if self.is_frozen { 0.0 } else { 1.0 - blend };
        let pieces = self.backdrop().piece_painter(&shot, air, lag);
        gfx.scenery(|gfx| {
            self.backdrop().draw(gfx, &shot, air);
            if let Some((arena, age)) = &self.passing {
                gfx.faded(share(age + blend, PASSING_LIFE, 0.0), |gfx| {
                    self.art.backdrops[arena].draw_passing(gfx, &shot, air)
                });
            }
            gfx.transformed(shot.plane(1.0), |gfx| {
                self.draw_pieces(gfx, &pieces, PieceDepth::Behind);
                self.draw_pieces(gfx, &pieces, PieceDepth::Back);
            });
        });
        gfx.transformed(shot.plane(1.0), |gfx| {
            self.draw_finds(gfx, &pieces);
            self.draw_fight(gfx, &pieces, blend, (flash.boss, glare));
            self.draw_pieces(gfx, &pieces, PieceDepth::Front);
        });
        self.backdrop().draw_front(gfx, &shot, air);
        if self.is_dark() {
            gfx.transformed(shot.plane(1.0), |gfx| {
                self.draw_darkness(gfx);
                self.draw_warned_ground(gfx, blend);
                self.draw_eruption_marks(gfx, blend);
            });
        }
        self.popups.draw(gfx, &self.art.sheets, blend);
        if flash.view > 0.0 {
            gfx.wash(VIEW, WHITE.with_alpha(flash.view), WHITE.with_alpha(flash.view));
        }
        if let Some(cut_in) = &self.cut_in {
            let puppet = |player| &*self.hero_of(Some(player)).1.puppet;
            cut_in.draw(gfx, &self.art.sheets, puppet, blend);
        }
        self.draw_player_markers(gfx, &shot);
        self.draw_signs(gfx, &shot, blend);
    }

    fn draw_pieces(&self, gfx: &mut Gfx, pieces: &PiecePainter<'_>, depth: PieceDepth) {
        pieces.draw(gfx, &self.scene.terrain, self.scene.boss.as_ref(), depth);
    }

    /// An age in ticks, as it is on a frame `blend` of the way to the last tick.
    fn aged(&self, ticks: Ticks, blend: f32) -> f32 {
        (ticks as f32 - if self.is_frozen { 0.0 } else { 1.0 - blend }).max(0.0)
    }

    fn hostile(&self) -> impl Iterator<Item = &HazardView> {
        self.scene.hazards.iter().filter(|hazard| {
            hazard.side == Side::Foes
                && self.scene.heroes().all(|hero| hazard.blow.owner != hero.fighter.serial)
        })
    }

    fn draw_fight(
        &self,
        gfx: &mut Gfx,
        pieces: &PiecePainter<'_>,
        blend: f32,
        (flash, glare): (f32, f32),
    ) {
        let sheets = &self.art.sheets;
        self.draw_heroes_shadows(gfx);
        let is_warning = !self.scene.warnings.is_empty();
        let impact_glare = self.glare.impact_opacity(self.comfort.get().flash);
        let draw_particles = |gfx: &mut Gfx, behind: bool| {
            self.particles.draw(
                gfx,
                sheets,
                blend,
                |ParticleRole { is_behind, is_impact, since }| {
                    let gives_way = is_impact && is_warning && since > IMPACT_TICKS;
                    f32::from((is_behind || gives_way) == behind)
                        * if is_impact { impact_glare } else { glare }
                },
            );
        };
        draw_particles(gfx, true);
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
        self.draw_pieces(gfx, pieces, PieceDepth::Middle);
        self.blows.draw(gfx, sheets, blend, glare);
        draw_particles(gfx, false);
        self.draw_eruption_marks(gfx, blend);
        self.ghost.iter().for_each(|ghost| ghost.draw(gfx));
        self.heroes().rev().for_each(|hero| self.draw_hero(gfx, hero, glare));
    }

    fn draw_warned_ground(&self, gfx: &mut Gfx, blend: f32) {
        for warning in self.scene.warnings.iter().filter(|warning| warning.is_placed) {
            signs::ground(
                gfx,
                &self.art.sheets,
                &warning.danger,
                &self.scene.terrain,
                self.aged(warning.age, blend),
            );
        }
    }

    /// These go over the foes, since nothing else warns of an eruption behind one.
    fn draw_eruption_marks(&self, gfx: &mut Gfx, blend: f32) {
        for hazard in self.hostile().filter(|hazard| hazard.danger.delay > 0) {
            signs::ground(
                gfx,
                &self.art.sheets,
                &hazard.danger,
                &self.scene.terrain,
                self.aged(hazard.age, blend),
            );
        }
    }

    fn draw_signs(&self, gfx: &mut Gfx, camera: &Shot, blend: f32) {
        let sheets = &self.art.sheets;
        for shot in self.hostile().filter(|hazard| hazard.danger.form == HazardKind::Shot) {
            let hitbox = self.blows.hitbox(shot.serial, blend).unwrap_or(area(shot.danger.area));
            gfx.transformed(camera.plane(1.0), |gfx| {
                signs::badge(gfx, sheets, shot.danger.threat, hitbox, self.clock + blend)
            });
        }
        for (threat, at, toward) in self.threats_out_of_view(camera) {
            signs::pointer(gfx, sheets, threat, at, toward);
        }
        for (actor, foe) in self.foes.iter().zip(self.scene.foes()) {
            if let Some(warning) = self.scene.warning_of(&foe.fighter) {
                let at = self.sign_place(actor, &foe.fighter, camera);
                signs::sign(gfx, sheets, warning, at, self.aged(warning.age, blend));
            }
        }
    }
}
