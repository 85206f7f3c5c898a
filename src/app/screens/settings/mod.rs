//! The settings, over whatever screen they were opened from: assists, comfort, and the bindings.

mod pages;

use macroquad::prelude::{Rect, set_fullscreen, vec2};

use super::{Cover, Request, Response, Screen, ScreenContext, Shared};
use crate::app::gfx::{Gfx, INK, VIEW};
use crate::app::input::{Action, Controls, InputSource, Preferences, Scheme};
use crate::app::settings::Settings;
use crate::app::sound::Sounds;
use crate::app::ui::palette::{CREAM, GOLD, PANEL};
use crate::app::ui::{Art, Form, FormField, click, is_clicked};
use crate::platform::status::ScreenStatus;
use crate::platform::storage::Storage;
use pages::{PAGES, SettingsPage, SettingsRow};

const SHEET: Rect = Rect { x: 110.0, y: 36.0, w: 420.0, h: 300.0 };
const HELP: Rect = Rect { x: 124.0, y: 306.0, w: 392.0, h: 21.0 };
const CLOSE: Rect = Rect { x: 548.0, y: 8.0, w: 84.0, h: 24.0 };
const WHOSE: Rect = Rect { x: 8.0, y: 44.0, w: 98.0, h: 24.0 };
/// The seconds that rebinding waits for a key. Any key can be bound, so none can cancel it.
const CAPTURE_SECONDS: f32 = 5.0;

/// Waiting for the key or button to bind.
struct Capture {
    scheme: Scheme,
    action: Action,
    left: f32,
    /// A key that another action already has. A second press swaps the two.
    offered: Option<InputSource>,
}

pub struct SettingsScreen {
    page: usize,
    /// Whether it shows the second player's own.
    is_partners: bool,
    form: Form,
    capture: Option<Capture>,
    /// In place of the row's help, until the next change.
    message: Option<String>,
}

fn tab(index: usize) -> Rect {
    Rect::new(SHEET.x + 84.0 * index as f32, 8.0, 84.0, 24.0)
}

fn form_for(page: SettingsPage) -> Form {
    let (top, pitch) =
        if matches!(page, SettingsPage::Controls(_)) { (10.0, 14.3) } else { (20.0, 34.0) };
    Form::new(Rect::new(SHEET.x + 16.0, SHEET.y + top, SHEET.w - 32.0, pitch))
}

impl SettingsScreen {
    pub fn new() -> Self {
        Self {
            page: 0,
            is_partners: false,
            form: form_for(PAGES[0].0),
            capture: None,
            message: None,
        }
    }

    /// What is on the screen and in the ears is the same for both players.
    fn shows_partners(&self) -> bool {
        self.is_partners && PAGES[self.page].0 != SettingsPage::Comfort
    }

    fn shown<'a>(&self, shared: &'a Shared) -> &'a Settings {
        if self.shows_partners() { &shared.partners_settings } else { &shared.settings }
    }

    fn fields(&self, settings: &Settings) -> Vec<FormField<SettingsRow>> {
        let mut fields = PAGES[self.page].0.fields(settings);
        fields.retain(|field| {
            !(self.shows_partners()
                && matches!(field.key, SettingsRow::Speed | SettingsRow::Layout))
        });
        fields
    }

    /// Returns whether it is still open.
    fn handle_input(
        &mut self,
        settings: &mut Settings,
        controls: &Controls,
        sounds: &mut Sounds,
        seconds: f32,
    ) -> bool {
        if let Some(capture) = self.capture.take() {
            self.capture_binding(capture, settings, controls, seconds);
            return true;
        }
        if controls.pressed(Action::Back)
            || controls.pressed(Action::Pause)
            || is_clicked(controls, CLOSE)
        {
            sounds.play("menu-back");
            return false;
        }
        let step = usize::from(controls.pressed(Action::Tag))
            + (PAGES.len() - 1) * usize::from(controls.pressed(Action::Guard));
        let page = (0..PAGES.len())
            .find(|&index| is_clicked(controls, tab(index)))
            .unwrap_or((self.page + step) % PAGES.len());
        if page != self.page {
            (self.page, self.form, self.message) = (page, form_for(PAGES[page].0), None);
            sounds.play("menu-move");
            return true;
        }
        if controls.seats.are_two()
            && (controls.pressed(Action::Skill) || is_clicked(controls, WHOSE))
        {
            (self.is_partners, self.form) = (!self.is_partners, form_for(PAGES[page].0));
            sounds.play("menu-move");
            return true;
        }
        let fields = self.fields(settings);
        let focus = self.form.focused(&fields).key;
        match self.form.update(&fields, controls, sounds) {
            Some((SettingsRow::Binding(scheme, action), _)) => {
                self.capture =
                    Some(Capture { scheme, action, left: CAPTURE_SECONDS, offered: None });
                self.message = Some(format!(
                    "Press the {} for {action}, or wait to leave it as it is.",
                    if scheme == Scheme::Gamepad { "button" } else { "key" }
                ));
            }
            Some((row, step)) => row.change(settings, step),
            None => {}
        }
        self.message.take_if(|_| self.capture.is_none() && self.form.focused(&fields).key != focus);
        true
    }

    fn capture_binding(
        &mut self,
        capture: Capture,
        settings: &mut Settings,
        controls: &Controls,
        seconds: f32,
    ) {
        let Capture { scheme, action, left, offered } = capture;
        let Some(source) = controls.newest().filter(|&source| scheme.takes(source)) else {
            let gives_up =
                left < seconds || click(controls).is_some() || controls.pressed(Action::Back);
            self.capture = (!gives_up).then_some(Capture { left: left - seconds, ..capture });
            self.message.take_if(|_| gives_up);
            return;
        };
        let (name, clash) =
            (settings.layout.label(source), settings.bindings.clash(action, source));
        self.message = Some(match (settings.bindings.with(scheme, action, source), clash) {
            (Err(why), _) => format!("{name} cannot be {action}: {why}."),
            (Ok(_), Some(other)) if offered != Some(source) => {
                self.capture =
                    Some(Capture { left: CAPTURE_SECONDS, offered: Some(source), ..capture });
                format!("{name} is already {other}. Press it again to take it, or press another.")
            }
            (Ok(bindings), _) => {
                let moved = |other| {
                    format!(
                        " {other} is {}.",
                        settings.layout.label(bindings.sources(scheme, other)[0])
                    )
                };
                let message =
                    format!("{action} is now {name}.{}", clash.map_or(String::new(), moved));
                settings.bindings = bindings;
                message
            }
        });
    }
}

