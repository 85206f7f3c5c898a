//! A fight that is set up by hand, for the practice room and the fairness proof.
//!
//! Invariant: staging chooses where everyone starts and what the foes do next. How a move plays
//! out, and how the hero handles, are the ordinary rules.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::body::KinematicBody;
use super::context::Context;
use super::foe::{self, FoeRow};
use super::hero::HeroRow;
use super::world::{Cast, World};
use super::{ArenaTerrain, Fight, MoveRole, Mover, Side};
use crate::base::{Point, Ticks};
use crate::combat::FULL_SP;
use crate::content::{
    Content, Encounter, Foe, Id, LONGEST, MOST_ESCORTS, Offset, Piece, Report, Skill, Stat,
    Trigger, Units, Verb, limits,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Staging {
    /// The hero's x, and the height of her feet.
    pub hero: Offset,
    /// The boss is first.
    pub marks: Vec<FoePlacement>,
    pub routine: Routine,
    /// Nobody falls, and no phase ends.
    pub is_endless: bool,
    /// In an endless fight: the phase holds even for a boss with so little HP that its next phase begins
    /// at the same amount.
    #[serde(default)]
    pub holds_phase: bool,
    /// The hero has Shield 0, every status lands, and paralysis never lets go.
    pub is_harsh: bool,
    /// In place of the usual time limit.
    pub lasts: Option<Ticks>,
    #[serde(default)]
    pub variation: Variation,
}

/// How a staged fight differs from the start of its phase.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Variation {
    /// How long the terrain has been moving.
    pub clock: Ticks,
    /// Pieces that have been switched on, or off.
    pub switched: Vec<(Id<Piece>, bool)>,
    /// Every move of a foe's counts as having met with this.
    pub forced: Option<Trigger>,
    /// Foes aim at a partner who stands here, and not at the hero.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub decoy: Option<Offset>,
}

impl Variation {
    pub fn apply(&self, terrain: &mut ArenaTerrain) {
        self.switched.iter().for_each(|(name, on)| terrain.set(name, *on));
        terrain.advance(self.clock);
    }
}

/// Where a foe starts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FoePlacement {
    pub foe: Id<Foe>,
    /// Counted from 0.
    pub phase: usize,
    pub x: Units,
    /// The height of the ground that it stands on, or that it hovers over.
    #[serde(default)]
    pub y: Units,
    pub looks_at: Units,
}

/// What the foes do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Routine {
    /// What they choose, as in any fight.
    Own,
    /// They neither walk nor turn.
    Still,
    /// They begin staggered.
    Floored,
    /// These moves in order, each as soon as its performer has had `rest` and may take its turn.
    /// Unless it `repeats`, the first begins at once.
    Script { acts: Vec<ScriptedAttack>, rest: Ticks, repeats: bool },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScriptedAttack {
    /// The performer's place among the marks.
    pub mark: usize,
    pub skill: Id<Skill>,
    /// It waits at least until this step.
    #[serde(default)]
    pub not_before: Ticks,
}

impl ScriptedAttack {
    pub fn by(mark: usize, skill: &Id<Skill>) -> Self {
        Self { mark, skill: skill.clone(), not_before: 0 }
    }
}

impl Staging {
    /// The fight as it stands when the boss's `phase` begins, with everyone back at their marks.
    pub fn at_phase(fight: &Encounter, phase: usize, content: &Content) -> Self {
        let arena = &content.arenas[fight.arena_in(phase)];
        let mark = |foe: &Id<Foe>, phase, Offset(x, y)| FoePlacement {
            foe: foe.clone(),
            phase,
            x,
            y,
            looks_at: arena.hero_start,
        };
        let escort = fight.escort.iter().map(|(foe, x)| mark(foe, 0, Offset(*x, Units(0))));
        Self {
            hero: arena.hero_place(),
            marks: [mark(&fight.boss, phase, arena.boss_place())]
                .into_iter()
                .chain(escort)
                .collect(),
            routine: Routine::Own,
            is_endless: false,
            holds_phase: true,
            is_harsh: false,
            lasts: None,
            variation: Variation::default(),
        }
    }

