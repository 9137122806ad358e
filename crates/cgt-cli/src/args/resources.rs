//! The flags that limit threads, time and memory.

use std::num::NonZeroUsize;
use std::thread::available_parallelism;
use std::time::Duration;

use cgt_core::{Budget, limits};
use clap::{Args, value_parser};

#[derive(Debug, Args)]
#[command(next_help_heading = "Resources", next_display_order = 100)]
pub(crate) struct Resources {
    /// How many threads to use [default: one for each core]
    #[arg(long, global = true, value_name = "N")]
    #[arg(value_parser = value_parser!(u16).range(1..=i64::from(limits::THREADS)))]
    threads: Option<u16>,
    /// Give up after this long; `value` allows it for each expression
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// Give up at this much memory, such as 500M or 8G [default: a share of the machine's]
    #[arg(long, global = true, value_name = "SIZE", value_parser = bytes)]
    max_memory: Option<usize>,
}

impl Resources {
    pub(crate) fn budget(&self) -> Budget {
        let bytes = self.max_memory.unwrap_or_else(cgt_core::default_memory_limit);
        let threads = self.threads.and_then(|threads| NonZeroUsize::new(threads.into()));
        let threads = threads.or_else(|| available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN);
        let budget = Budget::unlimited().with_max_memory(bytes).with_threads(threads);
        self.timeout.into_iter().fold(budget, Budget::with_timeout)
    }
}

/// A positive number and its unit, in lower case.
fn quantity(text: &str) -> Option<(f64, String)> {
    let number = text.trim_end().trim_end_matches(char::is_alphabetic);
    let unit = text[number.len()..].trim().to_lowercase();
    number.trim().parse().ok().filter(|&number| number > 0.0).map(|number| (number, unit))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let (seconds, _) = quantity(text)
        .filter(|(_, unit)| matches!(unit.as_str(), "" | "s"))
        .ok_or("expected a positive number of seconds, such as 30 or 0.5")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

#[expect(clippy::cast_possible_truncation, reason = "a size too large to count is no limit")]
fn bytes(text: &str) -> Result<usize, &'static str> {
    let size = quantity(text).and_then(|(number, unit)| {
        let prefix = unit.strip_suffix("ib").or(unit.strip_suffix('b')).unwrap_or(&unit);
        let (_, power) = ["", "k", "m", "g", "t"].iter().zip(0..).find(|unit| *unit.0 == prefix)?;
        Some((number * 1024_f64.powi(power)) as usize)
    });
    size.filter(|&size| size >= 1 << 20).ok_or("expected a size of at least 1M, such as 500M or 8G")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_read_as_people_type_them() {
        for text in ["512M", "512m", "512MB", " 512 MiB ", "0.5G", "524288k", "536870912"] {
            assert_eq!(bytes(text), Ok(512 << 20), "{text}");
        }
        assert_eq!(bytes("1e30T"), Ok(usize::MAX));
        for text in ["", "M", "0", "500", "-1G", "1,5G", "5X", "nan", "inf"] {
            assert!(bytes(text).is_err(), "{text}");
        }
    }

    #[test]
    fn times_are_positive_seconds() {
        assert_eq!(seconds("0.5s"), Ok(Duration::from_millis(500)));
        assert_eq!(seconds("1e300"), Ok(Duration::MAX));
        for text in ["", "0", "-1", "2m", "nan", "soon"] {
            assert!(seconds(text).is_err(), "{text}");
        }
    }
}
