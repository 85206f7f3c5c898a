//! The campaign, from a new save to Boss Rush.

mod battles;
mod camp;
mod property;
mod replays;
mod results;
mod slots;
mod stages;
mod suspending;
mod window;

use std::sync::Arc;

use super::*;
use crate::action::Fight;
use crate::base::Ticks;
use crate::bots::{BotName, play_out};
use crate::combat::Victory;
use crate::combat::{Outcome, Rank, Tally};
use crate::content::{Content, Member, Stat};

fn story(id: &str) -> Mission {
    Mission::Story(id.into())
}

/// The hero of this id, as she is now among all who have joined.
fn in_roster(save: &Save, hero: &str) -> Member {
    save.roster(&Content::shipped()).into_iter().find(|member| &*member.hero == hero).unwrap()
}

struct Campaign {
    content: Arc<Content>,
    save: Save,
}

impl Campaign {
    fn new() -> Self {
        Self { content: Content::shipped(), save: Save::default() }
    }

    /// With this many of the campaign's fights won, for no EP and no loot.
    fn after(wins: usize) -> Self {
        let mut game = Self::new();
        for fight in Content::shipped().campaign().into_iter().take(wins) {
            game.win(&story(&fight.id), |_| {});
        }
        game
    }

    fn fight(&self, mission: &Mission, seed: u64) -> Fight {
        Fight::new(&self.content, self.save.setup(mission, &self.content, seed).unwrap()).unwrap()
    }

    /// A bare win, with a C and one point of damage.
    fn victory(&self, mission: &Mission) -> Victory {
        let (fight, lost) = (self.fight(mission, 1), Outcome::new(1, &Tally::default(), 0));
        let members = fight.rules().setup.party.iter().cloned();
        let party = members.zip(fight.scene().party().cloned()).collect();
        Victory {
            is_coop: false,
            outcome: Outcome {
                won: true,
                rank: Some(Rank::C),
                total: 6_000,
                ticks: 99,
                damage_taken: 1,
                ..lost
            },
            reflects: 0,
            elixirs: 1,
            felled: mission
                .fight(&self.content)
                .map(|own| self.content.boss_of(own).id.clone())
                .into_iter()
                .collect(),
            bonds_called: BTreeSet::new(),
            party,
        }
    }

    fn win(&mut self, mission: &Mission, edit: impl FnOnce(&mut Victory)) -> Gains {
        let mut victory = self.victory(mission);
        edit(&mut victory);
        self.save.collect(mission, &victory, self.save.difficulty, &self.content)
    }

    fn member(&self, hero: &str) -> Member {
        let party = self.save.party(self.save.frontier(&self.content), &self.content);
        party.into_iter().find(|member| &*member.hero == hero).unwrap()
    }

    /// Returns the offer that there was.
    fn choose(&mut self, hero: &str, ware: Ware) -> Offer {
        let member = self.member(hero);
        let offer = self.save.offer(&member, &ware, &self.content);
        self.save.choose(&member, &ware, &self.content);
        offer
    }

    /// Each hero in turn buys what gear, HP and attack she can, and holds a bond if one is free.
    fn go_shopping(&mut self) {
        let content = Arc::clone(&self.content);
        for Member { hero, loadout } in self.save.party(self.save.frontier(&content), &content) {
            let unit = &content.heroes[&hero].unit;
            let gear = content.gear.iter().filter(|gear| gear.price.is_some() && gear.fits(unit));
            let upgrades = ["vigour", "might"].map(|id| Ware::Upgrade(id.into()));
            for ware in gear.map(|gear| Ware::Gear(gear.id.clone())).chain(upgrades) {
                if matches!(self.save.offer(&self.member(&hero), &ware, &content), Offer::Buy(_)) {
                    self.choose(&hero, ware);
                }
            }
            let bonds = self.save.bonds.keys();
            let free = bonds
                .map(|id| Ware::Bond(id.clone()))
                .find(|bond| self.save.holder(bond).is_none());
            free.filter(|_| loadout.bond.is_none()).map(|bond| self.choose(&hero, bond));
        }
    }
}

