//! How the system's allocator treats large blocks.

/// Has freed pictures go back to the system. Left alone, glibc soon takes even textures from its
/// heap, where the holes that they leave stay resident.
pub(crate) fn return_large_blocks() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[expect(unsafe_code, reason = "glibc has no other way to set this from inside a program")]
    // SAFETY: the call takes two integers, and locks the allocator itself.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 256 * 1024);
    }
}
