//! The campaign map: where to go next, the bests there, the difficulty and the order of the party.

mod site;

use std::rc::Rc;
use std::sync::Arc;

use macroquad::prelude::{Rect, Vec2, WHITE, vec2};
use strum::IntoEnumIterator;

use super::portraits::{Face, Portraits};
use crate::app::gfx::{ArtError, Gfx, INK, Layer, Svg, VIEW};
use crate::app::input::{Action, Controls};
use crate::app::journey;
use crate::app::sound::Sounds;
use crate::app::ui::palette::{AMBER, CREAM, DIM, GOLD};
use crate::app::ui::{Art, Button, Menu, Theme, click, grouped, is_clicked, time};
use crate::campaign::{Save, Slot, Venture};
use crate::content::{Content, Difficulty};
use site::Site;

const PICTURE: &str = "assets/art/map.svg";
const PANEL: Rect = Rect { x: 12.0, y: 268.0, w: 616.0, h: 68.0 };
const PARTY: Rect = Rect { x: 356.0, y: 268.0, w: 156.0, h: 68.0 };
const TITLE: Rect = Rect { x: 10.0, y: 8.0, w: 88.0, h: 24.0 };
const CAMP: Rect = Rect { x: 100.0, y: 8.0, w: 88.0, h: 24.0 };
const DIFFICULTY: Rect = Rect { x: 190.0, y: 8.0, w: 96.0, h: 24.0 };
const SITE_RADIUS: f32 = 26.0;

pub struct MapArt {
    picture: Layer,
    pub(super) portraits: Portraits,
}

impl MapArt {
    pub fn load(gfx: &mut Gfx, content: &Content) -> Result<Rc<Self>, ArtError> {
        let svg = Svg::parse(content.art(PICTURE).unwrap_or_default())?;
        let picture = gfx.load_layer(&svg, &["backdrop"], VIEW)?;
        Ok(Rc::new(Self { picture, portraits: Portraits::load(gfx, content)? }))
    }

