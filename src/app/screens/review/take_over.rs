//! Where a run that is taken over starts. It needs no window.
//!
//! Invariant: the player gets to act before the hit that they chose, and before the run can end.

#[cfg(test)]
mod tests;

use std::ops::Range;

use crate::action::{Fight, Happening, Input, Inputs};
use crate::base::{TICKS_PER_SECOND, Ticks};
use crate::combat::{CombatNote, Landed, Side};
use crate::content::{Faculty, Id, Skill};
use crate::replay::{Journal, Recording};
use crate::tactics::{Battle, BattleEvent, Who};

/// The ticks that the player has before the attack begins. With many more, she could move far
/// enough for the foe to choose another.
const LEAD: Ticks = 20;
/// The ticks that she has before a blow that is part of no attack, such as a harmful body's or the ground's.
const LEAD_WITH_NO_WARNING: Ticks = 90;
/// How far back from a hit its attack is looked for.
const LONGEST_ATTACK: Ticks = 10 * TICKS_PER_SECOND;
/// The last ticks of a fight, from which taking over goes back.
const ENDING: Ticks = 3 * TICKS_PER_SECOND;
/// The fight lasts at least this long if the player does nothing.
const GRACE: Ticks = 40;

/// The tick to start from, when the review is at `position` and may be showing a `chosen_hit`.
pub fn fight_start(recording: &Recording, position: Ticks, chosen_hit: Option<Ticks>) -> Ticks {
    let ending = recording.fight().ticks().saturating_sub(ENDING);
    let mut start = chosen_hit.map_or(position, |hit| before_hit(recording, hit).min(position));
    start = start.min(match fatal_hit(recording) {
        Some(hit) if hit > ending || start > ending => before_hit(recording, hit),
        _ if chosen_hit.is_some() => start,
        _ => ending,
    });
    while start > 0 && ends_at_once(recording.seek(start)) {
        start = start.saturating_sub(LEAD);
    }
    start
}

fn ends_at_once(mut fight: Fight) -> bool {
    let second = fight.scene().partner.map(|_| Input::NONE);
    (0..GRACE).for_each(|_| fight.step_players(Inputs { first: Input::NONE, second }));
    fight.is_over()
}

/// The last of `ticks` that ended a step of which `test` is true. It plays a second at a time.
fn last_step(
    recording: &Recording,
    ticks: Range<Ticks>,
    test: impl Fn(&Fight) -> bool,
) -> Option<Ticks> {
    let seconds =
        ticks.start.saturating_sub(1) / TICKS_PER_SECOND..ticks.end.div_ceil(TICKS_PER_SECOND);
    seconds.rev().find_map(|second| {
        let (mut fight, mut found) = (recording.seek(second * TICKS_PER_SECOND), None);
        for _ in 0..TICKS_PER_SECOND {
            if fight.is_over() {
                break;
            }
            recording.play_on(&mut fight);
            if ticks.contains(&fight.ticks()) && test(&fight) {
                found = Some(fight.ticks());
            }
        }
        found
    })
}

/// The skill of a blow that reached the hero in the fight's last step.
fn blow_taken(fight: &Fight) -> Option<&Id<Skill>> {
    fight.events().iter().find_map(|event| match &event.what {
        Happening::Reached(Side::Party, skill, _) => Some(&skill.id),
        _ => None,
    })
}

/// The player whose hero that blow reached.
fn player_reached(fight: &Fight) -> Option<usize> {
    let mut events = fight.events().iter();
    let event = events.find(|event| matches!(event.what, Happening::Reached(Side::Party, ..)))?;
    Some(event.player.unwrap_or(0))
}

fn is_inflicted(fight: &Fight, player: usize) -> bool {
    let has = |test: fn(&Happening) -> bool| fight.events_of(player).any(|event| test(&event.what));
    has(|what| matches!(what, Happening::Reached(Side::Party, ..)))
        && has(|what| matches!(what, Happening::Befell(CombatNote::Inflicted(_))))
}

