//! The forecast panel: what the skill would do to the target under the cursor.

use macroquad::prelude::{Rect, WHITE, vec2};

use super::panels::portrait;
use super::token::{Token, hp_share};
use crate::app::gfx::{Gfx, INK, placed};
use crate::app::ui::palette::{AMBER, CREAM, CYAN, DIM, GOLD, GREEN, RED, Ramp, TROUGH, VIOLET};
use crate::app::ui::{Art, Gauge, Level, Theme, plural};
use crate::base::{Chance, Tile};
use crate::combat::{Lethality, Side};
use crate::content::{Flank, Skill, Stat};
use crate::tactics::{Counter, Plan, Prospect};

pub const PANEL: Rect = Rect { x: 464.0, y: 238.0, w: 170.0, h: 116.0 };
/// With its tab.
pub const ROOM: Rect = Rect { y: PANEL.y - 10.0, h: PANEL.h + 10.0, ..PANEL };
/// In hundredths of a percent.
const SLIGHT: i32 = 800;
const TIERS: [Art; 5] =
    [Art::TierNormal, Art::TierCritical, Art::TierMagical, Art::TierLucky, Art::TierPerfect];

/// To a tenth of a percent below ten, where that matters.
pub fn percent(chance: Chance) -> String {
    match chance.in_hundredths() {
        1..10 => "under 0.1%".to_owned(),
        hundredths @ 1..1_000 if hundredths % 100 >= 10 => {
            format!("{}.{}%", hundredths / 100, hundredths % 100 / 10)
        }
        hundredths => format!("{}%", hundredths / 100),
    }
}

pub fn range(least: i64, most: i64) -> String {
    if least == most { least.to_string() } else { format!("{least}-{most}") }
}

/// Whether the blow kills, in the fewest words that are true.
fn verdict(kill: Option<Lethality>) -> Option<String> {
    Some(match kill? {
        Lethality { chance: Chance::ALWAYS, .. } => "Kills".to_owned(),
        Lethality { is_sure_on_a_hit: true, .. } => "Kills if it hits".to_owned(),
        Lethality { chance, needs: None, .. } => format!("May kill: {}", percent(chance)),
        Lethality { chance, needs: Some(tier), .. } => {
            format!("May kill on a {tier} Hit: {}", percent(chance))
        }
    })
}

/// The same for the deadliest counter.
fn counter_verdict(plan: &Plan) -> Option<(String, Chance)> {
    let counters = plan.prospects.iter().filter_map(|prospect| prospect.counter.as_ref());
    let counter = counters.max_by_key(|counter| counter.risk())?;
    let does = if counter.kill?.is_sure_on_a_hit { "would kill" } else { "may kill" };
    Some((format!("The counter {does}: {}", percent(counter.risk())), counter.risk()))
}

fn pointed<'a>(plan: &'a Plan, tokens: &[Token], cursor: Tile) -> Option<&'a Prospect> {
    let mut all = plan.prospects.iter();
    all.find(|prospect| tokens[prospect.target].soldier.covers(cursor)).or(plan.prospects.first())
}

/// What matters most, for a screen reader.
pub fn in_words(plan: &Plan, tokens: &[Token], cursor: Tile) -> String {
    let kill = pointed(plan, tokens, cursor).and_then(|prospect| verdict(prospect.kill));
    let all = kill.into_iter().chain(counter_verdict(plan).map(|(words, _)| words));
    all.map(|words| format!(" {words}.")).collect()
}

/// A tab on the top of the panel, or the `nth` above that. It is loud unless the chance is slight.
pub fn tab(
    gfx: &mut Gfx,
    theme: &Theme,
    (top, nth): (f32, f32),
    words: &str,
    (chance, ramp): (Chance, Ramp),
) {
    let (at, words) = (vec2(PANEL.center().x, top - 17.0 * nth), words.to_uppercase());
    let is_loud = chance.in_hundredths() >= SLIGHT;
    let style = theme.heading(if is_loud { 7.2 } else { 5.8 }, PANEL.w - 22.0).centred().outlined();
    let half = vec2(gfx.measure(&words, &style).min(style.max_width) / 2.0 + 6.0, 7.0);
    let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 0.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, 0.0)];
    let shape = corners
        .map(|(x, y): (f32, f32)| at + half * vec2(x, y) + vec2(5.0 * x * (1.0 - y.abs()), 0.0));
    gfx.outline(&shape, 3.6, INK);
    gfx.polygon(&shape, if is_loud { ramp.shade } else { TROUGH });
    gfx.outline(&shape, 1.1, if is_loud { ramp.light } else { GOLD });
    gfx.text(&words, at, &style.coloured(if is_loud { WHITE } else { CREAM }));
}

