//! What standing somewhere is worth to a script, in about HP.

use crate::base::Tile;
use crate::combat::Side;
use crate::content::{Effect, Objective, Script, Stat, Status, Touches, TroopRole};
use crate::tactics::geometry::Ways;
use crate::tactics::soldier::delivery;
use crate::tactics::{Battle, Prospect, Soldier};

/// For ending a turn under a spell, besides twice its damage, and on ground that hurts.
const UNDER_A_CAST: i64 = 140;
const BAD_GROUND: i64 = 35;
const PER_STEP: i64 = 4;
const PER_STEP_TO_THE_FLAG: i64 = 45;
const ON_THE_FLAG: i64 = 100_000;
/// Steps from the nearest foe at which those who hang back like to be.
const SAFE_DISTANCE: i64 = 4;
/// Steps counted for a place from which there is no way at all, besides the distance.
const NO_WAY: u32 = 30;

pub(super) struct TileScorer<'a> {
    battle: &'a Battle,
    user: &'a Soldier,
    has_acted: bool,
    foes: Vec<Tile>,
    to_foes: Ways,
    /// Where the party is to get to, with the ways there.
    flags: Option<(&'a [Tile], Ways)>,
    /// With what each spell that is to fall there counts for.
    under_spells: Vec<(Tile, i64)>,
}

pub(super) fn steps(ways: &Ways, goals: &[Tile], from: Tile) -> i64 {
    let straight = || NO_WAY + goals.iter().map(|goal| goal.distance(from)).min().unwrap_or(0);
    ways.get(from).map_or_else(straight, |(steps, _)| *steps).into()
}

impl<'a> TileScorer<'a> {
    pub fn new(battle: &'a Battle, user: &'a Soldier, has_acted: bool) -> Self {
        let ways =
            |goals: &[Tile]| battle.spread(user, goals.iter().copied(), u32::MAX / 2, |_| true);
        let foes: Vec<_> = battle.opponents(user).flat_map(Soldier::tiles).collect();
        let flags = match &battle.rules.scenario.objective {
            Objective::Reach(tiles) if user.takes_orders && user.fights_for() == Side::Party => {
                Some((&tiles[..], ways(tiles)))
            }
            _ => None,
        };
        let casts = battle
            .on_the_map()
            .filter(|other| other.who != user.who)
            .filter_map(|caster| Some((caster, caster.cast.as_ref()?)));
        let under_spells = casts.flat_map(|(caster, cast)| {
            let would_hurt = match delivery(&cast.skill).touches {
                Touches::Foes => caster.opposes(user),
                touches => touches == Touches::Others,
            };
            // Moving does not avoid a spell that follows its target.
            let area = battle.span(caster, &cast.skill).area(caster.tile, battle.aim_of(cast));
            let facts = battle.facts((caster, caster.tile), user, &cast.skill, 0);
            let penalty = UNDER_A_CAST
                + 2 * Prospect::of(&caster.combatant, user, &cast.skill, &facts).loss.1;
            area.into_iter()
                .filter(move |_| would_hurt && cast.follows != Some(user.who))
                .map(move |tile| (tile, penalty))
        });
        let under_spells = under_spells.collect();
        Self { battle, user, has_acted, to_foes: ways(&foes), foes, flags, under_spells }
    }

    pub fn is_near_a_foe(&self, at: Tile) -> bool {
        self.foes.iter().any(|&tile| self.user.distance_from(at, tile) <= 4)
    }

    pub fn steps_to_a_foe(&self, at: Tile) -> i64 {
        steps(&self.to_foes, &self.foes, at)
    }

    pub fn worth(&self, at: Tile, can_act: bool) -> i64 {
        let (user, to_foe) = (self.user, self.steps_to_a_foe(at));
        let moved = i64::from(at.distance(user.tile));
        let is_lying_low = user.part == TroopRole::Ward && user.script == Script::Guard;
        let is_compelled = user.combatant.is_frenzied() || user.combatant.is_turncoat();
        let script = if is_compelled { Script::Brute } else { user.script };
        let stance = match (&self.flags, script) {
            (Some((flags, _)), _) if flags.contains(&at) => ON_THE_FLAG,
            (Some((flags, ways)), _) => -steps(ways, flags, at) * PER_STEP_TO_THE_FLAG,
            // A move costs CT, so one who has struck stays where it is.
            (_, Script::Brute | Script::Flanker | Script::Planner) if self.has_acted || can_act => {
                -moved
            }
            (_, Script::Brute | Script::Flanker | Script::Planner) => -to_foe * PER_STEP,
            (_, Script::Caster | Script::Healer) => {
                -(to_foe - SAFE_DISTANCE).abs() * PER_STEP * 2 - self.to_the_hurt(at) * PER_STEP
            }
            (_, Script::Guard) if is_lying_low => -moved * UNDER_A_CAST,
            // One under the player's orders has the battle to win.
            (_, Script::Guard) if user.takes_orders && !can_act && !self.has_acted => {
                -to_foe * PER_STEP
            }
            (_, Script::Guard) => -moved * PER_STEP,
        };
        // One who can strike from where it is can still leave afterwards.
        let stays = !(can_act && at == user.tile);
        let over = self
            .under_spells
            .iter()
            .filter(|(tile, _)| stays && user.distance_from(at, *tile) == 0);
        stance - over.map(|(_, penalty)| *penalty).max().unwrap_or(0)
            + self.underfoot(at)
            + i64::from(self.battle.rules.board.level(at, 1))
    }

    /// For a healer: the tiles beyond two to the ally who is worst off.
    fn to_the_hurt(&self, at: Tile) -> i64 {
        let missing = |ally: &&Soldier| ally.combatant.get(Stat::Hp) - ally.combatant.hp();
        let Self { battle, user, .. } = *self;
        let allies =
            battle.on_the_map().filter(|ally| ally.side == user.side && ally.who != user.who);
        let hurt = allies.filter(|ally| user.script == Script::Healer && missing(ally) > 0);
        let worst = hurt.max_by_key(missing);
        worst.map_or(0, |ally| ally.distance_from(ally.tile, at).saturating_sub(2).into())
    }

    fn underfoot(&self, at: Tile) -> i64 {
        let rules = &self.battle.rules;
        let skill = rules.board.get(at).and_then(|cell| cell.terrain.underfoot.as_ref());
        let combatant = &self.user.combatant;
        let worth = |effect: &Effect| match effect {
            Effect::Inflict(infliction) if infliction.status == Status::Poison => -BAD_GROUND,
            Effect::Debuff(_) | Effect::Burn { .. } => -BAD_GROUND,
            Effect::Heal(_) if combatant.hp() * 4 < combatant.get(Stat::Hp) * 3 => BAD_GROUND / 2,
            _ => 0,
        };
        skill.map_or(0, |id| rules.content.skills[id].self_effects.iter().map(worth).sum())
    }
}
