//! From a verb and where everyone stands to the place of its blow.
//!
//! Invariant: a warning and the blow itself are both placed here, so the two cannot differ.

use super::body::KinematicBody;
use super::context::{Context, FightRules};
use super::danger::{Danger, HazardKind, Ray};
use super::fighter::Fighter;
use super::terrain::{ArenaTerrain, Mover};
use crate::base::{Angle, Facing, Length, Point, Rect, Ticks};
use crate::content::{Aim, Fan, Site, Verb};

/// A shot that has met nothing by then is gone.
pub(super) const LONGEST_FLIGHT: Ticks = 600;
/// A place that is given by its x alone is looked for from this far above the higher fighter's feet.
const STEP_UP: Length = Length::units(40);

impl Site {
    /// The point that it names for a performer who is after `target`. It may be in the air.
    pub(super) fn point(
        &self,
        body: &KinematicBody,
        target: Rect,
        terrain: &ArenaTerrain,
    ) -> Point {
        let (own, hers) = (body.feet, target.feet());
        let at = |x| Point::new(x, own.y.max(hers.y) + STEP_UP);
        let way = Facing::toward(own.x, hers.x).unwrap_or(body.facing);
        match self {
            Self::Ahead(x) => at(own.x + body.facing.forward(x.length())),
            Self::Beyond(x) => Point::new(hers.x + way.forward(x.length()), hers.y + STEP_UP),
            Self::Arena(x) => at(x.length()),
            _ => terrain.mark(self, own, hers).unwrap_or(hers),
        }
    }

    /// The ground under that point, or height 0 if there is none.
    fn ground(&self, body: &KinematicBody, target: Rect, terrain: &ArenaTerrain) -> Point {
        let point = self.point(body, target, terrain);
        let probe = target.shifted(point - target.feet());
        let ground = terrain.ground_under(probe, Mover::GROUND).map(|(top, _)| top);
        Point::new(point.x, ground.unwrap_or_default())
    }
}

/// What `verb` would let loose from where the fighter stands now: nothing if it is no blow, and
/// more than one for a fan.
pub(super) fn dangers(
    verb: &Verb,
    body: &KinematicBody,
    fighter: &Fighter,
    context: &Context,
) -> Vec<Danger> {
    let Some(blow) = verb.blow() else { return Vec::new() };
    let (target, terrain) = (fighter.aim(body), &context.progress.terrain);
    let still = |form, area, ticks| Danger::still(form, blow.threat, area, ticks);
    let placed = |area: Rect| area.placed(body.feet, body.facing);
    vec![match *verb {
        Verb::Strike { area, .. } | Verb::Grab { area, .. } | Verb::Feint { area, .. } => {
            still(HazardKind::Swing, placed(area.rect()), verb.ticks())
        }
        Verb::Erupt { ref at, size, delay, ticks, .. } => {
            let area = size.standing().shifted(at.ground(body, target, terrain));
            Danger { delay, ..still(HazardKind::Eruption, area, ticks) }
        }
        Verb::Shoot { from, size, aim, path, fan, .. } => {
            let area = placed(size.centred().shifted(from.point()));
            let (velocity, gravity) =
                flight(aim, target.centre() - area.centre(), body.facing, &context.rules);
            let shot = |velocity| {
                let shot =
                    Danger { velocity, gravity, ..still(HazardKind::Shot, area, LONGEST_FLIGHT) };
                path.map_or(shot, |path| shot.on_path(path, body.facing))
            };
            return fan.unwrap_or(Fan(1, 0)).spread(velocity).map(shot).collect();
        }
        Verb::Beam { from, size, angles: (first, last), aimed, delay, ticks, .. } => {
            let from =
                body.feet + Point::new(body.facing.forward(from.0.length()), from.1.length());
            let level = Point::new(body.facing.forward(Length::units(1)), Length::ZERO);
            let way = Some(target.centre() - from).filter(|&way| aimed && way != Point::ZERO);
            let upward = |degrees| Angle::degrees(degrees).mirrored(body.facing);
            let ray = Ray {
                from,
                to: from,
                width: size.1.length(),
                axis: way.unwrap_or(level).with_magnitude(size.0.length()).turned(upward(first)),
                sweep: upward(last - first),
                progress: (0, ticks - 1),
            };
            Danger { delay, ..still(HazardKind::Beam, body.area(), ticks) }.along(ray, terrain)
        }
        _ => still(HazardKind::Flames, body.area(), verb.ticks()),
    }]
}

/// A shot's first velocity and its gravity. `offset` runs from the muzzle to the target.
fn flight(aim: Aim, offset: Point, facing: Facing, rules: &FightRules) -> (Point, Length) {
    let level = |speed: Length| Point::new(facing.forward(speed), Length::ZERO);
    match aim {
        Aim::Straight(speed) => (level(speed.per_tick()), Length::ZERO),
        Aim::Aimed(speed) => (offset.with_magnitude(speed.per_tick()), Length::ZERO),
        Aim::Angled(speed, degrees) => {
            (level(speed.per_tick()).turned(Angle::degrees(degrees).mirrored(facing)), Length::ZERO)
        }
        Aim::Lobbed(ticks) => {
            let (gravity, ticks) = (rules.tuning.action.lob_gravity.per_tick(), ticks as i32);
            (Point::new(offset.x / ticks, offset.y / ticks + gravity * (ticks + 1) / 2), gravity)
        }
    }
}
