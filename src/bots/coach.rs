//! Says what would have avoided a hit, by playing the moment again with the inputs changed.
//!
//! Invariant: a number of frames is given only if moving the press by that many was tried, and gave
//! a Flash Guard.

use std::fmt;
use std::ops::Range;

use super::gesture::{Gesture, LONGEST_LEAD};
use super::proof::Struck;
use crate::action::{Activity, Button, Fight, Happening, Input};
use crate::base::Ticks;
use crate::content::{Answer, Faculty, Threat};
use crate::replay::Recording;

/// The furthest that a press is moved, and that one after the hit is taken as meant for it.
const FURTHEST: Ticks = 30;
/// With other inputs the same blow may arrive this much sooner or later.
const DRIFT: Ticks = 14;
/// The middle of the Flash Guard window.
const IDEAL_LEAD: Ticks = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Diagnosis {
    /// The guard that was pressed on step `press` should have come this many frames sooner, or later.
    Late {
        press: Ticks,
        frames: Ticks,
    },
    Early {
        press: Ticks,
        frames: Ticks,
    },
    /// An earlier press had shut the window.
    Mashed,
    Unguarded,
    GuardBroken,
    /// The name of a move of her own, or of a status.
    Busy(String),
    Restrained(String),
    Reeling,
    Unblockable(Answer),
}

/// The stretch of a fight that leads up to one hit.
struct Retake<'a> {
    recording: &'a Recording,
    start: Fight,
    blow: Struck,
}

/// For the hit that the party took on the step that ended at `tick`.
pub fn diagnose(recording: &Recording, tick: Ticks) -> Option<Diagnosis> {
    let mut fight = recording.seek(tick.saturating_sub(LONGEST_LEAD));
    let (mut start, mut blow) = (fight.clone(), None);
    while fight.ticks() < tick && !fight.is_over() {
        fight.step(recording.input(fight.ticks()));
        blow = Struck::in_last_step(&fight);
        if blow.is_some() && fight.ticks() < tick {
            start = fight.clone();
        }
    }
    let retake = Retake { recording, start, blow: blow? };
    Some(match retake.blow.threat {
        Threat::Unblockable => Diagnosis::Unblockable(retake.way_out()),
        Threat::Blockable | Threat::Reflectable => retake.fault_in_guard(),
    })
}

