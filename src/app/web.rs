//! Starting the game from a web page.

use std::error::Error;

use serde_json::json;

use super::Launch;
use crate::platform::launch;
use crate::replay::Replay;

pub fn open_in_page() {
    launch::answer_replays_with(|bytes| {
        match Replay::from_bytes(bytes).and_then(|replay| replay.verify()) {
            Ok(outcome) => json!(outcome),
            Err(error) => json!({ "error": error.to_string() }),
        }
        .to_string()
    });
    if let Err(reason) = open() {
        launch::refuse(&reason.to_string());
    }
}

fn open() -> Result<(), Box<dyn Error>> {
    let launch::Options { fight, seed, bot } = launch::options()?;
    let content = crate::lint::load(Vec::new())?.into();
    let bot = bot.as_deref().map(str::parse).transpose()?;
    Ok(super::open(Launch { content, fight: fight.as_deref().map(Into::into), seed, bot })?)
}
