//! Who fights in a skirmish, where they stand, and what for.

use super::field::Field;
use super::{Skirmish, any, draw};
use crate::base::{Dice, Heading, Tile};
use crate::content::rules::skirmish_recipe::{AimKind, SkirmishRecipe};
use crate::content::{
    Content, HIGHEST_LEVEL, Loadout, Mercenary, Objective, Scenario, Script, Troop, TroopRole,
};

const SPARE_STARTS: usize = 3;
const FLAGS: usize = 2;
/// The clock at which the first and the last of the latecomers enter.
const LATE: (u32, u32) = (14, 40);

/// The plain tiles that nobody has taken yet.
struct Room(Vec<Tile>);

impl Room {
    /// One of the `among` that are nearest to `wanted`.
    fn take(&mut self, wanted: Tile, among: usize, dice: &mut Dice) -> Tile {
        self.0.sort_by_key(|&tile| (tile.distance(wanted), tile));
        let index = dice.below(among.min(self.0.len()) as u32) as usize;
        // With no room left, the battle's own check says that two units share a tile.
        if self.0.is_empty() { wanted } else { self.0.remove(index) }
    }
}

fn toward(from: Tile, to: Tile) -> Heading {
    Heading::of(to.0 - from.0, to.1 - from.1).unwrap_or(Heading::South)
}

pub fn scenario(
    skirmish: Skirmish,
    recipe: &SkirmishRecipe,
    content: &Content,
    dice: &mut Dice,
) -> Scenario {
    let (scale, land, aim) =
        (recipe.scale(skirmish.size), any(&recipe.lands, dice), any(&recipe.aims, dice));
    let (field, last) = (Field::new(scale.side, land, content, dice), scale.side - 1);
    // The party comes from the near corner or from a near edge, and the foes from across the field.
    let home = *any(&[Tile(last - 1, last - 1), Tile(last / 2, last), Tile(last, last / 2)], dice);
    let far = Tile(last - home.0, last - home.1);
    let mut room = Room(field.plain.iter().copied().collect());

    let (mut fighters, mut supporters) = (recipe.fighters.clone(), recipe.supporters.clone());
    let mut party = Vec::from_iter((0..scale.fighters).map(|_| draw(&mut fighters, dice)));
    party.push(draw(&mut supporters, dice));
    let ward = (aim.kind == AimKind::Protect).then(|| {
        let (member, at) = (draw(&mut supporters, dice), room.take(home, 1, dice));
        let (unit, script) = (member.unit(content), Some(Script::Guard));
        Troop {
            unit,
            loadout: member.loadout,
            at,
            facing: toward(at, far),
            part: TroopRole::Ward,
            script,
            arrives: 0,
        }
    });
    let starts = (0..party.len() + SPARE_STARTS).map(|_| room.take(home, 1, dice));
    let mut starts = Vec::from_iter(starts.map(|tile| (tile, toward(tile, far))));
    // The fighters stand foremost.
    starts.sort_by_key(|(tile, _)| tile.distance(far));
    let spare_starts = starts.split_off(party.len());
    let objective = match aim.kind {
        AimKind::Rout => Objective::Rout,
        AimKind::DefeatLeader => Objective::DefeatLeader,
        AimKind::Survive => Objective::Survive(aim.clock_limit),
        AimKind::Protect => Objective::Protect,
        AimKind::Reach => Objective::Reach((0..FLAGS).map(|_| room.take(far, 1, dice)).collect()),
    };

    let (late, mut deck) = (scale.foes * aim.late_percent / 100, Vec::new());
    let wings = [Tile(0, last - 1), Tile(last - 1, 0), far];
    let mut troops = Vec::from_iter((0..scale.foes + late).map(|nth| {
        // Every kind is dealt before any comes again.
        if deck.is_empty() {
            deck.extend(&recipe.foes);
        }
        let Mercenary { unit, loadout } = Mercenary::clone(draw(&mut deck, dice));
        let levels = scale.levels + aim.levels + if nth == 0 { aim.leader_levels } else { 0 };
        let level = loadout.level.saturating_add_signed(levels).clamp(1, HIGHEST_LEVEL);
        let (at, arrives) = match nth.checked_sub(scale.foes) {
            None => (room.take(far, if nth == 0 { 1 } else { scale.side as usize }, dice), 0),
            Some(nth) => {
                (room.take(*any(&wings, dice), 3, dice), LATE.0 + (LATE.1 - LATE.0) * nth / late)
            }
        };
        let (loadout, arrives) = (Loadout { level, ..loadout }, arrives.min(aim.clock_limit));
        Troop {
            unit,
            loadout,
            at,
            facing: toward(at, home),
            part: TroopRole::Foe,
            script: None,
            arrives,
        }
    }));
    troops.extend(ward);
    Scenario {
        id: skirmish.battle_id(),
        name: format!("{} Skirmish", skirmish.size),
        order: 0,
        after: None,
        site: None,
        scenery: land.scenery.clone(),
        map: field.map(),
        objective,
        clock_limit: aim.clock_limit,
        party,
        starts,
        spare_starts,
        mercenary: None,
        troops,
        supplies: recipe.supplies.clone(),
        enemy_ep: 0,
        goals: scale.goals(aim.par_clock),
        tips: Vec::new(),
        timed_tips: Vec::new(),
    }
}