impl Retake<'_> {
    /// Whether these inputs escape the blow, and if `flashes`, by a Flash Guard.
    fn works(&self, flashes: bool, input: impl Fn(Ticks) -> Input) -> bool {
        let mut fight = self.start.clone();
        while fight.ticks() < self.blow.tick + DRIFT && !fight.is_over() {
            fight.step(input(fight.ticks()));
            if Struck::in_last_step(&fight).is_some() {
                return false;
            }
            let has_flashed =
                fight.events().iter().any(|it| matches!(it.what, Happening::FlashGuarded));
            if flashes && has_flashed && fight.ticks() + DRIFT >= self.blow.tick {
                return true;
            }
        }
        !flashes
    }

    /// Whether it is a Flash Guard with guard let go for the steps `without`, and held for `with`.
    fn flashes(&self, without: Range<Ticks>, with: Range<Ticks>) -> bool {
        self.works(true, |step| match self.recording.input(step) {
            input if with.contains(&step) => input.with(Button::Guard),
            input if without.contains(&step) => input.without(Button::Guard),
            input => input,
        })
    }

    /// The steps for which each press near the hit was held, the nearest first.
    fn presses(&self) -> Vec<Range<Ticks>> {
        let holds = |step| self.recording.input(step).holds(Button::Guard);
        let near = self.start.ticks().max(1)..self.blow.tick + FURTHEST;
        let starts = near.filter(|&it| holds(it) && !holds(it - 1));
        let mut presses: Vec<_> =
            starts.map(|start| start..(start..).find(|&it| !holds(it)).unwrap_or(start)).collect();
        presses.sort_by_key(|it| it.start.abs_diff(self.blow.tick));
        presses
    }

    fn fault_in_guard(&self) -> Diagnosis {
        let (presses, last_step) = (self.presses(), self.blow.tick - 1);
        let latest = presses.iter().find(|it| it.start <= last_step);
        if latest.is_some_and(|it| self.flashes(it.start.saturating_sub(FURTHEST)..it.start, 0..0))
        {
            return Diagnosis::Mashed;
        }
        for (frames, held) in
            (1..=FURTHEST).flat_map(|frames| presses.iter().take(2).map(move |it| (frames, it)))
        {
            let press = held.start;
            if press >= self.start.ticks() + frames
                && self.flashes(held.clone(), press - frames..held.end - frames)
            {
                return Diagnosis::Late { press, frames };
            }
            if self.flashes(held.clone(), press + frames..held.end + frames) {
                return Diagnosis::Early { press, frames };
            }
        }
        let ideal = last_step.saturating_sub(IDEAL_LEAD);
        let hero = self.recording.seek(last_step).scene().hero;
        let (it, could_have) = (
            &hero.fighter.combatant,
            self.flashes(ideal.saturating_sub(FURTHEST)..ideal, ideal..last_step),
        );
        match (it.disabled_by(Faculty::Guard), &hero.fighter.activity) {
            _ if could_have => Diagnosis::Unguarded,
            _ if hero.guard_is_broken => Diagnosis::GuardBroken,
            (Some(status), _) => {
                Diagnosis::Restrained(it.content().statuses[&status.id()].name.clone())
            }
            (None, Activity::Performing(performance)) => {
                Diagnosis::Busy(performance.skill.name.clone())
            }
            (None, Activity::Hurt) => Diagnosis::Reeling,
            (None, _) => Diagnosis::Unguarded,
        }
    }

    /// The attack's declared answer, unless only another would have worked from where she was.
    fn way_out(&self) -> Answer {
        let Struck { tick, threat, answer, away, .. } = self.blow;
        let works = |&(gesture, lead): &(Gesture, Ticks)| {
            let start = tick.saturating_sub(lead);
            self.works(false, |step| {
                step.checked_sub(start).map_or(self.recording.input(step), |age| gesture.input(age))
            })
        };
        let declared = if answer == Answer::Guard { Answer::Leave } else { answer };
        Gesture::against(threat, answer, away)
            .into_iter()
            .find(works)
            .map_or(declared, |(gesture, _)| gesture.answer())
    }
}

