//! Starting the game from a web page, and answering the page's requests.

use std::cell::RefCell;
use std::error::Error;
use std::rc::{Rc, Weak};
use std::sync::Arc;

use serde_json::{Value, json};

use super::Launch;
use super::game::{Game, open_playthrough};
use crate::bots::Seat;
use crate::campaign::{Mission, Playthrough};
use crate::content::Content;
use crate::platform::launch::{self, PageRequest};
use crate::replay::Replay;

thread_local! {
    static RUNNING: RefCell<Weak<RefCell<Game>>> = const { RefCell::new(Weak::new()) };
}

/// The running game has whatever progress the browser would not store, so an export comes from it.
pub fn answer_from(game: &Rc<RefCell<Game>>) {
    RUNNING.set(Rc::downgrade(game));
}

pub fn open_in_page() {
    launch::answer_requests_with(|request, bytes| {
        answer(request, bytes)
            .unwrap_or_else(|error| json!({ "error": error.to_string() }))
            .to_string()
    });
    if let Err(reason) = open() {
        launch::refuse(&reason.to_string());
    }
}

fn answer(request: PageRequest, bytes: &[u8]) -> Result<Value, Box<dyn Error>> {
    Ok(match request {
        PageRequest::Verify => json!(Replay::from_bytes(bytes)?.verify()?),
        PageRequest::Export(number) => {
            json!({ "text": String::from_utf8(with_saves(|saves| saves.export(number))?)? })
        }
        PageRequest::Import(number) => {
            with_saves(|saves| saves.import(number, bytes)).map(|_| json!({}))?
        }
    })
}

fn with_saves<T>(work: impl FnOnce(&mut Playthrough) -> Result<T, String>) -> Result<T, String> {
    let running = RUNNING.with_borrow(Weak::upgrade);
    match running.as_ref().and_then(|game| game.try_borrow_mut().ok()) {
        Some(mut game) => work(&mut game.shared.playthrough),
        // It has not started yet, or has crashed. Slots need no content.
        None => work(&mut open_playthrough(&Arc::default())),
    }
}

fn open() -> Result<(), Box<dyn Error>> {
    let launch::Options { fight, seed, bot, players, partner } = launch::options()?;
    let content = Arc::new(Content::builtin()?);
    let bot = bot.as_deref().map(str::parse).transpose()?;
    let partner = match (players.as_deref(), partner.as_deref().map(str::parse).transpose()?) {
        (None | Some("1"), None) => None,
        (None | Some("2"), partner) => Some(partner.or(bot).map_or(Seat::Person, Seat::Bot)),
        _ => return Err("`players` must be 1 or 2, and 2 if there is a `partner`".into()),
    };
    Ok(super::open(Launch {
        mission: fight.map(|id| Mission::named(&id, seed, &content)),
        content,
        seed,
        bot,
        partner,
        replay: None,
        window: None,
    })?)
}
