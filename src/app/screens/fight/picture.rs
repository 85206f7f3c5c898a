//! The banners, badges and prompts that are drawn over a fight.

use macroquad::prelude::{Color, Rect, vec2};

use super::{FightPhase, FightScreen, TICKS};
use crate::app::gfx::Gfx;
use crate::app::hud::{Hud, banner};
use crate::app::input::Controls;
use crate::app::ui::Theme;
use crate::app::ui::palette::{CYAN, GOLD, MINT, RED};
use crate::campaign::Stakes;
use crate::language::translated;

/// The tick of the entrance on which the boss's name appears.
const NAME_CARD_FROM: f32 = 40.0;

impl FightScreen {
    pub(super) fn draw_name_card(&self, gfx: &mut Gfx, theme: &Theme, age: f32, left: f32) {
        let rules = self.recording.fight().rules();
        let (name, title) = rules.challenge.names(&rules.content);
        banner::name_card(gfx, theme, (&translated(name), &translated(title)), age, left);
    }

    fn badges(&self) -> Vec<(String, Color)> {
        let mut badges = match self.attempt.stakes() {
            Stakes::Rush(rush, bosses) => vec![
                (tr!("fight-rush-boss", boss = rush.fights_won + 1, bosses = *bosses), GOLD),
                (tr!("fight-rush-total", points = rush.total), GOLD),
            ],
            Stakes::Practice => vec![(tr!("fight-practice"), CYAN.base)],
            _ => Vec::new(),
        };
        badges.extend(self.split());
        badges.extend(
            self.renderer.ghost.as_ref().and_then(|ghost| ghost.lead(self.renderer.scene())).map(
                |lead| match lead {
                    lead @ 1.. => (tr!("fight-ahead", percent = lead), MINT),
                    0 => (tr!("fight-level"), CYAN.base),
                    lead => (tr!("fight-behind", percent = -lead), RED.light),
                },
            ),
        );
        badges
    }

    /// The parts of the view that the HUD and the banners cover.
    pub(super) fn covered_areas(&self) -> Vec<Rect> {
        let scene = self.renderer.scene();
        let hero = self.renderer.in_view(&scene.hero.fighter);
        let mut areas = Hud::areas(scene);
        areas.extend(self.lesson.iter().flat_map(|lesson| lesson.areas(hero)));
        areas.extend(self.shout.as_ref().map(|&(_, _, area, _)| area));
        areas
    }

    /// All that lies over the fight and the HUD.
    pub(super) fn draw_banners(&self, gfx: &mut Gfx, theme: &Theme, controls: &Controls) {
        let (scene, blend) = (self.renderer.scene(), self.pacer.blend());
        match self.phase {
            FightPhase::Entrance(age) => {
                let (rules, age) = (self.recording.fight().rules(), age + blend);
                let left = (self.boss_clip_length("entrance") - age) / TICKS;
                let shown = (age - NAME_CARD_FROM) / TICKS;
                self.draw_name_card(gfx, theme, shown, left);
                if let Some(chapter) = rules.content.chapters.get(&rules.setup.fight) {
                    banner::taunt(gfx, theme, &chapter.taunt, shown, left);
                }
            }
            FightPhase::CountIn(_) | FightPhase::Fighting => {
                self.draw_stage_name(gfx, theme);
                for (row, (words, colour)) in self.badges().into_iter().enumerate() {
                    // A second player's plate is where they would be.
                    let first =
                        if scene.partner.is_some() { vec2(-90.0, 44.0) } else { vec2(0.0, 0.0) };
                    gfx.moved(first + vec2(0.0, 16.0 * row as f32), |gfx| {
                        Hud::draw_badge(gfx, theme, &words, colour)
                    });
                }
                if let Some(lesson) = &self.lesson {
                    let hero = self.renderer.in_view(&scene.hero.fighter);
                    lesson.draw(gfx, theme, controls.of(0), hero, blend);
                }
            }
            FightPhase::Ending(age) if age >= self.verdict_from() => {
                let shown = (age + blend - self.verdict_from()) / TICKS;
                banner::verdict(gfx, theme, self.has_won(), shown);
            }
            FightPhase::Ending(_) => {}
        }
        if let Some((word, ramp, area, age)) = &self.shout {
            banner::shout(gfx, theme, &word.local(), *ramp, *area, *age);
        }
    }
}
