//! Music: synthesised as it plays, a second and a half ahead of playback.
//!
//! No piece is ever held whole, so memory is the same for all. A loop has no seam, because the next
//! repeat starts while the last notes still ring.

mod feed;
mod resonators;
mod sequencer;
mod voice;

use std::sync::Arc;

use super::SAMPLE_RATE;
use crate::content::presentation::music::{Piece, Score};
use crate::content::{Content, Encounter, Id};
use crate::platform::audio::{Speaker, Stream};
use crate::platform::clock;
use feed::Feed;
use sequencer::Sequencer;

/// Frames made at a time: a millisecond. Notes start, and levels and pitches move, once a block.
const BLOCK: usize = 32;
const BLOCK_SECONDS: f32 = BLOCK as f32 / SAMPLE_RATE;
/// Seconds over which a piece gives way to the next.
const FADE_OUT: f32 = 0.9;
/// The piece for a fight that has none of its own id.
const STAND_IN: &str = "sparring";

/// What should be playing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Music {
    Title,
    Map,
    Tactics,
    Fight { id: Id<Encounter>, is_lifted: bool },
    Victory,
    Defeat,
    Silence,
}

impl Music {
    fn piece<'c>(&self, content: &'c Content) -> Option<&'c Arc<Piece>> {
        let named = |id: &str| content.pieces.get(id);
        match self {
            Self::Title => named("title"),
            Self::Map => named("map"),
            Self::Tactics => named("tactics"),
            Self::Fight { id, .. } => named(id).or_else(|| named(STAND_IN)),
            Self::Victory => named("victory"),
            Self::Defeat => named("defeat"),
            Self::Silence => None,
        }
    }
}

/// Keeps the right piece playing.
pub(super) struct Jukebox {
    pub content: Arc<Content>,
    playing: Option<PlayingPiece>,
    /// In seconds on the wall clock.
    last_asked: f64,
}

struct PlayingPiece {
    piece: Arc<Piece>,
    feed: Feed,
    stream: Stream,
}

impl Jukebox {
    pub(super) fn new(content: &Arc<Content>) -> Self {
        Self { content: Arc::clone(content), playing: None, last_asked: clock::seconds() }
    }

    /// Turns to the piece for `cue` if it is another, and makes this frame's share of it.
    pub(super) fn play(&mut self, cue: &Music, speaker: &mut Speaker) {
        let now = clock::seconds();
        let elapsed = (now - std::mem::replace(&mut self.last_asked, now)) as f32;
        let wanted = cue.piece(&self.content);
        let is_stale = |playing: &mut PlayingPiece| {
            wanted.is_none_or(|piece| !Arc::ptr_eq(piece, &playing.piece))
        };
        if let Some(stale) = self.playing.take_if(is_stale) {
            stale.stream.stop(FADE_OUT);
        }
        let start = || {
            let piece = Arc::clone(wanted?);
            // A page has no stream until its first gesture, and the piece waits for that.
            let stream = speaker.stream(SAMPLE_RATE as u32)?;
            let score = Score::of(&piece, &self.content.instruments).ok()?;
            Some(PlayingPiece { feed: Feed::new(Sequencer::new(&piece, score)), piece, stream })
        };
        self.playing = self.playing.take().or_else(start);
        if let Some(PlayingPiece { feed, stream, .. }) = &mut self.playing {
            let is_lifted = matches!(cue, Music::Fight { is_lifted: true, .. });
            feed.supply(stream.queued(), elapsed, is_lifted, |frames| stream.push(frames));
        }
    }
}

#[cfg(test)]
mod tests;
