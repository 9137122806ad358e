//! Thermographs.

use num_rational::BigRational;
use num_traits::ToPrimitive;

use super::Picture;
use super::shape::{Colour, Label, Outline, Pen, Point, Shape, spread};
use crate::error::Result;
use crate::number::Dyadic;
use crate::player::Player;
use crate::theory::{Corner, Thermograph};

/// The height at which the walls of a hot game meet.
const PEAK: f64 = 80.0;
/// Walls that would be closer than this at the foot are stretched apart.
const NARROWEST: f64 = 60.0;
/// How far the mast and the axes run on past the walls.
const OVERRUN: f64 = 36.0;
/// Longer numbers are wrapped.
const DIGITS: usize = 25;
/// The distance between lines of a label.
const LEADING: f64 = 11.5;
/// With more bends than this, none is labelled.
const MOST_BENDS: usize = 12;
const GUIDE: Pen = Pen { dashes: Some([1.5, 2.5]), ..Pen::solid(Colour::Grey, 0.5) };

impl Picture {
    /// A thermograph, with its stops, mean and temperature written exactly. So are the value and the
    /// temperature of each bend in a wall, unless there are too many to read.
    ///
    /// As is usual, values grow to the left and temperature upwards. Both axes have the same
    /// scale, unless the walls would then be too close to tell apart.
    ///
    /// ```
    /// use cgt_core::{Budget, Game, picture::Picture};
    ///
    /// let switch = Game::from_options([Game::from(4)], [Game::from(1)]);
    /// let picture = Picture::thermograph(&switch.thermograph(&Budget::unlimited())?)?;
    /// assert!(picture.to_svg().contains(">5/2</text>"));
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the corners and the labels' digits together are past [`MAX_PARTS`](Self::MAX_PARTS).
    pub fn thermograph(thermograph: &Thermograph) -> Result<Self> {
        let corners =
            Player::BOTH.into_iter().flat_map(|player| thermograph.corners(player).skip(1));
        let bends = corners.filter(|corner| corner.temperature < thermograph.temperature());
        let bends = Vec::from_iter(bends.take(MOST_BENDS + 1));
        let labelled =
            (bends.len() <= MOST_BENDS).then(|| Self::labelled(thermograph, &bends).ok());
        labelled.flatten().map_or_else(|| Self::labelled(thermograph, &[]), Ok)
    }

    fn labelled(thermograph: &Thermograph, bends: &[Corner]) -> Result<Self> {
        let mut picture = Self::blank();
        let (mean, temperature) = (thermograph.mean(), thermograph.temperature());
        let heat = picture.note(&temperature, ["temperature"])?;
        let mut peak = Point::new(0.0, 0.0);
        let mut marks = Vec::new();
        let mut walls = Vec::new();
        let mut levels = Vec::new();
        if temperature > Dyadic::ZERO {
            peak.y = PEAK;
            let stop = |player| thermograph.wall_at(player, &Dyadic::ZERO).unwrap_or_default();
            let [left, right] = Player::BOTH.map(stop);
            let breadth = &left - &right;
            let width = (PEAK * ratio(&breadth, &temperature)).max(NARROWEST);
            let x = |value: &Dyadic| width * ratio(&(&mean - value), &breadth);
            let point =
                |c: &Corner| Point::new(x(&c.value), PEAK * ratio(&c.temperature, &temperature));
            let named = [(&left, "left stop"), (&mean, "mean"), (&right, "right stop")];
            let named = named.into_iter().map(|(value, name)| (value, Some(name)));
            let mut values =
                Vec::from_iter(named.chain(bends.iter().map(|bend| (&bend.value, None))));
            values.sort_by(|a, b| b.0.cmp(a.0));
            for equal in values.chunk_by(|a, b| a.0 == b.0) {
                let (value, names) = (equal[0].0, equal.iter().filter_map(|named| named.1));
                marks.push((x(value), picture.note(value, names)?));
            }
            let mut bends = Vec::from_iter(bends);
            bends.sort_by_key(|bend| (&bend.temperature, -&bend.value));
            for level in bends.chunk_by(|a, b| a.temperature == b.temperature) {
                levels.push((point(level[0]), picture.note(&level[0].temperature, [])?));
                for at in level.iter().map(|bend| point(bend)) {
                    picture.add(Outline::line(at, Point::new(at.x, 0.0)).stroked(GUIDE));
                }
            }
            for player in Player::BOTH {
                let corners = picture.gather(thermograph.corners(player))?;
                let wall = corners.iter().map(point);
                walls.extend(Outline::Lines(wall.chain([peak]).collect()).owned_by(Some(player)));
            }
            picture.add(Outline::line(Point::new(0.0, 0.0), peak).stroked(GUIDE));
        } else {
            marks.push((0.0, picture.note(&mean, ["mean and both stops"])?));
        }

        let top = (peak.y + OVERRUN).max(PEAK);
        let origin = Point::new(marks[marks.len() - 1].0 + OVERRUN, 0.0);
        let far = Point::new(marks[0].0 - OVERRUN, 0.0);
        picture.value_axis(origin, far, marks);
        if temperature.is_negative() {
            // A number's temperature is below the axis, so it has no place there.
            let head = Point::new(7.0 + heat.width() / 2.0, (top + heat.height()) / 2.0);
            picture.shapes.extend(heat.hung_from(origin + head));
        } else {
            levels.push((peak, heat));
        }
        picture.temperature_axis(origin, top, levels);
        picture.shapes.extend(walls);
        picture.arrow(peak, Point::new(0.0, top), Pen::solid(Colour::Black, 1.8));
        Ok(picture)
    }

