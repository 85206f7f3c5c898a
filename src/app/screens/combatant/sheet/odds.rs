//! The rows that set one combatant against another: its damage, its tiers and its evasion.

use strum::IntoEnumIterator;

use super::{RowTag, SheetLine, SheetRow};
use crate::combat::{Combatant, Facts, Forecast, Steps, Tier};
use crate::content::{Attribute, Damage, Stat};
use crate::language::Message;

fn working(steps: &Steps) -> [(Message, i64); 14] {
    [
        (msg!("sheet-step-attack-base"), steps.attack_base),
        (msg!("sheet-step-skill-effect"), steps.skill_effect),
        (msg!("sheet-step-skill-damage"), steps.skill_damage),
        (msg!("sheet-step-attack-modifier"), steps.attack_modifier),
        (msg!("sheet-step-attack"), steps.attack),
        (msg!("sheet-step-defence-modifier"), steps.defence_modifier),
        (msg!("sheet-step-defence"), steps.defence),
        (msg!("sheet-step-power"), steps.power),
        (msg!("sheet-step-type-resist"), steps.type_resist),
        (msg!("sheet-step-after-resist"), steps.after_resist),
        (msg!("sheet-step-luck"), steps.luck),
        (msg!("sheet-step-after-luck"), steps.after_luck),
        (msg!("sheet-step-tier-percent"), steps.tier_percent),
        (msg!("sheet-step-damage"), steps.damage),
    ]
}

fn range(least: i64, most: i64) -> Message {
    if least == most { least.into() } else { msg!("sheet-range", least = least, most = most) }
}

fn read(who: &Combatant, stat: Stat) -> SheetLine {
    let name = msg!("sheet-stat-of", name = Message::content(&who.unit.name), stat = stat.label());
    SheetLine::plain(name, Attribute::from(stat).amount(who.get(stat).into()))
}

pub fn rows(combatant: &Combatant, opponent: &Combatant) -> Vec<SheetRow> {
    let (plain, facts) = (Damage { power: 100, ..Damage::default() }, Facts::default());
    let (attack, defence) = (
        Forecast::of(combatant, opponent, &plain, &facts),
        Forecast::of(opponent, combatant, &plain, &facts),
    );
    let steps = working(&attack.least).into_iter().zip(working(&attack.most));
    let damage = SheetRow::new(
        SheetLine::plain(msg!("sheet-plain-hit"), range(attack.least.damage, attack.most.damage)),
        msg!("sheet-plain-hit-about"),
        steps
            .map(|((name, least), (_, most))| SheetLine::plain(name, range(least, most)))
            .collect(),
    );

    let tiers = Tier::iter().zip(attack.tier_odds).filter_map(|(tier, odds)| {
        let (own, percent) = (|stat| read(combatant, stat), tier.percent(combatant));
        let (name, about, sources) = match tier {
            Tier::Normal => return None,
            Tier::Critical => (
                msg!("sheet-critical"),
                msg!("sheet-critical-about", percent = percent),
                vec![own(Stat::Crit), own(Stat::CriticalRate), read(opponent, Stat::Luck)],
            ),
            Tier::Magical => (
                msg!("sheet-magical"),
                msg!("sheet-magical-about", percent = percent),
                vec![own(Stat::MagicalChance)],
            ),
            Tier::Lucky => (
                msg!("sheet-lucky"),
                msg!("sheet-lucky-about", percent = percent),
                vec![own(Stat::LuckyChance), own(Stat::Luck)],
            ),
            Tier::Perfect => (
                msg!("sheet-perfect"),
                msg!("sheet-perfect-about", percent = percent),
                vec![own(Stat::PerfectChance)],
            ),
        };
        let odds = msg!("percent", percent = Message::Hundredths(odds.in_hundredths().into()));
        Some(SheetRow::new(SheetLine::plain(name, odds), about, sources))
    });
    let sources = vec![
        read(combatant, Stat::Agi),
        read(combatant, Stat::AvoidRate),
        read(opponent, Stat::Dex),
        read(opponent, Stat::HitRate),
    ];
    let odds = msg!("percent", percent = 100 - defence.hit_percent);
    let evasion = SheetRow::new(
        SheetLine::plain(msg!("sheet-evasion"), odds),
        msg!("sheet-evasion-about"),
        sources,
    );
    let evasion = SheetRow { tag: Some(RowTag::TacticsOnly), ..evasion };
    [damage].into_iter().chain(tiers).chain([evasion]).collect()
}
