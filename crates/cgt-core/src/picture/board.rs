//! Rows, strips and boards of cells.

use super::Picture;
use super::shape::{Bounds, CELL, Colour, Label, Outline, Pen, Point, Shape};
use super::spot::Place;
use super::sum::Sign;
use super::text::visible;
use crate::error::Result;
use crate::player::Player;

/// What is in one place of a [row](Picture::row), [strip](Picture::strip) or
/// [board](Picture::board).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cell {
    /// Nothing.
    Empty,
    /// A square in a player's colour.
    Square(Player),
    /// A player's round piece.
    Piece(Player),
    /// A crossed square, which is neither player's.
    Poison,
    /// A digit or a letter.
    Label(char),
    /// A turtle on its feet.
    TurtleOnFeet,
    /// A turtle on its back.
    TurtleOnBack,
    /// A square that is out of play.
    Blocked,
    /// A round stone that is neither player's.
    Stone,
    /// A player's crown.
    Queen(Player),
    /// Left's toad, which points right, or Right's frog, which points left.
    Hopper(Player),
    /// A domino that stands on its end: a player's, or either's.
    Domino(Option<Player>),
}

impl Picture {
    /// Things side by side, with no squares round them.
    ///
    /// # Errors
    /// If there are more cells than [`MAX_PARTS`](Self::MAX_PARTS).
    pub fn row(cells: impl IntoIterator<Item = Cell>) -> Result<Self> {
        Ok(Self::side_by_side(cells)?.or_empty_set())
    }

    /// A strip of squares that is open at its left end. It has at least one square.
    ///
    /// # Errors
    /// If there are more cells than [`MAX_PARTS`](Self::MAX_PARTS).
    pub fn strip(cells: impl IntoIterator<Item = Cell>) -> Result<Self> {
        let mut picture = Self::side_by_side(cells)?;
        let end = CELL * picture.parts.max(1) as f64;
        let divider = Outline::line(ORIGIN, Point::new(0.0, CELL)).stroked(Pen::THIN);
        for column in 1..picture.parts {
            picture.put([divider.clone()], column, 0);
        }
        let wall = [(0.0, 0.0), (end, 0.0), (end, CELL), (0.0, CELL)];
        picture
            .add(Outline::Lines(wall.map(|(x, y)| Point::new(x, y)).to_vec()).stroked(Pen::THICK));
        Ok(picture)
    }

    /// Rows of squares from top to bottom, flush left. They may differ in length.
    ///
    /// ```
    /// use cgt_core::Player::{Left, Right};
    /// use cgt_core::picture::{Cell, Picture};
    ///
    /// let top = vec![Cell::Square(Right)];
    /// let chomp = Picture::board([top, vec![Cell::Poison, Cell::Square(Left)]])?;
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If there are more cells than [`MAX_PARTS`](Self::MAX_PARTS). An empty row counts as one.
    pub fn board(rows: impl IntoIterator<Item = impl IntoIterator<Item = Cell>>) -> Result<Self> {
        let mut picture = Self::blank();
        let mut gathered = Vec::new();
        for row in rows {
            let cells = picture.gather(row)?;
            picture.count(usize::from(cells.is_empty()))?;
            gathered.push(cells);
        }
        for (row, cells) in gathered.iter().enumerate() {
            for column in 0..cells.len() {
                picture.put_spot(Place::Cell(row, column), column, gathered.len() - 1 - row, CELL);
            }
        }
        for (row, cells) in gathered.into_iter().rev().enumerate() {
            for (column, cell) in cells.into_iter().enumerate() {
                let frame = Outline::rectangle(ORIGIN, CELL, CELL).stroked(Pen::THIN);
                picture.put(cell.shapes().into_iter().chain([frame]), column, row);
            }
        }
        Ok(picture.or_empty_set())
    }

