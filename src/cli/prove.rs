//! `prove`: the fairness proof, for one boss or stage, or for all.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use clap::{Args, value_parser};
use serde::Serialize;

use super::Failure;
use super::output::{Output, columns};
use super::sim::ReplayFile;
use super::workers::Workers;
use crate::bots::proof::stage::{Crossing, StageFailure, travellers};
use crate::bots::proof::{self, Lemma, ProofFailure, ProofResult};
use crate::content::{Challenge, Content, Encounter, Id, Stage};

/// A boss's proof stops once this many of its parts have failed, since a search that fails is slow.
const MOST_FAILED_LEMMAS: usize = 6;

#[derive(Args)]
pub(super) struct Prove {
    /// A fight's or a stage's id, from `list` [default: every boss and stage]
    boss: Option<String>,
    /// Only the cases that begin with this attack
    #[arg(long, value_name = "SKILL")]
    attack: Option<String>,
    /// Only one part in N of the proof, for a quick look
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    sample: u32,
    /// With 2: only that an attack aimed at one hero leaves the other a way out
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..=2))]
    players: u8,
    /// Write the best try at the first failure to this file, as a replay; only a replay or an empty file is replaced
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    workers: Workers,
}

#[derive(Serialize)]
struct ProofReport<'a> {
    fair: bool,
    /// Whether every case was tried. A proof that fails may stop early.
    whole: bool,
    cases: u64,
    bosses: Vec<BossCases<'a>>,
    stages: Vec<StageCases<'a>>,
    failures: Vec<Flaw>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Flaw {
    Boss(Box<ProofFailure>),
    Stage(StageFailure),
}

#[derive(Serialize)]
struct StageCases<'a> {
    stage: &'a Id<Stage>,
    cases: u64,
    failures: usize,
    /// By secret: the heroes who can reach it.
    secrets: BTreeMap<&'a str, Vec<&'a str>>,
}

#[derive(Serialize)]
struct BossCases<'a> {
    boss: &'a Id<Encounter>,
    cases: u64,
    failures: usize,
}

impl Prove {
    pub fn run(&self, content: &Arc<Content>, output: Output) -> Result<(), Failure> {
        let is_whole = self.sample == 1 && self.attack.is_none();
        let (fights, stages) = match &self.boss {
            Some(id) if content.battles.get(id).is_some() => {
                return Err(Failure::WrongCall(format!(
                    "`{id}` is a battle, and only real-time fights are proved"
                )));
            }
            Some(id) => match content.challenge(id).map_err(Failure::wrong_call)? {
                Challenge::Boss(fight) => (vec![&content.fights[&fight.id]], Vec::new()),
                Challenge::Stage(_)
                    if self.attack.is_some() || self.record.is_some() || self.players > 1 =>
                {
                    return Err(Failure::wrong_call(
                        "`--attack`, `--record` and `--players` are for boss fights",
                    ));
                }
                Challenge::Stage(stage) => (Vec::new(), vec![&content.stages[&stage.id]]),
            },
            None if is_whole && self.players == 1 => {
                (content.campaign(), content.stages_in_order())
            }
            None => (content.campaign(), Vec::new()),
        };
        if let Some(id) = &self.attack {
            content.skills.find(id).map_err(Failure::wrong_call)?;
        }
        let record = self.record.as_deref().map(ReplayFile::checked).transpose()?;
        let (mut bosses, mut failures) = (Vec::new(), Vec::new());
        let mut whole = is_whole || fights.is_empty();
        for fight in fights {
            let mut lemmas = proof::lemmas(fight, content);
            if self.players > 1 {
                lemmas = lemmas.into_iter().filter_map(|lemma| lemma.for_two(content)).collect();
            }
            lemmas.retain(|lemma| {
                self.attack
                    .as_deref()
                    .is_none_or(|id| lemma.attack().is_some_and(|skill| &**skill == id))
            });
            let lemmas: Vec<_> = lemmas.into_iter().step_by(self.sample as usize).collect();
            let findings = self.prove_until_refuted(fight, &lemmas, content)?;
            whole &= findings.len() == lemmas.len();
            let (cases, before) =
                (findings.iter().map(|result| result.cases).sum(), failures.len());
            failures.extend(findings.into_iter().flat_map(|result| result.flaws));
            bosses.push(BossCases { boss: &fight.id, cases, failures: failures.len() - before });
        }
        if stages.is_empty() && bosses.iter().all(|boss| boss.cases == 0) {
            return Err(Failure::wrong_call(
                "no case fits: the attack is not one of that boss's, or the sample is too small",
            ));
        }
        if let Some(file) = record
            && let Some(replay) = failures.first().and_then(|flaw| flaw.replay(content))
        {
            file.write(&replay)?;
        }
        let mut failures = Vec::from_iter(failures.into_iter().map(Box::new).map(Flaw::Boss));
        let stages =
            stages.into_iter().map(|stage| self.prove_stage(stage, content, &mut failures));
        let stages = stages.collect::<Result<Vec<_>, _>>()?;
        let cases =
            bosses.iter().map(|boss| boss.cases).chain(stages.iter().map(|own| own.cases)).sum();
        let report =
            ProofReport { fair: failures.is_empty(), whole, cases, bosses, stages, failures };
        output.print(&report, || report.readable())?;
        match report.failures.len() {
            0 => Ok(()),
            count => {
                Err(Failure::Unusable(format!("the proof failed in {count} of {cases} cases")))
            }
        }
    }

