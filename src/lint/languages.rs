//! Warnings about translations: messages that are missing, unused or unlike the English, and letters
//! that cannot be drawn.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::Arc;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use crate::base::Complaint;
use crate::content::{Content, Findings, Mistake, SourceFile, builtin_text, suggestion};
use crate::language::{ENGLISH, content_id};

const LETTERING: &str = "assets/art/lettering.svg";

/// By id: the variables of each message that a translation should have.
type Wanted = BTreeMap<String, BTreeSet<String>>;

/// A message in a file.
struct Written<'a> {
    id: &'a str,
    variables: BTreeSet<String>,
    text: String,
}

/// Checks the files of a mod. Unchanged copies of the game's own are left to the game's tests.
pub(super) fn check(content: &Content, findings: &mut Findings) {
    check_files(content, |file| builtin_text(&file.path) != Some(&file.text), findings);
}

pub(super) fn check_files(
    content: &Content,
    is_checked: impl Fn(&SourceFile) -> bool,
    findings: &mut Findings,
) {
    let languages = &content.languages;
    languages.left_out().for_each(|(file, why)| findings.mistake(file, why));
    let fonts = languages.fonts(ENGLISH);
    let faces = Vec::from_iter(fonts.iter().filter_map(|(file, bytes)| {
        let face = ttf_parser::Face::parse(bytes, 0).map_err(|cause| {
            // Its text is no use to quote.
            let named = Arc::new(SourceFile::new(&file.path, ""));
            let message = format!("this font cannot be read: {cause}");
            warn(findings, &named, 0..0, message, "use a TrueType or OpenType font");
        });
        face.ok()
    }));
    let checked = Vec::from_iter(languages.files().filter(|(_, file)| is_checked(file)));
    if checked.is_empty() {
        return;
    }
    let (wanted, letterings) = (wanted(content), [content.art(LETTERING), builtin_text(LETTERING)]);
    let can_draw = |letter: char| {
        letter.is_ascii()
            || letterings
                .iter()
                .flatten()
                .any(|svg| svg.contains(&format!("\"u{:04X}\"", u32::from(letter))))
            || faces.iter().any(|face| face.glyph_index(letter).is_some())
    };
    let mut seen = BTreeMap::<_, BTreeSet<_>>::new();
    for &(tag, file) in &checked {
        if !seen.contains_key(tag) && tag.split('-').next() != Some(ENGLISH) {
            check_whole(content, (tag, file), &wanted, findings);
        }
        let (messages, seen) = (read(file, findings), seen.entry(tag).or_default());
        for message in &messages {
            let (id, at) = (message.id, place(file, message.id));
            match wanted.get(id) {
                _ if !seen.insert(id) => {
                    let twice = format!("`{id}` is given twice, and the later one is used");
                    warn(findings, file, at, twice, "delete one");
                }
                None => {
                    let near = suggestion(id, wanted.keys().map(String::as_str));
                    let help = near.filter(|_| !id.starts_with("text-")).unwrap_or_else(|| {
                        format!("delete it; if its text has changed, `new language {tag}` adds the new one")
                    });
                    warn(findings, file, at, format!("nothing uses `{id}`"), &help);
                }
                Some(variables) if *variables != message.variables => {
                    let (own, english) = (listed(&message.variables), listed(variables));
                    let unlike = format!("`{id}` has {own}, but the English has {english}");
                    warn(findings, file, at, unlike, "use the same variables");
                }
                Some(_) => {}
            }
        }
        let letters = BTreeSet::from_iter(messages.iter().flat_map(|message| message.text.chars()));
        let lacking =
            String::from_iter(letters.into_iter().filter(|&letter| !can_draw(letter)).take(12));
        if let Some((at, first)) = file.text.match_indices(|letter| lacking.contains(letter)).next()
        {
            let help =
                format!("put a `.ttf` or `.otf` font that has them in `assets/languages/{tag}/`");
            warn(
                findings,
                file,
                at..at + first.len(),
                format!("no font has the letters `{lacking}`"),
                &help,
            );
        }
    }
}

