//! What a player, a bot or a replay says on each tick: which buttons are held.
//!
//! The rules find presses themselves, by comparing one tick with the last.

/// One of the hero's controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::EnumCount)]
#[non_exhaustive]
pub enum Button {
    // The order gives each button its bit in a replay: add new ones at the end.
    /// Run left.
    Left,
    /// Run right.
    Right,
    /// Aim a strike or a skill upward.
    Up,
    /// Crouch, or aim a strike or a skill downward.
    Down,
    /// Jump; with `Down`, drop through a thin platform.
    Jump,
    /// Strike.
    Attack,
    /// Block; just before a hit, Flash Guard.
    Guard,
    /// Dash.
    Dash,
    /// Use a skill, chosen by `Up`, `Down` or neither.
    Skill,
    /// Spend 100 SP on the Special.
    Special,
    /// Call in the next member of the party, if there is one.
    Tag,
}

/// The buttons held during one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input(u16);

impl Input {
    /// No button held.
    pub const NONE: Self = Self(0);

    /// The same input with `button` held too.
    #[must_use]
    pub const fn with(self, button: Button) -> Self {
        Self(self.0 | 1 << button as u16)
    }

    /// Whether `button` is held.
    pub const fn holds(self, button: Button) -> bool {
        self.0 & 1 << button as u16 != 0
    }

    pub(crate) const fn without(self, button: Button) -> Self {
        Self(self.0 & !(1 << button as u16))
    }

    pub(crate) const fn bits(self) -> u16 {
        self.0
    }

    /// Refuses bits that stand for no button.
    pub(crate) fn from_bits(bits: u16) -> Option<Self> {
        (bits >> <Button as strum::EnumCount>::COUNT == 0).then_some(Self(bits))
    }
}

impl FromIterator<Button> for Input {
    fn from_iter<I: IntoIterator<Item = Button>>(buttons: I) -> Self {
        buttons.into_iter().fold(Self::NONE, Self::with)
    }
}

/// What both players hold during one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Inputs {
    pub first: Input,
    /// There is none while she is not playing, so her coming and going are inputs too.
    pub second: Option<Input>,
}

impl From<Input> for Inputs {
    fn from(first: Input) -> Self {
        Self { first, second: None }
    }
}

impl From<[Input; 2]> for Inputs {
    fn from([first, second]: [Input; 2]) -> Self {
        Self { first, second: Some(second) }
    }
}
