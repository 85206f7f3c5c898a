//! The combatant screen: anyone's live values, and how each is calculated. It pauses the fight.

mod breakdown;
mod card;
mod sheet;

use std::collections::BTreeSet;
use std::rc::Rc;

use macroquad::prelude::{Color, Rect, WHITE, vec2};

use super::{Cover, Request, Response, Screen, ScreenContext, Shared};
use crate::action::Scene;
use crate::app::easing::{ease_out, span};
use crate::app::gfx::{Gfx, INK, VIEW};
use crate::app::input::{Action, Controls};
use crate::app::puppet::LoadedPuppet;
use crate::app::renderer::FightArt;
use crate::app::ui::palette::{AMBER, CREAM, CYAN, DIM, GOLD, GREEN, PANEL, RED, RULE};
use crate::app::ui::{Art, List, Theme, is_clicked, tabbed};
use crate::combat::Combatant;
use crate::content::{Id, MoveSet, Skill};
use crate::language::translated;
use crate::platform::status::ScreenStatus;
use sheet::{LineTone, RowTag, SheetLine, SheetRow};

const CARD: Rect = Rect { x: 10.0, y: 38.0, w: 166.0, h: 296.0 };
const ROWS: Rect = Rect { x: 183.0, y: 38.0, w: 232.0, h: 296.0 };
const DETAILS: Rect = Rect { x: 422.0, y: 38.0, w: 208.0, h: 296.0 };
const TABS: Rect = Rect { x: 10.0, y: 7.0, w: 530.0, h: 24.0 };
const CLOSE: Rect = Rect { x: 552.0, y: 7.0, w: 78.0, h: 24.0 };
const ROW_PITCH: f32 = 14.4;
const WIDEST_TAB: f32 = 112.0;
const MOST_TABS: usize = 7;

pub struct CombatantPage {
    combatant: Combatant,
    puppet: Rc<LoadedPuppet>,
    /// False for a monster that has not been beaten.
    is_open: bool,
    rows: Vec<SheetRow>,
    list: List,
}

impl CombatantPage {
    /// Its odds are against `opponent`.
    pub fn new<'a>(
        combatant: &Combatant,
        skills: impl Iterator<Item = &'a Id<Skill>>,
        opponent: &Combatant,
        puppet: &Rc<LoadedPuppet>,
    ) -> Self {
        let mut seen = BTreeSet::new();
        let skills =
            skills.filter(|id| seen.insert(*id)).map(|id| &*combatant.content().skills[id]);
        let rows = sheet::rows(combatant, opponent, &skills.collect::<Vec<_>>());
        Self::of_rows(combatant, puppet, rows)
    }

    pub fn of_hero(combatant: &Combatant, opponent: &Combatant, puppet: &Rc<LoadedPuppet>) -> Self {
        let content = combatant.content();
        let kit = content.heroes.iter().find(|kit| kit.unit == combatant.unit.id);
        let mut moves = kit.map(|kit| kit.moves.clone());
        for id in combatant.granted_skills() {
            moves.iter_mut().for_each(|moves| moves.grant(&content.skills[id]));
        }
        let on_grid = crate::tactics::skills_of(combatant);
        let skills = moves.iter().flat_map(MoveSet::skills);
        Self::new(combatant, skills.chain(on_grid.iter().map(|skill| &skill.id)), opponent, puppet)
    }

    fn closed(combatant: &Combatant, puppet: &Rc<LoadedPuppet>) -> Self {
        Self {
            is_open: false,
            ..Self::of_rows(combatant, puppet, vec![SheetRow::closed(&combatant.unit.name)])
        }
    }

    fn of_rows(combatant: &Combatant, puppet: &Rc<LoadedPuppet>, rows: Vec<SheetRow>) -> Self {
        let inside = Rect::new(ROWS.x + 10.0, ROWS.y + 11.0, ROWS.w - 18.0, ROWS.h - 22.0);
        let is_heading = rows.iter().map(|row| row.line.tone == LineTone::Heading).collect();
        let list = List::new(inside, ROW_PITCH, is_heading);
        Self { combatant: combatant.clone(), puppet: Rc::clone(puppet), is_open: true, rows, list }
    }
}

pub struct CombatantScreen {
    pages: Vec<CombatantPage>,
    page: usize,
    /// Seconds since it opened.
    age: f32,
}

