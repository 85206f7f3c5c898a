//! How one attribute is calculated, in words: each layer, each source, and the running value.

use super::sheet::{LineTone, SheetLine};
use crate::combat::{AttributeLayer, Breakdown, Combatant, Standing, Term, TermSource};
use crate::language::Message;

fn layer_name(layer: AttributeLayer) -> Message {
    match layer {
        AttributeLayer::Base => msg!("sheet-layer-base"),
        AttributeLayer::JobScale => msg!("sheet-layer-job-scale"),
        AttributeLayer::BaseAdd => msg!("sheet-layer-base-adds"),
        AttributeLayer::BaseScale => msg!("sheet-layer-base-scales"),
        AttributeLayer::BuffAdd => msg!("sheet-layer-buff-adds"),
        AttributeLayer::BuffScale => msg!("sheet-layer-buff-scales"),
        AttributeLayer::Fixed => msg!("sheet-layer-fixed"),
    }
}

fn source_name(source: &TermSource, combatant: &Combatant) -> Message {
    let content = combatant.content();
    match source {
        TermSource::Own => msg!("sheet-from-level", level = combatant.loadout.level),
        TermSource::Element => msg!("sheet-from-element"),
        TermSource::LimitBreak => msg!("sheet-from-limit-break"),
        TermSource::Job(id) => Message::content(&content.jobs[id].name),
        TermSource::JobLevel(level) => msg!("sheet-from-job-level", level = *level),
        TermSource::Skin(id) => Message::content(&content.skins[id].name),
        TermSource::Gear(id) => Message::content(&content.gear[id].name),
        TermSource::Talisman(id) => Message::content(&content.talismans[id].name),
        TermSource::Bond(id) => Message::content(&content.bonds[id].ability),
        TermSource::Upgrade(id) => Message::content(&content.upgrades[id].name),
        TermSource::Passive(id) => Message::content(&content.passives[id].name),
        TermSource::Leader(id) => {
            msg!("sheet-from-leader", ability = Message::content(&content.passives[id].name))
        }
        TermSource::Phase => msg!("sheet-from-phase"),
        TermSource::Buff(name) => Message::content(name),
        TermSource::Status(status) => status.name(content),
        TermSource::Hardening => msg!("sheet-from-hardening"),
        TermSource::Override => msg!("sheet-from-override"),
    }
}

fn term_line(term: &Term, breakdown: &Breakdown, combatant: &Combatant) -> SheetLine {
    let (attribute, percent) = (breakdown.attribute, msg!("percent", percent = term.amount));
    let amount = match term.layer {
        layer if layer.is_scale() && term.amount < 0 => percent,
        layer if layer.is_scale() => msg!("amount-added", amount = percent),
        AttributeLayer::Base | AttributeLayer::Fixed => attribute.amount(term.amount.into()),
        _ => attribute.added(term.amount.into()),
    };
    let source = source_name(&term.source, combatant);
    let (name, tone) = match term.standing {
        Standing::Counts => (source, LineTone::Plain),
        Standing::Outclassed => (msg!("sheet-term-outclassed", source = source), LineTone::Faint),
        Standing::Pending => (msg!("sheet-term-pending", source = source), LineTone::Pending),
    };
    SheetLine { is_indented: true, ..SheetLine::pair(name, amount, tone) }
}

pub(super) fn lines(breakdown: &Breakdown, combatant: &Combatant) -> Vec<SheetLine> {
    let subtotal = |name, value| {
        let amount = msg!("sheet-subtotal", amount = breakdown.attribute.amount(value));
        SheetLine::pair(name, amount, LineTone::Heading)
    };
    let mut lines = Vec::new();
    for terms in breakdown.terms.chunk_by(|a, b| a.layer == b.layer) {
        let layer = terms[0].layer;
        lines.push(subtotal(layer_name(layer), breakdown.after(layer)));
        lines.extend(terms.iter().map(|term| term_line(term, breakdown, combatant)));
    }
    let value = i64::from(breakdown.value());
    if breakdown.terms.is_empty() {
        lines.push(SheetLine::pair(msg!("sheet-no-terms"), "", LineTone::Faint));
    } else if value != breakdown.after(AttributeLayer::Fixed) {
        lines.push(subtotal(msg!("sheet-held-to-limit"), value));
    }
    lines
}
