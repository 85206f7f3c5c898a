//! A fight on offer: who meets whom, where, and what counts as doing well.

use serde::{Deserialize, Serialize};

use crate::content::{
    Arena, Content, Foe, Hero, Id, Item, Loadout, Offset, Report, Size, Span, Unit, Units, limits,
};

/// The id of the fight, the foe and the puppet that the practice room offers as a target.
pub const DUMMY: &str = "dummy";
const LARGEST_PARTY: usize = 3;
pub const MOST_ESCORTS: usize = 8;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Encounter {
    pub id: Id<Self>,
    /// Its place in the campaign.
    pub order: u32,
    /// On the campaign map, from the top left of the view.
    #[serde(default)]
    pub site: Option<(Units, Units)>,
    pub boss: Id<Foe>,
    /// Lesser foes, each with the x at which it starts. The fight ends when the boss falls.
    #[serde(default)]
    pub escort: Vec<(Id<Foe>, Units)>,
    pub arena: Id<Arena>,
    /// What the arena becomes in the boss's second phase, its third, and so on.
    #[serde(default)]
    pub later_arenas: Vec<Id<Arena>>,
    /// The party that the fight is meant for.
    pub party: Vec<Member>,
    #[serde(default)]
    pub mercenary: Option<Mercenary>,
    /// Each revives the last hero standing, once.
    pub elixirs: u32,
    pub enemy_ep: u32,
    pub goals: Goals,
    /// Prompts the player through the first guardable attacks.
    #[serde(default)]
    pub teaches_flash_guard: bool,
    /// Makes it a lesson of the tutorial, in which blows glance off the foe until the party has done this so often.
    #[serde(default)]
    pub drill: Option<(Defence, u32)>,
}

/// What a drill asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Defence {
    Block,
    FlashGuard,
    Reflect,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Member {
    /// A battle also takes the id of a unit that is no hero.
    pub hero: Id<Hero>,
    pub loadout: Loadout,
}

/// A hired unit, whose leader skill stacks with the leader's. In real time it does not fight.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mercenary {
    pub unit: Id<Unit>,
    pub loadout: Loadout,
}

/// What earns each bonus in full.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Goals {
    pub par_seconds: u32,
    pub combo: u32,
    /// The damage taken at which the Damage Bonus reaches nothing.
    pub damage_allowance: u32,
    pub specials: u32,
    /// In a stage, the coins that take the place of Specials.
    #[serde(skip)]
    pub coins: Option<u32>,
}

impl Encounter {
    /// The boss, and then its escort.
    pub fn foes(&self) -> impl Iterator<Item = &Id<Foe>> {
        [&self.boss].into_iter().chain(self.escort.iter().map(|(id, _)| id))
    }

    /// Checks a party for this fight: its own, or one that a player or a replay brings.
    pub fn check_party(
        &self,
        party: &[Member],
        mercenary: Option<&Mercenary>,
        content: &Content,
        report: &mut Report<'_>,
    ) {
        check_members(party, content, report, |hero, report| {
            self.check_room(&hero.id, hero.size, Arena::hero_place, content, report)
        });
        mercenary.inspect(|hired| hired.check(content, &mut report.field("mercenary")));
    }

    /// Whether `hero` has room to start, which is certain only for the fight's own party.
    pub fn has_room_for(&self, hero: &Hero, content: &Content) -> bool {
        let start = Arena::hero_place;
        Report::first_of(|report| self.check_room(&hero.id, hero.size, start, content, report))
            .is_none()
    }

    /// A later arena closes in on whoever is in the way, so it can only narrow, and have no blocks.
    fn check_later_arena(&self, id: &Id<Arena>, content: &Content, report: &mut Report<'_>) {
        let Some((later, first)) =
            report.refers(id, &content.arenas).zip(content.arenas.get(&self.arena))
        else {
            return;
        };
        if later.walls.0 < first.walls.0 || later.walls.1 > first.walls.1 {
            let message = format!("the walls of `{id}` must be within those of `{}`", first.id);
            report.problem(message, "move them in");
        }
        if !later.blocks.is_empty() {
            report
                .problem(format!("`{id}` has blocks, which only a first arena may"), "remove them");
        }
    }

    /// The first arena, and then the later ones.
    pub fn arenas(&self) -> impl Iterator<Item = &Id<Arena>> {
        [&self.arena].into_iter().chain(&self.later_arenas)
    }

