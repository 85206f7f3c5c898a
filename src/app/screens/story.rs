//! A scene of the story: heroes on the left, everyone else on the right, and one line at a time.

use std::collections::BTreeMap;

use macroquad::prelude::{Rect, Vec2, WHITE, vec2};

use super::credits::CreditsScreen;
use super::{Request, Response, Screen, ScreenContext, Shared};
use crate::app::easing::{approach, ease_out, jolt, pulse, span};
use crate::app::gfx::{ArtError, Gfx, INK, Role, VIEW, mix, placed, rgb};
use crate::app::input::{Action, Controls};
use crate::app::puppet::{Costume, Poster};
use crate::app::renderer::EmptyArena;
use crate::app::sound::Sounds;
use crate::app::ui::palette::{AMBER, CREAM, GOLD};
use crate::app::ui::{Art, Theme, click, is_clicked};
use crate::base::TICKS_PER_SECOND;
use crate::campaign::{Destination, SceneLine, StoryScene};
use crate::content::{Content, Id, Speaker};
use crate::language::Message;
use crate::platform::status::ScreenStatus;

const BOX: Rect = Rect { x: 70.0, y: 284.0, w: 500.0, h: 66.0 };
const SKIP: Rect = Rect { x: 546.0, y: 8.0, w: 86.0, h: 24.0 };
const GROUND: f32 = 276.0;
const ROOM: Vec2 = vec2(290.0, 230.0);
const LARGEST: f32 = 2.7;
const LETTERS_A_SECOND: f32 = 70.0;

struct StorySpeaker {
    name: Message,
    poster: Poster,
    /// 1 on the left, facing right; -1 on the right.
    facing: f32,
    /// From 0 to 1: how far it has slid into view, and how brightly it is lit.
    presence: f32,
    light: f32,
}

pub struct StoryScreen {
    scene: StoryScene,
    /// Where the player was heading.
    destination: Destination,
    arena: EmptyArena,
    speakers: BTreeMap<Id<Speaker>, StorySpeaker>,
    lines: Vec<SceneLine>,
    line: usize,
    /// Seconds since the line began, and since the scene did.
    spoken: f32,
    age: f32,
}

impl StoryScreen {
    /// Queues its art. The scene must have lines.
    pub fn load(
        gfx: &mut Gfx,
        content: &Content,
        scene: StoryScene,
        destination: Destination,
    ) -> Result<Self, ArtError> {
        let (chapter, lines) = (&content.chapters[scene.chapter()], scene.lines(content));
        let mut speakers = BTreeMap::new();
        for id in lines.iter().filter_map(|line| line.speaker.as_ref()) {
            let Some(character) = content.character(id).filter(|_| !speakers.contains_key(id))
            else {
                continue;
            };
            let clip =
                chapter.after_clips.get(id).filter(|_| matches!(scene, StoryScene::After(_)));
            let pose = (&Costume::plain(character.puppet), clip.map_or("idle", String::as_str));
            let poster = Poster::fitted(gfx, content, pose, ROOM, LARGEST)?;
            let facing =
                if content.heroes.iter().any(|hero| hero.unit == id.cast()) { 1.0 } else { -1.0 };
            let name = Message::content(character.name);
            let speaker = StorySpeaker { name, poster, facing, presence: 0.0, light: 1.0 };
            speakers.insert(id.clone(), speaker);
        }
        // A stage's own scenery has no floor to stand on, so it borrows its boss's if it can.
        let stage = content.stages.get(&chapter.id);
        let fight = stage.and_then(|stage| stage.leads_to.as_deref()).unwrap_or(&chapter.id);
        let arena = content.fights.get(fight).map(|fight| &fight.arena);
        let scenery = match arena.or(stage.map(|stage| &stage.arena)) {
            Some(arena) => &content.arenas[arena].scenery,
            None => &content.battles[&chapter.id.cast()].scenery,
        };
        let arena = EmptyArena::load(gfx, content, scenery)?;
        Ok(Self { scene, destination, arena, speakers, lines, line: 0, spoken: 0.0, age: 0.0 })
    }

    fn speaker(&self) -> Option<&StorySpeaker> {
        self.speakers.get(self.lines[self.line].speaker.as_ref()?)
    }

    /// Returns whether it is still going.
    fn advance(&mut self, controls: &Controls, sounds: &mut Sounds, seconds: f32) -> bool {
        (self.age, self.spoken) = (self.age + seconds, self.spoken + seconds);
        if controls.pressed(Action::Back) || is_clicked(controls, SKIP) {
            sounds.play("menu-back");
            return false;
        }
        if controls.pressed(Action::Confirm) || click(controls).is_some() {
            sounds.play("menu-move");
            if self.spoken < self.length() {
                self.spoken = self.length();
            } else if self.line + 1 == self.lines.len() {
                return false;
            } else {
                (self.line, self.spoken) = (self.line + 1, 0.0);
            }
        }
        let so_far =
            || self.lines[..=self.line].iter().rev().filter_map(|line| line.speaker.as_ref());
        let on_stage =
            [1.0, -1.0].map(|side| so_far().find(|id| self.speakers[*id].facing == side));
        let speaking = self.lines[self.line].speaker.as_ref();
        for (id, speaker) in &mut self.speakers {
            speaker.presence =
                approach(speaker.presence, on_stage.contains(&Some(id)).into(), 11.0, seconds);
            speaker.light =
                approach(speaker.light, speaking.is_none_or(|who| who == id).into(), 12.0, seconds);
            speaker.poster.update(seconds);
        }
        true
    }

