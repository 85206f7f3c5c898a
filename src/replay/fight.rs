//! The replay of a real-time fight: its inputs, and a checksum for each second.

use serde::{Deserialize, Serialize};

use super::{RULES_VERSION, Replay, ReplayError, Timeline, carried, damaged};
use crate::action::{Fight, Input, Serial, Setup};
use crate::base::{TICKS_PER_SECOND, Ticks};
use crate::combat::Outcome;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FightReplay {
    rules_version: u32,
    setup: Setup,
    /// One content document, in RON.
    content: String,
    /// Each input's bits, and for how many ticks it was held.
    inputs: Vec<(u16, Ticks)>,
    /// One for each whole second.
    checksums: Vec<String>,
    outcome: Outcome,
    timeline: Timeline,
}

/// A fight that writes itself down as it is played.
pub struct Recording {
    fight: Fight,
    boss: Serial,
    ticks: Ticks,
    inputs: Vec<(u16, Ticks)>,
    checksums: Vec<String>,
    timeline: Timeline,
}

impl Recording {
    /// `fight` must not have been stepped yet.
    pub fn new(fight: Fight) -> Self {
        let scene = fight.scene();
        let (timeline, boss) = (Timeline::new(&scene), scene.boss.fighter.serial);
        Self { fight, boss, ticks: 0, inputs: Vec::new(), checksums: Vec::new(), timeline }
    }

    pub fn fight(&self) -> &Fight {
        &self.fight
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub fn step(&mut self, input: Input) {
        let was_over = self.fight.is_over();
        self.fight.step(input);
        if was_over {
            return;
        }
        match self.inputs.last_mut() {
            Some((bits, ticks)) if *bits == input.bits() => *ticks += 1,
            _ => self.inputs.push((input.bits(), 1)),
        }
        self.ticks += 1;
        if self.ticks.is_multiple_of(TICKS_PER_SECOND) {
            self.checksums.push(format!("{:016x}", self.fight.checksum()));
        }
        self.timeline.note(&self.fight, self.boss);
    }

    /// The replay, once the fight is over.
    pub fn replay(&self) -> Option<Replay> {
        self.written().map(Box::new).map(Replay::Fight)
    }

    fn written(&self) -> Option<FightReplay> {
        let rules = self.fight.rules();
        Some(FightReplay {
            rules_version: RULES_VERSION,
            outcome: self.fight.outcome()?,
            setup: rules.setup.clone(),
            content: rules
                .content
                .reached(&rules.encounter, &rules.setup.party, rules.setup.mercenary.as_ref())
                .to_ron(),
            inputs: self.inputs.clone(),
            checksums: self.checksums.clone(),
            timeline: self.timeline.clone(),
        })
    }
}

impl FightReplay {
    pub(super) fn verify(&self) -> Result<Outcome, ReplayError> {
        let diverged = |how: &str| Err(ReplayError::Diverged(how.to_owned()));
        let mut again = Recording::new(self.fight()?);
        for &(bits, ticks) in &self.inputs {
            let unknown = || ReplayError::Damaged("it presses a button that does not exist".into());
            let input = Input::from_bits(bits).ok_or_else(unknown)?;
            for _ in 0..ticks {
                if again.fight.is_over() {
                    return diverged("the fight ends before they do");
                }
                again.step(input);
                let second = again.checksums.len();
                if second > 0 && again.checksums.last() != self.checksums.get(second - 1) {
                    return diverged(&format!("the checksums differ from second {second}"));
                }
            }
        }
        match again.fight.outcome() {
            None => diverged("they end before the fight does"),
            Some(outcome) if outcome != self.outcome => diverged("the results differ"),
            Some(_) if again.checksums != self.checksums => diverged("it has checksums to spare"),
            Some(_) if again.timeline != self.timeline => diverged("the timelines differ"),
            Some(outcome) => Ok(outcome),
        }
    }

    fn fight(&self) -> Result<Fight, ReplayError> {
        Fight::new(&carried(&self.content)?, self.setup.clone()).map_err(damaged)
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use crate::action::Button;
    use crate::content::Content;

    /// A hero who walks in, swings now and then, and loses.
    pub fn replay() -> FightReplay {
        let content = Content::shipped();
        let fight = Fight::new(&content, Setup::new(&content, "tannur", 7).unwrap()).unwrap();
        let mut recording = Recording::new(fight);
        while !recording.fight().is_over() {
            let button =
                if recording.ticks.is_multiple_of(40) { Button::Attack } else { Button::Right };
            recording.step(Input::NONE.with(button));
        }
        recording.written().unwrap()
    }

    fn error_after(edit: impl FnOnce(&mut FightReplay)) -> String {
        let mut replay = replay();
        edit(&mut replay);
        replay.verify().unwrap_err().to_string()
    }

    #[test]
    fn a_replay_verifies_on_the_content_that_it_carries() {
        let replay = replay();
        assert!(replay.outcome.tiers.total() > 0 && replay.checksums.len() > 10);
        assert_eq!(replay.verify(), Ok(replay.outcome.clone()));
    }

    #[test]
    fn a_changed_input_is_caught_in_the_second_that_it_falls_in() {
        let error =
            error_after(|replay| replay.inputs[5].0 = Input::NONE.with(Button::Left).bits());
        assert!(error.ends_with("the checksums differ from second 2"), "{error}");
    }

    #[test]
    fn a_flattering_result_is_caught() {
        assert!(
            error_after(|replay| replay.outcome.total = 10_000).ends_with("the results differ")
        );
        assert!(
            error_after(|replay| replay.timeline.moments.clear()).ends_with("timelines differ")
        );
    }

    #[test]
    fn inputs_that_stop_early_or_run_on_are_caught() {
        assert!(error_after(|replay| replay.inputs.truncate(9)).ends_with("before the fight does"));
        assert!(
            error_after(|replay| replay.inputs.push((0, u32::MAX))).ends_with("before they do")
        );
    }

    #[test]
    fn impossible_contents_are_named() {
        assert!(error_after(|replay| replay.inputs[0].0 = u16::MAX).ends_with("does not exist"));
        assert!(error_after(|replay| replay.setup.party.clear()).ends_with("3 heroes, not 0"));
        let no_skill = |replay: &mut FightReplay| {
            replay.content = replay.content.replace("id:\"gale\"", "id:\"x\"")
        };
        assert!(error_after(no_skill).contains("there is no skill `gale`"));
    }
}
