//! Buying, wearing and picking at camp.

use super::*;

#[test]
fn a_talisman_is_paid_for_once_and_worn_by_one_hero_who_has_room_for_two() {
    let mut game = Campaign::after(1);
    game.save.coins = 350;
    let mut choose = |hero: &str, id: &str| {
        game.choose(hero, Ware::Talisman(id.into()));
        let worn = |hero| game.member(hero).loadout.talismans.join(" ");
        (game.save.coins, format!("{} | {}", worn("nadira"), worn("idris")))
    };
    assert_eq!(choose("nadira", "stoic-bead"), (250, "stoic-bead | ".into()));
    assert_eq!(choose("nadira", "glass-fang"), (250, "stoic-bead | ".into()));
    choose("nadira", "tortoise-seal");
    assert_eq!(
        choose("nadira", "salamander-scale"),
        (0, "salamander-scale tortoise-seal | ".into())
    );
    assert_eq!(choose("idris", "tortoise-seal"), (0, "salamander-scale | tortoise-seal".into()));
    assert_eq!(choose("idris", "tortoise-seal"), (0, "salamander-scale | ".into()));
}

#[test]
fn gear_needs_its_drop_and_its_price_and_takes_the_place_of_what_was_in_its_slot() {
    let (mut game, sabre) = (Campaign::after(1), || Ware::Gear("ember-sabre".into()));
    assert_eq!(game.choose("nadira", sabre()), Offer::Locked);
    game.save.items.insert("furnace-ember".into(), 1);
    assert_eq!(game.choose("nadira", sabre()), Offer::TooDear(Price::Coins(300)));
    game.save.coins = 301;
    assert_eq!(
        [(); 2].map(|()| game.choose("nadira", sabre())),
        [Offer::Buy(Price::Coins(300)), Offer::Has]
    );
    assert_eq!(
        game.member("nadira").loadout.gear.join(" "),
        "star-buckler travellers-coat ember-sabre"
    );
    assert_eq!(
        [Ware::Gear("crescent-scimitar".into()), sabre()].map(|ware| game.choose("nadira", ware)),
        [Offer::Wear; 2]
    );
    assert_eq!(game.save.coins, 1);
}

#[test]
fn upgrades_cost_crystals_step_by_step_and_sum_for_one_hero() {
    let mut game = Campaign::after(1);
    game.save.crystals = 9;
    let breaks = |game: &Campaign| {
        Vec::from_iter(
            game.fight(&story("barq"), 1).scene().party().map(|hero| hero.get(Stat::BarrierBreak)),
        )
    };
    let offers = [(); 4].map(|()| game.choose("idris", Ware::Upgrade("edge".into())));
    assert_eq!(offers[2..], [Offer::Buy(Price::Crystals(3)), Offer::Has]);
    assert_eq!((breaks(&game), game.save.crystals), (vec![0, 12], 3));
}

#[test]
fn gear_in_a_slot_that_she_joined_without_comes_off_and_stays_hers() {
    let (mut game, ring) = (Campaign::after(1), || Ware::Gear("friendship-ring".into()));
    game.save.coins = 250;
    let mut choose = || {
        let member = in_roster(&game.save, "habiba");
        let offer = game.save.offer(&member, &ring(), &game.content);
        game.save.choose(&member, &ring(), &game.content);
        (offer, in_roster(&game.save, "habiba").loadout.gear.len())
    };
    assert_eq!(
        [(); 3].map(|()| choose()),
        [(Offer::Buy(Price::Coins(250)), 1), (Offer::TakeOff, 0), (Offer::Wear, 1)]
    );
}

#[test]
fn nobody_is_in_a_battle_twice_and_a_pick_with_no_room_is_named() {
    let (save, content) = (window::released_save(1), Content::shipped());
    let picks = ["najma", "barq-ally", "idris", "sumbul", "yaqub"];
    let save = Save { squad: picks.map(Id::from).into(), ..save };
    for battle in content.battles_in_order() {
        let deployment = save.deployment(&battle.id, &content, 1).unwrap();
        let party = deployment.party.iter().map(|member| &content.unit_of(member).id);
        let others = battle.troops.iter().map(|troop| &troop.unit);
        let others = BTreeSet::from_iter(
            others.chain(battle.mercenary.iter().map(|(hired, ..)| &hired.unit)),
        );
        assert!(party.clone().all(|unit| !others.contains(unit)), "{}", battle.id);
        assert_eq!(BTreeSet::from_iter(party).len(), battle.party.len());
    }
    let at_home = |battle: &str| {
        let members = save.left_at_home(&battle.into(), &content);
        Vec::from_iter(members.iter().map(|member| member.hero.to_string()))
    };
    assert_eq!(at_home("yard-drill"), ["sumbul", "yaqub"]);
    // It has four places, and Najma is its ward.
    assert_eq!(at_home("quay-watch"), [""; 0]);
    assert_eq!(at_home("furnace-gate"), ["yaqub"]);
    let nadira = in_roster(&save, "nadira");
    assert_eq!(save.offer(&nadira, &Ware::Squad, &content), Offer::Locked);
}

#[test]
fn evolving_promises_no_job_level_that_the_job_lacks() {
    let game = Campaign::after(1);
    let mut nadira = game.member("nadira");
    let length = game.content.jobs[&"wind-dancer".into()].levels.len() as u32;
    // Rarities 3 to 5 would allow 7, 9 and 11.
    assert!(length <= 7);
    for rarity in 3..=5 {
        nadira.loadout.rarity = Some(rarity);
        assert_eq!(
            highest_job_level(game.content.unit_of(&nadira), &nadira.loadout, &game.content),
            Some(length)
        );
    }
}
