//! How much memory the machine allows.

use super::memory::most_memory;

/// The limit where the system gives no figure.
const FALLBACK: u64 = 2 << 30;

/// A memory limit in bytes, for [`Budget::with_max_memory`](crate::Budget::with_max_memory), at
/// which work stops itself before the system kills it. It needs the feature `machine`.
///
/// It is half of the memory of the machine, or of the container or batch job that the process is
/// in, or a third of any cap on the address space, whichever is least.
///
/// ```
/// let budget = cgt_core::Budget::unlimited().with_max_memory(cgt_core::default_memory_limit());
/// assert!(budget.check_room(16 << 20).is_ok());
/// assert!(budget.check_room(usize::MAX / 2).is_err());
/// ```
pub fn default_memory_limit() -> usize {
    let half = total_memory().filter(|&bytes| bytes > 0).map_or(FALLBACK, |bytes| bytes / 2);
    usize::try_from(half).unwrap_or(usize::MAX / 3).min(most_memory())
}

#[cfg(target_os = "linux")]
fn total_memory() -> Option<u64> {
    let read = |path: &std::path::Path| std::fs::read_to_string(path).ok();
    let machine = read("/proc/meminfo".as_ref()).and_then(|lines| {
        let total = lines.lines().find_map(|line| line.strip_prefix("MemTotal:"))?;
        total.trim_end_matches("kB").trim().parse::<u64>().ok()?.checked_mul(1024)
    });
    machine.into_iter().chain(super::cgroup::memory_limit(&read)).min()
}

#[cfg(not(target_os = "linux"))]
fn total_memory() -> Option<u64> {
    use sysinfo::{MemoryRefreshKind, RefreshKind, System};

    let memory = MemoryRefreshKind::nothing().with_ram();
    Some(System::new_with_specifics(RefreshKind::nothing().with_memory(memory)).total_memory())
}
