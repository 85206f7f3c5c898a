//! A mod's folder with a draft over it: opening, following the disk, checking and saving.
//!
//! Invariant: a save writes only files whose text differs, each whole or not at all, and never over
//! a change that the draft has not taken in.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::attacks::Boss;
use super::background::Background;
use super::documents::Place;
use super::draft::Draft;
use super::stored::Stored;
use crate::base::FolderFile;
use crate::content::{Content, Problem, SourceFile, builtin_text, suggestion};
use crate::lint;
use crate::platform::content_files::composed;
use crate::platform::files::{self, Stamp};

#[derive(Debug)]
pub enum OpenError {
    NoSuchBoss(String),
    Unusable(String),
}

/// What `check` makes of the draft.
pub struct Checked {
    /// While there are problems it is only for looking things up in.
    pub content: Arc<Content>,
    pub problems: Vec<Problem>,
    pub warnings: Vec<Problem>,
    revision: u64,
}

pub struct Project {
    pub folder: PathBuf,
    /// The id of the fight.
    pub fight: String,
    pub draft: Draft,
    pub checked: Checked,
    /// The RON files as the draft last took them in, and all the other files.
    stored: BTreeMap<String, Stored>,
    others: Vec<FolderFile>,
    stamps: Vec<Stamp>,
    /// The files whose same lines both the draft and another editor have changed.
    conflicts: BTreeSet<String>,
    checking: Option<Background<Checked>>,
}

fn check(files: Vec<FolderFile>, revision: u64) -> Checked {
    let (content, verdict) = lint::inspect(vec![files.into_iter().map(SourceFile::from).collect()]);
    let (content, problems) =
        (Arc::new(content), verdict.err().map_or(Vec::new(), |all| all.list().to_vec()));
    let warnings = if problems.is_empty() { lint::warnings(&content) } else { Vec::new() };
    Checked { content, problems, warnings, revision }
}

impl Project {
    /// A boss of the game's own is copied into the folder, with its puppet and its picture.
    pub fn open(folder: &Path, fight: &str) -> Result<Self, OpenError> {
        let mut project = Self {
            folder: folder.to_owned(),
            fight: composed(fight.to_owned()),
            draft: Draft::new(),
            checked: Checked {
                content: Arc::default(),
                problems: Vec::new(),
                warnings: Vec::new(),
                revision: 0,
            },
            stored: BTreeMap::new(),
            others: Vec::new(),
            stamps: Vec::new(),
            conflicts: BTreeSet::new(),
            checking: None,
        };
        project.read_folder().map_err(OpenError::Unusable)?;
        project.checked = check(project.files(), project.draft.revision);
        let Some(boss) = Boss::of_fight(&project.fight, project.draft.documents()) else {
            let Checked { content, problems, .. } = &project.checked;
            let help = suggestion(fight, content.campaign().into_iter().map(|own| &*own.id));
            let help = help.unwrap_or("start one with `flashguard new boss`".to_owned());
            return Err(match problems.first() {
                Some(problem) => OpenError::Unusable(problem.summary()),
                None => OpenError::NoSuchBoss(format!("there is no boss `{fight}`; {help}")),
            });
        };
        project.copy_in(&boss).map_err(OpenError::Unusable)?;
        Ok(project)
    }

    fn copy_in(&mut self, boss: &Boss) -> Result<(), String> {
        if self.checked.content.foes.is_builtin(&boss.foe) {
            let puppet = boss.puppet(self.draft.documents());
            self.draft.edit(None, |documents| {
                [&boss.place(), &puppet].map(|place: &Place| documents.adopt(place))
            })?;
            let documents = self.draft.documents();
            let mut new = Vec::from_iter(
                documents.copies.iter().map(|(path, copy)| (path.clone(), copy.text.clone())),
            );
            let art = documents.get(&puppet).and_then(|puppet| puppet.text_of("art"));
            let art = art.filter(|&path| {
                self.others.iter().all(|file| !file.path.eq_ignore_ascii_case(path))
            });
            new.extend(
                art.and_then(|path| Some((path.to_owned(), builtin_text(path)?.to_owned()))),
            );
            files::create_all(&self.folder, &new).map_err(|error| error.to_string())?;
        }
        self.read_folder()
    }

    /// The folder as it would be if the draft were saved.
    fn files(&self) -> Vec<FolderFile> {
        let own = self.draft.documents().own.iter();
        let own = own.map(|(path, file)| FolderFile {
            path: path.clone(),
            text: Ok(composed(file.text.clone())),
        });
        own.chain(self.others.iter().cloned()).collect()
    }

