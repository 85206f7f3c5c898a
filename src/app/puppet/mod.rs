//! The puppet module.
