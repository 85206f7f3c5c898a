//! What is drawn over the fight: gauges, the clock, the combo and messages.

pub mod banner;
mod bench;
mod combo;
pub mod inputs;
mod lesson;
mod messages;
mod meter;
mod plates;
mod stage;
mod ticker;
pub mod touch;

use macroquad::prelude::{Color, Rect, Vec2, WHITE, vec2};

use crate::action::{FightEvent, FighterView, Happening, MoveRole, Scene};
use crate::app::easing::{approach, share};
use crate::app::gfx::{Gfx, TextStyle};
use crate::app::input::Controls;
use crate::app::renderer::{FightArt, Renderer, draw_player_badge};
use crate::app::ui::palette::{DIM, GOLD};
use crate::app::ui::{Art, StatusBadge, Theme, clock};
use crate::base::TICKS_PER_SECOND;
use crate::content::Goals;
use crate::language::Message;
use combo::ComboCounter;
pub use lesson::Lesson;
pub use meter::Meter;
use plates::{BossBar, HeroPlate};
use stage::StageHud;
use ticker::Ticker;

/// How far the HUD slides to leave the view.
const SLIDE: f32 = 180.0;
/// The hero's and the boss's.
const PLATES: [Rect; 2] = [Rect::new(4.0, 4.0, 200.0, 62.0), Rect::new(192.0, 314.0, 362.0, 44.0)];
/// The second player's plate.
const PARTNER: Rect = Rect::new(426.0, 0.0, 214.0, 70.0);

pub struct Hud {
    hero: HeroPlate,
    partner: Option<HeroPlate>,
    boss: Option<BossBar>,
    stage: Option<StageHud>,
    combo: ComboCounter,
    attack_name: Ticker,
    live_message: Ticker,
    par_seconds: u32,
    /// From 0, out of view, to 1.
    presence: f32,
}

impl Hud {
    pub fn new(scene: &Scene, goals: &Goals) -> Self {
        Self {
            hero: HeroPlate::new(&scene.hero),
            partner: None,
            boss: scene.boss.as_ref().map(BossBar::new),
            stage: goals.coins.map(StageHud::new),
            combo: ComboCounter::new(goals.combo),
            attack_name: Ticker::new(vec2(320.0, 43.0), (110.0, 190.0), 2.0),
            live_message: Ticker::new(vec2(98.0, 342.0), (120.0, 176.0), 2.6),
            par_seconds: goals.par_seconds,
            presence: 0.0,
        }
    }

    pub fn note(&mut self, events: &[FightEvent]) {
        for FightEvent { what, .. } in events {
            // An ordinary foe's moves are too many to name.
            let is_named = self.boss.is_some()
                || !matches!(what, Happening::MoveBegan(_, MoveRole::FoeAttack));
            messages::attack_name(what)
                .filter(|_| is_named)
                .into_iter()
                .for_each(|line| self.attack_name.post(line));
            messages::live_message(what).into_iter().for_each(|line| self.live_message.post(line));
        }
    }

    /// Says what a stage's secret held.
    pub fn tell_find(&mut self, heading: Message, words: Message) {
        if let Some(stage) = &mut self.stage {
            stage.find = Some((heading, words, 0.0));
        }
    }

    pub fn update(&mut self, scene: &Scene, is_wanted: bool, seconds: f32) {
        self.presence = approach(self.presence, is_wanted.into(), 12.0, seconds);
        if is_wanted {
            self.hero.update(&scene.hero, seconds);
            self.partner = scene.partner.as_ref().map(|hero| {
                let mut plate = self.partner.take().unwrap_or_else(|| HeroPlate::new(hero));
                plate.update(hero, seconds);
                plate
            });
            self.boss.iter_mut().zip(&scene.boss).for_each(|(bar, boss)| bar.update(boss, seconds));
            self.stage.iter_mut().for_each(|stage| stage.update(scene, seconds));
            self.combo.update(scene.tally.combo, scene.tally.best_combo, seconds);
        }
        self.attack_name.update(seconds);
        self.live_message.update(seconds);
    }

