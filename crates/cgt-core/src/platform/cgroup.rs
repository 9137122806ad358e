//! The memory limit of Linux's control groups, which containers, systemd and Slurm set.

use std::path::Path;

/// The least limit of the process's own group and of all those around it. `read` reads a file.
pub(super) fn memory_limit(read: &dyn Fn(&Path) -> Option<String>) -> Option<u64> {
    let groups = read(Path::new("/proc/self/cgroup"))?;
    let limits = groups.lines().filter_map(|line| {
        let (controllers, group) = line.split_once(':')?.1.split_once(':')?;
        let (root, file) = if controllers.is_empty() {
            ("/sys/fs/cgroup", "memory.max")
        } else if controllers.split(',').any(|controller| controller == "memory") {
            ("/sys/fs/cgroup/memory", "memory.limit_in_bytes")
        } else {
            return None;
        };
        // A container may show its own group as the root, so the walk goes all the way up.
        let around = Path::new(group.trim_start_matches('/')).ancestors();
        let limit = |group| read(&Path::new(root).join(group).join(file))?.trim().parse().ok();
        around.filter_map(limit).min()
    });
    limits.min()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn limit(files: &[(&str, &str)]) -> Option<u64> {
        let file = |path: &Path| files.iter().find(|(name, _)| Path::new(name) == path);
        memory_limit(&|path| file(path).map(|(_, text)| format!("{text}\n")))
    }

    #[test]
    fn the_tightest_of_nested_groups_counts() {
        let job = [
            ("/proc/self/cgroup", "0::/slurm/job_7/step_0"),
            ("/sys/fs/cgroup/slurm/job_7/step_0/memory.max", "max"),
            ("/sys/fs/cgroup/slurm/job_7/memory.max", "4000"),
            ("/sys/fs/cgroup/slurm/memory.max", "9000"),
            ("/sys/fs/cgroup/slurm/job_8/memory.max", "1000"),
        ];
        assert_eq!(limit(&job), Some(4000));
        assert_eq!(limit(&job[..2]), None);
    }

    #[test]
    fn the_older_layout_is_read_too_even_where_only_the_root_is_mounted() {
        let groups = ("/proc/self/cgroup", "5:cpu:/other\n4:cpuset,memory:/docker/a\n0::/");
        let own = ("/sys/fs/cgroup/memory/docker/a/memory.limit_in_bytes", "300");
        let root = ("/sys/fs/cgroup/memory/memory.limit_in_bytes", "500");
        assert_eq!(limit(&[groups, own, root]), Some(300));
        assert_eq!(limit(&[groups, root]), Some(500));
    }
}
