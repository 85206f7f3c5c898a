//! Schemas, and the parsing of text handed to them.
//!
//! A [`Content`] is valid by construction: every id that the rules follow resolves, and every
//! number is within bounds that keep them from overflowing. So the rules never meet bad data.
//!
//! `reader` turns RON into values, and `problems` says what is wrong with them. `presentation`,
//! `rules` and `story` hold the schemas, and `maps` reads Tiled's files. The files beside this one load those into tables.

#[macro_use]
mod table;

mod carried;
mod digest;
mod document;
mod id;
mod languages;
pub mod limits;
mod maps;
mod number;
pub mod presentation;
mod problems;
mod reachable;
mod reader;
mod rules;
mod skirmish;
mod source;
mod stand_in_art;
mod status_look;
mod story;
mod tables;
mod texts;

use std::sync::Arc;

use crate::base::Complaint;
pub use carried::RULES_VERSION;
pub use digest::RulesDigest;
pub use id::{Id, Level};
pub use languages::Languages;
pub use limits::FARTHEST;
pub use maps::object_types;
pub use number::{Acceleration, Area, Decimal, LONGEST, Offset, Size, Span, Speed, Units};
pub use problems::{Findings, Problem, Problems, Report, SetupError};
pub use reader::Dialect;
use reader::Step;
#[cfg(test)]
pub use reader::written;
pub use reader::{Mistake, choices, nearest, suggestion};
pub use rules::arena::Arena;
pub use rules::attribute::{AttackType, Attribute, Change, Element, Measure, Stat};
pub use rules::bond::{BOND_RANKS, Bond, BondRank};
pub use rules::challenge::Challenge;
pub use rules::delivery::{Delivery, Release, Shape, Touches};
pub use rules::effect::{Buff, Damage, DamageKind, Effect, Formula, Heal, HealBase, Infliction};
pub use rules::encounter::{DUMMY, Defence, Encounter, Goals, MOST_ESCORTS, Member, Mercenary};
pub use rules::equipment::{
    Ability, Gear, GearSlot, Job, JobLevel, Passive, Skin, TALISMAN_SLOTS, Talisman, Upgrade,
    Weapon,
};
pub use rules::foe::{Difficulty, Foe, Phase, Pick};
pub use rules::hero::{Hero, HeroMovement, MoveSet, Traversal};
pub use rules::loadout::Loadout;
pub use rules::map::{LARGEST_MAP, Map, Terrain};
pub use rules::moves::{Answer, Cue, Move, Slot};
pub use rules::piece::{LOWEST_GROUND, Piece, PieceKind, Pulse, Shuttle, SignButton};
pub use rules::reaction::{Condition, FollowUp, Habit, Trigger};
pub use rules::scenario::{Flank, Objective, Scenario, Script, TipCue, Troop, TroopRole};
pub use rules::shot::{Aim, Fan, ShotPath};
pub use rules::skill::{Cost, Skill};
pub use rules::skirmish_recipe::SkirmishSize;
pub use rules::stage::{Prize, Secret, Stage};
pub use rules::status::{Dose, Faculty, Lasts, Status, StatusRule, Strength, Timing};
pub use rules::tactics_tuning::TacticsTuning;
pub use rules::tuning::{
    ActionTuning, GrowthTuning, GuardTuning, Knockback, STANDARD_TUNING, ScoreTuning, Tuning,
};
pub use rules::unit::{Boon, Drops, Filter, Gender, HIGHEST_LEVEL, Loot, Unit};
pub use rules::verb::{Blow, Site, Threat, Verb};
pub use skirmish::Skirmish;
use source::FileKind;
pub use source::{SourceFile, builtin_files, builtin_text};
pub use story::{Backstory, Chapter, Deed, Speaker, Title};
use table::Origin;
pub use table::{Item, Table};
pub use tables::{Content, Document, FORMAT_VERSION};
#[cfg(all(feature = "workshop", not(target_arch = "wasm32")))]
pub use {document::read_value, reader::Node};

