//! What a stage adds to a fight: foes that come into play as she nears them, things to touch and
//! to strike, rooms that lock, and the exit.
//!
//! Invariant: only what is near the leading hero is looked at. Outside a stage, nothing
//! here does anything.

mod loot;
mod posts;
mod rooms;

use std::sync::Arc;

use super::body::KinematicBody;
use super::context::{Context, FightRules, Progress};
use super::fighter::Fighter;
use super::foe::FoeState;
use super::hero::HeroRow;
use super::{Happening, HazardKind, Serial, Side};
use crate::action::world::{Cast, World};
use crate::base::{Checksum, Dice, DiceStream, Length, Point, Rect};
use crate::combat::{Combatant, Enlistment};
use crate::content::{Loadout, PieceKind};
pub use loot::{Loot, Pickup};
use rooms::Lock;

/// How far across, and how far up and down, the terrain round her is in play.
pub(super) const IN_PLAY: Point = Point::new(Length::units(960), Length::units(620));
/// What the camera always shows in a stage, from her feet.
const SIGHT: Rect = Rect {
    left: Length::units(-240),
    right: Length::units(240),
    bottom: Length::units(-60),
    top: Length::units(130),
};
/// She is put back only where she had this much ground to each side, so as not to slip off again.
const FOOTING_ROOM: Length = Length::units(20);

pub(super) fn sight(feet: Point) -> Rect {
    SIGHT.shifted(feet)
}

#[derive(Clone, Debug)]
pub(super) struct StageProgress {
    /// The last safe ground that she stood on.
    pub footing: Point,
    pub is_resumed: bool,
    checkpoint: Option<usize>,
    lock: Option<Lock>,
    pickups: Vec<Pickup>,
    dice: Dice,
}

/// What a scene shows of a stage, besides its terrain.
#[derive(Clone, Debug)]
pub struct StageView {
    /// The piece that she last reached.
    pub checkpoint: Option<usize>,
    /// The room that she is locked in.
    pub room: Option<Rect>,
    pub pickups: Vec<Pickup>,
}

impl StageProgress {
    pub fn new(rules: &FightRules) -> Self {
        Self {
            footing: rules.start().point(),
            is_resumed: rules.setup.resumes_at.is_some(),
            checkpoint: None,
            lock: None,
            pickups: Vec::new(),
            dice: Dice::new(rules.setup.seed, DiceStream::Loot),
        }
    }

    /// The one that is locked.
    pub fn room(&self) -> Option<Rect> {
        self.lock.map(|lock| lock.area)
    }

    pub fn view(&self) -> StageView {
        StageView { checkpoint: self.checkpoint, room: self.room(), pickups: self.pickups.clone() }
    }

    pub fn add_to(&self, checksum: &mut Checksum) {
        checksum.point(self.footing).bits(self.dice.fingerprint());
        self.pickups.iter().for_each(|pickup| _ = checksum.point(pickup.body.feet));
    }
}

/// Ends a tick: the terrain and the foes in play follow her, and she meets what she is at.
pub(super) fn follow_hero(world: &mut World, context: &mut Context) {
    let Progress { terrain, stage: Some(stage), ending, leader, playing, .. } =
        &mut context.progress
    else {
        return;
    };
    let cast = &mut world.cast();
    let (hero, playing) = (cast.hero(*leader), *playing);
    terrain.focus(hero.body.feet);
    let rests = |by| {
        let feet = hero.body.feet + Point::new(by, Length::ZERO);
        terrain.is_restful(&KinematicBody { feet, ..*hero.body })
    };
    if [Length::ZERO, -FOOTING_ROOM, FOOTING_ROOM].into_iter().all(rests) {
        stage.footing = hero.body.feet;
    }
    let (body, is_over) = (hero.body.area(), ending.is_some());
    let mut standing = Vec::from_iter(0..playing);
    standing.retain(|&player| !is_over && !cast.hero(player).fighter.combatant.is_fallen());
    standing.iter().for_each(|&player| touch(&mut cast.hero(player), context));
    if !standing.is_empty() {
        loot::drift(&standing, cast, context);
        rooms::follow(body, world, context);
        posts::follow(body, world, context);
    }
}

