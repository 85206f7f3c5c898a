//! The rules that a suspended battle carries, so that a rebalancing cannot change its board.

use std::sync::Arc;

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use super::battle::reached;
use super::file::COMPRESSION;
use super::{Journal, Log};
use crate::content::{Content, RULES_VERSION, limits};
use crate::language::Message;
use crate::tactics::Battle;

pub struct CarriedRules {
    version: u32,
    /// One content document, in RON.
    text: String,
}

impl Journal {
    pub fn carried_rules(&self) -> CarriedRules {
        CarriedRules { version: RULES_VERSION, text: reached(self.battle()).to_ron() }
    }
}

impl CarriedRules {
    /// What `log` was played under, if the first release wrote it with this mod installed.
    pub fn of_first_release(installed: &Content, log: &Log) -> Result<Self, Message> {
        let content =
            installed.as_first_released().map_err(|all| unplayable(all.list()[0].summary()))?;
        let battle = Battle::new(&Arc::new(content), log.deployment.clone());
        Ok(Self { version: 1, text: reached(&battle.map_err(unplayable)?).to_ron() })
    }

    /// The version, as a little-endian number, and then the compressed text.
    pub fn to_bytes(&self) -> Vec<u8> {
        [&self.version.to_le_bytes()[..], &compress_to_vec_zlib(self.text.as_bytes(), COMPRESSION)]
            .concat()
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Message> {
        let unpack = || {
            let (version, packed) = bytes.split_first_chunk()?;
            let text = decompress_to_vec_zlib_with_limit(packed, limits::CARRIED_BYTES).ok()?;
            Some(Self {
                version: u32::from_le_bytes(*version),
                text: String::from_utf8(text).ok()?,
            })
        };
        match unpack() {
            Some(rules) if rules.version > RULES_VERSION => Err(msg!("trouble-newer")),
            unpacked => unpacked.ok_or(msg!("trouble-battle-damaged")),
        }
    }

    /// Plays all of `log` under these rules, with the names and the art that are `installed`.
    pub fn resume(&self, log: &Log, installed: &Arc<Content>) -> Result<Journal, Message> {
        let carried = Content::carried(&self.text, self.version)
            .map_err(|all| unplayable(all.list()[0].summary()))?;
        let journal =
            Journal::resume(&Arc::new(carried.dressed_from(installed)), log).map_err(unplayable)?;
        if journal.log() != log {
            let (number, count) = (journal.log().commands.len() + 1, log.commands.len());
            return Err(msg!("trouble-battle-command", number = number, total = count));
        }
        let digest = reached(journal.battle()).rules_digest();
        let is_same = |today: &Journal| {
            today.log() == log && reached(today.battle()).rules_digest() == digest
        };
        Ok(Journal::resume(installed, log).ok().filter(is_same).unwrap_or(journal))
    }
}

fn unplayable(detail: impl ToString) -> Message {
    msg!("trouble-battle-unplayable", detail = detail.to_string())
}
