//! What matters in the picture: for the camera to frame, and for labels to keep off.

use macroquad::prelude::{Rect, Vec2, vec2};

use super::actor::Actor;
use super::camera::Shot;
use super::coordinates::{area, sign, under_hero, units};
use super::framing::Subjects;
use super::{Renderer, signs};
use crate::action::{Course, FighterView, HazardKind, HazardView, Scene};
use crate::app::gfx::VIEW;
use crate::combat::Side;
use crate::content::Threat;

/// How far the camera looks ahead of the hero: the way that she faces, and for each unit a tick
/// that she moves.
const LEAD: f32 = 10.0;
const LEAD_PER_SPEED: f32 = 9.0;
/// A small foe's sign goes this high, to clear the hero's face.
const SIGN_CLEARANCE: f32 = 62.0;
/// Half the width of a sign with its closing ring, and of the flare on a limb.
const SIGN_REACH: f32 = 20.0;
const FLARE_REACH: f32 = 18.0;
/// The same for a weak point.
const CORE_REACH: f32 = 9.0;
/// How far above a lesser foe its health bar and its statuses reach.
const BADGE_HEIGHT: f32 = 30.0;

fn square(middle: Vec2, half: f32) -> Rect {
    Rect::new(middle.x - half, middle.y - half, 2.0 * half, 2.0 * half)
}

/// In a boss fight. `foes` are in the order of [`Scene::foes`].
pub(super) fn of(scene: &Scene, foes: &[Actor]) -> Subjects {
    let lowest = scene.heroes().min_by_key(|hero| hero.fighter.feet.y).unwrap_or(&scene.hero);
    let (hero, body) = (&lowest.fighter, area(scene.hero.fighter.hurt_area));
    let partner = scene.partner.as_ref().map(|partner| area(partner.fighter.hurt_area));
    let escort = foes[1..].iter().filter(|actor| actor.dead_for() < 0.0).map(Actor::bounds);
    let shots = scene.hazards.iter().filter(|hazard| {
        let toward_her = body.center().x - area(hazard.danger.area).center().x;
        (hazard.side, hazard.danger.form) == (Side::Foes, HazardKind::Shot)
            && units(hazard.danger.velocity.x) * toward_her >= 0.0
    });
    let marks = scene.dangers().filter(|(_, danger)| danger.delay > 0);
    let marks = marks.filter_map(|(_, danger)| signs::marked_ground(danger, &scene.terrain));
    Subjects {
        hero: body,
        partner,
        sight: partner.into_iter().fold(area(scene.sight()), Rect::combine_with),
        lead: if partner.is_some() {
            0.0
        } else {
            LEAD * sign(hero.facing) + LEAD_PER_SPEED * units(hero.velocity.x).clamp(-4.0, 4.0)
        },
        boss: foes[0].bounds(),
        others: escort.chain(shots.map(|shot| area(shot.danger.area))).collect(),
        warnings: marks.map(|mark| mark.left()..mark.right()).collect(),
        height: units(hero.feet.y),
        ground: under_hero(lowest, scene)
            .map_or(0.0, |ground| if hero.grounded { units(hero.feet.y) } else { ground.height }),
    }
}

impl Renderer {
    /// Where in the view a foe's warning sign is. It stays put while the limb swings, where it can
    /// be read and timed by, and it is in view and clear of the HUD even if the foe is not.
    pub(super) fn sign_place(&self, actor: &Actor, foe: &FighterView, shot: &Shot) -> Vec2 {
        let (body, figure) = (area(foe.hurt_area), actor.figure());
        let offset =
            vec2(figure.facing * (body.w / 2.0 + 16.0), -body.h.max(SIGN_CLEARANCE) - 12.0);
        let mut at = figure.feet + offset;
        if let Some(face) = actor.face().filter(|face| face.overlaps(&square(at, SIGN_REACH / 2.0)))
        {
            at.x = face.center().x + figure.facing * (face.w + SIGN_REACH) / 2.0;
        }
        self.visible_place(shot.plane(1.0).transform_point2(at))
    }

