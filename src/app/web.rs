//! Starting the game from a web page, and answering the page's requests.

mod surroundings;

use std::cell::RefCell;
use std::error::Error;
use std::rc::Weak;
use std::sync::Arc;

use serde_json::{Value, json};

use super::Launch;
use super::game::{Game, open_playthrough};
use super::mods::{LoadedMod, ModInUse};
use crate::bots::Seat;
use crate::campaign::{Mission, Playthrough};
use crate::content::Content;
use crate::language::Message;
use crate::platform::launch::{self, ModLink, PageRequest};
use crate::platform::mods::library;
use crate::platform::storage::Storage;
use crate::replay::Replay;
pub use surroundings::Surroundings;

thread_local! {
    /// It has whatever progress the browser would not store, so an export comes from it.
    static RUNNING: RefCell<Weak<RefCell<Game>>> = const { RefCell::new(Weak::new()) };
}

pub fn open_in_page() {
    launch::answer_requests_with(|request, bytes| {
        answer(request, bytes)
            .unwrap_or_else(|why| json!({ "error": why.to_string(), "why": why.local() }))
            .to_string()
    });
    if let Err(reason) = open() {
        launch::refuse(&reason.to_string());
    }
}

fn answer(request: PageRequest, bytes: &[u8]) -> Result<Value, Message> {
    Ok(match request {
        PageRequest::Verify => json!(Replay::from_bytes(bytes)?.verify()?),
        PageRequest::Export(number) => {
            json!({ "text": String::from_utf8_lossy(&with_saves(|saves| saves.export(number))?) })
        }
        PageRequest::Import(number) => {
            with_saves(|saves| saves.import(number, bytes)).map(|_| json!({}))?
        }
    })
}

fn with_saves<T>(work: impl FnOnce(&mut Playthrough) -> T) -> T {
    let running = RUNNING.with_borrow(Weak::upgrade);
    match running.as_ref().and_then(|game| game.try_borrow_mut().ok()) {
        Some(mut game) => work(&mut game.shared.playthrough),
        // It has not started yet, or has crashed. Slots need no content.
        None => work(&mut open_playthrough(&Arc::default())),
    }
}

fn open() -> Result<(), Box<dyn Error>> {
    let launch::Options { mut fight, seed, mut bot, players, partner, language } =
        launch::options()?;
    let (link, mut notice) = (launch::mod_link(), None);
    let resumes_mod = matches!(link, ModLink::Absent) && fight.is_none() && bot.is_none();
    let linked = match link {
        ModLink::To(address, zip) => follow(address, zip).map(Some),
        ModLink::Absent | ModLink::NoMod => Ok(None),
    };
    let (mod_in_use, content) = match linked {
        Ok(Some(LoadedMod { manifest, content })) => {
            Storage::use_saves_of(Some(&manifest.id));
            (ModInUse::Added(manifest), content)
        }
        other => {
            if let Err(why) = other {
                (notice, fight, bot) = (Some(msg!("page-mod-not-opened", why = why)), None, None);
            }
            (ModInUse::None, Arc::new(Content::builtin()?))
        }
    };
    let bot = bot.as_deref().map(str::parse).transpose()?;
    let partner = match (players.as_deref(), partner.as_deref().map(str::parse).transpose()?) {
        (None | Some("1"), None) => None,
        (None | Some("2"), partner) => Some(partner.or(bot).map_or(Seat::Person, Seat::Bot)),
        _ => return Err("`players` must be 1 or 2, and 2 if there is a `partner`".into()),
    };
    Ok(super::open(Launch {
        mission: fight.map(|id| Mission::named(&id, seed, &content)),
        content,
        mod_in_use,
        resumes_mod,
        notice,
        seed,
        bot,
        partner,
        replay: None,
        language,
        window: None,
    })?)
}

/// Opens and keeps the mod at `address`. If it could not be fetched, the one that was kept from
/// there will do.
fn follow(address: String, zip: Result<Vec<u8>, Message>) -> Result<LoadedMod, Message> {
    match zip {
        Ok(zip) => {
            let loaded = LoadedMod::from_zip(&zip)?;
            loaded.keep(&zip, Some(address))?;
            Ok(loaded)
        }
        Err(why) => {
            let mut kept = library::list(&Storage::Settings)?.into_iter();
            let listing =
                kept.find(|listing| listing.link.as_ref() == Some(&address)).ok_or(why)?;
            LoadedMod::open(&listing.manifest.id)
        }
    }
}
