//! The settings, over whatever screen they were opened from: language, timing, assists, comfort, and the bindings.

mod capture;
mod pages;
mod taps;
mod timing;

use macroquad::prelude::{Rect, set_fullscreen, vec2};

use super::touch_editor::TouchEditor;
use super::{Cover, Request, Response, Screen, ScreenContext, Shared};
use crate::app::gfx::{Gfx, INK, VIEW};
use crate::app::input::{Action, Controls, KeyboardLayout, Preferences, Scheme};
use crate::app::languages;
use crate::app::settings::Settings;
use crate::app::sound::Sounds;
use crate::app::ui::palette::{CREAM, GOLD, PANEL};
use crate::app::ui::{Art, Form, FormField, Theme, is_clicked};
use crate::platform::status::ScreenStatus;
use crate::platform::storage::Storage;
use capture::Capture;
use pages::{PAGES, SettingsPage, SettingsRow};
use timing::TimingScreen;

const SHEET: Rect = Rect { x: 110.0, y: 36.0, w: 420.0, h: 300.0 };
const HELP: Rect = Rect { x: 124.0, y: 306.0, w: 392.0, h: 21.0 };
const CLOSE: Rect = Rect { x: 548.0, y: 8.0, w: 84.0, h: 24.0 };
const WHOSE: Rect = Rect { x: 8.0, y: 44.0, w: 98.0, h: 24.0 };
const TOUCH: Rect = Rect { x: 534.0, y: 44.0, w: 102.0, h: 40.0 };

pub struct SettingsScreen {
    page: usize,
    /// Whether it shows the second player's own.
    is_partners: bool,
    shares_the_keyboard: bool,
    languages: Vec<(String, String)>,
    form: Form,
    capture: Option<Capture>,
    /// In place of the row's help, until the next change.
    message: Option<String>,
}

fn tab(index: usize) -> Rect {
    Rect::new(SHEET.x + 84.0 * index as f32, 8.0, 84.0, 24.0)
}

fn form_for(page: SettingsPage) -> Form {
    let (top, pitch) = if matches!(page, SettingsPage::Controls(_) | SettingsPage::SharedKeys(_)) {
        (10.0, 14.3)
    } else {
        (14.0, 31.0)
    };
    Form::new(Rect::new(SHEET.x + 16.0, SHEET.y + top, SHEET.w - 32.0, pitch))
}

fn settings_of(shared: &Shared, is_partners: bool) -> &Settings {
    if is_partners { &shared.partners_settings } else { &shared.settings }
}

/// Each change is written at once, since a page is never told that it is being closed.
fn keep(edited: Settings, is_partners: bool, cx: &mut ScreenContext<'_>) {
    let stored =
        if is_partners { &mut cx.shared.partners_settings } else { &mut cx.shared.settings };
    if edited == *stored {
        return;
    }
    if edited.fullscreen != stored.fullscreen {
        set_fullscreen(edited.fullscreen);
    }
    if edited.language != stored.language {
        cx.shared.asked_language = None;
    }
    if let Err(cause) = stored.change_to(edited, &mut Storage::Settings) {
        cx.shared.tell(msg!("settings-not-saved", why = cause));
    }
    apply_settings(cx);
}

fn draw_help(gfx: &mut Gfx, theme: &Theme, words: &str, is_news: bool) {
    theme.frame(gfx, Art::Row, HELP);
    let inside = Rect { x: HELP.x + 6.0, w: HELP.w - 12.0, ..HELP };
    let colour = if is_news { GOLD } else { CREAM };
    theme.fitted(gfx, words, inside, &theme.label(6.4, HELP.w).centred().coloured(colour));
}

impl SettingsScreen {
    pub fn new() -> Self {
        Self {
            page: 0,
            is_partners: false,
            shares_the_keyboard: false,
            languages: Vec::new(),
            form: form_for(PAGES[0]),
            capture: None,
            message: None,
        }
    }

