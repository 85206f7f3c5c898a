//! All that a battle starts from, apart from the content, and putting everyone in place.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Battle, BattleDice, BattleRules, Board, Side, Soldier};
use crate::base::{Dice, DiceStream, Heading, Tile};
use crate::combat::{Assists, Combatant, CombatantId, Enlistment, Tally};
use crate::content::{
    Content, Difficulty, Id, Loadout, Member, Passive, Scenario, SetupError, Skill, TroopRole, Unit,
};

/// Which battle, with whom, and with which dice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Deployment {
    pub battle: Id<Scenario>,
    pub party: Vec<Member>,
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
        let scenario = content.battles.find(battle)?;
        Ok(Self {
            battle: scenario.id.clone(),
            party: scenario.party.clone(),
            difficulty: Difficulty::default(),
            less_damage: 0,
            seed,
        })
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
        let script = self.troop.and_then(|troop| troop.script).or(job.map(|(job, _)| job.script));
        Soldier {
            who,
            side,
            part,
            takes_orders: self.troop.is_none(),
            script: script.unwrap_or_default(),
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
        let scenario = Arc::clone(content.battles.find(&deployment.battle)?);
        SetupError::first_of(|report| {
            scenario.check_party(&deployment.party, content, report);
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
        let party = deployment.party.iter().zip(&scenario.starts).map(|(member, &place)| Entrant {
            unit: content.unit_of(member),
            loadout: &member.loadout,
            place,
            troop: None,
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

        let dice = |stream| Dice::new(deployment.seed, stream);
        Self {
            soldiers,
            clock: 0,
            turns: 0,
            turn: None,
            supplies: scenario.supplies.iter().map(|(_, count)| *count).collect(),
            rolls: BattleDice {
                luck: dice(DiceStream::Luck),
                tiers: dice(DiceStream::Tiers),
                shields: dice(DiceStream::Shield),
                dodges: dice(DiceStream::Dodges),
                effects: dice(DiceStream::Effects),
                impulses: dice(DiceStream::Impulses),
            },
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
