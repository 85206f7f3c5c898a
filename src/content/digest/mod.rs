//! A fingerprint of the rules in a document, which decides whether two runs can be compared.
//!
//! Invariant: it changes with all that a fight or a battle reads, and with nothing else. A new field
//! counts as a rule unless it is listed here, and a test fails until it has been filed as one or the
//! other.

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use super::Document;
use super::reader::{Child, Dialect, Node};
use crate::base::Checksum;

// Each path names the fields that lead to a value, through any lists, tuples and variants.

/// What is only shown or heard.
const PRESENTATION: &[&str] = &[
    "statuses.name",
    "statuses.text",
    "units.name",
    "units.title",
    "units.puppet",
    "jobs.name",
    "jobs.text",
    "skins.name",
    "skins.puppet",
    "passives.name",
    "gear.name",
    "gear.text",
    "gear.shows",
    "talismans.name",
    "talismans.text",
    "bonds.name",
    "bonds.title",
    "bonds.puppet",
    "bonds.ability",
    "bonds.ranks.text",
    "upgrades.name",
    "upgrades.text",
    "skills.name",
    "skills.text",
    "skills.action.clip",
    "skills.action.answer",
    "skills.action.cues.blow.look",
    "skills.grid.effect",
    "skills.grid.clip",
    "arenas.scenery",
    "arenas.pieces.tile",
    "arenas.pieces.kind.text",
    "arenas.pieces.kind.button",
    "stages.name",
    "stages.title",
    "fights.order",
    "fights.site",
    "fights.teaches_flash_guard",
    "terrains.name",
    "terrains.ground",
    "terrains.prop",
    "terrains.sheet",
    "battles.name",
    "battles.order",
    "battles.after",
    "battles.site",
    "battles.scenery",
    "battles.tips",
    "battles.timed_tips",
];

/// What only the camp and the checks read. It decides what a party may bring, but not how the party
/// that was brought then fares.
const OUTSIDE_PLAY: &[&str] = &[
    "version",
    "tunings.growth",
    "tunings.feel.least_warning",
    "tunings.feel.least_first_boss_warning",
    "tunings.tactics.coins_per_job_level",
    "items",
    "gear.slot",
    "gear.wearer",
    "gear.price",
    "gear.needs",
    "gear.level",
    "talismans.price",
    "upgrades.steps",
    "stages.leads_to",
    "battles.spare_starts",
];

/// It only ever turns a win into a defeat. A run that was won under it is won in just the same way
/// without it, so the records from before every tie was a win still stand.
const TIE_SWITCH: &str = "tunings.some_ties_lose";

const FIGHTS_ONLY: &[&str] = &[
    "tunings.feel",
    "tunings.guard",
    "tunings.action",
    "skills.action",
    "heroes.size",
    "heroes.crouch_height",
    "heroes.movement",
    "heroes.moves",
];

const STAGES_ONLY: &str = "foes.roams";

const BATTLES_ONLY: &[&str] =
    &["tunings.tactics", "skills.grid", "jobs.attack", "jobs.script", "units.special"];

/// For each item, such as a skill: a checksum of its list and its id, and one of its rules.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RulesDigest(BTreeMap<u64, u64>);

impl RulesDigest {
    /// Whether every item that both have is the same, as for two parties in one release's fight.
    pub fn agrees_with(&self, other: &Self) -> bool {
        self.0.iter().all(|(item, rules)| other.0.get(item).is_none_or(|theirs| theirs == rules))
    }
}

impl Document {
    /// The same for any two documents whose rules are the same, whatever their names, text and art.
    ///
    /// A win plays alike on any rules with its digest. A defeat may not, if it was a tie under
    /// `some_ties_lose`, so play a replay on the rules that it carries.
    pub fn rules_digest(&self) -> RulesDigest {
        let (text, mut items) = (self.to_ron(), BTreeMap::new());
        let root = syntax_tree(&text);
        for child in &root.children {
            let Some(list) = child.name().filter(|list| self.is_rule(list)) else { continue };
            for Child { value: item, .. } in &child.value.children {
                let (mut key, mut rules) = (Checksum::default(), Checksum::default());
                key.text(list).text(item.field("id").map_or("", |id| id.word));
                self.add_rules(item, list, &mut rules);
                items.insert(key.finish(), rules.finish());
            }
        }
        RulesDigest(items)
    }

    fn add_rules(&self, node: &Node<'_>, path: &str, checksum: &mut Checksum) {
        checksum.text(node.word);
        let mut children = Vec::from_iter(node.children.iter().map(|child| {
            let field = field_path(node, child, path);
            (field, child)
        }));
        // A field that is off or empty is as good as absent, so a release can add one. Nor does
        // the order in which a struct declares its fields matter.
        children.retain(|(field, child)| {
            field.as_ref().is_none_or(|field| self.is_rule(field) && !is_empty(&child.value))
        });
        children.sort_by(|(first, _), (second, _)| first.cmp(second));
        checksum.bits(children.len() as u64);
        for (field, child) in children {
            checksum.text(child.key.as_ref().map_or("", |key| key.word));
            self.add_rules(&child.value, field.as_deref().unwrap_or(path), checksum);
        }
    }

    fn is_rule(&self, path: &str) -> bool {
        let is_in_real_time = !(self.fights.is_empty() && self.stages.is_empty());
        let is_of_another_mode = (!is_in_real_time && FIGHTS_ONLY.contains(&path))
            || (self.stages.is_empty() && path == STAGES_ONLY)
            || (self.battles.is_empty() && BATTLES_ONLY.contains(&path));
        !(is_of_another_mode
            || PRESENTATION.contains(&path)
            || OUTSIDE_PLAY.contains(&path)
            || path == TIE_SWITCH)
    }
}

fn syntax_tree(written: &str) -> Node<'_> {
    Node::parse(written, Dialect::WRITTEN).expect("what a document writes can be read")
}

/// The path of `child`, if it is a field of `owner` and not an entry of a list, tuple or map.
fn field_path(owner: &Node<'_>, child: &Child<'_>, owner_path: &str) -> Option<String> {
    let name = child.name().filter(|_| owner.bracket == Some('('))?;
    Some(if owner_path.is_empty() { name.to_owned() } else { format!("{owner_path}.{name}") })
}

fn is_empty(value: &Node<'_>) -> bool {
    match value.bracket {
        None => matches!(value.word, "None" | "false"),
        Some(bracket) => bracket != '(' && value.children.is_empty(),
    }
}
