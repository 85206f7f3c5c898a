//! The forms of a foe, its phases, its unit and its fight.

use super::Shape::{Choice, Decimal, Fields, Flag, List, Map, Name, Text, Tuple, Whole, Written};
use super::{
    AREA, FIRST, FOE, Field, LASTS, Names, PERCENT, PIECE, PLAIN, SIZE, SKILL, SPAN, Shape, TICKS,
    may, needs,
};

const DIFFICULTIES: Field = may(
    "difficulties",
    List(&Choice(&[("Easy", PLAIN), ("Normal", PLAIN), ("Hard", PLAIN)]), "Hard"),
    "[Hard]",
    "Only at these.",
);

const CONDITION: Shape = Choice(&[
    (
        "Keeps(Jumping, 3)",
        Tuple(&[
            (
                "",
                Choice(&[
                    ("Jumping", PLAIN),
                    ("Dashing", PLAIN),
                    ("Guarding", PLAIN),
                    ("Attacking", PLAIN),
                ]),
            ),
            ("times", Whole(1, 8)),
        ]),
    ),
    ("Above(60, 800)", SPAN),
    (r#"HeroAt("?")"#, PIECE),
    (r#"FoeAt("?")"#, PIECE),
    (r#"On("?")"#, PIECE),
    (r#"Off("?")"#, PIECE),
    (r#"With("?")"#, FOE),
    (r#"Without("?")"#, FOE),
]);
const PICK: Shape = Fields(&[
    needs("skill", SKILL, "The attack."),
    needs("weight", Whole(1, 1_000), "A heavier pick is made more often."),
    may("range", SPAN, "(0, 120)", "Only with the hero this far away."),
    may("height", SPAN, "(60, 800)", "Only with her feet this high."),
    may(
        "when",
        List(&CONDITION, "Keeps(Jumping, 3)"),
        "[Keeps(Jumping, 3)]",
        "Only while all of these hold.",
    ),
    may("cooldown", TICKS, "300", "Ticks from one start of it to the next."),
    may("repeats", Whole(0, 99), "1", "How many times it may follow itself."),
    DIFFICULTIES,
]);
const FOLLOW_UP: Shape = Fields(&[
    needs("after", SKILL, "The first move."),
    needs(
        "on",
        Choice(&[
            ("Hit", PLAIN),
            ("Block", PLAIN),
            ("FlashGuard", PLAIN),
            ("Miss", PLAIN),
            ("Struck", PLAIN),
        ]),
        "What came of it.",
    ),
    needs("skill", SKILL, "What takes the place of its recovery."),
    DIFFICULTIES,
]);
const PIECES: Shape = List(&Name(Names::Piece), FIRST);
pub const PHASE_FIELDS: &[Field] = &[
    needs("from", Whole(1, 100), "The percent of HP at which it begins."),
    needs("rest", Tuple(&[("least", TICKS), ("most", TICKS)]), "Ticks between attacks."),
    needs("walk", Whole(0, 2_000), "Units a second."),
    needs("walks_to", Whole(1, 10_000), "It walks until the hero is this near."),
    may("hovers", Whole(0, 300), "80", "The height that it flies at."),
    may("entrance", SKILL, FIRST, "Performed as the phase begins."),
    may("opening", List(&SKILL, FIRST), r#"["?"]"#, "Performed in order, before any pick."),
    needs("fallback", SKILL, "For when no pick is allowed."),
    needs("picks", List(&PICK, r#"(skill: "?", weight: 3)"#), "It chooses among these at random."),
    may(
        "follow_ups",
        List(&FOLLOW_UP, r#"(after: "?", on: Block, skill: "?")"#),
        "[]",
        "The first that fits is made.",
    ),
    may(
        "changes",
        List(&Written, r#"Scale("patk", 20)"#),
        r#"[Scale("patk", 20)]"#,
        "A buff for the length of the phase.",
    ),
    may(
        "shielded_by",
        List(&Name(Names::Foe), FIRST),
        "[]",
        "While one of these stands, only a reflected blow hurts it.",
    ),
    may("switches_on", PIECES, "[]", "Pieces of the arena that come."),
    may("switches_off", PIECES, "[]", "Pieces of the arena that go."),
];

/// All but its phases.
pub const FOE_FIELDS: &[Field] = &[
    needs("hurt_box", SIZE, "What the hero can hit."),
    needs("push_box", SIZE, "What she bumps into."),
    needs("weak_point", AREA, "A hit here is greater."),
    needs(
        "stagger",
        Fields(&[
            needs("limit", Whole(1, 9_999), "The size of the gauge."),
            LASTS,
            needs("weak_point", AREA, "Where it is meanwhile. Drag it in the clip `stagger`."),
        ]),
        "When its gauge is full, it is down for a time.",
    ),
    needs("turn", Whole(1, 600), "Ticks that turning round takes."),
    needs("recoil", Whole(1, 600), "Ticks for which a reflected blow throws it off."),
    needs("gravity", Whole(1, 20_000), "Units a second, gained each second."),
    needs("loadout", Written, "Its level, job and gear."),
    may("flinches", Flag, "true", "Any hit throws it off."),
    may("harmful_body", SKILL, FIRST, "A skill that begins with Ignite."),
    may("shares_wounds", PERCENT, "100", "The percent of a wound that its boss takes too."),
    may("fall_stagger", Whole(0, 9_999), "20", "What its fall adds to its boss's gauge."),
    may("perches", Flag, "true", "It stands on platforms too."),
    may("attacks_freely", Flag, "true", "It takes no turns with other foes."),
    may("roams", Written, "(patrols: 80)", "What it does in a stage until it notices a hero."),
];

pub const UNIT_FIELDS: &[Field] = &[
    needs("name", Text, "Over its gauge."),
    may("title", Text, r#""the Bold""#, "After its name."),
    may("element", Written, "Fire", "Such as Fire, Water, Wind or Thunder."),
    may(
        "attributes",
        Map(Names::Attribute, &Decimal(-9_999.0, 9_999_999.0), "10"),
        "{}",
        "`hp` is its health, and `patk` its attack.",
    ),
];

pub const FIGHT_FIELDS: &[Field] = &[
    needs("arena", Name(Names::Arena), "Where it is fought."),
    needs("elixirs", Whole(0, 9), "How often a fallen party gets up."),
    needs("enemy_ep", Whole(0, 999_999), "The experience for a win."),
    needs(
        "goals",
        Fields(&[
            needs(
                "par_seconds",
                Whole(1, 600),
                "For the whole Time Bonus. Set it near the time of `expert`.",
            ),
            needs("combo", Whole(1, 999), "For the whole Combo Bonus."),
            needs(
                "damage_allowance",
                Whole(1, 99_999),
                "At this much damage the Damage Bonus is gone.",
            ),
            needs("specials", Whole(1, 99), "For the whole Special Bonus."),
        ]),
        "What the score is measured against.",
    ),
];