    fn words(&self) -> String {
        self.lines[self.line].words.local()
    }

    /// The seconds that the line takes to appear.
    fn length(&self) -> f32 {
        self.words().chars().count() as f32 / LETTERS_A_SECOND
    }

    fn draw_line(&self, gfx: &mut Gfx, theme: &Theme) {
        theme.frame(gfx, Art::Panel, BOX);
        if let Some(speaker) = self.speaker() {
            let at = vec2(320.0 - speaker.facing * 180.0, BOX.y + 4.0);
            theme.plate(gfx, Art::PlateLarge, at, 116.0);
            let style = theme.heading(8.5, 90.0).centred().outlined().gradient(WHITE, AMBER.base);
            gfx.text(&speaker.name.local().to_uppercase(), at, &style);
        }
        let room = BOX.w - 52.0;
        let style =
            theme.label(8.4, room).coloured(if self.speaker().is_some() { CREAM } else { GOLD });
        let words = self.words();
        let style = theme.shrunk(gfx, &words, vec2(room, 50.0), &style);
        let lines = gfx.wrap(&words, &style, room);
        let pitch = (44.0 / lines.len() as f32).min(15.0);
        let mut letters = (self.spoken * LETTERS_A_SECOND).ceil() as usize;
        for (row, line) in lines.iter().enumerate() {
            let y = BOX.center().y + 5.0 + pitch * (row as f32 - (lines.len() - 1) as f32 / 2.0);
            let shown = String::from_iter(line.chars().take(letters));
            gfx.text(&shown, vec2(BOX.x + 26.0, y), &style);
            letters = letters.saturating_sub(line.chars().count());
        }
    }
}

impl Screen for StoryScreen {
    fn update(&mut self, cx: &mut ScreenContext<'_>) -> Response {
        if self.advance(cx.controls, cx.sounds, cx.seconds) {
            return Ok(Request::Stay);
        }
        cx.shared.playthrough.note_shown(&self.scene);
        let content = cx.shared.playthrough.content();
        Ok(match self.scene.credits(content) {
            Some(chapter) => Request::replace(CreditsScreen::load(cx.gfx, content, chapter)?),
            None => Request::Go(self.destination.clone()),
        })
    }

    fn draw(&self, gfx: &mut Gfx, Shared { theme, .. }: &Shared, controls: &Controls) {
        self.arena.draw(gfx, self.age * TICKS_PER_SECOND as f32);
        for speaker in self.speakers.values().filter(|speaker| speaker.presence > 0.01) {
            let is_speaking = self.speaker().is_some_and(|current| std::ptr::eq(current, speaker));
            let ground =
                vec2(320.0 - speaker.facing * (150.0 + 340.0 * (1.0 - speaker.presence)), GROUND);
            let hop = vec2(0.0, if is_speaking { 5.0 * jolt(self.spoken, 0.2) } else { 0.0 });
            theme.shadow(gfx, ground, 110.0);
            let tint = mix(rgb(0xa8a0d0), WHITE, speaker.light);
            speaker.poster.draw_in(gfx, ground - hop, speaker.facing, tint);
        }
        self.draw_line(gfx, theme);
        gfx.offer(Role::Button { is_lit: true }, BOX, &[&tr!("touch-next-line")]);
        theme.shortcut(gfx, controls, (&tr!("story-skip"), Action::Back), SKIP);
        if self.spoken >= self.length() {
            let at = vec2(BOX.right() - 30.0, BOX.bottom() - 3.0 + 2.0 * pulse(self.age, 1.5));
            gfx.transformed(placed(at, 0.0, 0.8), |gfx| {
                if controls.is_touch() {
                    theme.icon(gfx, Art::Cursor, Vec2::ZERO)
                } else {
                    theme.key_cap(gfx, controls, Action::Confirm, Vec2::ZERO)
                }
            });
        }
        let dark = INK.with_alpha(1.0 - ease_out(span(self.age, 0.0, 0.5)));
        gfx.wash(VIEW, dark, dark);
    }

    fn status(&self, _: &Shared) -> ScreenStatus {
        let summary = match self.speaker() {
            Some(speaker) => tr!("story-line", speaker = &speaker.name, line = self.words()),
            None => self.words(),
        };
        ScreenStatus::plain("story", summary)
    }
}
