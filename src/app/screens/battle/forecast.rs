//! The forecast panel: what the skill would do to the target under the cursor.

use macroquad::prelude::{Rect, WHITE, vec2};

use super::panels::portrait;
use super::token::{Token, hp_share};
use crate::app::gfx::{Gfx, INK, placed};
use crate::app::ui::palette::{AMBER, CREAM, CYAN, DIM, GOLD, GREEN, RED, Ramp, TROUGH, VIOLET};
use crate::app::ui::{Art, Gauge, Level, Theme};
use crate::base::{Chance, Tile};
use crate::combat::{Lethality, Side, Tier};
use crate::content::{Flank, Skill, Stat};
use crate::language::{Message, translated};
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
        1..10 => tr!("battle-tiny-chance"),
        hundredths @ 1..1_000 if hundredths % 100 >= 10 => {
            tr!("percent", percent = Message::Hundredths((hundredths / 10 * 10).into()))
        }
        hundredths => tr!("percent", percent = hundredths / 100),
    }
}

pub fn range(least: i64, most: i64) -> String {
    if least == most {
        Message::from(least).local()
    } else {
        tr!("battle-range", least = least, most = most)
    }
}

/// Whether the blow kills, in the fewest words that are true.
fn verdict(kill: Option<Lethality>) -> Option<String> {
    Some(match kill? {
        Lethality { chance: Chance::ALWAYS, .. } => tr!("battle-kills"),
        Lethality { is_sure_on_a_hit: true, .. } => tr!("battle-kills-on-a-hit"),
        Lethality { chance, needs, .. } => {
            let chance = percent(chance);
            match needs {
                None | Some(Tier::Normal) => tr!("battle-may-kill", chance = chance),
                Some(Tier::Critical) => tr!("battle-may-kill-critical", chance = chance),
                Some(Tier::Magical) => tr!("battle-may-kill-magical", chance = chance),
                Some(Tier::Lucky) => tr!("battle-may-kill-lucky", chance = chance),
                Some(Tier::Perfect) => tr!("battle-may-kill-perfect", chance = chance),
            }
        }
    })
}

/// The same for the deadliest counter.
fn counter_verdict(plan: &Plan) -> Option<(String, Chance)> {
    let counters = plan.prospects.iter().filter_map(|prospect| prospect.counter.as_ref());
    let counter = counters.max_by_key(|counter| counter.risk())?;
    let chance = percent(counter.risk());
    let words = match counter.kill?.is_sure_on_a_hit {
        true => tr!("battle-counter-kills", chance = chance),
        false => tr!("battle-counter-may-kill", chance = chance),
    };
    Some((words, counter.risk()))
}

fn pointed<'a>(plan: &'a Plan, tokens: &[Token], cursor: Tile) -> Option<&'a Prospect> {
    let mut all = plan.prospects.iter();
    all.find(|prospect| tokens[prospect.target].soldier.covers(cursor)).or(plan.prospects.first())
}

