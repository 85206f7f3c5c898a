//! The campaign, from a new save to Boss Rush.
