//! The digest follows the rules and nothing else, and the rules read nothing that it leaves out.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::Arc;

use super::*;
use crate::action::{Fight, Setup};
use crate::bots::{BotName, General, play_out};
use crate::combat::Outcome;
use crate::content::{Content, RULES_VERSION, Verb};
use crate::tactics::{Battle, Deployment};

fn reached(content: &Content, id: &str) -> Document {
    match content.fights.get(id) {
        Some(fight) => content.reached(fight, &[], None),
        None => content.reached_in_battle(&content.battles[&id.into()], &[]),
    }
}

fn shipped_ids() -> Vec<String> {
    let content = Content::shipped();
    let fights = content.fights.iter().map(|fight| fight.id.to_string());
    fights.chain(content.battles.iter().map(|battle| battle.id.to_string())).collect()
}

/// Without its checks, so that any number will do.
fn read(text: &str) -> Document {
    super::super::document::ron_options().from_str(text).unwrap()
}

/// Calls `visit` on every field of `node`, however deep, with its path.
fn walk<'a>(node: &'a Node<'a>, path: &str, visit: &mut impl FnMut(&str, &'a Node<'a>)) {
    for child in &node.children {
        let field = field_path(node, child, path);
        field.iter().for_each(|field| visit(field, &child.value));
        walk(&child.value, field.as_deref().unwrap_or(path), visit);
    }
}

fn is_under(path: &str, owners: &[&str]) -> bool {
    owners.iter().any(|owner| format!("{path}.").starts_with(&format!("{owner}.")))
}

