//! The bots module.