    pub(super) fn check(&self, fight: &Encounter, content: &Content, report: &mut Report<'_>) {
        let cast = fight.cast(content);
        let fits = |mark: &FoePlacement| {
            cast.contains(&&mark.foe) && mark.phase < content.foes[&mark.foe].phases.len()
        };
        let is_led = self.marks.first().is_some_and(|mark| mark.foe == fight.boss);
        if !is_led || self.marks.len() > 1 + MOST_ESCORTS || !self.marks.iter().all(fits) {
            return report
                .field("marks")
                .complain(format!("they are not foes and phases of `{}`", fight.id));
        }
        self.hero.check(&mut report.field("hero"));
        report.each("marks", &self.marks, |mark, report| {
            [mark.x, mark.y, mark.looks_at].into_iter().for_each(|at| at.check(report))
        });
        report.range("clock", self.variation.clock, 0..=LONGEST);
        report.range("lasts", self.lasts.unwrap_or(1), 1..=LONGEST);
        if let Routine::Script { acts, rest, .. } = &self.routine {
            report.range("rest", *rest, 0..=10 * LONGEST);
            report.each("acts", acts, |act, report| {
                let foe = self.marks.get(act.mark).map(|mark| &content.foes[&mark.foe]);
                if !foe.is_some_and(|foe| foe.skills().any(|id| *id == act.skill)) {
                    report.complain(format!("its performer has no move `{}`", act.skill));
                }
            });
        }
    }

    /// Moves the heroes to their mark, and brings the foes to theirs.
    pub(super) fn set(&self, world: &mut World, context: &mut Context) {
        let rules = Arc::clone(&context.rules);
        self.variation.apply(&mut context.progress.terrain);
        let terrain = context.progress.terrain.clone();
        for HeroRow { body, fighter, .. } in world.cast().heroes() {
            body.feet = self.hero.point();
            if terrain.has_pieces() {
                let ground = terrain.ground_under(body.area(), Mover::HERO).map(|(top, _)| top);
                body.grounded = ground == Some(body.feet.y);
                if ground.is_none() || terrain.hurts(body.area(), 0) {
                    body.set_down(body.feet, Mover::HERO, &terrain);
                }
            } else {
                (body.feet.y, body.grounded) = (body.feet.y.max(Point::ZERO.y), self.hero.1.0 <= 0);
            }
            body.reshape(body.shape, &terrain);
            body.face(self.marks[0].x.length());
            if self.is_harsh {
                fighter.combatant.override_attribute(Stat::Shield.into(), 0);
            }
        }
        let mut boss = None;
        if let Routine::Script { acts, .. } = &self.routine {
            context.progress.acts.extend(acts.iter().cloned());
        }
        for (index, mark) in self.marks.iter().enumerate() {
            let kit = &rules.content.foes[&mark.foe];
            let mut body = KinematicBody::standing(
                Offset(mark.x, mark.y),
                mark.looks_at,
                kit.push_box.standing(),
            );
            body.feet.x = body.held_by_walls(body.feet.x, &terrain.arena);
            let (mut body, mut fighter, mut foe) =
                foe::arrive(kit, body, (boss, mark.phase), context);
            boss = Some(foe.boss);
            foe.mark = Some(index);
            self.begin_routine(
                FoeRow { body: &mut body, fighter: &mut fighter, foe: &mut foe },
                context,
            );
            world.fighters.spawn((body, fighter, foe));
        }
    }

    fn begin_routine(&self, mut row: FoeRow<'_>, context: &mut Context) {
        row.reset_hp();
        if self.routine != Routine::Own {
            row.fighter.go_free();
        }
        match self.routine {
            Routine::Floored => row.shake(row.foe.kit.stagger.limit, context),
            Routine::Script { repeats: false, .. } => row.foe.rest = 0,
            _ => {}
        }
    }
}

