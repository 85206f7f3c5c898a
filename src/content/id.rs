//! The name by which one piece of content refers to another.

use std::borrow::Borrow;
use std::fmt;
use std::marker::PhantomData;
use std::ops::Deref;
use std::sync::Arc;

use derive_where::derive_where;
use serde::{Deserialize, Serialize};

/// Names a `T`, so that a skill's id cannot be looked up among the foes. Cheap to clone.
#[derive_where(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub struct Id<T>(
    Arc<str>,
    #[derive_where(skip(Debug))]
    #[serde(skip)]
    PhantomData<fn() -> T>,
);

/// What an id names when it may be in the `fights` or in the `battles`.
pub enum Level {}

impl<T> Id<T> {
    /// The same name, for where two tables share their ids.
    pub fn cast<U>(&self) -> Id<U> {
        Id(Arc::clone(&self.0), PhantomData)
    }
}

impl<T> From<&str> for Id<T> {
    fn from(text: &str) -> Self {
        Self(text.into(), PhantomData)
    }
}

impl<T> Deref for Id<T> {
    type Target = str;
    fn deref(&self) -> &str {
        &self.0
    }
}

impl<T> Borrow<str> for Id<T> {
    fn borrow(&self) -> &str {
        self
    }
}

impl<T> fmt::Display for Id<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
