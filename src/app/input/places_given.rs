//! Every system but X11 names each key by its place already, so there is nothing to find.

use macroquad::input::KeyCode;

pub(super) enum Places {}

impl Places {
    pub(super) fn open() -> Option<Self> {
        None
    }

    pub(super) fn note_typed(&mut self, _character: char) {
        match *self {}
    }

    pub(super) fn forget(&mut self) {
        match *self {}
    }

    pub(super) fn press(&mut self, _name: KeyCode) -> KeyCode {
        match *self {}
    }

    pub(super) fn release(&mut self, _name: KeyCode) -> Vec<KeyCode> {
        match *self {}
    }
}
