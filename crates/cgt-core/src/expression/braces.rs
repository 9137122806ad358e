//! Forms: lists of options, parted by bars, with or without braces round them.

use super::parser::Parser;
use super::program::Step;
use crate::error::{Error, Result};
use crate::player::Player;

/// What books write for a side with no options.
const NOTHING: &str = "∅⌀·⋅";

/// A run of bars whose right side is still being read.
struct OpenBar {
    width: usize,
    left_options: usize,
}

impl Parser<'_> {
    /// Reads `{…}` as a term. In LaTeX, plain braces with no bar only group.
    pub(super) fn form_in_braces(&mut self) -> Result<()> {
        let may_group = self.cursor.is_latex() && self.cursor.rest().starts_with('{');
        self.braces(may_group.into()).map(drop)
    }

    /// Reads `{…}`, and gives the number of forms in it. That is one, unless it has no bar, and is
    /// a list of at most `longest_list`.
    pub(super) fn braces(&mut self, longest_list: usize) -> Result<usize> {
        let start = self.cursor.offset();
        self.enclosed(['{', '}'], |parser| {
            let options = parser.options(true)?;
            let ahead = parser.cursor.past_spaces();
            if ahead.is_at("}") && !(1..=longest_list).contains(&options) {
                return Err(Error::input("there is no bar in these braces")
                    .at(start..ahead.next_span().end)
                    .with_help("`|` parts Left's options from Right's, as in `{0|}`"));
            }
            parser.bars(options, true)
        })
    }

    /// Reads a list, or a form with no braces, and gives the number of forms.
    pub(super) fn list_or_form(&mut self) -> Result<usize> {
        let options = self.options(false)?;
        self.bars(options, false)
    }

    /// Reads a sum, or a form with no braces, and tells whether it was such a form.
    pub(super) fn bare_form(&mut self) -> Result<bool> {
        if self.eat_nothing() {
            return self.bars(0, false).map(|_| true);
        }
        let terms = self.terms(Player::Left)?;
        self.gather(terms, Step::Sum)?;
        self.rest_of_form()
    }

    /// As [`terms`](Self::terms), where they may turn out to be the first option of a form.
    pub(super) fn terms_or_form(&mut self, side: Player) -> Result<usize> {
        let terms = self.terms(side)?;
        let ahead = self.cursor.past_spaces();
        if !ahead.is_at(",") && !ahead.is_at_bar() {
            return Ok(terms);
        }
        let negate = |parser: &mut Self| match side {
            Player::Left => Ok(()),
            Player::Right => parser.emit(Step::Negate),
        };
        self.gather(terms, Step::Sum)?;
        negate(self)?;
        self.rest_of_form()?;
        negate(self).map(|()| 1)
    }

    /// Reads what follows the first option of a form with no braces, and tells whether anything did.
    fn rest_of_form(&mut self) -> Result<bool> {
        let comma = self.cursor.past_spaces().next_span();
        let options = if self.cursor.eat_spaced(",") { 1 + self.list()? } else { 1 };
        if self.cursor.past_spaces().is_at_bar() {
            return self.bars(options, false).map(|_| true);
        }
        if options > 1 {
            let error = Error::input("a `,` parts options, but no bar follows these");
            return Err(error
                .at(comma)
                .with_help("write a form as `{0,*|0}`, and a half as `0.5`"));
        }
        Ok(false)
    }

    /// Reads any bars, and the options after them, and gives the number of forms that are left.
    fn bars(&mut self, mut options: usize, in_braces: bool) -> Result<usize> {
        let (mut open, mut last_run, mut runs) = (Vec::<OpenBar>::new(), None, 0);
        while self.cursor.past_spaces().is_at_bar() {
            self.cursor.skip_spaces();
            let start = self.cursor.offset();
            let width = self.cursor.bars();
            (last_run, runs) = (Some((self.cursor.span_from(start), width)), runs + 1);
            options = self.close_bars(&mut open, width, options)?;
            if open.last().is_some_and(|bar| bar.width == width) {
                return Err(Error::input("it is ambiguous which bar is the outer one")
                    .at(self.cursor.span_from(start))
                    .with_help("give the outer one more bars, as in `{0|1||2}` or `{0||1|2}`"));
            }
            open.push(OpenBar { width, left_options: options });
            options = self.options(in_braces)?;
        }
        if let (Some((span, 2)), 1, false) = (last_run, runs, in_braces) {
            let message = "this double bar parts Left's options from Right's".to_owned();
            self.warn(span, message, "to ask if games are confused, write `compare(G, H)`".into());
        }
        self.close_bars(&mut open, usize::MAX, options)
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

    /// A side may be blank only in braces, since `1|` is more likely cut short than meant as 2.
    fn options(&mut self, in_braces: bool) -> Result<usize> {
        let ahead = self.cursor.past_spaces();
        let is_blank = ahead.is_at_bar() || ahead.is_at("}") || ahead.peek().is_none();
        if in_braces && is_blank || self.eat_nothing() { Ok(0) } else { self.list() }
    }

    /// Reads a sign for no options, if it stands next to a bar.
    fn eat_nothing(&mut self) -> bool {
        let mut ahead = self.cursor;
        let is_nothing = ahead.eat_spaced(NOTHING)
            && (self.cursor.follows_bar() || ahead.past_spaces().is_at_bar());
        if is_nothing {
            self.cursor = ahead;
        }
        is_nothing
    }
}
