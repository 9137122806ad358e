use std::iter::{empty, repeat};

use super::shape::{Colour, Outline, spread};
use super::*;
use crate::error::ErrorKind;
use crate::player::Player::{Left, Right};

/// Each label's text and extent.
pub(super) fn labels(picture: &Picture) -> Vec<(&str, Bounds)> {
    let each = picture.shapes.iter().filter_map(|shape| match shape {
        Shape::Text(_, label) => Some((label.text.as_str(), shape.bounds()?)),
        _ => None,
    });
    each.collect()
}

pub(super) fn assert_labels_apart(picture: &Picture) {
    let labels = labels(picture);
    for (index, (text, a)) in labels.iter().enumerate() {
        for (other, b) in &labels[..index] {
            let (whole, parts) = (a.union(*b).size(), a.size() + b.size());
            assert!(whole.x >= parts.x || whole.y >= parts.y, "{text} overlaps {other}");
        }
    }
}

#[test]
fn markup_stays_text() -> Result<()> {
    let picture = Picture::text("<&>\"{}_^%$#\\~| \u{7}é↑")?;
    assert!(picture.to_svg().contains(r#">&lt;&amp;&gt;"{}_^%$#\~| &lt;U+0007&gt;é↑</text>"#));
    let codes = [60, 38, 62, 34, 123, 125, 95, 94, 37, 36, 35, 92, 126, 124];
    let marks: String = codes.map(|code| format!(r"{{\char{code}}}")).concat();
    let rest = r"\ {\char60}U+0007{\char62}{\char60}U+00E9{\char62}${\uparrow}$";
    assert!(picture.to_tikz().contains(&format!("{{{marks}{rest}}};")));

    let cells = Picture::row(['<', '\0'].map(Cell::Label))?;
    assert!(cells.to_svg().contains(">&lt;</text>") && !cells.to_svg().contains('\0'));
    assert!(cells.to_tikz().contains(r"{{\ttfamily\char60}};"));
    Ok(())
}

#[test]
fn long_text_is_wrapped_whole() -> Result<()> {
    let text = "0123456789".repeat(20);
    let picture = Picture::text(&text)?;
    assert_eq!(labels(&picture).iter().rev().map(|label| label.0).collect::<String>(), text);
    assert_eq!(labels(&picture).len(), 3);
    Ok(())
}

#[test]
fn endless_input_is_refused() -> Result<()> {
    struct Endless;

    impl fmt::Display for Endless {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            repeat("x").try_for_each(|x| f.write_str(x))
        }
    }

    let full = Picture::row(vec![Cell::Poison; Picture::MAX_PARTS])?;
    let refused = [
        Picture::row(repeat(Cell::Empty)),
        Picture::strip(repeat(Cell::Empty)),
        Picture::board([repeat(Cell::Empty)]),
        Picture::board(repeat([])),
        Picture::grid(u64::MAX, u64::MAX),
        Picture::heaps(repeat((0, None))),
        Picture::dominoes(repeat((0, 1))),
        Picture::graph(repeat((0, 1, None))),
        Picture::text(Endless),
        Picture::sum(repeat((Sign::Plus, Picture::row([])?))),
        full.with_caption("x"),
    ];
    for (index, picture) in refused.into_iter().enumerate() {
        assert_eq!(picture.err().map(|error| error.kind()), Some(ErrorKind::Limit), "{index}");
    }
    Ok(())
}

#[test]
fn empty_positions_show_something() -> Result<()> {
    let pictures = [
        Picture::row([]),
        Picture::strip([]),
        Picture::board(empty::<[Cell; 0]>()),
        Picture::grid(0, u64::MAX),
        Picture::heaps([]),
        Picture::dominoes([]),
        Picture::graph([]),
        Picture::text(" "),
        Picture::sum([]),
    ];
    for picture in pictures {
        assert!(picture?.bounds().size().x > 8.0);
    }
    Ok(())
}

#[test]
fn an_empty_strip_is_only_its_walls() -> Result<()> {
    assert_eq!(Picture::strip([Cell::Empty; 3])?.to_svg().matches("<poly").count(), 3);
    Ok(())
}

#[test]
fn a_small_heap_has_a_token_for_each_unit() -> Result<()> {
    for size in 0..=12_u8 {
        let svg = Picture::heaps([(size.into(), None)])?.to_svg();
        assert_eq!(svg.matches("<polygon").count(), usize::from(size));
    }
    Ok(())
}

#[test]
fn labels_in_a_sum_keep_apart() -> Result<()> {
    let terms = [
        Picture::heaps([(u64::MAX, Some(Left)), (u64::MAX - 1, Some(Right))])?,
        Picture::dominoes([(u64::MAX, 0), (1, u64::MAX)])?,
        Picture::grid(100, 1)?,
        Picture::text("{1|0}")?,
    ];
    let captioned = terms.map(|term| term.with_caption("a long caption")?.with_caption("1/2"));
    let terms: Result<Vec<_>> = captioned.into_iter().collect();
    assert_labels_apart(&Picture::sum(repeat(Sign::Minus).zip(terms?))?);
    Ok(())
}

#[test]
fn only_a_subtracted_sum_is_bracketed() -> Result<()> {
    let one = Picture::text(1)?;
    let two = Picture::sum([(Sign::Plus, one.clone()), (Sign::Plus, one.clone())])?;
    for (sign, term, brackets) in
        [(Sign::Minus, &two, 2), (Sign::Plus, &two, 0), (Sign::Minus, &one, 0)]
    {
        let sum = Picture::sum([(Sign::Plus, one.clone()), (sign, term.clone())])?;
        let is_curve =
            |shape: &&Shape| matches!(shape, Shape::Path { outline: Outline::Curve(_), .. });
        assert_eq!(sum.shapes.iter().filter(is_curve).count(), brackets);
    }
    Ok(())
}

#[test]
fn the_largest_pictures_fit_tex() -> Result<()> {
    let edges = 0..Picture::MAX_PARTS;
    let tall = Picture::graph(edges.clone().map(|edge| (edge, edge + 1, Some(Left))))?;
    let wide = Picture::graph(edges.map(|edge| (0, edge + 1, None)))?;
    for picture in [tall, wide] {
        assert!(picture.bounds().size().length() > 50_000.0);
        let tikz = picture.to_tikz();
        let numbers = tikz.split(|c: char| !c.is_ascii_digit() && c != '.');
        assert!(numbers.filter_map(|number| number.parse::<f64>().ok()).all(|x| x < 16_000.0));
    }
    Ok(())
}

#[test]
fn the_players_differ_in_greyscale() {
    let [left, right] = [Left, Right].map(|player| {
        let [red, green, blue] = Colour::of(player).rgb().map(f64::from);
        0.299 * red + 0.587 * green + 0.114 * blue
    });
    assert!(right - left > 150.0);
}

#[test]
fn spreading_moves_only_what_overlaps() {
    assert_eq!(spread([(0.0, 4.0), (1.0, 4.0), (10.0, 2.0)]), [-1.5, 2.5, 10.0]);
}
