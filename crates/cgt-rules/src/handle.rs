//! How a position holds its rules.

use std::cell::RefCell;
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::sync::Arc;
use std::thread::LocalKey;

/// Rules with a count of references for each thread. A search makes and drops millions of positions
/// a second, and threads that shared one count would be slower than one thread alone.
///
/// Two handles are equal if they are on the same rules.
pub(crate) struct Handle<T>(Arc<Apart<T>>);

/// Other threads read the rules, so those share no cache line with the count.
#[repr(align(128))]
struct Apart<T>(Arc<T>);

/// A thread's handle on the last rules of one kind that it used, which are small.
pub(crate) type Latest<T> = RefCell<Option<Handle<T>>>;

impl<T> Handle<T> {
    #[inline]
    pub(crate) fn new(rules: &Arc<T>, latest: &'static LocalKey<Latest<T>>) -> Self {
        let new = || Self(Arc::new(Apart(Arc::clone(rules))));
        let own = latest.try_with(|latest| match &mut *latest.borrow_mut() {
            Some(handle) if Arc::ptr_eq(handle, rules) => handle.clone(),
            other => other.insert(new()).clone(),
        });
        own.unwrap_or_else(|_| new())
    }
}

impl<T> Clone for Handle<T> {
    #[inline]
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

impl<T> Deref for Handle<T> {
    type Target = Arc<T>;

    #[inline]
    fn deref(&self) -> &Arc<T> {
        &self.0.0
    }
}

impl<T> PartialEq for Handle<T> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(self, other)
    }
}

impl<T> Eq for Handle<T> {}

impl<T> Hash for Handle<T> {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        Arc::as_ptr(self).hash(state);
    }
}

#[cfg(test)]
mod tests {
    use std::thread;

    use crate::Rules;

    #[test]
    fn a_position_is_the_same_on_every_thread_and_differs_under_other_rules() {
        let files = [
            ("cells: L R\nleft: L ->\nright: R ->", "LR"),
            ("position: (n)\nleft: (n) -> (n - 1)", "3"),
            ("board: (i)\ntake: (x) removes (i) if i > x", "LR"),
        ];
        for (file, text) in files {
            let [rules, others] = [(); 2].map(|()| file.parse::<Rules>().unwrap());
            let position = |rules: &Rules| rules.position(text).unwrap();
            let from_afar = thread::scope(|scope| scope.spawn(|| position(&rules)).join().unwrap());
            assert_ne!(position(&others), from_afar);
            assert_eq!(position(&rules), from_afar);
        }
    }
}
