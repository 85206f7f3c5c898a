//! Waiting for the key or button that an action is to be bound to.

use super::pages::SettingsRow;
use crate::app::input::{Action, Controls, InputSource, Scheme};
use crate::app::settings::Settings;
use crate::app::ui::click;

/// The seconds that it waits. Any key can be bound, so none can cancel it.
const WAIT: f32 = 5.0;

#[derive(Clone, Copy)]
pub(super) struct Capture {
    scheme: Scheme,
    /// The player whose half of a shared keyboard it is for.
    half: Option<usize>,
    action: Action,
    left: f32,
    /// A key that another action already has. A second press swaps the two.
    offered: Option<InputSource>,
}

/// What comes of a press.
enum Answer {
    Refused(String),
    /// This has it, and would have to give it up.
    Taken(String),
    /// With what is to be said of any action that moved.
    Bound(String),
}

impl Capture {
    /// If the `row` is a binding. With what to ask the player.
    pub fn begin(row: SettingsRow) -> Option<(Self, String)> {
        let (scheme, half, action) = match row {
            SettingsRow::Binding(scheme, action) => (scheme, None, action),
            SettingsRow::SharedKey(player, action) => (Scheme::Arrows, Some(player), action),
            _ => return None,
        };
        let what = if scheme == Scheme::Gamepad { "button" } else { "key" };
        let prompt = format!("Press the {what} for {action}, or wait to leave it as it is.");
        Some((Self { scheme, half, action, left: WAIT, offered: None }, prompt))
    }

    /// Returns itself if it is still waiting.
    pub fn listen(
        self,
        settings: &mut Settings,
        controls: &Controls,
        seconds: f32,
        message: &mut Option<String>,
    ) -> Option<Self> {
        let Some(source) = controls.newest().filter(|&source| self.scheme.takes(source)) else {
            let gives_up =
                self.left < seconds || click(controls).is_some() || controls.pressed(Action::Back);
            message.take_if(|_| gives_up);
            return (!gives_up).then_some(Self { left: self.left - seconds, ..self });
        };
        let answer = match self.half {
            Some(player) => self.bind_shared(player, source, settings, controls),
            None => self.bind(source, settings, controls),
        };
        let (name, action) = (controls.layout.label(source), self.action);
        *message = Some(match &answer {
            Answer::Refused(why) => format!("{name} cannot be {action}: {why}."),
            Answer::Taken(other) => {
                format!("{name} is already {other}. Press it again to take it, or press another.")
            }
            Answer::Bound(more) => format!("{action} is now {name}.{more}"),
        });
        matches!(answer, Answer::Taken(_)).then_some(Self {
            left: WAIT,
            offered: Some(source),
            ..self
        })
    }

    fn bind(self, source: InputSource, settings: &mut Settings, controls: &Controls) -> Answer {
        let clash = settings.bindings.clash(self.action, source);
        match (settings.bindings.with(self.scheme, self.action, source), clash) {
            (Err(why), _) => Answer::Refused(why),
            (Ok(_), Some(other)) if self.offered != Some(source) => {
                Answer::Taken(other.to_string())
            }
            (Ok(bindings), _) => {
                settings.bindings = bindings;
                Answer::Bound(clash.map_or(String::new(), |other| {
                    let key = settings.bindings.sources(self.scheme, other)[0];
                    format!(" {other} is {}.", controls.layout.label(key))
                }))
            }
        }
    }

    fn bind_shared(
        self,
        player: usize,
        key: InputSource,
        settings: &mut Settings,
        controls: &Controls,
    ) -> Answer {
        if let Some(command) = controls.keymap.command_on(key) {
            return Answer::Refused(format!("it is {command}"));
        }
        let keys = settings.shared_keys.get_or_insert_default();
        let holder = keys.holder(key).filter(|&holder| holder != (player, self.action));
        let holder = holder.map(|(whose, other)| format!("player {}'s {other}", whose + 1));
        match holder {
            Some(other) if self.offered != Some(key) => Answer::Taken(other),
            _ => {
                let former = controls.layout.label(keys.key(player, self.action));
                keys.bind(player, self.action, key);
                Answer::Bound(
                    holder.map_or(String::new(), |other| format!(" {former} is {other}.")),
                )
            }
        }
    }
}
