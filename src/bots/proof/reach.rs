//! Whether a hero can strike a foe's weak point with a plain attack, and come to no harm.

use std::sync::Arc;

use super::search::{SLACK, Struck};
use super::stances::StandingRoom;
use crate::action::{Button, Fight, Happening, Input, Setup};
use crate::base::{Facing, Ticks};
use crate::bots::perception::button_for;
use crate::content::{Content, Offset, Units};

/// The steps that a foe is given to fall, and that a try then lasts.
pub(super) const SETTLING: Ticks = 40;
pub(super) const TRY: Ticks = 80;
/// The units between the hero and the foe's push box as she starts.
const GAPS: [i32; 4] = [2, 16, 32, 52];
/// The same for the furthest ledge that she tries from.
const FURTHEST: i32 = 260;

/// Turn to the foe, perhaps jump, perhaps keep steering, and strike.
#[derive(Clone, Copy)]
struct Swing {
    way: Facing,
    /// For how long jump is held.
    jump: Ticks,
    steers: bool,
    aim: Option<Button>,
}

impl Swing {
    fn input(self, age: Ticks, strikes_at: Ticks) -> Input {
        let is_striking = (strikes_at..strikes_at + 8).contains(&age);
        let held = [
            (age < self.jump).then_some(Button::Jump),
            (self.steers || age < 1).then_some(button_for(self.way)),
            is_striking.then_some(Button::Attack),
            self.aim.filter(|_| is_striking),
        ];
        held.into_iter().flatten().collect()
    }

    fn lands(self, start: &Fight, mark: usize, strikes_at: Ticks) -> bool {
        let mut fight = start.clone();
        let foe = start.scene().foes().nth(mark).map(|foe| foe.fighter.serial);
        for age in 0..TRY.min(strikes_at + 24) {
            fight.step(self.input(age, strikes_at));
            if Struck::in_last_step(&fight).is_some() {
                return false;
            }
            if fight.events().iter().any(|event| matches!(&event.what, Happening::Hit(hit, _) if hit.weak_point && Some(hit.victim) == foe)) {
                return true;
            }
        }
        false
    }
}

/// `setup` is staged, and the foe in question stands at `mark`. The hero may start on either side of
/// it, or on any ledge nearby.
pub(super) fn reaches(
    content: &Arc<Content>,
    setup: &Setup,
    mark: usize,
    room: &StandingRoom,
) -> bool {
    let Some(staging) = &setup.staging else { return false };
    let (foe, hero) = (&staging.marks[mark], &content.heroes[&setup.party[0].hero]);
    let beside = (content.foes[&foe.foe].push_box.0.0 + hero.size.0.0) / 2;
    let floor = GAPS.iter().flat_map(|gap| {
        [-1, 1].map(|side| Offset(Units::clamped(foe.x.0 + side * (beside + gap)), foe.y))
    });
    let is_near = |place: &Offset| (place.0.0 - foe.x.0).abs() <= beside + FURTHEST;
    let ledges = room
        .footholds()
        .into_iter()
        .filter(|place| place.1 != foe.y || room.terrain.has_pieces())
        .filter(is_near);
    floor.chain(ledges).any(|place| {
        let mut setup = setup.clone();
        setup.staging.iter_mut().for_each(|staging| staging.hero = place);
        let Ok(mut start) = Fight::new(content, setup) else { return false };
        (0..SETTLING).for_each(|_| start.step(Input::NONE));
        let way = if place.0 < foe.x { Facing::Right } else { Facing::Left };
        let ways = [0, TRY, 5].into_iter().flat_map(|jump| [(jump, false), (jump, true)]);
        let mut swings = ways.flat_map(|(jump, steers)| {
            [None, Some(Button::Up), Some(Button::Down)].map(|aim| Swing { way, jump, steers, aim })
        });
        swings.any(|swing| {
            let mut moments = (1 + SLACK..if swing.jump == 0 { 4 } else { 56 }).step_by(3);
            moments.any(|at| {
                [at, at - SLACK, at + SLACK, at - 1, at + 1]
                    .iter()
                    .all(|&at| swing.lands(&start, mark, at))
            })
        })
    })
}
