//! The hero of an earlier run, played again beside the fight.
//!
//! Invariant: she is in a fight of her own, so neither can touch the other.

use std::collections::BTreeMap;
use std::rc::Rc;

use macroquad::prelude::Rect;

use super::FightArt;
use super::actor::Actor;
use super::clip_choice::ClipChoice;
use super::framing::MOST_ZOOM;
use crate::action::{Fight, Scene};
use crate::app::gfx::{ArtError, Gfx, Paint, TextStyle};
use crate::app::puppet::{Costume, LoadedPuppet};
use crate::app::ui::palette::CYAN;
use crate::base::Ticks;
use crate::campaign::GhostRun;

pub struct Ghost {
    run: GhostRun,
    fight: Fight,
    scene: Scene,
    puppets: BTreeMap<Costume, Rc<LoadedPuppet>>,
    actor: Actor,
}

impl Ghost {
    pub fn load(gfx: &mut Gfx, art: &FightArt, run: GhostRun) -> Result<Self, ArtError> {
        let fight = run.recording.seek(0);
        let (scene, mut puppets) = (fight.scene(), BTreeMap::new());
        for costume in scene.party().map(Costume::worn_by) {
            let puppet = art
                .puppets
                .get(&costume)
                .cloned()
                .map_or_else(|| LoadedPuppet::load(gfx, &art.content, &costume, MOST_ZOOM), Ok)?;
            puppets.insert(costume, puppet);
        }
        let hero = &scene.hero.fighter;
        let actor = Actor::new(&puppets[&Costume::worn_by(&hero.combatant)], hero);
        Ok(Self { run, fight, scene, puppets, actor })
    }

    pub fn tick(&mut self) {
        self.run.recording.play_on(&mut self.fight);
        let before = std::mem::replace(&mut self.scene, self.fight.scene());
        let hero = &self.scene.hero.fighter;
        if hero.serial != before.hero.fighter.serial {
            self.actor = Actor::new(&self.puppets[&Costume::worn_by(&hero.combatant)], hero);
        }
        let part = if self.scene.won == Some(true) && hero.grounded {
            ClipChoice::named("victory")
        } else {
            ClipChoice::of_hero(&self.scene.hero, &self.scene, &self.actor)
        };
        self.actor.tick(hero, part, before.hit_stop > 0);
    }

    /// By how many percent of the boss's HP the fight on `scene` is ahead of hers.
    pub fn lead(&self, scene: &Scene) -> Option<i32> {
        let left = |scene: &Scene| {
            let boss = &scene.boss.as_ref()?.fighter;
            Some(i64::from(boss.combatant.hp()) * 100 / i64::from(boss.max_hp.max(1)))
        };
        Some((left(&self.scene)? - left(scene)?) as i32)
    }

    /// When she reached a stage's checkpoint, or will.
    pub fn split(&self, checkpoint: usize) -> Option<Ticks> {
        self.run.recording.timeline().split(checkpoint)
    }

    pub(super) fn animate(&mut self, ticks: f32, blend: f32) {
        self.actor.animate(ticks, blend);
    }

    /// What the word over her head covers.
    pub(super) fn label(&self) -> Rect {
        Rect::new(-18.0, -77.0, 36.0, 10.0).offset(self.actor.figure().feet)
    }

    pub(super) fn draw(&self, gfx: &mut Gfx) {
        let figure = self.actor.figure();
        gfx.faded(0.4, |gfx| self.actor.puppet.draw(gfx, figure, Paint::flash(CYAN.base, 0.7)));
        gfx.faded(0.8, |gfx| {
            gfx.text(
                &if self.run.is_best { tr!("hud-best-ghost") } else { tr!("hud-ghost") },
                self.label().center(),
                &TextStyle::heavy(5.5).fit(self.label().w).centred().outlined().coloured(CYAN.base),
            )
        });
    }
}
