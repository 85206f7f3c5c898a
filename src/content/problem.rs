//! What is wrong with content, and where.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use serde::Serialize;

use super::locate::{Step, locate};
use super::{Item, SourceFile, Table};

/// One mistake in a content file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Problem {
    /// The file's path.
    pub file: String,
    /// The line, counted from 1.
    pub line: usize,
    /// The column in characters, counted from 1.
    pub column: usize,
    /// The way to the value, such as `skills[2].action.windup`; empty for a whole file.
    pub field: String,
    /// What is wrong.
    pub message: String,
}

/// Why a fight or a battle cannot start.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SetupError(pub(super) String);

impl From<super::UnknownId> for SetupError {
    fn from(unknown: super::UnknownId) -> Self {
        Self(unknown.to_string())
    }
}

impl SetupError {
    /// Runs checks that were written for a file on something that comes from none.
    pub(crate) fn first_of(check: impl FnOnce(&mut Report<'_>)) -> Result<(), Self> {
        let (no_file, mut problems) = (SourceFile::new("", ""), Vec::new());
        check(&mut Report::new(&no_file, &mut problems));
        problems.first().map_or(Ok(()), |it| Err(Self(format!("{}: {}", it.field, it.message))))
    }
}

impl Problem {
    /// A problem with a file as a whole.
    pub(crate) fn in_file(file: &str, message: impl Display) -> Self {
        Self {
            file: file.to_owned(),
            line: 1,
            column: 1,
            field: String::new(),
            message: message.to_string(),
        }
    }
}

impl Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}:{}:{}: ", self.file, self.line, self.column)?;
        if !self.field.is_empty() {
            write!(formatter, "{}: ", self.field)?;
        }
        formatter.write_str(&self.message)
    }
}

/// Every mistake found in some content; at least one. It prints one to a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problems(Vec<Problem>);

impl Problems {
    pub(crate) fn unless_empty(mut problems: Vec<Problem>) -> Result<(), Self> {
        problems.sort_by(|a, b| (&a.file, a.line).cmp(&(&b.file, b.line)));
        problems.dedup();
        if problems.is_empty() { Ok(()) } else { Err(Self(problems)) }
    }

    /// The mistakes, in order of file and line.
    pub fn list(&self) -> &[Problem] {
        &self.0
    }
}

impl Display for Problems {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<_> = self.0.iter().map(Problem::to_string).collect();
        formatter.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for Problems {}

/// Collects the problems of one value, knowing where in which file that value stands.
pub struct Report<'a> {
    problems: &'a mut Vec<Problem>,
    file: &'a SourceFile,
    path: Vec<Step>,
}

impl<'a> Report<'a> {
    pub fn new(file: &'a SourceFile, problems: &'a mut Vec<Problem>) -> Self {
        Self { problems, file, path: Vec::new() }
    }

    /// The report for a field of this value, or for a key of this map.
    pub fn field(&mut self, name: &str) -> Report<'_> {
        self.descend(Step::Field(name.to_owned()))
    }

    /// The report for an element of this list or tuple.
    pub fn index(&mut self, index: usize) -> Report<'_> {
        self.descend(Step::Index(index))
    }

    fn descend(&mut self, step: Step) -> Report<'_> {
        let path = self.path.iter().cloned().chain([step]).collect();
        Report { problems: self.problems, file: self.file, path }
    }

    /// Checks each element of the list in the field `name`.
    pub fn each<T>(&mut self, name: &str, list: &[T], mut check: impl FnMut(&T, &mut Report<'_>)) {
        for (index, element) in list.iter().enumerate() {
            check(element, &mut self.field(name).index(index));
        }
    }

    pub fn problem(&mut self, message: impl Display) {
        let (line, column) = locate(&self.file.text, &self.path);
        let field = self.path.iter().map(Step::to_string).collect::<String>();
        self.problems.push(Problem {
            field: field.trim_start_matches('.').to_owned(),
            line,
            column,
            ..Problem::in_file(&self.file.path, message)
        });
    }

    /// Requires the number in the field `name` to lie in `allowed`. NaN lies in no range.
    pub fn range<T: PartialOrd + Display>(
        &mut self,
        name: &str,
        value: T,
        allowed: RangeInclusive<T>,
    ) {
        self.field(name).within(value, allowed);
    }

    /// Requires this number to lie in `allowed`.
    pub fn within<T: PartialOrd + Display>(&mut self, value: T, allowed: RangeInclusive<T>) {
        if !allowed.contains(&value) {
            let (least, most) = allowed.into_inner();
            self.problem(format!("{value} is out of range: it must be from {least} to {most}"));
        }
    }

    /// Requires this id to be in `table`, and gives what it names.
    pub fn refers<'t, T: Item>(&mut self, id: &str, table: &'t Table<T>) -> Option<&'t T> {
        table.find(id).inspect_err(|unknown| self.problem(unknown)).ok().map(|item| &**item)
    }
}
