//! What the page asks of the game: the web's stand-in for the command line.

pub(crate) use super::page::PageRequest;
use super::page::{self, Topic};
use crate::language::Message;

/// The options of `flashguard play`, read from a query string: `?fight=ID&seed=7&bot=NAME`.
#[derive(Debug)]
pub(crate) struct Options {
    pub(crate) fight: Option<String>,
    pub(crate) seed: Option<u64>,
    pub(crate) bot: Option<String>,
    pub(crate) players: Option<String>,
    pub(crate) partner: Option<String>,
    pub(crate) language: Option<String>,
}

/// A `seed` in the query string that is not a number.
#[derive(Debug, thiserror::Error)]
#[error("the seed must be a whole number from 0 to {most}, not `{0}`", most = u64::MAX)]
pub(crate) struct BadSeed(String);

/// The options in the page's address.
pub(crate) fn options() -> Result<Options, BadSeed> {
    let seed = page::option("seed").map(|text| text.parse().map_err(|_| BadSeed(text)));
    let [fight, bot, players, partner, language] =
        ["fight", "bot", "players", "partner", "language"].map(page::option);
    Ok(Options { fight, seed: seed.transpose()?, bot, players, partner, language })
}

/// Shows, in place of the game, why it cannot start.
pub(crate) fn refuse(reason: &str) {
    page::send(Topic::Refusal, reason);
}

/// Has `answer`, which must return JSON, serve the page's `window.flashguard`.
pub(crate) fn answer_requests_with(answer: fn(PageRequest, &[u8]) -> String) {
    page::ANSWERER.get_or_init(|| answer);
}

/// What the address says of mods.
pub(crate) enum ModLink {
    Absent,
    /// `?mod=none`, which leaves out the mod that the player chose.
    NoMod,
    /// The mod's whole address, and its zip or why that could not be fetched.
    To(String, Result<Vec<u8>, Message>),
}

pub(crate) fn mod_link() -> ModLink {
    match page::option("mod") {
        None => ModLink::Absent,
        Some(address) if address == "none" => ModLink::NoMod,
        Some(address) => {
            let trouble = || match page::option("mod-trouble").unwrap_or_default().as_str() {
                "unreachable" => msg!("page-mod-unreachable"),
                "slow" => msg!("page-mod-slow"),
                status => msg!("page-mod-refused", status = status),
            };
            ModLink::To(address, page::linked_mod().ok_or_else(trouble))
        }
    }
}
