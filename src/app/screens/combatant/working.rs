//! The working behind one attribute, in words: each layer, each source, and the running value.

use super::sheet::{Line, Tone};
use crate::combat::{Breakdown, Combatant, Layer, Source, Standing, Term};

fn layer_name(layer: Layer) -> &'static str {
    match layer {
        Layer::Base => "Base",
        Layer::JobScale => "Job scale",
        Layer::BaseAdd => "Base adds",
        Layer::BaseScale => "Base scales",
        Layer::BuffAdd => "Buff adds",
        Layer::BuffScale => "Buff scales",
        Layer::Fixed => "Replaced by",
    }
}

pub(super) fn source_name(source: &Source, combatant: &Combatant) -> String {
    let content = combatant.content();
    match source {
        Source::Own => format!("Level {}", combatant.loadout.level),
        Source::Element => "Own element".to_owned(),
        Source::LimitBreak => "Limit break".to_owned(),
        Source::Job(id) => content.jobs[id].name.clone(),
        Source::JobLevel(level) => format!("Job level {level}"),
        Source::Skin(id) => content.skins[id].name.clone(),
        Source::Gear(id) => content.gear[id].name.clone(),
        Source::Talisman(id) => content.talismans[id].name.clone(),
        Source::Bond(id) => content.bonds[id].ability.clone(),
        Source::Upgrade(id) => content.upgrades[id].name.clone(),
        Source::Passive(id) => content.passives[id].name.clone(),
        Source::Leader(id) => format!("Leader: {}", content.passives[id].name),
        Source::Phase => "This phase".to_owned(),
        Source::Buff(name) => name.to_string(),
        Source::Status(status) => content.statuses[&status.id()].name.clone(),
        Source::Hardening => "Earlier statuses".to_owned(),
        Source::Override => "Override".to_owned(),
    }
}

fn term_line(term: &Term, breakdown: &Breakdown, combatant: &Combatant) -> Line {
    let shown = breakdown.attribute.show(term.amount.into());
    let amount = match term.layer {
        layer if layer.is_scale() => format!("{:+}%", term.amount),
        Layer::Base | Layer::Fixed => shown,
        _ => format!("{}{shown}", if term.amount < 0 { "" } else { "+" }),
    };
    let (remark, tone) = match term.standing {
        Standing::Counts => ("", Tone::Plain),
        Standing::Outclassed => (" (outclassed)", Tone::Faint),
        Standing::Pending => (" (pending)", Tone::Pending),
    };
    Line::pair(format!("  {}{remark}", source_name(&term.source, combatant)), amount, tone)
}

pub(super) fn lines(breakdown: &Breakdown, combatant: &Combatant) -> Vec<Line> {
    let show = |value| breakdown.attribute.show(value);
    let mut lines = Vec::new();
    for terms in breakdown.terms.chunk_by(|a, b| a.layer == b.layer) {
        let layer = terms[0].layer;
        lines.push(Line::pair(
            layer_name(layer),
            format!("= {}", show(breakdown.after(layer))),
            Tone::Heading,
        ));
        lines.extend(terms.iter().map(|term| term_line(term, breakdown, combatant)));
    }
    let value = i64::from(breakdown.value());
    if breakdown.terms.is_empty() {
        lines.push(Line::pair("Nothing bears on it", "", Tone::Faint));
    } else if value != breakdown.after(Layer::Fixed) {
        lines.push(Line::pair("Held to its limit", format!("= {}", show(value)), Tone::Heading));
    }
    lines
}
