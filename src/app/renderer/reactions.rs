//! What each event looks and sounds like.

use std::rc::Rc;
use std::sync::Arc;

use macroquad::prelude::{Vec2, vec2};

use super::Renderer;
use super::actor::Actor;
use super::coordinates::{area, sign, spot};
use super::cut_in::CutIn;
use super::flash::Brightness;
use super::notices::{CYAN, GOLD, RED, VIOLET, note_look, tier_look};
use super::particles::Throw;
use super::popups::Notice;
use crate::action::{
    AirJump, ArenaTerrain, FightEvent, Happening, HazardKind, Loot, MoveRole, Serial,
};
use crate::app::sound::Sounds;
use crate::combat::{CombatNote, Landed, Side, Tier};
use crate::content::{PieceKind, Threat};
use crate::language::{Message, translated};

/// A number starts this far above its hit, to leave the heart of the burst clear.
const BURST_CORE: f32 = 12.0;
/// In the view: how far a label flies up, and how far a number flies back from the blow.
const LABEL_RISE: f32 = 22.0;
const NUMBER_FLIGHT: Vec2 = vec2(-18.0, -64.0);

/// The effect and the sound of an event; either may be empty.
pub(super) fn effect_and_sound(what: &Happening) -> (&'static str, &'static str) {
    let both = |name| (name, name);
    match what {
        Happening::Jumped => both("jump"),
        Happening::JumpedInAir(AirJump::Second) => both("second-jump"),
        Happening::JumpedInAir(AirJump::Wall(_)) => both("wall-jump"),
        Happening::Dived => both("splash"),
        Happening::Gathered(Loot::Coins(_)) => both("coin"),
        Happening::Gathered(Loot::Heart) => both("heart"),
        Happening::SwitchThrown => both("lever"),
        Happening::WallBroken => both("crumble"),
        Happening::CheckpointReached(_) => both("checkpoint"),
        Happening::SecretFound(_) => both("secret"),
        Happening::RoomLocked => ("", "room-locked"),
        Happening::RoomCleared => ("", "room-cleared"),
        Happening::TouchedDown(Side::Party) => both("land"),
        Happening::Dashed => both("dash"),
        Happening::Bounced => ("jump", "bounce"),
        Happening::Bumped => ("glance", "bump"),
        Happening::MoveBegan(_, MoveRole::Special | MoveRole::BondSpecial) => both("special"),
        Happening::Denied(_) => ("", "denied"),
        Happening::Reached(..) => ("", ""),
        Happening::Warned(Threat::Blockable) => ("", "warn-blockable"),
        Happening::Warned(Threat::Unblockable) => ("", "warn-unblockable"),
        Happening::Warned(Threat::Reflectable) => ("", "warn-reflectable"),
        Happening::HazardBegan(hazard) => match (hazard.danger.form, hazard.side) {
            (HazardKind::Shot, Side::Party) => ("", "gale"),
            (HazardKind::Shot, Side::Foes) => ("", "fireball"),
            (HazardKind::Eruption | HazardKind::Beam, _) => ("", "flame"),
            _ => both(""),
        },
        Happening::Hit(Landed { side: Side::Party, .. }, _) => both("hurt"),
        Happening::Hit(hit, _) => both(tier_look(hit.tier).0),
        Happening::Glanced(_, Side::Foes) => both("glance"),
        Happening::BarrierBroken => both("barrier-break"),
        Happening::Blocked => both("block"),
        Happening::GuardBroken => both("guard-break"),
        Happening::FlashGuarded => both("flash-guard"),
        Happening::Shielded(_) => both("shield"),
        Happening::Reflected | Happening::Mirrored => both("reflect"),
        Happening::Feinted => ("", "whoosh"),
        Happening::Countered => ("block", "clank"),
        Happening::Grabbed => ("", "clank"),
        Happening::Rescued(_) => ("gust", "land"),
        Happening::Staggered(_) => both("stagger"),
        Happening::Summoned(_) => ("gust", "buff"),
        Happening::BondAnswered(_) => ("buff", ""),
        Happening::PhaseBegan(..) => both("phase"),
        Happening::SpecialReady => ("gust", "special-ready"),
        Happening::Fell(_, Side::Party) => ("", "fall"),
        Happening::Fell(_, Side::Foes) => ("explosion", "explosion"),
        Happening::Left | Happening::Carried => ("gust", "dash"),
        Happening::GuardedTogether | Happening::TeamAttack => ("", "buff"),
        Happening::Duet => ("", "special-ready"),
        Happening::TaggedIn | Happening::Joined => ("victory", "special-ready"),
        Happening::Revived | Happening::SpiritRevived => both("elixir"),
        Happening::Befell(note) => note_look(note),
        Happening::TouchedDown(_) | Happening::MoveBegan(..) | Happening::Glanced(..) => both(""),
    }
}

