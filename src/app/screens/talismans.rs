//! The talisman screen: buying and wearing, with each change shown before it is made.
//!
//! Invariant: the preview is the difference between two real combatants, so it cannot be wrong.

use std::rc::Rc;
use std::sync::Arc;

use macroquad::prelude::{Rect, WHITE, vec2};

use super::combatant::card;
use super::map::MapArt;
use crate::action::Fight;
use crate::app::gfx::{Gfx, INK, VIEW, View, placed};
use crate::app::input::{Action, Controls};
use crate::app::journey;
use crate::app::sound::Sounds;
use crate::app::ui::palette::{AMBER, CREAM, DIM, GOLD, MINT, PANEL, RULE};
use crate::app::ui::{Art, List, Theme, grouped, plural};
use crate::campaign::{Offer, Save, Slot};
use crate::combat::Combatant;
use crate::content::{Attribute, Content, Encounter, Id, Talisman};

const CARD: Rect = Rect { x: 10.0, y: 38.0, w: 166.0, h: 296.0 };
const ROWS: Rect = Rect { x: 183.0, y: 38.0, w: 212.0, h: 296.0 };
const DETAILS: Rect = Rect { x: 402.0, y: 38.0, w: 228.0, h: 296.0 };
const CHOOSE: Rect = Rect { x: 436.0, y: 296.0, w: 160.0, h: 26.0 };
const CLOSE: Rect = Rect { x: 552.0, y: 7.0, w: 78.0, h: 24.0 };

pub struct TalismanScreen {
    content: Arc<Content>,
    fight: Arc<Encounter>,
    /// By price.
    talismans: Vec<Arc<Talisman>>,
    list: List,
    /// A place in the fight's own party.
    hero: usize,
    /// The hero as she is, and as the selected talisman would leave her.
    preview: Option<(Combatant, Combatant)>,
}

fn tab(index: usize) -> Rect {
    Rect::new(10.0 + 112.0 * index as f32, 7.0, 112.0, 24.0)
}

impl TalismanScreen {
    /// For the party of `fight`.
    pub fn new(content: &Arc<Content>, fight: &Arc<Encounter>, save: &Save) -> Self {
        let mut talismans: Vec<_> = content.talismans.iter().cloned().collect();
        talismans.sort_by_key(|it| it.price);
        let list = List::new(
            Rect::new(ROWS.x + 10.0, ROWS.y + 14.0, ROWS.w - 14.0, ROWS.h - 26.0),
            22.4,
            vec![false; talismans.len()],
        );
        let mut screen = Self {
            content: Arc::clone(content),
            fight: Arc::clone(fight),
            talismans,
            list,
            hero: 0,
            preview: None,
        };
        screen.look_ahead(save);
        screen
    }

    fn hero(&self) -> &Id {
        &self.fight.party[self.hero].hero
    }

    fn selected(&self) -> &Talisman {
        &self.talismans[self.list.selected()]
    }

    fn look_ahead(&mut self, save: &Save) {
        let unit = &self.content.heroes[self.hero()].unit;
        let under = |save: &Save| {
            let fight =
                Fight::new(&self.content, save.setup(&self.fight, &self.content, 0).ok()?).ok()?;
            fight.scene().party().find(|it| it.unit.id == *unit).cloned()
        };
        let mut changed = save.clone();
        changed.toggle(self.hero(), &self.selected().id);
        self.preview = under(save).zip(under(&changed));
    }

    pub fn summary(&self, save: &Save) -> String {
        format!("{}: {}", self.selected().name, self.verb(save))
    }

    fn verb(&self, save: &Save) -> String {
        let price = self.selected().price;
        match save.offer(self.hero(), self.selected()) {
            Offer::TooDear => format!("{} short", plural(price - save.coins, "coin")),
            Offer::Buy => format!("Buy for {}", plural(price, "coin")),
            Offer::Wear => "Wear".to_owned(),
            Offer::TakeOff => "Take off".to_owned(),
        }
    }

    /// Returns whether it is still open.
    pub fn update(
        &mut self,
        slot: &mut Slot,
        controls: &Controls,
        sounds: &mut Sounds,
        seconds: f32,
    ) -> bool {
        let pointer = controls.pointer();
        let is_clicked = |area: Rect| {
            pointer.clicked && area.contains(View::of_window().locate(pointer.position))
        };
        if is_clicked(CLOSE) || controls.pressed(Action::Back) {
            sounds.play("menu-back");
            return false;
        }
        let (count, before) = (self.fight.party.len(), (self.hero, self.list.selected()));
        let step = usize::from(controls.repeated(Action::Right))
            + (count - 1) * usize::from(controls.repeated(Action::Left));
        self.hero =
            (0..count).find(|&index| is_clicked(tab(index))).unwrap_or((self.hero + step) % count);
        self.list.update(controls, seconds);
        if controls.pressed(Action::Confirm) || is_clicked(CHOOSE) {
            let is_refused = slot.save.offer(self.hero(), self.selected()) == Offer::TooDear;
            sounds.play(if is_refused { "denied" } else { "buff" });
            journey::change(slot, |save| save.choose(self.hero(), self.selected()));
        } else if before != (self.hero, self.list.selected()) {
            sounds.play("menu-move");
        } else {
            return true;
        }
        self.look_ahead(&slot.save);
        true
    }

