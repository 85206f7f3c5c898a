//! A bot that plays the game as it is meant: it answers what is coming, and otherwise attacks.
//!
//! It sees a delayed scene, so it estimates its position from its inputs since then, and times its
//! answers from the warnings.

use std::collections::VecDeque;

use super::perception::{
    button_for, has_skill, is_flying, is_overhead, nearest_foe, strike, striking_distance, swept,
};
use crate::action::{Activity, BlowId, Button, Danger, HazardKind, Input, Scene};
use crate::base::{Dice, Facing, Length, Point, Rect, Ticks, count_down};
use crate::combat::FULL_SP;
use crate::content::Threat;

/// How many ticks before a blow it means to press guard, and jump.
const GUARD_LEAD: i32 = 4;
const JUMP_LEAD: i32 = 14;
/// How long past the expected blow it keeps guarding.
const FOLLOW_THROUGH: i32 = 4;
const FULL_JUMP: Ticks = 16;
/// About how long a full jump takes to come down again.
const AIR_TICKS: Ticks = 48;
/// What is no taller than this is jumped, not fled.
const HURDLE: Length = Length::units(36);
/// The room that it leaves between itself and harm, or the end of its reach.
const MARGIN: Length = Length::units(14);
const CLOSE_ENOUGH: Length = Length::units(7);
/// It dashes when there is further than this to flee.
const DASH_WORTH: Length = Length::units(44);
/// About how long a strike keeps it from walking, and a skill from guarding.
const STRIKE_TICKS: Ticks = 16;
const SKILL_TICKS: i32 = 40;

#[derive(Clone, Copy, Debug)]
pub(super) struct Talent {
    /// How old the scene that it sees is.
    pub reaction: Ticks,
    /// The most ticks by which a timed press is early or late.
    pub sloppiness: u32,
    /// The percent of blows that it fails to notice.
    pub lapses: u32,
    /// The percent of counter-attacks that it aims at the weak point.
    pub flair: u32,
    /// Ticks between its presses of attack.
    pub tempo: Ticks,
    /// Whether it ever presses Jump or Dash.
    pub is_agile: bool,
}

/// How the bot has judged one blow.
struct ThreatReading {
    blow: BlowId,
    early_by: i32,
    /// Answered already, or never noticed.
    is_settled: bool,
}

/// A blow that will reach it where it stands.
struct Incoming {
    blow: BlowId,
    danger: Danger,
    /// 0 if it lands on the step that this input is for.
    ticks: i32,
    early_by: i32,
}

pub(super) struct Skilled {
    talent: Talent,
    dice: Dice,
    readings: Vec<ThreatReading>,
    /// How far it believes it has moved on each tick since the scene.
    strides: VecDeque<Length>,
    /// Inputs that it has committed to, in order.
    plan: VecDeque<Input>,
    last: Input,
    facing: Facing,
    until_attack: Ticks,
    rooted: Ticks,
    until_dash: Ticks,
    until_jump: Ticks,
    /// The ticks left of a dash, and its way.
    dash: (Ticks, Facing),
}

impl Skilled {
    pub fn new(talent: Talent, dice: Dice) -> Self {
        Self {
            talent,
            dice,
            readings: Vec::new(),
            strides: vec![Length::ZERO; talent.reaction as usize].into(),
            plan: VecDeque::new(),
            last: Input::NONE,
            facing: Facing::Right,
            until_attack: 0,
            rooted: 0,
            until_dash: 0,
            until_jump: 0,
            dash: (0, Facing::Right),
        }
    }

    pub fn play(&mut self, scene: &Scene) -> Input {
        self.read(scene);
        let input = self.plan.pop_front().unwrap_or_else(|| self.decide(scene));
        self.predict_position(input, scene);
        input
    }

    fn read(&mut self, scene: &Scene) {
        self.readings.retain(|reading| scene.dangers().any(|(blow, _)| blow == reading.blow));
        for (blow, _) in scene.dangers() {
            if !self.readings.iter().any(|reading| reading.blow == blow) {
                let spread = self.talent.sloppiness;
                let early_by = self.dice.between(0, 2 * spread) as i32 - spread as i32;
                let is_settled = self.dice.below(100) < self.talent.lapses;
                self.readings.push(ThreatReading { blow, early_by, is_settled });
            }
        }
    }

