//! What the player is told beforehand: whether a blow kills, who could strike a tile, and the tips.

use std::collections::BTreeSet;

use super::*;
use crate::bots::General;
use crate::replay::Journal;

const BLOW: &str = "effects: [Damage(power: 100, spread: 8)]";

fn prospect(battle: &Battle) -> Prospect {
    let user = &battle.soldiers[0];
    battle.plan(user, user.tile, &user.skills[1], Tile(1, 0)).prospects.remove(0)
}

fn armed() -> Battle {
    bench().knowing(0, "blow", &format!("{BLOW}, grid: ()"))
}

#[test]
fn a_blow_kills_surely_or_on_its_best_roll_or_on_a_critical_or_not_at_all() {
    let (least, most) = prospect(&armed().begun()).loss;
    let kill = |hp: i64, critical_rate| {
        prospect(&armed().with(0, Stat::CriticalRate, critical_rate).wounded(2, hp as i32).begun())
            .kill
    };
    assert!(least < most);
    assert_eq!(kill(least, -99).unwrap().chance, Chance::ALWAYS);
    let on_a_roll = kill(most, -99).unwrap();
    assert!(on_a_roll.chance < Chance::hundredths(5_000) && on_a_roll.needs.is_none());
    assert_eq!(kill(most + 1, -99), None);
    assert_eq!(kill(most + 1, 30).unwrap().needs, Some(Tier::Critical));
}

#[test]
fn a_counter_is_shown_to_be_deadly_only_if_it_could_kill_and_its_maker_could_live() {
    let counter = |own_hp, foes_hp| {
        let battle = armed().knowing(2, "counter", &format!("{HIT}, grid: (timing: Reaction(40))"));
        prospect(&battle.wounded(0, own_hp).wounded(2, foes_hp).begun())
            .counter
            .map(|own| own.risk())
    };
    assert_eq!(counter(1_000, 1_000), Some(Chance::NEVER));
    assert_eq!(counter(5, 1_000), Some(Chance::hundredths(4_000)));
    assert_eq!(counter(5, 5), None);
}

#[test]
fn a_tile_is_menaced_by_those_who_can_walk_up_and_strike_it_for_what_they_then_deal() {
    let battle = bench().at(2, (6, 0), West).at(1, (0, 1), East).begun();
    let who = |x, y| Vec::from_iter(battle.menaces(0, Tile(x, y)).iter().map(|menace| menace.who));
    assert_eq!([who(1, 0), who(2, 0)], [vec![], vec![2]]);
    assert_eq!(BTreeSet::from_iter(who(4, 1)), BTreeSet::from([2]));
    assert_eq!(BTreeSet::from_iter(who(5, 1)), BTreeSet::from([2, 3]));

    let (least, most) = battle.menaces(0, Tile(2, 0))[0].prospect.loss;
    let struck = battle.then(Command::Move(Tile(2, 0))).passed_to(2).scripted_turn();
    assert!((least..=most).contains(&i64::from(1_000 - struck.hp(0))) && least > 0);
}

#[test]
fn nobody_is_attacked_by_a_foe_who_was_not_shown_as_a_menace() {
    let mut blows = 0;
    for scenario in Content::shipped().battles.iter() {
        let journal = General::Auto.play_out(Battle::of(&Content::shipped(), &scenario.id, 1));
        let mut turn_began = journal.after(0);
        for (before, command) in journal.history().zip(&journal.log().commands) {
            turn_began = if before.turns == turn_began.turns { turn_began } else { before };
            let (Command::Use(_, aim), Some(user)) = (command, before.actor()) else { continue };
            if let Some(victim) = before.occupant(*aim).filter(|other| user.opposes(other)) {
                let menaces = turn_began.menaces(victim.who, victim.tile);
                assert!(menaces.iter().any(|menace| menace.who == user.who), "{command:?}");
                blows += 1;
            }
        }
    }
    assert!(blows > 100);
}

fn tip(journal: &Journal) -> Option<String> {
    tip_after(journal.history()).map(str::to_owned)
}

#[test]
fn each_tip_of_the_first_battle_comes_once_when_it_applies_and_again_after_an_undo_or_a_resume() {
    let (content, mut ever) = (Content::shipped(), BTreeSet::new());
    for seed in 1..=6 {
        let played = General::Auto.play_out(Battle::of(&content, "yard-drill", seed));
        let (mut journal, mut seen) = (Journal::new(played.after(0).clone()), BTreeSet::new());
        for command in &played.log().commands {
            let due = tip(&journal);
            if let Some(text) = &due {
                let battle = journal.battle();
                assert!(seen.insert(text.clone()) && battle.awaits_the_player());
                let is_casting = battle.soldiers.iter().any(|own| own.cast.is_some());
                assert!(!text.contains("A spell") || is_casting);
                assert!(!text.contains("facing the foe") || battle.turn().unwrap().has_acted);
                assert_eq!(tip(&Journal::resume(&content, journal.log()).unwrap()), due);
            }
            journal.apply(command).unwrap();
            if journal.can_undo() {
                journal.undo();
                assert_eq!(tip(&journal), due);
                journal.apply(command).unwrap();
            }
        }
        ever.append(&mut seen);
    }
    let all = content.battles[&"yard-drill".into()].timed_tips.iter().map(|(_, text)| text);
    assert_eq!(Vec::from_iter(all.filter(|text| !ever.contains(*text))), Vec::<&String>::new());
}
