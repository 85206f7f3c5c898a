//! `view`: opens the puppet viewer, or writes a picture of a puppet's clips or of a stage.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::{Args, value_parser};

use super::Failure;
use super::output::{Output, columns};
use crate::content::presentation::puppet::Puppet;
use crate::content::presentation::puppet::sheet::{AttackShape, ContactSheet, SheetOptions};
use crate::content::{Content, Stage, choices};
use crate::platform::files;

/// Opens the puppet viewer: with this content, from this folder, at this puppet.
type OpenViewer = fn(Arc<Content>, Option<&Path>, Option<&str>) -> Result<(), Failure>;

/// Opens the workshop: for this boss, in this folder, in a window of this size.
type OpenWorkshop = fn(&str, &Path, Option<(u16, u16)>) -> Result<(), Failure>;

/// The ways to look at art, which all need the drawing code.
pub struct Viewer {
    pub open: OpenViewer,
    pub edit: OpenWorkshop,
    pub draw_sheet: fn(&Content, &Arc<Puppet>, &SheetOptions) -> Result<ContactSheet, Failure>,
    /// Gives the bytes of a PNG file.
    pub draw_stage: fn(&Content, &Stage) -> Result<Vec<u8>, Failure>,
}

#[derive(Args)]
pub(super) struct View {
    /// A puppet's id, from `list`, or with --sheet a stage's
    puppet: Option<String>,
    /// Write a PNG picture of a stage, or of a puppet's clips with their measures, with no window
    #[arg(long, value_name = "FILE", requires = "puppet")]
    sheet: Option<PathBuf>,
    /// Fill every frame of the sheet with ink
    #[arg(long, requires = "sheet")]
    silhouette: bool,
    /// Put only this clip on the sheet; give it once for each clip
    #[arg(long = "clip", value_name = "NAME", requires = "sheet")]
    clips: Vec<String>,
    /// Show a frame every so many ticks, in place of each key and each blow
    #[arg(long, value_name = "TICKS", requires = "sheet", value_parser = value_parser!(u16).range(1..))]
    every: Option<u16>,
    /// The height of the standing figure on the sheet
    #[arg(long, value_name = "PIXELS", requires = "sheet", default_value_t = 110, value_parser = value_parser!(u16).range(20..=1000))]
    height: u16,
}

impl View {
    pub fn run(
        self,
        content: Arc<Content>,
        folder: Option<&Path>,
        viewer: Viewer,
        output: Output,
    ) -> Result<(), Failure> {
        let write = |file: &Path, png: &[u8]| {
            files::replace(file, png, "a PNG picture", |bytes| bytes.starts_with(b"\x89PNG"))
                .map_err(Failure::unusable)
        };
        let named = self.puppet.as_deref().filter(|id| content.puppets.get(id).is_none());
        if let Some(stage) = named.and_then(|id| content.stages.get(id)) {
            let is_plain = !self.silhouette && self.clips.is_empty() && self.every.is_none();
            let Some(file) = self.sheet.filter(|_| is_plain) else {
                return Err(Failure::wrong_call("a stage is viewed with `--sheet FILE` alone"));
            };
            write(&file, &(viewer.draw_stage)(&content, stage)?)?;
            return output.print(&serde_json::json!({ "file": file }), || {
                format!("Wrote {}.", file.display())
            });
        }
        let found = self.puppet.as_ref().map(|id| content.puppets.find(id)).transpose();
        let Some((puppet, file)) = found.map_err(Failure::wrong_call)?.zip(self.sheet) else {
            return (viewer.open)(content, folder, self.puppet.as_deref());
        };
        if let Some(clip) = self.clips.iter().find(|&clip| !puppet.clips.contains_key(clip)) {
            let help = choices(clip, puppet.clips.keys());
            return Err(Failure::WrongCall(format!(
                "`{}` has no clip `{clip}`; {help}",
                puppet.id
            )));
        }
        let Self { clips, every, height, silhouette: is_silhouette, .. } = self;
        let options = SheetOptions { clips, every, height, is_silhouette };
        let ContactSheet { png, attacks } = (viewer.draw_sheet)(&content, puppet, &options)?;
        write(&file, &png)?;
        output.print(&serde_json::json!({ "attacks": attacks }), || {
            let heading =
                ["attack", "held on", "like idle", "most like", "hitbox covered (tick: share)"];
            format!("Wrote {}.\n\n{}", file.display(), columns(heading, attacks.iter().map(row)))
        })
    }
}

fn row(attack: &AttackShape) -> [String; 5] {
    let covers = attack.hitbox_cover.iter().map(|(tick, share)| format!("({tick}: {share:.2})"));
    [
        attack.skill.clone(),
        attack.held_on.to_string(),
        format!("{:.2}", attack.idle_overlap),
        attack.most_like.iter().map(|(skill, overlap)| format!("{skill} {overlap:.2}")).collect(),
        Vec::from_iter(covers).join(" "),
    ]
}
