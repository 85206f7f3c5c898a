//! What the game shows: the screen that is up and whatever is over it, as a picture and in words.

use super::{Game, Screen};
use crate::app::gfx::Gfx;
use crate::app::hud::touch;
use crate::app::input::Controls;
use crate::app::screens::draw_loading;
use crate::platform::status::Status;

impl Game {
    pub fn draw(&self, gfx: &mut Gfx, controls: &Controls) {
        let theme = &self.theme;
        match (&self.screen, &self.slot) {
            (Screen::Title(_), _) if self.is_loading => return draw_loading(gfx),
            _ if self.is_loading => {
                gfx.rehearse();
                return draw_loading(gfx);
            }
            (Screen::Title(screen), _) => screen.draw(gfx, theme, controls),
            (Screen::Map(screen, None), Some(slot)) => screen.draw(slot, gfx, theme, controls),
            (Screen::Map(_, Some(screen)), Some(slot)) => screen.draw(slot, gfx, theme, controls),
            (Screen::Map(..), None) => {}
            (Screen::Story(screen, _), _) => screen.draw(gfx, theme, controls),
            (Screen::Credits(screen), _) => screen.draw(gfx, theme, controls),
            (Screen::Fight(screen, _), _) => screen.draw(gfx, theme, controls),
            (Screen::Battle(screen, ..), _) => screen.draw(gfx, theme, controls),
            (Screen::Result(screen, _), _) => screen.draw(gfx, theme, controls),
            (Screen::Review(screen, _), _) => screen.draw(gfx, theme, controls),
            (Screen::Records(screen), _) => screen.draw(gfx, theme, controls),
            (Screen::Practice(screen), _) => screen.draw(gfx, theme, controls),
        }
        if controls.is_touch() && controls.has_touch_controls {
            touch::draw(gfx, controls);
        }
        self.settings_screen.iter().for_each(|it| it.draw(&self.settings, gfx, theme, controls));
        self.notice().iter().for_each(|words| theme.notice(gfx, words));
    }

    fn notice(&self) -> Option<&String> {
        self.broken_edit.as_ref().or(self.notice.as_ref().map(|(words, _)| words))
    }

    pub fn status(&self) -> Status {
        let plain = |screen, summary: &str| Status {
            screen,
            summary: summary.to_owned(),
            ..Status::default()
        };
        let status = match &self.screen {
            _ if self.is_loading => plain("loading", "Loading."),
            _ if let Some(screen) = &self.settings_screen => {
                plain("settings", &screen.summary(&self.settings))
            }
            Screen::Title(screen) if screen.is_choosing_a_slot() => {
                plain("slots", "Choose a save slot.")
            }
            Screen::Title(screen) => plain("title", &format!("Flashguard. {}.", screen.focus())),
            Screen::Map(screen, None) => plain(
                "map",
                &self.slot.as_ref().map_or(String::new(), |slot| screen.summary(&slot.save)),
            ),
            Screen::Map(_, Some(screen)) => plain("camp", &screen.summary()),
            Screen::Story(screen, _) => plain("story", &screen.summary()),
            Screen::Credits(_) => plain("credits", "The credits."),
            Screen::Fight(screen, _) => screen.status(),
            Screen::Battle(screen, ..) => screen.status(),
            Screen::Result(screen, _) => screen.status(),
            Screen::Review(screen, _) => screen.status(),
            Screen::Records(screen) => plain("records", &screen.summary()),
            Screen::Practice(screen) => screen.status(),
        };
        Status { notice: self.notice().cloned(), ..status }
    }
}
