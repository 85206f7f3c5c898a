//! All that a hero can take on at camp: buying it, wearing it and taking it off.
//!
//! Invariant: a talisman or a piece of gear is paid for once. A talisman or a bond is with one hero
//! at a time.

use super::Save;
use crate::content::{
    Bond, Content, Gear, Hero, Id, Job, Loot, Member, TALISMAN_SLOTS, Talisman, Title, Upgrade,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ware {
    Gear(Id<Gear>),
    Talisman(Id<Talisman>),
    Bond(Id<Bond>),
    Upgrade(Id<Upgrade>),
    Title(Id<Title>),
    Job(Id<Job>),
    /// The next level of her job.
    JobLevel,
    Item(Id<Loot>),
    /// A place among those who go first into battles.
    Squad,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Price {
    Coins(u32),
    Crystals(u32),
}

/// What choosing a ware for a hero does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    /// Not yet met, earned or in the shop; or there is no room for it.
    Locked,
    TooDear(Price),
    Buy(Price),
    Wear,
    TakeOff,
    /// Her job, gear that can only be swapped for other gear, or something with no step left.
    Has,
}

impl Offer {
    pub fn can_be_taken(self) -> bool {
        matches!(self, Self::Buy(_) | Self::Wear | Self::TakeOff)
    }
}

/// Whether it would replace something, or there is a slot free.
pub fn has_a_slot_for(member: &Member, gear: &Gear, content: &Content) -> bool {
    let worn = &member.loadout.gear;
    worn.len() < member.loadout.caps_in(content.unit_of(member), content).gear
        || worn.iter().any(|id| content.gear[id].slot == gear.slot)
}

impl Save {
    /// The hero who has this talisman or bond.
    pub fn holder(&self, ware: &Ware) -> Option<&Id<Hero>> {
        let mut outfits = self.outfits.iter();
        let (hero, _) = outfits.find(|(_, outfit)| match ware {
            Ware::Talisman(id) => outfit.talismans.contains(id),
            Ware::Bond(id) => outfit.bond.as_ref() == Some(id),
            _ => false,
        })?;
        Some(hero)
    }

    /// `member` is from [`Self::party`].
    pub fn offer(&self, member: &Member, ware: &Ware, content: &Content) -> Offer {
        let for_sale = |price| match price {
            Price::Coins(coins) if coins > self.coins => Offer::TooDear(price),
            Price::Crystals(crystals) if crystals > self.crystals => Offer::TooDear(price),
            _ => Offer::Buy(price),
        };
        let title = self.outfits.get(&member.hero).and_then(|outfit| outfit.title.as_ref());
        match ware {
            _ if self.holder(ware) == Some(&member.hero) => Offer::TakeOff,
            Ware::Talisman(id) if self.talismans.contains(id) => Offer::Wear,
            Ware::Talisman(id) => for_sale(Price::Coins(content.talismans[id].price)),
            Ware::Bond(id) if self.bonds.contains_key(id) => Offer::Wear,
            Ware::Title(id) if title == Some(id) => Offer::TakeOff,
            Ware::Title(id) if self.titles.contains(id) => Offer::Wear,
            Ware::Bond(_) | Ware::Title(_) => Offer::Locked,
            Ware::Job(id) => Self::job_offer(member, id, content),
            Ware::JobLevel => Self::lesson_price(member, content).map_or(Offer::Has, for_sale),
            Ware::Item(id) => self.item_offer(member, id, content),
            Ware::Squad if self.squad.contains(&member.hero) => Offer::TakeOff,
            Ware::Squad => {
                let room = content.battles.iter().map(|battle| battle.party.len()).max();
                let has_room = room.is_some_and(|room| self.picked(content).len() < room);
                if has_room { Offer::Wear } else { Offer::Locked }
            }
            Ware::Upgrade(id) => {
                let taken = member.loadout.upgrades.get(id).copied().unwrap_or(0);
                let cost = content.upgrades[id].steps.get(taken);
                cost.map_or(Offer::Has, |&cost| for_sale(Price::Crystals(cost)))
            }
            Ware::Gear(id) if self.can_take_off(member, id, content) => Offer::TakeOff,
            Ware::Gear(id) if member.loadout.gear.contains(id) => Offer::Has,
            Ware::Gear(id) => {
                let gear = &content.gear[id];
                let mut joined =
                    self.joined(content).into_iter().filter(|joined| joined.hero == member.hero);
                let is_stocked =
                    gear.needs.as_ref().is_none_or(|item| self.items.contains_key(item));
                let can_wear =
                    gear.level <= member.loadout.level && has_a_slot_for(member, gear, content);
                let is_owned =
                    self.gear.contains(id) || joined.any(|first| first.loadout.gear.contains(id));
                match gear.price.filter(|_| is_stocked) {
                    _ if !can_wear => Offer::Locked,
                    _ if is_owned => Offer::Wear,
                    Some(price) => for_sale(Price::Coins(price)),
                    None => Offer::Locked,
                }
            }
        }
    }

    /// A slot that was empty when she joined, as a ring's is, can be emptied again.
    fn can_take_off(&self, member: &Member, gear: &Id<Gear>, content: &Content) -> bool {
        let joined = self.joined(content).into_iter().filter(|joined| joined.hero == member.hero);
        let mut first_gear = joined.flat_map(|joined| &joined.loadout.gear);
        member.loadout.gear.contains(gear)
            && first_gear.all(|first| content.gear[first].slot != content.gear[gear].slot)
    }

    /// Takes up the offer, if it can be. What is bought is put on.
    pub fn choose(&mut self, member: &Member, ware: &Ware, content: &Content) {
        match self.offer(member, ware, content) {
            Offer::Locked | Offer::TooDear(_) | Offer::Has => return,
            Offer::Buy(Price::Coins(coins)) => self.coins -= coins,
            Offer::Buy(Price::Crystals(crystals)) => self.crystals -= crystals,
            Offer::Wear | Offer::TakeOff => {}
        }
        match ware {
            Ware::Talisman(id) => _ = self.talismans.insert(id.clone()),
            Ware::Gear(id) => _ = self.gear.insert(id.clone()),
            _ => {}
        }
        self.try_on(member, ware, content);
    }

    /// Makes the change without asking the price. A third talisman replaces the one worn longest.
    pub fn try_on(&mut self, member: &Member, ware: &Ware, content: &Content) {
        let hero = &member.hero;
        let was_hers = self.holder(ware) == Some(hero);
        let comes_off = matches!(ware, Ware::Gear(id) if self.can_take_off(member, id, content));
        for outfit in self.outfits.values_mut() {
            outfit.talismans.retain(|id| Ware::Talisman(id.clone()) != *ware);
            outfit.bond.take_if(|id| Ware::Bond(id.clone()) == *ware);
        }
        let outfit = self.outfits.entry(hero.clone()).or_default();
        match ware {
            _ if was_hers => {}
            Ware::Talisman(id) => {
                outfit.talismans.push(id.clone());
                outfit.talismans.drain(..outfit.talismans.len().saturating_sub(TALISMAN_SLOTS));
            }
            Ware::Bond(id) => outfit.bond = Some(id.clone()),
            Ware::Job(id) => outfit.job = Some(id.clone()),
            Ware::JobLevel => _ = self.raise_job_level(member, content),
            Ware::Item(id) => self.use_item(member, id, content),
            Ware::Squad if self.squad.contains(hero) => self.squad.retain(|id| id != hero),
            Ware::Squad => self.squad.push(hero.clone()),
            Ware::Title(id) => {
                outfit.title = Some(id.clone()).filter(|id| outfit.title.as_ref() != Some(id))
            }
            Ware::Gear(id) if comes_off => outfit.gear.retain(|_, worn| worn != id),
            Ware::Gear(id) => {
                outfit.gear.extend(content.gear[id].slot.map(|slot| (slot, id.clone())))
            }
            Ware::Upgrade(id) => {
                let steps = outfit.upgrades.entry(id.clone()).or_default();
                *steps = steps.saturating_add(1);
            }
        }
    }
}
