//! The budget of the text that a thread is reading. `FromStr` has no argument for one, and it is all
//! that a ruleset should have to implement.

use std::cell::RefCell;

use super::Budget;

thread_local! {
    static READING: RefCell<Option<Budget>> = const { RefCell::new(None) };
}

impl Budget {
    /// Has each reader that `read` makes keep to this budget.
    pub(crate) fn while_reading<T>(&self, read: impl FnOnce() -> T) -> T {
        struct Outer(Option<Budget>);

        impl Drop for Outer {
            fn drop(&mut self) {
                READING.set(self.0.take());
            }
        }

        let _outer = Outer(READING.replace(Some(self.clone())));
        read()
    }

    pub(crate) fn of_reading() -> Self {
        READING.with_borrow(Option::clone).unwrap_or_default()
    }
}