    /// A rectangle ruled into squares, with the lengths of its sides. The lines between columns
    /// are Left's, and those between rows are Right's.
    ///
    /// # Errors
    /// If the rows and columns together are more than [`MAX_PARTS`](Self::MAX_PARTS).
    pub fn grid(rows: u64, columns: u64) -> Result<Self> {
        let mut picture = Self::blank();
        if rows == 0 || columns == 0 {
            return Ok(picture.or_empty_set());
        }
        picture.count(usize::try_from(rows.saturating_add(columns)).unwrap_or(usize::MAX))?;
        let side = 0.7 * CELL;
        let size = Point::new(columns as f64, rows as f64) * side;
        let across = Pen { dashes: Some([1.6, 1.9]), ..Pen::solid(Colour::Red, 0.7) };
        for row in 1..rows {
            let y = side * row as f64;
            let line = Outline::line(Point::new(0.0, y), Point::new(size.x, y));
            picture.add(line.clone().stroked(across));
            picture.add_spot(0, Place::Line(Player::Right, rows - row), line);
        }
        for column in 1..columns {
            let x = side * column as f64;
            let line = Outline::line(Point::new(x, 0.0), Point::new(x, size.y));
            picture.add(line.clone().stroked(Pen::solid(Colour::Blue, 0.8)));
            picture.add_spot(0, Place::Line(Player::Left, column), line);
        }
        picture.add(Outline::rectangle(ORIGIN, size.x, size.y).stroked(Pen::THICK));
        picture.add(Label::roman(columns).centred(Point::new(size.x / 2.0, size.y + 8.0)));
        let label = Label::roman(rows);
        let centre = Point::new(-4.0 - label.width() / 2.0, size.y / 2.0);
        picture.add(label.centred(centre));
        Ok(picture)
    }

    /// A sum of [`grid`](Self::grid)s, each given by its rows and columns.
    ///
    /// # Errors
    /// If together they are past [`MAX_PARTS`](Self::MAX_PARTS).
    pub fn grids(sides: impl IntoIterator<Item = (u64, u64)>) -> Result<Self> {
        let mut grids = sides.into_iter().map(|(rows, columns)| Self::grid(rows, columns));
        let first = grids.next().unwrap_or_else(|| Self::sum([]))?;
        // Adding one at a time meets the picture's limit before a long sum is built.
        grids.try_fold(first, |sum, grid| Self::sum([(Sign::Plus, sum), (Sign::Plus, grid?)]))
    }

    fn side_by_side(cells: impl IntoIterator<Item = Cell>) -> Result<Self> {
        let mut picture = Self::blank();
        for (column, cell) in picture.gather(cells)?.into_iter().enumerate() {
            picture.put(cell.shapes(), column, 0);
            let height = if let Cell::Domino(_) = cell { STANDING + 1.0 } else { CELL };
            picture.put_spot(Place::Cell(0, column), column, 0, height);
        }
        Ok(picture)
    }

    fn put_spot(&mut self, place: Place, column: usize, row: usize, height: f64) {
        let corner = Point::new(column as f64, row as f64) * CELL;
        self.add_spot(0, place, Outline::rectangle(corner, CELL, height));
    }

    /// Lays a player's domino on a [board](Self::board), over two cells that are given by row and column.
    pub(crate) fn lay_domino(&mut self, cells: [(usize, usize); 2], owner: Player) {
        let places = cells.map(|(row, column)| Place::Cell(row, column));
        let covered = self.outlined_spots().filter(|(spot, _)| places.contains(&spot.place));
        let corners = covered.flat_map(|(_, outline)| outline.samples());
        if let Some(both) = corners.map(|at| Bounds::around(at, 0.0)).reduce(Bounds::union) {
            let tile = both.padded(-2.6);
            self.add(Outline::rectangle(tile.min, tile.size().x, tile.size().y).token(owner));
        }
    }

    fn put(&mut self, shapes: impl IntoIterator<Item = Shape>, column: usize, row: usize) {
        let corner = Point::new(column as f64, row as f64) * CELL;
        self.shapes.extend(shapes.into_iter().map(|shape| shape.shifted(corner)));
    }
}

/// The height of a domino that stands on its end.
const STANDING: f64 = 1.3 * CELL;

