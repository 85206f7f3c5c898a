//! Playing the draft in place of the panels: one attack, a phase, the whole fight, or a best try.
//!
//! Invariant: nothing here touches a save or a record.

use std::rc::Rc;
use std::sync::Arc;

use egui_macroquad::egui;
use macroquad::input::{KeyCode, is_key_pressed};

use super::Subject;
use crate::action::{Fight, Setup};
use crate::app::gfx::Gfx;
use crate::app::input::{Action, Controls, Devices, Pacer};
use crate::app::renderer::FightArt;
use crate::app::screens::{FightView, draw_loading};
use crate::app::settings::Settings;
use crate::app::sound::Sounds;
use crate::app::ui::Theme;
use crate::app::{LOADING_BUDGET, StartError};
use crate::base::TICKS_PER_SECOND;
use crate::bots::proof;
use crate::campaign::{Attack, Exercise};
use crate::content::Content;
use crate::platform::status::ScreenStatus;
use crate::platform::storage::Storage;
use crate::replay::Recording;
use crate::workshop::Boss;

/// The seconds for which the end of a fight is shown before it starts again.
const AFTERMATH: f32 = 1.5;

/// What is to be played.
pub(super) struct Trial {
    start: Fight,
    /// With one, the hero plays by itself.
    played: Option<Recording>,
    caption: String,
}

impl Trial {
    /// With no `subject`, it is the whole fight.
    pub fn of(
        subject: Option<&Subject>,
        boss: &Boss,
        fight: &str,
        content: &Arc<Content>,
    ) -> Result<Self, String> {
        let encounter = &content.fights[&fight.into()];
        let mut exercise = Exercise::new(encounter);
        let (setup, caption) = match subject {
            Some(Subject::Attack(skill)) => {
                let attack = Attack { foe: boss.foe.as_str().into(), skill: skill.as_str().into() };
                let phases =
                    &content.foes.find(&boss.foe).map_err(|unknown| unknown.to_string())?.phases;
                let phase =
                    phases.iter().position(|phase| phase.skills().any(|id| *id == attack.skill));
                let phase = phase.ok_or("no phase uses this attack")?;
                exercise.phase = if attack.foe == encounter.boss { phase } else { 0 };
                exercise.attack = Some(attack);
                let setup =
                    exercise.setup(content, 1).map(|setup| proof::in_harms_way(content, setup));
                (setup, content.skills[&skill.as_str().into()].name.clone())
            }
            Some(&Subject::Phase(phase)) if *boss.foe == *encounter.boss => {
                exercise.phase = phase;
                (exercise.setup(content, 1), format!("Phase {}", phase + 1))
            }
            _ => (Setup::new(content, fight, 1), "The whole fight".to_owned()),
        };
        let start =
            setup.and_then(|setup| Fight::new(content, setup)).map_err(|why| why.to_string())?;
        Ok(Self { start, played: None, caption })
    }

    pub fn watching(played: Recording, caption: String) -> Self {
        Self { start: played.seek(0), played: Some(played), caption }
    }
}

struct Bout {
    trial: Trial,
    fight: Fight,
    art: Rc<FightArt>,
    view: FightView,
    pacer: Pacer,
    /// In seconds.
    over_for: f32,
    is_loading: bool,
}

/// All that a fight needs and the panels do not.
pub(super) struct Gym {
    theme: Theme,
    sounds: Sounds,
    devices: Devices,
    controls: Controls,
    bout: Option<Bout>,
    shows_hitboxes: bool,
}

impl Gym {
    /// It has the player's own keys and volumes.
    pub fn open(gfx: &mut Gfx, content: &Arc<Content>) -> Result<Self, StartError> {
        let (settings, share) =
            (Settings::load(&mut Storage::Settings).0, |percent: u32| percent as f32 / 100.0);
        let (mut theme, mut sounds, mut controls) =
            (Theme::load(gfx, content)?, Sounds::open(content), Controls::default());
        (theme.shake, theme.flash) = (share(settings.shake), share(settings.flash));
        sounds.set_volumes(share(settings.effects_volume), 0.0);
        (controls.keymap, controls.layout, controls.toggles) =
            (settings.bindings, settings.layout, settings.toggles);
        Ok(Self {
            theme,
            sounds,
            devices: Devices::open(),
            controls,
            bout: None,
            shows_hitboxes: true,
        })
    }

