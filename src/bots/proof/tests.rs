//! The proof passes what is fair, finds each kind of planted fault, and its answers keep its own terms.

use super::*;
use crate::action::{Fight, Input};
use crate::campaign::Exercise;
use failure::FlawKind;

/// Each can be answered by itself: `floor` by a jump, `sky` by standing still, and `hex` by a guard.
const MOVES: &str = r#"
    (id: "floor", name: "", effects: [Damage(power: 100)], action: (windup: 1, active: 1, recovery: 0, answer: Jump, cues: [
        (1, Erupt(size: (2000, 20), delay: 70, ticks: 8, blow: (look: "punch", threat: Unblockable)))])),
    (id: "sky", name: "", effects: [Damage(power: 100)], action: (windup: 50, active: 44, recovery: 0, cues: [
        (50, Strike(area: (x: (-900, 900), y: (66, 900)), ticks: 44, blow: (look: "punch", threat: Unblockable)))])),
    (id: "doom", name: "", effects: [Damage(power: 100)], action: (windup: 60, active: 1, recovery: 9, cues: [
        (60, Strike(area: (x: (-900, 900), y: (0, 900)), ticks: 1, blow: (look: "punch", threat: Unblockable)))])),
    (id: "hex", name: "", effects: [Inflict(status: Bind)], action: (windup: 40, active: 1, recovery: 40, doses: {Bind: (lasts: For(30, Clock))}, cues: [
        (40, Strike(area: (x: (-900, 900), y: (0, 900)), ticks: 1, blow: (look: "punch")))])),
    (id: "stance", name: "", action: (windup: 9, active: 60, recovery: 9, cues: [(9, Counter(ticks: 60))])),
    (id: "pause", name: "", action: (windup: 9, active: 9, recovery: 9))"#;

