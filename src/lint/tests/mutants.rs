//! Damaged content, saves and replays are refused with a message, or else can be played.

use std::collections::BTreeMap;
use std::sync::Arc;

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib;

use super::folder;
use super::mutation::{Mutator, sweep, take_bounds};
use crate::action::{Fight, Setup};
use crate::base::{FolderFile, Memory};
use crate::bots::{BotName, General, play_out};
use crate::campaign::{Mission, Occasion, Playthrough, Rush, StartOptions, Ware};
use crate::content::{
    Content, Difficulty, Problem, Problems, RULES_VERSION, SourceFile, builtin_files,
};
use crate::lint::load_folder;
use crate::replay::Replay;
use crate::tactics::{Battle, Deployment};

/// Loads a mutant of `text`, and tries again with any numbers that were refused at their bounds.
fn mutant(
    mutator: &mut Mutator,
    (path, text): (&str, &str),
    load: impl Fn(&str) -> Result<Content, Problems>,
) -> Option<Arc<Content>> {
    let mut text = text.to_owned();
    mutator.damage(&mut text);
    let loaded = load(&text).or_else(|problems| {
        for problem in problems.list() {
            let has_advice = problem.suggestion != Problem::LOOK_IT_UP;
            assert!(has_advice || problem.file.contains("music"), "no suggestion: {problem}");
            assert!(!problem.summary().contains(char::is_control), "{problem:?}");
        }
        let before = text.clone();
        take_bounds(&mut text, path, &problems);
        if text == before { Err(problems) } else { load(&text) }
    });
    loaded.ok().map(Arc::new)
}

/// Has a bot play a fight or a battle to its end.
pub fn play(content: &Arc<Content>, id: &str, mutator: &mut Mutator) -> Replay {
    let seed = mutator.below(1_000) as u64;
    let difficulty = mutator.pick(&[Difficulty::Easy, Difficulty::Normal, Difficulty::Hard]);
    if content.battles.get(id).is_some() {
        let deployment = Deployment { difficulty, ..Deployment::new(content, id, seed).unwrap() };
        let general = mutator.pick(&[General::Auto, General::Random]);
        return general.play_out(Battle::new(content, deployment).unwrap()).replay().unwrap();
    }
    let setup = Setup { difficulty, ..Setup::new(content, id, seed).unwrap() };
    let bot = mutator.pick(&[BotName::Expert, BotName::Average, BotName::Masher]);
    play_out(bot, Fight::new(content, setup).unwrap()).replay().unwrap()
}

fn missions(content: &Content) -> Vec<String> {
    let ids = content
        .fights
        .iter()
        .map(|fight| &*fight.id)
        .chain(content.battles.iter().map(|battle| &*battle.id));
    ids.map(|id| id.to_string()).collect()
}

#[test]
fn a_damaged_folder_that_passes_check_survives_its_fight() {
    let own = builtin_files().into_iter().filter(SourceFile::is_document);
    let own =
        Vec::from_iter(own.map(|file| FolderFile { path: file.path, text: Ok(file.text.into()) }));
    let golem = folder("tests/fixtures/walk-through");
    sweep(14, move |mutator| {
        let source = mutator.pick(&[&golem, &own]);
        let FolderFile { path, text } = mutator.pick(source);
        let load = |text: &str| {
            let others = golem.iter().filter(|file| file.path != path).cloned();
            let file = FolderFile { path: path.clone(), text: Ok(text.to_owned()) };
            load_folder(others.chain([file]).collect())
        };
        let Some(content) = mutant(mutator, (&path, &text.unwrap()), load) else { return false };
        let all = missions(&content);
        let named = all.iter().find(|id| path.contains(&**id)).cloned();
        play(&content, &named.unwrap_or_else(|| mutator.pick(&all)), mutator);
        true
    });
}

