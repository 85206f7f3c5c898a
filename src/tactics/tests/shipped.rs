//! What the game's own battles, skills and gear cover between them.

use std::collections::BTreeSet;

use strum::IntoEnumIterator;

use super::*;
use crate::content::{Document, Objective, Part, Timing};

#[test]
fn the_battles_have_every_goal_two_bosses_and_eight_jobs_among_eight_who_join() {
    let content = Content::shipped();
    let battles = || content.battles.iter();
    let goals = std::collections::HashSet::<_>::from_iter(
        battles().map(|it| std::mem::discriminant::<Objective>(&it.objective)),
    );
    let bosses =
        battles().flat_map(|it| &it.troops).filter(|it| matches!(it.part, Part::Boss { .. }));
    let members = || battles().flat_map(|it| &it.party);
    assert_eq!((battles().count(), goals.len(), bosses.count()), (6, 5, 2));
    assert!(BTreeSet::from_iter(members().map(|it| &it.hero)).len() >= 8);
    assert!(
        BTreeSet::from_iter(members().filter_map(|it| Some(&it.loadout.job.as_ref()?.0))).len()
            >= 8
    );
}

#[test]
fn the_skills_and_gear_use_every_status_timing_and_bonus_parameter() {
    let content = Content::shipped();
    fn all<T: Clone>(items: impl Iterator<Item = impl std::ops::Deref<Target = Arc<T>>>) -> Vec<T> {
        items.map(|it| T::clone(&it)).collect()
    }
    let written = Document {
        skills: all(content.skills.iter()),
        gear: all(content.gear.iter()),
        talismans: all(content.talismans.iter()),
        passives: all(content.passives.iter()),
        ..Document::default()
    }
    .to_ron();
    // What is only cured is not used.
    let is_given = |status: &Status| {
        let name = format!("{status:?}");
        let is_held = content.talismans.iter().any(|it| it.statuses.contains(status));
        is_held || written.contains(&format!("status:{name},"))
    };
    assert_eq!(Vec::from_iter(Status::iter().filter(|it| !is_given(it))), []);
    assert_eq!(
        Vec::from_iter(Timing::iter().filter(|it| !written.contains(&format!(",{it:?})")))),
        []
    );
    let bonuses = Stat::iter().filter(|&it| it >= Stat::CriticalRate);
    assert_eq!(Vec::from_iter(bonuses.filter(|it| !written.contains(&format!("\"{it}\"")))), []);
}
