//! Safe wrappers for every call between the game and the scripts in `web`.
//!
//! Only numbers cross. Text and samples go out as an address and a length, which the page copies
//! before it returns. Bytes come in by the page naming a length and then filling a buffer of ours.
#![expect(unsafe_code, reason = "wasm imports and exports cannot be declared without it")]

use std::sync::OnceLock;

/// Must equal `version` in `web/plugin.js`; the page reports a stale cached copy of either.
const VERSION: u32 = 4;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    pub(super) safe fn flashguard_seconds() -> f64;
    pub(super) safe fn flashguard_rest(seconds: f64);
    pub(super) safe fn flashguard_audio_open() -> bool;
    pub(super) safe fn flashguard_audio_forget(clip: u32);
    pub(super) safe fn flashguard_audio_play(clip: u32, pan: f32, speed: f32) -> u32;
    pub(super) safe fn flashguard_audio_stop(voice: u32, fade_seconds: f32);
    pub(super) safe fn flashguard_audio_gains(clips: f32, streams: f32);
    pub(super) safe fn flashguard_stream_open() -> u32;
    pub(super) safe fn flashguard_stream_queued(stream: u32) -> usize;
    pub(super) safe fn flashguard_stream_stop(stream: u32, fade_seconds: f32);
    fn flashguard_stream_push(stream: u32, frames: *const [f32; 2], count: usize);
    fn flashguard_audio_load(frames: *const [f32; 2], count: usize, rate: u32) -> u32;
    pub(super) safe fn flashguard_rumble(pad: usize, strength: f32, milliseconds: u32);
    pub(super) safe fn flashguard_graphics_came_back() -> bool;
    pub(super) safe fn flashguard_is_fullscreen() -> bool;
    fn flashguard_gamepads(reading: *mut [[f32; 6]; 8]);
    fn flashguard_option(name: *const u8, length: usize) -> isize;
    fn flashguard_stored(name: *const u8, length: usize) -> isize;
    fn flashguard_store(
        name: *const u8,
        length: usize,
        text: *const u8,
        text_length: usize,
    ) -> bool;
    fn flashguard_download(name: *const u8, length: usize, bytes: *const u8, count: usize);
    safe fn flashguard_picked() -> isize;
    safe fn flashguard_linked_mod() -> isize;
    fn flashguard_compose(text: *const u8, length: usize) -> usize;
    fn flashguard_take_bytes(buffer: *mut u8);
    fn flashguard_send(topic: Topic, text: *const u8, length: usize);
}

/// What a text sent to the page is. The order is that of `receivers` in `web/plugin.js`.
#[repr(u32)]
pub(super) enum Topic {
    Status,
    Crash,
    Refusal,
    Answer,
    /// The name of something in storage that is to go.
    Unstore,
    /// Opens the file picker.
    Pick,
    /// The player's language, and the page's own messages in it.
    Words,
    /// Gives the keys and the gamepads to the bar that exports and imports saves.
    SavesBar,
}

/// What a script can ask of the game. Each comes with bytes; the number is a save slot's.
pub(crate) enum PageRequest {
    Verify,
    Export(usize),
    Import(usize),
}

pub(super) static ANSWERER: OnceLock<fn(PageRequest, &[u8]) -> String> = OnceLock::new();

pub(super) fn send(topic: Topic, text: &str) {
    // SAFETY: the page reads `text.len()` bytes and keeps no reference.
    unsafe { flashguard_send(topic, text.as_ptr(), text.len()) }
}

/// Hands stereo frames to WebAudio, and returns the clip's number.
pub(super) fn load_clip(frames: &[[f32; 2]], rate: u32) -> u32 {
    // SAFETY: the page reads `frames.len()` frames and keeps no reference.
    unsafe { flashguard_audio_load(frames.as_ptr(), frames.len(), rate) }
}

