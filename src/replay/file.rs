//! A replay as bytes: a signature, the format's version, and zlib-compressed JSON.

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{RULES_VERSION, Replay, ReplayFault, damaged};
use crate::content::limits;
use crate::language::Message;

const SIGNATURE: &[u8; 8] = b"FLASHGRD";
/// Version 1 is the same without an author.
const FORMAT_VERSION: u32 = 2;
/// JSON's escapes can double the rules. The other half is many times what ten minutes can fill.
const MOST_UNPACKED_BYTES: usize = 4 * limits::CARRIED_BYTES;
pub(super) const COMPRESSION: u8 = 9;

impl Replay {
    pub fn to_bytes(&self) -> Vec<u8> {
        let json = serde_json::to_vec(self).expect("a replay is plain data");
        [SIGNATURE, &FORMAT_VERSION.to_le_bytes()[..], &compress_to_vec_zlib(&json, COMPRESSION)]
            .concat()
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayFault> {
        #[derive(Deserialize)]
        struct Versioned {
            rules_version: u32,
        }
        #[derive(Deserialize)]
        struct Lengths {
            /// Only a battle has one.
            log: Option<Commands>,
            #[serde(default)]
            inputs: Vec<(IgnoredAny, u32)>,
        }
        #[derive(Deserialize)]
        struct Commands {
            commands: Vec<IgnoredAny>,
        }
        let rest = bytes.strip_prefix(SIGNATURE).ok_or(ReplayFault::NotAReplay)?;
        let (version, packed) = rest
            .split_first_chunk()
            .ok_or_else(|| ReplayFault::Damaged(msg!("trouble-replay-cut-short")))?;
        let version = u32::from_le_bytes(*version);
        check_version(
            version,
            FORMAT_VERSION,
            msg!("trouble-replay-format-version", version = version.to_string()),
            msg!("trouble-replay-format-0"),
        )?;
        let json =
            decompress_to_vec_zlib_with_limit(packed, MOST_UNPACKED_BYTES).map_err(|error| {
                match error.status {
                    TINFLStatus::HasMoreOutput => ReplayFault::Damaged(msg!(
                        "trouble-replay-too-large",
                        megabytes = MOST_UNPACKED_BYTES >> 20
                    )),
                    _ => ReplayFault::Damaged(msg!("trouble-replay-corrupt")),
                }
            })?;
        let Versioned { rules_version } = serde_json::from_slice(&json).map_err(damaged)?;
        check_version(
            rules_version,
            RULES_VERSION,
            msg!("trouble-replay-rules-version", version = rules_version.to_string()),
            msg!("trouble-replay-rules-0"),
        )?;
        let Lengths { log, inputs } = serde_json::from_slice(&json).map_err(damaged)?;
        if inputs.iter().map(|held| u64::from(held.1)).sum::<u64>() > limits::REPLAY_TICKS {
            let most = limits::REPLAY_TICKS.to_string();
            return Err(ReplayFault::Damaged(msg!("trouble-replay-too-long", most = most)));
        }
        if log.as_ref().is_some_and(|log| log.commands.len() > limits::COMMANDS) {
            let most = limits::COMMANDS.to_string();
            return Err(ReplayFault::Damaged(msg!(
                "trouble-replay-too-many-commands",
                most = most
            )));
        }
        match log {
            Some(_) => serde_json::from_slice(&json).map(Self::Battle),
            None => serde_json::from_slice(&json).map(Self::Fight),
        }
        .map_err(damaged)
    }
}

fn check_version(
    version: u32,
    newest: u32,
    name: Message,
    if_zero: Message,
) -> Result<(), ReplayFault> {
    match version {
        0 => Err(ReplayFault::Damaged(if_zero)),
        _ if version > newest => Err(ReplayFault::Newer(name)),
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn replay() -> Replay {
        Replay::Fight(Box::new(super::super::fight::tests::replay()))
    }

    #[test]
    fn a_replay_survives_being_written_and_read() {
        let replay = replay();
        assert_eq!(
            Replay::from_bytes(&replay.to_bytes()).unwrap().verify(),
            Ok(replay.verify().unwrap())
        );
    }

    #[test]
    fn no_cut_and_no_flipped_byte_goes_unnoticed() {
        let bytes = replay().to_bytes();
        for at in (0..16).chain((16..bytes.len()).step_by(37)) {
            assert!(Replay::from_bytes(&bytes[..at]).is_err(), "cut at {at}");
            let mut flipped = bytes.clone();
            flipped[at] ^= 0x55;
            // A flip may point a repeat at another copy of the same text, which changes nothing.
            let read = Replay::from_bytes(&flipped).ok();
            assert!(read.is_none_or(|same| same.to_bytes() == bytes), "flipped at {at}");
        }
    }

    #[test]
    fn a_later_release_is_named_as_the_cause() {
        let newer = |what: &str| {
            format!("the replay was made by a newer release ({what}); update the game to open it")
        };
        let mut later = serde_json::to_value(super::super::fight::tests::replay()).unwrap();
        later["rules_version"] = 99.into();
        let bytes = Replay::Fight(serde_json::from_value(later).unwrap()).to_bytes();
        assert_eq!(Replay::from_bytes(&bytes).unwrap_err().to_string(), newer("rules version 99"));
        assert_eq!(
            Replay::from_bytes(b"FLASHGRD\x07\0\0\0").unwrap_err().to_string(),
            newer("format version 7")
        );
    }
}
