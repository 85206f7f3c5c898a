//! What effects, looks and sceneries share: they are made of sprites from an SVG sheet.
//!
//! Invariant: once content has loaded, every sprite that one of them names is in its sheet.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::ops::RangeInclusive;

use serde::Deserialize;

use super::svg;
use crate::base::Complaint;
use crate::content::{Content, Findings, Report, builtin_text, choices};

/// The sheet that an effect or a look uses unless it names another.
pub const EFFECTS_SHEET: &str = "assets/art/effects.svg";
/// What all stages share: coins, switches, ladders and the like.
pub const FIXTURES_SHEET: &str = "assets/art/fixtures.svg";
/// The badge of each status is the sprite of its id here.
pub const STATUS_SHEET: &str = "assets/art/statuses.svg";

pub(super) fn default_sheet() -> String {
    EFFECTS_SHEET.to_owned()
}

/// What a sprite's red, green, blue and opacity are multiplied by: `"#rrggbb"` or `"#rrggbbaa"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Tint(pub [u8; 4]);

impl Tint {
    pub const NONE: Self = Self([u8::MAX; 4]);
}

impl TryFrom<String> for Tint {
    type Error = Complaint;

    fn try_from(text: String) -> Result<Self, Complaint> {
        text.strip_prefix('#')
            .filter(|digits| matches!(digits.len(), 6 | 8))
            .filter(|digits| digits.bytes().all(|digit| digit.is_ascii_hexdigit()))
            .and_then(|digits| u32::from_str_radix(&format!("{digits:f<8}"), 16).ok())
            .map(|bits| Self(bits.to_be_bytes()))
            .ok_or_else(|| {
                Complaint::new(format!("`{text}` is not a colour"), "write #rrggbb or #rrggbbaa")
            })
    }
}

pub(super) fn check_sprite_count(sprites: &[String], report: &mut Report<'_>) {
    if sprites.is_empty() {
        report.field("sprites").problem("there is no sprite", "name at least one");
    }
}

pub(super) fn check_pair<T: PartialOrd + Display + Copy>(
    report: &mut Report<'_>,
    name: &str,
    pair: (T, T),
    allowed: RangeInclusive<T>,
) {
    report.each(name, &[pair.0, pair.1], |&value, report| report.within(value, allowed.clone()));
}

pub(super) fn check_range<T: PartialOrd + Display + Copy>(
    report: &mut Report<'_>,
    name: &str,
    (least, most): (T, T),
    allowed: RangeInclusive<T>,
) {
    check_pair(report, name, (least, most), allowed);
    if least > most {
        let message = format!("the range runs backward, from {least} to {most}");
        report.field(name).problem(message, "swap the two");
    }
}

/// Reports each sprite that its sheet lacks. It is one pass so that a sheet is parsed only once.
pub(in crate::content) fn check_names(content: &Content, findings: &mut Findings) {
    let mut sheets = Sheets::new(content);
    content.effects.check_each(findings, |effect, report| {
        let Some(known) = sheets.open(&effect.sheet, report) else { return };
        report.each("emitters", &effect.emitters, |emitter, report| {
            require(known, "sprites", &emitter.sprites, report);
        });
    });
    content.looks.check_each(findings, |look, report| {
        let Some(known) = sheets.open(&look.sheet, report) else { return };
        report.each("parts", &look.parts, |part, report| {
            require(known, "sprites", &part.sprites, report);
            require(known, "charged", &part.charged, report);
        });
    });
    content.sceneries.check_each(findings, |scenery, report| {
        let Some(known) = sheets.open(&scenery.sheet, report) else { return };
        report.each("layers", &scenery.layers, |layer, report| {
            for (name, group) in [("group", Some(&layer.group)), ("hot", layer.hot.as_ref())] {
                if let Some(group) = group {
                    require_one(known, group, &mut report.field(name));
                }
            }
            report.each("props", &layer.props, |prop, report| {
                require(known, "sprites", &prop.sprites, report);
            });
        });
        report.each("front", &scenery.front, |prop, report| {
            require(known, "sprites", &prop.sprites, report);
        });
        let Some(known) = sheets.open(scenery.tile_sheet(), report) else { return };
        report.each("tiles", &scenery.tiles, |tile, report| {
            tile.sprites().for_each(|sprite| require_one(known, sprite, report));
        });
        report.each("grounds", &scenery.grounds, |ground, report| {
            ground.sprites().for_each(|sprite| require_one(known, sprite, report));
        });
    });
}

