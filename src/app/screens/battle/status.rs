//! The battle in words, for a screen reader.

use super::orders::OrderStep;
use super::{BattleScreen, forecast};
use crate::base::Heading;
use crate::language::Message;
use crate::tactics::Command;

impl BattleScreen {
    pub(super) fn summary(&self) -> String {
        let battle = self.journal.battle();
        let (Some(orders), Some(user)) = (&self.orders, battle.actor()) else {
            let muster = self.muster.as_ref().filter(|_| self.age >= super::OPENING);
            return muster.map_or(tr!("battle-status-going-on"), |muster| muster.summary(battle));
        };
        let intent = orders.intent(battle).filter(|intent| battle.check(intent).is_ok());
        let name = Message::content(&user.combatant.unit.name);
        let doing = match (&orders.mode, intent) {
            (OrderStep::Face(Heading::North), _) => msg!("battle-status-north", name = name),
            (OrderStep::Face(Heading::East), _) => msg!("battle-status-east", name = name),
            (OrderStep::Face(Heading::South), _) => msg!("battle-status-south", name = name),
            (OrderStep::Face(Heading::West), _) => msg!("battle-status-west", name = name),
            (_, Some(Command::Move(tile))) => {
                msg!("battle-status-move", name = name, tile = tile.to_string())
            }
            (_, Some(Command::Use(id, tile))) => {
                let skill = Message::content(&battle.rules.content.skills[&id].name);
                msg!("battle-status-use", name = name, skill = skill, tile = tile.to_string())
            }
            _ => msg!("battle-status-choose", name = name),
        };
        let plan = self.preview.plan.as_ref();
        let kills =
            plan.map(|(_, plan)| forecast::in_words(plan, &self.view.tokens, orders.cursor));
        Message::sentences([doing].into_iter().chain(kills.into_iter().flatten())).local()
    }
}
