//! Whether what a fight or a battle asks for can be done at all.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::base::{Heading, Tile};
use crate::combat::Side;
use crate::content::{
    Content, Defence, Encounter, Findings, Objective, Report, Scenario, Stat, Threat, TroopRole,
};
use crate::tactics::{Battle, Deployment};

/// No step of a map is higher, and no skill reaches further.
const HIGHEST_JUMP: i32 = 9;
const LONGEST_RANGE: u32 = 20;

pub(super) fn check(content: &Arc<Content>, findings: &mut Findings) {
    let is_sound = findings.is_empty();
    let has_campaign = !content.campaign().is_empty();
    content.fights.check_each(findings, |fight, report| {
        check_drill(fight, content, &mut report.field("drill"));
        if !has_campaign {
            let message = "every fight is a drill";
            report.field("drill").problem(message, "the campaign needs one that is not");
        }
    });
    content.battles.check_each(findings, |battle, report| {
        // Only sound content can be deployed. Until then, only walls and gaps are known to bar the way.
        let powers = is_sound.then(|| powers(battle, content)).flatten();
        check_ways(battle, powers.unwrap_or((HIGHEST_JUMP, LONGEST_RANGE)), content, report);
    });
}

fn check_drill(fight: &Encounter, content: &Content, report: &mut Report<'_>) {
    let Some((defence, _)) = fight.drill else { return };
    let foes = fight.foes().map(|id| content.foes.get(id)).collect::<Option<Vec<_>>>();
    let skills =
        foes.iter().flatten().flat_map(|foe| foe.skills()).map(|id| content.skills.get(id));
    let Some(skills) = skills.collect::<Option<Vec<_>>>().filter(|_| foes.is_some()) else {
        return;
    };
    let needed = if defence == Defence::Reflect { Threat::Reflectable } else { Threat::Blockable };
    let serves = |threat| threat == needed || threat == Threat::Reflectable;
    if !skills.iter().flat_map(|skill| skill.action.blows()).any(|(.., blow)| serves(blow.threat)) {
        let message = format!("this drill can never be passed: no foe has a `{needed:?}` blow");
        report.problem(message, "give one such a move");
    }
}

/// The best JUMP in the party, and the furthest that any of its skills can touch.
fn powers(battle: &Scenario, content: &Arc<Content>) -> Option<(i32, u32)> {
    let deployment = Deployment::new(content, &battle.id, 0).ok()?;
    let deployed = Battle::deployed(content, Arc::clone(&content.battles[&battle.id]), deployment);
    let party = || {
        deployed
            .soldiers()
            .iter()
            .filter(|soldier| soldier.side == Side::Party && soldier.takes_orders)
    };
    let ranges = party().flat_map(|soldier| {
        let bonus =
            soldier.combatant.get(Stat::EffectRange) + soldier.combatant.get(Stat::EffectScope);
        let attacks = soldier.skills.iter().filter(|skill| skill.damage().is_some());
        let grids = attacks.filter_map(|skill| skill.grid.as_ref());
        grids
            .map(move |grid| (grid.range.1 + grid.shape.size()).saturating_add_signed(bonus.max(0)))
    });
    Some((
        party().map(|soldier| soldier.combatant.get(Stat::Jump)).max()?,
        ranges.max().unwrap_or(0),
    ))
}

fn check_ways(
    battle: &Scenario,
    (jump, range): (i32, u32),
    content: &Content,
    report: &mut Report<'_>,
) {
    let is_open = |id| content.terrains.get(id).is_none_or(|terrain| terrain.cost.is_some());
    let ground = battle.map.cells().filter(|(.., id)| is_open(id));
    let ground = BTreeMap::from_iter(ground.map(|(tile, height, _)| (tile, height)));
    let hired = battle.mercenary.iter().map(|hired| hired.1);
    let starts = battle.starts.iter().map(|start| start.0).chain(hired);
    let reached = spread(&ground, starts, jump);
    if reached.is_empty() {
        return;
    }
    match &battle.objective {
        Objective::Reach(flags) => {
            let is_barred = |flag| ground.contains_key(flag) && !reached.contains(flag);
            if !flags.is_empty() && flags.iter().all(is_barred) {
                report.field("objective").problem(
                    format!(
                        "the party can never get to {}: \
                walls, gaps or steps above its JUMP bar every way",
                        flags[0]
                    ),
                    "open a way, or move the flag",
                );
            }
        }
        Objective::Survive(_) => {}
        objective => report.each("troops", &battle.troops, |troop, report| {
            let is_leader = battle.leader().is_some_and(|leader| std::ptr::eq(leader, troop));
            let must_fall = is_leader
                || (troop.part != TroopRole::Ward && *objective != Objective::DefeatLeader);
            // It may come down from where the party cannot climb.
            let troop_tiles =
                spread(&ground, troop.at.square(troop.part.size().clamp(1, 3)), HIGHEST_JUMP);
            let is_in_range = |tile: &Tile| {
                reached.contains(tile) || reached.iter().any(|from| from.distance(*tile) <= range)
            };
            if must_fall && !troop_tiles.is_empty() && !troop_tiles.iter().any(is_in_range) {
                let unit = &troop.unit;
                let message =
                    format!("`{unit}` must fall, but the party can never get within range of it");
                report.field("at").problem(message, "open a way, or move it");
            }
        }),
    }
}

/// The tiles that can be walked to from `starts`.
fn spread(
    ground: &BTreeMap<Tile, u8>,
    starts: impl Iterator<Item = Tile>,
    jump: i32,
) -> BTreeSet<Tile> {
    let mut open = Vec::from_iter(starts.filter(|tile| ground.contains_key(tile)));
    let mut reached = BTreeSet::from_iter(open.iter().copied());
    while let Some(tile) = open.pop() {
        for next in Heading::ALL.map(|way| tile.stepped(way, 1)) {
            let climb = ground.get(&next).map(|height| i32::from(height.abs_diff(ground[&tile])));
            if climb.is_some_and(|climb| climb <= jump) && reached.insert(next) {
                open.push(next);
            }
        }
    }
    reached
}