#[test]
fn a_win_gives_levels_loot_and_bonds_and_opens_the_next_fight_its_trial_and_the_bestiary() {
    let mut game = Campaign::new();
    let open = |game: &Campaign| {
        [story("tannur"), story("barq"), Mission::Trial("tannur".into()), story("tinnin")]
            .map(|mission| game.save.is_open(&mission, &game.content))
    };
    game.win(&stages::stage("bakers-row"), |_| {});
    assert_eq!(open(&game), [true, false, false, false]);
    // 600 EP from level 12, and 650 from 13.
    let gains = game.win(&story("tannur"), |won| {
        (won.outcome.ep, won.outcome.coins, won.outcome.items) =
            (1_300, 300, vec!["ember".to_owned()])
    });
    assert_eq!(gains.growth["nadira"].1, Growth { level: 14, ep: 50 });
    assert_eq!((game.save.coins, game.save.crystals, game.save.items["ember"]), (300, 2, 1));
    game.win(&stages::stage("four-hundred-steps"), |_| {});
    assert_eq!((open(&game), game.member("nadira").loadout.level), ([true, true, true, false], 14));
    assert_eq!(game.save.beaten, ["tannur".into()].into());
    assert_eq!(
        ["habiba", "yaqub"].map(|id| game.save.bond_rank(&id.into(), &game.content)),
        [Some(1), None]
    );
}

#[test]
fn the_average_bot_finishes_the_campaign_and_the_expert_boss_rush_with_only_what_each_first_win_gave()
 {
    let mut game = Campaign::new();
    for fight in Content::shipped().campaign() {
        let mut next = Some(stages::stage(&game.content.stage_before(&fight.id).unwrap().id));
        while let Some(mission) = next {
            assert!(game.save.is_open(&mission, &game.content));
            let attempt = |seed| {
                let retry = match &mission {
                    Mission::Door(arrival) if seed > 1 => &Mission::Door(arrival.rested()),
                    first => first,
                };
                play_out(BotName::Average, game.fight(retry, seed)).fight().victory()
            };
            let victory = (1..=5).find_map(attempt).unwrap();
            game.save.collect(&mission, &victory, Difficulty::Normal, &game.content);
            next = mission.next(&victory, Difficulty::Normal, &game.content);
        }
        game.go_shopping();
    }
    let mut next = Some(Mission::Rush(Rush::default()));
    while let Some(mission) = next {
        assert!(game.save.is_open(&mission, &game.content) && game.save.record(&mission).is_none());
        let victory = play_out(BotName::Expert, game.fight(&mission, 1)).fight().victory().unwrap();
        game.save.collect(&mission, &victory, Difficulty::Normal, &game.content);
        next = mission.next(&victory, Difficulty::Normal, &game.content);
    }
    assert!(
        ["moonkeeper", "true-friend", "tireless"].iter().all(|&id| game.save.titles.contains(id))
    );
}

#[test]
fn levels_stop_at_the_cap_of_a_heros_rarity() {
    let mut game = Campaign::new();
    game.win(&story("tannur"), |won| won.outcome.ep = u32::MAX);
    assert_eq!(game.member("nadira").loadout.level, 60);
}

#[test]
fn a_record_keeps_each_best_at_its_difficulty_and_time_breaks_a_tie() {
    let (mut game, mission) = (Campaign::new(), story("tannur"));
    let wins: [(Rank, u32, Ticks); 4] = [
        (Rank::S, 9_600, 500),
        (Rank::C, 6_000, 300),
        (Rank::S, 9_600, 400),
        (Rank::S, 9_600, 200),
    ];
    let news = wins.map(|(rank, total, ticks)| {
        game.win(&mission, |won| {
            (won.outcome.rank, won.outcome.total, won.outcome.ticks) = (Some(rank), total, ticks)
        })
        .is_new_best
    });
    assert_eq!(news, [false, false, false, true]);
    let best = Record {
        rank: Rank::S,
        total: 9_600,
        ticks: 200,
        is_rewound: false,
        is_assisted: false,
        is_coop: false,
    };
    assert_eq!(game.save.record(&mission), Some(best));
    game.save.difficulty = Difficulty::Hard;
    assert_eq!(
        (game.save.record(&mission), game.fight(&mission, 1).rules().setup.difficulty),
        (None, Difficulty::Hard)
    );
}

