//! Fights and stages with two players.

use strum::IntoEnumIterator;

use super::*;
use crate::base::{Dice, DiceStream, seeds};
use crate::bots::{Bot, BotName, Guides};
use crate::combat::{Assists, FULL_SP};
use crate::content::Stat;
use crate::replay::{Recording, Replay};
use Button::{Attack, Guard, Left, Special, Tag};

fn for_two(content: &Content, id: &str, seed: u64, is_late: bool) -> Setup {
    Setup::new(content, id, seed).unwrap().with_partner(Assists::default(), is_late, content)
}

/// Two heroes who land only Normal Hits, beside a boss that does nothing unless told to.
struct Pair(Fight);

impl Pair {
    fn against(boss: &str) -> Self {
        let mut setup = Setup::new(&CONTENT, boss, 1).unwrap().with_partner(
            Assists::default(),
            false,
            &CONTENT,
        );
        let guest = setup.partner.iter_mut().flat_map(|partner| &mut partner.guest);
        for member in setup.party.iter_mut().chain(guest) {
            (member.loadout.gear, member.loadout.bond) = (vec!["plain-charm".into()], None);
        }
        let mut pair = Self(Fight::new(&CONTENT, setup).unwrap());
        for player in 0..2 {
            pair.hero(player).fighter.combatant.override_attribute(Stat::Shield.into(), 0);
        }
        pair
    }

    fn hero(&mut self, player: usize) -> HeroRow<'_> {
        hero_of(&mut self.0.world, player)
    }

    fn fell(&mut self, player: usize) -> &mut Self {
        self.hero(player).fighter.combatant.share_wound(i64::MAX);
        self
    }

    /// One tick, after any hit-stop. Returns what happened in it.
    fn step_with(&mut self, inputs: Inputs) -> Vec<Happening> {
        self.0.context.progress.hit_stop = 0;
        first_boss(&mut self.0.world).foe.rest = 99;
        self.0.step_players(inputs);
        self.0.events().iter().map(|event| event.what.clone()).collect()
    }

    fn step(&mut self, held: [&[Button]; 2]) -> Vec<Happening> {
        self.step_with(held.map(|own| Input::from_iter(own.iter().copied())).into())
    }

    fn wait(&mut self, ticks: Ticks) -> &mut Self {
        (0..ticks).for_each(|_| _ = self.step([&[], &[]]));
        self
    }

    fn poked(&mut self, held: [&[Button]; 2]) -> Vec<Happening> {
        start(
            first_boss(&mut self.0.world).fighter,
            &CONTENT.skills[&"poke".into()],
            MoveRole::FoeAttack,
        );
        self.step(held)
    }

    /// The HP that a blow of a player's, which reaches the whole floor, takes from the boss.
    fn taps(&mut self, player: usize) -> i32 {
        let boss = first_boss(&mut self.0.world).fighter;
        let before = boss.combatant.hp();
        boss.barrier = 0;
        start(self.hero(player).fighter, &CONTENT.skills[&"tap".into()], MoveRole::Skill);
        self.wait(1);
        before - first_boss(&mut self.0.world).fighter.combatant.hp()
    }

    fn names(&self) -> Vec<String> {
        self.0.scene().party().map(|hero| hero.unit.id.to_string()).collect()
    }
}

#[test]
fn each_player_steers_her_own_hero_and_has_her_own_tally() {
    let mut pair = Pair::against("tannur");
    let places = |pair: &mut Pair| [0, 1].map(|player| pair.hero(player).body.feet.x);
    let before = places(&mut pair);
    (0..10).for_each(|_| _ = pair.step([&[Left], &[]]));
    assert!(places(&mut pair)[0] < before[0] && places(&mut pair)[1] == before[1]);
    pair.poked([&[], &[Guard]]);
    let [first, second] = pair.0.tallies()[..] else { panic!() };
    assert_eq!((first.flash_guards, second.flash_guards, second.damage_taken), (0, 1, 0));
    assert!(first.damage_taken > 0 && pair.0.scene().tally.damage_taken == first.damage_taken);
}

#[test]
fn a_lone_hero_is_joined_by_the_next_at_her_level_and_either_of_two_tags_in_the_third() {
    let lone = Pair::against("tannur");
    assert_eq!(lone.names(), ["nadira", "idris"]);
    assert!(lone.0.scene().party().all(|hero| hero.loadout.level == 12));

    let mut three = Pair::against("anqa");
    three.step([&[], &[Tag]]);
    assert_eq!(three.names(), ["nadira", "sumbul", "idris"]);
    three.wait(CONTENT.tuning().action.tag_cooldown).step([&[Tag], &[]]);
    assert_eq!(three.names(), ["idris", "sumbul", "nadira"]);
}

