//! The fight as a picture: scenery, puppets, warnings, effects and their sounds.
//!
//! Invariant: the renderer only reads scenes and events. It keeps its own clock and its own dice, and
//! nothing that it does can change the fight.

mod actor;
mod art;
mod backdrop;
mod blows;
mod camera;
mod clip_choice;
mod coordinates;
mod cut_in;
mod effect_rng;
mod empty_arena;
mod fight_art;
mod figures;
mod fixtures;
mod flash;
mod framing;
mod ghost;
mod ground;
mod hitboxes;
mod layout;
mod looks;
mod notices;
mod particles;
mod picture;
mod pieces;
mod plain_terrain;
mod players;
mod popups;
mod reactions;
mod scenery_shelf;
mod scrolling;
mod signs;
#[cfg(not(target_arch = "wasm32"))]
mod stage_sheet;
mod stances;
mod standalone_effects;
mod status_effects;
mod subjects;
#[cfg(test)]
mod tests;
mod tiling;

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::Arc;

use macroquad::prelude::{Rect, Vec2};

use crate::action::{Activity, FightEvent, FighterView, Scene};
use crate::app::gfx::VIEW;
use crate::app::puppet::Poster;
use crate::app::sound::Sounds;
use crate::base::TICKS_PER_SECOND;
use crate::content::presentation::puppet::ClipCue;
use crate::content::{Arena, Id, Secret};
use actor::Actor;
use backdrop::{Air, Backdrop};
use clip_choice::ClipChoice;
use coordinates::{area, spot, under_foe, under_hero, units};
pub use empty_arena::EmptyArena;
pub use fight_art::FightArt;
pub use ghost::Ghost;
use particles::Throw;
pub use players::draw_player_badge;
#[cfg(not(target_arch = "wasm32"))]
pub use stage_sheet::stage_sheet;
pub use standalone_effects::StandaloneEffects;

/// The share of the way to fully hot, and to full gloom, that the scenery moves in a tick.
const HEAT_RATE: f32 = 1.0 / 50.0;
const GLOOM_RATE: f32 = 0.12;
/// How far a Special darkens the scenery.
const SPECIAL_GLOOM: f32 = 0.7;
/// In ticks.
const PASSING_LIFE: f32 = 30.0;
/// How far outside a body a click or a tap still picks it.
const POINTING_SLACK: f32 = 14.0;
const LONG_AGO: f32 = 1e4;

/// Where in the show the fight is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FightAct {
    Entrance,
    Fight,
    /// The boss has finished falling.
    Triumph,
}

pub struct Renderer {
    art: Rc<FightArt>,
    scene: Scene,
    act: FightAct,
    hero: Actor,
    partner: Option<Actor>,
    pub ghost: Option<Ghost>,
    /// In the order of [`Scene::foes`].
    foes: Vec<Actor>,
    blows: blows::Blows,
    camera: camera::Camera,
    /// What moves the camera in a stage.
    scrolling: Option<scrolling::Scrolling>,
    /// Whoever waits at each of a stage's secrets.
    people: BTreeMap<Id<Secret>, Poster>,
    /// The secrets that were found before this run.
    pub found: BTreeSet<Id<Secret>>,
    particles: particles::Particles,
    popups: popups::Popups,
    flash: flash::Flash,
    glare: flash::Glare,
    dice: effect_rng::EffectRng,
    air: Air,
    /// The arena that has just been left, with the ticks since.
    passing: Option<(Id<Arena>, f32)>,
    /// From 0 to 1.
    blindness: f32,
    /// Whether the last tick was one of hit-stop.
    is_frozen: bool,
    /// In ticks, as are the ages below.
    clock: f32,
    /// These two are by player.
    magic_shield: [f32; 2],
    hero_rimmed: [f32; 2],
    cut_in: Option<cut_in::CutIn>,
    /// The settings that it was last drawn with, which say where in the view things are.
    comfort: Cell<Comfort>,
    /// The parts of the view that the screen draws over the fight. Labels and signs keep off them.
    pub covered: Vec<Rect>,
}

/// The player's settings for the camera's motion and for flashes, each from 0 to 1.
#[derive(Clone, Copy)]
struct Comfort {
    motion: f32,
    flash: f32,
}

