//! Each Bond Ability does what its text says at each rank, and each Bond Special lands.

use super::Button::*;
use super::*;
use crate::content::{Element, Stat, Status};

fn holding(bond: &str, rank: usize) -> Bench {
    Bench::set_up(|setup| setup.party[0].loadout.bond = (rank > 0).then(|| (bond.into(), rank)))
}

/// Measures with no bond, and then at each rank.
fn by_rank<T>(bond: &str, measure: impl Fn(&mut Bench) -> T) -> [T; 4] {
    [0, 1, 2, 3].map(|rank| measure(&mut holding(bond, rank)))
}

fn flash_guard(bench: &mut Bench) -> &mut Bench {
    bench.boss_starts("poke").press(&[Guard])
}

fn stat(bench: &mut Bench, stat: Stat) -> i32 {
    bench.hero_stats().get(stat)
}

fn rises<T: PartialOrd + std::fmt::Debug>(values: &[T]) -> bool {
    values.is_sorted_by(|a, b| a < b)
}

#[test]
fn habiba_heals_1_2_and_3_percent_as_the_shield_rises() {
    let healed = by_rank("habiba", |bench| {
        bench.hero_stats().start_from(1, 0, 0);
        flash_guard(bench).hero_stats().hp() - 1
    });
    // Of 200 HP.
    assert_eq!(healed, [0, 2, 4, 6]);
}

#[test]
fn a_bond_answers_a_shield_that_rises_by_itself_too_and_no_block() {
    let mut bench = Bench::set_up(|setup| {
        setup.party[0].loadout.bond = Some(("habiba".into(), 1));
        setup.party[0].loadout.gear.push("shield-charm".into());
    });
    let pokes: Vec<_> = (0..20).map(|_| bench.wait(80).poked(&[])).collect();
    let count = |name: &str| pokes.iter().flatten().filter(|seen| *seen == name).count();
    assert_eq!([count("Shielded(Party)"), count("BondAnswered")], [8, 8]);
    assert_eq!(holding("habiba", 1).hold(&[Guard], 30).poked(&[Guard]), ["Blocked"]);
}

#[test]
fn tannur_raises_attack_for_three_seconds_after_the_shield() {
    let patk = |ticks| by_rank("tannur", |bench| stat(flash_guard(bench).wait(ticks), Stat::Patk));
    assert_eq!([patk(165), patk(181)], [[71, 78, 83, 88], [71; 4]]);
}

#[test]
fn barq_and_najma_strike_from_across_the_arena_as_the_shield_rises() {
    for bond in ["barq", "najma"] {
        let damage = by_rank(bond, |bench| {
            bench.boss().body.feet.x = Length::units(650);
            dealt(flash_guard(bench).wait(60))
        });
        assert!(damage[0] == 0 && rises(&damage), "{bond}: {damage:?}");
    }
}

#[test]
fn an_answer_leaves_the_empowered_strike_for_the_hero() {
    let mut bench = holding("najma", 1);
    flash_guard(&mut bench).wait(3).take();
    assert!(bench.press(&[Attack]).wait(5).saw("Magical"));
}

#[test]
fn anqa_quickens_for_2_3_and_5_seconds_after_the_shield() {
    let seconds = by_rank("anqa", |bench| {
        flash_guard(bench);
        let ticks = (0..).find(|_| !bench.wait(1).hero_stats().has(Status::Quicken));
        (ticks.unwrap() + 30) / 60
    });
    assert_eq!(seconds, [0, 2, 3, 5]);
}

#[test]
fn tinnin_raises_the_shield_1_2_and_3_more_times_in_twenty() {
    let shields = by_rank("tinnin", |bench| {
        toughen(bench.hero().fighter);
        (0..20).filter(|_| bench.wait(80).poked(&[]) == ["Shielded(Party)"]).count()
    });
    assert_eq!(shields, [0, 1, 2, 3]);
}

#[test]
fn yaqub_hits_harder_and_through_a_barrier_sooner() {
    assert_eq!(by_rank("yaqub", |bench| stat(bench, Stat::Patk)), [71, 74, 76, 78]);
    let soonest = [0, 1, 2, 3].map(|rank| {
        let links = |&gap: &Ticks| {
            let mut bench = holding("yaqub", rank);
            bench.hero_starts("tap").wait(gap).hero_starts("tap").wait(1).scene().tally.combo == 2
        };
        (2..).find(links).unwrap()
    });
    assert_eq!(soonest, [30, 24, 20, 16]);
}

#[test]
fn zumurrud_adds_2_3_and_4_to_the_chance_of_a_lucky_hit() {
    let bare = |rank: usize| {
        Bench::set_up(|setup| {
            setup.party[0].loadout.gear.clear();
            setup.party[0].loadout.bond = (rank > 0).then(|| ("zumurrud".into(), rank));
        })
    };
    assert_eq!(
        [0, 1, 2, 3].map(|rank| stat(&mut bare(rank), Stat::LuckyChance)),
        [110, 310, 410, 510]
    );
    assert!(tiers(&mut bare(3))[3] > tiers(&mut bare(0))[3]);
}

#[test]
fn shamsa_earns_more_ap_and_then_makes_skills_cheaper() {
    let earned = by_rank("shamsa", |bench| bench.press(&[Attack]).wait(5).hero_stats().ap() - 4);
    let paid = by_rank("shamsa", |bench| 4 - bench.press(&[Skill]).hero_stats().ap());
    assert_eq!([earned, paid], [[1, 2, 2, 3], [4, 4, 3, 3]]);
}

#[test]
fn a_guardian_lends_its_element_to_blows_but_not_to_resists() {
    use Element::*;
    for (bond, prey) in
        [("tannur", Wind), ("barq", Water), ("tinnin", Fire), ("anqa", Thunder), ("shamsa", Dark)]
    {
        let against =
            |element| dealt(recolour(&mut holding(bond, 1), element).hero_starts("tap").wait(1));
        let own = CONTENT.bonds[&bond.into()].element.unwrap();
        assert!(against(prey) > against(own), "{bond}");
    }
    let taken =
        by_rank("barq", |bench| bench.boss_starts("poke").wait(1).scene().tally.damage_taken);
    assert_eq!(taken, [taken[0]; 4]);
}

#[test]
fn with_up_the_bond_stands_in_lands_every_blow_and_spends_the_sp() {
    assert_eq!(CONTENT.bonds.iter().count(), 9, "each has a test above");
    for bond in CONTENT.bonds.iter() {
        let (mut bench, special) = (holding(&bond.id, 1), &CONTENT.skills[&bond.special].action);
        bench.hero_stats().gain_sp_hundredths(10_000);
        assert_eq!(
            bench.press(&[Up, Special]).scene().hero.fighter.stand_in().map(|bond| &bond.id),
            Some(&bond.id)
        );
        assert!(!bench.poked(&[]).contains(&"Hurt".to_owned()));
        let Scene { tally, hero, .. } = bench.wait(special.length()).scene();
        assert_eq!(
            (tally.combo as usize, tally.specials),
            (special.blows().count(), 1),
            "{}",
            bond.id
        );
        assert!(hero.fighter.stand_in().is_none() && hero.fighter.combatant.sp() == 0);
    }
}

#[test]
fn without_up_or_without_a_bond_the_special_is_the_heros_own() {
    for (rank, held) in [(1, &[Special][..]), (0, &[Up, Special])] {
        let mut bench = holding("habiba", rank);
        bench.hero_stats().gain_sp_hundredths(10_000);
        assert_eq!(bench.press(held).take(), ["tempest"]);
    }
}