#[test]
fn a_spirit_is_revived_by_a_flash_guard_or_a_strike_once_it_is_ready_and_later_each_time() {
    let (mut pair, delay) = (Pair::against("tannur"), CONTENT.tuning().coop.spirit_delay);
    pair.0.context.progress.elixirs = 0;
    let is_up = |pair: &mut Pair| pair.hero(1).fighter.combatant.hp() > 0;
    pair.fell(1).wait(delay - 20).taps(0);
    assert!(!is_up(pair.wait(40)));
    pair.poked([&[Guard], &[]]);
    assert!(is_up(&mut pair));

    pair.wait(5).fell(1).wait(2 * delay - 20).taps(0);
    assert!(!is_up(pair.wait(40)));
    pair.taps(0);
    assert!(is_up(&mut pair) && pair.0.scene().tally.revives == 2);
}

#[test]
fn the_elixir_is_kept_until_both_are_down_and_only_then_can_the_fight_be_lost() {
    let mut pair = Pair::against("tannur");
    assert_eq!(pair.fell(0).wait(200).0.scene().elixirs, 1);
    assert_eq!(pair.fell(1).wait(200).0.scene().elixirs, 0);
    assert!(!pair.0.is_over() && pair.0.scene().hero.spirit_wait.is_some());
    assert_eq!(pair.fell(1).wait(1).0.outcome().map(|outcome| outcome.won), Some(false));

    let mut together = Pair::against("tannur");
    let scene = together.fell(0).fell(1).wait(200).0.scene();
    assert_eq!(Vec::from_iter(scene.party().map(|hero| hero.is_fallen())), [false, true]);
}

#[test]
fn a_spirit_whose_partner_leaves_takes_up_her_hero_and_a_guest_comes_back_as_he_left() {
    let mut pair = Pair::against("barq");
    pair.fell(0).wait(200).step_with(Input::NONE.into());
    assert!(pair.names() == ["idris", "nadira"] && !pair.0.is_over());

    let mut pair = Pair::against("tannur");
    pair.hero(1).fighter.combatant.share_wound(30);
    let hp = pair.hero(1).fighter.combatant.hp();
    pair.step_with(Input::NONE.into());
    assert_eq!(pair.names(), ["nadira"]);
    assert_eq!(pair.wait(1).hero(1).fighter.combatant.hp(), hp);
}

#[test]
fn a_hit_just_after_the_others_or_after_a_shared_flash_guard_is_a_team_attack() {
    let window = CONTENT.tuning().coop.team_window;
    let after = |ticks| {
        let mut pair = Pair::against("tannur");
        pair.taps(0);
        pair.wait(ticks - 1).taps(1)
    };
    let (helped, alone) = (after(window), after(window + 1));
    assert!((helped * 2 - alone * 3).abs() <= 3, "{helped} and {alone}");

    let after_guarding = |other: &[Button]| {
        let mut pair = Pair::against("tannur");
        pair.poked([other, &[Guard]]);
        pair.wait(30).taps(1)
    };
    assert!(after_guarding(&[Guard]) * 4 > after_guarding(&[]) * 5);
}

#[test]
fn specials_that_are_pressed_together_are_a_duet() {
    let is_duet = |ticks: Ticks| {
        let mut pair = Pair::against("tannur");
        (0..2).for_each(|player| {
            pair.hero(player).fighter.combatant.gain_sp_hundredths(100 * FULL_SP)
        });
        pair.step([&[Special], &[]]);
        pair.wait(ticks - 1)
            .step([&[], &[Special]])
            .iter()
            .any(|what| matches!(what, Happening::Duet))
    };
    let window = CONTENT.tuning().coop.duet_window;
    assert_eq!([window, window + 1].map(is_duet), [true, false]);
}

#[test]
fn foes_are_tougher_only_while_both_heroes_stand_and_heroes_never_hurt_each_other() {
    let mut pair = Pair::against("tannur");
    let together = pair.taps(0);
    (0..60).for_each(|tick| {
        _ = pair.step(if tick % 2 == 0 { [&[Attack], &[Attack]] } else { [&[], &[]] })
    });
    assert_eq!(pair.0.scene().tally.damage_taken, 0);
    let alone = pair.fell(1).wait(60).taps(0);
    assert!((together * CONTENT.tuning().coop.foe_hp_percent / 100 - alone).abs() <= 1 + alone / 6);
}

