//! What a designer is told for each common mistake. `UPDATE_EXPECT=1` rewrites the snapshots.

use std::sync::Arc;

use super::{starter, text_of};
use crate::base::{FolderFile, Heading};
use crate::content::{Problems, limits};
use crate::lint::load_folder;
use crate::tactics::{Battle, Command};

const BOSS: &str = "bosses/";
const PUPPET: &str = "puppets/";
const ART: &str = ".svg";

/// For the mistakes that only a battle can have.
pub const BATTLE: &str = r#"(version: 1,
    terrains: [(id: "floor", name: "Floor", cost: 1, ground: "sand")],
    battles: [(
        id: "errand", name: "Errand", order: 99, scenery: "terrace", clock_limit: 99, enemy_ep: 1,
        map: (legend: {'f': "floor"}, tiles: ["0f 0f 0f 0f", "0f 0f 0f 0f"]),
        objective: Reach([(3, 0)]),
        party: [(hero: "starter", loadout: (level: 1))], starts: [((0, 0), East)],
        troops: [(unit: "starter", loadout: (level: 1), at: (3, 1), facing: West)],
        goals: (par_clock: 9, combo: 1, damage_allowance: 9, specials: 1),
    )],
)"#;

/// The problems of the starter boss and the battle, after each replacement in its file.
fn after(edits: &[(&str, &str, &str)]) -> Problems {
    let mut files = starter();
    files.push(FolderFile { path: "levels/errand.ron".into(), text: Ok(BATTLE.into()) });
    for (file, from, to) in edits {
        let text = text_of(&mut files, file);
        assert!(text.contains(from), "{file} has no `{from}`");
        *text = text.replacen(from, to, 1);
    }
    load_folder(files).unwrap_err()
}

