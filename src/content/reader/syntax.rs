//! The brackets and commas of a RON file, with the place of every value, since `ron` keeps no spans.
//!
//! It does not judge what a value means. It finds a syntax error in a designer's terms, and refuses
//! what is too deep or too long before the schema meets it.

use std::fmt;
use std::ops::Range;

use super::{Dialect, nearest};
use crate::base::Complaint;

/// A mistake, at these bytes of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub at: Range<usize>,
    pub complaint: Complaint,
}

impl Mistake {
    pub fn new(at: Range<usize>, message: impl Into<String>, help: impl Into<String>) -> Self {
        Self { at, complaint: Complaint::new(message, help) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step<Name = String> {
    /// A struct's field or a map's key.
    Field(Name),
    Index(usize),
}

impl Step<&str> {
    pub(super) fn to_kept(self) -> Step {
        match self {
            Self::Field(name) => Step::Field(name.to_owned()),
            Self::Index(index) => Step::Index(index),
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Field(name) => write!(formatter, ".{name}"),
            Self::Index(index) => write!(formatter, "[{index}]"),
        }
    }
}

/// One value as it is written.
#[derive(Debug)]
pub struct Node<'a> {
    pub at: Range<usize>,
    /// All of a number, a word or a quoted text, or else the name before the bracket.
    pub word: &'a str,
    pub bracket: Option<char>,
    pub children: Vec<Child<'a>>,
}

/// One value within brackets, with its field's name or its key if it has one.
#[derive(Debug)]
pub struct Child<'a> {
    pub key: Option<Node<'a>>,
    pub value: Node<'a>,
}

impl<'a> Child<'a> {
    pub fn name(&self) -> Option<&'a str> {
        self.key.as_ref().map(|key| key.word.trim_matches(['"', '\'']))
    }
}

impl<'a> Node<'a> {
    pub fn parse(text: &'a str, dialect: Dialect) -> Result<Self, Mistake> {
        if text.len() > dialect.bytes {
            let most = dialect.bytes >> 20;
            let message = format!("the file is larger than {most} MB");
            return Err(Mistake::new(0..0, message, "split it into several"));
        }
        let mut parser = Parser { text, dialect, at: 0, values: 0, runs_on: None };
        parser.file().map_err(|mistake| match parser.runs_on {
            // After a missing quote, text is read as code and code as text, so the error surfaces
            // far from it.
            Some(at) => {
                Mistake::new(at, "this text does not end on its line", "add the closing `\"`")
            }
            None => mistake,
        })
    }

    pub fn is_none(&self) -> bool {
        self.word == "None" && self.bracket.is_none()
    }

    pub fn field(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.name() == Some(name)).map(|child| &child.value)
    }

    /// The bytes of the value at `path`. For a field left to its default, those of its nearest owner.
    pub fn find(&self, path: &[Step]) -> Range<usize> {
        let named = |name: &str| self.children.iter().find(|child| child.name() == Some(name));
        let child = path.first().and_then(|step| match step {
            Step::Index(index) => self.children.get(*index),
            // A misspelt field is read as the one that it is nearest to.
            Step::Field(name) => named(name)
                .or_else(|| named(nearest(name, self.children.iter().filter_map(Child::name))?)),
        });
        match child {
            // In a map, the key may be what is wrong.
            Some(Child { key: Some(key), value })
                if self.bracket == Some('{') && path.len() == 1 =>
            {
                key.at.start..value.at.end
            }
            Some(child) => child.value.find(&path[1..]),
            None => self.at.clone(),
        }
    }
}

struct Parser<'a> {
    text: &'a str,
    dialect: Dialect,
    at: usize,
    /// How many have been read.
    values: usize,
    /// The first line of the first quoted text that has several.
    runs_on: Option<Range<usize>>,
}

impl<'a> Parser<'a> {
    fn file(&mut self) -> Result<Node<'a>, Mistake> {
        let least = self.dialect.least_fields;
        while self.next()?.is_some() && self.rest().starts_with("#![") {
            self.at += self.rest().find(']').map_or(self.rest().len(), |end| end + 1);
        }
        if self.next()?.is_none() {
            let message = "the file is empty";
            return Err(Mistake::new(0..0, message, format!("write `({least})`, or delete it")));
        }
        let root = self.value(0)?;
        match self.next()? {
            None if root.bracket == Some('(') => Ok(root),
            _ if root.bracket != Some('(') => Err(Mistake::new(
                root.at,
                "a file is one pair of round brackets",
                format!("write `({least}, …)` round it all"),
            )),
            _ => Err(self.mistake(
                "this comes after the file's last bracket",
                "remove it, or a closing bracket too many before it",
            )),
        }
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// At the word or the character that comes next.
    fn mistake(&self, message: impl Into<String>, help: impl Into<String>) -> Mistake {
        let letter = self.rest().chars().next().map_or(0, char::len_utf8);
        Mistake::new(self.at..self.at + self.word_length().max(letter), message, help)
    }

