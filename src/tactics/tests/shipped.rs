//! What the game's own battles, skills and gear cover between them.

use std::collections::BTreeSet;

use strum::IntoEnumIterator;

use super::*;
use crate::bots::General;
use crate::content::{Document, Objective, Timing};

#[test]
fn the_battles_have_every_goal_two_bosses_and_eight_jobs_among_eight_who_join() {
    let content = Content::shipped();
    let battles = || content.battles.iter();
    let goals = std::collections::HashSet::<_>::from_iter(
        battles().map(|battle| std::mem::discriminant::<Objective>(&battle.objective)),
    );
    let bosses = battles()
        .flat_map(|battle| &battle.troops)
        .filter(|troop| matches!(troop.part, TroopRole::Boss { .. }));
    let members = || battles().flat_map(|battle| &battle.party);
    assert_eq!((battles().count(), goals.len(), bosses.count()), (6, 5, 2));
    assert!(BTreeSet::from_iter(members().map(|member| &member.hero)).len() >= 8);
    assert!(
        BTreeSet::from_iter(members().filter_map(|member| Some(&member.loadout.job.as_ref()?.0)))
            .len()
            >= 8
    );
}

#[test]
fn the_skills_and_gear_use_every_status_timing_and_bonus_parameter() {
    let content = Content::shipped();
    fn all<T: Clone>(items: impl Iterator<Item = impl std::ops::Deref<Target = Arc<T>>>) -> Vec<T> {
        items.map(|item| T::clone(&item)).collect()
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
        let worn = content.talismans.iter().flat_map(|talisman| &talisman.statuses);
        let innate = content.passives.iter().flat_map(|passive| &passive.statuses);
        let is_held = worn.chain(innate).any(|given| given == status);
        is_held || written.contains(&format!("status:{name},"))
    };
    assert_eq!(Vec::from_iter(Status::iter().filter(|status| !is_given(status))), []);
    assert_eq!(
        Vec::from_iter(Timing::iter().filter(|timing| !written.contains(&format!(",{timing:?})")))),
        []
    );
    let bonuses = Stat::iter().filter(|&stat| stat >= Stat::CriticalRate);
    assert_eq!(
        Vec::from_iter(bonuses.filter(|stat| !written.contains(&format!("\"{stat}\"")))),
        []
    );
}

/// The random player has the party, which wins ties for a turn; the scripts have its copy.
#[test]
fn the_scripts_beat_a_random_player_with_the_same_units_at_least_90_times_in_100() {
    let content = Content::shipped();
    for model in content.battles.iter() {
        let mut mirror = Scenario::clone(&bench().rules.scenario);
        (mirror.mercenary, mirror.supplies, mirror.map.tiles) =
            (None, Vec::new(), vec!["0s ".repeat(6); 7]);
        mirror.starts = (0..6).map(|x| (Tile(x, 0), South)).collect();
        mirror.troops = Vec::from_iter(model.party.iter().zip(0..).map(|(member, x)| {
            troop(content.unit_of(member).id.clone(), member.loadout.clone(), Tile(x, 6))
        }));
        let mirror = Arc::new(mirror);
        let is_routed = |&seed: &u64| {
            let deployment = Deployment::new(&content, &model.id, seed).unwrap();
            let journal = General::Random
                .play_out(Battle::deployed(&content, Arc::clone(&mirror), deployment).begun());
            let mut party =
                journal.battle().soldiers.iter().filter(|soldier| soldier.side == Side::Party);
            party.all(|soldier| soldier.combatant.is_fallen())
        };
        let wins = (1..=100).filter(is_routed).count();

        assert!(wins >= 90, "{}: {wins}", model.id);
    }
}

#[test]
fn every_passive_says_what_it_gives() {
    let content = Content::shipped();
    for passive in content.passives.iter() {
        assert!(passive.text(&content).to_string().starts_with("Gives "), "{}", passive.id);
    }
}
