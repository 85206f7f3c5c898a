//! The interface's colours, matching `interface.svg`.

use macroquad::prelude::Color;

use crate::app::gfx::rgb;

pub const PANEL: Color = rgb(0x1d1448);
/// The empty part of a gauge.
pub const TROUGH: Color = rgb(0x33265e);
/// Rules and bands inside a panel.
pub const RULE: Color = rgb(0x5a4aa8);
/// Text of second importance.
pub const DIM: Color = rgb(0xbdb2ee);
pub const CREAM: Color = rgb(0xfff3dc);
pub const GOLD: Color = rgb(0xffd04a);
pub const MINT: Color = rgb(0x8ff5dc);

/// One hue in three strengths.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ramp {
    pub light: Color,
    pub base: Color,
    pub shade: Color,
}

const fn ramp(light: u32, base: u32, shade: u32) -> Ramp {
    Ramp { light: rgb(light), base: rgb(base), shade: rgb(shade) }
}

pub const GREEN: Ramp = ramp(0xc4ffa0, 0x3fd65a, 0x1f9c58);
pub const BLUE: Ramp = ramp(0xa8e4ff, 0x3fa4ff, 0x2a62d8);
pub const AMBER: Ramp = ramp(0xfff3a8, 0xffc933, 0xf08a1f);
pub const RED: Ramp = ramp(0xff9a88, 0xf0384e, 0xb0184a);
/// The colour of guarding well: Flash Guards, reflects and the stagger that they earn.
pub const CYAN: Ramp = ramp(0xe0fdff, 0x5ff3ff, 0x2aa8e0);
pub const PINK: Ramp = ramp(0xffe0fb, 0xff9cf4, 0xe83ce0);
/// The colour of Scare.
pub const VIOLET: Ramp = ramp(0xe8d8ff, 0xb07cf8, 0x7444d0);
