//! The places on the map: the tutorial, each boss with its stage, each battle, and Boss Rush.

use std::sync::Arc;

use macroquad::prelude::{Vec2, WHITE, vec2};

use super::super::portraits::{Face, Portraits};
use crate::app::easing::{jolt, pulse};
use crate::app::gfx::{Gfx, INK, TextStyle, placed};
use crate::app::ui::palette::{AMBER, DIM, GOLD, TROUGH};
use crate::app::ui::{Art, Theme, rays};
use crate::campaign::{Mission, Rush, Save};
use crate::content::{Content, Encounter, Id, Stage, Units};
use crate::language::Message;

const TUTORIAL: Vec2 = vec2(30.0, 236.0);
const RUSH: Vec2 = vec2(588.0, 218.0);

pub(super) struct MapSite {
    pub at: Vec2,
    pub name: Message,
    pub title: Message,
    /// With none, it shows a crown, or crossed swords for a battle.
    face: Option<Face>,
    /// Each with the word on its button. The site is open once any is.
    pub missions: Vec<(Mission, Message)>,
}

fn ways_into(stage: &Stage) -> [(Mission, Message); 2] {
    [
        (Mission::Checkpoint(stage.id.clone()), msg!("map-go-on")),
        (Mission::Stage(stage.id.clone()), msg!("map-set-out")),
    ]
}

impl MapSite {
    pub fn all(content: &Content) -> Vec<Self> {
        let tutorial = content.lessons().first().map(|first| Self {
            at: TUTORIAL,
            name: msg!("map-tutorial"),
            title: msg!("map-tutorial-about"),
            face: Some(Face::of_foe(content.boss_of(first))),
            missions: vec![(Mission::Lesson(0), msg!("map-learn"))],
        });
        // A fight with no site of its own goes in a row along the top.
        let mut unplaced = (0u8..=u8::MAX).map(|index| vec2(120.0 + 56.0 * f32::from(index), 64.0));
        let mut position = |site: Option<(Units, Units)>| {
            let own = site.map(|(x, y)| vec2(x.0 as f32, y.0 as f32));
            own.or_else(|| unplaced.next()).unwrap_or_default()
        };
        let bosses = content.campaign().into_iter().map(|fight| {
            let boss = content.boss_of(fight);
            let stage =
                content.stage_before(&fight.id).into_iter().flat_map(|stage| ways_into(stage));
            let fights = [(Mission::Story(fight.id.clone()), msg!("map-fight"))];
            let trial = (Mission::Trial(fight.id.clone()), msg!("map-trial"));
            Self {
                at: position(fight.site),
                name: Message::content(&boss.name),
                title: Message::content(&boss.title),
                face: Some(Face::of_foe(boss)),
                missions: fights.into_iter().chain(stage).chain([trial]).collect(),
            }
        });
        let rush = Self {
            at: RUSH,
            name: msg!("map-rush"),
            title: msg!("map-rush-about"),
            face: None,
            missions: vec![(Mission::Rush(Rush::default()), msg!("map-begin"))],
        };
        let mut sites: Vec<_> = tutorial.into_iter().chain(bosses).chain([rush]).collect();
        for stage in content.stages_in_order() {
            if !sites.iter().any(|site| site.stage() == Some(&stage.id)) {
                let (name, title, missions) = (
                    Message::content(&stage.name),
                    Message::content(&stage.title),
                    ways_into(stage).into(),
                );
                sites.insert(
                    sites.len() - 1,
                    Self { at: position(None), name, title, face: None, missions },
                );
            }
        }
        // Each battle comes after the fight that opens it, which is their order across the map.
        for battle in content.battles_in_order().into_iter().rev() {
            let fight = battle.after.clone().map(Mission::Story);
            let place = sites
                .iter()
                .position(|site| Some(site.main()) == fight.as_ref())
                .map_or(sites.len() - 1, |index| index + 1);
            let site = Self {
                at: position(battle.site),
                name: Message::content(&battle.name),
                title: msg!("map-battle-about", goal = battle.aim(content)),
                face: None,
                missions: vec![(Mission::Battle(battle.id.clone()), msg!("map-battle"))],
            };
            sites.insert(place, site);
        }
        sites
    }

    pub fn main(&self) -> &Mission {
        &self.missions[0].0
    }

