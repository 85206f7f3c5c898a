//! Reads the rules that a replay carries, and brings those of an older release up to date.
//!
//! Invariant: this is the only place that knows of older rules. It fills in whatever content makes
//! today's code play as that release did.

#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::reader::Dialect;
use super::table::Origin;
use super::{
    Content, Decimal, Document, Findings, Mistake, Problems, STANDARD_TUNING, SourceFile, Stat,
    builtin_text,
};

/// Goes up whenever the same content and inputs would give another fight. Each step up needs its
/// part in [`Document::migrate`].
pub const RULES_VERSION: u32 = 2;
const STATUSES: &str = "assets/statuses.ron";

impl Content {
    /// What a replay of `rules_version` carries: one document, of which only the rules are kept.
    pub(crate) fn carried(text: &str, rules_version: u32) -> Result<Self, Problems> {
        let (mut content, mut findings) = (Self::default(), Findings::default());
        let file = Arc::new(SourceFile::new("content.ron", text));
        if let Some((mut document, doubts)) =
            Document::parse(&file, Dialect::CARRIED, &mut findings)
        {
            document.migrate(rules_version);
            document.add_later_statuses();
            let origin = Origin { file: Arc::clone(&file), layer: 0, doubts };
            content.absorb(document, &Arc::new(origin), &mut findings);
        }
        content.take_presentation_from(&Self::default());
        if let (true, Err(unknown)) = (findings.is_empty(), content.tunings.find(STANDARD_TUNING)) {
            findings.mistake(&file, Mistake::new(0..0, unknown.0.message, "the rules need it"));
        }
        content.check_rules(&mut findings);
        findings.finish().map(|()| content)
    }

    /// The rules of battles as the first release had them, under the mod that is installed. A battle
    /// that it suspended holds only commands, which need these to give the same board.
    pub(crate) fn as_first_released(&self) -> Result<Self, Problems> {
        // They are migrated later, together with the mod's.
        let released = Self::carried(include_str!("first-release-battles.ron"), RULES_VERSION)?;
        let (content, mut findings) =
            (self.with_builtin_rules_from(&released), Findings::default());
        content.check_rules(&mut findings);
        findings.finish().map(|()| content)
    }
}

impl Document {
    /// Nothing in older rules can give a status that was added since, so today's entry for it
    /// changes no fight. It also keeps the digest equal to today's.
    fn add_later_statuses(&mut self) {
        let text = builtin_text(STATUSES).expect("the game has its statuses");
        let file = Arc::new(SourceFile::new(STATUSES, text));
        let ours = Self::parse(&file, Dialect::FILE, &mut Findings::default());
        let mut later = ours.expect("a test reads the game's own files").0.statuses;
        later.retain(|rule| self.statuses.iter().all(|carried| carried.id != rule.id));
        self.statuses.append(&mut later);
    }

    fn migrate(&mut self, rules_version: u32) {
        if rules_version < 2 {
            self.tunings.iter_mut().for_each(|tuning| tuning.some_ties_lose = true);
            // It was 0 unless given. Each unit that lacks it is changed, and not the tuning's
            // default, so that rules in which every unit has it keep their digest.
            let critical_damage = Stat::CriticalDamage.into();
            for unit in self.units.iter_mut().filter(|unit| !unit.has(critical_damage)) {
                unit.attributes.insert(critical_damage, Decimal::whole(0));
            }
        }
    }
}