    /// Keeps track of where `input` takes it.
    fn predict_position(&mut self, input: Input, scene: &Scene) {
        let movement = &scene.hero.kit.movement;
        let way =
            [Facing::Left, Facing::Right].into_iter().find(|&way| input.holds(button_for(way)));
        if let Some(way) = way.filter(|_| input.holds(Button::Dash)) {
            (self.dash, self.rooted) = ((movement.dash_ticks, way), 0);
            self.until_dash = movement.dash_ticks + movement.dash_cooldown;
        }
        if [Button::Attack, Button::Skill, Button::Special]
            .into_iter()
            .any(|button| input.holds(button))
        {
            (self.rooted, self.until_attack) = (STRIKE_TICKS, self.talent.tempo);
        }
        let walks = self.rooted == 0 && !input.holds(Button::Guard);
        self.strides.pop_front();
        self.strides.push_back(match (self.dash, way) {
            ((1.., way), _) => way.forward(movement.dash.per_tick()),
            (_, Some(way)) if walks => way.forward(movement.run.per_tick()),
            _ => Length::ZERO,
        });
        let Self { rooted, until_attack, until_dash, until_jump, dash, .. } = self;
        [rooted, until_attack, until_dash, until_jump, &mut dash.0]
            .into_iter()
            .for_each(count_down);
        (self.last, self.facing) = (input, way.unwrap_or(self.facing));
    }

