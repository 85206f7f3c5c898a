//! The pause menu, drawn over the frozen fight.

use std::rc::Rc;

use macroquad::prelude::{WHITE, vec2};

use super::combatant::CombatantScreen;
use super::settings::SettingsScreen;
use super::{Cover, Request, Response, Screen, ScreenContext, Shared, question};
use crate::action::Scene;
use crate::app::easing::{ease_out, span};
use crate::app::gfx::{Gfx, INK, TextStyle, VIEW, placed};
use crate::app::input::{Action, Controls};
use crate::app::renderer::{FightArt, draw_player_badge};
use crate::app::ui::palette::{AMBER, PANEL};
use crate::app::ui::{Art, Menu, MenuButton, Theme};
use crate::campaign::Attempt;
use crate::platform::status::ScreenStatus;

#[derive(Clone, Copy)]
enum PauseChoice {
    Resume,
    Inspect,
    Retry,
    Settings,
    Leave,
}

pub struct PauseScreen {
    menu: Menu<PauseChoice>,
    attempt: Attempt,
    scene: Scene,
    art: Rc<FightArt>,
    /// Seconds since it opened.
    age: f32,
}

impl PauseScreen {
    pub fn new(attempt: &Attempt, scene: &Scene, art: &Rc<FightArt>) -> Self {
        let resume = MenuButton::new(PauseChoice::Resume, msg!("resume"));
        let menu = Menu::new(vec![resume], vec2(320.0, 100.0), 150.0)
            .and(
                MenuButton::new(PauseChoice::Inspect, msg!("pause-combatants")).or(Action::Inspect),
            )
            .and(MenuButton::new(PauseChoice::Retry, msg!("retry")).or(Action::Retry))
            .and(MenuButton::new(PauseChoice::Settings, msg!("settings")))
            .and(MenuButton::new(PauseChoice::Leave, msg!("pause-leave")));
        Self { menu, attempt: attempt.clone(), scene: scene.clone(), art: Rc::clone(art), age: 0.0 }
    }
}

impl Screen for PauseScreen {
    fn update(&mut self, cx: &mut ScreenContext<'_>) -> Response {
        self.age += cx.seconds;
        if cx.controls.pressed(Action::Pause) || cx.controls.pressed(Action::Back) {
            cx.sounds.play("menu-back");
            return Ok(Request::Pop);
        }
        Ok(match self.menu.update(cx.controls, true, cx.sounds, cx.seconds) {
            None => Request::Stay,
            Some(PauseChoice::Resume) => Request::Pop,
            Some(PauseChoice::Inspect) => {
                Request::push(CombatantScreen::in_fight(&self.scene, &self.art, 0, cx.shared))
            }
            Some(PauseChoice::Settings) => Request::push(SettingsScreen::new()),
            Some(PauseChoice::Retry) => question::retry(&self.attempt),
            Some(PauseChoice::Leave) => question::leave(&self.attempt, self.attempt.home()),
        })
    }

    fn is_still(&self) -> bool {
        true
    }

    fn takes_players(&self) -> bool {
        true
    }

    fn status(&self, _: &Shared) -> ScreenStatus {
        ScreenStatus::plain("pause", tr!("pause-summary"))
    }

    /// Its buttons would be mistaken for those of the menu above.
    fn draw_under(&self, _: Cover, _: &mut Gfx, _: &Shared, _: &Controls) {}

    fn cover(&self) -> Cover {
        Cover::Overlay
    }

    fn draw(&self, gfx: &mut Gfx, Shared { theme, .. }: &Shared, controls: &Controls) {
        let shown = ease_out(span(self.age, -0.02, 0.18));
        let slide = vec2(0.0, 14.0 * (1.0 - shown));
        gfx.faded(shown, |gfx| {
            gfx.wash(VIEW, PANEL.with_alpha(0.72), INK.with_alpha(0.86));
            gfx.moved(-slide, |gfx| {
                let style = TextStyle::heavy(24.0).fit(400.0).outlined().centred().tracked(10.0);
                gfx.text(
                    &tr!("pause-heading"),
                    vec2(320.0, 48.0),
                    &style.gradient(WHITE, AMBER.base),
                );
                theme.icon(gfx, Art::Flourish, vec2(320.0, 74.0));
            });
            self.menu.draw(gfx, theme, controls);
            let corner = vec2(320.0 - Theme::CONTROLS_SIZE.x / 2.0, 226.0);
            if !controls.seats.are_two() {
                return theme.controls_table(gfx, controls, corner + slide);
            }
            for (player, x) in [12.0, 326.0].into_iter().enumerate() {
                let corner = vec2(x, corner.y) + slide;
                gfx.transformed(placed(corner, 0.0, 302.0 / Theme::CONTROLS_SIZE.x), |gfx| {
                    theme.controls_table(gfx, controls.of(player), vec2(0.0, 0.0))
                });
                draw_player_badge(gfx, player, corner + 2.0);
            }
        });
    }
}
