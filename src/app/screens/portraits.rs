//! The face of every hero, foe and bond, for the map and the camp.

use std::collections::BTreeMap;
use std::rc::Rc;

use macroquad::prelude::{Color, Vec2};

use crate::app::gfx::{ArtError, Gfx, placed, rgb};
use crate::app::puppet::{Costume, LoadedPuppet, Purpose};
use crate::app::ui::Theme;
use crate::content::presentation::puppet::Puppet;
use crate::content::{Content, Element, Id, Unit};

/// The largest that one is drawn, which is on the combatant screen.
const LARGEST: f32 = 1.4;

/// By puppet.
pub struct Portraits(BTreeMap<Id<Puppet>, Rc<LoadedPuppet>>);

/// Whose portrait to draw, and how.
#[derive(Clone, Debug)]
pub struct Face {
    puppet: Option<Id<Puppet>>,
    field: Color,
    facing: f32,
    element: Option<Element>,
}

impl Face {
    pub fn of_hero(unit: &Unit) -> Self {
        Self {
            element: unit.element,
            puppet: unit.puppet.clone(),
            field: rgb(0x7a74e8),
            facing: 1.0,
        }
    }

    pub fn of_foe(unit: &Unit) -> Self {
        Self { field: rgb(0xa8305a), facing: -1.0, ..Self::of_hero(unit) }
    }

    pub fn of_bond(puppet: &Id<Puppet>) -> Self {
        Self { puppet: Some(puppet.clone()), field: rgb(0xe86ab0), facing: 1.0, element: None }
    }
}

impl Portraits {
    pub fn load(gfx: &mut Gfx, content: &Content) -> Result<Self, ArtError> {
        let mut all = BTreeMap::new();
        for puppet in content.puppets.iter() {
            let radius =
                puppet.portraits.get("calm").map_or(Theme::PORTRAIT_RADIUS, |face| face.radius);
            let zoom = LARGEST * Theme::PORTRAIT_RADIUS / radius;
            let loaded = LoadedPuppet::load_for(
                Purpose::Portraits,
                gfx,
                content,
                &Costume::plain(&puppet.id),
                zoom,
            )?;
            all.insert(puppet.id.clone(), loaded);
        }
        Ok(Self(all))
    }

    pub fn puppet(&self, face: &Face) -> Option<&Rc<LoadedPuppet>> {
        self.0.get(face.puppet.as_ref()?)
    }

    pub fn draw(&self, gfx: &mut Gfx, theme: &Theme, face: &Face, at: Vec2, size: f32) {
        if let Some(puppet) = self.puppet(face) {
            gfx.transformed(placed(at, 0.0, size), |gfx| {
                theme.portrait(gfx, puppet, "calm", face.field, face.facing, face.element);
            });
        }
    }
}
