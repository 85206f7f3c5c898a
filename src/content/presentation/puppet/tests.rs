//! Reading a skeleton from its SVG, and the poses that keys show.

use super::{Clip, Skeleton};
use crate::content::Mistake;

fn parse(groups: &str) -> Result<Skeleton, Vec<Mistake>> {
    Skeleton::parse(&format!(r#"<svg data-scale="2" data-faces="left">{groups}</svg>"#))
}

fn part(id: &str, parent: &str) -> String {
    format!(r#"<g id="{id}" data-parent="{parent}" data-pivot="0 0"/>"#)
}

#[test]
fn art_that_faces_left_is_measured_forward_and_up() {
    let group =
        r#"<g id="a" data-parent="root" data-pivot="-10 -40" transform="matrix(0,1,-1,0,5,5)"/>"#;
    let part = &parse(group).unwrap().parts[0];
    assert_eq!((part.pivot, part.angle), ((5.0, 20.0), -90.0));
}

#[test]
fn pivots_go_with_the_layers_and_groups_round_their_parts() {
    let placed = |id: &str, y: i32| {
        part(id, "root")
            .replace(r#""0 0""#, &format!(r#""-10 {y}" transform="translate(-10 {y})""#))
    };
    let (two, third) = (placed("a", -20) + &placed("b", -40), placed("c", -60));
    let pivots =
        |groups: String| Vec::from_iter(parse(&groups).unwrap().parts.iter().map(|own| own.pivot));
    // A layer that moves whole, as when the page is resized, keeps the feet at the origin.
    let scaled = format!(r#"<g transform="translate(7 9) scale(2)">{two}{third}</g>"#);
    assert_eq!(pivots(scaled), [(10.0, 20.0), (10.0, 40.0), (10.0, 60.0)]);
    let one_moved = format!(r#"{two}<g transform="translate(-4 -6)">{third}</g>"#);
    assert_eq!(pivots(one_moved), [(5.0, 10.0), (5.0, 20.0), (7.0, 33.0)]);
}

#[test]
fn a_part_is_hidden_by_an_attribute_or_by_its_style() {
    let is_hidden = |how: &str| {
        parse(&part("a", "root").replace("/>", &format!(" {how}/>"))).unwrap().parts[0].hidden
    };
    let ways =
        [r#"opacity="0""#, r#"style="fill:red; display:none""#, r#"opacity="0" style="opacity:1""#];
    assert_eq!(ways.map(is_hidden), [true, true, false]);
}

#[test]
fn an_alternate_is_a_drawing_of_the_part_it_replaces() {
    let skeleton = parse(
        r#"<g id="ink"><g id="wink-ink"/></g>
           <g id="wink" data-replaces="face"><path/></g>
           <g id="face" data-parent="root" data-pivot="0 0"/>"#,
    )
    .unwrap();
    let wink = &skeleton.drawings[1];
    assert_eq!((wink.part, wink.blank, wink.ink.as_deref()), (0, false, Some("wink-ink")));
    assert_eq!((skeleton.part("wink"), skeleton.drawing("wink")), (None, Some(1)));
}

#[test]
fn every_fault_of_a_broken_tree_is_named_with_its_part() {
    let no_pivot = part("d", "root").replace("0 0", "NaN 0");
    let groups = [part("a", "a"), part("b", "root").repeat(2), part("c", "rot"), no_pivot];
    let mistakes = parse(&groups.concat()).unwrap_err();
    assert_eq!(
        Vec::from_iter(mistakes.iter().map(|mistake| &*mistake.complaint.message)),
        [
            "`d` has no `data-pivot` of two numbers",
            "there is no part `rot`",
            "the id `b` is empty, reserved or taken",
            "`a` ends up hanging from itself"
        ]
    );
    assert!(parse("").unwrap_err()[0].complaint.message.starts_with("a puppet has 1 to 256 parts"));
}

#[test]
fn each_fault_of_a_bending_drawing_is_named() {
    let far = part("b", "a").replace("0 0", "0 9");
    let read = |attributes: &str| {
        let mesh = part("a", "root").replace("/>", &format!(" {attributes}/>"));
        let skeleton = parse(&[mesh, far.clone(), part("c", "a")].concat());
        let joints = skeleton.map(|skeleton| skeleton.drawings[0].bones.clone().unwrap().joints);
        joints.map_err(|mistakes| mistakes[0].complaint.message.to_string())
    };
    assert_eq!(read(r#"data-bones=" a  b c""#), Ok(vec![0, 1, 2]));
    for (attributes, message) in [
        (r#"data-bones="a""#, "a drawing bends along 2 to 32 parts"),
        (r#"data-bones="a d""#, "there is no part `d`"),
        (r#"data-bones="a c""#, "`c` has the same pivot as the part before it"),
        (r#"data-bones="a b" data-round="0""#, "`data-round` must be a number from 0.1 to 1"),
        (r#"data-bones="a b" data-drawn="bent""#, "a part cannot be drawn `bent`"),
    ] {
        assert_eq!(read(attributes), Err(message.to_owned()));
    }
}

#[test]
fn a_hold_keeps_the_poses_of_the_key_before() {
    let keys = r#"(0, Linear, ["a"]), (1, Hold, []), (2, Hold, ["b"]), (3, Cut, ["c"])"#;
    let clip: Clip = crate::content::written(&format!("(keys: [{keys}])"));
    assert_eq!(Vec::from_iter(clip.poses().map(|poses| poses.concat())), ["a", "a", "ab", "c"]);
}
