//! Whom a bot goes for, where it stands to do so, and which of its moves it uses.

use super::ledges::{Range, Routes};
use super::plan::{INSET, Plan};
use crate::action::{Activity, Button, FoeView, Input, Scene};
use crate::base::{Facing, Length, Point, Rect};
use crate::bots::body::BodyModel;
use crate::bots::perception::{button_for, strike, striking_distance};
use crate::combat::{Combatant, FULL_SP};
use crate::content::{Aim, Faculty, Id, Move, Skill, Stat, Verb};

/// What it leaves to spare at the end of its reach, and between itself and a foe's body.
const MARGIN: Length = Length::units(8);
/// The ticks for which a skill keeps it from guarding.
const SKILL_TICKS: i32 = 40;
/// How many ticks of a shot's flight it counts on.
const SHOT_TICKS: i32 = 40;
/// It tags out below this percent of HP, for one who has at least twice as much.
const WOUNDED: i32 = 35;

/// How a foe can be hit from a place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    Standing,
    Jumping,
    Nothing,
}

fn skill<'a>(scene: &'a Scene, id: &Id<Skill>) -> &'a Skill {
    &scene.hero.fighter.combatant.content().skills[id]
}

pub(super) fn is_one_blow(id: &Id<Skill>, scene: &Scene) -> bool {
    skill(scene, id).action.blows().count() == 1
}

/// What a skill covers, forward from her feet.
fn hitbox(skill: &Skill) -> Option<Rect> {
    skill.action.blows().find_map(|(_, verb, _)| match *verb {
        Verb::Shoot { from, size, aim: Aim::Straight(speed), .. } => {
            let shot = size.centred().shifted(from.point());
            Some(Rect { right: shot.right + speed.per_tick().abs() * SHOT_TICKS, ..shot })
        }
        _ => verb.swing().map(|area| area.rect()),
    })
}

fn way_to(feet: Point, foe: &FoeView) -> Facing {
    Facing::toward(feet.x, foe.fighter.feet.x).unwrap_or(Facing::Right)
}

fn lands(hitbox: Rect, feet: Point, foe: &FoeView) -> bool {
    hitbox.placed(feet, way_to(feet, foe)).overlaps(foe.fighter.hurt_area.grown(-MARGIN / 2))
}

pub(super) fn reach(feet: Point, foe: &FoeView, scene: &Scene, range: Range) -> Reach {
    let moves = &scene.hero.kit.moves;
    let in_a_jump = |id| {
        let lifted = |area: Rect| Rect {
            top: area.top + range.height - INSET,
            bottom: area.bottom + INSET,
            ..area
        };
        hitbox(skill(scene, id)).is_some_and(|area| lands(lifted(area), feet, foe))
    };
    match lands(strike(scene), feet, foe) {
        true => Reach::Standing,
        false
            if range.height > Length::ZERO
                && (in_a_jump(&moves.air_forward) || in_a_jump(&moves.air_up)) =>
        {
            Reach::Jumping
        }
        false => Reach::Nothing,
    }
}

pub(super) fn bulk(foe: &FoeView) -> Rect {
    foe.kit.push_box.standing().shifted(foe.fighter.feet)
}

/// The best place to attack from, and the foe to attack there, by its place in [`Scene::foes`].
pub(super) fn approach(
    scene: &Scene,
    routes: &Routes,
    model: &BodyModel,
    range: Range,
) -> Option<(Plan, usize)> {
    let (own, shape) = (model.body.feet.x, model.body.shape);
    let standing = scene.foes().enumerate().filter(|(_, foe)| !foe.fighter.combatant.is_fallen());
    let spots = standing.flat_map(|(target, foe)| {
        let (at, near) = (foe.fighter.feet, striking_distance(scene, foe) - MARGIN * 2);
        let is_wanted = match (foe.is_shielded, target) {
            (true, _) => 2_000,
            _ if !foe.fighter.is_present => 150,
            (_, 0) => 0,
            _ => 40,
        };
        routes.reachable().flat_map(move |(index, ledge)| {
            let xs = [own, at.x - near, at.x + near, at.x].map(|x| ledge.nearest(x, INSET / 2));
            xs.into_iter().filter_map(move |x| {
                let feet = ledge.stand(x, shape);
                let body = shape.shifted(feet);
                let is_crowded = scene
                    .foes()
                    .any(|foe| foe.fighter.is_present && bulk(foe).grown(MARGIN).overlaps(body));
                let crosses = (x < at.x) != (own < at.x) && bulk(foe).bottom < body.top;
                let apart = (foe.fighter.hurt_area.centre() - body.centre()).magnitude();
                let awkwardness = match reach(feet, foe, scene, range) {
                    Reach::Standing => 0,
                    Reach::Jumping => 140,
                    Reach::Nothing => 420 + 3 * (apart.steps() / Length::STEPS_PER_UNIT) / 2,
                };
                let cost = routes.cost(index, x) / 2
                    + ledge.risk
                    + awkwardness
                    + is_wanted
                    + 50 * i32::from(crosses);
                (!is_crowded).then_some((cost, index, x, target))
            })
        })
    });
    spots.min().map(|(_, ledge, x, target)| (Plan::to(routes.path(ledge), x), target))
}

