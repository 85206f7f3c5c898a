//! No blow of a foe's may come sooner after its warning than a player can answer.

use std::collections::BTreeMap;

use crate::content::{Content, Cue, Findings, Foe, Id, Report, Skill, Threat, Verb, limits};

pub(super) fn check(content: &Content, findings: &mut Findings) {
    let feel = &content.tuning().feel;
    let first = content.campaign().first().map(|fight| fight.boss.clone());
    // By skill: the longest warning that any of its users must give, and which user that is.
    let mut strictest = BTreeMap::new();
    content.foes.check_each(findings, |foe, _| {
        let is_first = first.as_ref() == Some(&foe.id);
        let least = if is_first { feel.least_first_boss_warning } else { feel.least_warning };
        for skill in foe.skills() {
            let known = strictest.entry(skill.clone()).or_insert((least, foe.id.clone()));
            if least > known.0 {
                *known = (least, foe.id.clone());
            }
        }
    });
    content.skills.check_each(findings, |skill, report| {
        if let Some((least, foe)) = strictest.get(&skill.id) {
            check_skill(skill, foe, *least, &mut report.field("action"));
        }
    });
}

fn check_skill(skill: &Skill, foe: &Id<Foe>, least: u32, report: &mut Report<'_>) {
    let action = &skill.action;
    report.up_to(limits::CUES, "cues", &action.cues, |Cue(at, verb), report| {
        let before = action.blows().map(|(tick, ..)| tick).filter(|tick| tick < at).max();
        let from = before.unwrap_or(0);
        let (warned, advice) = match verb {
            // Its place is not known until it marks the floor.
            Verb::Erupt { delay, .. } => (*delay, format!("make its `delay` {least} or more")),
            Verb::Beam { aimed: true, delay, blow, .. } if blow.threat == Threat::Unblockable => {
                (*delay, format!("make its `delay` {least} or more"))
            }
            Verb::Beam { delay, .. } => (
                (at - from).saturating_add(*delay),
                format!("move it to tick {} or later", from.saturating_add(least)),
            ),
            _ => (at - from, format!("move it to tick {} or later", from.saturating_add(least))),
        };
        if verb.blow().is_some() && warned < least {
            report.problem(
                format!("this blow is warned of for {warned} ticks, but `{foe}` must give {least}"),
                advice,
            );
        }
    });
}
