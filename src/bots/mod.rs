//! Players that are programs, and the searches that prove a boss fair and explain a hit.
//!
//! Invariant: a bot gives the inputs that a player could, and knows only what one could: the scene
//! of some ticks ago, the arena, its own hero's moves and what it has pressed since. Each has one
//! set of parameters for every boss. Only `proof` and `coach` look ahead, on snapshots.

mod battle_bot;
mod body;
mod coach;
mod gesture;
mod movement;
mod one_trick;
mod perception;
pub mod proof;
mod route;
mod skilled;

use std::collections::VecDeque;

use crate::action::{Fight, Input, Inputs, Scene};
use crate::base::{Dice, DiceStream, Ticks};
use crate::replay::Recording;
pub use battle_bot::General;
pub use coach::diagnose;
pub use gesture::InputPlan;
pub use movement::Movement;
use one_trick::{OneTrick, Trick};
pub use route::Guides;
use skilled::{Skilled, Talent};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumIter)]
#[strum(serialize_all = "lowercase")]
pub enum BotName {
    Expert,
    Average,
    Novice,
    /// `Expert` with no Jump or Dash.
    Statue,
    Masher,
    Turtle,
    Spammer,
    Pogo,
    Idle,
    /// These three play battles, and stand idle in a fight.
    Auto,
    Planner,
    Random,
}

/// Who is at a player's controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Person,
    Bot(BotName),
}

impl BotName {
    pub fn general(self) -> Option<General> {
        match self {
            Self::Auto => Some(General::Auto),
            Self::Planner => Some(General::Planner),
            Self::Random => Some(General::Random),
            _ => None,
        }
    }
}

impl std::str::FromStr for BotName {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let all = <Self as strum::IntoEnumIterator>::iter;
        all().find(|bot| bot.to_string() == name).ok_or_else(|| {
            let names: Vec<_> = all().map(|bot| bot.to_string()).collect();
            format!("there is no bot `{name}`; the bots are {}", names.join(", "))
        })
    }
}

enum Brain {
    Skilled(Box<Skilled>),
    OneTrick(Box<OneTrick>),
}

pub struct Bot {
    brain: Brain,
    reaction: Ticks,
    /// The oldest is the one that it acts on.
    seen: VecDeque<Scene>,
}

impl Bot {
    /// A bot for `fight`, which must not have been stepped yet.
    pub fn new(name: BotName, fight: &Fight) -> Self {
        Self::guided(name, (0, fight), &Guides::default())
    }

    /// The same for either player, with whatever is already known of the way through its stage.
    pub fn guided(name: BotName, (player, fight): (usize, &Fight), guides: &Guides) -> Self {
        // Two bots with the same dice would err together.
        let seed = fight.rules().setup.seed;
        let dice = Dice::new(if player == 0 { seed } else { !seed }, DiceStream::Bot);
        let skilled = |talent: Talent| {
            (
                Brain::Skilled(Box::new(Skilled::new(talent, dice.clone(), guides.clone()))),
                talent.reaction,
            )
        };
        let simple = |trick| {
            (
                Brain::OneTrick(Box::new(OneTrick::new(trick, dice.clone(), guides.clone()))),
                one_trick::REACTION,
            )
        };
        let (brain, reaction) = match name {
            BotName::Expert => skilled(Talent::EXPERT),
            BotName::Average => skilled(Talent::AVERAGE),
            BotName::Novice => skilled(Talent::NOVICE),
            BotName::Statue => skilled(Talent { is_agile: false, ..Talent::EXPERT }),
            BotName::Masher => simple(Trick::Mash),
            BotName::Turtle => simple(Trick::HoldGuard),
            BotName::Spammer => simple(Trick::TapGuard),
            BotName::Pogo => simple(Trick::Bounce),
            BotName::Idle | BotName::Auto | BotName::Planner | BotName::Random => {
                simple(Trick::Nothing)
            }
        };
        Self { brain, reaction, seen: VecDeque::new() }
    }

    /// Shows the bot the screen, and returns its input for the next step.
    pub fn play(&mut self, scene: Scene) -> Input {
        self.seen.push_back(scene);
        let is_old_enough = self.seen.len() > self.reaction as usize;
        match (self.seen.pop_front_if(|_| is_old_enough), &mut self.brain) {
            (None, _) => Input::NONE,
            (Some(scene), Brain::Skilled(brain)) => brain.play(&scene),
            (Some(scene), Brain::OneTrick(brain)) => brain.play(&scene),
        }
    }
}

/// Has a bot play `fight` to its end.
#[cfg(any(test, feature = "internals"))]
pub fn play_out(name: BotName, fight: Fight) -> Recording {
    play_watched((Bot::new(name, &fight), None), fight, |_| {})
}

/// Has a bot and any partner play `fight` to its end, and shows `watch` the scene before each step.
pub fn play_watched(
    (mut bot, mut partner): (Bot, Option<Bot>),
    fight: Fight,
    mut watch: impl FnMut(&Scene),
) -> Recording {
    let mut recording = Recording::new(fight);
    while !recording.fight().is_over() {
        let scene = recording.fight().scene();
        watch(&scene);
        let second = partner.as_mut().map(|partner| partner.play(recording.fight().scene_of(1)));
        recording.step(Inputs { first: bot.play(scene), second });
    }
    recording
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::action::{Button, Setup};
    use crate::content::Content;

    #[test]
    fn the_statue_never_presses_jump_or_dash_where_the_expert_does() {
        let content = Content::shipped();
        for boss in content.campaign() {
            let moves = |bot| {
                let fight = Fight::new(&content, Setup::new(&content, &boss.id, 1).unwrap());
                let recording = play_out(bot, fight.unwrap());
                let mut inputs = (0..recording.fight().ticks()).map(|tick| recording.input(tick));
                inputs.any(|input| input.holds(Button::Jump) || input.holds(Button::Dash))
            };
            assert_eq!([BotName::Expert, BotName::Statue].map(moves), [true, false], "{}", boss.id);
        }
    }
}
