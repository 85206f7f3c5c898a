//! The reader against `ron` itself, on every shape that the schema is made of.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::*;
use crate::content::document::ron_options;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Sample {
    whole: u8,
    signed: i32,
    number: f32,
    truth: bool,
    text: String,
    pair: (i8, i8),
    maybe: Option<u8>,
    shapes: Vec<Shape>,
    legend: BTreeMap<char, Point>,
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Point {
    x: i8,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
enum Shape {
    Dot,
    Sized(u8),
    Spanning(u8, u8),
    At(Point),
    Named { name: String },
}

fn read_text<T: DeserializeOwned>(text: &str) -> Reading<T> {
    read(text, &Node::parse(text, Dialect::FILE).unwrap(), Dialect::FILE)
}

#[test]
fn what_ron_reads_is_read_the_same_and_so_is_what_it_writes() {
    for fields in [
        "",
        "whole: 255, signed: -1_000, number: 5, truth: true,",
        "whole: 0xff, signed: +3, number: -.5e2 /* a /* nested */ note */",
        r#"text: "plain é", pair: (1, -2,), maybe: 3"#,
        r#"text: "a \"b\"\n\u{e9}", maybe: Some(3)"#,
        r##"text: r#"a "\ b"#, maybe: None"##,
        r#"shapes: [Dot, Sized(1), Spanning(1, 2), At(x: 1), At(), Named(name: "")]"#,
        r"legend: {'a': (x: 1), '\n': Point(x: 2), 'é': ()}",
    ] {
        let text = format!("({fields})");
        let sample: Sample = ron_options().from_str(&text).unwrap();
        assert_eq!(written::<Sample>(&text), sample);
        assert_eq!(written::<Sample>(&ron_options().to_string(&sample).unwrap()), sample);
    }
}

#[test]
fn what_ron_refuses_has_a_mistake() {
    for fields in [
        "whole: 256",
        "whole: -1",
        "whole: 1.0",
        "whole: 1, whole: 1",
        "number: fast",
        "truth: True",
        "text: plain",
        "text: 'a'",
        r#"text: "\q""#,
        "pair: (1, 2, 3)",
        "pair: [1, 2]",
        "pair: Pair(1, 2)",
        "maybe: Some()",
        "shapes: Dot",
        "shapes: [Dot(1)]",
        "shapes: [Sized]",
        "shapes: [Named()]",
        r#"shapes: ["Dot"]"#,
        "legend: {'ab': ()}",
        "legend: {'a': Shape(x: 1)}",
        "colour: 1",
    ] {
        let text = format!("({fields})");
        assert!(ron_options().from_str::<Sample>(&text).is_err(), "{text}");
        assert_ne!(read_text::<Sample>(&text).mistakes, [], "{text}");
    }
}

#[test]
fn none_leaves_any_field_out_and_any_number_may_be_hexadecimal() {
    let sample: Sample =
        written("(text: None, whole: None, shapes: None, maybe: None, number: 0x5DC0)");
    assert_eq!(sample, Sample { number: 24_000.0, ..Sample::default() });
    assert_eq!(written::<Sample>("(number: -0b11)").number, -3.0);
    assert_eq!(written::<Sample>(r#"(text: "None")"#).text, "None");
}

#[test]
fn a_semicolon_that_a_designer_wrote_stays_in_the_message() {
    let text = r#"(tint: "a`; b")"#;
    #[derive(Deserialize)]
    struct Tinted {
        #[serde(rename = "tint")]
        _tint: crate::content::presentation::sprites::Tint,
    }
    let reading = read_text::<Tinted>(text);
    let expected = Complaint::new("`a`; b` is not a colour", "write #rrggbb or #rrggbbaa");
    assert_eq!(reading.mistakes[0].1.complaint, expected);
}
