//! `prove`: the fairness proof, for one boss or for all.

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
use crate::bots::proof::{self, Lemma, ProofFailure, ProofResult};
use crate::content::{Content, Encounter, Id};

/// A boss's proof stops once this many of its parts have failed, since a search that fails is slow.
const MOST_FAILED_LEMMAS: usize = 6;

#[derive(Args)]
pub(super) struct Prove {
    /// A fight's id, from `list` [default: every boss]
    boss: Option<String>,
    /// Only the cases that begin with this attack
    #[arg(long, value_name = "SKILL")]
    attack: Option<String>,
    /// Only one part in N of the proof, for a quick look
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    sample: u32,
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
    failures: Vec<ProofFailure>,
}

#[derive(Serialize)]
struct BossCases<'a> {
    boss: &'a Id<Encounter>,
    cases: u64,
    failures: usize,
}

impl Prove {
    pub fn run(&self, content: &Arc<Content>, output: Output) -> Result<(), Failure> {
        let fights = match &self.boss {
            Some(id) if content.battles.get(id).is_some() => {
                return Err(Failure::WrongCall(format!(
                    "`{id}` is a battle, and only real-time fights are proved"
                )));
            }
            Some(id) => vec![content.fights.find(id).map_err(Failure::wrong_call)?],
            None => content.campaign(),
        };
        if let Some(id) = &self.attack {
            content.skills.find(id).map_err(Failure::wrong_call)?;
        }
        let record = self.record.as_deref().map(ReplayFile::checked).transpose()?;
        let (mut bosses, mut failures) = (Vec::new(), Vec::new());
        let mut whole = self.sample == 1 && self.attack.is_none();
        for fight in fights {
            let mut lemmas = proof::lemmas(fight, content);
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
        let cases = bosses.iter().map(|boss| boss.cases).sum();
        if cases == 0 {
            return Err(Failure::wrong_call(
                "no case fits: the attack is not one of that boss's, or the sample is too small",
            ));
        }
        if let Some(file) = record
            && let Some(replay) = failures.first().and_then(|flaw| flaw.replay(content))
        {
            file.write(&replay)?;
        }
        let report = ProofReport { fair: failures.is_empty(), whole, cases, bosses, failures };
        output.print(&report, || report.readable())?;
        match report.failures.len() {
            0 => Ok(()),
            count => {
                Err(Failure::Unusable(format!("the proof failed in {count} of {cases} cases")))
            }
        }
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
        let rows = self
            .bosses
            .iter()
            .map(|row| [row.boss.to_string(), row.cases.to_string(), row.failures.to_string()]);
        let mut alike = BTreeMap::new();
        for flaw in &self.failures {
            let key = (&flaw.boss, flaw.kind, &flaw.foe, &flaw.attack, &flaw.after);
            alike.entry(key).or_insert((flaw, 0)).1 += 1;
        }
        let told = alike.values().map(|(flaw, count)| match count - 1 {
            0 => format!("{flaw}."),
            more => format!("{flaw}, and {more} more like it."),
        });
        let verdict = match (self.fair, self.whole) {
            (true, true) => "Every case has a way out.".to_owned(),
            (true, false) => "Every case that was tried has a way out.".to_owned(),
            (false, _) => told.collect::<Vec<_>>().join("\n"),
        };
        format!("{}\n\n{verdict}", columns(["boss", "cases", "failures"], rows))
    }
}