    /// While two share the keyboard, their keys stand in for the first set.
    fn pages(&self) -> [SettingsPage; PAGES.len()] {
        PAGES.map(|page| match page {
            SettingsPage::Controls(Scheme::Arrows) if self.shares_the_keyboard => {
                SettingsPage::SharedKeys(self.is_partners.into())
            }
            _ => page,
        })
    }

    /// Whether the page is of the second player's file. What is on the screen and in the ears is
    /// the same for both players.
    fn shows_partners(&self) -> bool {
        match self.pages()[self.page] {
            SettingsPage::Comfort => false,
            SettingsPage::SharedKeys(_) => true,
            _ => self.is_partners,
        }
    }

    fn shown<'a>(&self, shared: &'a Shared) -> &'a Settings {
        settings_of(shared, self.shows_partners())
    }

    fn fields(&self, settings: &Settings, layout: KeyboardLayout) -> Vec<FormField<SettingsRow>> {
        let mut fields = self.pages()[self.page].fields(settings, layout, &self.languages);
        fields.retain(|field| {
            !(self.shows_partners()
                && matches!(
                    field.key,
                    SettingsRow::Language | SettingsRow::Speed | SettingsRow::Layout
                ))
        });
        fields
    }

    fn handle_input(
        &mut self,
        settings: &mut Settings,
        controls: &Controls,
        sounds: &mut Sounds,
        seconds: f32,
    ) -> Request {
        if let Some(capture) = self.capture.take() {
            self.capture = capture.listen(settings, controls, seconds, &mut self.message);
            return Request::Stay;
        }
        if controls.pressed(Action::Back)
            || controls.pressed(Action::Pause)
            || is_clicked(controls, CLOSE)
        {
            sounds.play("menu-back");
            return Request::Pop;
        }
        let step = usize::from(controls.pressed(Action::Tag))
            + (PAGES.len() - 1) * usize::from(controls.pressed(Action::Guard));
        let page = (0..PAGES.len())
            .find(|&index| is_clicked(controls, tab(index)))
            .unwrap_or((self.page + step) % PAGES.len());
        if page != self.page {
            (self.page, self.form, self.message) = (page, form_for(PAGES[page]), None);
            sounds.play("menu-move");
            return Request::Stay;
        }
        if controls.seats.are_two()
            && (controls.pressed(Action::Skill) || is_clicked(controls, WHOSE))
        {
            (self.is_partners, self.form) = (!self.is_partners, form_for(PAGES[page]));
            sounds.play("menu-move");
            return Request::Stay;
        }
        let fields = self.fields(settings, controls.layout);
        let focus = self.form.focused(&fields).key;
        if let Some((row, step)) = self.form.update(&fields, controls, sounds) {
            if row == SettingsRow::Timing {
                return Request::push(TimingScreen::new(self.is_partners));
            }
            match Capture::begin(row) {
                Some((capture, prompt)) => {
                    (self.capture, self.message) = (Some(capture), Some(prompt))
                }
                None => row.change(settings, step, &self.languages),
            }
        }
        self.message.take_if(|_| self.capture.is_none() && self.form.focused(&fields).key != focus);
        Request::Stay
    }
}

impl Screen for SettingsScreen {
    fn update(&mut self, cx: &mut ScreenContext<'_>) -> Response {
        if cx.controls.is_touch() && self.capture.is_none() && is_clicked(cx.controls, TOUCH) {
            cx.sounds.play("menu-confirm");
            return Ok(Request::push(TouchEditor::new()));
        }
        self.shares_the_keyboard = cx.controls.seats.share_the_keyboard();
        let content = cx.shared.content();
        let names = content.languages.names().map(|(tag, name)| (tag.to_owned(), name.to_owned()));
        self.languages = names.collect();
        let (mut edited, is_partners) = (self.shown(cx.shared).clone(), self.shows_partners());
        let request = self.handle_input(&mut edited, cx.controls, cx.sounds, cx.seconds);
        keep(edited, is_partners, cx);
        Ok(request)
    }

