//! The stat engine in real time: its clock, and what its state then means for each fighter.
//!
//! Invariant: however HP or a status changed in a tick, it is here that a fighter falls, is stunned
//! or begins a phase. So a blow, poison and a Death Sentence all end a fight in the same way.

use super::context::Context;
use super::fighter::FighterRow;
use super::world::Cast;
use super::{Activity, ArenaTerrain, Happening, foe, stage};
use crate::base::{Chance, Length, Point, count_down};
use crate::combat::FULL_TURN;
use crate::content::Faculty;

/// Advances the CT clock. In real time, a turn starts and ends on the same tick.
pub(super) fn run_clock(cast: &mut Cast<'_>, context: &mut Context) {
    let (tuning, progress) = (&context.rules.tuning.action, &mut context.progress);
    if progress.ending.is_some() {
        return;
    }
    progress.since_clock = (progress.since_clock + 1) % tuning.clock;
    if progress.since_clock == 0 {
        progress.bench.advance_clock(tuning.calm_per_bench_turn);
    }
    for FighterRow { body, fighter, .. } in cast.fighters() {
        fighter.travelled += body.velocity.x.abs() + body.velocity.y.abs();
        if fighter.travelled >= tuning.stride.length() {
            fighter.travelled = Length::ZERO;
            fighter.combatant.note_movement();
        }
        count_down(&mut fighter.seizure);
        if fighter.seizure == 0 {
            fighter.combatant.end_seizure();
        }
        if progress.since_clock == 0 {
            fighter.combatant.advance_clock();
            if fighter.combatant.readiness().is_some() {
                let roll = progress.rolls.effects.roll();
                fighter.combatant.start_turn(if fighter.freedom > 0 {
                    Chance::ALWAYS
                } else {
                    roll
                });
                fighter.combatant.end_turn(FULL_TURN);
                fighter.seizure = if fighter.combatant.is_seized() { tuning.seizure } else { 0 };
            }
        }
        if context.rules.is_harsh() {
            fighter.combatant.seize();
        }
    }
}

pub(super) fn settle(cast: &mut Cast<'_>, context: &mut Context) {
    let (mut dead, mut changed_phase, mut fall_staggers) = (Vec::new(), Vec::new(), Vec::new());
    foe::share_wounds(cast);
    for mut row in cast.fighters() {
        row.report_notes(context);
        let is_down = matches!(row.fighter.activity, Activity::Down);
        match (row.fighter.combatant.is_fallen(), is_down) {
            (true, false) => {
                fall_staggers.extend(row.foe.as_ref().map(|foe| (foe.boss, foe.kit.fall_stagger)));
                row.fall(context);
            }
            (false, true) if context.progress.ending.is_some() => {}
            (false, true) => row.fighter.go_free(),
            (false, false) => row.update_stun(context),
            (true, true) => {}
        }
        // In an endless fight the floor only keeps the boss standing. One with very little HP is
        // still on it after it has been restored.
        let is_boss = row.as_foe().is_some_and(|foe| foe.is_boss());
        let is_in_last_phase = row.foe.as_ref().is_some_and(|foe| foe.is_in_last_phase());
        let holds_phase =
            context.rules.setup.staging.as_ref().is_some_and(|staging| staging.holds_phase);
        let is_sustained =
            context.rules.is_endless() && is_boss && (holds_phase || is_in_last_phase);
        let is_phase_over = row.fighter.combatant.is_at_hp_floor() && !is_sustained;
        if let Some(mut foe) = row.as_foe().filter(|_| is_phase_over) {
            let (phase, serial) = (foe.foe.phase + 1, foe.fighter.serial);
            context.announce_on(Happening::PhaseBegan(serial, phase), foe.body);
            foe.begin_phase(phase, context);
            changed_phase.push(serial);
            let encounter = context.rules.challenge.encounter();
            match encounter.filter(|fight| is_boss && foe.foe.kit.id == fight.boss) {
                Some(fight) if phase <= fight.later_arenas.len() => {
                    context.progress.terrain =
                        ArenaTerrain::in_phase(fight, phase, &context.rules.content);
                }
                Some(_) => context.progress.terrain.begin_phase(foe.foe.current()),
                None => {}
            }
        }
        dead.extend((!row.fighter.combatant.is_alive()).then_some(row.fighter.combatant.id));
    }
    if !fall_staggers.is_empty() && changed_phase.is_empty() {
        for mut boss in cast.foes() {
            let own = fall_staggers.iter().filter(|(of, _)| *of == boss.fighter.serial);
            let fall_stagger: i32 = own.map(|(_, stagger)| stagger).sum();
            if fall_stagger > 0 {
                boss.shake(fall_stagger, context);
            }
        }
    }
    for id in dead {
        for FighterRow { fighter, .. } in cast.fighters() {
            fighter.combatant.end_rage_against(id);
        }
    }
    if !changed_phase.is_empty() {
        cast.hazards.retain(|hazard| !changed_phase.contains(&hazard.dealer));
    }
}

impl FighterRow<'_> {
    fn report_notes(&mut self, context: &mut Context) {
        for note in self.fighter.combatant.take_notes() {
            if let (Some(lost), Some(hero)) = (note.wound(), &self.hero) {
                context.player(hero).tally.count_damage(lost);
            }
            let head = self.body.feet + Point::new(Length::ZERO, self.fighter.hurt_box.top);
            context.announce(Happening::Befell(note), head, self.body.facing);
        }
    }

    /// A hero is down only until the next enters, or until she drinks an elixir.
    fn fall(&mut self, context: &mut Context) {
        let has_elixir = context.progress.elixirs > 0;
        let can_go_on =
            self.hero.is_some() && (has_elixir || context.progress.bench.next().is_some());
        let is_saved = can_go_on && context.progress.ending.is_none();
        self.fighter
            .begin(Activity::Down, is_saved.then_some(context.rules.tuning.action.elixir_delay));
        if let Some(foe) = &mut self.foe {
            (foe.stagger, self.body.velocity) = (0, Point::ZERO);
            context.progress.felled.insert(foe.kit.unit.clone());
            stage::note_fall(foe, self.body, context);
        }
        context.announce_on(Happening::Fell(self.fighter.serial, self.fighter.side), self.body);
    }

    fn update_stun(&mut self, context: &Context) {
        let fighter = &mut *self.fighter;
        match (&fighter.activity, fighter.combatant.can(Faculty::Turn)) {
            (Activity::Stunned, true) => fighter.go_free(),
            (Activity::Stunned | Activity::Staggered, _) | (_, true) => {}
            (_, false) => fighter.begin(Activity::Stunned, None),
        }
        let is_restrained = [Faculty::Movement, Faculty::Guard]
            .iter()
            .any(|&faculty| !fighter.combatant.can(faculty));
        if is_restrained && self.hero.is_some() {
            fighter.freedom = 1 + context.rules.tuning.action.freedom;
        }
    }
}
