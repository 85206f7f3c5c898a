//! What the planner does, and which foes plan and which blunder.

use super::dice::BattleDice;
use super::*;
use crate::base::seeds;
use crate::bots::General;
use crate::content::{Difficulty, Objective, Script};

impl Battle {
    /// The commands of this turn, as the computer gives them. It plans for the party.
    fn planned(&self) -> Vec<Command> {
        let (mut battle, mut commander, mut all) = (self.clone(), Commander::new(true), Vec::new());
        while battle.turns == self.turns
            && let Some(command) = commander.command(&battle)
        {
            battle = battle.then(command.clone());
            all.push(command);
        }
        all
    }

    fn planned_turn(self) -> Self {
        self.planned().into_iter().fold(self, Self::then)
    }

    fn plans_to_use(&self, skill: &str) -> bool {
        self.planned()
            .iter()
            .any(|command| matches!(command, Command::Use(id, _) if &**id == skill))
    }

    fn at_difficulty(self, difficulty: Difficulty, seed: u64) -> Self {
        let BattleRules { content, scenario, deployment, .. } = &*self.rules;
        let deployment = Deployment { difficulty, seed, ..deployment.clone() };
        Self::deployed(content, Arc::clone(scenario), deployment)
    }
}

#[test]
fn it_chooses_alike_whatever_the_dice_are_about_to_show() {
    let journal = General::Auto.play_out(Battle::of(&Content::shipped(), "quay-watch", 1));
    let turns = Vec::from_iter(journal.history().filter(|now| now.awaits_the_player()).step_by(3));
    assert!(turns.len() > 10);
    for battle in turns {
        let [one, other] = [7, 8].map(|seed| {
            Commander::new(true).command(&Battle { rolls: BattleDice::new(seed), ..battle.clone() })
        });
        assert_eq!(one, other);
    }
}

#[test]
fn two_planners_fell_one_foe_between_them_where_each_had_its_own_to_hand() {
    let battle = bench().at(1, (0, 2), East).at(3, (1, 2), West).wounded(2, 600).wounded(3, 600);
    let battle = battle.with(0, Stat::Patk, 350).with(1, Stat::Patk, 350).begun();
    assert_eq!(battle.clone().then(using("strike", 1, 0)).felled().count(), 0);
    assert_eq!(battle.planned_turn().planned_turn().felled().count(), 1);
}

#[test]
fn it_goes_round_a_guard_and_strikes_from_above() {
    let mut guarded = bench().at(2, (1, 1), West).at(0, (0, 1), East);
    guarded.soldiers[2].is_guarding = true;
    assert_eq!(guarded.begun().planned_turn().hurt(), [2]);

    let dive = "effects: [Damage(power: 200, uses_height: true)], grid: ()";
    for high in [0, 2] {
        let rows = [0, 1, 2].map(|y| if y == high { "0s 0s 1s 0s" } else { "0s 0s 0s 0s" });
        let battle = bench_on(&rows).at(2, (2, 1), West).at(0, (0, 1), East).at(1, (6, 3), East);
        let struck = battle.knowing(0, "dive", dive).begun().planned_turn();
        assert_eq!(struck.soldiers[0].tile, Tile(2, high));
    }
}

#[test]
fn it_steps_out_of_a_cast() {
    let doom = "effects: [Damage(power: 500)], grid: (range: (1, 9), shape: Diamond(1), timing: CastAtTile(100))";
    let battle = bench().knowing(2, "doom", doom).at(1, (4, 3), East).begun().passed_to(2);
    let battle = battle.then(using("doom", 0, 0)).passed_to(0);
    assert!(battle.soldiers[2].cast.is_some());
    assert_eq!(
        battle.planned_turn().passed_until(|now| now.soldiers[2].cast.is_none()).hp(0),
        1_000
    );
}

#[test]
fn it_casts_at_a_tile_only_if_the_spell_lands_before_the_foe_can_leave() {
    let doom = "effects: [Damage(power: 400)], grid: (range: (1, 4), timing: CastAtTile(250))";
    let casts = |foes_agi| {
        let battle = bench().knowing(0, "doom", doom).with(2, Stat::Agi, foes_agi);
        battle.begun().plans_to_use("doom")
    };
    assert_eq!([casts(50), casts(99)], [true, false]);
}

