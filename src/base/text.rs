//! Text from outside: bytes as editors save them, and untrusted strings made safe to print.

use super::Complaint;

/// A file of a content folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FolderFile {
    /// From the folder, with forward slashes.
    pub path: String,
    pub text: Result<String, Unreadable>,
}

/// Why a file gives no text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreadable {
    pub why: Complaint,
    /// As much as can be made out, with U+FFFD for the rest.
    pub legible: String,
}

impl Unreadable {
    pub fn because(why: Complaint) -> Self {
        Self { why, legible: String::new() }
    }
}

/// Reads UTF-8, or UTF-16 that has its byte-order mark. No other encoding can be told for certain.
pub fn decode(bytes: &[u8]) -> Result<String, Unreadable> {
    let (text, encoding, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if !is_malformed && !text.contains('\0') {
        return Ok(text.into_owned());
    }
    let causes =
        "it may be in an \"ANSI\" code page, in UTF-16 with no byte-order mark, or cut short";
    let message = format!("this is not {} text: {causes}", encoding.name());
    Err(Unreadable { why: Complaint::new(message, "save it as UTF-8"), legible: text.into_owned() })
}

/// One line in which whatever would steer a terminal or reorder text is spelt out, as JSON would.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for letter in text.chars() {
        let reorders = matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        match letter.is_control() || reorders {
            true => shown.push_str(&format!("\\u{:04x}", u32::from(letter))),
            false => shown.push(letter),
        }
    }
    shown
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notepads_encodings_all_give_the_same_text() {
        let saved: [&[u8]; 4] =
            [b"\xc3\xa9!", b"\xef\xbb\xbf\xc3\xa9!", b"\xff\xfe\xe9\0!\0", b"\xfe\xff\0\xe9\0!"];
        for bytes in saved {
            assert_eq!(decode(bytes).as_deref(), Ok("é!"));
        }
    }

    #[test]
    fn an_encoding_that_would_be_a_guess_is_named() {
        let why = |bytes| decode(bytes).unwrap_err().why.message;
        assert!(why(b"caf\xe9").starts_with("this is not UTF-8 text"));
        assert!(why(b"e\0!\0").starts_with("this is not UTF-8 text"));
        assert!(why(b"\xff\xfe!\0!").starts_with("this is not UTF-16LE text"));
    }

    #[test]
    fn escapes_are_spelt_out_and_accents_are_kept() {
        assert_eq!(printable("é\x1b[2J\u{9b}\u{202e}\n"), r"é\u001b[2J\u009b\u202e\u000a");
    }
}
