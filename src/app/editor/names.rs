//! The names that a form offers: of skills, parts, sounds and the rest.

use std::collections::BTreeSet;

use super::Editor;
use crate::content::presentation::puppet::ROOT;
use crate::content::{Attribute, Item, Table};
use crate::workshop::forms::{Names, Shape};
use crate::workshop::{Documents, quoted};

fn ids<T: Item>(table: &Table<T>) -> Vec<String> {
    table.iter().map(|item| item.id().to_string()).collect()
}

/// The kind of the first name that a value of this shape has.
fn first_names(shape: Shape) -> Option<Names> {
    match shape {
        Shape::Name(names) => Some(names),
        Shape::Tuple(parts) => parts.iter().find_map(|(_, inner)| first_names(*inner)),
        Shape::Fields(fields) => fields.iter().find_map(|field| first_names(field.shape)),
        Shape::List(inner, _) | Shape::Map(_, inner, _) => first_names(*inner),
        _ => None,
    }
}

impl Editor {
    pub(super) fn names(&self, kind: Names, documents: &Documents) -> Vec<String> {
        let (content, puppet) = (&self.project.checked.content, self.boss.puppet(documents));
        let keys = |field| {
            let entries =
                documents.get(&puppet.field(field)).into_iter().flat_map(|map| &map.entries);
            entries.filter_map(|entry| entry.name.clone()).collect()
        };
        let model = self.model.iter().map(|model| &model.puppet);
        match kind {
            Names::Arena => content
                .arenas
                .iter()
                .filter(|own| !own.has_exit())
                .map(|own| own.id.to_string())
                .collect(),
            Names::Attribute => Attribute::all().map(|own| own.to_string()).collect(),
            Names::Clip => keys("clips"),
            Names::Drawing => {
                model.flat_map(|own| own.drawings()).rev().map(str::to_owned).collect()
            }
            Names::Effect => ids(&content.effects),
            Names::Foe => ids(&content.foes),
            Names::Limb => keys("limbs"),
            Names::Look => ids(&content.looks),
            Names::Part => {
                model.flat_map(|own| own.parts()).chain([ROOT]).map(str::to_owned).collect()
            }
            Names::Piece => {
                let arenas = content
                    .fights
                    .get(&self.project.fight)
                    .into_iter()
                    .flat_map(|fight| fight.arenas());
                let pieces =
                    arenas.filter_map(|id| content.arenas.get(id)).flat_map(|arena| &arena.pieces);
                Vec::from_iter(BTreeSet::from_iter(
                    pieces.flat_map(|piece| &piece.name).map(|name| name.to_string()),
                ))
            }
            Names::Pose => keys("poses"),
            Names::Skill => self.boss.attacks(documents),
            Names::Sound => ids(&content.sounds),
        }
    }

    /// A value as it is first written, with a real name for each `"?"`.
    pub(super) fn first_written(&self, text: &str, shape: Shape, documents: &Documents) -> String {
        let first =
            first_names(shape).and_then(|kind| self.names(kind, documents).into_iter().next());
        text.replace(r#""?""#, &quoted(&first.unwrap_or_default()))
    }
}