    pub(super) fn draw_picture(&self, gfx: &mut Gfx) {
        gfx.layer(&self.picture, Vec2::ZERO, WHITE);
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MapChoice {
    Go(Venture),
    Camp,
    Title,
}

pub struct MapScreen {
    content: Arc<Content>,
    art: Rc<MapArt>,
    sites: Vec<Site>,
    selected: usize,
    /// Of places in the selected site's ventures.
    menu: Menu<usize>,
    /// Seconds since the selection changed.
    age: f32,
}

fn menu_of(site: &Site, save: &Save, content: &Content) -> Menu<usize> {
    let button = |index: usize| Button::new(index, site.ventures[index].1);
    let others: Vec<_> = (1..site.ventures.len())
        .filter(|&it| save.is_open(&site.ventures[it].0, content))
        .collect();
    let top = vec2(574.0, PANEL.center().y - 12.5 * others.len() as f32);
    others.into_iter().map(button).fold(Menu::new(button(0), top, 84.0), Menu::and)
}

impl MapScreen {
    /// It opens on the first thing not yet done, or else where the player `was`.
    pub fn new(
        content: &Arc<Content>,
        art: &Rc<MapArt>,
        save: &Save,
        was: Option<&Venture>,
    ) -> Self {
        let sites = Site::all(content, save);
        let is_next = |site: &Site| match site.main() {
            Venture::Lesson(_) => !save.is_tutored && save.fights_won() == 0 && was.is_none(),
            Venture::Story(id) => !save.has_won(id),
            _ => false,
        };
        let is_former = |site: &Site| site.ventures.iter().any(|(it, _)| Some(it) == was);
        let stays =
            sites.iter().position(is_former).filter(|_| matches!(was, Some(Venture::Battle(_))));
        let selected = stays
            .or(sites.iter().position(is_next))
            .or(sites.iter().position(is_former))
            .unwrap_or(sites.len() - 1);
        let menu = menu_of(&sites[selected], save, content);
        Self { content: Arc::clone(content), art: Rc::clone(art), sites, selected, menu, age: 0.0 }
    }

    fn venture(&self) -> &Venture {
        &self.sites[self.selected].ventures[self.menu.focused()].0
    }

    pub fn summary(&self, save: &Save) -> String {
        let best = save
            .record(self.venture())
            .map_or("not yet won".to_owned(), |it| format!("best rank {}", it.rank));
        format!("{}: {best}.", self.sites[self.selected].name)
    }

    pub fn update(
        &mut self,
        slot: &mut Slot,
        controls: &Controls,
        sounds: &mut Sounds,
        seconds: f32,
    ) -> Option<MapChoice> {
        self.age += seconds;
        if let Some(index) = self.picked_site(&slot.save, controls) {
            (self.selected, self.age) = (index, 0.0);
            self.menu = menu_of(&self.sites[index], &slot.save, &self.content);
            sounds.play("menu-move");
        }
        let asks = |action, area| controls.pressed(action) || is_clicked(controls, area);
        if let Some(fight) = Site::party_fight(self.venture(), &slot.save, &self.content)
            .filter(|_| asks(Action::Tag, PARTY))
        {
            journey::change(slot, |save| save.rotate_party(fight, &self.content));
            sounds.play("menu-move");
        }
        if asks(Action::Guard, DIFFICULTY) {
            let harder = Difficulty::iter().find(|&it| it > slot.save.difficulty);
            journey::change(slot, |save| save.difficulty = harder.unwrap_or(Difficulty::Easy));
            sounds.play("menu-move");
        }
        if asks(Action::Skill, CAMP) {
            sounds.play("menu-confirm");
            return Some(MapChoice::Camp);
        }
        if asks(Action::Back, TITLE) {
            sounds.play("menu-back");
            return Some(MapChoice::Title);
        }
        self.menu
            .update(controls, true, sounds, seconds)
            .map(|_| MapChoice::Go(self.venture().clone()))
    }

    fn picked_site(&self, save: &Save, controls: &Controls) -> Option<usize> {
        let mut open = (0..self.sites.len())
            .filter(|&index| save.is_open(self.sites[index].main(), &self.content));
        if controls.repeated(Action::Right) {
            open.find(|&index| index > self.selected)
        } else if controls.repeated(Action::Left) {
            open.rfind(|&index| index < self.selected)
        } else {
            let at = click(controls)?;
            let distance = |index: &usize| at.distance(self.sites[*index].at);
            open.filter(|it| distance(it) < SITE_RADIUS)
                .min_by(|a, b| distance(a).total_cmp(&distance(b)))
        }
    }

    pub fn draw(&self, slot: &Slot, gfx: &mut Gfx, theme: &Theme, controls: &Controls) {
        let save = &slot.save;
        self.art.draw_picture(gfx);
        for (index, site) in self.sites.iter().enumerate() {
            match save.is_open(site.main(), &self.content) {
                true => site.draw(
                    gfx,
                    theme,
                    &self.art.portraits,
                    save,
                    (index == self.selected).then_some(self.age),
                ),
                false => site.draw_locked(gfx, theme),
            }
        }
        theme.shortcut(gfx, controls, ("Title", Action::Back), TITLE);
        theme.shortcut(gfx, controls, ("Camp", Action::Skill), CAMP);
        theme.shortcut(gfx, controls, (&save.difficulty.to_string(), Action::Guard), DIFFICULTY);
        theme.plate(gfx, Art::PlateLarge, vec2(562.0, 20.0), 140.0);
        theme.purse(gfx, (save.coins, save.crystals), vec2(562.0, 20.0));
        self.draw_panel(save, gfx, theme);
        self.menu.draw(gfx, theme, controls);
        let hints: [(&[Action], &str); _] = [
            (&[Action::Left, Action::Right], "Choose"),
            (&[Action::Confirm], "Go"),
            (&[Action::Tag], "Party order"),
        ];
        let has_order = Site::party_fight(self.venture(), save, &self.content).is_some();
        gfx.wash(Rect::new(0.0, 336.0, VIEW.w, 24.0), INK.with_alpha(0.0), INK);
        theme.hints(gfx, controls, &hints[..2 + usize::from(has_order)], vec2(320.0, 349.0));
        slot.trouble.iter().for_each(|trouble| theme.trouble(gfx, trouble, 254.0));
    }

    fn draw_panel(&self, save: &Save, gfx: &mut Gfx, theme: &Theme) {
        let (site, venture, y) = (&self.sites[self.selected], self.venture(), PANEL.center().y);
        theme.frame(gfx, Art::Panel, PANEL);
        let name = theme.heading(13.0, 176.0).outlined().gradient(WHITE, AMBER.base);
        gfx.text(&site.name.to_uppercase(), vec2(30.0, y - 9.0), &name);
        let title = if matches!(venture, Venture::Trial(_)) {
            "Trial: the same loadout for everyone"
        } else {
            &site.title
        };
        gfx.text(title, vec2(30.0, y + 12.0), &theme.label(7.0, 176.0).coloured(DIM));

        let record = save.record(venture);
        let time = |ticks| time(ticks, matches!(venture, Venture::Battle(_)));
        let bests = [
            ("Best rank", record.map(|it| it.rank.to_string())),
            (
                match record {
                    Some(it) if it.is_assisted => "Best, assisted",
                    Some(it) if it.is_rewound => "Best, rewound",
                    _ => "Best score",
                },
                record.map(|it| grouped(it.total)),
            ),
            ("Best time", record.map(|it| time(it.ticks))),
        ];
        let bests = bests.into_iter().filter(|_| !matches!(venture, Venture::Lesson(_)));
        for ((name, value), row) in bests.zip([-15.0, 0.0, 15.0]) {
            gfx.text(name, vec2(222.0, y + row), &theme.label(6.6, 66.0).coloured(GOLD));
            let style = theme.heading(7.5, 54.0).right().coloured(CREAM);
            gfx.text(value.as_deref().unwrap_or("-"), vec2(346.0, y + row), &style);
        }

        let party = match venture {
            Venture::Battle(id) => save.deployment(id, &self.content, 0).map(|it| it.party),
            _ => save.setup(venture, &self.content, 0).map(|it| it.party),
        };
        let party = party.unwrap_or_default();
        let pitch = (150.0 / party.len() as f32).min(48.0);
        for (place, member) in party.iter().enumerate() {
            let x = PARTY.center().x + pitch * (place as f32 - (party.len() - 1) as f32 / 2.0);
            let (face, size) =
                (Face::of_hero(self.content.unit_of(member)), if place == 0 { 0.74 } else { 0.62 });
            self.art.portraits.draw(gfx, theme, &face, vec2(x, y - 6.0), size * pitch / 48.0);
            let style = theme.label(6.0, pitch - 4.0).centred().coloured(CREAM);
            gfx.text(&format!("Lv {}", member.loadout.level), vec2(x, y + 22.0), &style);
        }
    }
}
