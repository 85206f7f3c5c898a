//! How one attribute is calculated, in words: each layer, each source, and the running value.

use super::sheet::{LineTone, SheetLine};
use crate::combat::{AttributeLayer, Breakdown, Combatant, Standing, Term, TermSource};

fn layer_name(layer: AttributeLayer) -> &'static str {
    match layer {
        AttributeLayer::Base => "Base",
        AttributeLayer::JobScale => "Job scale",
        AttributeLayer::BaseAdd => "Base adds",
        AttributeLayer::BaseScale => "Base scales",
        AttributeLayer::BuffAdd => "Buff adds",
        AttributeLayer::BuffScale => "Buff scales",
        AttributeLayer::Fixed => "Replaced by",
    }
}

pub(super) fn source_name(source: &TermSource, combatant: &Combatant) -> String {
    let content = combatant.content();
    match source {
        TermSource::Own => format!("Level {}", combatant.loadout.level),
        TermSource::Element => "Own element".to_owned(),
        TermSource::LimitBreak => "Limit break".to_owned(),
        TermSource::Job(id) => content.jobs[id].name.clone(),
        TermSource::JobLevel(level) => format!("Job level {level}"),
        TermSource::Skin(id) => content.skins[id].name.clone(),
        TermSource::Gear(id) => content.gear[id].name.clone(),
        TermSource::Talisman(id) => content.talismans[id].name.clone(),
        TermSource::Bond(id) => content.bonds[id].ability.clone(),
        TermSource::Upgrade(id) => content.upgrades[id].name.clone(),
        TermSource::Passive(id) => content.passives[id].name.clone(),
        TermSource::Leader(id) => format!("Leader: {}", content.passives[id].name),
        TermSource::Phase => "This phase".to_owned(),
        TermSource::Buff(name) => name.to_string(),
        TermSource::Status(status) => content.statuses[&status.id()].name.clone(),
        TermSource::Hardening => "Earlier statuses".to_owned(),
        TermSource::Override => "Override".to_owned(),
    }
}

fn term_line(term: &Term, breakdown: &Breakdown, combatant: &Combatant) -> SheetLine {
    let shown = breakdown.attribute.show(term.amount.into());
    let amount = match term.layer {
        layer if layer.is_scale() => format!("{:+}%", term.amount),
        AttributeLayer::Base | AttributeLayer::Fixed => shown,
        _ => format!("{}{shown}", if term.amount < 0 { "" } else { "+" }),
    };
    let (remark, tone) = match term.standing {
        Standing::Counts => ("", LineTone::Plain),
        Standing::Outclassed => (" (outclassed)", LineTone::Faint),
        Standing::Pending => (" (pending)", LineTone::Pending),
    };
    SheetLine::pair(format!("  {}{remark}", source_name(&term.source, combatant)), amount, tone)
}

pub(super) fn lines(breakdown: &Breakdown, combatant: &Combatant) -> Vec<SheetLine> {
    let subtotal = |name: &str, value| {
        SheetLine::pair(name, format!("= {}", breakdown.attribute.show(value)), LineTone::Heading)
    };
    let mut lines = Vec::new();
    for terms in breakdown.terms.chunk_by(|a, b| a.layer == b.layer) {
        let layer = terms[0].layer;
        lines.push(subtotal(layer_name(layer), breakdown.after(layer)));
        lines.extend(terms.iter().map(|term| term_line(term, breakdown, combatant)));
    }
    let value = i64::from(breakdown.value());
    if breakdown.terms.is_empty() {
        lines.push(SheetLine::pair("Nothing bears on it", "", LineTone::Faint));
    } else if value != breakdown.after(AttributeLayer::Fixed) {
        lines.push(subtotal("Held to its limit", value));
    }
    lines
}
