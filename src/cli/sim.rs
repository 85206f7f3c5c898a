//! `sim`: a bot plays a fight or a battle over a run of seeds.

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
use crate::content::{Content, Difficulty, SetupError};
use crate::platform::files;
use crate::replay::Replay;
use crate::tactics::{Battle, Deployment};

#[derive(Args)]
pub(super) struct Sim {
    /// A fight's or a battle's id, from `list`
    fight: String,
    /// Who plays a fight: expert (the default), average, novice, masher, turtle, spammer, pogo or idle. A battle: auto (the default) or random
    #[arg(long, value_name = "NAME")]
    bot: Option<BotName>,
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
        let bot = super::bot_for(content, &self.fight, self.bot)?;
        let is_battle = bot.general().is_some();
        let mut runs = Vec::new();
        for seed in self.seed..=last {
            let path = self.record.as_ref().filter(|_| seed == self.seed);
            let (outcome, replay) =
                self.play(content, bot, seed, path.is_some()).map_err(Failure::unusable)?;
            if let Some((path, replay)) = path.zip(replay) {
                files::write(path, &replay.to_bytes()).map_err(Failure::unusable)?;
            }
            runs.extend(outcome);
        }
        let report = Report { fight: &self.fight, bot: bot.to_string(), runs: &runs };
        output.print(&report, || {
            format!("{}\n\n{bot} {}", table(&runs, is_battle), summary(&runs, is_battle))
        })
    }

    fn play(
        &self,
        content: &Arc<Content>,
        bot: BotName,
        seed: u64,
        records: bool,
    ) -> Result<(Option<Outcome>, Option<Replay>), SetupError> {
        let difficulty = self.difficulty;
        if let Some(general) = bot.general() {
            let deployment =
                Deployment { difficulty, ..Deployment::new(content, &self.fight, seed)? };
            let journal = general.play_out(Battle::new(content, deployment)?);
            return Ok((journal.outcome(), records.then(|| journal.replay()).flatten()));
        }
        let setup = Setup { difficulty, ..Setup::new(content, &self.fight, seed)? };
        let recording = bots::play_out(bot, Fight::new(content, setup)?);
        Ok((recording.fight().outcome(), records.then(|| recording.replay()).flatten()))
    }
}

/// In seconds, or in ticks of a battle's clock.
fn time(ticks: u32, is_battle: bool) -> String {
    if is_battle {
        ticks.to_string()
    } else {
        format!("{:.1}", f64::from(ticks) / f64::from(TICKS_PER_SECOND))
    }
}

pub(super) fn table(runs: &[Outcome], is_battle: bool) -> String {
    let heading = [
        "seed",
        "result",
        if is_battle { "clock" } else { "seconds" },
        "rank",
        "score",
        "hits",
        "combo",
        if is_battle { "blocks" } else { "flash guards" },
        "damage taken",
    ];
    let row = |run: &Outcome| {
        [
            run.seed.to_string(),
            if run.won { "won" } else { "lost" }.to_owned(),
            time(run.ticks, is_battle),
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

fn summary(runs: &[Outcome], is_battle: bool) -> String {
    let mut times: Vec<_> = runs.iter().filter(|run| run.won).map(|run| run.ticks).collect();
    times.sort_unstable();
    let won = format!("won {} of {}", times.len(), runs.len());
    let Some(&median) = times.get(times.len() / 2) else { return format!("{won}.") };
    let ranks = [Rank::S, Rank::A, Rank::B, Rank::C, Rank::D]
        .map(|rank| format!("{rank} {}", runs.iter().filter(|run| run.rank == Some(rank)).count()));
    let unit = if is_battle { "clock ticks" } else { "s" };
    format!(
        "{won}, in a median of {} {unit}. Ranks: {}.",
        time(median, is_battle),
        ranks.join(", ")
    )
}