/// With no art to load, this tries many more numbers of the rules in the same time.
#[test]
fn damaged_rules_that_load_survive_their_fight_or_battle_and_its_replay_verifies() {
    let content = Content::shipped();
    let fights = content.fights.iter().map(|fight| content.reached(fight, &[], None));
    let battles = content.battles.iter().map(|battle| content.reached_in_battle(battle, &[]));
    let documents = Vec::from_iter(fights.chain(battles).map(|rules| rules.to_ron()));
    sweep(40, move |mutator| {
        let load = |text: &str| Content::carried(text, RULES_VERSION);
        let text = mutator.pick(&documents);
        let Some(content) = mutant(mutator, ("content.ron", &text), load) else { return false };
        for id in missions(&content) {
            play(&content, &id, mutator).verify().unwrap();
        }
        true
    });
}

#[test]
fn a_damaged_replay_is_refused_or_still_tells_the_truth() {
    const HEADER: usize = 12;
    let read =
        |name| std::fs::read(format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR")));
    let replays = ["replay-v1.replay", "battle-v1.replay"].map(|name| read(name).unwrap());
    sweep(150, move |mutator| {
        let mut bytes = mutator.pick(&replays);
        if mutator.below(8) == 0 {
            mutator.damage_bytes(&mut bytes);
        } else {
            let json = decompress_to_vec_zlib(&bytes.split_off(HEADER)).unwrap();
            let mut replay: BTreeMap<String, serde_json::Value> =
                serde_json::from_slice(&json).unwrap();
            // A field at a time, or the content would draw nearly all the damage.
            let victim = mutator.below(replay.len());
            let fields = replay.iter_mut().enumerate().map(|(index, (name, value))| {
                let mut value = value.to_string();
                if index == victim {
                    mutator.damage(&mut value);
                }
                format!("\"{name}\":{value}")
            });
            let json = format!("{{{}}}", Vec::from_iter(fields).join(","));
            bytes.extend(compress_to_vec_zlib(json.as_bytes(), 1));
        }
        let verdict = Replay::from_bytes(&bytes).and_then(|replay| replay.verify());
        verdict.inspect_err(|why| assert!(!why.to_string().contains(char::is_control))).is_ok()
    });
}

#[test]
fn a_damaged_save_is_refused_or_can_be_played_on() {
    let fixture = include_str!("../../../tests/fixtures/save-v1.json")
        .replace("\"battle\": \"a-battle-from-a-mod\"", "\"battle\": \"yard-drill\"");
    let content = Content::shipped();
    sweep(100, move |mutator| {
        let mut text = fixture.clone();
        let mut playthrough =
            Playthrough::open(Box::new(Memory::default()), Box::new(|| 0), &content);
        mutator.damage(&mut text);
        let mut bytes = text.into_bytes();
        if mutator.below(8) == 0 && !bytes.is_empty() {
            mutator.damage_bytes(&mut bytes);
        }
        if let Err(why) = playthrough.import(1, &bytes) {
            assert!(!why.to_string().contains(char::is_control), "{why:?}");
            return false;
        }
        playthrough.play_slot(1);
        let resume = Occasion::Mission(Mission::Battle("yard-drill".into()));
        drop(playthrough.start(resume, &StartOptions::default()));
        let save = &mut playthrough.save().unwrap().clone();
        let wares = (content.gear.iter().map(|gear| Ware::Gear(gear.id.clone())))
            .chain(content.upgrades.iter().map(|upgrade| Ware::Upgrade(upgrade.id.clone())))
            .chain(content.items.iter().map(|item| Ware::Item(item.id.clone())))
            .chain(content.bonds.iter().map(|bond| Ware::Bond(bond.id.clone())));
        for ware in wares.chain([Ware::JobLevel, Ware::Squad]) {
            save.choose(&mutator.pick(&save.roster(&content)), &ware, &content);
        }
        let battle = &content.battles_in_order()[0].id;
        Battle::new(&content, save.deployment(battle, &content, 1).unwrap()).unwrap();
        let story = Mission::Story(content.campaign()[0].id.clone());
        let mission = mutator.pick(&[story, Mission::Rush(Rush::default())]);
        let fight = Fight::new(&content, save.setup(&mission, &content, 1).unwrap()).unwrap();
        if let Some(victory) = play_out(BotName::Expert, fight).fight().victory() {
            save.collect(&mission, &victory, save.difficulty, &content);
        }
        playthrough.export(1).is_ok_and(|file| playthrough.import(2, &file).is_ok())
    });
}
