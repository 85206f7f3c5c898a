//! What is drawn over the fight: gauges, the clock, the combo and messages.

pub mod banner;
mod combo;
mod lesson;
mod messages;
mod plates;
mod ticker;

use macroquad::prelude::{WHITE, vec2};

use crate::action::{Event, Scene};
use crate::app::gfx::{Gfx, TextStyle};
use crate::app::input::Controls;
use crate::app::stage::StageArt;
use crate::app::ui::motion::approach;
use crate::app::ui::palette::{DIM, GOLD};
use crate::app::ui::{Art, Theme, clock};
use crate::base::TICKS_PER_SECOND;
use crate::content::Goals;
use combo::ComboCounter;
pub use lesson::Lesson;
use plates::{BossBar, HeroPlate};
use ticker::Ticker;

/// How far the HUD slides to leave the view.
const SLIDE: f32 = 80.0;

pub struct Hud {
    hero: HeroPlate,
    boss: BossBar,
    combo: ComboCounter,
    attack_name: Ticker,
    live_message: Ticker,
    par_seconds: u32,
    /// From 0, out of view, to 1.
    presence: f32,
}

impl Hud {
    pub fn new(scene: &Scene, goals: &Goals) -> Self {
        Self {
            hero: HeroPlate::new(&scene.hero),
            boss: BossBar::new(&scene.boss),
            combo: ComboCounter::new(goals.combo),
            attack_name: Ticker::new(vec2(320.0, 43.0), (110.0, 190.0), 2.0),
            live_message: Ticker::new(vec2(98.0, 342.0), (120.0, 176.0), 2.6),
            par_seconds: goals.par_seconds,
            presence: 0.0,
        }
    }

    pub fn note(&mut self, events: &[Event]) {
        for Event { what, .. } in events {
            messages::attack_name(what).into_iter().for_each(|it| self.attack_name.post(it));
            messages::live_message(what).into_iter().for_each(|it| self.live_message.post(it));
        }
    }

    pub fn update(&mut self, scene: &Scene, is_wanted: bool, seconds: f32) {
        self.presence = approach(self.presence, is_wanted.into(), 12.0, seconds);
        if is_wanted {
            self.hero.update(&scene.hero, seconds);
            self.boss.update(&scene.boss, seconds);
            self.combo.update(scene.tally.combo, scene.tally.best_combo, seconds);
        }
        self.attack_name.update(seconds);
        self.live_message.update(seconds);
    }

    pub fn draw(
        &self,
        gfx: &mut Gfx,
        theme: &Theme,
        controls: &Controls,
        scene: &Scene,
        art: &StageArt,
    ) {
        let away = vec2(0.0, SLIDE * (1.0 - self.presence));
        gfx.moved(-away, |gfx| {
            self.hero.draw(gfx, theme, controls, &scene.hero, &art.hero);
            for elixir in 0..scene.elixirs {
                theme.icon(gfx, Art::Elixir, vec2(70.0 + 11.0 * elixir as f32, 63.0));
            }
            self.draw_clock(gfx, theme, scene.tally.ticks);
            self.attack_name.draw(gfx, theme);
            self.combo.draw(gfx, theme);
        });
        gfx.moved(away, |gfx| {
            self.boss.draw(gfx, theme, &scene.boss, &art.boss);
            self.live_message.draw(gfx, theme);
        });
    }

    /// It turns gold once par has passed.
    fn draw_clock(&self, gfx: &mut Gfx, theme: &Theme, ticks: u32) {
        let (whole, hundredths) = clock(ticks);
        let colour = if ticks > self.par_seconds * TICKS_PER_SECOND { GOLD } else { WHITE };
        theme.plate(gfx, Art::PlateLarge, vec2(320.0, 20.0), 76.0);
        gfx.text(
            &whole,
            vec2(327.0, 20.0),
            &TextStyle::heavy(10.0).right().coloured(colour).fit(34.0),
        );
        gfx.text(&hundredths, vec2(328.0, 22.0), &TextStyle::bold(6.0).coloured(DIM));
    }
}
