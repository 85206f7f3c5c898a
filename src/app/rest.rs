//! Decides when the game may rest: with nothing moving, or nobody able to see it, frames are few and cheap.

/// The seconds for which a screen must be still before its picture is held.
const PATIENCE: f32 = 1.0;
/// In seconds, from one frame of a rest to the next. The first press after a rest waits up to this long.
pub const RESTING_FRAME: f64 = 0.1;

/// What a frame draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drawing {
    Anew,
    /// The same, and the picture is kept.
    ToKeep,
    Again,
    Nothing,
}

#[derive(Default)]
pub struct Rest {
    /// In seconds.
    still_for: f32,
}

impl Rest {
    /// For a frame that comes `seconds` after the last.
    pub fn next(&mut self, seconds: f32, is_still: bool, is_hidden: bool) -> Drawing {
        let before = self.still_for;
        self.still_for = if is_still && !is_hidden { before + seconds } else { 0.0 };
        match (before > PATIENCE, self.still_for > PATIENCE) {
            _ if is_hidden => Drawing::Nothing,
            (_, false) => Drawing::Anew,
            (false, true) => Drawing::ToKeep,
            (true, true) => Drawing::Again,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Drawing::*;
    use super::*;

    #[test]
    fn a_picture_is_kept_before_it_is_repeated_and_any_change_ends_the_rest() {
        let mut rest = Rest::default();
        let (still, stirred, hidden) = ((true, false), (false, false), (true, true));
        let frames = [still, still, still, stirred, still, still, hidden, still, still];
        let drawn = frames.map(|(is_still, is_hidden)| rest.next(0.6, is_still, is_hidden));
        assert_eq!(drawn, [Anew, ToKeep, Again, Anew, Anew, ToKeep, Nothing, Anew, ToKeep]);
    }
}