const ORIGIN: Point = Point::new(0.0, 0.0);
const CENTRE: Point = Point::new(CELL / 2.0, CELL / 2.0);

impl Cell {
    /// The drawing, in a square with its lower left corner at the origin.
    fn shapes(self) -> Vec<Shape> {
        match self {
            Self::Empty => Vec::new(),
            // The margin keeps dark neighbours apart.
            Self::Square(owner) => {
                vec![Outline::rectangle(Point::new(2.2, 2.2), CELL - 4.4, CELL - 4.4).token(owner)]
            }
            Self::Piece(owner) => vec![Outline::Circle(CENTRE, 6.6).token(owner)],
            Self::Poison => [Point::new(5.0, 5.0), Point::new(5.0, -5.0)]
                .map(|arm| Outline::line(CENTRE - arm, CENTRE + arm))
                .map(|stroke| stroke.stroked(Pen::solid(Colour::Black, 1.8)))
                .to_vec(),
            Self::Label(c) => {
                vec![Label { text: visible(c), size: 12.0, ..Label::roman("") }.centred(CENTRE)]
            }
            Self::TurtleOnFeet => turtle(1.0, Colour::Green),
            Self::TurtleOnBack => turtle(-1.0, Colour::White),
            Self::Blocked => vec![Outline::rectangle(ORIGIN, CELL, CELL).inked(Colour::Grey)],
            Self::Stone => vec![Outline::Circle(CENTRE, 6.6).inked(Colour::Black)],
            Self::Queen(owner) => {
                let half = [(5.0, -6.0), (7.0, 4.5), (2.8, -0.2)];
                let mirrored = half.into_iter().rev().map(|(x, y)| (-x, y));
                vec![polygon(half.into_iter().chain([(0.0, 6.5)]).chain(mirrored)).token(owner)]
            }
            Self::Hopper(owner) => {
                let corners = [(-7.0, -6.0), (2.5, -6.0), (7.8, 0.0), (2.5, 6.0), (-7.0, 6.0)];
                let colour = owner.pick(Colour::White, Colour::Black);
                let letter = Label { colour, ..Label::roman(owner.pick('T', 'F')) };
                vec![
                    polygon(corners.map(|(x, y)| (owner.signed(x), y))).token(owner),
                    letter.centred(CENTRE - Point::new(owner.signed(1.0), 0.0)),
                ]
            }
            Self::Domino(owner) => {
                let tile = Outline::rectangle(Point::new(6.5, 0.5), 7.0, STANDING);
                let floor = Outline::line(ORIGIN, Point::new(CELL, 0.0)).stroked(Pen::THICK);
                let grey = tile.clone().filled(Colour::Grey, Pen::THIN);
                vec![owner.map_or(grey, |owner| tile.token(owner)), floor]
            }
        }
    }
}

/// The corners are measured from the centre of a cell.
fn polygon(corners: impl IntoIterator<Item = (f64, f64)>) -> Outline {
    Outline::Polygon(corners.into_iter().map(|(x, y)| CENTRE + Point::new(x, y)).collect())
}

/// A turtle that faces right. `up` is −1 to turn it over.
fn turtle(up: f64, shell: Colour) -> Vec<Shape> {
    let at = |x: f64, y: f64| CENTRE + Point::new(x, y * up);
    let limbs = [at(-5.2, -5.2), at(-4.4, -2.2), at(1.6, -2.2), at(2.4, -5.2)];
    vec![
        Outline::Lines(limbs.to_vec()).stroked(Pen::solid(Colour::Black, 1.7)),
        Outline::line(at(-8.6, -2.6), at(6.0, -2.4)).stroked(Pen::THIN),
        Outline::line(at(3.5, -1.8), at(6.2, 0.0)).stroked(Pen::solid(Colour::Black, 1.5)),
        Outline::Circle(at(6.6, 0.2), 1.6).inked(Colour::Black),
        Outline::Curve([at(-7.2, -2.0), at(-6.8, 7.6), at(4.0, 7.6), at(4.4, -2.0)])
            .filled(shell, Pen::solid(Colour::Black, 0.8)),
    ]
}
