//! Which language the game speaks.

use super::gfx::Gfx;
use crate::content::Content;
use crate::language::{self, ENGLISH};
use crate::platform::locale::system_languages;

/// Speaks the language that is nearest to `wanted`, or else to the system's, or else English.
pub fn choose(wanted: Option<&str>, content: &Content, gfx: &mut Gfx) {
    let tags = Vec::from_iter(wanted.map(str::to_owned).into_iter().chain(system_languages()));
    let tag = content.languages.nearest(&tags).unwrap_or_else(|| ENGLISH.to_owned());
    gfx.use_fonts(content.languages.fonts(&tag).into_iter().map(|(_, bytes)| bytes).collect());
    language::speak(content.languages.language(&tag));
}
