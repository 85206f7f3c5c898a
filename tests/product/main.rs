//! The product from outside: the binary, the library's facade, a real window and the source tree.
//!
//! It is one test binary, since each costs a link.

#[cfg(all(target_os = "linux", feature = "app"))]
mod arenas;
mod balance;
mod battles;
mod calc;
mod cases;
mod cli;
mod coop;
mod designing;
#[cfg(all(target_os = "linux", feature = "app"))]
mod desk;
#[cfg(all(target_os = "linux", feature = "app"))]
mod film;
#[cfg(all(target_os = "linux", feature = "app"))]
mod flashes;
mod folders;
mod formats;
#[cfg(all(target_os = "linux", feature = "app"))]
mod frames;
mod languages;
mod modding;
mod packing;
mod program;
mod released;
#[cfg(all(target_os = "linux", feature = "app"))]
mod review;
mod saves;
#[cfg(all(target_os = "linux", feature = "app"))]
mod sheets;
mod stages;
mod tidy;
#[cfg(all(target_os = "linux", feature = "app"))]
mod two_windows;
#[cfg(all(target_os = "linux", feature = "app"))]
mod window;
#[cfg(all(target_os = "linux", feature = "workshop"))]
mod workshop;
