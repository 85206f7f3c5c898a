//! The fairness proof: every attack has a way out that a person could play. `docs/fairness.md` says
//! exactly what it covers.
//!
//! Invariant: the proof is cut into lemmas that share nothing, so it finds the same on any number
//! of threads.

mod answers;
mod bystander;
mod case;
mod demonstration;
mod failure;
mod reach;
mod safe_spot;
mod search;
pub mod stage;
#[cfg(test)]
mod stage_tests;
mod stances;
#[cfg(test)]
mod tests;
mod threat;
mod whole_fight;

use std::collections::BTreeSet;
use std::sync::Arc;

use strum::IntoEnumIterator;

use crate::action::{ArenaTerrain, FoePlacement, Routine, Setup, Staging, Variation};
use crate::base::{Point, Ticks};
use crate::content::{
    Condition, Content, Difficulty, Encounter, Foe, Hero, Id, Loadout, Member, Offset, Phase, Skill,
};
pub use demonstration::{demonstrate, in_harms_way};
pub use failure::ProofFailure;
pub(super) use search::Struck;
use stances::{AttackerPlace, StandingRoom};

/// What follows an attack is tried from one place in this many, and from other ones at each difficulty.
const FOLLOWED_EVERY: usize = 8;
/// How far behind a foe the hero can get while it turns, in units.
const CROSSED: i32 = 130;
/// A lemma stops after this many flaws, since a search that fails is slow.
const MOST_FLAWS: usize = 2;

/// A part of the proof: one hero, and one foe in one of its phases.
pub struct Lemma {
    fight: Arc<Encounter>,
    boss_phase: usize,
    hero: Id<Hero>,
    foe: Id<Foe>,
    phase: usize,
    claim: Claim,
}

enum Claim {
    /// The attack can be answered, and so can whatever follows it.
    Answers { skill: Id<Skill>, difficulty: Difficulty, stance: AttackerPlace, is_crowded: bool },
    /// Aimed at a partner, it can be answered by the hero too.
    SparesBystander { skill: Id<Skill>, difficulty: Difficulty, stance: AttackerPlace },
    /// The weak point can be struck while the foe does this.
    Reaches(Routine),
    /// The phase's entrance and opening can be answered from end to end.
    Opens { difficulty: Difficulty, stance: AttackerPlace },
    /// The attack can hit someone.
    Threatens(Id<Skill>),
    /// There is nowhere to stand and win in safety, through all the phases.
    NoSafeSpot(Difficulty),
}

#[derive(Default)]
pub struct ProofResult {
    pub cases: u64,
    pub flaws: Vec<ProofFailure>,
}

/// The whole proof for one fight, for every hero who can enter it.
pub fn lemmas(fight: &Arc<Encounter>, content: &Content) -> Vec<Lemma> {
    let (cast, mut lemmas) = (fight.cast(content), Vec::new());
    let heroes =
        Vec::from_iter(content.heroes.iter().filter(|hero| fight.has_room_for(hero, content)));
    for boss_phase in 0..content.foes[&fight.boss].phases.len() {
        for (&foe, hero) in cast.iter().flat_map(|foe| heroes.iter().map(move |hero| (foe, hero))) {
            let (is_boss, phases) = (*foe == fight.boss, &content.foes[foe].phases);
            for phase in (0..phases.len()).filter(|&phase| !is_boss || phase == boss_phase) {
                let terrain = ArenaTerrain::in_phase(fight, boss_phase, content);
                let stances = AttackerPlace::all(&phases[phase], &terrain, content);
                let mut claims = claims(&phases[phase], &stances, is_boss, cast.len() > 1);
                if is_boss && boss_phase == 0 {
                    claims.extend(Difficulty::iter().map(Claim::NoSafeSpot));
                }
                let moves = Difficulty::iter().flat_map(|level| phases[phase].moves(level));
                let attacks = moves.filter(|&id| content.skills[id].action.can_hurt());
                claims.extend(
                    BTreeSet::from_iter(attacks).into_iter().cloned().map(Claim::Threatens),
                );

                lemmas.extend(claims.into_iter().map(|claim| Lemma {
                    fight: Arc::clone(fight),
                    boss_phase,
                    hero: hero.id.clone(),
                    foe: foe.clone(),
                    phase,
                    claim,
                }));
            }
        }
    }
    lemmas
}

