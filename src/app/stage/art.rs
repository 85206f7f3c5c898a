//! The sheets that effects and looks are drawn from.
//!
//! Invariant: a sprite that its sheet lacks draws as nothing. Content checks its own names, and a
//! test checks the ones named here.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use macroquad::prelude::{Affine2, Color};
use strum::{EnumIter, IntoStaticStr};

use crate::app::gfx::{ArtError, Gfx, Paint, Sheet, Svg};
use crate::content::show::look::Look;
use crate::content::show::puppet::{Cue, Puppet};
use crate::content::show::scenery::Scenery;
use crate::content::show::sprites::{EFFECTS_SHEET, Tint};
use crate::content::{Content, Document, Id};

/// The sprites that the stage draws by itself, and that content does not choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Stock {
    MarkNormal,
    MarkCritical,
    MarkMagical,
    MarkLucky,
    MarkPerfect,
    SignBlockable,
    SignUnblockable,
    SignReflectable,
    FlareBlockable,
    FlareUnblockable,
    FlareReflectable,
    GroundBlockable,
    GroundUnblockable,
    GroundReflectable,
    GroundFill,
    GroundLight,
    DashedRing,
    Ring,
    Glow,
    Shadow,
    Streak,
    Twinkle,
    MagicShield,
    GuardArc,
    Barrier,
    WeakPoint,
    Dizzy,
    GaugeSlot,
    GaugeFill,
    Label,
    CutIn,
}

/// By path.
pub(super) struct Sheets(BTreeMap<String, Sheet>);

impl Sheets {
    pub fn load(gfx: &mut Gfx, content: &Content, reached: &Document) -> Result<Self, ArtError> {
        let mut sheets = BTreeMap::new();
        for path in sheets_for(content, reached) {
            sheets.insert(path.to_owned(), gfx.load_sheet(&svg(content, path)?)?);
        }
        Ok(Self(sheets))
    }

    pub fn draw(&self, gfx: &mut Gfx, sheet: &str, id: &str, at: Affine2, paint: impl Into<Paint>) {
        if let Some(sprite) = self.0.get(sheet).and_then(|sheet| sheet.get(id).ok()) {
            gfx.sprite(sprite, at, paint);
        }
    }

    pub fn stock(&self, gfx: &mut Gfx, sprite: Stock, at: Affine2, paint: impl Into<Paint>) {
        self.draw(gfx, EFFECTS_SHEET, sprite.into(), at, paint);
    }
}

/// The effects that these play.
fn effects_of<'a>(
    looks: impl Iterator<Item = &'a Arc<Look>>,
    puppets: impl Iterator<Item = &'a Arc<Puppet>>,
    sceneries: impl Iterator<Item = &'a Arc<Scenery>>,
) -> BTreeSet<&'a Id> {
    let mut named = BTreeSet::new();
    for look in looks {
        named.extend(
            look.born.iter().chain(&look.gone).chain(look.trail.iter().map(|it| &it.effect)),
        );
    }
    for puppet in puppets {
        let cues = puppet.clips.values().flat_map(|clip| &clip.cues);
        named.extend(
            cues.filter_map(|(_, cue)| if let Cue::Effect(id, _) = cue { Some(id) } else { None }),
        );
        named.extend(puppet.restyles.values());
    }
    named.extend(
        sceneries.flat_map(|it| it.weather.iter().chain(&it.hot_weather)).map(|it| &it.effect),
    );
    named
}

/// The sheets of one fight. An effect that no look, puppet or scenery names is an event's, which any fight may play.
fn sheets_for<'a>(content: &'a Content, reached: &Document) -> BTreeSet<&'a str> {
    let blows = reached.skills.iter().flat_map(|skill| skill.action.blows());
    let looks: Vec<_> = blows.map(|(.., blow)| &content.looks[&blow.look]).collect();
    let puppets = (reached.units.iter().flat_map(|it| &it.puppet))
        .chain(reached.skins.iter().flat_map(|it| &it.puppet))
        .chain(reached.bonds.iter().map(|it| &it.puppet));
    let sceneries = reached.arenas.iter().map(|it| &content.sceneries[&it.scenery]);
    let here = effects_of(looks.iter().copied(), puppets.map(|id| &content.puppets[id]), sceneries);
    let anywhere =
        effects_of(content.looks.iter(), content.puppets.iter(), content.sceneries.iter());
    let effects =
        content.effects.iter().filter(|it| here.contains(&it.id) || !anywhere.contains(&it.id));
    effects
        .map(|it| &*it.sheet)
        .chain(looks.into_iter().map(|it| &*it.sheet))
        .chain([EFFECTS_SHEET])
        .collect()
}

/// Loading content has checked that the file is there.
pub(super) fn svg(content: &Content, path: &str) -> Result<Svg, ArtError> {
    Svg::parse(content.art(path).unwrap_or_default())
}

pub(super) fn colour(tint: Tint) -> Color {
    tint.0.into()
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;
    use crate::content::show::sprites::names_in;

    #[test]
    fn a_fight_loads_its_own_sheets_and_no_other_bosss() {
        let content = Content::shipped();
        let reached = content.reached(content.campaign()[1], &[], None);
        let names =
            sheets_for(&content, &reached).into_iter().map(|path| &path["assets/art/".len()..]);
        assert_eq!(
            Vec::from_iter(names),
            ["barq-effects.svg", "effects.svg", "idris-effects.svg", "spire.svg", "statuses.svg"]
        );
    }

    #[test]
    fn the_sheet_has_every_stock_sprite() {
        let names = names_in(&Content::shipped(), EFFECTS_SHEET).unwrap();
        for sprite in Stock::iter() {
            assert!(names.contains(<&str>::from(sprite)), "{sprite:?}");
        }
    }
}