fn compare(name: &str, problems: &Problems) {
    let path = format!("{}/tests/fixtures/mistakes/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    expect_test::expect_file![path].assert_eq(&format!("{problems}\n"));
}

/// Each mistake must give exactly one problem.
macro_rules! mistakes {
    ($($name:ident: $file:expr, $from:expr => $to:expr;)*) => {$(
        #[test]
        fn $name() {
            let problems = after(&[($file, $from, $to)]);
            compare(stringify!($name), &problems);
            assert_eq!(problems.list().len(), 1);
        }
    )*};
}

mistakes! {
    missing_comma: BOSS, "turn: 16," => "turn: 16";
    missing_bracket: BOSS, "cooldown: 300)," => "cooldown: 300,";
    missing_quote: BOSS, r#""Gate Hammer""# => r#""Gate Hammer"#;
    missing_colon: BOSS, "turn: 16" => "turn 16";
    equals_for_colon: BOSS, "turn: 16" => "turn = 16";
    curly_quotes: PUPPET, r#"id: "starter""# => "id: “starter”";
    hash_comment: BOSS, "// Guard it." => "# Guard it.";
    misspelt_field: BOSS, "windup: 44" => "wind_up: 44";
    unknown_field_of_a_verb: BOSS, "ticks: 6," => "ticks: 6, damage: 9,";
    missing_field: BOSS, "gravity: 1500," => "";
    repeated_key: BOSS, r#""pdef": 14"# => r#""patk": 14"#;
    misspelt_verb: BOSS, "(44, Strike" => "(44, strike";
    unknown_choice: BOSS, "element: Thunder" => "element: Ice";
    misspelt_attribute: BOSS, r#""hp""# => r#""HP""#;
    id_without_quotes: BOSS, r#"fallback: "starter-stomp""# => "fallback: starter-stomp";
    number_in_quotes: BOSS, "recoil: 50" => r#"recoil: "50""#;
    seconds_for_ticks: BOSS, "windup: 44" => "windup: 0.75";
    negative_ticks: BOSS, "cooldown: 300" => "cooldown: -300";
    one_value_for_a_list: BOSS, r#"["starter-hammer"]"# => r#""starter-hammer""#;
    one_number_for_a_pair: BOSS, "rest: (30, 54)" => "rest: 30";
    dangling_id: BOSS, r#"skill: "starter-spark""# => r#"skill: "starter-sparks""#;
    duplicate_id: BOSS, "skills: [" => r#"skills: [(id: "starter-spark", name: "Copy", action: (windup: 1, active: 1, recovery: 1, clip: "spark")),"#;
    out_of_range: BOSS, "weight: 5" => "weight: 0";
    box_inside_out: BOSS, "x: (20, 104)" => "x: (104, 20)";
    cue_before_the_windup_ends: BOSS, "windup: 44" => "windup: 50";
    cue_past_the_active_phase: BOSS, "ticks: 6" => "ticks: 10";
    short_warning: BOSS, "42, active: 4, recovery: 40, clip: \"spark\", cues: [\n                (42" => "12, active: 4, recovery: 40, clip: \"spark\", cues: [\n                (12";
    missing_clip: BOSS, r#"clip: "hammer""# => r#"clip: "uppercut""#;
    missing_pose: PUPPET, r#"(22, Out, ["hammer-up"])"# => r#"(22, Out, ["hammerup"])"#;
    missing_part: PUPPET, r#"trails: {"plume""# => r#"trails: {"cape""#;
    wrong_picture_path: PUPPET, "assets/art/starter.svg" => "starter.svg";
    backslashes_in_a_path: PUPPET, "assets/art/starter.svg" => r"assets\art\starter.svg";
    misspelt_parent: ART, r#"id="plume" data-parent="head""# => r#"id="plume" data-parent="haed""#;
    part_without_pivot: ART, r#" data-pivot="8 -258""# => "";
    unclosed_tag: ART, "</svg>" => "";
    summon_cycle: BOSS, "(48, Shoot" => r#"(9, Summon(foe: "starter", at: Opponent, most: 1)), (48, Shoot"#;
    escort_in_a_wall: BOSS, "    fights: [(" => "    arenas: [(id: \"terrace\", scenery: \"terrace\", walls: (0, 600), hero_start: 99, boss_start: 400)],\n    fights: [(escort: [(\"starter\", 590)],";
    unreachable_flag: "errand", r#""0f 0f 0f 0f", "0f 0f 0f 0f""# => r#""0f .. 0f 0f", "0f 9f 0f 0f""#;
    thousands_comma_in_a_map: BOSS, "24000" => "24,000";
    thousands_comma_in_a_field: BOSS, "gravity: 1500" => "gravity: 1,500";
    thousands_comma_in_a_pair: BOSS, "(110, 800)" => "(110, 1,800)";
    decimal_comma: BOSS, "0.5" => "0,5";
    value_without_a_key: BOSS, r#""pdef": 14"# => "14";
    none_for_a_needed_field: BOSS, r#"name: "Starter""# => "name: None";
    newer_format: BOSS, "version: 1" => "version: 2";
}

#[test]
fn many_at_once() {
    let problems = after(&[
        (BOSS, "title:", "tittle:"),
        (BOSS, "gravity: 1500", "gravity: heavy"),
        (BOSS, "turn: 16", "turn: 0, colour: 3"),
        (BOSS, r#"fallback: "starter-stomp""#, r#"fallback: "starter-stom""#),
        (BOSS, "ticks: 6", "ticks: 60"),
        (BOSS, "elixirs: 1,\n        enemy_ep: 600,", ""),
        (PUPPET, "centre: 56,", "centre: 56"),
        (ART, r#"data-scale="2""#, r#"data-scale="two""#),
        ("errand", "at: (3, 1)", "at: (9, 9)"),
    ]);
    compare("many_at_once", &problems);
    assert_eq!(problems.list().len(), 11);
}

#[test]
fn a_foe_out_of_all_range_and_a_drill_with_no_blow_for_it_cannot_be_won() {
    let problems = after(&[
        ("errand", "Reach([(3, 0)])", "Rout"),
        ("errand", r#""0f 0f 0f 0f", "0f 0f 0f 0f""#, r#""0f 0f .. 0f", "0f 0f .. 0f""#),
        (BOSS, "elixirs: 1,", "elixirs: 1, drill: (Reflect, 1),"),
        (BOSS, ", threat: Reflectable", ""),
    ]);
    let fields = Vec::from_iter(problems.list().iter().map(|problem| &*problem.field));
    assert_eq!(fields, ["fights[0].drill", "battles[0].troops[0].at"]);
}

#[test]
fn a_move_cannot_fill_the_arena_with_blows_that_outlive_it() {
    let shot =
        r#"(48, Shoot(from: (0, 9), size: (9, 9), aim: Straight(0), blow: (look: "wave"))),"#;
    let problems = after(&[(BOSS, "(48, Shoot", &format!("{}(48, Shoot", shot.repeat(26)))]);
    assert_eq!(
        problems.sentences(),
        [
            "skills[2].action: 27 shots and eruptions are too many for a move this short; make it last 104 ticks"
        ]
    );
}

#[test]
fn a_battle_of_absurd_speed_ends_long_before_its_clock_does() {
    let mut files = starter();
    let boss = text_of(&mut files, BOSS);
    *boss = boss.replace(r#""agi": 60"#, r#""agi": 99999"#);
    files.push(FolderFile { path: "levels/errand.ron".into(), text: Ok(BATTLE.into()) });
    let content = Arc::new(load_folder(files).unwrap());
    let mut battle = Battle::of(&content, "errand", 1);
    let mut turns = 0;
    while battle.won().is_none() {
        battle.apply(&Command::Face(Heading::North)).unwrap();
        turns += 1;
    }
    assert_eq!((battle.won(), turns), (Some(false), limits::TURNS));
}

#[test]
fn the_list_of_problems_has_an_end_and_says_so() {
    let keys = format!("show: [{}], turn", r#""x","#.repeat(limits::ENTRIES));
    let problems = after(&[(PUPPET, r#""stand": (turn"#, &format!(r#""stand": ({keys}"#))]);
    assert_eq!(problems.list().len(), limits::PROBLEMS);
    assert!(problems.to_string().ends_with("fix these, and check again."));
}
