//! All that there is to know about one combatant, as rows of words.
//!
//! Invariant: every attribute has a row, and each figure is read from the engine, never worked out here.

use strum::IntoEnumIterator;

use super::working;
use crate::base::Chance;
use crate::combat::{Combatant, Facts, Forecast, Layer, Standing, Tier, Timer};
use crate::content::{
    Ability, Attribute, Damage, Decimal, Gear, Lasts, Skill, Stat, Status, Timing,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tone {
    Heading,
    Plain,
    Faint,
    Raised,
    Lowered,
    Pending,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Line {
    pub name: String,
    pub value: String,
    pub tone: Tone,
}

impl Line {
    pub fn pair(name: impl ToString, value: impl ToString, tone: Tone) -> Self {
        Self { name: name.to_string(), value: value.to_string(), tone }
    }

    fn plain(name: impl ToString, value: impl ToString) -> Self {
        Self::pair(name, value, Tone::Plain)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Row {
    pub line: Line,
    pub emblem: Option<&'static str>,
    /// A few words beside the value: `tactics only`, `pending`.
    pub tag: &'static str,
    pub about: String,
    pub details: Vec<Line>,
}

impl Row {
    pub fn closed(name: &str) -> Self {
        let about = format!("Beat {name} once, and this page opens: here, and in the bestiary.");
        Self::new(Line::pair("Not yet beaten", "", Tone::Faint), about, Vec::new())
    }

    fn new(line: Line, about: impl ToString, details: Vec<Line>) -> Self {
        Self { line, emblem: None, tag: "", about: about.to_string(), details }
    }
}

/// The odds are against `opponent`. `skills` are those that it can use.
pub(super) fn rows(it: &Combatant, opponent: &Combatant, skills: &[&Skill]) -> Vec<Row> {
    let attributes = |pick: fn(Attribute) -> bool| {
        Attribute::all().filter(|&one| pick(one)).map(|one| attribute_row(one, it)).collect()
    };
    let sections: [(String, Vec<Row>); _] = [
        ("Statuses and buffs".into(), effect_rows(it)),
        (
            "Stats".into(),
            attributes(|one| matches!(one, Attribute::Stat(stat) if stat <= Stat::Jump)),
        ),
        (format!("Against {}", opponent.unit.name), odds_rows(it, opponent)),
        ("Gear and abilities".into(), outfit_rows(it)),
        ("Skills".into(), skills.iter().map(|skill| skill_row(skill, it)).collect()),
        (
            "Bonuses".into(),
            attributes(|one| matches!(one, Attribute::Stat(stat) if stat > Stat::Jump)),
        ),
        (
            "Elements".into(),
            attributes(|one| {
                matches!(one, Attribute::ElementAssist(_) | Attribute::ElementResist(_))
            }),
        ),
        (
            "Attack types".into(),
            attributes(|one| {
                matches!(
                    one,
                    Attribute::TypeAttack(_) | Attribute::TypeResist(_) | Attribute::TypeAvoid(_)
                )
            }),
        ),
        ("Status resistances".into(), attributes(|one| matches!(one, Attribute::StatusResist(_)))),
        ("Status assists".into(), attributes(|one| matches!(one, Attribute::StatusAssist(_)))),
    ];
    let filled = sections.into_iter().filter(|(_, rows)| !rows.is_empty());
    filled
        .flat_map(|(name, rows)| {
            [Row::new(Line::pair(name, "", Tone::Heading), "", Vec::new())].into_iter().chain(rows)
        })
        .collect()
}

fn attribute_row(attribute: Attribute, it: &Combatant) -> Row {
    let breakdown = it.breakdown(attribute);
    let tone = match breakdown.after(Layer::Fixed).cmp(&breakdown.after(Layer::BaseScale)) {
        std::cmp::Ordering::Greater => Tone::Raised,
        std::cmp::Ordering::Less => Tone::Lowered,
        _ if breakdown.value() == 0 => Tone::Faint,
        _ => Tone::Plain,
    };
    let tag = match breakdown.terms.iter().any(|term| term.standing == Standing::Pending) {
        true => "pending",
        false if attribute.is_tactics_only() => "tactics only",
        false => "",
    };
    let line = Line::pair(attribute.label(), attribute.show(breakdown.value().into()), tone);
    Row { tag, ..Row::new(line, attribute.meaning(), working::lines(&breakdown, it)) }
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

fn effect_rows(it: &Combatant) -> Vec<Row> {
    let statuses = it.conditions().iter().map(|condition| {
        let applies =
            it.strongest(condition.status).is_some_and(|best| std::ptr::eq(best, condition));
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
            .map(|(name, value)| Line::plain(name, value));
        let disabled =
            condition.rule.disables.iter().map(|faculty| Line::plain("Disables", faculty));
        let line = Line::pair(
            &condition.rule.name,
            time_left(condition.timer),
            if applies { Tone::Plain } else { Tone::Faint },
        );
        let row = Row::new(line, &condition.rule.text, figures.chain(disabled).collect());
        Row {
            emblem: Some(condition.status.into()),
            tag: if applies { "" } else { "outclassed" },
            ..row
        }
    });
    let buffs = it.buffs().iter().map(|buff| {
        let (emblem, about) =
            if buff.is_debuff { ("debuff", "A debuff.") } else { ("buff", "A buff.") };
        let (tag, tone, when) = if buff.is_pending {
            ("pending", Tone::Pending, " It starts with the next turn.")
        } else {
            ("", Tone::Plain, "")
        };
        let changes = buff.changes.iter().map(|change| Line::plain(change, "")).collect();
        Row {
            emblem: Some(emblem),
            tag,
            ..Row::new(
                Line::pair(&buff.name, time_left(buff.timer), tone),
                format!("{about}{when}"),
                changes,
            )
        }
    });
    statuses.chain(buffs).collect()
}

fn odds_rows(it: &Combatant, opponent: &Combatant) -> Vec<Row> {
    let (plain, facts) = (Damage { power: 100, ..Damage::default() }, Facts::default());
    let (attack, defence) =
        (Forecast::of(it, opponent, &plain, &facts), Forecast::of(opponent, it, &plain, &facts));
    let percent = |chance: Chance| format!("{}%", Decimal::from_hundredths(chance.in_hundredths()));
    let steps = attack.least.named(false).into_iter().zip(attack.most.named(false));
    let range = |least: i64, most: i64| {
        if least == most { least.to_string() } else { format!("{least} to {most}") }
    };
    let steps = steps.map(|((name, _, least), (.., most))| {
        Line::plain(name.replace('_', " "), range(least, most))
    });
    let damage = Line::plain("A plain hit", range(attack.least.damage, attack.most.damage));
    let read = |who: &Combatant, stat: Stat| {
        let attribute = Attribute::from(stat);
        Line::plain(
            format!("{}'s {}", who.unit.name, attribute.label()),
            attribute.show(who.get(stat).into()),
        )
    };

    let tiers = Tier::iter().zip(attack.tier_odds).skip(1).map(|(tier, odds)| {
        let sources = match tier {
            Tier::Magical => vec![read(it, Stat::MagicalChance)],
            Tier::Lucky => vec![read(it, Stat::LuckyChance), read(it, Stat::Luck)],
            Tier::Perfect => vec![read(it, Stat::PerfectChance)],
            _ => {
                vec![read(it, Stat::Crit), read(it, Stat::CriticalRate), read(opponent, Stat::Luck)]
            }
        };
        let about =
            format!("How often a hit that lands is {tier}, for {}% damage.", tier.percent(it));
        Row::new(Line::plain(format!("{tier} chance"), percent(odds)), about, sources)
    });
    let sources = vec![
        read(it, Stat::Agi),
        read(it, Stat::AvoidRate),
        read(opponent, Stat::Dex),
        read(opponent, Stat::HitRate),
    ];
    let evasion = Row::new(
        Line::plain("Evasion", format!("{}%", 100 - defence.hit_percent)),
        "The chance to dodge a plain attack from the front.",
        sources,
    );
    let damage =
        Row::new(damage, "Power 100, with no type or element of its own.", steps.collect());
    [damage].into_iter().chain(tiers).chain([Row { tag: "tactics only", ..evasion }]).collect()
}

fn gear_row(gear: &Gear) -> Row {
    let weapon = gear.weapon.map(|it| {
        Line::plain(
            format!("Attacks with {}", Attribute::from(Stat::from(it.stat)).label()),
            format!("{} tenths", it.power),
        )
    });
    let sets = gear.sets.iter().map(|(attribute, value)| {
        Line::plain(attribute.label(), attribute.show(attribute.held(*value).into()))
    });
    let changes = gear.changes.iter().map(|change| Line::plain(change, ""));
    let on_hit = gear.on_hit.iter().map(|effect| Line::plain(format!("On hit: {effect}"), ""));
    let line =
        Line::pair(&gear.name, if weapon.is_some() { "weapon" } else { "gear" }, Tone::Plain);
    Row::new(
        line,
        "Of all gear worn, only the highest add to each attribute counts.",
        weapon.into_iter().chain(sets).chain(changes).chain(on_hit).collect(),
    )
}

fn outfit_rows(it: &Combatant) -> Vec<Row> {
    let content = it.content();
    let passive_row = |id, kind: &str, about: &str| {
        let passive = &content.passives[id];
        let changes = passive.changes.iter().map(|change| Line::plain(change, ""));
        let statuses = passive
            .statuses
            .iter()
            .map(|status| Line::plain(&content.statuses[&status.id()].name, "for good"));
        Row::new(
            Line::plain(&passive.name, kind),
            format!("{about} It works on {}.", passive.only),
            changes.chain(statuses).collect(),
        )
    };
    let passives =
        it.loadout.abilities(&it.unit, content).into_iter().filter_map(|ability| match ability {
            Ability::Passive(id) => Some(passive_row(id, "passive", "It lasts the whole fight.")),
            Ability::Skill(_) => None,
        });
    let leader = it
        .loadout
        .leader_skill(&it.unit)
        .map(|id| passive_row(id, "leader skill", "A leader gives it to the whole side."));
    let talismans = it.loadout.talismans.iter().map(|id| {
        let talisman = &content.talismans[id];
        let changes = talisman.changes.iter().map(|change| Line::plain(change, ""));
        Row::new(Line::plain(&talisman.name, "talisman"), &talisman.text, changes.collect())
    });
    let bond = it.loadout.bond_in(content).map(|(bond, rank)| {
        let changes = rank.changes.iter().map(|change| Line::plain(change, ""));
        Row::new(Line::plain(&bond.ability, &bond.name), &rank.text, changes.collect())
    });
    it.loadout
        .gear
        .iter()
        .map(|id| gear_row(&content.gear[id]))
        .chain(talismans)
        .chain(bond)
        .chain(passives)
        .chain(leader)
        .collect()
}

fn skill_row(skill: &Skill, it: &Combatant) -> Row {
    let cost = it.cost_of(skill);
    let costs = [(cost.hp, "HP"), (cost.ap, "AP"), (cost.sp, "SP")]
        .into_iter()
        .filter(|(amount, _)| *amount > 0);
    let costs = costs
        .map(|(amount, pool)| format!("{amount} {pool}"))
        .chain(it.uses_left(skill).map(|left| format!("{left} left")));
    let effects = skill.effects.iter().map(|effect| Line::plain(effect, ""));
    let own =
        skill.self_effects.iter().map(|effect| Line::plain(format!("On itself: {effect}"), ""));
    let tone = if it.refusal(skill).is_some() { Tone::Faint } else { Tone::Plain };
    let line = Line::pair(&skill.name, costs.collect::<Vec<_>>().join(", "), tone);
    Row::new(
        line,
        match &*skill.text {
            "" if skill.normal => "A normal attack.",
            "" => "A skill.",
            text => text,
        },
        effects.chain(own).collect(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::action::{Fight, Setup};
    use crate::content::Content;

    fn nadira(change: impl FnOnce(&mut Combatant)) -> Vec<Row> {
        let content = Content::shipped();
        let mut scene =
            Fight::new(&content, Setup::new(&content, "tannur", 1).unwrap()).unwrap().scene();
        change(&mut scene.hero.fighter.combatant);
        rows(&scene.hero.fighter.combatant, &scene.boss.fighter.combatant, &[])
    }

    fn working_of(rows: &[Row], name: &str) -> Vec<String> {
        let row = rows.iter().find(|row| row.line.name == name).unwrap();
        let lines = [&row.line].into_iter().chain(&row.details);
        lines
            .map(|line| format!("{} {}", line.name, line.value))
            .chain([row.tag.to_owned()])
            .collect()
    }

    #[test]
    fn no_attribute_is_hidden_or_unexplained() {
        let rows = nadira(|_| {});
        for attribute in Attribute::all() {
            let own: Vec<_> =
                rows.iter().filter(|row| row.line.name == attribute.label()).collect();
            assert!(own.len() == 1 && !own[0].about.is_empty(), "{attribute}");
        }
        assert_eq!(working_of(&rows, "DEX").last().unwrap(), "tactics only");
    }

    #[test]
    fn a_value_shows_each_layer_and_source_and_what_is_pending() {
        let skill = crate::content::written(
            r#"(id: "s", name: "Focus", self_effects: [Buff(changes: [Add("patk", 9)], lasts: Eternal, starts_next_turn: true)])"#,
        );
        let rows = nadira(|hero| hero.affect_self(&skill, None, &mut || Chance::NEVER));
        let expected = [
            "PATK 76",
            "Base = 60",
            "  Level 12 60",
            "Job scale = 66",
            "  Wind Dancer +10%",
            "Base adds = 73",
            "  Job level 2 +2",
            "  Crescent Scimitar +5",
            "Buff adds = 73",
            "  Focus (pending) +9",
            "Buff scales = 76",
            "  Leader: West Wind +5%",
            "pending",
        ];
        assert_eq!(working_of(&rows, "PATK"), expected);
    }
}
