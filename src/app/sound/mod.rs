//! The sound module.
