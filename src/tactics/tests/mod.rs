//! The battle's mechanics, on a bench where nobody acts unless told to, and what holds in any battle.

mod clock;
mod foresight;
mod ground;
mod planner;
mod properties;
mod scripts;
mod shipped;
mod skirmishes;
mod strikes;
mod wiring;

use std::sync::LazyLock;

use super::*;
use crate::base::{Chance, Heading, Heading::*};
use crate::combat::{Landed, Tier};
use crate::content::{
    Attribute, Loadout, Map, Skill, Stat, Status, Troop, TroopRole, Unit, written,
};

/// Pawns 0 and 1 are the party, and 2 and 3 the foes. They take their turns in that order.
const PROPS: &str = r#"
    units: [(id: "pawn", name: "Pawn", puppet: "nadira", drops: (coins: 7), attributes: {
        "hp": 1000, "ap": 100, "starting_ap": 50, "patk": 100, "matk": 100, "agi": 100, "move": 3, "jump": 1,
        "critical_damage": 200, "critical_rate": -99, "scare_limit": 99, "hit_rate": 100})],
    skills: [(id: "salve", name: "Salve", effects: [Heal(percent: 10, of: MaxHp)], grid: (range: (0, 1), touches: Allies))],
    battles: [(id: "bench", name: "Bench", order: 99, scenery: "yard", objective: Rout, clock_limit: 300, enemy_ep: 1,
        map: (legend: {'s': "sand", 'w': "water", 'e': "embers", 'P': "palm"}, tiles: [
            "0s 0s 0s 0s 0s 0s 0s 0s", "0s 0s 0s 0s 0s 0s 0s 0s", "0s 0s 0s 0s 0s 0s 0s 0s", "0s 0s 0s 0s 0s 0s 0s 0s"]),
        party: [(hero: "pawn", loadout: (level: 1))], starts: [((0, 0), East)],
        mercenary: ((unit: "pawn", loadout: (level: 1)), (0, 3), East),
        troops: [(unit: "pawn", loadout: (level: 1), at: (1, 0), facing: West), (unit: "pawn", loadout: (level: 1), at: (7, 3), facing: West)],
        supplies: [("salve", 1)], goals: (par_clock: 1, combo: 1, damage_allowance: 1, specials: 1))]"#;

static CONTENT: LazyLock<Arc<Content>> =
    LazyLock::new(|| Arc::new(Content::shipped_with(PROPS).unwrap()));

const HIT: &str = "effects: [Damage(power: 100)]";

fn skill(id: &str, fields: &str) -> Arc<Skill> {
    written(&format!(r#"(id: "{id}", name: "S", {fields})"#))
}

fn using(id: &str, x: i16, y: i16) -> Command {
    Command::Use(id.into(), Tile(x, y))
}

fn bench_in(content: &Arc<Content>, seed: u64, change: impl FnOnce(&mut Scenario)) -> Battle {
    let mut scenario = Scenario::clone(&content.battles[&"bench".into()]);
    change(&mut scenario);
    Battle::deployed(content, Arc::new(scenario), Deployment::new(content, "bench", seed).unwrap())
}

fn bench_with(change: impl FnOnce(&mut Scenario)) -> Battle {
    bench_in(&CONTENT, 1, change)
}

/// Pawn 0 is at (0, 0), face to face with pawn 2 at (1, 0). The others are far off.
fn bench() -> Battle {
    bench_with(|_| {})
}

/// The bench, with these as its first rows.
fn bench_on(rows: &[&str]) -> Battle {
    bench_with(|scenario| {
        scenario.map.tiles.iter_mut().zip(rows).for_each(|(row, new)| *row = (*new).to_owned())
    })
}

/// A foe that faces north and is there from the start.
fn troop(unit: Id<Unit>, loadout: Loadout, at: Tile) -> Troop {
    Troop { unit, loadout, at, facing: North, part: TroopRole::Foe, script: None, arrives: 0 }
}

impl Battle {
    /// The battle of this id with its usual party, for the tests of any module.
    pub(crate) fn of(content: &Arc<Content>, id: &str, seed: u64) -> Self {
        Self::new(content, Deployment::new(content, id, seed).unwrap()).unwrap()
    }

    fn at(mut self, who: Who, (x, y): (i16, i16), facing: Heading) -> Self {
        (self.soldiers[who].tile, self.soldiers[who].facing) = (Tile(x, y), facing);
        self
    }

    fn with(mut self, who: Who, attribute: impl Into<Attribute>, value: i32) -> Self {
        self.soldiers[who].combatant.override_attribute(attribute.into(), value);
        self
    }

    fn knowing(mut self, who: Who, id: &str, fields: &str) -> Self {
        let skills = &mut self.soldiers[who].skills;
        *skills = skills.iter().cloned().chain([skill(id, fields)]).collect();
        self
    }

    fn under(mut self, who: Who, effects: &str) -> Self {
        let combatant = &mut self.soldiers[who].combatant;
        combatant.affect_self(
            &skill("s", &format!("self_effects: [{effects}]")),
            None,
            &mut || Chance::NEVER,
        );
        self
    }

    fn wounded(mut self, who: Who, hp: i32) -> Self {
        self.soldiers[who].combatant.start_from(hp, 50, 0);
        self
    }

    fn begun(mut self) -> Self {
        self.run_to_a_turn();
        self
    }

    #[track_caller]
    fn then(mut self, command: Command) -> Self {
        self.apply(&command).unwrap();
        self
    }

    /// Ends the turn as it faces.
    fn passed(self) -> Self {
        let facing = self.actor().unwrap().facing;
        self.then(Command::Face(facing))
    }

    fn passed_until(mut self, is_there: impl Fn(&Self) -> bool) -> Self {
        while !is_there(&self) {
            self = self.passed();
        }
        self
    }

    fn passed_to(self, who: Who) -> Self {
        self.passed().passed_until(|now| now.whose_turn() == who)
    }

    fn whose_turn(&self) -> Who {
        self.turn().unwrap().who
    }

    fn hp(&self, who: Who) -> i32 {
        self.soldiers[who].combatant.hp()
    }

    fn hurt(&self) -> Vec<Who> {
        (0..self.soldiers.len()).filter(|&who| self.hp(who) < 1_000).collect()
    }

    /// The victim, tier and damage of each hit of the last command.
    fn hits(&self) -> Vec<(Who, Tier, i64)> {
        let hit = |event: &BattleEvent| match event {
            BattleEvent::Hit(Landed { victim, tier, damage, .. }) => {
                Some((*victim, *tier, *damage))
            }
            _ => None,
        };
        self.events.iter().filter_map(hit).collect()
    }

    fn saw(&self, test: impl Fn(&BattleEvent) -> bool) -> bool {
        self.events.iter().any(test)
    }

    fn scripted_turn(mut self) -> Self {
        loop {
            let command = self.advice().unwrap();
            self = self.then(command.clone());
            if matches!(command, Command::Face(_)) || self.won.is_some() {
                return self;
            }
        }
    }
}
