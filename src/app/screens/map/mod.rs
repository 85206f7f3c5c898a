//! The campaign map: where to go next, the bests there, the difficulty and the order of the party.

mod site;

use std::rc::Rc;
use std::sync::Arc;

use macroquad::prelude::{Rect, Vec2, WHITE, vec2};
use strum::IntoEnumIterator;

use super::camp::CampScreen;
use super::portraits::{Face, Portraits};
use super::{Cover, Request, Response, Screen, ScreenContext, Shared};
use crate::app::gfx::{ArtError, BackdropLayer, Gfx, Handle, INK, Role, Svg, VIEW};
use crate::app::input::{Action, Controls};
use crate::app::ui::palette::{AMBER, CREAM, DIM, GOLD};
use crate::app::ui::{Art, Menu, MenuButton, ModeTerms, Theme, click, grouped, is_clicked};
use crate::campaign::{Destination, Mission, Save};
use crate::content::{Content, Difficulty};
use crate::language::Message;
use crate::platform::status::ScreenStatus;
use site::MapSite;

const PICTURE: &str = "assets/art/map.svg";
const PANEL: Rect = Rect { x: 12.0, y: 268.0, w: 504.0, h: 68.0 };
/// It grows upward to hold more than two buttons.
const MENU_PANEL: Rect = Rect { x: 518.0, y: 268.0, w: 110.0, h: 68.0 };
const PARTY: Rect = Rect { x: 350.0, y: 268.0, w: 156.0, h: 68.0 };
const TITLE: Rect = Rect { x: 10.0, y: 8.0, w: 88.0, h: 24.0 };
const CAMP: Rect = Rect { x: 100.0, y: 8.0, w: 88.0, h: 24.0 };
const DIFFICULTY: Rect = Rect { x: 190.0, y: 8.0, w: 96.0, h: 24.0 };
const SITE_RADIUS: f32 = 26.0;

pub struct MapArt {
    picture: BackdropLayer,
    pub(super) portraits: Portraits,
}

impl MapArt {
    pub fn load(gfx: &mut Gfx, content: &Content) -> Result<Rc<Self>, ArtError> {
        let svg = Svg::parse(content.art(PICTURE).unwrap_or_default())?;
        let picture = gfx.load_layer(&svg, &["backdrop"], VIEW)?;
        Ok(Rc::new(Self { picture, portraits: Portraits::load(gfx, content)? }))
    }

    fn draw_picture(&self, gfx: &mut Gfx) {
        gfx.layer(&self.picture, Vec2::ZERO, WHITE);
    }
}

pub struct MapScreen {
    content: Arc<Content>,
    art: Rc<MapArt>,
    sites: Vec<MapSite>,
    selected: usize,
    /// Its choices are indices into the selected site's missions.
    menu: Menu<usize>,
    /// Seconds since the selection changed.
    age: f32,
}

fn menu_of(site: &MapSite, save: &Save, content: &Content) -> Menu<usize> {
    let button = |index: usize| match &site.missions[index] {
        (Mission::Battle(id), _) if save.suspended(id).is_some() => {
            MenuButton::new(index, msg!("resume"))
        }
        (_, label) => MenuButton::new(index, label),
    };
    let choices = Some(site.choices(save, content)).filter(|choices| !choices.is_empty());
    let buttons = Vec::from_iter(choices.unwrap_or(vec![0]).into_iter().map(button));
    let others = (buttons.len() - 1) as f32;
    let top =
        vec2(MENU_PANEL.center().x, PANEL.center().y + 12.5 * others.min(1.0) - 25.0 * others);
    Menu::new(buttons, top, 84.0)
}

