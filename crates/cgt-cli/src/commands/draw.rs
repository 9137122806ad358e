//! `cgt draw`: a position, a sum or a thermograph as a picture.

use std::io::Write;

use cgt_core::Solver;
use cgt_core::picture::{Draw as _, Picture};
use cgt_rulesets::Catalogue;
use clap::{Args, ValueEnum};

use crate::console::Console;
use crate::failure::Result;
use crate::subject::read_form;

/// Draw a position, a sum or a thermograph, as SVG or TikZ
#[derive(Debug, Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Draw {
    /// What to draw; a term that is no ruleset's position is written out
    #[arg(value_name = "EXPR")]
    expression: String,
    /// Draw the thermograph of the value instead
    #[arg(long)]
    thermograph: bool,
    /// TikZ needs only \usepackage{tikz}
    #[arg(long, default_value = "svg", ignore_case = true)]
    format: Format,
}

const AFTER_HELP: &str = "\
Examples:
  cgt draw 'hackenbush(L(L,RL)) - push(RRL)' > sum.svg
  cgt draw 'chomp(LR/XL)' --format tikz > chomp.tex
  cgt draw --thermograph '{4|2||-1}' > thermograph.svg";

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Format {
    Svg,
    Tikz,
}

impl Draw {
    pub(crate) fn run(&self, catalogue: &Catalogue, console: &mut Console) -> Result<()> {
        let budget = console.budget();
        let mut solver = Solver::new(&budget);
        let form = read_form(&self.expression, catalogue, &mut solver)?;
        let picture = if self.thermograph {
            Picture::thermograph(&solver.value(&form)?.thermograph(&budget)?)?
        } else {
            form.picture()?
        };
        let text = match self.format {
            Format::Svg => picture.to_svg(),
            Format::Tikz => picture.to_tikz(),
        };
        Ok(writeln!(console, "{}", text.trim_end())?)
    }
}
