//! `pack`: checks a mod and writes its zip, or a whole site that opens with it.
//!
//! Invariant: it replaces only a mod's zip, or a site that it wrote itself.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;
use serde_json::json;

use super::Failure;
use super::output::{Output, complain};
use crate::lint;
use crate::platform::files;
use crate::platform::mods::{Manifest, PackedMod};
use crate::platform::storage::Storage;

/// In a site: the mod, and the line of its page that names it.
const SITES_MOD: &str = "mod.zip";
const MOD_TAG: &str = r#"<meta name="flashguard-mod" content="mod.zip">"#;
const PLAIN_TITLE: &str = "<title>Flashguard</title>";

#[derive(Args)]
pub(super) struct Pack {
    /// The folder that `assets` and `levels` are in
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The zip to write; only a mod or an empty file is replaced [default: the folder's name with .zip]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Write a site for a static host into this folder: the game, which opens with the mod
    #[arg(long, value_name = "OUT")]
    site: Option<PathBuf>,
    /// The web build that the site is made of [default: the one from scripts/web]
    #[arg(long, value_name = "DIR", requires = "site")]
    web: Option<PathBuf>,
    /// What players see it called [default: from mod.json, or the folder's name]
    #[arg(long)]
    name: Option<String>,
    /// Who made it [default: from mod.json]
    #[arg(long)]
    author: Option<String>,
    /// Any short text [default: from mod.json, or 1]
    #[arg(long)]
    version: Option<String>,
}

impl Pack {
    pub fn run(self, output: Output) -> Result<(), Failure> {
        let files = files::read_content_folder(&self.folder).map_err(Failure::unusable)?;
        let content = Arc::new(lint::load_folder(files.clone()).map_err(super::refused)?);
        lint::warnings(&content).iter().for_each(|warning| complain("warning", &warning.summary()));
        let folder = self.folder.canonicalize().map_err(Failure::unusable)?;
        let called = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let stated = Storage::manifest_of(&folder).map_err(Failure::Unusable)?;
        let or =
            |stated: String, usual: &str| if stated.is_empty() { usual.to_owned() } else { stated };
        let manifest = Manifest {
            id: stated.id,
            name: or(self.name.unwrap_or(stated.name), &called),
            author: self.author.unwrap_or(stated.author),
            version: self.version.unwrap_or(or(stated.version, "1")),
        };
        let packed =
            PackedMod { manifest: manifest.checked().map_err(Failure::wrong_call)?, files };
        let zip =
            packed.to_bytes().map_err(|why| Failure::Unusable(format!("cannot pack it: {why}")))?;

        let in_site = self.site.as_ref().map(|site| site.join(SITES_MOD));
        let file = self.out.or(in_site).unwrap_or(format!("{called}.zip").into());
        if let Some(site) = &self.site {
            write_site(site, self.web, &packed.manifest, &zip)?;
        }
        files::replace(&file, &zip, "a mod", |bytes| PackedMod::read(bytes).is_ok())
            .map_err(Failure::unusable)?;
        let (manifest, site) = (&packed.manifest, &self.site);
        output.print(&json!({ "file": file, "site": site, "manifest": manifest }), || match site {
            Some(site) => {
                format!("Wrote a site to {}. Put its files on any static host.", site.display())
            }
            None => format!("Packed {} into {}.", manifest.title(), file.display()),
        })
    }
}

fn write_site(
    site: &Path,
    web: Option<PathBuf>,
    manifest: &Manifest,
    zip: &[u8],
) -> Result<(), Failure> {
    let text = |path: PathBuf| String::from_utf8(files::read(&path).ok()?).ok();
    let beside_the_program =
        || Some(std::env::current_exe().ok()?.parent()?.parent()?.join("web/site"));
    let web = web.or_else(beside_the_program).unwrap_or_default();
    let page = text(web.join("index.html")).filter(|page| page.contains(PLAIN_TITLE));
    let Some((page, worker)) = page.zip(text(web.join("worker.js"))) else {
        return Err(Failure::Unusable(format!(
            "{} is not a web build of the game; run scripts/web, or name an unpacked one with `--web DIR`",
            web.display()
        )));
    };
    let is_empty = std::fs::read_dir(site).map_or(true, |mut entries| entries.next().is_none());
    if !is_empty && !text(site.join("index.html")).is_some_and(|page| page.contains(MOD_TAG)) {
        return Err(Failure::Unusable(format!(
            "{} holds other files, so nothing is written; name a new or an empty folder",
            site.display()
        )));
    }
    let title = manifest.name.replace('&', "&amp;").replace('<', "&lt;");
    let page =
        page.replace(PLAIN_TITLE, &format!("<title>{title} - Flashguard</title>\n  {MOD_TAG}"));
    // Browsers keep the page until the name of the worker's release changes.
    let mark = xxhash_rust::xxh64::xxh64(page.as_bytes(), 0);
    let worker = worker.replacen("const RELEASE = \"", &format!("const RELEASE = \"{mark:x}-"), 1);
    let made =
        [("index.html", page.as_bytes()), ("worker.js", worker.as_bytes()), (SITES_MOD, zip)];
    let cannot = |verb: &str, folder: &Path, cause| {
        Failure::Unusable(format!("cannot {verb} {}: {cause}", folder.display()))
    };
    std::fs::create_dir_all(site).map_err(|cause| cannot("create", site, cause))?;
    made.iter()
        .try_for_each(|(name, bytes)| files::write(&site.join(name), bytes))
        .map_err(Failure::unusable)?;
    for entry in std::fs::read_dir(&web).map_err(|cause| cannot("read", &web, cause))?.flatten() {
        if entry.path().is_file() && made.iter().all(|(name, _)| entry.file_name() != *name) {
            let bytes = files::read(&entry.path()).map_err(Failure::unusable)?;
            files::write(&site.join(entry.file_name()), &bytes).map_err(Failure::unusable)?;
        }
    }
    Ok(())
}
