//! The base module.
