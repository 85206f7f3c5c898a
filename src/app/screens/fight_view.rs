//! A fight's renderer and HUD together, for screens that seek in it or restart it.

use std::rc::Rc;

use macroquad::prelude::Rect;

use crate::action::{Fight, FightEvent, Happening};
use crate::app::gfx::Gfx;
use crate::app::hud::Hud;
use crate::app::input::Controls;
use crate::app::renderer::{FightAct, FightArt, Renderer};
use crate::app::sound::Sounds;
use crate::app::ui::Theme;
use crate::base::TICKS_PER_SECOND;
use crate::combat::Side;

pub struct FightView {
    pub renderer: Renderer,
    art: Rc<FightArt>,
    hud: Hud,
    /// The parts of the view that the screen covers besides the HUD.
    panels: &'static [Rect],
    /// How far into the last tick the picture is.
    blend: f32,
}

impl FightView {
    /// Shows `fight` as it stands, with the gauges already in place.
    pub fn new(
        art: &Rc<FightArt>,
        fight: &Fight,
        panels: &'static [Rect],
        sounds: &mut Sounds,
    ) -> Self {
        let scene = fight.scene();
        let mut hud = Hud::new(&scene, &fight.rules().challenge.goals());
        hud.update(&scene, true, 10.0);
        let mut view = Self {
            renderer: Renderer::new(art, scene),
            art: Rc::clone(art),
            hud,
            panels,
            blend: 1.0,
        };
        sounds.hushed(|sounds| view.show_step(fight, sounds));
        view
    }

    /// Takes in the fight's last step. [`Self::animate`] must follow before it is drawn.
    pub fn tick(&mut self, fight: &Fight, sounds: &mut Sounds) {
        self.tick_with(fight, fight.events(), sounds);
    }

    /// The same, with all the `events` since the last picture.
    pub fn tick_with(&mut self, fight: &Fight, events: &[FightEvent], sounds: &mut Sounds) {
        self.renderer.covered = [Hud::areas(self.renderer.scene()), self.panels.to_vec()].concat();
        self.renderer.tick(fight.scene(), events, FightAct::Fight, sounds);
        self.hud.note(events);
    }

    /// For a frame that is `ticks` after the last.
    pub fn animate(&mut self, ticks: f32, blend: f32, sounds: &mut Sounds) {
        self.blend = blend;
        self.renderer.animate(ticks, blend, sounds);
        self.hud.update(self.renderer.scene(), true, ticks / TICKS_PER_SECOND as f32);
    }

    /// Takes in the fight's last step, and holds on it.
    pub fn show_step(&mut self, fight: &Fight, sounds: &mut Sounds) {
        self.tick(fight, sounds);
        self.animate(1.0, 1.0, sounds);
    }

    pub fn draw(&self, gfx: &mut Gfx, theme: &Theme, controls: &Controls, shows_hitboxes: bool) {
        self.renderer.draw(gfx, theme, self.blend);
        if shows_hitboxes {
            self.renderer.draw_hitboxes(gfx, self.blend);
        }
        gfx.untranscribed(|gfx| self.hud.draw(gfx, theme, controls, &self.renderer, &self.art));
    }
}

/// How hard a step shakes a player's gamepad, from 0 to 1.
pub(super) fn rumble(events: &[FightEvent], player: usize) -> f32 {
    let felt = |event: &FightEvent| match &event.what {
        Happening::Hit(hit, _) if hit.side == Side::Party => 1.0,
        Happening::FlashGuarded | Happening::Staggered(_) | Happening::GuardBroken => 0.6,
        Happening::Blocked => 0.3,
        _ => 0.0,
    };
    events
        .iter()
        .filter(|event| event.player.is_none_or(|own| own == player))
        .map(felt)
        .fold(0.0, f32::max)
}