    pub fn draw(
        &self,
        save: &Save,
        art: &Rc<MapArt>,
        gfx: &mut Gfx,
        theme: &Theme,
        controls: &Controls,
    ) {
        gfx.wash(VIEW, PANEL.with_alpha(0.8), INK.with_alpha(0.92));
        let name_of = |hero: &Id| {
            self.content.heroes.get(hero).map_or("", |it| &self.content.units[&it.unit].name)
        };
        for (index, member) in self.fight.party.iter().enumerate() {
            theme.button(gfx, name_of(&member.hero), tab(index), index == self.hero);
        }
        theme.button(gfx, "Close", CLOSE, false);
        gfx.text(
            &plural(save.coins, "coin"),
            vec2(540.0, 19.0),
            &theme.heading(8.5, 110.0).right().outlined().coloured(GOLD),
        );
        if let Some((now, puppet)) =
            self.preview.as_ref().and_then(|(now, _)| Some((now, art.portrait(&now.unit.id)?)))
        {
            card::draw(gfx, theme, CARD, now, puppet);
        }

        theme.frame(gfx, Art::Panel, ROWS);
        self.list.draw(gfx, |gfx, index, area| {
            let (talisman, y) = (&self.talismans[index], area.center().y);
            if index == self.list.selected() {
                theme.frame(gfx, Art::Row, area);
                theme.draw(gfx, Art::Cursor, placed(vec2(area.x - 1.0, y), 0.0, 0.7), WHITE);
            }
            let (state, colour) =
                match (save.wearer(&talisman.id), save.offer(self.hero(), talisman)) {
                    (Some(wearer), _) => (name_of(wearer).to_owned(), MINT),
                    (None, Offer::Wear) => ("owned".to_owned(), CREAM),
                    (None, offer) => {
                        (grouped(talisman.price), if offer == Offer::Buy { GOLD } else { DIM })
                    }
                };
            theme.talisman(gfx, &talisman.id, vec2(area.x + 17.0, y), 1.15);
            gfx.text(&talisman.name, vec2(area.x + 31.0, y), &theme.label(7.0, 112.0));
            gfx.text(
                &state,
                vec2(area.right() - 4.0, y),
                &theme.label(6.2, 40.0).right().coloured(colour),
            );
        });
        self.draw_details(save, gfx, theme);
        let hints: [(&[Action], &str); _] = [
            (&[Action::Up, Action::Down], "Select"),
            (&[Action::Left, Action::Right], "Hero"),
            (&[Action::Confirm], "Choose"),
            (&[Action::Back], "Close"),
        ];
        theme.hints(gfx, controls, &hints, vec2(320.0, 348.0));
    }

    fn draw_details(&self, save: &Save, gfx: &mut Gfx, theme: &Theme) {
        theme.frame(gfx, Art::Panel, DETAILS);
        let (talisman, middle, left, room) =
            (self.selected(), DETAILS.center().x, DETAILS.x + 16.0, DETAILS.w - 32.0);
        theme.talisman(gfx, &talisman.id, vec2(middle, DETAILS.y + 38.0), 3.0);
        gfx.text(
            &talisman.name,
            vec2(middle, DETAILS.y + 76.0),
            &theme.heading(10.0, room).centred().outlined().gradient(WHITE, AMBER.base),
        );
        let (style, mut y) = (theme.label(6.4, room).centred().coloured(DIM), DETAILS.y + 94.0);
        for line in gfx.wrap(&talisman.text, &style, room) {
            gfx.text(&line, vec2(middle, y), &style);
            y += 11.0;
        }
        gfx.polyline(&[vec2(left, y), vec2(left + room, y)], 0.7, RULE);
        let changes = self.preview.as_ref().map_or(Vec::new(), |(now, then)| changes(now, then));
        let pitch = ((CHOOSE.y - 8.0 - y) / changes.len() as f32).min(14.0);
        for (name, now, then) in changes {
            y += pitch;
            let style = theme.label(pitch * 0.48, 96.0);
            let width = gfx.text(&then, vec2(left + room, y), &style.right().coloured(GOLD));
            gfx.text(
                &format!("{now} →"),
                vec2(left + room - width - 4.0, y),
                &style.right().coloured(DIM),
            );
            gfx.text(&name, vec2(left, y), &style);
        }
        theme.button(
            gfx,
            &self.verb(save),
            CHOOSE,
            save.offer(self.hero(), talisman) != Offer::TooDear,
        );
    }
}

/// Everything that differs: its name, and its value before and after.
fn changes(now: &Combatant, then: &Combatant) -> Vec<(String, String, String)> {
    let attributes = Attribute::all()
        .map(|it| (it.label(), it.show(now.get(it).into()), it.show(then.get(it).into())));
    let statuses = now.conditions().iter().chain(then.conditions()).map(|it| {
        let word = |who: &Combatant| if who.has(it.status) { "yes" } else { "no" }.to_owned();
        (it.rule.name.clone(), word(now), word(then))
    });
    attributes.chain(statuses).filter(|(_, now, then)| now != then).collect()
}