impl MapScreen {
    /// It opens on the first thing not yet done, or else where the player `was`. For one who has
    /// only just arrived, a battle that she left suspended comes first.
    pub fn load(cx: &mut ScreenContext<'_>, was: Option<&Mission>) -> Result<Self, ArtError> {
        let content = cx.shared.content();
        let (art, sites) = (cx.shared.cache.map(cx.gfx, &content)?, MapSite::all(&content));
        let save = &cx.shared.playthrough.save().cloned().unwrap_or_default();
        let is_next = |site: &MapSite| match site.main() {
            Mission::Lesson(_) if matches!(was, Some(Mission::Lesson(_))) => !save.is_tutored,
            Mission::Lesson(_) => !save.is_tutored && save.fights_won() == 0 && was.is_none(),
            Mission::Story(id) => !save.has_won(id),
            _ => false,
        };
        let is_former = |site: &MapSite| match was {
            Some(Mission::Door(arrival)) => *site.main() == Mission::Story(arrival.fight.clone()),
            _ => site.missions.iter().any(|(mission, _)| Some(mission) == was),
        };
        let is_suspended = |site: &MapSite| matches!(site.main(), Mission::Battle(id) if save.suspended(id).is_some());
        let battle = match was {
            Some(Mission::Battle(_)) => sites.iter().position(is_former),
            Some(_) => None,
            None => sites.iter().position(is_suspended),
        };
        let selected = battle
            .or(sites.iter().position(is_next))
            .or(sites.iter().position(is_former))
            .unwrap_or(sites.len() - 1);
        let menu = menu_of(&sites[selected], save, &content);
        Ok(Self { content, art, sites, selected, menu, age: 0.0 })
    }

    /// The name and the title of the selected stage, or else of its site.
    fn names(&self) -> (Message, Message) {
        let site = &self.sites[self.selected];
        let stage = self.mission().stage().map(|id| &self.content.stages[id]);
        match stage {
            Some(stage) => (Message::content(&stage.name), Message::content(&stage.title)),
            None => (site.name.clone(), site.title.clone()),
        }
    }

    fn mission(&self) -> &Mission {
        &self.sites[self.selected].missions[self.menu.focused()].0
    }

    fn picked_site(&self, save: &Save, controls: &Controls) -> Option<usize> {
        let mut open =
            (0..self.sites.len()).filter(|&index| self.sites[index].is_open(save, &self.content));
        if controls.repeated(Action::Right) {
            open.find(|&index| index > self.selected)
        } else if controls.repeated(Action::Left) {
            open.rfind(|&index| index < self.selected)
        } else {
            let at = click(controls)?;
            let distance = |index: &usize| at.distance(self.sites[*index].at);
            open.filter(|index| distance(index) < SITE_RADIUS)
                .min_by(|a, b| distance(a).total_cmp(&distance(b)))
        }
    }

    /// What the player might not expect of the selected battle, or what is left in a stage.
    fn remark(&self, save: &Save) -> Option<Message> {
        let secrets = self.sites[self.selected].secrets(save, &self.content);
        if self.mission().stage().is_some() && !secrets.is_empty() {
            let found = secrets.iter().filter(|&&is_found| is_found).count();
            return Some(msg!("map-secrets", found = found, count = secrets.len()));
        }
        let Mission::Battle(id) = self.mission() else { return None };
        if let Some(deployment) = save.suspended(id) {
            return Some(msg!("map-suspended", difficulty = deployment.difficulty.label()));
        }
        let at_home = save.left_at_home(id, &self.content);
        let names =
            at_home.iter().map(|member| Message::content(&self.content.unit_of(member).name));
        let names = names.reduce(|first, second| msg!("map-or", first = first, second = second))?;
        Some(msg!("map-no-room", names = names))
    }

    /// The sites and the party have no buttons in the picture, and are small when it is.
    fn offer_to_the_tray(&self, save: &Save, gfx: &mut Gfx) {
        let is_open = |site: &&MapSite| site.is_open(save, &self.content);
        let (before, site, after) = (
            &self.sites[..self.selected],
            &self.sites[self.selected],
            &self.sites[self.selected + 1..],
        );
        let neighbours = [before.iter().rfind(is_open), after.iter().find(is_open)];
        let handle = Handle::Arrows(neighbours.map(|other| other.unwrap_or(site).at));
        let spot = Rect::new(site.at.x, site.at.y, 1.0, 1.0);
        gfx.offer(Role::Field { handle, is_focused: true }, spot, &["", &site.name.to_string()]);
        if MapSite::party_fight(self.mission(), save, &self.content).is_some() {
            let spot = Rect::new(PARTY.center().x, PARTY.y + 1.0, 1.0, 1.0);
            gfx.offer(Role::Button { is_lit: false }, spot, &[&tr!("touch-party-order")]);
        }
    }