#[test]
fn a_trial_has_its_fixed_loadout_and_its_own_record_and_gives_nothing() {
    let (mut game, trial) = (Campaign::after(2), Mission::Trial("barq".into()));
    game.choose("nadira", Ware::Bond("habiba".into()));
    let barq = Arc::clone(game.content.campaign()[1]);
    game.save.rotate_party(&barq, &game.content);
    assert_eq!(&*game.fight(&story("barq"), 1).rules().setup.party[0].hero, "idris");
    assert_eq!(game.fight(&trial, 1).rules().setup.party, barq.party);
    let gains = game
        .win(&trial, |won| (won.outcome.total, won.outcome.coins, won.outcome.ep) = (7_000, 9, 9));
    assert!(gains.growth.is_empty() && game.save.coins == 0);
    assert_eq!(
        [trial, story("barq")].map(|mission| game.save.record(&mission).unwrap().total),
        [7_000, 6_000]
    );
}

#[test]
fn boss_rush_carries_wounds_and_elixirs_and_leaves_the_fallen_behind() {
    let (game, rush) = (Campaign::after(6), Mission::Rush(Rush::default()));
    assert!(!Campaign::after(5).save.is_open(&rush, &game.content));
    let mut victory = game.victory(&rush);
    victory.elixirs = 0;
    victory.party[0].1.share_wound(i64::MAX);
    victory.party[1].1.start_from(10, 0, 0);
    let next = rush.next(&victory, Difficulty::Normal, &game.content).unwrap();
    let scene = game.fight(&next, 1).scene();
    let (first, last) = (&scene.hero.fighter.combatant, &scene.bench[0]);
    assert_eq!(
        (&*scene.the_boss().kit.id, &*first.unit.id, scene.bench.len(), scene.elixirs),
        ("barq", "idris", 1, 0)
    );
    // He had 300 HP in all.
    assert_eq!([first.hp(), last.hp()], [130, last.get(Stat::Hp)]);
    assert_eq!(next.again(), rush);
}

#[test]
fn a_bond_grows_by_a_point_a_win_and_another_for_its_special() {
    let (mut game, habiba) = (Campaign::after(1), Id::from("habiba"));
    assert_eq!(game.choose("nadira", Ware::Bond("yaqub".into())), Offer::Locked);
    game.choose("nadira", Ware::Bond(habiba.clone()));
    let ranks = [false, false, true, true].map(|is_called| {
        let gains = game.win(&story("tannur"), |won| {
            won.bonds_called.extend(is_called.then(|| habiba.clone()))
        });
        (
            game.member("nadira").loadout.bond.unwrap().1,
            gains.news.iter().any(|news| matches!(news, News::BondRank(..))),
        )
    });
    assert_eq!(ranks, [(1, false), (2, true), (2, false), (3, true)]);
    assert_eq!(game.save.bond_rank(&"tannur".into(), &game.content), Some(1));
    game.choose("idris", Ware::Bond(habiba));
    assert_eq!(game.member("nadira").loadout.bond, None);
}

#[test]
fn each_title_is_earned_by_its_deed_once_and_can_be_worn() {
    let mut game = Campaign::new();
    let mut earns = |edit: fn(&mut Victory)| {
        let news = game.win(&story("tannur"), edit).news.into_iter();
        news.map(|news| if let News::Title(id) = news { id.to_string() } else { String::new() })
            .collect::<String>()
    };
    assert_eq!([earns(|_| {}), earns(|won| won.outcome.flash_guards = 49)], ["firewalker", ""]);
    assert_eq!(earns(|won| won.outcome.flash_guards = 1), "quick-shield");
    assert_eq!(earns(|won| won.reflects = 25), "mirror-hand");
    assert_eq!(earns(|won| won.outcome.tiers.perfect = 20), "crowned");
    assert_eq!(
        [earns(|won| won.outcome.best_combo = 74), earns(|won| won.outcome.best_combo = 75)],
        ["", "unbroken"]
    );
    assert_eq!(earns(|won| won.outcome.damage_taken = 0), "untouched");
    assert_eq!(earns(|won| won.outcome.rank = Some(Rank::S)), "rising-star");
    game.save.difficulty = Difficulty::Hard;
    assert_eq!(game.win(&story("tannur"), |_| {}).news, [News::Title("daring".into())]);
    let titles = ["legend", "daring", "daring"].map(|id| {
        game.choose("nadira", Ware::Title(id.into()));
        game.save.title(&game.member("nadira"), &game.content).to_owned()
    });
    assert_eq!(titles, ["Keeper of the West Wind", "The Daring", "Keeper of the West Wind"]);
}

