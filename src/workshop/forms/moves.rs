//! The forms of a skill, its move and each verb.

use super::Shape::{Choice, Fields, Flag, List, Name, Text, Tuple, Whole, Written};
use super::{
    AREA, DEGREES, FIRST, Field, LASTS, Names, PIECE, PLAIN, POINT, SIZE, SPEED, Shape, TICKS,
    UNITS, may, needs,
};

const FAN: Shape = Tuple(&[("shots", Whole(1, 12)), ("degrees", Whole(0, 180))]);
const SITE: Shape = Choice(&[
    ("Opponent", PLAIN),
    ("Ahead(120)", Tuple(&[("", UNITS)])),
    ("Beyond(60)", Tuple(&[("", UNITS)])),
    ("Arena(320)", Tuple(&[("", UNITS)])),
    (r#"Nearest("?")"#, PIECE),
    (r#"Farthest("?")"#, PIECE),
    (r#"Next("?")"#, PIECE),
]);
const AIM: Shape = Choice(&[
    ("Straight(250)", Tuple(&[("speed", SPEED)])),
    ("Aimed(230)", Tuple(&[("speed", SPEED)])),
    ("Angled(230, 20)", Tuple(&[("speed", SPEED), ("degrees", DEGREES)])),
    ("Lobbed(50)", Tuple(&[("ticks", TICKS)])),
]);
const TURN: Field = needs("turn", Whole(-720, 720), "Degrees a second.");
const PATH: Shape = Choice(&[
    ("Homes(turn: 60, ticks: 60)", Fields(&[TURN, LASTS])),
    ("Returns(ticks: 50)", Fields(&[LASTS])),
    (
        "Bounces(times: 2)",
        Fields(&[needs("times", Whole(1, 16), "Off the floor, the walls and solids.")]),
    ),
    ("Splits(ticks: 30, fan: (3, 30))", Fields(&[LASTS, needs("fan", FAN, "What it becomes.")])),
    (
        "Orbits(turn: 120, radius: 90, ticks: 180)",
        Fields(&[TURN, needs("radius", UNITS, "How far out it goes."), LASTS]),
    ),
]);
const BLOW: Field = needs(
    "blow",
    Fields(&[
        needs("look", Name(Names::Look), "How it is drawn."),
        may(
            "threat",
            Choice(&[("Blockable", PLAIN), ("Unblockable", PLAIN), ("Reflectable", PLAIN)]),
            "Unblockable",
            "What a guard does against it.",
        ),
        may("barrier_break", TICKS, "10", "Ticks taken off a barrier that it meets."),
        may("knockback", Whole(0, 400), "100", "A percent of the usual."),
        may("bounces", Flag, "true", "The performer springs off what it touches."),
    ]),
    "What happens when it meets someone.",
);
const HITBOX: Field = needs("area", AREA, "The hitbox. Drag it on the stage.");
const FROM: Field = needs("from", POINT, "Where it starts. Drag it on the stage.");
const EXTENT: Field = needs("size", SIZE, "In units. The screen is 640 wide.");
const DELAY: Field = needs("delay", TICKS, "How long it is marked before it happens.");
const MOVING: Shape = Fields(&[needs("speed", SPEED, "Units a second."), LASTS]);
const ARC: Field = needs("height", UNITS, "Of the arc.");

/// Each verb, with what it does.
pub const VERBS: &[(&str, Shape, &str)] = &[
    (
        r#"Strike(area: (x: (20, 100), y: (0, 60)), ticks: 6, blow: (look: "punch"))"#,
        Fields(&[HITBOX, LASTS, BLOW]),
        "A hitbox that stays with the performer",
    ),
    (
        r#"Feint(area: (x: (20, 100), y: (0, 60)), blow: (look: "punch"))"#,
        Fields(&[HITBOX, BLOW]),
        "The warning of a strike that never comes",
    ),
    (
        r#"Grab(area: (x: (20, 80), y: (0, 50)), ticks: 6, at: (50, 60), holds: 30, throw: (300, 200), blow: (look: "punch", threat: Unblockable))"#,
        Fields(&[
            HITBOX,
            LASTS,
            needs("at", POINT, "Where she is held."),
            needs("holds", Whole(1, 120), "For how many ticks."),
            needs("throw", POINT, "Units a second."),
            BLOW,
        ]),
        "A strike that holds its victim, and throws her",
    ),
    (
        r#"Shoot(from: (30, 50), size: (18, 18), aim: Aimed(230), blow: (look: "ember", threat: Reflectable))"#,
        Fields(&[
            FROM,
            EXTENT,
            needs("aim", AIM, "Which way it flies, and how fast."),
            may("path", PATH, "Bounces(times: 2)", "What it does once it is fired."),
            may("fan", FAN, "(3, 20)", "Several at once."),
            BLOW,
        ]),
        "A shot that lasts until it hits something",
    ),
    (
        r#"Beam(from: (30, 20), size: (400, 12), angles: (0, 0), delay: 30, ticks: 10, blow: (look: "shamsa-ray", threat: Unblockable))"#,
        Fields(&[
            FROM,
            needs(
                "size",
                Tuple(&[("length", Whole(1, 2_000)), ("width", Whole(1, 2_000))]),
                "In units.",
            ),
            needs("angles", Tuple(&[("from", DEGREES), ("to", DEGREES)]), "Degrees up from level."),
            may("aimed", Flag, "true", "The angles are from the way to the hero."),
            may("delay", TICKS, "30", DELAY.help),
            LASTS,
            BLOW,
        ]),
        "A line that may sweep",
    ),
    (
        r#"Erupt(size: (44, 170), delay: 50, ticks: 18, blow: (look: "pillar", threat: Unblockable))"#,
        Fields(&[
            may("at", SITE, "Ahead(120)", "Under the hero, if it is left out."),
            EXTENT,
            DELAY,
            LASTS,
            BLOW,
        ]),
        "Marks the ground, which then bursts",
    ),
    (
        r#"Ignite(ticks: 30, blow: (look: "punch"))"#,
        Fields(&[LASTS, BLOW]),
        "The body harms on contact",
    ),
    ("Drive(speed: 200, ticks: 20)", MOVING, "Moves forward"),
    ("Rise(speed: 120, ticks: 20)", MOVING, "Moves up, or hovers"),
    (
        "Leap(height: 90, ticks: 36)",
        Fields(&[ARC, LASTS, may("away", UNITS, "200", "It lands this far from the hero.")]),
        "Jumps to where the hero stands",
    ),
    (
        "Perch(at: Arena(320), height: 60, ticks: 36)",
        Fields(&[needs("at", SITE, "Where to."), ARC, LASTS]),
        "Jumps or flies to a place",
    ),
    (
        "Burrow(to: Beyond(60), ticks: 36)",
        Fields(&[needs("to", SITE, "Where to."), LASTS]),
        "Goes to a place, untouchable",
    ),
    (
        "Teleport(to: Beyond(100))",
        Fields(&[needs("to", SITE, "Where to.")]),
        "Is at another place at once",
    ),
    ("Pull(speed: 90, ticks: 30)", MOVING, "Drags the hero nearer, or pushes her away"),
    ("Counter(ticks: 30)", Fields(&[LASTS]), "Strikes from the front glance off"),
    ("Protect(ticks: 30)", Fields(&[LASTS]), "Nothing can hurt the performer"),
    ("Face", PLAIN, "Turns to the hero"),
    (
        r#"Summon(foe: "jamra", at: Ahead(120), most: 2)"#,
        Fields(&[
            needs("foe", Name(Names::Foe), "Who comes."),
            needs("at", SITE, "Where."),
            needs("most", Whole(1, 8), "None comes while so many stand."),
        ]),
        "Brings in a lesser foe",
    ),
    (
        r#"Switch(pieces: "?", on: false, delay: 60, lasts: 180)"#,
        Fields(&[
            needs("pieces", Name(Names::Piece), "Their name in the arena."),
            needs("on", Flag, "Whether they come or go."),
            DELAY,
            may("lasts", TICKS, "180", "For good, if it is left out."),
        ]),
        "Brings or takes away pieces of the arena",
    ),
];

pub const SKILL_FIELDS: &[Field] = &[
    needs("name", Text, "Shown while it is performed."),
    may(
        "effects",
        List(&Written, "Inflict(status: Poison, chance: 50)"),
        "[Damage(power: 100)]",
        "What a hit does. `power` is a percent of the foe's attack.",
    ),
];

/// Its three lengths and its cues are on the timeline.
pub const MOVE_FIELDS: &[Field] = &[
    may(
        "answer",
        Choice(&[("Guard", PLAIN), ("Jump", PLAIN), ("Dash", PLAIN), ("Leave", PLAIN)]),
        "Jump",
        "The way out that hints advise. It is Guard if it is left out.",
    ),
    may("clip", Name(Names::Clip), FIRST, "The animation."),
    may("ends_on_landing", Flag, "true", "Touching the ground cuts it short."),
    may("doses", Written, "{}", "How long its statuses last."),
];
