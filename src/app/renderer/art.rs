//! The sheets that effects and looks are drawn from.
//!
//! Invariant: a sprite that its sheet lacks draws as nothing. Content checks its own names, and a
//! test checks the ones named here.

use std::collections::BTreeMap;

use macroquad::prelude::{Affine2, Color};
use strum::{EnumIter, IntoStaticStr};

use super::scenery_shelf::SceneryShelf;
use crate::app::gfx::{ArtError, Gfx, Paint, Sheet};
use crate::app::ui::load_badges;
use crate::content::Document;
use crate::content::presentation::needs;
use crate::content::presentation::sprites::{EFFECTS_SHEET, STATUS_SHEET, Tint};

/// The sprites that the renderer draws by itself, and that content does not choose.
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
pub(super) struct LoadedSheets(BTreeMap<String, Sheet>);

impl LoadedSheets {
    pub fn load(
        gfx: &mut Gfx,
        shelf: &mut SceneryShelf<'_>,
        reached: &Document,
    ) -> Result<Self, ArtError> {
        let (content, mut sheets) = (shelf.content, BTreeMap::new());
        for path in needs::sheets(content, reached) {
            let sheet = match path {
                STATUS_SHEET => load_badges(gfx, content)?,
                // Its signs and marks are read as the interface is.
                EFFECTS_SHEET => gfx.load_sheet(&*shelf.svg(path)?)?,
                _ => {
                    let (svg, used) = (shelf.svg(path)?, needs::sprites_on(content, path));
                    let unused = Vec::from_iter(svg.ids().filter(|id| !used.contains(id)));
                    gfx.load_soft(|gfx| gfx.load_sheet_without(&svg, &unused))?
                }
            };
            sheets.insert(path.to_owned(), sheet);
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

pub(super) fn colour(tint: Tint) -> Color {
    tint.0.into()
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;
    use crate::content::Content;
    use crate::content::presentation::sprites::names_in;

    #[test]
    fn the_sheet_has_every_stock_sprite() {
        let names = names_in(Content::shipped().art(EFFECTS_SHEET).unwrap());
        for sprite in Stock::iter() {
            assert!(names.contains(<&str>::from(sprite)), "{sprite:?}");
        }
    }
}
