//! What lies outside the picture: the touch controls, and the tray of an upright window.

use std::collections::BTreeMap;

use super::{Frame, Game};
use crate::app::StartError;
use crate::app::gfx::Gfx;
use crate::app::hud::touch;
use crate::app::input::{Controls, TouchLayout};
use crate::app::screens::{Response, TouchControls};

impl Game {
    fn touch_controls(&self, controls: &Controls) -> TouchControls {
        match self.top().touch_controls() {
            TouchControls::Shown if !controls.is_touch() => TouchControls::Hidden,
            wanted => wanted,
        }
    }

    pub(super) fn arrange_the_tray(&mut self, frame: &mut Frame<'_>) -> Result<(), StartError> {
        self.tray.load(frame.gfx, self.shared.playthrough.content())?;
        let has_controls = self.touch_controls(frame.controls) != TouchControls::Hidden;
        let controls_top = has_controls.then(|| TouchLayout::usual(&frame.gfx.view()).top());
        let is_a_fight = self.top().touch_controls() != TouchControls::Hidden;
        self.tray.arrange(frame.gfx, self.shared.theme.text_scale, controls_top, is_a_fight);
        Ok(())
    }

    /// Updates the top screen, to which a tap on the tray is a click in its picture.
    pub(super) fn update_the_top(&mut self, frame: &mut Frame<'_>) -> Response {
        let Frame { gfx, controls, sounds, seconds } = frame;
        let real = controls.pointer();
        let layout = controls.placements.layout(&gfx.view());
        let grabs = matches!(self.top().touch_controls(), TouchControls::Edited(_))
            && real.clicked
            && layout.ring_under(real.position).is_some();
        let pointer = if grabs { None } else { self.tray.update(real, *seconds) };
        let top = self.screens.last_mut().expect("there is always a screen");
        controls.pointing(pointer, |controls| {
            let mut frame = Frame { gfx, controls, sounds, seconds: *seconds };
            top.update(&mut frame.with(&mut self.shared))
        })
    }

    pub(super) fn draw_outside(&self, gfx: &mut Gfx, controls: &Controls) {
        let shown = self.touch_controls(controls);
        if gfx.view().is_upright() || shown != TouchControls::Hidden {
            gfx.fill_window();
        }
        self.tray.draw(gfx);
        match shown {
            TouchControls::Hidden => {}
            TouchControls::Shown => touch::draw(gfx, controls, None),
            TouchControls::Edited(control) => touch::draw(gfx, controls, Some(control)),
        }
    }

    /// The pixel of the window at which each touch control is, and each target of the tray.
    pub fn places(&self, gfx: &Gfx, controls: &Controls) -> BTreeMap<String, [i32; 2]> {
        let (view, is_shown) = (gfx.view(), self.touch_controls(controls) != TouchControls::Hidden);
        let rings = controls.placements.layout(&view).0.into_iter().filter(|_| is_shown);
        let rings = rings.map(|ring| (touch::name(ring.control).local(), ring.centre));
        let all = self.tray.places().chain(rings).filter(|_| !self.is_loading);
        all.map(|(name, at)| (name, view.pixel(at).as_ivec2().to_array())).collect()
    }
}
