//! The interface through which saves and replays are read and written.

use std::any::Any;

/// Why a store failed. A `detail` is in the system's own words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreError {
    Read {
        path: String,
        detail: String,
    },
    Write {
        path: String,
        detail: String,
    },
    MakeFolder {
        path: String,
        detail: String,
    },
    Remove {
        path: String,
        detail: String,
    },
    DiskFull,
    NoHomeFolder,
    /// A browser does not say whether its storage is blocked or full.
    BrowserRefused,
    TooManySetAside,
}

/// Named bytes that outlast the program.
pub trait Store {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StoreError>;

    /// Replaces them whole or not at all.
    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), StoreError>;

    fn remove(&mut self, name: &str) -> Result<(), StoreError>;

    /// The names that begin with `folder` and a slash, without that part.
    fn list(&self, folder: &str) -> Result<Vec<String>, StoreError>;

    /// Keeps other windows from writing until the result is dropped. Take it before reading what is
    /// about to be replaced, and never twice at once.
    fn lock(&mut self) -> Box<dyn Any> {
        Box::new(())
    }

    /// Keeps what was under `name` and could not be read, under a name that holds nothing else.
    /// Returns that name.
    fn set_aside(&mut self, name: &str, bytes: &[u8]) -> Result<String, StoreError> {
        let mut names = (1..=u8::MAX).map(|copy| format!("{name}.damaged-{copy}"));
        self.write_new(&mut names, bytes)?.ok_or(StoreError::TooManySetAside)
    }

    /// Writes under the first of `names` that is free or already holds `bytes`, and returns that name.
    fn write_new(
        &mut self,
        names: &mut dyn Iterator<Item = String>,
        bytes: &[u8],
    ) -> Result<Option<String>, StoreError> {
        for name in names {
            match self.read(&name)? {
                Some(there) if there == bytes => return Ok(Some(name)),
                Some(_) => {}
                None => return self.write(&name, bytes).map(|()| Some(name)),
            }
        }
        Ok(None)
    }
}

/// A store for tests, which fails once it has been written to a set number of times.
#[cfg(test)]
#[derive(Clone, Default)]
pub struct Memory {
    pub files: std::collections::BTreeMap<String, Vec<u8>>,
    pub writes_left: Option<u32>,
}

#[cfg(test)]
impl Store for Memory {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StoreError> {
        Ok(self.files.get(name).cloned())
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), StoreError> {
        if let Some(left) = &mut self.writes_left {
            *left = left.checked_sub(1).ok_or(StoreError::DiskFull)?;
        }
        self.files.insert(name.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn remove(&mut self, name: &str) -> Result<(), StoreError> {
        self.files.remove(name);
        Ok(())
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, StoreError> {
        let inside =
            self.files.keys().filter_map(|name| name.strip_prefix(folder)?.strip_prefix('/'));
        Ok(inside.map(str::to_owned).collect())
    }
}

/// One store that several windows share.
#[cfg(test)]
impl Store for std::rc::Rc<std::cell::RefCell<Memory>> {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StoreError> {
        self.borrow().read(name)
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), StoreError> {
        self.borrow_mut().write(name, bytes)
    }

    fn remove(&mut self, name: &str) -> Result<(), StoreError> {
        self.borrow_mut().remove(name)
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, StoreError> {
        self.borrow().list(folder)
    }
}
