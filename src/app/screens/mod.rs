//! The screens module.
