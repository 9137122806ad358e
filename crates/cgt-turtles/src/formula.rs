//! The value of a row, without search.

use std::iter;

use cgt_core::kit::Row;
use cgt_core::{Dyadic, Player};

use crate::{ON_BACK, ON_FEET};

/// Reads a reduced row from its end, two turtles on their backs at a time. With `p` and `q` turtles
/// on their feet before them, those two add the signs of `1/2^(2p+q-1)` to the value of the rest.
pub(crate) fn value(row: &impl Row) -> Dyadic {
    let gaps = gaps(&reduced(row));
    let leading_backs = gaps.iter().take_while(|&&gap| gap == 0).count();
    let mut rest = gaps.as_slice();
    let base = loop {
        match *rest {
            [] => break Dyadic::ZERO,
            [gap] => break -Dyadic::from(gap),
            [ref before @ .., p, q] if before.len() <= leading_backs => {
                break Dyadic::from(before.len() / 2) + Dyadic::ONE.halved((2 * p + q) as u64);
            }
            [ref before @ .., _, _] => rest = before,
        }
    };
    let later_signs = gaps[rest.len()..].chunks(2).flat_map(|pair| {
        iter::once(Player::Left).chain(iter::repeat_n(Player::Right, 2 * pair[0] + pair[1] - 1))
    });
    Dyadic::from_signs(base.signs().chain(later_signs))
}

/// Rewrites the leftmost `0111` as `10` for as long as one has a 1 right after it, or an even number
/// of 1s to its right. A rewrite can only make a new match nearby, so one pass is enough.
fn reduced(row: &impl Row) -> Vec<u8> {
    let mut unread: Vec<u8> = row.cells().rev().collect();
    let mut odd_backs_unread = unread.iter().filter(|&&turtle| turtle == ON_BACK).count() % 2 == 1;
    let mut read = Vec::with_capacity(unread.len());
    loop {
        if read.ends_with(&[ON_FEET, ON_BACK, ON_BACK, ON_BACK])
            && (unread.last() == Some(&ON_BACK) || !odd_backs_unread)
        {
            read.truncate(read.len() - 4);
            unread.extend([ON_FEET, ON_BACK]);
            odd_backs_unread ^= true;
        } else if let Some(turtle) = unread.pop() {
            odd_backs_unread ^= turtle == ON_BACK;
            read.push(turtle);
        } else {
            return read;
        }
    }
}

/// For each turtle on its back, how many stand on their feet right before it.
fn gaps(row: &[u8]) -> Vec<usize> {
    let mut gaps: Vec<usize> = row.split(|&turtle| turtle == ON_BACK).map(<[u8]>::len).collect();
    gaps.pop();
    gaps
}
