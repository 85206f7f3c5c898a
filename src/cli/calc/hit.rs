//! `calc hit`: the forecast of one hit, with the resolver's own steps.

use std::sync::Arc;

use clap::{Args, value_parser};
use serde::Serialize;

use super::settings::{Setting, Stand};
use super::{Recruit, one_of};
use crate::cli::Failure;
use crate::cli::output::{Output, columns};
use crate::combat::{Facts, Flank, Forecast, Height, Tier, TierRule};
use crate::content::{Content, Decimal};

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub(in crate::cli) struct HitArgs {
    /// A unit's id, from `list`; `dummy` is a blank one
    #[arg(long, value_name = "UNIT")]
    attacker: String,
    #[arg(long, value_name = "UNIT")]
    defender: String,
    /// A skill's id, from `list`; `strike` is a plain one
    #[arg(long)]
    skill: String,
    /// normal, critical, magical, lucky or perfect
    #[arg(long, default_value = "normal", value_parser = one_of::<Tier>)]
    tier: Tier,
    /// Where the defender is hit: front, side or back
    #[arg(long, default_value = "front", value_parser = one_of::<Flank>)]
    facing: Flank,
    /// Where the attacker is: above, level or below
    #[arg(long, default_value = "level", value_parser = one_of::<Height>)]
    height: Height,
    /// Allies who join in a Team Attack
    #[arg(long, default_value_t = 0, value_parser = value_parser!(u8).range(0..=99))]
    helpers: u8,
    /// The attacker's fallen allies
    #[arg(long, default_value_t = 0, value_parser = value_parser!(u8).range(0..=99))]
    fallen: u8,
    /// The hit is on a weak point
    #[arg(long)]
    weak_point: bool,
    /// The hit is a reaction
    #[arg(long)]
    reaction: bool,
    /// Override a final attribute or a skill's field: attacker.patk=200, skill.power=140
    #[arg(long = "set", value_name = "KEY=VALUE")]
    settings: Vec<Setting>,
}

#[derive(Serialize)]
struct HitStep {
    name: &'static str,
    rule: &'static str,
    min: i64,
    max: i64,
}

#[derive(Serialize)]
struct HitReport {
    min: i64,
    max: i64,
    /// `hp` or `ap`.
    takes: &'static str,
    tier: Tier,
    hit_percent: i32,
    critical_percent: i32,
    tier_percents: std::collections::BTreeMap<Tier, Decimal>,
    shield_percent: Decimal,
    steps: Vec<HitStep>,
}

impl HitArgs {
    pub(super) fn run(&self, content: &Arc<Content>, output: Output) -> Result<(), Failure> {
        let skill = content.skills.find(&self.skill).map_err(Failure::wrong_call)?;
        let no_damage = || Failure::WrongCall(format!("the skill `{}` deals no damage", skill.id));
        let mut damage = skill.damage().ok_or_else(no_damage)?.clone();
        let enlist = |stand, id| {
            let recruit = Recruit::named(content, id)?;
            Setting::enlist(&self.settings, stand, recruit, content).map_err(Failure::WrongCall)
        };
        let (attacker, defender) =
            (enlist(Stand::Attacker, &self.attacker)?, enlist(Stand::Defender, &self.defender)?);
        Setting::edit(&self.settings, &mut damage, attacker.weapon).map_err(Failure::WrongCall)?;
        let facts = Facts {
            tier: TierRule::Exactly(self.tier),
            flank: self.facing,
            height: self.height,
            helpers: self.helpers,
            fallen_allies: self.fallen,
            weak_point: self.weak_point,
            is_reaction: self.reaction,
            ..Facts::default()
        };
        let forecast = Forecast::of(&attacker, &defender, &damage, &facts);
        let percent =
            |chance: crate::base::Chance| Decimal::from_hundredths(chance.in_hundredths());
        let [least, most] =
            [forecast.least, forecast.most].map(|steps| steps.named(damage.takes_ap));
        let step = |((name, rule, min), (_, _, max))| HitStep { name, rule, min, max };
        let report = HitReport {
            min: forecast.least.damage,
            max: forecast.most.damage,
            takes: if damage.takes_ap { "ap" } else { "hp" },
            tier: forecast.tier,
            hit_percent: forecast.hit_percent,
            critical_percent: forecast.critical_percent,
            tier_percents: <Tier as strum::IntoEnumIterator>::iter()
                .zip(forecast.tier_odds.map(percent))
                .collect(),
            shield_percent: percent(forecast.shield),
            steps: least.into_iter().zip(most).map(step).collect(),
        };
        let [from, at] = [&attacker, &defender]
            .map(|side| format!("{} (level {})", side.unit.name, side.loadout.level));
        output.print(&report, || {
            format!("{from} uses {} on {at}.\n\n{}", skill.name, report.readable())
        })
    }
}

impl HitReport {
    fn readable(&self) -> String {
        let rows = self.steps.iter().map(|step| {
            [step.name.to_owned(), step.min.to_string(), step.max.to_string(), step.rule.to_owned()]
        });
        let Self { min, max, tier, hit_percent, shield_percent, .. } = self;
        let range = if min == max { min.to_string() } else { format!("{min} to {max}") };
        let odds: Vec<_> =
            self.tier_percents.iter().map(|(tier, percent)| format!("{tier} {percent}%")).collect();
        format!(
            "{}\n\nA {tier} Hit takes {range} {}. It hits {hit_percent}% of the time on the grid, and Shield cancels {shield_percent}%.\nTiers: {}.",
            columns(["step", "min", "max", "from"], rows),
            self.takes.to_uppercase(),
            odds.join(", "),
        )
    }
}
