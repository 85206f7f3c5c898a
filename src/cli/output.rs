//! Printing a result as a table or as JSON.
//!
//! Invariant: no control character but the line feed gets out, whatever a file held.

use std::io::{self, Write};

use serde::Serialize;

use super::Failure;
use crate::base::printable;

#[derive(Clone, Copy)]
pub(super) struct Output {
    pub json: bool,
}

impl Output {
    pub fn print(
        self,
        value: &impl Serialize,
        readable: impl FnOnce() -> String,
    ) -> Result<(), Failure> {
        let text = match self.json {
            true => serde_json::to_string_pretty(value).map_err(Failure::unusable)?,
            false => readable(),
        };
        match writeln!(io::stdout().lock(), "{}", harmless(&text)) {
            // A reader such as `head` has all that it wants.
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(Failure::Unusable(format!("cannot write the output: {error}")))
            }
            _ => Ok(()),
        }
    }
}

fn harmless(text: &str) -> String {
    Vec::from_iter(text.split('\n').map(printable)).join("\n")
}

pub(super) fn complain(level: &str, message: &str) {
    // If this write fails too, the exit code still reports the error.
    _ = writeln!(io::stderr().lock(), "{level}: {}", harmless(message));
}

/// Lines up `rows` under `heading`. A column of numbers is set to the right.
pub(super) fn columns<const N: usize>(
    heading: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> String {
    let rows = rows.into_iter().map(|row| row.map(|cell| printable(&cell)));
    let rows: Vec<_> = [heading.map(str::to_owned)].into_iter().chain(rows).collect();
    let is_number = |cell: &str| {
        cell.trim_start_matches(['-', '+']).starts_with(|first: char| first.is_ascii_digit())
    };
    let layout: [_; N] = std::array::from_fn(|column| {
        let width = rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
        (width, rows[1..].iter().all(|row| is_number(&row[column])))
    });
    let line = |row: &[String; N]| {
        let cells = row.iter().zip(layout).map(|(cell, (width, is_numeric))| match is_numeric {
            true => format!("{cell:>width$}"),
            false => format!("{cell:width$}"),
        });
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}
