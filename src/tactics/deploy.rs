//! All that a battle starts from, apart from the content, and putting everyone in place.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Battle, BattleDice, BattleRules, Board, Side, Soldier};
use crate::base::{Heading, Tile};
use crate::combat::{Assists, Combatant, CombatantId, Enlistment, Tally};
use crate::content::{
    Content, Difficulty, Id, Loadout, Member, Passive, Report, Scenario, Script, SetupError, Skill,
    Skirmish, TroopRole, Unit,
};

/// Which battle, with whom, and with which dice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Deployment {
    pub battle: Id<Scenario>,
    pub party: Vec<Member>,
    /// Where each member starts. If it is empty, they take the battle's `starts` in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub places: Vec<Tile>,
    pub difficulty: Difficulty,
    /// The one of the [`Assists`] that bears on a battle.
    #[serde(default)]
    pub less_damage: i32,
    pub seed: u64,
}

impl Deployment {
    pub fn assists(&self) -> Assists {
        Assists { less_damage: self.less_damage, ..Assists::default() }
    }

    /// The battle of this id, with the party that it is meant for.
    pub fn new(content: &Content, battle: &str, seed: u64) -> Result<Self, SetupError> {
        let scenario = content.battle(battle)?;
        Ok(Self {
            battle: scenario.id.clone(),
            party: scenario.party.clone(),
            places: Vec::new(),
            difficulty: Difficulty::default(),
            less_damage: 0,
            seed,
        })
    }

    pub fn of_skirmish(content: &Content, skirmish: Skirmish) -> Result<Self, SetupError> {
        let usual = Self::new(content, &skirmish.battle_id(), skirmish.seed)?;
        Ok(Self { difficulty: skirmish.difficulty, ..usual })
    }

    pub fn skirmish(&self) -> Option<Skirmish> {
        Skirmish::of_battle(&self.battle, self.difficulty)
    }

    /// Each member's place and facing.
    pub fn starts(&self, scenario: &Scenario) -> Vec<(Tile, Heading)> {
        let start = |&place: &Tile| scenario.all_starts().find(|&(tile, _)| tile == place);
        match self.places.is_empty() {
            true => scenario.starts.iter().take(self.party.len()).copied().collect(),
            false => self.places.iter().filter_map(start).collect(),
        }
    }

    fn check_places(&self, scenario: &Scenario, report: &mut Report<'_>) {
        let tiles = BTreeSet::from_iter(self.starts(scenario).into_iter().map(|(tile, _)| tile));
        if !self.places.is_empty() && [tiles.len(), self.places.len()] != [self.party.len(); 2] {
            let message = "each member needs a starting tile of their own";
            report.field("places").problem(message, "choose among the battle's starts");
        }
    }
}

/// Those that it can use on the grid, each once.
pub fn skills_of(combatant: &Combatant) -> Vec<Arc<Skill>> {
    let content = combatant.content();
    let attack = combatant.loadout.job_in(content).and_then(|(job, _)| job.attack.as_ref());
    let bond = combatant.loadout.bond_in(content).map(|(bond, _)| &bond.special);
    let ids = [attack.unwrap_or(&content.tuning().tactics.attack)]
        .into_iter()
        .chain(combatant.granted_skills());
    let mut skills: Vec<Arc<Skill>> = Vec::new();
    for skill in ids.chain(&combatant.unit.special).chain(bond).map(|id| &content.skills[id]) {
        if skill.grid.is_some() && !skills.iter().any(|known| known.id == skill.id) {
            skills.push(Arc::clone(skill));
        }
    }
    skills
}

struct Entrant<'a> {
    unit: &'a Arc<Unit>,
    loadout: &'a Loadout,
    place: (Tile, Heading),
    /// With none, it takes the player's orders.
    troop: Option<&'a crate::content::Troop>,
}