impl Renderer {
    pub fn new(art: &Rc<FightArt>, scene: Scene) -> Self {
        let foes = Vec::from_iter(scene.foes().map(|foe| art.actor(&foe.fighter)));
        let mut scrolling = scene.stage.as_ref().map(|_| scrolling::Scrolling::new(&scene));
        let camera = match &mut scrolling {
            Some(scrolling) => camera::Camera::at(scrolling.follow(&scene)),
            None => camera::Camera::new(
                art.backdrops[&scene.terrain.arena.id].track(),
                &subjects::of(&scene, &foes),
            ),
        };
        let people = art.people.iter().map(|(id, own)| (id.clone(), Poster::new(own, "idle", 1.0)));
        Self {
            art: Rc::clone(art),
            act: FightAct::Fight,
            hero: art.actor(&scene.hero.fighter),
            partner: scene.partner.as_ref().map(|hero| art.actor(&hero.fighter)),
            ghost: None,
            foes,
            blows: Default::default(),
            camera,
            scrolling,
            people: people.collect(),
            found: BTreeSet::new(),
            particles: Default::default(),
            popups: Default::default(),
            flash: Default::default(),
            glare: Default::default(),
            dice: Default::default(),
            air: Air { heat: scene.is_in_last_phase().into(), ..Air::default() },
            passing: None,
            blindness: 0.0,
            is_frozen: false,
            clock: 0.0,
            magic_shield: [LONG_AGO; 2],
            hero_rimmed: [LONG_AGO; 2],
            cut_in: None,
            comfort: Cell::new(Comfort { motion: 1.0, flash: 1.0 }),
            covered: Vec::new(),
            scene,
        }
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// The part of the view that a fighter's body covers.
    pub fn in_view(&self, fighter: &FighterView) -> Rect {
        self.shot().show(area(fighter.hurt_area))
    }

    /// The part of the view that the boss's face covers.
    pub fn boss_face(&self) -> Option<Rect> {
        self.scene
            .boss
            .as_ref()
            .and_then(|_| self.foes[0].face())
            .map(|face| self.shot().show(face))
    }

    /// The camera on the last tick.
    fn shot(&self) -> camera::Shot {
        self.camera.shot(1.0, self.comfort.get().motion)
    }

    /// The fighter under a point of the view, by its place in [`Scene::fighters`].
    pub fn fighter_at(&self, point: Vec2) -> Option<usize> {
        self.scene.fighters().position(|fighter| {
            let body = self.in_view(fighter);
            Rect::new(
                body.x - POINTING_SLACK,
                body.y - POINTING_SLACK,
                body.w + 2.0 * POINTING_SLACK,
                body.h + 2.0 * POINTING_SLACK,
            )
            .contains(point)
        })
    }

    /// Takes in one step of the fight.
    pub fn tick(
        &mut self,
        scene: Scene,
        events: &[FightEvent],
        act: FightAct,
        sounds: &mut Sounds,
    ) {
        self.is_frozen = self.scene.hit_stop > 0;
        self.recast(&scene);
        let before = std::mem::replace(&mut self.scene, scene);
        self.age();
        self.show_switches(&before.terrain, sounds);
        if std::mem::replace(&mut self.act, act) != act && act == FightAct::Triumph {
            self.play("victory", self.hero.figure().feet, 1.0);
        }
        events.iter().for_each(|event| self.react(event, sounds));

        let Scene { hazards, won, .. } = &self.scene;
        for (actor, hero) in
            [&mut self.hero].into_iter().chain(&mut self.partner).zip(self.scene.heroes())
        {
            let part = match act {
                FightAct::Triumph if !hero.fighter.combatant.is_fallen() => {
                    ClipChoice::named("victory")
                }
                _ => ClipChoice::of_hero(hero, &self.scene, actor),
            };
            actor.stand_on(under_hero(hero, &self.scene));
            actor.tick(&hero.fighter, part, self.is_frozen);
        }
        for (actor, foe) in self.foes.iter_mut().zip(self.scene.foes()) {
            let part = if act == FightAct::Entrance {
                ClipChoice::named("entrance")
            } else {
                ClipChoice::of_foe(foe, actor, *won == Some(false))
            };
            let walls = self.scene.terrain.arena.walls;
            actor.keep_face_within(units(walls.0.length())..units(walls.1.length()));
            actor.stand_on(under_foe(foe, &self.scene.terrain));
            actor.tick(&foe.fighter, part, self.is_frozen);
            actor.dress_for(foe);
        }
        match &mut self.scrolling {
            Some(scrolling) => self.camera.tick_to(scrolling.follow(&self.scene)),
            None => {
                self.camera.tick(self.backdrop().track(), &subjects::of(&self.scene, &self.foes))
            }
        }
        for (effect, at, facing) in self.blows.tick(hazards, &self.art.content, self.is_frozen) {
            self.play(&effect, at, facing);
        }
        self.change_weather();
        self.show_statuses();
        let foes = self.scene.foes().map(|foe| &foe.fighter).filter(|foe| foe.is_present);
        let bodies = Vec::from_iter(foes.map(|foe| self.in_view(foe)));
        self.popups.lay_out(self.kept_clear(), &bodies);
    }

    /// Follows who has come and gone, and a change of arena.
    fn recast(&mut self, scene: &Scene) {
        self.partner.take_if(|_| scene.partner.is_none());
        for hero in scene.heroes() {
            let (was, is) =
                (self.scene.heroes().nth(hero.player).map(|was| &was.fighter), &hero.fighter);
            let look = |view: &FighterView| (view.serial, view.stand_in().is_some());
            let is_back =
                was.is_some_and(|was| was.stand_in().is_some()) && is.stand_in().is_none();
            match hero.player {
                _ if was.map(look) == Some(look(is)) => {}
                0 => self.hero = self.art.actor(is),
                _ => self.partner = Some(self.art.actor(is)),
            }
            is_back.then(|| self.play("victory", spot(is.feet), 1.0));
        }
        let serials = self.scene.foes().map(|foe| foe.fighter.serial);
        let mut actors: BTreeMap<_, _> = serials.zip(self.foes.drain(..)).collect();
        let views = scene.foes().map(|foe| &foe.fighter);
        self.foes = views
            .map(|view| actors.remove(&view.serial).unwrap_or_else(|| self.art.actor(view)))
            .collect();
        if scene.terrain.arena.id != self.scene.terrain.arena.id {
            self.passing = Some((self.scene.terrain.arena.id.clone(), 0.0));
        }
    }

    fn backdrop(&self) -> &Backdrop {
        &self.art.backdrops[&self.scene.terrain.arena.id]
    }

    fn age(&mut self) {
        for age in
            self.magic_shield.iter_mut().chain(&mut self.hero_rimmed).chain([&mut self.clock])
        {
            *age += 1.0;
        }
        self.cut_in.take_if(|cut_in| cut_in.tick());
        self.passing.take_if(|(_, age)| {
            *age += 1.0;
            *age > PASSING_LIFE
        });
        self.particles.tick();
        self.popups.tick();
        self.flash.tick();
    }

    fn change_weather(&mut self) {
        let is_hot = self.scene.is_in_last_phase();
        let is_special = self.scene.heroes().any(|hero| {
            matches!(&hero.fighter.activity, Activity::Performing(active) if active.role.is_special())
        });
        self.air.heat =
            (self.air.heat + if is_hot { HEAT_RATE } else { -HEAT_RATE }).clamp(0.0, 1.0);
        self.glare.tick(is_special);
        self.air.gloom += (SPECIAL_GLOOM * f32::from(is_special) - self.air.gloom) * GLOOM_RATE;
        self.air.rattle = (self.air.rattle * 0.98).max(self.camera.tremor() / 4.0);

        let (scenery, tick) = (Arc::clone(&self.backdrop().scenery), self.clock as u32);
        let empowered =
            self.scene.heroes().filter(|hero| hero.is_empowered && tick.is_multiple_of(4));
        for feet in Vec::from_iter(empowered.map(|hero| spot(hero.fighter.feet))) {
            self.play("empowered", feet, 1.0);
        }
        let weathers = scenery.weather.iter().chain(scenery.hot_weather.iter().filter(|_| is_hot));
        for effect in weathers.filter_map(|weather| weather.due(tick)) {
            self.play(effect, self.camera.shot(1.0, 0.0).seen(1.0).center(), 1.0);
        }
    }

    /// Poses the puppets for a frame that is `ticks` after the last, and `blend` into a tick.
    pub fn animate(&mut self, ticks: f32, blend: f32, sounds: &mut Sounds) {
        self.ghost.iter_mut().for_each(|ghost| ghost.animate(ticks, blend));
        self.people.values_mut().for_each(|own| own.update(ticks / TICKS_PER_SECOND as f32));
        let ticks = if self.is_frozen { 0.0 } else { ticks };
        let actors = [&mut self.hero].into_iter().chain(&mut self.partner).chain(&mut self.foes);
        let cued: Vec<_> =
            actors.map(|actor| (actor.animate(ticks, blend), actor.figure().clone())).collect();
        for (cues, figure) in cued {
            for cue in cues {
                match cue {
                    ClipCue::Sound(sound) => self.sound(&sound, figure.feet, sounds),
                    ClipCue::Effect(effect, part) => {
                        self.play(
                            &effect,
                            figure.locate(&part).unwrap_or(figure.feet),
                            figure.facing,
                        );
                    }
                    ClipCue::Shake(reach) => self.camera.shake(reach),
                }
            }
        }
    }

    fn play(&mut self, effect: &str, at: Vec2, facing: f32) {
        self.throw(effect, Throw::new(at, facing));
    }

    fn throw(&mut self, effect: &str, throw: Throw) {
        if let Some(effect) = self.art.content.effects.get(effect) {
            self.particles.throw(effect, throw, &mut self.dice);
            self.camera.shake(effect.shake);
        }
    }

    fn sound(&self, sound: &str, at: Vec2, sounds: &mut Sounds) {
        if !sound.is_empty() {
            sounds
                .play_at(sound, self.shot().plane(1.0).transform_point2(at).x / VIEW.w * 2.0 - 1.0);
        }
    }
}