    fn check_room(
        &self,
        who: &str,
        size: Size,
        start: impl Fn(&Arena) -> Offset,
        content: &Content,
        report: &mut Report<'_>,
    ) {
        let Some(arena) = content.arenas.get(&self.arena) else { return };
        let (feet, width, Span(Units(left), Units(right))) = (start(arena), size.0.0, arena.walls);
        if !arena.has_room(feet, size) {
            let (id, x) = (&arena.id, feet.0.0);
            report.problem(
                format!(
                    "`{who}` would start inside a wall or a block of the arena `{id}`: \
                it is {width} wide, at x = {x}"
                ),
                format!("start it clear of the blocks, between the walls at {left} and {right}"),
            );
        }
        let later = self.later_arenas.iter().take(limits::LATER_ARENAS);
        for later in later.filter_map(|id| content.arenas.get(id)) {
            if later.walls.1.0.saturating_sub(later.walls.0.0) < width {
                let message = format!("`{who}` is wider than the arena `{}`", later.id);
                report.problem(message, "move its walls apart");
            }
        }
    }
}

impl Item for Encounter {
    listed_as!("fights", "fight");

    fn check(&self, content: &Content, report: &mut Report<'_>) {
        report.field("arena").refers(&self.arena, &content.arenas);
        let is_a_stage = |id: &&Id<Arena>| content.arenas.get(id).is_some_and(|own| own.has_exit());
        if let Some(id) = self.arenas().take(1 + limits::LATER_ARENAS).find(is_a_stage) {
            let message = format!("`{id}` has an exit, so it is a stage's arena");
            report.field("arena").problem(message, "name it in `stages`, or name another here");
        }
        report.up_to(limits::LATER_ARENAS, "later_arenas", &self.later_arenas, |id, report| {
            self.check_later_arena(id, content, report)
        });
        if let Some((_, count)) = self.drill {
            report.field("drill").index(1).within(count, 1..=9);
        }
        let check_foe = |id, start: Option<Units>, report: &mut Report<'_>| {
            if let Some(foe) = report.refers(id, &content.foes) {
                let start =
                    |arena: &Arena| start.map_or(arena.boss_place(), |x| Offset(x, Units(0)));
                self.check_room(&foe.id, foe.push_box, start, content, report);
            }
        };
        check_foe(&self.boss, None, &mut report.field("boss"));
        for (index, (id, x)) in self.escort.iter().enumerate() {
            check_foe(id, Some(*x), &mut report.field("escort").index(index));
        }
        if self.escort.len() > MOST_ESCORTS {
            let message = format!("a boss has at most {MOST_ESCORTS} escorts");
            report.field("escort").problem(message, "leave some out");
        }
        self.check_party(&self.party, self.mercenary.as_ref(), content, report);
        check_site(self.site, report);
        report.range("elixirs", self.elixirs, 0..=9);
        report.range("enemy_ep", self.enemy_ep, 0..=9_999_999);
        self.goals.check("par_seconds", &mut report.field("goals"));
    }
}

/// Checks a party, and each of its heroes with `check_hero` too.
pub(super) fn check_members(
    party: &[Member],
    content: &Content,
    report: &mut Report<'_>,
    check_hero: impl Fn(&Hero, &mut Report<'_>),
) {
    if !(1..=LARGEST_PARTY).contains(&party.len()) {
        let message = format!("a party has 1 to {LARGEST_PARTY} heroes, not {}", party.len());
        report.field("party").problem(message, "add one, or leave some out");
    }
    report.each("party", party, |member, report| {
        let Some(hero) = report.field("hero").refers(&member.hero, &content.heroes) else {
            return;
        };
        member.loadout.check(&hero.unit, content, &mut report.field("loadout"));
        check_hero(hero, report);
    });
}

pub(super) fn check_site(site: Option<(Units, Units)>, report: &mut Report<'_>) {
    if let Some((x, y)) = site {
        report.field("site").index(0).within(x.0, 30..=610);
        report.field("site").index(1).within(y.0, 60..=250);
    }
}

impl Mercenary {
    pub(super) fn check(&self, content: &Content, report: &mut Report<'_>) {
        report.field("unit").refers(&self.unit, &content.units);
        self.loadout.check(&self.unit, content, &mut report.field("loadout"));
    }
}

impl Goals {
    pub(super) fn check(self, name_of_par: &str, report: &mut Report<'_>) {
        report.range(name_of_par, self.par_seconds, 1..=600);
        report.range("combo", self.combo, 1..=9_999);
        report.range("damage_allowance", self.damage_allowance, 1..=9_999_999);
        report.range("specials", self.specials, 1..=99);
    }
}

impl Member {
    pub fn unit(&self, content: &Content) -> Id<Unit> {
        content.heroes.get(&self.hero).map_or_else(|| self.hero.cast(), |hero| hero.unit.clone())
    }
}
