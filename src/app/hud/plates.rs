//! The hero's plate and the boss's bar.

use macroquad::prelude::{Rect, WHITE, vec2};

use crate::action::{FighterView, FoeView, HeroView, Serial};
use crate::app::easing::{jolt, pulse, shake};
use crate::app::gfx::{Gfx, mix, placed, rgb};
use crate::app::input::{Action, Controls};
use crate::app::puppet::LoadedPuppet;
use crate::app::ui::palette::{AMBER, BLUE, CREAM, CYAN, DIM, GOLD, GREEN, PINK, RED, VIOLET};
use crate::app::ui::{Art, Gauge, Level, Theme};
use crate::combat::FULL_SP;
use crate::content::Stat;
use crate::language::translated;

/// The share of HP at which the gauge turns red.
const LOW_HP: f32 = 0.3;
/// Seconds that a portrait winces.
const WINCE: f32 = 0.6;

fn hp_share(view: &FighterView) -> f32 {
    view.combatant.hp() as f32 / view.max_hp as f32
}

/// A fighter's HP as the eye follows it.
struct Health {
    level: Level,
    hp: i32,
    /// Seconds since it last fell.
    since_hurt: f32,
}

impl Health {
    fn new(view: &FighterView) -> Self {
        Self {
            level: Level::at(hp_share(view)),
            hp: view.combatant.hp(),
            since_hurt: f32::INFINITY,
        }
    }

    fn update(&mut self, view: &FighterView, seconds: f32) {
        self.since_hurt =
            if view.combatant.hp() < self.hp { 0.0 } else { self.since_hurt + seconds };
        self.hp = view.combatant.hp();
        self.level.follow(hp_share(view), seconds);
    }
}

pub struct HeroPlate {
    serial: Serial,
    health: Health,
    ap: Level,
    sp: Level,
    time: f32,
}

impl HeroPlate {
    pub fn new(hero: &HeroView) -> Self {
        Self {
            serial: hero.fighter.serial,
            health: Health::new(&hero.fighter),
            ap: Level::default(),
            sp: Level::default(),
            time: 0.0,
        }
    }

    pub fn update(&mut self, hero: &HeroView, seconds: f32) {
        if self.serial != hero.fighter.serial {
            *self = Self::new(hero);
        }
        self.time += seconds;
        self.health.update(&hero.fighter, seconds);
        self.ap.follow(
            hero.fighter.combatant.ap() as f32 / hero.fighter.combatant.get(Stat::Ap).max(1) as f32,
            seconds,
        );
        self.sp.follow(hero.fighter.combatant.sp() as f32 / FULL_SP as f32, seconds);
    }

    pub fn draw(
        &self,
        gfx: &mut Gfx,
        theme: &Theme,
        controls: &Controls,
        hero: &HeroView,
        puppet: &LoadedPuppet,
    ) {
        let view = &hero.fighter;
        let combatant = &view.combatant;
        theme.icon(gfx, Art::HeroPlate, vec2(119.0, 32.0));
        let name = translated(&combatant.unit.name).to_uppercase();
        let width = gfx.text(&name, vec2(64.0, 18.0), &theme.heading(7.0, 52.0));
        let level = tr!("hud-level", level = combatant.loadout.level);
        gfx.text(&level, vec2(68.0 + width, 18.6), &theme.label(5.4, 26.0).coloured(GOLD));
        let ramp = if hp_share(view) <= LOW_HP { RED } else { GREEN };
        let figures = theme.label(6.4, 46.0).right().coloured(ramp.light);
        let left = format!("{} / {}", combatant.hp(), view.max_hp);
        gfx.text(&left, vec2(192.0, 18.2), &figures);

        let is_full = combatant.sp() >= FULL_SP;
        let glow = if is_full { 0.5 * pulse(self.time, 1.5) } else { 0.0 };
        let hp = Gauge {
            flash: jolt(self.health.since_hurt, 0.3),
            ..Gauge::new(Rect::new(77.0, 25.5, 111.0, 7.0), ramp)
        };
        let ap = Gauge {
            parts: combatant.get(Stat::Ap).clamp(1, 16) as u32,
            ..Gauge::new(Rect::new(77.0, 37.0, 84.0, 4.2), BLUE)
        };
        let sp = Gauge {
            parts: 4,
            flash: glow,
            ..Gauge::new(Rect::new(77.0, 45.6, 82.0, 4.2), if is_full { PINK } else { AMBER })
        };
        let rows = [
            (tr!("hud-hp"), hp, self.health.level, String::new()),
            (
                tr!("hud-ap"),
                ap,
                self.ap,
                format!("{} / {}", combatant.ap(), combatant.get(Stat::Ap)),
            ),
            (
                tr!("hud-sp"),
                sp,
                self.sp,
                if is_full { tr!("hud-full") } else { combatant.sp().to_string() },
            ),
        ];
        for (name, gauge, level, figure) in rows {
            let (y, style) =
                (gauge.area.center().y, theme.label(5.2, 21.0).coloured(gauge.ramp.light));
            gfx.text(&name, vec2(64.0, y), &style.fit(11.0));
            gfx.text(&figure, vec2(166.0, y), &style);
            gauge.draw(gfx, level);
            gauge.offer(gfx, level, &name, if figure.is_empty() { &left } else { &figure });
        }
        if is_full {
            let bob = 1.5 * pulse(self.time, 1.5);
            theme.key_cap(gfx, controls, Action::Special, vec2(204.0, 49.0 - bob));
        }

        let is_hurt = self.health.since_hurt < WINCE || view.combatant.is_fallen();
        let mood = if is_hurt {
            "hurt"
        } else if hero.is_empowered {
            "fierce"
        } else {
            "calm"
        };
        gfx.moved(vec2(33.0, 32.0) + shake(self.health.since_hurt, 0.35) * 3.0, |gfx| {
            let field = mix(rgb(0x7a74e8), RED.base, jolt(self.health.since_hurt, WINCE));
            theme.portrait(gfx, puppet, mood, field, 1.0, view.combatant.element());
        });
        draw_scare(gfx, theme, view, Rect::new(77.0, 60.0, 52.0, 3.2));
    }
}

