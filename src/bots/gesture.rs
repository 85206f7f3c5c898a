//! The few ways out of an attack, as buttons held over time, and plans made of them.

use super::perception::button_for;
use crate::action::{Button, Input};
use crate::base::{Facing, TICKS_PER_SECOND, Ticks};
use crate::content::{Answer, Threat};

/// The most times in any second that a plan changes what is held.
const MOST_CHANGES: usize = 8;
/// As a gesture's lead time, this means "as early as is allowed".
pub(super) const LONGEST_LEAD: Ticks = 72;
/// How long Jump is held to get over the top of a jump, which is also when a dash goes furthest.
const FULL_JUMP: Ticks = 28;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gesture {
    /// A tap, for a Flash Guard.
    Guard,
    Block(Facing),
    Jump(Option<Facing>),
    /// With the ticks for which the direction is held.
    Dash(Facing, Ticks),
    Run(Facing, Ticks),
    JumpThenDash(Facing),
    DashThenJump(Facing),
    /// To other ground: run for `run` ticks, make a full jump, and keep steering for `steer` more.
    Vault {
        way: Facing,
        run: Ticks,
        steer: Ticks,
        dashes: bool,
    },
    /// Down through a thin platform.
    Drop,
}

impl Gesture {
    fn ticks(self) -> Ticks {
        match self {
            Self::Guard => 8,
            Self::Block(_) => 30,
            Self::Jump(_) | Self::JumpThenDash(_) => 34,
            Self::DashThenJump(_) => 44,
            Self::Vault { run, steer, .. } => run + steer.max(FULL_JUMP),
            Self::Drop => 8,
            Self::Dash(_, ticks) | Self::Run(_, ticks) => ticks,
        }
    }

    fn way(self) -> Option<Facing> {
        match self {
            Self::Guard | Self::Drop => None,
            Self::Jump(way) => way,
            Self::Block(way)
            | Self::Dash(way, _)
            | Self::Run(way, _)
            | Self::Vault { way, .. }
            | Self::JumpThenDash(way)
            | Self::DashThenJump(way) => Some(way),
        }
    }

    /// What is held `age` ticks after it began.
    pub fn input(self, age: Ticks) -> Input {
        let buttons: &[Button] = match self {
            _ if age >= self.ticks() => return Input::NONE,
            Self::Guard | Self::Block(_) => &[Button::Guard],
            Self::Run(..) => &[],
            Self::Drop => &[Button::Down, Button::Jump],
            Self::Vault { run, steer, .. } if age >= run + steer => {
                return Input::NONE.with(Button::Jump);
            }
            Self::Vault { run, dashes: true, .. } if age >= run + FULL_JUMP => {
                &[Button::Jump, Button::Dash]
            }
            Self::Vault { run, .. } if age >= run => &[Button::Jump],
            Self::Vault { .. } => &[],
            Self::JumpThenDash(_) | Self::DashThenJump(_) if age >= 13 => {
                &[Button::Jump, Button::Dash]
            }
            Self::Jump(_) | Self::JumpThenDash(_) => &[Button::Jump],
            Self::Dash(..) | Self::DashThenJump(_) => &[Button::Dash],
        };
        buttons.iter().copied().chain(self.way().map(button_for)).collect()
    }

    pub fn answer(self) -> Answer {
        match self {
            Self::Guard | Self::Block(_) => Answer::Guard,
            Self::Jump(_) | Self::JumpThenDash(_) | Self::Vault { .. } => Answer::Jump,
            Self::Dash(..) | Self::DashThenJump(_) => Answer::Dash,
            Self::Run(..) | Self::Drop => Answer::Leave,
        }
    }