    fn draw_panel(&self, save: &Save, gfx: &mut Gfx, theme: &Theme) {
        let ((place, title), mission, y) = (self.names(), self.mission(), PANEL.center().y);
        theme.frame(gfx, Art::Panel, PANEL);
        let name = theme.heading(13.0, 176.0).outlined().gradient(WHITE, AMBER.base);
        gfx.text(&place.local().to_uppercase(), vec2(30.0, y - 9.0), &name);
        let title =
            if matches!(mission, Mission::Trial(_)) { msg!("map-trial-about") } else { title };
        let remark = self.remark(save);
        let title_y = y + if remark.is_some() { 7.0 } else { 12.0 };
        gfx.text(&title.local(), vec2(30.0, title_y), &theme.label(7.0, 176.0).coloured(DIM));
        if let Some(remark) = remark {
            gfx.text(
                &remark.local(),
                vec2(30.0, y + 19.0),
                &theme.label(6.4, 176.0).coloured(GOLD),
            );
        }

        let record = save.record(mission);
        let time = ModeTerms::of(mission.mode()).time;
        let bests = [
            (tr!("map-best-rank"), record.map(|best| best.rank.to_string())),
            (
                match record {
                    Some(best) if best.is_coop => tr!("map-best-as-two"),
                    Some(best) if best.is_assisted => tr!("map-best-assisted"),
                    Some(best) if best.is_rewound => tr!("map-best-rewound"),
                    _ => tr!("map-best-score"),
                },
                record.map(|best| grouped(best.total)),
            ),
            (tr!("map-best-time"), record.map(|best| time(best.ticks))),
        ];
        let bests = bests.into_iter().filter(|_| !matches!(mission, Mission::Lesson(_)));
        for ((name, value), row) in bests.zip([-15.0, 0.0, 15.0]) {
            gfx.text(&name, vec2(222.0, y + row), &theme.label(6.6, 66.0).coloured(GOLD));
            let style = theme.heading(7.5, 54.0).right().coloured(CREAM);
            gfx.text(value.as_deref().unwrap_or("-"), vec2(346.0, y + row), &style);
        }

        let party = save.party_for(mission, &self.content);
        let pitch = (150.0 / party.len() as f32).min(48.0);
        for (place, member) in party.iter().enumerate() {
            let x = PARTY.center().x + pitch * (place as f32 - (party.len() - 1) as f32 / 2.0);
            let (face, size) =
                (Face::of_hero(self.content.unit_of(member)), if place == 0 { 0.74 } else { 0.62 });
            self.art.portraits.draw(gfx, theme, &face, vec2(x, y - 6.0), size * pitch / 48.0);
            let style = theme.label(6.0, pitch - 4.0).centred().coloured(CREAM);
            let level = tr!("map-level", level = member.loadout.level);
            gfx.untranscribed(|gfx| gfx.text(&level, vec2(x, y + 22.0), &style));
        }
    }
}

impl Screen for MapScreen {
    fn update(&mut self, cx: &mut ScreenContext<'_>) -> Response {
        let ScreenContext { shared, controls, sounds, seconds, .. } = cx;
        let Some(save) = shared.playthrough.save() else {
            return Ok(Request::Go(Destination::Title));
        };
        self.age += *seconds;
        if let Some(index) = self.picked_site(save, controls) {
            (self.selected, self.age) = (index, 0.0);
            self.menu = menu_of(&self.sites[index], save, &self.content);
            sounds.play("menu-move");
        }
        // Another window may have changed the save, or put another in its place.
        let is_open = |site: &MapSite| site.is_open(save, &self.content);
        self.selected = self.sites[..=self.selected].iter().rposition(is_open).unwrap_or(0);
        self.menu.relabel(menu_of(&self.sites[self.selected], save, &self.content));

        let asks = |action, area| controls.pressed(action) || is_clicked(controls, area);
        let ordered = MapSite::party_fight(self.mission(), save, &self.content);
        if asks(Action::Skill, CAMP) {
            sounds.play("menu-confirm");
            return Ok(Request::push(CampScreen::new(&self.content, &self.art, save)));
        } else if asks(Action::Back, TITLE) {
            sounds.play("menu-back");
            return Ok(Request::Go(Destination::Title));
        } else if asks(Action::Guard, DIFFICULTY) {
            let harder = Difficulty::iter().find(|&difficulty| difficulty > save.difficulty);
            shared.playthrough.set_difficulty(harder.unwrap_or(Difficulty::Easy));
            sounds.play("menu-move");
        } else if let Some(fight) = ordered.filter(|_| asks(Action::Tag, PARTY)) {
            shared.playthrough.rotate_party(&fight.id);
            sounds.play("menu-move");
        }
        let chosen = self.menu.update(controls, true, sounds, *seconds);
        Ok(chosen
            .map_or(Request::Stay, |_| Request::Go(Destination::enter(self.mission().clone()))))
    }