impl Screen for SettingsScreen {
    /// Each change is written at once, since a page is never told that it is being closed.
    fn update(&mut self, cx: &mut ScreenContext<'_>) -> Response {
        let (mut edited, is_partners) = (self.shown(cx.shared).clone(), self.shows_partners());
        let is_open = self.handle_input(&mut edited, cx.controls, cx.sounds, cx.seconds);
        let stored =
            if is_partners { &mut cx.shared.partners_settings } else { &mut cx.shared.settings };
        if edited != *stored {
            if edited.fullscreen != stored.fullscreen {
                set_fullscreen(edited.fullscreen);
            }
            if let Err(cause) = stored.change_to(edited, &mut Storage::Settings) {
                cx.shared.tell(format!("The settings are not saved: {cause}."));
            }
            apply_settings(cx);
        }
        Ok(if is_open { Request::Stay } else { Request::Pop })
    }

    fn draw(&self, gfx: &mut Gfx, shared: &Shared, controls: &Controls) {
        let theme = &shared.theme;
        gfx.wash(VIEW, PANEL.with_alpha(0.9), INK);
        theme.tabs(gfx, &PAGES.map(|(_, name)| name), self.page, tab);
        theme.shortcut(gfx, controls, ("Close", Action::Back), CLOSE);
        theme.frame(gfx, Art::Panel, SHEET);
        if controls.seats.are_two() {
            let whose = if self.is_partners { "Player 2's" } else { "Player 1's" };
            theme.shortcut(gfx, controls, (whose, Action::Skill), WHOSE);
        }
        let fields = self.fields(self.shown(shared));
        gfx.faded(if self.capture.is_some() { 0.5 } else { 1.0 }, |gfx| {
            self.form.draw(&fields, gfx, theme)
        });
        let help = self.form.focused(&fields).key.help();
        let (words, colour) = self.message.as_deref().map_or((help, CREAM), |words| (words, GOLD));
        theme.frame(gfx, Art::Row, HELP);
        let inside = Rect { x: HELP.x + 6.0, w: HELP.w - 12.0, ..HELP };
        theme.fitted(gfx, words, inside, &theme.label(6.4, HELP.w).centred().coloured(colour));
        let hints: [(&[Action], &str); _] = [
            (&[Action::Up, Action::Down], "Select"),
            (&[Action::Left, Action::Right], "Change"),
            (&[Action::Guard, Action::Tag], "Page"),
        ];
        theme.hints(gfx, controls, &hints, vec2(320.0, 348.0));
    }

    fn status(&self, shared: &Shared) -> ScreenStatus {
        let row = || self.form.summary(&self.fields(self.shown(shared)));
        ScreenStatus::plain("settings", self.message.clone().unwrap_or_else(row))
    }

    fn cover(&self) -> Cover {
        Cover::Overlay
    }
}

pub fn start_with_settings(cx: &mut ScreenContext<'_>) {
    // A page may fill the screen only in answer to a press.
    cx.shared.settings.fullscreen &= cfg!(not(target_arch = "wasm32"));
    if cx.shared.settings.fullscreen {
        set_fullscreen(true);
    }
    apply_settings(cx);
}

pub fn apply_settings(ScreenContext { shared, controls, sounds, .. }: &mut ScreenContext<'_>) {
    let Settings { bindings, toggles, rumble, .. } = &shared.partners_settings;
    controls.seats.partners =
        Preferences { keymap: bindings.clone(), toggles: *toggles, has_rumble: *rumble };
    let (Shared { settings, theme, .. }, share) = (shared, |percent: u32| percent as f32 / 100.0);
    (controls.keymap, controls.layout) = (settings.bindings.clone(), settings.layout);
    (controls.toggles, controls.has_rumble) = (settings.toggles, settings.rumble);
    (theme.text_scale, theme.shake, theme.flash) =
        (share(settings.text_size), share(settings.shake), share(settings.flash));
    sounds.set_volumes(share(settings.effects_volume), share(settings.music_volume));
}
