//! What the board and the strip show of a command before it is given.
//!
//! It is worked out only when the orders or the battle change, since danger takes a search.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::board::{Overlay, Overlays};
use super::orders::{OrderStep, Orders};
use crate::base::Tile;
use crate::combat::Side;
use crate::content::{Skill, Touches};
use crate::tactics::{Battle, Command, Menace, Plan, Upcoming};

const STRIP_LENGTH: usize = 9;

#[derive(Default)]
pub struct Preview {
    pub overlays: Overlays,
    pub path: Vec<Tile>,
    pub plan: Option<(Arc<Skill>, Plan)>,
    pub order: Vec<Upcoming>,
    /// The tile that she is on or would move to, and who could hit her there.
    pub menaces: Option<(Tile, Vec<Menace>)>,
}

fn helps(skill: &Skill) -> bool {
    skill.grid.as_ref().is_some_and(|grid| grid.touches == Touches::Allies)
}

/// Where any foe could strike in its next turn.
pub fn danger(battle: &Battle) -> BTreeSet<Tile> {
    let foes = battle
        .soldiers()
        .iter()
        .filter(|unit| unit.is_on_the_map() && unit.fights_for() == Side::Foes);
    foes.flat_map(|foe| battle.threatened_by(foe)).collect()
}

impl Preview {
    pub fn new(battle: &Battle, orders: Option<&Orders>, danger: &BTreeSet<Tile>) -> Self {
        let intent = orders
            .and_then(|orders| orders.intent(battle))
            .filter(|intent| battle.check(intent).is_ok());
        let mut preview =
            Self { order: battle.order(intent.as_ref(), STRIP_LENGTH), ..Self::default() };
        if let Some(orders) = orders {
            preview.paint(danger.iter().copied(), Overlay::Danger);
            preview.show_choices(battle, orders, danger);
        }
        for (caster, cast) in
            battle.soldiers().iter().filter_map(|unit| Some((unit, unit.cast.as_ref()?)))
        {
            let area = battle.span(caster, &cast.skill).area(caster.tile, battle.aim_of(cast));
            preview.paint(
                area,
                if helps(&cast.skill) { Overlay::Support } else { Overlay::PendingSpell },
            );
        }
        let is_looking =
            |orders: &&Orders| !matches!(orders.mode, OrderStep::Aim(_) | OrderStep::Skills(_));
        if let Some((orders, user)) = orders.filter(is_looking).zip(battle.actor()) {
            let tile = Some(orders.cursor)
                .filter(|tile| *tile == user.tile || orders.reach.contains(tile));
            preview.menaces = tile.map(|tile| (tile, battle.menaces(user.who, tile)));
        }
        match (intent, battle.actor()) {
            (Some(Command::Move(tile)), Some(user)) => {
                preview.path = battle.path(user, tile).unwrap_or_default()
            }
            (Some(Command::Use(id, aim)), Some(user))
                if let Ok(skill) = battle.check_skill(&id) =>
            {
                let plan = battle.plan(user, user.tile, skill, aim);
                preview.paint(plan.area.iter().copied(), Overlay::Area);
                preview.plan = Some((Arc::clone(skill), plan));
            }
            _ => {}
        }
        preview
    }

    pub fn paint(&mut self, tiles: impl IntoIterator<Item = Tile>, overlay: Overlay) {
        self.overlays.extend(tiles.into_iter().map(|tile| (tile, overlay)));
    }

    fn show_choices(&mut self, battle: &Battle, orders: &Orders, danger: &BTreeSet<Tile>) {
        let (Some(user), Some(skill)) = (battle.actor(), orders.skill(battle)) else { return };
        let (span, tiles) = (battle.span(user, skill), || battle.rules.board.tiles());
        if matches!(orders.mode, OrderStep::Aim(_) | OrderStep::Skills(_)) {
            return self.paint(
                tiles().filter(|&aim| span.admits(user.tile, aim)),
                if helps(skill) { Overlay::Support } else { Overlay::Range },
            );
        }
        // A foe under the cursor shows its own threat, unless the forecast is wanted.
        let is_attack = orders.intent(battle).is_some_and(|intent| battle.check(&intent).is_ok());
        if let Some(foe) = battle
            .occupant(orders.cursor)
            .filter(|unit| !is_attack && unit.fights_for() == Side::Foes)
        {
            self.paint(battle.threatened_by(foe), Overlay::Danger);
        }
        // The foes that the normal attack would reach, from here or from the tile under the cursor.
        let from = if orders.reach.contains(&orders.cursor) { orders.cursor } else { user.tile };
        let can_hit = |&aim: &Tile| {
            span.admits(from, aim) && battle.occupant(aim).is_some_and(|other| user.opposes(other))
        };
        self.paint(
            tiles().filter(can_hit).filter(|_| battle.check_skill(&skill.id).is_ok()),
            Overlay::Range,
        );
        let (risky, safe): (Vec<_>, Vec<_>) =
            orders.reach.iter().partition(|tile| danger.contains(tile));
        self.paint(safe, Overlay::Reach);
        self.paint(risky, Overlay::RiskyReach);
    }
}
