//! Finds the line and column of a value in RON text, since the parser keeps no spans.
//!
//! The text has already parsed, so this only has to skip over values, not judge them.

use std::fmt;

#[derive(Clone, Debug)]
pub enum Step {
    /// A struct's field or a map's key.
    Field(String),
    Index(usize),
}

impl fmt::Display for Step {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Field(name) => write!(formatter, ".{name}"),
            Self::Index(index) => write!(formatter, "[{index}]"),
        }
    }
}

/// The place of the value at `path`. For a field left to its default, that of its nearest owner.
pub fn locate(text: &str, path: &[Step]) -> (usize, usize) {
    let tokens = tokens(text);
    let mut value = 0;
    for step in path {
        match child(&tokens, value, step) {
            Some(found) => value = found,
            None => break,
        }
    }
    let before = &text[..tokens.get(value).map_or(0, |token| token.offset)];
    let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
    (before.matches('\n').count() + 1, before[line_start..].chars().count() + 1)
}

struct Token<'a> {
    text: &'a str,
    offset: usize,
}

impl Token<'_> {
    fn opens(&self) -> bool {
        matches!(self.text, "(" | "[" | "{")
    }
}

/// The first token of the member `step` of the value that starts at token `value`.
fn child(tokens: &[Token<'_>], value: usize, step: &Step) -> Option<usize> {
    // A variant's or struct's name may stand before the bracket.
    let open = (value..value + 2).find(|&at| tokens.get(at).is_some_and(Token::opens))?;
    let (mut depth, mut index, mut starts_member) = (0, 0, true);
    for (at, token) in tokens.iter().enumerate().skip(open + 1) {
        if std::mem::take(&mut starts_member) {
            let keyed = tokens.get(at + 1).is_some_and(|next| next.text == ":");
            match step {
                Step::Index(wanted) if *wanted == index => return Some(at),
                Step::Field(name) if keyed && token.text.trim_matches('"') == name => {
                    return Some(at + 2);
                }
                _ => {}
            }
        }
        match token.text {
            _ if token.opens() => depth += 1,
            ")" | "]" | "}" if depth == 0 => return None,
            ")" | "]" | "}" => depth -= 1,
            "," if depth == 0 => (index, starts_member) = (index + 1, true),
            _ => {}
        }
    }
    None
}

fn tokens(text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    while !rest.is_empty() {
        let through = |end: &str| rest.find(end).map_or(rest.len(), |at| at + end.len());
        let (length, kept) = match rest.as_bytes() {
            [b'/', b'/', ..] => (through("\n"), false),
            [b'/', b'*', ..] => (through("*/"), false),
            [b'#', b'!', ..] => (through("]"), false),
            [b'"', ..] => (string_length(rest), true),
            _ => (rest.find(ends_word).unwrap_or(rest.len()).max(1), true),
        };
        if kept {
            tokens.push(Token { text: &rest[..length], offset: text.len() - rest.len() });
        }
        rest = rest[length..].trim_start();
    }
    tokens
}

fn ends_word(character: char) -> bool {
    character.is_whitespace() || "()[]{},:/\"".contains(character)
}

fn string_length(text: &str) -> usize {
    let mut escaped = false;
    for (at, character) in text.char_indices().skip(1) {
        if character == '"' && !escaped {
            return at + 1;
        }
        escaped = character == '\\' && !escaped;
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str =
        "// a: (\n(\n  a: \"é, (\\\"\", /* b: 1, */\n  b: [(c: 1), Verb(c: {\"d\": 7})],\n)";

    fn field(name: &str) -> Step {
        Step::Field(name.to_owned())
    }

    #[test]
    fn a_value_is_found_past_comments_strings_and_variant_names() {
        assert_eq!(locate(TEXT, &[field("b"), Step::Index(1), field("c"), field("d")]), (4, 29));
    }

    #[test]
    fn a_missing_field_is_placed_at_its_owner() {
        assert_eq!(locate(TEXT, &[field("b"), Step::Index(0), field("absent")]), (4, 7));
    }
}
