//! Choosing a skirmish: its size, its difficulty and its seed, with a look at what they make.

use std::sync::Arc;

use macroquad::prelude::{Rect, Vec2, WHITE, vec2};
use strum::IntoEnumIterator;

use super::{Request, Response, Screen, ScreenContext, Shared};
use crate::app::gfx::{Gfx, INK, Role, TextStyle, mix, rgb};
use crate::app::input::{Action, Controls};
use crate::app::sound::Music;
use crate::app::ui::palette::{AMBER, BLUE, CREAM, DIM, GOLD, GREEN, RED, TROUGH};
use crate::app::ui::{Art, Form, FormField, Theme, Value, cycled, is_clicked};
use crate::base::Tile;
use crate::campaign::{Destination, Mission};
use crate::content::{
    Content, Difficulty, Objective, Scenario, SetupError, Skirmish, SkirmishSize, TroopRole,
};
use crate::language::Message;
use crate::platform::status::ScreenStatus;
use crate::replay::Category;

const CHOICES: Rect = Rect { x: 24.0, y: 46.0, w: 270.0, h: 290.0 };
const PREVIEW: Rect = Rect { x: 302.0, w: 314.0, ..CHOICES };
const FIRST_ROW: Rect = Rect { x: 38.0, y: 104.0, w: 242.0, h: 24.0 };
/// A seed that is chosen here has at most six digits.
const SEEDS: u64 = 1_000_000;
/// The ten digits, and then the key that takes one back.
const KEYS: u8 = 11;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Play,
    Size,
    Difficulty,
    Another,
    Type,
    Back,
}

pub struct SkirmishScreen {
    content: Arc<Content>,
    skirmish: Skirmish,
    scenario: Result<Arc<Scenario>, SetupError>,
    /// The best at this size and difficulty, in words.
    record: Message,
    form: Form,
    /// The key that has the focus, while the arrows are on the keys.
    key: Option<u8>,
    /// Whether the next digit goes on the end of the seed, and does not begin another.
    is_typing: bool,
}

fn key_area(key: u8) -> Rect {
    Rect::new(
        45.0 + 38.0 * f32::from(key % 6),
        262.0 + 30.0 * f32::from(key / 6),
        if key == KEYS - 1 { 74.0 } else { 36.0 },
        28.0,
    )
}

impl SkirmishScreen {
    /// It opens on the one that `was` played, or else on a new one.
    pub fn new(shared: &mut Shared, was: Option<Skirmish>) -> Self {
        let seed = shared.seed.unwrap_or(shared.playthrough.now() % SEEDS);
        let (skirmish, content) =
            (was.unwrap_or(Skirmish { seed, ..Skirmish::default() }), shared.content());
        let scenario = content.battle(&skirmish.battle_id());
        let form = Form::new(FIRST_ROW);
        let mut screen = Self {
            content,
            skirmish,
            scenario,
            record: msg!("skirmish-no-record"),
            form,
            key: None,
            is_typing: false,
        };
        screen.look_up_the_record(shared);
        screen
    }

    fn look_up_the_record(&mut self, shared: &mut Shared) {
        let category =
            Category::of_skirmish(self.skirmish, shared.settings.assists().less_damage > 0);
        let best =
            shared.playthrough.library().record_for(&category, None).map(|entry| &entry.label);
        let told = best.and_then(|label| {
            let (rank, code) = label.outcome.rank.zip(label.skirmish())?;
            let (rank, code) = (rank.to_string(), code.to_string());
            Some(msg!("skirmish-record", rank = rank, count = label.outcome.total, code = code))
        });
        self.record = told.unwrap_or(msg!("skirmish-no-record"));
    }

    fn fields(&self) -> [FormField<Row>; 6] {
        [
            FormField::new(Row::Play, tr!("skirmish-play"), Value::None),
            FormField::choice(Row::Size, &tr!("skirmish-size"), self.skirmish.size.label().local()),
            FormField::choice(
                Row::Difficulty,
                &tr!("skirmish-difficulty"),
                self.skirmish.difficulty.label().local(),
            ),
            FormField::new(Row::Another, tr!("skirmish-another"), Value::None),
            FormField::new(Row::Type, tr!("skirmish-type"), Value::None),
            FormField::new(Row::Back, tr!("back"), Value::None),
        ]
    }

