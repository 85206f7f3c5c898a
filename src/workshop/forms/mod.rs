//! What the workshop offers for each value: a number's range, a list of names, a verb's fields.
//!
//! Invariant: every field and variant of a move, a foe, a clip and a pose is here, which a test holds.

mod animation;
mod foes;
mod moves;

use Shape::{Fields, Name, Tuple, Whole};
pub use animation::{CLIP_FIELDS, EASE, POSE_FIELDS, POSES};
pub use foes::{FIGHT_FIELDS, FOE_FIELDS, PHASE_FIELDS, UNIT_FIELDS};
pub use moves::{MOVE_FIELDS, SKILL_FIELDS, VERBS};

#[derive(Clone, Copy)]
pub enum Shape {
    /// From the least to the most.
    Whole(i32, i32),
    Decimal(f32, f32),
    /// A tick of a clip, which is shown as the tick of the move that it is stretched to.
    ClipTick,
    Text,
    Flag,
    Name(Names),
    /// Each with its label.
    Tuple(&'static [(&'static str, Shape)]),
    Fields(&'static [Field]),
    /// Each variant as it is first written, and what is in its brackets.
    Choice(&'static [(&'static str, Shape)]),
    /// With a new entry as it is first written. In such a text, `"?"` stands for the first name on offer.
    List(&'static Shape, &'static str),
    Map(Names, &'static Shape, &'static str),
    /// It is typed as RON.
    Written,
}

/// What a name may be of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Names {
    Arena,
    Attribute,
    Clip,
    Drawing,
    Effect,
    Foe,
    Limb,
    Look,
    Part,
    Piece,
    Pose,
    Skill,
    Sound,
}

#[derive(Clone, Copy)]
pub struct Field {
    pub name: &'static str,
    pub shape: Shape,
    /// For one that may be left out: how it is first written.
    pub starts_as: Option<&'static str>,
    pub help: &'static str,
}

const fn needs(name: &'static str, shape: Shape, help: &'static str) -> Field {
    Field { name, shape, starts_as: None, help }
}

const fn may(
    name: &'static str,
    shape: Shape,
    starts_as: &'static str,
    help: &'static str,
) -> Field {
    Field { name, shape, starts_as: Some(starts_as), help }
}

/// The name of a variant, from how it is first written.
pub fn variant_name(written: &str) -> &str {
    written.split('(').next().unwrap_or(written)
}

const PLAIN: Shape = Tuple(&[]);
const FIRST: &str = r#""?""#;
const TICKS: Shape = Whole(0, 3_600);
const LASTS: Field =
    needs("ticks", Whole(1, 3_600), "How long it lasts. There are 60 ticks to a second.");
const UNITS: Shape = Whole(-2_000, 2_000);
const SPEED: Shape = Whole(-2_000, 2_000);
const DEGREES: Shape = Whole(-360, 360);
const PERCENT: Shape = Whole(0, 1_000);
const POINT: Shape = Tuple(&[("forward", UNITS), ("up", UNITS)]);
const SIZE: Shape = Tuple(&[("width", Whole(1, 2_000)), ("height", Whole(1, 2_000))]);
const SPAN: Shape = Tuple(&[("from", UNITS), ("to", UNITS)]);
const AREA: Shape =
    Fields(&[needs("x", SPAN, "Forward from the feet."), needs("y", SPAN, "Up from the feet.")]);
const SKILL: Shape = Name(Names::Skill);
const PIECE: Shape = Tuple(&[("", Name(Names::Piece))]);
const FOE: Shape = Tuple(&[("", Name(Names::Foe))]);
