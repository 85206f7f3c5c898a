//! Waiting for the key or button that an action is to be bound to.

use super::pages::SettingsRow;
use crate::app::input::{Action, CANCEL_KEY, Controls, InputSource, Scheme};
use crate::app::settings::Settings;
use crate::app::ui::click;
use crate::language::Message;

/// The seconds that it waits. Any button of a gamepad can be bound, so none can cancel it.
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
    Refused(Message),
    /// Another action has it. With what to ask the player.
    Taken(Message),
    /// With what is to be said of any action that moved.
    Bound(Option<Message>),
}

impl Capture {
    /// If the `row` is a binding. With what to ask the player.
    pub fn begin(row: SettingsRow) -> Option<(Self, String)> {
        let (scheme, half, action) = match row {
            SettingsRow::Binding(scheme, action) => (scheme, None, action),
            SettingsRow::SharedKey(player, action) => (Scheme::Arrows, Some(player), action),
            _ => return None,
        };
        let prompt = match scheme {
            Scheme::Gamepad => tr!("binding-press-button", action = action.label()),
            _ => tr!("binding-press-key", action = action.label()),
        };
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
        let is_cancelled = controls.newest() == Some(CANCEL_KEY);
        let Some(source) =
            controls.newest().filter(|&source| !is_cancelled && self.scheme.takes(source))
        else {
            let gives_up = is_cancelled
                || self.left < seconds
                || click(controls).is_some()
                || controls.pressed(Action::Back);
            message.take_if(|_| gives_up);
            return (!gives_up).then_some(Self { left: self.left - seconds, ..self });
        };
        let answer = match self.half {
            Some(player) => self.bind_shared(player, source, settings, controls),
            None => self.bind(source, settings, controls),
        };
        let (key, action) = (controls.layout.name(source), self.action.label());
        let said = match &answer {
            Answer::Refused(why) => msg!("binding-refused", key = key, action = action, why = why),
            Answer::Taken(question) => question.clone(),
            Answer::Bound(moved) => {
                let done = msg!("binding-done", action = action, key = key);
                Message::sentences([&done].into_iter().chain(moved))
            }
        };
        *message = Some(said.local());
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
                let key = controls.layout.name(source);
                Answer::Taken(msg!("binding-taken", key = key, other = other.label()))
            }
            (Ok(bindings), _) => {
                settings.bindings = bindings;
                Answer::Bound(clash.map(|other| {
                    let key =
                        controls.layout.name(settings.bindings.sources(self.scheme, other)[0]);
                    msg!("binding-moved", other = other.label(), key = key)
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
            return Answer::Refused(msg!("binding-is-a-command", other = command.label()));
        }
        let keys = settings.shared_keys.get_or_insert_default();
        let holder = keys.holder(key).filter(|&holder| holder != (player, self.action));
        match holder.map(|(whose, other)| (whose + 1, other.label())) {
            Some((whose, other)) if self.offered != Some(key) => {
                let key = controls.layout.name(key);
                Answer::Taken(msg!(
                    "binding-taken-players",
                    key = key,
                    player = whose,
                    other = other
                ))
            }
            holder => {
                let former = controls.layout.name(keys.key(player, self.action));
                keys.bind(player, self.action, key);
                Answer::Bound(holder.map(|(whose, other)| {
                    msg!("binding-moved-players", key = former, player = whose, other = other)
                }))
            }
        }
    }
}