fn headline(prospect: &Prospect, skill: &Skill) -> String {
    let unit = if skill.damage().is_some_and(|damage| damage.takes_ap) { " AP" } else { "" };
    match prospect.loss {
        _ if prospect.is_blocked => "BLOCKED".to_owned(),
        _ if prospect.hit.is_none() && prospect.healing > 0 => format!("+{}", prospect.healing),
        _ if prospect.hit.is_none() => "-".to_owned(),
        (least, most) => range(least, most) + unit,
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
    let prospect = pointed(plan, tokens, cursor);
    let kill = prospect.and_then(|prospect| prospect.kill);
    let is_ours = prospect.is_some_and(|own| tokens[own.target].soldier.side == Side::Party);
    let tone = (kill.map_or(Chance::NEVER, |kill| kill.chance), if is_ours { RED } else { GREEN });
    tab(gfx, theme, (PANEL.y, 0.0), verdict(kill).as_deref().unwrap_or("Forecast"), tone);
    if let Some((words, risk)) = counter_verdict(plan) {
        tab(gfx, theme, (PANEL.y, 1.0), &words, (risk, RED));
    }
    let name = theme.label(6.2, 88.0).centred().coloured(DIM);
    gfx.text(&skill.name, vec2(middle, PANEL.y + 16.0), &name);
    portrait(gfx, theme, user, vec2(left + 13.0, PANEL.y + 27.0), 0.5, false);
    let Some(prospect) = prospect else {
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
    if let Some(Counter { skill, chance, loss: (least, most), .. }) = &prospect.counter {
        let hp = user.soldier.combatant.hp();
        let harm = if *most > 0 {
            format!(" for {} of {hp} HP", range(*least, *most))
        } else {
            String::new()
        };
        let counter = format!("{} {}{harm}", skill.name, percent(*chance));
        gfx.text(&counter, vec2(left, y), &style.fit(right - left).coloured(GOLD));
    }
}

/// The HP that is left after the highest roll, and after the lowest.
fn hp_after(prospect: &Prospect, skill: &Skill, hp: i32) -> (i64, i64) {
    let is_hurt = !prospect.is_blocked && skill.damage().is_some_and(|damage| !damage.takes_ap);
    let after = |loss: i64| (i64::from(hp) - loss * i64::from(is_hurt) + prospect.healing).max(0);
    (after(prospect.loss.1), after(prospect.loss.0))
}

/// The bar marks the most that would be lost.
fn draw_hp(gfx: &mut Gfx, theme: &Theme, prospect: &Prospect, skill: &Skill, target: &Token) {
    let (combatant, left, right, y) =
        (&target.soldier.combatant, PANEL.x + 12.0, PANEL.right() - 12.0, PANEL.y + 50.0);
    let (least, most) = hp_after(prospect, skill, combatant.hp());
    let style = theme.label(5.6, 66.0).coloured(DIM);
    gfx.text(&format!("{} HP", combatant.unit.name), vec2(left, y), &style);
    let change = format!("{} → {}", combatant.hp(), range(least, most));
    gfx.text(&change, vec2(right, y), &theme.label(6.0, 76.0).right());
    let mut level = Level::at(hp_share(&target.soldier));
    level.follow(least as f32 / combatant.get(Stat::Hp) as f32, 0.0);
    let ramp = if target.soldier.side == Side::Foes { RED } else { GREEN };
    Gauge::new(Rect::new(left, y + 7.0, right - left - 2.0, 5.5), ramp).draw(gfx, level);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::combat::Tier;

    #[test]
    fn the_verdict_tells_a_sure_kill_from_one_that_needs_a_hit_a_roll_or_a_tier() {
        let told = |hundredths, is_sure_on_a_hit, needs| {
            verdict(Some(Lethality {
                chance: Chance::hundredths(hundredths),
                is_sure_on_a_hit,
                needs,
            }))
            .unwrap()
        };
        assert_eq!(told(10_000, true, None), "Kills");
        assert_eq!(told(9_500, true, None), "Kills if it hits");
        assert_eq!(told(2_340, false, None), "May kill: 23%");
        assert_eq!(told(1_250, false, Some(Tier::Critical)), "May kill on a Critical Hit: 12%");
        assert_eq!(told(3, false, Some(Tier::Perfect)), "May kill on a Perfect Hit: under 0.1%");
        assert_eq!(verdict(None), None);
    }
}
