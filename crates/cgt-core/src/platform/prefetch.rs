//! Asking for memory ahead of its use.

/// Starts to fetch this address into the processor's cache, and goes on without waiting.
///
/// A plain read holds up all that follows. With those instead, Domineering 5x6 takes a quarter longer.
#[inline(always)]
pub(crate) fn prefetch<T>(address: *const T) {
    #[cfg(target_arch = "x86_64")]
    #[expect(unsafe_code, reason = "the standard library has no stable safe form")]
    // SAFETY: a prefetch is a hint. It never faults, whatever the address, and changes nothing that
    // a program can see. It needs only SSE, which every x86-64 processor has.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(address.cast());
    }
    let _ = address;
}
