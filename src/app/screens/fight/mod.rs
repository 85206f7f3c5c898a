//! One attempt at a fight: the boss's entrance, the fight itself, pausing, and the verdict.

mod delay;
mod partner;
mod picture;
mod stage;

use std::rc::Rc;
use std::sync::Arc;

use macroquad::prelude::Rect;

use super::combatant::CombatantScreen;
use super::fight_view::rumble;
use super::pause::PauseScreen;
use super::result::show_result;
use super::{
    Cover, Request, Response, Screen, ScreenContext, Shared, TouchControls, question, routes,
};
use crate::action::{Fight, Happening, Inputs, Scene};
use crate::app::gfx::{ArtError, Gfx, View};
use crate::app::hud::{Hud, Lesson, banner};
use crate::app::input::{Action, Controls, Pacer};
use crate::app::renderer::{FightAct, FightArt, Ghost, Renderer};
use crate::app::sound::{Music, Sounds};
use crate::app::ui::click;
use crate::app::ui::palette::{AMBER, CYAN, RED, Ramp};
use crate::base::{TICKS_PER_SECOND, Ticks};
use crate::bots::{Bot, Seat};
use crate::campaign::{Attempt, Destination, GhostRun, Opening, StartOptions};
use crate::content::Offset;
use crate::language::Message;
use crate::platform::status::ScreenStatus;
use crate::replay::{Backdater, Delays, Recording};

const TICKS: f32 = TICKS_PER_SECOND as f32;
/// In ticks: the delay before the defeat banner, and how long either banner stays.
const DEFEAT_DELAY: f32 = 50.0;
/// The least delay before the victory banner.
const EXIT_DELAY: f32 = 20.0;
const VERDICT_TICKS: f32 = 120.0;
/// The ticks for which the HUD stays after the last blow. It then leaves the view to the fall.
const HUD_STAYS: f32 = 45.0;
/// A countdown from three before the player takes over a replay.
const COUNT_IN: Ticks = 3 * COUNT_BEAT;
const COUNT_BEAT: Ticks = 45;
/// Ticks before the ending can be skipped, so that the last blow is always seen.
const SKIP_FROM: f32 = 45.0;

/// Each holds the ticks since it began, except `CountIn`, which holds the ticks that are left.
#[derive(Clone, Copy)]
enum FightPhase {
    Entrance(f32),
    CountIn(Ticks),
    Fighting,
    Ending(f32),
}

pub struct FightScreen {
    attempt: Attempt,
    /// With a delay to make up for, it is a few ticks behind the fight that is shown.
    recording: Recording,
    backdater: Backdater,
    /// The last moments of the replay that is taken over, which are played during the countdown.
    run_up: Fight,
    bot: Option<Bot>,
    /// Who the second player is, with the bot if it is one.
    partner: Option<(Seat, Option<Bot>)>,
    art: Rc<FightArt>,
    renderer: Renderer,
    hud: Hud,
    lesson: Option<Lesson>,
    pacer: Pacer,
    phase: FightPhase,
    /// With its place, and its age in seconds.
    shout: Option<(Message, Ramp, Rect, f32)>,
}

/// A stage has no boss, and so no entrance and no fall to wait for.
fn boss_clip_length(art: &FightArt, scene: &Scene, clip: &str) -> f32 {
    scene.boss.as_ref().map_or(0.0, |boss| art.puppet(&boss.fighter.combatant).clip_length(clip))
}

