//! The combat module.
