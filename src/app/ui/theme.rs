//! The interface's art and text styles.
//!
//! Invariant: a loaded theme has a sprite for every [`Art`], so drawing one cannot fail.

use macroquad::prelude::{Affine2, Color, Vec2, WHITE};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use crate::app::gfx::{ArtError, BackdropLayer, Gfx, Paint, Sheet, Sprite, Svg, TextStyle, VIEW};
use crate::base::cores;
use crate::content::Content;
use crate::content::builtin_text;
use crate::content::presentation::sprites::STATUS_SHEET;

/// The sprites of `interface.svg`, whose ids are these names in kebab case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Art {
    Logo,
    Panel,
    Row,
    Plate,
    PlateLarge,
    PlateSkill,
    PlateFoe,
    PlateTotal,
    Button,
    ButtonFocus,
    HeroPlate,
    KeyCap,
    Cursor,
    Flourish,
    Medallion,
    MedallionField,
    MedallionRing,
    RibbonVictory,
    RibbonDefeat,
    ElementFire,
    ElementWater,
    ElementWind,
    ElementThunder,
    ElementLight,
    ElementDark,
    BonusTime,
    BonusCombo,
    BonusRevive,
    BonusDamage,
    BonusSpecial,
    TierNormal,
    TierCritical,
    TierMagical,
    TierLucky,
    TierPerfect,
    Guard,
    Stagger,
    Elixir,
    Pip,
    PipEmpty,
    PhaseMark,
    MarkHit,
    MarkFlash,
    Twinkle,
    Glow,
    Confetti,
    MedalS,
    MedalA,
    MedalB,
    MedalC,
    MedalD,
    Laurel,
    LaurelShort,
    MedalTails,
    BrokenShield,
}

/// What every widget is drawn with.
pub struct Theme {
    /// Indexed by [`Art`].
    sprites: Vec<Sprite>,
    backdrop: BackdropLayer,
    pub(super) badges: Sheet,
    wares: [Sheet; 2],
    /// Multiplies the size of reading text; each line still shrinks to fit its place.
    pub text_scale: f32,
    /// From 0 to 1: how much of each shake of the camera, and of each flash, is shown.
    pub shake: f32,
    pub flash: f32,
}

/// The badges of the statuses. A mod's sheet may be older than a status, which then has ours.
pub fn load_badges(gfx: &mut Gfx, content: &Content) -> Result<Sheet, ArtError> {
    let text = content.art(STATUS_SHEET).unwrap_or_default();
    let svg = Svg::parse(text)?;
    let mut badges = gfx.load_sheet(&svg)?;
    if let Some(ours) = builtin_text(STATUS_SHEET).filter(|&ours| ours != text) {
        badges.add(gfx.load_sheet_without(&Svg::parse(ours)?, &Vec::from_iter(svg.ids()))?);
    }
    Ok(badges)
}

impl Theme {
    pub(super) const SHEET: &str = "assets/art/interface.svg";
    const WARES: [&str; 2] = ["assets/art/talismans.svg", "assets/art/outfit.svg"];
    /// Behind the title and result screens.
    const BACKDROP: &str = "assets/art/title.svg";
    const ON_THE_TITLE: [Art; 7] = [
        Art::Logo,
        Art::Button,
        Art::ButtonFocus,
        Art::Cursor,
        Art::KeyCap,
        Art::Twinkle,
        Art::Glow,
    ];

    pub const FILES: [&str; 5] =
        [Self::SHEET, Self::WARES[0], Self::WARES[1], Self::BACKDROP, STATUS_SHEET];

