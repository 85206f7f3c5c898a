//! Starting the game from a web page, and answering the page's requests.

use std::error::Error;
use std::sync::Arc;

use serde_json::{Value, json};

use super::Launch;
use crate::campaign::{SLOTS, Slot, Venture};
use crate::content::Content;
use crate::platform::launch::{self, Request};
use crate::platform::storage::Storage;
use crate::replay::Replay;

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

fn answer(request: Request, bytes: &[u8]) -> Result<Value, Box<dyn Error>> {
    let slot = |number| match number {
        1..=SLOTS => Ok(Slot::open(&mut Storage::Progress, number)),
        _ => Err(format!("there is no slot {number}")),
    };
    Ok(match request {
        Request::Verify => json!(Replay::from_bytes(bytes)?.verify()?),
        Request::Export(number) => json!({ "text": String::from_utf8(slot(number)?.export()?)? }),
        Request::Import(number) => {
            slot(number)?.import(bytes, &mut Storage::Progress).map(|()| json!({}))?
        }
    })
}

fn open() -> Result<(), Box<dyn Error>> {
    let launch::Options { fight, seed, bot } = launch::options()?;
    let content = Arc::new(Content::builtin()?);
    let bot = bot.as_deref().map(str::parse).transpose()?;
    Ok(super::open(Launch {
        venture: fight.map(|id| Venture::named(&id, &content)),
        content,
        seed,
        bot,
        replay: None,
        window: None,
    })?)
}