    /// The key that was pressed, by any device.
    fn typed(&mut self, controls: &Controls) -> Option<u8> {
        let steps = [
            (Action::Right, 1),
            (Action::Left, KEYS - 1),
            (Action::Down, 6),
            (Action::Up, KEYS - 6),
        ];
        for (_, step) in steps.into_iter().filter(|&(action, _)| controls.repeated(action)) {
            self.key = self.key.map(|key| (key + step) % KEYS);
        }
        let clicked = (0..KEYS).find(|&key| is_clicked(controls, key_area(key)));
        controls
            .typed_digit()
            .or(clicked)
            .or(self.key.filter(|_| controls.pressed(Action::Confirm)))
    }

    fn draw_map(&self, gfx: &mut Gfx, scenario: &Scenario) {
        let step = 138.0 / scenario.map.tiles.len() as f32;
        let half = vec2(step, step / 2.0);
        let top = vec2(PREVIEW.center().x, PREVIEW.y + 78.0);
        let diamond = |at: Vec2, size: f32| {
            [Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X].map(|corner| at + corner * half * size)
        };
        let mut cells = Vec::from_iter(scenario.map.cells());
        cells.sort_by_key(|(tile, ..)| tile.0 + tile.1);
        for (tile @ Tile(x, y), height, id) in cells {
            let foot = top + vec2(f32::from(x - y), f32::from(x + y)) * half;
            let (at, terrain) =
                (foot - vec2(0.0, 0.3 * step * f32::from(height)), self.content.terrains.get(id));
            let colour = match terrain.map(|own| (own.cost, &own.underfoot)) {
                Some((None, _)) => TROUGH,
                Some((_, Some(_))) => rgb(0x58b8b0),
                _ => mix(rgb(0x9a80b8), CREAM, (f32::from(height) / 6.0).min(1.0)),
            };
            let ([_, right, _, left], [_, east, south, west]) =
                (diamond(at, 1.0), diamond(foot + vec2(0.0, 4.0), 1.0));
            gfx.polygon(&[left, right, east, south, west], mix(colour, INK, 0.6));
            gfx.polygon(&diamond(at, 0.94), colour);
            let troop = scenario.troops.iter().find(|troop| troop.at == tile && troop.arrives == 0);
            let is_start = scenario.starts.iter().any(|start| start.0 == tile);
            match troop.map(|troop| troop.part) {
                Some(TroopRole::Ward) => {
                    gfx.wash(Rect::new(at.x - 3.5, at.y - 3.5, 7.0, 7.0), GREEN.base, GREEN.shade)
                }
                Some(_) => gfx.polygon(&diamond(at, 0.62), RED.base),
                None if is_start => gfx.disc(at, 0.3 * step, BLUE.shade),
                None if matches!(&scenario.objective, Objective::Reach(flags) if flags.contains(&tile)) => {
                    gfx.polygon(
                        &[at + vec2(-2.0, 2.0), at + vec2(-2.0, -10.0), at + vec2(7.0, -6.0)],
                        AMBER.shade,
                    )
                }
                None => {}
            }
        }
    }
}

impl Screen for SkirmishScreen {
    fn update(&mut self, cx: &mut ScreenContext<'_>) -> Response {
        let (before, typed, fields) = (self.skirmish, self.typed(cx.controls), self.fields());
        let (Skirmish { size, difficulty, seed }, controls) = (&mut self.skirmish, &*cx.controls);
        if let Some(key) = typed {
            let so_far = if self.is_typing && *seed < SEEDS / 10 { *seed } else { 0 };
            *seed = if key == KEYS - 1 { *seed / 10 } else { so_far * 10 + u64::from(key) };
            self.is_typing = true;
            cx.sounds.play("menu-move");
        } else if controls.pressed(Action::Back) {
            cx.sounds.play("menu-back");
            if self.key.take().is_none() {
                return Ok(Request::Go(Destination::Title));
            }
        } else if self.key.is_none() || controls.pointer().clicked {
            let worked = self.form.update(&fields, controls, cx.sounds);
            (self.key, self.is_typing) = (None, self.is_typing && worked.is_none());
            match worked {
                Some((Row::Play, _)) => {
                    return Ok(Request::Go(Destination::enter(Mission::Skirmish(before))));
                }
                Some((Row::Size, step)) => {
                    *size = cycled(&Vec::from_iter(SkirmishSize::iter()), size, step)
                }
                Some((Row::Difficulty, step)) => {
                    *difficulty = cycled(&Vec::from_iter(Difficulty::iter()), difficulty, step)
                }
                Some((Row::Another, _)) => {
                    *seed = seed.wrapping_add(1 + cx.shared.playthrough.now() % (SEEDS - 1)) % SEEDS
                }
                Some((Row::Type, _)) => self.key = Some(1),
                Some((Row::Back, _)) => return Ok(Request::Go(Destination::Title)),
                None => {}
            }
        }
        if self.skirmish != before {
            self.scenario = self.content.battle(&self.skirmish.battle_id());
            self.look_up_the_record(cx.shared);
        }
        Ok(Request::Stay)
    }

