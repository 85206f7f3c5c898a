//! Which device belongs to which of two players.
//!
//! Invariant: every device works the menus, whoever holds it. In a fight, each hero hears only her
//! own player's.

use macroquad::input::KeyCode;
use strum::IntoEnumIterator;

use super::bindings::{Action, InputSource, Keymap, Scheme};
use super::controls::Controls;
use super::shared_keys::SharedKeys;
use super::toggles::Toggles;
use crate::action::Inputs;
use crate::language::Message;
use crate::platform::gamepad::{PadButton, PadId};

/// What seats a second player or frees her seat, and what does the same for a bot.
const JOIN_KEY: KeyCode = KeyCode::F2;
pub(crate) const BOT_KEY: InputSource = InputSource::Key(KeyCode::F3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Device {
    /// And the touch screen.
    Keyboard,
    Pad(PadId),
}

#[derive(Clone, Debug)]
struct Pair {
    /// The second player's. The first has all the others, and may have half of this one.
    device: Device,
    shares_the_keyboard: bool,
    /// Her pad has dropped out.
    is_lost: bool,
    controls: [Controls; 2],
}

/// What a player has set for her own controls.
#[derive(Clone, Debug, Default)]
pub(crate) struct Preferences {
    pub keymap: Keymap,
    pub toggles: Toggles,
    pub has_rumble: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Seats {
    pub(crate) partners: Preferences,
    pub(crate) shared_keys: SharedKeys,
    /// The device that the first player used last.
    first: Option<Device>,
    pair: Option<Box<Pair>>,
    /// Whether the screen is one on which a player may come or go.
    pub(crate) are_open: bool,
    /// What to tell the players, since someone has.
    pub(crate) news: Option<Message>,
}

impl Pair {
    fn owns(&self, player: usize, device: Device) -> bool {
        (device == self.device) == (player == 1)
            || (self.shares_the_keyboard && device == self.device)
    }
}

impl Seats {
    pub(crate) fn are_two(&self) -> bool {
        self.pair.is_some()
    }

    pub(crate) fn share_the_keyboard(&self) -> bool {
        self.pair.as_ref().is_some_and(|pair| pair.shares_the_keyboard)
    }

    pub(super) fn of(&self, player: usize) -> Option<&Controls> {
        self.pair.as_ref()?.controls.get(player)
    }

    pub(super) fn each(&mut self) -> impl Iterator<Item = &mut Controls> {
        self.pair.iter_mut().flat_map(|pair| &mut pair.controls)
    }

    /// The pad that a player holds.
    pub(super) fn pad_of(&self, player: usize) -> Option<PadId> {
        let device =
            if player == 0 { self.first } else { self.pair.as_ref().map(|pair| pair.device) };
        if let Some(Device::Pad(pad)) = device { Some(pad) } else { None }
    }

    /// The second player takes the keyboard, or its right half if the first has no pad.
    pub(crate) fn join_by_keys(&mut self) {
        self.join(Device::Keyboard);
    }

    pub(crate) fn leave(&mut self) {
        self.pair = None;
    }

    fn join(&mut self, device: Device) {
        let shares_the_keyboard = device == Device::Keyboard && self.pad_of(0).is_none();
        let mut controls = <[Controls; 2]>::default();
        if shares_the_keyboard {
            for (player, own) in controls.iter_mut().enumerate() {
                own.keymap = self.shared_keys.keymap(player, &own.keymap);
            }
        }
        for (own, device) in controls.iter_mut().zip([self.first, Some(device)]) {
            own.scheme =
                if matches!(device, Some(Device::Pad(_))) { Scheme::Gamepad } else { own.scheme };
        }
        self.news = Some(match device {
            Device::Keyboard if shares_the_keyboard => {
                msg!("seats-shared-keyboard")
            }
            Device::Keyboard => msg!("seats-keyboard"),
            Device::Pad(_) => msg!("seats-pad"),
        });
        self.pair = Some(Box::new(Pair { device, shares_the_keyboard, is_lost: false, controls }));
    }

    /// Passes a change on to whoever holds the `device`. Returns whether it took or left a seat, and so is used up.
    pub(super) fn hear(
        &mut self,
        device: Device,
        source: InputSource,
        is_press: Option<bool>,
    ) -> bool {
        let is_hers = self.pair.as_ref().map(|pair| pair.device == device);
        let may_move = self.are_open && is_press == Some(true);
        match (source, is_hers) {
            (InputSource::Key(JOIN_KEY), None) if may_move => self.join(device),
            (InputSource::Pad(PadButton::Start), None)
                if may_move && self.first.is_some_and(|own| own != device) =>
            {
                self.join(device)
            }
            (InputSource::Key(JOIN_KEY), Some(_))
            | (InputSource::Pad(PadButton::Select), Some(true))
                if may_move =>
            {
                (self.pair, self.news) = (None, Some(msg!("seats-left")));
            }
            _ => {
                self.first = if is_press.is_some() && is_hers != Some(true) {
                    Some(device)
                } else {
                    self.first
                };
                if let Some(pair) = &mut self.pair {
                    for player in Vec::from_iter((0..2).filter(|&player| pair.owns(player, device)))
                    {
                        pair.controls[player].set(source, is_press.is_some());
                    }
                }
                return false;
            }
        }
        true
    }

    /// Returns whether a player was using it.
    pub(super) fn unplug(&mut self, pad: PadId) -> bool {
        let was_the_firsts = self.first.take_if(|own| *own == Device::Pad(pad)).is_some();
        let pair = self.pair.as_mut().filter(|pair| pair.device == Device::Pad(pad));
        pair.map(|pair| pair.is_lost = true).is_some() || was_the_firsts
    }

    /// A pad may come back under another number, so the next to appear takes a lost one's seat.
    pub(super) fn plug(&mut self, pad: PadId) {
        if let Some(pair) = self.pair.as_mut().filter(|pair| pair.is_lost) {
            (pair.device, pair.is_lost) = (Device::Pad(pad), false);
        }
    }
}

impl Controls {
    /// Begins each player's frame, with her own settings.
    pub(super) fn begin_frames_apart(&mut self, seconds: f32) {
        let Seats { pair: Some(pair), partners, shared_keys, .. } = &mut self.seats else { return };
        let wishes = [
            (&self.keymap, self.toggles, self.has_rumble),
            (&partners.keymap, partners.toggles, partners.has_rumble),
        ];
        for (player, (keymap, toggles, has_rumble)) in wishes.into_iter().enumerate() {
            let own = &mut pair.controls[player];
            (own.toggles, own.has_rumble, own.layout) = (toggles, has_rumble, self.layout);
            own.keymap = match pair.shares_the_keyboard {
                true => shared_keys.keymap(player, keymap),
                false => keymap.clone(),
            };
            own.begin_frame(seconds);
        }
    }

    /// The inputs of both players for one tick.
    pub(crate) fn next_ticks(&mut self) -> Inputs {
        let together = self.next_tick();
        let mut apart = self.seats.each().map(Self::next_tick);
        Inputs { first: apart.next().unwrap_or(together), second: apart.next() }
    }

    /// What one player holds. Alone, that is everything.
    pub(crate) fn of(&self, player: usize) -> &Self {
        self.seats.of(player).unwrap_or(self)
    }

    /// Shakes one player's pad. `strength` is from 0 to 1.
    pub(crate) fn rumble_for(&mut self, player: usize, strength: f32) {
        if let Some(own) = self.seats.each().nth(player) {
            return own.rumble(strength);
        }
        self.rumble(if player == 0 { strength } else { 0.0 });
    }

    /// Takes in a change from a `device`, for the menus and for whoever holds it.
    pub(super) fn hear(&mut self, device: Device, source: InputSource, down: bool) {
        let is_fresh = matches!(device, Device::Pad(_)) || !self.down.contains(&source);
        // A key that has been given a job of its own seats nobody.
        let is_free = matches!(device, Device::Pad(_))
            || Action::iter().all(|action| !self.keymap.gives(source, action));
        if !self.seats.hear(device, source, down.then_some(is_fresh && is_free)) {
            // In a fight, a button of hers may be what the first player has as Retry.
            let is_hers = |pair: &Pair| match pair.shares_the_keyboard {
                true => {
                    self.seats.shared_keys.holder(source).is_some()
                        && self.keymap.command_on(source).is_some()
                }
                false => pair.device == device,
            };
            let is_private =
                self.has_touch_controls && self.seats.pair.as_deref().is_some_and(is_hers);
            self.set(source, down && !is_private);
        } else if device == Device::Keyboard {
            self.down.push(source);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::action::{Button, Input};

    fn tap(controls: &mut Controls, device: Device, source: InputSource) {
        controls.seats.are_open = true;
        [true, false].into_iter().for_each(|down| controls.hear(device, source, down));
    }

    fn pad(controls: &mut Controls, pad: usize, button: PadButton) {
        tap(controls, Device::Pad(PadId(pad)), InputSource::Pad(button));
    }

    fn key(controls: &mut Controls, key: KeyCode) {
        tap(controls, Device::Keyboard, InputSource::Key(key));
    }

    fn heard(controls: &mut Controls) -> [Input; 2] {
        let inputs = controls.next_ticks();
        controls.enter_fight();
        [inputs.first, inputs.second.unwrap()]
    }

    fn only(button: Button) -> Input {
        Input::NONE.with(button)
    }

    #[test]
    fn start_seats_a_second_pad_but_never_the_one_in_use_and_select_frees_it() {
        let mut controls = Controls::default();
        pad(&mut controls, 0, PadButton::Start);
        pad(&mut controls, 0, PadButton::Start);
        assert!(!controls.seats.are_two());
        pad(&mut controls, 3, PadButton::Start);
        pad(&mut controls, 0, PadButton::West);
        pad(&mut controls, 3, PadButton::South);
        assert_eq!(heard(&mut controls), [Button::Attack, Button::Jump].map(only));
        pad(&mut controls, 0, PadButton::Select);
        assert!(controls.seats.are_two());
        pad(&mut controls, 3, PadButton::Select);
        assert_eq!(controls.next_ticks().second, None);
    }

    #[test]
    fn beside_a_pad_the_second_player_has_the_whole_keyboard_and_otherwise_half() {
        let mut controls = Controls::default();
        pad(&mut controls, 0, PadButton::South);
        key(&mut controls, JOIN_KEY);
        key(&mut controls, KeyCode::X);
        assert_eq!(heard(&mut controls), [Input::NONE, only(Button::Attack)]);

        let mut controls = Controls::default();
        [JOIN_KEY, KeyCode::D, KeyCode::Left].into_iter().for_each(|own| key(&mut controls, own));
        assert_eq!(heard(&mut controls), [Button::Right, Button::Left].map(only));
    }

    #[test]
    fn a_shared_key_that_is_changed_takes_effect_and_never_retries_the_fight() {
        let mut controls = Controls::default();
        key(&mut controls, JOIN_KEY);
        controls.seats.shared_keys.bind(1, Action::Guard, InputSource::Key(KeyCode::R));
        controls.begin_frame(0.0);
        controls.has_touch_controls = true;
        [KeyCode::R, KeyCode::X].into_iter().for_each(|own| key(&mut controls, own));
        assert!(!controls.pressed(Action::Retry));
        assert_eq!(heard(&mut controls), [Input::NONE, only(Button::Guard)]);
    }

    #[test]
    fn a_pad_that_drops_out_has_its_seat_back_even_under_another_number() {
        let mut controls = Controls::default();
        key(&mut controls, KeyCode::Enter);
        pad(&mut controls, 1, PadButton::Start);
        assert!(controls.seats.unplug(PadId(1)) && !controls.seats.unplug(PadId(5)));
        controls.seats.plug(PadId(2));
        pad(&mut controls, 2, PadButton::West);
        assert_eq!(heard(&mut controls), [Input::NONE, only(Button::Attack)]);
    }
}
