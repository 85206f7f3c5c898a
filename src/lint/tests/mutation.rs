//! Seeded damage to text and bytes, and a watch for any case that panics, hangs or eats memory.

use std::ops::Range;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use crate::base::{Dice, DiceStream, seeds};
use crate::content::Problems;

/// Only a hang comes near this, even on a busy machine.
const PATIENCE: Duration = Duration::from_secs(120);
/// For this whole process, with the other tests that run in it.
const MOST_KILOBYTES: u64 = 2 << 20;
const NUMBERS: [&str; 20] = [
    "0",
    "1",
    "-1",
    "2",
    "9",
    "99",
    "100",
    "255",
    "600",
    "999",
    "9999",
    "-9999",
    "32767",
    "65535",
    "99999",
    "9999999",
    "2147483647",
    "-2147483648",
    "4294967295",
    "18446744073709551615",
];
const SCRAPS: [&str; 16] = [
    "(",
    ")",
    "[",
    "]",
    "{",
    "}",
    ",",
    "\"",
    "\\",
    "/*",
    "é\u{202e}",
    "\u{1b}[2J",
    "NaN",
    "1e39",
    ".5",
    "<g>",
];

pub struct Mutator(Dice);

impl Mutator {
    pub fn below(&mut self, count: usize) -> usize {
        self.0.below(count.max(1) as u32) as usize
    }

    pub fn pick<T: Clone>(&mut self, all: &[T]) -> T {
        all[self.below(all.len())].clone()
    }

    /// One to four changes. Most keep the syntax, since those are the ones that get far.
    pub fn damage(&mut self, text: &mut String) {
        for _ in 0..=self.below(4) {
            let anywhere = text.floor_char_boundary(self.below(text.len()));
            let (range, new) = match self.below(16) {
                0..=8 => (self.word(text, is_number), self.pick(&NUMBERS).to_owned()),
                9..=11 => self.swap_words(text),
                12 => (member(text, anywhere), String::new()),
                13 => {
                    let member = member(text, anywhere);
                    (member.start..member.start, text[member].repeat(self.pick(&[1, 7, 30])))
                }
                14 => (anywhere..anywhere, self.pick(&SCRAPS).to_owned()),
                _ => (
                    anywhere..text.ceil_char_boundary(anywhere + self.pick(&[1, 9, 9_999])),
                    String::new(),
                ),
            };
            text.replace_range(range, &new);
        }
    }

    /// Puts an extreme number in place of one of those in this part of `text`.
    pub fn stretch(&mut self, text: &mut String, part: Range<usize>) {
        let number = self.word(&text[part.clone()], is_number);
        let extreme = self.pick(&["0", "1", "1", "2", "-9999999", "9999999"]);
        text.replace_range(part.start + number.start..part.start + number.end, extreme);
    }

    pub fn damage_bytes(&mut self, bytes: &mut Vec<u8>) {
        let at = self.below(bytes.len());
        match self.below(3) {
            0 => bytes.truncate(at),
            1 => bytes.insert(at, self.below(256) as u8),
            _ => bytes[at] ^= 1 << self.below(8),
        }
    }

    fn word(&mut self, text: &str, is_wanted: impl Fn(&str) -> bool) -> Range<usize> {
        let words = text.split(|letter: char| !letter.is_alphanumeric() && !"-_.".contains(letter));
        let place = |word: &str| word.as_ptr().addr() - text.as_ptr().addr();
        let found = words.filter(|word| !word.is_empty() && is_wanted(word));
        let found = Vec::from_iter(found.map(|word| place(word)..place(word) + word.len()));
        if found.is_empty() { 0..0 } else { self.pick(&found) }
    }