/// The press that attacks `foe` from where she is, if any does, and the move that it begins. The
/// next blow is `time` steps away.
pub(super) fn attack<'a>(
    scene: &'a Scene,
    foe: &FoeView,
    model: &BodyModel,
    time: i32,
) -> Option<(Input, &'a Move)> {
    let (hero, moves, body) = (&scene.hero.fighter.combatant, &scene.hero.kit.moves, &model.body);
    let way = way_to(body.feet, foe);
    let will_counter =
        |active: &Skill| active.action.cues.iter().any(|cue| matches!(cue.1, Verb::Counter { .. }));
    // A skill cannot be cut short, so it waits until the foe is recovering or staggered.
    let (is_spent, is_baiting) = match &foe.fighter.activity {
        Activity::Performing(active) => {
            let is_spent = foe.fighter.elapsed >= active.skill.action.recovery_start();
            (is_spent, !is_spent && will_counter(&active.skill) && foe.fighter.facing != way)
        }
        activity => (matches!(activity, Activity::Staggered | Activity::Recoiling), false),
    };
    if !foe.fighter.is_present || foe.is_shielded || is_baiting || model.is_swimming() {
        return None;
    }
    let turn = Input::from_iter((body.facing != way).then_some(button_for(way)));
    if !body.grounded {
        let aims = [
            (&moves.air_forward, None),
            (&moves.air_up, Some(Button::Up)),
            (&moves.air_down, Some(Button::Down)),
        ];
        return aims.into_iter().find_map(|(id, aim)| {
            let skill = skill(scene, id);
            let lead = skill.action.windup as i32;
            let then = body.feet + Point::new(body.velocity.x * lead, body.velocity.y * lead / 2);
            let press = aim.map_or(turn, |aim| turn.with(aim)).with(Button::Attack);
            // A thrust that dives could take her anywhere.
            let dives = skill.action.ends_on_landing
                && aim == Some(Button::Down)
                && scene.terrain.has_pieces();
            (!dives && lands(hitbox(skill)?, then, foe)).then_some((press, &skill.action))
        });
    }
    let has_time = time > SKILL_TICKS && !scene.hero.is_empowered;
    let can_use = |id| {
        let skill = skill(scene, id);
        has_time
            && hero.refusal(skill).is_none()
            && !(skill.action.travels() && scene.terrain.has_pieces())
    };
    let covers = |id| {
        can_use(id) && hitbox(skill(scene, id)).is_some_and(|area| lands(area, body.feet, foe))
    };
    let is_near = lands(strike(scene), body.feet, foe);
    let (press, id) = match is_near {
        true if hero.sp() >= FULL_SP => {
            // With a bond equipped, every other Special is the bond's.
            let calls = hero.loadout.bond.is_some() && scene.tally.specials.is_multiple_of(2);
            (
                if calls { turn.with(Button::Up) } else { turn }.with(Button::Special),
                &moves.string[0],
            )
        }
        true if is_spent && can_use(&moves.skill_down) => {
            (turn.with(Button::Down).with(Button::Skill), &moves.skill_down)
        }
        true => (turn.with(Button::Attack), &moves.string[0]),
        false if is_spent && covers(&moves.skill_up) => {
            (turn.with(Button::Up).with(Button::Skill), &moves.skill_up)
        }
        false if covers(&moves.skill) => (turn.with(Button::Skill), &moves.skill),
        false => return None,
    };
    Some((press, &skill(scene, id).action))
}

/// Whether the next hero would do better than this one, who is badly hurt or cannot act.
pub(super) fn wants_to_tag(scene: &Scene) -> bool {
    let percent =
        |hero: &Combatant| i64::from(hero.hp()) * 100 / i64::from(hero.get(Stat::Hp).max(1));
    let (hero, next) =
        (&scene.hero.fighter.combatant, scene.bench.iter().find(|next| !next.is_fallen()));
    let is_restrained = !(hero.can(Faculty::Guard) && hero.can(Faculty::Movement));
    scene.tag_cooldown == 0
        && !hero.is_fallen()
        && next.is_some_and(|next| {
            is_restrained || (percent(hero) < WOUNDED.into() && percent(next) >= 2 * percent(hero))
        })
}
