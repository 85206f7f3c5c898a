//! No blow of a foe's may come sooner after its warning than a player can answer.

use crate::content::{Content, Cue, Foe, Problem, Report, Skill, Verb};

pub(super) fn check(content: &Content, problems: &mut Vec<Problem>) {
    let feel = &content.tuning().feel;
    let first = content.campaign().first().map(|fight| fight.boss.clone());
    let least = |boss: &Foe| match first.as_ref() == Some(&boss.id) {
        true => feel.least_first_boss_warning,
        false => feel.least_warning,
    };
    content.skills.check_each(problems, |skill, report| {
        let users = content.foes.iter().filter(|boss| boss.skills().any(|id| *id == skill.id));
        if let Some(strictest) = users.max_by_key(|boss| least(boss)) {
            check_skill(skill, strictest, least(strictest), &mut report.field("action"));
        }
    });
}

fn check_skill(skill: &Skill, boss: &Foe, least: u32, report: &mut Report<'_>) {
    let action = &skill.action;
    report.each("cues", &action.cues, |Cue(at, verb), report| {
        let warned = match verb {
            // Its place is not known until it marks the floor.
            Verb::Erupt { delay, .. } => *delay,
            _ => at - action.blows().map(|(tick, ..)| tick).filter(|it| it < at).max().unwrap_or(0),
        };
        if verb.blow().is_some() && warned < least {
            let id = &boss.id;
            report.problem(format!(
                "this blow is warned of for {warned} ticks, but `{id}` must give {least}"
            ));
        }
    });
}
