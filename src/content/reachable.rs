//! The part of the content that one fight or battle can touch, which is what its replay has to carry.

use std::collections::BTreeSet;

use super::{
    Ability, Challenge, Content, Document, Encounter, FORMAT_VERSION, Foe, Id, Item, Loadout,
    Member, Mercenary, Piece, Scenario, Skill, Table, Unit,
};

/// What a fight or a battle names directly. Everything else is reached from these.
#[derive(Default)]
struct Roots<'a> {
    members: Vec<&'a Member>,
    others: Vec<(&'a Id<Unit>, &'a Loadout)>,
    foes: BTreeSet<Id<Foe>>,
    skills: Vec<&'a Id<Skill>>,
}

impl Content {
    /// All that the rules can read in `fight` with this party. It loads again by itself.
    pub(crate) fn reached(
        &self,
        fight: &Encounter,
        party: &[Member],
        mercenary: Option<&Mercenary>,
    ) -> Document {
        let arenas = copies(&self.arenas, fight.arenas());
        let hired = fight.mercenary.iter().chain(mercenary);
        let roots = Roots {
            members: fight.party.iter().chain(party).collect(),
            others: hired.map(|hired| (&hired.unit, &hired.loadout)).collect(),
            foes: fight.foes().cloned().collect(),
            skills: arenas.iter().flat_map(|arena| &arena.pieces).filter_map(Piece::harm).collect(),
        };
        let rest = self.grown_from(roots);
        Document { arenas, fights: vec![fight.clone()], ..rest }
    }

    /// The same for a fight or a stage.
    pub(crate) fn reached_in(
        &self,
        challenge: &Challenge,
        party: &[Member],
        mercenary: Option<&Mercenary>,
    ) -> Document {
        let stage = match challenge {
            Challenge::Boss(fight) => return self.reached(fight, party, mercenary),
            Challenge::Stage(stage) => stage,
        };
        let (arena, bare) = (&self.arenas[&stage.arena], Loadout::default());
        let hired = mercenary.map(|hired| (&hired.unit, &hired.loadout));
        let rest = self.grown_from(Roots {
            members: stage.party.iter().chain(party).collect(),
            others: hired.into_iter().chain([(&stage.hazards, &bare)]).collect(),
            foes: arena.foes().cloned().collect(),
            skills: arena.pieces.iter().filter_map(Piece::harm).collect(),
        });
        Document { arenas: vec![(**arena).clone()], stages: vec![(**stage).clone()], ..rest }
    }

    /// The same for a battle.
    pub(crate) fn reached_in_battle(&self, battle: &Scenario, party: &[Member]) -> Document {
        let terrains = copies(&self.terrains, battle.map.legend.values());
        let troops = battle.troops.iter().map(|troop| (&troop.unit, &troop.loadout));
        let hired = battle.mercenary.iter().map(|(hired, ..)| (&hired.unit, &hired.loadout));
        let underfoot = terrains.iter().flat_map(|terrain| &terrain.underfoot);
        let rest = self.grown_from(Roots {
            members: battle.party.iter().chain(party).collect(),
            others: troops.chain(hired).collect(),
            skills: battle.supplies.iter().map(|(id, _)| id).chain(underfoot).collect(),
            ..Roots::default()
        });
        Document { terrains, battles: vec![battle.clone()], ..rest }
    }

    /// Summons can summon, so it goes round until no foe is new.
    fn grown_from(&self, mut roots: Roots<'_>) -> Document {
        loop {
            let document = self.one_step_from(&roots);
            let summoned = document.skills.iter().flat_map(|skill| skill.action.summons());
            roots.foes.extend(summoned.map(|(id, _)| id.clone()));
            roots.foes.extend(document.foes.iter().flat_map(Foe::relies_on).cloned());
            if roots.foes.len() == document.foes.len() {
                return document;
            }
        }
    }

    fn one_step_from(&self, roots: &Roots<'_>) -> Document {
        let named = roots.members.iter().map(|member| &member.hero);
        let heroes = copies(&self.heroes, named.filter(|id| self.heroes.get(id).is_some()));
        let foes = copies(&self.foes, &roots.foes);
        let entrants =
            (roots.members.iter().map(|member| (&self.unit_of(member).id, &member.loadout)))
                .chain(roots.others.iter().copied())
                .chain(foes.iter().map(|foe| (&foe.unit, &foe.loadout)));
        let (units, loadouts): (Vec<_>, Vec<_>) = entrants.unzip();
        let units = copies(&self.units, units);
        let bonds = copies(
            &self.bonds,
            loadouts.iter().flat_map(|loadout| &loadout.bond).map(|(id, _)| id),
        );
        let gear = copies(&self.gear, loadouts.iter().flat_map(|loadout| &loadout.gear));
        let jobs = copies(&self.jobs, units.iter().flat_map(|unit| &unit.jobs));

        let mut skills = vec![&self.tuning().tactics.attack];
        skills.extend(&roots.skills);
        skills.extend(heroes.iter().flat_map(|hero| hero.moves.skills()));
        skills.extend(foes.iter().flat_map(|foe| foe.skills().chain(&foe.harmful_body)));
        skills.extend(bonds.iter().flat_map(|bond| bond.skills()));
        skills.extend(jobs.iter().flat_map(|job| &job.attack));
        skills.extend(units.iter().flat_map(|unit| &unit.special));
        let mut passives: Vec<_> =
            units.iter().flat_map(|unit| unit.leader_skill.values()).collect();
        let abilities =
            (jobs.iter().flat_map(|job| &job.levels).flat_map(|level| &level.abilities))
                .chain(gear.iter().flat_map(|gear| &gear.abilities))
                .chain(units.iter().flat_map(|unit| &unit.master_ability));
        for ability in abilities {
            match ability {
                Ability::Skill(id) => skills.push(id),
                Ability::Passive(id) => passives.push(id),
            }
        }
        let items = units
            .iter()
            .flat_map(|unit| &unit.drops.item)
            .chain(gear.iter().flat_map(|gear| &gear.needs));
        Document {
            version: FORMAT_VERSION,
            tunings: vec![(**self.tuning()).clone()],
            statuses: self.statuses.iter().map(|rule| (**rule).clone()).collect(),
            skills: copies(&self.skills, skills),
            passives: copies(&self.passives, passives),
            skins: copies(&self.skins, units.iter().flat_map(|unit| &unit.skins)),
            items: copies(&self.items, items),
            talismans: copies(
                &self.talismans,
                loadouts.iter().flat_map(|loadout| &loadout.talismans),
            ),
            upgrades: copies(
                &self.upgrades,
                loadouts.iter().flat_map(|loadout| loadout.upgrades.keys()),
            ),
            units,
            jobs,
            gear,
            bonds,
            heroes,
            foes,
            ..Document::default()
        }
    }
}

/// Each named item once, in order of id.
fn copies<'a, T: Item + Clone + 'a>(
    table: &Table<T>,
    ids: impl IntoIterator<Item = &'a Id<T>>,
) -> Vec<T> {
    BTreeSet::from_iter(ids).into_iter().map(|id| (*table[id]).clone()).collect()
}
