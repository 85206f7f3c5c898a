//! What the viewer can show of one puppet: its moves, clips and poses, and the boxes that go with them.
//!
//! Invariant: a box is live on exactly the ticks of the move on which it is in a fight.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use crate::base::{Length, Point, Rect, Ticks};
use crate::content::presentation::puppet::Puppet;
use crate::content::{Aim, Content, Cue, Id, Site, Skill, Threat, Unit, Units, Verb};

/// There is no opponent or arena here, so what is aimed at either is put this far ahead.
const OPPONENT: Units = Units(120);
/// How long a shot is followed.
const FLIGHT: Ticks = 30;

pub enum Exhibit {
    Heading(&'static str),
    Move(Arc<Skill>),
    /// With the tick of its last key.
    Clip(String, Ticks),
    Pose(String),
}

/// The boxes of whoever wears the puppet, facing right from the feet.
#[derive(Clone, Copy, Default)]
pub struct BodyBoxes {
    pub push: Option<Rect>,
    pub hurt: Option<Rect>,
    pub weak_point: Option<Rect>,
    staggered_weak_point: Option<Rect>,
}

#[derive(Debug, PartialEq)]
pub struct Hitbox {
    pub area: Rect,
    pub threat: Threat,
    pub is_live: bool,
}

/// The moves of all who wear the puppet, and then its clips and poses; and the first wearer's boxes.
pub fn catalogue(content: &Content, puppet: &Puppet) -> (Vec<Exhibit>, BodyBoxes) {
    let wears = |unit: &Id<Unit>| {
        let unit = &content.units[unit];
        let skins = unit.skins.iter().flat_map(|id| &content.skins[id].puppet);
        unit.puppet.iter().chain(skins).any(|id| *id == puppet.id)
    };
    let foes = || content.foes.iter().filter(|foe| wears(&foe.unit));
    let heroes = || content.heroes.iter().filter(|hero| wears(&hero.unit));
    let granted =
        content.skills.iter().filter(|skill| skill.action.slot.is_some() && heroes().count() > 0);
    let skills = (foes().flat_map(|foe| foe.skills()))
        .chain(heroes().flat_map(|hero| hero.moves.skills()))
        .chain(granted.map(|skill| &skill.id))
        .chain(
            content.bonds.iter().filter(|bond| bond.puppet == puppet.id).map(|bond| &bond.special),
        );
    let mut seen = BTreeSet::new();
    let moves = skills.filter(|&id| seen.insert(id)).map(|id| {
        let mut skill = Skill::clone(&content.skills[id]);
        skill.action.clip = puppet.plays.get(&**id).cloned().or(skill.action.clip);
        Exhibit::Move(Arc::new(skill))
    });
    let clips =
        puppet.clips.iter().map(|(name, clip)| Exhibit::Clip(name.clone(), clip.length().into()));
    let poses = puppet.poses.keys().cloned().map(Exhibit::Pose);
    let sections: [(_, Vec<_>); 3] =
        [("Moves", moves.collect()), ("Clips", clips.collect()), ("Poses", poses.collect())];
    let filled = sections.into_iter().filter(|(_, rows)| !rows.is_empty());
    let mut rows = Vec::from_iter(
        filled.flat_map(|(title, rows)| [Exhibit::Heading(title)].into_iter().chain(rows)),
    );
    if rows.is_empty() {
        rows.push(Exhibit::Heading("No clips or poses"));
    }

    let of_foe = foes().next().map(|foe| BodyBoxes {
        push: Some(foe.push_box.standing()),
        hurt: Some(foe.hurt_box.standing()),
        weak_point: Some(foe.weak_point.rect()),
        staggered_weak_point: Some(foe.stagger.weak_point.rect()),
    });
    let of_hero = heroes()
        .next()
        .map(|hero| BodyBoxes { hurt: Some(hero.size.standing()), ..BodyBoxes::default() });
    (rows, of_foe.or(of_hero).unwrap_or_default())
}

/// A box of the rules in view units from the feet, with y down.
pub fn in_view(area: Rect) -> macroquad::math::Rect {
    let units = |length: Length| length.steps() as f32 / Length::STEPS_PER_UNIT as f32;
    let (width, height) = (area.right - area.left, area.top - area.bottom);
    macroquad::math::Rect::new(units(area.left), -units(area.top), units(width), units(height))
}

/// The ticks on which a cue is at work.
pub fn span(Cue(at, verb): &Cue) -> Range<Ticks> {
    match *verb {
        Verb::Erupt { delay, ticks, .. } => at + delay..at + delay + ticks,
        _ => *at..at + verb.ticks(),
    }
}

impl Exhibit {
    pub fn name(&self) -> &str {
        match self {
            Self::Heading(title) => title,
            Self::Move(skill) => &skill.id,
            Self::Clip(name, _) | Self::Pose(name) => name,
        }
    }

