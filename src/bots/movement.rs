//! Where the hero spends a fight, which says whether it is a fight of movement or of standing still.

use std::ops::Add;

use super::perception::is_flying;
use crate::action::{Mover, Scene};
use crate::base::{Length, Rect};

/// How far across from the boss still counts as close.
const NEAR: Length = Length::units(130);
/// A difference in height that counts as another level.
const LEVEL: Length = Length::units(40);

/// Counts of ticks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Movement {
    pub ticks: u64,
    /// She stands near the boss, and on its level or under it if it flies.
    pub close: u64,
    /// She stands on something above the widest floor, or on something that moves.
    pub raised: u64,
    pub airborne: u64,
}

impl Movement {
    pub fn of_tick(scene: &Scene) -> Self {
        let (hero, terrain) = (&scene.hero.fighter, &scene.terrain);
        let is_near = scene.boss.as_ref().is_some_and(|boss| {
            let feet = boss.fighter.feet;
            let under =
                || terrain.ground_under(Rect::standing(LEVEL, LEVEL).shifted(feet), Mover::GROUND);
            let level = if is_flying(boss) { under().map(|(top, _)| top) } else { Some(feet.y) };
            (hero.feet.x - feet.x).abs() <= NEAR
                && level.is_some_and(|level| (hero.feet.y - level).abs() <= LEVEL)
        });
        let piece = terrain
            .ground_under(hero.hurt_area, Mover::HERO)
            .and_then(|(_, surface)| surface.piece);
        let rides = piece.is_some_and(|piece| terrain.arena.pieces[piece].moves.is_some());
        Self {
            ticks: 1,
            close: (hero.grounded && is_near).into(),
            raised: (hero.grounded
                && (rides || hero.feet.y >= terrain.arena.widest_floor() + LEVEL))
                .into(),
            airborne: (!hero.grounded).into(),
        }
    }
}

impl Add for Movement {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            ticks: self.ticks + other.ticks,
            close: self.close + other.close,
            raised: self.raised + other.raised,
            airborne: self.airborne + other.airborne,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::action::{Fight, Setup};
    use crate::base::Point;
    use crate::content::Content;

    /// Close, raised and airborne, with the hero this far from the boss's feet and this high.
    fn counts(boss: &str, (across, up): (i32, i32), grounded: bool) -> [u64; 3] {
        let content = Content::flat();
        let mut scene =
            Fight::new(&content, Setup::new(&content, boss, 1).unwrap()).unwrap().scene();
        let x = scene.the_boss().fighter.feet.x - Length::units(across);
        (scene.hero.fighter.feet, scene.hero.fighter.grounded) =
            (Point::new(x, Length::units(up)), grounded);
        let Movement { close, raised, airborne, .. } = Movement::of_tick(&scene);
        [close, raised, airborne]
    }

    #[test]
    fn each_measure_changes_at_its_own_edge() {
        let standing =
            [(130, 0), (131, 0), (0, 39), (0, 40), (0, 41)].map(|at| counts("tannur", at, true));
        assert_eq!(standing, [[1, 0, 0], [0, 0, 0], [1, 0, 0], [1, 1, 0], [0, 1, 0]]);
        assert_eq!(counts("tannur", (0, 40), false), [0, 0, 1]);
    }

    #[test]
    fn a_flier_is_measured_from_the_ground_under_it() {
        assert_eq!([0, 60].map(|up| counts("anqa", (0, up), true)[0]), [1, 0]);
    }
}
