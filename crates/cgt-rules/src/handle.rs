//! How a position holds its rules.

use std::cell::RefCell;
use std::ops::Deref;
use std::sync::Arc;

use crate::rules::Rules;

/// Rules with a count of references for each thread. A search makes and drops millions of positions
/// a second, and threads that shared one count would be slower than one thread alone.
#[derive(Clone)]
pub(crate) struct Handle(Arc<Apart>);

/// Other threads read the rules, so those share no cache line with the count.
#[repr(align(128))]
struct Apart(Rules);

thread_local! {
    /// It keeps the last rules that the thread used, which are small.
    static LATEST: RefCell<Option<Handle>> = const { RefCell::new(None) };
}

impl Handle {
    #[inline]
    pub(crate) fn of(rules: &Rules) -> Self {
        let new = || Self(Arc::new(Apart(rules.clone())));
        let own = LATEST.try_with(|latest| match &mut *latest.borrow_mut() {
            Some(handle) if Arc::ptr_eq(&handle.0.0.0, &rules.0) => handle.clone(),
            other => other.insert(new()).clone(),
        });
        own.unwrap_or_else(|_| new())
    }

    /// The same for all handles on the same rules, and for no others while they live.
    #[inline]
    pub(crate) fn identity(&self) -> *const () {
        Arc::as_ptr(&self.0.0.0).cast()
    }
}

impl Deref for Handle {
    type Target = Rules;

    #[inline]
    fn deref(&self) -> &Rules {
        &self.0.0
    }
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;

    #[test]
    fn a_position_is_the_same_on_every_thread_and_differs_under_other_rules() {
        let read = || {
            Rules::read("cells: L R\nleft: L ->\nright: R ->", "a", &cgt_core::Budget::unlimited())
                .unwrap()
        };
        let (rules, others) = (read(), read());
        let position = |rules: &Rules| rules.position("LR").unwrap();
        let from_afar = thread::scope(|scope| scope.spawn(|| position(&rules)).join().unwrap());
        assert_ne!(position(&others), from_afar);
        assert_eq!(position(&rules), from_afar);
    }
}
