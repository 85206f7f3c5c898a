//! X11, over a connection of our own: where each key is, the window's icon, and whether it can be seen.

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt, MapState, PropMode};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;
use xkeysym::Keysym;

use super::WINDOW_CLASS;

/// Each run of the keys that a layout moves: the first one's code, and what QWERTY has on them.
const ROWS: [(u8, &str); 4] =
    [(10, "1234567890-="), (24, "qwertyuiop[]"), (38, "asdfghjkl;'`"), (51, "\\zxcvbnm,./")];
/// Escape is the key before them, in the numbering that every Linux server has.
const ESCAPE: u8 = 9;
const LAST: u8 = 61;

/// Every place is named by the character that QWERTY has there.
pub(crate) struct Keyboard(RustConnection);

fn places() -> impl Iterator<Item = (u8, char)> {
    ROWS.into_iter().flat_map(|(first, row)| (first..).zip(row.chars()))
}

impl Keyboard {
    /// There is none with a server that numbers its keys in some other way.
    pub(crate) fn open() -> Option<Self> {
        let (connection, _) = x11rb::connect(None).ok()?;
        let symbols = connection.get_keyboard_mapping(ESCAPE, 1).ok()?.reply().ok()?.keysyms;
        // A common option swaps these two.
        let first = Keysym::new(*symbols.first()?);
        matches!(first, Keysym::Escape | Keysym::Caps_Lock).then_some(Self(connection))
    }

    /// Each place, with all that it can type. The first is what it types alone, in the first layout.
    pub(crate) fn layout(&self) -> Vec<(char, Vec<Option<char>>)> {
        // Every client is told of each change of layout, and the news would pile up.
        while let Ok(Some(_)) = self.0.poll_for_event() {}
        let asked = self.0.get_keyboard_mapping(ESCAPE, LAST - ESCAPE + 1).ok();
        let Some(map) = asked.and_then(|asked| asked.reply().ok()) else { return Vec::new() };
        let keys = Vec::from_iter(map.keysyms.chunks(map.keysyms_per_keycode.max(1).into()));
        let typed = |code: u8| {
            let symbols = keys.get(usize::from(code - ESCAPE)).copied().unwrap_or_default();
            symbols.iter().map(|&symbol| Keysym::new(symbol).key_char()).collect()
        };
        places().map(|(code, place)| (place, typed(code))).collect()
    }

    /// The places that are held down now.
    pub(crate) fn held(&self) -> Vec<char> {
        let reply = self.0.query_keymap().ok().and_then(|asked| asked.reply().ok());
        let bits = reply.map_or([0; 32], |reply| reply.keys);
        let is_held = |(code, _): &(u8, char)| bits[usize::from(code / 8)] >> (code % 8) & 1 == 1;
        places().filter(is_held).map(|(_, place)| place).collect()
    }
}

/// The windows of every copy of the game, since miniquad does not say which is this one's.
pub(super) struct Windows {
    server: RustConnection,
    root: u32,
    ids: Vec<u32>,
}

impl Windows {
    pub fn find() -> Option<Self> {
        let (server, screen) = x11rb::connect(None).ok()?;
        let mut found =
            Self { root: server.setup().roots.get(screen)?.root, server, ids: Vec::new() };
        found.search();
        Some(found)
    }

    fn search(&mut self) {
        let (server, mut windows) = (&self.server, vec![self.root]);
        self.ids.clear();
        // A window manager puts a window inside a frame or two.
        for _ in 0..3 {
            let asked =
                Vec::from_iter(windows.iter().flat_map(|&window| server.query_tree(window)));
            windows = asked
                .into_iter()
                .flat_map(|own| own.reply())
                .flat_map(|own| own.children)
                .collect();
            let class = |&window: &u32| {
                let asked =
                    server.get_property(false, window, AtomEnum::WM_CLASS, AtomEnum::STRING, 0, 16);
                Some((window, asked.ok()?))
            };
            for (window, asked) in Vec::from_iter(windows.iter().filter_map(class)) {
                let names = asked.reply().map(|reply| reply.value).unwrap_or_default();
                if names.split(|&byte| byte == 0).any(|name| name == WINDOW_CLASS.as_bytes()) {
                    self.ids.push(window);
                }
            }
        }
    }

    /// A search is slow, so it is repeated only to make sure that no window has been missed.
    pub fn are_hidden(&mut self) -> bool {
        self.seem_hidden() && {
            self.search();
            self.seem_hidden()
        }
    }

    fn seem_hidden(&self) -> bool {
        let state =
            |&id: &u32| Some(self.server.get_window_attributes(id).ok()?.reply().ok()?.map_state);
        self.ids.iter().filter_map(state).map(|state| state != MapState::VIEWABLE).min()
            == Some(true)
    }
}

/// Gives the game's windows a square icon, from straight RGBA. It does without on any failure.
pub(crate) fn set_icon(side: u32, pixels: &[u8]) -> Option<()> {
    let Windows { server, ids, .. } = Windows::find()?;
    let colours = pixels.as_chunks().0.iter().map(|&[r, g, b, a]| u32::from_be_bytes([a, r, g, b]));
    let icon = Vec::from_iter([side, side].into_iter().chain(colours));
    let property = server.intern_atom(false, b"_NET_WM_ICON").ok()?.reply().ok()?.atom;
    for window in ids {
        server
            .change_property32(PropMode::REPLACE, window, property, AtomEnum::CARDINAL, &icon)
            .ok()?;
    }
    server.sync().ok()
}