#[test]
fn it_takes_the_buff_that_helps_its_own_blows() {
    let buff = |stat| {
        format!(
            r#"effects: [Buff(changes: [Scale("{stat}", 100)], lasts: Eternal)], grid: (range: (0, 0), touches: Allies)"#
        )
    };
    for [first, second] in [["patk", "matk"], ["matk", "patk"]] {
        let battle = bench().knowing(0, first, &buff(first)).knowing(0, second, &buff(second));
        assert!(battle.at(2, (7, 0), West).begun().plans_to_use("patk"));
    }
}

#[test]
fn it_keeps_a_supply_until_someone_needs_it() {
    let uses = |hp| bench().at(2, (7, 0), West).wounded(0, hp).begun().plans_to_use("salve");
    assert_eq!([uses(900), uses(40)], [false, true]);
}

/// The first foe's first turn, at a difficulty. It stands before one who guards, and can go round.
fn foes_turn(script: Option<Script>, difficulty: Difficulty, seed: u64) -> (bool, Battle) {
    let battle = bench_with(|own| own.troops[0].script = script).at_difficulty(difficulty, seed);
    let battle = battle.at(1, (7, 0), East).begun().then(Command::Guard).passed_to(2);
    (Commander::default().think(&battle), battle.planned_turn())
}

#[test]
fn foes_plan_on_hard_or_when_their_script_says_so() {
    let plans = |script, difficulty| foes_turn(script, difficulty, 1).0;
    assert!(plans(None, Difficulty::Hard) && plans(Some(Script::Planner), Difficulty::Normal));
    assert!(!plans(None, Difficulty::Normal) && !plans(None, Difficulty::Easy));
}

#[test]
fn on_easy_alone_a_foe_often_strikes_straight_into_a_guard() {
    let blunders = |difficulty| {
        (0..40).filter(|&seed| foes_turn(None, difficulty, seed).1.soldiers[0].has_riposte).count()
    };
    assert!((12..=28).contains(&blunders(Difficulty::Easy)));
    assert_eq!([Difficulty::Normal, Difficulty::Hard].map(blunders), [0, 0]);
}

/// The battle's own party on both sides of its map, with no supplies. The copy stands where the foes would.
fn mirrored(model: &Scenario, foes: Option<Script>, content: &Content) -> Arc<Scenario> {
    let places = model.troops.iter().filter(|troop| troop.part != TroopRole::Ward);
    let copies = model.party.iter().zip(places).map(|(member, place)| Troop {
        facing: place.facing,
        script: foes,
        ..troop(content.unit_of(member).id.clone(), member.loadout.clone(), place.at)
    });
    let troops = Vec::from_iter(copies);
    let party = model.party[..troops.len()].to_vec();
    let (objective, supplies) = (Objective::Rout, Vec::new());
    let bare = Scenario { objective, supplies, mercenary: None, clock_limit: 300, ..model.clone() };
    Arc::new(Scenario { party, troops, ..bare })
}

/// A battle that runs out of time counts against the planner.
#[test]
fn with_equal_sides_on_the_shipped_maps_it_beats_the_scripts_75_times_in_100_from_either_side() {
    let content = Content::shipped();
    for (general, foes, loser) in
        [(General::Planner, None, Side::Foes), (General::Auto, Some(Script::Planner), Side::Party)]
    {
        let wins = Vec::from_iter(content.battles_in_order().into_iter().map(|model| {
            let (mirror, usual) =
                (mirrored(model, foes, &content), Battle::of(&content, &model.id, 1));
            let is_won = |&seed: &u64| {
                let party = mirror.party.clone();
                let deployment = Deployment { party, seed, ..usual.rules.deployment.clone() };
                let battle = Battle::deployed(&content, Arc::clone(&mirror), deployment).begun();
                let journal = general.play_out(battle);
                let mut losers = journal.battle().soldiers.iter().filter(|own| own.side == loser);
                losers.all(|soldier| soldier.combatant.is_fallen())
            };
            seeds(3).filter(is_won).count()
        }));
        let battles = wins.len() * seeds(3).count();
        println!("against the {loser:?}: {wins:?} of {battles}");
        assert!(wins.iter().sum::<usize>() * 100 >= battles * 75, "{loser:?}: {wins:?}");
    }
}
