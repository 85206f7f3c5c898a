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
use crate::language::translated;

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

/// Moves `value` on by `step` among `all`, wrapping round at the ends.
fn cycle<T: PartialEq + Clone>(value: &mut T, all: impl Iterator<Item = T>, step: i32) {
    *value = cycled(&Vec::from_iter(all), value, step);
}

impl PracticeMenu {
    pub fn new() -> Self {
        Self { form: Form::new(Rect::new(PANEL.x + 14.0, PANEL.y + 20.0, PANEL.w - 28.0, 22.0)) }
    }

    fn fields(options: &PracticeOptions, content: &Content) -> Vec<FormField<PracticeRow>> {
        let exercise = &options.exercise;
        let attack = exercise.attack.as_ref().map_or(tr!("practice-all-attacks"), |attack| {
            translated(&content.skills[&attack.skill].name)
        });
        let foe = content.boss_of(&content.fights[&exercise.fight]);
        let hero = &content.units[&content.heroes[&exercise.hero].unit];
        let phases = exercise.phases(content);
        let phase = tr!("practice-phase-of", phase = exercise.phase + 1, phases = phases);
        let mut fields = vec![
            FormField::new(PracticeRow::Start, tr!("practice-start"), Value::None),
            FormField::choice(PracticeRow::Foe, &tr!("practice-foe"), translated(&foe.name)),
            FormField::choice(PracticeRow::Phase, &tr!("practice-phase"), phase),
            FormField::choice(PracticeRow::Attack, &tr!("practice-attack"), attack),
            FormField::choice(PracticeRow::Hero, &tr!("practice-hero"), translated(&hero.name)),
            FormField::choice(
                PracticeRow::Difficulty,
                &tr!("practice-difficulty"),
                exercise.difficulty.label().local(),
            ),
            FormField::switch(
                PracticeRow::Hitboxes,
                &tr!("practice-hitboxes"),
                options.shows_hitboxes,
            ),
            FormField::switch(
                PracticeRow::FrameAdvance,
                &tr!("practice-frame-advance"),
                options.is_stepping,
            ),
            FormField::new(PracticeRow::ShowMe, tr!("practice-show-me"), Value::None),
            FormField::new(PracticeRow::Leave, tr!("practice-leave"), Value::None),
        ];
        if &*exercise.fight == DUMMY {
            use PracticeRow::{Attack, Difficulty, Phase, ShowMe};
            fields.retain(|field| !matches!(field.key, Phase | Attack | Difficulty | ShowMe));
        }
        fields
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
                let fights = Exercise::fights(content).into_iter().map(|fight| fight.id.clone());
                cycle(&mut exercise.fight, fights, step);
                exercise.phase = 0;
            }
            PracticeRow::Phase => {
                let phases = 0..exercise.phases(content);
                cycle(&mut exercise.phase, phases, step);
            }
            PracticeRow::Attack => {
                let attacks = exercise.attacks(content).into_iter().map(Some);
                cycle(&mut exercise.attack, [None].into_iter().chain(attacks), step);
            }
            PracticeRow::Hero => {
                cycle(&mut exercise.hero, content.heroes.iter().map(|hero| hero.id.clone()), step);
            }
            PracticeRow::Difficulty => cycle(&mut exercise.difficulty, Difficulty::iter(), step),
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
        theme.dialog(gfx, &tr!("practice-heading"), PANEL);
        self.form.draw(&Self::fields(options, content), gfx, theme);
        let hints: [(&[Action], &str); _] = [
            (&[Action::Up, Action::Down], &tr!("practice-select")),
            (&[Action::Left, Action::Right], &tr!("practice-change")),
            (&[Action::Back], &tr!("practice-start")),
        ];
        theme.hints(gfx, controls, &hints, vec2(320.0, PANEL.bottom() - 16.0));
    }

    pub fn summary(&self, options: &PracticeOptions, content: &Content) -> String {
        self.form.summary(&Self::fields(options, content))
    }
}