    /// Queues the art.
    pub fn load(gfx: &mut Gfx, content: &Content) -> Result<Self, ArtError> {
        let paths = vec![Self::SHEET, Self::WARES[0], Self::WARES[1], Self::BACKDROP];
        let files = cores::map(paths, |path| Svg::parse(content.art(path).unwrap_or_default()));
        let files = files.into_iter().collect::<Result<Vec<_>, _>>()?;
        let backdrop = gfx.load_soft(|gfx| gfx.load_layer(&files[3], &["backdrop"], VIEW))?;
        let ([sheet, talismans, outfit], badges) = gfx.load_staples(|gfx| {
            ([0, 1, 2].map(|file| gfx.load_sheet(&files[file])), load_badges(gfx, content))
        });
        let sheet = sheet?;
        let sprites =
            Art::iter().map(|art| sheet.get(art.into()).cloned()).collect::<Result<_, _>>()?;
        Ok(Self {
            sprites,
            backdrop,
            wares: [talismans?, outfit?],
            badges: badges?,
            text_scale: 1.0,
            shake: 1.0,
            flash: 1.0,
        })
    }

    pub fn is_ready(&self) -> bool {
        self.backdrop.is_ready() && self.sprites.iter().all(Sprite::is_ready)
    }

    /// Moves the title screen's art to the front of the rasterising queue.
    pub fn hurry_the_title(&self, gfx: &mut Gfx) {
        Self::ON_THE_TITLE.iter().for_each(|&art| gfx.hurry(self.sprite(art)));
        gfx.hurry_layer(&self.backdrop);
    }

    pub fn can_draw_the_title(&self) -> bool {
        self.backdrop.is_ready()
            && Self::ON_THE_TITLE.iter().all(|&art| self.sprite(art).is_ready())
    }

    pub(super) fn sprite(&self, art: Art) -> &Sprite {
        &self.sprites[art as usize]
    }

    /// Draws a sprite at rest, on the pixel grid.
    pub fn icon(&self, gfx: &mut Gfx, art: Art, at: Vec2) {
        gfx.sprite_at(self.sprite(art), at, WHITE);
    }

    /// Draws a sprite that is moving, scaled or recoloured.
    pub fn draw(&self, gfx: &mut Gfx, art: Art, transform: Affine2, paint: impl Into<Paint>) {
        gfx.sprite(self.sprite(art), transform, paint);
    }

    /// The picture of a talisman, a piece of gear or an upgrade. One that has none gets a plain spark.
    pub fn ware(&self, gfx: &mut Gfx, id: &str, at: Vec2, size: f32) {
        let sprite = self.wares.iter().find_map(|sheet| sheet.get(id).ok());
        let sprite = sprite.unwrap_or(self.sprite(Art::BonusSpecial));
        gfx.sprite(sprite, crate::app::gfx::placed(at, 0.0, size), WHITE);
    }

    /// Fills the view with the city at dusk.
    pub fn backdrop(&self, gfx: &mut Gfx, tint: Color) {
        gfx.layer(&self.backdrop, Vec2::ZERO, tint);
    }

    /// The style of labels and sentences, never wider than `room`.
    pub fn label(&self, size: f32, room: f32) -> TextStyle {
        TextStyle::bold(size * self.text_scale).fit(room)
    }

    /// The style of headings and figures, never wider than `room`.
    pub fn heading(&self, size: f32, room: f32) -> TextStyle {
        TextStyle::heavy(size * self.text_scale).fit(room)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sheet_holds_exactly_the_art_that_is_named() {
        let content = Content::shipped();
        let svg = Svg::parse(content.art(Theme::SHEET).unwrap()).unwrap();
        let mut drawn: Vec<&str> = svg.ids().collect();
        let mut named: Vec<&str> = Art::iter().map(Into::into).collect();
        drawn.sort_unstable();
        named.sort_unstable();
        assert_eq!(drawn, named);
    }

    #[test]
    fn a_sheet_of_badges_that_lacks_a_status_passes_its_check_and_gets_our_badge() {
        let older = builtin_text(STATUS_SHEET).unwrap().replace(r#"id="poison""#, r#"id="mine""#);
        let files = vec![crate::content::SourceFile::new(STATUS_SHEET, &older)];
        let content = crate::lint::load(vec![files]).unwrap();
        let mut gfx = Gfx::without_window(content.art(crate::app::LETTERING).unwrap()).unwrap();
        let badges = load_badges(&mut gfx, &content).unwrap();
        assert!(badges.get("mine").is_ok() && badges.get("poison").is_ok());
    }
}
