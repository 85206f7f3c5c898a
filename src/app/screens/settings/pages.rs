//! What each page of the settings offers, and what each row changes.

use strum::IntoEnumIterator;

use crate::app::input::{Action, KeyboardLayout, Scheme, SharedKeys};
use crate::app::settings::{Dial, Settings};
use crate::app::ui::{FormField, Value, cycled, plural};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SettingsPage {
    Assists,
    Comfort,
    Controls(Scheme),
    /// One player's half of the keyboard.
    SharedKeys(usize),
}

pub(super) const PAGES: [(SettingsPage, &str); 5] = [
    (SettingsPage::Assists, "Assists"),
    (SettingsPage::Comfort, "Comfort"),
    (SettingsPage::Controls(Scheme::Arrows), "Keys"),
    (SettingsPage::Controls(Scheme::Wasd), "Other keys"),
    (SettingsPage::Controls(Scheme::Gamepad), "Gamepad"),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SettingsRow {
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
    Ghost,
    Rumble,
    Layout,
    Binding(Scheme, Action),
    Restore(Scheme),
    SharedKey(usize, Action),
    RestoreSharedKeys,
}

impl SettingsPage {
    pub fn fields(
        self,
        settings: &Settings,
        layout: KeyboardLayout,
    ) -> Vec<FormField<SettingsRow>> {
        let wider = if settings.wider_flash_guard == 0 {
            "Usual".to_owned()
        } else {
            format!("+{}", plural(settings.wider_flash_guard, "frame"))
        };
        let (choice, switch) = (FormField::choice, FormField::switch);
        let slider = |row, label, percent| FormField::new(row, label, Value::Slider(percent));
        match self {
            Self::Assists => vec![
                slider(SettingsRow::Speed, "Game speed", settings.speed),
                choice(SettingsRow::FlashGuard, "Flash Guard window", wider),
                slider(SettingsRow::Damage, "Damage taken", settings.damage_taken),
                switch(SettingsRow::GuardToggle, "Guard stays up", settings.toggles.guard),
                switch(SettingsRow::RunToggle, "Run stays on", settings.toggles.run),
                switch(SettingsRow::JumpToggle, "Always a full jump", settings.toggles.jump),
            ],
            Self::Comfort => vec![
                slider(SettingsRow::Music, "Music", settings.music_volume),
                slider(SettingsRow::Effects, "Sound effects", settings.effects_volume),
                slider(SettingsRow::Shake, "Screen shake", settings.shake),
                slider(SettingsRow::Flash, "Flashes", settings.flash),
                choice(SettingsRow::Text, "Text size", format!("{}%", settings.text_size)),
                switch(SettingsRow::Fullscreen, "Fullscreen", settings.fullscreen),
                switch(SettingsRow::Ghost, "Ghost of your best", settings.ghost),
            ],
            Self::Controls(scheme) => {
                let first = match scheme {
                    Scheme::Gamepad => switch(SettingsRow::Rumble, "Rumble", settings.rumble),
                    _ => choice(SettingsRow::Layout, "Keyboard", settings.layout.to_string()),
                };
                let bindings = Action::iter().map(|action| {
                    let sources = settings.bindings.sources(scheme, action).iter();
                    let labels = sources.map(|&source| layout.label(source));
                    let note = Value::Note(Vec::from_iter(labels).join(", "));
                    FormField::new(SettingsRow::Binding(scheme, action), action, note)
                });
                let label = "Restore the usual bindings";
                let restore = FormField::new(SettingsRow::Restore(scheme), label, Value::None);
                [first].into_iter().chain(bindings).chain([restore]).collect()
            }
            Self::SharedKeys(player) => {
                let keys = settings.shared_keys.clone().unwrap_or_default();
                let bindings = SharedKeys::actions().map(|action| {
                    let note = Value::Note(layout.label(keys.key(player, action)));
                    FormField::new(SettingsRow::SharedKey(player, action), action, note)
                });
                let label = "Restore the usual keys";
                let restore = FormField::new(SettingsRow::RestoreSharedKeys, label, Value::None);
                bindings.chain([restore]).collect()
            }
        }
    }
}

impl SettingsRow {
    pub fn change(self, settings: &mut Settings, step: i32) {
        match self {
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
            Self::Ghost => settings.ghost ^= true,
            Self::Rumble => settings.rumble ^= true,
            Self::Layout => {
                settings.layout =
                    cycled(&Vec::from_iter(KeyboardLayout::iter()), &settings.layout, step)
            }
            Self::Restore(scheme) => settings.bindings.restore(scheme),
            Self::RestoreSharedKeys => settings.shared_keys = Some(SharedKeys::default()),
            Self::Binding(..) | Self::SharedKey(..) => {}
        }
    }

    pub fn help(self) -> &'static str {
        match self {
            Self::Speed => "Slows fights down. The rules, the score and the replay are the same.",
            Self::FlashGuard => {
                "More time for a Flash Guard, from the next attempt. Such runs keep their own records."
            }
            Self::Damage => {
                "At 0% nothing hurts you. It holds from the next attempt, and such runs keep their own records."
            }
            Self::GuardToggle => {
                "One tap keeps the guard up until you press something else. Tap again to Flash Guard."
            }
            Self::RunToggle => {
                "One tap keeps you running, until you tap the same way again, crouch or guard."
            }
            Self::JumpToggle => "A tap jumps as high as a hold.",
            Self::Music | Self::Effects => "Every warning is shown as well as heard.",
            Self::Shake => "How far the view shakes and zooms. At 0 it only follows the fight.",
            Self::Flash => "How brightly the view and the boss flash.",
            Self::Text => "Makes text larger wherever there is room for it.",
            Self::Fullscreen => "The game fits any size of window or screen.",
            Self::Ghost => "Races each fight against the hero of your best run.",
            Self::Rumble => "The gamepad shakes when you are hit, and on a Flash Guard.",
            Self::Layout => "Keeps every key under the same finger, and names it as it is printed.",
            Self::Binding(..) => {
                "Choose it, then press the key or button that you want. Both sets of keys always work."
            }
            Self::SharedKey(..) => {
                "For while two share the keyboard. Choose it, then press the key that you want."
            }
            Self::RestoreSharedKeys => "Puts both players' keys back.",
            Self::Restore(Scheme::Gamepad) => "Puts every gamepad button back.",
            Self::Restore(_) => "Puts both sets of keys back.",
        }
    }
}
