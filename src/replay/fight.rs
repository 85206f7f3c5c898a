//! The replay of a real-time fight: its inputs, and a checksum for each second.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Author, Label, RULES_VERSION, Replay, ReplayFault, Timeline, damaged};
use crate::action::{Fight, Input, Inputs, Serial, Setup, Snapshot};
use crate::base::{TICKS_PER_SECOND, Ticks};
use crate::combat::{Assists, Mode, Outcome};
use crate::content::{Content, Document, SetupError};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FightReplay {
    pub(super) rules_version: u32,
    setup: Setup,
    /// One content document, in RON.
    pub(super) content: String,
    /// Each input's bits, and for how many ticks it was held.
    inputs: Vec<(u16, Ticks)>,
    /// The same for a second player, with no bits while she is away.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    partner_inputs: Vec<(Option<u16>, Ticks)>,
    /// One for each whole second.
    checksums: Vec<String>,
    outcome: Outcome,
    pub(super) timeline: Timeline,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_taken_over: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) author: Option<Author>,
}

/// A fight that writes itself down as it is played, and can be looked at as it was at any tick.
#[derive(Clone)]
pub struct Recording {
    fight: Fight,
    boss: Option<Serial>,
    /// One for each step.
    inputs: Vec<Inputs>,
    /// At the start, and after each whole second.
    keyframes: Vec<Snapshot>,
    timeline: Timeline,
    is_taken_over: bool,
}

fn fingerprint(keyframe: &Snapshot) -> String {
    format!("{:016x}", keyframe.checksum())
}

impl Recording {
    /// `fight` must not have been stepped yet.
    pub fn new(fight: Fight) -> Self {
        let scene = fight.scene();
        let (timeline, boss) = (Timeline::new(&scene), scene.boss.map(|boss| boss.fighter.serial));
        Self {
            keyframes: vec![Snapshot::of(&fight)],
            fight,
            boss,
            inputs: Vec::new(),
            timeline,
            is_taken_over: false,
        }
    }

