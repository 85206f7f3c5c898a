//! No gamepads: the build left out the `gamepad` feature.

use super::Reading;

pub(super) struct Driver;

impl Driver {
    pub(super) fn open() -> Self {
        Self
    }

    pub(super) fn read(&mut self, mut take: impl FnMut(Reading)) {
        take(Reading::default());
    }
}
