//! Recursion of any depth. A browser counts calls on a stack of its own, which no program can
//! extend, so there a recursion that is too deep ends the whole module.

/// The size of each further stack that a deep recursion moves to.
pub(crate) const STACK_BYTES: usize = 4 << 20;

/// Whether [`with_stack`] would move to a new stack.
#[inline]
pub(crate) fn is_stack_low() -> bool {
    #[cfg(not(target_family = "wasm"))]
    {
        /// No one level of a recursion needs more than this.
        const RESERVE: usize = 128 << 10;
        stacker::remaining_stack().is_none_or(|remaining| remaining < RESERVE)
    }
    #[cfg(target_family = "wasm")]
    false
}

/// Runs one level of a recursion, on a new stack if this one runs low.
#[inline]
pub(crate) fn with_stack<T>(step: impl FnOnce() -> T) -> T {
    if is_stack_low() { on_new_stack(step) } else { step() }
}

#[cold]
pub(crate) fn on_new_stack<T>(step: impl FnOnce() -> T) -> T {
    #[cfg(not(target_family = "wasm"))]
    return stacker::grow(STACK_BYTES, step);
    #[cfg(target_family = "wasm")]
    step()
}

/// One level of a recursion in work that need not finish. In a browser there is none at a depth
/// that might end the module.
pub(crate) struct SafeLevel(());

#[cfg(target_family = "wasm")]
thread_local! {
    static LEVELS_LEFT: std::cell::Cell<u32> = const { std::cell::Cell::new(400) };
}

impl SafeLevel {
    #[inline]
    pub(crate) fn enter() -> Option<Self> {
        #[cfg(target_family = "wasm")]
        LEVELS_LEFT.set(LEVELS_LEFT.get().checked_sub(1)?);
        Some(Self(()))
    }
}

#[cfg(target_family = "wasm")]
impl Drop for SafeLevel {
    fn drop(&mut self) {
        LEVELS_LEFT.set(LEVELS_LEFT.get() + 1);
    }
}
