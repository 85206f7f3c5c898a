//! The title screen, with its menu, and the choice of a save slot.

use std::rc::Rc;

use macroquad::prelude::{Rect, WHITE, vec2};

use crate::app::gfx::{Gfx, INK, VIEW, placed};
use crate::app::input::{Action, Controls};
use crate::app::journey;
use crate::app::puppet::{Poster, Puppet};
use crate::app::sound::Sounds;
use crate::app::ui::motion::{ease_out, overshoot, pulse, span};
use crate::app::ui::palette::CREAM;
use crate::app::ui::{Art, Button, Menu, Theme, plural, rays};
use crate::campaign::Slot;

#[derive(Clone, Debug)]
pub enum TitleChoice {
    Play(Box<Slot>),
    Practice,
    Records,
    Settings,
    Quit,
}

#[derive(Clone, Copy)]
enum Item {
    Play,
    Practice,
    Records,
    Settings,
    Quit,
    Slot(usize),
    Back,
}

pub struct TitleScreen {
    menu: Menu<Item>,
    /// Empty until the player has chosen to play.
    slots: Vec<Slot>,
    hero: Poster,
    /// Seconds since it opened.
    age: f32,
}

fn first_menu() -> Menu<Item> {
    // A page is left by closing it.
    let can_quit = cfg!(not(target_arch = "wasm32"));
    let menu = Menu::new(
        Button::new(Item::Play, "Play"),
        vec2(440.0, if can_quit { 204.0 } else { 214.0 }),
        150.0,
    )
    .and(Button::new(Item::Practice, "Practice room"))
    .and(Button::new(Item::Records, "Records"))
    .and(Button::new(Item::Settings, "Settings"));
    if can_quit { menu.and(Button::new(Item::Quit, "Quit")) } else { menu }
}

fn slot_menu(slots: &[Slot]) -> Menu<Item> {
    let button = |index: usize| {
        let Slot { number, save, .. } = &slots[index];
        let progress = match save.fights_won() {
            0 => "new game".to_owned(),
            won => format!("{} won, {}", plural(won, "fight"), plural(save.coins, "coin")),
        };
        Button::new(Item::Slot(index), format!("Slot {number}: {progress}"))
    };
    let first = Menu::new(button(0), vec2(440.0, 204.0), 250.0);
    (1..slots.len())
        .map(button)
        .fold(first, Menu::and)
        .and(Button::new(Item::Back, "Back").or(Action::Back))
}

impl TitleScreen {
    pub fn new(hero: &Rc<Puppet>) -> Self {
        Self {
            menu: first_menu(),
            slots: Vec::new(),
            hero: Poster::new(hero, "title", Poster::ZOOM * 1.15),
            age: 0.0,
        }
    }

    pub fn is_ready(&self) -> bool {
        self.hero.is_ready()
    }

    pub fn focus(&self) -> &str {
        self.menu.focused_label()
    }

    pub fn is_choosing_a_slot(&self) -> bool {
        !self.slots.is_empty()
    }

    pub fn update(
        &mut self,
        controls: &Controls,
        sounds: &mut Sounds,
        seconds: f32,
    ) -> Option<TitleChoice> {
        self.age += seconds;
        self.hero.update(seconds);
        match self.menu.update(controls, true, sounds, seconds)? {
            Item::Quit => return Some(TitleChoice::Quit),
            Item::Practice => return Some(TitleChoice::Practice),
            Item::Records => return Some(TitleChoice::Records),
            Item::Settings => return Some(TitleChoice::Settings),
            Item::Slot(index) => {
                return Some(TitleChoice::Play(Box::new(self.slots[index].clone())));
            }
            Item::Play => {
                self.slots = journey::open_slots();
                self.menu = slot_menu(&self.slots);
            }
            Item::Back => (self.slots, self.menu) = (Vec::new(), first_menu()),
        }
        None
    }

    pub fn draw(&self, gfx: &mut Gfx, theme: &Theme, controls: &Controls) {
        theme.backdrop(gfx, WHITE);
        let arrived = ease_out(span(self.age, 0.0, 0.5));
        let feet = vec2(150.0 - 220.0 * (1.0 - arrived), 326.0);
        rays(gfx, feet - vec2(0.0, 110.0), 230.0, self.age, CREAM.with_alpha(0.45));
        theme.shadow(gfx, feet, 130.0);
        self.hero.draw(gfx, feet);

        let logo = vec2(440.0, 92.0 + 2.0 * pulse(self.age, 0.3));
        theme.draw(
            gfx,
            Art::Logo,
            placed(logo, 0.0, 0.84 * overshoot(span(self.age, 0.1, 0.45))),
            WHITE,
        );
        theme.twinkles(gfx, Rect::new(320.0, 30.0, 240.0, 130.0), 4, 0.7, self.age);
        gfx.faded(span(self.age, 0.2, 0.3), |gfx| {
            self.menu.draw(gfx, theme, controls);
            if !self.is_choosing_a_slot() {
                let hints: [(&[Action], &str); _] = [
                    (&[Action::Left, Action::Right], "Run"),
                    (&[Action::Jump], "Jump"),
                    (&[Action::Attack], "Attack"),
                    (&[Action::Guard], "Guard"),
                    (&[Action::Dash], "Dash"),
                ];
                gfx.wash(Rect::new(0.0, 326.0, VIEW.w, 34.0), INK.with_alpha(0.0), INK);
                theme.hints(gfx, controls, &hints, vec2(400.0, 346.0));
            }
        });
        for (row, trouble) in self.slots.iter().filter_map(|slot| slot.trouble.as_ref()).enumerate()
        {
            theme.trouble(gfx, trouble, 306.0 + 18.0 * row as f32);
        }
    }
}
