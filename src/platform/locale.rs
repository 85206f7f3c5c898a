//! The languages that the player has told their system they read.

/// Tags such as `pt-BR`, the most wanted first. The page passes them on as one of its options.
#[cfg(target_arch = "wasm32")]
pub(crate) fn system_languages() -> Vec<String> {
    let listed = super::page::option("system-languages").unwrap_or_default();
    listed.split(',').map(str::to_owned).collect()
}

/// Tags such as `pt-BR`, the most wanted first.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn system_languages() -> Vec<String> {
    sys_locale::get_locales().collect()
}
