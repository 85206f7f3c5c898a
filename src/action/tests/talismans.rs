//! Each talisman does what its text says: in a real fight it makes one thing better and one worse.

use super::Button::*;
use super::*;
use crate::content::Element;

/// Something about a hero, measured by playing. More is better.
type Measure = fn(&mut Bench) -> i64;

fn taken(bench: &mut Bench) -> i64 {
    bench.scene().tally.damage_taken.into()
}

fn pokes_until(bench: &mut Bench, sign: &str) -> i64 {
    (1..99).find(|_| bench.wait(80).poked(&[]).iter().any(|seen| seen == sign)).unwrap()
}

const STRIKE: Measure = |bench| dealt(bench.hero_starts("tap").wait(1));
const TOUGHNESS: Measure = |bench| -taken(bench.boss_starts("poke").wait(1));
const HEALTH: Measure = |bench| taken(bench.boss_starts("crush").wait(1));
const NERVE: Measure = |bench| {
    toughen(bench.hero().fighter);
    pokes_until(bench, "Scared")
};
const AP_LEFT: Measure = |bench| {
    bench.hero_stats().earn_ap(8);
    bench.press(&[Skill]).hero_stats().ap().into()
};

fn promises() -> [(&'static str, Measure, Measure); 14] {
    [
        ("stoic-bead", NERVE, |bench| tiers(bench)[1].into()),
        ("salamander-scale", TOUGHNESS, |bench| TOUGHNESS(recolour(bench, Element::Thunder))),
        ("frost-locket", STRIKE, |bench| STRIKE(recolour(bench, Element::Dark))),
        (
            "sun-shard",
            |bench| STRIKE(recolour(bench, Element::Dark)),
            |bench| TOUGHNESS(recolour(bench, Element::Dark)),
        ),
        ("tortoise-seal", TOUGHNESS, STRIKE),
        (
            "anchor-stone",
            |bench| bench.boss_starts("poke").wait(40).place().0.into(),
            |bench| bench.boss_starts("poke").wait(1).hero().fighter.barrier.into(),
        ),
        ("gamblers-die", |bench| tiers(bench)[3].into(), |bench| tiers(bench)[2].into()),
        (
            "masons-chisel",
            |bench| {
                bench
                    .hero_starts("tap")
                    .wait(16)
                    .hero_starts("tap")
                    .wait(1)
                    .scene()
                    .tally
                    .combo
                    .into()
            },
            |bench| {
                bench.boss().fighter.combatant.start_from(i32::MAX, 0, i32::MAX);
                STRIKE(bench)
            },
        ),
        ("deep-flask", AP_LEFT, HEALTH),
        (
            "moon-mirror",
            |bench| {
                toughen(bench.hero().fighter);
                (0..20).filter(|_| bench.wait(80).poked(&[]) == ["Shielded(Party)"]).count() as i64
            },
            |bench| {
                pokes_until(bench, "Hurt");
                -taken(bench)
            },
        ),
        (
            "last-ember",
            |bench| {
                (0..9).filter(|_| bench.wait(200).boss_starts("crush").wait(1).saw("Guts")).count()
                    as i64
            },
            NERVE,
        ),
        ("glass-fang", STRIKE, HEALTH),
        (
            "duellists-ring",
            |bench| dealt(bench.boss_starts("poke").press(&[Guard]).press(&[Attack]).wait(5)),
            STRIKE,
        ),
        ("hummingbird-feather", |bench| -i64::from(bench.hold(&[Left], 30).place().0), AP_LEFT),
    ]
}

#[test]
fn every_talisman_has_a_gain_and_a_cost() {
    assert_eq!(CONTENT.talismans.iter().count(), promises().len());
    for (id, gain, cost) in promises() {
        let change = |measure: Measure| {
            let [without, with] = [vec![], vec![id.into()]].map(|talismans| {
                let loadout =
                    crate::content::Loadout { level: 12, talismans, ..Default::default() };
                measure(&mut Bench::set_up(|setup| setup.party[0].loadout = loadout))
            });
            with - without
        };
        let (gain, cost) = (change(gain), change(cost));
        assert!(gain > 0 && cost < 0, "{id}: {gain}, {cost}");
    }
}
