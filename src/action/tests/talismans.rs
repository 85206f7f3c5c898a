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
    (1..99).find(|_| bench.wait(80).poked(&[]).iter().any(|it| it == sign)).unwrap()
}

const STRIKE: Measure = |it| dealt(it.hero_starts("tap").wait(1));
const TOUGHNESS: Measure = |it| -taken(it.boss_starts("poke").wait(1));
const HEALTH: Measure = |it| taken(it.boss_starts("crush").wait(1));
const NERVE: Measure = |it| {
    toughen(it.hero().fighter);
    pokes_until(it, "Scared")
};
const AP_LEFT: Measure = |it| {
    it.hero().fighter.combatant.earn_ap(8);
    it.press(&[Skill]).hero().fighter.combatant.ap().into()
};

fn promises() -> [(&'static str, Measure, Measure); 14] {
    [
        ("stoic-bead", NERVE, |it| tiers(it)[1].into()),
        ("salamander-scale", TOUGHNESS, |it| TOUGHNESS(recolour(it, Element::Thunder))),
        ("frost-locket", STRIKE, |it| STRIKE(recolour(it, Element::Dark))),
        (
            "sun-shard",
            |it| STRIKE(recolour(it, Element::Dark)),
            |it| TOUGHNESS(recolour(it, Element::Dark)),
        ),
        ("tortoise-seal", TOUGHNESS, STRIKE),
        (
            "anchor-stone",
            |it| it.boss_starts("poke").wait(40).place().0.into(),
            |it| it.boss_starts("poke").wait(1).hero().fighter.barrier.into(),
        ),
        ("gamblers-die", |it| tiers(it)[3].into(), |it| tiers(it)[2].into()),
        (
            "masons-chisel",
            |it| {
                it.hero_starts("tap").wait(16).hero_starts("tap").wait(1).scene().tally.combo.into()
            },
            |it| {
                it.boss().fighter.combatant.start_from(i32::MAX, 0, i32::MAX);
                STRIKE(it)
            },
        ),
        ("deep-flask", AP_LEFT, HEALTH),
        (
            "moon-mirror",
            |it| {
                toughen(it.hero().fighter);
                (0..20).filter(|_| it.wait(80).poked(&[]) == ["Shielded(Party)"]).count() as i64
            },
            |it| {
                pokes_until(it, "Hurt");
                -taken(it)
            },
        ),
        (
            "last-ember",
            |it| {
                (0..9).filter(|_| it.wait(200).boss_starts("crush").wait(1).saw("Guts")).count()
                    as i64
            },
            NERVE,
        ),
        ("glass-fang", STRIKE, HEALTH),
        (
            "duellists-ring",
            |it| dealt(it.boss_starts("poke").press(&[Guard]).press(&[Attack]).wait(5)),
            STRIKE,
        ),
        ("hummingbird-feather", |it| -i64::from(it.hold(&[Left], 30).place().0), AP_LEFT),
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
