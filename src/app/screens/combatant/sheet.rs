//! All that there is to know about one combatant, as rows of words.
//!
//! Invariant: every attribute has a row, and each figure is read from the engine, never worked out here.

mod odds;
#[cfg(test)]
mod tests;

use super::breakdown;
use crate::combat::{AttributeLayer, Combatant, Standing, Timer};
use crate::content::{
    Ability, Attribute, Change, Content, Gear, Lasts, Skill, Stat, Status, Timing,
};
use crate::language::Message;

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
    pub name: Message,
    pub value: Message,
    pub tone: LineTone,
    pub is_indented: bool,
}

impl SheetLine {
    pub fn pair(name: Message, value: impl Into<Message>, tone: LineTone) -> Self {
        Self { name, value: value.into(), tone, is_indented: false }
    }

    fn plain(name: Message, value: impl Into<Message>) -> Self {
        Self::pair(name, value, LineTone::Plain)
    }
}

/// A word or two beside a row's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RowTag {
    Pending,
    Outclassed,
    TacticsOnly,
}

impl RowTag {
    pub fn label(self) -> Message {
        match self {
            Self::Pending => msg!("sheet-tag-pending"),
            Self::Outclassed => msg!("sheet-tag-outclassed"),
            Self::TacticsOnly => msg!("sheet-tag-tactics"),
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct SheetRow {
    pub line: SheetLine,
    pub emblem: Option<&'static str>,
    pub tag: Option<RowTag>,
    pub about: Message,
    pub details: Vec<SheetLine>,
}

impl SheetRow {
    pub fn closed(name: &str) -> Self {
        let about = msg!("sheet-unbeaten-about", name = Message::content(name));
        Self::new(SheetLine::pair(msg!("sheet-unbeaten"), "", LineTone::Faint), about, Vec::new())
    }

    fn new(line: SheetLine, about: impl Into<Message>, details: Vec<SheetLine>) -> Self {
        Self { line, emblem: None, tag: None, about: about.into(), details }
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
    let against = msg!("sheet-against", name = Message::content(&opponent.unit.name));
    let sections: [(Message, Vec<SheetRow>); _] = [
        (msg!("sheet-statuses"), effect_rows(combatant)),
        (
            msg!("sheet-stats"),
            attributes(|one| matches!(one, Attribute::Stat(stat) if stat <= Stat::Jump)),
        ),
        (against, odds::rows(combatant, opponent)),
        (msg!("sheet-outfit"), outfit_rows(combatant)),
        (msg!("sheet-skills"), skills.iter().map(|skill| skill_row(skill, combatant)).collect()),
        (
            msg!("sheet-bonuses"),
            attributes(|one| matches!(one, Attribute::Stat(stat) if stat > Stat::Jump)),
        ),
        (
            msg!("sheet-elements"),
            attributes(|one| matches!(one, ElementAssist(_) | ElementResist(_))),
        ),
        (
            msg!("sheet-attack-types"),
            attributes(|one| matches!(one, TypeAttack(_) | TypeResist(_) | TypeAvoid(_))),
        ),
        (msg!("sheet-resistances"), attributes(|one| matches!(one, Attribute::StatusResist(_)))),
        (msg!("sheet-assists"), attributes(|one| matches!(one, Attribute::StatusAssist(_)))),
    ];
    let mut rows = Vec::new();
    for (name, section) in sections.into_iter().filter(|(_, section)| !section.is_empty()) {
        rows.push(SheetRow::new(SheetLine::pair(name, "", LineTone::Heading), "", Vec::new()));
        rows.extend(section);
    }
    rows
}

/// One line for each item, with no value beside it.
fn listed(items: impl IntoIterator<Item = Message>) -> Vec<SheetLine> {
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
        true => Some(RowTag::Pending),
        false if attribute.is_tactics_only() => Some(RowTag::TacticsOnly),
        false => None,
    };
    let line = SheetLine::pair(attribute.label(), attribute.amount(breakdown.value().into()), tone);
    SheetRow {
        tag,
        ..SheetRow::new(line, attribute.meaning(), breakdown::lines(&breakdown, combatant))
    }
}

fn time_left(timer: Timer) -> Message {
    let Lasts::For(count, timing) = timer.lasts else { return msg!("sheet-for-good") };
    match timing {
        Timing::ActionStart => msg!("sheet-turn-starts-left", count = count),
        Timing::TurnEnd => msg!("sheet-turns-left", count = count),
        Timing::SkillEnd => msg!("sheet-skills-left", count = count),
        Timing::AttackEnd => msg!("sheet-attacks-left", count = count),
        Timing::DamageEnd => msg!("sheet-wounds-left", count = count),
        Timing::GutsEnd => msg!("sheet-fatal-hits-left", count = count),
        Timing::Movement => msg!("sheet-moves-left", count = count),
        Timing::Clock => msg!("sheet-clock-ticks-left", count = count),
    }
}

fn effect_rows(combatant: &Combatant) -> Vec<SheetRow> {
    let statuses = combatant.conditions().iter().map(|condition| {
        let applies =
            combatant.strongest(condition.status).is_some_and(|best| std::ptr::eq(best, condition));
        let strength = condition.strength;
        let [first, second] = match condition.status {
            Status::Blind => [Stat::HitRate.label(), Stat::AvoidRate.label()],
            Status::Berserk => [msg!("sheet-added-attack"), msg!("sheet-added-defence")],
            Status::Paralyzed => [msg!("sheet-share-of-turns"), "".into()],
            Status::Slow => [msg!("sheet-move-becomes"), "".into()],
            Status::Quicken | Status::Delay => [msg!("sheet-ct-halves"), "".into()],
            Status::AutoAp => [msg!("sheet-share-of-ap"), "".into()],
            _ => [msg!("sheet-share-of-hp"), msg!("sheet-share-of-ap")],
        };
        let figures = [
            (first, strength.value),
            (second, strength.secondary),
            (msg!("sheet-at-least"), strength.fixed),
        ];
        let figures = figures
            .into_iter()
            .filter(|(_, value)| *value != 0)
            .map(|(name, value)| SheetLine::plain(name, value));
        let disabled = condition
            .rule
            .disables
            .iter()
            .map(|faculty| SheetLine::plain(msg!("sheet-disables"), faculty.label()));
        let (tag, tone) = if applies {
            (None, LineTone::Plain)
        } else {
            (Some(RowTag::Outclassed), LineTone::Faint)
        };
        let line = SheetLine::pair(
            Message::content(&condition.rule.name),
            time_left(condition.timer),
            tone,
        );
        let row = SheetRow::new(
            line,
            Message::content(&condition.rule.text),
            figures.chain(disabled).collect(),
        );
        SheetRow { emblem: Some(condition.status.into()), tag, ..row }
    });
    let buffs = combatant.buffs().iter().map(|buff| {
        let (emblem, about) = if buff.is_debuff {
            ("debuff", msg!("sheet-debuff"))
        } else {
            ("buff", msg!("sheet-buff"))
        };
        let (tag, tone) = if buff.is_pending {
            (Some(RowTag::Pending), LineTone::Pending)
        } else {
            (None, LineTone::Plain)
        };
        let when = buff.is_pending.then(|| msg!("sheet-starts-next-turn"));
        let about = Message::sentences([about].into_iter().chain(when));
        let line = SheetLine::pair(Message::content(&buff.name), time_left(buff.timer), tone);
        let row = SheetRow::new(line, about, listed(buff.changes.iter().map(Change::label)));
        SheetRow { emblem: Some(emblem), tag, ..row }
    });
    statuses.chain(buffs).collect()
}

fn gear_row(gear: &Gear, content: &Content) -> SheetRow {
    let weapon = gear.weapon.map(|weapon| {
        SheetLine::plain(
            msg!("sheet-attacks-with", stat = Stat::from(weapon.stat).label()),
            msg!("sheet-tenths", count = weapon.power),
        )
    });
    let sets = gear.sets.iter().map(|(attribute, value)| {
        SheetLine::plain(attribute.label(), attribute.amount(attribute.held(*value).into()))
    });
    let on_hit = listed(
        gear.on_hit.iter().map(|effect| msg!("sheet-on-hit", effect = effect.label(content))),
    );
    SheetRow::new(
        SheetLine::plain(
            Message::content(&gear.name),
            if weapon.is_some() { msg!("sheet-weapon") } else { msg!("sheet-gear") },
        ),
        msg!("sheet-gear-about"),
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
    let passive_row = |id, kind: Message, about: Message| {
        let passive = &content.passives[id];
        let statuses = passive
            .statuses
            .iter()
            .map(|status| SheetLine::plain(status.name(content), msg!("sheet-for-good")));
        SheetRow::new(
            SheetLine::plain(Message::content(&passive.name), kind),
            Message::sentences([passive.text(content), about]),
            listed(passive.changes.iter().map(Change::label)).into_iter().chain(statuses).collect(),
        )
    };
    let passives =
        combatant.loadout.abilities(&combatant.unit, content).into_iter().filter_map(|ability| {
            match ability {
                Ability::Passive(id) => {
                    Some(passive_row(id, msg!("sheet-passive"), msg!("sheet-passive-about")))
                }
                Ability::Skill(_) => None,
            }
        });
    let leader = combatant
        .loadout
        .leader_skill(&combatant.unit)
        .map(|id| passive_row(id, msg!("sheet-leader-skill"), msg!("sheet-leader-skill-about")));
    let talismans = combatant.loadout.talismans.iter().map(|id| {
        let talisman = &content.talismans[id];
        let line = SheetLine::plain(Message::content(&talisman.name), msg!("sheet-talisman"));
        SheetRow::new(
            line,
            Message::content(&talisman.text),
            listed(talisman.changes.iter().map(Change::label)),
        )
    });
    let bond = combatant.loadout.bond_in(content).map(|(bond, rank)| {
        let line = SheetLine::plain(Message::content(&bond.ability), Message::content(&bond.name));
        SheetRow::new(
            line,
            Message::content(&rank.text),
            listed(rank.changes.iter().map(Change::label)),
        )
    });
    let gear = combatant.loadout.gear.iter().map(|id| gear_row(&content.gear[id], content));
    gear.chain(talismans).chain(bond).chain(passives).chain(leader).collect()
}

fn skill_row(skill: &Skill, combatant: &Combatant) -> SheetRow {
    let (cost, content) = (combatant.cost_of(skill), combatant.content());
    let left = combatant.uses_left(skill).map(|left| msg!("sheet-uses-left", count = left));
    let own = listed(
        skill
            .self_effects
            .iter()
            .map(|effect| msg!("sheet-on-itself", effect = effect.label(content))),
    );
    let tone = if combatant.refusal(skill).is_some() { LineTone::Faint } else { LineTone::Plain };
    let line = SheetLine::pair(
        Message::content(&skill.name),
        Message::list(cost.labels().chain(left)),
        tone,
    );
    let about = match &*skill.text {
        "" if skill.normal => msg!("sheet-normal-attack"),
        "" => msg!("sheet-skill"),
        text => Message::content(text),
    };
    SheetRow::new(
        line,
        about,
        [listed(skill.effects.iter().map(|effect| effect.label(content))), own].concat(),
    )
}