fn colour(tone: LineTone) -> Color {
    match tone {
        LineTone::Heading => GOLD,
        LineTone::Plain => CREAM,
        LineTone::Faint => DIM,
        LineTone::Raised => GREEN.light,
        LineTone::Lowered => RED.light,
        LineTone::Pending => CYAN.base,
    }
}

impl CombatantScreen {
    pub fn of(pages: Vec<CombatantPage>, page: usize) -> Self {
        Self { pages, page, age: 0.0 }
    }

    /// Opens on the fighter at `page` in the scene's order. In a campaign, only the monsters that
    /// have been beaten can be read; a part of a boss counts as beaten once the boss is.
    pub fn in_fight(scene: &Scene, art: &FightArt, page: usize, shared: &Shared) -> Self {
        let beaten = shared.playthrough.save().map(|save| &save.beaten);
        // In a stage she is measured against the nearest foe, or with none against herself.
        let (hero, own) = (&scene.hero.fighter.combatant, scene.hero.fighter.feet);
        let nearest = || scene.foes().min_by_key(|foe| (foe.fighter.feet - own).magnitude());
        let boss = scene.boss.as_ref().or_else(nearest).map_or(hero, |foe| &foe.fighter.combatant);
        let foes = scene.foes().map(|foe| {
            let combatant = &foe.fighter.combatant;
            let whole = if foe.kit.shares_wounds > 0 { boss } else { combatant };
            match beaten.is_none_or(|beaten| beaten.contains(&whole.unit.id)) {
                true => {
                    CombatantPage::new(combatant, foe.kit.skills(), hero, art.puppet(combatant))
                }
                false => CombatantPage::closed(combatant, art.puppet(combatant)),
            }
        });
        let mut party =
            scene.party().map(|member| CombatantPage::of_hero(member, boss, art.puppet(member)));
        let pages = party.next().into_iter().chain(foes).chain(party).collect();
        Self::of(pages, page)
    }

    /// Of many pages, only those round the open one have a tab in view.
    fn tab(&self, index: usize) -> Rect {
        let shown = self.pages.len().min(MOST_TABS);
        let first = self.page.saturating_sub(shown / 2).min(self.pages.len() - shown);
        let width = (TABS.w / shown as f32).min(WIDEST_TAB);
        match index.checked_sub(first).filter(|&place| place < shown) {
            Some(place) => Rect::new(TABS.x + width * place as f32, TABS.y, width, TABS.h),
            None => Rect::default(),
        }
    }

    fn selected(&self) -> &SheetRow {
        let page = &self.pages[self.page];
        &page.rows[page.list.selected()]
    }

    fn draw_tabs(&self, gfx: &mut Gfx, theme: &Theme) {
        for (index, page) in self.pages.iter().enumerate() {
            if self.tab(index).w > 0.0 {
                theme.button(
                    gfx,
                    &translated(&page.combatant.unit.name),
                    self.tab(index),
                    index == self.page,
                );
            }
        }
        theme.button(gfx, &tr!("sheet-close"), CLOSE, false);
    }
}

fn draw_row(gfx: &mut Gfx, theme: &Theme, row: &SheetRow, area: Rect, is_selected: bool) {
    let (SheetLine { name, value, tone, .. }, y) = (&row.line, area.center().y);
    let (name, value) = (&name.local(), &value.local());
    if *tone == LineTone::Heading {
        return theme.list_heading(gfx, name, area, y);
    }
    if is_selected {
        theme.selection(gfx, area);
    }
    let mut left = area.x + 8.0;
    if let Some(emblem) = row.emblem {
        theme.emblem(gfx, emblem, vec2(left + 6.0, y), 0.85);
        left += 15.0;
    }
    let mut right = area.right() - 4.0;
    let style = theme.label(6.6, 70.0).right().coloured(colour(*tone));
    right -= gfx.text(value, vec2(right, y), &style).max(20.0) + 6.0;
    if let Some(tag) = row.tag {
        let ink = if tag == RowTag::Pending { CYAN.base } else { DIM };
        let style = theme.label(4.8, 44.0).right().coloured(ink);
        right -= gfx.text(&tag.label().local(), vec2(right, y + 0.5), &style) + 4.0;
    }
    let is_faint = *tone == LineTone::Faint && !is_selected;
    let style = theme.label(6.6, right - left).coloured(if is_faint { DIM } else { WHITE });
    gfx.text(name, vec2(left, y), &style);
}

