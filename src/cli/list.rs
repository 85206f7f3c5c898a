//! `list`: the ids that other commands take.

use std::collections::BTreeSet;

use serde_json::{Map, Value};

use super::Failure;
use super::output::{Output, columns};
use crate::content::{Content, Id, Unit};

pub(super) fn run(content: &Content, output: Output) -> Result<(), Failure> {
    let name = |unit: &Id<Unit>| content.units[unit].name.as_str();
    let bosses = content
        .campaign()
        .into_iter()
        .map(|fight| (&*fight.id, name(&content.foes[&fight.boss].unit)));
    let battles = content.battles_in_order().into_iter().map(|battle| (&*battle.id, &*battle.name));
    let placed = content.stages.iter().flat_map(|stage| content.arenas[&stage.arena].foes());
    let ordinary = BTreeSet::from_iter(placed);
    let foes = |is_ordinary| {
        let wanted = content.foes.iter().filter(|foe| ordinary.contains(&foe.id) == is_ordinary);
        wanted.map(|foe| (&*foe.id, name(&foe.unit))).collect()
    };
    let lists: [(&str, Vec<(&str, &str)>); _] = [
        ("bosses", bosses.collect()),
        (
            "stages",
            content.stages_in_order().into_iter().map(|stage| (&*stage.id, &*stage.name)).collect(),
        ),
        ("battles", battles.collect()),
        ("heroes", content.heroes.iter().map(|hero| (&*hero.id, name(&hero.unit))).collect()),
        (
            "talismans",
            content.talismans.iter().map(|talisman| (&*talisman.id, &*talisman.name)).collect(),
        ),
        ("bonds", content.bonds.iter().map(|bond| (&*bond.id, &*bond.name)).collect()),
        ("jobs", content.jobs.iter().map(|job| (&*job.id, &*job.name)).collect()),
        ("statuses", content.statuses.iter().map(|status| (&*status.id, &*status.name)).collect()),
        ("units", content.units.iter().map(|unit| (&*unit.id, &*unit.name)).collect()),
        ("skills", content.skills.iter().map(|skill| (&*skill.id, &*skill.name)).collect()),
        ("gear", content.gear.iter().map(|gear| (&*gear.id, &*gear.name)).collect()),
        ("foes", foes(true)),
        ("other_foes", foes(false)),
        ("languages", content.languages.names().collect()),
        ("arenas", content.arenas.iter().map(|arena| (&*arena.id, "")).collect()),
        ("sceneries", content.sceneries.iter().map(|scenery| (&*scenery.id, "")).collect()),
        ("puppets", content.puppets.iter().map(|puppet| (&*puppet.id, "")).collect()),
        ("looks", content.looks.iter().map(|look| (&*look.id, "")).collect()),
        ("effects", content.effects.iter().map(|effect| (&*effect.id, "")).collect()),
        ("sounds", content.sounds.iter().map(|sound| (&*sound.id, "")).collect()),
    ];
    let ids = |items: &[(&str, &str)]| Value::from_iter(items.iter().map(|(id, _)| id.to_string()));
    let json: Map<_, _> =
        lists.iter().map(|(list, items)| (list.to_string(), ids(items))).collect();
    let rows = lists.iter().flat_map(|(list, items)| {
        items.iter().map(|(id, name)| [list.to_string(), id.to_string(), name.to_string()])
    });
    output.print(&json, || columns(["list", "id", "name"], rows))
}
