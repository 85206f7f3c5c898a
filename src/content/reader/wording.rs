//! What is said of a value of the wrong kind.

use super::{Child, Mistake, Node};
use crate::base::Complaint;

/// What the schema has asked for.
#[derive(Clone, Copy)]
pub(super) enum Wanted {
    /// From the least to the most that its type holds.
    Whole(i128, i128),
    Number,
    Truth,
    Text,
    Letter,
    List,
    Map,
    Tuple(usize),
    Fields(&'static [&'static str]),
}

impl Wanted {
    pub fn is_plain(self) -> bool {
        matches!(self, Self::Whole(..) | Self::Number | Self::Truth | Self::Text | Self::Letter)
    }
}

pub(super) fn mismatch(
    wanted: Wanted,
    found: &Node<'_>,
    fraction_help: fn(f64) -> String,
) -> Complaint {
    let bare = found.word.trim_matches(['"', '\'']);
    let number = bare.parse::<f64>().ok().filter(|number| number.is_finite());
    let is_quoted = bare != found.word;
    let (needed, advice) = match (wanted, number) {
        (Wanted::Whole(..) | Wanted::Number, Some(_)) if is_quoted => {
            ("a number", format!("write {bare} without quotes"))
        }
        (Wanted::Whole(0, _), Some(..0.0)) => ("a number from 0 up", "remove the minus".into()),
        (Wanted::Whole(least, most), Some(number))
            if number < least as f64 || number > most as f64 =>
        {
            return Complaint::new(format!("{bare} is far out of range"), "write a smaller number");
        }
        (Wanted::Whole(..), Some(number)) if number.fract() == 0.0 => {
            ("a whole number", format!("write {number}"))
        }
        (Wanted::Whole(..), Some(number)) => ("a whole number", fraction_help(number)),
        (Wanted::Whole(..), None) => ("a whole number", "write digits alone, as in `30`".into()),
        (Wanted::Number, _) => ("a number", "write one such as `5` or `0.25`".into()),
        (Wanted::Truth, _) => {
            ("`true` or `false`", "write it in lower case, with no quotes".into())
        }
        (Wanted::Text, _) if found.word.starts_with('"') => {
            return Complaint::new(
                r"this text has a `\` that starts no escape",
                r"write `/` in a path, or `\\`",
            );
        }
        (Wanted::Text, _) if found.is_none() => {
            ("text in double quotes", "write one, or leave this entry out".into())
        }
        (Wanted::Text, _) if found.bracket.is_none() => {
            ("text in double quotes", format!("write \"{bare}\""))
        }
        (Wanted::Text, _) => ("one text in double quotes", "remove the brackets".into()),
        (Wanted::Letter, _) => ("one letter", "put it in single quotes, as in `'g'`".into()),
        (Wanted::List, _) => ("a list", "put it in `[` and `]`, even if it has one entry".into()),
        (Wanted::Map, _) => ("a map", "write `{key: value, …}`".into()),
        (Wanted::Tuple(count), _) => {
            let (given, blanks) = (found.children.len(), vec!["…"; count].join(", "));
            let name = if found.bracket.is_some() { found.word } else { "" };
            let found = match found.bracket {
                Some('(') if given != count => format!("but this has {given}"),
                _ => "with no names, in round brackets".to_owned(),
            };
            let values = if count == 1 { "value is" } else { "values are" };
            let message = format!("{count} {values} needed here, {found}");
            return Complaint::new(message, format!("write `{name}({blanks})`"));
        }
        (Wanted::Fields(fields), _) => (
            "a group of fields",
            format!("write `({}: …)` in round brackets", fields.first().unwrap_or(&"name")),
        ),
    };
    let found = match found.bracket {
        Some('[') => "a list".to_owned(),
        Some('{') => "a map".to_owned(),
        Some(_) => format!("`{}(…)`", found.word),
        None => format!("`{}`", found.word),
    };
    Complaint::new(format!("{needed} is needed here, not {found}"), advice)
}

/// The first comma of each number in `owner` that is written as `24,000` or `0,5`.
///
/// Only for brackets that are wrong as they stand, since `(1,500)` is a good pair.
pub(super) fn split_numbers(owner: &Node<'_>) -> Vec<Mistake> {
    let has_names = owner.children.iter().any(|child| child.key.is_some());
    let is_digits = |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    let numbers = owner.children.chunk_by(|before, after| {
        let tail = after.value.word.split('.').next().unwrap_or_default();
        // Among values with no names, only a group of three digits is a sign of one.
        after.key.is_none()
            && before.value.at.end + 1 == after.value.at.start
            && is_digits(before.value.word.trim_start_matches('-'))
            && is_digits(tail)
            && (has_names || tail.len() == 3)
    });
    let mistake = |parts: &[Child<'_>]| {
        let words = Vec::from_iter(parts.iter().map(|part| part.value.word));
        let is_decimal = words.len() == 2 && (words[1].len() < 3 || words[0] == "0");
        let (meant, comma) = (words.join(if is_decimal { "." } else { "" }), parts[0].value.at.end);
        Mistake::new(comma..comma + 1, "a comma ends a number", format!("write {meant}"))
    };
    numbers.filter(|parts| parts.len() > 1).map(mistake).collect()
}
