//! What tells two players apart: a numbered marker over each hero, the mark on the one that a foe
//! means, and a beaten hero's spirit.

use macroquad::prelude::{Color, Vec2, WHITE, vec2};

use super::Renderer;
use super::actor::Actor;
use super::camera::Shot;
use super::coordinates::{area, under_hero};
use crate::action::HeroView;
use crate::app::easing::{pulse, wave};
use crate::app::gfx::{Gfx, INK, TextStyle, VIEW, placed, rgb};
use crate::base::{TICKS_PER_SECOND, Ticks};

const MARKER: f32 = 6.5;
const MARKERS_APART: f32 = 16.0;
/// How far over where she lies a spirit floats.
const SPIRIT_HEIGHT: f32 = 52.0;

pub fn player_colour(player: usize) -> Color {
    rgb([0xffd04a, 0x6fd8ff][player])
}

/// The first player's is round, and the second's a diamond.
pub fn draw_player_badge(gfx: &mut Gfx, player: usize, at: Vec2) {
    let (corners, radius) = [(20u8, MARKER), (4, MARKER * 1.35)][player];
    let corner = |nth| {
        at + Vec2::from_angle(f32::from(nth) * std::f32::consts::TAU / f32::from(corners)) * radius
    };
    let shape = Vec::from_iter((0..corners).map(corner));
    gfx.outline(&shape, 2.4, INK);
    gfx.polygon(&shape, player_colour(player));
    gfx.text(&(player + 1).to_string(), at, &TextStyle::heavy(7.0).centred().coloured(INK));
}

impl Renderer {
    /// Each hero with her actor, the first player's first.
    pub(super) fn heroes(&self) -> impl DoubleEndedIterator<Item = (&HeroView, &Actor)> {
        [(&self.scene.hero, &self.hero)]
            .into_iter()
            .chain(self.scene.partner.iter().zip(&self.partner))
    }

    /// The first player's, unless the second is meant and is there.
    pub(super) fn hero_of(&self, player: Option<usize>) -> (&HeroView, &Actor) {
        self.heroes().nth(player.unwrap_or(0)).unwrap_or((&self.scene.hero, &self.hero))
    }

    pub(super) fn actor_of(&mut self, player: Option<usize>) -> &mut Actor {
        self.partner.as_mut().filter(|_| player == Some(1)).unwrap_or(&mut self.hero)
    }

    pub(super) fn draw_heroes_shadows(&self, gfx: &mut Gfx) {
        for (hero, actor) in self.heroes() {
            self.draw_shadow(
                gfx,
                &hero.fighter,
                actor.figure().feet,
                under_hero(hero, &self.scene),
            );
        }
    }

    pub(super) fn draw_spirit(
        &self,
        gfx: &mut Gfx,
        (hero, actor): (&HeroView, &Actor),
        wait: Ticks,
    ) {
        let at = actor.figure().feet - vec2(0.0, SPIRIT_HEIGHT + 2.5 * wave(self.clock, 70.0));
        let (colour, beat) = (player_colour(hero.player), pulse(self.clock / 60.0, 2.0));
        let glow = if wait == 0 { 0.75 + 0.2 * beat } else { 0.5 };
        gfx.disc(at, 17.0, colour.with_alpha(glow));
        gfx.transformed(placed(at, 0.0, 1.0), |gfx| {
            gfx.faded(if wait == 0 { 1.0 } else { 0.8 }, |gfx| {
                actor.puppet.draw_portrait(gfx, "calm", 13.0, 1.0)
            });
        });
        let words = if wait == 0 {
            tr!("hud-strike-to-revive")
        } else {
            wait.div_ceil(TICKS_PER_SECOND).to_string()
        };
        gfx.text(
            &words,
            at + vec2(0.0, 22.0),
            &TextStyle::heavy(5.6).fit(110.0).centred().outlined().coloured(WHITE),
        );
    }

    /// Where in the view a hero's marker is. It keeps off her partner's.
    pub(super) fn marker_place(&self, hero: &HeroView, actor: &Actor, shot: &Shot) -> Vec2 {
        let (other, others_actor) = self.hero_of(Some(1 - hero.player));
        let own = Self::overhead(hero, actor, shot);
        let gap = own - Self::overhead(other, others_actor, shot);
        let away = gap.normalize_or([Vec2::NEG_X, Vec2::X][hero.player]);
        own + away * (MARKERS_APART - gap.length()).max(0.0) / 2.0
    }

    /// It stays in view if she does not.
    fn overhead(hero: &HeroView, actor: &Actor, shot: &Shot) -> Vec2 {
        let height = if hero.spirit_wait.is_some() {
            SPIRIT_HEIGHT + 16.0
        } else {
            area(hero.fighter.hurt_area).h + 14.0
        };
        let at = shot.plane(1.0).transform_point2(actor.figure().feet - vec2(0.0, height + 12.0));
        at.clamp(Vec2::splat(2.0 * MARKER), VIEW.size() - 2.0 * MARKER)
    }

    pub(super) fn draw_player_markers(&self, gfx: &mut Gfx, shot: &Shot) {
        for (hero, actor) in
            self.heroes().filter(|_| self.scene.partner.is_some() && self.scene.won.is_none())
        {
            let at = self.marker_place(hero, actor, shot);
            let mut warning =
                self.scene.foes().filter(|foe| self.scene.warning_of(&foe.fighter).is_some());
            if warning.any(|foe| foe.quarry == hero.player) {
                for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
                    let (tip, side) = (at + way * (MARKER + 2.5), way.perp() * 3.6);
                    let dart = [tip, tip + way * 6.5 + side, tip + way * 6.5 - side];
                    gfx.outline(&dart, 2.0, INK);
                    gfx.polygon(&dart, rgb(0xff2e4d));
                }
            }
            draw_player_badge(gfx, hero.player, at);
        }
    }
}
