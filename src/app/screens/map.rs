//! The campaign map: the fights in turn, the bests of each, and the order of the party.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use macroquad::prelude::{Rect, Vec2, WHITE, vec2};

use super::talismans::TalismanScreen;
use crate::app::gfx::{ArtError, Gfx, INK, Layer, Svg, TextStyle, VIEW, View, placed, rgb};
use crate::app::input::{Action, Controls};
use crate::app::journey;
use crate::app::puppet::{Costume, Puppet};
use crate::app::sound::Sounds;
use crate::app::ui::motion::{jolt, pulse};
use crate::app::ui::palette::{AMBER, CREAM, DIM, GOLD, TROUGH};
use crate::app::ui::{Art, Theme, clock, grouped, plural, rays};
use crate::campaign::Slot;
use crate::content::{Content, Encounter, Id, Unit};

const PICTURE: &str = "assets/art/map.svg";
const PANEL: Rect = Rect { x: 12.0, y: 268.0, w: 616.0, h: 68.0 };
const PARTY: Rect = Rect { x: 364.0, y: 268.0, w: 160.0, h: 68.0 };
const FIGHT: Rect = Rect { x: 528.0, y: 288.0, w: 88.0, h: 28.0 };
const TITLE: Rect = Rect { x: 10.0, y: 8.0, w: 78.0, h: 24.0 };
const TALISMANS: Rect = Rect { x: 92.0, y: 8.0, w: 104.0, h: 24.0 };
const SITE_RADIUS: f32 = 28.0;

pub struct MapArt {
    picture: Layer,
    /// By unit, for every boss and hero.
    portraits: BTreeMap<Id, Rc<Puppet>>,
}

impl MapArt {
    pub fn load(gfx: &mut Gfx, content: &Content) -> Result<Rc<Self>, ArtError> {
        let picture = gfx.load_layer(
            &Svg::parse(content.art(PICTURE).unwrap_or_default())?,
            &["backdrop"],
            VIEW,
        )?;
        let bosses = content.fights.iter().map(|fight| &content.foes[&fight.boss].unit);
        let mut portraits = BTreeMap::new();
        for unit in bosses.chain(content.heroes.iter().map(|hero| &hero.unit)) {
            if let Some(id) =
                content.units[unit].puppet.as_ref().filter(|_| !portraits.contains_key(unit))
            {
                let radius = content.puppets[id]
                    .portraits
                    .get("calm")
                    .map_or(Theme::PORTRAIT_RADIUS, |it| it.radius);
                portraits.insert(
                    unit.clone(),
                    Puppet::load(
                        gfx,
                        content,
                        &Costume::plain(id),
                        1.3 * Theme::PORTRAIT_RADIUS / radius,
                    )?,
                );
            }
        }
        Ok(Rc::new(Self { picture, portraits }))
    }

