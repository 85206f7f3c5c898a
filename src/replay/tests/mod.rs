//! Going back in a battle, and what the two modes have in common.

mod other_content;
mod seeking;

use super::*;
use crate::action::{Button, Fight, Happening, Input, Setup};
use crate::base::{Tile, seeds};
use crate::combat::{Combatant, Landed, Tier};
use crate::content::Status;
use crate::tactics::{Battle, BattleEvent, Command};

fn journal(seed: u64) -> Journal {
    Journal::new(Battle::of(&Content::shipped(), "yard-drill", seed))
}

/// More than the checksum covers.
fn state(battle: &Battle) -> String {
    let soldiers = battle.soldiers().iter().map(|unit| {
        (unit.tile, unit.facing, &unit.cast, unit.combatant.conditions(), unit.combatant.charge())
    });
    format!("{:?}", (battle.checksum(), battle.turn(), battle.tally(), Vec::from_iter(soldiers)))
}

#[test]
fn undo_and_rewind_restore_the_exact_state_so_that_nothing_can_be_rolled_again() {
    let (mut undone, mut rewound) = (0, 0);
    for seed in seeds(8) {
        let (mut straight, mut wavering) = (journal(seed), journal(seed));
        while let Some(command) = straight.battle().advice() {
            let before = state(straight.battle());
            [&mut straight, &mut wavering]
                .into_iter()
                .for_each(|journal| journal.apply(&command).unwrap());
            if wavering.can_undo() {
                let was_marked = wavering.log().is_rewound;
                wavering.undo();
                assert_eq!(
                    (state(wavering.battle()), wavering.log().is_rewound),
                    (before, was_marked)
                );
                undone += 1;
            } else if wavering.can_rewind() {
                wavering.rewind();
                let then = straight.history().nth(wavering.log().commands.len()).unwrap();
                assert!(then.awaits_the_player() && state(wavering.battle()) == state(then));
                rewound += 1;
            }
            let again = &straight.log().commands[wavering.log().commands.len()..];
            again.iter().for_each(|command| wavering.apply(command).unwrap());
            assert_eq!(state(wavering.battle()), state(straight.battle()));
        }
        assert_eq!(
            wavering.outcome(),
            straight.outcome().map(|end| Outcome { rewound: true, ..end })
        );
        assert!(wavering.replay().unwrap().verify().unwrap().rewound);
    }
    assert!(undone > 0 && rewound > 0);
}

#[test]
fn a_suspended_battle_resumes_where_it_was() {
    let mut played = journal(3);
    (0..20).for_each(|_| played.apply(&played.battle().advice().unwrap()).unwrap());
    let log = serde_json::from_str(&serde_json::to_string(played.log()).unwrap()).unwrap();
    assert_eq!(
        state(Journal::resume(&Content::shipped(), &log).unwrap().battle()),
        state(played.battle())
    );
}

const RATES: [&str; 4] = ["critical_rate", "magical_chance", "lucky_chance", "perfect_chance"];

/// Nadira against Tannur, in a fight and a battle that are both `twin`. Her charm forces a tier.
fn twins(tier: &str, talisman: &str) -> Arc<Content> {
    let party = r#"party: [(hero: "nadira", loadout: (level: 12, gear: ["charm"], talismans: ["glass-fang"]))], enemy_ep: 0"#;
    let rates = RATES
        .map(|rate| format!(r#"Add("{rate}", {})"#, if rate == tier { 100 } else { -99 }))
        .join(", ");
    let lists = format!(
        r#"
        skills: [(id: "tap", name: "Tap", grid: (),
            effects: [Damage(power: 100, spread: 40, element: Water, attack_type: Slash), Debuff(changes: [Add("pdef", -5)], lasts: Eternal), Inflict(status: Poison, chance: 900)],
            action: (slot: Up, windup: 1, active: 1, recovery: 0, cues: [(1, Strike(area: (x: (-900, 900), y: (0, 9)), ticks: 1, blow: (look: "slash")))]))],
        gear: [(id: "charm", name: "", abilities: [Skill("tap")], changes: [Add("hit_rate", 900), {rates}])],
        talismans: [(id: "glass-fang", name: "Glass Fang", price: 1, text: "", changes: [{talisman}])],
        fights: [(id: "twin", order: 9, boss: "tannur", arena: "terrace", elixirs: 0, {party}, goals: (par_seconds: 1, combo: 1, damage_allowance: 1, specials: 1))],
        battles: [(id: "twin-grid", name: "Twin", order: 9, scenery: "yard", objective: Rout, clock_limit: 99, {party}, starts: [((0, 0), East)],
            map: (legend: {{'s': "sand"}}, tiles: ["0s 0s 0s", "0s 0s 0s"]), goals: (par_clock: 1, combo: 1, damage_allowance: 1, specials: 1),
            troops: [(unit: "tannur", loadout: (level: 12), at: (1, 0), facing: West, part: Boss(size: 2, weak: Back))])]"#
    );
    Arc::new(Content::shipped_with(&lists).unwrap())
}

/// A hit's tier, multiplier, damage and HP lost, and then the victim's HP, Scare, debuffs and poison.
type Struck = ((Tier, i64, i64, i32), (i32, i32, usize, bool));

fn victim(boss: &Combatant) -> (i32, i32, usize, bool) {
    (boss.hp(), boss.scare(), boss.buffs().len(), boss.has(Status::Poison))
}

fn in_a_fight(content: &Arc<Content>, seed: u64) -> Struck {
    let mut fight = Fight::of(content, "twin", seed);
    let mut presses =
        [Input::from_iter([Button::Up, Button::Skill]), Input::NONE].into_iter().cycle().take(600);
    loop {
        fight.step(presses.next().unwrap());
        for event in fight.events() {
            if let Happening::Hit(hit, _) = &event.what {
                return (
                    (hit.tier, hit.tier_percent, hit.damage, hit.hp_lost),
                    victim(&fight.scene().the_boss().fighter.combatant),
                );
            }
        }
    }
}

fn in_a_battle(content: &Arc<Content>, seed: u64) -> Struck {
    let mut battle = Battle::of(content, "twin-grid", seed);
    while !battle.awaits_the_player() {
        battle.apply(&Command::Face(battle.soldiers()[1].facing)).unwrap();
    }
    battle.apply(&Command::Use("tap".into(), Tile(1, 0))).unwrap();
    let hit = battle.events().iter().find_map(|event| match *event {
        BattleEvent::Hit(Landed { tier, tier_percent, damage, hp_lost, .. }) => {
            Some((tier, tier_percent, damage, hp_lost))
        }
        _ => None,
    });
    (hit.unwrap(), victim(&battle.soldiers()[1].combatant))
}

#[test]
fn the_same_units_skill_and_draws_give_the_same_hit_in_both_modes() {
    for (place, tier) in [""].into_iter().chain(RATES).enumerate() {
        let content = twins(tier, "");
        for seed in seeds(10) {
            let struck = in_a_fight(&content, seed);
            assert_eq!((struck, struck.0.0 as usize), (in_a_battle(&content, seed), place));
        }
    }
}

#[test]
fn one_edit_to_a_talisman_moves_both_modes_alike() {
    let [before, after] =
        [20, 60].map(|percent| twins("", &format!(r#"Scale("patk", {percent})"#)));
    assert!(in_a_fight(&after, 1).0.2 > in_a_fight(&before, 1).0.2);
    assert!(
        [before, after].iter().all(|content| in_a_battle(content, 1) == in_a_fight(content, 1))
    );
}