/// Two bots, who `watch` each step's result.
fn play(id: &str, bots: [BotName; 2], mut watch: impl FnMut(&Fight, Inputs)) -> Recording {
    let content = Content::shipped();
    let mut recording =
        Recording::new(Fight::new(&content, for_two(&content, id, 1, false)).unwrap());
    let guides = Guides::of(recording.fight());
    let mut bots =
        [0, 1].map(|player| Bot::guided(bots[player], (player, recording.fight()), &guides));
    while !recording.fight().is_over() {
        let inputs = Inputs::from(
            [0, 1].map(|player| bots[player].play(recording.fight().scene_of(player))),
        );
        recording.step(inputs);
        watch(recording.fight(), inputs);
    }
    recording
}

#[test]
fn a_boss_goes_after_both_keeps_to_one_through_a_warning_and_nothing_freezes_while_it_warns() {
    let (mut warned, mut last) = ([0; 2], None);
    play("tannur", [BotName::Expert; 2], |fight, _| {
        let scene = fight.scene();
        let boss = scene.the_boss();
        let warning = scene.warning_of(&boss.fighter).filter(|_| fight.context.is_two_on_one());
        let now = warning.map(|warning| (warning.blow.act, boss.quarry));
        assert!(
            now.zip(last)
                .is_none_or(|(now, last): (_, (u32, usize))| now.0 != last.0 || now == last)
        );
        assert!(now.is_none() || scene.hit_stop == 0);
        now.inspect(|&(_, player)| warned[player] += 1);
        last = now;
    });
    assert!(warned[0].min(warned[1]) * 3 > warned[0].max(warned[1]), "{warned:?}");
}

#[test]
fn rolling_back_up_to_8_ticks_on_every_tick_gives_the_same_checksums() {
    let mut past = std::collections::VecDeque::<(Snapshot, Inputs)>::new();
    play("tinnin", [BotName::Average; 2], |fight, inputs| {
        past.push_back((Snapshot::of(fight), inputs));
        past.pop_front_if(|_| fight.ticks() > 9);
        let from = past.len().saturating_sub(2 + fight.ticks() as usize % 8);
        let mut again = past[from].0.clone().restore();
        past.iter().skip(from + 1).for_each(|&(_, inputs)| again.step_players(inputs));
        assert_eq!(again.checksum(), fight.checksum(), "at {}", fight.ticks());
    });
}

#[test]
fn a_fight_that_nobody_joins_is_the_same_tick_for_tick() {
    let content = Content::shipped();
    let alone = crate::bots::play_out(BotName::Average, Fight::of(&content, "barq", 1));
    let open = alone.opened_to_a_partner(Assists::default()).unwrap();
    for tick in (0..=alone.fight().ticks()).step_by(59) {
        assert_eq!(open.seek(tick).checksum(), alone.seek(tick).checksum());
    }
    assert_eq!(open.fight().outcome(), alone.fight().outcome());
}

#[test]
fn an_idle_partner_is_carried_through_a_stage_whichever_player_she_is() {
    for bots in [[BotName::Expert, BotName::Idle], [BotName::Idle, BotName::Expert]] {
        let mut carried = 0;
        let played = play("bakers-row", bots, |fight, _| {
            carried += fight
                .events()
                .iter()
                .filter(|event| matches!(event.what, Happening::Carried))
                .count();
        });
        assert!(played.fight().outcome().unwrap().won && carried > 10);
    }
}

