//! What plays, but hardly as its designer meant.
//!
//! Invariant: a warning never stops play. So a new check on content that a release accepted goes here.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::combat::Combatant;
use crate::content::{
    Answer, Attribute, Content, Cue, DUMMY, Decimal, Effect, Findings, Foe, Formula, HealBase, Id,
    Loadout, Problem, RULES_VERSION, Report, Skill, Stat, Threat, Touches, Unit, Verb,
};
use crate::tactics::skills_of;

/// In order of file and line. `content` has no problems, so every id in it can be followed.
pub fn warnings(content: &Arc<Content>) -> Vec<Problem> {
    let mut findings = Findings::default();
    let mut gaps = Gaps::of(content);
    content.units.check_each(&mut findings, |unit, report| {
        check_bounds(unit, report);
        for (stat, effect) in gaps.0.remove(&unit.id).unwrap_or_default() {
            report.field("attributes").problem(
                format!("`{}` has no `{stat}`, so {effect}", unit.id),
                format!("give it one, or write `\"{stat}\": 0` if that is meant"),
            );
        }
    });
    content.foes.check_each(&mut findings, |foe, report| check_phases(foe, content, report));
    check_skills(content, &mut findings);
    check_room(content, &mut findings);
    super::terrain::check(content, &mut findings);
    super::pictures::check(content, &mut findings);
    super::languages::check(content, &mut findings);
    check_size(content, &mut findings);
    findings.finish().err().map_or_else(Vec::new, |found| found.list().to_vec())
}

fn check_bounds(unit: &Unit, report: &mut Report<'_>) {
    let check = |attribute: Attribute, written: Decimal, mut report: Report<'_>| {
        let (value, (least, most)) = (attribute.held(written), attribute.bounds().into_inner());
        let (side, bound, advice) = match value {
            _ if value < least => ("below", least, "more"),
            _ if value > most => ("above", most, "less"),
            _ => return,
        };
        let bound = attribute.show(bound.into());
        let number = bound.trim_end_matches(['%', ' ', 's']);
        report.field(&attribute.to_string()).problem(
            format!("{written} is {side} {bound}, and `{attribute}` is held to that"),
            format!("write {number} or {advice}"),
        );
    };
    for (&attribute, &written) in &unit.attributes {
        check(attribute, written, report.field("attributes"));
    }
    for (&attribute, &(first, last)) in &unit.growth {
        check(attribute, first, report.field("growth"));
        check(attribute, last, report.field("growth"));
    }
}

/// By unit: each stat that it needs but is 0 because nothing gives it, with what comes of that.
#[derive(Default)]
struct Gaps(BTreeMap<Id<Unit>, BTreeMap<Stat, String>>);

impl Gaps {
    fn of(content: &Arc<Content>) -> Self {
        let mut gaps = Self::default();
        gaps.note_fights(content);
        gaps.note_battles(content);
        gaps
    }

    fn note_fights(&mut self, content: &Arc<Content>) {
        const SLOW_CLOCK: &str = "its turns hardly ever come, and a status on it lasts for minutes";
        let skill = |id| &content.skills[id];
        for member in content.fights.iter().flat_map(|fight| &fight.party) {
            let hero = entering(content, &content.unit_of(member).id, &member.loadout);
            self.note(&hero, Stat::Agi, SLOW_CLOCK);
            self.note(&hero, Stat::Barrier, "flames hurt her again on every tick");
            self.note_skills(&hero, content.heroes[&member.hero].moves.skills().map(skill));
        }
        // The dummy is blank on purpose, for `calc` to start from.
        for foe in content.foes.iter().filter(|foe| &*foe.unit != DUMMY) {
            let combatant = entering(content, &foe.unit, &foe.loadout);
            self.note(&combatant, Stat::Agi, SLOW_CLOCK);
            self.note_skills(&combatant, foe.skills().chain(&foe.harmful_body).map(skill));
        }
    }

    fn note_battles(&mut self, content: &Arc<Content>) {
        for battle in content.battles.iter() {
            let party =
                battle.party.iter().map(|member| (&content.unit_of(member).id, &member.loadout));
            let hired = battle.mercenary.iter().map(|(hired, ..)| (&hired.unit, &hired.loadout));
            let troops = battle.troops.iter().map(|troop| (&troop.unit, &troop.loadout));
            for (unit, loadout) in party.chain(hired).chain(troops) {
                let soldier = entering(content, unit, loadout);
                self.note(&soldier, Stat::Agi, "it never has a turn in a battle");
                self.note(&soldier, Stat::Move, "it cannot walk in a battle");
                self.note(&soldier, Stat::Jump, "it cannot take a step up or down in a battle");
                self.note_skills(&soldier, skills_of(&soldier).iter());
            }
        }
    }

