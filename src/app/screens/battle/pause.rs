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
use crate::language::Message;
use crate::platform::status::ScreenStatus;
use crate::replay::Journal;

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
        let resume = MenuButton::new(PauseChoice::Resume, msg!("resume")).or(Action::Back);
        let suspend = MenuButton::new(PauseChoice::Suspend, msg!("battle-suspend"));
        let first = if attempt.can_suspend() { vec![resume, suspend] } else { vec![resume] };
        let menu = Menu::new(first, vec2(320.0, 150.0), 150.0)
            .and(MenuButton::new(PauseChoice::Settings, msg!("settings")))
            .and(MenuButton::new(PauseChoice::Restart, msg!("battle-restart")))
            .and(MenuButton::new(PauseChoice::GiveUp, msg!("battle-give-up")));
        Self { menu, attempt: attempt.clone(), journal: Rc::new(journal.clone()) }
    }

    /// Asks first, unless the battle is over or has not begun.
    fn throw_away(&self, label: Message, words: Message, destination: Destination) -> Request {
        if self.journal.battle().won().is_some() || self.journal.log().commands.is_empty() {
            return Request::Go(destination);
        }
        let (attempt, journal) = (self.attempt.clone(), Rc::clone(&self.journal));
        let question =
            Question::new(msg!("battle-are-you-sure"), words, msg!("battle-keep-playing"));
        Request::push(question.answer(label, move |cx| {
            cx.shared.playthrough.give_up(&mut attempt.clone(), &journal);
            Ok(Request::Go(destination.clone()))
        }))
    }
}

impl Screen for BattlePause {
    fn update(&mut self, cx: &mut ScreenContext<'_>) -> Response {
        if cx.controls.pressed(Action::Pause) {
            cx.sounds.play("menu-back");
            return Ok(Request::Pop);
        }
        Ok(match self.menu.update(cx.controls, true, cx.sounds, cx.seconds) {
            None => Request::Stay,
            Some(PauseChoice::Resume) => Request::Pop,
            Some(PauseChoice::Settings) => Request::push(SettingsScreen::new()),
            Some(PauseChoice::Restart) => self.throw_away(
                msg!("battle-restart"),
                msg!("battle-will-be-lost"),
                self.attempt.retry(),
            ),
            Some(PauseChoice::GiveUp) => self.throw_away(
                msg!("battle-give-up"),
                msg!("battle-will-be-lost"),
                self.attempt.home(),
            ),
            Some(PauseChoice::Suspend) => {
                cx.shared.playthrough.suspend(&mut self.attempt, &self.journal);
                match self.attempt.is_outdated() {
                    true => self.throw_away(
                        msg!("battle-leave-unsaved"),
                        msg!("battle-outdated"),
                        self.attempt.home(),
                    ),
                    false => Request::Go(self.attempt.home()),
                }
            }
        })
    }

    fn draw(&self, gfx: &mut Gfx, Shared { theme, .. }: &Shared, controls: &Controls) {
        gfx.wash(VIEW, PANEL.with_alpha(0.72), INK.with_alpha(0.86));
        let style = TextStyle::heavy(24.0).outlined().centred().tracked(10.0).fit(560.0);
        gfx.text(&tr!("battle-paused"), vec2(320.0, 98.0), &style.gradient(WHITE, AMBER.base));
        theme.icon(gfx, Art::Flourish, vec2(320.0, 124.0));
        self.menu.draw(gfx, theme, controls);
    }

    fn status(&self, _: &Shared) -> ScreenStatus {
        ScreenStatus::plain("pause", tr!("battle-paused-summary"))
    }

    /// Its buttons would be mistaken for those of the menu above.
    fn draw_under(&self, _: Cover, _: &mut Gfx, _: &Shared, _: &Controls) {}

    fn cover(&self) -> Cover {
        Cover::Overlay
    }
}