    /// The lines that give a number and what it is.
    fn note(
        &mut self,
        number: &Dyadic,
        names: impl IntoIterator<Item = &'static str>,
    ) -> Result<Note> {
        // A digit is under four bits. A huge number is slow to print, so it is refused unprinted.
        let fewest_digits = (number.numerator().bits() + number.exponent()) / 4;
        Self::blank().count(usize::try_from(fewest_digits).unwrap_or(usize::MAX))?;
        let digits = self.spell(number)?;
        let number = digits.chunks(DIGITS).map(|line| Label::roman(String::from_iter(line)));
        let names = names.into_iter().map(|name| Label { size: 8.0, ..Label::roman(name) });
        Ok(Note(number.chain(names).collect()))
    }

    fn value_axis(&mut self, origin: Point, far: Point, marks: Vec<(f64, Note)>) {
        self.arrow(origin, far, Pen::THIN);
        let name = Label { size: 8.0, ..Label::roman("value") };
        self.add(name.centred(far - Point::new(14.0, -0.5)));
        let places = spread(marks.iter().map(|(x, note)| (*x, note.width() + 5.0)));
        let is_moved = marks.iter().zip(&places).any(|(mark, place)| (mark.0 - place).abs() > 0.5);
        let depth = if is_moved { -14.0 } else { -4.0 };
        for ((x, note), place) in marks.into_iter().zip(places) {
            let end = Point::new(place, depth);
            let leader = vec![Point::new(x, 0.0), Point::new(x, -4.0), end];
            self.add(Outline::Lines(leader).stroked(Pen::THIN));
            self.shapes.extend(note.hung_from(end - Point::new(0.0, 2.0)));
        }
    }

    /// Each level is the leftmost point at its height, with its note. They are in order, upwards.
    fn temperature_axis(&mut self, origin: Point, top: f64, levels: Vec<(Point, Note)>) {
        let up = |x: f64, y: f64| origin + Point::new(x, y);
        self.arrow(origin, up(0.0, top), Pen::THIN);
        self.add(Label::roman("t").centred(up(0.0, top + 7.0)));
        // Notes stay clear of the 0, and of the labels below the axis.
        let has_zero = levels.last().is_none_or(|(at, _)| at.y > 0.0);
        let mut floor = if has_zero { 8.0 } else { -4.0 };
        let middles = spread(levels.iter().map(|(at, note)| (at.y, note.height())));
        let middles = Vec::from_iter(levels.iter().zip(middles).map(|((_, note), middle)| {
            floor = (floor + note.height()).max(middle + note.height() / 2.0);
            floor - note.height() / 2.0
        }));
        let is_moved = levels.len() > 1
            && levels.iter().zip(&middles).any(|((at, _), middle)| (at.y - middle).abs() > 0.5);
        if has_zero {
            self.add(Label::roman(0).centred(up(10.0, if is_moved { -5.0 } else { 1.0 })));
            self.add(Outline::line(origin, up(4.0, 0.0)).stroked(Pen::THIN));
        }
        let reach = if is_moved { 14.0 } else { 4.0 };
        for ((at, note), middle) in levels.into_iter().zip(middles) {
            self.add(Outline::line(at, up(0.0, at.y)).stroked(GUIDE));
            let end = up(reach, if is_moved { middle } else { at.y });
            self.add(Outline::Lines(vec![up(0.0, at.y), up(4.0, at.y), end]).stroked(Pen::THIN));
            let head = up(reach + 3.0 + note.width() / 2.0, middle + note.height() / 2.0);
            self.shapes.extend(note.hung_from(head));
        }
    }