    fn draw(&self, gfx: &mut Gfx, Shared { theme, .. }: &Shared, _: &Controls) {
        theme.backdrop(gfx, rgb(0x8078c0));
        let large = TextStyle::heavy(17.0).outlined().tracked(8.0).gradient(WHITE, AMBER.base);
        gfx.text(&tr!("skirmish-heading"), vec2(CHOICES.x + 8.0, 26.0), &large.fit(560.0));
        [CHOICES, PREVIEW].into_iter().for_each(|panel| theme.frame(gfx, Art::Panel, panel));
        let middle = CHOICES.center().x;
        gfx.text(&self.skirmish.to_string(), vec2(middle, 70.0), &large.centred().fit(240.0));
        let note = theme.label(5.8, 244.0).centred().coloured(DIM);
        gfx.text(&tr!("skirmish-share"), vec2(middle, 91.0), &note);
        gfx.faded(if self.key.is_some() { 0.5 } else { 1.0 }, |gfx| {
            self.form.draw(&self.fields(), gfx, theme)
        });
        for key in 0..KEYS {
            let label = if key == KEYS - 1 { tr!("skirmish-erase") } else { key.to_string() };
            draw_key(gfx, theme, &label, key_area(key), self.key == Some(key));
        }
        let line = |gfx: &mut Gfx, words: &str, y, style: TextStyle| {
            _ = gfx.text(words, vec2(PREVIEW.center().x, y), &style.centred())
        };
        match &self.scenario {
            Ok(scenario) => {
                line(
                    gfx,
                    &scenario.aim(&self.content).local(),
                    66.0,
                    theme.heading(9.0, 280.0).coloured(GOLD),
                );
                self.draw_map(gfx, scenario);
                let party = Message::list(
                    scenario
                        .party
                        .iter()
                        .map(|member| Message::content(&self.content.unit_of(member).name)),
                );
                let foes =
                    scenario.troops.iter().filter(|troop| troop.part != TroopRole::Ward).count();
                line(
                    gfx,
                    &tr!("skirmish-sides", names = party, count = foes),
                    292.0,
                    theme.label(7.0, 286.0).coloured(CREAM),
                );
                line(gfx, &self.record.local(), 314.0, theme.label(6.4, 286.0).coloured(DIM));
            }
            Err(why) => {
                let area = Rect::new(
                    PREVIEW.x + 16.0,
                    PREVIEW.y + 16.0,
                    PREVIEW.w - 32.0,
                    PREVIEW.h - 32.0,
                );
                theme.fitted(
                    gfx,
                    &tr!("skirmish-unmade", problem = why.to_string()),
                    area,
                    &theme.label(7.0, area.w).centred().coloured(RED.light),
                );
            }
        }
    }

    fn status(&self, _: &Shared) -> ScreenStatus {
        let focus = match self.key {
            Some(key) if key == KEYS - 1 => tr!("sentence", words = msg!("skirmish-erase")),
            Some(key) => tr!("skirmish-key", digit = key),
            None => self.form.summary(&self.fields()),
        };
        let name = msg!("battle-skirmish-name", code = self.skirmish.to_string());
        let all = [tr!("sentence", words = name), focus, tr!("sentence", words = &self.record)];
        ScreenStatus::plain("skirmish", Message::sentences(all).local())
    }

    fn music(&self) -> Music {
        Music::Title
    }
}

fn draw_key(gfx: &mut Gfx, theme: &Theme, label: &str, area: Rect, is_focused: bool) {
    let (top, bottom) = if is_focused { (RED.base, RED.shade) } else { (rgb(0x4a3a94), TROUGH) };
    gfx.note(Role::Button { is_lit: is_focused }, area);
    gfx.wash(area, top, bottom);
    gfx.text(label, area.center(), &theme.heading(8.5, area.w - 8.0).centred().outlined());
}
