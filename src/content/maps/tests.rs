//! Maps as Tiled saves them, and as people get them wrong.

use base64::Engine;

use crate::content::{Arena, Content, Findings, PieceKind, Problems, SourceFile, Speed};

const STARTS: &str = r#"<object id="1" type="walls" x="24" y="0" width="712" height="360"/>
  <object id="2" type="hero" x="200" y="320"><point/></object>
  <object id="3" class="boss" x="560" y="320"><point/></object>"#;
const TILESET: &str = r#"<tileset name="t" tilewidth="16" tileheight="16" tilecount="3" columns="3">
 <image source="t.png" width="48" height="16"/>
 <tile id="0" type="solid"/><tile id="1" type="slope-up"/></tileset>"#;

fn map(attributes: &str, layers: &str) -> String {
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" width="4" height="2" tilewidth="16" tileheight="16" {attributes}>
 <properties><property name="scenery" value="yard"/></properties>
 <tileset firstgid="1" source="../parts/t.tsx"/>
 <objectgroup id="1" name="starts">{STARTS}</objectgroup>
{layers}
</map>"#
    )
}

fn objects(objects: &str) -> String {
    map("", &format!("<objectgroup id=\"2\" name=\"terrain\">\n{objects}</objectgroup>"))
}

fn load(text: &str) -> Result<Arena, Problems> {
    let lift = r#"<template><object type="platform" name="lift" width="40" height="8"><properties>
        <property name="move_y" type="int" value="70"/><property name="move_ticks" type="float" value="90"/></properties></object></template>"#;
    let files = [
        ("levels/maps/Quarry.TMX", text),
        ("levels/parts/t.tsx", TILESET),
        ("levels/parts/lift.tx", lift),
        ("levels/parts/loop.tx", r#"<template><object template="loop.tx"/></template>"#),
    ];
    let mut findings = Findings::default();
    let (mut content, files) = (
        Content::default(),
        files.map(|(path, text)| std::sync::Arc::new(SourceFile::new(path, text))),
    );
    content.take_in_map(files[0].clone(), (&files, 0), &mut findings);
    content.arenas.check(&content, &mut findings);
    findings.finish().map(|()| Arena::clone(&content.arenas[&"Quarry".into()]))
}

/// Each piece's kind, left, right, bottom and top.
fn shapes(text: &str) -> Vec<(PieceKind, [i32; 4])> {
    let pieces = load(text).unwrap().pieces.into_iter();
    pieces
        .map(|piece| {
            (
                piece.kind,
                [piece.area.x.0, piece.area.x.1, piece.area.y.0, piece.area.y.1].map(|at| at.0),
            )
        })
        .collect()
}

fn problem(text: &str) -> String {
    load(text).unwrap_err().list()[0].summary().replace("levels/maps/Quarry.TMX:", "")
}

#[test]
fn the_manuals_first_map_loads_as_it_says() {
    let manual = include_str!("../../../docs/arenas.md");
    let arena =
        load(manual.split("```xml\n").nth(1).unwrap().split("```").next().unwrap()).unwrap();
    assert_eq!(
        [arena.walls.0, arena.walls.1, arena.hero_start, arena.boss_start].map(|x| x.0),
        [24, 736, 200, 560]
    );
    let lift = &arena.pieces[0];
    assert_eq!([0, 150].map(|clock| lift.area_at(clock).top.steps() / 256), [60, 130]);
}

#[test]
fn heights_run_up_from_the_hero_through_groups_offsets_and_fractions() {
    let nested = r#"<group id="5" offsetx="100" offsety="-20" visible="0"><objectgroup id="6" offsety="-0.25">
        <object id="7" type="Solid" x="9.6" y="300.3" width="20.2" height="40"/>
        <object id="8" type="slope" x="30" y="300"><polygon points="0,0 80,40 0,40"/></object>
        <object id="9" type="mark" x="0" y="240"><point/></object>
        <object id="10" gid="1" x="200" y="340" width="16" height="16"/>
        <object id="11" x="0" y="0" width="50" height="10"><text>A note</text></object></objectgroup></group>"#;
    let expected = [
        (PieceKind::Solid, [110, 130, 0, 40]),
        (PieceKind::SlopeDown, [130, 210, 0, 40]),
        (PieceKind::Mark, [99, 101, 99, 100]),
        (PieceKind::Solid, [300, 316, 0, 16]),
    ];
    assert_eq!(shapes(&map("", nested)), expected);
}

#[test]
fn a_template_gives_its_class_name_and_properties_and_the_object_wins() {
    let lift = r#"<object id="7" template="../parts/lift.tx" x="80" y="260">
        <properties><property name="move_y" value="30"/></properties></object>"#;
    let piece = load(&objects(lift)).unwrap().pieces.remove(0);
    let moves = piece.moves.unwrap();
    assert_eq!(
        (piece.kind, piece.name.as_deref(), moves.by.1.0, moves.ticks),
        (PieceKind::Platform, Some("lift"), 30, 90)
    );
}

#[test]
fn tiles_are_joined_alike_from_csv_zlib_and_an_infinite_map() {
    let tiles: [u32; 8] = [0, 2, 1, 1, 0x8000_0002, 0, 1, 1];
    let csv = tiles.map(|tile| tile.to_string()).join(",");
    let packed =
        miniz_oxide::deflate::compress_to_vec_zlib(tiles.map(u32::to_le_bytes).as_flattened(), 6);
    let packed = base64::engine::general_purpose::STANDARD.encode(packed);
    let layer = |data: String| {
        format!(r#"<layer id="4" name="rock" width="4" height="2" offsety="288">{data}</layer>"#)
    };
    let maps = [
        map("", &layer(format!(r#"<data encoding="csv">{csv}</data>"#))),
        map("", &layer(format!(r#"<data encoding="base64" compression="zlib">{packed}</data>"#))),
        map(
            r#"infinite="1""#,
            &layer(format!(
                r#"<data encoding="csv"><chunk x="0" y="0" width="4" height="2">{csv}</chunk></data>"#
            )),
        ),
    ];
    let expected = [
        (PieceKind::SlopeUp, [16, 32, 16, 32]),
        (PieceKind::Solid, [32, 64, 0, 32]),
        (PieceKind::SlopeDown, [0, 16, 0, 16]),
    ];
    for text in maps {
        assert_eq!(shapes(&text), expected);
    }
}

#[test]
fn each_mistake_names_its_cause_at_its_object() {
    let square = r#"id="7" x="0" y="0" width="10" height="10""#;
    let with = |class: &str, name: &str, value: &str| {
        format!(
            r#"<object {square} type="{class}"><properties><property name="{name}" value="{value}"/></properties></object>"#
        )
    };
    let mistakes = [
        (format!("<object {square}/>"), "this has no class"),
        (
            format!(r#"<object {square} type="platfrom"/>"#),
            "there is no class `platfrom`; did you mean `platform`?",
        ),
        (format!(r#"<object {square} type="solid" rotation="45"/>"#), "this object is rotated"),
        (
            format!(r#"<object {square} type="solid"><ellipse/></object>"#),
            "terrain cannot have this shape",
        ),
        (format!(r#"<object {square} type="hero"/>"#), "this is a second `hero`"),
        (format!(r#"<object {square} type="hurt"/>"#), "this needs the property `skill`"),
        (with("hurt", "skill", "nothing"), "there is no skill `nothing`"),
        (with("solid", "move_x", "40"), "this needs the property `move_ticks`"),
        (with("solid", "move_x", "1.5"), "`move_x` cannot be 1.5"),
        (
            with("solid", "crumble_after", "9"),
            "there is no property `crumble_after`; did you mean `crumbles_after`?",
        ),
        (
            r#"<object id="7" type="slope-up" x="0" y="0" width="10" height="11"/>"#.to_owned(),
            "this slope is steeper than 45 degrees",
        ),
        (
            r#"<object id="7" type="solid" x="NaN" y="0" width="9" height="9"/>"#.to_owned(),
            "this is more than 200000 pixels",
        ),
    ];
    for (object, message) in mistakes {
        let found = problem(&objects(&object));
        let (before, after) = found.split_once(" (object 7 in the layer `terrain`)").expect(&found);
        assert!(format!("{before}{after}").starts_with(&format!("9:1: {message}")), "{found}");
    }
}

#[test]
fn a_map_that_cannot_be_used_says_why() {
    let layer = |attributes: &str, data: &str| {
        map("", &format!(r#"<layer id="4" {attributes}><data {data}</data></layer>"#))
    };
    let cases = [
        (map("", "").replace("type=\"walls\"", "type=\"solid\""), "no object of the class `walls`"),
        (map("", "").replace("scenery", "senery"), "the map names no scenery"),
        (map("", "").replace("../parts", "../../../parts"), "this map cannot be read"),
        (map("", "").replace("orthogonal", "isometric"), "not orthogonal"),
        (map("", "<group>"), "not valid XML"),
        (map("", &("<group>".repeat(99) + &"</group>".repeat(99))), "nest too deep"),
        (objects(r#"<object id="7" template="../parts/loop.tx"/>"#), "this map cannot be read"),
        (layer(r#"width="4" height="2""#, r#"encoding="base64" compression="zstd">"#), "Zstandard"),
        (layer(r#"width="9000" height="9000""#, r#"encoding="csv">0"#), "too many tiles"),
        (layer(r#"width="4" height="2""#, r#"encoding="csv">0,0"#), "do not fill their layer"),
    ];
    for (text, message) in cases {
        let found = problem(&text);
        assert!(found.contains(message), "{found}");
    }
}

#[test]
fn no_number_in_a_map_can_make_loading_panic() {
    let tiles = r#"<layer id="4" name="rock" width="4" height="2"><data encoding="csv">0,2,1,1,2,0,1,1</data></layer>"#;
    let chunk = tiles
        .replace("0,2", r#"<chunk x="0" y="0" width="4" height="2">0,2"#)
        .replace("</data>", "</chunk></data>");
    let lift = r#"<objectgroup id="5"><object id="7" template="../parts/lift.tx" x="80" y="260"/></objectgroup>"#;
    let mut refused = 0;
    for text in [map("", &(tiles.to_owned() + lift)), map(r#"infinite="1""#, &chunk)] {
        for (at, digit) in text.match_indices(|letter: char| letter.is_ascii_digit()) {
            for other in ["", "0", "9", "-1", "2147483647", "1e38"] {
                refused += usize::from(
                    load(&[&text[..at], other, &text[at + digit.len()..]].concat()).is_err(),
                );
            }
        }
    }
    assert!(refused > 100, "{refused}");
}

#[test]
fn a_spring_needs_its_speed_and_a_belt_needs_ground() {
    let with = |class: &str, name: &str| {
        objects(&format!(
            r#"<object id="4" type="{class}" x="300" y="310" width="30" height="10"><properties>
            <property name="{name}" type="int" value="90"/></properties></object>"#
        ))
    };
    let piece = |text: &str| load(text).unwrap().pieces.remove(0);
    assert_eq!(piece(&with("spring", "speed_y")).kind, PieceKind::Spring(Speed(90)));
    assert_eq!(piece(&with("platform", "belt")).belt, Speed(90));
    assert!(problem(&with("spring", "speed_x")).contains("needs the property `speed_y`"));
    assert!(problem(&with("water", "belt")).contains("cannot be a belt"));
}