impl Content {
    /// The game's own content. Tests vouch for it, so a launch spends no time on checks.
    pub(crate) fn builtin() -> Result<Self, Problems> {
        let (mut content, mut findings) = (Self::default(), Findings::default());
        let files = Vec::from_iter(builtin_files().into_iter().map(Arc::new));
        // The launch waits for this. One that has a mistake is read again below, to say what that is.
        let documents = crate::base::cores::map(files.clone(), |file| {
            let (is_document, mut own) = (file.kind() == FileKind::Document, Findings::default());
            let read = is_document.then(|| Document::parse(&file, Dialect::FILE, &mut own))?;
            read.filter(|_| own.is_empty())
        });
        for (file, document) in files.iter().cloned().zip(documents) {
            if let Some((document, doubts)) = document {
                content.absorb(
                    document,
                    &Arc::new(Origin { file, layer: 0, doubts }),
                    &mut findings,
                );
                continue;
            }
            match file.kind() {
                FileKind::Document => content.take_in_document(file, 0, &mut findings),
                FileKind::Map => content.take_in_map(file, (&files, 0), &mut findings),
                FileKind::MapPart => {}
                FileKind::Messages | FileKind::Font => content.languages.take_in(file),
                FileKind::Picture => _ = content.art.insert(art_key(&file.path), file),
            }
        }
        findings.finish().map(|()| content)
    }

    /// Lays each set of files over the ones before it: items by id, and art by path.
    ///
    /// It goes on past every problem. Unless none was found, it is fit only to be checked further.
    pub(crate) fn gather(layers: Vec<Vec<SourceFile>>, findings: &mut Findings) -> Self {
        let (mut content, mut room) = (Self::default(), limits::FOLDER_VIEWS);
        let mut all = Vec::new();
        for (layer, files) in layers.into_iter().enumerate() {
            let first = all.len();
            all.extend(files.into_iter().map(Arc::new));
            for file in all[first..].iter().cloned() {
                match file.kind() {
                    FileKind::Document => content.take_in_document(file, layer, findings),
                    FileKind::Map => content.take_in_map(file, (&all, layer), findings),
                    FileKind::MapPart => {}
                    FileKind::Messages | FileKind::Font => content.languages.take_in(file),
                    FileKind::Picture => content.take_in_picture(file, &mut room, findings),
                }
            }
        }
        content.check_rules(findings);
        content.check_presentation(findings);
        presentation::sprites::check_names(&content, findings);
        content
    }

    fn take_in_document(&mut self, file: Arc<SourceFile>, layer: usize, findings: &mut Findings) {
        if let Some(mistake) = file.mistake() {
            document::excuse_ids(&file.text, findings);
            findings.mistake(&file, mistake);
        } else if let Some((document, doubts)) = Document::parse(&file, Dialect::FILE, findings) {
            self.absorb(document, &Arc::new(Origin { file, layer, doubts }), findings);
        }
    }

    /// `files` are those of its own layer and of the ones under it.
    fn take_in_map(
        &mut self,
        file: Arc<SourceFile>,
        (files, layer): (&[Arc<SourceFile>], usize),
        findings: &mut Findings,
    ) {
        let parts = files.iter().filter(|file| file.kind() == FileKind::MapPart);
        match maps::read(&file, &Vec::from_iter(parts.map(|part| &**part))) {
            Ok(maps::ReadMap { arena, places }) => {
                let field = |name: &str| Step::Field(name.to_owned());
                for (index, at) in places.into_iter().enumerate() {
                    let path =
                        [field("arenas"), Step::Index(0), field("pieces"), Step::Index(index)];
                    findings.locate(&file, path.into(), at.bytes, at.label);
                }
                let origin = Arc::new(Origin { file, layer, doubts: Vec::new() });
                self.arenas.absorb(vec![arena], &origin, findings);
            }
            Err(mistakes) => {
                findings.excuse(file.stem());
                mistakes.into_iter().for_each(|mistake| findings.mistake(&file, mistake));
            }
        }
    }

    /// `room` is the area that pictures may still cover, in views of 640 by 360.
    fn take_in_picture(&mut self, file: Arc<SourceFile>, room: &mut f32, findings: &mut Findings) {
        let key = art_key(&file.path);
        // A test vouches for the game's own pictures, which an exported folder is mostly made of.
        let is_known = file.is_builtin || builtin_text(&key) == Some(&file.text);
        let mistakes = match file.mistake() {
            None if is_known => Vec::new(),
            None => presentation::picture::mistakes(&file.text, room),
            Some(mistake) => vec![mistake],
        };
        if mistakes.is_empty() {
            self.art.insert(key, file);
        } else {
            self.art.remove(&key);
            findings.excuse(&key);
            mistakes.into_iter().for_each(|mistake| findings.mistake(&file, mistake));
        }
    }

