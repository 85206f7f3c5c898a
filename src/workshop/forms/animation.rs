//! The forms of a clip, a key and a pose.

use super::Shape::{Choice, ClipTick, Decimal, Flag, List, Map, Name, Tuple, Whole};
use super::{FIRST, Field, Names, PLAIN, Shape, TICKS, may};

pub const EASE: Shape = Choice(&[
    ("Linear", PLAIN),
    ("In", PLAIN),
    ("Out", PLAIN),
    ("Smooth", PLAIN),
    ("Snap", PLAIN),
    ("Overshoot", PLAIN),
    ("Spring", PLAIN),
    ("Cut", PLAIN),
    ("Hold", PLAIN),
    ("Step(3)", Tuple(&[("ticks", Whole(1, 600))])),
]);
pub const POSES: Shape = List(&Name(Names::Pose), FIRST);

const CLIP_CUE: Shape = Choice(&[
    (r#"Sound("roar")"#, Tuple(&[("", Name(Names::Sound))])),
    (
        r#"Effect("dust-heavy", "root")"#,
        Tuple(&[("", Name(Names::Effect)), ("at", Name(Names::Part))]),
    ),
    ("Shake(3)", Tuple(&[("", Decimal(0.0, 20.0))])),
]);
/// Its keys are on the timeline.
pub const CLIP_FIELDS: &[Field] = &[
    may(
        "tells",
        List(&Name(Names::Part), FIRST),
        r#"["?"]"#,
        "The part that wears the warning of each blow.",
    ),
    may(
        "cues",
        List(&Tuple(&[("", ClipTick), ("", CLIP_CUE)]), r#"(0, Sound("whoosh"))"#),
        r#"[(0, Sound("whoosh"))]"#,
        "Sounds, effects and shakes, each on a tick.",
    ),
    may(
        "phases",
        Tuple(&[("", TICKS), ("", TICKS), ("", TICKS)]),
        "(44, 6, 40)",
        "The windup, active and recovery ticks that the keys are timed for. The clip is stretched to the move.",
    ),
    may("blows", List(&TICKS, "44"), "[44]", "The ticks that the blows are timed for."),
    may("loop_from", TICKS, "0", "The tick to go back to after the last key."),
    may("speed", Decimal(0.01, 100.0), "1", "Units a tick that a walk is drawn for."),
    may("fade", TICKS, "4", "Ticks to blend in from the clip before."),
];

const FAR: Shape = Decimal(-2_000.0, 2_000.0);
const OFFSET: Shape = Tuple(&[("", FAR), ("", FAR)]);
const TIMES: Shape = Decimal(-10.0, 10.0);
pub const POSE_FIELDS: &[Field] = &[
    may("turn", Map(Names::Part, &Decimal(-7_200.0, 7_200.0), "0"), "{}", "Degrees forward."),
    may("shift", Map(Names::Part, &OFFSET, "(0, 0)"), "{}", "Forward, and up."),
    may("reach", Map(Names::Limb, &OFFSET, "(0, 0)"), "{}", "Where a limb ends."),
    may(
        "scale",
        Map(Names::Part, &Tuple(&[("", TIMES), ("", TIMES)]), "(1, 1)"),
        "{}",
        "Across, and along.",
    ),
    may("stretch", Map(Names::Part, &Decimal(0.1, 10.0), "1"), "{}", "Longer, and so thinner."),
    may("opacity", Map(Names::Part, &Decimal(0.0, 1.0), "1"), "{}", "From 0 to 1."),
    may(
        "bend",
        Map(Names::Limb, &Decimal(-1.0, 1.0), "1"),
        "{}",
        "1 like a knee, and -1 like an elbow.",
    ),
    may(
        "show",
        List(&Name(Names::Drawing), FIRST),
        r#"["?"]"#,
        "Alternates and hidden parts to draw.",
    ),
    may("hide", List(&Name(Names::Part), FIRST), "[]", "Parts not to draw."),
    may(
        "behind",
        Map(Names::Part, &Name(Names::Part), FIRST),
        "{}",
        "Draws a part just behind another.",
    ),
    may(
        "in_front",
        Map(Names::Part, &Name(Names::Part), FIRST),
        "{}",
        "Draws a part just in front of another.",
    ),
    may("tremble", Decimal(0.0, 20.0), "1", "How far the figure shivers."),
    may("skids", Flag, "true", "Planted feet may slide."),
    may("like", POSES, "[]", "Poses to start from."),
];
