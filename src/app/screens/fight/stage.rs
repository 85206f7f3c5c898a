//! What the fight's screen adds in a stage: its name, split times against a ghost, and finds.

use macroquad::prelude::Color;

use super::{FightScreen, TICKS};
use crate::action::Happening;
use crate::app::gfx::Gfx;
use crate::app::screens::Shared;
use crate::app::ui::Theme;
use crate::app::ui::palette::{MINT, RED};
use crate::language::Message;

/// The seconds for which its name is shown.
const NAMED_FOR: f32 = 2.4;

impl FightScreen {
    /// Call it before the playthrough has followed the step, which is when the save still lacks the prize.
    pub(super) fn tell_finds(&mut self, shared: &Shared) {
        let (fight, content) = (self.recording.fight(), shared.playthrough.content());
        for event in fight.events() {
            if let Happening::SecretFound(id) = &event.what
                && let Some(secret) = content.secrets.get(id)
            {
                let is_kept = self.attempt.occasion.mission().is_some();
                let save = shared.playthrough.save().filter(|_| is_kept);
                let prize =
                    save.map_or(msg!("fight-secret"), |save| save.prize_in_words(secret, content));
                self.hud.tell_find(prize, Message::content(&secret.says));
            }
        }
    }

    /// How her time at the last checkpoint compares with the ghost's.
    pub(super) fn split(&self) -> Option<(String, Color)> {
        let checkpoint = self.renderer.scene().stage.as_ref()?.checkpoint?;
        let (own, ghost) = (
            self.recording.timeline().split(checkpoint)?,
            self.renderer.ghost.as_ref()?.split(checkpoint)?,
        );
        let seconds =
            Message::Hundredths((own.abs_diff(ghost) as f32 / TICKS * 100.0).round() as i64);
        Some(match own <= ghost {
            true => (tr!("fight-seconds-ahead", seconds = seconds), MINT),
            false => (tr!("fight-seconds-behind", seconds = seconds), RED.light),
        })
    }

    pub(super) fn draw_stage_name(&self, gfx: &mut Gfx, theme: &Theme) {
        let (fight, rules) = (self.recording.fight(), self.recording.fight().rules());
        if rules.challenge.stage().is_some() && rules.setup.resumes_at.is_none() {
            let age = (fight.ticks() as f32 + self.pacer.blend()) / TICKS;
            self.draw_name_card(gfx, theme, age, NAMED_FOR - age);
        }
    }
}
