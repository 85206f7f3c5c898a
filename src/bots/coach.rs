//! Says what would have avoided a hit, by playing the moment again with the inputs changed.
//!
//! Invariant: a cause is named only if the recording shows it. A number of frames, a press or an
//! escape is advised only if it was tried, and worked.

mod diagnosis;
#[cfg(test)]
mod tests;

use std::ops::Range;

use super::gesture::{Gesture, LONGEST_LEAD};
use super::perception::button_for;
use super::proof::Struck;
use crate::action::{Activity, Button, Fight, Happening, Input, MoveRole, Scene};
use crate::base::Ticks;
use crate::combat::{Combatant, Side};
use crate::content::{Faculty, Threat};
use crate::replay::Recording;
use diagnosis::{Deed, Diagnosis, Escape, Ruse};

/// The furthest that a press is moved, and that one after the hit is taken as meant for it.
const FURTHEST: Ticks = 30;
/// With other inputs the same blow may arrive this much sooner or later.
const DRIFT: Ticks = 14;
/// The buttons that begin a move of her own.
const MOVES: [Button; 4] = [Button::Attack, Button::Skill, Button::Special, Button::Tag];

/// The stretch of a fight that leads up to one hit.
struct Rerun<'a> {
    recording: &'a Recording,
    player: usize,
    start: Fight,
    blow: Struck,
    /// The other blows that she stopped between the start and the hit.
    stopped: usize,
}

/// The last of these in the stretch before a hit is part of the story.
fn trick(fight: &Fight, player: usize) -> Option<Ruse> {
    fight.events_of(player).find_map(|event| match event.what {
        Happening::Feinted => Some(Ruse::Feint),
        Happening::Countered => Some(Ruse::Counter),
        Happening::Grabbed => Some(Ruse::Grab),
        _ => None,
    })
}

/// For the hit that a player took on the step that ended at `tick`.
pub fn diagnose(recording: &Recording, player: usize, tick: Ticks) -> Option<Diagnosis> {
    let mut fight = recording.seek(tick.saturating_sub(LONGEST_LEAD));
    let (mut start, mut blow, mut stopped) = (fight.clone(), None, 0);
    let (mut played, mut has_fallen) = (None, false);
    while fight.ticks() < tick && !fight.is_over() {
        recording.play_on(&mut fight);
        played = trick(&fight, player).map(|trick| (trick, fight.ticks())).or(played);
        has_fallen = fight
            .events_of(player)
            .any(|event| matches!(event.what, Happening::Rescued(Side::Party)));
        blow = Struck::of_player(player, &fight);
        stopped += blows_stopped(&fight, player);
        if blow.is_some() && fight.ticks() < tick {
            (start, stopped, played) = (fight.clone(), 0, None);
        }
    }
    let rerun = Rerun { recording, player, start, blow: blow?, stopped };
    let diagnosis = match rerun.blow.threat {
        _ if has_fallen && rerun.blow.is_ground => return Some(Diagnosis::Fell),
        _ if rerun.blow.is_ground => return Some(Diagnosis::HurtingGround(rerun.escape())),
        Threat::Unblockable => rerun.way_out(),
        Threat::Blockable | Threat::Reflectable => {
            rerun.fault_in_timing().unwrap_or_else(|| rerun.fault_in_guard(&fight))
        }
    };
    // A feint is to blame only if she guarded against it.
    let fell_for = |&(trick, at): &(Ruse, Ticks)| {
        trick != Ruse::Feint || rerun.presses().iter().any(|held| held.start.abs_diff(at) <= DRIFT)
    };
    Some(match played.filter(fell_for) {
        Some((trick, _)) => Diagnosis::Tricked(trick, Box::new(diagnosis)),
        None => diagnosis,
    })
}

/// By her guard or her barrier, in the fight's last step.
fn blows_stopped(fight: &Fight, player: usize) -> usize {
    let stops = fight.events_of(player).filter(|event| {
        matches!(
            event.what,
            Happening::FlashGuarded | Happening::Blocked | Happening::Glanced(_, Side::Party)
        )
    });
    stops.count()
}

/// The name of the status that takes `faculty` away.
fn restraint(hero: &Combatant, faculty: Faculty) -> Option<String> {
    hero.disabled_by(faculty).map(|status| hero.content().statuses[&status.id()].name.clone())
}