    fn arrow(&mut self, from: Point, to: Point, pen: Pen) {
        let back = (from - to) * ((4.0 + 2.0 * pen.width) / (from - to).length());
        let aside = Point::new(back.y, -back.x) * 0.36;
        self.add(Outline::line(from, to + back).stroked(pen));
        self.add(
            Outline::Polygon(vec![to, to + back + aside, to + back - aside]).inked(pen.colour),
        );
    }
}

/// Centred lines of text.
struct Note(Vec<Label>);

impl Note {
    fn width(&self) -> f64 {
        self.0.iter().map(Label::width).fold(0.0, f64::max)
    }

    fn height(&self) -> f64 {
        LEADING * self.0.len() as f64
    }

    fn hung_from(self, head: Point) -> impl Iterator<Item = Shape> {
        let baseline = move |row| head - Point::new(0.0, 8.5 + LEADING * row as f64);
        self.0.into_iter().enumerate().map(move |(row, line)| Shape::Text(baseline(row), line))
    }
}

/// Divides exactly before rounding, since either number may be past the range of a float. A `whole`
/// of zero gives zero.
fn ratio(part: &Dyadic, whole: &Dyadic) -> f64 {
    if whole.is_zero() {
        return 0.0;
    }
    let [above, below] = [(part, whole), (whole, part)].map(|(a, b)| a.numerator() << b.exponent());
    BigRational::new_raw(above, below).to_f64().unwrap_or(0.0)
}

#[cfg(test)]
mod tests {
    use super::super::tests::{assert_labels_apart, labels};
    use super::*;
    use crate::budget::Budget;
    use crate::error::ErrorKind;
    use crate::game::Game;

    fn switch(left: impl Into<Game>, right: impl Into<Game>) -> Game {
        Game::from_options([left.into()], [right.into()])
    }

    fn drawn(game: &Game) -> Result<Picture> {
        Picture::thermograph(&game.thermograph(&Budget::unlimited())?)
    }

    fn power(exponent: usize) -> Dyadic {
        Dyadic::from(num_bigint::BigInt::from(1) << exponent)
    }

    fn left_wall(picture: &Picture) -> Vec<(f64, f64)> {
        let wall = picture.shapes.iter().filter_map(|shape| match shape {
            Shape::Path { outline, pen, .. } if pen.colour == Colour::Blue => {
                Some(outline.samples())
            }
            _ => None,
        });
        let mut wall: Vec<_> = wall.flatten().map(|point| (point.x, point.y)).collect();
        wall.dedup();
        wall
    }

    #[test]
    fn walls_keep_their_shape_at_any_scale() -> Result<()> {
        for (unit, shift) in
            [(power(0), power(0)), (power(1100), power(0)), (Dyadic::new(1, 300), power(200))]
        {
            let value = |n: i32| &(&Dyadic::from(n) * &unit) + &shift;
            let picture = drawn(&switch(switch(value(4), value(2)), value(-1)))?;
            assert_eq!(left_wall(&picture), [(-40.0, 0.0), (-40.0, 40.0), (0.0, 80.0)]);
            assert_labels_apart(&picture);
        }
        Ok(())
    }

    #[test]
    fn labels_are_exact_and_apart() -> Result<()> {
        let cases = [
            (switch(4, -1), "value|4|left stop|3/2|mean|−1|right stop|t|0|5/2|temperature"),
            (switch(switch(9, 1), 0), "value|1|left stop|mean|0|right stop|t|0|1|temperature"),
            (
                switch(switch(4, 2), -1),
                "value|2|left stop|1|mean|−1|right stop|t|0|1|2|temperature",
            ),
            (
                "{{20|{15|14}},{16|11}|{0|-1/2},{2|-9}}".parse()?,
                "value|15|left stop|29/2|55/8|mean|2|0|right stop|t|0|1/4|1/2|9/4|11/4|11/2|83/8|temperature",
            ),
            (switch(0, 1), "value|1/2|mean and both stops|−1/2|temperature|t|0"),
            (switch(3, 3), "value|3|mean and both stops|t|0|temperature"),
        ];
        for (game, expected) in cases {
            let picture = drawn(&game)?;
            let texts: Vec<_> = labels(&picture).into_iter().map(|label| label.0).collect();
            assert_eq!(texts.join("|"), expected);
            assert_labels_apart(&picture);
        }
        Ok(())
    }

    #[test]
    fn a_label_of_a_million_digits_is_refused() {
        let error = drawn(&Game::from(power(3_400_000))).err();
        assert_eq!(error.map(|error| error.kind()), Some(ErrorKind::Limit));
    }
}
