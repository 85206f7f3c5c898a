//! What each page of the settings offers, and what each row changes.

use strum::IntoEnumIterator;

use crate::app::input::{Action, KeyboardLayout, Scheme, SharedKeys};
use crate::app::settings::{Dial, Settings};
use crate::app::ui::{FormField, Value, cycled};
use crate::language::Message;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SettingsPage {
    Game,
    Comfort,
    Controls(Scheme),
    /// One player's half of the keyboard.
    SharedKeys(usize),
}

pub(super) const PAGES: [SettingsPage; 5] = [
    SettingsPage::Game,
    SettingsPage::Comfort,
    SettingsPage::Controls(Scheme::Arrows),
    SettingsPage::Controls(Scheme::Wasd),
    SettingsPage::Controls(Scheme::Gamepad),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SettingsRow {
    Language,
    Timing,
    Speed,
    FlashGuard,
    Damage,
    GuardToggle,
    RunToggle,
    JumpToggle,
    Music,
    Effects,
    Shake,
    Flash,
    Text,
    Fullscreen,
    SharpScenery,
    Ghost,
    Rumble,
    Layout,
    Binding(Scheme, Action),
    Restore(Scheme),
    SharedKey(usize, Action),
    RestoreSharedKeys,
}

/// The tag of each language, and what it calls itself.
pub(super) type Languages = [(String, String)];

impl SettingsPage {
    pub fn name(self) -> String {
        match self {
            Self::Game => tr!("settings-tab-game"),
            Self::Comfort => tr!("settings-tab-comfort"),
            Self::Controls(Scheme::Arrows) => tr!("settings-tab-keys"),
            Self::Controls(Scheme::Wasd) => tr!("settings-tab-other-keys"),
            Self::Controls(_) => tr!("settings-tab-gamepad"),
            Self::SharedKeys(_) => tr!("settings-tab-shared-keys"),
        }
    }

    pub fn fields(
        self,
        settings: &Settings,
        layout: KeyboardLayout,
        languages: &Languages,
    ) -> Vec<FormField<SettingsRow>> {
        let wider = if settings.wider_flash_guard == 0 {
            tr!("settings-flash-guard-usual")
        } else {
            tr!("settings-flash-guard-wider", count = settings.wider_flash_guard)
        };
        // One that came with a mod is not offered without it, and the system's is spoken meanwhile.
        let language = languages.iter().find(|(tag, _)| Some(tag) == settings.language.as_ref());
        let language = language.map_or(tr!("settings-language-system"), |(_, name)| name.clone());
        let delay = super::timing::in_words(settings.sight_delay.or(settings.sound_delay));
        let (choice, switch) = (FormField::choice, FormField::switch);
        let slider = |row, label, percent| {
            let dial = match row {
                SettingsRow::Speed => Dial::SPEED,
                SettingsRow::Damage => Dial::DAMAGE,
                _ => Dial::SLIDER,
            };
            FormField::new(row, label, Value::Slider(percent, dial.step()))
        };
        match self {
            Self::Game => vec![
                choice(SettingsRow::Language, &tr!("settings-language"), language),
                FormField::new(SettingsRow::Timing, tr!("settings-timing"), Value::Note(delay)),
                slider(SettingsRow::Speed, tr!("settings-speed"), settings.speed),
                choice(SettingsRow::FlashGuard, &tr!("settings-flash-guard"), wider),
                slider(SettingsRow::Damage, tr!("settings-damage"), settings.damage_taken),
                switch(
                    SettingsRow::GuardToggle,
                    &tr!("settings-guard-toggle"),
                    settings.toggles.guard,
                ),
                switch(SettingsRow::RunToggle, &tr!("settings-run-toggle"), settings.toggles.run),
                switch(
                    SettingsRow::JumpToggle,
                    &tr!("settings-jump-toggle"),
                    settings.toggles.jump,
                ),
            ],
            Self::Comfort => vec![
                slider(SettingsRow::Music, tr!("settings-music"), settings.music_volume),
                slider(SettingsRow::Effects, tr!("settings-effects"), settings.effects_volume),
                slider(SettingsRow::Shake, tr!("settings-shake"), settings.shake),
                slider(SettingsRow::Flash, tr!("settings-flash"), settings.flash),
                choice(
                    SettingsRow::Text,
                    &tr!("settings-text"),
                    tr!("percent", percent = settings.text_size),
                ),
                switch(SettingsRow::Fullscreen, &tr!("settings-fullscreen"), settings.fullscreen),
                switch(SettingsRow::Ghost, &tr!("settings-ghost"), settings.ghost),
                switch(
                    SettingsRow::SharpScenery,
                    &tr!("settings-sharp-scenery"),
                    settings.sharp_scenery,
                ),
            ],
            Self::Controls(scheme) => {
                let first = match scheme {
                    Scheme::Gamepad => {
                        switch(SettingsRow::Rumble, &tr!("settings-rumble"), settings.rumble)
                    }
                    _ => choice(
                        SettingsRow::Layout,
                        &tr!("settings-layout"),
                        settings.layout.title(),
                    ),
                };
                let bindings = Action::iter().map(|action| {
                    let sources = settings.bindings.sources(scheme, action).iter();
                    let labels = sources.map(|&source| layout.label(source));
                    let note = Value::Note(Message::list(labels).local());
                    FormField::new(
                        SettingsRow::Binding(scheme, action),
                        action.label().local(),
                        note,
                    )
                });
                let label = tr!("settings-restore");
                let restore = FormField::new(SettingsRow::Restore(scheme), label, Value::None);
                [first].into_iter().chain(bindings).chain([restore]).collect()
            }
            Self::SharedKeys(player) => {
                let keys = settings.shared_keys.clone().unwrap_or_default();
                let bindings = SharedKeys::actions().map(|action| {
                    let note = Value::Note(layout.label(keys.key(player, action)));
                    FormField::new(
                        SettingsRow::SharedKey(player, action),
                        action.label().local(),
                        note,
                    )
                });
                let label = tr!("settings-restore-shared");
                let restore = FormField::new(SettingsRow::RestoreSharedKeys, label, Value::None);
                bindings.chain([restore]).collect()
            }
        }
    }
}

impl SettingsRow {
    pub fn change(self, settings: &mut Settings, step: i32, languages: &Languages) {
        match self {
            Self::Language => {
                let tags = languages.iter().map(|(tag, _)| Some(tag.clone()));
                let choices = Vec::from_iter([None].into_iter().chain(tags));
                settings.language = cycled(&choices, &settings.language, step);
            }
            Self::Speed => Dial::SPEED.turn(&mut settings.speed, step),
            Self::FlashGuard => Dial::WIDER_FLASH_GUARD.turn(&mut settings.wider_flash_guard, step),
            Self::Damage => Dial::DAMAGE.turn(&mut settings.damage_taken, step),
            Self::GuardToggle => settings.toggles.guard ^= true,
            Self::RunToggle => settings.toggles.run ^= true,
            Self::JumpToggle => settings.toggles.jump ^= true,
            Self::Music => Dial::SLIDER.turn(&mut settings.music_volume, step),
            Self::Effects => Dial::SLIDER.turn(&mut settings.effects_volume, step),
            Self::Shake => Dial::SLIDER.turn(&mut settings.shake, step),
            Self::Flash => Dial::SLIDER.turn(&mut settings.flash, step),
            Self::Text => Dial::TEXT_SIZE.turn(&mut settings.text_size, step),
            Self::Fullscreen => settings.fullscreen ^= true,
            Self::SharpScenery => settings.sharp_scenery ^= true,
            Self::Ghost => settings.ghost ^= true,
            Self::Rumble => settings.rumble ^= true,
            Self::Layout => {
                settings.layout =
                    cycled(&Vec::from_iter(KeyboardLayout::iter()), &settings.layout, step)
            }
            Self::Restore(scheme) => settings.bindings.restore(scheme),
            Self::RestoreSharedKeys => settings.shared_keys = Some(SharedKeys::default()),
            Self::Timing | Self::Binding(..) | Self::SharedKey(..) => {}
        }
    }

    pub fn help(self) -> String {
        match self {
            Self::Language => tr!("settings-language-help"),
            Self::Timing => tr!("settings-timing-help"),
            Self::Speed => tr!("settings-speed-help"),
            Self::FlashGuard => {
                tr!("settings-flash-guard-help")
            }
            Self::Damage => {
                tr!("settings-damage-help")
            }
            Self::GuardToggle => {
                tr!("settings-guard-toggle-help")
            }
            Self::RunToggle => {
                tr!("settings-run-toggle-help")
            }
            Self::JumpToggle => tr!("settings-jump-toggle-help"),
            Self::Music | Self::Effects => tr!("settings-volume-help"),
            Self::Shake => tr!("settings-shake-help"),
            Self::Flash => tr!("settings-flash-help"),
            Self::Text => tr!("settings-text-help"),
            Self::Fullscreen => tr!("settings-fullscreen-help"),
            Self::SharpScenery => tr!("settings-sharp-scenery-help"),
            Self::Ghost => tr!("settings-ghost-help"),
            Self::Rumble => tr!("settings-rumble-help"),
            Self::Layout => tr!("settings-layout-help"),
            Self::Binding(..) => {
                tr!("settings-binding-help")
            }
            Self::SharedKey(..) => {
                tr!("settings-shared-key-help")
            }
            Self::RestoreSharedKeys => tr!("settings-restore-shared-help"),
            Self::Restore(Scheme::Gamepad) => tr!("settings-restore-pad-help"),
            Self::Restore(_) => tr!("settings-restore-keys-help"),
        }
    }
}
