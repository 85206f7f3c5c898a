//! The left of the combatant screen: who it is, and its gauges.

use macroquad::prelude::{Rect, WHITE, vec2};

use crate::app::gfx::{Gfx, placed, rgb};
use crate::app::puppet::LoadedPuppet;
use crate::app::ui::palette::{AMBER, BLUE, CREAM, CYAN, DIM, GOLD, GREEN, VIOLET};
use crate::app::ui::{Art, Gauge, Level, Theme};
use crate::combat::{Combatant, FULL_SP};
use crate::content::{Gender, Stat};
use crate::language::{Message, translated};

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
    gfx.text(&translated(&combatant.unit.name).to_uppercase(), vec2(middle, area.y + 101.0), &name);
    let style = theme.label(6.0, room).centred().coloured(DIM);
    gfx.text(&translated(&combatant.unit.title), vec2(middle, area.y + 115.0), &style);
}

pub(super) fn draw_figures(gfx: &mut Gfx, theme: &Theme, area: Rect, combatant: &Combatant) {
    let (left, room) = (area.x + 14.0, area.w - 28.0);
    let (ct, threshold) = combatant.charge();
    let gauges = [
        (Stat::Hp.label(), combatant.hp(), combatant.get(Stat::Hp), GREEN),
        (Stat::Ap.label(), combatant.ap(), combatant.get(Stat::Ap), BLUE),
        (msg!("stat-sp"), combatant.sp(), FULL_SP, AMBER),
        (msg!("sheet-scare"), combatant.scare(), combatant.get(Stat::ScareLimit), VIOLET),
        (msg!("sheet-ct"), ct / 10, threshold / 10, CYAN),
    ];
    for (row, (name, now, most, ramp)) in gauges.into_iter().enumerate() {
        let (y, style) =
            (area.y + 130.0 + 19.0 * row as f32, theme.label(6.0, room * 0.7).coloured(ramp.light));
        let figures = tr!("sheet-gauge", now = now, most = most);
        let width = gfx.text(&figures, vec2(left + room, y), &style.right());
        gfx.text(&name.local(), vec2(left, y), &style.fit(room - width - 4.0));
        Gauge::new(Rect::new(left, y + 6.0, room - 2.0, 4.2), ramp)
            .draw(gfx, Level::at(now as f32 / most.max(1) as f32));
    }

    let loadout = &combatant.loadout;
    let job = loadout.job_in(combatant.content()).map(|(job, levels)| {
        msg!("sheet-job-and-level", job = Message::content(&job.name), level = levels.len())
    });
    let rarity = loadout.rarity_of(&combatant.unit).map(|rarity| {
        msg!("sheet-rarity-and-limit-break", rarity = rarity, count = loadout.limit_break)
    });
    let nature = [
        combatant.unit.gender.map(Gender::label),
        combatant.unit.kind.as_deref().map(Message::content),
    ];
    let nature = Vec::from_iter(nature.into_iter().flatten());
    let facts = [
        (msg!("sheet-level"), Some(loadout.level.into())),
        (msg!("sheet-job"), job),
        (msg!("sheet-rarity"), rarity),
        (msg!("sheet-kind"), (!nature.is_empty()).then_some(Message::List(nature))),
        (msg!("sheet-origin"), combatant.unit.origin.as_deref().map(Message::content)),
        (
            msg!("sheet-skin"),
            loadout.skin.as_ref().map(|id| Message::content(&combatant.content().skins[id].name)),
        ),
    ];
    for (row, (name, value)) in
        facts.into_iter().filter_map(|(name, value)| Some((name, value?))).enumerate()
    {
        let y = area.y + 230.0 + 10.4 * row as f32;
        gfx.text(&name.local(), vec2(left, y), &theme.label(5.8, 36.0).coloured(GOLD));
        let style = theme.label(5.8, room - 40.0).right().coloured(CREAM);
        gfx.text(&value.local(), vec2(left + room, y), &style);
    }
}
