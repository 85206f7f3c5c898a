//! A RON file as it is on disk, so that it can be written back the way that its editor saved it.

use std::path::PathBuf;

use crate::base::decode;

pub(super) struct Stored {
    pub file: PathBuf,
    /// Its lines end in a line feed, unless the file mixes its endings.
    pub text: String,
    byte_order_mark: Vec<u8>,
    line_ending: &'static str,
}

impl Stored {
    pub fn new(file: PathBuf, bytes: &[u8]) -> Option<Self> {
        let (text, mark) = (decode(bytes).ok()?, encoding_rs::Encoding::for_bom(bytes));
        let is_the_only = |ending: &&str| {
            text.contains(ending) && !text.replace(ending, "").contains(['\r', '\n'])
        };
        let line_ending = ["\r\n", "\r"].into_iter().find(is_the_only).unwrap_or("\n");
        let byte_order_mark = bytes[..mark.map_or(0, |(_, length)| length)].to_vec();
        Some(Self { file, text: text.replace(line_ending, "\n"), byte_order_mark, line_ending })
    }

    /// The bytes of this file, were `text` its text.
    pub fn encode(&self, text: &str) -> Vec<u8> {
        let (text, mut bytes) =
            (text.replace('\n', self.line_ending), self.byte_order_mark.clone());
        match bytes[..] {
            [0xff, 0xfe] => bytes.extend(text.encode_utf16().flat_map(u16::to_le_bytes)),
            [0xfe, 0xff] => bytes.extend(text.encode_utf16().flat_map(u16::to_be_bytes)),
            _ => bytes.extend(text.bytes()),
        }
        bytes
    }
}
