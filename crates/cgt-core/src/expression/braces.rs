//! What stands between braces: lists of options, parted by bars.

use super::grammar::Parser;
use super::program::Step;
use crate::error::{Error, Result};

const BARS: &str = "|∣‖∥";
const DOUBLE_BARS: &str = "‖∥";

/// A run of bars whose right side is still being read.
struct OpenBar {
    width: usize,
    left_options: usize,
}

impl Parser<'_> {
    /// Reads `{…}`, and gives the number of forms in it. That is one, unless `may_be_list` lets it
    /// have no bar.
    pub(super) fn braces(&mut self, may_be_list: bool) -> Result<usize> {
        let start = self.cursor.offset();
        self.enclosed(['{', '}'], |parser| {
            let mut open: Vec<OpenBar> = Vec::new();
            let mut options = parser.options()?;
            while parser.cursor.past_spaces().is_at(BARS) {
                parser.cursor.skip_spaces();
                let bars_start = parser.cursor.offset();
                let bars = parser.cursor.take_while(|next| BARS.contains(next));
                let width =
                    bars.chars().map(|bar| 1 + usize::from(DOUBLE_BARS.contains(bar))).sum();
                options = parser.close_bars(&mut open, width, options)?;
                if open.last().is_some_and(|bar| bar.width == width) {
                    return Err(Error::input("it is ambiguous which bar is the outer one")
                        .at(bars_start..parser.cursor.offset())
                        .with_help(
                            "give the outer one more bars, as in `{0|1||2}` or `{0||1|2}`",
                        ));
                }
                open.push(OpenBar { width, left_options: options });
                options = parser.options()?;
            }
            let ahead = parser.cursor.past_spaces();
            if open.is_empty() && !(may_be_list && options > 0) && ahead.is_at("}") {
                return Err(Error::input("there is no bar in these braces")
                    .at(start..ahead.offset() + 1)
                    .with_help("`|` parts Left's options from Right's, as in `{0|}`"));
            }
            parser.close_bars(&mut open, usize::MAX, options)
        })
    }

    /// More bars bind more loosely, so a run of `width` ends every narrower one.
    fn close_bars(
        &mut self,
        open: &mut Vec<OpenBar>,
        width: usize,
        mut options: usize,
    ) -> Result<usize> {
        while let Some(bar) = open.pop_if(|bar| bar.width < width) {
            self.emit(Step::Braces { left: bar.left_options, right: options })?;
            options = 1;
        }
        Ok(options)
    }

    fn options(&mut self) -> Result<usize> {
        let ahead = self.cursor.past_spaces();
        if ahead.is_at(BARS) || ahead.is_at("}") || ahead.peek().is_none() {
            return Ok(0);
        }
        self.list()
    }
}