fn require(known: &BTreeSet<String>, field: &str, sprites: &[String], report: &mut Report<'_>) {
    report.each(field, sprites, |sprite, report| require_one(known, sprite, report));
}

pub fn require_one(known: &BTreeSet<String>, sprite: &str, report: &mut Report<'_>) {
    if !known.contains(sprite) && !report.is_deaf() {
        report.problem(format!("the sheet has no sprite `{sprite}`"), choices(sprite, known));
    }
}

/// The names of each sheet's sprites, worked out as they are first asked for.
pub struct Sheets<'a> {
    content: &'a Content,
    by_path: BTreeMap<String, BTreeSet<String>>,
}

impl<'a> Sheets<'a> {
    pub fn new(content: &'a Content) -> Self {
        Self { content, by_path: BTreeMap::new() }
    }

    /// A sheet that is not there is reported at the field `sheet`.
    pub fn open(&mut self, path: &str, report: &mut Report<'_>) -> Option<&BTreeSet<String>> {
        let file = self.content.require_art(path, &mut report.field("sheet"))?;
        // A mod's badges may be older than a status, which then has ours.
        let ours = builtin_text(path).filter(|_| path == STATUS_SHEET);
        let names = || ours.into_iter().chain([&*file.text]).flat_map(names_in).collect();
        Some(self.by_path.entry(file.path.clone()).or_insert_with(names))
    }
}

/// The sprites of a sheet that has loaded.
pub fn names_in(sheet: &str) -> BTreeSet<String> {
    let names = |xml: roxmltree::Document<'_>| {
        svg::sprites(xml.root_element())
            .into_iter()
            .map(|sprite| svg::id(sprite).to_owned())
            .collect()
    };
    svg::parse(sheet).map(names).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The problems of a document with these lists, laid over the game's own content.
    fn problems(lists: &str) -> Vec<String> {
        Content::shipped_with(lists).unwrap_err().sentences()
    }

    #[test]
    fn a_tint_is_opaque_unless_it_says_otherwise() {
        assert_eq!(Tint::try_from("#ff8000".to_owned()), Ok(Tint([255, 128, 0, 255])));
        assert_eq!(Tint::try_from("#ff800040".to_owned()), Ok(Tint([255, 128, 0, 64])));
        for wrong in ["ff8000", "#f80", "#+f8000", "#ééé"] {
            assert!(Tint::try_from(wrong.to_owned()).is_err(), "{wrong}");
        }
    }

    #[test]
    fn a_misspelt_sprite_is_reported_with_the_nearest_name() {
        assert_eq!(
            problems(r#"effects: [(id: "new", emitters: [(sprites: ["glow", "twinkel"])])]"#),
            [
                "effects[0].emitters[0].sprites[1]: the sheet has no sprite `twinkel`; did you mean `twinkle`?"
            ]
        );
    }

    #[test]
    fn a_missing_sheet_is_reported_once_and_not_for_each_sprite() {
        assert_eq!(
            problems(r#"looks: [(id: "new", sheet: "zzzzzzzz", parts: [(sprites: ["a", "b"])])]"#),
            [
                "looks[0].sheet: there is no file `zzzzzzzz`; give its path within the content folder, as in `assets/art/boss.svg`"
            ]
        );
    }

    #[test]
    fn an_emitter_needs_a_sprite_and_sane_numbers() {
        assert_eq!(
            problems(r#"effects: [(id: "new", emitters: [(life: (9, 3), drag: NaN)])]"#),
            [
                "effects[0].emitters[0].sprites: there is no sprite; name at least one",
                "effects[0].emitters[0].life: the range runs backward, from 9 to 3; swap the two",
                "effects[0].emitters[0].drag: NaN is out of range: it must be from 0 to 1; write 0 or more",
            ]
        );
    }

    #[test]
    fn a_trail_needs_a_known_effect_and_a_pause_between_plays() {
        assert_eq!(
            problems(r#"looks: [(id: "new", parts: [], trail: (effect: "zzz", every: 0))]"#),
            [
                "looks[0].trail.effect: there is no effect `zzz`; add it to `effects`, or name one that is there",
                "looks[0].trail.every: 0 is out of range: it must be from 1 to 600; write 1 or more",
            ]
        );
    }
}
