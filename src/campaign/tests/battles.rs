//! Battles on the map, and the training between them.

use super::window::Machine;
use super::*;
use crate::base::Tile;
use crate::bots::General;
use crate::content::{Skirmish, SkirmishSize};
use crate::replay::{Category, Journal};
use crate::tactics::{Battle, Deployment};

impl Campaign {
    /// Plays it with the save's own party until the scripts win.
    fn win_battle(&mut self, id: &str) -> Gains {
        let mission = Mission::Battle(id.into());
        assert!(self.save.is_open(&mission, &self.content), "{id}");
        let victory = (1..=30).find_map(|seed| {
            let deployment = self.save.deployment(&id.into(), &self.content, seed).unwrap();
            General::Auto.play_out(Battle::new(&self.content, deployment).unwrap()).victory()
        });
        self.save.collect(&mission, &victory.expect(id), Difficulty::Normal, &self.content)
    }

    fn job(&self, hero: &str) -> (String, u32) {
        self.member(hero).loadout.job.map(|(id, level)| (id.to_string(), level)).unwrap()
    }

    fn uses(&mut self, item: &str, count: u32) {
        self.save.items.insert(item.into(), count);
        (0..count).for_each(|_| _ = self.choose("nadira", Ware::Item(item.into())));
    }
}

#[test]
fn the_battles_open_with_the_fights_and_can_be_won_in_turn_by_a_party_that_grows() {
    let (mut game, content) = (Campaign::new(), Content::shipped());
    for battle in content.battles_in_order() {
        assert!(!game.save.is_open(&Mission::Battle(battle.id.clone()), &content));
        let fight = battle.after.as_ref().unwrap();
        let ep = content.fights[fight].enemy_ep;
        game.win(&story(fight), |victory| victory.outcome.ep = ep);
        let (before, gains) = (game.save.mastered.len(), game.win_battle(&battle.id));
        assert!(
            !gains.items.is_empty() && gains.growth.values().any(|(before, after)| before != after)
        );
        assert_eq!(
            game.save.mastered.len() - before,
            gains.news.iter().filter(|news| matches!(news, News::Mastered(_))).count()
        );
    }
    let roster = game.save.roster(&content);
    assert!(roster.len() >= 8 && roster.iter().all(|member| member.loadout.mastered));
    assert!(game.job("nadira").1 > Campaign::new().job("nadira").1);
}

#[test]
fn shards_unlock_a_job_and_a_slot_and_each_job_keeps_its_own_level() {
    let mut game = Campaign::after(1);
    let caps = |game: &Campaign| {
        game.member("nadira").loadout.caps_in(&game.content.units[&"nadira".into()], &game.content)
    };
    let (first, slots, second) =
        (game.job("nadira"), caps(&game).gear, || Ware::Job("clock-keeper".into()));
    assert_eq!(game.choose("nadira", second()), Offer::Locked);
    game.uses("moonstone", 3);
    game.uses("star-shard", 99);
    // What a cap would throw away is not spent.
    let loadout = game.member("nadira").loadout;
    assert_eq!((loadout.rarity, game.save.items[&Id::from("moonstone")]), (Some(5), 1));
    assert_eq!(loadout.limit_break + game.save.items[&Id::from("star-shard")], 99);
    assert!(loadout.limit_break == caps(&game).limit_break && caps(&game).gear > slots);

    assert_eq!(game.choose("nadira", second()), Offer::Wear);
    assert!(matches!(game.choose("nadira", Ware::JobLevel), Offer::TooDear(_)));
    game.save.coins = 9_999;
    game.choose("nadira", Ware::JobLevel);
    assert!(game.job("nadira") == ("clock-keeper".to_owned(), 2) && game.save.coins < 9_999);
    game.choose("nadira", Ware::Job(first.0.as_str().into()));
    assert_eq!(game.job("nadira"), first);
}

#[test]
fn an_ep_item_raises_a_level() {
    let mut game = Campaign::after(1);
    let before = game.member("nadira").loadout.level;
    game.uses("honey-date", 3);
    assert!(game.member("nadira").loadout.level > before);
}

