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
use crate::content::{Challenge, Content, Difficulty, Member, SetupError, Skirmish, SkirmishSize};
use crate::replay::{Author, Run};
use crate::tactics::{Battle, Deployment};
use party::PartyOptions;
use plot::{PlotFile, Visits};
pub(super) use record::ReplayFile;
pub(super) use report::table;
use report::{Played, SimReport};

#[derive(Args)]
pub(super) struct Sim {
    /// A fight's, a stage's or a battle's id, from `list`; `skirmish`, for the battles made from the seeds; or a skirmish's code
    fight: String,
    /// Who plays a fight: expert (the default), average, novice, statue, masher, turtle, spammer, pogo or idle. A battle: auto (the default), planner or random
    #[arg(long, value_name = "NAME")]
    bot: Option<BotName>,
    #[command(flatten)]
    players: super::players::Players,
    /// easy, normal or hard [default: normal]
    #[arg(long, value_name = "NAME", value_parser = super::difficulty)]
    difficulty: Option<Difficulty>,
    /// Of a skirmish: small, medium or large [default: medium]
    #[arg(long, value_name = "NAME", value_parser = size)]
    size: Option<SkirmishSize>,
    /// An assist: the frames added to the Flash Guard window
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = clap::value_parser!(u32).range(0..=20))]
    wider_flash_guard: u32,
    /// An assist: the percent of the usual damage that the party takes
    #[arg(long, value_name = "PERCENT", default_value_t = 100, value_parser = clap::value_parser!(i32).range(0..=100))]
    damage_taken: i32,
    /// How many fights to play
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    runs: u64,
    /// The first seed; each run takes the next [default: 1]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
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

fn size(name: &str) -> Result<SkirmishSize, &'static str> {
    name.parse().map_err(|_| "the sizes are small, medium and large")
}

/// What is played, but for the seed.
struct Contest<'a> {
    bot: BotName,
    partner: Option<BotName>,
    difficulty: Difficulty,
    skirmish: Option<SkirmishSize>,
    /// Each skirmish has its own.
    party: &'a [Member],
    guides: &'a Guides,
}

impl Sim {
    /// What the options say, or else a skirmish's code; and whether it is a skirmish.
    fn asked(&self, content: &Content) -> Result<(Skirmish, bool), Failure> {
        let with_options = |usual: Skirmish| Skirmish {
            size: self.size.unwrap_or(usual.size),
            difficulty: self.difficulty.unwrap_or(usual.difficulty),
            seed: self.seed.unwrap_or(usual.seed),
        };
        let usual = Skirmish { seed: 1, ..Skirmish::default() };
        match Skirmish::named(&self.fight, usual, content) {
            None if self.size.is_some() => Err(Failure::wrong_call("`--size` is for skirmishes")),
            Some(_) if self.party.is_given() => Err(Failure::wrong_call(
                "a skirmish brings its own party, so no option can change that",
            )),
            named => Ok((with_options(named.unwrap_or(usual)), named.is_some())),
        }
    }

    pub fn run(&self, content: &Arc<Content>, output: Output) -> Result<(), Failure> {
        let (Skirmish { size, difficulty, seed }, is_skirmish) = self.asked(content)?;
        let too_high = || Failure::WrongCall(format!("the seeds would run past {}", u64::MAX));
        let seeds = Vec::from_iter(seed..=seed.checked_add(self.runs - 1).ok_or_else(too_high)?);
        let (bot, id) = (super::bot_for(content, &self.fight, self.bot)?, self.fight.as_str());
        let partner =
            self.players.are_two(Some(id), content)?.then(|| self.players.partner.unwrap_or(bot));
        let is_battle = bot.general().is_some();
        let (challenge, battle) = (content.challenge(id).ok(), content.battles.get(id));
        let usual = challenge.as_ref().map(Challenge::party).or(battle.map(|own| &own.party[..]));
        let party = self.party.applied_to(usual.unwrap_or_default(), content)?;
        let record = self.record.as_deref().map(ReplayFile::checked).transpose()?;
        if self.plot.is_some() && content.fights.get(id).is_none() {
            return Err(Failure::wrong_call("`--plot` is for boss fights"));
        }
        let first =
            Setup::new(content, id, seed).map(|usual| Setup { party: party.clone(), ..usual });
        let first = first.and_then(|setup| Fight::new(content, setup));
        let guides = first.as_ref().map(Guides::of).unwrap_or_default();
        let plot = self.plot.as_deref().map(PlotFile::checked).transpose()?;
        let visits = Mutex::new(Visits::default());
        let lock = || visits.lock().expect("no thread panics while it holds the lock");
        let skirmish = is_skirmish.then_some(size);
        let contest =
            Contest { bot, partner, difficulty, skirmish, party: &party, guides: &guides };
        let play = |seed| {
            let mut own = Visits::default();
            let played = self.play(content, &contest, seed, plot.as_ref().map(|_| &mut own));
            lock().add(own);
            played
        };
        // The first run shows whether the party is allowed, before any time is spent.
        let first = play(seed).map_err(Failure::wrong_call)?;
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
        let rest = self.workers.map(&self.fight, &seeds[1..], |&seed| play(seed).map(gist))?;
        let rest = rest.into_iter().collect::<Result<Vec<_>, _>>().map_err(Failure::unusable)?;
        let played = [gist(first)].into_iter().chain(rest).flatten().collect();
        if let Some(file) = plot {
            file.write(&content.fights[&id.into()], &lock(), content)?;
        }
        let report = SimReport::new(&self.fight, bot.to_string(), played);
        output.print(&report, || report.readable(is_battle))
    }

    fn play(
        &self,
        content: &Arc<Content>,
        &Contest { bot, partner, difficulty, skirmish, party, guides }: &Contest<'_>,
        seed: u64,
        mut visits: Option<&mut Visits>,
    ) -> Result<(Run, Movement), SetupError> {
        let party = party.to_vec();
        let (wider_flash_guard, less_damage) = (self.wider_flash_guard, 100 - self.damage_taken);
        let assists = Assists { wider_flash_guard, less_damage };
        if let Some(general) = bot.general() {
            let usual = match skirmish {
                Some(size) => {
                    Deployment::of_skirmish(content, Skirmish { size, difficulty, seed })?
                }
                None => Deployment { party, ..Deployment::new(content, &self.fight, seed)? },
            };
            let deployment = Deployment { difficulty, less_damage, ..usual };
            let journal = general.play_out(Battle::new(content, deployment)?);
            return Ok((Run::Battle(Box::new(journal)), Movement::default()));
        }
        let setup = Setup { difficulty, party, assists, ..Setup::new(content, &self.fight, seed)? };
        let setup =
            if partner.is_some() { setup.with_partner(assists, false, content) } else { setup };
        let mut movement = Movement::default();
        let fight = Fight::new(content, setup)?;
        let seated = |player, bot| Bot::guided(bot, (player, &fight), guides);
        let both = (seated(0, bot), partner.map(|bot| seated(1, bot)));
        let recording = bots::play_watched(both, fight, |scene| {
            movement = movement + Movement::of_tick(scene);
            if let Some(visits) = &mut visits {
                visits.note(scene);
            }
        });
        Ok((Run::Fight(Box::new(recording)), movement))
    }
}
