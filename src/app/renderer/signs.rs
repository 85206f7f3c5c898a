//! Warnings: on the limb that will strike, on the ground that it will cover, and on each shot.
//!
//! Invariant: each kind of threat has a shape of its own as well as a colour, and whatever counts
//! down closes on the very tick that the blow lands.

use macroquad::prelude::{Color, FloatExt, Rect, Vec2, WHITE, vec2};

use super::art::{LoadedSheets, Stock};
use super::coordinates::{FLOOR, area, spot, units};
use crate::action::{ArenaTerrain, Danger, HazardKind, Mover, Warning};
use crate::app::easing::{pop, share, stretched, wave};
use crate::app::gfx::{Gfx, INK, placed, rgb};
use crate::base::{Length, Point};
use crate::content::Threat;

/// The width of the `ground-` sprites.
const GROUND_SPRITE: f32 = 110.0;
/// A blow that starts higher than this leaves the floor safe, and so unmarked.
const HEAD_HEIGHT: f32 = 44.0;
/// The ticks over which the ring closes on a sign.
const COUNTDOWN: f32 = 30.0;
/// The height of a foe whose flare is full size.
const FLARE_HEIGHT: f32 = 160.0;
/// How far a blow may reach into the ground that it marks.
const SUNK: Length = Length::units(24);
/// The ticks from one edge of a beam's sweep that is drawn to the next.
const SWEEP_STEP: usize = 5;
const SIGN_RADIUS: f32 = 15.0;

struct Style {
    sign: Stock,
    flare: Stock,
    ground: Stock,
    colour: Color,
}

fn style(threat: Threat) -> Style {
    use Stock::*;
    let (sign, flare, ground, colour) = match threat {
        Threat::Blockable => (SignBlockable, FlareBlockable, GroundBlockable, 0xffd04a),
        Threat::Unblockable => (SignUnblockable, FlareUnblockable, GroundUnblockable, 0xff2e4d),
        Threat::Reflectable => (SignReflectable, FlareReflectable, GroundReflectable, 0x5ff3ff),
    };
    Style { sign, flare, ground, colour: rgb(colour) }
}

fn arrival(age: f32) -> f32 {
    pop(share(age + 1.0, 0.0, 8.0))
}

/// What the mark on the ground for `danger` covers, if it has one.
pub(super) fn marked_ground(danger: &Danger, terrain: &ArenaTerrain) -> Option<Rect> {
    let start = area(danger.area);
    let travel = vec2(units(danger.velocity.x), -units(danger.velocity.y)) * danger.ticks as f32;
    let covered = start.combine_with(start.offset(travel));
    let height = if danger.threat == Threat::Unblockable { 30.0 } else { 8.0 };
    let probe = danger.area.shifted(Point::new(Length::ZERO, SUNK));
    let ground = match terrain.ground_under(probe, Mover::GROUND) {
        Some((top, _)) => FLOOR - units(top),
        None if danger.form == HazardKind::Eruption || !terrain.arena.no_floor => FLOOR,
        None => return None,
    };
    let is_marked = !matches!(danger.form, HazardKind::Shot | HazardKind::Beam);
    (is_marked && covered.bottom() >= ground - HEAD_HEIGHT).then_some(Rect {
        y: ground - height,
        h: height + 8.0,
        ..covered
    })
}

/// The line on which a beam will start, and all that it will sweep.
fn beam(gfx: &mut Gfx, danger: &Danger, terrain: &ArenaTerrain, due: f32) {
    let (Some(ray), colour) = (danger.ray(), style(danger.threat).colour) else { return };
    let ends = danger.forecast(terrain, ray.to).filter_map(|then| Some(spot(then.ray()?.to)));
    let (from, ends) = (spot(ray.from), Vec::from_iter(ends));
    let edges = ends.iter().step_by(SWEEP_STEP).chain(ends.last());
    let swept = edges.map(|&end| (end, colour.with_alpha(0.08 + 0.1 * due)));
    if ends.first() != ends.last() {
        gfx.shaded_polygon(&Vec::from_iter(
            [(from, colour.with_alpha(0.35))].into_iter().chain(swept),
        ));
    }
    gfx.polyline(&[from, spot(ray.to)], 2.0 + units(ray.width) * due * 0.6, colour.with_alpha(0.3));
    gfx.polyline(&[from, spot(ray.to)], 1.4, colour);
}