    /// Puts a word in place of another that follows the same text, and so is likely of its kind.
    fn swap_words(&mut self, text: &str) -> (Range<usize>, String) {
        let old = self.word(text, |word| !is_number(word));
        let lead = |start: usize| &text.as_bytes()[start.saturating_sub(4)..start];
        let is_alike =
            |word: &str| lead(word.as_ptr().addr() - text.as_ptr().addr()) == lead(old.start);
        let new = self.word(text, is_alike);
        (old, text[new].to_owned())
    }
}

fn is_number(word: &str) -> bool {
    word.parse::<f64>().is_ok()
}

/// The next whole entry of a list, with its comma.
fn member(text: &str, from: usize) -> Range<usize> {
    let start = text[from..].find([',', '[']).map_or(text.len(), |at| from + at + 1);
    let mut depth = 0;
    let end = text[start..].find(|letter| {
        depth += i32::from("([{".contains(letter)) - i32::from(")]}".contains(letter));
        depth < 0 || (depth == 0 && letter == ',')
    });
    start..end.map_or(start, |end| start + end + usize::from(depth == 0))
}

/// Follows each suggestion to write a bound, which puts numbers at the very edge of what passes.
pub fn take_bounds(text: &mut String, path: &str, problems: &Problems) {
    for problem in problems
        .list()
        .iter()
        .rev()
        .filter(|problem| problem.file == path && is_number(&problem.text))
    {
        if let ["write", bound, "or", _] = Vec::from_iter(problem.suggestion.split(' '))[..] {
            let line: usize = text.split_inclusive('\n').take(problem.line - 1).map(str::len).sum();
            let at = text[line..]
                .char_indices()
                .nth(problem.column - 1)
                .map_or(0, |found| line + found.0);
            if text[at..].starts_with(&problem.text) {
                text.replace_range(at..at + problem.text.len(), bound);
            }
        }
    }
}

/// Runs `case` for each seed. It gives a verdict, such as whether its mutant was accepted, and both
/// verdicts must come up.
///
/// `FLASHGUARD_MUTANTS=FROM..TO` gives other seeds.
pub fn sweep(sample: u64, case: impl Fn(&mut Mutator) -> bool + Send + 'static) {
    let asked = std::env::var("FLASHGUARD_MUTANTS").ok();
    let asked = asked.as_ref().and_then(|range| range.split_once(".."));
    let all = asked.map_or(seeds(sample), |(from, to)| from.parse().unwrap()..to.parse().unwrap());
    let ((sender, results), for_worker) = (channel(), all.clone());
    std::thread::spawn(move || {
        for seed in for_worker {
            let run = std::panic::AssertUnwindSafe(|| {
                case(&mut Mutator(Dice::new(seed, DiceStream::Bot)))
            });
            _ = sender.send(std::panic::catch_unwind(run).ok());
        }
    });
    let (mut verdicts, mut panicked) = ([0, 0], Vec::new());
    for seed in all {
        let began = Instant::now();
        let result = loop {
            match results.recv_timeout(Duration::from_millis(50)) {
                Err(RecvTimeoutError::Timeout) => {
                    assert!(began.elapsed() < PATIENCE, "seed {seed} hangs");
                    assert!(kilobytes_in_use() < MOST_KILOBYTES, "seed {seed} eats memory");
                }
                result => break result.unwrap(),
            }
        };
        match result {
            Some(was_accepted) => verdicts[usize::from(was_accepted)] += 1,
            None => panicked.push(seed),
        }
    }
    println!("{} refused, {} accepted", verdicts[0], verdicts[1]);
    assert_eq!(panicked, [0; 0], "these seeds panic");
    assert!(asked.is_some() || !verdicts.contains(&0), "refused and accepted: {verdicts:?}");
}

/// 0 where there is no `/proc` to ask.
fn kilobytes_in_use() -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
    line.and_then(|size| size.trim_end_matches("kB").trim().parse().ok()).unwrap_or(0)
}

#[test]
#[should_panic(expected = "these seeds panic")]
fn a_planted_panic_is_caught() {
    sweep(9, |mutator| [true, false][mutator.below(3)]);
}
