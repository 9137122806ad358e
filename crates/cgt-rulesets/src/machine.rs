//! How much memory the machine allows.

use sysinfo::{MemoryRefreshKind, RefreshKind, System};

/// The limit where the system gives no figure.
const FALLBACK: u64 = 2 << 30;

/// A memory limit in bytes, for [`Budget::with_max_memory`](cgt_core::Budget::with_max_memory), at
/// which work stops itself before the system kills it.
///
/// It is half of the machine's or the container's memory, or a third of any cap on the address
/// space, whichever is least. The share of a cap is smaller because a growing list reserves twice
/// what it fills.
///
/// ```
/// let budget = cgt_core::Budget::unlimited().with_max_memory(cgt_rulesets::default_memory_limit());
/// assert!(budget.check_room(usize::MAX).is_err());
/// ```
pub fn default_memory_limit() -> usize {
    let memory = MemoryRefreshKind::nothing().with_ram();
    let system = System::new_with_specifics(RefreshKind::nothing().with_memory(memory));
    let machine = Some(system.total_memory()).filter(|&bytes| bytes > 0);
    // `cgroup_limits` panics if the machine's memory is unknown.
    let container = machine.and_then(|_| system.cgroup_limits()).map(|limits| limits.total_memory);
    let half = container.or(machine).map_or(FALLBACK, |bytes| bytes / 2);
    usize::try_from(half.min(address_space() / 3)).unwrap_or(usize::MAX / 3)
}

#[cfg(unix)]
fn address_space() -> u64 {
    let caps = [rlimit::Resource::AS, rlimit::Resource::DATA].map(|cap| cap.get_soft());
    caps.into_iter().flatten().min().unwrap_or(u64::MAX)
}

#[cfg(not(unix))]
fn address_space() -> u64 {
    u64::MAX
}
