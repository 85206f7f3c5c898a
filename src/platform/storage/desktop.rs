//! Files under `FLASHGUARD_HOME`, or else the system's data folder for the game.

use std::path::PathBuf;

use crate::platform::files;

fn folder() -> Result<PathBuf, String> {
    let chosen = std::env::var_os("FLASHGUARD_HOME").filter(|it| !it.is_empty()).map(PathBuf::from);
    let usual =
        || Some(directories::ProjectDirs::from("", "", "flashguard")?.data_dir().to_owned());
    chosen.or_else(usual).ok_or_else(|| "there is no home folder; set FLASHGUARD_HOME".to_owned())
}

pub(super) fn read(name: &str) -> Result<Option<Vec<u8>>, String> {
    let path = folder()?.join(name);
    if matches!(path.try_exists(), Ok(false)) {
        return Ok(None);
    }
    files::read(&path).map(Some).map_err(|error| error.to_string())
}

pub(super) fn write(name: &str, bytes: &[u8]) -> Result<(), String> {
    let folder = folder()?;
    std::fs::create_dir_all(&folder)
        .map_err(|cause| format!("cannot make {}: {cause}", folder.display()))?;
    files::write(&folder.join(name), bytes).map_err(|error| error.to_string())
}
