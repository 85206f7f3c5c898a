//! The credits: each hero and bond is shown in turn while the text scrolls.

use macroquad::prelude::{Rect, Vec2, WHITE, vec2};

use super::{Request, Response, Screen, ScreenContext, Shared};
use crate::app::easing::{ease_out, overshoot, span};
use crate::app::gfx::{ArtError, Gfx, INK, Role, TextStyle, VIEW, placed, rgb};
use crate::app::input::{Action, Controls};
use crate::app::puppet::{Costume, Poster};
use crate::app::sound::Music;
use crate::app::ui::palette::{AMBER, CREAM, GOLD};
use crate::app::ui::{Art, is_clicked, rays};
use crate::campaign::Destination;
use crate::content::{Chapter, Content};
use crate::language::translated;
use crate::platform::status::ScreenStatus;

const SKIP: Rect = Rect { x: 546.0, y: 8.0, w: 86.0, h: 24.0 };
const GROUND: Vec2 = vec2(150.0, 326.0);
const ROOM: Vec2 = vec2(270.0, 220.0);
/// Seconds.
const BOW: f32 = 2.8;
const LAST_WORD: f32 = 4.0;
/// From one heading to the next.
const PITCH: f32 = 84.0;

pub struct CreditsScreen {
    /// Each with its name and title.
    cast: Vec<(Poster, String, String)>,
    credits: Vec<(String, String)>,
    age: f32,
}

impl CreditsScreen {
    /// Queues its art.
    pub fn load(gfx: &mut Gfx, content: &Content, chapter: &Chapter) -> Result<Self, ArtError> {
        let bonds = content
            .bonds
            .iter()
            .map(|bond| (Costume::plain(&bond.puppet), "idle", &bond.name, &bond.title));
        let fight = content.fights.get(&chapter.id).into_iter();
        let heroes = fight.flat_map(|fight| fight.party.iter().rev()).map(|member| {
            let unit = content.unit_of(member);
            (Costume::of(unit, &member.loadout, content), "victory", &unit.name, &unit.title)
        });
        let mut cast = Vec::new();
        for (costume, clip, name, title) in bonds.chain(heroes) {
            let poster = Poster::fitted(gfx, content, (&costume, clip), ROOM, 2.8)?;
            cast.push((poster, name.clone(), title.clone()));
        }
        Ok(Self { cast, credits: chapter.credits.clone(), age: 0.0 })
    }

    fn roll_seconds(&self) -> f32 {
        BOW * self.cast.len().max(self.credits.len()) as f32
    }
}

impl Screen for CreditsScreen {
    fn update(
        &mut self,
        ScreenContext { controls, seconds, .. }: &mut ScreenContext<'_>,
    ) -> Response {
        self.age += *seconds;
        self.cast.iter_mut().for_each(|(poster, ..)| poster.update(*seconds));
        let is_over = controls.pressed(Action::Back)
            || is_clicked(controls, SKIP)
            || self.age >= self.roll_seconds() + LAST_WORD;
        Ok(if is_over { Request::Go(Destination::Map(None)) } else { Request::Stay })
    }

    fn draw(&self, gfx: &mut Gfx, Shared { theme, .. }: &Shared, controls: &Controls) {
        theme.backdrop(gfx, rgb(0xd0c8f4));
        theme.confetti(gfx, VIEW, 24, self.age + 3.0);
        let turn = self.age % BOW;
        if let Some((poster, name, title)) = self.cast.get((self.age / BOW) as usize) {
            let shown = ease_out(span(turn, 0.0, 0.45)) - span(turn, BOW - 0.3, 0.3).powi(2);
            gfx.moved(vec2(-320.0 * (1.0 - shown), 0.0), |gfx| {
                rays(gfx, GROUND - vec2(0.0, 90.0), 180.0, self.age, CREAM.with_alpha(0.45));
                theme.shadow(gfx, GROUND, 120.0);
                poster.draw(gfx, GROUND);
                let style =
                    theme.heading(13.0, ROOM.x).centred().outlined().gradient(WHITE, AMBER.base);
                gfx.text(&translated(name).to_uppercase(), vec2(GROUND.x, 56.0), &style);
                let style = theme.label(8.0, ROOM.x).centred().outlined().coloured(CREAM);
                gfx.text(&translated(title), vec2(GROUND.x, 75.0), &style);
            });
        }
        // The whole roll, in view or not.
        gfx.note(Role::Card, Rect::new(400.0, -10_000.0, 140.0, 20_000.0));
        let rolled = self.age / self.roll_seconds() * (VIEW.h + PITCH * self.credits.len() as f32);
        for (row, (heading, text)) in self.credits.iter().enumerate() {
            let at = vec2(470.0, VIEW.h + 10.0 + PITCH * row as f32 - rolled);
            gfx.faded(span(at.y, 20.0, 40.0), |gfx| {
                let style = theme.heading(9.0, 270.0).centred().outlined().coloured(GOLD);
                gfx.text(&translated(heading).to_uppercase(), at, &style);
                let (text, style) =
                    (translated(text), theme.label(8.0, 270.0).centred().outlined());
                let style = theme.shrunk(gfx, &text, vec2(270.0, PITCH - 22.0), &style);
                theme.paragraph(gfx, &text, at + vec2(0.0, 18.0), &style);
            });
        }
        let ended = self.age - self.roll_seconds();
        gfx.transformed(placed(vec2(320.0, 150.0), 0.0, overshoot(span(ended, 0.0, 0.5))), |gfx| {
            theme.draw(gfx, Art::Logo, placed(Vec2::ZERO, 0.0, 0.84), WHITE);
            let style = TextStyle::heavy(20.0).fit(500.0).centred().outlined().tracked(20.0);
            gfx.text(&tr!("credits-end"), vec2(0.0, 112.0), &style.gradient(WHITE, AMBER.base));
        });
        theme.shortcut(gfx, controls, (&tr!("story-skip"), Action::Back), SKIP);
        let dark =
            INK.with_alpha(1.0 - span(self.age, 0.0, 0.6) + span(ended, LAST_WORD - 0.6, 0.6));
        gfx.wash(VIEW, dark, dark);
    }

    fn status(&self, _: &Shared) -> ScreenStatus {
        ScreenStatus::plain("credits", tr!("credits-summary"))
    }

    fn music(&self) -> Music {
        Music::Title
    }
}
