//! Tag In, by a fall and by choice.

use super::Button::*;
use super::*;
use crate::content::Status;

/// Three of the same hero, at levels 12, 13 and 14.
fn trio() -> Bench {
    Bench::set_up(|setup| {
        for level in [13, 14] {
            setup.party.push(setup.party[0].clone());
            setup.party.last_mut().unwrap().loadout.level = level;
        }
    })
}

fn level(bench: &mut Bench) -> u32 {
    bench.hero_stats().loadout.level
}

#[test]
fn when_one_falls_the_next_enters_with_a_barrier_and_only_the_last_drinks_the_elixir() {
    let mut bench = trio();
    for next in [13, 14] {
        assert_eq!(bench.boss_starts("crush").wait(81).take(), ["Hurt", "Fell", "TaggedIn"]);
        assert_eq!((level(&mut bench), bench.poked(&[])), (next, vec!["Glanced".to_owned()]));
        bench.wait(120);
    }
    assert_eq!(bench.boss_starts("crush").wait(81).take(), ["Hurt", "Fell", "Revived"]);
    assert_eq!(bench.wait(120).press(&[Tag]).take(), [""; 0]);
    assert_eq!(bench.boss_starts("crush").wait(1).fight.outcome().map(|end| end.won), Some(false));
}

#[test]
fn a_tag_by_choice_enters_with_an_attack_and_no_barrier_and_goes_round_the_party() {
    let mut bench = trio();
    assert_eq!(bench.press(&[Tag]).take(), ["TaggedIn", "sirocco-entry"]);
    assert_eq!((bench.hero().fighter.barrier, bench.wait(20).scene().tally.combo), (0, 1));
    assert_eq!([(); 2].map(|()| level(bench.wait(300).press(&[Tag]))), [14, 12]);
}

#[test]
fn the_next_tag_is_allowed_after_240_ticks() {
    let after = |ticks: Ticks| level(trio().at(100, 0).press(&[Tag]).wait(ticks - 1).press(&[Tag]));
    assert_eq!([239, 240].map(after), [13, 14]);
}

#[test]
fn a_stunned_hero_can_tag_out_and_is_cured_and_calmed_on_the_bench() {
    let mut bench = trio();
    bench.poked(&[]);
    affect(
        bench.wait(30).hero().fighter,
        "Inflict(status: Stun, lasts: Eternal), Inflict(status: Poison)",
    );
    let left = |bench: &Bench| bench.scene().bench.last().unwrap().clone();
    assert_eq!((level(bench.wait(1).press(&[Tag])), left(&bench).scare()), (13, 1));
    assert!(!left(&bench).has(Status::Stun) && !left(&bench).has(Status::Poison));
    assert_eq!(left(bench.wait(130)).scare(), 0);
}

#[test]
fn a_shot_in_flight_outlasts_a_tag() {
    let mut bench = trio().at(100, 0).with_boss_at(650);
    assert_eq!(bench.press(&[Skill]).wait(12).press(&[Tag]).wait(90).scene().tally.combo, 1);
}

#[test]
fn only_the_first_member_leads() {
    let led_by = |rarities: [u32; 2]| {
        let mut bench = Bench::set_up(|setup| {
            setup.party.push(setup.party[0].clone());
            for (member, rarity) in setup.party.iter_mut().zip(rarities) {
                member.loadout.rarity = Some(rarity);
            }
        });
        bench.press(&[Tag]).hero_stats().get(crate::content::Stat::Patk)
    };
    assert_eq!([[3, 5], [5, 3]].map(led_by), [71, 74]);
}