    fn prove_stage<'a>(
        &self,
        stage: &'a Stage,
        content: &'a Arc<Content>,
        all_failures: &mut Vec<Flaw>,
    ) -> Result<StageCases<'a>, Failure> {
        let heroes = travellers(stage, content);
        let crossings =
            self.workers.map(&stage.id, &heroes, |member| Crossing::of(stage, member, content))?;
        let failures = Crossing::failures(&crossings, stage, content);
        let mut secrets = BTreeMap::<_, Vec<_>>::new();
        for (member, crossing) in heroes.iter().zip(&crossings) {
            for &id in &crossing.secrets {
                secrets.entry(&**id).or_default().push(&*member.hero);
            }
        }
        let (cases, count) = (crossings.iter().map(|own| own.cases).sum(), failures.len());
        all_failures.extend(failures.into_iter().map(Flaw::Stage));
        Ok(StageCases { stage: &stage.id, cases, failures: count, secrets })
    }

    /// The results in order, up to the last failure that is wanted. Those after it are skipped as
    /// soon as that is known, so the answer is the same on any number of threads.
    fn prove_until_refuted(
        &self,
        fight: &Encounter,
        lemmas: &[Lemma],
        content: &Arc<Content>,
    ) -> Result<Vec<ProofResult>, Failure> {
        let (next, failed) = (AtomicUsize::new(0), Mutex::new(BTreeSet::new()));
        let lock = || failed.lock().expect("no thread panics while it holds the lock");
        let last_wanted =
            || lock().iter().nth(MOST_FAILED_LEMMAS - 1).copied().unwrap_or(usize::MAX);
        // Each job takes the next lemma in order, so the first failures are the first to be found.
        let results = self.workers.map(&fight.id, lemmas, |_| {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let result = (index <= last_wanted()).then(|| lemmas[index].prove(content))?;
            lock().extend((!result.flaws.is_empty()).then_some(index));
            Some((index, result))
        })?;
        let mut results = BTreeMap::from_iter(results.into_iter().flatten());
        results.retain(|&index, _| index <= last_wanted());
        Ok(results.into_values().collect())
    }
}

impl ProofReport<'_> {
    /// Failures of the same attacks are told once.
    fn readable(&self) -> String {
        let row = |id: &str, cases: u64, failures: usize| {
            [id.to_owned(), cases.to_string(), failures.to_string()]
        };
        let bosses = self.bosses.iter().map(|own| row(own.boss, own.cases, own.failures));
        let stages = self.stages.iter().map(|own| row(own.stage, own.cases, own.failures));
        let secrets = self.stages.iter().flat_map(|own| &own.secrets);
        let secrets = secrets.map(|(secret, heroes)| [secret.to_string(), heroes.join(", ")]);
        let tables = [
            columns(["boss", "cases", "failures"], bosses),
            columns(["stage", "places", "failures"], stages),
            columns(["secret", "reached by"], secrets),
        ];
        let tables = Vec::from_iter(tables.into_iter().filter(|table| table.lines().count() > 1));
        let (mut alike, mut of_stages) = (BTreeMap::new(), Vec::new());
        for flaw in &self.failures {
            match flaw {
                Flaw::Boss(flaw) => {
                    let key = (&flaw.boss, flaw.kind, &flaw.foe, &flaw.attack, &flaw.after);
                    alike.entry(key).or_insert((flaw, 0)).1 += 1;
                }
                Flaw::Stage(flaw) => of_stages.push(format!("{flaw}.")),
            }
        }
        let told = alike.values().map(|(flaw, count)| match count - 1 {
            0 => format!("{flaw}."),
            more => format!("{flaw}, and {more} more like it."),
        });
        let verdict = match (self.fair, self.whole) {
            (true, true) => "Every case has a way out.".to_owned(),
            (true, false) => "Every case that was tried has a way out.".to_owned(),
            (false, _) => told.chain(of_stages).collect::<Vec<_>>().join("\n"),
        };
        format!("{}\n\n{verdict}", tables.join("\n\n"))
    }
}
