//! A static that is made on first use.

use std::ops::Deref;

use once_cell::race::OnceBox;

/// As `LazyLock`, but no thread waits for another: several may make the value, and one is kept. A
/// forked process would wait for ever for a thread of its parent's.
#[derive(Debug)]
pub(crate) struct Lazy<T> {
    value: OnceBox<T>,
    make: fn() -> T,
}

impl<T> Lazy<T> {
    pub(crate) const fn new(make: fn() -> T) -> Self {
        Self { value: OnceBox::new(), make }
    }
}

impl<T> Deref for Lazy<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        self.value.get_or_init(|| Box::new((self.make)()))
    }
}
