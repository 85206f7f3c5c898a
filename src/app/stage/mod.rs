//! The fight as a picture: scenery, puppets, warnings, effects and their sounds.
//!
//! Invariant: the stage only reads scenes and events. It keeps its own clock and its own dice, and
//! nothing that it does can change the fight.

mod actor;
mod art;
mod backdrop;
mod blows;
mod camera;
mod curve;
mod figures;
mod flash;
mod looks;
mod particles;
mod place;
mod popups;
mod reactions;
mod scatter;
mod signs;

use std::rc::Rc;
use std::sync::Arc;

use macroquad::prelude::{Vec2, WHITE, vec2};

use crate::action::{Activity, Event, Form, Role, Rules, Scene, Side};
use crate::app::gfx::{ArtError, Gfx, TextStyle, VIEW, placed, rgb};
use crate::app::puppet::Puppet;
use crate::app::sound::Sounds;
use crate::content::show::puppet::Cue;
use crate::content::{Arena, Content};
use actor::{Actor, Part};
use art::{Sheets, Stock};
use backdrop::{Air, Backdrop};
use curve::{ease_out, share};
use place::{area, spot, units};

/// A hero's portrait in the HUD is half as large again as her head in the fight.
const HERO_ZOOM: f32 = 1.5;
/// The share of the way to fully hot, and to full gloom, that the scenery moves in a tick.
const HEAT_RATE: f32 = 1.0 / 50.0;
const GLOOM_RATE: f32 = 0.12;
/// In ticks.
const CUT_IN_LIFE: f32 = 46.0;
const LONG_AGO: f32 = 1e4;

/// All that one fight is drawn with. It outlives an attempt, so that a retry loads nothing.
pub struct StageArt {
    content: Arc<Content>,
    arena: Arc<Arena>,
    pub hero: Rc<Puppet>,
    pub boss: Rc<Puppet>,
    backdrop: Backdrop,
    sheets: Sheets,
}

impl StageArt {
    pub fn load(gfx: &mut Gfx, rules: &Rules, start: &Scene) -> Result<Rc<Self>, ArtError> {
        let (content, arena) = (Arc::clone(&rules.content), Arc::clone(&rules.arena));
        // The scenery reaches as far past the right wall as the left wall is from its edge.
        let width = (arena.walls.0.0 + arena.walls.1.0) as f32;
        Ok(Rc::new(Self {
            backdrop: Backdrop::load(gfx, &content, &content.sceneries[&arena.scenery], width)?,
            boss: Puppet::load(gfx, &content, &start.boss.fighter.unit.puppet, 1.0)?,
            hero: Puppet::load(gfx, &content, &start.hero.fighter.unit.puppet, HERO_ZOOM)?,
            sheets: Sheets::load(gfx, &content)?,
            content,
            arena,
        }))
    }
}

/// Where in the show the fight is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Entrance,
    Fight,
    /// The boss has finished falling.
    Triumph,
}

pub struct Stage {
    art: Rc<StageArt>,
    scene: Scene,
    act: Act,
    hero: Actor,
    boss: Actor,
    blows: blows::Blows,
    camera: camera::Camera,
    particles: particles::Particles,
    popups: popups::Popups,
    flash: flash::Flash,
    dice: scatter::Scatter,
    air: Air,
    /// Whether the last tick was one of hit-stop.
    is_frozen: bool,
    /// In ticks, as are the ages below.
    clock: f32,
    magic_shield: f32,
    hero_struck: f32,
    hero_rimmed: f32,
    boss_struck: f32,
    boss_glanced: f32,
    /// The name of a Special, with its age.
    cut_in: Option<(String, f32)>,
}

