//! Zips as people make them, and as they arrive damaged.

use super::*;
use crate::base::{Dice, DiceStream, seeds};

const BOSS: &[u8] = b"(version: 1)";

/// A name, and bytes or `->` and what it links to.
type Entry<'a> = (&'a str, &'a [u8]);

fn zip_of(entries: &[Entry<'_>]) -> Vec<u8> {
    let mode = |bytes: &[u8]| if bytes.starts_with(b"->") { 0o120777 } else { archive::PLAIN_FILE };
    // The writer would tidy a path, so each goes in under a stand-in of the same length.
    let stand_in = |name: &str| name.replace(['.', '\\', ':'], "_").replace('/', "!");
    let names = Vec::from_iter(entries.iter().map(|(name, _)| stand_in(name)));
    let files = names.iter().zip(entries).map(|(name, &(_, bytes))| (&**name, bytes, mode(bytes)));
    let mut zip = archive::zip_of(files).unwrap();
    let directory = rawzip::ZipArchive::from_slice(&zip).unwrap();
    let starts = Vec::from_iter(
        directory.entries().map(|entry| entry.unwrap().central_directory_offset() as usize + 46),
    );
    for (start, (name, _)) in starts.into_iter().zip(entries) {
        zip[start..start + name.len()].copy_from_slice(name.as_bytes());
    }
    zip
}

fn paths(entries: &[Entry<'_>]) -> Vec<String> {
    PackedMod::read(&zip_of(entries)).unwrap().files.into_iter().map(|file| file.path).collect()
}

#[test]
fn what_file_managers_add_is_passed_over() {
    let finder = [
        ("Mon golem/assets/e\u{301}.ron", BOSS),
        ("Mon golem/assets/.DS_Store", b"\0"),
        ("Mon golem/assets/golem.bak.ron", b"old"),
        ("Mon golem/notes.txt", b"hello"),
        ("__MACOSX/Mon golem/assets/._golem.ron", b"\0"),
    ];
    assert_eq!(paths(&finder), ["assets/é.ron"]);
    assert_eq!(paths(&[("my-mod\\levels\\a.ron", BOSS)]), ["levels/a.ron"]);
    assert_eq!(paths(&[("./assets/a.ron", BOSS)]), ["assets/a.ron"]);
    let manifest = PackedMod::read(&zip_of(&finder)).unwrap().manifest;
    assert!(manifest.name == "Mon golem" && manifest.id.starts_with("mon-golem-"), "{manifest:?}");
}

#[test]
fn the_id_file_outranks_the_manifest_and_a_packed_mod_reads_back_the_same() {
    let manifest = "\u{feff}{\"id\": \"old\", \"name\": \" <b>Golem</b> \", \"version\": \"2\"}";
    let zip = zip_of(&[
        ("assets/a.ron", BOSS),
        ("mod-id.txt", b"Golem\r\n"),
        ("mod.json", manifest.as_bytes()),
    ]);
    let packed = PackedMod::read(&zip).unwrap();
    assert_eq!([packed.manifest.id.clone(), packed.manifest.title()], ["golem", "<b>Golem</b> 2"]);
    assert_eq!(PackedMod::read(&packed.to_bytes().unwrap()).unwrap(), packed);
}

#[test]
fn each_kind_of_bad_zip_is_refused_with_its_reason() {
    let (large, too_large) = (vec![b' '; 16 << 20], vec![b' '; (16 << 20) + 1]);
    let names = Vec::from_iter((0..10_000).map(|number| format!("assets/{number}")));
    let cases: [(Vec<Entry<'_>>, &str); _] = [
        (vec![("../up.ron", BOSS)], "`../up.ron` leads outside"),
        (vec![("assets\\..\\..\\up.txt", BOSS)], "leads outside"),
        (vec![("/up.ron", BOSS)], "leads outside"),
        (vec![("C:\\up.ron", BOSS)], "leads outside"),
        (vec![("assets/b\x1b.ron", b"->a.ron")], "`assets/b\\u001b.ron` is a link"),
        (vec![("assets/b.ron", &too_large)], "unpacks to more than 16 MB"),
        (names[..4].iter().map(|name| (&**name, &*large)).collect(), "or 64 MB"),
        (names.iter().map(|name| (&**name, &[][..])).collect(), "more than 10000 files"),
        (vec![("assets//a.ron", BOSS)], "is in it twice"),
        (vec![("mod.json", br#"{"id": "../up"}"#)], "mod.json: a mod's id is"),
        (vec![("mod.json", br#"{"name": "a\nb"}"#)], "name is one line"),
    ];
    for (mut entries, reason) in cases {
        entries.push(("assets/a.ron", BOSS));
        let refusal = PackedMod::read(&zip_of(&entries)).unwrap_err().to_string();
        assert!(refusal.contains(reason), "{reason}: {refusal}");
    }
    let refusal = |entries| PackedMod::read(&zip_of(entries)).unwrap_err().to_string();
    assert!(
        refusal(&[("a/assets/a.ron", BOSS), ("b/levels/a.ron", BOSS)]).contains("several mods")
    );
    assert!(refusal(&[("golem.ron", BOSS)]).contains("neither `assets` nor `levels`"));
}

#[test]
fn a_file_that_is_larger_than_the_zip_says_is_not_unpacked_whole() {
    let mut zip = zip_of(&[("assets/a.ron", &[b' '; 0x10203])]);
    for at in 0..zip.len() - 4 {
        if zip[at..at + 4] == [3, 2, 1, 0] {
            zip[at + 2] = 0;
        }
    }
    assert!(PackedMod::read(&zip).unwrap_err().to_string().contains("damaged"));
}

#[test]
fn a_mutated_zip_is_refused_or_gives_only_what_was_packed() {
    let whole =
        zip_of(&[("m/mod.json", b"{}"), ("m/assets/a.ron", BOSS), ("m/levels/b.ron", BOSS)]);
    let mut refused = 0;
    for seed in seeds(3_000) {
        let (mut dice, mut bytes) = (Dice::new(seed, DiceStream::Bot), whole.clone());
        for _ in 0..=dice.below(3) {
            let [at, other] = [(); 2].map(|()| dice.below(bytes.len() as u32) as usize);
            match dice.below(5) {
                0 => bytes.truncate(at + 1),
                1 => drop(bytes.drain(at.min(other)..at.max(other))),
                2 => bytes[at..].iter_mut().take(4).for_each(|byte| *byte = 255),
                _ => bytes[at] = dice.below(256) as u8,
            }
        }
        match PackedMod::read(&bytes) {
            Ok(packed) => {
                let mut texts = packed.files.iter().flat_map(|file| &file.text);
                assert!(texts.all(|text| text.as_bytes() == BOSS), "seed {seed}");
            }
            Err(_) => refused += 1,
        }
    }
    assert!(refused > 1_500, "{refused}");
}
