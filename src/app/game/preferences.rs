//! Putting the settings into effect, and keeping them.

use macroquad::prelude::set_fullscreen;

use super::{Frame, Game, Goal, Screen};
use crate::app::input::Controls;
use crate::app::screens::SettingsScreen;
use crate::platform::storage::Storage;

impl Game {
    pub(super) fn start_with_settings(&mut self, frame: &mut Frame<'_>) {
        // A page may fill the screen only in answer to a press.
        self.settings.fullscreen &= cfg!(not(target_arch = "wasm32"));
        if self.settings.fullscreen {
            set_fullscreen(true);
        }
        self.apply_settings(frame);
    }

    pub(super) fn apply_settings(&mut self, Frame { controls, sounds, .. }: &mut Frame<'_>) {
        let (it, share) = (&self.settings, |percent: u32| percent as f32 / 100.0);
        (controls.keymap, controls.layout, controls.toggles) =
            (it.bindings.clone(), it.layout, it.toggles);
        controls.has_rumble = it.rumble;
        (self.theme.text_scale, self.theme.shake, self.theme.flash) =
            (share(it.text_size), share(it.shake), share(it.flash));
        sounds.set_volumes(share(it.effects_volume), share(it.music_volume));
    }

    /// It leads nowhere: the screen stays as it is underneath.
    pub(super) fn open_settings(&mut self) -> Option<Goal> {
        self.settings_screen = Some(SettingsScreen::new());
        None
    }

    /// Each change is written at once, since a page is never told that it is being closed.
    pub(super) fn update_settings(&mut self, frame: &mut Frame<'_>) {
        let before = self.settings.clone();
        self.settings_screen.take_if(|it| {
            !it.update(&mut self.settings, frame.controls, frame.sounds, frame.seconds)
        });
        if self.settings == before {
            return;
        }
        if self.settings.fullscreen != before.fullscreen {
            set_fullscreen(self.settings.fullscreen);
        }
        self.apply_settings(frame);
        if let Err(cause) = self.settings.write(&mut Storage::Settings) {
            self.tell(format!("The settings are not saved: {cause}."));
        }
    }

    /// Offers the touch controls while there is a hero to steer.
    pub(super) fn follow_play(&self, controls: &mut Controls) {
        controls.has_touch_controls = match &self.screen {
            Screen::Fight(screen, _) => screen.is_in_play(),
            Screen::Practice(screen) => screen.is_in_play(),
            _ => false,
        };
    }
}
