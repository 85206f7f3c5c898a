//! The sheet leaves nothing out, and its figures are the engine's.

use super::*;
use crate::action::{Fight, Setup};
use crate::base::Chance;
use crate::content::Content;

fn nadira(change: impl FnOnce(&mut Combatant)) -> Vec<SheetRow> {
    let content = Content::shipped();
    let mut scene =
        Fight::new(&content, Setup::new(&content, "tannur", 1).unwrap()).unwrap().scene();
    change(&mut scene.hero.fighter.combatant);
    rows(&scene.hero.fighter.combatant, &scene.the_boss().fighter.combatant, &[])
}

fn working_of(rows: &[SheetRow], name: &str) -> Vec<String> {
    let row = rows.iter().find(|row| row.line.name.local() == name).unwrap();
    let lines = [&row.line].into_iter().chain(&row.details);
    let indent = |line: &SheetLine| if line.is_indented { "  " } else { "" };
    let lines = lines.map(|line| format!("{}{} {}", indent(line), line.name, line.value));
    lines.chain(row.tag.map(|tag| tag.label().local())).collect()
}

#[test]
fn no_attribute_is_hidden_or_unexplained() {
    let rows = nadira(|_| {});
    for attribute in Attribute::all() {
        let own: Vec<_> = rows.iter().filter(|row| row.line.name == attribute.label()).collect();
        assert!(own.len() == 1 && !own[0].about.local().is_empty(), "{attribute}");
    }
    assert_eq!(working_of(&rows, "DEX").last().unwrap(), "tactics only");
}

#[test]
fn a_value_shows_each_layer_and_source_and_what_is_pending() {
    let skill = crate::content::written(
        r#"(id: "s", name: "Focus", self_effects: [Buff(changes: [Add("patk", 9)], lasts: Eternal, starts_next_turn: true)])"#,
    );
    let rows = nadira(|hero| hero.affect_self(&skill, None, &mut || Chance::NEVER));
    let expected = [
        "PATK 76",
        "Base = 60",
        "  Level 12 60",
        "Job scale = 66",
        "  Wind Dancer +10%",
        "Base adds = 73",
        "  Job level 2 +2",
        "  Crescent Scimitar +5",
        "Buff adds = 73",
        "  Focus (pending) +9",
        "Buff scales = 76",
        "  Leader: West Wind +5%",
        "pending",
    ];
    assert_eq!(working_of(&rows, "PATK"), expected);
}