impl Renderer {
    pub(super) fn react(&mut self, event: &FightEvent, sounds: &mut Sounds) {
        let (at, facing) = (spot(event.at), sign(event.facing));
        let (who, player) = (event.player, event.player.unwrap_or(0));
        let (effect, sound) = effect_and_sound(&event.what);
        let (content, puppet) =
            (Arc::clone(&self.art.content), Rc::clone(&self.doer(event).puppet));
        let effect =
            puppet.restyle(effect).filter(|id| content.effects.get(id).is_some()).unwrap_or(effect);
        let sound =
            puppet.restyle(sound).filter(|id| content.sounds.get(id).is_some()).unwrap_or(sound);
        match event.what {
            Happening::Hit(..)
            | Happening::Blocked
            | Happening::FlashGuarded
            | Happening::Reflected
            | Happening::BarrierBroken => self.play_impact(effect, at, facing),
            _ => self.play(effect, at, facing),
        }
        self.sound(sound, at, sounds);
        match &event.what {
            Happening::TouchedDown(Side::Party) => self.actor_of(who).react("land"),
            Happening::TouchedDown(Side::Foes) => {
                self.nearest_foe(at, |_| true).into_iter().for_each(Actor::touch_down)
            }
            Happening::HazardBegan(hazard) if hazard.danger.form == HazardKind::Swing => {
                let ticks = hazard.danger.ticks as f32 + 1.0;
                self.foe(hazard.blow.owner).into_iter().for_each(|foe| foe.swinging = ticks)
            }
            Happening::MoveBegan(skill, MoveRole::Special | MoveRole::BondSpecial) => {
                self.cut_in = Some(CutIn::new(Message::content(&skill.name), player))
            }
            Happening::Hit(hit, _) if hit.side == Side::Party => {
                self.announce(who, Notice::new(format!("-{}", hit.hp_lost), 13.0, RED));
                self.actor_of(who).struck = 0.0;
            }
            Happening::Hit(hit, _) => self.show_hit((hit, player), at, facing, sounds),
            Happening::Glanced(serial, _) => {
                self.foe(*serial).into_iter().for_each(|foe| foe.glanced = 0.0)
            }
            Happening::Befell(note) => self.show_note(note, at),
            Happening::Blocked => {
                self.actor_of(who).react("block");
                self.announce(who, Notice::new(tr!("popup-block"), 8.0, GOLD));
            }
            Happening::GuardBroken => {
                self.actor_of(who).react("guard-break");
                self.announce(who, Notice::new(tr!("popup-guard-break"), 9.0, RED));
            }
            Happening::FlashGuarded => {
                self.actor_of(who).react("flash-guard");
                self.nearest_foe(at, |foe| foe.swinging > 0.0)
                    .into_iter()
                    .for_each(Actor::be_parried);
                self.magic_shield[player] = 0.0;
                self.glare.note_burst();
                self.lean_in(at, 0.035);
                self.flash.ask(Brightness { view: 0.07, boss: 0.0 });
                self.announce(
                    who,
                    Notice { rimmed: true, ..Notice::new(tr!("popup-flash-guard"), 9.5, CYAN) },
                );
            }
            Happening::Shielded(Side::Party) => {
                self.magic_shield[player] = 0.0;
                self.announce(who, Notice::new(tr!("popup-shield"), 9.0, CYAN));
            }
            Happening::Reflected => {
                self.announce(who, Notice::new(tr!("popup-reflect"), 9.0, CYAN))
            }
            // An answer with effects on her is named by those.
            Happening::BondAnswered(skill) if skill.self_effects.is_empty() => {
                self.announce(who, Notice::new(translated(&skill.name).to_uppercase(), 7.5, VIOLET))
            }
            Happening::Staggered(_) => self.lean_in(at, 0.06),
            Happening::Fell(serial, side)
                if *side == Side::Party
                    || self
                        .scene
                        .boss
                        .as_ref()
                        .is_some_and(|boss| boss.fighter.serial == *serial) =>
            {
                self.lean_in(at, 0.12);
                let view = if *side == Side::Foes { 0.3 } else { 0.0 };
                self.flash.ask(Brightness { view, boss: 2.0 * view });
            }
            Happening::Countered => {
                self.show(Notice::new(tr!("popup-counter"), 9.0, RED), at, vec2(0.0, -LABEL_RISE))
            }
            Happening::Rescued(Side::Party) | Happening::Carried => self.actor_of(who).jump_to(at),
            Happening::JumpedInAir(AirJump::Second) => self.actor_of(who).react("second-jump"),
            Happening::JumpedInAir(AirJump::Wall(_)) => self.actor_of(who).react("wall-jump"),
            Happening::CheckpointReached(_) => {
                self.announce(who, Notice::new(tr!("popup-checkpoint"), 8.0, GOLD))
            }
            Happening::Revived | Happening::SpiritRevived => self.actor_of(who).react("revive"),
            Happening::TeamAttack => {
                self.announce(who, Notice::new(tr!("popup-team-attack"), 8.0, GOLD))
            }
            Happening::Duet => self.cut_in = Some(CutIn::duet()),
            _ => {}
        }
    }

