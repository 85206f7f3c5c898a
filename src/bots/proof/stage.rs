//! The proof of a stage: every hero can reach its exit, some hero each secret, and none can be trapped.
//!
//! Invariant: a route counts only once it has been played to its end in the real rules, with the foes
//! left out. Traps are looked for in the survey of each hero's stunts.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

use serde::Serialize;

use crate::action::{Fight, Happening, Input, Setup};
use crate::base::{Length, Point, TICKS_PER_SECOND, Ticks};
use crate::bots::body::{BodyModel, Physique};
use crate::bots::route::{Guide, Navigator, Survey, Wariness};
use crate::content::{Content, Hero, Id, Member, PieceKind, Secret, Stage};

/// A route is given up after this long, and four times what the survey expects.
const GRACE: Ticks = 60 * TICKS_PER_SECOND;
/// Traps that are nearer together than this are told as one.
const ONE_TRAP: Length = Length::units(400);
const MOST_TRAPS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum StageFlaw {
    NoRoute,
    SecretOutOfReach,
    Trap,
    TooManySwitches,
}

#[derive(Clone, Debug, Serialize)]
pub struct StageFailure {
    pub kind: StageFlaw,
    /// Scripts read this name for a stage too.
    #[serde(rename = "boss")]
    pub stage: Id<Stage>,
    /// A secret that nobody reaches has none.
    pub hero: Option<Id<Hero>>,
    pub secret: Option<Id<Secret>>,
    /// An x and a height: the trap, the secret, or the furthest that she got.
    pub place: (i32, i32),
}

/// What one hero can do in a stage.
pub struct Crossing<'a> {
    /// The places from which her stunts were tried.
    pub cases: u64,
    /// Those that she has been played to.
    pub secrets: BTreeSet<&'a Id<Secret>>,
    pub failures: Vec<StageFailure>,
}

fn in_units(Point { x, y }: Point) -> (i32, i32) {
    (x.steps() / Length::STEPS_PER_UNIT, y.steps() / Length::STEPS_PER_UNIT)
}

/// Each hero who may come to it: its own party, and all of the campaign's.
pub fn travellers<'a>(stage: &'a Stage, content: &'a Content) -> Vec<&'a Member> {
    let all =
        stage.party.iter().chain(content.campaign().into_iter().flat_map(|fight| &fight.party));
    let mut seen = BTreeSet::new();
    all.filter(|member| seen.insert(&member.hero)).collect()
}

impl<'a> Crossing<'a> {
    pub fn of(stage: &Stage, member: &Member, content: &'a Arc<Content>) -> Self {
        let (arena, physique) =
            (&content.arenas[&stage.arena], Physique::new(&content.heroes[&member.hero], content));
        let survey = Arc::new(Survey::of(arena, &physique));
        let to_exit = Guide::to(arena.all(|kind| *kind == PieceKind::Exit), &survey);
        let failure = |kind, at| StageFailure {
            kind,
            stage: stage.id.clone(),
            hero: Some(member.hero.clone()),
            secret: None,
            place: in_units(at),
        };
        let mut failures = Vec::new();
        if survey.is_cut_short() {
            failures.push(failure(StageFlaw::TooManySwitches, arena.hero_place().point()));
        } else if let Err(furthest) = play(stage, member, (&to_exit, None), content) {
            let reached = survey.reached().into_iter().map(|node| survey.nodes[node].feet);
            let nearest =
                reached.min_by_key(|&feet| (feet - arena.boss_place().point()).magnitude());
            failures.push(failure(StageFlaw::NoRoute, furthest.or(nearest).unwrap_or_default()));
        } else {
            let mut traps = Vec::<Point>::new();
            for node in survey.traps(&to_exit.distances) {
                if traps.len() < MOST_TRAPS
                    && traps.iter().all(|&told| (told - node.feet).magnitude() > ONE_TRAP)
                {
                    traps.push(node.feet);
                }
            }
            failures.extend(traps.into_iter().map(|at| failure(StageFlaw::Trap, at)));
        }
        let finds = |&id: &&Id<Secret>| {
            let pieces = arena.all(|kind| *kind == PieceKind::Secret(id.clone()));
            play(stage, member, (&Guide::to(pieces, &survey), Some(id)), content).is_ok()
        };
        let secrets = arena.secrets().filter(finds).collect();
        Self { cases: survey.nodes.len() as u64, secrets, failures }
    }

    /// All that is wrong with a stage, from the crossing of each of its [`travellers`].
    pub fn failures(all: &[Self], stage: &Stage, content: &Content) -> Vec<StageFailure> {
        let pieces = content.arenas[&stage.arena].pieces.iter();
        let missed = pieces.filter_map(|piece| match &piece.kind {
            PieceKind::Secret(id) if all.iter().all(|hero| !hero.secrets.contains(id)) => {
                Some(StageFailure {
                    kind: StageFlaw::SecretOutOfReach,
                    stage: stage.id.clone(),
                    hero: None,
                    secret: Some(id.clone()),
                    place: in_units(piece.area.rect().feet()),
                })
            }
            _ => None,
        });
        all.iter().flat_map(|hero| hero.failures.clone()).chain(missed).collect()
    }
}

/// Plays her to the `secret`, or else to the exit. If the survey had a way but she could not follow
/// it, the error is where she stopped.
fn play(
    stage: &Stage,
    member: &Member,
    (guide, secret): (&Guide, Option<&Id<Secret>>),
    content: &Arc<Content>,
) -> Result<(), Option<Point>> {
    let expected = guide.distances.first().copied().flatten().ok_or(None)?;
    let usual = Setup::new(content, &stage.id, 0).or(Err(None))?;
    let setup = Setup { party: vec![member.clone()], is_deserted: true, ..usual };
    let mut fight = Fight::new(content, setup).or(Err(None))?;
    let (mut navigator, mut input) = (Navigator::default(), Input::NONE);
    while !fight.is_over() && fight.ticks() < GRACE + 4 * expected {
        let scene = fight.scene();
        let model = BodyModel::of(&scene, input);
        if !navigator.has_plan_for(&model) {
            let wariness = Wariness { berth: Some(Length::ZERO), is_struck: &|_, _| false };
            navigator.plan(guide, &model, &Physique::of(&scene), wariness);
        }
        input = navigator.next();
        fight.step(input);
        let is_it =
            |what: &Happening| matches!(what, Happening::SecretFound(id) if Some(id) == secret);
        if fight.events().iter().any(|event| is_it(&event.what)) {
            return Ok(());
        }
    }
    let scene = fight.scene();
    (secret.is_none() && scene.won == Some(true)).then_some(()).ok_or(Some(scene.hero.fighter.feet))
}

impl fmt::Display for StageFailure {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (stage, (x, height)) = (&self.stage, self.place);
        let (hero, secret) =
            (self.hero.as_deref().unwrap_or_default(), self.secret.as_deref().unwrap_or_default());
        let place = format!("x {x} and height {height}");
        match self.kind {
            StageFlaw::NoRoute => {
                write!(out, "{stage}: {hero} has no route to the exit, and gets as far as {place}")
            }
            StageFlaw::SecretOutOfReach => {
                write!(out, "{stage}: no hero can reach the secret `{secret}`, at {place}")
            }
            StageFlaw::Trap => {
                write!(out, "{stage}: {hero} has no way on and no way back from {place}")
            }
            StageFlaw::TooManySwitches => write!(
                out,
                "{stage}: its switches can be thrown in too many orders to try for {hero}"
            ),
        }
    }
}