/// One who cannot be scared has no gauge.
fn draw_scare(gfx: &mut Gfx, theme: &Theme, view: &FighterView, area: Rect) {
    let (combatant, limit) = (&view.combatant, view.combatant.get(Stat::ScareLimit));
    if limit > 0 {
        let gauge = Gauge {
            slant: 0.0,
            flash: 0.5 * f32::from(combatant.is_scared()),
            ..Gauge::new(area, VIOLET)
        };
        gauge.draw(gfx, Level::at(combatant.scare() as f32 / limit as f32));
        theme.emblem(gfx, "scare", vec2(area.x - 7.0, area.center().y), 0.66);
    }
}

/// A small bar over the head of one of a boss's escort, who covers `body` in the view.
pub fn draw_escort_bar(gfx: &mut Gfx, view: &FighterView, body: Rect) {
    let area = Rect::new(body.center().x - 20.0, body.top() - 16.0, 40.0, 3.4);
    Gauge { slant: 0.0, ..Gauge::new(area, RED) }.draw(gfx, Level::at(hp_share(view)));
}

pub struct BossBar {
    health: Health,
    stagger: Level,
}

impl BossBar {
    pub fn new(boss: &FoeView) -> Self {
        // It starts empty, and fills as the HUD comes in.
        Self {
            health: Health { level: Level::default(), ..Health::new(&boss.fighter) },
            stagger: Level::default(),
        }
    }

    pub fn update(&mut self, boss: &FoeView, seconds: f32) {
        self.health.update(&boss.fighter, seconds);
        self.stagger.follow(boss.stagger as f32 / boss.kit.stagger.limit as f32, seconds);
    }

    pub fn draw(&self, gfx: &mut Gfx, theme: &Theme, boss: &FoeView, puppet: &LoadedPuppet) {
        let (unit, phases) = (&boss.fighter.combatant.unit, &boss.kit.phases);
        theme.plate(gfx, Art::PlateLarge, vec2(356.0, 342.0), 330.0);
        let name = theme.heading(9.0, 110.0).outlined();
        let width = gfx.text(&translated(&unit.name).to_uppercase(), vec2(208.0, 323.0), &name);
        let title = theme.label(6.0, 230.0 - width).outlined().coloured(CREAM);
        gfx.text(&translated(&unit.title), vec2(213.0 + width, 324.5), &title);
        let phase = tr!("hud-boss-phase", phase = boss.phase + 1, phases = phases.len());
        let style = theme.label(6.0, 56.0).outlined().right().coloured(GOLD);
        gfx.text(&phase, vec2(504.0, 324.5), &style);

        let flash = 0.5 * jolt(self.health.since_hurt, 0.15);
        let hp =
            Gauge { slant: 0.0, flash, ..Gauge::new(Rect::new(208.0, 335.6, 296.0, 7.4), RED) };
        hp.draw(gfx, self.health.level);
        let left = tr!("percent", percent = (100.0 * hp_share(&boss.fighter)).ceil() as u32);
        hp.offer(gfx, self.health.level, &translated(&unit.name), &left);
        let is_down = boss.stagger == boss.kit.stagger.limit;
        let stagger = Rect::new(218.0, 346.0, 170.0, 2.6);
        draw_scare(gfx, theme, &boss.fighter, Rect::new(408.0, 346.0, 96.0, 2.6));
        Gauge { slant: 0.0, flash: 0.6 * f32::from(is_down), ..Gauge::new(stagger, CYAN) }
            .draw(gfx, self.stagger);
        theme.draw(gfx, Art::Stagger, placed(vec2(211.5, 347.6), 0.0, 0.6), WHITE);
        for (index, phase) in phases.iter().enumerate().skip(1) {
            let at = hp.point(phase.from as f32 / 100.0, 0.4);
            let tint = if index > boss.phase { WHITE } else { DIM };
            theme.draw(gfx, Art::PhaseMark, placed(at, 0.0, 1.0), tint);
        }

        let mood = if is_down || boss.fighter.combatant.is_fallen() {
            "hurt"
        } else if boss.phase > 0 {
            "fierce"
        } else {
            "calm"
        };
        let at = vec2(530.0, 335.0) + shake(self.health.since_hurt, 0.2);
        gfx.transformed(placed(at, 0.0, 0.78), |gfx| {
            let field =
                puppet.colours().map_or(rgb(0xa8305a), |(light, dark)| mix(light, dark, 0.4));
            theme.portrait(gfx, puppet, mood, field, -1.0, unit.element);
        });
    }
}
