//! The steps for people, as plain text, LaTeX or HTML. The whole form is called G, and an inner one H.

use std::io::Write;

use cgt_core::notation::Notation;
use cgt_core::{Budget, Form, Game, Player, text};

use crate::error::Result;
use crate::page::{Style, html};
use crate::simplify::{Reason, Simplification, Step};

pub(super) struct Prose<'a> {
    style: Style,
    notation: Notation,
    budget: &'a Budget,
}

/// A step's sentence, and the equations that are set below it.
struct Item {
    sentence: String,
    equations: Vec<String>,
}

impl<'a> Prose<'a> {
    pub(super) fn new(style: Style, notation: Notation, budget: &'a Budget) -> Self {
        Self { style, notation, budget }
    }

    pub(super) fn write(&self, simplification: &Simplification, out: &mut dyn Write) -> Result<()> {
        let mut shown = self.whole(simplification.form())?;
        let start = shown.clone();
        let mut items = Vec::new();
        for step in simplification.steps() {
            let whole = self.whole(step.form())?;
            // An inner form that is canonical and has no shorter name is not worth a line.
            if whole != shown || step.within().is_none() {
                let mut item = self.item(step)?;
                item.equations.extend((whole != shown).then(|| whole.clone()));
                items.push(item);
            }
            shown = whole;
        }
        let value = self.value(simplification.value())?;
        let verdict = match (simplification.is_confirmed(), items.is_empty()) {
            (true, true) => "This is already a canonical form.".to_owned(),
            (true, false) => format!("Checked: the solver also finds {value}."),
            (false, _) => format!("The check fails: the solver finds {value}."),
        };
        if self.style == Style::Html {
            let item = |it: Item| {
                format!("<li>{}</li>", [vec![it.sentence], it.equations].concat().join("<br>"))
            };
            let items = String::from_iter(items.into_iter().map(item));
            return Ok(writeln!(out, "<p>{start}</p><ol>{items}</ol><p>{verdict}</p>")?);
        }
        if self.style == Style::Latex {
            writeln!(out, "\\begin{{flushleft}}\n{start}\\par")?;
            if !items.is_empty() {
                writeln!(out, r"\begin{{enumerate}}")?;
                for Item { sentence, equations } in items {
                    writeln!(
                        out,
                        r"\item {}",
                        [vec![sentence], equations].concat().join("\\\\[3pt]\n  ")
                    )?;
                }
                writeln!(out, r"\end{{enumerate}}")?;
            }
            return Ok(writeln!(out, "{verdict}\n\\end{{flushleft}}")?);
        }
        writeln!(out, "{start}")?;
        let width = items.len().to_string().len();
        for (number, Item { sentence, equations }) in (1..).zip(items) {
            writeln!(out, "{number:>width$}. {sentence}")?;
            equations
                .iter()
                .try_for_each(|equation| writeln!(out, "{:width$}    {equation}", ""))?;
        }
        Ok(writeln!(out, "{verdict}")?)
    }

    fn item(&self, step: &Step) -> Result<Item> {
        let (mut sentence, name) = match step.within() {
            Some(inner) => {
                (format!("Let {}. ", self.math(&format!("H = {}", self.form(inner)?))), "H")
            }
            None => (String::new(), "G"),
        };
        let (subject, mut equations) = (self.math(name), Vec::new());
        sentence += &match step.reason() {
            Reason::Evaluated { values, .. } => {
                for (option, value) in values {
                    let (option, value) = (self.form(option)?, self.game(value)?);
                    equations.push(self.math(&format!("{option} = {value}")));
                }
                "Replace each position or sum by its value, and list each value once.".to_owned()
            }
            Reason::Dominated { player, option, by, .. } if option == by => {
                format!("{player}'s option {} is repeated: keep one.", self.value(option)?)
            }
            Reason::Dominated { player, option, by, .. } => {
                let (option, by) = (self.value(option)?, self.value(by)?);
                format!("{player}'s option {option} is dominated by {by}: remove it.")
            }
            Reason::Reversible { player, option, through, replacements, .. } => {
                let order =
                    format!("{} {} {name}", self.game(through)?, self.no_better_for(*player));
                let (option, through) = (self.value(option)?, self.value(through)?);
                let new =
                    replacements.iter().map(|it| self.value(it)).collect::<Result<Vec<_>>>()?;
                let cure = match &new[..] {
                    [] => format!("remove it, as {player} has no move from {through}"),
                    new => format!("replace it by {}", new.join(", ")),
                };
                let order = self.math(&order);
                format!(
                    "{player}'s option {option} is reversible through {through}, since {order}: {cure}."
                )
            }
            Reason::Canonical { .. } => {
                format!("No option is dominated or reversible, so {subject} is in canonical form.")
            }
            Reason::Expanded => format!("List the options of {subject}."),
        };
        Ok(Item { sentence, equations })
    }

    /// The sign between a reply that reverses the player's option and the form.
    fn no_better_for(&self, player: Player) -> &'static str {
        match self.notation {
            Notation::Latex => player.pick(r"\le", r"\ge"),
            Notation::Unicode if self.style == Style::Text => player.pick("≤", "≥"),
            _ => player.pick("<=", ">="),
        }
    }

    fn whole(&self, form: &Form) -> Result<String> {
        Ok(self.math(&format!("G = {}", self.form(form)?)))
    }

    fn value(&self, game: &Game) -> Result<String> {
        Ok(self.math(&self.game(game)?))
    }

    fn form(&self, form: &Form) -> Result<String> {
        Ok(form.to_notation(self.notation, self.budget)?)
    }

    fn game(&self, game: &Game) -> Result<String> {
        Ok(game.to_notation(self.notation, self.budget)?)
    }

    /// Symbols as they stand among words.
    fn math(&self, symbols: &str) -> String {
        // TeX would break a long list of options nowhere.
        let breakable = || symbols.replace(',', r",\allowbreak ");
        match (self.style, self.notation) {
            (Style::Latex, Notation::Latex) => {
                format!("${}$", breakable())
            }
            (Style::Html, Notation::Latex) => html::math(&breakable()),
            (Style::Html, _) => html::code(symbols),
            (Style::Latex, _) => text::typewriter_latex(symbols),
            (Style::Text, _) => text::printable(symbols).into_owned(),
        }
    }
}
