//! Plays a battle's events out one after another.
//!
//! Invariant: it only reads events. Once it is idle, its tokens are as the battle is.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use macroquad::prelude::{Vec2, vec2};

use super::board::Tiles;
use super::camera::BoardCamera;
use super::isometric::IsometricView;
use super::token::{Miniature, STEP, Token};
use crate::app::gfx::{ArtError, Gfx};
use crate::app::puppet::Costume;
use crate::app::renderer::{EmptyArena, StandaloneEffects};
use crate::app::sound::Sounds;
use crate::base::{TICKS_PER_SECOND, Tile};
use crate::combat::{Landed, Side};
use crate::content::presentation::needs;
use crate::content::presentation::puppet::ClipCue;
use crate::content::{DamageKind, Member, Skill};
use crate::language::translated;
use crate::tactics::{Battle, BattleEvent, Who};

/// Ticks for which an outcome stays on screen before the next action begins.
const LINGER: f32 = 34.0;
const MISSILE_TICKS: f32 = 12.0;
/// The ticks that the camera is given to move in, before an action begins.
const MOVE_IN: f32 = 12.0;
/// How far each tier shakes the view.
const TREMORS: [f32; 5] = [1.0, 2.5, 3.5, 4.5, 6.0];

/// A skill that is being performed.
pub struct SkillInUse {
    pub who: Who,
    pub skill: Arc<Skill>,
    pub area: Vec<Tile>,
    /// Ticks until it lands; below zero once it has.
    until_impact: f32,
}

pub struct BattleView {
    pub sky: EmptyArena,
    pub tiles: Tiles,
    pub field: IsometricView,
    pub tokens: Vec<Token>,
    pub effects: StandaloneEffects,
    pub camera: BoardCamera,
    /// The tiles that the player is looking at. Whatever hides one fades.
    pub focus: Vec<Tile>,
    /// Whether the camera comes closer for each action.
    pub moves_in: bool,
    /// Whether it has been told of the action that is next in the queue.
    is_framed: bool,
    /// The ticks of hit-stop that are left, and how far the view is shaking.
    stop: f32,
    pub tremor: f32,
    /// By costume, and by the tiles that it stands on each way.
    puppets: BTreeMap<(Costume, i16), Miniature>,
    queue: VecDeque<BattleEvent>,
    pub skill_use: Option<SkillInUse>,
    /// Whose turn is being shown.
    pub actor: Option<Who>,
    /// Ticks until any event may play, and until one may that starts a new action.
    wait: f32,
    linger: f32,
    /// The fraction of a tick that has passed since the effects were last stepped.
    pub blend: f32,
    clock: u32,
}

fn begins_something(event: &BattleEvent) -> bool {
    use BattleEvent::*;
    matches!(
        event,
        TurnBegan(_)
            | TurnSkipped(_)
            | Walked(..)
            | Used { .. }
            | CastBegan(..)
            | Guarded(_)
            | Arrived(_)
    )
}

impl BattleView {
    /// Queues the battle's art and its sounds, and those of any `others` who may yet join the party.
    pub fn load(
        gfx: &mut Gfx,
        sounds: &mut Sounds,
        battle: &Battle,
        others: &[Member],
    ) -> Result<Self, ArtError> {
        let (rules, content) = (&battle.rules, &battle.rules.content);
        let party = [&rules.deployment.party, others].concat();
        let reached = &content.reached_in_battle(&rules.scenario, &party);
        sounds.keep_only(&needs::sounds(content, reached));
        let sky = EmptyArena::load(gfx, content, &rules.scenario.scenery)?;
        let (tiles, field) = (Tiles::load(gfx, content, reached)?, IsometricView::new(rules, 0));
        let soldiers =
            battle.soldiers().iter().map(|own| (Costume::worn_by(&own.combatant), own.size()));
        let others =
            others.iter().map(|own| Costume::of(content.unit_of(own), &own.loadout, content));
        let bonds = reached.bonds.iter().map(|bond| Costume::plain(&bond.puppet));
        let mut puppets = BTreeMap::new();
        for key in soldiers.chain(others.chain(bonds).map(|costume| (costume, 1))) {
            if let Entry::Vacant(entry) = puppets.entry(key) {
                let miniature = Miniature::load(gfx, content, &entry.key().0, entry.key().1)?;
                entry.insert(miniature);
            }
        }
        let mut view = Self {
            effects: StandaloneEffects::load(gfx, content, reached)?,
            camera: BoardCamera::new(field.bounds()),
            focus: Vec::new(),
            moves_in: true,
            is_framed: false,
            stop: 0.0,
            tremor: 0.0,
            puppets,
            sky,
            tiles,
            tokens: Vec::new(),
            field,
            queue: VecDeque::new(),
            skill_use: None,
            actor: None,
            wait: 0.0,
            linger: 0.0,
            blend: 0.0,
            clock: 0,
        };
        view.cut_to(battle);
        Ok(view)
    }

