//! The battle's HUD: the turn strip, the goal, a soldier's card and the list of skills.

use macroquad::prelude::{Rect, Vec2, WHITE, vec2};

use super::forecast::range;
use super::orders::{self, SKILLS};
use super::signs;
use super::token::{Token, colours, hp_share};
use crate::app::gfx::{Gfx, INK, TextStyle, placed, rgb};
use crate::app::ui::palette::{AMBER, BLUE, CREAM, CYAN, DIM, GOLD, GREEN, PINK, RULE};
use crate::app::ui::{Art, Gauge, Level, List, Theme};
use crate::base::Tile;
use crate::combat::{FULL_SP, Side};
use crate::content::{Release, Shape, Skill, Stat};
use crate::language::{Message, translated};
use crate::tactics::{Battle, Soldier, Upcoming, Who};

pub const OWN_CARD: Rect = Rect { x: 6.0, y: 294.0, w: 158.0, h: 60.0 };
pub const OTHER_CARD: Rect = Rect { x: 476.0, ..OWN_CARD };
const GOAL: Rect = Rect { x: 510.0, y: 6.0, w: 124.0, h: 42.0 };
/// What is over the board all through a battle: the strip with the words beside it, the goal, the
/// card and the tools.
pub const ALWAYS: [Rect; 5] = [
    Rect { x: 0.0, y: 0.0, w: 490.0, h: 42.0 },
    Rect { x: 0.0, y: 0.0, w: 54.0, h: 58.0 },
    Rect { h: 62.0, ..GOAL },
    OWN_CARD,
    super::tools::COLUMN,
];
const STRIP_PITCH: f32 = 25.5;

pub fn portrait(gfx: &mut Gfx, theme: &Theme, token: &Token, at: Vec2, size: f32, has_badge: bool) {
    let soldier = &token.soldier;
    let (field, facing) =
        if soldier.side == Side::Foes { (rgb(0xa8305a), -1.0) } else { (rgb(0x7a74e8), 1.0) };
    let (mood, element) = (
        if hp_share(soldier) < 0.3 { "hurt" } else { "calm" },
        soldier.combatant.element().filter(|_| has_badge),
    );
    gfx.transformed(placed(at, 0.0, size), |gfx| {
        theme.portrait(gfx, token.portrait(), mood, field, facing, element)
    });
}

/// The turn order. The current unit's next turn and its pending spell are highlighted.
pub fn strip(gfx: &mut Gfx, theme: &Theme, tokens: &[Token], now: Option<Who>, order: &[Upcoming]) {
    let width = STRIP_PITCH * order.len() as f32 + 44.0;
    theme.plate(gfx, Art::PlateLarge, vec2(22.0 + width / 2.0, 24.0), width);
    for (place, next) in order.iter().enumerate() {
        let (at, token) = (vec2(65.0 + STRIP_PITCH * place as f32, 24.0), &tokens[next.who]);
        if Some(next.who) == now {
            gfx.disc(at, 14.5, WHITE);
        }
        portrait(gfx, theme, token, at, 0.46, false);
        let badge = at + vec2(7.5, 10.0);
        if next.spell.is_some() {
            gfx.disc(at, 10.2, PINK.shade.with_alpha(0.45));
            theme.draw(gfx, Art::TierMagical, placed(at - vec2(6.0, 7.0), 0.0, 1.2), WHITE);
        }
        for (radius, colour) in [(5.6, INK), (4.4, colours(&token.soldier).shade)] {
            gfx.polygon(&signs::emblem(&token.soldier, badge, Vec2::splat(radius)), colour);
        }
        gfx.text(&(place + 2).to_string(), badge, &TextStyle::heavy(4.8).centred().fit(7.0));
    }
    if let Some(who) = now {
        portrait(gfx, theme, &tokens[who], vec2(28.0, 26.0), 0.8, false);
        theme.plate(gfx, Art::Plate, vec2(28.0, 50.0), 42.0);
        gfx.text(
            &tr!("battle-now"),
            vec2(28.0, 50.0),
            &TextStyle::heavy(6.0).centred().fit(32.0).coloured(GOLD),
        );
    }
}

pub fn goal(gfx: &mut Gfx, theme: &Theme, battle: &Battle, cursor: Option<Tile>) {
    let (rules, room) = (&battle.rules, GOAL.w - 24.0);
    theme.frame(gfx, Art::Panel, GOAL);
    let width = gfx.text(
        &tr!("battle-clock", clock = battle.clock()),
        vec2(GOAL.x + 12.0, GOAL.y + 14.0),
        &theme.heading(8.0, 70.0).coloured(GOLD),
    );
    gfx.text(
        &tr!("battle-clock-limit", limit = rules.scenario.clock_limit),
        vec2(GOAL.x + 16.0 + width, GOAL.y + 15.0),
        &theme.label(5.5, 28.0).coloured(DIM),
    );
    let style = theme.label(6.4, room);
    gfx.text(
        &rules.scenario.aim(&rules.content).local(),
        vec2(GOAL.x + 12.0, GOAL.y + 29.0),
        &style,
    );
    if let Some(cell) = cursor.and_then(|tile| rules.board.get(tile)) {
        let at = vec2(GOAL.center().x, GOAL.bottom() + 11.0);
        let (terrain, height) = (translated(&cell.terrain.name), i32::from(cell.height));
        let words = match cell.terrain.cost.filter(|&cost| cost > 1) {
            Some(cost) => {
                tr!("battle-slow-terrain", terrain = terrain, height = height, cost = cost)
            }
            None => tr!("battle-terrain", terrain = terrain, height = height),
        };
        theme.plate(gfx, Art::Plate, at, GOAL.w);
        let style = theme.label(6.0, room).centred();
        gfx.text(&words, at, &style);
    }
}

