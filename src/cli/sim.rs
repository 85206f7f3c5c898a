//! `sim`: a bot plays a fight over a run of seeds.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use serde::Serialize;

use super::Failure;
use super::output::{Output, columns};
use crate::action::{Fight, Setup};
use crate::base::TICKS_PER_SECOND;
use crate::bots::{self, BotName};
use crate::combat::{Outcome, Rank};
use crate::content::{Content, Difficulty};
use crate::platform::files;

#[derive(Args)]
pub(super) struct Sim {
    /// A fight's id, from `list`
    fight: String,
    /// Who plays: expert, average, novice, masher, turtle, spammer, pogo or idle
    #[arg(long, value_name = "NAME", default_value = "expert")]
    bot: BotName,
    /// easy, normal or hard
    #[arg(long, value_name = "NAME", default_value = "normal", value_parser = super::difficulty)]
    difficulty: Difficulty,
    /// How many fights to play
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    runs: u64,
    /// The first seed; each run takes the next
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// Write the replay of the first run to this file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

#[derive(Serialize)]
struct Report<'a> {
    fight: &'a str,
    bot: String,
    runs: &'a [Outcome],
}

impl Sim {
    pub fn run(&self, content: &Arc<Content>, output: Output) -> Result<(), Failure> {
        let too_high = || Failure::WrongCall(format!("the seeds would run past {}", u64::MAX));
        let last = self.seed.checked_add(self.runs - 1).ok_or_else(too_high)?;
        let mut runs = Vec::new();
        for seed in self.seed..=last {
            let setup = Setup::new(content, &self.fight, seed).map_err(Failure::wrong_call)?;
            let fight = Fight::new(content, Setup { difficulty: self.difficulty, ..setup })
                .map_err(Failure::unusable)?;
            let recording = bots::play_out(self.bot, fight);
            if let Some(path) = self.record.as_ref().filter(|_| seed == self.seed)
                && let Some(replay) = recording.replay()
            {
                files::write(path, &replay.to_bytes()).map_err(Failure::unusable)?;
            }
            runs.extend(recording.fight().outcome());
        }
        let report = Report { fight: &self.fight, bot: self.bot.to_string(), runs: &runs };
        output.print(&report, || format!("{}\n\n{} {}", table(&runs), self.bot, summary(&runs)))
    }
}

fn seconds(ticks: u32) -> String {
    format!("{:.1}", f64::from(ticks) / f64::from(TICKS_PER_SECOND))
}

pub(super) fn table(runs: &[Outcome]) -> String {
    let heading = [
        "seed",
        "result",
        "seconds",
        "rank",
        "score",
        "hits",
        "combo",
        "flash guards",
        "damage taken",
    ];
    let row = |run: &Outcome| {
        [
            run.seed.to_string(),
            if run.won { "won" } else { "lost" }.to_owned(),
            seconds(run.ticks),
            run.rank.map_or("-".to_owned(), |rank| rank.to_string()),
            run.total.to_string(),
            run.tiers.total().to_string(),
            run.best_combo.to_string(),
            run.flash_guards.to_string(),
            run.damage_taken.to_string(),
        ]
    };
    columns(heading, runs.iter().map(row))
}

fn summary(runs: &[Outcome]) -> String {
    let mut times: Vec<_> = runs.iter().filter(|run| run.won).map(|run| run.ticks).collect();
    times.sort_unstable();
    let won = format!("won {} of {}", times.len(), runs.len());
    let Some(&median) = times.get(times.len() / 2) else { return format!("{won}.") };
    let ranks = [Rank::S, Rank::A, Rank::B, Rank::C, Rank::D]
        .map(|rank| format!("{rank} {}", runs.iter().filter(|run| run.rank == Some(rank)).count()));
    format!("{won}, in a median of {} s. Ranks: {}.", seconds(median), ranks.join(", "))
}
