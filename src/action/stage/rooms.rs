//! Rooms that lock her in until she has beaten their waves.
//!
//! Invariant: she is never locked out. If she is put back outside a room, it opens and starts over.

use super::posts;
use crate::action::Happening;
use crate::action::context::Context;
use crate::action::fighter::Fighter;
use crate::action::foe::FoeState;
use crate::action::world::World;
use crate::base::{Facing, Length, Rect, Ticks};
use crate::content::PieceKind;
use crate::content::limits::AWAKE_FOES;

/// How far inside she must be for it to lock, so that its doors close behind her and not on her.
const THRESHOLD: Length = Length::units(40);
/// The pause before each wave.
const LULL: Ticks = 40;

#[derive(Clone, Copy, Debug)]
pub(super) struct Lock {
    pub area: Rect,
    room: usize,
    until_wave: Ticks,
}

pub(super) fn follow(hero: Rect, world: &mut World, context: &mut Context) {
    let lock = match context.progress.stage.as_ref().and_then(|stage| stage.lock) {
        Some(lock) => run(lock, hero, world, context),
        None if context.rules.setup.is_deserted => None,
        None => enter(hero, context),
    };
    context.progress.stage.iter_mut().for_each(|stage| stage.lock = lock);
}

fn enter(hero: Rect, context: &mut Context) -> Option<Lock> {
    let (_, &room) = context.progress.terrain.pieces().find(|(piece, state)| {
        let Rect { left, right, .. } = state.area;
        let inside = Rect { left: left + THRESHOLD, right: right - THRESHOLD, ..state.area };
        piece.kind == PieceKind::Room && state.is_on && inside.overlaps(hero)
    })?;
    for door in parts(room.index, context).0 {
        context.progress.terrain.flip(door, None);
    }
    context.announce(Happening::RoomLocked, room.area.centre(), Facing::Right);
    Some(Lock { area: room.area, room: room.index, until_wave: LULL })
}

/// Returns the lock, if it still holds.
fn run(lock: Lock, hero: Rect, world: &mut World, context: &mut Context) -> Option<Lock> {
    let is_in_wave = |foe: &FoeState| foe.post.is_some_and(|post| post.is_in_wave);
    let (doors, left) = parts(lock.room, context);
    let is_inside = lock.area.overlaps(hero);
    let Some(next) = left.iter().map(|&(wave, _)| wave).min().filter(|_| is_inside) else {
        doors.into_iter().for_each(|door| context.progress.terrain.unflip(door));
        posts::dismiss(world, |foe, _| is_in_wave(foe));
        if left.is_empty() {
            context.progress.terrain.flip(lock.room, None);
            context.announce(Happening::RoomCleared, lock.area.centre(), Facing::Right);
        }
        return None;
    };
    let mut foes = world.fighters.query_mut::<(&FoeState, &Fighter)>().into_iter();
    if foes.any(|(foe, fighter)| is_in_wave(foe) && !fighter.combatant.is_fallen()) {
        return Some(lock);
    }
    if lock.until_wave > 0 {
        return Some(Lock { until_wave: lock.until_wave - 1, ..lock });
    }
    let wave = left.into_iter().filter(|&(wave, _)| wave == next).take(AWAKE_FOES);
    wave.for_each(|(_, piece)| posts::man(piece, hero, world, context));
    Some(Lock { until_wave: LULL, ..lock })
}

/// The pieces that a room flips, and the wave and the piece of each of its foes that is not beaten.
fn parts(room: usize, context: &Context) -> (Vec<usize>, Vec<(u32, usize)>) {
    let (terrain, pieces) = (&context.progress.terrain, &context.rules.arena.pieces);
    let (mut doors, mut foes) = (Vec::new(), Vec::new());
    for &own in pieces[room].name.iter().flat_map(|name| terrain.all_named(name)) {
        match pieces[own].kind {
            PieceKind::Room | PieceKind::Foe { wave: 0, .. } => {}
            PieceKind::Foe { wave, .. } => {
                foes.extend(terrain.state(own).is_on.then_some((wave, own)))
            }
            _ => doors.push(own),
        }
    }
    (doors, foes)
}
