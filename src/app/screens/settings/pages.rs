//! What each page of the settings offers, and what each row changes.

use strum::IntoEnumIterator;

use crate::app::input::{Action, KeyboardLayout, Scheme};
use crate::app::settings::{Dial, Settings};
use crate::app::ui::{FormField, Value, cycled, plural};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SettingsPage {
    Assists,
    Comfort,
    Controls(Scheme),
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
}

impl SettingsPage {
    pub fn fields(self, it: &Settings) -> Vec<FormField<SettingsRow>> {
        let wider = if it.wider_flash_guard == 0 {
            "Usual".to_owned()
        } else {
            format!("+{}", plural(it.wider_flash_guard, "frame"))
        };
        match self {
            Self::Assists => vec![
                FormField::new(SettingsRow::Speed, "Game speed", Value::Slider(it.speed)),
                FormField::new(SettingsRow::FlashGuard, "Flash Guard window", Value::Choice(wider)),
                FormField::new(SettingsRow::Damage, "Damage taken", Value::Slider(it.damage_taken)),
                FormField::new(
                    SettingsRow::GuardToggle,
                    "Guard stays up",
                    Value::switch(it.toggles.guard),
                ),
                FormField::new(
                    SettingsRow::RunToggle,
                    "Run stays on",
                    Value::switch(it.toggles.run),
                ),
                FormField::new(
                    SettingsRow::JumpToggle,
                    "Always a full jump",
                    Value::switch(it.toggles.jump),
                ),
            ],
            Self::Comfort => vec![
                FormField::new(SettingsRow::Music, "Music", Value::Slider(it.music_volume)),
                FormField::new(
                    SettingsRow::Effects,
                    "Sound effects",
                    Value::Slider(it.effects_volume),
                ),
                FormField::new(SettingsRow::Shake, "Screen shake", Value::Slider(it.shake)),
                FormField::new(SettingsRow::Flash, "Flashes", Value::Slider(it.flash)),
                FormField::new(
                    SettingsRow::Text,
                    "Text size",
                    Value::Choice(format!("{}%", it.text_size)),
                ),
                FormField::new(SettingsRow::Fullscreen, "Fullscreen", Value::switch(it.fullscreen)),
                FormField::new(SettingsRow::Ghost, "Ghost of your best", Value::switch(it.ghost)),
            ],
            Self::Controls(scheme) => {
                let first = match scheme {
                    Scheme::Gamepad => {
                        FormField::new(SettingsRow::Rumble, "Rumble", Value::switch(it.rumble))
                    }
                    _ => FormField::new(
                        SettingsRow::Layout,
                        "Keyboard",
                        Value::Choice(it.layout.to_string()),
                    ),
                };
                let bindings = Action::iter().map(|action| {
                    let labels = it
                        .bindings
                        .sources(scheme, action)
                        .iter()
                        .map(|&source| it.layout.label(source));
                    FormField::new(
                        SettingsRow::Binding(scheme, action),
                        action,
                        Value::Note(Vec::from_iter(labels).join(", ")),
                    )
                });
                [first]
                    .into_iter()
                    .chain(bindings)
                    .chain([FormField::new(
                        SettingsRow::Restore(scheme),
                        "Restore the usual bindings",
                        Value::None,
                    )])
                    .collect()
            }
        }
    }
}

impl SettingsRow {
    pub fn change(self, it: &mut Settings, step: i32) {
        match self {
            Self::Speed => Dial::SPEED.turn(&mut it.speed, step),
            Self::FlashGuard => Dial::WIDER_FLASH_GUARD.turn(&mut it.wider_flash_guard, step),
            Self::Damage => Dial::DAMAGE.turn(&mut it.damage_taken, step),
            Self::GuardToggle => it.toggles.guard ^= true,
            Self::RunToggle => it.toggles.run ^= true,
            Self::JumpToggle => it.toggles.jump ^= true,
            Self::Music => Dial::SLIDER.turn(&mut it.music_volume, step),
            Self::Effects => Dial::SLIDER.turn(&mut it.effects_volume, step),
            Self::Shake => Dial::SLIDER.turn(&mut it.shake, step),
            Self::Flash => Dial::SLIDER.turn(&mut it.flash, step),
            Self::Text => Dial::TEXT_SIZE.turn(&mut it.text_size, step),
            Self::Fullscreen => it.fullscreen ^= true,
            Self::Ghost => it.ghost ^= true,
            Self::Rumble => it.rumble ^= true,
            Self::Layout => {
                it.layout = cycled(&Vec::from_iter(KeyboardLayout::iter()), &it.layout, step)
            }
            Self::Restore(scheme) => it.bindings.restore(scheme),
            Self::Binding(..) => {}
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
            Self::Shake => "How far the view shakes and leans in on big hits.",
            Self::Flash => "How brightly the view and the boss flash.",
            Self::Text => "Makes text larger wherever there is room for it.",
            Self::Fullscreen => "The game fits any size of window or screen.",
            Self::Ghost => "Races each fight against the hero of your best run.",
            Self::Rumble => "The gamepad shakes when you are hit, and on a Flash Guard.",
            Self::Layout => "Keeps every key under the same finger, and names it as it is printed.",
            Self::Binding(..) => {
                "Choose it, then press the key or button that you want. Both sets of keys always work."
            }
            Self::Restore(Scheme::Gamepad) => "Puts every gamepad button back.",
            Self::Restore(_) => "Puts both sets of keys back.",
        }
    }
}