impl FightScreen {
    /// Queues its art and its sounds. A `recording` that is already under way starts with a countdown.
    pub fn load(
        cx: &mut ScreenContext<'_>,
        recording: Recording,
        attempt: Attempt,
        ghost: Option<GhostRun>,
        opening: Opening,
    ) -> Result<Self, ArtError> {
        let art = cx.shared.cache.fight(cx.gfx, recording.fight())?;
        cx.sounds.keep_only(&art.sounds);
        partner::ask_for_guides(recording.fight(), cx);
        let fight = recording.seek(recording.fight().ticks().saturating_sub(COUNT_IN));
        let (scene, rules) = (fight.scene(), Arc::clone(fight.rules()));
        let entrance = boss_clip_length(&art, &scene, "entrance");
        let hud = Hud::new(&scene, &rules.challenge.goals());
        let mut renderer = Renderer::new(&art, scene);
        renderer.ghost = ghost.map(|run| Ghost::load(cx.gfx, &art, run)).transpose()?;
        if let Some(save) = cx.shared.playthrough.save() {
            renderer.found =
                rules.arena.secrets().filter(|id| save.has_found(id)).cloned().collect();
        }
        let teaches = rules.challenge.encounter().is_some_and(|fight| fight.teaches_flash_guard)
            && attempt.is_first_time
            && !attempt.is_played_by_bot;
        let lesson = rules.drill().map(Lesson::of_drill).or(teaches.then_some(cx.shared.lesson));
        Ok(Self {
            bot: cx
                .shared
                .bot
                .filter(|_| attempt.is_played_by_bot)
                .map(|name| Bot::new(name, &fight)),
            partner: None,
            attempt,
            hud,
            renderer,
            art,
            lesson: lesson.map(Lesson::resumed),
            pacer: Pacer::default(),
            phase: match (recording.is_taken_over() || recording.fight().ticks() > 0, opening) {
                (true, _) => FightPhase::CountIn(COUNT_IN),
                (false, Opening::Entrance) => FightPhase::Entrance(0.0),
                (false, Opening::AtOnce) => FightPhase::Entrance(entrance),
            },
            run_up: fight,
            backdater: Backdater::new(recording.fight()),
            recording,
            shout: None,
        })
    }

    fn is_a_drill(&self) -> bool {
        self.recording.fight().rules().drill().is_some()
    }

    /// A lesson that is passed leads straight on. Anything else has a result.
    fn finish(&self, cx: &mut ScreenContext<'_>) -> Response {
        if !(self.is_a_drill() && self.has_won()) {
            return show_result(&self.attempt, cx);
        }
        let onward = self.attempt.onward();
        if matches!(onward, Destination::Map(_)) {
            cx.shared.tell(msg!("fight-tutorial-complete"));
        }
        Ok(Request::Go(onward))
    }

    fn advance(
        &mut self,
        controls: &mut Controls,
        sounds: &mut Sounds,
        seconds: f32,
        shared: &mut Shared,
    ) {
        let seconds = seconds * shared.settings.pace();
        for _ in 0..self.pacer.advance(seconds) {
            self.tick(controls, sounds, self.delays(shared));
            self.record_the_settled(shared);
        }
        self.renderer.animate(seconds * TICKS, self.blend(), sounds);
        let wants_hud = match self.phase {
            FightPhase::Entrance(_) => false,
            FightPhase::CountIn(_) | FightPhase::Fighting => true,
            FightPhase::Ending(age) => age < self.verdict_from().min(HUD_STAYS),
        };
        self.hud.update(self.renderer.scene(), wants_hud, seconds);
        self.shout.take_if(|(.., age)| {
            *age += seconds;
            *age > banner::SHOUT_SECONDS
        });
    }

    fn begin(&mut self, controls: &mut Controls, sounds: &mut Sounds) {
        self.phase = FightPhase::Fighting;
        if self.renderer.scene().boss.is_some() {
            self.shout = Some((msg!("fight-begin"), AMBER, banner::HIGH_SHOUT, 0.0));
            sounds.play("fight");
        }
        controls.enter_fight();
    }

    fn count_in(&mut self, left: Ticks, controls: &mut Controls, sounds: &mut Sounds) {
        if left.is_multiple_of(COUNT_BEAT) {
            self.shout = Some(((left / COUNT_BEAT).into(), CYAN, banner::HIGH_SHOUT, 0.0));
            sounds.play("menu-confirm");
        }
        let steps = left <= self.recording.fight().ticks();
        if steps {
            self.recording.play_on(&mut self.run_up);
        }
        let events = if steps { self.run_up.events() } else { &[] };
        self.renderer.tick(self.run_up.scene(), events, FightAct::Fight, sounds);
        self.phase = FightPhase::CountIn(left - 1);
        if left == 1 {
            self.begin(controls, sounds);
        }
    }