    pub(super) fn portrait(&self, unit: &Id) -> Option<&Puppet> {
        self.portraits.get(unit).map(|puppet| &**puppet)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MapChoice {
    Fight(Id),
    Title,
}

pub struct MapScreen {
    content: Arc<Content>,
    art: Rc<MapArt>,
    fights: Vec<Arc<Encounter>>,
    selected: usize,
    talismans: Option<Box<TalismanScreen>>,
    /// Seconds since the selection changed.
    age: f32,
}

impl MapScreen {
    /// It opens on the first fight that has not been won.
    pub fn new(content: &Arc<Content>, art: &Rc<MapArt>, slot: &Slot) -> Self {
        let fights: Vec<_> = content.campaign().into_iter().cloned().collect();
        let selected = fights
            .iter()
            .position(|it| !slot.save.records.contains_key(&it.id))
            .unwrap_or(fights.len() - 1);
        Self {
            content: Arc::clone(content),
            art: Rc::clone(art),
            fights,
            selected,
            talismans: None,
            age: 0.0,
        }
    }

    /// A fight with no site of its own goes in a row along the top.
    fn site(&self, index: usize) -> Vec2 {
        let unplaced = self.fights[..index].iter().filter(|it| it.site.is_none()).count();
        self.fights[index].site.map_or(vec2(120.0 + 56.0 * unplaced as f32, 64.0), |(x, y)| {
            vec2(x.0 as f32, y.0 as f32)
        })
    }

    fn boss(&self, fight: &Encounter) -> &Unit {
        &self.content.units[&self.content.foes[&fight.boss].unit]
    }

    pub fn summary(&self, slot: &Slot) -> String {
        if let Some(screen) = &self.talismans {
            return screen.summary(&slot.save);
        }
        let fight = &self.fights[self.selected];
        let best = slot
            .save
            .records
            .get(&fight.id)
            .map_or("not yet won".to_owned(), |it| format!("best rank {}", it.rank));
        format!("{}: {best}.", self.boss(fight).name)
    }

    pub fn update(
        &mut self,
        slot: &mut Slot,
        controls: &Controls,
        sounds: &mut Sounds,
        seconds: f32,
    ) -> Option<MapChoice> {
        if let Some(screen) = &mut self.talismans {
            if !screen.update(slot, controls, sounds, seconds) {
                self.talismans = None;
            }
            return None;
        }
        let pointer = controls.pointer();
        let click = pointer.clicked.then(|| View::of_window().locate(pointer.position));
        let is_clicked = |area: Rect| click.is_some_and(|at| area.contains(at));
        let mut open = (0..self.fights.len())
            .filter(|&index| slot.save.is_open(&self.fights[index], &self.content));
        let chosen = if controls.repeated(Action::Right) {
            open.find(|&index| index > self.selected)
        } else if controls.repeated(Action::Left) {
            open.rfind(|&index| index < self.selected)
        } else {
            open.find(|&index| click.is_some_and(|at| at.distance(self.site(index)) < SITE_RADIUS))
        };
        self.age += seconds;
        if let Some(index) = chosen {
            (self.selected, self.age) = (index, 0.0);
            sounds.play("menu-move");
        }
        let fight = &self.fights[self.selected];
        if (controls.pressed(Action::Tag) || is_clicked(PARTY)) && fight.party.len() > 1 {
            journey::change(slot, |save| save.rotate_party(fight, &self.content));
            sounds.play("menu-move");
        }
        if controls.pressed(Action::Skill) || is_clicked(TALISMANS) {
            sounds.play("menu-confirm");
            self.talismans = Some(Box::new(TalismanScreen::new(&self.content, fight, &slot.save)));
        }
        if controls.pressed(Action::Confirm) || is_clicked(FIGHT) {
            sounds.play("menu-confirm");
            return Some(MapChoice::Fight(fight.id.clone()));
        }
        (controls.pressed(Action::Back) || is_clicked(TITLE)).then(|| {
            sounds.play("menu-back");
            MapChoice::Title
        })
    }

    pub fn draw(&self, slot: &Slot, gfx: &mut Gfx, theme: &Theme, controls: &Controls) {
        gfx.layer(&self.art.picture, Vec2::ZERO, WHITE);
        match &self.talismans {
            Some(screen) => screen.draw(&slot.save, &self.art, gfx, theme, controls),
            None => self.draw_map(slot, gfx, theme, controls),
        }
        slot.trouble.iter().for_each(|trouble| theme.trouble(gfx, trouble, 254.0));
    }

    fn draw_map(&self, slot: &Slot, gfx: &mut Gfx, theme: &Theme, controls: &Controls) {
        (0..self.fights.len()).for_each(|index| self.draw_site(slot, index, gfx, theme));
        theme.button(gfx, "Title", TITLE, false);
        theme.button(gfx, "Talismans", TALISMANS, false);
        theme.plate(gfx, Art::PlateLarge, vec2(576.0, 20.0), 108.0);
        gfx.text(
            &plural(slot.save.coins, "coin"),
            vec2(576.0, 20.0),
            &theme.heading(7.5, 82.0).centred().coloured(GOLD),
        );
        self.draw_panel(slot, gfx, theme);
        let hints: [(&[Action], &str); _] = [
            (&[Action::Left, Action::Right], "Choose"),
            (&[Action::Confirm], "Fight"),
            (&[Action::Back], "Title"),
            (&[Action::Skill], "Talismans"),
            (&[Action::Tag], "Party order"),
        ];
        let shown = if self.fights[self.selected].party.len() > 1 { 5 } else { 4 };
        gfx.wash(Rect::new(0.0, 336.0, VIEW.w, 24.0), INK.with_alpha(0.0), INK);
        theme.hints(gfx, controls, &hints[..shown], vec2(320.0, 349.0));
    }

    fn draw_site(&self, slot: &Slot, index: usize, gfx: &mut Gfx, theme: &Theme) {
        let (fight, at, is_selected) =
            (&self.fights[index], self.site(index), index == self.selected);
        if !slot.save.is_open(fight, &self.content) {
            gfx.disc(at, 15.0, INK);
            gfx.disc(at, 13.0, TROUGH);
            gfx.text("?", at, &TextStyle::heavy(13.0).centred().coloured(DIM));
            return;
        }
        if is_selected {
            rays(gfx, at, 70.0, self.age * 2.0, GOLD.with_alpha(0.8));
        }
        let size = if is_selected {
            0.95 + 0.03 * pulse(self.age, 1.0) + 0.15 * jolt(self.age, 0.2)
        } else {
            0.75
        };
        gfx.transformed(placed(at, 0.0, size), |gfx| {
            self.draw_portrait(gfx, theme, self.boss(fight), rgb(0xa8305a), -1.0);
            if let Some(record) = slot.save.records.get(&fight.id) {
                let style = TextStyle::heavy(17.0)
                    .centred()
                    .outlined()
                    .rimmed(WHITE)
                    .gradient(AMBER.light, AMBER.shade);
                gfx.text(&record.rank.to_string(), vec2(-20.0, 18.0), &style);
            }
        });
    }

    fn draw_portrait(
        &self,
        gfx: &mut Gfx,
        theme: &Theme,
        unit: &Unit,
        field: macroquad::prelude::Color,
        facing: f32,
    ) {
        if let Some(puppet) = self.art.portrait(&unit.id) {
            theme.portrait(gfx, puppet, "calm", field, facing, unit.element);
        }
    }

    fn draw_panel(&self, slot: &Slot, gfx: &mut Gfx, theme: &Theme) {
        let (fight, y) = (&self.fights[self.selected], PANEL.center().y);
        theme.frame(gfx, Art::Panel, PANEL);
        let name = theme.heading(13.0, 170.0).outlined().gradient(WHITE, AMBER.base);
        gfx.text(&self.boss(fight).name.to_uppercase(), vec2(30.0, y - 9.0), &name);
        gfx.text(
            &self.boss(fight).title,
            vec2(30.0, y + 12.0),
            &theme.label(7.0, 170.0).coloured(DIM),
        );

        let record = slot.save.records.get(&fight.id);
        let time = |ticks| clock(ticks).0 + &clock(ticks).1;
        let bests = [
            ("Best rank", record.map(|it| it.rank.to_string())),
            ("Best score", record.map(|it| grouped(it.total))),
            ("Best time", record.map(|it| time(it.ticks))),
        ];
        for ((name, value), row) in bests.into_iter().zip([-15.0, 0.0, 15.0]) {
            gfx.text(name, vec2(222.0, y + row), &theme.label(6.6, 66.0).coloured(GOLD));
            gfx.text(
                value.as_deref().unwrap_or("-"),
                vec2(346.0, y + row),
                &theme.heading(7.5, 54.0).right().coloured(CREAM),
            );
        }

        let party = slot.save.party(fight, &self.content);
        for (place, member) in party.iter().enumerate() {
            let x = PARTY.center().x + 50.0 * (place as f32 - (party.len() - 1) as f32 / 2.0);
            let unit = &self.content.units[&self.content.heroes[&member.hero].unit];
            let size = if place == 0 { 0.74 } else { 0.62 };
            gfx.transformed(placed(vec2(x, y - 6.0), 0.0, size), |gfx| {
                self.draw_portrait(gfx, theme, unit, rgb(0x7a74e8), 1.0)
            });
            gfx.text(
                &format!("Lv {}", member.loadout.level),
                vec2(x, y + 22.0),
                &theme.label(6.0, 46.0).centred().coloured(CREAM),
            );
        }
        theme.button(gfx, "Fight!", FIGHT, true);
    }
}