pub fn card(gfx: &mut Gfx, theme: &Theme, token: &Token, area: Rect) {
    let (combatant, left, right) = (&token.soldier.combatant, area.x + 56.0, area.right() - 11.0);
    theme.frame(gfx, Art::Panel, area);
    portrait(gfx, theme, token, vec2(area.x + 30.0, area.center().y), 0.76, true);
    let (tiles, levels) = (combatant.get(Stat::Move), combatant.get(Stat::Jump));
    let stats = tr!("battle-move-and-jump", tiles = tiles, levels = levels);
    let width =
        gfx.text(&stats, vec2(right, area.y + 14.0), &theme.label(4.6, 50.0).right().coloured(DIM));
    let style = theme.heading(7.0, right - left - width - 3.0);
    gfx.text(&translated(&combatant.unit.name).to_uppercase(), vec2(left, area.y + 14.0), &style);
    let gauges = [
        (Stat::Hp.label(), combatant.hp(), combatant.get(Stat::Hp), GREEN),
        (Stat::Ap.label(), combatant.ap(), combatant.get(Stat::Ap), BLUE),
        (msg!("stat-sp"), combatant.sp(), FULL_SP, AMBER),
    ];
    for (row, (name, now, most, ramp)) in gauges.into_iter().enumerate() {
        let y = area.y + 26.0 + 10.5 * row as f32;
        gfx.text(&name.local(), vec2(left, y), &theme.label(5.2, 12.0).coloured(ramp.light));
        Gauge::new(Rect::new(left + 14.0, y - 2.0, 50.0, 4.0), ramp)
            .draw(gfx, Level::at(now as f32 / most.max(1) as f32));
        gfx.text(&now.to_string(), vec2(right, y), &theme.label(6.0, 22.0).right());
    }
}

fn cost(battle: &Battle, user: &Soldier, skill: &Skill) -> String {
    let supply = battle.supplies_for(user).find(|(item, _)| item.id == skill.id);
    let left = supply.map(|(_, left)| left).or(user.combatant.uses_left(skill));
    let left = left.map(|left| msg!("battle-skill-left", count = left));
    Message::list(user.combatant.cost_of(skill).labels().chain(left)).local()
}

/// The skill's range, area and cast time, with this user's modifiers.
fn delivery(battle: &Battle, user: &Soldier, skill: &Skill) -> String {
    let span = battle.span(user, skill);
    let reach = match (*span.range.start(), *span.range.end()) {
        (_, 0) => msg!("battle-skill-self"),
        (0 | 1, most) => msg!("battle-skill-range", tiles = i64::from(most)),
        (least, most) => msg!("battle-skill-range", tiles = range(least.into(), most.into())),
    };
    let shape = match span.shape {
        Shape::Single => None,
        Shape::Diamond(size) => Some(msg!("battle-skill-area", size = i64::from(size))),
        Shape::Line(size) => Some(msg!("battle-skill-line", size = i64::from(size) + 1)),
        Shape::Sweep(size) => Some(msg!("battle-skill-wide", size = 2 * i64::from(size) + 1)),
    };
    let speed = skill.grid.as_ref().map(|grid| grid.timing).and_then(Release::speed);
    let cast = speed
        .and_then(|speed| user.combatant.cast_time(speed))
        .map(|ticks| msg!("battle-skill-time", count = ticks));
    Message::list([reach].into_iter().chain(shape).chain(cast)).local()
}

pub fn skills(gfx: &mut Gfx, theme: &Theme, battle: &Battle, list: &List) {
    let Some(user) = battle.actor() else { return };
    let all: Vec<_> = orders::skills(battle, user).collect();
    theme.frame(gfx, Art::Panel, SKILLS);
    list.draw(gfx, |gfx, index, area| {
        let (skill, y) = (all[index], area.center().y);
        if index == list.selected() {
            theme.selection(gfx, area);
        }
        gfx.faded(if battle.check_skill(&skill.id).is_ok() { 1.0 } else { 0.45 }, |gfx| {
            let width = gfx.text(
                &cost(battle, user, skill),
                vec2(area.right() - 4.0, y),
                &theme.label(5.8, 54.0).right().coloured(BLUE.light),
            );
            gfx.text(
                &translated(&skill.name),
                vec2(area.x + 8.0, y),
                &theme.label(6.6, area.w - width - 16.0),
            );
        });
    });
    let (skill, at, room) = (all[list.selected()], vec2(SKILLS.x + 12.0, 226.0), SKILLS.w - 24.0);
    gfx.polyline(&[at - vec2(0.0, 9.0), at + vec2(room, -9.0)], 0.7, RULE);
    gfx.text(&delivery(battle, user, skill), at, &theme.label(5.8, room).coloured(CYAN.base));
    let style = theme.label(5.6, room).centred().coloured(CREAM);
    let area = Rect::new(at.x, at.y + 7.0, room, SKILLS.bottom() - at.y - 15.0);
    theme.fitted(gfx, &translated(&skill.text), area, &style);
}