impl Entrant<'_> {
    fn enlist(
        &self,
        who: usize,
        leader_skills: &[Vec<Id<Passive>>; 2],
        content: &Arc<Content>,
    ) -> Soldier {
        let part = self.troop.map_or(TroopRole::Foe, |troop| troop.part);
        let side =
            if self.troop.is_none() || part == TroopRole::Ward { Side::Party } else { Side::Foes };
        let entry = Enlistment {
            id: CombatantId(who as u32),
            unit: self.unit,
            loadout: self.loadout,
            leader_skills: &leader_skills[side as usize],
            is_boss: matches!(part, TroopRole::Boss { .. }),
        };
        let (combatant, job) = (Combatant::new(content, entry), self.loadout.job_in(content));
        let scripts = [self.troop.and_then(|troop| troop.script), job.map(|(job, _)| job.script)];
        let mut scripts = scripts.into_iter().flatten();
        Soldier {
            who,
            side,
            part,
            takes_orders: self.troop.is_none(),
            plans: scripts.clone().next() == Some(Script::Planner),
            script: scripts.find(|&script| script != Script::Planner).unwrap_or_default(),
            tile: self.place.0,
            facing: self.place.1,
            arrives: self.troop.map(|troop| troop.arrives).filter(|&clock| clock > 0),
            skills: skills_of(&combatant).into(),
            combatant,
            cast: None,
            is_guarding: false,
            has_riposte: false,
            is_down: false,
        }
    }
}

impl Battle {
    /// Puts everyone in place, and runs the clock until someone has the turn.
    pub fn new(content: &Arc<Content>, deployment: Deployment) -> Result<Self, SetupError> {
        let scenario = content.battle(&deployment.battle)?;
        SetupError::first_of(|report| {
            scenario.check_party(&deployment.party, content, report);
            deployment.check_places(&scenario, report);
            report.range("less_damage", deployment.less_damage, 0..=100);
        })?;
        let mut battle = Self::deployed(content, scenario, deployment);
        battle.run_to_a_turn();
        Ok(battle)
    }

    /// At clock 0, when nobody has the turn yet.
    pub fn deployed(
        content: &Arc<Content>,
        scenario: Arc<Scenario>,
        deployment: Deployment,
    ) -> Self {
        let party =
            deployment.party.iter().zip(deployment.starts(&scenario)).map(|(member, place)| {
                Entrant {
                    unit: content.unit_of(member),
                    loadout: &member.loadout,
                    place,
                    troop: None,
                }
            });
        let hired = || {
            scenario.mercenary.iter().map(|(hired, tile, facing)| Entrant {
                unit: &content.units[&hired.unit],
                loadout: &hired.loadout,
                place: (*tile, *facing),
                troop: None,
            })
        };
        let troops = scenario.troops.iter().map(|troop| Entrant {
            unit: &content.units[&troop.unit],
            loadout: &troop.loadout,
            place: (troop.at, troop.facing),
            troop: Some(troop),
        });
        let ours = party
            .clone()
            .take(1)
            .chain(hired())
            .filter_map(|leader| leader.loadout.leader_skill(leader.unit));
        let theirs = scenario
            .leader()
            .and_then(|leader| leader.loadout.leader_skill(&content.units[&leader.unit]));
        let leader_skills = [ours.cloned().collect(), theirs.into_iter().cloned().collect()];
        let entrants = party.chain(hired()).chain(troops).enumerate();
        let mut soldiers: Vec<_> =
            entrants.map(|(who, entrant)| entrant.enlist(who, &leader_skills, content)).collect();
        for soldier in soldiers.iter_mut().filter(|soldier| soldier.side == Side::Party) {
            soldier.combatant.less_poison = deployment.less_damage;
        }

        Self {
            soldiers,
            clock: 0,
            turns: 0,
            turn: None,
            supplies: scenario.supplies.iter().map(|(_, count)| *count).collect(),
            rolls: BattleDice::new(deployment.seed),
            tally: Tally::default(),
            bonds_called: Vec::new(),
            won: None,
            events: Vec::new(),
            rules: Arc::new(BattleRules {
                board: Board::new(&scenario.map, content),
                content: Arc::clone(content),
                scenario,
                deployment,
            }),
        }
    }
}
