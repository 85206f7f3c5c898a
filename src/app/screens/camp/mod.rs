//! The camp: a hero's status, gear, talismans, bond, upgrades, training and title, and the bestiary.
//!
//! Invariant: each change is shown, in figures and on the hero, before it is made.

mod bestiary;
mod entry;
mod pages;
mod training;

use std::rc::Rc;
use std::sync::Arc;

use macroquad::prelude::{Rect, Vec2, WHITE, vec2};
use strum::VariantArray;

use super::combatant::{self, CombatantScreen};
use super::map::MapArt;
use super::portraits::Face;
use super::{Cover, Request, Response, Screen, ScreenContext, Shared};
use crate::app::gfx::{ArtError, Gfx, INK, Role, VIEW};
use crate::app::input::{Action, Controls};
use crate::app::puppet::{Costume, Poster};
use crate::app::ui::palette::{AMBER, DIM, MINT, PANEL};
use crate::app::ui::{Art, List, Theme, click, is_clicked, rays, tabbed};
use crate::campaign::{Playthrough, Save, Ware};
use crate::combat::Combatant;
use crate::content::{Content, Member};
use crate::language::Message;
use crate::platform::status::ScreenStatus;
use entry::{CampChoice, CampEntry};
use pages::{CampPage, HeroAtCamp};

const CARD: Rect = Rect { x: 10.0, y: 38.0, w: 176.0, h: 296.0 };
const ROWS: Rect = Rect { x: 192.0, y: 38.0, w: 208.0, h: 296.0 };
const DETAILS: Rect = Rect { x: 406.0, y: 38.0, w: 224.0, h: 296.0 };
const CHOOSE: Rect = Rect { x: 426.0, y: 298.0, w: 184.0, h: 26.0 };
const CLOSE: Rect = Rect { x: 572.0, y: 7.0, w: 60.0, h: 24.0 };
const ROW_PITCH: f32 = 20.8;
/// Where the model stands, the room that it has, and how large it may be.
const GROUND: Vec2 = vec2(CARD.x + CARD.w / 2.0, 258.0);
const MODEL_ROOM: Vec2 = vec2(148.0, 150.0);
const LARGEST_MODEL: f32 = 2.2;
/// In seconds. A second press this soon would undo a choice, or pay for it again.
const DOUBLE_CLICK: f32 = 0.5;

pub struct CampScreen {
    content: Arc<Content>,
    art: Rc<MapArt>,
    /// All who have joined, and the place of the one who is being looked at.
    party: Vec<Member>,
    hero: usize,
    page: usize,
    entries: Vec<CampEntry>,
    list: List,
    /// The first is drawn. The second takes its place once its art is ready.
    models: Vec<(Costume, Poster)>,
    /// The save that the entries were made from.
    shown: Save,
    /// The screen's age when the selected row was last chosen.
    chosen_at: Option<f32>,
    age: f32,
}

fn tab(index: usize) -> Rect {
    Rect::new(8.0 + 70.0 * index as f32, 7.0, 70.0, 24.0)
}

fn list_of(entries: &[CampEntry]) -> List {
    let inside = Rect::new(ROWS.x + 10.0, ROWS.y + 12.0, ROWS.w - 14.0, ROWS.h - 22.0);
    List::new(inside, ROW_PITCH, entries.iter().map(|entry| entry.is_heading).collect())
}

impl CampScreen {
    pub fn new(content: &Arc<Content>, art: &Rc<MapArt>, save: &Save) -> Self {
        let mut screen = Self {
            content: Arc::clone(content),
            art: Rc::clone(art),
            party: Vec::new(),
            hero: 0,
            page: 0,
            entries: Vec::new(),
            list: list_of(&[]),
            models: Vec::new(),
            shown: Save::default(),
            chosen_at: None,
            age: 0.0,
        };
        screen.refresh(save);
        screen
    }

    /// The selection stays where it is, unless the rows are no longer the same.
    fn refresh(&mut self, save: &Save) {
        (self.party, self.shown) = (save.roster(&self.content), save.clone());
        self.hero = self.hero.min(self.party.len() - 1);
        let visit = HeroAtCamp::new(&self.content, save, &self.party[self.hero].hero);
        let entries = visit.map_or(vec![CampEntry::nothing()], |visit| {
            visit.entries(CampPage::VARIANTS[self.page])
        });
        if !entries.iter().map(|new| &new.name).eq(self.entries.iter().map(|old| &old.name)) {
            self.list = list_of(&entries);
        }
        self.entries = entries;
    }