    pub fn is_idle(&self) -> bool {
        self.queue.is_empty() && self.wait <= 0.0 && self.linger <= 0.0
    }

    /// Queues what came of the battle's last command.
    pub fn follow(&mut self, battle: &Battle) {
        self.queue.extend(battle.events().iter().cloned());
        self.queue.extend(
            battle.soldiers().iter().map(|soldier| BattleEvent::Became(Box::new(soldier.clone()))),
        );
    }

    /// Jumps to how the battle stands, as after going back.
    pub fn cut_to(&mut self, battle: &Battle) {
        (self.queue, self.skill_use, self.wait, self.linger) = (VecDeque::new(), None, 0.0, 0.0);
        self.actor = battle.turn().map(|turn| turn.who);
        (self.stop, self.is_framed) = (0.0, false);
        self.effects.clear();
        self.camera.end_action();
        let tokens = battle.soldiers().iter().map(|soldier| {
            let puppet = &self.puppets[&(Costume::worn_by(&soldier.combatant), soldier.size())];
            let mut token = Token::new(soldier, puppet, &self.field);
            token.animate(&self.field, "idle", 0.0);
            token
        });
        self.tokens = tokens.collect();
    }

    /// `won` is given once the battle is over and all of it has been shown.
    pub fn update(&mut self, ticks: f32, won: Option<bool>, sounds: &mut Sounds) {
        self.camera.update(ticks / TICKS_PER_SECOND as f32);
        self.effects.camera = self.camera.now.transform();
        self.tremor *= 0.8f32.powf(ticks);
        self.veil_what_hides_the_focus(ticks);
        self.advance_effects(ticks);
        let stopped = self.stop.min(ticks);
        self.stop -= stopped;
        self.advance(ticks - stopped, won, sounds);
    }

    fn advance(&mut self, ticks: f32, won: Option<bool>, sounds: &mut Sounds) {
        (self.wait, self.linger) = (self.wait - ticks, self.linger - ticks);
        self.advance_skill(ticks);
        while self.wait <= 0.0
            && let Some(event) =
                self.queue.pop_front_if(|next| self.linger <= 0.0 || !begins_something(next))
        {
            if let BattleEvent::Used { who, area, is_reaction: false, .. } = &event
                && !std::mem::replace(&mut self.is_framed, true)
            {
                self.frame_action(*who, area);
                self.wait = if self.moves_in { MOVE_IN } else { 0.0 };
                self.queue.push_front(event);
                continue;
            }
            self.is_framed = false;
            self.skill_use.take_if(|_| begins_something(&event));
            if begins_something(&event) && !matches!(event, BattleEvent::Used { .. }) {
                self.camera.end_action();
            }
            self.play(event, sounds);
        }
        if self.is_idle() {
            self.skill_use = None;
            self.camera.end_action();
        }
        for token in &mut self.tokens {
            let cheers = won == Some(true) && token.soldier.takes_orders;
            for cue in token.animate(&self.field, if cheers { "victory" } else { "idle" }, ticks) {
                match cue {
                    ClipCue::Sound(sound) => sounds.play(&sound),
                    ClipCue::Effect(effect, part) => {
                        let (at, facing) = token.locate(&part);
                        self.effects.play(&effect, at, facing, token.size());
                    }
                    ClipCue::Shake(reach) => self.tremor = self.tremor.max(reach * token.size()),
                }
            }
        }
    }

