//! A fight with two bosses.

use super::*;
use crate::content::Units;

#[test]
fn with_two_bosses_the_fight_goes_on_until_both_have_fallen_and_both_drop_their_loot() {
    let setup = Setup::new(&CONTENT, "tannur", 1).unwrap();
    let mut fight =
        Fight::new(&CONTENT, Setup { more_bosses: vec![("barq".into(), Units(600))], ..setup })
            .unwrap();
    let after_felling = [0, 1].map(|index| {
        let boss = &mut foes(&mut fight.world)[index].fighter.combatant;
        boss.set_hp_floor(0);
        boss.share_wound(i64::MAX);
        (0..200).for_each(|_| fight.step(Input::NONE));
        (fight.scene().the_boss().kit.id.to_string(), fight.outcome().map(|outcome| outcome.items))
    });
    let loot = ["furnace-ember", "barq-storm-jar"].map(str::to_owned).to_vec();
    assert_eq!(after_felling, [("barq".to_owned(), None), ("tannur".to_owned(), Some(loot))]);
}
