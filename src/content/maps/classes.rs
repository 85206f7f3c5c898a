//! The classes that a map's objects may have, with their properties, for messages and for Tiled.

/// Those of all that can move, pulse and be switched.
const CHANGING: &str = "move_x move_y move_ticks on_for off_for head_start off tile";
/// Those that ground has as well.
const GROUND: &str = "belt crumbles_after gone_for";
const TEXTS: &str = "skill tile flips foe secret text button";

/// Each class, its colour in Tiled, and its properties.
const CLASSES: [(&str, &str, &[&str]); 29] = [
    ("solid", "#8a6f5a", &[CHANGING, GROUND]),
    ("platform", "#f2b846", &[CHANGING, GROUND]),
    ("slope", "#8a6f5a", &[CHANGING, GROUND]),
    ("slope-up", "#8a6f5a", &[CHANGING, GROUND]),
    ("slope-down", "#8a6f5a", &[CHANGING, GROUND]),
    ("water", "#1a9fc4", &[CHANGING]),
    ("wind", "#9fe3c0", &[CHANGING, "speed_x speed_y"]),
    ("spring", "#6fdc5a", &[CHANGING, "speed_y"]),
    ("hurt", "#ff2e4d", &[CHANGING, "skill"]),
    ("pit", "#470f2c", &[CHANGING, "skill"]),
    ("spikes", "#ff2e4d", &[CHANGING, "skill"]),
    ("mirror", "#5ff3ff", &[CHANGING, "stagger"]),
    ("mark", "#c3bdea", &[CHANGING]),
    ("ladder", "#d9905c", &["off"]),
    ("rope", "#d9905c", &["off"]),
    ("door", "#b9622a", &[CHANGING]),
    ("breakable", "#e0aeb8", &["tile"]),
    ("switch", "#d1304e", &["flips lasts"]),
    ("room", "#a672d6", &[]),
    ("foe", "#e83ce0", &["foe wave"]),
    ("checkpoint", "#17c9b8", &[]),
    ("exit", "#17c9b8", &[]),
    ("coin", "#ffd04a", &[]),
    ("heart", "#ff4a45", &[]),
    ("secret", "#ffc420", &["secret"]),
    ("sign", "#fffaf2", &["text button"]),
    ("hero", "#17c9b8", &[]),
    ("boss", "#e83ce0", &[]),
    ("walls", "#24123a", &[]),
];

pub(super) fn classes() -> impl Iterator<Item = &'static str> {
    CLASSES.iter().map(|&(class, ..)| class)
}

fn names(lists: &'static [&'static str]) -> impl Iterator<Item = &'static str> {
    lists.iter().flat_map(|list| list.split(' '))
}

/// Of any class; many more than once.
pub(super) fn properties() -> impl Iterator<Item = &'static str> {
    CLASSES.iter().flat_map(|(.., lists)| names(lists))
}

/// The text of the file from which Tiled offers each class, with its colour and its properties.
pub fn object_types() -> String {
    let property = |name: &str| {
        let kind = match name {
            "off" => "bool",
            _ if TEXTS.split(' ').any(|text| text == name) => "string",
            _ => "int",
        };
        format!("  <property name=\"{name}\" type=\"{kind}\"/>\n")
    };
    let types = CLASSES.into_iter().map(|(class, colour, lists)| {
        let properties = String::from_iter(names(lists).map(property));
        format!(" <objecttype name=\"{class}\" color=\"{colour}\">\n{properties} </objecttype>\n")
    });
    let types = String::from_iter(types);
    format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<objecttypes>\n{types}</objecttypes>\n")
}