    fn draw(&self, gfx: &mut Gfx, shared: &Shared, controls: &Controls) {
        let (Some(save), theme) = (shared.playthrough.save(), &shared.theme) else { return };
        self.art.draw_picture(gfx);
        for (index, site) in self.sites.iter().enumerate() {
            let selected = (index == self.selected).then_some(self.age);
            match site.is_open(save, &self.content) {
                true => {
                    site.draw(gfx, theme, &self.art.portraits, save, selected);
                    site.draw_secrets(gfx, &site.secrets(save, &self.content), selected.is_some());
                }
                false => site.draw_locked(gfx, theme),
            }
        }
        theme.shortcut(gfx, controls, (&tr!("map-title"), Action::Back), TITLE);
        theme.shortcut(gfx, controls, (&tr!("map-camp"), Action::Skill), CAMP);
        theme.shortcut(
            gfx,
            controls,
            (&save.difficulty.label().local(), Action::Guard),
            DIFFICULTY,
        );
        theme.plate(gfx, Art::PlateLarge, vec2(562.0, 20.0), 140.0);
        theme.purse(gfx, (save.coins, save.crystals), vec2(562.0, 20.0));
        self.draw_panel(save, gfx, theme);
        let extra = (self.menu.height() - 50.0).max(0.0);
        let panel = Rect { y: MENU_PANEL.y - extra, h: MENU_PANEL.h + extra, ..MENU_PANEL };
        theme.frame(gfx, Art::Panel, panel);
        self.offer_to_the_tray(save, gfx);
        self.menu.draw(gfx, theme, controls);
        let hints: [(&[Action], &str); _] = [
            (&[Action::Left, Action::Right], &tr!("map-hint-choose")),
            (&[Action::Confirm], &tr!("map-hint-go")),
            (&[Action::Tag], &tr!("map-hint-order")),
        ];
        let has_order = MapSite::party_fight(self.mission(), save, &self.content).is_some();
        gfx.wash(Rect::new(0.0, 336.0, VIEW.w, 24.0), INK.with_alpha(0.0), INK);
        theme.hints(gfx, controls, &hints[..2 + usize::from(has_order)], vec2(320.0, 349.0));
        shared.trouble().iter().for_each(|trouble| theme.trouble(gfx, trouble, 254.0));
    }

    fn draw_under(&self, cover: Cover, gfx: &mut Gfx, shared: &Shared, controls: &Controls) {
        match cover {
            Cover::Overlay => self.draw(gfx, shared, controls),
            _ => self.art.draw_picture(gfx),
        }
    }

    fn takes_players(&self) -> bool {
        true
    }

    fn status(&self, shared: &Shared) -> ScreenStatus {
        let save = shared.playthrough.save();
        let record = save.and_then(|save| save.record(self.mission()));
        let (place, _) = self.names();
        let best = match record {
            Some(record) => msg!("map-summary", place = place, rank = record.rank.to_string()),
            None => msg!("map-summary-not-won", place = place),
        };
        let remark = save.and_then(|save| self.remark(save));
        let remark = remark.map(|remark| msg!("sentence", words = remark));
        ScreenStatus::plain("map", Message::sentences([best].into_iter().chain(remark)).local())
    }
}
