//! What is wrong with content, where, and how it is shown.
//!
//! Invariant: every text of a [`Problem`] is one short line with no control characters, whatever
//! the file held.

mod report;

use std::fmt::{self, Display};
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use serde::Serialize;

use super::SourceFile;
use crate::base::{Complaint, printable};
pub use report::{Findings, Report};

/// The most characters that are quoted on each side of a mistake.
const EXCERPT: usize = 60;
const LONGEST_MESSAGE: usize = 400;

/// One mistake in a content file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Problem {
    /// The file's path. That of one of the game's own starts with `built-in `.
    pub file: String,
    /// The line, counted from 1.
    pub line: usize,
    /// The column in characters, counted from 1.
    pub column: usize,
    /// The way to the value, such as `skills[2].action.windup`; empty for a whole file.
    pub field: String,
    /// The offending text, as far as the end of its line.
    pub text: String,
    /// What is wrong.
    pub message: String,
    /// What to do about it.
    pub suggestion: String,
    /// What stands before and after `text` on its line.
    #[serde(skip)]
    around: [String; 2],
}

/// Why a fight or a battle cannot start.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SetupError(pub(super) String);

fn shortened(text: &str, most: usize) -> String {
    let kept = text.char_indices().nth(most).map_or(text, |(end, _)| &text[..end]);
    printable(&kept.replace('\t', " ")) + if kept.len() < text.len() { "…" } else { "" }
}

impl Problem {
    /// The suggestion where a message already says what is needed.
    pub(crate) const LOOK_IT_UP: &str = "compare it with docs/modding-reference.md";

    fn new(file: &SourceFile, at: Range<usize>, field: &str, complaint: &Complaint) -> Self {
        let (before, rest) = file.text.split_at(file.text.floor_char_boundary(at.start));
        let lead = before.rsplit('\n').next().unwrap_or_default();
        let rest = rest.split('\n').next().unwrap_or_default();
        let (text, after) = rest.split_at(rest.floor_char_boundary(at.len()));
        let words = lead.trim_start();
        let near = words.char_indices().rev().nth(EXCERPT).map(|(start, _)| &words[start..]);
        let shown_lead = near.map_or(words.to_owned(), |near| format!("…{near}"));
        let after = if text.chars().nth(EXCERPT).is_some() { "" } else { after };
        let Complaint { message, help } = complaint;
        let origin = if file.is_builtin { "built-in " } else { "" };
        Self {
            file: printable(&format!("{origin}{}", file.path)),
            line: before.matches('\n').count() + 1,
            column: lead.chars().count() + 1,
            field: shortened(field, LONGEST_MESSAGE),
            text: shortened(text, EXCERPT),
            message: shortened(message, LONGEST_MESSAGE),
            suggestion: shortened(help.as_deref().unwrap_or(Self::LOOK_IT_UP), LONGEST_MESSAGE),
            around: [shortened(&shown_lead, 2 * EXCERPT), shortened(after, EXCERPT)],
        }
    }

    /// The problem on one line: its place, what is wrong, and what to do.
    pub fn summary(&self) -> String {
        let Self { file, line, column, message, suggestion, .. } = self;
        format!("{file}:{line}:{column}: {message}; {suggestion}")
    }
}

/// The place and the message, the line with the offending text marked, and the suggestion.
impl Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { file, line, column, field, text, message, suggestion, around: [before, after] } =
            self;
        let colon = if field.is_empty() { "" } else { ": " };
        let title = format!("{file}:{line}:{column}: {field}{colon}{message}");
        let source = format!("{before}{text}{after}");
        let marked = AnnotationKind::Primary.span(before.len()..before.len() + text.len());
        let excerpt = Snippet::source(&source).line_start(*line).annotation(marked);
        let report = (Level::ERROR.no_name().primary_title(title))
            .elements((!source.is_empty()).then_some(excerpt))
            .element(Level::HELP.message(suggestion));
        // The excerpt is short already, and must not be cut again.
        formatter.write_str(&Renderer::plain().term_width(LONGEST_MESSAGE).render(&[report]))
    }
}

/// Every mistake found in some content; at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problems {
    list: Vec<Problem>,
    /// There were too many to find them all.
    is_cut_short: bool,
}

impl Problems {
    /// The mistakes, in order of file and line.
    pub fn list(&self) -> &[Problem] {
        &self.list
    }

    /// The first on one line, and how many more there are.
    pub(crate) fn summary(&self) -> String {
        match self.list.len() - 1 {
            0 => self.list[0].summary(),
            more => format!("{} (`flashguard check` lists {more} more)", self.list[0].summary()),
        }
    }
}

#[cfg(test)]
impl Problems {
    /// Each as `field: message; suggestion`.
    pub(crate) fn sentences(&self) -> Vec<String> {
        let sentence = |problem: &Problem| {
            format!("{}: {}; {}", problem.field, problem.message, problem.suggestion)
        };
        self.list.iter().map(sentence).collect()
    }
}

impl Display for Problems {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let each: Vec<_> = self.list.iter().map(Problem::to_string).collect();
        formatter.write_str(&each.join("\n\n"))?;
        if self.is_cut_short {
            formatter.write_str("\n\nThere may be more: fix these, and check again.")?;
        }
        Ok(())
    }
}

impl std::error::Error for Problems {}
