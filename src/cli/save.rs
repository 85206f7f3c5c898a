//! `save`: carries a slot to a file and back, which the web page reads and writes too.

use std::path::PathBuf;

use clap::{Args, Subcommand, value_parser};
use serde_json::json;

use super::Failure;
use super::output::{Output, complain};
use crate::campaign::{SLOTS, Slot};
use crate::platform::files;
use crate::platform::storage::Storage;

#[derive(Subcommand)]
pub(super) enum SaveCommand {
    /// Write a slot to a file
    Export(Transfer),
    /// Replace a slot with a file; what it held becomes its previous copy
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
        let mut slot = Slot::open(&mut Storage::Progress, (*number).into());
        let done = match self {
            Self::Export(_) => {
                files::write(file, &slot.export().map_err(Failure::Unusable)?)
                    .map_err(Failure::unusable)?;
                slot.trouble.iter().for_each(|trouble| complain("warning", trouble));
                format!("Slot {number} is written to {}.", file.display())
            }
            Self::Import(_) => {
                let bytes = files::read(file).map_err(Failure::unusable)?;
                slot.import(&bytes, &mut Storage::Progress)
                    .map_err(|cause| Failure::Unusable(format!("{}: {cause}", file.display())))?;
                format!("Slot {number} now holds {}.", file.display())
            }
        };
        output.print(&json!({ "slot": number, "fights_won": slot.save.fights_won() }), || done)
    }
}
