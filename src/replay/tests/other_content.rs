//! Replays of other content.

use super::*;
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
    play_out(bot, Fight::of(content, "imp", seed))
}

#[test]
fn a_replay_of_other_content_opens_with_stand_ins_and_is_marked() {
    let own = with_a_new_boss(300);
    let replay = run(&own, BotName::Masher, 1).replay().unwrap();
    assert_eq!(
        [&own, &with_a_new_boss(301), &Content::shipped()]
            .map(|content| replay.has_other_rules(content)),
        [false, true, true]
    );
    let summary = replay.open(&Content::shipped()).unwrap().summary().unwrap();
    assert_eq!(summary.outcome, replay.label().outcome);
    let content = &summary.content;
    assert!(
        content.puppets.get("imp").is_some()
            && content.looks.get("zap").is_some()
            && content.sceneries.get("pit").is_some()
    );
}