impl Stage {
    pub fn new(art: &Rc<StageArt>, scene: Scene) -> Self {
        let (hero, boss) = (&scene.hero.fighter, &scene.boss.fighter);
        let width = (art.arena.walls.0.0 + art.arena.walls.1.0) as f32;
        Self {
            art: Rc::clone(art),
            act: Act::Fight,
            hero: Actor::new(&art.hero, hero),
            boss: Actor::new(&art.boss, boss),
            blows: Default::default(),
            camera: camera::Camera::new(width, units(hero.feet.x), units(boss.feet.x)),
            particles: Default::default(),
            popups: Default::default(),
            flash: Default::default(),
            dice: Default::default(),
            air: Air::default(),
            is_frozen: false,
            clock: 0.0,
            magic_shield: LONG_AGO,
            hero_struck: LONG_AGO,
            hero_rimmed: LONG_AGO,
            boss_struck: LONG_AGO,
            boss_glanced: LONG_AGO,
            cut_in: None,
            scene,
        }
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// Where the hero's feet are in the view.
    pub fn hero_in_view(&self) -> Vec2 {
        self.hero.figure().feet - vec2(self.camera.scroll(), 0.0)
    }

    /// Takes in one step of the fight.
    pub fn tick(&mut self, scene: Scene, events: &[Event], act: Act, sounds: &mut Sounds) {
        self.is_frozen = self.scene.hit_stop > 0;
        self.scene = scene;
        self.age();
        if std::mem::replace(&mut self.act, act) != act && act == Act::Triumph {
            self.play("victory", self.hero.figure().feet, 1.0);
        }
        events.iter().for_each(|event| self.react(event, sounds));

        let Scene { hero, boss, hazards, won, .. } = &self.scene;
        let parts = match act {
            Act::Entrance => (Part::named("idle"), Part::named("entrance")),
            Act::Triumph if hero.fighter.hp > 0 => {
                (Part::named("victory"), Part::of_boss(boss, false))
            }
            _ => (
                Part::of_hero(&hero.fighter, self.hero.flourish()),
                Part::of_boss(boss, *won == Some(false)),
            ),
        };
        self.hero.tick(&hero.fighter, parts.0, self.is_frozen);
        self.boss.tick(&boss.fighter, parts.1, self.is_frozen);
        self.camera.tick(units(hero.fighter.feet.x), units(boss.fighter.feet.x));
        for (effect, at, facing) in self.blows.tick(hazards, &self.art.content, self.is_frozen) {
            self.play(&effect, at, facing);
        }
        self.change_weather();
    }

    fn age(&mut self) {
        let Self {
            clock, magic_shield, hero_struck, hero_rimmed, boss_struck, boss_glanced, ..
        } = self;
        for age in [clock, magic_shield, hero_struck, hero_rimmed, boss_struck, boss_glanced] {
            *age += 1.0;
        }
        self.cut_in.take_if(|(_, age)| {
            *age += 1.0;
            *age > CUT_IN_LIFE
        });
        self.particles.tick();
        self.popups.tick();
        self.flash.tick();
    }

    fn change_weather(&mut self) {
        let (hero, boss) = (&self.scene.hero, &self.scene.boss);
        let is_hot =
            boss.phase > 0 && boss.phase + 1 == boss.boss.phases.len() && boss.fighter.hp > 0;
        let is_special =
            matches!(&hero.fighter.activity, Activity::Performing(it) if it.role == Role::Special);
        self.air.heat =
            (self.air.heat + if is_hot { HEAT_RATE } else { -HEAT_RATE }).clamp(0.0, 1.0);
        self.air.gloom += (0.7 * f32::from(is_special) - self.air.gloom) * GLOOM_RATE;
        self.air.rattle = (self.air.rattle * 0.98).max(self.camera.tremor() / 4.0);

        let (scenery, tick) = (Arc::clone(&self.art.backdrop.scenery), self.clock as u32);
        if hero.is_empowered && tick.is_multiple_of(4) {
            self.play("empowered", spot(hero.fighter.feet), 1.0);
        }
        let weathers = scenery.weather.iter().chain(scenery.hot_weather.iter().filter(|_| is_hot));
        for effect in weathers.filter_map(|weather| weather.due(tick)) {
            self.play(effect, VIEW.center() + vec2(self.camera.scroll(), 0.0), 1.0);
        }
    }

    /// Poses the puppets for a frame that is `ticks` after the last, and `blend` into a tick.
    pub fn animate(&mut self, ticks: f32, blend: f32, sounds: &mut Sounds) {
        let ticks = if self.is_frozen { 0.0 } else { ticks };
        let cued = [&mut self.hero, &mut self.boss]
            .map(|it| (it.animate(ticks, blend), it.figure().clone()));
        for (cues, figure) in cued {
            for cue in cues {
                match cue {
                    Cue::Sound(sound) => self.sound(&sound, figure.feet, sounds),
                    Cue::Effect(effect, part) => {
                        self.play(
                            &effect,
                            figure.locate(&part).unwrap_or(figure.feet),
                            figure.facing,
                        );
                    }
                    Cue::Shake(reach) => self.camera.shake(reach),
                }
            }
        }
    }

    fn play(&mut self, effect: &str, at: Vec2, facing: f32) {
        if let Some(effect) = self.art.content.effects.get(effect) {
            self.particles.throw(effect, at, facing, &mut self.dice);
            self.camera.shake(effect.shake);
        }
    }

    fn sound(&self, sound: &str, at: Vec2, sounds: &mut Sounds) {
        if !sound.is_empty() {
            sounds.play_at(sound, (at.x - self.camera.scroll()) / VIEW.w * 2.0 - 1.0);
        }
    }

    pub fn draw(&self, gfx: &mut Gfx, blend: f32) {
        let (shot, flash) = (self.camera.shot(blend, 1.0), self.flash.brightness(blend, 1.0));
        let (air, sheets) = (Air { clock: self.clock + blend, ..self.air }, &self.art.sheets);
        self.art.backdrop.draw(gfx, &shot, air);
        gfx.transformed(shot.plane(1.0), |gfx| self.draw_fight(gfx, blend, flash.boss));
        self.art.backdrop.draw_front(gfx, &shot, air);
        gfx.transformed(shot.plane(1.0), |gfx| self.popups.draw(gfx, sheets, blend));
        if flash.view > 0.0 {
            gfx.wash(VIEW, WHITE.with_alpha(flash.view), WHITE.with_alpha(flash.view));
        }
        self.draw_cut_in(gfx, blend);
    }

    /// From back to front. Nothing is ever drawn over a warning's sign.
    fn draw_fight(&self, gfx: &mut Gfx, blend: f32, boss_flash: f32) {
        let (scene, sheets) = (&self.scene, &self.art.sheets);
        let aged =
            |ticks: u32| (ticks as f32 - if self.is_frozen { 0.0 } else { 1.0 - blend }).max(0.0);
        let hostile = || scene.hazards.iter().filter(|hazard| hazard.side == Side::Foes);
        let (warning, limb) = (scene.warnings.first(), self.boss.tell());

        self.draw_shadow(gfx, &scene.boss.fighter, self.boss.figure().feet, false);
        self.draw_shadow(gfx, &scene.hero.fighter, self.hero.figure().feet, true);
        self.particles.draw(gfx, sheets, true, blend);
        if let Some(warning) = warning {
            signs::flare(gfx, sheets, warning, limb, aged(warning.age));
        }
        let warned = scene.warnings.iter().filter(|it| it.is_placed).map(|it| (&it.danger, it.age));
        let marked = hostile().filter(|it| it.danger.delay > 0).map(|it| (&it.danger, it.age));
        for (danger, age) in warned.chain(marked) {
            signs::ground(gfx, sheets, danger, aged(age));
        }
        self.draw_boss(gfx, boss_flash);
        self.blows.draw(gfx, sheets, blend);
        self.draw_hero(gfx);
        self.particles.draw(gfx, sheets, false, blend);
        for shot in hostile().filter(|hazard| hazard.danger.form == Form::Shot) {
            let hitbox = self.blows.hitbox(shot.serial, blend).unwrap_or(area(shot.danger.area));
            signs::badge(gfx, sheets, shot.danger.threat, hitbox, self.clock + blend);
        }
        if let Some(warning) = warning {
            signs::sign(gfx, sheets, warning, self.sign_place(), aged(warning.age));
        }
    }

    /// A band with the hero's face and the Special's name, which sweeps in and out.
    fn draw_cut_in(&self, gfx: &mut Gfx, blend: f32) {
        let Some((name, age)) = &self.cut_in else { return };
        let age = age + blend;
        let leaving = share(age, CUT_IN_LIFE - 8.0, CUT_IN_LIFE).powi(2);
        let x =
            320.0 - 560.0 * (1.0 - ease_out(share(age, 0.0, 8.0))) + 560.0 * leaving + age * 0.3;
        gfx.transformed(placed(vec2(x, 98.0), 0.0, 1.2), |gfx| {
            self.art.sheets.stock(gfx, Stock::CutIn, placed(Vec2::ZERO, 0.0, 1.0), WHITE);
            let window =
                [(-165.0, -40.0), (-60.0, -40.0), (-60.0, 18.0), (-165.0, 21.0)].map(Vec2::from);
            gfx.clipped(&window, |gfx| {
                gfx.moved(vec2(-116.0, -3.0), |gfx| {
                    self.hero.puppet.draw_portrait(gfx, "fierce", 22.0, 1.0)
                });
            });
            let style = TextStyle::heavy(14.0)
                .outlined()
                .centred()
                .fit(220.0)
                .gradient(WHITE, rgb(0xffd04a));
            gfx.transformed(placed(vec2(36.0, -1.0), -0.03, 1.0), |gfx| {
                gfx.text(&name.to_uppercase(), Vec2::ZERO, &style)
            });
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::action::{Fight, Setup};
    use crate::bots::{Bot, BotName};

    #[test]
    fn every_effect_and_sound_that_an_event_asks_for_exists() {
        let content = Content::shipped();
        let mut asked = std::collections::BTreeSet::new();
        for (name, seed) in
            [BotName::Expert, BotName::Novice, BotName::Turtle, BotName::Pogo].into_iter().zip(1..)
        {
            let mut fight =
                Fight::new(&content, Setup::new(&content, "tannur", seed).unwrap()).unwrap();
            let mut bot = Bot::new(name, &fight);
            while !fight.is_over() {
                fight.step(bot.play(fight.scene()));
                asked.extend(
                    fight.events().iter().map(|event| reactions::effect_and_sound(&event.what)),
                );
            }
        }
        assert!(asked.len() > 28, "{asked:?}");
        for (effect, sound) in asked {
            assert!(effect.is_empty() || content.effects.get(effect).is_some(), "{effect}");
            assert!(sound.is_empty() || content.sounds.get(sound).is_some(), "{sound}");
        }
    }
}
