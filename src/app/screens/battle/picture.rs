//! The order in which a battle is drawn.

use macroquad::prelude::{Rect, Vec2, WHITE, vec2};

use super::board::{self, Overlay, Overlays};
use super::event_player::BattleView;
use super::orders::{BACK, OrderStep, Orders};
use super::tools::{self, BattleTool};
use super::{BattleScreen, OPENING, forecast, panels};
use crate::app::easing::{overshoot, pulse, span};
use crate::app::gfx::{Gfx, INK, VIEW, placed, rgb};
use crate::app::hud::banner;
use crate::app::input::{Action, Controls};
use crate::app::ui::palette::{CREAM, CYAN, GOLD, RED};
use crate::app::ui::{Art, Theme};
use crate::base::{Heading, TICKS_PER_SECOND};
use crate::combat::Side;
use crate::tactics::Who;

impl BattleView {
    /// The sky, the board with its `overlays`, and everyone on it, with a rim round any `helpers`.
    pub(super) fn draw(
        &self,
        gfx: &mut Gfx,
        theme: &Theme,
        mut overlays: Overlays,
        helpers: &[Who],
        age: f32,
    ) {
        self.sky.draw_distance(gfx, age * TICKS_PER_SECOND as f32);
        // The far layers end where an arena's floor would begin, so a dark gradient hides their edge.
        let (dusk, floor) = (rgb(0x352a80), 288.0);
        gfx.wash(Rect { y: 150.0, h: floor - 150.0, ..VIEW }, dusk.with_alpha(0.0), dusk);
        gfx.wash(Rect { y: floor, h: VIEW.h - floor, ..VIEW }, dusk, rgb(0x211850));
        if let Some(skill_use) = &self.skill_use {
            overlays.extend(skill_use.area.iter().map(|&tile| (tile, Overlay::Area)));
        }
        let rim = |who| {
            (Some(who) == self.actor)
                .then_some(WHITE)
                .or(helpers.contains(&who).then_some(CYAN.base))
        };
        let tokens = self.tokens.iter().map(|token| (token, rim(token.soldier.who)));
        self.tiles.draw(gfx, &self.field, &overlays, tokens, age);
        self.tokens.iter().for_each(|token| token.draw_signs(gfx, theme, &self.field, age));
        if let Some(at) = self.missile() {
            theme.draw(gfx, Art::Glow, placed(at, 0.0, 0.25), GOLD);
            theme.draw(gfx, Art::Twinkle, placed(at, age * 20.0, 1.3), WHITE);
        }
        self.effects.draw(gfx, self.blend);
    }
}

impl BattleScreen {
    pub(super) fn draw_over_the_board(&self, gfx: &mut Gfx, theme: &Theme, controls: &Controls) {
        if let Some(won) = self.verdict() {
            return banner::verdict(gfx, theme, won, self.ended);
        }
        self.draw_hud(gfx, theme, controls);
        let rules = &self.journal.battle().rules;
        let (name, aim) = (&rules.scenario.name, rules.scenario.aim(&rules.content));
        banner::name_card(gfx, theme, (name, &aim), self.age, OPENING - self.age);
    }

    pub(super) fn draw_board(&self, gfx: &mut Gfx, theme: &Theme) {
        let (view, field) = (&self.view, &self.view.field);
        let helpers = self.preview.plan.as_ref().map_or(&[][..], |(_, plan)| &plan.helpers);
        view.draw(gfx, theme, self.preview.overlays.clone(), helpers, self.age);
        self.orders.iter().for_each(|orders| self.draw_cursor(gfx, orders));
        board::draw_path(gfx, field, self.preview.path.iter().map(|&tile| field.spot(tile, 1)));
    }

    fn draw_cursor(&self, gfx: &mut Gfx, orders: &Orders) {
        let (view, field, beat) = (&self.view, &self.view.field, pulse(self.age, 1.5));
        let Some(user) = view.actor.map(|who| &view.tokens[who]) else { return };
        if let OrderStep::Face(chosen) = orders.mode {
            for way in Heading::ALL {
                let size = if way == chosen { 1.0 + 0.15 * beat } else { 0.6 };
                let (ahead, aside) = (field.way(way), field.way(way.turned(1)) * size);
                let foot = field.project(user.spot) + ahead * 0.8;
                let arrow = [foot + ahead * 0.6 * size, foot + aside * 0.36, foot - aside * 0.36];
                gfx.outline(&arrow, 3.0, INK);
                gfx.polygon(&arrow, if way == chosen { GOLD } else { WHITE });
            }
            return;
        }
        let diamond = field.diamond(field.centre(orders.cursor), 0.96 + 0.06 * beat);
        let outline = if user.soldier.covers(orders.cursor) { &[][..] } else { &diamond };
        gfx.outline(outline, 3.6, INK);
        gfx.outline(outline, 1.8, GOLD);
        let tip = field.project(user.spot) - vec2(0.0, user.height(field) + 10.0 + 3.0 * beat);
        let marker = [tip, tip + vec2(4.5, -6.0), tip + vec2(-4.5, -6.0)];
        gfx.outline(&marker, 2.4, INK);
        gfx.polygon(&marker, GOLD);
    }