    fn advance_effects(&mut self, ticks: f32) {
        self.blend += ticks;
        while self.blend >= 1.0 {
            (self.blend, self.clock) = (self.blend - 1.0, self.clock + 1);
            let faces = self.tokens.iter().filter_map(Token::face);
            self.effects.tick(faces.map(|face| self.camera.now.in_view(face)).collect());
            let casters = self.tokens.iter().filter(|token| {
                token.soldier.cast.is_some()
                    && !token.soldier.is_aloft()
                    && self.clock.is_multiple_of(24)
            });
            casters.for_each(|token| {
                self.effects.play("grid-charge", token.chest(&self.field), 1.0, 1.0)
            });
        }
    }

    fn advance_skill(&mut self, ticks: f32) {
        let Some(skill_use) = &mut self.skill_use else { return };
        let lands = skill_use.until_impact > 0.0 && skill_use.until_impact <= ticks;
        skill_use.until_impact -= ticks;
        if let Some(effect) =
            skill_use.skill.grid.as_ref().and_then(|grid| grid.effect.as_ref()).filter(|_| lands)
        {
            for &tile in &skill_use.area {
                let is_taken = self
                    .tokens
                    .iter()
                    .any(|token| token.soldier.is_on_the_map() && token.soldier.covers(tile));
                let size = if is_taken { 1.0 } else { 0.6 };
                let at = self.field.centre(tile) - vec2(0.0, 22.0 * size);
                self.effects.play(effect, at, 1.0, size);
            }
        }
    }

    /// Where something thrown at a distant tile is, in the moment before it lands.
    pub fn missile(&self) -> Option<Vec2> {
        let skill_use = self
            .skill_use
            .as_ref()
            .filter(|skill_use| (0.0..MISSILE_TICKS).contains(&skill_use.until_impact))?;
        let (user, aim) =
            (&self.tokens[skill_use.who], *skill_use.area.get(skill_use.area.len() / 2)?);
        let flown = 1.0 - skill_use.until_impact / MISSILE_TICKS;
        let line = user.chest(&self.field).lerp(self.field.centre(aim) - vec2(0.0, 20.0), flown);
        (user.soldier.distance_from(user.soldier.tile, aim) > 1)
            .then(|| line - vec2(0.0, 70.0 * flown * (1.0 - flown)))
    }

    fn chest(&self, who: Who) -> Vec2 {
        self.tokens[who].chest(&self.field)
    }

    fn say(&mut self, who: Who, word: &str, cause: &str, sounds: &mut Sounds) {
        self.effects.say(word, self.chest(who));
        self.effects.play(cause, self.chest(who), 1.0, 0.8);
        sounds.play(cause);
        self.linger = self.linger.max(LINGER);
    }