impl fmt::Display for Diagnosis {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counted =
            |frames: Ticks| format!("{frames} frame{}", if frames == 1 { "" } else { "s" });
        match self {
            Self::Late { frames, .. } => write!(out, "Guard was {} late.", counted(*frames)),
            Self::Early { frames, .. } => write!(out, "Guard was {} early.", counted(*frames)),
            Self::Mashed => {
                out.write_str("Guard was tapped too fast, which shuts the window: press it once.")
            }
            Self::Unguarded => out.write_str("No guard was up: press it just as the blow lands."),
            Self::GuardBroken => {
                out.write_str("Your guard was broken. A Flash Guard costs no gauge.")
            }
            Self::Busy(name) => {
                write!(out, "Your {name} left no time to guard: hold back once the warning shows.")
            }
            Self::Restrained(name) => {
                write!(out, "{name} kept your guard down: tag out to cure it.")
            }
            Self::Reeling => out.write_str("You were still reeling from the hit before."),
            Self::Unblockable(Answer::Jump) => out.write_str("Unblockable: jump it."),
            Self::Unblockable(Answer::Dash) => out.write_str("Unblockable: dash clear."),
            Self::Unblockable(Answer::Leave | Answer::Guard) => {
                out.write_str("Unblockable: move away.")
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::action::Setup;
    use crate::base::seeds;
    use crate::bots::{BotName, play_out};
    use crate::campaign::{Attack, Exercise};
    use crate::content::Content;
    use crate::replay::Beat;

    fn hits(recording: &Recording) -> Vec<Ticks> {
        let moments = recording.timeline().moments.iter();
        moments.filter(|it| matches!(it.beat, Beat::HitTaken { .. })).map(|it| it.tick).collect()
    }

    /// Tannur begins `skill` on the first step, and these buttons are held for these steps.
    fn advice(skill: &str, held: &[(Button, Range<Ticks>)]) -> String {
        let content = Content::shipped();
        let attack = Attack { foe: "tannur".into(), skill: skill.into() };
        let mut setup =
            Exercise::new(content.campaign()[0]).demonstration(&attack, &content).unwrap();
        setup.staging.iter_mut().for_each(|it| it.is_harsh = true);
        let mut recording = Recording::new(Fight::new(&content, setup).unwrap());
        (0..200).for_each(|step| {
            recording.step(held.iter().filter(|it| it.1.contains(&step)).map(|it| it.0).collect())
        });
        diagnose(&recording, hits(&recording)[0]).unwrap().to_string()
    }

    #[test]
    fn each_way_of_being_hit_is_told_apart() {
        // The Haymaker lands on step 44, so the window is for presses on steps 35 to 44.
        assert_eq!(advice("haymaker", &[(Button::Guard, 47..52)]), "Guard was 3 frames late.");
        assert_eq!(advice("haymaker", &[(Button::Guard, 20..22)]), "Guard was 15 frames early.");
        assert!(advice("haymaker", &[]).starts_with("No guard was up"));
        assert!(
            advice(
                "haymaker",
                &[(Button::Guard, 28..30), (Button::Guard, 40..42), (Button::Left, 30..60)]
            )
            .contains("tapped too fast")
        );
        assert!(
            advice("haymaker", &[(Button::Skill, 36..37), (Button::Down, 36..37)])
                .contains("left no time to guard")
        );
        assert_eq!(advice("quake-stomp", &[]), "Unblockable: jump it.");
        assert_eq!(advice("anvil-fist", &[]), "Unblockable: dash clear.");
    }

    #[test]
    fn moving_the_press_by_the_frames_reported_turns_the_hit_into_a_flash_guard() {
        let (content, mut moved) = (Content::shipped(), [0, 0]);
        for (boss, seed) in
            content.campaign().into_iter().flat_map(|it| seeds(1).map(move |seed| (it, seed)))
        {
            let start =
                Fight::new(&content, Setup::new(&content, &boss.id, seed).unwrap()).unwrap();
            let recording = play_out(
                if seed % 2 == 0 { BotName::Novice } else { BotName::Spammer },
                start.clone(),
            );
            for tick in hits(&recording) {
                let (press, by) = match diagnose(&recording, tick).unwrap() {
                    Diagnosis::Late { press, frames } => (press as usize, -(frames as isize)),
                    Diagnosis::Early { press, frames } => (press as usize, frames as isize),
                    _ => continue,
                };
                // The whole fight is played again, with nothing changed but that one press.
                let mut guard = Vec::from_iter(
                    (0..tick + 200).map(|it| recording.input(it).holds(Button::Guard)),
                );
                let length = guard[press..].iter().take_while(|&&it| it).count();
                guard[press..][..length].fill(false);
                guard
                    .iter_mut()
                    .skip(press.strict_add_signed(by))
                    .take(length)
                    .for_each(|it| *it = true);
                let mut again = Recording::new(start.clone());
                for (step, is_held) in (0..tick + 14).zip(guard) {
                    let input = recording.input(step).without(Button::Guard);
                    again.step(if is_held { input.with(Button::Guard) } else { input });
                }
                let mut near = again.timeline().moments.iter().filter(|it| it.tick + 14 >= tick);
                let first =
                    near.find(|it| matches!(it.beat, Beat::FlashGuard | Beat::HitTaken { .. }));
                assert_eq!(
                    first.map(|it| &it.beat),
                    Some(&Beat::FlashGuard),
                    "{} {seed} at {tick}",
                    boss.id
                );
                moved[usize::from(by > 0)] += 1;
            }
        }
        assert!(moved[0] >= 20, "{moved:?}");
    }
}
