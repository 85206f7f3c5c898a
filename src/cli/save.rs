//! `save`: carries a slot to a file and back, which the web page reads and writes too.

use std::path::PathBuf;
use std::sync::Arc;

use clap::{Args, Subcommand, value_parser};
use serde_json::json;

use super::Failure;
use super::output::{Output, complain};
use crate::campaign::{Playthrough, SLOTS, is_a_save};
use crate::platform::files;
use crate::platform::storage::Storage;

#[derive(Subcommand)]
pub(super) enum SaveCommand {
    /// Write a slot to a file
    Export(Transfer),
    /// Replace a slot with a file; what it held is kept as a backup
    Import(Transfer),
}

#[derive(Args)]
pub(super) struct Transfer {
    /// From 1 to 3
    #[arg(value_parser = value_parser!(u8).range(1..=SLOTS as i64))]
    slot: u8,
    file: PathBuf,
}

impl SaveCommand {
    pub fn run(&self, output: Output) -> Result<(), Failure> {
        let (Self::Export(Transfer { slot: number, file })
        | Self::Import(Transfer { slot: number, file })) = self;
        let number = usize::from(*number);
        // Slots need neither the content nor the time.
        let mut saves =
            Playthrough::open(Box::new(Storage::Progress), Box::new(|| 0), &Arc::default());
        let (done, backup) = match self {
            Self::Export(_) => {
                let bytes = saves.export(number).map_err(Failure::unusable)?;
                files::replace(file, &bytes, "a save", is_a_save).map_err(Failure::unusable)?;
                if let Some(trouble) = saves.slots()[number - 1].trouble() {
                    complain("warning", &trouble.to_string());
                }
                (format!("Slot {number} is written to {}.", file.display()), None)
            }
            Self::Import(_) => {
                let bytes = files::read(file).map_err(Failure::unusable)?;
                let backup = saves
                    .import(number, &bytes)
                    .map_err(|cause| Failure::Unusable(format!("{}: {cause}", file.display())))?;
                let backup = backup.map(|name| Storage::Progress.whereabouts(&name));
                let kept = backup.as_ref().map(|path| format!("\nWhat it held is kept as {path}."));
                let done = format!("Slot {number} now holds {}.", file.display());
                (done + &kept.unwrap_or_default(), backup)
            }
        };
        let fights_won = saves.slots()[number - 1].save().fights_won();
        output
            .print(&json!({ "slot": number, "fights_won": fights_won, "backup": backup }), || done)
    }
}