fn touch(hero: &mut HeroRow<'_>, context: &mut Context) {
    let (terrain, body) = (&context.progress.terrain, hero.body.area());
    let touched = terrain.pieces().filter(|(_, state)| state.is_on && state.area.overlaps(body));
    let (touched, rules) =
        (Vec::from_iter(touched.map(|(_, state)| *state)), Arc::clone(&context.rules));
    for state in touched {
        let (what, at) = match &rules.arena.pieces[state.index].kind {
            PieceKind::Coin => (Loot::Coins(1).give(hero, context), state.area.centre()),
            PieceKind::Heart => (Loot::Heart.give(hero, context), state.area.centre()),
            PieceKind::Secret(id) => (Happening::SecretFound(id.clone()), state.area.centre()),
            PieceKind::Checkpoint => {
                context
                    .progress
                    .stage
                    .iter_mut()
                    .for_each(|own| own.checkpoint = Some(state.index));
                (Happening::CheckpointReached(state.index), state.area.feet())
            }
            _ => continue,
        };
        context.progress.terrain.flip(state.index, None);
        context.announce_of(Some(hero.hero), what, at, hero.body.facing);
    }
}

pub(super) fn is_at_exit(cast: &mut Cast<'_>, context: &Context) -> bool {
    cast.heroes().any(|hero| {
        let mut touched =
            context.progress.terrain.present().filter(|(_, at)| at.overlaps(hero.body.area()));
        !hero.fighter.combatant.is_fallen()
            && touched.any(|(piece, _)| piece.kind == PieceKind::Exit)
    })
}

/// The party's blows throw switches and break walls, and a down strike bounces off a foe's shot.
pub(super) fn meet_blows(cast: &mut Cast<'_>, context: &mut Context) {
    if context.progress.stage.is_none() {
        return;
    }
    let blows = Vec::from_iter(cast.hazards.iter().filter(|blow| blow.danger.delay == 0).cloned());
    for blow in blows.iter().filter(|blow| blow.side == Side::Party && blow.danger.ray().is_none())
    {
        for piece in context.progress.terrain.strike(blow.danger.area) {
            let is_wall = context.rules.arena.pieces[piece].kind == PieceKind::Breakable;
            let what = if is_wall { Happening::WallBroken } else { Happening::SwitchThrown };
            context.announce(
                what,
                context.progress.terrain.state(piece).area.centre(),
                blow.facing,
            );
        }
        let shot = blows.iter().find(|shot| {
            (shot.side, shot.danger.form) == (Side::Foes, HazardKind::Shot)
                && blow.blow().bounces
                && shot.danger.area.overlaps(blow.danger.area)
        });
        let hero = cast.heroes().find(|hero| hero.fighter.serial == blow.dealer);
        if let Some((shot, mut hero)) = shot.zip(hero) {
            hero.bounce(blow.id.act);
            context.announce(Happening::Bounced, shot.danger.area.centre(), blow.facing);
            cast.hazards.retain(|hazard| hazard.serial != shot.serial);
        }
    }
}

/// A foe of the stage stays beaten, and its loot bursts from it.
pub(super) fn note_fall(foe: &FoeState, body: &KinematicBody, context: &mut Context) {
    if let Some(post) = foe.post {
        context.progress.terrain.flip(post.piece, None);
        let coins = context.rules.content.units[&foe.kit.unit].drops.coins;
        loot::burst(coins, body.area().centre(), context);
    }
}

/// Who deals the blow of the piece at `area`, if this is a stage.
pub(super) fn terrain_dealer(area: Rect, rules: &FightRules) -> Option<(KinematicBody, Fighter)> {
    let stage = rules.challenge.stage()?;
    let entry = Enlistment {
        id: Serial::STAGE.into(),
        unit: &rules.content.units[&stage.hazards],
        loadout: &Loadout { level: stage.level, ..Loadout::default() },
        leader_skills: &[],
        is_boss: false,
    };
    let combatant = Combatant::new(&rules.content, entry);
    let body = KinematicBody::at(
        Point::new(area.centre().x, area.top),
        Rect::standing(area.right - area.left, Length::ZERO),
    );
    Some((body, Fighter::new(Serial::STAGE, Side::Foes, combatant, area)))
}
