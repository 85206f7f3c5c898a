//! A skill is one list of effects, with a delivery for each mode.

use serde::{Deserialize, Serialize};

use crate::content::{
    Content, Cue, Damage, Delivery, Effect, Id, Item, Move, Report, Threat, Verb,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skill {
    pub id: Id<Self>,
    /// Shown as the Attack Name.
    pub name: String,
    /// What it does, for the menu of a battle.
    #[serde(default)]
    pub text: String,
    /// A normal attack earns AP and carries gear's effects. Daze stops it, and Silence does not.
    #[serde(default)]
    pub normal: bool,
    #[serde(default)]
    pub cost: Cost,
    /// How often it can be used in one fight. Default: without limit.
    #[serde(default)]
    pub uses: Option<u32>,
    /// What happens to each target that the skill reaches.
    #[serde(default)]
    pub effects: Vec<Effect>,
    /// What happens to the user, once.
    #[serde(default)]
    pub self_effects: Vec<Effect>,
    /// How it is performed in the real-time fight.
    #[serde(default)]
    pub action: Move,
    /// How it is used on the grid. With none, it cannot be.
    #[serde(default)]
    pub grid: Option<Delivery>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Cost {
    pub hp: i32,
    pub ap: i32,
    pub sp: i32,
}

impl Skill {
    /// The name of the puppet's clip for it.
    pub fn clip(&self) -> &str {
        self.action.clip.as_deref().unwrap_or(&self.id)
    }

    pub fn damage(&self) -> Option<&Damage> {
        self.effects.iter().find_map(Effect::damage)
    }
}

impl Item for Skill {
    listed_as!("skills", "skill");

    fn check(&self, content: &Content, report: &mut Report<'_>) {
        report.field("cost").range("hp", self.cost.hp, 0..=9_999_999);
        report.field("cost").range("ap", self.cost.ap, 0..=9_999);
        report.field("cost").range("sp", self.cost.sp, 0..=100);
        report.range("uses", self.uses.unwrap_or(1), 1..=999);
        Effect::check_list("effects", &self.effects, report);
        Effect::check_list("self_effects", &self.self_effects, report);
        if self.self_effects.iter().any(|effect| effect.damage().is_some()) {
            let message = "a skill cannot damage its user";
            report.field("self_effects").problem(message, "give it an `hp` cost");
        }
        self.action.check(content, &mut report.field("action"));
        self.grid.iter().for_each(|grid| grid.check(&mut report.field("grid")));
    }
}

/// Requires `id` to name a skill that can be performed in the real-time fight.
pub(super) fn check_performable(id: &Id<Skill>, content: &Content, report: &mut Report<'_>) {
    if report.refers(id, &content.skills).is_some_and(|skill| skill.action.length() == 0) {
        report.problem(
            format!("the skill `{id}` has no `action`, so it cannot be used in real time"),
            "give it one, or name another",
        );
    }
}

/// Requires `id` to name a skill that can be used in a tactics battle.
pub(super) fn check_on_grid(id: &Id<Skill>, content: &Content, report: &mut Report<'_>) {
    if report.refers(id, &content.skills).is_some_and(|skill| skill.grid.is_none()) {
        let message = format!("the skill `{id}` has no `grid`, so it cannot be used in a battle");
        report.problem(message, "give it one, or name another");
    }
}

/// For a skill that hurts on contact: that of a harmful body, of hurting ground or of a pit.
pub(super) fn check_harmful_touch(id: &Id<Skill>, content: &Content, report: &mut Report<'_>) {
    let is_fit = |skill: &Skill| matches!(skill.action.cues.first(), Some(Cue(_, Verb::Ignite { blow, .. })) if blow.threat == Threat::Unblockable);
    if report.refers(id, &content.skills).is_some_and(|skill| !is_fit(skill)) {
        let message = format!("the first cue of `{id}` must be an `Unblockable` `Ignite`");
        report.problem(message, "make it one, or name another skill");
    }
}
