//! Coins and hearts that burst from a beaten foe, fall, and then fly to the hero.

use crate::action::body::KinematicBody;
use crate::action::context::{Context, Progress};
use crate::action::hero::HeroRow;
use crate::action::world::Cast;
use crate::action::{Happening, Mover};
use crate::base::{Length, Point, Rect, Ticks};

/// A foe's coins burst as at most this many, each worth a share.
const MOST_COINS: u32 = 6;
const SIZE: Length = Length::units(12);
const GRAVITY: Length = Length::from_steps(64);
/// How long one tumbles before it can be gathered.
const TUMBLE: Ticks = 26;
/// Within this distance it flies to her, at this speed.
const PULL: (Length, Length) = (Length::units(120), Length::units(7));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loot {
    Coins(u32),
    Heart,
}

#[derive(Clone, Debug)]
pub struct Pickup {
    pub loot: Loot,
    pub body: KinematicBody,
    pub age: Ticks,
}

impl Pickup {
    /// How long one lies about.
    pub const LIFE: Ticks = 600;
}

impl Loot {
    /// Returns what to announce.
    pub(super) fn give(self, hero: &mut HeroRow<'_>, context: &mut Context) -> Happening {
        match self {
            Self::Coins(count) => {
                let coins = &mut context.player(hero.hero).tally.coins;
                *coins = coins.saturating_add(count);
            }
            Self::Heart => {
                let percent = context.rules.challenge.stage().map_or(0, |stage| stage.loot.heart);
                let combatant = &mut hero.fighter.combatant;
                combatant.heal(combatant.share_of_hp(percent).into());
            }
        }
        Happening::Gathered(self)
    }
}

pub(super) fn burst(coins: u32, from: Point, context: &mut Context) {
    let Some((stage, rules)) = context.progress.stage.as_mut().zip(context.rules.challenge.stage())
    else {
        return;
    };
    let count = coins.min(MOST_COINS);
    let shares = (0..count).map(|nth| Loot::Coins((coins + nth) / count));
    let heart = (stage.dice.below(100) < rules.loot.heart_chance).then_some(Loot::Heart);
    for loot in shares.chain(heart) {
        let mut speed =
            |least, most| Length::from_steps(stage.dice.between(least, most).cast_signed());
        let velocity = Point::new(speed(0, 800) - Length::from_steps(400), speed(700, 1_200));
        let body =
            KinematicBody { velocity, ..KinematicBody::at(from, Rect::standing(SIZE, SIZE)) };
        stage.pickups.push(Pickup { loot, body, age: 0 });
    }
}

/// Each flies to the nearest of the heroes of these `players`.
pub(super) fn drift(players: &[usize], cast: &mut Cast<'_>, context: &mut Context) {
    let Progress { terrain, stage: Some(stage), .. } = &mut context.progress else { return };
    let heroes = Vec::from_iter(players.iter().map(|&own| (own, cast.hero(own).body.area())));
    let mut gathered = Vec::new();
    stage.pickups.retain_mut(|Pickup { loot, body, age }| {
        let distance =
            |(_, her): &&(usize, Rect)| (her.centre() - body.area().centre()).magnitude();
        let Some(&(player, her)) = heroes.iter().min_by_key(distance) else { return true };
        *age += 1;
        let way = her.centre() - body.area().centre();
        if *age > TUMBLE && way.magnitude() <= PULL.0 {
            body.velocity = way.with_magnitude(PULL.1);
            body.feet = body.feet + body.velocity;
        } else {
            body.velocity.y += -GRAVITY;
            body.velocity.x = if body.grounded { Length::ZERO } else { body.velocity.x };
            terrain.sweep(body, Mover::GROUND, Length::ZERO);
        }
        let is_gathered = *age > TUMBLE && body.area().overlaps(her);
        gathered.extend(is_gathered.then_some((player, *loot, body.area().centre())));
        !is_gathered && *age < Pickup::LIFE && !terrain.has_lost(body.area(), Mover::GROUND)
    });
    for (player, loot, at) in gathered {
        let mut hero = cast.hero(player);
        let what = loot.give(&mut hero, context);
        context.announce(what, at, hero.body.facing);
    }
}
