//! Mechanic tests, on a bench where the boss acts only when told to.

mod attacks;
mod barriers;
mod bonds;
mod boss;
mod company;
mod coop;
mod guarding;
mod moving;
mod party;
mod properties;
mod random_terrain;
mod reactions;
mod several;
mod skills;
mod stages;
mod statuses;
mod talismans;
mod terrain;
mod ties;
mod traversal;
mod variety;
mod verbs;
mod wiring;

use std::sync::{Arc, LazyLock};

use super::foe::FoeRow;
use super::hero::HeroRow;
use super::*;
use crate::base::{Length, Point, Ticks};
use crate::combat::{Combatant, Tier};

/// `poke`, `crush` and `tap` reach the whole arena on the next tick, and `scald` is for hurting
/// ground. Each `charm` forces a roll.
const PROPS: &str = r#"
    skills: [
        (id: "poke", name: "Poke", effects: [Damage(power: 100)], action: (windup: 1, active: 1, recovery: 0, cues: [
            (1, Strike(area: (x: (-900, 900), y: (0, 900)), ticks: 1, blow: (look: "punch")))])),
        (id: "crush", name: "Crush", effects: [Damage(power: 9999)], action: (windup: 1, active: 1, recovery: 0, cues: [
            (1, Strike(area: (x: (-900, 900), y: (0, 900)), ticks: 1, blow: (look: "punch", threat: Unblockable)))])),
        (id: "scald", name: "Scald", effects: [Damage(power: 10)], action: (windup: 0, active: 1, recovery: 0, cues: [
            (0, Ignite(ticks: 1, blow: (look: "flame", threat: Unblockable, knockback: 250)))])),
        (id: "tap", name: "Tap", effects: [Damage(power: 100)], action: (slot: Up, windup: 1, active: 1, recovery: 0, cues: [
            (1, Strike(area: (x: (-900, 900), y: (0, 9)), ticks: 1, blow: (look: "slash")))])),
    ],
    gear: [
        (id: "plain-charm", name: "", changes: [Add("critical_rate", -99), Add("magical_chance", -99), Add("lucky_chance", -99), Add("perfect_chance", -99)]),
        (id: "critical-charm", name: "", changes: [Add("critical_rate", 200)]),
        (id: "magical-charm", name: "", changes: [Add("magical_chance", 100)]),
        (id: "lucky-charm", name: "", changes: [Add("lucky_chance", 100)]),
        (id: "perfect-charm", name: "", changes: [Add("perfect_chance", 100)]),
        (id: "shield-charm", name: "", changes: [Add("shield", 40), Add("scare_limit", -99), Add("hp", 90000)]),
        (id: "tome", name: "", abilities: [Skill("tap")]),
        (id: "venom-charm", name: "", on_hit: [Inflict(status: Poison)]),
        (id: "breaker-charm", name: "", changes: [Add("barrier_break", 10)]),
    ],
    fights: [(id: "escorted", order: 9, boss: "tannur", escort: [("tannur", 560)], arena: "terrace", elixirs: 0, enemy_ep: 0,
        party: [(hero: "nadira", loadout: (level: 12))], goals: (par_seconds: 1, combo: 1, damage_allowance: 1, specials: 1))]"#;

static CONTENT: LazyLock<Arc<Content>> =
    LazyLock::new(|| Arc::new(Content::flat_with(PROPS).unwrap()));

fn start(fighter: &mut fighter::Fighter, skill: &Arc<crate::content::Skill>, role: MoveRole) {
    fighter.perform(skill, role, false, &CONTENT.tuning().action).unwrap();
}

