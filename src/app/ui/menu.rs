//! A column of buttons, worked by actions or by the pointer.
//!
//! Invariant: exactly one button has the focus, and a resting pointer never takes it.

use macroquad::prelude::{Rect, Vec2, WHITE, vec2};

use super::palette::{AMBER, DIM};
use super::{Art, Theme};
use crate::app::easing::{approach, jolt, pulse};
use crate::app::gfx::{Gfx, Role, placed};
use crate::app::input::{Action, Controls};
use crate::app::sound::Sounds;
use crate::language::Message;

/// From one button's centre to the next; also the height that the pointer can hit.
const PITCH: f32 = 25.0;

/// One choice in a menu.
pub struct MenuButton<Choice> {
    choice: Choice,
    label: Message,
    /// An action that picks it wherever the focus is; its key cap is shown on the button.
    shortcut: Option<Action>,
}

impl<Choice> MenuButton<Choice> {
    pub fn new(choice: Choice, label: impl Into<Message>) -> Self {
        Self { choice, label: label.into(), shortcut: None }
    }

    /// With a shortcut.
    pub fn or(self, action: Action) -> Self {
        Self { shortcut: Some(action), ..self }
    }
}

/// What the player asked of a menu in one frame.
#[derive(Clone, Copy, Default)]
struct MenuInput {
    /// Buttons to move down by.
    step: isize,
    /// Where the pointer is, if it moved or clicked.
    pointing: Option<Vec2>,
    clicked: bool,
    confirmed: bool,
}

/// Buttons that each stand for a `Choice`.
pub struct Menu<Choice> {
    buttons: Vec<MenuButton<Choice>>,
    /// The centre of the first button.
    top: Vec2,
    width: f32,
    focus: usize,
    /// Where the cursor is drawn, in buttons, as it glides to the focus.
    cursor: f32,
    /// Seconds since the focus last moved.
    age: f32,
}

impl<Choice: Copy> Menu<Choice> {
    /// There must be at least one button. The first has the focus, and is centred on `top`.
    pub fn new(buttons: Vec<MenuButton<Choice>>, top: Vec2, width: f32) -> Self {
        Self { buttons, top, width, focus: 0, cursor: 0.0, age: 0.0 }
    }

    /// With one more button below the rest.
    pub fn and(mut self, button: MenuButton<Choice>) -> Self {
        self.buttons.push(button);
        self
    }

    /// Takes the buttons and the place of `other`, and keeps the focus where it can.
    pub fn relabel(&mut self, other: Self) {
        (self.buttons, self.top) = (other.buttons, other.top);
        self.focus = self.focus.min(self.buttons.len() - 1);
    }

    pub fn height(&self) -> f32 {
        self.buttons.len() as f32 * PITCH
    }

    pub fn covers(&self, point: Vec2) -> bool {
        (0..self.buttons.len()).any(|index| self.area(index).contains(point))
    }

    pub fn focused(&self) -> Choice {
        self.buttons[self.focus].choice
    }

    pub fn focused_label(&self) -> String {
        self.buttons[self.focus].label.local()
    }

    /// Returns what was chosen this frame. Unless `confirms`, the Confirm action is left to the
    /// screen, and only shortcuts and clicks choose.
    pub fn update(
        &mut self,
        controls: &Controls,
        confirms: bool,
        sounds: &mut Sounds,
        seconds: f32,
    ) -> Option<Choice> {
        let pointer = controls.pointer();
        let before = self.focus;
        let steered = self.navigate(MenuInput {
            step: isize::from(controls.repeated(Action::Down))
                - isize::from(controls.repeated(Action::Up)),
            pointing: (pointer.moved || pointer.clicked).then_some(pointer.position),
            clicked: pointer.clicked,
            confirmed: confirms && controls.pressed(Action::Confirm),
        });
        let pressed = |button: &&MenuButton<Choice>| {
            button.shortcut.is_some_and(|action| controls.pressed(action))
        };
        let chosen = self.buttons.iter().find(pressed).map(|button| button.choice).or(steered);
        self.age = if self.focus == before { self.age + seconds } else { 0.0 };
        self.cursor = approach(self.cursor, self.focus as f32, 28.0, seconds);
        if chosen.is_some() {
            sounds.play("menu-confirm");
        } else if self.focus != before {
            sounds.play("menu-move");
        }
        chosen
    }