    /// The blows that it has noticed and not yet answered.
    fn open<'a>(
        &'a self,
        scene: &'a Scene,
    ) -> impl Iterator<Item = (&'a ThreatReading, &'a Danger)> {
        scene.dangers().filter_map(|(blow, danger)| {
            let reading =
                self.readings.iter().find(|seen| seen.blow == blow && !seen.is_settled)?;
            Some((reading, danger))
        })
    }

    fn decide(&mut self, scene: &Scene) -> Input {
        let x = self.strides.iter().fold(scene.hero.fighter.feet.x, |x, &stride| x + stride);
        let shape = scene.hero.kit.size.standing();
        let walls = scene.arena.walls;
        let x = x.min(walls.1.length() - shape.right).max(walls.0.length() - shape.left);
        let body = shape.shifted(Point::new(x, Length::ZERO));
        let lag = self.talent.reaction as i32 - scene.hit_stop as i32 + 1;

        let is_to_flee =
            |danger: &Danger| danger.threat == Threat::Unblockable && !is_hurdle(danger);
        let zones: Vec<_> = (self.open(scene).map(|(_, danger)| danger))
            .filter(|danger| {
                is_to_flee(danger)
                    && (danger.delay + danger.ticks) as i32 > lag
                    && danger.area.bottom < body.top
            })
            .map(swept)
            .collect();
        let incoming = (self.open(scene).filter(|(_, danger)| !is_to_flee(danger)))
            .filter(|(_, danger)| self.talent.is_agile || danger.threat != Threat::Unblockable)
            .filter_map(|(&ThreatReading { blow, early_by, .. }, &danger)| {
                let ticks = danger.arrival(body)? as i32 - lag;
                Some(Incoming { blow, danger, ticks, early_by })
            })
            .min_by_key(|incoming| incoming.ticks);

        let time = incoming.as_ref().map_or(i32::MAX, |incoming| incoming.ticks);
        if let Some(answer) = incoming.and_then(|incoming| self.answer(&incoming, x, scene)) {
            return answer;
        }
        if zones.iter().any(|zone| zone.overlaps(body)) {
            return self.flee(x, &zones, scene);
        }
        // A strike's hit-stop would upset its timing, unless there is time to see it happen.
        if time < self.talent.reaction as i32 + 2 * GUARD_LEAD {
            return Input::NONE;
        }
        // Its predictions assume that it is on the floor, so it drops off any platform.
        let hero = &scene.hero.fighter;
        let is_raised = hero.grounded && hero.feet.y > Length::ZERO;
        if is_raised && self.until_jump == 0 && self.talent.is_agile {
            self.until_jump = AIR_TICKS;
            return Input::NONE.with(Button::Down).with(Button::Jump);
        }
        self.close_and_attack(body, &zones, time, scene)
    }

    /// Commits to a guard or a jump, if the moment has come.
    fn answer(&mut self, incoming: &Incoming, x: Length, scene: &Scene) -> Option<Input> {
        let jumps = incoming.danger.threat == Threat::Unblockable;
        let (lead, button) =
            if jumps { (JUMP_LEAD, Button::Jump) } else { (GUARD_LEAD, Button::Guard) };
        if incoming.ticks > lead + incoming.early_by || self.last.holds(button) {
            return None;
        }
        self.readings.iter_mut().find(|seen| seen.blow == incoming.blow)?.is_settled = true;
        let pressed = Input::NONE.with(button);
        if jumps {
            self.plan.extend((0..FULL_JUMP).map(|_| pressed));
            return Some(pressed);
        }
        let foe = scene
            .foes()
            .find(|foe| foe.fighter.serial == incoming.blow.owner)
            .unwrap_or(&scene.boss);
        let facing = Input::NONE.with(button_for(way_to(x, foe.fighter.feet.x)));
        let guard = facing.with(Button::Guard);
        self.plan.extend((0..incoming.ticks + FOLLOW_THROUGH).map(|_| guard));
        if (foe.fighter.feet.x - x).abs() < striking_distance(scene, foe) {
            let is_high = foe.weak_point.is_some_and(|area| area.bottom >= strike(scene).top);
            let hops = is_high && self.dice.below(100) < self.talent.flair;
            let counter = Input::NONE.with(Button::Attack);
            let upward = if self.talent.is_agile { Button::Jump } else { Button::Up };
            self.plan.push_back(if hops { counter.with(upward) } else { counter });
        }
        Some(guard)
    }

    /// Jumps, and strikes near the top. It strikes again on the way down.
    fn strike_overhead(&mut self, forward: Input) -> Input {
        if !self.talent.is_agile {
            return Input::NONE.with(Button::Up).with(Button::Attack);
        }
        if self.until_jump == 0 {
            self.until_jump = AIR_TICKS;
            self.plan.extend((2..JUMP_LEAD).map(|_| Input::NONE.with(Button::Jump)));
            return forward.with(Button::Jump);
        }
        Input::from_iter((self.until_jump > AIR_TICKS / 4).then_some(Button::Attack))
    }

    /// Makes for the nearest place that is clear of harm, the walls and the foes.
    fn flee(&mut self, x: Length, zones: &[Rect], scene: &Scene) -> Input {
        let room = scene.hero.kit.size.standing().right + MARGIN;
        let standing = scene.foes().filter(|foe| !foe.fighter.combatant.is_fallen());
        let bulks: Vec<_> =
            standing.map(|foe| foe.kit.push_box.standing().shifted(foe.fighter.feet)).collect();
        let obstacles = || zones.iter().chain(&bulks).filter(|zone| zone.bottom < HURDLE);
        let is_clear = |spot: &Length| {
            scene.arena.walls.contains(*spot)
                && obstacles().all(|zone| *spot <= zone.left - room || *spot >= zone.right + room)
        };
        let spots =
            obstacles().flat_map(|zone| [zone.left - room, zone.right + room]).filter(is_clear);
        let Some(spot) = spots.min_by_key(|&spot| (spot - x).abs()) else { return Input::NONE };
        let run = Input::NONE.with(button_for(way_to(x, spot)));
        let dashes = (spot - x).abs() > DASH_WORTH && self.until_dash == 0 && self.talent.is_agile;
        if dashes { run.with(Button::Dash) } else { run }
    }

    /// Walks up and attacks. `time` is how long it has until the next blow.
    fn close_and_attack(&mut self, body: Rect, zones: &[Rect], time: i32, scene: &Scene) -> Input {
        let x = body.centre().x;
        let foe = nearest_foe(scene, x);
        let target = &foe.fighter;
        let (way, gap) = (way_to(x, target.feet.x), (target.feet.x - x).abs());
        let forward = Input::NONE.with(button_for(way));
        let reach = striking_distance(scene, foe) - CLOSE_ENOUGH;
        let ahead = body.shifted(Point::new(way.forward(MARGIN), Length::ZERO));
        let can_walk = !zones.iter().any(|zone| zone.overlaps(ahead));
        if can_walk && gap > if self.rooted > 0 { reach } else { reach - MARGIN } {
            return forward;
        }
        let behind = body.shifted(Point::new(way.forward(-MARGIN * 2), Length::ZERO));
        let is_crowded = gap < foe.kit.push_box.standing().right + MARGIN * 2
            && scene.arena.walls.contains(behind.centre().x);
        if is_crowded && !zones.iter().any(|zone| zone.overlaps(behind)) {
            return Input::NONE.with(button_for(way.opposite()));
        }
        if gap > reach || !(target.grounded || is_flying(foe)) || self.until_attack > 0 {
            return Input::NONE;
        }
        if is_overhead(scene, foe) {
            let is_safe = zones.is_empty() && time > 2 * FULL_JUMP as i32;
            return if is_safe { self.strike_overhead(forward) } else { Input::NONE };
        }
        // A skill cannot be cut short, so it waits until the foe is recovering or staggered.
        let is_spent = match &target.activity {
            Activity::Performing(active) => target.elapsed >= active.skill.action.recovery_start(),
            activity => matches!(activity, Activity::Staggered | Activity::Recoiling),
        };
        let has_time =
            is_spent && zones.is_empty() && time > SKILL_TICKS + self.talent.reaction as i32;
        let faces_foe = self.facing == way && scene.hero.fighter.facing == way;
        let aim = if faces_foe { Input::NONE } else { forward };
        if scene.hero.fighter.combatant.sp() >= FULL_SP {
            // With a bond equipped, every other Special is the bond's.
            let calls = scene.hero.fighter.combatant.loadout.bond.is_some()
                && scene.tally.specials.is_multiple_of(2);
            if calls { aim.with(Button::Up) } else { aim }.with(Button::Special)
        } else if has_time && has_skill(scene) && !scene.hero.is_empowered {
            aim.with(Button::Down).with(Button::Skill)
        } else {
            aim.with(Button::Attack)
        }
    }
}

fn is_hurdle(danger: &Danger) -> bool {
    danger.form == HazardKind::Shot && danger.area.top <= HURDLE
}

fn way_to(from: Length, to: Length) -> Facing {
    Facing::toward(from, to).unwrap_or(Facing::Right)
}