    /// For checks, which run before the tuning is known to be there.
    fn growth(&self) -> Option<&GrowthTuning> {
        self.tunings.get(STANDARD_TUNING).map(|tuning| &tuning.growth)
    }

    /// The text of an SVG file, by a path such as `assets/art/nadira.svg`.
    pub(crate) fn art(&self, path: &str) -> Option<&str> {
        self.art.get(&art_key(path)).map(|file| &*file.text)
    }

    /// The SVG file at `path`. If there is none, it says so at the value that names it.
    pub(crate) fn require_art(
        &self,
        path: &str,
        report: &mut Report<'_>,
    ) -> Option<&Arc<SourceFile>> {
        let key = art_key(path);
        if !self.art.contains_key(&key) && !report.is_excused(&key) && !report.is_deaf() {
            // Paths share so much of their start that only the last part tells them apart.
            let name = |path: &str| path.rsplit(['/', '\\']).next().unwrap_or_default().to_owned();
            let near = nearest(&name(path), self.art.keys().map(|key| name(key)));
            let advice = match self.art.keys().find(|key| Some(name(key)) == near) {
                Some(near) => format!("did you mean `{near}`?"),
                None => {
                    "give its path within the content folder, as in `assets/art/boss.svg`".into()
                }
            };
            report.problem(format!("there is no file `{path}`"), advice);
        }
        self.art.get(&key)
    }

    /// Every SVG file.
    pub(crate) fn all_art(&self) -> impl Iterator<Item = &Arc<SourceFile>> {
        self.art.values()
    }

    pub(crate) fn tuning(&self) -> &Arc<Tuning> {
        &self.tunings[&STANDARD_TUNING.into()]
    }

    pub(crate) fn boss_of(&self, fight: &Encounter) -> &Arc<Unit> {
        &self.units[&self.foes[&fight.boss].unit]
    }

    pub(crate) fn unit_of(&self, member: &Member) -> &Arc<Unit> {
        &self.units[&member.unit(self)]
    }

    /// The boss fights, in campaign order.
    pub(crate) fn campaign(&self) -> Vec<&Arc<Encounter>> {
        self.fights_in_order(|fight| fight.drill.is_none() && &*fight.id != DUMMY)
    }

    /// The lessons of the tutorial, in order.
    pub(crate) fn lessons(&self) -> Vec<&Arc<Encounter>> {
        self.fights_in_order(|fight| fight.drill.is_some())
    }

    /// The stages, in the order of the bosses that they lead to.
    pub(crate) fn stages_in_order(&self) -> Vec<&Arc<Stage>> {
        let mut stages: Vec<_> = self.stages.iter().collect();
        let order = |stage: &Stage| Some(self.fights.get(stage.leads_to.as_ref()?)?.order);
        stages.sort_by_key(|stage| order(stage).unwrap_or(u32::MAX));
        stages
    }

    /// The stage that is the way to a fight.
    pub(crate) fn stage_before(&self, fight: &str) -> Option<&Arc<Stage>> {
        self.stages.iter().find(|stage| stage.leads_to.as_deref() == Some(fight))
    }

    /// The fight or the stage of this id.
    pub(crate) fn challenge(&self, id: &str) -> Result<Challenge, SetupError> {
        let stage = || self.stages.get(id).cloned().map(Challenge::Stage);
        let found = self.fights.get(id).cloned().map(Challenge::Boss).or_else(stage);
        found.ok_or_else(|| no_fight(id, self.real_time_ids()))
    }

    fn real_time_ids(&self) -> impl Iterator<Item = &str> {
        let fights = self.fights.iter().map(|fight| &*fight.id);
        fights.chain(self.stages.iter().map(|stage| &*stage.id))
    }

    /// Whether `id` names a battle, and not a fight or a stage. If it names none, the nearest of all
    /// is suggested.
    pub(crate) fn is_battle(&self, id: &str) -> Result<bool, SetupError> {
        let battles = self.battles.iter().map(|battle| &*battle.id);
        match (self.challenge(id), self.battles.get(id)) {
            (Err(_), None) => Err(no_fight(id, self.real_time_ids().chain(battles))),
            (challenge, _) => Ok(challenge.is_err()),
        }
    }

