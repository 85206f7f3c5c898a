//! How much content there may be. Each limit is many times what the game's own content uses.
//!
//! Invariant: content within these limits loads and plays in bounded time and memory.
//! `docs/modding-reference.md` states each one.

use super::reader::Dialect;
use crate::base::TICKS_PER_SECOND;

/// Of one RON file.
pub const DOCUMENT_BYTES: usize = 1 << 20;
/// Of the rules in a replay, which come from many files and have every default written out.
pub const CARRIED_BYTES: usize = 16 << 20;
/// The numbers, words, texts and brackets of those rules. Reading them takes memory for each.
pub const CARRIED_VALUES: usize = 2_000_000;
/// Brackets within brackets.
pub const NESTING: usize = 32;
/// The entries of any one list or map in a file.
pub const ENTRIES: usize = 1_000;
/// The characters of a quoted text.
pub const TEXT_LENGTH: usize = 4_000;
/// The characters of an id.
pub const ID_LENGTH: usize = 64;
/// The items of one kind, such as skills, in all files together.
pub const ITEMS: usize = 2_000;
/// Past this many, the first few are the ones that matter.
pub const PROBLEMS: usize = 500;

/// No coordinate or size goes beyond this many units, which leaves `Length` room for sums.
pub const FARTHEST: i32 = 10_000;
/// The same for the x of a place in a stage.
pub const STAGE_WIDTH: i32 = 200_000;

pub const fn width(is_stage: bool) -> i32 {
    if is_stage { STAGE_WIDTH } else { FARTHEST }
}

pub const PHASES: usize = 16;
/// The picks of a phase, and its opening.
pub const PICKS: usize = 64;
/// The cues of a move.
pub const CUES: usize = 128;
/// A move takes this many ticks for each shot or eruption after its first, since those outlive it.
pub const TICKS_PER_LOOSE_BLOW: u32 = 4;
/// An eruption's delay, and how long it hurts.
pub const ERUPTION_TICKS: u32 = 600;
/// The arenas of a fight after its first.
pub const LATER_ARENAS: usize = 4;
/// The effects of a skill, the changes of a buff, the emitters of an effect and the parts of a look.
pub const INGREDIENTS: usize = 32;
/// The platforms of an arena, and its blocks.
pub const OBSTACLES: usize = 64;
/// The pieces of an arena.
pub const PIECES: usize = 128;
pub const STAGE_PIECES: usize = 8_000;
/// The foes of a stage that are in play at once. Any more wait their turn.
pub const AWAKE_FOES: usize = 12;
/// The cells of all the tile layers of a map.
pub const MAP_TILES: u64 = 250_000;
/// The shots of a fan.
pub const FAN: u32 = 12;
/// The longest that a change of terrain is warned of.
pub const SWITCH_WARNING: u32 = 180;
/// The most times that a pick can ask the hero to have done something.
pub const HABIT_COUNT: usize = 8;

/// The nodes of an SVG file: its elements, its comments, and each text or space between them.
pub const SVG_NODES: u32 = 200_000;
/// How deep its elements nest.
pub const ELEMENT_NESTING: usize = 64;
/// The bytes of an SVG file, were each clone and clip written out wherever it is used.
pub const UNFOLDED_BYTES: usize = 16 << 20;
/// The side of any one sprite, layer or part, in view units.
pub const PICTURE_SIDE: f32 = 8_000.0;
/// All the sprites of a sheet together, and all the parts of a puppet, in views of 640 by 360.
pub const SHEET_VIEWS: f32 = 64.0;
pub const PUPPET_VIEWS: f32 = 8.0;
/// The same for all the pictures that a folder adds or changes.
pub const FOLDER_VIEWS: f32 = 384.0;
/// The sprites of a sheet.
pub const SPRITES: usize = 1_000;
/// The parts and alternates of a puppet.
pub const DRAWINGS: usize = 256;
/// The parts that one drawing bends along.
pub const MESH_BONES: usize = 32;
/// The keys of all the clips of a puppet.
pub const KEYS: usize = 4_000;
/// The poses that make up one pose or key, with all those that they are like.
pub const POSE_LAYERS: usize = 32;
/// All the sound effects together.
pub const SOUND_SECONDS: f32 = 1_800.0;

/// A battle is lost after this many turns, which only absurd AGI brings before its clock limit.
pub const TURNS: u32 = 3_000;
/// The commands of a battle's replay: a move, an action and a facing in each turn.
pub const COMMANDS: usize = 3 * TURNS as usize + 3;
/// The ticks of a fight's replay, hit-stop included: an hour.
pub const REPLAY_TICKS: u64 = 216_000;

impl Dialect {
    /// For a file of a content folder.
    pub const FILE: Self = Self {
        bytes: DOCUMENT_BYTES,
        entries: ENTRIES,
        values: usize::MAX,
        text_length: TEXT_LENGTH,
        nesting: NESTING,
        mistakes: PROBLEMS,
        item_depth: 2,
        least_fields: "version: 1",
        fraction_help: |seconds| {
            let ticks = (seconds * f64::from(TICKS_PER_SECOND)).round();
            format!("round it, or if you mean seconds, write {ticks} ticks")
        },
    };
    /// For the rules in a replay. They list all the pieces of a stage, and may write one
    /// character as an escape of ten, such as `\u{10ffff}`.
    pub const CARRIED: Self = Self {
        bytes: CARRIED_BYTES,
        entries: STAGE_PIECES,
        values: CARRIED_VALUES,
        text_length: 10 * TEXT_LENGTH,
        ..Self::FILE
    };
    /// For text that the game has just written from content that is already loaded.
    pub const WRITTEN: Self = Self { bytes: usize::MAX, values: usize::MAX, ..Self::CARRIED };
}
