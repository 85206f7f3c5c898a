//! Two fingers that spread, close or slide together.

use macroquad::math::Vec2;

/// What they did in one frame, in view units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pinch {
    pub(crate) centre: Vec2,
    pub(crate) shift: Vec2,
    /// How many times as far apart they are.
    pub(crate) spread: f32,
}

/// The fingers that are down off the touch controls, by id, the oldest first.
#[derive(Clone, Debug, Default)]
pub(super) struct Pinching {
    fingers: Vec<(u64, Vec2)>,
    /// The middle of the first two and their distance, when the frame began or the later landed.
    before: Option<(Vec2, f32)>,
}

impl Pinching {
    fn pair(&self) -> Option<(Vec2, f32)> {
        let [(_, first), (_, second), ..] = self.fingers[..] else { return None };
        Some((first.midpoint(second), first.distance(second).max(1.0)))
    }

    pub fn begin_frame(&mut self) {
        self.before = self.pair();
    }

    pub fn land(&mut self, id: u64, at: Vec2) {
        self.fingers.retain(|finger| finger.0 != id);
        self.fingers.push((id, at));
        self.before = self.pair();
    }

    pub fn slide(&mut self, id: u64, at: Vec2) {
        self.fingers.iter_mut().filter(|finger| finger.0 == id).for_each(|finger| finger.1 = at);
    }

    pub fn lift(&mut self, id: u64) {
        self.fingers.retain(|finger| finger.0 != id);
        self.before = self.pair();
    }

    pub fn fingers(&self) -> &[(u64, Vec2)] {
        &self.fingers
    }

    pub fn pinch(&self) -> Option<Pinch> {
        let ((was, gap), (centre, now)) = self.before.zip(self.pair())?;
        Some(Pinch { centre, shift: centre - was, spread: now / gap })
    }
}

#[cfg(test)]
mod tests {
    use macroquad::math::vec2;

    use super::*;

    #[test]
    fn two_fingers_pinch_by_what_they_moved_in_the_frame_and_one_does_not() {
        let mut fingers = Pinching::default();
        fingers.land(7, vec2(100.0, 50.0));
        assert_eq!(fingers.pinch(), None);
        fingers.land(8, vec2(140.0, 50.0));
        fingers.slide(8, vec2(180.0, 50.0));
        let (centre, shift) = (vec2(140.0, 50.0), vec2(20.0, 0.0));
        assert_eq!(fingers.pinch(), Some(Pinch { centre, shift, spread: 2.0 }));
        fingers.begin_frame();
        assert_eq!(fingers.pinch(), Some(Pinch { centre, shift: Vec2::ZERO, spread: 1.0 }));
        fingers.lift(7);
        assert_eq!(fingers.pinch(), None);
    }
}