#[test]
fn a_scene_is_due_until_it_is_shown() {
    let mut game = Campaign::after(1);
    let due = |game: &Campaign| {
        (
            game.save.scene_after(&game.content),
            game.save.scene_before(&story("barq"), &game.content),
        )
    };
    let (after, before) = (StoryScene::After("tannur".into()), StoryScene::Before("barq".into()));
    assert_eq!(due(&game), (Some(after.clone()), Some(before.clone())));
    [after, before].into_iter().for_each(|scene| game.save.note_shown(scene));
    assert_eq!(due(&game), (None, None));
}

#[test]
fn every_character_has_a_backstory_and_every_bond_is_met() {
    let content = Content::shipped();
    let foes = content.foes.iter().filter(|foe| foe.shares_wounds == 0);
    let foes = foes.filter(|foe| &*foe.id != crate::content::DUMMY).map(|foe| &*foe.unit);
    let heroes = content.heroes.iter().map(|hero| &*hero.unit);
    for id in foes.chain(heroes).chain(content.bonds.iter().map(|bond| &*bond.id)) {
        assert_ne!(content.backstory(id), "", "{id}");
    }
    assert!(Campaign::after(6).save.bonds.keys().eq(content.bonds.iter().map(|bond| &bond.id)));
}

#[test]
fn a_save_that_asks_for_the_impossible_still_gives_a_party_that_can_fight() {
    let mut game = Campaign::after(6);
    let outfit = r#"{"talismans": ["stoic-bead", "stoic-bead", "deep-flask", "glass-fang", "gone"], "bond": "gone", "title": "gone",
        "gear": {"Weapon": "dawn-lance", "Shield": "ember-sabre", "Armour": "moon-edge"}, "upgrades": {"edge": 99, "gone": 1},
        "job": "gone", "job_levels": {"wind-dancer": 4294967295, "gone": 0}, "evolutions": 4294967295, "limit_breaks": 4294967295}"#;
    for hero in ["nadira", "idris", "sumbul"] {
        game.save.outfits.insert(hero.into(), serde_json::from_str(outfit).unwrap());
        game.save.heroes.insert(
            hero.into(),
            Growth { level: if hero == "idris" { 0 } else { u32::MAX }, ep: u32::MAX },
        );
    }
    game.save.bonds.insert("gone".into(), u32::MAX);
    game.win(&story("kusuf"), |won| won.outcome.ep = u32::MAX);
    assert_eq!(game.save.outfits["idris"].upgrades["gone"], 1);
}

#[test]
fn in_boss_rush_two_players_keep_their_own_heroes_and_wounds() {
    let (game, rush) = (Campaign::after(6), Mission::Rush(Rush::default()));
    let for_two = |mission: &Mission| {
        let setup = game.save.setup(mission, &game.content, 1).unwrap();
        let setup = setup.with_partner(Default::default(), false, &game.content);
        Fight::new(&game.content, setup).unwrap()
    };
    let fight = for_two(&rush);
    let [first, second] = [BotName::Average; 2].map(|name| crate::bots::Bot::new(name, &fight));
    let played = crate::bots::play_watched((first, Some(second)), fight, |_| {});
    let next = rush.next(&played.fight().victory().unwrap(), Difficulty::Normal, &game.content);
    let [before, after] = [played.fight().scene(), for_two(&next.unwrap()).scene()];
    assert!(before.tally.damage_taken > 0 && after.partner.is_some());
    for was in before.party().filter(|hero| !hero.is_fallen()) {
        let now = after.party().find(|hero| hero.unit.id == was.unit.id).unwrap();
        let most = now.get(Stat::Hp);
        // Each heals by 40% between bosses.
        assert_eq!(now.hp(), most.min(was.hp() + most * 40 / 100), "{}", was.unit.id);
    }
}
