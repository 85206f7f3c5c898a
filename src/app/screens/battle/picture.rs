//! The order in which a battle is drawn.

use macroquad::prelude::{Rect, WHITE, vec2};

use super::board::{self, Overlay, Overlays};
use super::event_player::BattleView;
use super::muster::MusterStep;
use super::orders::{BACK, OrderStep, Orders};
use super::token::Token;
use super::tools::{self, BattleTool};
use super::{BattleScreen, OPENING, forecast, menaces, panels, signs};
use crate::app::easing::pulse;
use crate::app::gfx::{Gfx, INK, VIEW, placed, rgb};
use crate::app::hud::banner;
use crate::app::input::{Action, Controls};
use crate::app::ui::palette::{CREAM, CYAN, GOLD, RED};
use crate::app::ui::{Art, Theme};
use crate::base::{Heading, TICKS_PER_SECOND};
use crate::combat::Side;
use crate::language::translated;
use crate::tactics::Who;

pub const TIP: Rect = Rect { x: 6.0, y: 62.0, w: 132.0, h: 62.0 };
/// How many ticks of the clock before a foe enters its place is marked.
const NOTICE: u32 = 20;

/// What is drawn on the board besides the battle itself.
pub struct Marks<'a> {
    pub overlays: Overlays,
    /// Those who get a rim, besides the one whose turn it is.
    pub rimmed: &'a [Who],
    /// Those who are due by this clock have their places marked.
    pub arrivals: u32,
}

impl BattleView {
    /// `extra` draws on the board, over those who stand on it and under their plates.
    pub(super) fn draw(
        &self,
        gfx: &mut Gfx,
        theme: &Theme,
        marks: Marks<'_>,
        age: f32,
        extra: impl FnOnce(&mut Gfx),
    ) {
        self.sky.draw_distance(gfx, age * TICKS_PER_SECOND as f32);
        // The far layers end where an arena's floor would begin, so a dark gradient hides their edge.
        let (dusk, floor) = (rgb(0x352a80), 288.0);
        gfx.wash(Rect { y: 150.0, h: floor - 150.0, ..VIEW }, dusk.with_alpha(0.0), dusk);
        gfx.wash(Rect { y: floor, h: VIEW.h - floor, ..VIEW }, dusk, rgb(0x211850));
        let shake = vec2((age * 97.0).sin(), (age * 71.0).cos()) * self.tremor * theme.shake;
        gfx.moved(shake, |gfx| {
            gfx.transformed(self.camera.now.transform(), |gfx| {
                gfx.untranscribed(|gfx| self.draw_board(gfx, theme, marks, age, extra))
            });
            self.effects.draw(gfx, self.blend);
        });
    }

    fn draw_board(
        &self,
        gfx: &mut Gfx,
        theme: &Theme,
        marks: Marks<'_>,
        age: f32,
        extra: impl FnOnce(&mut Gfx),
    ) {
        let (Marks { mut overlays, rimmed, arrivals }, field) = (marks, &self.field);
        if let Some(skill_use) = &self.skill_use {
            overlays.extend(skill_use.area.iter().map(|&tile| (tile, Overlay::Area)));
        }
        let rim = |who| {
            (Some(who) == self.actor)
                .then_some(WHITE)
                .or(rimmed.contains(&who).then_some(CYAN.base))
        };
        let tokens = self.tokens.iter().map(|token| (token, rim(token.soldier.who)));
        self.tiles.draw(gfx, field, (&overlays, &self.tiles_of_interest()), tokens, age);
        let standing = || self.tokens.iter().filter(|token| !token.is_down && token.opacity > 0.0);
        for token in self.tokens.iter().filter(|token| self.token_on(token.soldier.tile).is_none())
        {
            let at = field.project(token.spot);
            let opacity =
                if standing().any(|other| other.body(field).contains(at)) { 0.2 } else { 1.0 };
            if let Some(clock) = token.soldier.arrives.filter(|&clock| clock <= arrivals) {
                gfx.faded(opacity, |gfx| signs::arrival(gfx, theme, field, token, clock));
            }
        }
        standing()
            .filter(|token| field.is_hidden(token.place()))
            .for_each(|token| token.draw_through(gfx));
        extra(gfx);
        let watched = Vec::from_iter(self.focus.iter().filter_map(|&tile| self.token_on(tile)));
        for token in standing() {
            let is_over =
                |other: &&Token| other.body(field).contains(signs::plate_middle(field, token));
            let hides = watched.iter().any(is_over)
                && watched.iter().all(|own| own.soldier.who != token.soldier.who);
            gfx.faded(if hides { board::VEILED } else { 1.0 }, |gfx| {
                signs::draw(gfx, theme, field, token, age)
            });
        }
        if let Some(at) = self.missile() {
            theme.draw(gfx, Art::Glow, placed(at, 0.0, 0.25), GOLD);
            theme.draw(gfx, Art::Twinkle, placed(at, age * 20.0, 1.3), WHITE);
        }
    }
}

impl BattleScreen {
    pub(super) fn draw_over_the_board(&self, gfx: &mut Gfx, theme: &Theme, controls: &Controls) {
        if let Some(won) = self.verdict() {
            return banner::verdict(gfx, theme, won, self.ended);
        }
        self.draw_hud(gfx, theme, controls);
        let rules = &self.journal.battle().rules;
        let (name, aim) = (&rules.name().local(), rules.scenario.aim(&rules.content).local());
        banner::name_card(gfx, theme, (name, &aim), self.age, OPENING - self.age);
    }

