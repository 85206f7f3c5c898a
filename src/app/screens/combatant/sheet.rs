//! All that there is to know about one combatant, as rows of words.
//!
//! Invariant: every attribute has a row, and each figure is read from the engine, never worked out here.

#[cfg(test)]
mod tests;

use strum::IntoEnumIterator;

use super::breakdown;
use crate::base::Chance;
use crate::combat::{AttributeLayer, Combatant, Facts, Forecast, Standing, Tier, Timer};
use crate::content::{
    Ability, Attribute, Change, Content, Damage, Decimal, Gear, Lasts, Skill, Stat, Status, Timing,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LineTone {
    Heading,
    Plain,
    Faint,
    Raised,
    Lowered,
    Pending,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct SheetLine {
    pub name: String,
    pub value: String,
    pub tone: LineTone,
}

impl SheetLine {
    pub fn pair(name: impl ToString, value: impl ToString, tone: LineTone) -> Self {
        Self { name: name.to_string(), value: value.to_string(), tone }
    }

    fn plain(name: impl ToString, value: impl ToString) -> Self {
        Self::pair(name, value, LineTone::Plain)
    }
}

#[derive(Clone, Debug)]
pub(super) struct SheetRow {
    pub line: SheetLine,
    pub emblem: Option<&'static str>,
    /// A few words beside the value: `tactics only`, `pending`.
    pub tag: &'static str,
    pub about: String,
    pub details: Vec<SheetLine>,
}

impl SheetRow {
    pub fn closed(name: &str) -> Self {
        let about = format!("Beat {name} once, and this page opens: here, and in the bestiary.");
        Self::new(SheetLine::pair("Not yet beaten", "", LineTone::Faint), about, Vec::new())
    }

    fn new(line: SheetLine, about: impl ToString, details: Vec<SheetLine>) -> Self {
        Self { line, emblem: None, tag: "", about: about.to_string(), details }
    }
}

/// The odds are against `opponent`. `skills` are those that it can use.
pub(super) fn rows(
    combatant: &Combatant,
    opponent: &Combatant,
    skills: &[&Skill],
) -> Vec<SheetRow> {
    use Attribute::{ElementAssist, ElementResist, TypeAttack, TypeAvoid, TypeResist};
    let attributes = |pick: fn(Attribute) -> bool| {
        Attribute::all().filter(|&one| pick(one)).map(|one| attribute_row(one, combatant)).collect()
    };
    let against = format!("Against {}", opponent.unit.name);
    let sections: [(&str, Vec<SheetRow>); _] = [
        ("Statuses and buffs", effect_rows(combatant)),
        ("Stats", attributes(|one| matches!(one, Attribute::Stat(stat) if stat <= Stat::Jump))),
        (&against, odds_rows(combatant, opponent)),
        ("Gear and abilities", outfit_rows(combatant)),
        ("Skills", skills.iter().map(|skill| skill_row(skill, combatant)).collect()),
        ("Bonuses", attributes(|one| matches!(one, Attribute::Stat(stat) if stat > Stat::Jump))),
        ("Elements", attributes(|one| matches!(one, ElementAssist(_) | ElementResist(_)))),
        (
            "Attack types",
            attributes(|one| matches!(one, TypeAttack(_) | TypeResist(_) | TypeAvoid(_))),
        ),
        ("Status resistances", attributes(|one| matches!(one, Attribute::StatusResist(_)))),
        ("Status assists", attributes(|one| matches!(one, Attribute::StatusAssist(_)))),
    ];
    let mut rows = Vec::new();
    for (name, section) in sections.into_iter().filter(|(_, section)| !section.is_empty()) {
        rows.push(SheetRow::new(SheetLine::pair(name, "", LineTone::Heading), "", Vec::new()));
        rows.extend(section);
    }
    rows
}

/// One line for each item, with no value beside it.
fn listed<T: ToString>(items: impl IntoIterator<Item = T>) -> Vec<SheetLine> {
    items.into_iter().map(|item| SheetLine::plain(item, "")).collect()
}

fn attribute_row(attribute: Attribute, combatant: &Combatant) -> SheetRow {
    let breakdown = combatant.breakdown(attribute);
    let tone = match breakdown
        .after(AttributeLayer::Fixed)
        .cmp(&breakdown.after(AttributeLayer::BaseScale))
    {
        std::cmp::Ordering::Greater => LineTone::Raised,
        std::cmp::Ordering::Less => LineTone::Lowered,
        _ if breakdown.value() == 0 => LineTone::Faint,
        _ => LineTone::Plain,
    };
    let tag = match breakdown.terms.iter().any(|term| term.standing == Standing::Pending) {
        true => "pending",
        false if attribute.is_tactics_only() => "tactics only",
        false => "",
    };
    let line = SheetLine::pair(attribute.label(), attribute.show(breakdown.value().into()), tone);
    SheetRow {
        tag,
        ..SheetRow::new(line, attribute.meaning(), breakdown::lines(&breakdown, combatant))
    }
}

fn time_left(timer: Timer) -> String {
    let Lasts::For(count, timing) = timer.lasts else { return "for good".to_owned() };
    let noun = match timing {
        Timing::ActionStart => "turn start",
        Timing::TurnEnd => "turn",
        Timing::SkillEnd => "skill",
        Timing::AttackEnd => "attack",
        Timing::DamageEnd => "wound",
        Timing::GutsEnd => "fatal hit",
        Timing::Movement => "move",
        Timing::Clock => "clock tick",
    };
    crate::app::ui::plural(count, noun)
}

fn effect_rows(combatant: &Combatant) -> Vec<SheetRow> {
    let statuses = combatant.conditions().iter().map(|condition| {
        let applies =
            combatant.strongest(condition.status).is_some_and(|best| std::ptr::eq(best, condition));
        let strength = condition.strength;
        let [first, second] = match condition.status {
            Status::Blind => ["Hit Rate", "Avoid Rate"],
            Status::Berserk => ["Percent added to attack", "Percent added to defence"],
            Status::Paralyzed => ["Percent of turns", ""],
            Status::Slow => ["MOVE becomes", ""],
            Status::Quicken | Status::Delay => ["Halves of the gain in CT", ""],
            Status::AutoAp => ["Percent of AP", ""],
            _ => ["Percent of HP", "Percent of AP"],
        };
        let figures =
            [(first, strength.value), (second, strength.secondary), ("At least", strength.fixed)];
        let figures = figures
            .into_iter()
            .filter(|(_, value)| *value != 0)
            .map(|(name, value)| SheetLine::plain(name, value));
        let disabled =
            condition.rule.disables.iter().map(|faculty| SheetLine::plain("Disables", faculty));
        let (tag, tone) =
            if applies { ("", LineTone::Plain) } else { ("outclassed", LineTone::Faint) };
        let line = SheetLine::pair(&condition.rule.name, time_left(condition.timer), tone);
        let row = SheetRow::new(line, &condition.rule.text, figures.chain(disabled).collect());
        SheetRow { emblem: Some(condition.status.into()), tag, ..row }
    });
    let buffs = combatant.buffs().iter().map(|buff| {
        let (emblem, about) =
            if buff.is_debuff { ("debuff", "A debuff.") } else { ("buff", "A buff.") };
        let (tag, tone, when) = if buff.is_pending {
            ("pending", LineTone::Pending, " It starts with the next turn.")
        } else {
            ("", LineTone::Plain, "")
        };
        let line = SheetLine::pair(&buff.name, time_left(buff.timer), tone);
        let row = SheetRow::new(
            line,
            format!("{about}{when}"),
            listed(buff.changes.iter().map(Change::label)),
        );
        SheetRow { emblem: Some(emblem), tag, ..row }
    });
    statuses.chain(buffs).collect()
}

fn odds_rows(combatant: &Combatant, opponent: &Combatant) -> Vec<SheetRow> {
    let (plain, facts) = (Damage { power: 100, ..Damage::default() }, Facts::default());
    let (attack, defence) = (
        Forecast::of(combatant, opponent, &plain, &facts),
        Forecast::of(opponent, combatant, &plain, &facts),
    );
    let percent = |chance: Chance| format!("{}%", Decimal::from_hundredths(chance.in_hundredths()));
    let steps = attack.least.named(false).into_iter().zip(attack.most.named(false));
    let range = |least: i64, most: i64| {
        if least == most { least.to_string() } else { format!("{least} to {most}") }
    };
    let steps = steps.map(|((name, _, least), (.., most))| {
        SheetLine::plain(name.replace('_', " "), range(least, most))
    });
    let damage = SheetLine::plain("A plain hit", range(attack.least.damage, attack.most.damage));
    let read = |who: &Combatant, stat: Stat| {
        let attribute = Attribute::from(stat);
        SheetLine::plain(
            format!("{}'s {}", who.unit.name, attribute.label()),
            attribute.show(who.get(stat).into()),
        )
    };

    let tiers = Tier::iter().zip(attack.tier_odds).skip(1).map(|(tier, odds)| {
        let own = |stat| read(combatant, stat);
        let sources = match tier {
            Tier::Magical => vec![own(Stat::MagicalChance)],
            Tier::Lucky => vec![own(Stat::LuckyChance), own(Stat::Luck)],
            Tier::Perfect => vec![own(Stat::PerfectChance)],
            _ => vec![own(Stat::Crit), own(Stat::CriticalRate), read(opponent, Stat::Luck)],
        };
        let about = format!(
            "How often a hit that lands is {tier}, for {}% damage.",
            tier.percent(combatant)
        );
        SheetRow::new(SheetLine::plain(format!("{tier} chance"), percent(odds)), about, sources)
    });
    let sources = vec![
        read(combatant, Stat::Agi),
        read(combatant, Stat::AvoidRate),
        read(opponent, Stat::Dex),
        read(opponent, Stat::HitRate),
    ];
    let evasion = SheetRow::new(
        SheetLine::plain("Evasion", format!("{}%", 100 - defence.hit_percent)),
        "The chance to dodge a plain attack from the front.",
        sources,
    );
    let damage =
        SheetRow::new(damage, "Power 100, with no type or element of its own.", steps.collect());
    [damage].into_iter().chain(tiers).chain([SheetRow { tag: "tactics only", ..evasion }]).collect()
}

fn gear_row(gear: &Gear, content: &Content) -> SheetRow {
    let weapon = gear.weapon.map(|weapon| {
        SheetLine::plain(
            format!("Attacks with {}", Attribute::from(Stat::from(weapon.stat)).label()),
            format!("{} tenths", weapon.power),
        )
    });
    let sets = gear.sets.iter().map(|(attribute, value)| {
        SheetLine::plain(attribute.label(), attribute.show(attribute.held(*value).into()))
    });
    let on_hit =
        listed(gear.on_hit.iter().map(|effect| format!("On hit: {}", effect.label(content))));
    SheetRow::new(
        SheetLine::plain(&gear.name, if weapon.is_some() { "weapon" } else { "gear" }),
        "Of all gear worn, only the highest add to each attribute counts.",
        weapon
            .into_iter()
            .chain(sets)
            .chain(listed(gear.changes.iter().map(Change::label)))
            .chain(on_hit)
            .collect(),
    )
}

fn outfit_rows(combatant: &Combatant) -> Vec<SheetRow> {
    let content = combatant.content();
    let passive_row = |id, kind: &str, about: &str| {
        let passive = &content.passives[id];
        let statuses = passive
            .statuses
            .iter()
            .map(|status| SheetLine::plain(&content.statuses[&status.id()].name, "for good"));
        SheetRow::new(
            SheetLine::plain(&passive.name, kind),
            format!("{} {about}", passive.text(content)),
            listed(passive.changes.iter().map(Change::label)).into_iter().chain(statuses).collect(),
        )
    };
    let passives =
        combatant.loadout.abilities(&combatant.unit, content).into_iter().filter_map(|ability| {
            match ability {
                Ability::Passive(id) => {
                    Some(passive_row(id, "passive", "It lasts the whole fight."))
                }
                Ability::Skill(_) => None,
            }
        });
    let leader = combatant
        .loadout
        .leader_skill(&combatant.unit)
        .map(|id| passive_row(id, "leader skill", "A leader gives it to the whole side."));
    let talismans = combatant.loadout.talismans.iter().map(|id| {
        let talisman = &content.talismans[id];
        let line = SheetLine::plain(&talisman.name, "talisman");
        SheetRow::new(line, &talisman.text, listed(talisman.changes.iter().map(Change::label)))
    });
    let bond = combatant.loadout.bond_in(content).map(|(bond, rank)| {
        let line = SheetLine::plain(&bond.ability, &bond.name);
        SheetRow::new(line, &rank.text, listed(rank.changes.iter().map(Change::label)))
    });
    let gear = combatant.loadout.gear.iter().map(|id| gear_row(&content.gear[id], content));
    gear.chain(talismans).chain(bond).chain(passives).chain(leader).collect()
}

fn skill_row(skill: &Skill, combatant: &Combatant) -> SheetRow {
    let (cost, content) = (combatant.cost_of(skill), combatant.content());
    let costs = [(cost.hp, "HP"), (cost.ap, "AP"), (cost.sp, "SP")]
        .into_iter()
        .filter(|(amount, _)| *amount > 0);
    let costs = costs
        .map(|(amount, pool)| format!("{amount} {pool}"))
        .chain(combatant.uses_left(skill).map(|left| format!("{left} left")));
    let own = listed(
        skill.self_effects.iter().map(|effect| format!("On itself: {}", effect.label(content))),
    );
    let tone = if combatant.refusal(skill).is_some() { LineTone::Faint } else { LineTone::Plain };
    let line = SheetLine::pair(&skill.name, costs.collect::<Vec<_>>().join(", "), tone);
    let about = match &*skill.text {
        "" if skill.normal => "A normal attack.",
        "" => "A skill.",
        text => text,
    };
    SheetRow::new(
        line,
        about,
        [listed(skill.effects.iter().map(|effect| effect.label(content))), own].concat(),
    )
}
