//! The name by which one piece of content refers to another.

use std::borrow::Borrow;
use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// Cheap to clone, so that events and scenes can carry it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Id(Arc<str>);

impl From<&str> for Id {
    fn from(text: &str) -> Self {
        Self(text.into())
    }
}

impl Deref for Id {
    type Target = str;
    fn deref(&self) -> &str {
        &self.0
    }
}

impl Borrow<str> for Id {
    fn borrow(&self) -> &str {
        self
    }
}

impl fmt::Display for Id {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// The known name that `unknown` is most like, if any is near.
pub fn nearest<S: AsRef<str>>(unknown: &str, known: impl IntoIterator<Item = S>) -> Option<S> {
    // Likeness costs the product of two lengths, and a name this long is no slip of the hand.
    let is_short = |name: &str| name.len() <= 4 * super::limits::ID_LENGTH;
    let unknown = Some(unknown).filter(|it| is_short(it))?.to_lowercase();
    let likeness = |name: &str| (strsim::jaro_winkler(&unknown, &name.to_lowercase()) * 1e3) as u32;
    let rated = known.into_iter().filter(|it| is_short(it.as_ref()));
    let best = rated.map(|name| (likeness(name.as_ref()), name)).max_by_key(|it| it.0);
    best.filter(|it| it.0 >= 800).map(|it| it.1)
}

/// The end of a message about an unknown name: the nearest known one, if any is near.
pub fn suggestion<S: AsRef<str>>(unknown: &str, known: impl IntoIterator<Item = S>) -> String {
    nearest(unknown, known)
        .map_or_else(String::new, |name| format!("; did you mean `{}`?", name.as_ref()))
}

/// The same, or else the names that there are.
pub fn choices<S: AsRef<str>>(unknown: &str, known: impl IntoIterator<Item = S>) -> String {
    const MOST_LISTED: usize = 16;
    let known = Vec::from_iter(known);
    let listed = known.iter().take(MOST_LISTED).map(|name| format!("`{}`", name.as_ref()));
    let more = if known.len() > MOST_LISTED { ", …" } else { "" };
    match suggestion(unknown, &known) {
        _ if known.is_empty() => "; there are none yet, so add it".to_owned(),
        near if near.is_empty() => {
            format!("; use one of {}{more}", Vec::from_iter(listed).join(", "))
        }
        near => near,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_near_name_is_suggested() {
        assert_eq!(suggestion("tanur", ["nadira", "tannur"]), "; did you mean `tannur`?");
        assert_eq!(suggestion("zzz", ["nadira", "tannur"]), "");
    }
}
