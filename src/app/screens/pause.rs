//! The pause menu, drawn over the frozen fight.

use macroquad::prelude::{WHITE, vec2};

use crate::app::gfx::{Gfx, INK, TextStyle, VIEW};
use crate::app::input::{Action, Controls};
use crate::app::sound::Sounds;
use crate::app::ui::motion::{ease_out, span};
use crate::app::ui::palette::{AMBER, PANEL};
use crate::app::ui::{Art, Button, Menu, Theme};

/// How the player leaves the pause menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PauseChoice {
    Resume,
    Inspect,
    Retry,
    Settings,
    Leave,
}

pub struct PauseScreen {
    menu: Menu<PauseChoice>,
    /// Seconds since it opened.
    age: f32,
}

impl PauseScreen {
    /// Do not update it in the frame that opened it: the same press would close it.
    pub fn new() -> Self {
        let menu = Menu::new(Button::new(PauseChoice::Resume, "Resume"), vec2(320.0, 100.0), 150.0)
            .and(Button::new(PauseChoice::Inspect, "Combatants").or(Action::Inspect))
            .and(Button::new(PauseChoice::Retry, "Retry").or(Action::Retry))
            .and(Button::new(PauseChoice::Settings, "Settings"))
            .and(Button::new(PauseChoice::Leave, "Leave"));
        Self { menu, age: 0.0 }
    }

    pub fn update(
        &mut self,
        controls: &Controls,
        sounds: &mut Sounds,
        seconds: f32,
    ) -> Option<PauseChoice> {
        self.age += seconds;
        if controls.pressed(Action::Pause) || controls.pressed(Action::Back) {
            sounds.play("menu-back");
            return Some(PauseChoice::Resume);
        }
        self.menu.update(controls, true, sounds, seconds)
    }

    pub fn draw(&self, gfx: &mut Gfx, theme: &Theme, controls: &Controls) {
        let shown = ease_out(span(self.age, -0.02, 0.18));
        let slide = vec2(0.0, 14.0 * (1.0 - shown));
        gfx.faded(shown, |gfx| {
            gfx.wash(VIEW, PANEL.with_alpha(0.72), INK.with_alpha(0.86));
            gfx.moved(-slide, |gfx| {
                let style = TextStyle::heavy(24.0).outlined().centred().tracked(10.0);
                gfx.text("PAUSED", vec2(320.0, 48.0), &style.gradient(WHITE, AMBER.base));
                theme.icon(gfx, Art::Flourish, vec2(320.0, 74.0));
            });
            self.menu.draw(gfx, theme, controls);
            let corner = vec2(320.0 - Theme::CONTROLS_SIZE.x / 2.0, 226.0);
            theme.controls_table(gfx, controls, corner + slide);
        });
    }
}
