//! `sim`: a bot plays a fight, a stage or a battle over a run of seeds.

mod party;
mod plot;
mod record;
mod report;

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use clap::Args;

use super::Failure;
use super::output::Output;
use super::workers::Workers;
use crate::action::{Fight, Setup};
use crate::bots::{self, Bot, BotName, Guides, Movement};
use crate::combat::Assists;
use crate::content::{Challenge, Content, Difficulty, Id, Member, SetupError};
use crate::replay::{Author, Run};
use crate::tactics::{Battle, Deployment};
use party::PartyOptions;
use plot::{PlotFile, Visits};
pub(super) use record::ReplayFile;
pub(super) use report::table;
use report::{Played, SimReport};

#[derive(Args)]
pub(super) struct Sim {
    /// A fight's, a stage's or a battle's id, from `list`
    fight: String,
    /// Who plays a fight: expert (the default), average, novice, statue, masher, turtle, spammer, pogo or idle. A battle: auto (the default) or random
    #[arg(long, value_name = "NAME")]
    bot: Option<BotName>,
    /// easy, normal or hard
    #[arg(long, value_name = "NAME", default_value = "normal", value_parser = super::difficulty)]
    difficulty: Difficulty,
    /// An assist: the frames added to the Flash Guard window
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = clap::value_parser!(u32).range(0..=20))]
    wider_flash_guard: u32,
    /// An assist: the percent of the usual damage that the party takes
    #[arg(long, value_name = "PERCENT", default_value_t = 100, value_parser = clap::value_parser!(i32).range(0..=100))]
    damage_taken: i32,
    /// How many fights to play
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    runs: u64,
    /// The first seed; each run takes the next
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// Write the replay of the first run to this file; only a replay or an empty file is replaced
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Write a picture of where the hero spent the fights to this SVG file; only a plot or an empty file is replaced
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
    #[command(flatten)]
    party: PartyOptions,
    #[command(flatten)]
    workers: Workers,
}

impl Sim {
    pub fn run(&self, content: &Arc<Content>, output: Output) -> Result<(), Failure> {
        let too_high = || Failure::WrongCall(format!("the seeds would run past {}", u64::MAX));
        let seeds =
            Vec::from_iter(self.seed..=self.seed.checked_add(self.runs - 1).ok_or_else(too_high)?);
        let (bot, id) =
            (super::bot_for(content, &self.fight, self.bot)?, Id::from(self.fight.as_str()));
        let is_battle = bot.general().is_some();
        let challenge = content.challenge(&id).ok();
        let usual =
            challenge.as_ref().map_or_else(|| &content.battles[&id].party[..], Challenge::party);
        let party = self.party.applied_to(usual, content)?;
        let record = self.record.as_deref().map(ReplayFile::checked).transpose()?;
        if self.plot.is_some() && content.fights.get(&id).is_none() {
            return Err(Failure::wrong_call("`--plot` is for boss fights"));
        }
        let first = Setup::new(content, &id, self.seed)
            .map(|usual| Setup { party: party.clone(), ..usual });
        let first = first.and_then(|setup| Fight::new(content, setup));
        let guides = first.as_ref().map(Guides::of).unwrap_or_default();
        let plot = self.plot.as_deref().map(PlotFile::checked).transpose()?;
        let visits = Mutex::new(Visits::default());
        let lock = || visits.lock().expect("no thread panics while it holds the lock");
        let play = |seed| {
            let mut own = Visits::default();
            let played =
                self.play(content, (bot, &party, &guides), seed, plot.as_ref().map(|_| &mut own));
            lock().add(own);
            played
        };
        // The first run shows whether the party is allowed, before any time is spent.
        let first = play(self.seed).map_err(Failure::wrong_call)?;
        if let Some(file) = record
            && let Some(mut replay) = first.0.replay()
        {
            replay.sign(Author::Bot(bot.to_string()));
            file.write(&replay)?;
        }
        let gist = |(run, movement): (Run, Movement)| {
            let summary = run.summary()?;
            Some(Played {
                outcome: summary.outcome,
                taken: summary.timeline.damage_taken(),
                movement,
            })
        };
        let rest = self.workers.map(&self.fight, &seeds[1..], |&seed| gist(play(seed).ok()?))?;
        let played = [gist(first)].into_iter().chain(rest).flatten().collect();
        if let Some(file) = plot {
            file.write(&content.fights[&id.cast()], &lock(), content)?;
        }
        let report = SimReport::new(&self.fight, bot.to_string(), played);
        output.print(&report, || report.readable(is_battle))
    }

    fn play(
        &self,
        content: &Arc<Content>,
        (bot, party, guides): (BotName, &[Member], &Guides),
        seed: u64,
        mut visits: Option<&mut Visits>,
    ) -> Result<(Run, Movement), SetupError> {
        let (difficulty, party) = (self.difficulty, party.to_vec());
        let (wider_flash_guard, less_damage) = (self.wider_flash_guard, 100 - self.damage_taken);
        let assists = Assists { wider_flash_guard, less_damage };
        if let Some(general) = bot.general() {
            let usual = Deployment::new(content, &self.fight, seed)?;
            let deployment = Deployment { difficulty, party, less_damage, ..usual };
            let journal = general.play_out(Battle::new(content, deployment)?);
            return Ok((Run::Battle(Box::new(journal)), Movement::default()));
        }
        let setup = Setup { difficulty, party, assists, ..Setup::new(content, &self.fight, seed)? };
        let mut movement = Movement::default();
        let fight = Fight::new(content, setup)?;
        let recording = bots::play_watched(Bot::guided(bot, &fight, guides), fight, |scene| {
            movement = movement + Movement::of_tick(scene);
            if let Some(visits) = &mut visits {
                visits.note(scene);
            }
        });
        Ok((Run::Fight(Box::new(recording)), movement))
    }
}
