//! Foes that react: follow-ups, counter stances, conditions on picks, shields and attacking at once.

use Button::*;

use super::*;
use crate::content::{Foe, Phase, written};

impl Bench {
    fn change_boss(mut self, change: impl FnOnce(&mut Foe)) -> Self {
        let mut kit = Foe::clone(&self.boss().foe.kit);
        change(&mut kit);
        self.boss().foe.kit = Arc::new(kit);
        self
    }

    /// The boss has one phase, with these fields. With nothing else to do, it roars.
    fn in_phase(self, fields: &str) -> Self {
        let phase: Phase = written(&format!(
            r#"(from: 100, rest: (0, 0), walk: 0, walks_to: 900, fallback: "roar", {fields})"#
        ));
        let mut bench = self.change_boss(|kit| kit.phases = vec![phase.clone()]);
        bench.boss().foe.picker = foe::Picker::for_phase(&phase);
        bench
    }

    /// The move that the boss picks if it is left to itself now.
    fn pick(&mut self) -> String {
        let mut fight = self.fight.clone();
        let boss = first_boss(&mut fight.world);
        boss.fighter.go_free();
        (boss.foe.rest, fight.context.progress.hit_stop) = (0, 0);
        fight.step(Input::NONE);
        fight.moves_begun().next().unwrap_or_default().to_owned()
    }

    fn doing(&mut self) -> String {
        self.boss()
            .fighter
            .performance()
            .map_or(String::new(), |active| active.skill.id.to_string())
    }
}

/// The Haymaker lands on tick 44, and its recovery begins on tick 50.
fn chained() -> Bench {
    Bench::new().in_phase(
        r#"picks: [], follow_ups: [
            (after: "haymaker", on: Hit, skill: "roar"), (after: "haymaker", on: Block, skill: "anvil-fist"),
            (after: "haymaker", on: FlashGuard, skill: "hammer-song"), (after: "haymaker", on: Miss, skill: "bull-rush"),
            (after: "quake-stomp", on: Struck, skill: "descent"), (after: "test", on: Struck, skill: "stoke"),
            (after: "roar", on: Miss, skill: "stoke", difficulties: [Hard])]"#,
    )
}

#[test]
fn each_outcome_has_its_own_follow_up_which_begins_as_the_recovery_would() {
    let follows = |x, guard_from: Ticks| {
        let mut bench = chained().at(x, 0);
        bench.boss_starts("haymaker").wait(guard_from).hold(&[Guard], 49 - guard_from);
        assert_eq!(bench.doing(), "haymaker");
        bench.wait(1).doing()
    };
    assert_eq!(
        [follows(300, 49), follows(300, 0), follows(300, 40), follows(100, 49)],
        ["roar", "anvil-fist", "hammer-song", "bull-rush"]
    );
}

#[test]
fn a_follow_up_turns_to_her_and_one_for_another_difficulty_is_not_made() {
    let mut bench = chained().at(600, 0);
    assert_eq!(
        bench.boss_starts("haymaker").wait(50).scene().the_boss().fighter.facing,
        crate::base::Facing::Right
    );
    assert_eq!(chained().boss_starts("roar").wait(85).doing(), "roar");
}

#[test]
fn being_struck_counts_in_the_recovery_and_not_in_the_windup() {
    let after = |ticks| {
        let mut bench = chained().at(100, 0);
        bench.boss_starts("quake-stomp").wait(ticks).hero_starts("tap").wait(60 - ticks).doing()
    };
    assert_eq!([after(10), after(55)], ["quake-stomp", "descent"]);
}

#[test]
fn a_counter_stance_stops_a_strike_from_the_front_and_answers_at_once() {
    let struck = |x, ticks| {
        let mut bench = chained().at(x, 0);
        bench.boss_does("(10, Counter(ticks: 30))").wait(ticks).hero_starts("tap").wait(2).take()
    };
    assert_eq!([struck(300, 9), struck(300, 38)], [["Countered", "stoke"]; 2]);
    assert_eq!([struck(300, 8), struck(300, 39), struck(500, 20)], [["Normal"]; 3]);
}

fn picking(bench: Bench, condition: &str) -> Bench {
    bench.in_phase(&format!(r#"picks: [(skill: "haymaker", weight: 1, when: [{condition}])]"#))
}

#[test]
fn a_pick_can_depend_on_where_each_stands_and_on_what_is_there() {
    let pieces = r#"(kind: Platform, area: (x: (280, 320), y: (52, 60)), name: "ledge"),
        (kind: Mark, area: (x: (607, 609), y: (-1, 0)), name: "post"), (kind: Solid, area: (x: (24, 30), y: (0, 9)), name: "door", off: true)"#;
    let holds = |condition, height| {
        picking(Bench::on(pieces).at(300, height), condition).pick() == "haymaker"
    };
    assert_eq!([0, 60, 61].map(|height| holds(r#"HeroAt("ledge")"#, height)), [false, true, false]);
    assert_eq!([39, 40].map(|height| holds("Above((40, 99))", height)), [false, true]);
    let others = [
        r#"FoeAt("post")"#,
        r#"FoeAt("ledge")"#,
        r#"On("door")"#,
        r#"Off("door")"#,
        r#"On("ledge")"#,
    ];
    assert_eq!(others.map(|condition| holds(condition, 0)), [true, false, false, true, true]);
}

#[test]
fn a_pick_can_answer_a_habit_which_is_forgotten_after_five_seconds() {
    let mut bench = picking(Bench::new().at(100, 0), "Keeps(Guarding, 3)");
    let picks = [(); 3].map(|()| bench.press(&[Guard]).wait(29).pick());
    assert_eq!(picks, ["roar", "roar", "haymaker"]);
    // The first press was on step 1, and the pick is made on the step after these.
    assert_eq!([209, 1].map(|ticks| bench.wait(ticks).pick()), ["haymaker", "roar"]);
}

fn fell_escort(bench: &mut Bench) {
    let escort = &mut foes(&mut bench.fight.world).remove(1).fighter.combatant;
    escort.set_hp_floor(0);
    escort.share_wound(9_999_999);
}

#[test]
fn a_pick_can_depend_on_a_helper() {
    for (condition, picks) in [("With", ["haymaker", "roar"]), ("Without", ["roar", "haymaker"])] {
        let mut bench =
            picking(Bench::in_fight("tinnin"), &format!(r#"{condition}("tinnin-tail")"#));
        let before = bench.pick();
        fell_escort(&mut bench);
        assert_eq!([before, bench.pick()], picks);
    }
}

#[test]
fn a_shield_lasts_while_its_totem_stands() {
    let mut bench =
        Bench::in_fight("tinnin").in_phase(r#"picks: [], shielded_by: ["tinnin-tail"]"#);
    assert_eq!(bench.hero_starts("tap").wait(1).take()[0], "Glanced");
    fell_escort(&mut bench);
    bench.wait(40).take();
    assert_eq!(bench.hero_starts("tap").wait(1).take(), ["Normal"]);
}

#[test]
fn a_foe_that_attacks_freely_does_not_wait_its_turn() {
    let picks = [false, true].map(|is_free| {
        let mut bench =
            picking(Bench::in_fight("tinnin"), "").change_boss(|kit| kit.attacks_freely = is_free);
        let escort = foes(&mut bench.fight.world).remove(1).fighter;
        start(escort, &CONTENT.skills[&"haymaker".into()], MoveRole::FoeAttack);
        bench.pick()
    });
    assert_eq!(picks, ["", "haymaker"]);
}
