//! Teaches Flash Guard on the first attacks, and says how each try went.
//!
//! Invariant: it only prompts. The fight neither slows nor waits for it.

use macroquad::prelude::{Rect, Vec2, WHITE, vec2};

use crate::action::{Event, Form, Happening, Landed, Scene, Side};
use crate::app::gfx::{Gfx, INK, placed};
use crate::app::input::{Action, Controls};
use crate::app::ui::motion::{jolt, overshoot, span};
use crate::app::ui::palette::{CREAM, CYAN, GOLD};
use crate::app::ui::{Art, Theme};
use crate::base::Ticks;
use crate::content::Threat;

/// It stops after this many Flash Guards, or after prompting this many blows.
const GRADUATION: u32 = 3;
const PATIENCE: u32 = 14;
/// The ring meets the key this many ticks before the blow, which is the middle of the window.
const CUE_LEAD: f32 = 5.0;
const RING_TICKS: f32 = 36.0;
const FEEDBACK_TICKS: Ticks = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Line {
    Prompt,
    Success,
    Early,
    Late,
}

/// How far the player has come. It is kept from one attempt to the next.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lesson {
    flash_guards: u32,
    tries: u32,
    /// What is being said, and for how many ticks it has been.
    line: Option<(Line, Ticks)>,
    /// The ticks until the blow that is being prompted.
    countdown: Option<Ticks>,
}

impl Lesson {
    pub fn resumed(self) -> Self {
        Self { line: None, countdown: None, ..self }
    }

    pub fn tick(&mut self, scene: &Scene, events: &[Event]) {
        let is_on = self.flash_guards < GRADUATION && self.tries < PATIENCE && scene.won.is_none();
        let mut swings = scene.warnings.iter().filter(|it| it.danger.form == Form::Swing);
        self.countdown =
            swings.find(|it| is_on && it.danger.threat == Threat::Blockable).map(|it| it.left);
        self.line =
            self.line.map(|(line, age)| (line, age + 1)).filter(|&(line, age)| match line {
                Line::Prompt => self.countdown.is_some(),
                _ => age < FEEDBACK_TICKS,
            });
        if self.line.is_none() && self.countdown.is_some() {
            self.line = Some((Line::Prompt, 0));
        }
        for event in events.iter().filter(|_| is_on) {
            let line = match &event.what {
                Happening::FlashGuarded => Line::Success,
                Happening::Blocked => Line::Early,
                Happening::Hit(Landed { side: Side::Party, threat: Threat::Blockable, .. }) => {
                    Line::Late
                }
                _ => continue,
            };
            self.tries += 1;
            self.flash_guards += u32::from(line == Line::Success);
            self.line = Some((line, 0));
        }
    }

    /// `hero` is the part of the view that her body covers.
    pub fn draw(&self, gfx: &mut Gfx, theme: &Theme, controls: &Controls, hero: Rect, blend: f32) {
        if let Some(left) = self.countdown {
            let (at, left) =
                (vec2(hero.center().x, hero.bottom() - 84.0), left as f32 + 1.0 - blend - CUE_LEAD);
            let is_now = left <= 0.0;
            gfx.faded(span(-left, -RING_TICKS, 8.0), |gfx| {
                let radius = 15.0 + left.max(0.0) * 0.9;
                gfx.ring(at, radius, 4.4, INK.with_alpha(0.7));
                gfx.ring(at, radius, 2.4, if is_now { WHITE } else { CYAN.base });
            });
            gfx.disc(at, 15.0, INK.with_alpha(0.85));
            let swell = placed(at, 0.0, 1.2 + 0.35 * jolt(-left, 12.0));
            gfx.transformed(swell, |gfx| theme.key_cap(gfx, controls, Action::Guard, Vec2::ZERO));
        }
        let Some((line, age)) = self.line else { return };
        let (before, action, after, colour) = match line {
            Line::Prompt => ("Press", Action::Guard, "as the ring closes to Flash Guard", CREAM),
            Line::Success => {
                ("Flash Guard! Now", Action::Attack, "hits five times as hard", CYAN.light)
            }
            Line::Early => ("That was a Block. Press", Action::Guard, "a little later", GOLD),
            Line::Late => ("Hit! Press", Action::Guard, "just before the blow lands", GOLD),
        };
        let style = theme.label(7.5, 190.0).coloured(colour);
        let widths = [
            gfx.measure(before, &style),
            theme.key_width(gfx, controls, action) + 8.0,
            gfx.measure(after, &style),
        ];
        let whole: f32 = widths.iter().sum();
        gfx.transformed(
            placed(vec2(320.0, 76.0), 0.0, overshoot(span(age as f32 + blend, -2.0, 10.0))),
            |gfx| {
                theme.plate(gfx, Art::PlateLarge, Vec2::ZERO, whole + 44.0);
                gfx.text(before, vec2(-whole / 2.0, 0.0), &style);
                theme.key_cap(
                    gfx,
                    controls,
                    action,
                    vec2(widths[0] + widths[1] / 2.0 - whole / 2.0, 0.0),
                );
                gfx.text(after, vec2(whole / 2.0 - widths[2], 0.0), &style);
            },
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::action::{Button, Fight, Input, Setup};
    use crate::content::Content;

    /// What the lesson says to a player who presses guard `early` ticks before the ring closes.
    fn lines_for(early: i32) -> Vec<Line> {
        let content = Content::shipped();
        let mut fight = Fight::new(&content, Setup::new(&content, "tannur", 1).unwrap()).unwrap();
        let (mut lesson, mut lines) = (Lesson::default(), Vec::new());
        for _ in 0..900 {
            let presses =
                lesson.countdown.is_some_and(|left| left as i32 == CUE_LEAD as i32 + early);
            fight.step(Input::from_iter(presses.then_some(Button::Guard)));
            lesson.tick(&fight.scene(), fight.events());
            lines.extend(lesson.line.filter(|(_, age)| *age == 0).map(|(line, _)| line));
        }
        lines
    }

    #[test]
    fn pressing_as_the_ring_closes_flash_guards_and_three_end_the_lesson() {
        use Line::*;
        assert_eq!(lines_for(0), [Prompt, Success, Prompt, Success, Prompt, Success]);
    }

    #[test]
    fn an_early_press_and_a_missing_one_are_told_apart() {
        assert_eq!(lines_for(10)[..2], [Line::Prompt, Line::Early]);
        assert_eq!(lines_for(-10)[..2], [Line::Prompt, Line::Late]);
    }
}