/// If the party fell: the tick of the last blow, or of the last status if no blow finished her.
fn fatal_hit(recording: &Recording) -> Option<Ticks> {
    let (end, scene) = (recording.fight().ticks(), recording.fight().scene());
    if scene.won != Some(false) || scene.heroes().any(|hero| !hero.fighter.combatant.is_fallen()) {
        return None;
    }
    last_step(recording, end..end + 1, |fight| blow_taken(fight).is_some()).or_else(|| {
        last_step(recording, 0..end, |fight| (0..2).any(|player| is_inflicted(fight, player)))
    })
}

/// A tick before the warning of the attack that landed at `hit`. If a status kept her from guarding
/// or moving then, it is before the attack that inflicted it.
fn before_hit(recording: &Recording, mut hit: Ticks) -> Ticks {
    let player = player_reached(&landing(recording, hit)).unwrap_or(0);
    loop {
        let start = before_attack(recording, hit);
        let hero = recording.seek(start).scene_of(player).hero.fighter.combatant;
        let is_free = hero.can(Faculty::Guard) && hero.can(Faculty::Movement);
        let earlier = start.saturating_sub(LONGEST_ATTACK)..start + 1;
        match (!is_free)
            .then(|| last_step(recording, earlier, |fight| is_inflicted(fight, player)))
            .flatten()
        {
            Some(inflicted) => hit = inflicted,
            None => return start,
        }
    }
}

/// The fight with the events of the step that ended at `hit`.
fn landing(recording: &Recording, hit: Ticks) -> Fight {
    let mut fight = recording.seek(hit.saturating_sub(1));
    recording.play_on(&mut fight);
    fight
}

fn before_attack(recording: &Recording, hit: Ticks) -> Ticks {
    let landing = landing(recording, hit);
    let begins_it = |fight: &Fight| {
        fight.events().iter().any(|event| {
            matches!(&event.what, Happening::MoveBegan(skill, _) if Some(&skill.id) == blow_taken(&landing))
        })
    };
    // No blow lands this soon after its attack began, so a later beginning is of another attack.
    let latest = hit.saturating_sub(landing.rules().tuning.feel.least_warning);
    match last_step(recording, hit.saturating_sub(LONGEST_ATTACK)..latest + 1, begins_it) {
        Some(began) => began.saturating_sub(LEAD),
        None => hit.saturating_sub(LEAD_WITH_NO_WARNING),
    }
}

/// How many commands to keep, when the review is showing the turn of these commands.
///
/// A turn of the player's starts as it did. A foe's turn, and the turn on which the battle was lost,
/// go back until each of the party who was hurt in it has a turn to answer with.
pub fn battle_start(journal: &Journal, turn: Range<usize>) -> usize {
    let is_lost = journal.after(turn.end).won() == Some(false);
    let last_turn_of = |who: Option<Who>| {
        (0..=turn.start).rev().find(|&commands| {
            let battle = journal.after(commands);
            player_about_to_act(battle).is_some_and(|actor| who.is_none_or(|who| who == actor))
        })
    };
    if !is_lost && player_about_to_act(journal.after(turn.start)).is_some() {
        return turn.start;
    }
    let events = turn.clone().flat_map(|command| journal.after(command + 1).events());
    let hurt = events.filter_map(|event| match event {
        BattleEvent::Hit(Landed { victim, .. }) | BattleEvent::Fell(victim) => Some(*victim),
        _ => None,
    });
    hurt.filter_map(|who| last_turn_of(Some(who))).min().or_else(|| last_turn_of(None)).unwrap_or(0)
}

/// Whose turn has just begun, if it is the player's to play.
fn player_about_to_act(battle: &Battle) -> Option<Who> {
    let turn = battle.turn().filter(|turn| !turn.has_moved && !turn.has_acted)?;
    battle.awaits_the_player().then_some(turn.who)
}