    /// Each shot that is on its way and each eruption, if it is wholly out of view: its threat, the
    /// place for its pointer, and the way to it from there.
    pub(super) fn threats_out_of_view(&self, shot: &Shot) -> Vec<(Threat, Vec2, Vec2)> {
        let hero = area(self.scene.hero.fighter.hurt_area).center();
        let hostile = self.scene.hazards.iter().filter(|hazard| hazard.side == Side::Foes);
        let pointer = |&HazardView { danger, .. }: &HazardView| {
            let (hitbox, seen) = (area(danger.area), shot.show(area(danger.area)));
            let is_leaving = units(danger.velocity.x) * (hero.x - hitbox.center().x) < 0.0;
            // An eruption may be very tall, so it is pointed out near its foot.
            let target = vec2(seen.center().x, seen.center().y.max(seen.bottom() - SIGN_REACH));
            let at = self.visible_place(target);
            let is_loose = matches!(danger.form, HazardKind::Shot | HazardKind::Eruption);
            (is_loose && !(is_leaving && danger.course == Course::Plain) && !VIEW.overlaps(&seen))
                .then(|| (danger.threat, at, (target - at).normalize_or(Vec2::X)))
        };
        hostile.filter_map(pointer).collect()
    }

    /// The nearest place to `at` where a sign is in view and clear of the HUD.
    fn visible_place(&self, at: Vec2) -> Vec2 {
        let at = at.clamp(Vec2::splat(SIGN_REACH), VIEW.size() - SIGN_REACH);
        self.covered.iter().fold(at, |at, cover| {
            let is_hidden = cover.overlaps(&square(at, SIGN_REACH));
            vec2(at.x, if is_hidden { cover.bottom() + SIGN_REACH + 0.1 } else { at.y })
        })
    }

    /// The parts of the view that no label may cover: the HUD, the hero, faces, weak points and
    /// warnings.
    pub(super) fn kept_clear(&self) -> Vec<Rect> {
        let (shot, scene) = (self.shot(), &self.scene);
        let mut in_view = self.covered.clone();
        in_view.extend(self.cut_in.as_ref().map(|_| super::cut_in::BAND));
        in_view.extend(
            self.threats_out_of_view(&shot).iter().map(|&(_, at, _)| square(at, SIGN_REACH)),
        );
        let mut in_arena = Vec::new();
        for (hero, actor) in self.heroes() {
            in_arena.extend([area(hero.fighter.hurt_area)].into_iter().chain(actor.face()));
            in_view.extend(
                scene
                    .partner
                    .as_ref()
                    .map(|_| square(self.marker_place(hero, actor, &shot), CORE_REACH)),
            );
        }
        in_arena.extend(self.ghost.as_ref().map(|ghost| ghost.label()));
        for (index, (actor, foe)) in self.foes.iter().zip(scene.foes()).enumerate() {
            let body = area(foe.fighter.hurt_area);
            if foe.fighter.is_present && index >= scene.boss.iter().len() {
                in_arena.push(Rect { y: body.y - BADGE_HEIGHT, h: BADGE_HEIGHT, ..body });
            }
            in_arena.extend(actor.face().filter(|_| actor.dead_for() < 0.0));
            in_arena.extend(
                foe.weak_point
                    .and(actor.figure().locate("core"))
                    .map(|core| square(core, CORE_REACH)),
            );
            if scene.warning_of(&foe.fighter).is_some() {
                in_arena.push(square(actor.tell(), FLARE_REACH));
                in_view.push(square(self.sign_place(actor, &foe.fighter, &shot), SIGN_REACH));
            }
        }
        for (_, danger) in scene.dangers() {
            in_arena.extend(match danger.form {
                HazardKind::Shot if danger.delay == 0 => Some(signs::badged(area(danger.area))),
                _ => signs::marked_ground(danger, &scene.terrain).filter(|_| danger.delay > 0),
            });
        }
        in_view.extend(in_arena.into_iter().map(|area| shot.show(area)));
        in_view
    }
}
