//! `calc`: questions for the stat engine.
//!
//! Invariant: it builds real combatants and calls what the game calls. It has no formula of its own.

mod hit;
mod settings;

use std::sync::Arc;

use clap::{Subcommand, value_parser};
use serde_json::json;
use strum::IntoEnumIterator;

use super::Failure;
use super::output::{Output, columns};
use crate::base::{Chance, Complaint};
use crate::combat::{Combatant, CombatantId, Enlistment, grown, next_turn};
use crate::content::{Content, HIGHEST_LEVEL, Loadout, Stat, Unit, suggestion};

const DUMMY: &str = "dummy";

#[derive(Subcommand)]
pub(super) enum Calc {
    /// What a hit does, step by step
    Hit(hit::HitArgs),
    /// Who acts when
    #[command(allow_negative_numbers = true)]
    Turns {
        /// Each unit's AGI
        #[arg(long, value_name = "A,B,…", required = true, value_delimiter = ',', allow_hyphen_values = true, value_parser = value_parser!(i32).range(0..=99_999))]
        agi: Vec<i32>,
        /// How many turns to list
        #[arg(long, default_value_t = 20, value_parser = value_parser!(u32).range(1..=10_000))]
        count: u32,
        /// The CT that each turn costs: 60, and 20 more each for moving and acting
        #[arg(long, default_value_t = 100, value_parser = value_parser!(i32).range(1..=1_000))]
        cost: i32,
    },
    /// How many advances of the clock a cast takes
    #[command(allow_negative_numbers = true)]
    Cast {
        /// The skill's cast speed
        #[arg(long, value_name = "N", value_parser = value_parser!(i32).range(1..=99_999))]
        speed: i32,
        /// The caster's Cast Time Rate, in percent; below zero is faster
        #[arg(long, value_name = "R", default_value_t = 0, value_parser = value_parser!(i32).range(-100..=9_999))]
        rate: i32,
    },
    /// A stat at a level
    #[command(allow_negative_numbers = true)]
    Growth {
        /// Its value at level 1
        #[arg(long, value_name = "A", value_parser = value_parser!(i32).range(-9_999_999..=9_999_999))]
        first: i32,
        /// Its value at level 100
        #[arg(long, value_name = "B", value_parser = value_parser!(i32).range(-9_999_999..=9_999_999))]
        last: i32,
        #[arg(long, value_name = "L", value_parser = value_parser!(u32).range(1..=i64::from(HIGHEST_LEVEL)))]
        level: u32,
    },
}

impl Calc {
    pub fn run(&self, content: &Arc<Content>, output: Output) -> Result<(), Failure> {
        match *self {
            Self::Hit(ref hit) => hit.run(content, output),
            Self::Turns { ref agi, count, cost } => {
                let units = agi.iter().map(|&agi| dummy_with(content, Stat::Agi, agi));
                let turns = turns(units.collect::<Result<_, _>>()?, count, cost * 10);
                let json = Vec::from_iter(
                    turns.iter().map(|(unit, clock)| json!({ "unit": unit, "clock": clock })),
                );
                let rows = turns.iter().map(|&(unit, clock)| {
                    [clock.to_string(), unit.to_string(), agi[unit].to_string()]
                });
                output.print(&json!({ "turns": json }), || columns(["clock", "unit", "AGI"], rows))
            }
            Self::Cast { speed, rate } => {
                let clock = dummy_with(content, Stat::CastTimeRate, rate)?.cast_time(speed);
                let clock = clock
                    .ok_or_else(|| Failure::unusable("the dummy is stopped, so it never casts"))?;
                output.print(&json!({ "clock": clock }), || {
                    format!("The cast takes {clock} advances of the clock.")
                })
            }
            Self::Growth { first, last, level } => {
                let value = grown(first, last, level);
                output.print(&json!({ "value": value }), || {
                    format!("At level {level} it is {value}.")
                })
            }
        }
    }
}

/// Each turn's unit and clock.
fn turns(mut units: Vec<Combatant>, count: u32, cost: i32) -> Vec<(usize, u32)> {
    // The slowest unit there can be takes a thousand advances to be ready.
    let (mut turns, mut clock, limit) = (Vec::new(), 0, count * 1_000);
    while turns.len() < count as usize && clock <= limit {
        if let Some(next) = next_turn(&units) {
            units[next].start_turn(Chance::ALWAYS);
            units[next].end_turn(cost);
            turns.push((next, clock));
        } else {
            units.iter_mut().for_each(Combatant::advance_clock);
            clock += 1;
        }
    }
    turns
}

fn dummy_with(content: &Arc<Content>, stat: Stat, value: i32) -> Result<Combatant, Failure> {
    let mut dummy = Recruit::named(content, DUMMY)?.enlist(content, 0);
    dummy.override_attribute(stat.into(), value);
    Ok(dummy)
}

/// A unit as it is when first met: in the earliest fight that it is in, or else at level 1.
struct Recruit {
    unit: Unit,
    loadout: Loadout,
    is_boss: bool,
}

impl Recruit {
    fn named(content: &Content, id: &str) -> Result<Self, Failure> {
        let unit = Unit::clone(content.units.find(id).map_err(Failure::wrong_call)?);
        let fights = content.campaign();
        let mut cast = fights.iter().flat_map(|fight| {
            let party = fight
                .party
                .iter()
                .map(|member| (&content.heroes[&member.hero].unit, &member.loadout, false));
            let foes = fight
                .foes()
                .map(|id| (&content.foes[id].unit, &content.foes[id].loadout, *id == fight.boss));
            party.chain(foes)
        });
        let (loadout, is_boss) = match cast.find(|(id, ..)| **id == unit.id) {
            Some((_, loadout, is_boss)) => (loadout.clone(), is_boss),
            None => (Loadout { level: 1, ..Loadout::default() }, false),
        };
        Ok(Self { unit, loadout, is_boss })
    }

    /// It leads its own side.
    fn enlist(self, content: &Arc<Content>, id: u32) -> Combatant {
        let leader_skills = &Vec::from_iter(self.loadout.leader_skill(&self.unit).cloned());
        let (unit, loadout, is_boss) = (&Arc::new(self.unit), &self.loadout, self.is_boss);
        Combatant::new(
            content,
            Enlistment { id: CombatantId(id), unit, loadout, leader_skills, is_boss },
        )
    }
}

/// The variant that prints as `word`, in any case.
fn one_of<T: IntoEnumIterator + ToString>(word: &str) -> Result<T, String> {
    let names: Vec<_> = T::iter().map(|variant| variant.to_string().to_lowercase()).collect();
    let found = T::iter().zip(&names).find(|(_, name)| name.eq_ignore_ascii_case(word));
    found.map(|(variant, _)| variant).ok_or_else(|| {
        let message = format!("`{word}` is not one of {}", names.join(", "));
        Complaint { message, help: suggestion(word, &names) }.to_string()
    })
}
