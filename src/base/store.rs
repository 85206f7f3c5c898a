//! Where the rules' records meet whatever keeps them.

/// Named bytes that outlast the program. An error says in a few words what went wrong.
pub trait Store {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String>;
    /// Replaces them whole or not at all.
    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String>;
}
