//! What goes on in the practice room: the exercise, "Show me" and frame advance. It needs no window.
//!
//! Invariant: the staged exercise is one that the room's content allows.

use std::sync::Arc;

use crate::action::{Fight, FightEvent, Happening, Input, MoveRole, Setup};
use crate::base::Ticks;
use crate::bots::{InputPlan, proof};
use crate::campaign::{Attack, Exercise};
use crate::combat::Assists;
use crate::content::{Content, SetupError, Threat};
use crate::language::Message;
use crate::replay::{Backdater, Delays};

/// The ticks that a demonstration holds still before it starts, and goes on once it is safe.
const DEMO_PAUSE: Ticks = 45;

/// All that the room's menu sets. The game keeps it from one visit to the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PracticeOptions {
    pub(super) exercise: Exercise,
    pub(super) shows_hitboxes: bool,
    pub(super) is_stepping: bool,
}

/// "Show me": a clean answer, from the search that the fairness proof uses.
struct Demonstration {
    /// With none, the search found no answer, and the hero stands still.
    plan: Option<InputPlan>,
    attack: Attack,
    /// The ticks left of the pause before it, and of the one after it.
    before: Ticks,
    after: Ticks,
    /// It plays by itself, even under frame advance, until the player asks for one frame.
    is_stepped: bool,
}

pub(super) struct Room {
    pub content: Arc<Content>,
    pub options: PracticeOptions,
    /// The exercise that is running. The options may have been changed since it started.
    pub staged: Exercise,
    /// With a delay to make up for, it is a few ticks behind the fight that is shown.
    pub fight: Fight,
    pub backdater: Backdater,
    pub delays: Delays,
    /// What was held on the last tick, by the player or by the demonstration.
    pub input: Input,
    /// The latest that was begun or shown, for "Show me" in a whole phase.
    last_attack: Option<Attack>,
    demonstration: Option<Demonstration>,
}

impl Room {
    /// It keeps as much of the options of an earlier visit as `content` allows.
    pub fn new(
        content: &Arc<Content>,
        earlier: Option<PracticeOptions>,
    ) -> Result<Self, SetupError> {
        let mut options = earlier.unwrap_or_else(|| PracticeOptions {
            exercise: Exercise::new(Exercise::fights(content)[0]),
            shows_hitboxes: false,
            is_stepping: false,
        });
        options.exercise.mend(content);
        let fight = Fight::new(content, options.exercise.setup(content, 0)?)?;
        Ok(Self {
            content: Arc::clone(content),
            backdater: Backdater::new(&fight),
            delays: Delays::default(),
            fight,
            staged: options.exercise.clone(),
            options,
            input: Input::NONE,
            last_attack: None,
            demonstration: None,
        })
    }

    /// Starts afresh what the options have chosen, or a demonstration of it.
    pub fn renderer(
        &mut self,
        content: &Arc<Content>,
        assists: Assists,
        demonstrates: bool,
    ) -> Result<(), SetupError> {
        let mut exercise = self.options.exercise.clone();
        exercise.mend(content);
        let attacks = exercise.attacks(content);
        let last = self.last_attack.clone().filter(|attack| attacks.contains(attack));
        let latest = exercise.attack.clone().or(last);
        let shown = latest.clone().or(attacks.into_iter().next()).filter(|_| demonstrates);
        let seed = self.fight.rules().setup.seed + 1;
        let setup = match &shown {
            Some(attack) => exercise.demonstration(attack, content),
            None => exercise.setup(content, seed),
        }?;
        let setup = proof::in_harms_way(content, setup);
        self.fight = Fight::new(content, Setup { seed, assists, ..setup })?;
        self.backdater = Backdater::new(&self.fight);
        self.demonstration = shown.map(|attack| Demonstration {
            plan: proof::demonstrate(&self.fight),
            attack,
            before: DEMO_PAUSE,
            after: DEMO_PAUSE,
            is_stepped: false,
        });
        (self.content, self.last_attack, self.input) = (Arc::clone(content), latest, Input::NONE);
        (self.options.exercise, self.staged) = (exercise.clone(), exercise);
        Ok(())
    }

    pub fn is_demonstrating(&self) -> bool {
        self.demonstration.is_some()
    }

    /// Whether time moves only a frame at a time.
    pub fn is_stopped(&self) -> bool {
        self.options.is_stepping && self.demonstration.as_ref().is_none_or(|shown| shown.is_stepped)
    }

    /// From now on, every tick moves the fight.
    pub fn stop_time(&mut self) {
        self.options.is_stepping = true;
        if let Some(shown) = &mut self.demonstration {
            (shown.is_stepped, shown.before) = (true, 0);
        }
    }

    /// Whether it has played out, and is to be staged again.
    pub fn is_finished(&self) -> bool {
        self.fight.is_over() || self.demonstration.as_ref().is_some_and(|shown| shown.after == 0)
    }

