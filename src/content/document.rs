//! Reading and writing the RON files under `assets/` and `levels/`.

use ron::extensions::Extensions;
use serde::Deserialize;

use super::{Document, Problem, SourceFile};

/// The content format that this release writes, and the newest that it reads.
pub const FORMAT_VERSION: u32 = 1;

/// Designers write `5` for `Some(5)` and `Strike(ticks: 3)` for `Strike((ticks: 3))`.
pub fn ron_options() -> ron::Options {
    ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES)
}

impl Document {
    pub fn parse(file: &SourceFile) -> Result<Self, Problem> {
        let parsed = ron_options().from_str::<Self>(&file.text);
        // A newer format explains any other error in the file, so it is reported in their place.
        let version =
            parsed.as_ref().map(|document| document.version).ok().or_else(|| version_of(file));
        if let Some(version) = version.filter(|version| !(1..=FORMAT_VERSION).contains(version)) {
            let message = format!(
                "the content format is version {version}, but this release reads version {FORMAT_VERSION}"
            );
            return Err(Problem::in_file(&file.path, message));
        }
        parsed.map_err(|error| Problem {
            line: error.span.start.line,
            column: error.span.start.col,
            ..Problem::in_file(&file.path, error.code)
        })
    }

    pub fn to_ron(&self) -> String {
        ron_options().to_string(self).expect("a document is plain data")
    }
}

fn version_of(file: &SourceFile) -> Option<u32> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    ron_options().from_str::<Versioned>(&file.text).ok().map(|document| document.version)
}
