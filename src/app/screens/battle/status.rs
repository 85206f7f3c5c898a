//! The battle in words, for a screen reader.

use super::orders::OrderStep;
use super::{BattleScreen, forecast};
use crate::tactics::Command;

impl BattleScreen {
    pub(super) fn summary(&self) -> String {
        let battle = self.journal.battle();
        let (Some(orders), Some(user)) = (&self.orders, battle.actor()) else {
            let muster = self.muster.as_ref().filter(|_| self.age >= super::OPENING);
            return muster
                .map_or("The battle goes on.".to_owned(), |muster| muster.summary(battle));
        };
        let intent = orders.intent(battle).filter(|intent| battle.check(intent).is_ok());
        let doing = match (&orders.mode, intent) {
            (OrderStep::Face(heading), _) => format!("face {heading:?}"),
            (_, Some(Command::Move(tile))) => format!("move to {tile}"),
            (_, Some(Command::Use(id, tile))) => {
                format!("{} at {tile}", battle.rules.content.skills[&id].name)
            }
            _ => "choose".to_owned(),
        };
        let plan = self.preview.plan.as_ref();
        let kills =
            plan.map(|(_, plan)| forecast::in_words(plan, &self.view.tokens, orders.cursor));
        format!("{}: {doing}.{}", user.combatant.unit.name, kills.unwrap_or_default())
    }
}