    /// Lets one tick pass with the player holding `held`, and returns what is to be shown, if anything.
    /// `note` is given each step that no press can change any more.
    pub fn play(
        &mut self,
        held: Input,
        mut note: impl FnMut(Input, &Fight),
    ) -> Option<Vec<FightEvent>> {
        self.input = held;
        if let Some(Demonstration { plan, before, after, .. }) = &mut self.demonstration {
            self.input = plan.as_ref().map_or(Input::NONE, |plan| plan.input(self.fight.ticks()));
            if *before > 0 {
                *before -= 1;
                return Some(Vec::new());
            }
            *after = after.saturating_sub(self.fight.is_quiet().into());
        }
        let is_live = !self.is_demonstrating() && !self.is_stopped();
        let delays = if is_live { self.delays } else { Delays::default() };
        let news = self.backdater.step(&self.fight, self.input.into(), delays);
        while let Some(inputs) = self.backdater.settle() {
            self.fight.step(inputs.first);
            self.note_the_attack();
            note(inputs.first, &self.fight);
        }
        news
    }

    fn note_the_attack(&mut self) {
        for event in self.fight.events().iter().filter(|_| self.demonstration.is_none()) {
            if let Happening::MoveBegan(skill, MoveRole::FoeAttack) = &event.what {
                let mut attacks = self.staged.attacks(&self.content).into_iter();
                let begun = attacks.find(|attack| attack.skill == skill.id);
                self.last_attack = begun.or(self.last_attack.take());
            }
        }
    }

    /// The threat of the first blow of the attack that is demonstrated or repeated, if any.
    pub fn first_threat(&self) -> Option<Threat> {
        let shown = self.demonstration.as_ref().map(|shown| &shown.attack);
        let skill = &self.content.skills[&shown.or(self.staged.attack.as_ref())?.skill];
        skill.action.blows().next().map(|(.., blow)| blow.threat)
    }

    pub fn caption(&self) -> Option<String> {
        let shown = self.demonstration.as_ref()?;
        let attack = Message::content(&self.content.skills[&shown.attack.skill].name);
        Some(match shown.plan {
            Some(_) => tr!("practice-answer", attack = attack),
            None => tr!("practice-no-answer", attack = attack),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Difficulty;

    fn renderer(room: &mut Room, demonstrates: bool) {
        room.renderer(&Content::shipped(), Assists::default(), demonstrates).unwrap();
    }

    impl Room {
        /// Returns whether the fight moved.
        fn tick(&mut self, held: Input) -> bool {
            let mut has_moved = false;
            self.play(held, |_, _| has_moved = true);
            has_moved
        }
    }

    fn room() -> Room {
        Room::new(&Content::shipped(), None).unwrap()
    }

    /// Lets time run as the screen does. Returns whether the room finished.
    fn plays_out(room: &mut Room) -> bool {
        for _ in 0..1_000 {
            if !room.is_stopped() && !room.is_finished() {
                room.tick(Input::NONE);
            }
        }
        room.is_finished()
    }

    #[test]
    fn show_me_repeats_the_last_attack_after_a_demonstration_and_after_a_reset() {
        let mut room = room();
        let first = room.staged.attacks(&room.content).remove(0);
        while room.last_attack.as_ref().is_none_or(|attack| *attack == first) {
            assert!(room.tick(Input::NONE) && !room.is_finished());
        }
        let name = &room.content.skills[&room.last_attack.as_ref().unwrap().skill].name;
        let caption = Some(format!("A clean answer to {name}"));
        for resets in 0..3 {
            (0..resets).for_each(|_| renderer(&mut room, false));
            renderer(&mut room, true);
            assert_eq!(room.caption(), caption);
            assert!(plays_out(&mut room));
        }
    }

    #[test]
    fn show_me_plays_by_itself_under_frame_advance_which_then_comes_back() {
        let mut room = room();
        room.stop_time();
        renderer(&mut room, true);
        assert!(plays_out(&mut room));
        renderer(&mut room, false);
        assert!(room.is_stopped());
    }

    #[test]
    fn each_frame_that_is_asked_of_a_demonstration_moves_it() {
        let mut room = room();
        renderer(&mut room, true);
        room.stop_time();
        room.tick(Input::NONE);
        assert_eq!((room.is_stopped(), room.fight.ticks()), (true, 1));
    }

    #[test]
    fn options_carry_over_as_far_as_the_content_allows() {
        let mut options = room().options;
        let attack = Attack { foe: "tannur".into(), skill: "quake-stomp".into() };
        (options.shows_hitboxes, options.is_stepping) = (true, true);
        (options.exercise.attack, options.exercise.difficulty) = (Some(attack), Difficulty::Hard);
        let reopened = |change: fn(&mut Exercise)| {
            let mut earlier = options.clone();
            change(&mut earlier.exercise);
            let room = Room::new(&Content::shipped(), Some(earlier)).unwrap();
            assert!(room.options.shows_hitboxes && room.options.is_stepping);
            room.staged
        };
        assert_eq!(reopened(|_| {}), options.exercise);
        assert_eq!(&*reopened(|exercise| exercise.fight = "gone".into()).fight, "tannur");
        assert_eq!(&*reopened(|exercise| exercise.hero = "gone".into()).hero, "nadira");
        assert_eq!(reopened(|exercise| exercise.phase = 99).phase, 2);
        let gone = reopened(|exercise| exercise.attack.as_mut().unwrap().skill = "gone".into());
        assert_eq!((gone.attack, gone.difficulty), (None, Difficulty::Hard));
    }
}