    pub fn start(&mut self, trial: Trial, gfx: &mut Gfx) -> Result<(), StartError> {
        let fight = trial.start.clone();
        let art = FightArt::load(gfx, fight.rules(), &fight.scene())?;
        self.sounds.take_up(&fight.rules().content);
        self.sounds.keep_only(&art.sounds);
        self.controls.enter_fight();
        let view = FightView::new(&art, &fight, &[], &mut self.sounds);
        self.bout = Some(Bout {
            trial,
            fight,
            art,
            view,
            pacer: Pacer::default(),
            over_for: 0.0,
            is_loading: true,
        });
        Ok(())
    }

    pub fn stop(&mut self) {
        self.bout = None;
    }

    /// Call it on each frame. Returns whether the frame is the gym's, as that is on which it is left.
    pub fn update(&mut self, gfx: &Gfx, seconds: f32) -> bool {
        let Self { controls, sounds, .. } = self;
        self.devices.poll(controls, seconds);
        let Some(bout) = &mut self.bout else { return false };
        if [KeyCode::F5, KeyCode::F6].into_iter().any(is_key_pressed)
            || controls.pressed(Action::Pause)
        {
            self.stop();
            return true;
        }
        bout.is_loading &= gfx.progress() < 1.0 || !sounds.is_ready();
        if bout.is_loading {
            sounds.prepare(LOADING_BUDGET);
            return true;
        }
        self.shows_hitboxes ^= controls.pressed(Action::Inspect);
        bout.over_for += seconds * f32::from(bout.fight.is_over());
        if bout.over_for > AFTERMATH || controls.pressed(Action::Retry) {
            (bout.fight, bout.over_for) = (bout.trial.start.clone(), 0.0);
            bout.view = FightView::new(&bout.art, &bout.fight, &[], sounds);
        }
        for _ in 0..bout.pacer.advance(seconds) {
            match &bout.trial.played {
                _ if bout.fight.is_over() => break,
                Some(played) => played.play_on(&mut bout.fight),
                None => bout.fight.step(controls.next_tick()),
            }
            bout.view.tick(&bout.fight, sounds);
        }
        let blend = if bout.fight.is_over() { 1.0 } else { bout.pacer.blend() };
        bout.view.animate(seconds * TICKS_PER_SECOND as f32, blend, sounds);
        true
    }

    pub fn draw(&self, gfx: &mut Gfx) {
        match self.bout.as_ref().filter(|bout| !bout.is_loading) {
            Some(bout) => bout.view.draw(gfx, &self.theme, &self.controls, self.shows_hitboxes),
            None if self.bout.is_some() => draw_loading(gfx),
            None => {}
        }
    }

    pub fn show_hint(&self, egui: &egui::Context) {
        let Some(bout) = &self.bout else { return };
        let [again, boxes] =
            [Action::Retry, Action::Inspect].map(|action| self.controls.label(action));
        let place = egui::Area::new("hint".into())
            .anchor(egui::Align2::CENTER_TOP, [0.0, egui.screen_rect().height() * 0.17]);
        place.interactable(false).show(egui, |ui| {
            egui::Frame::popup(ui.style()).show(ui, |ui| {
                ui.set_width(360.0);
                ui.strong(&bout.trial.caption);
                ui.label(format!("F5 or Esc: back.   {again}: again.   {boxes}: hitboxes."));
            });
        });
    }

    pub fn status(&self) -> Option<ScreenStatus> {
        let bout = self.bout.as_ref()?;
        Some(ScreenStatus {
            tick: bout.fight.ticks(),
            ..ScreenStatus::plain("trial", &bout.trial.caption)
        })
    }
}