    pub fn fight(&self) -> &Fight {
        &self.fight
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub fn is_taken_over(&self) -> bool {
        self.is_taken_over
    }

    /// Whether it was taken over or staged, and so can set no record.
    pub fn is_practice(&self) -> bool {
        self.is_taken_over || self.fight.rules().setup.staging.is_some()
    }

    pub fn step(&mut self, input: impl Into<Inputs>) {
        let (was_over, input) = (self.fight.is_over(), input.into());
        self.fight.step_players(input);
        if was_over {
            return;
        }
        self.inputs.push(input);
        if self.fight.ticks().is_multiple_of(TICKS_PER_SECOND) {
            self.keyframes.push(Snapshot::of(&self.fight));
        }
        self.timeline.note(&self.fight, self.boss);
    }

    /// What the first player held on the step that followed `ticks` others.
    pub fn input(&self, ticks: Ticks) -> Input {
        self.inputs(ticks).first
    }

    /// What both held.
    pub fn inputs(&self, ticks: Ticks) -> Inputs {
        self.inputs.get(ticks as usize).copied().unwrap_or_default()
    }

    /// Takes a copy of its fight one step further, as it was played.
    pub fn play_on(&self, fight: &mut Fight) {
        fight.step_players(self.inputs(fight.ticks()));
    }

    pub fn is_coop(&self) -> bool {
        self.fight.rules().setup.partner.is_some()
    }

    /// The same fight so far, which a second player can now join.
    pub fn opened_to_a_partner(&self, assists: Assists) -> Result<Self, SetupError> {
        let rules = self.fight.rules();
        let setup =
            rules.setup.clone().with_partner(assists, self.fight.ticks() > 0, &rules.content);
        let mut again = Self::new(Fight::new(&rules.content, setup)?);
        self.inputs.iter().for_each(|inputs| again.step(inputs.first));
        Ok(Self { is_taken_over: self.is_taken_over, ..again })
    }

    /// The fight after `ticks` steps, or after all of them. It plays less than a second to get there.
    pub fn seek(&self, ticks: Ticks) -> Fight {
        let ticks = ticks.min(self.fight.ticks());
        let mut fight = self.keyframes[(ticks / TICKS_PER_SECOND) as usize].clone().restore();
        (fight.ticks()..ticks).for_each(|_| self.play_on(&mut fight));
        fight
    }

    /// Its first `ticks` steps, to be played on from as practice. It always leaves a step to play.
    pub fn taken_over(&self, ticks: Ticks) -> Self {
        let ticks = ticks.min(self.fight.ticks().saturating_sub(1));
        let mut timeline = self.timeline.clone();
        timeline.moments.retain(|moment| moment.tick <= ticks);
        Self {
            fight: self.seek(ticks),
            boss: self.boss,
            inputs: self.inputs[..ticks as usize].to_vec(),
            keyframes: self.keyframes[..=(ticks / TICKS_PER_SECOND) as usize].to_vec(),
            timeline,
            is_taken_over: true,
        }
    }

    /// The replay, once the fight is over.
    pub fn replay(&self) -> Option<Replay> {
        self.written().map(Box::new).map(Replay::Fight)
    }

    fn written(&self) -> Option<FightReplay> {
        let held = self.inputs.chunk_by(|a, b| a.first == b.first);
        let partners = self.inputs.chunk_by(|a, b| a.second == b.second).filter(|_| self.is_coop());
        Some(FightReplay {
            rules_version: RULES_VERSION,
            outcome: self.fight.outcome()?,
            setup: self.fight.rules().setup.clone(),
            content: self.fight.rules().reached().to_ron(),
            author: None,
            inputs: held.map(|run| (run[0].first.bits(), run.len() as Ticks)).collect(),
            partner_inputs: partners
                .map(|run| (run[0].second.map(Input::bits), run.len() as Ticks))
                .collect(),
            checksums: self.keyframes[1..].iter().map(fingerprint).collect(),
            timeline: self.timeline.clone(),
            is_taken_over: self.is_taken_over,
        })
    }
}

impl FightReplay {
    /// Plays it again on `content`, and compares all that was recorded.
    pub(super) fn play(&self, content: &Arc<Content>) -> Result<Recording, ReplayFault> {
        let diverged = |how| Err(ReplayFault::Diverged(how));
        let mut again = Recording::new(Fight::new(content, self.setup.clone()).map_err(damaged)?);
        again.is_taken_over = self.is_taken_over;
        let read = |bits| {
            let unknown = || ReplayFault::Damaged(msg!("trouble-replay-button"));
            Input::from_bits(bits).ok_or_else(unknown)
        };
        let mut partners = self
            .partner_inputs
            .iter()
            .flat_map(|&(bits, ticks)| std::iter::repeat_n(bits, ticks as usize));
        for &(bits, ticks) in &self.inputs {
            let first = read(bits)?;
            for _ in 0..ticks {
                if again.fight.is_over() {
                    return diverged(msg!("trouble-replay-inputs-run-on"));
                }
                again.step(Inputs {
                    first,
                    second: partners.next().flatten().map(read).transpose()?,
                });
                let second = again.keyframes.len() - 1;
                let is_due = again.fight.ticks().is_multiple_of(TICKS_PER_SECOND);
                if is_due
                    && self.checksums.get(second - 1)
                        != Some(&fingerprint(&again.keyframes[second]))
                {
                    return diverged(msg!("trouble-replay-checksums-from", second = second));
                }
            }
        }
        match again.fight.outcome() {
            None => diverged(msg!("trouble-replay-inputs-stop")),
            Some(outcome) if outcome != self.outcome => diverged(msg!("trouble-replay-results")),
            Some(_) if again.keyframes.len() <= self.checksums.len() => {
                diverged(msg!("trouble-replay-checksums-spare"))
            }
            Some(_) if again.timeline != self.timeline => {
                diverged(msg!("trouble-replay-timelines"))
            }
            Some(_) => Ok(again),
        }
    }

    /// All that its fight would reach in `content`, if it can be played there.
    pub(super) fn reached_in(&self, content: &Arc<Content>) -> Result<Document, ReplayFault> {
        Ok(Fight::new(content, self.setup.clone()).map_err(damaged)?.rules().reached())
    }

    pub(super) fn label(&self) -> Label {
        Label {
            fight: self.setup.fight.cast(),
            mode: Mode::Fight,
            difficulty: self.setup.difficulty,
            outcome: self.outcome.clone(),
            is_practice: self.is_taken_over || self.setup.staging.is_some(),
            is_continued: self.setup.carried.is_some() || self.setup.resumes_at.is_some(),
            is_coop: self.setup.partner.is_some(),
            author: self.author.clone(),
        }
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use crate::action::Button;

    /// A hero who walks in, swings now and then, and loses.
    pub fn replay() -> FightReplay {
        let mut recording = Recording::new(Fight::of(&Content::shipped(), "tannur", 7));
        while !recording.fight().is_over() {
            let swings = recording.fight.ticks().is_multiple_of(40);
            let button = if swings { Button::Attack } else { Button::Right };
            recording.step(Input::NONE.with(button));
        }
        recording.written().unwrap()
    }

    fn error_after(edit: impl FnOnce(&mut FightReplay)) -> String {
        let mut replay = replay();
        edit(&mut replay);
        Replay::Fight(Box::new(replay)).verify().unwrap_err().to_string()
    }

    #[test]
    fn a_replay_verifies_on_the_content_that_it_carries() {
        let replay = replay();
        assert!(replay.outcome.tiers.total() > 0 && replay.checksums.len() > 10);
        assert_eq!(Ok(replay.outcome.clone()), Replay::Fight(Box::new(replay)).verify());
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
