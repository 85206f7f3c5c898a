//! A battle's pause menu.

use std::rc::Rc;

use macroquad::prelude::{WHITE, vec2};

use crate::app::gfx::{Gfx, INK, TextStyle, VIEW};
use crate::app::input::{Action, Controls};
use crate::app::screens::question::Question;
use crate::app::screens::settings::SettingsScreen;
use crate::app::screens::{Cover, Request, Response, Screen, ScreenContext, Shared};
use crate::app::ui::palette::{AMBER, PANEL};
use crate::app::ui::{Art, Menu, MenuButton};
use crate::campaign::{Attempt, Destination};
use crate::platform::status::ScreenStatus;
use crate::replay::Journal;

pub const OUTDATED: &str =
    "This battle has been played on in another window, so it is no longer saved from this one.";

#[derive(Clone, Copy)]
enum PauseChoice {
    Resume,
    Suspend,
    Settings,
    Restart,
    GiveUp,
}

pub struct BattlePause {
    menu: Menu<PauseChoice>,
    attempt: Attempt,
    journal: Rc<Journal>,
}

impl BattlePause {
    /// Only a battle that belongs to a save can be suspended.
    pub fn new(attempt: &Attempt, journal: &Journal) -> Self {
        let resume = MenuButton::new(PauseChoice::Resume, "Resume").or(Action::Back);
        let suspend = MenuButton::new(PauseChoice::Suspend, "Suspend");
        let first = if attempt.can_suspend() { vec![resume, suspend] } else { vec![resume] };
        let menu = Menu::new(first, vec2(320.0, 150.0), 150.0)
            .and(MenuButton::new(PauseChoice::Settings, "Settings"))
            .and(MenuButton::new(PauseChoice::Restart, "Restart"))
            .and(MenuButton::new(PauseChoice::GiveUp, "Give up"));
        Self { menu, attempt: attempt.clone(), journal: Rc::new(journal.clone()) }
    }

    /// Asks first, unless the battle is over or has not begun.
    fn throw_away(&self, label: &str, words: &str, destination: Destination) -> Request {
        if self.journal.battle().won().is_some() || self.journal.log().commands.is_empty() {
            return Request::Go(destination);
        }
        let (attempt, journal) = (self.attempt.clone(), Rc::clone(&self.journal));
        let question = Question::new("ARE YOU SURE?", words, "Keep playing");
        Request::push(question.answer(label, move |cx| {
            cx.shared.playthrough.give_up(&mut attempt.clone(), &journal);
            Ok(Request::Go(destination.clone()))
        }))
    }
}

impl Screen for BattlePause {
    fn update(&mut self, cx: &mut ScreenContext<'_>) -> Response {
        const LOST: &str = "All that has been played of this battle will be lost.";
        Ok(match self.menu.update(cx.controls, true, cx.sounds, cx.seconds) {
            None => Request::Stay,
            Some(PauseChoice::Resume) => Request::Pop,
            Some(PauseChoice::Settings) => Request::push(SettingsScreen::new()),
            Some(PauseChoice::Restart) => self.throw_away("Restart", LOST, self.attempt.retry()),
            Some(PauseChoice::GiveUp) => self.throw_away("Give up", LOST, self.attempt.home()),
            Some(PauseChoice::Suspend) => {
                cx.shared.playthrough.suspend(&mut self.attempt, &self.journal);
                match self.attempt.is_outdated() {
                    true => self.throw_away("Leave it unsaved", OUTDATED, self.attempt.home()),
                    false => Request::Go(self.attempt.home()),
                }
            }
        })
    }

    fn draw(&self, gfx: &mut Gfx, Shared { theme, .. }: &Shared, controls: &Controls) {
        gfx.wash(VIEW, PANEL.with_alpha(0.72), INK.with_alpha(0.86));
        let style = TextStyle::heavy(24.0).outlined().centred().tracked(10.0);
        gfx.text("PAUSED", vec2(320.0, 98.0), &style.gradient(WHITE, AMBER.base));
        theme.icon(gfx, Art::Flourish, vec2(320.0, 124.0));
        self.menu.draw(gfx, theme, controls);
    }

    fn status(&self, _: &Shared) -> ScreenStatus {
        ScreenStatus::plain("pause", "Paused.")
    }

    /// Its buttons would be mistaken for those of the menu above.
    fn draw_under(&self, _: Cover, _: &mut Gfx, _: &Shared, _: &Controls) {}

    fn cover(&self) -> Cover {
        Cover::Overlay
    }
}
