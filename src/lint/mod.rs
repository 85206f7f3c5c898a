//! All that `check` knows beyond what loading refuses: blows that can be seen coming, goals that
//! can be met, art that fits the rules, and warnings of what plays but is unlikely to be meant.
//!
//! Invariant: content with no problems here can be drawn without a missing name. The rules do not
//! depend on any of it, which is why a replay needs no art.

mod art;
mod goals;
mod languages;
mod pictures;
mod summons;
mod telegraphs;
mod terrain;
#[cfg(test)]
pub(crate) mod tests;
mod warnings;

use std::sync::Arc;

use crate::base::FolderFile;
use crate::content::{Content, Findings, Problems, SourceFile, builtin_files};
pub use languages::message_ids;
pub use warnings::warnings;

/// Loads the built-in content under any `overlays`, and checks all of it.
pub fn load(overlays: Vec<Vec<SourceFile>>) -> Result<Content, Problems> {
    let (content, verdict) = inspect(overlays);
    verdict.map(|()| content)
}

/// Like [`load`], but it gives what could be read even if there are problems. That is fit for
/// looking things up in, and not for playing.
pub fn inspect(overlays: Vec<Vec<SourceFile>>) -> (Content, Result<(), Problems>) {
    let mut findings = Findings::default();
    let layers = [builtin_files()].into_iter().chain(overlays).collect();
    // The checks run past what loading has found, so none of them may follow an id unchecked.
    let content = Arc::new(Content::gather(layers, &mut findings));
    goals::check(&content, &mut findings);
    telegraphs::check(&content, &mut findings);
    summons::check(&content, &mut findings);
    art::check(&content, &mut findings);
    (Arc::into_inner(content).expect("no check keeps the content"), findings.finish())
}

/// The same for the files of one folder, as `platform::files::read_content_folder` gives them.
pub fn load_folder(files: Vec<FolderFile>) -> Result<Content, Problems> {
    load(vec![files.into_iter().map(SourceFile::from).collect()])
}
