//! A boss or a lesser foe in real time: a body, and phases in each of which a weighted picker chooses the next attack.

use serde::{Deserialize, Serialize};

use super::skill::{check_harmful_touch, check_performable};
use crate::base::Ticks;
use crate::content::{
    Acceleration, Area, Change, Condition, Content, FollowUp, Id, Item, LONGEST, Loadout, Piece,
    Report, Size, Skill, Span, Speed, Unit, Units, limits,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Foe {
    pub id: Id<Self>,
    pub unit: Id<Unit>,
    pub loadout: Loadout,
    /// What the hero bumps into. Smaller than the drawing.
    pub push_box: Size,
    /// What the hero can hit.
    pub hurt_box: Size,
    pub weak_point: Area,
    pub gravity: Acceleration,
    /// How long turning round takes.
    pub turn: Ticks,
    /// How long it is thrown off by a reflected blow.
    pub recoil: Ticks,
    pub stagger: Stagger,
    /// Any hit throws it off, as a reflected blow does.
    #[serde(default)]
    pub flinches: bool,
    /// A skill that begins with `Ignite`. It hurts on contact unless the foe is thrown off or down.
    #[serde(default)]
    pub harmful_body: Option<Id<Skill>>,
    /// The percent of the HP that it loses to a hit which its boss loses too.
    #[serde(default)]
    pub shares_wounds: i32,
    /// What its fall adds to its boss's stagger gauge.
    #[serde(default)]
    pub fall_stagger: i32,
    /// It stands on the platforms among an arena's pieces, as well as on solid ground.
    #[serde(default)]
    pub perches: bool,
    /// It neither waits for other foes to finish attacking, nor keeps them waiting.
    #[serde(default)]
    pub attacks_freely: bool,
    /// What it does in a stage until it notices a hero.
    #[serde(default)]
    pub roams: Roaming,
    pub phases: Vec<Phase>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Roaming {
    /// How near she must be, across and up or down. It also has to be on screen.
    pub notices: Size,
    /// How far it walks or flies to each side of its post. It turns sooner at a ledge or a wall.
    pub patrols: Units,
    /// It lies in wait until it first notices her.
    pub lurks: bool,
}

impl Default for Roaming {
    fn default() -> Self {
        Self { notices: Size(Units(180), Units(64)), patrols: Units(80), lurks: false }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stagger {
    /// The size of the gauge.
    pub limit: i32,
    /// How long the foe stays down.
    pub ticks: Ticks,
    /// Where the weak point is meanwhile.
    pub weak_point: Area,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Phase {
    /// The percent of HP at which the phase begins: 100 for the first.
    pub from: i32,
    /// Performed as the phase begins.
    #[serde(default)]
    pub entrance: Option<Id<Skill>>,
    /// A passive buff for the length of the phase.
    #[serde(default)]
    pub changes: Vec<Change>,
    /// `(least, most)` between attacks.
    pub rest: (Ticks, Ticks),
    pub walk: Speed,
    /// The height that it flies at. It holds any height during a move, and falls when thrown off.
    #[serde(default)]
    pub hovers: Units,
    /// While resting, it walks until the hero is this near.
    pub walks_to: Units,
    /// Performed in order before the picker starts, each once the foe has had time to walk up.
    #[serde(default)]
    pub opening: Vec<Id<Skill>>,
    pub picks: Vec<Pick>,
    /// For when the filters leave nothing.
    pub fallback: Id<Skill>,
    /// The first that fits is made.
    #[serde(default)]
    pub follow_ups: Vec<FollowUp>,
    /// While a foe of one of these kinds stands, only a reflected blow can hurt it.
    #[serde(default)]
    pub shielded_by: Vec<Id<Foe>>,
    /// For a boss: the pieces of the arena that come, and that go, as the phase begins.
    #[serde(default)]
    pub switches_on: Vec<Id<Piece>>,
    #[serde(default)]
    pub switches_off: Vec<Id<Piece>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pick {
    pub skill: Id<Skill>,
    pub weight: u32,
    /// Only with the hero this far away. Default: anywhere.
    #[serde(default)]
    pub range: Option<Span>,
    /// Only with the hero's feet this high. Default: any height.
    #[serde(default)]
    pub height: Option<Span>,
    /// Only while all of these hold.
    #[serde(default)]
    pub when: Vec<Condition>,
    /// From one start of this pick to the next.
    #[serde(default)]
    pub cooldown: Ticks,
    /// How many times it may follow itself.
    #[serde(default)]
    pub repeats: u32,
    /// Only at these difficulties. Default: all.
    #[serde(default)]
    pub difficulties: Vec<Difficulty>,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumIter,
    strum::EnumString,
)]
#[strum(ascii_case_insensitive)]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Foe {
    /// Every skill that the foe can perform; some more than once.
    pub fn skills(&self) -> impl Iterator<Item = &Id<Skill>> {
        self.phases.iter().flat_map(Phase::skills)
    }

    /// The other foes that its shields and its picks depend on.
    pub fn relies_on(&self) -> impl Iterator<Item = &Id<Self>> {
        self.phases.iter().flat_map(|phase| {
            let conditions = phase.picks.iter().flat_map(|pick| &pick.when);
            let named = conditions.filter_map(|condition| match condition {
                Condition::With(foe) | Condition::Without(foe) => Some(foe),
                _ => None,
            });
            named.chain(&phase.shielded_by)
        })
    }
}

impl Pick {
    pub fn is_for(&self, difficulty: Difficulty) -> bool {
        self.difficulties.is_empty() || self.difficulties.contains(&difficulty)
    }

    fn check(&self, content: &Content, report: &mut Report<'_>) {
        check_performable(&self.skill, content, &mut report.field("skill"));
        report.range("weight", self.weight, 1..=1_000);
        report.range("cooldown", self.cooldown, 0..=LONGEST);
        report.up_to(limits::INGREDIENTS, "when", &self.when, |condition, report| {
            condition.check(content, report)
        });
        for (name, span) in [("range", self.range), ("height", self.height)] {
            if let Some(span) = span {
                span.check(&mut report.field(name));
            }
        }
    }
}

impl Phase {
    /// Every skill that it names; some more than once.
    pub fn skills(&self) -> impl Iterator<Item = &Id<Skill>> {
        let picks = self.picks.iter().map(|pick| &pick.skill);
        let chained = self.follow_ups.iter().flat_map(|next| [&next.after, &next.skill]);
        self.entrance
            .iter()
            .chain(&self.opening)
            .chain(picks)
            .chain([&self.fallback])
            .chain(chained)
    }

    /// Whether the skill is picked only at other difficulties. The opening then passes over it too.
    pub fn leaves_out(&self, skill: &Id<Skill>, difficulty: Difficulty) -> bool {
        let picks = || self.picks.iter().filter(|pick| pick.skill == *skill);
        picks().next().is_some() && !picks().any(|pick| pick.is_for(difficulty))
    }

    fn check(&self, content: &Content, report: &mut Report<'_>) {
        if let Some(entrance) = &self.entrance {
            check_performable(entrance, content, &mut report.field("entrance"));
        }
        report.up_to(limits::INGREDIENTS, "changes", &self.changes, Change::check);
        report.field("rest").index(0).within(self.rest.0, 0..=LONGEST);
        report.field("rest").index(1).within(self.rest.1, self.rest.0..=LONGEST);
        report.range("walk", self.walk.0, Speed::FORWARD);
        report.range("hovers", self.hovers.0, 0..=300);
        self.walks_to.check_positive(&mut report.field("walks_to"));
        report.up_to(limits::PICKS, "opening", &self.opening, |id, report| {
            check_performable(id, content, report)
        });
        report
            .up_to(limits::PICKS, "picks", &self.picks, |pick, report| pick.check(content, report));
        check_performable(&self.fallback, content, &mut report.field("fallback"));
        report.up_to(limits::PICKS, "follow_ups", &self.follow_ups, |follow_up, report| {
            follow_up.check(&self.follow_ups, content, report)
        });
        report.up_to(limits::INGREDIENTS, "shielded_by", &self.shielded_by, |id, report| {
            report.refers(id, &content.foes);
        });
    }
}

impl Item for Foe {
    listed_as!("foes", "foe");

    fn check(&self, content: &Content, report: &mut Report<'_>) {
        report.field("unit").refers(&self.unit, &content.units);
        self.loadout.check(&self.unit, content, &mut report.field("loadout"));
        self.push_box.check(&mut report.field("push_box"));
        self.hurt_box.check(&mut report.field("hurt_box"));
        self.weak_point.check(&mut report.field("weak_point"));
        report.range("gravity", self.gravity.0, Acceleration::ALLOWED);
        report.range("turn", self.turn, 1..=LONGEST);
        report.range("recoil", self.recoil, 1..=LONGEST);
        report.field("stagger").range("limit", self.stagger.limit, 1..=9_999);
        report.field("stagger").range("ticks", self.stagger.ticks, 1..=LONGEST);
        self.stagger.weak_point.check(&mut report.field("stagger").field("weak_point"));
        self.roams.notices.check(&mut report.field("roams").field("notices"));
        report.field("roams").range("patrols", self.roams.patrols.0, 0..=200);
        report.range("shares_wounds", self.shares_wounds, 0..=1_000);
        report.range("fall_stagger", self.fall_stagger, 0..=9_999);
        if let Some(id) = &self.harmful_body {
            check_harmful_touch(id, content, &mut report.field("harmful_body"));
        }
        if self.phases.is_empty() {
            let message = "a foe needs at least one phase";
            report.field("phases").problem(message, "add one with `from: 100`");
        }
        let mut allowed = 100..=100;
        report.up_to(limits::PHASES, "phases", &self.phases, |phase, report| {
            report.range("from", phase.from, allowed.clone());
            allowed = 1..=phase.from.saturating_sub(1).clamp(0, 99);
            phase.check(content, report);
            if phase.shielded_by.contains(&self.id) {
                let message = "a foe that shields itself can never be beaten";
                report.field("shielded_by").problem(message, "name another foe");
            }
        });
    }
}