    fn selected(&self) -> &CampEntry {
        &self.entries[self.list.selected()]
    }

    fn hero_spot(&self, place: usize) -> Vec2 {
        let across = self.party.len().min(4);
        let y = if self.party.len() > across {
            CARD.y + 22.0 + 28.0 * (place / across) as f32
        } else {
            CARD.y + 30.0
        };
        vec2(GROUND.x + 38.0 * ((place % across) as f32 - (across - 1) as f32 / 2.0), y)
    }

    fn choose(&mut self, playthrough: &mut Playthrough, is_a_click: bool) -> Option<Request> {
        let (content, hero) = (&self.content, &self.party[self.hero].hero);
        let portrait = |of: &Combatant| self.art.portraits.puppet(&Face::of_hero(&of.unit));
        let combatant = || HeroAtCamp::new(content, &self.shown, hero).map(|visit| visit.hero);
        let page = match self.selected().choice.as_ref()? {
            CampChoice::Take(ware, offer) => {
                // Items are used by the dozen, so key presses for them skip the double-click guard.
                let may_repeat = matches!(ware, Ware::Item(_)) && !is_a_click;
                let is_double = self.chosen_at.is_some_and(|at| self.age < at + DOUBLE_CLICK);
                let is_taken = (may_repeat || !is_double) && playthrough.choose(hero, ware, *offer);
                return is_taken.then(|| {
                    self.chosen_at = Some(self.age);
                    Request::Stay
                });
            }
            CampChoice::InspectHero => {
                let (hero, boss) =
                    (combatant()?, &content.foes[&self.shown.frontier(content).boss]);
                let boss =
                    Combatant::alone(content, &content.units[&boss.unit], &boss.loadout, true);
                combatant::CombatantPage::of_hero(&hero, &boss, portrait(&hero)?)
            }
            CampChoice::InspectFoe(foe) => combatant::CombatantPage::new(
                &foe.combatant,
                foe.skills.iter(),
                &combatant()?,
                portrait(&foe.combatant)?,
            ),
        };
        Some(Request::push(CombatantScreen::of(vec![page], 0)))
    }

    /// Asks for the art of whoever the selected row shows.
    fn load_model(&mut self, gfx: &mut Gfx) -> Result<(), ArtError> {
        let member = &self.party[self.hero];
        let own = || Costume::of(self.content.unit_of(member), &member.loadout, &self.content);
        let wanted = self.selected().model.clone().unwrap_or_else(own);
        if self.models.last().is_none_or(|(costume, _)| *costume != wanted) {
            self.models.truncate(1);
            // She may stay while new gear is drawn, but not under another's name.
            self.models.retain(|(costume, _)| costume.puppet == wanted.puppet);
            let model =
                Poster::fitted(gfx, &self.content, (&wanted, "idle"), MODEL_ROOM, LARGEST_MODEL)?;
            self.models.push((wanted, model));
        }
        if self.models.get(1).is_some_and(|(_, model)| model.is_ready()) {
            self.models.remove(0);
        }
        Ok(())
    }

    fn draw_card(&self, save: &Save, gfx: &mut Gfx, theme: &Theme) {
        theme.frame(gfx, Art::Panel, CARD);
        rays(gfx, GROUND - vec2(0.0, 70.0), 84.0, self.age, MINT.with_alpha(0.45));
        theme.shadow(gfx, GROUND, 80.0);
        if let Some((_, model)) = self.models.first().filter(|(_, model)| model.is_ready()) {
            model.draw(gfx, GROUND);
        }
        for (place, member) in self.party.iter().enumerate() {
            let face = Face::of_hero(self.content.unit_of(member));
            let size = if place == self.hero { 0.62 } else { 0.42 };
            self.art.portraits.draw(gfx, theme, &face, self.hero_spot(place), size);
        }
        if self.party.len() > 1 {
            let next = self.hero_spot((self.hero + 1) % self.party.len());
            let spot = Rect::new(next.x, next.y, 1.0, 1.0);
            gfx.offer(Role::Button { is_lit: false }, spot, &[&tr!("touch-next-hero")]);
        }
        let (member, room) = (&self.party[self.hero], CARD.w - 28.0);
        let (name, title) = self.selected().caption.clone().unwrap_or_else(|| {
            let name = Message::content(&self.content.unit_of(member).name);
            (
                msg!("camp-name-and-level", name = name, level = member.loadout.level),
                Message::content(save.title(member, &self.content)),
            )
        });
        let style = theme.heading(9.5, room).centred().outlined().gradient(WHITE, AMBER.base);
        gfx.text(&name.local().to_uppercase(), vec2(GROUND.x, 279.0), &style);
        gfx.text(
            &title.local(),
            vec2(GROUND.x, 294.0),
            &theme.label(6.2, room).centred().coloured(DIM),
        );
        theme.purse(gfx, (save.coins, save.crystals), vec2(GROUND.x, 315.0));
    }
}

