//! The documents with their history: undo, redo, and taking in what another editor has changed.
//!
//! Invariant: no undo or redo takes back another editor's change.

use std::sync::Arc;

use super::documents::{Document, Documents, Files};

/// How many steps can be undone.
const HISTORY: usize = 1_000;
/// The gesture of an amendment.
const AMENDING: u64 = 0;

pub struct Draft {
    pub(super) now: Documents,
    /// The nearest is last.
    undo: Vec<Files>,
    redo: Vec<Files>,
    /// What made the last edit, while its further edits still belong to the same step.
    gesture: Option<u64>,
    /// It goes up with every change.
    pub(super) revision: u64,
}

fn text(file: Option<&Arc<Document>>) -> Option<&str> {
    file.map(|file| &*file.text)
}

/// Both sets of changes to `base`, unless they are to the same lines.
fn merged(base: &str, ours: &str, theirs: &str) -> Option<String> {
    // A merge takes changes to neighbouring lines for a conflict, so a line is put between each two.
    const SPACER: &str = "\0\n";
    let [base, ours, theirs] =
        [base, ours, theirs].map(|text| text.replace('\n', &format!("\n{SPACER}")));
    diffy::merge(&base, &ours, &theirs).ok().map(|text| text.replace(SPACER, ""))
}

impl Draft {
    pub(super) fn new() -> Self {
        Self {
            now: Documents::new(),
            undo: Vec::new(),
            redo: Vec::new(),
            gesture: None,
            revision: 0,
        }
    }

    pub fn documents(&self) -> &Documents {
        &self.now
    }

    /// Makes all of a change or none. Those of one `gesture`, such as a drag, are undone together.
    pub fn edit<T>(
        &mut self,
        gesture: Option<u64>,
        change: impl FnOnce(&mut Documents) -> T,
    ) -> Result<T, String> {
        // What such a file holds is not known, so an edit could copy in a second of the same id.
        if let Some((path, _)) = self.now.own.iter().find(|(_, file)| file.root.is_none()) {
            return Err(format!("{path} cannot be read, so mend it in a text editor first"));
        }
        let mut edited = self.now.clone();
        let result = change(&mut edited);
        edited.trouble.take().map_or(Ok(()), Err)?;
        // A file that was copied in stays, so an undo never has to delete one.
        for (path, copy) in edited
            .copies
            .iter()
            .filter(|(path, _)| !self.now.own.contains_key(*path))
            .collect::<Vec<_>>()
        {
            for files in self.undo.iter_mut().chain(&mut self.redo).chain([&mut self.now.own]) {
                files.insert(path.clone(), Arc::clone(copy));
            }
        }
        let before = std::mem::replace(&mut self.now, edited).own;
        if self.now.own.iter().any(|(path, file)| text(before.get(path)) != Some(&file.text)) {
            if gesture.is_none() || gesture != self.gesture {
                self.undo.drain(..self.undo.len().saturating_sub(HISTORY - 1));
                self.undo.push(before);
            }
            self.redo.clear();
            (self.gesture, self.revision) = (gesture, self.revision + 1);
        }
        Ok(result)
    }

    /// Makes a change that is undone together with the last.
    pub fn amend(&mut self, change: impl FnOnce(&mut Documents)) {
        let gesture = self.gesture.replace(AMENDING);
        _ = self.edit(Some(AMENDING), change);
        self.gesture = gesture;
    }

    /// Takes back what the gesture has done so far, for it to be done afresh.
    pub fn restart_gesture(&mut self, gesture: u64) {
        if self.gesture == Some(gesture) {
            self.undo();
            self.redo.clear();
        }
    }

    pub fn end_gesture(&mut self) {
        self.gesture = None;
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn undo(&mut self) {
        self.redo.extend(self.undo.pop().map(|files| std::mem::replace(&mut self.now.own, files)));
        (self.gesture, self.revision) = (None, self.revision + 1);
    }

    pub fn redo(&mut self) {
        self.undo.extend(self.redo.pop().map(|files| std::mem::replace(&mut self.now.own, files)));
        (self.gesture, self.revision) = (None, self.revision + 1);
    }

    /// Takes in that the file at `path` has gone from `base` to `theirs`. Returns false, and changes
    /// nothing, if the draft has changed the same lines. Steps of history that did are forgotten.
    pub(super) fn merge(&mut self, path: &str, base: Option<&str>, theirs: Option<&str>) -> bool {
        let (outside, copy) =
            (theirs.map(|text| Document::new(text.to_owned())), self.now.copies.get(path).cloned());
        let base = base.or(text(copy.as_ref()));
        let rebase = |files: &mut Files| {
            let merged = match (base, text(files.get(path)), theirs) {
                (_, ours, _) if ours == base || ours == theirs || ours.is_none() => outside.clone(),
                (Some(base), Some(ours), Some(theirs)) => match merged(base, ours, theirs) {
                    Some(merged) => Some(Document::new(merged)),
                    None => return false,
                },
                _ => return false,
            };
            files.remove(path);
            files.extend(merged.map(|file| (path.to_owned(), file)));
            true
        };
        if !rebase(&mut self.now.own) {
            return false;
        }
        for history in [&mut self.undo, &mut self.redo] {
            let kept =
                history.iter_mut().rev().map(rebase).take_while(|&is_merged| is_merged).count();
            history.drain(..history.len() - kept);
        }
        self.now.copies.remove(path);
        (self.gesture, self.revision) = (None, self.revision + 1);
        true
    }

    /// Drops the draft's own version of a file, with all the history.
    pub(super) fn forget(&mut self, path: &str) {
        self.now.own.remove(path);
        (self.undo, self.redo) = Default::default();
    }
}
