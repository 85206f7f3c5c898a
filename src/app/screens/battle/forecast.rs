//! The forecast panel: what the skill would do to the target under the cursor.

use macroquad::prelude::{Rect, WHITE, vec2};

use super::panels::portrait;
use super::token::{Token, hp_share};
use crate::app::gfx::{Gfx, placed};
use crate::app::ui::palette::{AMBER, CREAM, CYAN, DIM, GOLD, GREEN, RED, VIOLET};
use crate::app::ui::{Art, Gauge, Level, Theme, grouped, plural};
use crate::base::{Chance, Tile};
use crate::combat::Side;
use crate::content::{Flank, Skill, Stat};
use crate::tactics::{Plan, Prospect};

pub const PANEL: Rect = Rect { x: 464.0, y: 238.0, w: 170.0, h: 116.0 };
const TIERS: [Art; 5] =
    [Art::TierNormal, Art::TierCritical, Art::TierMagical, Art::TierLucky, Art::TierPerfect];

/// To a tenth of a percent below ten, where that matters.
fn percent(chance: Chance) -> String {
    match chance.in_hundredths() {
        hundredths @ 1..1_000 if hundredths % 100 >= 10 => {
            format!("{}.{}%", hundredths / 100, hundredths % 100 / 10)
        }
        hundredths => format!("{}%", hundredths / 100),
    }
}

fn headline(prospect: &Prospect, skill: &Skill) -> String {
    let unit = if skill.damage().is_some_and(|damage| damage.takes_ap) { " AP" } else { "" };
    match prospect.loss {
        _ if prospect.is_blocked => "BLOCKED".to_owned(),
        _ if prospect.hit.is_none() && prospect.healing > 0 => format!("+{}", prospect.healing),
        _ if prospect.hit.is_none() => "-".to_owned(),
        (least, most) if least == most => format!("{least}{unit}"),
        (least, most) => format!("{least}-{most}{unit}"),
    }
}

pub fn draw(
    gfx: &mut Gfx,
    theme: &Theme,
    (skill, plan): (&Skill, &Plan),
    user: &Token,
    tokens: &[Token],
    cursor: Tile,
) {
    let (middle, left, right) = (PANEL.center().x, PANEL.x + 12.0, PANEL.right() - 12.0);
    theme.frame(gfx, Art::Panel, PANEL);
    theme.plate(gfx, Art::PlateFoe, vec2(middle, PANEL.y), 78.0);
    gfx.text("FORECAST", vec2(middle, PANEL.y), &theme.heading(6.4, 58.0).centred());
    let name = theme.label(6.2, 88.0).centred().coloured(DIM);
    gfx.text(&skill.name, vec2(middle, PANEL.y + 16.0), &name);
    portrait(gfx, theme, user, vec2(left + 13.0, PANEL.y + 27.0), 0.5, false);
    let pointed =
        plan.prospects.iter().find(|prospect| tokens[prospect.target].soldier.covers(cursor));
    let Some(prospect) = pointed.or(plan.prospects.first()) else {
        let style = theme.label(7.0, right - left).centred().coloured(CREAM);
        gfx.text("Nobody is there yet", PANEL.center(), &style);
        return;
    };
    let target = &tokens[prospect.target];
    portrait(gfx, theme, target, vec2(right - 13.0, PANEL.y + 27.0), 0.5, false);
    let ramp = if prospect.hit.is_some() { AMBER } else { GREEN };
    let large = theme.heading(13.0, 88.0).centred().outlined().gradient(WHITE, ramp.light);
    gfx.text(&headline(prospect, skill), vec2(middle, PANEL.y + 33.0), &large);
    draw_hp(gfx, theme, prospect, skill, target);

    let (style, mut y) = (theme.label(5.6, 72.0), PANEL.y + 74.0);
    if let Some(hit) = prospect.hit.as_ref().filter(|_| !prospect.is_blocked) {
        for (place, (icon, odds)) in TIERS.into_iter().zip(hit.tier_odds).enumerate() {
            let x = left + 4.0 + 30.0 * place as f32;
            theme.draw(gfx, icon, placed(vec2(x, y), 0.0, 0.8), WHITE);
            gfx.text(&percent(odds), vec2(x + 5.5, y), &theme.label(5.0, 19.0));
        }
        y += 11.0;
        let shield = Some(hit.shield)
            .filter(|&odds| odds > Chance::NEVER)
            .map_or(String::new(), |odds| format!(", Shield {}", percent(odds)));
        gfx.text(&format!("Hit {}%{shield}", hit.hit_percent), vec2(left, y), &style.fit(84.0));
        let side = match prospect.flank {
            _ if prospect.weak_point => "Weak point!",
            Flank::Front => "",
            Flank::Side => "From the side",
            Flank::Back => "From behind",
        };
        gfx.text(side, vec2(right, y), &style.right().fit(58.0).coloured(CYAN.base));
        y += 10.0;
    }
    let content = user.soldier.combatant.content();
    let statuses = prospect.statuses.iter().map(|(status, odds)| {
        format!("{} {}", content.statuses[&status.id()].name, percent(*odds))
    });
    let (others, helpers) = (plan.prospects.len() as u32 - 1, plan.helpers.len());
    let others = (others > 0).then(|| plural(others, "other target"));
    let helpers = (helpers > 0).then(|| format!("Team Attack ×{helpers}"));
    let notes: Vec<_> = helpers.into_iter().chain(statuses).chain(others).collect();
    if !notes.is_empty() {
        gfx.text(&notes.join(", "), vec2(left, y), &style.fit(right - left).coloured(VIOLET.light));
        y += 10.0;
    }
    if let Some((skill, odds, most)) = &prospect.counter {
        let harm = if *most > 0 { format!(", up to {most} HP") } else { String::new() };
        let counter = format!("{} {}{harm}", skill.name, percent(*odds));
        gfx.text(&counter, vec2(left, y), &style.fit(right - left).coloured(GOLD));
    }
}

/// The bar shows the HP left after the lowest damage roll, and marks the part that would be lost.
fn draw_hp(gfx: &mut Gfx, theme: &Theme, prospect: &Prospect, skill: &Skill, target: &Token) {
    let (combatant, left, right, y) =
        (&target.soldier.combatant, PANEL.x + 12.0, PANEL.right() - 12.0, PANEL.y + 50.0);
    let is_hurt = !prospect.is_blocked && skill.damage().is_some_and(|damage| !damage.takes_ap);
    let after = (i64::from(combatant.hp()) - if is_hurt { prospect.loss.0 } else { 0 }
        + prospect.healing)
        .max(0) as u32;
    let style = theme.label(5.6, 66.0).coloured(DIM);
    gfx.text(&format!("{} HP", combatant.unit.name), vec2(left, y), &style);
    let change = format!("{} → {}", grouped(combatant.hp() as u32), grouped(after));
    gfx.text(&change, vec2(right, y), &theme.label(6.0, 76.0).right());
    let mut level = Level::at(hp_share(&target.soldier));
    level.follow(after as f32 / combatant.get(Stat::Hp) as f32, 0.0);
    let ramp = if target.soldier.side == Side::Foes { RED } else { GREEN };
    Gauge::new(Rect::new(left, y + 7.0, right - left - 2.0, 5.5), ramp).draw(gfx, level);
}
