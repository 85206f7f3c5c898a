//! `include_dir!` does not tell cargo which folders it read, so a new file would go unnoticed.

fn main() {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=levels");
}