    fn asked_to_inspect(&self, controls: &Controls, view: &View) -> Option<usize> {
        // A thumb that misses its button must not open anything.
        let is_meant = |at| self.is_in_play() && !controls.placements.layout(view).is_near(at);
        let pointed = click(controls).and_then(|at| {
            let plate = Hud::fighter_at(at, self.renderer.scene());
            match controls.is_touch() {
                true => plate.filter(|_| is_meant(at)),
                false => plate.or(self.renderer.fighter_at(at)),
            }
        });
        pointed
            .or(controls.pressed(Action::Inspect).then_some(0))
            .filter(|_| !matches!(self.phase, FightPhase::Ending(_)))
    }

    fn boss_clip_length(&self, clip: &str) -> f32 {
        boss_clip_length(&self.art, self.renderer.scene(), clip)
    }

    fn has_won(&self) -> bool {
        self.renderer.scene().won == Some(true)
    }

    /// The ticks from the last blow to the victory or defeat banner.
    fn verdict_from(&self) -> f32 {
        if self.has_won() { self.boss_clip_length("death").max(EXIT_DELAY) } else { DEFEAT_DELAY }
    }

    fn tick(&mut self, controls: &mut Controls, sounds: &mut Sounds, delays: Delays) {
        let (input, verdict_from) = (controls.next_ticks(), self.verdict_from());
        let mut act = FightAct::Fight;
        self.renderer.covered = self.covered_areas();
        match &mut self.phase {
            FightPhase::Entrance(age) => {
                *age += 1.0;
                let scene = self.recording.fight().scene();
                return self.renderer.tick(scene, &[], FightAct::Entrance, sounds);
            }
            &mut FightPhase::CountIn(left) => return self.count_in(left, controls, sounds),
            FightPhase::Fighting => {}
            FightPhase::Ending(age) => {
                let won = self.renderer.scene().won == Some(true);
                *age += 1.0;
                if *age == verdict_from {
                    sounds.play(if won { "victory" } else { "defeat" });
                }
                if won && *age >= verdict_from {
                    act = FightAct::Triumph;
                }
            }
        }
        let played = self.bot.as_mut().map(|bot| bot.play(self.backdater.latest().scene()));
        let second = self.partners_input(input.second);
        let inputs = Inputs { first: played.unwrap_or(input.first), second };
        let news = self.backdater.step(self.recording.fight(), inputs, delays);
        self.renderer.ghost.iter_mut().for_each(Ghost::tick);
        let Some(events) = &news else { return };

        let fight = self.backdater.latest();
        self.renderer.tick(fight.scene(), events, act, sounds);
        self.hud.note(events);
        if self.bot.is_none() {
            (0..2).for_each(|player| controls.rumble_for(player, rumble(events, player)));
        }
        if let Some(lesson) = &mut self.lesson {
            lesson.tick(self.renderer.scene(), events);
        }
        for event in events {
            if let Happening::PhaseBegan(serial, phase) = event.what
                && self
                    .renderer
                    .scene()
                    .boss
                    .as_ref()
                    .is_some_and(|boss| boss.fighter.serial == serial)
            {
                let words = msg!("fight-phase", phase = phase + 1);
                self.shout = Some((words, RED, banner::LOW_SHOUT, 0.0));
            }
        }
        if fight.is_over() && matches!(self.phase, FightPhase::Fighting) {
            self.phase = FightPhase::Ending(0.0);
            controls.wait_for_a_lull();
        }
    }
}