/// Every flaw of Nadira's at Normal, against a boss in the middle of a bare arena.
fn flaws(picks: &[&str], rest: u32, weak_height: i32) -> (Arc<Content>, Vec<ProofFailure>) {
    let picks: String = picks.iter().map(|id| format!(r#"(skill: "{id}", weight: 1),"#)).collect();
    let lists = format!(
        r#"skills: [{MOVES}],
        foes: [(id: "planted", unit: "tannur", loadout: (level: 1), push_box: (30, 40), hurt_box: (40, 900),
            weak_point: (x: (-20, 20), y: ({weak_height}, 900)), gravity: 1800, turn: 9, recoil: 9,
            stagger: (limit: 99, ticks: 200, weak_point: (x: (-20, 20), y: (0, 60))),
            phases: [(from: 100, rest: ({rest}, {rest}), walk: 0, walks_to: 900, picks: [{picks}], fallback: "pause")])],
        fights: [(id: "planted", order: 9, boss: "planted", arena: "court", elixirs: 0, enemy_ep: 0,
            party: [(hero: "nadira", loadout: (level: 12))], goals: (par_seconds: 1, combo: 1, damage_allowance: 1, specials: 1))]"#
    );
    let content = Arc::new(Content::shipped_with(&lists).unwrap());
    let is_wanted = |lemma: &&Lemma| match lemma.claim {
        Claim::Answers { difficulty, stance, .. } => {
            (difficulty, stance) == (Difficulty::Normal, AttackerPlace::Middle)
        }
        Claim::Reaches(_) | Claim::Threatens(_) => true,
        Claim::Opens { .. } | Claim::NoSafeSpot(_) | Claim::SparesBystander { .. } => false,
    };
    let lemmas = lemmas(&content.fights[&"planted".into()], &content);
    let own = lemmas.iter().filter(|lemma| &*lemma.hero == "nadira").filter(is_wanted);
    let flaws = own.flat_map(|lemma| lemma.prove(&content).flaws).collect();
    (content, flaws)
}

fn named(flaws: &[ProofFailure]) -> Vec<(FlawKind, Option<&str>, Option<&str>)> {
    let mut named = Vec::from_iter(
        flaws.iter().map(|flaw| (flaw.kind, flaw.after.as_deref(), flaw.attack.as_deref())),
    );
    named.dedup();
    named
}

#[test]
fn an_unavoidable_attack_is_named_with_its_place_and_its_replay_shows_the_hit() {
    let (content, flaws) = flaws(&["doom"], 60, 0);
    assert_eq!(named(&flaws)[0], (FlawKind::Attack, None, Some("doom")));
    assert!(
        flaws[0].to_string().ends_with(
            "no way out of `doom` on Normal, from x 104 and height 0, with `planted` at x 380"
        ),
        "{}",
        flaws[0]
    );
    assert!(flaws[0].replay(&content).unwrap().verify().unwrap().damage_taken > 0);
}

#[test]
fn two_fair_attacks_are_a_trap_back_to_back_and_fair_with_a_rest_between() {
    let (content, trapped) = flaws(&["floor", "sky"], 0, 0);
    assert_eq!(named(&trapped), [(FlawKind::BackToBack, Some("floor"), Some("sky"))]);
    assert!(trapped[0].replay(&content).unwrap().verify().unwrap().damage_taken > 0);
    assert_eq!(named(&flaws(&["floor", "sky"], 90, 0).1), []);
}

#[test]
fn a_status_that_takes_away_the_next_answer_is_a_trap() {
    assert_eq!(
        named(&flaws(&["hex", "floor"], 90, 0).1),
        [(FlawKind::Status, Some("hex"), Some("floor"))]
    );
}

#[test]
fn a_weak_point_above_any_jump_is_out_of_reach() {
    assert_eq!(named(&flaws(&[], 60, 400).1), [(FlawKind::WeakPoint, None, None)]);
}

#[test]
fn every_shipped_move_is_tried_from_somewhere() {
    let content = Content::shipped();
    for fight in content.campaign() {
        for lemma in lemmas(fight, &content) {
            if let Claim::Answers { skill, difficulty, stance: AttackerPlace::Middle, .. } =
                &lemma.claim
            {
                let rooms = lemma.rooms(&content);
                let mut stances = lemma.stances(&rooms[0], &content).into_iter();
                let is_tried = stances.any(|stance| {
                    !lemma.places(skill, (*difficulty, stance), &rooms, &content).is_empty()
                });
                assert!(is_tried, "{skill} for {}", lemma.hero);
            }
        }
    }
}

#[test]
fn show_me_has_an_answer_to_every_attack_that_is_slow_sparse_and_clean_two_ticks_either_way() {
    let content = Content::shipped();
    let (mut pressed, mut missed) = (0, Vec::new());
    for (fight, phase) in content.campaign().into_iter().flat_map(|fight| {
        (0..content.foes[&fight.boss].phases.len()).map(move |phase| (fight, phase))
    }) {
        let exercise = Exercise { phase, difficulty: Difficulty::Hard, ..Exercise::new(fight) };
        for attack in exercise.attacks(&content) {
            let setup = in_harms_way(&content, exercise.demonstration(&attack, &content).unwrap());
            let start = Fight::new(&content, setup).unwrap();
            let plan = demonstrate(&start).unwrap_or_else(|| panic!("{attack:?}"));
            let changes: Vec<_> =
                (1..600).filter(|&step| plan.input(step) != plan.input(step - 1)).collect();
            assert!(
                changes.iter().all(|&step| step >= 21)
                    && changes.windows(9).all(|steps| steps[8] - steps[0] >= 60),
                "{attack:?}"
            );
            match plan.input(0) == Input::NONE && !changes.is_empty() {
                true => pressed += 1,
                false => missed.push(attack.skill.clone()),
            }
            for shift in [-2, 2] {
                let mut fight = start.clone();
                (0..600u32)
                    .for_each(|tick| fight.step(plan.input(tick.saturating_add_signed(shift))));
                assert_eq!(fight.scene().tally.damage_taken, 0, "{attack:?} at {shift}");
            }
        }
    }
    assert!(pressed > 120 && missed.is_empty(), "{pressed} are answered, and not {missed:?}");
}

/// The first flaw in Nadira's answers on Easy. Each of the three texts adds fields: to the arena, to the
/// boss's phase, and to an escort whose only move is `sky`, if there is to be one.
fn first_flaw(arena: &str, phase: &str, escort: Option<&str>) -> Option<(FlawKind, String)> {
    let body = r#"unit: "tannur", loadout: (level: 1), push_box: (30, 40), hurt_box: (40, 90), weak_point: (x: (-20, 20), y: (0, 90)),
        gravity: 1800, turn: 9, recoil: 9, stagger: (limit: 99, ticks: 200, weak_point: (x: (-20, 20), y: (0, 60)))"#;
    let idles = "from: 100, rest: (200, 200), walk: 0, walks_to: 900";
    let (fields, company) = (escort.unwrap_or(""), escort.map_or("", |_| r#"("escort", 100)"#));
    let lists = format!(
        r#"skills: [{MOVES},
            (id: "heat", name: "", action: (windup: 9, active: 9, recovery: 9, cues: [(1, Switch(pieces: "heat", on: true, delay: 150))])),
            (id: "scald", name: "", effects: [Damage(power: 10)], action: (windup: 0, active: 1, recovery: 0, cues: [
                (0, Ignite(ticks: 1, blow: (look: "flame", threat: Unblockable)))]))],
        foes: [(id: "planted", {body}, phases: [({idles}, fallback: "pause", {phase})]),
            (id: "escort", {body}, phases: [({idles}, picks: [], fallback: "sky")], {fields})],
        arenas: [(id: "planted", scenery: "yard", walls: (24, 336), hero_start: 60, boss_start: 280, {arena})],
        fights: [(id: "planted", order: 9, boss: "planted", escort: [{company}], arena: "planted", elixirs: 0, enemy_ep: 0,
            party: [(hero: "nadira", loadout: (level: 12))], goals: (par_seconds: 1, combo: 1, damage_allowance: 1, specials: 1))]"#
    );
    let content = Arc::new(Content::shipped_with(&lists).unwrap());
    let is_wanted = |lemma: &&Lemma| {
        let is_usual = matches!(
            lemma.claim,
            Claim::Answers { difficulty: Difficulty::Easy, stance: AttackerPlace::Middle, .. }
        );
        is_usual && (&*lemma.hero, &*lemma.foe) == ("nadira", "planted")
    };
    let lemmas = lemmas(&content.fights[&"planted".into()], &content);
    let mut flaws = lemmas.iter().filter(is_wanted).flat_map(|lemma| lemma.prove(&content).flaws);
    flaws.next().map(|flaw| (flaw.kind, flaw.hit_by.unwrap().to_string()))
}

#[test]
fn ground_that_heats_is_fair_only_if_there_is_other_ground_within_reach() {
    let with_ledge = |top: i32| {
        let pieces = format!(
            r#"pieces: [(kind: Hurt("scald"), area: (x: (24, 336), y: (0, 8)), name: "heat", off: true),
                (kind: Platform, area: (x: (24, 336), y: (0, {top})))]"#
        );
        first_flaw(&pieces, r#"picks: [(skill: "heat", weight: 1)]"#, None)
    };
    assert_eq!(with_ledge(70), None);
    // Her second jump takes her to about 145.
    assert_eq!(with_ledge(120), None);
    assert_eq!(with_ledge(170), Some((FlawKind::Attack, "scald".to_owned())));
}

#[test]
fn a_follow_up_is_proved_with_its_move_even_if_her_best_answer_would_not_set_it_off() {
    let chain = |on: &str| {
        let phase = format!(
            r#"picks: [(skill: "floor", weight: 1)], follow_ups: [(after: "floor", on: {on}, skill: "sky")]"#
        );
        first_flaw("", &phase, None).map(|(kind, _)| kind)
    };
    assert_eq!([chain("Miss"), chain("Struck")], [Some(FlawKind::Attack); 2]);
    let fair = r#"picks: [(skill: "stance", weight: 1)], follow_ups: [(after: "stance", on: Struck, skill: "floor")]"#;
    assert_eq!(first_flaw("", fair, None), None);
}

#[test]
fn two_fair_attacks_are_a_trap_only_from_foes_that_attack_at_once() {
    let with_escort =
        |fields| first_flaw("", r#"picks: [(skill: "floor", weight: 1)]"#, Some(fields));
    assert_eq!(with_escort(""), None);
    assert_eq!(with_escort("attacks_freely: true").unwrap().0, FlawKind::BackToBack);
}

#[test]
fn for_two_players_a_blow_that_fills_the_arena_traps_the_bystander_and_one_that_can_be_jumped_does_not()
 {
    let is_trapped = |skill| {
        let (content, _) = flaws(&[skill], 200, 0);
        let all = lemmas(&content.fights[&"planted".into()], &content).into_iter();
        let mut all = all.filter_map(|lemma| lemma.for_two(&content));
        let result = all
            .find(|lemma| lemma.attack().is_some_and(|own| &**own == skill))
            .unwrap()
            .prove(&content);
        assert!(result.cases > 0);
        result.flaws.iter().any(|flaw| flaw.replay(&content).unwrap().verify().is_ok())
    };
    assert_eq!(["doom", "floor"].map(is_trapped), [true, false]);
}
