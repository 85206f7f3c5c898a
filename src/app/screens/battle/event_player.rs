//! Plays a battle's events out one after another.
//!
//! Invariant: it only reads events. Once it is idle, its tokens are as the battle is.

use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;
use std::sync::Arc;

use macroquad::prelude::{Vec2, vec2};

use super::board::Tiles;
use super::isometric::IsometricView;
use super::token::{STEP, Token};
use crate::app::gfx::{ArtError, Gfx};
use crate::app::puppet::{Costume, LoadedPuppet};
use crate::app::renderer::{EmptyArena, StandaloneEffects};
use crate::app::sound::Sounds;
use crate::base::Tile;
use crate::combat::{Landed, Side};
use crate::content::presentation::needs;
use crate::content::presentation::puppet::ClipCue;
use crate::content::{Bond, DamageKind, Id, Skill};
use crate::tactics::{Battle, BattleEvent, Who};

/// Ticks for which an outcome stays on screen before the next action begins.
const LINGER: f32 = 34.0;
const MISSILE_TICKS: f32 = 12.0;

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
    /// By bond.
    stand_ins: BTreeMap<Id<Bond>, Rc<LoadedPuppet>>,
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
    /// Queues the battle's art and its sounds.
    pub fn load(gfx: &mut Gfx, sounds: &mut Sounds, battle: &Battle) -> Result<Self, ArtError> {
        let (rules, content) = (&battle.rules, &battle.rules.content);
        let reached = &content.reached_in_battle(&rules.scenario, &rules.deployment.party);
        sounds.keep_only(&needs::sounds(content, reached));
        let sky = EmptyArena::load(gfx, content, &rules.scenario.scenery)?;
        let (tiles, field) = (Tiles::load(gfx, content, reached)?, IsometricView::new(rules, 0));
        let mut puppets = BTreeMap::new();
        let mut puppet = |costume: Costume| -> Result<_, ArtError> {
            if !puppets.contains_key(&costume) {
                puppets.insert(costume.clone(), LoadedPuppet::load(gfx, content, &costume, 1.4)?);
            }
            Ok(Rc::clone(&puppets[&costume]))
        };
        let tokens = battle.soldiers().iter().map(|soldier| {
            Ok(Token::new(soldier, &puppet(Costume::worn_by(&soldier.combatant))?, &field))
        });
        let tokens = tokens.collect::<Result<_, ArtError>>()?;
        let stand_ins = reached
            .bonds
            .iter()
            .map(|bond| Ok((bond.id.clone(), puppet(Costume::plain(&bond.puppet))?)));
        Ok(Self {
            stand_ins: stand_ins.collect::<Result<_, ArtError>>()?,
            effects: StandaloneEffects::load(gfx, content, reached)?,
            sky,
            tiles,
            tokens,
            field,
            queue: VecDeque::new(),
            skill_use: None,
            actor: battle.turn().map(|turn| turn.who),
            wait: 0.0,
            linger: LINGER,
            blend: 0.0,
            clock: 0,
        })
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
        for (token, soldier) in self.tokens.iter_mut().zip(battle.soldiers()) {
            *token = Token::new(soldier, token.portrait(), &self.field);
        }
    }

    /// `won` is given once the battle is over and all of it has been shown.
    pub fn update(&mut self, ticks: f32, won: Option<bool>, sounds: &mut Sounds) {
        (self.wait, self.linger) = (self.wait - ticks, self.linger - ticks);
        self.advance_skill(ticks);
        while self.wait <= 0.0
            && let Some(event) =
                self.queue.pop_front_if(|next| self.linger <= 0.0 || !begins_something(next))
        {
            self.skill_use.take_if(|_| begins_something(&event));
            self.play(event, sounds);
        }
        if self.is_idle() {
            self.skill_use = None;
        }
        for token in &mut self.tokens {
            let cheers = won == Some(true) && token.soldier.takes_orders;
            for cue in token.animate(&self.field, if cheers { "victory" } else { "idle" }, ticks) {
                match cue {
                    ClipCue::Sound(sound) => sounds.play(&sound),
                    ClipCue::Effect(effect, part) => {
                        let (at, facing) = token.locate(&part, &self.field);
                        let size = Token::size_of(&token.soldier) * self.field.scale;
                        self.effects.play(&effect, at, facing, size);
                    }
                    ClipCue::Shake(_) => {}
                }
            }
        }
        self.blend += ticks;
        while self.blend >= 1.0 {
            (self.blend, self.clock) = (self.blend - 1.0, self.clock + 1);
            self.effects
                .tick(self.tokens.iter().filter_map(|token| token.face(&self.field)).collect());
            let casters = self.tokens.iter().filter(|token| {
                token.soldier.cast.is_some()
                    && !token.soldier.is_aloft()
                    && self.clock.is_multiple_of(24)
            });
            casters.for_each(|token| {
                self.effects.play("grid-charge", token.chest(&self.field), 1.0, self.field.scale)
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
                let at = self.field.centre(tile) - vec2(0.0, 22.0 * self.field.scale * size);
                self.effects.play(effect, at, 1.0, self.field.scale * size);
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
            BattleEvent::TurnSkipped(who) => self.say(who, "NO TURN", "", sounds),
            BattleEvent::Walked(who, path) => {
                let size = self.tokens[who].soldier.size();
                self.tokens[who].follow(path[1..].iter().map(|&tile| self.field.spot(tile, size)));
                self.wait = STEP * (path.len() - 1) as f32 + 2.0;
                sounds.play("step");
            }
            BattleEvent::KnockedBack(who, tile) => {
                self.tokens[who].follow([self.field.spot(tile, 1)].into_iter())
            }
            BattleEvent::Guarded(who) => self.say(who, "GUARD", "clank", sounds),
            BattleEvent::CastBegan(who, skill) => {
                self.say(who, &skill.name.to_uppercase(), "buff", sounds)
            }
            BattleEvent::CastLost(who) => self.say(who, "CAST LOST", "denied", sounds),
            BattleEvent::Used { who, skill, area, helpers, is_reaction } => {
                for helper in helpers {
                    self.tokens[helper].perform("attack", None);
                    self.effects.say("TEAM ATTACK", self.chest(helper));
                }
                if is_reaction {
                    self.effects.say("REACTION", self.chest(who));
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
                self.effects.hit((tier, tier_percent, amount), is_ours, self.chest(victim), sounds);
                if weak_point {
                    self.say(victim, "WEAK POINT", "weak-point", sounds);
                }
                self.tokens[victim].take_hit(tier);
                self.linger = self.linger.max(LINGER);
            }
            BattleEvent::Dodged(who) => self.say(who, "MISS", "dash", sounds),
            BattleEvent::Blocked(who) => self.say(who, "BLOCK", "block", sounds),
            BattleEvent::Shielded(who) => self.say(who, "SHIELD", "shield", sounds),
            BattleEvent::Befell(who, note) if self.effects.note(&note, self.chest(who), sounds) => {
                self.linger = self.linger.max(LINGER)
            }
            BattleEvent::Befell(..) => {}
            BattleEvent::Fell(who) => {
                (self.tokens[who].is_down, self.linger) = (true, 50.0);
                sounds.play("fall");
            }
            BattleEvent::Arrived(who) => {
                self.effects.play("grid-arrive", self.chest(who), 1.0, self.field.scale);
                self.say(who, "REINFORCEMENT", "buff", sounds);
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
        let stand_in = bond.and_then(|(bond, _)| self.stand_ins.get(&bond.id));
        let is_special = skill.cost.sp > 0;
        let usual = match skill.damage() {
            _ if is_special => skill.clip(),
            Some(damage) if damage.kind == DamageKind::Physical || skill.normal => "attack",
            _ => "cast",
        };
        let clip = skill.grid.as_ref().and_then(|grid| grid.clip.as_deref()).unwrap_or(usual);
        let (impact, length) = self.tokens[who].perform(clip, stand_in);
        if is_special {
            self.effects.play("special", self.field.project(self.tokens[who].spot), 1.0, 0.8);
            sounds.play("special");
        }
        let until_impact = impact.max(MISSILE_TICKS);
        (self.wait, self.linger) = (until_impact + 5.0, length.min(130.0) * 0.8);
        self.skill_use = Some(SkillInUse { who, skill, area, until_impact });
    }
}
