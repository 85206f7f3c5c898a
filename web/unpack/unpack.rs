//! Unpacks the game in the page. LZMA makes it a third smaller than gzip, and needs nothing of the host.

use std::cell::RefCell;

use lzma_rust2::{LzmaReader, Read};

const MOST_KILOBYTES: u32 = 64 * 1024;

thread_local! {
    /// The packed file, and then the unpacked one.
    static BYTES: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Where the bytes are, once there are `length` of them.
#[unsafe(no_mangle)]
extern "C" fn bytes(length: usize) -> *mut u8 {
    BYTES.with_borrow_mut(|bytes| {
        bytes.resize(length, 0);
        bytes.as_mut_ptr()
    })
}

/// Returns the new length, which is 0 if the file is damaged.
#[unsafe(no_mangle)]
extern "C" fn unpack() -> usize {
    let unpacked = unpacked(&BYTES.take()).unwrap_or_default();
    let length = unpacked.len();
    BYTES.set(unpacked);
    length
}

fn unpacked(packed: &[u8]) -> Option<Vec<u8>> {
    let mut reader = LzmaReader::new_mem_limit(packed, MOST_KILOBYTES, None).ok()?;
    let (mut all, mut chunk) = (Vec::new(), [0; 1 << 16]);
    while let count @ 1.. = reader.read(&mut chunk).ok()? {
        all.extend_from_slice(&chunk[..count]);
    }
    Some(all)
}
