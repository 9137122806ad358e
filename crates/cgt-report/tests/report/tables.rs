//! Tables that are printed on several threads.

use std::io::{self, Write};
use std::num::NonZeroUsize;

use cgt_core::Budget;
use cgt_report::table::{Format, Query};
use cgt_rulesets::Catalogue;

/// Cancels a budget as soon as anything is written to it.
struct Impatient<'a>(&'a Budget);

impl Write for Impatient<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.cancel();
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn a_stop_cuts_a_table_short_at_any_number_of_threads() -> cgt_core::Result<()> {
    let table = Catalogue::built_in().domain("turtles", None)?.table(16, &Budget::unlimited())?;
    for threads in [1, 3] {
        let budget = Budget::unlimited().with_threads(NonZeroUsize::new(threads).unwrap());
        for format in [Format::Text, Format::Csv, Format::Json] {
            budget.restart();
            let error = Query::new(format).write(&table, &budget, &mut Impatient(&budget));
            assert!(error.unwrap_err().to_string().contains("cancelled"), "{format:?}");
        }
    }
    Ok(())
}
