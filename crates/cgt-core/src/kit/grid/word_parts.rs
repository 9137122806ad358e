//! The components of a board in a word or two.

use super::board::Board;
use super::links::Links;
use super::squares::Word;

/// Each region that the links join to a seed, on the least board that holds it.
pub(super) struct Parts<'a, W> {
    pub(super) board: &'a Board<W>,
    pub(super) links: Links<W>,
}

impl<W: Word> Iterator for Parts<'_, W> {
    type Item = Board<W>;

    /// Inlined, it spends nothing on the directions that a game has no links in.
    #[inline(always)]
    fn next(&mut self) -> Option<Board<W>> {
        let Links { seeds, joins, steps, .. } = &mut self.links;
        let region = seeds.singles().next()?.flood(joins, *steps);
        *seeds = seeds.without(&region);
        Some(cropped(self.board, region))
    }
}

#[inline(always)]
fn cropped<W: Word>(board: &Board<W>, region: W) -> Board<W> {
    let stride = board.stride();
    let (top, bottom) = (row_of(region.first(), stride), row_of(region.last(), stride));
    let rows = bottom + 1 - top;
    // The count of steps depends on the whole board alone, so it is easy to predict.
    let (mut used, mut folded) = (region, 1);
    while folded < board.rows {
        (used, folded) = (used.or(&used.earlier(folded * stride)), 2 * folded);
    }
    let used = used.and(&W::below(stride));
    let columns = used.last() + 1 - used.first();
    let planes = each_plane(board.planes, |plane| {
        let plane = plane.and(&region).earlier(top * stride + used.first());
        if columns == board.columns {
            return plane;
        }
        let (mut narrow, mut row) = (W::default(), W::below(columns));
        let mut rest = plane;
        for _ in 0..board.rows {
            narrow = narrow.or(&rest.and(&row));
            rest = rest.without(&row).earlier(board.columns - columns);
            row = row.forward(columns + 1);
        }
        narrow
    });
    Board { planes, rows, columns }
}

/// `place / stride`, for a place in two words. A division takes longer than the rest of a crop.
#[inline(always)]
fn row_of(place: u32, stride: u32) -> u32 {
    const RECIPROCALS: [u32; 256] = {
        let (mut reciprocals, mut stride) = ([0; 256], 1_u32);
        while stride < 256 {
            reciprocals[stride as usize] = (1_u32 << 16).div_ceil(stride);
            stride += 1;
        }
        reciprocals
    };
    (place * RECIPROCALS[stride as usize % 256]) >> 16
}

/// The planes of a board with no pieces are alike, and are then changed only once.
#[inline(always)]
pub(super) fn each_plane<W: Word>([first, second]: [W; 2], change: impl Fn(W) -> W) -> [W; 2] {
    let changed = change(first);
    [changed, if first == second { changed } else { change(second) }]
}
