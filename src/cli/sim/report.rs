//! What a designer wants to know of many runs: wins, times, ranks, and what hurt.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::base::TICKS_PER_SECOND;
use crate::bots::Movement;
use crate::cli::output::columns;
use crate::combat::{Outcome, Rank};
use crate::content::{Id, Skill};
use crate::replay::Share;

/// With more runs than this, the table of them is left to `--json`.
const MOST_ROWS: usize = 20;
const MOST_ATTACKS: usize = 8;

#[derive(Serialize)]
pub(super) struct SimReport<'a> {
    fight: &'a str,
    bot: String,
    wins: usize,
    /// Of the wins.
    ticks: Option<Spread>,
    ranks: BTreeMap<String, usize>,
    /// The one that took the most HP first.
    attacks: Vec<AttackTotals>,
    /// A battle has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    movement: Option<MovementShares>,
    runs: Vec<Outcome>,
}

/// One run, with the damage that the party took in it.
pub(super) struct Played {
    pub outcome: Outcome,
    pub taken: Vec<Share<Id<Skill>>>,
    pub movement: Movement,
}

/// In percent of all the runs' ticks, to one decimal.
#[derive(Serialize)]
struct MovementShares {
    close: f64,
    raised: f64,
    airborne: f64,
}

impl MovementShares {
    fn of(Movement { ticks, close, raised, airborne }: Movement) -> Option<Self> {
        let percent = |count: u64| (count as f64 * 1000.0 / ticks as f64).round() / 10.0;
        let [close, raised, airborne] = [close, raised, airborne].map(percent);
        (ticks > 0).then_some(Self { close, raised, airborne })
    }
}

#[derive(Serialize)]
struct Spread {
    least: u32,
    lower_quartile: u32,
    median: u32,
    upper_quartile: u32,
    most: u32,
}

#[derive(Serialize)]
struct AttackTotals {
    skill: Id<Skill>,
    hits: u64,
    damage: i64,
}

const RANKS: [Rank; 5] = [Rank::S, Rank::A, Rank::B, Rank::C, Rank::D];

impl<'a> SimReport<'a> {
    pub fn new(fight: &'a str, bot: String, played: Vec<Played>) -> Self {
        let movement = played.iter().fold(Movement::default(), |sum, run| sum + run.movement);
        let (runs, taken): (Vec<_>, Vec<_>) =
            played.into_iter().map(|run| (run.outcome, run.taken)).unzip();
        let mut attacks = BTreeMap::new();
        for Share { of, hits, damage } in taken.into_iter().flatten() {
            let attack =
                attacks.entry(of.clone()).or_insert(AttackTotals { skill: of, hits: 0, damage: 0 });
            (attack.hits, attack.damage) = (attack.hits + u64::from(hits), attack.damage + damage);
        }
        let mut attacks: Vec<_> = attacks.into_values().collect();
        attacks.sort_by_key(|attack| std::cmp::Reverse(attack.damage));
        let mut times: Vec<_> = runs.iter().filter(|run| run.won).map(|run| run.ticks).collect();
        times.sort_unstable();
        let quartile = |nth: usize| times[times.len() * nth / 4];
        let ticks = times.last().map(|&most| Spread {
            least: quartile(0),
            lower_quartile: quartile(1),
            median: quartile(2),
            upper_quartile: quartile(3),
            most,
        });
        let runs_ranked = |rank| runs.iter().filter(|run| run.rank == Some(rank)).count();
        let ranks = RANKS.map(|rank| (rank.to_string(), runs_ranked(rank))).into();
        let movement = MovementShares::of(movement);
        Self { fight, bot, wins: times.len(), ticks, ranks, attacks, movement, runs }
    }

    pub fn readable(&self, is_battle: bool) -> String {
        let (bot, wins, runs) = (&self.bot, self.wins, self.runs.len());
        let mut verdict = format!("{bot} won {wins} of {runs} ({}%).", wins * 100 / runs);
        if let Some(ticks) = &self.ticks {
            let [least, lower, median, upper, most] =
                [ticks.least, ticks.lower_quartile, ticks.median, ticks.upper_quartile, ticks.most]
                    .map(|ticks| time(ticks, is_battle));
            let unit = if is_battle { "clock ticks" } else { "s" };
            let ranks = RANKS.map(|rank| format!("{rank} {}", self.ranks[&rank.to_string()]));
            verdict += &match self.wins {
                1 => format!("\nThe win took {median} {unit}."),
                _ => format!(
                    "\nWins took a median of {median} {unit}: half from {lower} to {upper}, and all from {least} to {most}."
                ),
            };
            verdict += &format!("\nRanks: {}.", ranks.join(", "));
        }
        if let Some(MovementShares { close, raised, airborne }) = &self.movement {
            verdict += &format!(
                "\nThe hero stood close to the boss for {close}% of the time, stood above the floor for {raised}%, and was in the air for {airborne}%."
            );
        }
        let all = self.attacks.iter().map(|attack| attack.damage).sum::<i64>().max(1);
        let row = |AttackTotals { skill, hits, damage }: &AttackTotals| {
            let share = format!("{}%", damage * 100 / all);
            [skill.to_string(), hits.to_string(), damage.to_string(), share]
        };
        let rows = self.attacks.iter().take(MOST_ATTACKS).map(row);
        let parts = [
            (self.runs.len() <= MOST_ROWS).then(|| table(&self.runs, is_battle)),
            Some(verdict),
            (!self.attacks.is_empty())
                .then(|| columns(["hurt most", "hits", "damage", "share"], rows)),
        ];
        Vec::from_iter(parts.into_iter().flatten()).join("\n\n")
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

pub(in crate::cli) fn table(runs: &[Outcome], is_battle: bool) -> String {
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
