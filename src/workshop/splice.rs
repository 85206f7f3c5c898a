//! Adds, removes and swaps the entries of a list, a map or a group of fields, in the manner in
//! which their neighbours are written.
//!
//! Invariant: no comment is ever removed.

use std::ops::Range;

use super::value::{Entry, Value};

const BLANKS: [char; 3] = [' ', '\t', '\r'];

pub(super) fn replaced(text: &str, at: Range<usize>, new: &str) -> String {
    [&text[..at.start], new, &text[at.end..]].concat()
}

fn line_start(text: &str, at: usize) -> usize {
    text[..at].rfind('\n').map_or(0, |end| end + 1)
}

fn line_end(text: &str, at: usize) -> usize {
    text[at..].find('\n').map_or(text.len(), |end| at + end)
}

/// That of the line which `at` is on.
pub(super) fn indent(text: &str, at: usize) -> &str {
    let line = &text[line_start(text, at)..];
    &line[..line.len() - line.trim_start_matches(BLANKS).len()]
}

fn begins_its_line(text: &str, at: usize) -> bool {
    line_start(text, at) + indent(text, at).len() == at
}

/// Whether an entry begins within a line, and goes on over more.
pub(super) fn runs_on(text: &str, entry: &Entry) -> bool {
    !begins_its_line(text, entry.at.start) && entry.at.end > line_end(text, entry.at.start)
}

/// Where an entry begins, with the lines of comment directly above it.
fn start_with_comments(text: &str, entry: &Entry) -> usize {
    let mut start = entry.at.start;
    while let Some(end) =
        line_start(text, start).checked_sub(1).filter(|_| begins_its_line(text, start))
    {
        let above = line_start(text, end) + indent(text, end).len();
        if !text[above..].starts_with("//") {
            break;
        }
        start = above;
    }
    start
}

/// The byte after the comma that follows an entry, if one does.
fn after_comma(text: &str, entry: &Entry) -> Option<usize> {
    let (mut at, mut open_comments) = (entry.at.end, 0);
    loop {
        let (length, opens) = match (&text.as_bytes()[at..], open_comments) {
            ([b'/', b'*', ..], _) => (2, 1),
            ([b'*', b'/', ..], 1..) => (2, -1),
            ([b'/', b'/', ..], 0) => (line_end(text, at) - at, 0),
            ([b',', ..], 0) => return Some(at + 1),
            ([_, ..], 1..) | ([b' ' | b'\t'..=b'\r', ..], _) => (1, 0),
            _ => return None,
        };
        (at, open_comments) = (at + length, open_comments + opens);
    }
}

/// With `new` as the entry at `index`. Its later lines are indented as its first is.
pub(super) fn inserted(text: &str, parent: &Value, index: usize, new: &str) -> String {
    let indented = |indent: &str| new.replace('\n', &format!("\n{indent}"));
    if let Some(next) = parent.entries.get(index) {
        let (at, indent) = (start_with_comments(text, next), indent(text, next.at.start));
        let is_alone = index + 1 == parent.entries.len()
            || parent.entries[index + 1].at.start > line_end(text, next.at.start);
        let gap = if begins_its_line(text, at) && is_alone {
            format!("\n{indent}")
        } else {
            " ".to_owned()
        };
        let at = if is_alone { at } else { next.at.start };
        return replaced(text, at..at, &format!("{},{gap}", indented(indent)));
    }
    let close = parent.at.end - 1;
    let Some(last) = parent.entries.last() else {
        let inner = format!("{}    ", indent(text, close));
        return match (begins_its_line(text, close), new.contains('\n')) {
            (true, _) => replaced(
                text,
                close..close,
                &format!("    {},\n{}", indented(&inner), indent(text, close)),
            ),
            (false, true) => replaced(
                text,
                close..close,
                &format!("\n{inner}{},\n{}", indented(&inner), indent(text, close)),
            ),
            (false, false) => replaced(text, close..close, new),
        };
    };
    let indent = indent(text, last.at.start);
    if !begins_its_line(text, last.at.start) || !begins_its_line(text, close) {
        return replaced(text, last.at.end..last.at.end, &format!(", {}", indented(indent)));
    }
    let at = line_start(text, close);
    let longer = replaced(text, at..at, &format!("{indent}{},\n", indented(indent)));
    let comma = if after_comma(text, last).is_some() { "" } else { "," };
    replaced(&longer, last.at.end..last.at.end, comma)
}

pub(super) fn removed(text: &str, parent: &Value, index: usize) -> String {
    let entry = &parent.entries[index];
    let comma = after_comma(text, entry);
    let is_blank = |at: Range<usize>| text[at].trim().is_empty();
    let (start, mut end) = (entry.at.start, entry.at.end);
    match comma {
        Some(after) if is_blank(end..after - 1) => end = after,
        // A comment stands before the comma.
        Some(after) => return replaced(&replaced(text, after - 1..after, ""), start..end, ""),
        None => {}
    }
    let before = text[..start].trim_end_matches(BLANKS).len();
    let cut = match (begins_its_line(text, start), is_blank(end..line_end(text, end))) {
        (true, true) => before..(line_end(text, end) + 1).min(text.len()),
        (false, true) => before..end,
        (false, false) if comma.is_none() && text[..before].ends_with(',') => before - 1..end,
        _ => start..text.len() - text[end..].trim_start_matches(BLANKS).len(),
    };
    replaced(text, cut, "")
}

/// With the entry at `index` and the next in each other's places. Comments above them go along.
pub(super) fn swapped(text: &str, parent: &Value, index: usize) -> String {
    let pair = [&parent.entries[index], &parent.entries[index + 1]];
    let have_lines = pair.iter().all(|entry| begins_its_line(text, entry.at.start));
    let [first, second] = pair.map(|entry| match have_lines {
        true => start_with_comments(text, entry)..entry.at.end,
        false => entry.at.clone(),
    });
    let between = &text[first.end..second.start];
    replaced(text, first.start..second.end, &[&text[second], between, &text[first]].concat())
}
