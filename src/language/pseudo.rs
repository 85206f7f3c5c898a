//! A language made from English, which shows up words that were never translated and places that are
//! too tight.
//!
//! Invariant: its letters are 40% more, and each of its words has one that English lacks.

use std::borrow::Cow;

pub const PSEUDO: &str = "en-XA";

pub(super) fn stretch(text: &str) -> Cow<'_, str> {
    let mut stretched = String::new();
    // In fifths of a letter. Rounding up makes no text shorter than it should be.
    let mut owed = 4;
    for word in text.split_inclusive(|letter: char| !letter.is_alphabetic()) {
        let (letters, rest) =
            word.split_at(word.trim_end_matches(|letter: char| !letter.is_alphabetic()).len());
        owed += 2 * word.chars().count() as i32;
        stretched.extend(letters.chars().map(accented));
        if let Some(last) = letters.chars().last() {
            let added =
                (owed / 5).max(i32::from(letters.chars().all(|letter| accented(letter) == letter)));
            stretched.extend((0..added).map(|_| if last.is_uppercase() { 'Ñ' } else { 'ñ' }));
            owed -= 5 * added;
        }
        stretched.push_str(rest);
    }
    stretched.into()
}

fn accented(letter: char) -> char {
    let mut pairs = "aeiouAEIOU".chars().zip("åéîöüÅÉÎÖÜ".chars());
    pairs.find(|pair| pair.0 == letter).map_or(letter, |pair| pair.1)
}
