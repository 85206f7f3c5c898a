//! Named bytes that outlast the program: files in the user's data folder, or the page's localStorage.

#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
mod driver;

pub(crate) struct Storage;

impl crate::base::Store for Storage {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        driver::read(name)
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        driver::write(name, bytes)
    }
}
