//! Teaches a guard, and says how each try went: in a drill, and on the first attacks of the first boss.
//!
//! Invariant: it only prompts. The fight neither slows nor waits for it.

use macroquad::prelude::{Rect, Vec2, WHITE, vec2};

use crate::action::{Danger, FightEvent, Happening, HazardKind, Scene};
use crate::app::easing::{jolt, overshoot, span};
use crate::app::gfx::{Gfx, INK, Role, placed};
use crate::app::input::{Action, Controls};
use crate::app::ui::palette::{CREAM, CYAN, GOLD};
use crate::app::ui::{Art, Theme};
use crate::base::Ticks;
use crate::combat::{Landed, Side};
use crate::content::{Defence, Threat};

/// It stops after this many Flash Guards, or after prompting this many blows.
const GRADUATION: u32 = 3;
const PATIENCE: u32 = 14;
/// The ring meets the key this many ticks before the blow, which is the middle of the window.
const CUE_LEAD: f32 = 5.0;
const RING_TICKS: f32 = 36.0;
const FEEDBACK_TICKS: Ticks = 100;
/// It stands for a key cap in a line, so that each language can put the cap where it belongs.
const KEY: &str = "\u{fffc}";
/// For the words on both sides of the cap together.
const ROOM: f32 = 400.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum LessonLine {
    Prompt,
    Success,
    Early,
    Late,
    /// A harmful body was touched.
    Pricked,
    /// The drill is done.
    Finish,
}

/// How far the player has come. It is kept from one attempt to the next.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lesson {
    /// What a drill asks for, and how often.
    drill: Option<(Defence, u32)>,
    drill_left: u32,
    flash_guards: u32,
    tries: u32,
    /// What is being said, and for how many ticks it has been.
    line: Option<(LessonLine, Ticks)>,
    /// The ticks until the blow that is being prompted.
    countdown: Option<Ticks>,
}

/// Where the key to press is shown, over a hero who covers this part of the view.
fn cue_place(hero: Rect) -> Vec2 {
    vec2(hero.center().x, hero.bottom() - 118.0)
}

impl Lesson {
    pub fn of_drill(drill: (Defence, u32)) -> Self {
        Self { drill: Some(drill), drill_left: drill.1, ..Self::default() }
    }

    pub fn resumed(self) -> Self {
        Self { line: None, countdown: None, ..self }
    }

    fn topic(&self) -> Defence {
        self.drill.map_or(Defence::FlashGuard, |(topic, _)| topic)
    }

    /// The ticks until the next blow that the lesson is about.
    fn next_blow(&self, scene: &Scene) -> Option<Ticks> {
        let hero = scene.hero.fighter.hurt_area;
        if self.topic() == Defence::Reflect {
            let loose = scene
                .hazards
                .iter()
                .filter(|hazard| hazard.side == Side::Foes && !hazard.spent)
                .map(|hazard| &hazard.danger);
            let all = loose.chain(scene.warnings.iter().map(|warning| &warning.danger));
            return all
                .filter(|danger| danger.threat == Threat::Reflectable)
                .filter_map(|danger: &Danger| danger.arrival(hero, &scene.terrain))
                .min();
        }
        let mut swings =
            scene.warnings.iter().filter(|warning| warning.danger.form == HazardKind::Swing);
        swings
            .find(|warning| warning.danger.threat == Threat::Blockable)
            .map(|warning| warning.left)
    }

    pub fn tick(&mut self, scene: &Scene, events: &[FightEvent]) {
        let is_learning = match self.drill {
            Some(_) => scene.drill_left > 0,
            None => self.flash_guards < GRADUATION && self.tries < PATIENCE,
        };
        let (is_on, topic) = (is_learning && scene.won.is_none(), self.topic());
        self.drill_left = scene.drill_left;
        self.countdown = self.next_blow(scene).filter(|_| is_on && topic != Defence::Block);
        let standing = match self.drill {
            Some(_) => Some(if is_learning { LessonLine::Prompt } else { LessonLine::Finish }),
            None => self.countdown.map(|_| LessonLine::Prompt),
        };
        let lasts = |&(line, age): &(LessonLine, Ticks)| match line {
            LessonLine::Prompt | LessonLine::Finish => standing == Some(line),
            _ => age < FEEDBACK_TICKS,
        };
        self.line = self
            .line
            .map(|(line, age)| (line, age + 1))
            .filter(lasts)
            .or(standing.map(|line| (line, 0)));
        for event in events.iter().filter(|_| is_on) {
            let line = match &event.what {
                Happening::FlashGuarded => LessonLine::Success,
                Happening::Blocked if topic == Defence::Block => LessonLine::Success,
                Happening::Blocked => LessonLine::Early,
                Happening::Hit(Landed { side: Side::Party, .. }, threat) => match threat {
                    Threat::Unblockable if self.drill.is_some() => LessonLine::Pricked,
                    Threat::Blockable => LessonLine::Late,
                    Threat::Reflectable if self.drill.is_some() => LessonLine::Late,
                    _ => continue,
                },
                _ => continue,
            };
            self.tries += 1;
            self.flash_guards += u32::from(line == LessonLine::Success);
            self.line = Some((line, 0));
        }
    }

