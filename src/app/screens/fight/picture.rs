//! The order in which an attempt at a fight is drawn.

use super::{Beat, FightScreen, TICKS};
use crate::app::gfx::Gfx;
use crate::app::hud::{Hud, banner};
use crate::app::input::Controls;
use crate::app::ui::Theme;
use crate::app::ui::palette::{CYAN, MINT, RED};

/// The tick of the entrance on which the boss's name appears.
const NAME_CARD_FROM: f32 = 40.0;

impl FightScreen {
    pub fn draw(&self, gfx: &mut Gfx, theme: &Theme, controls: &Controls) {
        let (scene, blend) = (self.stage.scene(), self.pacer.blend());
        self.stage.draw(gfx, theme, blend);
        if let Some(screen) = &self.combatants {
            return screen.draw(gfx, theme, controls);
        }
        self.hud.draw(gfx, theme, controls, &self.stage, &self.art);
        if let Some(pause) = &self.pause {
            return pause.draw(gfx, theme, controls);
        }
        match self.beat {
            Beat::Entrance(age) => {
                let (unit, age) = (&scene.boss.fighter.combatant.unit, age + blend);
                let left = self.boss_clip_length("entrance") - age;
                banner::name_card(
                    gfx,
                    theme,
                    (&unit.name, &unit.title),
                    (age - NAME_CARD_FROM) / TICKS,
                    left / TICKS,
                );
                let rules = self.recording.fight().rules();
                if let Some(chapter) = rules.content.chapters.get(&rules.encounter.id) {
                    banner::taunt(
                        gfx,
                        theme,
                        &chapter.taunt,
                        (age - NAME_CARD_FROM) / TICKS,
                        left / TICKS,
                    );
                }
            }
            Beat::CountIn(_) | Beat::Fighting => {
                match self.stage.ghost.as_ref().map(|it| it.lead(scene)) {
                    Some(lead @ 1..) => {
                        Hud::draw_badge(gfx, theme, &format!("{lead}% AHEAD"), MINT)
                    }
                    Some(lead @ ..0) => {
                        Hud::draw_badge(gfx, theme, &format!("{}% BEHIND", -lead), RED.light)
                    }
                    Some(0) => Hud::draw_badge(gfx, theme, "LEVEL", CYAN.base),
                    None if self.recording.is_practice() => {
                        Hud::draw_badge(gfx, theme, "PRACTICE", CYAN.base)
                    }
                    None => {}
                }
                if let Some(lesson) = &self.lesson {
                    lesson.draw(
                        gfx,
                        theme,
                        controls,
                        self.stage.in_view(&scene.hero.fighter),
                        blend,
                    );
                }
            }
            Beat::Ending(age) if age >= self.verdict_from() => {
                banner::verdict(
                    gfx,
                    theme,
                    self.has_won(),
                    (age + blend - self.verdict_from()) / TICKS,
                );
            }
            Beat::Ending(_) => {}
        }
        if let Some((word, ramp, age)) = &self.shout {
            banner::shout(gfx, theme, word, *ramp, *age);
        }
    }
}