    /// Whether the two differ in nothing but length.
    pub fn is_like(self, other: Self) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other) && self.way() == other.way()
    }

    /// Each gesture with the ticks by which it leads a blow that pushes her `away`. A guard comes
    /// first if one can work, and then the attack's `declared` answer.
    pub fn against(threat: Threat, declared: Answer, away: Facing) -> Vec<(Self, Ticks)> {
        let mut all = Vec::with_capacity(160);
        let mut add =
            |gesture, leads: &[Ticks]| all.extend(leads.iter().map(|&lead| (gesture, lead)));
        let ways = [away, away.opposite()];
        if threat != Threat::Unblockable {
            add(Self::Guard, &[5, 3, 7]);
            add(Self::Block(away.opposite()), &[10]);
        }
        for way in [None, Some(ways[1]), Some(ways[0])] {
            add(Self::Jump(way), &[14, 19, 10, 25]);
        }
        for ticks in [14, 34] {
            ways.iter().for_each(|&way| add(Self::Dash(way, ticks), &[24, 40, LONGEST_LEAD, 14]));
        }
        for ticks in [24, 16, 34, 48, 70, 9] {
            ways.iter()
                .for_each(|&way| add(Self::Run(way, ticks), &[38, LONGEST_LEAD, 26, 52, 16]));
        }
        for way in ways {
            add(Self::JumpThenDash(way), &[LONGEST_LEAD, 40, 30, 20]);
            add(Self::DashThenJump(way), &[LONGEST_LEAD, 40, 28]);
        }
        // Far more than a jump or a dash can clear, for what covers much of the arena.
        for ticks in [110, 170] {
            ways.iter().for_each(|&way| add(Self::Run(way, ticks), &[ticks + LONGEST_LEAD]));
        }
        all.sort_by_key(|(gesture, _)| {
            (gesture.answer() != Answer::Guard, gesture.answer() != declared)
        });
        all
    }

    /// The further gestures for an arena with pieces, which take her from one ledge to another.
    pub fn over_terrain(away: Facing) -> Vec<(Self, Ticks)> {
        let mut all = Vec::new();
        for run in [0, 10, 22, 36, 54, 80] {
            for (steer, dashes) in [(22, false), (46, false), (10, false), (0, false), (50, true)] {
                for way in [away, away.opposite()] {
                    let vault = Self::Vault { way, run, steer, dashes };
                    all.extend([run + 34, run + 2 * LONGEST_LEAD].map(|lead| (vault, lead)));
                }
            }
        }
        all
    }
}

/// Gestures, each with the step that it begins on. One that begins cuts short those listed before it.
#[derive(Clone, Debug, Default)]
pub struct InputPlan(Vec<(Ticks, Gesture)>);

impl InputPlan {
    /// The input for the step that follows `ticks` others.
    pub fn input(&self, ticks: Ticks) -> Input {
        let begun = self.0.iter().rev().find(|(start, _)| *start <= ticks);
        begun.map_or(Input::NONE, |(start, gesture)| gesture.input(ticks - start))
    }

    pub(super) fn then(&self, start: Ticks, gesture: Gesture) -> Self {
        Self(self.0.iter().copied().chain([(start, gesture)]).collect())
    }

    /// Whether its inputs change slowly enough for a person to play it.
    pub(super) fn is_playable(&self) -> bool {
        // No gesture changes more than four times.
        if self.0.len() * 4 <= MOST_CHANGES {
            return true;
        }
        let first = self.0.iter().map(|(start, _)| *start).min().unwrap_or(0).max(1);
        let last = self.0.iter().map(|(start, gesture)| start + gesture.ticks()).max().unwrap_or(0);
        let changes: Vec<_> =
            (first..=last).filter(|&step| self.input(step) != self.input(step - 1)).collect();
        changes
            .windows(MOST_CHANGES + 1)
            .all(|steps| steps[MOST_CHANGES] - steps[0] >= TICKS_PER_SECOND)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn eight_changes_in_a_second_are_playable_and_nine_are_not() {
        let taps = |gap: Ticks| {
            (0..5).fold(InputPlan::default(), |plan, tap| plan.then(10 + tap * gap, Gesture::Guard))
        };
        // The fifth press is the ninth change.
        assert_eq!([15, 14].map(|gap| taps(gap).is_playable()), [true, false]);
    }
}