    fn draw_hud(&self, gfx: &mut Gfx, theme: &Theme, controls: &Controls) {
        let (battle, tokens) = (self.journal.battle(), &self.view.tokens);
        panels::strip(gfx, theme, tokens, self.view.actor, &self.preview.order);
        panels::goal(gfx, theme, battle, self.orders.as_ref().map(|orders| orders.cursor));
        tools::BAR.draw(gfx, theme, controls, |tool| match tool {
            BattleTool::Danger => self.shows_danger,
            BattleTool::Auto => self.is_auto,
            BattleTool::Fast => self.is_fast,
            _ => false,
        });
        self.draw_words(gfx, theme);
        let Some(user) = self.view.actor.map(|who| &tokens[who]).filter(|_| self.age > OPENING)
        else {
            return;
        };
        panels::card(gfx, theme, user, panels::OWN_CARD);
        let Some(orders) = &self.orders else { return };
        match &orders.mode {
            OrderStep::Menu(menu) => menu.draw(gfx, theme, controls),
            OrderStep::Skills(list) => panels::skills(gfx, theme, battle, list),
            _ => theme.shortcut(gfx, controls, ("Back", Action::Back), BACK),
        }
        let other = battle.occupant(orders.cursor).filter(|other| other.who != user.soldier.who);
        match (&self.preview.plan, other) {
            (Some((skill, plan)), _) => {
                forecast::draw(gfx, theme, (skill, plan), user, tokens, orders.cursor)
            }
            (None, Some(other)) => panels::card(gfx, theme, &tokens[other.who], panels::OTHER_CARD),
            (None, None) => {}
        }
    }

    /// The name of a skill as it is used, or a refusal, or what to do now; and beside the board, a tip.
    fn draw_words(&self, gfx: &mut Gfx, theme: &Theme) {
        let skill_use = self.view.skill_use.as_ref().map(|skill_use| {
            let art = if self.view.tokens[skill_use.who].soldier.side == Side::Foes {
                Art::PlateFoe
            } else {
                Art::PlateSkill
            };
            (skill_use.skill.name.clone(), art, WHITE)
        });
        let refusal = self
            .refusal
            .filter(|(_, at)| self.age < at + 2.0)
            .map(|(why, _)| (why.to_string(), Art::PlateFoe, RED.light));
        let prompt = self.orders.as_ref().and_then(|orders| match orders.mode {
            OrderStep::Face(_) => Some(("Choose a facing".to_owned(), Art::Plate, CREAM)),
            _ => None,
        });
        if let Some((text, art, colour)) = skill_use.or(refusal).or(prompt) {
            theme.plate(gfx, art, vec2(406.0, 20.0), 160.0);
            gfx.text(&text, vec2(406.0, 20.0), &theme.label(7.0, 136.0).centred().coloured(colour));
        }
        let has_room =
            self.orders.as_ref().is_some_and(|orders| !matches!(orders.mode, OrderStep::Skills(_)));
        let tips = &self.journal.battle().rules.scenario.tips;
        if let Some(tip) = self.tip.and_then(|index| tips.get(index)).filter(|_| has_room) {
            let style = theme.label(5.8, 124.0).centred().coloured(GOLD);
            let lines = gfx.wrap(tip, &style, style.max_width).len() as f32;
            let size = vec2(146.0, 16.0 + lines * style.size * 1.7);
            let scale = overshoot(span(self.age, OPENING, 0.25));
            let panel = Rect::new(-size.x / 2.0, -size.y / 2.0, size.x, size.y);
            gfx.transformed(placed(vec2(79.0, 64.0 + size.y / 2.0), 0.0, scale), |gfx| {
                theme.frame(gfx, Art::Panel, panel);
                theme.paragraph(gfx, tip, Vec2::Y * -(lines - 1.0) * style.size * 0.85, &style);
            });
        }
    }
}
