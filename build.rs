//! Tells the program where its content is, keeps the web's copy of both small, and gives Windows' an icon.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const FOLDERS: [&str; 2] = ["assets", "levels"];
const ICON: &str = "packaging/icon.ico";

fn main() -> io::Result<()> {
    let variable = |name| env::var(name).unwrap_or_default();
    let mut content = PathBuf::from(variable("CARGO_MANIFEST_DIR"));
    if variable("CARGO_CFG_TARGET_ARCH") == "wasm32" && variable("OPT_LEVEL") == "z" {
        content = Path::new(&variable("OUT_DIR")).join("content");
        _ = fs::remove_dir_all(&content);
        FOLDERS.iter().try_for_each(|folder| copy_bare(Path::new(folder), &content))?;
        // Otherwise every address is padded to five bytes.
        println!("cargo::rustc-link-arg-bins=--compress-relocations");
        println!("cargo::rustc-link-arg-bins=--strip-all");
    }
    if variable("CARGO_CFG_TARGET_OS") == "windows" {
        println!("cargo::rerun-if-changed={ICON}");
        let mut resources = winresource::WindowsResource::new();
        resources.set_icon(ICON).set("FileDescription", "Flashguard").compile()?;
    }
    println!("cargo::rustc-env=FLASHGUARD_CONTENT={}", content.display());
    // `include_dir!` does not say which folders it read, so a new file would go unnoticed.
    FOLDERS.iter().for_each(|folder| println!("cargo::rerun-if-changed={folder}"));
    Ok(())
}

/// Copies `path` under `root`, without indents or lines that are only a comment. A page exports nothing.
fn copy_bare(path: &Path, root: &Path) -> io::Result<()> {
    if path.is_dir() {
        fs::create_dir_all(root.join(path))?;
        return fs::read_dir(path)?.try_for_each(|entry| copy_bare(&entry?.path(), root));
    }
    let is_comment = |line: &str| {
        line.starts_with("//")
            || (line.starts_with("<!--") && line.find("-->") == Some(line.len() - 3))
    };
    let text = fs::read_to_string(path)?;
    // In Fluent, an indent continues a message.
    if path.extension().is_some_and(|ending| ending == "ftl") {
        let kept = text.split_inclusive('\n').filter(|line| !line.starts_with('#'));
        return fs::write(root.join(path), String::from_iter(kept));
    }
    let lines = text.split_inclusive('\n').map(|line| line.trim_start_matches(' '));
    let kept: String = lines.filter(|line| !is_comment(line.trim())).collect();
    fs::write(root.join(path), kept)
}
