//! Figures for teaching: game trees, and positions with their values.

use cgt_core::notation::Notation;
use cgt_core::picture::{Draw, Picture, Tree};
use cgt_core::{ByPlayer, ErrorKind, Form, Player, Position, Result, Solver};

use crate::options::distinct_options;

/// How to draw a [`Form`].
///
/// ```
/// use cgt_core::{Form, Solver};
/// use cgt_report::Figure;
///
/// let form: Form = "{0,1|}".parse()?;
/// let tree = Figure::tree(Some(1)).with_values().draw(&form, &mut Solver::default())?;
/// assert!(tree.to_svg().contains(">= 2</text>"));
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Figure {
    layout: Layout,
    has_values: bool,
    /// Values are typewritten in this notation, or else set as mathematics.
    typewritten: Option<Notation>,
}

#[derive(Clone, Copy, Debug, Default)]
enum Layout {
    #[default]
    Alone,
    Tree(Option<usize>),
}

impl Figure {
    /// A tree for which no depth is given goes no deeper than this.
    pub const USUAL_DEPTH: usize = 3;

    /// The game tree, to `depth` moves, with Left's options to the left. Of a player's options that are
    /// images of each other, one is drawn. With no depth it shows three moves, or as many as fit in a picture.
    /// The default figure is the form alone.
    pub fn tree(depth: Option<usize>) -> Self {
        Self { layout: Layout::Tree(depth), ..Self::default() }
    }

    /// Captions each position, sum or form with its value.
    #[must_use]
    pub fn with_values(self) -> Self {
        Self { has_values: true, ..self }
    }

    /// Writes values in this notation. By default, as in Unicode and LaTeX, they are set as mathematics.
    #[must_use]
    pub fn with_notation(self, notation: Notation) -> Self {
        let is_math = matches!(notation, Notation::Latex | Notation::Unicode);
        Self { typewritten: (!is_math).then_some(notation), ..self }
    }

    /// The picture.
    ///
    /// # Errors
    /// If it is past [`Picture::MAX_PARTS`], or as for [`Solver::value`].
    pub fn draw(&self, form: &Form, solver: &mut Solver) -> Result<Picture> {
        match self.layout {
            Layout::Alone => self.alone(form, solver),
            Layout::Tree(Some(depth)) => self.grown(form, depth, solver).map_err(|error| {
                let may_fit = error.kind() == ErrorKind::Limit && depth > 1;
                if may_fit { error.with_help("draw the tree to a smaller depth") } else { error }
            }),
            Layout::Tree(None) => {
                let mut depth = Self::USUAL_DEPTH;
                loop {
                    match self.grown(form, depth, solver) {
                        Err(error) if error.kind() == ErrorKind::Limit && depth > 1 => depth -= 1,
                        drawn => return drawn,
                    }
                }
            }
        }
    }

    /// A sum has a caption under each term, and one under the whole, which must not pass for a term's.
    fn alone(&self, form: &Form, solver: &mut Solver) -> Result<Picture> {
        let picture = form.picture_by(&[], |term, own| {
            self.captioned(self.term(term, own, solver)?, "=", term, solver)
        })?;
        if picture.is_sum() {
            self.captioned(picture, "total =", form, solver)
        } else {
            Ok(picture)
        }
    }

    fn term(&self, term: &Form, own: Option<Picture>, solver: &Solver) -> Result<Picture> {
        match (own, self.typewritten) {
            (Some(own), _) => Ok(own),
            (None, Some(notation)) => Picture::text(term.to_notation(notation, solver.budget())?),
            (None, None) => term.picture(),
        }
    }

    fn captioned(
        &self,
        picture: Picture,
        lead: &str,
        form: &Form,
        solver: &mut Solver,
    ) -> Result<Picture> {
        if !self.has_values || form.as_value().is_some() {
            return Ok(picture);
        }
        let notation = self.typewritten.unwrap_or(Notation::Unicode);
        let caption =
            format!("{lead} {}", solver.value(form)?.to_notation(notation, solver.budget())?);
        if self.typewritten.is_some() {
            picture.with_caption(caption)
        } else {
            picture.with_formula(caption)
        }
    }

    fn grown(&self, form: &Form, depth: usize, solver: &mut Solver) -> Result<Picture> {
        let mut tree = Tree::default();
        // Depth first, and from left to right.
        let (mut waiting, mut line) = (vec![(form.clone(), None, depth)], Vec::new());
        let full_depth = depth;
        while let Some((form, parent, depth)) = waiting.pop() {
            solver.budget().check()?;
            line.truncate(full_depth - depth);
            let picture =
                form.picture_by(&Vec::from_iter(&line), |term, own| self.term(term, own, solver))?;
            line.push(form.clone());
            let picture = self.captioned(picture, "=", &form, solver)?;
            let can_move = |player| form.options_within(player, solver.budget()).next().is_some();
            let is_cut = ByPlayer::from_fn(|player| depth == 0 && can_move(player));
            let node = tree.add(picture, parent, is_cut)?;
            let Some(depth) = depth.checked_sub(1) else { continue };
            for player in [Player::Right, Player::Left] {
                // This ends an endless list of options.
                let mut listed = Tree::default();
                let options =
                    distinct_options(&form, player, solver.budget(), |_| listed.reserve_edge())?;
                let options = solver.without_images(options)?;
                options.iter().try_for_each(|_| tree.reserve_edge())?;
                let options = options.into_iter().rev();
                waiting.extend(options.map(|option| (option, Some((node, player)), depth)));
            }
        }
        Ok(tree.into_picture())
    }
}
