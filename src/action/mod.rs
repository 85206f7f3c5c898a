//! The action module.