/// What a shot with this hitbox covers, with its badge.
pub(super) fn badged(hitbox: Rect) -> Rect {
    Rect { y: hitbox.y - 22.0, h: hitbox.h + 22.0, ..hitbox }
}

/// Marks the ground or the line that `danger` will cover. `age` is the ticks for which it has been shown.
pub(super) fn ground(
    gfx: &mut Gfx,
    sheets: &LoadedSheets,
    danger: &Danger,
    terrain: &ArenaTerrain,
    age: f32,
) {
    let due = age / (age + danger.delay as f32).max(1.0);
    beam(gfx, danger, terrain, due);
    let Some(covered) = marked_ground(danger, terrain) else { return };
    let (at, style) = (vec2(covered.center().x, covered.bottom() - 8.0), style(danger.threat));
    let scale = vec2(covered.w / GROUND_SPRITE, 1.0) * arrival(age).min(1.05);
    sheets.stock(gfx, style.ground, stretched(at, scale), WHITE.with_alpha(0.9));
    sheets.stock(gfx, Stock::GroundFill, stretched(at, scale * due), WHITE.with_alpha(0.8));
    if danger.threat == Threat::Unblockable {
        let light = stretched(at, scale * vec2(1.0, 0.6 + due));
        sheets.stock(gfx, Stock::GroundLight, light, style.colour.with_alpha(0.8));
        sheets.stock(gfx, style.sign, placed(at - vec2(0.0, 18.0), 0.0, 0.8 * arrival(age)), WHITE);
    }
}

/// The glare behind the limb, sized for a foe of this `height`. It swells as the blow nears.
pub(super) fn flare(
    gfx: &mut Gfx,
    sheets: &LoadedSheets,
    warning: &Warning,
    limb: Vec2,
    height: f32,
    age: f32,
) {
    let due = age / (warning.age + warning.left) as f32;
    let size = (height / FLARE_HEIGHT).clamp(0.4, 1.0)
        * arrival(age)
        * (0.95.lerp(1.35, due) + 0.04 * wave(age, 9.0));
    sheets.stock(gfx, style(warning.danger.threat).flare, placed(limb, age * 0.03, size), WHITE);
}

/// The sign at `at`, with a ring that meets it as the blow is let loose. A feint's is hollow.
pub(super) fn sign(gfx: &mut Gfx, sheets: &LoadedSheets, warning: &Warning, at: Vec2, age: f32) {
    let style = style(warning.danger.threat);
    let left = ((warning.age + warning.left) as f32 - age) / COUNTDOWN;
    gfx.faded(share(left, 1.0, 0.7), |gfx| {
        let radius = SIGN_RADIUS + 26.0 * left.max(0.0);
        gfx.ring(at, radius, 3.6, INK.with_alpha(0.55));
        gfx.ring(at, radius, 1.8, style.colour);
    });
    sheets.stock(gfx, style.sign, placed(at, 0.0, arrival(age)), WHITE);
    if warning.is_feint {
        gfx.disc(at, SIGN_RADIUS * 0.5 * arrival(age), INK);
    }
}

/// What a foe's shot wears in flight.
pub(super) fn badge(
    gfx: &mut Gfx,
    sheets: &LoadedSheets,
    threat: Threat,
    hitbox: Rect,
    clock: f32,
) {
    if threat == Threat::Reflectable {
        sheets.stock(gfx, Stock::DashedRing, placed(hitbox.center(), clock * 0.08, 1.0), WHITE);
    }
    let at = vec2(hitbox.center().x, hitbox.top() - 14.0);
    sheets.stock(gfx, style(threat).sign, placed(at, 0.0, 0.5), WHITE);
}

/// A sign at the edge of the view, with an arrow `toward` a threat that is beyond it.
pub(super) fn pointer(
    gfx: &mut Gfx,
    sheets: &LoadedSheets,
    threat: Threat,
    at: Vec2,
    toward: Vec2,
) {
    let arrow = [vec2(18.0, 0.0), vec2(11.0, 6.0), vec2(11.0, -6.0)]
        .map(|corner| at + toward.rotate(corner));
    gfx.outline(&arrow, 2.4, INK);
    gfx.polygon(&arrow, style(threat).colour);
    sheets.stock(gfx, style(threat).sign, placed(at, 0.0, 0.65), WHITE);
}