fn claims(
    phase: &Phase,
    stances: &[AttackerPlace],
    is_boss: bool,
    has_company: bool,
) -> Vec<Claim> {
    let mut claims = vec![Claim::Reaches(Routine::Still), Claim::Reaches(Routine::Floored)];
    for difficulty in Difficulty::iter() {
        // Any two moves in a row are proved below.
        if is_boss && phase.scripted_moves(difficulty).count() > 2 {
            claims.extend(stances.iter().map(|&stance| Claim::Opens { difficulty, stance }));
        }
        for skill in phase.moves(difficulty) {
            for &stance in stances {
                let claim = |is_crowded| Claim::Answers {
                    skill: skill.clone(),
                    difficulty,
                    stance,
                    is_crowded,
                };
                // Only a boss is tried alone: a lesser foe always has its boss beside it.
                let in_a_crowd = has_company && (!is_boss || stance == AttackerPlace::Middle);
                claims.extend(is_boss.then(|| claim(false)));
                claims.extend(in_a_crowd.then(|| claim(true)));
            }
        }
    }
    claims
}

impl Lemma {
    /// The attack that it is about, if it is about just one.
    pub fn attack(&self) -> Option<&Id<Skill>> {
        match &self.claim {
            Claim::Answers { skill, .. }
            | Claim::SparesBystander { skill, .. }
            | Claim::Threatens(skill) => Some(skill),
            Claim::Reaches(_) | Claim::Opens { .. } | Claim::NoSafeSpot(_) => None,
        }
    }

    pub fn prove(&self, content: &Arc<Content>) -> ProofResult {
        match &self.claim {
            Claim::Reaches(routine) => self.prove_reach(routine, content),
            &Claim::Opens { difficulty, stance } => self.prove_opening(difficulty, stance, content),
            &Claim::SparesBystander { ref skill, difficulty, stance } => {
                self.prove_bystander(skill, (difficulty, stance), content)
            }
            Claim::Threatens(skill) => self.prove_threat(skill, content),
            &Claim::NoSafeSpot(difficulty) => self.prove_no_safe_spot(difficulty, content),
            &Claim::Answers { ref skill, difficulty, stance, is_crowded } => {
                let goes_on = &mut |_, flaws: &[_]| flaws.len() < MOST_FLAWS;
                self.prove_answers(skill, difficulty, (stance, is_crowded), content, goes_on)
            }
        }
    }

    /// Like [`Self::prove`], but it tries every place however many fail. It tells `listen` of each
    /// as it is done, with the flaws there, and stops once that returns false. A claim that is not
    /// tried place by place is told once, with no place.
    #[cfg(all(feature = "workshop", not(target_arch = "wasm32")))]
    pub fn survey(
        &self,
        content: &Arc<Content>,
        mut listen: impl FnMut(Option<(i32, i32)>, &[ProofFailure]) -> bool,
    ) {
        let &Claim::Answers { ref skill, difficulty, stance, is_crowded } = &self.claim else {
            listen(None, &self.prove(content).flaws);
            return;
        };
        let mut told = 0;
        self.prove_answers(
            skill,
            difficulty,
            (stance, is_crowded),
            content,
            &mut |place, flaws| {
                listen(
                    Some((place.0.0, place.1.0)),
                    &flaws[std::mem::replace(&mut told, flaws.len())..],
                )
            },
        );
    }

    /// The arena in each state that it is tried in. The first is as the phase begins.
    fn rooms(&self, content: &Content) -> Vec<StandingRoom> {
        let start = ArenaTerrain::in_phase(&self.fight, self.boss_phase, content);
        let phases =
            [&content.foes[&self.fight.boss].phases[self.boss_phase], self.own_phase(content)];
        let room = |variation: Variation| {
            let mut terrain = start.clone();
            variation.apply(&mut terrain);
            StandingRoom { terrain, variation, hero: content.heroes[&self.hero].size }
        };
        stances::variations(&start, phases.into_iter(), content).into_iter().map(room).collect()
    }