/// A skill with these fields, besides its id and name.
fn skill(fields: &str) -> Arc<crate::content::Skill> {
    crate::content::written(&format!(r#"(id: "test", name: "Test", {fields})"#))
}

/// Applies these effects to a fighter at once, as if it had cast them on itself.
fn affect(fighter: &mut fighter::Fighter, effects: &str) {
    let skill = skill(&format!("self_effects: [{effects}]"));
    fighter.combatant.affect_self(&skill, None, &mut || crate::base::Chance::NEVER);
    fighter.combatant.take_notes();
}

impl Fight {
    /// The fight of this id with its usual party, for the tests of any module.
    pub(crate) fn of(content: &Arc<Content>, id: &str, seed: u64) -> Self {
        Self::new(content, Setup::new(content, id, seed).unwrap()).unwrap()
    }

    /// The ids of the moves that began in the last step.
    fn moves_begun(&self) -> impl Iterator<Item = &str> {
        self.events().iter().filter_map(|event| match &event.what {
            Happening::MoveBegan(skill, _) => Some(&*skill.id),
            _ => None,
        })
    }
}

fn foes(world: &mut World) -> Vec<FoeRow<'_>> {
    let mut rows = Vec::from_iter(world.fighters.query_mut::<FoeRow>());
    rows.sort_by_key(|row| row.fighter.serial);
    rows
}

fn hero_of(world: &mut World, player: usize) -> HeroRow<'_> {
    world.fighters.query_mut::<HeroRow>().into_iter().find(|row| row.hero.player == player).unwrap()
}

fn first_boss(world: &mut World) -> FoeRow<'_> {
    foes(world).swap_remove(0)
}

struct Bench {
    fight: Fight,
    /// Everything that has happened since the last [`Bench::take`].
    happened: Vec<Happening>,
}

impl Bench {
    /// The hero stands at 300 and the boss at 400, within her reach. She lands only Normal Hits.
    fn new() -> Self {
        Self::wearing(&[])
    }

    fn wearing(charms: &[&str]) -> Self {
        Self::set_up(|setup| setup.party[0].loadout.gear.extend(charms.iter().map(|&id| id.into())))
    }

    fn set_up(change: impl FnOnce(&mut Setup)) -> Self {
        let mut setup = Setup::new(&CONTENT, "tannur", 1).unwrap();
        setup.party[0].loadout.gear = vec!["plain-charm".into()];
        change(&mut setup);
        Self { fight: Fight::new(&CONTENT, setup).unwrap(), happened: Vec::new() }
            .at(300, 0)
            .with_boss_at(400)
    }

    /// The usual bench, in another of the fights.
    fn in_fight(fight: &str) -> Self {
        Self::set_up(|setup| setup.fight = fight.into())
    }

    /// The hero takes no damage.
    fn invulnerable() -> Self {
        Self::set_up(|setup| setup.assists.less_damage = 100)
    }

    fn at(mut self, x: i32, y: i32) -> Self {
        self.hero().body.feet = Point::new(Length::units(x), Length::units(y));
        self.hero().body.grounded = y == 0;
        self
    }

    fn with_boss_at(mut self, x: i32) -> Self {
        self.boss().body.feet.x = Length::units(x);
        self
    }

