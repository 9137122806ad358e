//! How much memory the machine allows.

use sysinfo::{MemoryRefreshKind, ProcessRefreshKind, ProcessesToUpdate, System};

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

fn total_memory() -> Option<u64> {
    let mut system = System::new().ok()?;
    system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
    // The system's own `cgroup_limits` looks only at the root group.
    let of_groups = sysinfo::get_current_pid().ok().and_then(|own| {
        let nothing = ProcessRefreshKind::nothing().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&[own]), false, nothing);
        system.process(own)?.cgroup_limits()
    });
    // A group that does not count its own memory has no figure, but the container around it has.
    let of_groups = of_groups.or_else(|| system.cgroup_limits());
    Some(of_groups.map_or(system.total_memory(), |limits| limits.total_memory))
}
