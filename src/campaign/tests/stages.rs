//! Stages in the campaign: what they open, what they keep, and what goes through the boss's door.

use super::window::{Machine, released_save};
use super::*;
use crate::action::{Button, Input};
use crate::replay::{Recording, Run};

pub(super) fn stage(id: &str) -> Mission {
    Mission::Stage(id.into())
}

#[test]
fn a_stage_opens_its_boss_and_the_boss_the_next_stage() {
    let mut game = Campaign::new();
    let open = |game: &Campaign| {
        [stage("bakers-row"), story("tannur"), stage("four-hundred-steps"), story("barq")]
            .map(|mission| game.save.is_open(&mission, &game.content))
    };
    assert_eq!(open(&game), [true, false, false, false]);
    game.win(&stage("bakers-row"), |_| {});
    assert_eq!((open(&game), game.save.fights_won()), ([true, true, false, false], 0));
    game.win(&story("tannur"), |_| {});
    assert_eq!(open(&game), [true, true, true, false]);
}

#[test]
fn all_who_have_joined_come_back_to_a_stage_that_has_been_crossed() {
    let game = Campaign::after(3);
    let size = |id| game.save.party_for(&stage(id), &game.content).len();
    assert_eq!(["bakers-row", "kite-canyon"].map(size), [3, 2]);
}

#[test]
fn a_released_save_keeps_its_bosses_and_has_its_stages_open() {
    let (save, content) = (released_save(1), Content::shipped());
    assert!(content.campaign().iter().all(|fight| save.has_won(&fight.id)));
    assert!(content.stages.iter().all(|own| save.is_open(&stage(&own.id), &content)));

    // One that had beaten only Tannur had Barq open, and still has. Tinnin now needs his stage.
    let mut file: serde_json::Value =
        serde_json::from_slice(&window::released("home/slot-1.json")).unwrap();
    file["save"]["records"]["fights"].as_object_mut().unwrap().retain(|id, _| id == "tannur");
    let save = save_file::from_bytes(file.to_string().as_bytes()).ok().unwrap();
    let mut game = Campaign {
        save: save_file::from_bytes(&save_file::to_bytes(&save).unwrap()).ok().unwrap(),
        content,
    };
    assert!(game.save.is_open(&story("barq"), &game.content));
    game.win(&story("barq"), |_| {});
    assert!(!game.save.is_open(&story("tinnin"), &game.content));
}

#[test]
fn hp_ap_and_sp_go_through_the_door_and_a_retry_gives_back_only_hp() {
    let (game, mission) = (Campaign::after(1), stage("four-hundred-steps"));
    let mut victory = game.victory(&mission);
    victory.party[0].1.start_from(77, 3, 0);
    victory.party[0].1.gain_sp_hundredths(4_000);
    let door = mission.next(&victory, Difficulty::Normal, &game.content).unwrap();
    let state = |mission: &Mission| {
        let scene = game.fight(mission, 1).scene();
        Vec::from_iter(scene.party().map(|hero| (hero.hp(), hero.ap(), hero.sp())))
    };
    let fresh = state(&story("barq"));
    // Idris joins at the door.
    assert_eq!(state(&door), [(77, 3, 40), fresh[1]]);
    let Mission::Door(arrival) = door else { panic!("a stage leads to its door") };
    assert_eq!(state(&Mission::Door(arrival.rested())), [(fresh[0].0, 3, 40), fresh[1]]);
}

#[test]
fn each_secret_gives_once_and_a_talisman_that_is_owned_gives_its_price() {
    let Campaign { mut save, content } = Campaign::new();
    save.talismans.insert("stoic-bead".into());
    for id in ["flour-cellar", "flour-cellar", "habibas-roof", "chimney-flue", "pigeon-loft"] {
        save.find(&id.into(), &content);
    }
    assert_eq!(
        (save.crystals, save.coins, save.bond_rank(&"habiba".into(), &content)),
        (1, 100, Some(2))
    );
    assert!(save.talismans.contains("salamander-scale"));
}

#[test]
fn a_checkpoint_its_coins_and_a_secret_are_stored_at_once_and_the_exit_clears_the_checkpoint() {
    let content = Content::with_stage(
        r#"(kind: Solid, area: (x: (0, 3200), y: (-60, 0))), (kind: Secret("cache"), area: (x: (200, 224), y: (0, 32))),
        (kind: Coin, area: (x: (400, 416), y: (0, 16))), (kind: Coin, area: (x: (500, 516), y: (0, 16))),
        (kind: Coin, area: (x: (2900, 2916), y: (0, 16))),
        (kind: Checkpoint, area: (x: (2684, 2716), y: (0, 160)))"#,
    );
    let machine = Machine::default();
    let run_right = |mission, ticks| -> Recording {
        let mut window = machine.open(&content);
        window.play_slot(1);
        let Start { run, mut attempt, .. } =
            window.start(Occasion::Mission(mission), &StartOptions::default()).unwrap();
        let Run::Fight(mut recording) = run else { panic!("a stage is played in real time") };
        for _ in 0..ticks {
            recording.step(Input::NONE.with(Button::Right));
            window.follow_fight(&mut attempt, &recording);
        }
        *recording
    };
    assert!(!run_right(stage("test"), 900).fight().is_over());
    let save = machine.stored(1);
    assert_eq!((save.crystals, save.checkpoint("test").map(|at| at.0.0)), (1, Some(2_700)));
    assert_eq!(save.coins, 2);

    let rest = run_right(Mission::Checkpoint("test".into()), 120);
    assert_eq!(rest.replay().unwrap().verify().ok(), rest.fight().outcome());
    let save = machine.stored(1);
    assert_eq!(
        (save.has_crossed("test"), save.checkpoint("test"), save.record(&stage("test"))),
        (true, None, None)
    );
    assert_eq!(save.coins, 3);

    // A whole run pays each coin once.
    assert!(run_right(stage("test"), 1_200).fight().is_over());
    assert_eq!(machine.stored(1).coins, 6);
}

#[test]
fn a_new_save_hears_the_story_begin_before_its_first_stage() {
    let Campaign { mut save, content } = Campaign::new();
    let opening = save.scene_before(&stage("bakers-row"), &content).unwrap();
    assert!(opening.lines(&content)[0].words.to_string().starts_with("Five guardians"));
    save.note_shown(opening);
    assert_eq!(save.scene_before(&stage("bakers-row"), &content), None);
}
