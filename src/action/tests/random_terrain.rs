//! Random inputs on random terrain leave nobody inside a solid, outside the map or stuck.

use proptest::prelude::any;

use super::properties::flailing;
use super::*;
use crate::base::{Dice, DiceStream, for_all};
use crate::content::{Arena, written};

/// Two dozen pieces that overlap as they please, a third of them moving.
fn random_arena(seed: u64) -> Arc<Arena> {
    let mut dice = Dice::new(seed, DiceStream::Effects);
    let mut between = |least: i32, most: i32| least + dice.below((most - least + 1) as u32) as i32;
    let mut pieces = String::from("(kind: Solid, area: (x: (200, 300), y: (-64, 0))),");
    for _ in 0..24 {
        let kinds = [
            "Solid",
            "Solid",
            "Solid",
            "Platform",
            "Platform",
            "SlopeUp",
            "SlopeDown",
            "Water",
            "Wind(-150, 90)",
            r#"Hurt("scald")"#,
            "Spring(500)",
        ];
        let kind = kinds[between(0, 10) as usize];
        let (x, y, width) = (between(0, 700), between(-10, 220), between(8, 130));
        let (right, top) = (x + width, y + between(2, width));
        let extra = match between(0, 5) {
            0 | 1 => format!(
                "moves: (by: ({}, {}), ticks: {})",
                between(-160, 160),
                between(-(y.max(0)), 120),
                between(55, 200)
            ),
            2 => format!("crumbles: ({}, {})", between(1, 60), between(1, 90)),
            3 if kind.starts_with("So") || kind.starts_with("Sl") => {
                format!("belt: {}", between(-200, 200))
            }
            _ => String::new(),
        };
        pieces += &format!("(kind: {kind}, area: (x: ({x}, {right}), y: ({y}, {top})), {extra}),");
    }
    let no_floor = between(0, 1) == 1;
    written(&format!(
        r#"(id: "random", scenery: "yard", walls: (24, 736), hero_start: 250, boss_start: 510, no_floor: {no_floor}, pieces: [{pieces}])"#
    ))
}

#[test]
fn nobody_ends_a_tick_inside_a_solid_or_outside_the_map_and_the_hero_is_never_stuck() {
    let (mut rescues, mut rides) = (0, 0);
    for_all(24, any::<u64>(), |seed| {
        let (mut fight, mut hands) = flailing(seed);
        let arena = random_arena(seed);
        fight.context.progress.terrain = ArenaTerrain::new(&arena);
        let (mut last, mut still_for) = (Point::ZERO, 0);
        while !fight.is_over() && fight.ticks() < 2_400 {
            fight.step(hands());
            rescues += fight
                .events()
                .iter()
                .filter(|event| matches!(event.what, Happening::Rescued(_)))
                .count();
            let Fight { world, context } = &mut fight;
            let terrain = &context.progress.terrain;
            for row in world.cast().rows {
                let (area, tick) = (row.body.area(), context.progress.ticks);
                assert!(!terrain.buries(area, row.mover(context)), "tick {tick}: {area:?}");
                assert!(
                    arena.walls.contains(area.left) && arena.walls.contains(area.right),
                    "tick {tick}"
                );
                assert!(
                    (Length::units(-140)..Length::units(2_000)).contains(&area.bottom),
                    "tick {tick}"
                );
            }
            let hero = hero_of(world, 0).body;
            let ground = terrain.ground_under(hero.area(), Mover::HERO).filter(|_| hero.grounded);
            rides += usize::from(
                ground.is_some_and(|(_, ground)| terrain.movement_of(&ground) != Point::ZERO),
            );
            still_for = if std::mem::replace(&mut last, hero.feet) == hero.feet {
                still_for + 1
            } else {
                0
            };
            assert!(still_for < 600, "stuck at {last:?}");
        }
    });
    assert!(rescues > 20 && rides > 500, "{rescues} rescues, {rides} ticks riding");
}

#[test]
fn a_copy_of_a_fight_on_random_terrain_plays_on_as_the_original_does() {
    for_all(4, any::<u64>(), |seed| {
        let (mut fight, mut hands) = flailing(seed);
        fight.context.progress.terrain = ArenaTerrain::new(&random_arena(seed));
        let mut copy = fight.clone();
        for _ in 0..900 {
            let input = hands();
            copy = copy.clone();
            [&mut fight, &mut copy].into_iter().for_each(|fight| fight.step(input));
            assert_eq!(fight.checksum(), copy.checksum());
        }
    });
}
