//! The `flashguard` program.

fn main() -> std::process::ExitCode {
    flashguard::run()
}
