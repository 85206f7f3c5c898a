//! A bot partner's ways through a stage. Each takes about a second to work out, which would hold up
//! the player beside it, so they are worked out behind the loading bar and kept for a retry.

use std::sync::Arc;

use crate::action::FightRules;
use crate::bots::Guides;

#[derive(Default)]
pub struct GuideCache {
    /// Of the last fight that was asked for.
    rules: Option<Arc<FightRules>>,
    guides: Guides,
}

impl GuideCache {
    /// Returns whether that has given it work to do.
    pub fn ask_for(&mut self, rules: &Arc<FightRules>) -> bool {
        let last = self.rules.replace(Arc::clone(rules));
        let is_alike = |last: &Arc<FightRules>| {
            last.setup.fight == rules.setup.fight && Arc::ptr_eq(&last.content, &rules.content)
        };
        if !last.as_ref().is_some_and(is_alike) {
            self.guides = Guides::default();
        }
        !last.is_some_and(|last| Arc::ptr_eq(&last, rules)) && !self.is_ready()
    }

    pub fn is_ready(&self) -> bool {
        self.rules.as_ref().is_none_or(|rules| self.guides.are_all_there(rules))
    }

    /// Works out one hero's way, if any is lacking.
    pub fn work(&mut self) {
        self.rules.iter().for_each(|rules| self.guides.add_one(rules));
    }

    pub fn guides(&self) -> &Guides {
        &self.guides
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::action::{Fight, Setup};
    use crate::content::Content;

    #[test]
    fn a_stage_is_worked_out_once_for_all_its_retries_and_a_boss_needs_no_work() {
        let (content, mut cache) = (Content::shipped(), GuideCache::default());
        let rules = |id, seed| {
            let fight = Fight::new(&content, Setup::new(&content, id, seed).unwrap());
            Arc::clone(fight.unwrap().rules())
        };
        let first = rules("bakers-row", 1);
        assert!(cache.ask_for(&first) && !cache.ask_for(&first) && !cache.is_ready());
        first.setup.members().for_each(|_| cache.work());
        assert!(cache.is_ready() && !cache.ask_for(&rules("bakers-row", 2)));
        assert!(!cache.ask_for(&rules("tannur", 1)) && cache.is_ready());
        assert!(cache.ask_for(&first));
    }
}
