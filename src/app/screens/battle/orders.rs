//! Turning what the player presses and points at into commands.
//!
//! Invariant: the keyboard alone, or the pointer alone, can give every command.

use std::sync::Arc;

use macroquad::prelude::{Rect, Vec2, vec2};

use super::event_player::BattleView;
use super::gestures::Pointing;
use crate::app::input::{Action, Controls};
use crate::app::sound::Sounds;
use crate::app::ui::{List, Menu, MenuButton, is_clicked};
use crate::base::{Heading, Tile};
use crate::content::{LARGEST_MAP, Skill};
use crate::replay::Journal;
use crate::tactics::{Battle, Command, Illegal, Soldier};

pub const SKILLS: Rect = Rect { x: 6.0, y: 62.0, w: 168.0, h: 228.0 };
pub const BACK: Rect = Rect { x: 8.0, y: 266.0, w: 76.0, h: 24.0 };
/// The room for the menu at its longest.
pub const MENU: Rect = Rect { x: 0.0, y: 166.0, w: 90.0, h: 126.0 };
const SKILL_ROWS: Rect = Rect { x: 15.0, y: 72.0, w: 157.0, h: 140.0 };
const MENU_WIDTH: f32 = 72.0;
const MENU_FOOT: Vec2 = vec2(52.0, 278.0);
const ARROWS: [(Action, Heading); 4] = [
    (Action::Up, Heading::North),
    (Action::Right, Heading::East),
    (Action::Down, Heading::South),
    (Action::Left, Heading::West),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OrderItem {
    Move,
    Undo,
    Attack,
    Skill,
    Guard,
    Wait,
}

pub enum OrderStep {
    /// The pointer can also move and attack from here.
    Menu(Menu<OrderItem>),
    Skills(List),
    /// The cursor is on the board: to look round, or to pick a tile in reach.
    Roam,
    Aim(Arc<Skill>),
    Face(Heading),
}

pub enum Order {
    Do(Command),
    Undo,
    Pause,
    Refused(Illegal),
}

pub struct Orders {
    pub mode: OrderStep,
    pub cursor: Tile,
    /// Where the one whose turn it is can still go.
    pub reach: Vec<Tile>,
}

/// All that the skill menu lists: everything but the normal attack.
pub fn skills<'a>(battle: &'a Battle, user: &'a Soldier) -> impl Iterator<Item = &'a Arc<Skill>> {
    battle.repertoire(user).skip(1)
}

/// The way across the board that is pressed.
pub fn arrow(controls: &Controls, view: &BattleView) -> Option<Heading> {
    let (_, seen) = ARROWS.into_iter().find(|(action, _)| controls.repeated(*action))?;
    Some(view.field.heading(seen))
}

/// It passes over gaps.
pub fn next_tile(battle: &Battle, from: Tile, way: Heading) -> Option<Tile> {
    let mut onward = (1..LARGEST_MAP as i16).map(|steps| from.stepped(way, steps));
    onward.find(|&tile| battle.rules.board.get(tile).is_some())
}

fn menu(journal: &Journal, user: &Soldier, can_move: bool) -> OrderStep {
    let battle = journal.battle();
    let can_act = battle.turn().is_some_and(|turn| !turn.has_acted);
    let all = [
        (OrderItem::Move, msg!("battle-order-move"), can_move),
        (OrderItem::Attack, msg!("battle-order-attack"), can_act),
        (
            OrderItem::Skill,
            msg!("battle-order-skill"),
            can_act && skills(battle, user).next().is_some(),
        ),
        (OrderItem::Guard, msg!("battle-order-guard"), battle.check(&Command::Guard).is_ok()),
        (OrderItem::Wait, msg!("battle-order-wait"), true),
        (OrderItem::Undo, msg!("battle-order-undo"), journal.can_undo()),
    ];
    let offered = all.into_iter().filter(|(.., is_on)| *is_on);
    let buttons = Vec::from_iter(offered.map(|(item, label, _)| MenuButton::new(item, label)));
    let top = MENU_FOOT - vec2(0.0, 25.0 * (buttons.len() - 1) as f32);
    OrderStep::Menu(Menu::new(buttons, top, MENU_WIDTH))
}

impl Orders {
    /// For a turn that has just begun, or has just had a command.
    pub fn new(journal: &Journal) -> Option<Self> {
        let battle = journal.battle();
        let (turn, user) = (battle.turn()?, battle.actor()?);
        let reach: Vec<_> = battle
            .reach(user)
            .into_iter()
            .filter(|&tile| !turn.has_moved && tile != user.tile)
            .collect();
        let is_spent = turn.has_moved && turn.has_acted && !journal.can_undo();
        let mode = if is_spent {
            OrderStep::Face(user.facing)
        } else {
            menu(journal, user, !reach.is_empty())
        };
        Some(Self { mode, cursor: user.tile, reach })
    }

    /// The skill that the forecast is for: the one being aimed, or else the normal attack.
    pub fn skill<'a>(&'a self, battle: &'a Battle) -> Option<&'a Arc<Skill>> {
        match &self.mode {
            OrderStep::Aim(skill) => Some(skill),
            OrderStep::Skills(list) => skills(battle, battle.actor()?).nth(list.selected()),
            OrderStep::Menu(_) | OrderStep::Roam => battle.actor()?.skills.first(),
            OrderStep::Face(_) => None,
        }
    }

    /// What choosing the cursor's tile would ask for.
    pub fn intent(&self, battle: &Battle) -> Option<Command> {
        match &self.mode {
            OrderStep::Skills(_) => None,
            OrderStep::Face(heading) => Some(Command::Face(*heading)),
            OrderStep::Menu(_) | OrderStep::Roam if self.reach.contains(&self.cursor) => {
                Some(Command::Move(self.cursor))
            }
            _ => Some(Command::Use(self.skill(battle)?.id.clone(), self.cursor)),
        }
    }

    /// Whether a point of the view is on its buttons.
    pub fn covers(&self, at: Vec2) -> bool {
        match &self.mode {
            OrderStep::Menu(menu) => menu.covers(at),
            OrderStep::Skills(_) => SKILLS.contains(at),
            _ => BACK.contains(at),
        }
    }

    pub fn update(
        &mut self,
        journal: &Journal,
        view: &BattleView,
        (controls, pointing): (&Controls, Option<Pointing>),
        sounds: &mut Sounds,
        seconds: f32,
    ) -> Option<Order> {
        let (battle, user) = (journal.battle(), journal.battle().actor()?);
        let (at, taps) = (pointing.map(|own| own.at), pointing.is_some_and(|own| own.is_tap));
        let is_in_menu = matches!(self.mode, OrderStep::Menu(_));
        if controls.pressed(Action::Back)
            || (!is_in_menu
                && !matches!(self.mode, OrderStep::Skills(_))
                && is_clicked(controls, BACK))
        {
            sounds.play("menu-back");
            (self.mode, self.cursor) = (menu(journal, user, !self.reach.is_empty()), user.tile);
            return is_in_menu.then_some(if journal.can_undo() {
                Order::Undo
            } else {
                Order::Pause
            });
        }
        let arrow = arrow(controls, view);
        let confirms = controls.pressed(Action::Confirm);
        match &mut self.mode {
            OrderStep::Menu(menu) => {
                if let Some(item) = menu.update(controls, true, sounds, seconds) {
                    return self.choose(item, battle, user);
                }
                if controls.pressed(Action::Left) || controls.pressed(Action::Right) {
                    self.mode = OrderStep::Roam;
                }
            }
            OrderStep::Skills(list) => {
                let before = list.selected();
                list.update(controls, seconds);
                if taps {
                    self.mode = menu(journal, user, !self.reach.is_empty());
                } else if confirms
                    || (is_clicked(controls, SKILL_ROWS) && list.selected() == before)
                {
                    return self.aim(&Arc::clone(self.skill(battle)?), battle, user);
                }
                return None;
            }
            OrderStep::Face(heading) => {
                let middle = view.field.project(view.tokens[user.who].spot);
                let nearness = |way: &Heading, at: Vec2| {
                    view.field.way(*way).normalize().dot(at - middle) as i32
                };
                *heading = arrow
                    .or(at.and_then(|at| {
                        Heading::ALL.into_iter().max_by_key(|way| nearness(way, at))
                    }))
                    .unwrap_or(*heading);
                return (confirms || taps).then_some(Order::Do(Command::Face(*heading)));
            }
            OrderStep::Roam | OrderStep::Aim(_) => {
                if let Some(tile) = arrow.and_then(|way| next_tile(battle, self.cursor, way)) {
                    self.cursor = tile;
                    sounds.play("menu-move");
                }
            }
        }
        let is_wanted =
            |tile: &Tile| !matches!(self.mode, OrderStep::Aim(_)) && self.reach.contains(tile);
        // Touch has no hover, so the first tap previews the command and the second gives it.
        let (before, pointed) = (self.cursor, at.and_then(|at| view.pointed(at, is_wanted)));
        self.cursor = pointed.unwrap_or(before);
        let is_chosen = (confirms && !is_in_menu) || (taps && pointed == Some(before));
        let command = self.intent(battle).filter(|_| is_chosen)?;
        match battle.check(&command) {
            Ok(()) => Some(Order::Do(command)),
            Err(why) => matches!(self.mode, OrderStep::Aim(_)).then_some(Order::Refused(why)),
        }
    }

    fn choose(&mut self, item: OrderItem, battle: &Battle, user: &Soldier) -> Option<Order> {
        match item {
            OrderItem::Undo => return Some(Order::Undo),
            OrderItem::Guard => return Some(Order::Do(Command::Guard)),
            OrderItem::Attack => return self.aim(user.skills.first()?, battle, user),
            OrderItem::Move => (self.mode, self.cursor) = (OrderStep::Roam, user.tile),
            OrderItem::Skill => {
                let rows = vec![false; skills(battle, user).count()];
                self.mode = OrderStep::Skills(List::new(SKILL_ROWS, 15.5, rows));
            }
            OrderItem::Wait => self.mode = OrderStep::Face(user.facing),
        }
        None
    }

    /// Starts aiming, with the cursor on the nearest target that the skill can affect.
    fn aim(&mut self, skill: &Arc<Skill>, battle: &Battle, user: &Soldier) -> Option<Order> {
        if let Err(why) = battle.check_skill(&skill.id) {
            return Some(Order::Refused(why));
        }
        let span = battle.span(user, skill);
        let aims = battle.rules.board.tiles().filter(|&aim| span.admits(user.tile, aim));
        let best = aims.min_by_key(|&aim| {
            (
                span.targets(user.tile, &span.area(user.tile, aim)).is_empty(),
                battle.occupant(aim).is_none(),
                aim.distance(user.tile),
            )
        });
        (self.mode, self.cursor) = (OrderStep::Aim(Arc::clone(skill)), best.unwrap_or(user.tile));
        None
    }
}