/// Random buttons, comings and goings. Replays know nothing of the falls, so only a run without them is verified.
#[test]
fn with_joins_leaves_falls_and_tags_on_any_tick_a_fight_ends_with_nobody_lost() {
    let (content, mut seen) = (Content::shipped(), [0; 3]);
    let levels =
        ["tannur", "barq", "tinnin", "anqa", "shamsa", "kusuf", "bakers-row", "kite-canyon"];
    for seed in seeds(24) {
        let (id, has_falls) = (levels[seed as usize % levels.len()], seed % 3 > 0);
        let mut dice = Dice::new(seed, DiceStream::Bot);
        let mut fight = Fight::new(&content, for_two(&content, id, seed, seed % 2 == 0)).unwrap();
        let (mut recording, mut held, mut is_there) =
            (Recording::new(fight.clone()), [Input::NONE; 2], true);
        let is_stage = fight.scene().stage.is_some();
        while !fight.is_over() && (has_falls || !is_stage || fight.ticks() < 3_000) {
            for own in held.iter_mut() {
                if dice.below(12) == 0 {
                    *own = Button::iter()
                        .filter(|&button| {
                            dice.below(if button == Button::Right { 2 } else { 4 }) == 0
                        })
                        .collect();
                }
            }
            is_there ^= dice.below(if is_there { 400 } else { 60 }) == 0;
            let is_changing = fight.events().iter().any(|event| {
                matches!(event.what, Happening::PhaseBegan(..) | Happening::RoomLocked)
            });
            if has_falls && (is_changing || dice.below(500) == 0) {
                let falling = dice.below(3) as usize;
                for player in
                    (0..fight.context.progress.playing).filter(|&player| player != falling)
                {
                    hero_of(&mut fight.world, player).fighter.combatant.share_wound(i64::MAX);
                }
            }
            let inputs = Inputs { first: held[0], second: is_there.then_some(held[1]) };
            fight.step_players(inputs);
            (!has_falls).then(|| recording.step(inputs));
            let scene = fight.scene();
            let members = fight.rules().setup.party.len().max(scene.heroes().count());
            assert_eq!(scene.party().count(), members, "{id}");
            if let Some(partner) = &scene.partner {
                let gap = partner.fighter.feet - scene.hero.fighter.feet;
                assert!(
                    gap.x.abs() <= Length::units(600) && gap.y.abs() <= Length::units(313),
                    "{id}"
                );
            }
            for event in fight.events() {
                seen[0] += u32::from(matches!(event.what, Happening::Joined));
                seen[1] += u32::from(matches!(event.what, Happening::Left));
                seen[2] += u32::from(matches!(event.what, Happening::SpiritRevived));
            }
        }
        if let Some(replay) = recording.replay() {
            assert_eq!(
                Replay::from_bytes(&replay.to_bytes()).unwrap().verify().ok(),
                fight.outcome()
            );
        }
    }
    assert!(seen.iter().all(|&count| count > 0), "{seen:?}");
}

#[test]
fn the_review_explains_each_hit_by_what_that_player_did() {
    let mut hits = Vec::new();
    let played = play("tannur", [BotName::Expert, BotName::Idle], |fight, _| {
        let is_wound = |event: &FightEvent| matches!(&event.what, Happening::Hit(hit, _) if hit.side == Side::Party);
        let [first, second] = [0, 1].map(|player| fight.events_of(player).any(is_wound));
        hits.extend((second && !first).then_some(fight.ticks()));
    });
    let advice = |player| crate::bots::diagnose(&played, player, hits[0]).is_some();
    assert_eq!([0, 1].map(advice), [false, true]);
}

#[test]
fn a_pull_draws_only_the_hero_that_it_is_aimed_at() {
    let pull = skill(
        "action: (windup: 1, active: 20, recovery: 0, cues: [(1, Pull(speed: 90, ticks: 20))])",
    );
    for quarry in [0, 1] {
        let mut pair = Pair::against("tannur");
        let places = |pair: &mut Pair| [0, 1].map(|player| pair.hero(player).body.feet.x);
        let (before, boss) = (places(&mut pair), first_boss(&mut pair.0.world));
        boss.foe.quarry = quarry;
        start(boss.fighter, &pull, MoveRole::FoeAttack);
        let after = places(pair.wait(10));
        assert!(after[quarry] > before[quarry] && after[1 - quarry] == before[1 - quarry]);
    }
}

#[test]
fn the_number_over_a_foe_is_the_hp_that_it_lost() {
    let mut pair = Pair::against("tannur");
    let lost = pair.taps(0);
    let shown = pair.0.events().iter().find_map(|event| match &event.what {
        Happening::Hit(hit, _) => Some(hit.damage),
        _ => None,
    });
    assert!(lost > 0 && shown == Some(lost.into()), "{shown:?} for {lost}");
}

#[test]
fn two_heroes_begin_side_by_side_and_not_one_behind_the_other() {
    let content = Content::shipped();
    let bosses = content.campaign().into_iter().map(|fight| &*fight.id);
    for id in bosses.chain(content.stages.iter().map(|stage| &*stage.id)) {
        let mut pair = Pair(Fight::new(&content, for_two(&content, id, 1, false)).unwrap());
        let [first, second] = [0, 1].map(|player| pair.hero(player).body.feet.x);
        assert!((first - second).abs() >= Length::units(16), "{id}: {first:?}, {second:?}");
    }
}
