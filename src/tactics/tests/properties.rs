//! What holds in any battle.

use proptest::array::uniform4;
use proptest::prelude::any;
use proptest::sample::select;
use strum::IntoEnumIterator;

use super::soldier::delivery;
use super::*;
use crate::base::{Dice, DiceStream, for_all, seeds};
use crate::combat::{Facts, Landed, TierRule};
use crate::content::Release;

fn pick<'a, T>(dice: &mut Dice, among: &'a [T]) -> &'a T {
    &among[dice.below(among.len() as u32) as usize]
}

/// Three against three of the shipped units, either way round, on a small map of any heights.
fn skirmish(seed: u64) -> Battle {
    let mut dice = Dice::new(seed, DiceStream::FoeChoice);
    let model =
        pick(&mut dice, &Vec::from_iter(Content::shipped().battles.iter().cloned())).clone();
    let members = model
        .party
        .iter()
        .map(|member| (CONTENT.unit_of(member).id.clone(), member.loadout.clone()));
    let pool: Vec<_> = members
        .chain(model.troops.iter().map(|troop| (troop.unit.clone(), troop.loadout.clone())))
        .collect();
    let heights = *pick(&mut dice, &[1, 2, 3, 10]);
    let mut tile =
        || format!("{}{} ", dice.below(heights), pick(&mut dice, &['s', 's', 's', 's', 'w', 'e']));
    let tiles = (0..5).map(|_| (0..5).map(|_| tile()).collect()).collect();
    let mut scenario = Scenario::clone(&bench().rules.scenario);
    (scenario.map, scenario.clock_limit, scenario.mercenary) =
        (Map { tiles, ..scenario.map }, 90, None);
    scenario.starts = (0..3).map(|x| (Tile(2 * x, 0), South)).collect();
    scenario.troops = Vec::from_iter((0..3).map(|x| {
        let ((unit, loadout), arrives) =
            (pick(&mut dice, &pool).clone(), *pick(&mut dice, &[0, 0, 0, 30]));
        Troop { arrives, ..troop(unit, loadout, Tile(2 * x, 4)) }
    }));
    let party = (0..3)
        .map(|_| pick(&mut dice, &pool).clone())
        .map(|(unit, loadout)| crate::content::Member { hero: unit.cast(), loadout });
    let deployment =
        Deployment { party: party.collect(), seed, ..bench().rules.deployment.clone() };
    Battle::deployed(&CONTENT, Arc::new(scenario), deployment)
}

/// Plays it by the scripts, and shows `watch` each command with how the battle stood before and after.
fn play(mut battle: Battle, mut watch: impl FnMut(&Battle, &Command, &Battle)) -> Battle {
    battle.run_to_a_turn();
    while let Some(command) = battle.advice() {
        let after = battle.clone().then(command.clone());
        watch(&battle, &command, &after);
        battle = after;
    }
    battle
}

#[test]
fn every_battle_ends_even_with_everyone_stunned_stopped_or_out_of_reach() {
    let (statuses, mut timed_out) = ([(); 6].map(|()| select(Vec::from_iter(Status::iter()))), 0);
    for_all(1_000, (any::<u64>(), 0..8, statuses), |(seed, plight, statuses)| {
        let battle = (0..6).fold(skirmish(seed), |battle, who| {
            let status = match plight {
                0 => Status::Stun,
                1 => Status::Stop,
                2 => return battle.with(who, Stat::Move, 0),
                3 => return battle.with(who, Stat::Agi, 0),
                4 | 5 => statuses[who],
                _ => return battle,
            };
            battle.under(who, &format!("Inflict(status: {status:?}, lasts: Eternal)"))
        });
        let mut commands = 0;
        let end = play(battle, |_, _, after| {
            commands += 1;
            let taken = Vec::from_iter(after.on_the_map().flat_map(Soldier::tiles));
            let is_alone = |tile: &Tile| taken.iter().filter(|other| *other == tile).count() == 1;
            assert!(commands < 2_000 && taken.iter().all(is_alone));
        });
        assert!(end.won().is_some() && end.clock <= 90);
        timed_out += u32::from(end.clock == 90);
    });
    assert!(timed_out > 0);
}

/// How often something happened, beside how often the odds that were shown say that it should.
#[derive(Debug, Default)]
struct Frequency {
    seen: f64,
    expected: f64,
    variance: f64,
}

impl Frequency {
    fn count(&mut self, odds: Chance, happened: bool) {
        let odds = f64::from(odds.in_hundredths()) / 10_000.0;
        assert!(if happened { odds > 0.0 } else { odds < 1.0 });
        self.seen += f64::from(u8::from(happened));
        self.expected += odds;
        self.variance += odds * (1.0 - odds);
    }

    #[track_caller]
    fn check(&self) {
        assert!(
            self.seen > 0.0 && (self.seen - self.expected).abs() <= 3.5 * self.variance.sqrt(),
            "{self:?}"
        );
    }
}

