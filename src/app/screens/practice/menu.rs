//! The practice room's menu: what to face, as whom, and with which aids.

use macroquad::prelude::{Rect, vec2};
use strum::IntoEnumIterator;

use super::PracticeOptions;
use crate::app::gfx::Gfx;
use crate::app::input::{Action, Controls};
use crate::app::sound::Sounds;
use crate::app::ui::{Form, FormField, Theme, Value, cycled};
use crate::campaign::Exercise;
use crate::content::{Content, DUMMY, Difficulty};

const PANEL: Rect = Rect { x: 160.0, y: 44.0, w: 320.0, h: 272.0 };

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum PracticeRow {
    Start,
    Foe,
    Phase,
    Attack,
    Hero,
    Difficulty,
    Hitboxes,
    FrameAdvance,
    ShowMe,
    Leave,
}

pub(super) struct PracticeMenu {
    form: Form,
}

impl PracticeMenu {
    pub fn new() -> Self {
        Self { form: Form::new(Rect::new(PANEL.x + 14.0, PANEL.y + 20.0, PANEL.w - 28.0, 22.0)) }
    }

    fn fields(options: &PracticeOptions, content: &Content) -> Vec<FormField<PracticeRow>> {
        let exercise = &options.exercise;
        let attack = exercise
            .attack
            .as_ref()
            .map_or("All, as it chooses", |attack| &content.skills[&attack.skill].name);
        let all = [
            (PracticeRow::Start, "Practise", Value::None),
            (
                PracticeRow::Foe,
                "Foe",
                Value::Choice(content.boss_of(&content.fights[&exercise.fight]).name.clone()),
            ),
            (
                PracticeRow::Phase,
                "Phase",
                Value::Choice(format!("{} of {}", exercise.phase + 1, exercise.phases(content))),
            ),
            (PracticeRow::Attack, "Attack", Value::Choice(attack.to_owned())),
            (
                PracticeRow::Hero,
                "Hero",
                Value::Choice(content.units[&content.heroes[&exercise.hero].unit].name.clone()),
            ),
            (PracticeRow::Difficulty, "Difficulty", Value::Choice(exercise.difficulty.to_string())),
            (PracticeRow::Hitboxes, "Hitboxes", Value::switch(options.shows_hitboxes)),
            (PracticeRow::FrameAdvance, "Frame advance", Value::switch(options.is_stepping)),
            (PracticeRow::ShowMe, "Show me", Value::None),
            (PracticeRow::Leave, "Leave", Value::None),
        ];
        let is_moot = |row| {
            &*exercise.fight == DUMMY
                && matches!(
                    row,
                    PracticeRow::Phase
                        | PracticeRow::Attack
                        | PracticeRow::Difficulty
                        | PracticeRow::ShowMe
                )
        };
        all.into_iter()
            .filter(|(row, ..)| !is_moot(*row))
            .map(|(row, label, value)| FormField::new(row, label, value))
            .collect()
    }

    /// Returns the button that closes it, once one is chosen.
    pub fn update(
        &mut self,
        options: &mut PracticeOptions,
        content: &Content,
        controls: &Controls,
        sounds: &mut Sounds,
    ) -> Option<PracticeRow> {
        if controls.pressed(Action::Pause) || controls.pressed(Action::Back) {
            return Some(PracticeRow::Start);
        }
        let (row, step) = self.form.update(&Self::fields(options, content), controls, sounds)?;
        let exercise = &mut options.exercise;
        match row {
            PracticeRow::Start | PracticeRow::ShowMe | PracticeRow::Leave => return Some(row),
            PracticeRow::Foe => {
                let fights = Vec::from_iter(
                    Exercise::fights(content).into_iter().map(|fight| fight.id.clone()),
                );
                (exercise.fight, exercise.phase) = (cycled(&fights, &exercise.fight, step), 0);
            }
            PracticeRow::Phase => {
                exercise.phase =
                    cycled(&Vec::from_iter(0..exercise.phases(content)), &exercise.phase, step)
            }
            PracticeRow::Attack => {
                let attacks = Vec::from_iter(
                    [None].into_iter().chain(exercise.attacks(content).into_iter().map(Some)),
                );
                exercise.attack = cycled(&attacks, &exercise.attack, step);
            }
            PracticeRow::Hero => {
                exercise.hero = cycled(
                    &Vec::from_iter(content.heroes.iter().map(|hero| hero.id.clone())),
                    &exercise.hero,
                    step,
                )
            }
            PracticeRow::Difficulty => {
                exercise.difficulty =
                    cycled(&Vec::from_iter(Difficulty::iter()), &exercise.difficulty, step)
            }
            PracticeRow::Hitboxes => options.shows_hitboxes ^= true,
            PracticeRow::FrameAdvance => options.is_stepping ^= true,
        }
        exercise.mend(content);
        None
    }

    pub fn draw(
        &self,
        options: &PracticeOptions,
        content: &Content,
        gfx: &mut Gfx,
        theme: &Theme,
        controls: &Controls,
    ) {
        theme.dialog(gfx, "PRACTICE ROOM", PANEL);
        self.form.draw(&Self::fields(options, content), gfx, theme);
        let hints: [(&[Action], &str); _] = [
            (&[Action::Up, Action::Down], "Select"),
            (&[Action::Left, Action::Right], "Change"),
            (&[Action::Back], "Practise"),
        ];
        theme.hints(gfx, controls, &hints, vec2(320.0, PANEL.bottom() - 16.0));
    }

    pub fn summary(&self, options: &PracticeOptions, content: &Content) -> String {
        self.form.summary(&Self::fields(options, content))
    }
}
