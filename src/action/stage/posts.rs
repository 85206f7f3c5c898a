//! Brings a stage's foes into play before their posts come into view, and takes them out after.
//!
//! Invariant: no foe comes or goes in view, except in a wave, and one that is beaten stays beaten.

use std::sync::Arc;

use crate::action::body::KinematicBody;
use crate::action::context::Context;
use crate::action::fighter::Fighter;
use crate::action::foe::{self, FoeState, Post};
use crate::action::world::World;
use crate::action::{Happening, Serial};
use crate::base::{Length, Rect};
use crate::content::PieceKind;
use crate::content::limits::AWAKE_FOES;

/// The width and the height round her within which a post is manned, and outside which it is left.
const WAKES: (Length, Length) = (Length::units(1_080), Length::units(720));
const SLEEPS: (Length, Length) = (Length::units(1_400), Length::units(900));

pub(super) fn follow(hero: Rect, world: &mut World, context: &mut Context) {
    let [wakes, sleeps] =
        [WAKES, SLEEPS].map(|(width, height)| Rect::centred(width, height).shifted(hero.centre()));
    let is_within =
        |area: Rect, at| area.overlaps(Rect::centred(Length::ZERO, Length::ZERO).shifted(at));
    dismiss(world, |foe, body| match foe.post {
        Some(post) => !post.is_in_wave && !is_within(sleeps, post.at),
        None => !is_within(sleeps, body.feet),
    });
    let awake = Vec::from_iter(
        world.fighters.query_mut::<&FoeState>().into_iter().filter_map(|foe| Some(foe.post?.piece)),
    );
    let due = context.progress.terrain.pieces().filter(|(piece, state)| {
        matches!(piece.kind, PieceKind::Foe { wave: 0, .. })
            && state.is_on
            && is_within(wakes, state.area.feet())
            && !awake.contains(&state.index)
    });
    let room = AWAKE_FOES.saturating_sub(awake.len());
    for piece in Vec::from_iter(due.map(|(_, state)| state.index).take(room)) {
        man(piece, hero, world, context);
    }
}

/// Stands the foe of a piece at its post, facing the hero.
pub(super) fn man(piece: usize, hero: Rect, world: &mut World, context: &mut Context) {
    let rules = Arc::clone(&context.rules);
    let own = &rules.arena.pieces[piece];
    let PieceKind::Foe { foe, wave } = &own.kind else { return };
    if rules.setup.is_deserted {
        return;
    }
    let (kit, at, is_in_wave) = (&rules.content.foes[foe], own.area.rect().feet(), *wave > 0);
    let mut body = KinematicBody::at(at, kit.push_box.standing());
    body.face(hero.centre().x);
    let (body, fighter, mut foe) = foe::arrive(kit, body, (Some(Serial::STAGE), 0), context);
    if is_in_wave {
        context.announce_on(Happening::Summoned(fighter.serial), &body);
    }
    foe.post = Some(Post { piece, at, is_lurking: kit.roams.lurks && !is_in_wave, is_in_wave });
    world.fighters.spawn((body, fighter, foe));
}

/// Takes out of play the standing foes that `goes` picks.
pub(super) fn dismiss(world: &mut World, goes: impl Fn(&FoeState, &KinematicBody) -> bool) {
    let foes = world.fighters.query_mut::<(&FoeState, &KinematicBody, &Fighter)>().into_iter();
    let going = foes.filter(|(foe, body, own)| goes(foe, body) && !own.combatant.is_fallen());
    let serials = Vec::from_iter(going.map(|(.., own)| own.serial));
    world.despawn(&serials);
}