    pub fn stage(&self) -> Option<&Id<Stage>> {
        self.missions.iter().find_map(|(mission, _)| mission.stage())
    }

    /// The places in `missions` of those that can be chosen.
    pub fn choices(&self, save: &Save, content: &Content) -> Vec<usize> {
        let is_offered = |mission: &Mission| match mission {
            Mission::Checkpoint(id) if save.checkpoint(id).is_none() => false,
            _ => save.is_open(mission, content),
        };
        (0..self.missions.len()).filter(|&index| is_offered(&self.missions[index].0)).collect()
    }

    pub fn is_open(&self, save: &Save, content: &Content) -> bool {
        !self.choices(save, content).is_empty()
    }

    /// Whether each secret of its stage has been found.
    pub fn secrets(&self, save: &Save, content: &Content) -> Vec<bool> {
        let arena = self.stage().map(|id| &content.arenas[&content.stages[id].arena]);
        arena.into_iter().flat_map(|arena| arena.secrets()).map(|id| save.has_found(id)).collect()
    }

    /// A row of lamps under it, of which one is lit for each secret that has been found.
    pub fn draw_secrets(&self, gfx: &mut Gfx, secrets: &[bool], is_selected: bool) {
        let pitch = (40.0 / secrets.len() as f32).min(9.0);
        for (nth, &is_found) in secrets.iter().enumerate() {
            let across = pitch * (nth as f32 - (secrets.len() - 1) as f32 / 2.0);
            let at = self.at + vec2(across, if is_selected { 31.0 } else { 24.0 });
            gfx.disc(at, 4.0, INK);
            gfx.disc(at, 2.6, if is_found { GOLD } else { DIM.with_alpha(0.45) });
        }
    }

    /// The fight whose party the player can put in order.
    pub fn party_fight<'a>(
        mission: &Mission,
        save: &Save,
        content: &'a Content,
    ) -> Option<&'a Arc<Encounter>> {
        let fight = match mission {
            Mission::Story(id) => &content.fights[id],
            Mission::Rush(_) => save.frontier(content),
            Mission::Stage(_) | Mission::Checkpoint(_) => save.frontier(content),
            _ => return None,
        };
        (save.party_for(mission, content).len() > 1).then_some(fight)
    }

    pub fn draw_locked(&self, gfx: &mut Gfx, theme: &Theme) {
        if matches!(self.main(), Mission::Battle(_)) {
            return;
        }
        gfx.disc(self.at, 13.0, INK);
        gfx.disc(self.at, 11.4, TROUGH);
        theme.ware(gfx, "lock", self.at, 0.85);
    }

    /// `selected` is the seconds since the site was selected, if it is.
    pub fn draw(
        &self,
        gfx: &mut Gfx,
        theme: &Theme,
        portraits: &Portraits,
        save: &Save,
        selected: Option<f32>,
    ) {
        let size =
            selected.map_or(0.72, |age| 0.95 + 0.03 * pulse(age, 1.0) + 0.15 * jolt(age, 0.2));
        let size = if matches!(self.main(), Mission::Battle(_)) { size * 0.75 } else { size };
        selected.inspect(|age| rays(gfx, self.at, 70.0, age * 2.0, GOLD.with_alpha(0.8)));
        gfx.transformed(placed(self.at, 0.0, size), |gfx| {
            match &self.face {
                Some(face) => portraits.draw(gfx, theme, face, Vec2::ZERO, 1.0),
                None => {
                    theme.icon(gfx, Art::Medallion, Vec2::ZERO);
                    match self.main() {
                        Mission::Battle(_) => theme.ware(gfx, "battle", Vec2::ZERO, 2.0),
                        _ => theme.draw(gfx, Art::TierPerfect, placed(Vec2::ZERO, 0.0, 2.6), WHITE),
                    }
                    theme.icon(gfx, Art::MedallionRing, Vec2::ZERO);
                }
            }
            if let Some(record) = save.record(self.main()) {
                let style = TextStyle::heavy(17.0).centred().outlined().rimmed(WHITE);
                let rank = record.rank.to_string();
                gfx.text(&rank, vec2(-20.0, 18.0), &style.gradient(AMBER.light, AMBER.shade));
            }
        });
    }
}