/// What matters most, in sentences for a screen reader.
pub fn in_words(plan: &Plan, tokens: &[Token], cursor: Tile) -> Vec<Message> {
    let kill = pointed(plan, tokens, cursor).and_then(|prospect| verdict(prospect.kill));
    let all = kill.into_iter().chain(counter_verdict(plan).map(|(words, _)| words));
    all.map(|words| msg!("sentence", words = words)).collect()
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

/// In HP, unless it says that it is in AP.
pub fn loss(prospect: &Prospect, skill: &Skill) -> String {
    let amount = range(prospect.loss.0, prospect.loss.1);
    match skill.damage().is_some_and(|damage| damage.takes_ap) {
        true => tr!("battle-ap-lost", amount = amount),
        false => amount,
    }
}

fn headline(prospect: &Prospect, skill: &Skill) -> String {
    match prospect.hit {
        _ if prospect.is_blocked => tr!("battle-blocked"),
        None if prospect.healing > 0 => tr!("amount-added", amount = prospect.healing),
        None => "-".to_owned(),
        Some(_) => loss(prospect, skill),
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
    tab(gfx, theme, (PANEL.y, 0.0), &verdict(kill).unwrap_or_else(|| tr!("battle-forecast")), tone);
    if let Some((words, risk)) = counter_verdict(plan) {
        tab(gfx, theme, (PANEL.y, 1.0), &words, (risk, RED));
    }
    let name = theme.label(6.2, 88.0).centred().coloured(DIM);
    gfx.text(&translated(&skill.name), vec2(middle, PANEL.y + 16.0), &name);
    portrait(gfx, theme, user, vec2(left + 13.0, PANEL.y + 27.0), 0.5, false);
    let Some(prospect) = prospect else {
        let style = theme.label(7.0, right - left).centred().coloured(CREAM);
        gfx.text(&tr!("battle-nobody-there"), PANEL.center(), &style);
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
            gfx.untranscribed(|gfx| {
                gfx.text(&percent(odds), vec2(x + 5.5, y), &theme.label(5.0, 19.0))
            });
        }
        y += 11.0;
        let shield = Some(hit.shield)
            .filter(|&odds| odds > Chance::NEVER)
            .map(|odds| msg!("battle-shield-chance", chance = percent(odds)));
        let odds = [msg!("battle-hit-chance", percent = hit.hit_percent)].into_iter().chain(shield);
        gfx.text(&Message::list(odds).local(), vec2(left, y), &style.fit(84.0));
        let side = match prospect.flank {
            _ if prospect.weak_point => tr!("battle-weak-point"),
            Flank::Front => String::new(),
            Flank::Side => tr!("battle-from-side"),
            Flank::Back => tr!("battle-from-behind"),
        };
        gfx.text(&side, vec2(right, y), &style.right().fit(58.0).coloured(CYAN.base));
        y += 10.0;
    }
    let content = user.soldier.combatant.content();
    let statuses = prospect.statuses.iter().map(|(status, odds)| {
        msg!("battle-named-chance", name = status.name(content), chance = percent(*odds))
    });
    let (others, helpers) = (plan.prospects.len() - 1, plan.helpers.len());
    let others = (others > 0).then(|| msg!("battle-other-targets", count = others));
    let helpers = (helpers > 0).then(|| msg!("battle-helpers", count = helpers));
    let notes: Vec<_> = helpers.into_iter().chain(statuses).chain(others).collect();
    if !notes.is_empty() {
        gfx.text(
            &Message::List(notes).local(),
            vec2(left, y),
            &style.fit(right - left).coloured(VIOLET.light),
        );
        y += 10.0;
    }
    if let Some(Counter { skill, chance, loss: (least, most), .. }) = &prospect.counter {
        let hp = user.soldier.combatant.hp();
        let (name, chance) = (translated(&skill.name), percent(*chance));
        let counter = if *most > 0 {
            let amount = range(*least, *most);
            tr!("battle-counter-harm", name = name, chance = chance, amount = amount, hp = hp)
        } else {
            tr!("battle-named-chance", name = name, chance = chance)
        };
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
    gfx.text(&tr!("battle-hp-of", name = translated(&combatant.unit.name)), vec2(left, y), &style);
    let change = format!("{} → {}", Message::from(combatant.hp()).local(), range(least, most));
    gfx.text(&change, vec2(right, y), &theme.label(6.0, 76.0).right());
    let mut level = Level::at(hp_share(&target.soldier));
    level.follow(least as f32 / combatant.get(Stat::Hp) as f32, 0.0);
    let ramp = if target.soldier.side == Side::Foes { RED } else { GREEN };
    Gauge::new(Rect::new(left, y + 7.0, right - left - 2.0, 5.5), ramp).draw(gfx, level);
}

#[cfg(test)]
mod tests {
    use super::*;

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
        assert_eq!(told(10_000, true, None), tr!("battle-kills"));
        assert_eq!(told(9_500, true, None), tr!("battle-kills-on-a-hit"));
        assert_eq!(told(2_340, false, None), "May kill: 23%");
        assert_eq!(told(1_250, false, Some(Tier::Critical)), "May kill on a Critical Hit: 12%");
        assert_eq!(told(3, false, Some(Tier::Perfect)), "May kill on a Perfect Hit: under 0.1%");
        assert_eq!(verdict(None), None);
    }
}