#[test]
fn every_hit_lies_within_its_forecast_and_dodges_tiers_and_kills_come_as_often_as_shown() {
    let (mut landed, mut tiers) = (Frequency::default(), <[Frequency; 5]>::default());
    let mut killed = Frequency::default();
    let mut watch = |before: &Battle, command: &Command, after: &Battle| {
        let (Command::Use(id, aim), Some(user)) = (command, before.actor()) else { return };
        let skill = before.check_skill(id).unwrap();
        let plan = before.plan(user, user.tile, skill, *aim);
        for prospect in plan.prospects.iter().filter(|_| delivery(skill).timing == Release::AtOnce)
        {
            let Some(forecast) = &prospect.hit else { continue };
            let result = after.events.iter().find(|event| {
                matches!(event, BattleEvent::Hit(Landed { victim: who, .. }) | BattleEvent::Dodged(who) | BattleEvent::Blocked(who) | BattleEvent::Shielded(who) if *who == prospect.target)
            });
            assert_eq!(prospect.is_blocked, matches!(result.unwrap(), BattleEvent::Blocked(_)));
            let is_fatal = |event: &BattleEvent| matches!(event, BattleEvent::Hit(hit) if hit.victim == prospect.target && hit.hp_lost == before.hp(hit.victim));
            killed.count(
                prospect.kill.map_or(Chance::NEVER, |kill| kill.chance),
                result.is_some_and(is_fatal),
            );
            if !prospect.is_blocked {
                landed.count(
                    Chance::hundredths(forecast.hit_percent * 100),
                    !matches!(result, Some(BattleEvent::Dodged(_))),
                );
            }
            let Some(BattleEvent::Hit(Landed { tier, damage, .. })) = result else { continue };
            for (place, frequency) in tiers.iter_mut().enumerate() {
                frequency.count(forecast.tier_odds[place], place == *tier as usize);
            }
            // The range that is shown is for the least tier; a better one has its own.
            let target = &before.soldiers[prospect.target];
            let facts = Facts {
                tier: TierRule::Exactly(*tier),
                ..before.facts((user, user.tile), target, skill, plan.helpers.len())
            };
            let better =
                Prospect::of(&forecast::after_paying(user, skill), target, skill, &facts).loss;
            let (least, most) = if *tier == forecast.tier { prospect.loss } else { better };
            assert!((least..=most).contains(damage), "{id}: {damage} of {least} to {most}");
        }
    };
    seeds(300).for_each(|seed| _ = play(skirmish(seed), &mut watch));
    tiers.iter().chain([&landed, &killed]).for_each(Frequency::check);
}

#[test]
fn statuses_and_counters_come_as_often_as_shown() {
    let (mut poisoned, mut countered) = (Frequency::default(), Frequency::default());
    for seed in seeds(500) {
        let sting = "effects: [Damage(power: 9), Inflict(status: Poison, chance: 70)], grid: ()";
        let battle = bench_in(&CONTENT, seed, |_| {})
            .knowing(0, "sting", sting)
            .knowing(2, "counter", &format!("{HIT}, grid: (timing: Reaction(35))"))
            .with(2, Attribute::StatusResist(Status::Poison), seed as i32 % 60)
            .begun();
        let user = &battle.soldiers[0];
        let prospect =
            battle.plan(user, user.tile, &user.skills[1], Tile(1, 0)).prospects.remove(0);
        let (after, Counter { chance, loss: (_, most), .. }) =
            (battle.then(using("sting", 1, 0)), prospect.counter.unwrap());
        poisoned.count(prospect.statuses[0].1, after.soldiers[2].combatant.has(Status::Poison));
        countered.count(chance, after.hp(0) < 1_000);
        assert!(i64::from(1_000 - after.hp(0)) <= most);
    }
    poisoned.check();
    countered.check();
}

#[test]
fn the_strips_order_is_the_order_that_happens_when_everyone_takes_full_turns() {
    let status = select(&["Quicken", "Slow", "Stop", "Stun", "Blind", "Blind"]);
    let soldier = (status, select(&["CastAtTile", "Jump"]), 40..=400, 60..=180);
    for_all(200, (uniform4(soldier), 0..30u32), |(soldiers, arrives)| {
        let mut battle = bench_with(|scenario| scenario.troops[1].arrives = arrives);
        for (who, (status, timing, speed, agi)) in soldiers.into_iter().enumerate() {
            battle = battle
                .at(who, (2 * who as i16, 1), North)
                .knowing(who, "spell", &format!("grid: (range: (0, 0), timing: {timing}({speed}))"))
                .with(who, Stat::Agi, agi)
                .under(who, &format!("Inflict(status: {status})"));
        }
        let mut battle = battle.begun();
        let intent = Command::Use("spell".into(), battle.actor().unwrap().tile);
        let foretold = Vec::from_iter(
            battle.order(Some(&intent), 10).iter().map(|next| (next.who, next.spell.is_some())),
        );
        let (mut happened, mut next) = (Vec::new(), intent);
        let mut is_first = true;
        while happened.len() < 10 {
            battle = battle.then(next);
            let begun = battle.events.iter().filter_map(|event| match event {
                BattleEvent::TurnBegan(who) => Some((*who, false)),
                BattleEvent::Used { who, .. } => Some((*who, true)),
                _ => None,
            });
            happened.extend(begun);
            is_first &= happened.is_empty();
            let user = battle.actor().unwrap();
            // Each keeps to a column of its own, so that nobody is ever boxed in.
            let mut places = battle.reach(user);
            places.sort_by_key(|tile| tile.distance(Tile(2 * user.who as i16, 1)));
            let guard = user.cast.is_none().then_some(Command::Guard);
            let full = places.into_iter().map(Command::Move).chain(guard);
            let legal = full.filter(|_| !is_first).find(|command| battle.check(command).is_ok());
            next = legal.unwrap_or(Command::Face(North));
        }
        assert_eq!(foretold, happened[..10]);
    });
}
