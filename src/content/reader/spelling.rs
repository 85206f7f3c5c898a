//! Finds the name that a misspelt one was meant to be.

/// The known name that `unknown` is most like, if any is near.
pub fn nearest<S: AsRef<str>>(unknown: &str, known: impl IntoIterator<Item = S>) -> Option<S> {
    // Likeness costs the product of two lengths, and a name this long is not a typo.
    let is_short = |name: &str| name.len() <= 256;
    let unknown = Some(unknown).filter(|name| is_short(name))?.to_lowercase();
    let likeness = |name: &str| (strsim::jaro_winkler(&unknown, &name.to_lowercase()) * 1e3) as u32;
    let rated = known.into_iter().filter(|name| is_short(name.as_ref()));
    let best = rated.map(|name| (likeness(name.as_ref()), name)).max_by_key(|rated| rated.0);
    best.filter(|(likeness, _)| *likeness >= 800).map(|(_, name)| name)
}

/// Help for an unknown name: the nearest known one, if any is near.
pub fn suggestion<S: AsRef<str>>(
    unknown: &str,
    known: impl IntoIterator<Item = S>,
) -> Option<String> {
    nearest(unknown, known).map(|name| format!("did you mean `{}`?", name.as_ref()))
}

/// The same, or else the names that there are.
pub fn choices<S: AsRef<str>>(unknown: &str, known: impl IntoIterator<Item = S>) -> String {
    const MOST_LISTED: usize = 16;
    let known = Vec::from_iter(known);
    let listed = known.iter().take(MOST_LISTED).map(|name| format!("`{}`", name.as_ref()));
    let more = if known.len() > MOST_LISTED { ", …" } else { "" };
    match suggestion(unknown, &known) {
        Some(near) => near,
        None if known.is_empty() => "there are none yet, so add it".to_owned(),
        None => format!("use one of {}{more}", Vec::from_iter(listed).join(", ")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_near_name_is_suggested() {
        assert_eq!(suggestion("tanur", ["nadira", "tannur"]).unwrap(), "did you mean `tannur`?");
        assert_eq!(suggestion("zzz", ["nadira", "tannur"]), None);
    }
}