    fn note_skills<'a>(&mut self, user: &Combatant, skills: impl Iterator<Item = &'a Arc<Skill>>) {
        for skill in skills {
            if skill.cost.ap > 0 {
                self.note(user, Stat::Ap, &format!("it can never pay for `{}`", skill.id));
            }
            for effect in skill.effects.iter().chain(&skill.self_effects) {
                match effect {
                    Effect::Damage(damage)
                        if damage.formula == Formula::Scaling && !damage.suicide =>
                    {
                        let stat = damage.weapon.unwrap_or(user.weapon).stat.into();
                        self.note(user, stat, &format!("`{}` deals no damage", skill.id));
                    }
                    Effect::Heal(heal) if matches!(heal.of, HealBase::Matk) => {
                        self.note(user, Stat::Matk, &format!("`{}` heals nothing", skill.id));
                    }
                    _ => {}
                }
            }
        }
    }

    fn note(&mut self, combatant: &Combatant, stat: Stat, effect: &str) {
        if combatant.get(stat) == 0 && !combatant.unit.has(stat.into()) {
            let of_unit = self.0.entry(combatant.unit.id.clone()).or_default();
            of_unit.entry(stat).or_insert_with(|| effect.to_owned());
        }
    }
}

fn entering(content: &Arc<Content>, unit: &Id<Unit>, loadout: &Loadout) -> Combatant {
    Combatant::alone(content, &content.units[unit], loadout, false)
}

fn check_phases(foe: &Foe, content: &Arc<Content>, report: &mut Report<'_>) {
    let combatant = entering(content, &foe.unit, &foe.loadout);
    report.each("phases", &foe.phases, |phase, report| {
        let mut cues = phase.entrance.iter().flat_map(|id| &content.skills[id].action.cues);
        let is_missed = |Cue(at, verb): &Cue| {
            *at == 0
                && (verb.is_trip() || matches!(verb, Verb::Switch { .. } | Verb::Summon { .. }))
        };
        if cues.any(is_missed) {
            let message =
                "an entrance starts from tick 1, so its cue at tick 0 is never carried out";
            report.field("entrance").problem(message, "move the cue to tick 1");
        }
    });
    for (index, pair) in foe.phases.windows(2).enumerate() {
        let [before, hp] = [&pair[0], &pair[1]].map(|phase| combatant.share_of_hp(phase.from));
        if hp == before {
            report.field("phases").index(index + 1).field("from").problem(
                format!(
                    "this phase begins at {hp} HP, \
                    as the one before it does, so that one ends at once"
                ),
                format!("give `{}` more `hp`, or write a lower percent", foe.unit),
            );
        }
    }
}

/// Two defaults that suit most skills, and are wrong for these.
fn check_skills(content: &Content, findings: &mut Findings) {
    let of_foes = content.foes.iter().flat_map(|foe| foe.skills());
    let of_foes = std::collections::BTreeSet::from_iter(of_foes);
    content.skills.check_each(findings, |skill, report| {
        let threats = Vec::from_iter(skill.action.blows().map(|(.., blow)| blow.threat));
        let is_unblockable =
            !threats.is_empty() && threats.iter().all(|&threat| threat == Threat::Unblockable);
        if is_unblockable && skill.action.answer == Answer::Guard && of_foes.contains(&skill.id) {
            report.field("action").field("answer").problem(
                "no guard stops this move, but its answer is `Guard`",
                "write `answer: Jump`, `Dash` or `Leave`",
            );
        }
        let helps = |effect: &Effect| {
            matches!(effect, Effect::Heal(_) | Effect::Buff(_) | Effect::Calm { .. })
        };
        let only_helps = !skill.effects.is_empty() && skill.effects.iter().all(helps);
        if only_helps && skill.grid.as_ref().is_some_and(|grid| grid.touches == Touches::Foes) {
            let message = "this skill only helps, but it touches foes";
            report.field("grid").field("touches").problem(message, "write `touches: Allies`");
        }
    });
}

/// The campaign and the practice room bring heroes who are not in a fight's own party.
fn check_room(content: &Content, findings: &mut Findings) {
    content.fights.check_each(findings, |fight, report| {
        for hero in content.heroes.iter().filter(|hero| !fight.has_room_for(hero, content)) {
            report.field("arena").problem(
                format!(
                    "`{}` has no room here, so no party with that hero can enter \
                    and `prove` leaves the hero out",
                    hero.id
                ),
                "move `hero_start` or the walls",
            );
        }
    });
}

/// A replay carries a part of the rules, so if all of them can be carried then any run's can.
fn check_size(content: &Content, findings: &mut Findings) {
    let Err(problems) = Content::carried(&content.all_rules().to_ron(), RULES_VERSION) else {
        return;
    };
    content.tunings.check_each(findings, |_, report| {
        let why = &problems.list()[0].message;
        let message =
            format!("a replay that reaches all of these rules could not be opened: {why}");
        report.problem(message, "split the folder into several mods");
    });
}