/// Warns, at the top of `file`, of all that its language lacks.
fn check_whole(
    content: &Content,
    (tag, file): (&str, &Arc<SourceFile>),
    wanted: &Wanted,
    findings: &mut Findings,
) {
    let given = message_ids(content, tag);
    let missing = Vec::from_iter(wanted.keys().filter(|id| !given.contains(*id)));
    if !missing.is_empty() {
        let some = Vec::from_iter(missing.iter().take(3).map(|id| format!("`{id}`"))).join(", ");
        let (count, all) = (missing.len(), wanted.len());
        let message =
            format!("`{tag}` lacks {count} of {all} messages, which stay in English: {some}");
        let message = if count > 3 { message + " and more" } else { message };
        warn(
            findings,
            file,
            0..0,
            message,
            &format!("`flashguard new language {tag}` adds them, to translate"),
        );
    }
}

/// The ids of all the messages that a language has.
pub fn message_ids(content: &Content, tag: &str) -> BTreeSet<String> {
    let messages =
        content.languages.files_of(tag).flat_map(|file| read(file, &mut Findings::default()));
    messages.map(|message| message.id.to_owned()).collect()
}

fn wanted(content: &Content) -> Wanted {
    let ours = content.languages.files_of(ENGLISH).filter(|file| file.is_builtin);
    let messages = ours.flat_map(|file| read(file, &mut Findings::default()));
    let texts = content.texts().into_iter().map(|text| (content_id(&text.words), BTreeSet::new()));
    messages.map(|message| (message.id.to_owned(), message.variables)).chain(texts).collect()
}

/// The messages that can be read. It warns of the rest.
fn read<'a>(file: &'a Arc<SourceFile>, findings: &mut Findings) -> Vec<Written<'a>> {
    let resource =
        fluent_syntax::parser::parse_runtime(&*file.text).unwrap_or_else(|(sound, errors)| {
            for error in errors {
                let help = "write each message as `id = text`, and indent any further lines of it";
                warn(
                    findings,
                    file,
                    error.pos,
                    format!("this message is not read: {}", error.kind),
                    help,
                );
            }
            sound
        });
    let messages = resource.body.iter().filter_map(|entry| {
        let Entry::Message(message) = entry else { return None };
        let mut written =
            Written { id: message.id.name, variables: BTreeSet::new(), text: String::new() };
        written.gather(message.value.as_ref()?);
        Some(written)
    });
    messages.collect()
}

impl Written<'_> {
    fn gather(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text.push_str(value),
                PatternElement::Placeable { expression } => self.gather_from(expression),
            }
        }
    }

    fn gather_from(&mut self, expression: &Expression<&str>) {
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        match inline {
            InlineExpression::VariableReference { id } => {
                _ = self.variables.insert(id.name.to_owned())
            }
            InlineExpression::StringLiteral { value } => self.text.push_str(value),
            InlineExpression::Placeable { expression } => self.gather_from(expression),
            _ => {}
        }
        if let Expression::Select { variants, .. } = expression {
            variants.iter().for_each(|variant| self.gather(&variant.value));
        }
    }
}

/// Where `part`, which is a slice of the file's text, lies in it.
fn place(file: &SourceFile, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - file.text.as_ptr().addr();
    start..start + part.len()
}

fn listed(variables: &BTreeSet<String>) -> String {
    match variables.is_empty() {
        true => "no variable".to_owned(),
        false => Vec::from_iter(variables.iter().map(|name| format!("`${name}`"))).join(", "),
    }
}

fn warn(
    findings: &mut Findings,
    file: &Arc<SourceFile>,
    at: Range<usize>,
    message: String,
    help: &str,
) {
    findings.mistake(file, Mistake { at, complaint: Complaint::new(message, help) });
}