#[test]
fn whoever_is_picked_leads_and_the_battles_own_party_fills_the_rest() {
    let mut game = Campaign::after(2);
    game.choose("idris", Ware::Squad);
    let party = game.save.deployment(&"yard-drill".into(), &game.content, 1).unwrap().party;
    assert_eq!(
        Vec::from_iter(party.iter().map(|member| &*member.hero)),
        ["idris", "nadira", "habiba"]
    );
}

#[test]
fn a_win_with_assists_opens_the_way_and_keeps_a_record_of_its_own() {
    let (mut game, tannur) = (Campaign::new(), story("tannur"));
    game.win(&tannur, |won| (won.outcome.assisted, won.outcome.total) = (true, 9_000));
    assert!(
        game.save.is_open(&stages::stage("four-hundred-steps"), &game.content)
            && game.save.record(&tannur).unwrap().is_assisted
    );
    game.win(&tannur, |_| {});
    assert_eq!(
        (
            game.save.record(&tannur).map(|best| (best.total, best.is_assisted)),
            game.save.fights_won()
        ),
        (Some((6_000, false)), 1)
    );
}

#[test]
fn nobody_can_be_picked_for_a_battle_before_the_story_has_given_them_a_line() {
    let (mut game, content) = (Campaign::new(), Content::shipped());
    let speakers = |id: &str, is_won: bool| {
        let chapter = content.chapters.get(id).unwrap();
        let lines = chapter.before.iter().chain(chapter.after.iter().filter(move |_| is_won));
        Vec::from_iter(lines.filter_map(|line| Some(line.speaker()?.to_string())))
    };
    let mut met = Vec::new();
    for battle in content.battles_in_order() {
        let fight = battle.after.as_ref().unwrap();
        let ep = content.fights[fight].enemy_ep;
        game.win(&story(fight), |victory| victory.outcome.ep = ep);
        met.extend([speakers(fight, true), speakers(&battle.id, false)].concat());
        for member in game.save.candidates(&battle.id, &content) {
            // A former boss speaks by its old id.
            let is_met = met.iter().any(|speaker| member.hero.starts_with(speaker));
            assert!(is_met, "{} in {}", member.hero, battle.id);
        }
        game.win_battle(&battle.id);
    }
}

#[test]
fn the_squad_and_the_places_that_were_picked_are_those_of_the_resumed_battle() {
    let machine = Machine::with_released(&["slot-1.json"]);
    let mut window = machine.window(1);
    let mut open = window.enter_battle("yard-drill", 1);
    let usual = open.journal.log().deployment.clone();
    let last = window.candidates(&open.attempt, &usual).pop().unwrap();
    assert!(!usual.party.contains(&last));
    let picked = Deployment { party: vec![last], places: vec![Tile(4, 7)], ..usual };
    open.journal = Journal::new(Battle::new(window.content(), picked.clone()).unwrap());
    window.deploy(&mut open.attempt, &open.journal);
    let left = open.play(&mut window, 2).suspend(&mut window).checksum();
    let resumed = machine.window(1).enter_battle("yard-drill", 2);
    assert_eq!((resumed.checksum(), &resumed.journal.log().deployment), (left, &picked));
}

#[test]
fn skirmishes_of_one_size_and_difficulty_share_a_record_and_leave_the_save_alone() {
    let machine = Machine::with_released(&["slot-1.json"]);
    let (mut window, before) = (machine.window(1), machine.stored(1));
    let small = |seed| Skirmish { size: SkirmishSize::Small, seed, ..Skirmish::default() };
    let wins = Vec::from_iter((1..=6).filter_map(|seed| {
        let mut open = window.enter(Mission::Skirmish(small(seed)), 99);
        let outcome = open.play(&mut window, usize::MAX).journal.outcome().unwrap();
        outcome.rank.map(|_| (outcome.total, seed))
    }));
    let mut later = machine.window(1);
    let mut record = |skirmish| {
        let best = later.library().record_for(&Category::of_skirmish(skirmish, false), None);
        best.map(|entry| (entry.label.outcome.total, entry.label.skirmish().unwrap().seed))
    };
    assert!(wins.len() > 1);
    assert_eq!([record(small(77)), record(Skirmish::default())], [wins.into_iter().max(), None]);
    assert_eq!(machine.stored(1), before);
}
