//! `cgt draw`: a position, a sum, a game tree or a thermograph as a picture.

use std::io::Write;

use cgt_core::notation::Notation;
use cgt_core::picture::Picture;
use cgt_report::Figure;
use cgt_report::sequence::{Quantity, Variable};
use cgt_rulesets::Catalogue;
use clap::{Args, ValueEnum};

use crate::args::Valuation;
use crate::console::Console;
use crate::failure::Result;
use crate::subject::{SubjectArgs, in_argument, read_sweep};

/// Draw a position, a sum, a game tree, a thermograph or a sequence, as SVG or TikZ
#[derive(Debug, Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Draw {
    #[command(flatten)]
    subject: SubjectArgs,
    /// Draw the thermograph of the value instead
    #[arg(long, conflicts_with_all = ["tree", "values"])]
    thermograph: bool,
    /// Draw the game tree, with Left's options to the left
    #[arg(long)]
    tree: bool,
    /// How many moves of the tree to show [default: 3, or as many as fit]
    #[arg(long, value_name = "N", requires = "tree")]
    depth: Option<usize>,
    /// Caption each position with its value
    #[arg(long)]
    values: bool,
    /// Plot the expression's values with each of these numbers for @n
    #[arg(long = "for", value_name = "n=A..B", conflicts_with_all = ["thermograph", "tree", "values", "graph"])]
    variable: Option<Variable>,
    /// What to plot [default: nim if all the values are nimbers, or else mean]
    #[arg(long, requires = "variable", ignore_case = true)]
    plot: Option<Plot>,
    #[command(flatten)]
    valuation: Valuation,
    /// TikZ needs only \usepackage{tikz}
    #[arg(long, default_value = "svg", ignore_case = true)]
    format: Format,
}

const AFTER_HELP: &str = "\
Examples:
  cgt draw 'hackenbush(L(L,RL)) - push(RRL)' > sum.svg
  cgt draw 'chomp(LR/XL)' --format tikz > chomp.tex
  cgt draw --tree --depth 2 --values 'hackenbush(LRL)' > tree.svg
  cgt draw --thermograph '{4|2||-1}' > thermograph.svg
  cgt draw 'octal(0.77;@n)' --for n=0..120 > kayles.svg
  cgt draw --tree start --graph game.json > tree.svg

A term that is no ruleset's position is written out. Values are set as mathematics, unless
--notation is standard or braces. A tree has one of any options that are mirror images.";

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Format {
    Svg,
    Tikz,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Plot {
    Nim,
    Mean,
    Temperature,
}

impl Draw {
    pub(crate) fn run(&self, catalogue: &Catalogue, console: &mut Console) -> Result<()> {
        let picture = self.picture(catalogue, console)?;
        let text = match self.format {
            Format::Svg => picture.to_svg(),
            Format::Tikz => picture.to_tikz(),
        };
        Ok(writeln!(console, "{}", text.trim_end())?)
    }

    fn picture(&self, catalogue: &Catalogue, console: &Console) -> Result<Picture> {
        let budget = console.budget();
        let mut solver = self.valuation.solver(&budget);
        if self.variable.is_some() {
            let text = &self.subject.expression;
            let quantity = self.plot.map(|plot| match plot {
                Plot::Nim => Quantity::Nim,
                Plot::Mean => Quantity::Mean,
                Plot::Temperature => Quantity::Temperature,
            });
            let sweep = read_sweep(text, self.variable.as_slice(), catalogue, console)?;
            return sweep
                .plot(quantity, catalogue, &mut solver)
                .map_err(|error| in_argument(error, text));
        }
        let form = self.subject.read(catalogue, &mut solver, console)?;
        if self.thermograph {
            return Ok(Picture::thermograph(&solver.value(&form)?.thermograph(&budget)?)?);
        }
        let figure = if self.tree { Figure::tree(self.depth) } else { Figure::default() };
        let figure = if self.values { figure.with_values() } else { figure };
        Ok(figure
            .with_notation(self.valuation.notation_or(Notation::Unicode))
            .draw(&form, &mut solver)?)
    }
}