    /// Takes in whatever has changed on disk.
    fn read_folder(&mut self) -> Result<(), String> {
        let is_there = self.folder.is_file() || files::holds_content(&self.folder);
        self.stamps = files::stamps(&self.folder);
        let found = is_there.then(|| files::read_content_folder(&self.folder)).transpose();
        let real_paths = self
            .stamps
            .iter()
            .map(|stamp| (files::content_path(&self.folder, &stamp.file), &stamp.file));
        let real_paths = BTreeMap::from_iter(real_paths);
        let (mut on_disk, mut others) = (BTreeMap::new(), Vec::new());
        for file in found.map_err(|error| error.to_string())?.unwrap_or_default() {
            let is_data = file.text.is_ok() && file.path.to_lowercase().ends_with(".ron");
            let real = real_paths.get(&file.path).filter(|_| is_data);
            match real.and_then(|&real| Stored::new(real.clone(), &files::read(real).ok()?)) {
                Some(stored) => _ = on_disk.insert(file.path, stored),
                None => others.push(file),
            }
        }
        self.draft.revision += u64::from(others != self.others);
        (self.others, self.conflicts) = (others, BTreeSet::new());
        for path in BTreeSet::from_iter(self.stored.keys().chain(on_disk.keys()).cloned()) {
            let [base, theirs] =
                [&self.stored, &on_disk].map(|files| files.get(&path).map(|own| &*own.text));
            if base != theirs && !self.draft.merge(&path, base, theirs) {
                self.conflicts.insert(path);
            } else {
                self.stored.remove(&path);
                self.stored.extend(on_disk.remove_entry(&path));
            }
        }
        Ok(())
    }

    /// Call it a few times a second.
    pub fn follow_disk(&mut self) -> Result<(), String> {
        if files::stamps(&self.folder) == self.stamps { Ok(()) } else { self.read_folder() }
    }

    /// Call it on each frame. Returns whether [`Self::checked`] is new.
    pub fn keep_checking(&mut self) -> bool {
        let news = self.checking.as_mut().and_then(|job| job.news().pop());
        self.checking.take_if(|job| job.is_done);
        let is_new = news.map(|checked| self.checked = checked).is_some();
        if self.checking.is_none() && !self.is_checked() {
            let (files, revision) = (self.files(), self.draft.revision);
            self.checking =
                Some(Background::start(move |report| _ = report(check(files, revision))));
        }
        is_new
    }

    /// Checks the draft now, if that is still to be done.
    pub fn finish_checking(&mut self) {
        if !self.is_checked() {
            (self.checking, self.checked) = (None, check(self.files(), self.draft.revision));
        }
    }

    /// Whether [`Self::checked`] is of the draft as it is now.
    pub fn is_checked(&self) -> bool {
        self.checked.revision == self.draft.revision
    }

    /// The path and the text of each file that a save would write.
    pub fn unsaved(&self) -> Vec<(&String, &String)> {
        let documents = self.draft.documents();
        let is_changed = |&(path, text): &(&String, &String)| {
            let saved = self.stored.get(path).map(|stored| &stored.text);
            saved.or(documents.copies.get(path).map(|copy| &copy.text)) != Some(text)
        };
        documents.own.iter().map(|(path, file)| (path, &file.text)).filter(is_changed).collect()
    }

    /// A file that keeps the draft from being saved, until [`Self::give_way`].
    pub fn conflict(&self) -> Option<&String> {
        self.conflicts.first()
    }

    /// Takes the other editor's version of the [`Self::conflict`]. The draft's is kept beside it as a
    /// backup, whose path it returns.
    pub fn give_way(&mut self) -> Result<String, String> {
        let path = self.conflict().ok_or("no file is in conflict")?.clone();
        let stem = path.rsplit_once('.').map_or(&*path, |(stem, _)| stem);
        let mut backups = (1..).map(|number| format!("{stem}.workshop-{number}.bak.ron"));
        let backup = backups.find(|backup| !self.folder.join(backup).exists()).unwrap_or_default();
        let ours =
            self.draft.documents().own.get(&path).map_or(String::new(), |file| file.text.clone());
        files::create_all(&self.folder, &[(backup.clone(), ours)])
            .map_err(|error| error.to_string())?;
        self.draft.forget(&path);
        self.stored.remove(&path);
        self.draft.revision += 1;
        self.read_folder().map(|()| backup)
    }

    pub fn save(&mut self) -> Result<(), String> {
        self.read_folder()?;
        if let Some(path) = self.conflict() {
            return Err(format!("another editor has changed the same lines of {path}"));
        }
        let (old, new): (Vec<_>, Vec<_>) =
            self.unsaved().into_iter().partition(|(path, _)| self.stored.contains_key(*path));
        let new = Vec::from_iter(new.into_iter().map(|(path, text)| (path.clone(), text.clone())));
        let old = Vec::from_iter(old.into_iter().map(|(path, text)| (path.clone(), text.clone())));
        files::create_all(&self.folder, &new).map_err(|error| error.to_string())?;
        for (path, text) in new {
            self.stored.extend(
                Stored::new(self.folder.join(&path), text.as_bytes()).map(|stored| (path, stored)),
            );
        }
        for (path, text) in old {
            let stored =
                self.stored.get_mut(&path).expect("the old files are those that are stored");
            files::write(&stored.file, &stored.encode(&text)).map_err(|error| error.to_string())?;
            stored.text = text;
        }
        Ok(())
    }
}
