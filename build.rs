//! Tells cargo what the program is made from, and the linker how to keep the web's copy small.

fn main() {
    // `include_dir!` does not say which folders it read, so a new file would go unnoticed.
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=levels");

    let is = |variable, value| std::env::var(variable).is_ok_and(|it| it == value);
    if is("CARGO_CFG_TARGET_ARCH", "wasm32") && is("OPT_LEVEL", "z") {
        // Otherwise every address is padded to five bytes.
        println!("cargo::rustc-link-arg-bins=--compress-relocations");
        println!("cargo::rustc-link-arg-bins=--strip-all");
    }
}
