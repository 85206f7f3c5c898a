//! What the command line asks of a puppet's contact sheet, and what it gets back.

use serde::Serialize;

/// Which frames a contact sheet shows, and how.
pub struct SheetOptions {
    /// With none, it shows every clip.
    pub clips: Vec<String>,
    /// The ticks from one frame to the next. With none, it shows each key and each blow.
    pub every: Option<u16>,
    /// In pixels, of the figure at rest.
    pub height: u16,
    pub is_silhouette: bool,
}

pub struct ContactSheet {
    pub png: Vec<u8>,
    pub attacks: Vec<AttackShape>,
}

/// How well an attack reads from the figure's shape alone.
///
/// An overlap is the intersection over the union of two silhouettes, aligned at their centroids.
#[derive(Debug, Serialize)]
pub struct AttackShape {
    pub skill: String,
    /// The tick on which its held windup is measured.
    pub held_on: u32,
    pub idle_overlap: f32,
    /// The other attack whose windup is most like this one's, and their overlap.
    pub most_like: Option<(String, f32)>,
    /// For each `Strike`: its first tick, and the share of its hitbox that the figure then covers.
    pub hitbox_cover: Vec<(u32, f32)>,
}
