//! The foot of the HUD in a stage: the coins gathered, a sign's words, and what a secret held.

use macroquad::prelude::{Rect, vec2};

use crate::action::Scene;
use crate::app::easing::{approach, span};
use crate::app::gfx::{Gfx, Role};
use crate::app::input::{Action, Controls};
use crate::app::ui::palette::{CREAM, GOLD};
use crate::app::ui::{Art, Theme};
use crate::content::{PieceKind, SignButton};
use crate::language::{Message, translated};

/// The seconds for which a find is told.
const TELLING: f32 = 6.0;
const FIND: Rect = Rect::new(186.0, 300.0, 320.0, 54.0);

pub(super) struct StageHud {
    coin_goal: u32,
    /// The last sign that she was at, and its opacity.
    sign: (String, Option<SignButton>, f32),
    /// A heading, a sentence, and the seconds since it was found.
    pub find: Option<(Message, Message, f32)>,
}

fn action(button: SignButton) -> Action {
    match button {
        SignButton::Up => Action::Up,
        SignButton::Down => Action::Down,
        SignButton::Jump => Action::Jump,
        SignButton::Attack => Action::Attack,
        SignButton::Guard => Action::Guard,
        SignButton::Dash => Action::Dash,
        SignButton::Tag => Action::Tag,
    }
}

impl StageHud {
    pub fn new(coin_goal: u32) -> Self {
        Self { coin_goal, sign: Default::default(), find: None }
    }

    pub fn update(&mut self, scene: &Scene, seconds: f32) {
        let mut touched =
            scene.terrain.present().filter(|(_, at)| at.overlaps(scene.hero.fighter.hurt_area));
        let read = touched.find_map(|(piece, _)| match &piece.kind {
            PieceKind::Sign { text, button } => Some((text.clone(), *button)),
            _ => None,
        });
        // It lingers, so that it can be read on the run.
        let (goal, pace) = if read.is_some() { (8.0, 6.0) } else { (0.0, 1.6) };
        self.sign.2 = approach(self.sign.2, goal, pace, seconds);
        read.into_iter().for_each(|read| (self.sign.0, self.sign.1) = read);
        self.find.take_if(|(.., age)| {
            *age += seconds;
            *age > TELLING
        });
    }

    pub fn draw(&self, gfx: &mut Gfx, theme: &Theme, controls: &Controls, scene: &Scene) {
        let coins = scene.tally.coins;
        let is_met = coins >= self.coin_goal;
        theme.plate(gfx, Art::Plate, vec2(590.0, 344.0), 84.0);
        theme.ware(gfx, "coin", vec2(563.0, 344.0), 0.7);
        let style = theme.heading(6.6, 48.0).coloured(if is_met { GOLD } else { CREAM });
        let count =
            if is_met { coins.to_string() } else { format!("{coins} / {}", self.coin_goal) };
        gfx.text(&count, vec2(574.0, 344.0), &style);
        match &self.find {
            Some((heading, words, age)) => {
                gfx.faded(span(*age, 0.0, 0.2) * span(TELLING - age, 0.0, 0.4), |gfx| {
                    theme.frame(gfx, Art::Panel, FIND);
                    let words = words.local();
                    let y = if words.is_empty() { FIND.center().y } else { FIND.y + 15.0 };
                    gfx.text(
                        &heading.local(),
                        vec2(FIND.center().x, y),
                        &theme.heading(8.0, FIND.w - 30.0).centred().coloured(GOLD),
                    );
                    let body = Rect::new(FIND.x + 14.0, FIND.y + 22.0, FIND.w - 28.0, 26.0);
                    theme.fitted(gfx, &words, body, &theme.label(6.6, body.w).centred());
                })
            }
            None => self.draw_sign(gfx, theme, controls),
        }
    }

    fn draw_sign(&self, gfx: &mut Gfx, theme: &Theme, controls: &Controls) {
        let ((text, button, strength), y) = (&self.sign, 338.0);
        if *strength < 0.05 {
            return;
        }
        let text = &translated(text);
        let (style, key) = (
            theme.label(7.5, 280.0).coloured(CREAM),
            button.map(action).filter(|_| !controls.is_touch()),
        );
        let cap = key.map_or(0.0, |key| theme.key_width(gfx, controls, key) + 4.0);
        let width = cap + gfx.measure(text, &style);
        gfx.faded(strength.min(1.0), |gfx| {
            let left = FIND.center().x - width / 2.0;
            theme.plate(gfx, Art::PlateLarge, vec2(FIND.center().x, y), width + 36.0);
            gfx.note(Role::Card, Rect::new(left - 1.0, y - 8.0, width + 2.0, 16.0));
            key.inspect(|&key| theme.key_cap(gfx, controls, key, vec2(left + cap / 2.0 - 2.0, y)));
            gfx.text(text, vec2(left + cap, y), &style);
        });
    }
}
