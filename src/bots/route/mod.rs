//! Finding the way across a stage, for the bots and for the proof alike.
//!
//! A [`Survey`] tries every stunt from every place on a model of the hero, and so learns which places
//! lead to which. A [`Navigator`] then picks, from where she really is, the stunts that take her on.

mod journey;
mod navigator;
mod place;
mod stunt;
mod survey;
mod surveyor;

pub use journey::Guides;
pub(super) use journey::Journey;
pub(super) use navigator::{Guide, Navigator, Wariness};
pub(super) use survey::Survey;
