//! The forms cover the schema, and all that they first write can be read.

use serde::de::DeserializeOwned;

use super::super::forms::*;
use super::*;
use crate::content::presentation::puppet::{Clip, Ease, Pose};
use crate::content::{
    Content, Encounter, Foe, Move, Phase, Skill, Unit, Verb, builtin_files, read_value,
};

/// The fields and variants in `value` that `shape` has no control for.
fn gaps(shape: Shape, value: &Value) -> Vec<String> {
    let within = |inner: Shape| value.items().flat_map(|item| gaps(inner, item)).collect();
    match shape {
        _ if value.word == "None" => Vec::new(),
        Shape::Fields(fields) => {
            let of = |entry: &super::super::value::Entry| match fields
                .iter()
                .find(|field| Some(field.name) == entry.name.as_deref())
            {
                Some(field) => gaps(field.shape, &entry.value),
                None => Vec::from_iter(entry.name.clone()),
            };
            value.entries.iter().flat_map(of).collect()
        }
        Shape::Choice(variants) => {
            let known = variants.iter().find(|(text, _)| variant_name(text) == value.word);
            known.map_or(vec![value.word.clone()], |&(_, inner)| gaps(inner, value))
        }
        Shape::Tuple(parts) => {
            parts.iter().zip(value.items()).flat_map(|(part, item)| gaps(part.1, item)).collect()
        }
        Shape::List(&inner, _) | Shape::Map(_, &inner, _) => within(inner),
        _ => Vec::new(),
    }
}

#[test]
fn every_field_and_variant_that_the_game_uses_has_a_control() {
    // The rules are written with every default, so that no field is missed.
    let rules = crate::content::Node::parse(
        Content::shipped().all_rules().to_ron().leak(),
        crate::content::Dialect::WRITTEN,
    );
    let puppets =
        builtin_files().into_iter().filter(|file| file.path.starts_with("assets/puppets/"));
    let (rules, mut found) = (Value::of(&rules.unwrap()), std::collections::BTreeSet::new());
    for foe in rules.list("foes") {
        found.extend(gaps(Shape::Fields(FOE_FIELDS), foe));
        found.extend(foe.list("phases").flat_map(|phase| gaps(Shape::Fields(PHASE_FIELDS), phase)));
    }
    let verbs =
        Shape::Choice(Vec::from_iter(VERBS.iter().map(|&(text, shape, _)| (text, shape))).leak());
    for action in rules.list("skills").filter_map(|skill| skill.field("action")) {
        found.extend(gaps(Shape::Fields(MOVE_FIELDS), action));
        found.extend(action.list("cues").flat_map(|cue| gaps(verbs, cue.index(1).unwrap())));
    }
    for root in puppets.map(|file| Value::parse(&file.text).unwrap()) {
        for puppet in root.list("puppets") {
            found.extend(
                puppet.list("poses").flat_map(|pose| gaps(Shape::Fields(POSE_FIELDS), pose)),
            );
            found.extend(
                puppet.list("clips").flat_map(|clip| gaps(Shape::Fields(CLIP_FIELDS), clip)),
            );
            let keys = puppet.list("clips").flat_map(|clip| clip.list("keys"));
            found.extend(keys.flat_map(|key| gaps(EASE, key.index(1).unwrap())));
        }
    }
    // These are on the timeline or in the outline, but for a hero's `slot`.
    let elsewhere =
        ["active", "cues", "id", "keys", "phases", "recovery", "slot", "unit", "windup"];
    assert_eq!(Vec::from_iter(found), elsewhere);
}

/// Writes, in turn, all that the form at `place` could first write, and reads the whole at `root` each time.
fn try_all<T: DeserializeOwned>(
    shape: Shape,
    place: &Place,
    root: &Place,
    documents: &Documents,
) -> usize {
    let with = |place: &Place, text: &str, inner: Shape| {
        let mut documents = documents.clone();
        documents.set(place, text);
        let written = documents.written(root).unwrap();
        assert!(read_value::<(T,)>(&format!("({written},)")).is_some(), "{}: {text}", place.path());
        1 + try_all::<T>(inner, place, root, &documents)
    };
    match shape {
        Shape::Fields(fields) => {
            let of = |field: &Field| match field.starts_as {
                Some(text) => with(&place.field(field.name), text, field.shape),
                None => try_all::<T>(field.shape, &place.field(field.name), root, documents),
            };
            fields.iter().map(of).sum()
        }
        Shape::Choice(variants) => {
            variants.iter().map(|&(text, inner)| with(place, text, inner)).sum()
        }
        Shape::Tuple(parts) => parts
            .iter()
            .enumerate()
            .map(|(index, part)| try_all::<T>(part.1, &place.index(index), root, documents))
            .sum(),
        Shape::List(&inner, first) => with(&place.index(0), first, inner),
        Shape::Map(names, &inner, first) => {
            with(&place.key(if names == Names::Attribute { "luck" } else { "a" }), first, inner)
        }
        _ => usize::from(documents.get(place).is_some()),
    }
}

#[test]
fn whatever_a_form_first_writes_can_be_read() {
    let (_folder, project) = starter();
    let (documents, skill) = (project.draft.documents(), Place::item("skills", "starter-hammer"));
    let (clip, action) = (boss().clip_of("starter-hammer", documents), skill.field("action"));
    let verbs =
        Shape::Choice(Vec::from_iter(VERBS.iter().map(|&(text, shape, _)| (text, shape))).leak());
    let forms: [(fn(_, &_, &_, &_) -> _, _, _); _] = [
        (try_all::<Verb>, verbs, action.field("cues").index(0).index(1)),
        (try_all::<Move>, Shape::Fields(MOVE_FIELDS), action),
        (try_all::<Skill>, Shape::Fields(SKILL_FIELDS), skill),
        (try_all::<Foe>, Shape::Fields(FOE_FIELDS), boss().place()),
        (try_all::<Phase>, Shape::Fields(PHASE_FIELDS), boss().place().field("phases").index(0)),
        (try_all::<Unit>, Shape::Fields(UNIT_FIELDS), boss().unit(documents)),
        (try_all::<Encounter>, Shape::Fields(FIGHT_FIELDS), Place::item("fights", "starter")),
        (try_all::<Clip>, Shape::Fields(CLIP_FIELDS), clip.place()),
        (try_all::<Ease>, EASE, clip.key(0).index(1)),
        (try_all::<Pose>, Shape::Fields(POSE_FIELDS), clip.pose("stand")),
    ];
    for (try_all, shape, place) in forms {
        assert!(try_all(shape, &place, &place, documents) > 3);
    }
}

#[test]
fn every_verb_but_a_switch_can_be_added_to_the_starter_as_it_is_first_written() {
    let (_folder, mut project) = starter();
    for &(verb, ..) in VERBS.iter().filter(|(verb, ..)| !verb.starts_with("Switch")) {
        edit(&mut project, |documents| documents.add_cue("starter-hammer", 44, verb));
    }
    assert_eq!(problems(&mut project), [""; 0]);
}