/// The move or dash that took up the last step of `after`, which began as `before`.
fn deed(before: &Scene, after: &Fight) -> Option<Deed> {
    let begun = after.events_of(before.hero.player).find_map(|event| match &event.what {
        Happening::MoveBegan(skill, role) if *role != MoveRole::FoeAttack => {
            Some(Deed::Move(skill.name.clone()))
        }
        Happening::Dashed => Some(Deed::Dash),
        _ => None,
    });
    begun.or_else(|| match lasting_activity(before) {
        Activity::Performing(performance) => Some(Deed::Move(performance.skill.name.clone())),
        Activity::Dashing => Some(Deed::Dash),
        _ => None,
    })
}

/// What the hero goes on doing in the next step, unless she does something new.
fn lasting_activity(scene: &Scene) -> &Activity {
    let hero = &scene.hero.fighter;
    let ends = hero.lasts.is_some_and(|lasts| hero.elapsed + 1 >= lasts);
    if ends { &Activity::Free } else { &hero.activity }
}

impl Rerun<'_> {
    /// What she really held.
    fn input(&self, step: Ticks) -> Input {
        let inputs = self.recording.inputs(step);
        if self.player == 0 { inputs.first } else { inputs.second.unwrap_or_default() }
    }

    /// Whether these inputs escape the blow, and if `flashes`, by a Flash Guard.
    fn works(&self, flashes: bool, input: impl Fn(Ticks) -> Input) -> bool {
        let (mut fight, mut stopped) = (self.start.clone(), 0);
        while fight.ticks() < self.blow.tick + DRIFT && !fight.is_over() {
            let (mut inputs, own) = (self.recording.inputs(fight.ticks()), input(fight.ticks()));
            match self.player {
                0 => inputs.first = own,
                _ => inputs.second = Some(own),
            }
            fight.step_players(inputs);
            if Struck::of_player(self.player, &fight).is_some() {
                return false;
            }
            stopped += blows_stopped(&fight, self.player);
            // A Flash Guard of a blow that came just before is no answer to this one.
            let is_this_blow = stopped > self.stopped && fight.ticks() + DRIFT >= self.blow.tick;
            let has_flashed = fight
                .events_of(self.player)
                .any(|event| matches!(event.what, Happening::FlashGuarded));
            if flashes && has_flashed && is_this_blow {
                return true;
            }
        }
        !flashes
    }

    /// Whether it is a Flash Guard with guard let go for the steps `without`, and held for `with`.
    fn flashes(&self, without: Range<Ticks>, with: Range<Ticks>) -> bool {
        self.works(true, |step| match self.input(step) {
            input if with.contains(&step) => input.with(Button::Guard),
            input if without.contains(&step) => input.without(Button::Guard),
            input => input,
        })
    }

    /// The steps for which each press near the hit was held, the nearest first.
    fn presses(&self) -> Vec<Range<Ticks>> {
        let holds = |step| self.input(step).holds(Button::Guard);
        let near = self.start.ticks().max(1)..self.blow.tick + FURTHEST;
        let starts = near.filter(|&step| holds(step) && !holds(step - 1));
        let mut presses: Vec<_> = starts
            .map(|start| start..(start..).find(|&step| !holds(step)).unwrap_or(start))
            .collect();
        presses.sort_by_key(|held| held.start.abs_diff(self.blow.tick));
        presses
    }

    /// Whether some new press gives a Flash Guard, the other buttons being those of `input`.
    fn has_a_good_press(&self, input: impl Fn(Ticks) -> Input) -> bool {
        let mut presses = self.blow.tick.saturating_sub(DRIFT)..self.blow.tick + DRIFT;
        presses.any(|press| {
            // An earlier press may be shutting the window, or may be needed for an earlier blow.
            [FURTHEST, 1].into_iter().any(|let_go| {
                self.works(true, |step| match input(step) {
                    input if step >= press => input.with(Button::Guard),
                    input if step + let_go >= press => input.without(Button::Guard),
                    input => input,
                })
            })
        })
    }

    /// Whether she has time for a Flash Guard if she begins no move while a warning shows.
    fn holding_back_works(&self) -> bool {
        let (mut fight, mut warned) = (self.start.clone(), None);
        while warned.is_none() && fight.ticks() < self.blow.tick {
            warned = (!fight.scene_of(self.player).warnings.is_empty()).then_some(fight.ticks());
            self.recording.play_on(&mut fight);
        }
        warned.is_some_and(|warned| {
            self.has_a_good_press(|step| match self.input(step) {
                input if step >= warned => MOVES.into_iter().fold(input, Input::without),
                input => input,
            })
        })
    }

    /// How a press that she made could have been a Flash Guard, if one could.
    fn fault_in_timing(&self) -> Option<Diagnosis> {
        // Hit-stop holds the wait between presses, so in steps it can be longer than it is tuned to be.
        let (presses, wait) = (self.presses(), self.start.rules().tuning.guard.wait.max(FURTHEST));
        let is_mashed = |held: &Range<Ticks>| {
            presses.iter().any(|other| (other.start + 1..other.start + wait).contains(&held.start))
                && self.flashes(held.start.saturating_sub(wait)..held.start, 0..0)
        };
        if presses.iter().find(|held| held.start < self.blow.tick).is_some_and(is_mashed) {
            return Some(Diagnosis::Mashed);
        }
        for frames in 1..=FURTHEST {
            for held in presses.iter().take(2) {
                let press = held.start;
                if press >= self.start.ticks() + frames
                    && self.flashes(held.clone(), press - frames..held.end - frames)
                {
                    return Some(Diagnosis::Late { press, frames });
                }
                if self.flashes(held.clone(), press + frames..held.end + frames) {
                    return Some(Diagnosis::Early { press, frames });
                }
            }
        }
        None
    }

    /// Why there was no Block. `after` is the fight just after the hit.
    fn fault_in_guard(&self, after: &Fight) -> Diagnosis {
        let step = self.blow.tick - 1;
        let (before, input) = (self.recording.seek(step).scene_of(self.player), self.input(step));
        let hero = &before.hero.fighter;
        let breaks =
            after.events_of(self.player).any(|event| matches!(event.what, Happening::GuardBroken));
        if before.hero.guard_is_broken || breaks {
            return Diagnosis::GuardBroken;
        }
        if let Some(status) = restraint(&hero.combatant, Faculty::Guard) {
            let has_relief = before.bench.iter().any(|waiting| !waiting.is_fallen());
            return Diagnosis::Restrained {
                status,
                can_tag_out: has_relief && before.tag_cooldown == 0,
            };
        }
        let is_held = input.holds(Button::Guard);
        let press_works = self.has_a_good_press(|step| self.input(step));
        let away = self.blow.away;
        let faces_away = match [away, away.opposite()].map(|way| input.holds(button_for(way))) {
            [true, false] => true,
            [false, true] => false,
            _ => hero.facing == away,
        };
        match (deed(&before, after), lasting_activity(&before)) {
            (Some(deed), _) if !press_works => {
                Diagnosis::Busy { deed, holding_back_works: self.holding_back_works() }
            }
            (Some(deed), _) if is_held => Diagnosis::HeldDuring { deed },
            (None, Activity::Hurt) => Diagnosis::Reeling,
            (None, activity)
                if faces_away && (is_held || matches!(activity, Activity::Guarding)) =>
            {
                Diagnosis::FacedAway
            }
            _ => Diagnosis::Unguarded { press_works },
        }
    }

    /// The attack's declared answer, unless only another would have worked from where she was.
    fn escape(&self) -> Option<Escape> {
        let tick = self.blow.tick;
        let works = |&(gesture, lead): &(Gesture, Ticks)| {
            let start = tick.saturating_sub(lead).max(self.start.ticks());
            self.works(false, |step| {
                step.checked_sub(start).map_or(self.input(step), |age| gesture.input(age))
            })
        };
        self.blow.gestures().into_iter().find(works).and_then(|(gesture, _)| Escape::by(gesture))
    }

    fn way_out(&self) -> Diagnosis {
        if let Some(escape) = self.escape() {
            return Diagnosis::Unblockable(escape);
        }
        let hero = self.recording.seek(self.blow.tick - 1).scene_of(self.player).hero.fighter;
        Diagnosis::Cornered { status: restraint(&hero.combatant, Faculty::Movement) }
    }
}
