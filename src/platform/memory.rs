//! Has the system's allocator give back what the game has freed.

/// Makes the memory of freed pictures return to the system. By default glibc soon allocates even
/// textures on its heap, where the holes that they leave stay resident.
pub(crate) fn return_large_blocks() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[expect(unsafe_code, reason = "glibc has no other way to set this from inside a program")]
    // SAFETY: the call takes two integers, and locks the allocator itself.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 256 * 1024);
    }
}

/// Gives back the holes that reading art has left in the heap.
pub(crate) fn return_free_heap() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[expect(
        unsafe_code,
        reason = "glibc never does this for the middle of its heap unless it is asked"
    )]
    // SAFETY: the call takes an integer, and locks the allocator itself.
    unsafe {
        libc::malloc_trim(0);
    }
}
