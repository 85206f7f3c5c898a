//! What tells one unit from another in a crowd: its base, and its plate with its side, facing and HP.
//!
//! Invariant: the sides differ in shape. The party is round, foes are pointed, and a ward is square.

use std::f32::consts::TAU;

use macroquad::prelude::{Rect, Vec2, WHITE, vec2};

use super::isometric::{HALF, IsometricView};
use super::panels::portrait;
use super::token::{Token, colours, hp_share};
use crate::app::easing::pulse;
use crate::app::gfx::{Gfx, INK, TextStyle, placed};
use crate::app::ui::palette::{CREAM, GOLD, TROUGH};
use crate::app::ui::{Art, StatusBadge, Theme};
use crate::combat::Side;
use crate::tactics::Soldier;

const BAR: Vec2 = vec2(19.0, 6.4);
const EMBLEM: f32 = 4.3;

/// The outline of its side's emblem, of about this `radius` each way.
pub fn emblem(soldier: &Soldier, at: Vec2, radius: Vec2) -> Vec<Vec2> {
    let (corners, turn, size) = match soldier.side {
        Side::Foes => (4u8, 0.0, 1.3),
        Side::Party if soldier.takes_orders => (20, 0.0, 1.0),
        Side::Party => (4, 0.5, 1.25),
    };
    let corner = |nth| Vec2::from_angle((f32::from(nth) + turn) * TAU / f32::from(corners));
    (0..corners).map(|nth| at + corner(nth) * radius * size).collect()
}

/// From its feet down to the middle of its plate.
pub fn plate_drop(soldier: &Soldier) -> f32 {
    7.5 * f32::from(soldier.size())
}

pub fn plate_middle(field: &IsometricView, token: &Token) -> Vec2 {
    field.project(token.place()) + vec2(0.0, plate_drop(&token.soldier))
}

/// Just over its head, and over its statuses if it has any.
pub fn overhead(field: &IsometricView, token: &Token) -> Vec2 {
    let has_marks = !StatusBadge::all_on(&token.soldier.combatant, None).is_empty();
    field.project(token.place()) - vec2(0.0, token.height() + if has_marks { 11.0 } else { 3.0 })
}

/// On the ground, with a point the way that it faces.
pub fn base(gfx: &mut Gfx, field: &IsometricView, token: &Token) {
    let (soldier, at) = (&token.soldier, field.project(token.place()));
    let (tiles, ramp) = (f32::from(soldier.size()), colours(soldier));
    let ring = emblem(soldier, at, HALF * 0.6 * tiles);
    let (ahead, aside) = (field.way(soldier.facing), field.way(soldier.facing.turned(1)));
    let edge = at + ahead * (tiles / 2.0 - 0.16);
    let arrow = [edge + ahead * 0.3, edge + aside * 0.24, edge - aside * 0.24];
    gfx.outline(&ring, 2.8, INK);
    gfx.polygon(&ring, ramp.shade.with_alpha(0.75));
    gfx.outline(&ring, 1.3, ramp.light);
    gfx.outline(&arrow, 1.8, INK);
    gfx.polygon(&arrow, GOLD);
}

/// Over everything: its plate, its guard or its spell, and its statuses.
pub fn draw(gfx: &mut Gfx, theme: &Theme, field: &IsometricView, token: &Token, age: f32) {
    let (soldier, feet) = (&token.soldier, field.project(token.place()));
    let middle = plate_middle(field, token);
    gfx.transformed(placed(middle, 0.0, f32::from(soldier.size()).sqrt()), |gfx| {
        plate(gfx, field, token);
        let (over, beat) = (vec2(-9.5, -10.0), 0.7 + 0.2 * pulse(age, 1.5));
        if soldier.is_guarding {
            theme.draw(gfx, Art::Guard, placed(over, 0.0, 0.7), WHITE);
        } else if soldier.cast.is_some() {
            theme.draw(gfx, Art::TierMagical, placed(over, age, beat), WHITE);
        }
    });
    let marks = StatusBadge::all_on(&soldier.combatant, None);
    let shown = &marks[..marks.len().min(4)];
    gfx.transformed(placed(feet - vec2(0.0, token.height() + 2.0), 0.0, 0.52), |gfx| {
        let first = vec2(-StatusBadge::PITCH * (shown.len() as f32 - 1.0) / 2.0, 0.0);
        theme.marks(gfx, shown, first, 4, Vec2::ONE);
    });
}

/// About its middle. It is as wide as the step between two neighbours, so that theirs never meet.
fn plate(gfx: &mut Gfx, field: &IsometricView, token: &Token) {
    let (soldier, ramp) = (&token.soldier, colours(&token.soldier));
    let bar = Rect::new(HALF.x / 2.0 - BAR.x, -BAR.y / 2.0, BAR.x - 0.8, BAR.y);
    let share = |share: f32| Rect { w: bar.w * share.clamp(0.0, 1.0), ..bar };
    gfx.wash(Rect::new(bar.x, bar.y - 0.8, BAR.x, BAR.y + 1.6), INK, INK);
    gfx.wash(bar, TROUGH, TROUGH);
    gfx.wash(share(token.hp.trail), CREAM, CREAM);
    gfx.wash(share(hp_share(soldier)), ramp.base, ramp.shade);
    let style = TextStyle::heavy(4.4).centred().outlined().fit(bar.w - 4.0);
    gfx.text(&soldier.combatant.hp().to_string(), bar.center() + vec2(1.0, 0.0), &style);

    let (at, way) = (vec2(EMBLEM - HALF.x / 2.0, 0.0), field.way(soldier.facing).normalize());
    let shape = emblem(soldier, at, Vec2::splat(EMBLEM));
    gfx.outline(&shape, 1.6, INK);
    gfx.polygon(&shape, ramp.shade);
    gfx.outline(&shape, 0.5, ramp.light);
    for side in [way.perp(), -way.perp()] {
        gfx.polygon(&[at + way * 4.0, at - way * 3.0 + side * 2.2, at - way * 1.3], WHITE);
    }
}

/// Where one who is still to come will enter, and at which clock.
pub fn arrival(gfx: &mut Gfx, theme: &Theme, field: &IsometricView, token: &Token, clock: u32) {
    let at = field.project(token.spot);
    gfx.outline(&emblem(&token.soldier, at, HALF * 0.55), 1.2, colours(&token.soldier).base);
    portrait(gfx, theme, token, at - vec2(0.0, 7.0), 0.3, false);
    let style = TextStyle::heavy(4.4).centred().outlined().coloured(CREAM).fit(2.0 * HALF.x);
    gfx.text(&tr!("battle-arrives", clock = clock), at + vec2(0.0, 4.5), &style);
}
