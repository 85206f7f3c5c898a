//! The title screen, with the controls.

use std::rc::Rc;

use macroquad::prelude::{Rect, WHITE, vec2};

use crate::app::gfx::{Gfx, placed};
use crate::app::input::Controls;
use crate::app::puppet::{Poster, Puppet};
use crate::app::sound::Sounds;
use crate::app::ui::motion::{ease_out, overshoot, pulse, span};
use crate::app::ui::palette::CREAM;
use crate::app::ui::{Art, Button, Menu, Theme, rays};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TitleChoice {
    Fight,
    Quit,
}

pub struct TitleScreen {
    menu: Menu<TitleChoice>,
    hero: Poster,
    /// Seconds since it opened.
    age: f32,
}

impl TitleScreen {
    pub fn new(hero: &Rc<Puppet>) -> Self {
        let button = |choice, label| Button { choice, label, shortcut: None };
        // A page is left by closing it.
        let can_quit = cfg!(not(target_arch = "wasm32"));
        let top = vec2(440.0, if can_quit { 204.0 } else { 216.0 });
        let menu = Menu::new(button(TitleChoice::Fight, "Fight!"), top, 130.0);
        let menu = if can_quit { menu.and(button(TitleChoice::Quit, "Quit")) } else { menu };
        Self { menu, hero: Poster::new(hero, "title"), age: 0.0 }
    }

    pub fn update(
        &mut self,
        controls: &Controls,
        sounds: &mut Sounds,
        seconds: f32,
    ) -> Option<TitleChoice> {
        self.age += seconds;
        self.hero.update(seconds);
        self.menu.update(controls, true, sounds, seconds)
    }

    pub fn draw(&self, gfx: &mut Gfx, theme: &Theme, controls: &Controls) {
        theme.backdrop(gfx, WHITE);
        let arrived = ease_out(span(self.age, 0.0, 0.5));
        let feet = vec2(150.0 - 220.0 * (1.0 - arrived), 326.0);
        rays(gfx, feet - vec2(0.0, 110.0), 230.0, self.age, CREAM.with_alpha(0.45));
        theme.shadow(gfx, feet, 130.0);
        self.hero.draw(gfx, feet, Poster::ZOOM * 1.15);

        let logo = vec2(440.0, 94.0 + 2.0 * pulse(self.age, 0.3));
        theme.draw(
            gfx,
            Art::Logo,
            placed(logo, 0.0, 0.86 * overshoot(span(self.age, 0.1, 0.45))),
            WHITE,
        );
        theme.twinkles(gfx, Rect::new(320.0, 30.0, 240.0, 130.0), 4, 0.7, self.age);
        gfx.faded(span(self.age, 0.2, 0.3), |gfx| {
            self.menu.draw(gfx, theme, controls);
            theme.controls_table(gfx, controls, vec2(280.0, 252.0));
        });
    }
}