    /// The words, with [`KEY`] in the place of the action's key.
    fn words(&self, line: LessonLine) -> (String, Action) {
        use {Action::*, Defence::*};
        match (line, self.topic()) {
            (LessonLine::Prompt, Block) => (tr!("lesson-block", key = KEY), Guard),
            (LessonLine::Prompt, FlashGuard) => (tr!("lesson-flash-guard", key = KEY), Guard),
            (LessonLine::Prompt, Reflect) => (tr!("lesson-reflect", key = KEY), Guard),
            (LessonLine::Success, Block) => (tr!("lesson-blocked", key = KEY), Guard),
            (LessonLine::Success, FlashGuard) => (tr!("lesson-flash-guarded", key = KEY), Attack),
            (LessonLine::Success, Reflect) => (tr!("lesson-reflected", key = KEY), Guard),
            (LessonLine::Early, _) => (tr!("lesson-early", key = KEY), Guard),
            (LessonLine::Late, Block) => (tr!("lesson-not-blocked", key = KEY), Guard),
            (LessonLine::Late, _) => (tr!("lesson-late", key = KEY), Guard),
            (LessonLine::Pricked, _) => (tr!("lesson-thorns", key = KEY), Jump),
            (LessonLine::Finish, _) => (tr!("lesson-finish", key = KEY), Attack),
        }
    }

    /// The parts of the view that it covers now.
    pub fn areas(&self, hero: Rect) -> impl Iterator<Item = Rect> {
        let cue = Rect::new(-20.0, -20.0, 40.0, 40.0).offset(cue_place(hero));
        let line = Rect::new(150.0, 60.0, 340.0, 48.0);
        self.line.map(|_| line).into_iter().chain(self.countdown.map(|_| cue))
    }

    /// `hero` is the part of the view that her body covers.
    pub fn draw(&self, gfx: &mut Gfx, theme: &Theme, controls: &Controls, hero: Rect, blend: f32) {
        if let Some(left) = self.countdown {
            let (at, left) = (cue_place(hero), left as f32 + 1.0 - blend - CUE_LEAD);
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
        let (words, action) = self.words(line);
        let (before, after) = words.split_once(KEY).unwrap_or((&words, ""));
        let (before, after) = (before.trim(), after.trim());
        let colour = match line {
            LessonLine::Prompt => CREAM,
            LessonLine::Success | LessonLine::Finish => CYAN.light,
            LessonLine::Early | LessonLine::Late | LessonLine::Pricked => GOLD,
        };
        let count = self.drill.map_or(0, |(_, count)| count);
        for pip in 0..count {
            let (art, x) = (
                if pip + self.drill_left < count { Art::Pip } else { Art::PipEmpty },
                pip as f32 - (count - 1) as f32 / 2.0,
            );
            theme.draw(gfx, art, placed(vec2(320.0 + 18.0 * x, 99.0), 0.0, 1.5), WHITE);
        }
        let mut style = theme.label(7.5, f32::INFINITY).coloured(colour);
        style.size *= (ROOM / (gfx.measure(before, &style) + gfx.measure(after, &style))).min(1.0);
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
                gfx.note(Role::Card, Rect::new(-320.0, -8.0, 640.0, 16.0));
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
    fn lines_for(early: i32) -> Vec<LessonLine> {
        let content = Content::flat();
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
        use LessonLine::*;
        assert_eq!(lines_for(0), [Prompt, Success, Prompt, Success, Prompt, Success]);
    }

    #[test]
    fn an_early_press_and_a_missing_one_are_told_apart() {
        assert_eq!(lines_for(10)[..2], [LessonLine::Prompt, LessonLine::Early]);
        assert_eq!(lines_for(-10)[..2], [LessonLine::Prompt, LessonLine::Late]);
    }
}