    fn navigate(&mut self, request: MenuInput) -> Option<Choice> {
        let count = self.buttons.len();
        let under = |point| (0..count).find(|&index| self.area(index).contains(point));
        let hovered = request.pointing.and_then(under);
        let stepped = (self.focus as isize + request.step).rem_euclid(count as isize) as usize;
        self.focus = hovered.unwrap_or(stepped);
        let chosen = request.confirmed || (request.clicked && hovered.is_some());
        chosen.then(|| self.buttons[self.focus].choice)
    }

    fn area(&self, index: usize) -> Rect {
        let middle = self.top.y + index as f32 * PITCH;
        Rect::new(self.top.x - self.width / 2.0, middle - PITCH / 2.0, self.width, PITCH)
    }

    pub fn draw(&self, gfx: &mut Gfx, theme: &Theme, controls: &Controls) {
        for (index, button) in self.buttons.iter().enumerate() {
            let (focused, centre) = (index == self.focus, self.area(index).center());
            gfx.note(Role::Choice { is_focused: focused }, self.area(index));
            let shortcut = button.shortcut.filter(|_| !controls.is_touch());
            let cap = shortcut.map_or(0.0, |action| theme.key_width(gfx, controls, action) + 4.0);
            let style = theme.heading(8.5, self.width - 34.0 - cap).outlined().centred();
            let (art, style, swell) = match focused {
                true => (Art::ButtonFocus, style.gradient(WHITE, AMBER.light), jolt(self.age, 0.2)),
                false => (Art::Button, style.coloured(DIM), 0.0),
            };
            gfx.transformed(placed(centre, 0.0, 1.0 + 0.1 * swell), |gfx| {
                theme.plate(gfx, art, Vec2::ZERO, self.width);
                let width = gfx.text(&button.label.local(), vec2(-cap / 2.0, -0.3), &style);
                if let Some(action) = shortcut {
                    let beside = placed(vec2(width / 2.0 + 2.0, 0.0), 0.0, 0.8);
                    gfx.transformed(beside, |gfx| theme.key_cap(gfx, controls, action, Vec2::ZERO));
                }
            });
        }
        let reach = self.width / 2.0 + 5.0 + 3.0 * pulse(self.age, 1.6);
        let at = self.top + vec2(-reach, self.cursor * PITCH);
        theme.draw(gfx, Art::Cursor, placed(at, 0.0, 1.0), WHITE);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Buttons 1, 2 and 3, centred at y = 100, 125 and 150, from x = 50 to 150.
    fn menu() -> Menu<u8> {
        let button = |choice| MenuButton::new(choice, "");
        Menu::new(vec![button(1), button(2), button(3)], vec2(100.0, 100.0), 100.0)
    }

    const CONFIRM: MenuInput =
        MenuInput { step: 0, pointing: None, clicked: false, confirmed: true };

    #[test]
    fn the_focus_wraps_round() {
        let mut menu = menu();
        assert_eq!(menu.navigate(MenuInput { step: -1, ..MenuInput::default() }), None);
        assert_eq!(menu.navigate(CONFIRM), Some(3));
        assert_eq!(menu.navigate(MenuInput { step: 1, ..CONFIRM }), Some(1));
    }

    #[test]
    fn hovering_moves_the_focus_without_choosing() {
        let mut menu = menu();
        let hover = MenuInput { pointing: Some(vec2(60.0, 130.0)), ..MenuInput::default() };
        assert_eq!(menu.navigate(hover), None);
        assert_eq!(menu.navigate(CONFIRM), Some(2));
    }

    #[test]
    fn a_click_chooses_only_on_a_button() {
        let click =
            |x| MenuInput { pointing: Some(vec2(x, 150.0)), clicked: true, ..MenuInput::default() };
        assert_eq!(menu().navigate(click(149.0)), Some(3));
        assert_eq!(menu().navigate(click(151.0)), None);
    }
}