impl Screen for FightScreen {
    fn update(&mut self, cx: &mut ScreenContext<'_>) -> Response {
        if partner::ask_for_guides(self.recording.fight(), cx) {
            return Ok(Request::Load);
        }
        if let Some(screen) = self.seat_the_partner(cx)? {
            return Ok(Request::replace(screen));
        }
        let ScreenContext { shared, gfx, controls, sounds, seconds } = cx;
        if let Some(page) = self.asked_to_inspect(controls, &gfx.view()) {
            sounds.play("menu-confirm");
            let screen = CombatantScreen::in_fight(self.renderer.scene(), &self.art, page, shared);
            return Ok(Request::push(screen));
        }
        let skips = controls.pressed(Action::Confirm) || click(controls).is_some();
        let pauses = controls.pressed(Action::Pause)
            || controls.of(1).pressed(Action::Pause)
            || (controls.interrupted() && self.bot.is_none());
        match self.phase {
            _ if controls.pressed(Action::Retry) => return Ok(question::retry(&self.attempt)),
            FightPhase::Ending(age)
                if age > self.verdict_from() + VERDICT_TICKS || (skips && age > SKIP_FROM) =>
            {
                return self.finish(cx);
            }
            FightPhase::Ending(_) => {}
            _ if pauses => {
                sounds.play("menu-confirm");
                let screen = PauseScreen::new(&self.attempt, self.renderer.scene(), &self.art);
                return Ok(Request::push(screen));
            }
            FightPhase::Entrance(age) if skips || age >= self.boss_clip_length("entrance") => {
                self.begin(controls, sounds);
            }
            FightPhase::Entrance(_) | FightPhase::CountIn(_) | FightPhase::Fighting => {}
        }
        self.advance(controls, sounds, *seconds, shared);
        shared.lesson = self.lesson.filter(|_| !self.is_a_drill()).unwrap_or(shared.lesson);
        Ok(Request::Stay)
    }

    fn draw(&self, gfx: &mut Gfx, shared: &Shared, controls: &Controls) {
        self.draw_under(Cover::Overlay, gfx, shared, controls);
        self.draw_banners(gfx, &shared.theme, controls);
    }

    fn draw_under(
        &self,
        cover: Cover,
        gfx: &mut Gfx,
        Shared { theme, .. }: &Shared,
        controls: &Controls,
    ) {
        self.renderer.draw(gfx, theme, self.blend());
        if cover == Cover::Overlay {
            self.hud.draw(gfx, theme, controls, &self.renderer, &self.art);
        }
    }

    fn status(&self, _: &Shared) -> ScreenStatus {
        let scene = self.renderer.scene();
        let rules = self.recording.fight().rules();
        let name = Message::content(rules.challenge.names(&rules.content).0);
        let summary = match scene.boss.as_ref().map(|boss| boss.phase) {
            None => msg!("fight-crossing", stage = name),
            Some(0) => msg!("fight-fighting", boss = name),
            Some(phase) => msg!("fight-fighting-phase", boss = name, phase = phase + 1),
        };
        let company = scene.partner.as_ref().map(|_| msg!("fight-two-players"));
        let summary = Message::sentences([summary].into_iter().chain(company)).local();
        ScreenStatus {
            tick: scene.tally.ticks,
            hits: scene.tally.tiers.total(),
            ..ScreenStatus::plain("fight", summary)
        }
    }

    fn music(&self) -> Music {
        let (scene, id) = (self.renderer.scene(), self.recording.fight().rules().challenge.id());
        match scene.won {
            // A verdict has a fanfare of its own among the effects, which the music makes way for.
            Some(_) => Music::Silence,
            None => {
                let is_locked_in = scene.stage.as_ref().is_some_and(|stage| stage.room.is_some());
                Music::Fight { id, is_lifted: scene.is_in_last_phase() || is_locked_in }
            }
        }
    }

    fn resume(&mut self, cx: &mut ScreenContext<'_>) {
        cx.controls.enter_fight();
    }

    /// It starts again in the phase that it had reached, or where she stands in a stage.
    fn reload(&mut self, cx: &mut ScreenContext<'_>) -> Response {
        let scene = self.renderer.scene();
        let phase = scene.boss.as_ref().map_or(0, |boss| boss.phase);
        let place = scene.stage.as_ref().map(|_| Offset::of(scene.hero.fighter.feet));
        let options = StartOptions { phase, place, ..routes::options(cx) };
        routes::replay_edited(&self.attempt, &options, cx)
    }

    /// They are there through the entrance too, for a thumb to find.
    fn touch_controls(&self) -> TouchControls {
        if self.bot.is_none() { TouchControls::Shown } else { TouchControls::Hidden }
    }

    fn is_in_play(&self) -> bool {
        self.bot.is_none() && matches!(self.phase, FightPhase::Fighting | FightPhase::CountIn(_))
    }
}
