//! Schemas, and the parsing of text handed to them.
//!
//! A [`Content`] is valid by construction: every id that the rules follow resolves, and every
//! number is within bounds that keep them from overflowing. So the rules never meet bad data.

mod attribute;
mod bond;
mod delivery;
mod document;
mod effect;
mod encounter;
mod foe;
mod hero;
mod id;
mod label;
mod loadout;
mod locate;
mod map;
mod moves;
mod number;
mod outfit;
mod problem;
mod reach;
mod scenario;
pub mod show;
mod skill;
mod source;
mod status;
mod story;
mod table;
mod tables;
mod tactics_tuning;
mod tuning;
mod unit;

use std::sync::Arc;

pub use attribute::*;
pub use bond::*;
pub use delivery::*;
pub use document::FORMAT_VERSION;
#[cfg(test)]
pub use document::ron_options;
pub use effect::*;
pub use encounter::*;
pub use foe::*;
pub use hero::*;
pub use id::{Id, suggestion};
pub use loadout::Loadout;
pub use map::*;
pub use moves::*;
pub use number::*;
pub use outfit::*;
pub use problem::{Problem, Problems, Report, SetupError};
pub use scenario::*;
pub use skill::*;
pub use source::{SourceFile, builtin_files};
pub use status::*;
pub use story::*;
use table::Origin;
pub use table::{Item, Table, UnknownId};
pub use tables::{Content, Document};
pub use tactics_tuning::*;
pub use tuning::*;
pub use unit::*;

impl Content {
    /// Lays each set of files over the ones before it: items by id, and art by path.
    pub(crate) fn load(layers: Vec<Vec<SourceFile>>) -> Result<Self, Problems> {
        let mut content = Self::default();
        let mut problems = Vec::new();
        let mut all_parsed = true;
        for (layer, files) in layers.into_iter().enumerate() {
            for file in files {
                if !file.is_document() {
                    content.art.insert(file.path, file.text);
                    continue;
                }
                match Document::parse(&file) {
                    Ok(document) => {
                        let origin = Origin { file: Arc::new(file), layer };
                        content.absorb(document, &origin, &mut problems);
                    }
                    Err(problem) => {
                        all_parsed = false;
                        problems.push(problem);
                    }
                }
            }
        }
        content.check_tables(&mut problems);
        show::sprites::check_names(&content, &mut problems);
        if all_parsed {
            content.check_required(&mut problems);
        }
        Problems::unless_empty(problems).map(|()| content)
    }

    /// What the rules use without being told to.
    fn check_required(&self, problems: &mut Vec<Problem>) {
        if let Err(unknown) = self.tunings.find(STANDARD_TUNING) {
            problems.push(Problem::in_file("assets/tuning.ron", unknown));
        }
        let statuses = <Status as strum::IntoEnumIterator>::iter();
        let missing = statuses.filter_map(|status| self.statuses.find(status.into()).err());
        problems.extend(missing.map(|unknown| Problem::in_file("assets/statuses.ron", unknown)));
    }

    /// For checks, which run before the tuning is known to be there.
    fn growth(&self) -> Option<&GrowthTuning> {
        self.tunings.get(STANDARD_TUNING).map(|tuning| &tuning.growth)
    }

    /// The text of an SVG file, by a path such as `assets/art/nadira.svg`.
    pub(crate) fn art(&self, path: &str) -> Option<&str> {
        self.art.get(path).map(String::as_str)
    }

    /// Every SVG file, as its path and its text.
    pub(crate) fn all_art(&self) -> impl Iterator<Item = (&str, &str)> {
        self.art.iter().map(|(path, text)| (path.as_str(), text.as_str()))
    }

    pub(crate) fn tuning(&self) -> &Arc<Tuning> {
        &self.tunings[&STANDARD_TUNING.into()]
    }

    pub(crate) fn boss_of(&self, fight: &Encounter) -> &Arc<Unit> {
        &self.units[&self.foes[&fight.boss].unit]
    }

    pub(crate) fn unit_of(&self, member: &Member) -> &Arc<Unit> {
        &self.units[self.heroes.get(&member.hero).map_or(&member.hero, |hero| &hero.unit)]
    }

    /// The boss fights, in campaign order.
    pub(crate) fn campaign(&self) -> Vec<&Arc<Encounter>> {
        self.fights_in_order(|fight| fight.drill.is_none())
    }

    /// The lessons of the tutorial, in order.
    pub(crate) fn lessons(&self) -> Vec<&Arc<Encounter>> {
        self.fights_in_order(|fight| fight.drill.is_some())
    }

    /// Whether `id` names a battle and not a fight. If it names neither, the nearest of both is suggested.
    pub(crate) fn is_battle(&self, id: &str) -> Result<bool, SetupError> {
        let known =
            self.fights.iter().map(|it| &*it.id).chain(self.battles.iter().map(|it| &*it.id));
        match (self.fights.get(id), self.battles.get(id)) {
            (None, None) => {
                Err(SetupError(format!("there is no fight `{id}`{}", suggestion(id, known))))
            }
            (fight, _) => Ok(fight.is_none()),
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
}
