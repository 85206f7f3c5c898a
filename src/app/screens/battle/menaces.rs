//! Shows who could hit a unit on a tile, and for how much.

use macroquad::prelude::{Rect, WHITE, vec2};

use super::event_player::BattleView;
use super::forecast::{self, PANEL, percent};
use super::panels::portrait;
use super::signs;
use super::token::Token;
use crate::app::gfx::{Gfx, INK, TextStyle};
use crate::app::ui::palette::{CREAM, DIM, GOLD, GREEN, RED};
use crate::app::ui::{Art, Theme};
use crate::base::{Chance, Tile};
use crate::language::translated;
use crate::tactics::Menace;

const MOST_ROWS: usize = 5;
const PITCH: f32 = 15.0;

fn harm(Menace { skill, prospect, .. }: &Menace) -> String {
    match skill.damage() {
        _ if prospect.is_blocked => tr!("battle-menace-blocked"),
        Some(_) => forecast::loss(prospect, skill),
        None => tr!("battle-menace-harmless"),
    }
}

/// The HP that they would take together, with their best rolls and no Critical. A guard stops only one.
fn total(menaces: &[Menace]) -> i64 {
    let blows =
        menaces.iter().filter(|own| own.skill.damage().is_some_and(|damage| !damage.takes_ap));
    let stopped =
        blows.clone().filter(|own| own.prospect.is_blocked).map(|own| own.prospect.loss.1).min();
    blows.map(|own| own.prospect.loss.1).sum::<i64>() - stopped.unwrap_or(0)
}

/// A line from each of them to the tile, with its damage over its head.
pub fn draw_lines(gfx: &mut Gfx, view: &BattleView, tile: Tile, menaces: &[Menace]) {
    let to = view.field.centre(tile);
    for menace in menaces {
        let from = view.tokens[menace.who].chest(&view.field);
        let point = |step: u8| {
            let share = f32::from(step) / 12.0;
            from.lerp(to, share) - vec2(0.0, from.distance(to) * 0.7 * share * (1.0 - share))
        };
        let arc = Vec::from_iter((1..=12).map(point));
        gfx.polyline(&arc, 2.4, INK.with_alpha(0.7));
        gfx.polyline(&arc, 1.1, RED.light);
    }
    for menace in menaces {
        let over = signs::overhead(&view.field, &view.tokens[menace.who]);
        gfx.text(
            &harm(menace),
            over,
            &TextStyle::heavy(5.6).centred().outlined().fit(48.0).gradient(WHITE, RED.light),
        );
    }
}

pub fn draw_panel(
    gfx: &mut Gfx,
    theme: &Theme,
    user: &Token,
    tokens: &[Token],
    menaces: &[Menace],
) {
    let (shown, hp) = (&menaces[..menaces.len().min(MOST_ROWS)], user.soldier.combatant.hp());
    let height = 33.0 + PITCH * shown.len() as f32;
    let area = Rect { y: PANEL.bottom() - height, h: height, ..PANEL };
    let (left, right, total) = (area.x + 12.0, area.right() - 12.0, total(menaces));
    theme.frame(gfx, Art::Panel, area);
    let (heading, tone) = match menaces.len() {
        0 => (tr!("battle-menace-safe"), (Chance::ALWAYS, GREEN)),
        _ if total >= hp.into() => (tr!("battle-menace-deadly"), (Chance::ALWAYS, RED)),
        count => (tr!("battle-menace-count", count = count), (Chance::NEVER, RED)),
    };
    forecast::tab(gfx, theme, (area.y, 0.0), &heading, tone);
    for (row, menace) in shown.iter().enumerate() {
        let y = area.y + 17.0 + PITCH * row as f32;
        portrait(gfx, theme, &tokens[menace.who], vec2(left + 6.0, y), 0.3, false);
        let name = match translated(&menace.skill.name) {
            skill if menace.is_cast => tr!("battle-menace-cast", skill = skill),
            skill => skill,
        };
        let kill = menace.prospect.kill.filter(|kill| kill.chance.in_hundredths() >= 100);
        let (harm, ink) = match kill.map(|kill| percent(kill.chance)) {
            Some(chance) => {
                (tr!("battle-menace-kills", harm = harm(menace), chance = chance), RED.light)
            }
            None => (harm(menace), CREAM),
        };
        let width = gfx.text(&harm, vec2(right, y), &theme.label(6.0, 76.0).right().coloured(ink));
        gfx.text(
            &name,
            vec2(left + 16.0, y),
            &theme.label(5.8, right - left - width - 20.0).coloured(DIM),
        );
    }
    let foot = match menaces {
        [] => tr!("battle-menace-none"),
        _ => tr!("battle-menace-total", total = total, hp = hp),
    };
    let style = theme.label(5.6, right - left).centred().coloured(GOLD);
    gfx.text(&foot, vec2(area.center().x, area.bottom() - 14.0), &style);
}