    fn draw(&self, gfx: &mut Gfx, shared: &Shared, controls: &Controls) {
        let theme = &shared.theme;
        gfx.wash(VIEW, PANEL.with_alpha(0.9), INK);
        let names = self.pages().map(SettingsPage::name);
        theme.tabs(gfx, &names.each_ref().map(String::as_str), self.page, tab);
        theme.shortcut(gfx, controls, (&tr!("settings-close"), Action::Back), CLOSE);
        if controls.is_touch() {
            theme.button(gfx, &tr!("touch-editor-open"), TOUCH, false);
        }
        theme.frame(gfx, Art::Panel, SHEET);
        if controls.seats.are_two() {
            let whose = tr!("settings-whose", player = 1 + u8::from(self.is_partners));
            theme.shortcut(gfx, controls, (&whose, Action::Skill), WHOSE);
        }
        let fields = self.fields(self.shown(shared), controls.layout);
        gfx.faded(if self.capture.is_some() { 0.5 } else { 1.0 }, |gfx| {
            self.form.draw(&fields, gfx, theme)
        });
        let help = self.form.focused(&fields).key.help();
        draw_help(gfx, theme, self.message.as_ref().unwrap_or(&help), self.message.is_some());
        let hints: [(&[Action], &str); _] = [
            (&[Action::Up, Action::Down], &tr!("settings-hint-select")),
            (&[Action::Left, Action::Right], &tr!("settings-hint-change")),
            (&[Action::Guard, Action::Tag], &tr!("settings-hint-page")),
        ];
        theme.hints(gfx, controls, &hints, vec2(320.0, 348.0));
    }

    fn status(&self, shared: &Shared) -> ScreenStatus {
        let row = || self.form.summary(&self.fields(self.shown(shared), shared.settings.layout));
        ScreenStatus::plain("settings", self.message.clone().unwrap_or_else(row))
    }

    fn cover(&self) -> Cover {
        Cover::Overlay
    }
}

/// Writes the places that the touch controls now have.
pub(super) fn keep_placements(cx: &mut ScreenContext<'_>) {
    let mut edited = cx.shared.settings.clone();
    edited.touch = cx.controls.placements.clone();
    if let Err(cause) = cx.shared.settings.change_to(edited, &mut Storage::Settings) {
        cx.shared.tell(msg!("settings-not-saved", why = cause));
    }
    apply_settings(cx);
}

pub fn start_with_settings(cx: &mut ScreenContext<'_>) {
    // A page may fill the screen only in answer to a press.
    cx.shared.settings.fullscreen &= cfg!(not(target_arch = "wasm32"));
    if cx.shared.settings.fullscreen {
        set_fullscreen(true);
    }
    apply_settings(cx);
}

pub fn apply_settings(ScreenContext { shared, gfx, controls, sounds, .. }: &mut ScreenContext<'_>) {
    let language = shared.asked_language.as_ref().or(shared.settings.language.as_ref());
    languages::choose(language.map(String::as_str), &shared.content(), gfx);
    let Settings { bindings, toggles, rumble, shared_keys, .. } = &shared.partners_settings;
    controls.seats.shared_keys = shared_keys.clone().unwrap_or_default();
    controls.seats.partners =
        Preferences { keymap: bindings.clone(), toggles: *toggles, has_rumble: *rumble };
    let (Shared { settings, theme, .. }, share) = (shared, |percent: u32| percent as f32 / 100.0);
    (controls.keymap, controls.layout) = (settings.bindings.clone(), settings.layout);
    gfx.allow_lowering(!settings.sharp_scenery);
    controls.placements = settings.touch.clone();
    (controls.toggles, controls.has_rumble) = (settings.toggles, settings.rumble);
    (theme.text_scale, theme.shake, theme.flash) =
        (share(settings.text_size), share(settings.shake), share(settings.flash));
    sounds.set_volumes(share(settings.effects_volume), share(settings.music_volume));
}