    /// A puff and a thud for each piece of ground that has come or gone since `before`.
    pub(super) fn show_switches(&mut self, before: &ArenaTerrain, sounds: &mut Sounds) {
        let now = self.scene.terrain.clone();
        let (seen, is_same) = (self.shot().seen(1.0), now.arena.id == before.arena.id);
        let changed = now.pieces().filter(|(_, state)| {
            let is_noticed = self.scene.stage.is_none() || seen.overlaps(&area(state.area));
            is_same && is_noticed && state.is_on != before.state(state.index).is_on
        });
        let changed = Vec::from_iter(changed);
        for (nth, (piece, state)) in changed.into_iter().enumerate() {
            let place = area(state.area);
            let at = vec2(place.center().x, place.top());
            let (effect, sound) = match piece.kind {
                PieceKind::Hurt(_) if state.is_on => ("", "flame"),
                PieceKind::Door => ("land", "door"),
                PieceKind::Breakable => continue,
                _ if piece.bears_weight() && piece.pulses.is_none() => ("dust-heavy", "stomp"),
                _ => continue,
            };
            self.play(effect, at, 1.0);
            self.sound(if nth == 0 { sound } else { "" }, at, sounds);
        }
    }

    /// The one whose own style an event takes.
    fn doer(&self, event: &FightEvent) -> &Actor {
        let serial = match &event.what {
            Happening::HazardBegan(hazard) => hazard.blow.owner,
            Happening::Staggered(serial)
            | Happening::Summoned(serial)
            | Happening::PhaseBegan(serial, _)
            | Happening::Fell(serial, _) => *serial,
            _ => return self.hero_of(event.player).1,
        };
        let foes = self.scene.foes().map(|foe| &foe.fighter).zip(&self.foes);
        let mut all = foes.chain(self.heroes().map(|(hero, actor)| (&hero.fighter, actor)));
        all.find(|(own, _)| own.serial == serial).map_or(&self.hero, |(_, actor)| actor)
    }

    fn show_hit(
        &mut self,
        (hit, player): (&Landed<Serial>, usize),
        at: Vec2,
        facing: f32,
        sounds: &mut Sounds,
    ) {
        let is_big = hit.tier >= Tier::Magical;
        let sum = (!is_big).then_some((hit.victim, hit.damage));
        let notice = Notice { sum, ..Notice::of_hit(hit.tier, hit.tier_percent, hit.damage) };
        if hit.weak_point {
            self.play_impact("weak-point", at, facing);
            self.sound("weak-point", at, sounds);
        }
        if is_big {
            self.lean_in(at, 0.015 * hit.tier as u8 as f32);
            self.hero_rimmed[player] = 0.0;
            self.glare.note_burst();
        }
        let is_winding_up =
            self.scene.warnings.iter().any(|warning| warning.blow.owner == hit.victim);
        self.foe(hit.victim).into_iter().for_each(|foe| foe.flinch(hit.tier, is_winding_up));
        self.flash.ask(Brightness { view: 0.0, boss: if is_big { 0.3 } else { 0.16 } });
        self.show(notice, at - vec2(0.0, BURST_CORE), NUMBER_FLIGHT * vec2(facing, 1.0));
    }

    fn lean_in(&mut self, at: Vec2, lean: f32) {
        if self.scene.stage.is_none() {
            self.camera.lean_in(at, lean);
        }
    }

    fn play_impact(&mut self, effect: &str, at: Vec2, facing: f32) {
        self.throw(effect, Throw { at, facing, size: self.glare.impact_size(), is_impact: true });
    }

    fn show_note(&mut self, note: &CombatNote, head: Vec2) {
        if let Some(notice) = Notice::of_note(note, &self.art.content) {
            self.show(notice, head, vec2(0.0, -LABEL_RISE));
        }
    }

    fn foe(&mut self, serial: Serial) -> Option<&mut Actor> {
        self.foes.get_mut(self.scene.foes().position(|foe| foe.fighter.serial == serial)?)
    }

    fn nearest_foe(&mut self, to: Vec2, is_wanted: fn(&Actor) -> bool) -> Option<&mut Actor> {
        let distance = |foe: &Actor| (foe.figure().feet.x - to.x).abs();
        let foes = self.foes.iter_mut().filter(|foe| is_wanted(foe));
        foes.min_by(|one, other| distance(one).total_cmp(&distance(other)))
    }

    /// Says something over a player's hero.
    fn announce(&mut self, player: Option<usize>, notice: Notice) {
        let body = area(self.hero_of(player).0.fighter.hurt_area);
        self.show(notice, vec2(body.center().x, body.top() - 12.0), vec2(0.0, -LABEL_RISE));
    }

    /// `at` is in the arena, and `flight` in the view.
    fn show(&mut self, notice: Notice, at: Vec2, flight: Vec2) {
        self.popups.show(notice, self.shot().plane(1.0).transform_point2(at), flight);
    }
}
