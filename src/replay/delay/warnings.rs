//! Sounds each warning early or late, so that it is heard when its sign is seen.
//!
//! A warning's event is only its sound: the sign is part of the scene. To sound one early, a copy of
//! the fight is played ahead, as if the buttons stayed as they are.

use std::collections::VecDeque;

use crate::action::{Fight, FightEvent, Happening, Inputs};
use crate::base::Ticks;
use crate::content::Threat;

/// 200 ms, either way.
const MOST_SHIFT: Ticks = 12;
/// The ticks for which a warning that has been sounded is expected. A hit-stop can put it off.
const PATIENCE: Ticks = 3 * MOST_SHIFT;

#[derive(Default)]
pub(super) struct WarningTimer {
    forecast: Option<Forecast>,
    /// Those that were sounded before they happened, each with the tick of the sound.
    early: Vec<(Ticks, Threat)>,
    /// Those that have happened, each with the tick that it is to be sounded on.
    late: Vec<(Ticks, FightEvent)>,
}

struct Forecast {
    /// What it was made from.
    from: (Ticks, Inputs),
    fight: Fight,
    /// For each tick ahead.
    warnings: VecDeque<Vec<FightEvent>>,
}

fn threat_of(event: &FightEvent) -> Option<Threat> {
    if let Happening::Warned(threat) = event.what { Some(threat) } else { None }
}

/// Returns whether `threat` was there.
fn strike_off(sounded: &mut Vec<(Ticks, Threat)>, threat: Threat) -> bool {
    let place = sounded.iter().position(|(_, own)| *own == threat);
    place.map(|place| sounded.remove(place)).is_some()
}

impl WarningTimer {
    /// The `events` that led to `fight`, with the warnings that are due now in place of their own.
    pub(super) fn retime(
        &mut self,
        mut events: Vec<FightEvent>,
        fight: &Fight,
        held: Inputs,
        sound_delay: i32,
    ) -> Vec<FightEvent> {
        let (now, shift) = (fight.ticks(), sound_delay.unsigned_abs().min(MOST_SHIFT));
        self.early.retain(|(sounded, _)| now <= sounded + PATIENCE);
        events
            .retain(|event| !threat_of(event).is_some_and(|own| strike_off(&mut self.early, own)));
        if sound_delay < 0 {
            let warnings = events.extract_if(.., |event| threat_of(event).is_some());
            self.late.extend(warnings.map(|event| (now + shift, event)));
        }
        events.extend(self.late.extract_if(.., |(due, _)| *due <= now).map(|(_, event)| event));
        if sound_delay > 0 && !fight.is_over() {
            let forecast = Forecast::after(self.forecast.take(), fight, held, shift);
            let mut sounded = self.early.clone();
            for event in forecast.warnings.iter().flatten() {
                if let Some(threat) = threat_of(event).filter(|&own| !strike_off(&mut sounded, own))
                {
                    self.early.push((now, threat));
                    events.push(event.clone());
                }
            }
            self.forecast = Some(forecast);
        }
        events
    }
}

impl Forecast {
    /// While the last one has come true, it needs only one more tick.
    fn after(last: Option<Self>, fight: &Fight, held: Inputs, ahead: Ticks) -> Self {
        let from = (fight.ticks(), held);
        let mut forecast = match last.filter(|last| (last.from.0 + 1, last.from.1) == from) {
            Some(last) => Self { from, ..last },
            None => Self { from, fight: fight.clone(), warnings: VecDeque::new() },
        };
        forecast.warnings.pop_front();
        while forecast.warnings.len() < ahead as usize {
            forecast.fight.step_players(held);
            let events = forecast.fight.events().iter();
            forecast
                .warnings
                .push_back(events.filter(|own| threat_of(own).is_some()).cloned().collect());
        }
        forecast
    }
}