/// Every item of the game's own rules, with the optional parts that none of them happens to use.
fn everything() -> String {
    let effects = r#"[Damage(power: 1, weapon: (power: 1)), Heal(percent: 1), Calm(amount: 1), Cure(statuses: []),
        Inflict(status: Poison, strength: ()), Buff(changes: [], lasts: Eternal)]"#;
    let mut document = Content::shipped().all_rules();
    let fields = format!(r#"(id: "all", name: "", effects: {effects}, self_effects: {effects})"#);
    let skill: crate::content::Skill = crate::content::written(&fields);
    document.gear[0].on_hit = skill.effects.clone();
    document.skills.push(skill);
    document.skins.push(crate::content::written(r#"(id: "skin", name: "")"#));
    let mercenary = r#"(unit: "nadira", loadout: (level: 1))"#;
    document.fights[0].mercenary = Some(crate::content::written(mercenary));
    document.battles[0].mercenary =
        Some(crate::content::written(&format!("({mercenary}, (0, 0), East)")));
    document.to_ron()
}

#[test]
fn every_field_is_filed_as_a_rule_or_not() {
    let (text, mut fields) = (everything(), BTreeSet::new());
    let root = syntax_tree(&text);
    walk(&root, "", &mut |path, _| _ = fields.insert(path.to_owned()));
    for path in
        [PRESENTATION, OUTSIDE_PLAY, FIGHTS_ONLY, BATTLES_ONLY, &[TIE_SWITCH, STAGES_ONLY]].concat()
    {
        assert!(fields.contains(path), "there is no field `{path}`");
    }
    let left_out = [PRESENTATION, OUTSIDE_PLAY, &[TIE_SWITCH]].concat();
    let mut by_owner = BTreeMap::<_, Vec<_>>::new();
    for path in fields.iter().filter(|path| !is_under(path, &left_out)) {
        let (owner, name) = path.rsplit_once('.').unwrap_or(("document", path));
        by_owner.entry(owner).or_default().push(name);
    }
    let lines = by_owner.iter().map(|(owner, names)| format!("{owner}: {}\n", names.join(" ")));
    // A field that is new here counts as a rule, so no existing record can be compared with a new
    // run, unless its default is `None`, `false` or empty. If no fight or battle reads it, list it
    // in `PRESENTATION` or `OUTSIDE_PLAY`. Otherwise accept it with `UPDATE_EXPECT=1`.
    expect_test::expect_file!["../../../tests/fixtures/rule-fields.txt"]
        .assert_eq(&String::from_iter(lines));
}

/// Changes all that is only shown. It goes by the types, and not by the digest's own lists.
fn redecorated(mut document: Document) -> Document {
    let text = || "Other".to_owned();
    for status in &mut document.statuses {
        (status.name, status.text) = (text(), text());
    }
    for unit in &mut document.units {
        (unit.name, unit.title, unit.puppet) = (text(), text(), Some("other".into()));
    }
    document.jobs.iter_mut().for_each(|job| (job.name, job.text) = (text(), text()));
    document
        .skins
        .iter_mut()
        .for_each(|skin| (skin.name, skin.puppet) = (text(), Some("other".into())));
    document.passives.iter_mut().for_each(|passive| passive.name = text());
    document.items.iter_mut().for_each(|item| item.name = text());
    for gear in &mut document.gear {
        (gear.name, gear.text, gear.shows, gear.price) = (text(), text(), vec![text()], Some(1));
    }
    for talisman in &mut document.talismans {
        (talisman.name, talisman.text, talisman.price) = (text(), text(), 1);
    }
    for bond in &mut document.bonds {
        (bond.name, bond.title, bond.puppet, bond.ability) =
            (text(), text(), "other".into(), text());
        bond.ranks.iter_mut().for_each(|rank| rank.text = text());
    }
    for upgrade in &mut document.upgrades {
        (upgrade.name, upgrade.text) = (text(), text());
    }
    for skill in &mut document.skills {
        (skill.name, skill.text, skill.action.clip) = (text(), text(), Some("other".into()));
        skill.action.answer = crate::content::Answer::Leave;
        skill.grid.iter_mut().for_each(|grid| {
            (grid.effect, grid.clip) = (Some("other".into()), Some("other".into()))
        });
        for cue in &mut skill.action.cues {
            if let Verb::Strike { blow, .. }
            | Verb::Feint { blow, .. }
            | Verb::Grab { blow, .. }
            | Verb::Beam { blow, .. }
            | Verb::Shoot { blow, .. }
            | Verb::Erupt { blow, .. }
            | Verb::Ignite { blow, .. } = &mut cue.1
            {
                blow.look = "other".into();
            }
        }
    }
    document.arenas.iter_mut().for_each(|arena| arena.scenery = "other".into());
    let pieces = document.arenas.iter_mut().flat_map(|arena| &mut arena.pieces);
    pieces.for_each(|piece| piece.tile = Some(text()));
    for fight in &mut document.fights {
        (fight.order, fight.site) = (77, None);
        fight.teaches_flash_guard ^= true;
    }
    for terrain in &mut document.terrains {
        (terrain.name, terrain.ground, terrain.sheet) = (text(), text(), text());
        terrain.prop = vec![text()];
    }
    for battle in &mut document.battles {
        (battle.name, battle.scenery, battle.tips) = (text(), "other".into(), vec![text()]);
        (battle.order, battle.after, battle.site) = (77, None, None);
    }
    document
}

/// The outcome holds the last checksum. The scripts choose a battle's commands afresh.
fn played(content: &Arc<Content>, id: &str) -> Outcome {
    if content.battles.get(id).is_some() {
        let battle = Battle::new(content, Deployment::new(content, id, 1).unwrap()).unwrap();
        return General::Auto.play_out(battle).outcome().unwrap();
    }
    let fight = Fight::new(content, Setup::new(content, id, 1).unwrap()).unwrap();
    play_out(BotName::Masher, fight).fight().outcome().unwrap()
}

#[test]
fn other_names_text_and_art_change_neither_the_digest_nor_the_play() {
    let shipped = Content::shipped();
    for id in shipped_ids().iter().filter(|id| *id != crate::content::DUMMY) {
        let other = redecorated(reached(&shipped, id));
        assert_eq!(other.rules_digest(), reached(&shipped, id).rules_digest(), "{id}");
        let other = Arc::new(Content::carried(&other.to_ron(), RULES_VERSION).unwrap());
        assert_eq!(played(&other, id), played(&shipped, id), "{id}");
    }
}

/// A field's first plain value, and another of the same kind.
fn change_in(value: &Node<'_>) -> Option<(Range<usize>, String)> {
    let other = match value.word {
        _ if value.bracket.is_some() => {
            let entries =
                value.children.iter().filter(|child| field_path(value, child, "").is_none());
            return entries.into_iter().find_map(|child| change_in(&child.value));
        }
        "true" => "false".to_owned(),
        "false" => "true".to_owned(),
        text if text.starts_with('"') => "\"other\"".to_owned(),
        number => (number.parse::<f64>().ok()? + 1.0).to_string(),
    };
    Some((value.at.clone(), other))
}

#[test]
fn a_change_to_any_number_switch_or_id_of_the_rules_changes_the_digest() {
    let shipped = Content::shipped();
    for (id, other_mode, least) in [("tinnin", BATTLES_ONLY, 200), ("kite-road", FIGHTS_ONLY, 120)]
    {
        let text = reached(&shipped, id).to_ron();
        let (root, digest, mut changes) =
            (syntax_tree(&text), read(&text).rules_digest(), BTreeMap::new());
        walk(&root, "", &mut |path, value| {
            // The name of an attribute is not free to choose.
            changes.extend(
                change_in(value)
                    .filter(|_| !path.ends_with(".changes"))
                    .map(|change| (path.to_owned(), change)),
            );
        });
        let left_out =
            [PRESENTATION, OUTSIDE_PLAY, other_mode, &[TIE_SWITCH, STAGES_ONLY]].concat();
        assert!(changes.keys().filter(|path| !is_under(path, &left_out)).count() > least);
        for (path, (at, other)) in changes {
            let mut changed = text.clone();
            changed.replace_range(at, &other);
            assert_eq!(
                read(&changed).rules_digest() == digest,
                is_under(&path, &left_out),
                "{id}: {path}"
            );
        }
    }
}

#[test]
fn a_choice_an_order_and_an_explicit_zero_all_count() {
    let digest = |attributes: &str, element: &str, jobs: &str| {
        let unit = format!(
            r#"id: "u", name: "", attributes: {{{attributes}}}, element: {element}, jobs: [{jobs}]"#
        );
        read(&format!("(version: 1, units: [({unit})])")).rules_digest()
    };
    let all = [
        digest("", "None", r#""a", "b""#),
        digest("", "None", r#""b", "a""#),
        digest("", "Fire", r#""a", "b""#),
        digest("", "Wind", r#""a", "b""#),
        digest(r#""critical_damage": 0"#, "None", r#""a", "b""#),
        digest(r#""crit": 0"#, "None", r#""a", "b""#),
    ];
    assert_eq!(BTreeSet::from_iter(&all).len(), all.len());
}

#[test]
fn a_later_field_that_is_off_or_only_shown_leaves_the_digest_as_it_is() {
    let digest = |fields: &str| {
        let mut checksum = Checksum::default();
        let text = format!("(units: [({fields})])");
        Document::default().add_rules(&syntax_tree(&text), "", &mut checksum);
        checksum.finish()
    };
    let before = digest(r#"id: "u", kind: "k""#);
    let later = r#"kind: "k", title: "new", a: None, b: false, c: [], d: {}, id: "u""#;
    assert_eq!(digest(later), before);
    assert_ne!(digest(r#"id: "u", kind: "k", b: true"#), before);
}