impl Screen for CampScreen {
    fn update(&mut self, cx: &mut ScreenContext<'_>) -> Response {
        let ScreenContext { shared, gfx, controls, sounds, seconds } = cx;
        self.age += *seconds;
        self.models.iter_mut().for_each(|(_, model)| model.update(*seconds));
        if is_clicked(controls, CLOSE) || controls.pressed(Action::Back) {
            sounds.play("menu-back");
            return Ok(Request::Pop);
        }
        let (was, count) = ((self.hero, self.page, self.list.selected()), self.party.len());
        let pointed = click(controls)
            .and_then(|at| (0..count).find(|&place| at.distance(self.hero_spot(place)) < 17.0));
        self.hero =
            pointed.unwrap_or((self.hero + usize::from(controls.pressed(Action::Tag))) % count);
        self.page = tabbed(controls, self.page, CampPage::VARIANTS.len(), tab);
        self.list.update(controls, *seconds);
        let has_turned = (was.0, was.1) != (self.hero, self.page);
        if has_turned || was.2 != self.list.selected() {
            self.chosen_at = None;
            sounds.play("menu-move");
        }
        let (is_a_click, mut request) = (is_clicked(controls, CHOOSE), None);
        if !has_turned && (is_a_click || controls.pressed(Action::Confirm)) {
            request = self.choose(&mut shared.playthrough, is_a_click);
            sounds.play(match request {
                None => "denied",
                Some(Request::Stay) => "buff",
                Some(_) => "menu-confirm",
            });
        }
        if let Some(save) =
            shared.playthrough.save().filter(|save| has_turned || **save != self.shown)
        {
            self.refresh(save);
        }
        self.load_model(gfx)?;
        Ok(request.unwrap_or(Request::Stay))
    }

    fn draw(&self, gfx: &mut Gfx, shared: &Shared, controls: &Controls) {
        let theme = &shared.theme;
        gfx.wash(VIEW, PANEL.with_alpha(0.8), INK.with_alpha(0.92));
        for (index, page) in CampPage::VARIANTS.iter().enumerate() {
            theme.button(gfx, &page.label().local(), tab(index), index == self.page);
        }
        theme.button(gfx, &tr!("camp-close"), CLOSE, false);
        self.draw_card(&self.shown, gfx, theme);
        theme.frame(gfx, Art::Panel, ROWS);
        let portraits = &self.art.portraits;
        self.list.draw(gfx, |gfx, index, area| {
            let is_selected = index == self.list.selected();
            self.entries[index].draw_row(gfx, theme, portraits, area, is_selected);
        });
        self.selected().draw_details(gfx, theme, portraits, DETAILS, CHOOSE);
        let hints: [(&[Action], &str); _] = [
            (&[Action::Up, Action::Down], &tr!("camp-hint-select")),
            (&[Action::Left, Action::Right], &tr!("camp-hint-page")),
            (&[Action::Confirm], &tr!("camp-hint-choose")),
            (&[Action::Back], &tr!("camp-close")),
            (&[Action::Tag], &tr!("camp-hint-hero")),
        ];
        let hints = &hints[..4 + usize::from(self.party.len() > 1)];
        match &shared.trouble() {
            Some(trouble) => theme.trouble(gfx, trouble, 348.0),
            None => theme.hints(gfx, controls, hints, vec2(320.0, 348.0)),
        }
    }

    fn status(&self, _: &Shared) -> ScreenStatus {
        let CampEntry { name, note, verb, .. } = self.selected();
        let row = Message::list([name].into_iter().chain(note));
        let place = msg!("camp-summary", page = CampPage::VARIANTS[self.page].label(), row = row);
        ScreenStatus::plain("camp", Message::sentences([&place].into_iter().chain(verb)).local())
    }

    fn cover(&self) -> Cover {
        Cover::Panels
    }
}