/// Queues stereo frames to play after those that a stream already has.
pub(super) fn push_to_stream(stream: u32, frames: &[[f32; 2]]) {
    // SAFETY: the page reads `frames.len()` frames and keeps no reference.
    unsafe { flashguard_stream_push(stream, frames.as_ptr(), frames.len()) }
}

/// For each of eight pads: 1 if it is connected, the bits of its buttons, and each stick's x and y (downward).
pub(super) fn read_gamepads() -> [[f32; 6]; 8] {
    let mut reading = [[0.0; 6]; 8];
    // SAFETY: the page writes at most eight times six floats.
    unsafe { flashguard_gamepads(&raw mut reading) };
    reading
}

/// The value of `name` in the page's query string.
pub(super) fn option(name: &str) -> Option<String> {
    // SAFETY: the page reads `name.len()` bytes, and answers with the length it has ready, or -1.
    let bytes =
        unsafe { take_bytes(flashguard_option(name.as_ptr(), name.len()).try_into().ok()?) };
    Some(String::from_utf8_lossy(&bytes).into_owned())
}

/// What localStorage holds under `name`; nothing at all if it cannot be read.
pub(super) fn stored(name: &str) -> Option<Option<Vec<u8>>> {
    // SAFETY: the page reads `name.len()` bytes, and answers with the length that it has ready, with
    // -1 for no such item, or with -2 for a failure.
    unsafe {
        let length = flashguard_stored(name.as_ptr(), name.len());
        (length >= -1).then(|| length.try_into().ok().map(|length| take_bytes(length)))
    }
}

/// Returns whether localStorage took it.
pub(super) fn store(name: &str, text: &[u8]) -> bool {
    // SAFETY: the page reads both slices and keeps no reference.
    unsafe { flashguard_store(name.as_ptr(), name.len(), text.as_ptr(), text.len()) }
}

pub(super) fn download(name: &str, bytes: &[u8]) {
    // SAFETY: the page reads both slices and keeps no reference.
    unsafe { flashguard_download(name.as_ptr(), name.len(), bytes.as_ptr(), bytes.len()) }
}

pub(super) fn picked() -> Option<Vec<u8>> {
    // SAFETY: the page answers with the length that it has ready, or -1.
    Some(unsafe { take_bytes(flashguard_picked().try_into().ok()?) })
}

/// The zip that the page's address names, if it could be fetched.
pub(super) fn linked_mod() -> Option<Vec<u8>> {
    // SAFETY: the page answers with the length that it has ready, or -1.
    Some(unsafe { take_bytes(flashguard_linked_mod().try_into().ok()?) })
}

/// In Unicode's NFC.
pub(super) fn composed(text: &str) -> String {
    // SAFETY: the page reads `text.len()` bytes, and answers with the length that it has ready.
    let bytes = unsafe { take_bytes(flashguard_compose(text.as_ptr(), text.len())) };
    String::from_utf8_lossy(&bytes).into_owned()
}

/// # Safety
///
/// `length` must be the number of bytes that the page has ready.
unsafe fn take_bytes(length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    // SAFETY: the page writes `length` bytes, as the caller promises.
    unsafe { flashguard_take_bytes(bytes.as_mut_ptr()) };
    bytes
}

/// Called by the page, which has `length` bytes ready. `kind` counts the variants of [`PageRequest`].
#[unsafe(no_mangle)]
unsafe extern "C" fn flashguard_request(kind: usize, slot: usize, length: usize) {
    let request = [PageRequest::Verify, PageRequest::Export(slot), PageRequest::Import(slot)]
        .into_iter()
        .nth(kind);
    if let Some((answer, request)) = ANSWERER.get().zip(request) {
        // SAFETY: the page passes the length of the bytes that it has ready.
        send(Topic::Answer, &answer(request, &unsafe { take_bytes(length) }));
    }
}

/// Called by the page before it starts the game.
#[unsafe(no_mangle)]
extern "C" fn flashguard_crate_version() -> u32 {
    VERSION
}
