//! Buying and wearing talismans.
//!
//! Invariant: a talisman is bought once, and is worn by at most one hero at a time.

use super::Save;
use crate::content::{Content, Id, TALISMAN_SLOTS, Talisman};

/// What choosing a talisman for a hero does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    TooDear,
    Buy,
    Wear,
    TakeOff,
}

impl Save {
    pub fn wearer(&self, talisman: &Id) -> Option<&Id> {
        self.worn.iter().find(|(_, worn)| worn.contains(talisman)).map(|(hero, _)| hero)
    }

    pub fn offer(&self, hero: &Id, talisman: &Talisman) -> Offer {
        match self.talismans.contains(&talisman.id) {
            true if self.wearer(&talisman.id) == Some(hero) => Offer::TakeOff,
            true => Offer::Wear,
            false if self.coins >= talisman.price => Offer::Buy,
            false => Offer::TooDear,
        }
    }

    /// Takes up the offer. One that is bought is put on.
    pub fn choose(&mut self, hero: &Id, talisman: &Talisman) {
        match self.offer(hero, talisman) {
            Offer::TooDear => return,
            Offer::Buy => {
                self.coins -= talisman.price;
                self.talismans.insert(talisman.id.clone());
            }
            Offer::Wear | Offer::TakeOff => {}
        }
        self.toggle(hero, &talisman.id);
    }

    /// Takes it off the hero, or puts it on her in place of the one that she has worn longest.
    pub fn toggle(&mut self, hero: &Id, talisman: &Id) {
        let was_hers = self.wearer(talisman) == Some(hero);
        self.worn.values_mut().for_each(|worn| worn.retain(|id| id != talisman));
        if !was_hers {
            let worn = self.worn.entry(hero.clone()).or_default();
            worn.push(talisman.clone());
            worn.drain(..worn.len().saturating_sub(TALISMAN_SLOTS));
        }
    }

    /// Those of a hero's that the content has.
    pub(super) fn worn_by(&self, hero: &Id, content: &Content) -> Vec<Id> {
        let known = self
            .worn
            .get(hero)
            .into_iter()
            .flatten()
            .filter(|id| content.talismans.get(id).is_some());
        let distinct: std::collections::BTreeSet<_> = known.collect();
        distinct.into_iter().take(TALISMAN_SLOTS).cloned().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_talisman_is_paid_for_once_and_worn_by_one_hero_who_has_room_for_two() {
        let (content, mut save) = (Content::shipped(), Save { coins: 350, ..Save::default() });
        let [nadira, idris] = ["nadira", "idris"].map(Id::from);
        let mut choose = |hero: &Id, id: &str| {
            save.choose(hero, &content.talismans[&id.into()]);
            let worn = |hero| save.worn_by(hero, &content).join(" ");
            (save.coins, format!("{} | {}", worn(&nadira), worn(&idris)))
        };
        assert_eq!(choose(&nadira, "stoic-bead"), (250, "stoic-bead | ".into()));
        assert_eq!(choose(&nadira, "glass-fang"), (250, "stoic-bead | ".into()));
        choose(&nadira, "tortoise-seal");
        assert_eq!(
            choose(&nadira, "salamander-scale"),
            (0, "salamander-scale tortoise-seal | ".into())
        );
        assert_eq!(choose(&idris, "tortoise-seal"), (0, "salamander-scale | tortoise-seal".into()));
        assert_eq!(choose(&idris, "tortoise-seal"), (0, "salamander-scale | ".into()));
        assert_eq!(
            save.party(content.campaign()[0], &content)[0].loadout.talismans,
            ["salamander-scale".into()]
        );
    }
}