impl FoeRow<'_> {
    /// Gives it the HP that its phase begins with.
    fn reset_hp(&mut self) {
        let combatant = &mut self.fighter.combatant;
        let hp = combatant.share_of_hp(self.foe.current().from);
        combatant.start_from(hp, combatant.ap(), combatant.scare());
    }
}

/// In an endless fight, restores heroes and bosses before they can fall or a phase can end.
pub(super) fn keep_endless(cast: &mut Cast<'_>, context: &mut Context) {
    if !context.rules.is_endless() {
        return;
    }
    for HeroRow { fighter, .. } in cast.heroes() {
        let hero = &mut fighter.combatant;
        hero.set_hp_floor(1);
        if hero.is_at_hp_floor() {
            hero.start_from(hero.get(Stat::Hp), hero.ap(), 0);
        }
        // A target that does not fight back is for trying out every move.
        if *context.rules.routine() == Routine::Still {
            hero.start_from(hero.hp(), hero.get(Stat::Ap), 0);
            hero.gain_sp_hundredths(FULL_SP);
        }
    }
    foe::share_wounds(cast);
    for mut boss in cast.bosses() {
        if boss.foe.is_in_last_phase() {
            boss.fighter.combatant.set_hp_floor(1);
        }
        if boss.fighter.combatant.is_at_hp_floor() {
            boss.reset_hp();
        }
    }
}

impl Fight {
    /// Adds a move to the end of the script. The fight goes on as if it had always been there, as
    /// long as its performer could not have begun it yet.
    pub(crate) fn direct(&mut self, act: ScriptedAttack) {
        self.context.progress.acts.push_back(act);
    }

    /// Whether every move of the script has been begun.
    pub(crate) fn has_played_script(&self) -> bool {
        self.context.progress.acts.is_empty()
    }

    /// Whether the script has run out, and nothing that it let loose can hurt any more.
    pub(crate) fn is_quiet(&mut self) -> bool {
        let foes_own = self.world.hazards.iter().filter(|hazard| hazard.side == Side::Foes);
        let is_contact = foes_own.map(|hazard| hazard.role == MoveRole::Contact).min();
        if !self.has_played_script() || is_contact == Some(false) {
            return false;
        }
        let is_busy = |FoeRow { fighter, foe, .. }: FoeRow<'_>| {
            fighter.performance().is_some_and(|active| {
                let follow_ups = &foe.current().follow_ups;
                foe.is_summoned
                    || fighter.recovering_for().is_none()
                    || fighter.is_under(|verb| matches!(verb, Verb::Pull { .. }))
                    || follow_ups.iter().any(|next| next.after == active.skill.id)
            })
        };
        // A hero could still come down on a harmful body, or slide into one.
        let is_still = |hero: HeroRow<'_>| hero.body.grounded && hero.body.velocity == Point::ZERO;
        let mut cast = self.world.cast();
        !cast.foes().any(is_busy) && (is_contact.is_none() || cast.heroes().all(is_still))
    }

    /// Whether every hero is at rest, on ground that is not about to go or to hurt.
    pub(crate) fn has_settled(&mut self) -> bool {
        let terrain = &self.context.progress.terrain;
        let is_settled = |HeroRow { body, .. }: HeroRow<'_>| {
            let ground = terrain.ground_under(body.area(), Mover::HERO);
            let goes = |piece| terrain.state(piece).flips_within(limits::SWITCH_WARNING);
            body.grounded
                && body.velocity == Point::ZERO
                && !ground.is_some_and(|(_, surface)| surface.piece.is_some_and(goes))
                && !terrain.hurts(body.area(), limits::SWITCH_WARNING)
        };
        !terrain.has_pieces() || self.world.cast().heroes().all(is_settled)
    }
}
