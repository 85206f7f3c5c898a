//! The shelf, and replays of other content.

use super::*;
use crate::base::{Memory, Store};
use crate::bots::{BotName, play_out};

/// The game's content with a boss of its own, whose art the game lacks, and who has this much HP.
fn with_a_new_boss(hp: u32) -> Arc<Content> {
    let lists = format!(
        r#"units: [(id: "imp", name: "Imp", puppet: "imp", attributes: {{"hp": {hp}, "patk": 900}})],
        skills: [(id: "zap", name: "Zap", effects: [Damage(power: 900)], action: (windup: 400, active: 1, recovery: 1, cues: [
            (400, Strike(area: (x: (-900, 900), y: (0, 900)), ticks: 1, blow: (look: "zap", threat: Unblockable)))]))],
        foes: [(id: "imp", unit: "imp", loadout: (level: 1), push_box: (30, 40), hurt_box: (40, 50), weak_point: (x: (0, 1), y: (0, 1)),
            gravity: 1800, turn: 9, recoil: 9, stagger: (limit: 99, ticks: 9, weak_point: (x: (0, 1), y: (0, 1))),
            phases: [(from: 100, rest: (1, 99), walk: 0, walks_to: 900, picks: [], fallback: "zap")])],
        arenas: [(id: "pit", scenery: "pit", walls: (24, 736), hero_start: 300, boss_start: 400)],
        fights: [(id: "imp", order: 9, boss: "imp", arena: "pit", elixirs: 0, enemy_ep: 0,
            party: [(hero: "nadira", loadout: (level: 12))], goals: (par_seconds: 1, combo: 1, damage_allowance: 1, specials: 1))]"#
    );
    Arc::new(Content::shipped_with(&lists).unwrap())
}

fn run(content: &Arc<Content>, bot: BotName, seed: u64) -> Recording {
    play_out(bot, Fight::new(content, Setup::new(content, "imp", seed).unwrap()).unwrap())
}

#[test]
fn a_replay_of_other_content_opens_with_stand_ins_and_is_marked() {
    let own = with_a_new_boss(300);
    let replay = run(&own, BotName::Masher, 1).replay().unwrap();
    assert_eq!(
        [&own, &with_a_new_boss(301), &Content::shipped()].map(|it| replay.is_altered(it)),
        [false, true, true]
    );
    let summary = replay.open(&Content::shipped()).unwrap().summary().unwrap();
    assert_eq!(summary.outcome, replay.label().outcome);
    let it = &summary.content;
    assert!(
        it.puppets.get("imp").is_some()
            && it.looks.get("zap").is_some()
            && it.sceneries.get("pit").is_some()
    );
}

#[test]
fn the_latest_twenty_and_the_best_are_kept_and_nothing_else_is_touched() {
    let (content, mut store, mut shelf) =
        (with_a_new_boss(300), Memory::default(), Shelf::default());
    let win = run(&content, BotName::Masher, 1).replay().unwrap();
    store.write("replays/run-000001.replay", b"damaged").unwrap();
    shelf.keep(&win, &mut store, &content).unwrap();
    let saved = shelf
        .save(&run(&content, BotName::Idle, 99).replay().unwrap(), &mut store, &content)
        .unwrap();
    (0..25).for_each(|seed| {
        shelf
            .keep(&run(&content, BotName::Idle, seed).replay().unwrap(), &mut store, &content)
            .unwrap()
    });
    assert_eq!(
        (store.files.len(), &store.files["replays/run-000001.replay"][..]),
        (23, &b"damaged"[..])
    );
    let again = Shelf::open(&store, &content);
    assert_eq!(
        Vec::from_iter(again.recent().map(|it| it.label.outcome.seed)),
        Vec::from_iter((5..25).rev())
    );
    assert_eq!(Vec::from_iter(again.bests().map(|it| &it.label)), [&win.label()]);
    assert!(saved.ends_with(&again.saved().next().unwrap().name));
    assert_eq!(again.troubles, ["run-000001.replay: this is not a Flashguard replay."]);
}

#[test]
fn neither_practice_nor_other_content_nor_a_forged_score_sets_a_record() {
    let (content, mut store, mut shelf) =
        (with_a_new_boss(300), Memory::default(), Shelf::default());
    let whole = run(&content, BotName::Masher, 1);
    let (win, mut taken) = (whole.replay().unwrap(), whole.taken_over(9));
    (9..whole.fight().ticks()).for_each(|tick| taken.step(whole.input(tick)));
    for replay in [taken.replay(), run(&with_a_new_boss(1), BotName::Masher, 1).replay()]
        .into_iter()
        .flatten()
    {
        assert!(replay.label().outcome.won);
        shelf.keep(&replay, &mut store, &content).unwrap();
    }
    let mut forged = serde_json::to_value(&win).unwrap();
    forged["outcome"]["total"] = 10_001.into();
    store
        .write(
            "replays/forged.replay",
            &Replay::Fight(serde_json::from_value(forged).unwrap()).to_bytes(),
        )
        .unwrap();
    let (mut shelf, category) = (Shelf::open(&store, &content), Category::from(&win.label()));
    assert!(
        shelf.record_for(&category).is_none() && shelf.troubles[0].ends_with("the results differ.")
    );
    shelf.keep(&win, &mut store, &content).unwrap();
    assert_eq!(shelf.record_for(&category).unwrap().label, win.label());
}
