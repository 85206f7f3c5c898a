//! The left of the combatant screen: who it is, and its gauges.

use macroquad::prelude::{Rect, WHITE, vec2};

use crate::app::gfx::{Gfx, placed, rgb};
use crate::app::puppet::LoadedPuppet;
use crate::app::ui::palette::{AMBER, BLUE, CREAM, CYAN, DIM, GOLD, GREEN, VIOLET};
use crate::app::ui::{Art, Gauge, Level, Theme};
use crate::combat::{Combatant, FULL_SP};
use crate::content::Stat;

pub(super) fn draw_face(
    gfx: &mut Gfx,
    theme: &Theme,
    area: Rect,
    combatant: &Combatant,
    puppet: &LoadedPuppet,
) {
    theme.frame(gfx, Art::Panel, area);
    let (middle, room) = (area.center().x, area.w - 28.0);
    gfx.transformed(placed(vec2(middle, area.y + 50.0), 0.0, 1.4), |gfx| {
        theme.portrait(gfx, puppet, "calm", rgb(0x7a74e8), 1.0, combatant.element());
    });
    let name = theme.heading(11.0, room).centred().outlined().gradient(WHITE, AMBER.base);
    gfx.text(&combatant.unit.name.to_uppercase(), vec2(middle, area.y + 101.0), &name);
    let style = theme.label(6.0, room).centred().coloured(DIM);
    gfx.text(&combatant.unit.title, vec2(middle, area.y + 115.0), &style);
}

pub(super) fn draw_figures(gfx: &mut Gfx, theme: &Theme, area: Rect, combatant: &Combatant) {
    let (left, room) = (area.x + 14.0, area.w - 28.0);
    let (ct, threshold) = combatant.charge();
    let gauges = [
        ("HP", combatant.hp(), combatant.get(Stat::Hp), GREEN),
        ("AP", combatant.ap(), combatant.get(Stat::Ap), BLUE),
        ("SP", combatant.sp(), FULL_SP, AMBER),
        ("Scare", combatant.scare(), combatant.get(Stat::ScareLimit), VIOLET),
        ("CT", ct / 10, threshold / 10, CYAN),
    ];
    for (row, (name, now, most, ramp)) in gauges.into_iter().enumerate() {
        let (y, style) =
            (area.y + 130.0 + 19.0 * row as f32, theme.label(6.0, room * 0.7).coloured(ramp.light));
        gfx.text(name, vec2(left, y), &style);
        gfx.text(&format!("{now} / {most}"), vec2(left + room, y), &style.right());
        Gauge::new(Rect::new(left, y + 6.0, room - 2.0, 4.2), ramp)
            .draw(gfx, Level::at(now as f32 / most.max(1) as f32));
    }

    let loadout = &combatant.loadout;
    let job = loadout
        .job_in(combatant.content())
        .map(|(job, levels)| format!("{} {}", job.name, levels.len()));
    let rarity = loadout
        .rarity_of(&combatant.unit)
        .map(|rarity| format!("{rarity}, limit break {}", loadout.limit_break));
    let nature = [
        combatant.unit.gender.map(|gender| gender.to_string().to_lowercase()),
        combatant.unit.kind.as_deref().map(str::to_owned),
    ];
    let facts = [
        ("Level", Some(loadout.level.to_string())),
        ("Job", job),
        ("Rarity", rarity),
        (
            "Kind",
            Some(nature.into_iter().flatten().collect::<Vec<_>>().join(" "))
                .filter(|kind| !kind.is_empty()),
        ),
        ("Origin", combatant.unit.origin.as_deref().map(str::to_owned)),
        ("Skin", loadout.skin.as_ref().map(|id| combatant.content().skins[id].name.clone())),
    ];
    for (row, (name, value)) in
        facts.into_iter().filter_map(|(name, value)| Some((name, value?))).enumerate()
    {
        let y = area.y + 230.0 + 10.4 * row as f32;
        gfx.text(name, vec2(left, y), &theme.label(5.8, 36.0).coloured(GOLD));
        let style = theme.label(5.8, room - 40.0).right().coloured(CREAM);
        gfx.text(&value, vec2(left + room, y), &style);
    }
}