    fn play(&mut self, event: BattleEvent, sounds: &mut Sounds) {
        match event {
            BattleEvent::TurnBegan(who) => (self.actor, self.wait) = (Some(who), 12.0),
            BattleEvent::TurnSkipped(who) => {
                self.say(who, &tr!("battle-popup-no-turn"), "", sounds)
            }
            BattleEvent::Walked(who, path) => {
                let size = self.tokens[who].soldier.size();
                self.tokens[who].follow(path[1..].iter().map(|&tile| self.field.spot(tile, size)));
                self.wait = STEP * (path.len() - 1) as f32 + 2.0;
                sounds.play("step");
            }
            BattleEvent::KnockedBack(who, tile) => {
                self.tokens[who].follow([self.field.spot(tile, 1)].into_iter())
            }
            BattleEvent::Guarded(who) => self.say(who, &tr!("battle-popup-guard"), "clank", sounds),
            BattleEvent::CastBegan(who, skill) => {
                self.say(who, &translated(&skill.name).to_uppercase(), "buff", sounds)
            }
            BattleEvent::CastLost(who) => {
                self.say(who, &tr!("battle-popup-cast-lost"), "denied", sounds)
            }
            BattleEvent::Used { who, skill, area, helpers, is_reaction } => {
                for helper in helpers {
                    self.tokens[helper].perform("attack", None);
                    self.effects.say(&tr!("battle-popup-team-attack"), self.chest(helper));
                }
                if is_reaction {
                    self.effects.say(&tr!("battle-popup-reaction"), self.chest(who));
                } else {
                    // A spell lands between turns, so its caster is shown as the one who acts.
                    self.actor = Some(who);
                }
                self.begin_skill(who, skill, area, sounds);
            }
            BattleEvent::Hit(Landed {
                victim,
                tier,
                tier_percent,
                damage,
                hp_lost,
                weak_point,
                ..
            }) => {
                let is_ours = self.tokens[victim].soldier.side == Side::Party;
                let amount = if is_ours { hp_lost.into() } else { damage };
                let (at, feel) = (self.chest(victim), &self.field.rules.content.tuning().feel);
                let from = self.skill_use.as_ref().map_or(at, |blow| self.chest(blow.who));
                self.stop = self.stop.max(feel.hit_stop[tier as usize] as f32);
                self.tremor = self.tremor.max(TREMORS[tier as usize]);
                let place = (at, (at.x - from.x).signum());
                self.effects.hit((tier, tier_percent, amount), is_ours, place, sounds);
                if weak_point {
                    self.say(victim, &tr!("battle-popup-weak-point"), "weak-point", sounds);
                }
                self.tokens[victim].take_hit(tier);
                self.linger = self.linger.max(LINGER);
            }
            BattleEvent::Dodged(who) => self.say(who, &tr!("battle-popup-miss"), "dash", sounds),
            BattleEvent::Blocked(who) => {
                self.stop = self.field.rules.content.tuning().feel.block_stop as f32;
                self.say(who, &tr!("battle-popup-block"), "block", sounds)
            }
            BattleEvent::Shielded(who) => {
                self.say(who, &tr!("battle-popup-shield"), "shield", sounds)
            }
            BattleEvent::Befell(who, note) if self.effects.note(&note, self.chest(who), sounds) => {
                self.linger = self.linger.max(LINGER)
            }
            BattleEvent::Befell(..) => {}
            BattleEvent::Fell(who) => {
                (self.tokens[who].is_down, self.linger) = (true, 50.0);
                sounds.play("fall");
            }
            BattleEvent::Arrived(who) => {
                self.effects.play("grid-arrive", self.chest(who), 1.0, 1.0);
                self.say(who, &tr!("battle-popup-reinforcement"), "buff", sounds);
            }
            BattleEvent::Became(soldier) => {
                let token = &mut self.tokens[soldier.who];
                if token.soldier.arrives.is_some() {
                    token.spot = self.field.spot(soldier.tile, soldier.size());
                }
                token.soldier = *soldier;
            }
        }
    }

    fn begin_skill(&mut self, who: Who, skill: Arc<Skill>, area: Vec<Tile>, sounds: &mut Sounds) {
        let user = &self.tokens[who].soldier.combatant;
        let bond =
            user.loadout.bond_in(user.content()).filter(|(bond, _)| bond.special == skill.id);
        let stand_in =
            bond.and_then(|(bond, _)| self.puppets.get(&(Costume::plain(&bond.puppet), 1)));
        let is_special = skill.cost.sp > 0;
        let usual = match skill.damage() {
            _ if is_special => skill.clip(),
            Some(damage) if damage.kind == DamageKind::Physical || skill.normal => "attack",
            _ => "cast",
        };
        let token = &mut self.tokens[who];
        let own = skill.grid.as_ref().and_then(|grid| grid.clip.as_deref());
        let clip = own
            .or(token.clip_in_fights(&skill).filter(|_| !is_special))
            .unwrap_or(usual)
            .to_owned();
        let (impact, length) = token.perform(&clip, stand_in);
        let is_adjacent = |&tile: &Tile| token.soldier.distance_from(token.soldier.tile, tile) == 1;
        if skill.damage().is_some() && area.len() <= 3 && area.iter().any(is_adjacent) {
            token.lunge(self.field.way(token.soldier.facing), impact);
        }
        if is_special {
            self.effects.play("special", self.field.project(self.tokens[who].spot), 1.0, 0.8);
            sounds.play("special");
        }
        let until_impact = impact.max(MISSILE_TICKS);
        (self.wait, self.linger) = (until_impact + 1.0, length.min(130.0) * 0.8);
        self.skill_use = Some(SkillInUse { who, skill, area, until_impact });
    }
}