    fn word_length(&self) -> usize {
        let ends = |letter: char| !letter.is_alphanumeric() && !"_+-.".contains(letter);
        self.rest().find(ends).unwrap_or(self.rest().len())
    }

    /// Skips space and comments, and gives the character after them.
    fn next(&mut self) -> Result<Option<char>, Mistake> {
        let mut open_comments = Vec::new();
        loop {
            let rest = self.rest();
            let letter = rest.chars().next();
            self.at += match (rest.as_bytes(), letter, open_comments.first()) {
                ([b'/', b'*', ..], ..) => {
                    open_comments.push(self.at);
                    2
                }
                ([b'*', b'/', ..], _, Some(_)) => {
                    open_comments.pop();
                    2
                }
                (_, Some(letter), Some(_)) => letter.len_utf8(),
                (_, None, Some(&start)) => {
                    let message = "this comment never ends";
                    return Err(Mistake::new(start..start + 2, message, "close it with `*/`"));
                }
                ([b'/', b'/', ..], ..) => rest.find('\n').unwrap_or(rest.len()),
                ([b' ' | b'\t'..=b'\r', ..], ..) => 1,
                _ => return Ok(letter),
            };
        }
    }

    fn value(&mut self, depth: usize) -> Result<Node<'a>, Mistake> {
        let (letter, start) = (self.next()?, self.at);
        let quoted = self.quoted_length()?;
        self.at += quoted.unwrap_or_else(|| self.word_length());
        let word = &self.text[start..self.at];
        let mut node = Node { at: start..self.at, word, bracket: None, children: Vec::new() };
        let is_name = quoted.is_none() && word.starts_with(char::is_alphabetic);
        match self.next()? {
            Some(open @ ('(' | '[' | '{')) if word.is_empty() || (is_name && open == '(') => {
                node.children = self.children(open, depth + 1)?;
                (node.bracket, node.at.end) = (Some(open), self.at);
            }
            _ if word.is_empty() => return Err(self.stray(letter)),
            _ => {}
        }
        Ok(node)
    }

    fn quoted_length(&mut self) -> Result<Option<usize>, Mistake> {
        let rest = self.rest();
        let raw = rest.strip_prefix('r').map(|raw| raw.trim_start_matches('#'));
        let length = match (rest.chars().next(), raw.filter(|body| body.starts_with('"'))) {
            (_, Some(body)) => {
                let opening = rest.len() - body.len() + 1;
                let closing = format!("\"{}", &rest[1..opening - 1]);
                body[1..].find(&closing).map(|end| opening + end + closing.len())
            }
            (Some(quote @ ('"' | '\'')), _) => {
                let mut is_escaped = false;
                let closes = |&(_, letter): &(usize, char)| {
                    let was_escaped = is_escaped;
                    is_escaped = letter == '\\' && !was_escaped;
                    letter == quote && !was_escaped
                };
                rest.char_indices().skip(1).find(closes).map(|(end, _)| end + 1)
            }
            _ => return Ok(None),
        };
        let quoted = &rest[..length.unwrap_or(rest.len())];
        if let Some(end) = quoted.find('\n').filter(|&end| !quoted[..end].ends_with('\\')) {
            self.runs_on.get_or_insert(self.at..self.at + end);
        }
        match length {
            None => Err(self.mistake("this text never ends", "add the closing quote")),
            _ if quoted.chars().count() > self.dialect.text_length + 2 => Err(self.mistake(
                format!("this text is longer than {} characters", self.dialect.text_length),
                "shorten it",
            )),
            _ => Ok(length),
        }
    }

    fn children(&mut self, open: char, depth: usize) -> Result<Vec<Child<'a>>, Mistake> {
        let most = self.dialect.nesting;
        if depth > most {
            return Err(self.mistake(format!("brackets nest more than {most} deep"), "close some"));
        }
        let close = [')', ']', '}'][usize::from(open == '[') + 2 * usize::from(open == '{')];
        let (start, mut children) = (self.at, Vec::new());
        let at_bracket = |message, help: &str| Mistake::new(start..start + 1, message, help);
        self.at += 1;
        let mut lacks_comma = None;
        loop {
            match (self.next()?, lacks_comma.take()) {
                (Some(letter), _) if letter == close => break,
                (None, _) => {
                    let message = format!("this `{open}` is still open at the end of the file");
                    return Err(at_bracket(message, &format!("add a `{close}`")));
                }
                (Some(other @ (')' | ']' | '}')), _) => {
                    let line = self.text[..start].matches('\n').count() + 1;
                    return Err(self.mistake(
                        format!("`{other}` does not close the `{open}` of line {line}"),
                        format!("a `{close}` is missing before it, or this is one too many"),
                    ));
                }
                (Some(','), Some(_)) => self.at += 1,
                (Some(letter), Some(at))
                    if letter.is_alphanumeric() || "\"([{-".contains(letter) =>
                {
                    return Err(Mistake::new(at, "a comma is missing", "put `,` after this value"));
                }
                (letter, Some(_)) => return Err(self.stray(letter)),
                (_, None) if children.len() == self.dialect.entries => {
                    let most = self.dialect.entries;
                    let message = format!("this has more than {most} entries");
                    return Err(at_bracket(message, "split it, or leave some out"));
                }
                (_, None) => {
                    let child = self.child(open, depth)?;
                    lacks_comma = Some(child.value.at.clone());
                    children.push(child);
                }
            }
        }
        self.at += 1;
        children.shrink_to_fit();
        Ok(children)
    }

    fn child(&mut self, open: char, depth: usize) -> Result<Child<'a>, Mistake> {
        if self.values == self.dialect.values {
            let most = self.dialect.values;
            return Err(
                self.mistake(format!("the file has more than {most} values"), "leave some out")
            );
        }
        self.values += 1;
        let first = self.value(depth)?;
        let is_field = first.bracket.is_none() && first.word.starts_with(char::is_lowercase);
        let mistake = |message, help: &str| Err(Mistake::new(first.at.clone(), message, help));
        match self.next()? {
            Some(':') if open == '[' => mistake(
                "a field cannot stand directly in a list",
                "close the list with `]` before it, or open an item with `(`",
            ),
            Some(':') => {
                self.at += 1;
                Ok(Child { key: Some(first), value: self.value(depth)? })
            }
            Some(next) if is_field && (next.is_alphanumeric() || "\"[{".contains(next)) => {
                mistake("a colon is missing", &format!("write `{}:`", first.word))
            }
            _ => Ok(Child { key: None, value: first }),
        }
    }

    fn stray(&self, letter: Option<char>) -> Mistake {
        let Some(letter) = letter else {
            return self.mistake("the file ends in the middle of a value", "write the rest of it");
        };
        let advice = match letter {
            ',' | ')' | ']' | '}' => {
                let message = format!("a value is missing before this `{letter}`");
                return self.mistake(message, "write one, or remove what is left over");
            }
            '=' => "write `name: value`, with a colon",
            ';' => "separate values with `,`",
            '#' => "a comment starts with `//`, and a colour goes in quotes",
            '%' => "write the number alone",
            '“' | '”' | '„' | '‘' | '’' => "use straight quotes: \"",
            '−' | '–' | '—' => "write a minus as `-`",
            '<' => "if this is a merge conflict, resolve it",
            _ if letter.is_whitespace() || !letter.is_ascii() => {
                let code = u32::from(letter);
                let message = format!("the character U+{code:04X} cannot stand outside quotes");
                return self.mistake(message, "delete it, or type a plain space");
            }
            _ => "remove it, or put the text in quotes",
        };
        self.mistake(format!("`{letter}` does not belong here"), advice)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "#![enable(implicit_some)] // a: (\n(\n  a: \"é, (\\\"\", /* /* b: 1, */ */\n  \
        e: [r#\"\")\"#, '('], b: [(c: 1), Verb(c: {\"d\": 7})],\n)";

    fn found(path: &[Step]) -> &'static str {
        &TEXT[Node::parse(TEXT, Dialect::FILE).unwrap().find(path)]
    }

    fn field(name: &str) -> Step {
        Step::Field(name.to_owned())
    }

    #[test]
    fn a_value_is_found_past_comments_strings_and_variant_names() {
        assert_eq!(found(&[field("b"), Step::Index(1), field("c"), field("d")]), "\"d\": 7");
    }

    #[test]
    fn a_missing_field_is_placed_at_its_owner() {
        assert_eq!(found(&[field("b"), Step::Index(0), field("absent")]), "(c: 1)");
    }
}
