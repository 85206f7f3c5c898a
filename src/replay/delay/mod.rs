//! Makes up for a player's late screen, buttons and speakers, outside the rules.
//!
//! A press is moved back to the tick on which it was made, and the ticks since are played again. So
//! the last few ticks are not yet settled, and a recording is given each only once it is.
//!
//! Invariant: the settled inputs, played with no delay, give the very fight that was shown. With no
//! delay they are the inputs that came in, and each is settled on its own tick.

#[cfg(test)]
mod tests;
mod warnings;

use std::collections::VecDeque;
use std::mem::{Discriminant, discriminant};

use crate::action::{Button, Fight, FightEvent, Happening, Input, Inputs};
use crate::base::Ticks;
use crate::combat::Side;
use warnings::WarningTimer;

/// 150 ms. Nobody reacts so fast, so no player can see a blow land and then guard it.
pub const MOST_DELAY: Ticks = 9;

/// The buttons whose order matters: one press is never moved back past another.
const ACTIONS: [Button; 7] = [
    Button::Guard,
    Button::Jump,
    Button::Dash,
    Button::Attack,
    Button::Skill,
    Button::Special,
    Button::Tag,
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Delays {
    /// By player: from the tick that she sees to the tick that her press arrives on.
    pub presses: [Ticks; 2],
    /// The ticks by which a sound reaches her after its picture. It may come before.
    pub sound: i32,
}

/// An event, with the number of the step that it happened on.
type Dated<T> = (usize, T);
/// Enough of an event to know it again when its step is played anew.
type Likeness = (Discriminant<Happening>, Option<usize>);

/// The ticks of a fight that a late press can still change.
pub struct Backdater {
    /// The fight after every input so far.
    latest: Fight,
    unsettled: VecDeque<Inputs>,
    /// How many inputs stay unsettled.
    depth: usize,
    settled_steps: usize,
    last_settled: Inputs,
    shown: Vec<Dated<Likeness>>,
    unshown: Vec<Dated<FightEvent>>,
    /// The ticks for which the picture has stood still.
    waited: Ticks,
    /// An end that has been shown is final.
    has_ended: bool,
    warnings: WarningTimer,
}

fn likeness(event: &FightEvent) -> Likeness {
    (discriminant(&event.what), event.player)
}

fn is_hurt(events: &[Dated<FightEvent>], player: usize) -> bool {
    events.iter().any(|(_, event)| {
        matches!(event.what, Happening::Reached(Side::Party, ..)) && event.player == Some(player)
    })
}

fn jumps(events: &[Dated<FightEvent>], player: usize) -> bool {
    let jump = (discriminant(&Happening::Jumped), Some(player));
    events.iter().any(|(_, event)| likeness(event) == jump)
}

fn held_by(inputs: &mut Inputs, player: usize) -> Option<&mut Input> {
    if player == 0 { Some(&mut inputs.first) } else { inputs.second.as_mut() }
}

impl Backdater {
    pub fn new(settled: &Fight) -> Self {
        Self {
            latest: settled.clone(),
            unsettled: VecDeque::new(),
            depth: 0,
            settled_steps: 0,
            last_settled: Inputs::default(),
            shown: Vec::new(),
            unshown: Vec::new(),
            waited: 0,
            has_ended: settled.is_over(),
            warnings: WarningTimer::default(),
        }
    }

    /// The fight to show, unless it [is waiting](Self::is_waiting).
    pub fn latest(&self) -> &Fight {
        &self.latest
    }

    /// Whether a blow has reached a player whose guard may still be on its way. The picture stands
    /// still meanwhile, so that she is never shown a wound that is then taken back.
    pub fn is_waiting(&self) -> bool {
        self.waited > 0
    }

    /// Plays a tick, and returns all that has happened since the last picture, if there is a new one.
    ///
    /// `settled` must have been stepped with every input that [`Self::settle`] has given.
    pub fn step(
        &mut self,
        settled: &Fight,
        inputs: Inputs,
        delays: Delays,
    ) -> Option<Vec<FightEvent>> {
        let presses = delays.presses.map(|delay| delay.min(MOST_DELAY));
        self.latest.step_players(inputs);
        let number = self.settled_steps + self.unsettled.len();
        self.unshown.extend(self.latest.events().iter().map(|event| (number, event.clone())));
        self.unsettled.push_back(inputs);
        for player in (0..2).filter(|&player| presses[player] > 0) {
            self.backdate(settled, player, presses[player]);
        }
        let waits =
            (0..2).any(|player| self.waited < presses[player] && is_hurt(&self.unshown, player));
        self.waited = if waits { self.waited + 1 } else { 0 };
        self.has_ended = self.latest.is_over() && !waits;
        // One more than the delay, since a button must be up on the tick before it is pressed.
        self.depth = match presses[0].max(presses[1]) {
            delay if delay == 0 || self.has_ended => 0,
            delay => delay as usize + 1,
        };
        if waits {
            return None;
        }
        self.shown.extend(self.unshown.iter().map(|(number, event)| (*number, likeness(event))));
        let events = self.unshown.drain(..).map(|(_, event)| event).collect();
        Some(self.warnings.retime(events, &self.latest, inputs, delays.sound))
    }

    /// The next input that no press can change any more. Take them all after each step.
    pub fn settle(&mut self) -> Option<Inputs> {
        if self.unsettled.len() <= self.depth {
            return None;
        }
        self.last_settled = self.unsettled.pop_front()?;
        self.settled_steps += 1;
        self.shown.retain(|(number, _)| *number >= self.settled_steps);
        Some(self.last_settled)
    }

    /// Whether she pressed `button` on an unsettled step.
    fn presses(&self, player: usize, step: usize, button: Button) -> bool {
        let before = step.checked_sub(1).map_or(self.last_settled, |step| self.unsettled[step]);
        let holds = |mut inputs| held_by(&mut inputs, player).is_some_and(|own| own.holds(button));
        holds(self.unsettled[step]) && !holds(before)
    }

    /// A guard is always moved, so that its window shifts and does not widen. A jump or a dash would
    /// make her leap across the picture, so it is moved only where the delay would cost her something.
    fn backdate(&mut self, settled: &Fight, player: usize, delay: Ticks) {
        let now = self.unsettled.len() - 1;
        let mut movable = [Button::Guard, Button::Jump, Button::Dash].into_iter();
        let Some(button) = movable.find(|&button| self.presses(player, now, button)) else {
            return;
        };
        let was_hurt = is_hurt(&self.unshown, player);
        let missed_the_ledge = button == Button::Jump
            && !jumps(&self.unshown, player)
            && self
                .latest
                .scene()
                .heroes()
                .any(|own| own.player == player && !own.fighter.grounded);
        if !(button == Button::Guard || was_hurt || missed_the_ledge) {
            return;
        }
        let Some(inputs) = self.moved_back(player, button, delay) else { return };
        let (fight, unshown) = self.played_anew(settled, &inputs);
        let helps = match was_hurt {
            true => !is_hurt(&unshown, player),
            false => jumps(&unshown, player),
        };
        if button == Button::Guard || helps {
            (self.latest, self.unshown, self.unsettled) = (fight, unshown, inputs);
        }
    }

    /// The unsettled inputs, with the press on the last of them begun up to `delay` ticks earlier.
    fn moved_back(&self, player: usize, button: Button, delay: Ticks) -> Option<VecDeque<Inputs>> {
        let now = self.unsettled.len() - 1;
        let is_free = |&step: &usize| {
            ACTIONS.iter().all(|&action| !self.presses(player, step, action))
                && !self.presses(player, step - 1, button)
        };
        let start =
            (now.saturating_sub(delay as usize).max(1)..now).rev().take_while(is_free).last()?;
        let mut inputs = self.unsettled.clone();
        let pressed = *held_by(&mut inputs[now], player)?;
        let before = held_by(&mut inputs[start - 1], player)?;
        *before = before.without(button);
        for step in inputs.range_mut(start..now) {
            let held = held_by(step, player)?;
            // A jump or a dash takes its direction with it.
            *held = if button == Button::Guard { held.with(button) } else { pressed };
        }
        Some(inputs)
    }

    /// The fight after `inputs`, and those of its events that have not been shown.
    fn played_anew(
        &self,
        settled: &Fight,
        inputs: &VecDeque<Inputs>,
    ) -> (Fight, Vec<Dated<FightEvent>>) {
        let (mut fight, mut shown) = (settled.clone(), self.shown.clone());
        let mut unshown = self.unshown.clone();
        unshown.retain(|(number, _)| *number < self.settled_steps);
        for (number, &inputs) in (self.settled_steps..).zip(inputs) {
            fight.step_players(inputs);
            for event in fight.events() {
                match shown.iter().position(|(_, own)| *own == likeness(event)) {
                    Some(place) => _ = shown.swap_remove(place),
                    None => unshown.push((number, event.clone())),
                }
            }
        }
        (fight, unshown)
    }
}
