//! What JavaScript calls, and what it is told meanwhile.

use cgt_core::Budget;
use wasm_bindgen::prelude::wasm_bindgen;

/// A module can address 4 GiB, and a list that doubles needs three times its size.
const MOST_MEMORY: usize = 1 << 30;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = engineHost)]
    fn progress(words: &str);

    #[wasm_bindgen(js_namespace = engineHost)]
    fn panicked(message: &str);
}

/// The engine, within the memory that a browser can spare.
#[wasm_bindgen(js_name = Engine)]
#[derive(Debug)]
pub struct Bound(crate::Engine);

#[wasm_bindgen(js_class = Engine)]
impl Bound {
    /// It tells `engineHost` of its progress, and of any panic.
    #[wasm_bindgen(constructor)]
    #[expect(clippy::new_without_default, reason = "only JavaScript calls it")]
    pub fn new() -> Self {
        std::panic::set_hook(Box::new(|info| panicked(&info.to_string())));
        let budget = Budget::unlimited().with_max_memory(MOST_MEMORY);
        Self(crate::Engine::new(&budget.with_observer(|so_far| progress(&so_far.to_string()))))
    }

    /// See [`crate::Engine::ask`].
    pub fn ask(&mut self, request: &str) -> String {
        self.0.ask(request)
    }
}