    fn own_phase<'a>(&self, content: &'a Content) -> &'a Phase {
        &content.foes[&self.foe].phases[self.phase]
    }

    fn stances(&self, room: &StandingRoom, content: &Content) -> Vec<AttackerPlace> {
        AttackerPlace::all(self.own_phase(content), &room.terrain, content)
    }

    fn shortest_rest(&self, difficulty: Difficulty, content: &Content) -> Ticks {
        let (least, _) = content.foes[&self.foe].phases[self.phase].rest;
        least * content.tuning().at(difficulty).rest / 100
    }

    fn mark(&self, stance: AttackerPlace, room: &StandingRoom, content: &Content) -> FoePlacement {
        room.place_foe((&content.foes[&self.foe], self.phase), stance)
    }

    /// The hero, with no gear, at `place`. Returns too which of the marks is the lemma's own foe.
    fn stage(
        &self,
        own: FoePlacement,
        others: Vec<FoePlacement>,
        (place, room): (Offset, &StandingRoom),
        content: &Content,
    ) -> (Setup, usize) {
        let (mut marks, index) = (others, usize::from(self.foe != self.fight.boss));
        marks.insert(index, own);
        let unit = &content.units[&content.heroes[&self.hero].unit];
        let level =
            self.fight.party[0].loadout.level.min(Loadout::default().caps_in(unit, content).level);
        let setup = Setup {
            party: vec![Member {
                hero: self.hero.clone(),
                loadout: Loadout { level, ..Loadout::default() },
            }],
            mercenary: None,
            staging: Some(Staging {
                hero: place,
                marks,
                routine: Routine::Still,
                is_endless: true,
                holds_phase: true,
                is_harsh: true,
                lasts: None,
                variation: room.variation.clone(),
            }),
            ..Setup::new(content, &self.fight.id, 0).expect("a lemma is made from its content")
        };
        (setup, index)
    }

    /// It is enough that the weak point can be reached at one of the places where the foe stands.
    fn prove_reach(&self, routine: &Routine, content: &Arc<Content>) -> ProofResult {
        let room = &self.rooms(content)[0];
        let staged = |stance| {
            let own = self.mark(stance, room, content);
            let far = room.place_foe(
                (&content.foes[&self.fight.boss], self.boss_phase),
                AttackerPlace::RightWall,
            );
            let others = Vec::from_iter(
                (self.foe != self.fight.boss).then_some(FoePlacement { looks_at: own.x, ..far }),
            );
            let (mut setup, mark) =
                self.stage(own, others, (room.terrain.arena.hero_place(), room), content);
            setup.staging.iter_mut().for_each(|staging| staging.routine = routine.clone());
            (setup, mark)
        };
        let mut stances = self.stances(room, content);
        stances.retain(|stance| matches!(stance, AttackerPlace::Middle | AttackerPlace::At(_)));
        let mut tries = stances.into_iter().map(staged);
        let flaw =
            (!tries.any(|(setup, mark)| reach::reaches(content, &setup, mark, room))).then(|| {
                let (setup, mark) = staged(AttackerPlace::Middle);
                ProofFailure::out_of_reach(setup, mark)
            });
        ProofResult { cases: 1, flaws: Vec::from_iter(flaw) }
    }

    /// Whether the foe can begin `skill` from `own`, with the hero at `place`.
    fn allows(
        &self,
        skill: &Id<Skill>,
        (own, place, room): (&FoePlacement, Offset, &StandingRoom),
        difficulty: Difficulty,
        content: &Content,
    ) -> bool {
        let target = place.point() - Point::new(own.x.length(), Point::ZERO.y);
        let (hero, foe) = (room.body_at(place), stances::bulk(own, content));
        let may_hold =
            |condition: &Condition| room.terrain.verdict(condition, hero, foe) != Some(false);
        self.own_phase(content).allows(skill, None, (target, may_hold), difficulty)
    }

    /// Each place is tried with the terrain in one of its states, which take turns along the ground.
    /// Each difficulty and each stance starts the turns at another state.
    fn places<'a>(
        &self,
        skill: &Id<Skill>,
        (difficulty, stance): (Difficulty, AttackerPlace),
        rooms: &'a [StandingRoom],
        content: &Content,
    ) -> Vec<(Offset, &'a StandingRoom)> {
        let turn = self.stances(&rooms[0], content).iter().position(|&other| other == stance);
        let mut all = Vec::new();
        for (nth, room) in rooms.iter().enumerate() {
            let own = self.mark(stance, room, content);
            let is_behind = |place: Offset| (1..=CROSSED).contains(&(place.0.0 - own.x.0));
            let mut places = room.places(&own, skill, content);
            places.retain(|&place| {
                self.allows(skill, (&own, place, room), difficulty, content)
                    && (stance != AttackerPlace::Crossed || is_behind(place))
            });
            // A move that is picked from only a few places is tried from all of them.
            let turns = if places.len() <= 2 * rooms.len() { 1 } else { rooms.len() };
            let first = (nth + turn.unwrap_or(0) + difficulty as usize) % turns;
            all.extend(places.into_iter().skip(first).step_by(turns).map(|place| (place, room)));
        }
        all
    }
}
