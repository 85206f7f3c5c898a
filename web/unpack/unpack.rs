//! Unpacks the game in the page. LZMA makes it a third smaller than gzip, and needs nothing of the host.

use std::cell::RefCell;
use std::io::Read;

use lzma_rust2::LzmaReader;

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
    let packed = BYTES.take();
    let reader = LzmaReader::new_mem_limit(&*packed, MOST_KILOBYTES, None);
    BYTES.with_borrow_mut(|bytes| reader.and_then(|mut it| it.read_to_end(bytes)).unwrap_or(0))
}