    fn hero(&mut self) -> HeroRow<'_> {
        hero_of(&mut self.fight.world, 0)
    }

    fn hero_stats(&mut self) -> &mut Combatant {
        &mut self.hero().fighter.combatant
    }

    fn boss(&mut self) -> FoeRow<'_> {
        first_boss(&mut self.fight.world)
    }

    /// One step, which may be one of hit-stop. A boss with nothing to do is kept standing still.
    fn step(&mut self, held: &[Button]) -> &mut Self {
        let boss = self.boss();
        if matches!(boss.fighter.activity, Activity::Free) {
            boss.fighter.begin(Activity::Turning, None);
        }
        boss.foe.rest = 99;
        self.fight.step(held.iter().copied().collect());
        self.happened.extend(self.fight.events().iter().map(|event| event.what.clone()));
        self
    }

    /// Holds these buttons for `ticks`, not counting hit-stop.
    fn hold(&mut self, held: &[Button], ticks: Ticks) -> &mut Self {
        for _ in 0..ticks {
            while self.fight.context.progress.hit_stop > 0 {
                self.step(held);
            }
            self.step(held);
        }
        self
    }

    fn press(&mut self, held: &[Button]) -> &mut Self {
        self.hold(held, 1)
    }

    fn wait(&mut self, ticks: Ticks) -> &mut Self {
        self.hold(&[], ticks)
    }

    /// The next tick is tick 1 of the move.
    fn boss_starts(&mut self, skill: &str) -> &mut Self {
        start(self.boss().fighter, &CONTENT.skills[&skill.into()], MoveRole::FoeAttack);
        self
    }

    fn hero_starts(&mut self, skill: &str) -> &mut Self {
        start(self.hero().fighter, &CONTENT.skills[&skill.into()], MoveRole::Skill);
        self
    }

    /// Has the boss poke on the next tick, and names all that came of it.
    fn poked(&mut self, held: &[Button]) -> Vec<String> {
        self.take();
        self.boss_starts("poke").press(held).take()
    }

    /// Names what has happened since the last call, leaving out what every move announces.
    fn take(&mut self) -> Vec<String> {
        let named = self.happened.drain(..).filter_map(|what| match what {
            Happening::Hit(hit, _) if hit.side == Side::Party => Some("Hurt".to_owned()),
            Happening::Hit(hit, _) => {
                Some(format!("{}{}", hit.tier, if hit.weak_point { " weak" } else { "" }))
            }
            Happening::MoveBegan(skill, _) => Some(skill.id.to_string()),
            Happening::HazardBegan(_)
            | Happening::Reached(..)
            | Happening::Warned(_)
            | Happening::TouchedDown(_) => None,
            Happening::Glanced(..) => Some("Glanced".to_owned()),
            Happening::Fell(..) => Some("Fell".to_owned()),
            Happening::Staggered(_) => Some("Staggered".to_owned()),
            Happening::Summoned(_) => Some("Summoned".to_owned()),
            Happening::BondAnswered(_) => Some("BondAnswered".to_owned()),
            Happening::PhaseBegan(_, phase) => Some(format!("Phase {phase}")),
            Happening::Befell(note) => Some(format!("{note:?}")),
            other => Some(format!("{other:?}")),
        });
        named.collect()
    }

    fn saw(&mut self, name: &str) -> bool {
        self.take().iter().any(|seen| seen == name)
    }

    fn scene(&self) -> Scene {
        self.fight.scene()
    }

    /// The hero's feet, in whole units.
    fn place(&self) -> (i32, i32) {
        let feet = self.scene().hero.fighter.feet;
        (feet.x.steps() / Length::STEPS_PER_UNIT, feet.y.steps() / Length::STEPS_PER_UNIT)
    }
}

/// The HP that the boss has lost.
fn dealt(bench: &mut Bench) -> i64 {
    let boss = bench.scene().the_boss().fighter.clone();
    (boss.max_hp - boss.combatant.hp()).into()
}

/// Lifts HP out of the way, for measures that need many hits.
fn toughen(fighter: &mut fighter::Fighter) {
    fighter.combatant.override_attribute(crate::content::Stat::Hp.into(), 9_999_999);
    fighter.combatant.refill();
    fighter.combatant.set_hp_floor(0);
}

/// The tiers of two whole decks of hits.
fn tiers(bench: &mut Bench) -> [u32; 5] {
    toughen(bench.boss().fighter);
    bench.boss().fighter.combatant.override_attribute(crate::content::Stat::ScareLimit.into(), 0);
    (0..100).for_each(|_| _ = bench.hero_starts("tap").wait(30));
    bench.scene().tally.tiers.in_order()
}

/// Makes the boss one of another element.
fn recolour(bench: &mut Bench, element: crate::content::Element) -> &mut Bench {
    let mut boss = crate::content::Unit::clone(&bench.boss().fighter.combatant.unit);
    boss.element = Some(element);
    bench.boss().fighter.combatant.unit = Arc::new(boss);
    bench
}