    pub(super) fn draw_board(&self, gfx: &mut Gfx, theme: &Theme) {
        let (view, field) = (&self.view, &self.view.field);
        let (battle, helpers) =
            (self.journal.battle(), self.preview.plan.as_ref().map(|(_, plan)| &plan.helpers[..]));
        let placed = self.muster.as_ref().and_then(|muster| match muster.step {
            MusterStep::Place(candidate) => muster.lineup.place_of(candidate).map(|(who, _)| who),
            _ => None,
        });
        let marks = Marks {
            overlays: self.preview.overlays.clone(),
            rimmed: helpers.unwrap_or(placed.as_slice()),
            arrivals: if self.muster.is_some() { u32::MAX } else { battle.clock() + NOTICE },
        };
        view.draw(gfx, theme, marks, self.age, |gfx| {
            self.muster.iter().for_each(|muster| {
                board::draw_cursor(gfx, field, muster.cursor, pulse(self.age, 1.5))
            });
            self.orders.iter().for_each(|orders| self.draw_cursor(gfx, orders));
            board::draw_path(gfx, field, self.preview.path.iter().map(|&tile| field.spot(tile, 1)));
            if let Some((tile, all)) =
                self.preview.menaces.as_ref().filter(|_| !self.preview.path.is_empty())
            {
                menaces::draw_lines(gfx, view, *tile, all);
            }
        });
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
        if !user.soldier.covers(orders.cursor) {
            board::draw_cursor(gfx, field, orders.cursor, beat);
        }
        let tip = field.project(user.spot) - vec2(0.0, user.height() + 6.0 + 3.0 * beat);
        let marker = [tip, tip + vec2(4.5, -6.0), tip + vec2(-4.5, -6.0)];
        gfx.outline(&marker, 2.4, INK);
        gfx.polygon(&marker, GOLD);
    }

    fn draw_hud(&self, gfx: &mut Gfx, theme: &Theme, controls: &Controls) {
        let (battle, tokens) = (self.journal.battle(), &self.view.tokens);
        gfx.untranscribed(|gfx| {
            panels::strip(
                gfx,
                theme,
                tokens,
                self.view.actor.or(battle.actor().map(|own| own.who)),
                &self.preview.order,
            )
        });
        panels::goal(gfx, theme, battle, self.cursor());
        tools::bar(self.muster.is_none()).draw(gfx, theme, controls, |tool| match tool {
            BattleTool::Danger => self.shows_danger,
            BattleTool::Auto => self.is_auto,
            BattleTool::Fast => self.is_fast,
            _ => false,
        });
        self.draw_words(gfx, theme);
        if let Some(muster) = self.muster.as_ref().filter(|_| self.age >= OPENING) {
            muster.draw(gfx, theme, controls, battle);
            let due = tokens
                .iter()
                .find(|own| own.soldier.arrives.is_some() && own.soldier.covers(muster.cursor));
            if let Some(token) = self.view.token_on(muster.cursor).or(due) {
                let is_ours = token.soldier.side == Side::Party;
                panels::card(
                    gfx,
                    theme,
                    token,
                    if is_ours { panels::OWN_CARD } else { panels::OTHER_CARD },
                );
            }
        }
        let Some(user) = self.view.actor.map(|who| &tokens[who]).filter(|_| self.age > OPENING)
        else {
            return;
        };
        panels::card(gfx, theme, user, panels::OWN_CARD);
        let Some(orders) = &self.orders else { return };
        match &orders.mode {
            OrderStep::Menu(menu) => menu.draw(gfx, theme, controls),
            OrderStep::Skills(list) => panels::skills(gfx, theme, battle, list),
            _ => gfx
                .as_a_menu(|gfx| theme.shortcut(gfx, controls, (&tr!("back"), Action::Back), BACK)),
        }
        let other = battle.occupant(orders.cursor).filter(|other| other.who != user.soldier.who);
        match (&self.preview.plan, other) {
            (Some((skill, plan)), _) => {
                forecast::draw(gfx, theme, (skill, plan), user, tokens, orders.cursor)
            }
            (None, Some(other)) => panels::card(gfx, theme, &tokens[other.who], panels::OTHER_CARD),
            (None, None) if let Some((_, all)) = &self.preview.menaces => {
                menaces::draw_panel(gfx, theme, user, tokens, all)
            }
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
            (translated(&skill_use.skill.name), art, WHITE)
        });
        let refusal = self
            .refusal
            .as_ref()
            .filter(|(_, at)| self.age < at + 2.0)
            .map(|(why, _)| (why.local(), Art::PlateFoe, RED.light));
        let prompt = self.orders.as_ref().and_then(|orders| match orders.mode {
            OrderStep::Face(_) => Some((tr!("battle-choose-facing"), Art::Plate, CREAM)),
            _ => None,
        });
        let muster = self
            .muster
            .as_ref()
            .map(|muster| (muster.prompt(self.journal.battle()), Art::Plate, CREAM));
        if let Some((text, art, colour)) = skill_use.or(refusal).or(prompt).or(muster) {
            theme.plate(gfx, art, vec2(406.0, 20.0), 160.0);
            gfx.text(&text, vec2(406.0, 20.0), &theme.label(7.0, 136.0).centred().coloured(colour));
        }
        let has_room =
            self.orders.as_ref().is_some_and(|orders| !matches!(orders.mode, OrderStep::Skills(_)));
        if let Some(tip) = self.tip.as_ref().filter(|_| has_room) {
            let words = Rect::new(TIP.x + 10.0, TIP.y + 7.0, TIP.w - 20.0, TIP.h - 14.0);
            theme.frame(gfx, Art::Panel, TIP);
            theme.fitted(
                gfx,
                &translated(tip),
                words,
                &theme.label(5.8, words.w).centred().coloured(GOLD),
            );
        }
    }
}
