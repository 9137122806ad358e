//! Working with the processor's cache.

/// Keeps what threads write to off the cache lines of its neighbours.
#[derive(Default)]
#[repr(align(64))]
pub(crate) struct Apart<T>(pub(crate) T);

/// Starts to fetch this address into the cache, and goes on without waiting.
#[inline]
pub(crate) fn prefetch<T>(address: *const T) {
    #[cfg(all(target_arch = "x86_64", not(miri)))]
    #[expect(unsafe_code, reason = "the standard library has no stable safe form")]
    // SAFETY: a prefetch is a hint. It never faults, whatever the address, and changes nothing that
    // a program can see. It needs only SSE, which every x86-64 processor has.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(address.cast());
    }
    let _ = address;
}
