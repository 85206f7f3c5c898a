//! The Fluent files and fonts of the content, and the languages that they make.
//!
//! Invariant: nothing in these files stops play. One that cannot be used is left out, and `check`
//! warns of it.

use std::collections::BTreeMap;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use unic_langid::LanguageIdentifier;

use super::SourceFile;
use super::reader::Mistake;
use super::source::FileKind;
use crate::base::Complaint;
use crate::language::{ENGLISH, Language, PSEUDO};

/// Fluent's parser calls itself for each open bracket.
const DEEPEST: usize = 16;
/// Its plural rules give up on a number that is much longer.
const MOST_DIGITS: usize = 15;

#[derive(Clone, Debug, Default)]
pub struct Languages {
    /// Each with its language's tag, in the order of the layers.
    messages: Vec<(String, Arc<SourceFile>)>,
    fonts: Vec<(String, Arc<SourceFile>)>,
    /// By tag: what each language calls itself.
    names: BTreeMap<String, String>,
    left_out: Vec<(Arc<SourceFile>, Complaint)>,
}

impl Languages {
    pub(super) fn take_in(&mut self, file: Arc<SourceFile>) {
        match tag_of(&file) {
            Ok(tag) if file.kind() == FileKind::Font => self.fonts.push((tag, file)),
            Ok(tag) => {
                let name = self.names.entry(tag.clone()).or_insert_with(|| tag.clone());
                if file.text.lines().any(|line| line.starts_with("language-name")) {
                    *name = Language::new(&tag, &[(&tag, &file.text)]).say(&msg!("language-name"));
                }
                self.messages.push((tag, file));
            }
            Err(why) => self.left_out.push((file, why)),
        }
    }

    /// Each tag, with what its language calls itself.
    pub fn names(&self) -> impl Iterator<Item = (&str, &str)> {
        self.names.iter().map(|(tag, name)| (&**tag, &**name))
    }

    /// The tag of the language that best suits someone who reads `wanted`, which has the most wanted
    /// first. `es-MX` finds `es`, and `pt` finds `pt-BR`.
    pub fn nearest(&self, wanted: &[impl AsRef<str>]) -> Option<String> {
        let parsed = |tag: &str| tag.parse::<LanguageIdentifier>().ok();
        let wanted = Vec::from_iter(wanted.iter().filter_map(|tag| parsed(tag.as_ref())));
        if wanted.first().is_some_and(|first| *first == PSEUDO) {
            return Some(PSEUDO.to_owned());
        }
        let known = Vec::from_iter(self.names.keys().filter_map(|tag| parsed(tag)));
        let strategy = fluent_langneg::NegotiationStrategy::Matching;
        let found = fluent_langneg::negotiate_languages(&wanted, &known, None, strategy);
        found.first().map(ToString::to_string)
    }

    pub fn language(&self, tag: &str) -> Language {
        Language::new(tag, &Vec::from_iter(self.files().map(|(tag, file)| (tag, &*file.text))))
    }

    /// Each Fluent file, with its language's tag.
    pub fn files(&self) -> impl Iterator<Item = (&str, &Arc<SourceFile>)> {
        self.messages.iter().map(|(tag, file)| (&**tag, file))
    }

    /// The files that a reader of `tag` is given before English is fallen back on.
    pub fn files_of<'a>(&'a self, tag: &'a str) -> impl Iterator<Item = &'a Arc<SourceFile>> {
        let parent = tag.split('-').next().unwrap_or(ENGLISH);
        self.files().filter(move |(own, _)| [tag, parent].contains(own)).map(|(_, file)| file)
    }

    /// Every font with its bytes, and those of the language `tag` first.
    pub fn fonts(&self, tag: &str) -> Vec<(&Arc<SourceFile>, Vec<u8>)> {
        let mut fonts = Vec::from_iter(&self.fonts);
        fonts.sort_by_key(|(own, _)| own != tag);
        let bytes = |file: &SourceFile| BASE64_STANDARD.decode(&*file.text).unwrap_or_default();
        fonts.into_iter().map(|(_, file)| (file, bytes(file))).collect()
    }

    /// The files that are not used, each with the reason.
    pub fn left_out(&self) -> impl Iterator<Item = (&Arc<SourceFile>, Mistake)> {
        self.left_out.iter().map(|(file, why)| (file, Mistake { at: 0..0, complaint: why.clone() }))
    }
}

/// `pt-BR`, for a file in `assets/languages/pt_br/`.
fn tag_of(file: &SourceFile) -> Result<String, Complaint> {
    let place = file.path.strip_prefix("assets/languages/").and_then(|rest| rest.split_once('/'));
    let Some((folder, _)) = place else {
        let help = "move it into a folder named for its language, such as `assets/languages/de/`";
        return Err(Complaint::new("a file here is not read", help));
    };
    let tag = Languages::tag(folder)?;
    match &file.fault {
        Some(fault) => Err(fault.clone()),
        None if file.is_builtin || file.kind() == FileKind::Font => Ok(tag),
        None => check_limits(&file.text).map(|()| tag),
    }
}

impl Languages {
    /// The usual spelling of a language's tag.
    pub fn tag(written: &str) -> Result<String, Complaint> {
        let tag = written.parse::<LanguageIdentifier>().ok();
        // The standard keeps room for longer codes, so it would take `german`.
        let tag = tag.filter(|tag| tag.language.as_str().len() <= 3 && !tag.language.is_empty());
        tag.map(|tag| tag.to_string()).ok_or_else(|| {
            let message = format!("`{}` is not a language's tag", written.escape_debug());
            Complaint::new(message, "use one such as `de`, `ja` or `pt-BR`")
        })
    }
}

/// It errs on the safe side: brackets in a string count as open, and close nothing.
fn check_limits(text: &str) -> Result<(), Complaint> {
    let (mut depth, mut digits, mut is_quoted, mut previous) = (0usize, 0, false, '\n');
    for letter in text.chars() {
        match letter {
            _ if previous == '\\' && is_quoted => {}
            '\n' => is_quoted = false,
            '"' if depth > 0 => is_quoted = !is_quoted,
            '{' => depth += 1,
            '(' if depth > 0 => depth += 1,
            '}' | ')' if !is_quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
        let is_in_a_number = depth > 0 && (letter.is_ascii_digit() || letter == '.');
        digits = if is_in_a_number { digits + 1 } else { 0 };
        previous = if previous == '\\' { ' ' } else { letter };
        if depth > DEEPEST {
            let message = format!("its brackets go more than {DEEPEST} deep, so it is not read");
            return Err(Complaint::new(message, "close each `{` with a `}`"));
        } else if digits > MOST_DIGITS {
            let message = format!("a number has more than {MOST_DIGITS} digits, so it is not read");
            return Err(Complaint::new(message, "write it outside `{ }`"));
        }
    }
    Ok(())
}
