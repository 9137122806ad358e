//! How much memory the process has, and may have.

/// WebAssembly never gives memory back, so this is the most that it has held.
#[cfg(target_arch = "wasm32")]
pub(crate) fn resident_memory() -> usize {
    const PAGE_BYTES: usize = 64 << 10;
    std::arch::wasm32::memory_size(0).saturating_mul(PAGE_BYTES)
}

#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn resident_memory() -> usize {
    memory_stats::memory_stats().map_or(0, |stats| stats.physical_mem)
}

/// The most that work can safely fill under any cap on the address space. It is a third of the cap,
/// since a growing list reserves twice what it fills.
pub(crate) fn most_memory() -> usize {
    address_space().map_or(usize::MAX, |cap| cap / 3)
}

/// The cap on the address space, such as `ulimit -v` sets.
#[cfg(unix)]
pub(super) fn address_space() -> Option<usize> {
    let caps = [rlimit::Resource::AS, rlimit::Resource::DATA].map(|cap| cap.get_soft());
    caps.into_iter().flatten().filter(|&cap| cap != rlimit::INFINITY).min()?.try_into().ok()
}

#[cfg(not(unix))]
pub(super) fn address_space() -> Option<usize> {
    None
}

/// Makes freed memory stop counting as resident. glibc keeps what lies below any block in use: 40
/// jobs that each ran out of 20 MB then reached 108 MB. Other allocators give it back unasked.
pub(crate) fn return_free_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[expect(unsafe_code, reason = "the standard library has no such call")]
    // SAFETY: `malloc_trim` takes no pointer, may be called from any thread at any time, and
    // touches only blocks that are free.
    unsafe {
        libc::malloc_trim(0);
    }
}