    /// The battle of this id, which may be a skirmish's.
    pub(crate) fn battle(&self, id: &str) -> Result<Arc<Scenario>, SetupError> {
        match (self.battles.find(id), Skirmish::of_battle(id, Difficulty::default())) {
            (Err(_), Some(skirmish)) => skirmish.make(self).map(Arc::new),
            (found, _) => Ok(Arc::clone(found?)),
        }
    }

    /// The tactics battles, in order.
    pub(crate) fn battles_in_order(&self) -> Vec<&Arc<Scenario>> {
        let mut battles: Vec<_> = self.battles.iter().collect();
        battles.sort_by_key(|battle| battle.order);
        battles
    }

    fn fights_in_order(&self, is_wanted: fn(&Encounter) -> bool) -> Vec<&Arc<Encounter>> {
        let mut fights: Vec<_> = self.fights.iter().filter(|fight| is_wanted(fight)).collect();
        fights.sort_by_key(|fight| fight.order);
        fights
    }
}

fn no_fight<'a>(id: &str, known: impl Iterator<Item = &'a str>) -> SetupError {
    let (message, help) = (format!("there is no fight `{id}`"), suggestion(id, known));
    SetupError(Complaint { message, help }.to_string())
}

/// `.SVG` and `.svg` are the same picture.
fn art_key(path: &str) -> String {
    path.rsplit_once('.')
        .map_or(path.to_owned(), |(stem, kind)| format!("{stem}.{}", kind.to_lowercase()))
}

#[cfg(test)]
impl Content {
    /// The game's own content, loaded once for all tests.
    pub(crate) fn shipped() -> Arc<Self> {
        static SHIPPED: std::sync::OnceLock<Arc<Content>> = std::sync::OnceLock::new();
        Arc::clone(SHIPPED.get_or_init(|| Arc::new(Self::shipped_with("").unwrap())))
    }

    /// The game's own content under one more document, which has these lists.
    pub(crate) fn shipped_with(lists: &str) -> Result<Self, Problems> {
        let file = SourceFile::new("new.ron", &format!("(version: 1, {lists})"));
        Self::load(vec![builtin_files(), vec![file]])
    }

    /// The game's own content with the stage `test`: these pieces, and an exit at x 3,000. The hero
    /// starts at x 100 and height 0. The secret `cache` is there to be placed.
    pub(crate) fn with_stage(pieces: &str) -> Arc<Self> {
        let lists = format!(
            r#"stages: [(id: "test", name: "Test", arena: "test", level: 12, elixirs: 0, enemy_ep: 10,
                party: [(hero: "nadira", loadout: (level: 12))], loot: (heart_chance: 0),
                goals: (par_seconds: 60, combo: 1, damage_allowance: 100, coins: 4))],
            secrets: [(id: "cache", gives: Crystals(1))],
            arenas: [(id: "test", scenery: "yard", walls: (0, 3200), hero_start: 100, boss_start: 3000, no_floor: true,
                pieces: [{pieces}, (kind: Exit, area: (x: (2980, 3020), y: (0, 112))),
                    (kind: Pit("terrain-fall"), area: (x: (0, 3200), y: (-400, -110)))])]"#
        );
        Arc::new(Self::shipped_with(&lists).unwrap())
    }

    /// The game's own content, but with each boss on a flat arena, for tests of the rules.
    pub(crate) fn flat() -> Arc<Self> {
        static FLAT: std::sync::OnceLock<Arc<Content>> = std::sync::OnceLock::new();
        Arc::clone(FLAT.get_or_init(|| Arc::new(Self::flat_with("").unwrap())))
    }

    /// The same under one more document, which has these lists.
    pub(crate) fn flat_with(lists: &str) -> Result<Self, Problems> {
        let flat =
            SourceFile::new("flat.ron", include_str!("../../tests/fixtures/flat-fights.ron"));
        let file = SourceFile::new("new.ron", &format!("(version: 1, {lists})"));
        Self::load(vec![builtin_files(), vec![flat], vec![file]])
    }

    pub(crate) fn load(layers: Vec<Vec<SourceFile>>) -> Result<Self, Problems> {
        let mut findings = Findings::default();
        let content = Self::gather(layers, &mut findings);
        findings.finish().map(|()| content)
    }
}