    pub fn clip(&self) -> Option<&str> {
        match self {
            Self::Move(skill) => Some(skill.clip()),
            Self::Clip(name, _) => Some(name),
            Self::Heading(_) | Self::Pose(_) => None,
        }
    }

    /// Its frames, at least one. A move runs on until its last eruption is over.
    pub fn frames(&self) -> Ticks {
        match self {
            Self::Move(skill) => skill
                .action
                .cues
                .iter()
                .map(|cue| span(cue).end)
                .fold(skill.action.length().max(1), Ticks::max),
            Self::Clip(_, last) => last + 1,
            Self::Heading(_) | Self::Pose(_) => 1,
        }
    }

    pub fn phase(&self, tick: Ticks) -> Option<&'static str> {
        let Self::Move(skill) = self else { return None };
        let ends = [skill.action.windup, skill.action.recovery_start(), skill.action.length()];
        Some(["windup", "active", "recovery", "over"][ends.partition_point(|&end| end <= tick)])
    }

    pub fn body(&self, body: BodyBoxes, tick: Ticks) -> BodyBoxes {
        let is_aflame =
            |cue: &Cue| matches!(cue.1, Verb::Ignite { .. }) && span(cue).contains(&tick);
        match self {
            Self::Clip(name, _) if name == "stagger" => {
                BodyBoxes { weak_point: body.staggered_weak_point, ..body }
            }
            Self::Move(skill) if skill.action.cues.iter().any(is_aflame) => {
                BodyBoxes { weak_point: None, ..body }
            }
            _ => body,
        }
    }

    pub fn hitboxes(&self, body: BodyBoxes, tick: Ticks) -> Vec<Hitbox> {
        let Self::Move(skill) = self else { return Vec::new() };
        let ahead = |x| Point::new(x, Length::ZERO);
        let hitbox = |cue: &Cue| {
            let mut is_live = span(cue).contains(&tick);
            let area = match cue.1 {
                Verb::Strike { area, .. } | Verb::Grab { area, .. } => area.rect(),
                Verb::Ignite { .. } => body.push.or(body.hurt)?,
                Verb::Erupt { ref at, size, .. } => {
                    let x = if let &Site::Ahead(x) = at { x } else { OPPONENT };
                    size.standing().shifted(ahead(x.length()))
                }
                Verb::Shoot { from, size, aim, .. } => {
                    let age = tick.checked_sub(cue.0).filter(|&age| age < FLIGHT);
                    let step = match aim {
                        Aim::Straight(speed) | Aim::Aimed(speed) | Aim::Angled(speed, _) => {
                            speed.per_tick()
                        }
                        Aim::Lobbed(ticks) => OPPONENT.length() / ticks as i32,
                    };
                    is_live = age.is_some();
                    size.centred()
                        .shifted(from.point())
                        .shifted(ahead(step * age.unwrap_or(0) as i32))
                }
                _ => return None,
            };
            Some(Hitbox { area, threat: cue.1.blow()?.threat, is_live })
        };
        skill.action.cues.iter().filter_map(hitbox).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lint::tests::starter;

    #[test]
    fn a_strike_is_live_for_its_own_ticks_and_where_its_file_says() {
        let content = crate::lint::load_folder(starter()).unwrap();
        let (rows, body) = catalogue(&content, &content.puppets[&"starter".into()]);
        let names = Vec::from_iter(rows.iter().take(5).map(Exhibit::name));
        assert_eq!(names, ["Moves", "starter-hammer", "starter-spark", "starter-stomp", "Clips"]);
        let at = |tick| (rows[1].phase(tick).unwrap(), rows[1].hitboxes(body, tick)[0].is_live);
        let expected = [("windup", false), ("active", true), ("active", true), ("recovery", false)];
        assert_eq!([43, 44, 49, 50].map(at), expected);
        assert_eq!(
            (rows[1].frames(), rows[1].hitboxes(body, 44)[0].area.right),
            (94, Length::units(104))
        );
    }

    #[test]
    fn every_shipped_puppet_has_something_to_show_at_its_first_and_last_frame() {
        let content = Content::shipped();
        for puppet in content.puppets.iter() {
            let (rows, body) = catalogue(&content, puppet);
            assert!(rows.len() > 1, "{}", puppet.id);
            for row in &rows {
                assert_eq!(row.hitboxes(body, 0).len(), row.hitboxes(body, row.frames() - 1).len());
            }
        }
    }
}