    pub fn draw(
        &self,
        gfx: &mut Gfx,
        theme: &Theme,
        controls: &Controls,
        renderer: &Renderer,
        art: &FightArt,
    ) {
        let (scene, all, controls) = (renderer.scene(), controls, controls.of(0));
        let marks =
            |view: &FighterView| StatusBadge::all_on(&view.combatant, Some(scene.since_clock));
        self.draw_escort(gfx, theme, renderer);
        let away = vec2(0.0, SLIDE * (1.0 - self.presence));
        gfx.moved(-away, |gfx| {
            gfx.faded(Self::opacity_over(renderer, &Self::party_areas(scene)), |gfx| {
                self.hero.draw(
                    gfx,
                    theme,
                    controls,
                    &scene.hero,
                    art.puppet(&scene.hero.fighter.combatant),
                );
                theme.marks(gfx, &marks(&scene.hero.fighter), bench::below(scene), 9, Vec2::ONE);
                bench::draw(gfx, theme, controls, scene, art);
                for elixir in 0..scene.elixirs {
                    theme.icon(gfx, Art::Elixir, vec2(142.0 + 11.0 * elixir as f32, 63.0));
                }
            });
            if let Some((plate, hero)) = self.partner.as_ref().zip(scene.partner.as_ref()) {
                gfx.faded(Self::opacity_over(renderer, &[PARTNER]), |gfx| {
                    gfx.moved(PARTNER.point(), |gfx| {
                        plate.draw(
                            gfx,
                            theme,
                            all.of(1),
                            hero,
                            art.puppet(&hero.fighter.combatant),
                        );
                        theme.marks(gfx, &marks(&hero.fighter), vec2(20.0, 80.0), 4, Vec2::ONE);
                    });
                });
                draw_player_badge(gfx, 0, vec2(12.0, 12.0));
                draw_player_badge(gfx, 1, PARTNER.point() + 12.0);
            }
            self.draw_clock(gfx, theme, scene.tally.ticks);
            self.attack_name.draw(gfx, theme);
            let below = if scene.partner.is_some() { PARTNER.h - 6.0 } else { 0.0 };
            gfx.moved(vec2(0.0, below), |gfx| self.combo.draw(gfx, theme));
        });
        gfx.moved(away, |gfx| {
            if let Some((bar, boss)) = self.boss.as_ref().zip(scene.boss.as_ref()) {
                bar.draw(gfx, theme, boss, art.puppet(&boss.fighter.combatant));
                theme.marks(gfx, &marks(&boss.fighter), vec2(568.0, 344.0), 3, vec2(1.0, -1.0));
            }
            self.stage.iter().for_each(|stage| stage.draw(gfx, theme, controls, scene));
            self.live_message.draw(gfx, theme);
        });
    }

    /// The parts of the top of the view that it may cover, from the highest.
    pub fn areas(scene: &Scene) -> Vec<Rect> {
        let partners =
            scene.partner.iter().flat_map(|_| [PARTNER, Rect::new(540.0, 0.0, 100.0, 116.0)]);
        [Rect::new(204.0, 0.0, 436.0, 56.0)]
            .into_iter()
            .chain(Self::party_areas(scene))
            .chain(partners)
            .collect()
    }

    fn party_areas(scene: &Scene) -> [Rect; 2] {
        [Rect::new(0.0, 0.0, 208.0, 70.0), Rect::new(0.0, 0.0, 134.0, bench::below(scene).y + 10.0)]
    }

    /// The party's plates fade as the boss's face goes behind them.
    fn opacity_over(renderer: &Renderer, plates: &[Rect]) -> f32 {
        let Some(face) = renderer.boss_face() else { return 1.0 };
        let hidden = plates.iter().filter_map(|area| area.intersect(face));
        let most = hidden.map(|area| area.w * area.h).fold(0.0, f32::max);
        1.0 - 0.65 * share(most, 0.0, face.w * face.h / 2.0)
    }

    /// A word on a small plate beside the clock.
    pub fn draw_badge(gfx: &mut Gfx, theme: &Theme, words: &str, colour: Color) {
        theme.plate(gfx, Art::Plate, vec2(410.0, 20.0), 88.0);
        gfx.text(words, vec2(410.0, 20.0), &theme.heading(6.0, 70.0).centred().coloured(colour));
    }

    /// The fighter whose plate is under a point of the view, by its place in the scene's order.
    pub fn fighter_at(point: Vec2, scene: &Scene) -> Option<usize> {
        PLATES[..=scene.boss.iter().len()].iter().position(|plate| plate.contains(point))
    }

    fn draw_escort(&self, gfx: &mut Gfx, theme: &Theme, renderer: &Renderer) {
        let scene = renderer.scene();
        for view in scene
            .escort
            .iter()
            .map(|foe| &foe.fighter)
            .filter(|foe| foe.is_present && scene.won.is_none())
        {
            let (body, marks) = (
                renderer.in_view(view),
                StatusBadge::all_on(&view.combatant, Some(scene.since_clock)),
            );
            let first = vec2(
                body.center().x - StatusBadge::PITCH * (marks.len().clamp(1, 4) - 1) as f32 / 2.0,
                body.top() - 30.0,
            );
            gfx.faded(self.presence, |gfx| {
                if view.combatant.hp() < view.max_hp {
                    plates::draw_escort_bar(gfx, view, body);
                }
                theme.marks(gfx, &marks, first, 4, vec2(1.0, -1.0));
            });
        }
    }

    /// It turns gold once par has passed.
    fn draw_clock(&self, gfx: &mut Gfx, theme: &Theme, ticks: u32) {
        let (whole, hundredths) = clock(ticks);
        let colour = if ticks > self.par_seconds * TICKS_PER_SECOND { GOLD } else { WHITE };
        theme.plate(gfx, Art::PlateLarge, vec2(320.0, 20.0), 76.0);
        gfx.text(
            &whole,
            vec2(327.0, 20.0),
            &TextStyle::heavy(10.0).right().coloured(colour).fit(34.0),
        );
        gfx.text(&hundredths, vec2(328.0, 22.0), &TextStyle::bold(6.0).coloured(DIM));
    }
}