/// However many lines there are, they close up until all of them fit.
fn draw_details(gfx: &mut Gfx, theme: &Theme, row: &SheetRow) {
    theme.frame(gfx, Art::Panel, DETAILS);
    let (left, room, mut y) = (DETAILS.x + 14.0, DETAILS.w - 28.0, DETAILS.y + 22.0);
    let value = theme.heading(11.0, 76.0).right().outlined().gradient(AMBER.light, AMBER.shade);
    let width = gfx.text(&row.line.value.local(), vec2(left + room, y), &value);
    gfx.text(&row.line.name.local(), vec2(left, y), &theme.heading(9.0, room - width - 6.0));
    y += 18.0;
    let style = theme.label(6.0, room).coloured(DIM);
    for line in gfx.wrap(&row.about.local(), &style, room) {
        gfx.text(&line, vec2(left, y), &style);
        y += 10.0;
    }
    gfx.polyline(&[vec2(left, y), vec2(left + room, y)], 0.7, RULE);
    let pitch = ((DETAILS.bottom() - 14.0 - y) / row.details.len() as f32).min(12.5);
    for SheetLine { name, value, tone, is_indented } in &row.details {
        y += pitch;
        let style = theme.label(pitch * 0.5, room).coloured(colour(*tone));
        let width = gfx.text(&value.local(), vec2(left + room, y), &style.right().fit(80.0));
        let indent = if *is_indented { 5.0 } else { 0.0 };
        gfx.text(&name.local(), vec2(left + indent, y), &style.fit(room - width - indent - 4.0));
    }
}

impl Screen for CombatantScreen {
    fn update(
        &mut self,
        ScreenContext { controls, sounds, seconds, .. }: &mut ScreenContext<'_>,
    ) -> Response {
        self.age += *seconds;
        if is_clicked(controls, CLOSE)
            || [Action::Back, Action::Pause, Action::Inspect]
                .iter()
                .any(|&action| controls.pressed(action))
        {
            sounds.play("menu-back");
            return Ok(Request::Pop);
        }
        let (count, before) =
            (self.pages.len(), (self.page, self.pages[self.page].list.selected()));
        self.page = tabbed(controls, self.page, count, |index| self.tab(index));
        let list = &mut self.pages[self.page].list;
        for (action, is_down) in [(Action::Attack, false), (Action::Guard, true)] {
            if controls.repeated(action) {
                list.skip_section(is_down);
            }
        }
        list.update(controls, *seconds);
        if before != (self.page, list.selected()) {
            sounds.play("menu-move");
        }
        Ok(Request::Stay)
    }

    fn draw(&self, gfx: &mut Gfx, Shared { theme, .. }: &Shared, controls: &Controls) {
        let (page, shown) = (&self.pages[self.page], ease_out(span(self.age, -0.02, 0.16)));
        gfx.wash(VIEW, PANEL.with_alpha(0.85 * shown), INK.with_alpha(0.94 * shown));
        gfx.moved(vec2(0.0, 12.0 * (1.0 - shown)), |gfx| {
            self.draw_tabs(gfx, theme);
            card::draw_face(gfx, theme, CARD, &page.combatant, &page.puppet);
            if page.is_open {
                card::draw_figures(gfx, theme, CARD, &page.combatant);
            }
            theme.frame(gfx, Art::Panel, ROWS);
            page.list.draw(gfx, |gfx, index, area| {
                draw_row(gfx, theme, &page.rows[index], area, index == page.list.selected())
            });
            draw_details(gfx, theme, self.selected());
        });
        let hints: [(&[Action], &str); _] = [
            (&[Action::Up, Action::Down], &tr!("sheet-hint-select")),
            (&[Action::Attack, Action::Guard], &tr!("sheet-hint-section")),
            (&[Action::Left, Action::Right], &tr!("sheet-hint-combatant")),
            (&[Action::Back], &tr!("sheet-close")),
        ];
        theme.hints(gfx, controls, &hints, vec2(320.0, 348.0));
    }

    fn status(&self, _: &Shared) -> ScreenStatus {
        let (unit, SheetLine { name, value, .. }) =
            (&self.pages[self.page].combatant.unit, &self.selected().line);
        let summary =
            tr!("sheet-summary", unit = translated(&unit.name), name = name, value = value);
        ScreenStatus::plain("combatant", summary)
    }

    fn cover(&self) -> Cover {
        Cover::Panels
    }
}
