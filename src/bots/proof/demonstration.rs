//! Sets one attack up for the practice room, and finds the answer that Show me plays.

use std::sync::Arc;

use super::case::play_until;
use super::search::{Habits, REACTION, Reaction, Struck, search};
use super::stances::{self, AttackerPlace, StandingRoom};
use crate::action::{
    ArenaTerrain, Fight, FoePlacement, Happening, MoveRole, Routine, ScriptedAttack, Setup, Staging,
};
use crate::base::Point;
use crate::bots::gesture::InputPlan;
use crate::content::{Condition, Content, Offset, Pick};

/// How many of the likeliest places are played out, for each place of the attacker's.
const MOST_TRIES: usize = 40;

/// Moves the hero, and the attacker if need be, to where the first attack of the script would hit
/// her. It prefers a place from which the foe would choose that attack, and then the nearest.
pub fn in_harms_way(content: &Arc<Content>, setup: Setup) -> Setup {
    let Some(staging @ Staging { routine: Routine::Script { acts, .. }, .. }) = &setup.staging
    else {
        return setup;
    };
    let Some(act) = acts.first() else { return setup };
    let staged = |staging| Setup { staging: Some(staging), ..setup.clone() };
    let mut tries = placements(staging, act, &setup, content).into_iter();
    let found = tries.find(|staging| {
        let once = Routine::Script { acts: vec![act.clone()], rest: 0, repeats: false };
        let trial = staged(Staging { routine: once, is_harsh: true, ..staging.clone() });
        Fight::new(content, trial).is_ok_and(|fight| hits_an_idle_hero(fight, act))
    });
    staged(found.unwrap_or_else(|| staging.clone()))
}

fn hits_an_idle_hero(mut fight: Fight, act: &ScriptedAttack) -> bool {
    play_until(&mut fight, &InputPlan::default(), |fight| {
        Struck::in_last_step(fight).is_some() || fight.is_quiet()
    });
    Struck::in_last_step(&fight).is_some_and(|struck| struck.skill == act.skill)
}

/// The ways to change a `staging`, the best first.
fn placements(
    staging: &Staging,
    act: &ScriptedAttack,
    setup: &Setup,
    content: &Content,
) -> Vec<Staging> {
    let usual = &staging.marks[act.mark];
    let foe = &*content.foes[&usual.foe];
    let phase = &foe.phases[usual.phase];
    let pick = phase.picks.iter().find(|pick| pick.skill == act.skill);
    let mut variation = staging.variation.clone();
    let conditions = pick.iter().flat_map(|pick| &pick.when);
    variation.switched.extend(conditions.filter_map(|condition| match condition {
        Condition::On(name) => Some((name.clone(), true)),
        Condition::Off(name) => Some((name.clone(), false)),
        _ => None,
    }));
    let mut terrain =
        ArenaTerrain::in_phase(&content.fights[&setup.fight], staging.marks[0].phase, content);
    variation.apply(&mut terrain);
    let room = StandingRoom { terrain, variation, hero: content.heroes[&setup.party[0].hero].size };

    let others = AttackerPlace::all(phase, &room.terrain, content).into_iter();
    let others = others.map(|place| room.place_foe((foe, usual.phase), place));
    let (room, footholds) = (&room, room.footholds());
    let mut all = Vec::new();
    for own in [usual.clone()].into_iter().chain(others) {
        let bulk = stances::bulk(&own, content);
        let is_clear = |place: &Offset| !room.body_at(*place).overlaps(bulk);
        let is_unlikely =
            |place| pick.is_some_and(|pick| !fits(pick, (&own, place, room), content));
        // The usual place, as it lies from this attacker.
        let ideal =
            staging.hero.point() + Offset(own.x, own.y).point() - Offset(usual.x, usual.y).point();
        let mut places = Vec::from_iter(footholds.iter().copied().filter(is_clear));
        places.sort_by_key(|&place| (is_unlikely(place), (place.point() - ideal).magnitude()));
        places.truncate(MOST_TRIES);
        let as_staged = (own == *usual).then_some(staging.hero);
        all.extend(as_staged.into_iter().chain(places).map(|hero| {
            let mut moved = Staging { hero, variation: room.variation.clone(), ..staging.clone() };
            moved.marks[act.mark] = FoePlacement { looks_at: hero.0, ..own.clone() };
            (is_unlikely(hero), moved)
        }));
    }
    all.sort_by_key(|&(is_unlikely, _)| is_unlikely);
    all.into_iter().map(|(_, staging)| staging).collect()
}

fn fits(
    pick: &Pick,
    (own, place, room): (&FoePlacement, Offset, &StandingRoom),
    content: &Content,
) -> bool {
    let (hero, foe) = (room.body_at(place), stances::bulk(own, content));
    pick.reaches(place.point() - Point::new(own.x.length(), Point::ZERO.y))
        && pick
            .when
            .iter()
            .all(|condition| room.terrain.verdict(condition, hero, foe) != Some(false))
}

/// A clean answer to the script of a staged fight that has not been stepped yet.
pub fn demonstrate(fight: &Fight) -> Option<InputPlan> {
    let (mut fight, idle, mut answer) = (fight.clone(), InputPlan::default(), None);
    let has_begun = |fight: &mut Fight| {
        let mut events = fight.events().iter();
        events.any(|event| matches!(event.what, Happening::MoveBegan(_, MoveRole::FoeAttack)))
    };
    play_until(&mut fight, &idle, has_begun).then_some(())?;
    let free = fight.ticks() + REACTION;
    let keep = &mut |plan: &InputPlan, _: &mut Habits| answer.replace(plan.clone()).is_none();
    search(fight, &idle, Reaction { until: free, has_seen: None }, &mut Habits::default(), keep)
        .ok()
        .and(answer)
}
