//! Fights with two players, and with two bosses.

use super::*;
use crate::bots::{Bot, BotName};
use crate::content::Units;

fn with_a_partner() -> Setup {
    let setup = Setup::new(&CONTENT, "tannur", 1).unwrap();
    let idris = CONTENT.fights[&"barq".into()].party.iter().find(|member| &*member.hero == "idris");
    Setup { partners: vec![vec![idris.unwrap().clone()]], ..setup }
}

#[test]
fn each_player_steers_her_own_hero_and_has_her_own_tally() {
    let mut fight = Fight::new(&CONTENT, with_a_partner()).unwrap();
    let start_x = fight.scene().hero.fighter.feet.x;
    let guard = Input::NONE.with(Button::Guard);
    (0..10).for_each(|_| fight.step_players(&[Input::NONE.with(Button::Left), Input::NONE]));
    let scene = fight.scene();
    assert!(scene.hero.fighter.feet.x < start_x && scene.partners[0].fighter.feet.x == start_x);

    // One blow reaches both, and only the second guards it.
    hero::active(&mut fight.world, 0).fighter.combatant.override_attribute(Stat::Shield.into(), 0);
    let poke = &CONTENT.skills[&"poke".into()];
    start(first_boss(&mut fight.world).fighter, poke, MoveRole::FoeAttack);
    fight.step_players(&[Input::NONE, guard]);
    let [first, second] = [0, 1].map(|player| fight.context.progress.players[player].tally);
    assert_eq!((first.flash_guards, second.flash_guards, second.damage_taken), (0, 1, 0));
    let together = fight.scene_of(1).tally;
    assert!(first.damage_taken > 0);
    assert_eq!(
        (together.flash_guards, together.damage_taken, together.ticks),
        (1, first.damage_taken, 11)
    );
}

#[test]
fn the_fight_is_lost_only_when_both_players_are_beaten() {
    let mut fight = Fight::new(&CONTENT, with_a_partner()).unwrap();
    fight.context.progress.elixirs = 0;
    let is_over = [0, 1].map(|player| {
        hero::active(&mut fight.world, player).fighter.combatant.share_wound(i64::MAX);
        fight.step(Input::NONE);
        fight.outcome().map(|outcome| outcome.won)
    });
    assert_eq!(is_over, [None, Some(false)]);
}

#[test]
fn two_bots_beat_a_boss_together_and_a_copy_made_on_the_way_ends_alike() {
    let mut fight = Fight::new(&CONTENT, with_a_partner()).unwrap();
    let (mut bots, mut copy) = ([(); 2].map(|()| Bot::new(BotName::Expert, &fight)), fight.clone());
    while !fight.is_over() {
        let inputs = [0, 1].map(|player| bots[player].play(fight.scene_of(player)));
        copy = if fight.ticks() == 500 { fight.clone() } else { copy };
        [&mut fight, &mut copy].into_iter().for_each(|fight| fight.step_players(&inputs));
    }
    let victory = fight.victory().unwrap();
    assert_eq!((victory.party.len(), copy.outcome()), (2, Some(victory.outcome)));
    assert!(fight.context.progress.players.iter().all(|player| player.tally.tiers.total() > 10));
}

#[test]
fn with_two_bosses_the_fight_goes_on_until_both_have_fallen_and_both_drop_their_loot() {
    let setup = Setup::new(&CONTENT, "tannur", 1).unwrap();
    let mut fight =
        Fight::new(&CONTENT, Setup { more_bosses: vec![("barq".into(), Units(600))], ..setup })
            .unwrap();
    let after_felling = [0, 1].map(|index| {
        let boss = &mut foe::in_order(&mut fight.world)[index].fighter.combatant;
        boss.set_hp_floor(0);
        boss.share_wound(i64::MAX);
        (0..200).for_each(|_| fight.step(Input::NONE));
        (fight.scene().the_boss().kit.id.to_string(), fight.outcome().map(|outcome| outcome.items))
    });
    let loot = ["furnace-ember", "barq-storm-jar"].map(str::to_owned).to_vec();
    assert_eq!(after_felling, [("barq".to_owned(), None), ("tannur".to_owned(), Some(loot))]);
}
